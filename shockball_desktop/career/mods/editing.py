"""Changes a running career, for the editor in debug mode."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from shockball_desktop.career import invariants
from shockball_desktop.career.finance import money
from shockball_desktop.career.galaxy import holdings
from shockball_desktop.career.history import Picture, Reason
from shockball_desktop.career.market import offers
from shockball_desktop.career.market.prices import market_value
from shockball_desktop.career.mods.columns import ANY_NAME, ATTRIBUTES
from shockball_desktop.career.mods.roster import Given
from shockball_desktop.career.mods.roster_players import (
    attributes_of,
    described_player,
    dress_club,
    give_traits,
    reshape,
)
from shockball_desktop.career.people import targets
from shockball_desktop.career.players.prospects import usual_roles
from shockball_desktop.career.reactions import react
from shockball_desktop.career.squad.character import give_character
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import clamp
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.contract import Contract, Status
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.player import Player
from shockball_desktop.rules.laws import value_of
from shockball_desktop.rules.loading import rules_with
from shockball_desktop.rules.mods import Mod
from shockball_desktop.text.translate import tr

EDITS = "The editor"
"""The name of the mod that holds the rules that have been changed."""
SETTLED = ("stars", "league.pre_season_weeks", "league.least_playing_weeks", "league.close_season_weeks")
"""The rules that the galaxy and the calendar were made from."""


class Placing(NamedTuple):
    player: int | None
    """None for a new one."""
    club: int
    changes: Given


def is_edits(mod: Mod) -> bool:
    """Any other mod has a `mod.toml` or a roster."""
    return mod.name == EDITS and not mod.files


def edit_rules(world: World, rules: str) -> None:
    """A law that the Council has made gives way."""
    before, kept = rules_with(world.mods), tuple(mod for mod in world.mods if not is_edits(mod))
    world.keep_mods((*kept, Mod(EDITS, rules)) if rules else kept)
    after, laws = rules_with(world.mods), world.campaign.laws
    world.campaign.laws = {law: one for law, one in laws.items() if value_of(before, law) == value_of(after, law)}
    world.enact_laws()


def edit_clubs(world: World, changes: Mapping[int, Given]) -> None:
    """A `picture` among the changes is a PNG, or is empty to take the picture away."""
    _change_divisions(world, {club: given["division"] for club, given in changes.items() if "division" in given})
    for number, given in changes.items():
        dress_club(club := world.clubs[number], given)
        holdings.home(world, number).name = club.home_name
        money.pay(world, club, given.get("cash", club.cash) - club.cash, Reason.DEBUG)
        if given.get("picture"):
            world.outbox.append(Picture(number, "crest", given["picture"]))
        elif "picture" in given:
            world.delete(Picture, (number, "crest"))


def edit_squads(world: World, placings: Sequence[Placing]) -> None:
    """Whoever is at a club and is not among these becomes a free agent. A newcomer has a contract for this season."""
    staying = {one.player: one.club for one in placings}
    for player in [one for one in world.players.values() if one.club and staying.get(one.id) != one.club]:
        if player is world.me:
            raise Refusal(tr("The editor cannot move your own player."), tr("Leave him at his club."))
        offers.set_free(world, player)
    for number, club_id, given in placings:
        club = world.clubs[club_id]
        player = world.players[number] if number else _newcomer(world, club, given)
        if number and "overall" in given:
            shift = given["overall"] - player.overall
            given = {name: clamp(attributes_of(player)[name] + shift) for name in ATTRIBUTES} | given
        if given.get("name", ANY_NAME) != ANY_NAME:
            world.rename(player, given["name"])
        reshape(player, given)
        give_traits(world.rules, player, given)
        if player.club is None:
            _sign(world, club, player)


def finish_editing(world: World) -> None:
    react(world)
    world.state.debug_used = True
    for fault in invariants.faults(world):
        raise Refusal(tr("The career could not go on like that. {fault}", fault=fault), tr("Nothing has changed."))


def _change_divisions(world: World, divisions: Mapping[int, int]) -> None:
    """Each club that comes into a division takes over the matches of one that leaves it."""
    if not divisions:
        return
    if any(one.played for one in world.fixtures.values()) or world.state.waiting:
        raise Refusal(tr("Clubs can change division only before the season's first match."))
    leaving = sorted(divisions, key=lambda club: world.clubs[club].division)
    coming = sorted(divisions, key=divisions.__getitem__)
    if [world.clubs[club].division for club in leaving] != [divisions[club] for club in coming]:
        raise Refusal(tr("Each division must keep its number of clubs."), tr("Move another club the other way."))
    heirs = dict(zip(leaving, coming, strict=True))
    for fixture in world.fixtures.values():
        if fixture.division:
            fixture.home, fixture.away = (heirs.get(club, club) for club in fixture.clubs)
    world.index_fixtures()
    for club, division in divisions.items():
        world.clubs[club].division = division
    targets.set_objectives(world)


def _newcomer(world: World, club: Club, given: Given) -> Player:
    rules, rng = world.rules, world.rng("editor", world.state.last_ids["player"])
    overall = world.by_division(rules.start.overall, club.division)
    player = described_player(
        world, given, rng.choice(usual_roles(rules)), overall, rng.randint(*rules.start.ages), rng
    )
    give_character(world, player)
    return player


def _sign(world: World, club: Club, player: Player) -> None:
    state = world.state
    offers.check_room(world, club, state.season, offers.headcount(world, club, state.season, player) + 1, 0)
    price = max(1, market_value(world.rules, player))
    world.move(player, club.id)
    world.add_contract(
        Contract(
            world.next_id("contract"), player.id, club.id, price, 1, state.season, Status.ACTIVE, state.day, state.day
        )
    )
