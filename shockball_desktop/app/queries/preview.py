"""The next match, and what needs the user before it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from shockball_desktop.career import matchday, money, offers
from shockball_desktop.career.galaxy import core, holdings, touring
from shockball_desktop.career.state import Area, Fixture
from shockball_desktop.career.training import forecast
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.contract import Status
from shockball_desktop.domain.credits import short_credits
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.tactics import STACKED, Lineup, Tactics
from shockball_desktop.galaxy.balance import PLANNERS
from shockball_desktop.match.engine import Match
from shockball_desktop.match.odds import Chances, Odds
from shockball_desktop.match.selection import Squad
from shockball_desktop.match.setup import Setup, Team

TIRED = 60
_NAMED = 3


@dataclass(frozen=True)
class Preview:
    """As the two sides are likely to line up."""

    fixture: Fixture
    ours: Team
    theirs: Team
    chances: Chances


@dataclass(frozen=True)
class Task:
    text: str
    link: str
    pressing: bool = False


def preview(world: World) -> Preview | None:
    fixture = world.next_fixture(world.followed)
    if fixture is None:
        return None
    setup = matchday.set_up(world, fixture, partial(at_kickoff, world, fixture))
    teams = (setup.home, setup.away) if fixture.home == world.followed else (setup.away, setup.home)
    return Preview(fixture, *teams, chances_of(setup))


def chances_of(setup: Setup) -> Chances:
    home, away = setup.occasion.first_leg
    return Odds(Match(setup, 0).record()).before_kickoff(home - away)


def team_sheet(world: World, club: Club) -> tuple[Lineup, Tactics]:
    """What the user has picked, or else what his assistant is likely to pick."""
    if not world.delegated(club, Area.MATCH_DAY):
        ours = {player.id for player in world.squads[club.id]}
        picked = matchday.as_picked(Squad(world.squads[club.id]), club.lineup, club.tactics)
        # A player who has left shows as his stand-in, unless that one already has a place of his own.
        stand_ins = [player.id if player and player.id not in club.lineup else None for player in picked]
        return tuple(
            one if one in ours else other for one, other in zip(club.lineup, stand_ins, strict=True)
        ), club.tactics
    if fixture := world.next_fixture(club.id):
        setup = matchday.set_up(world, fixture, partial(at_kickoff, world, fixture))
        team = setup.home if fixture.home == club.id else setup.away
        players, tactics = team.players, team.tactics
    else:
        players, tactics = Squad(world.squads[club.id]).line_up(world.strategy(club.strategy), 0)
    return tuple(player.id if player else None for player in players), tactics


def energy_at_next_match(world: World, player: Player) -> float | None:
    fixture = world.next_fixture(player.club)
    return at_kickoff(world, fixture, player).energy if fixture else None


def at_kickoff(world: World, fixture: Fixture, player: Player) -> Player:
    """A copy of him as the forecast has him by then."""
    days = fixture.day - world.state.day + 1 - world.state.waiting
    return next((later for day, _, later in forecast(world, player, days) if day == fixture.day), player)


def tasks(world: World) -> list[Task]:
    """What the user might do now, the most pressing first."""
    found = list(_own_tasks(world))
    if club := world.clubs.get(world.manager.club or 0):
        found += [*_market_tasks(world, club), *_squad_tasks(world, club), *_galaxy_tasks(world, club)]
    return sorted(found, key=lambda task: not task.pressing)


def _own_tasks(world: World) -> Iterator[Task]:
    me = world.me
    if me and (waiting := offers.pending_offers(world, me)):
        yield Task(f"Offers waiting for your answer: {len(waiting)}.", "me", True)
    if world.manager.job_offers:
        yield Task("A club would like you as its owner.", "me", world.manager.club is None)
    if me and me.account and world.state.reviewed:
        yield Task(f"You can cash out {short_credits(me.account)} from your own account.", "me")


def _market_tasks(world: World, club: Club) -> Iterator[Task]:
    if club.cash < 0:
        yield Task(f"The club is {short_credits(-club.cash)} in debt.", "office/estate", True)
    for deal in world.deals.values():
        yield Task(f"{world.clubs[deal.proposer].name} have proposed a deal.", "market/deals", True)
    for offer in world.club_contracts[club.id]:
        if offer.status is Status.PENDING:
            player = world.players[offer.player]
            best = offers.pending_offers(world, player)[0]
            how = "You lead the bidding for" if best is offer else "You have been outbid for"
            yield Task(
                f"{how} {player.name}, at {short_credits(best.price)}.", f"player/{player.id}", best is not offer
            )
    if world.delegated(club, Area.CONTRACTS):
        return
    if 2 * world.state.week > world.state.weeks and (leaving := offers.unrenewed(world, club)):
        yield Task(f"Out of contract after this season: {_names(leaving)}.", "squad/contracts", world.state.reviewed)
    for youth in world.squads[None]:
        if youth.reserved_by == club.id and not world.player_contracts[youth.id]:
            yield Task(f"You have first refusal on {youth.name}, from your academy.", f"player/{youth.id}")
    if world.state.week <= 3 and money.available(world, club) > 0:
        yield Task(
            f"Pre-season: you have {short_credits(money.available(world, club))} to spend on free agents.", "market"
        )


def _squad_tasks(world: World, club: Club) -> Iterator[Task]:
    squad = world.squads[club.id]
    if (fit := sum(player.available for player in squad)) < STACKED:
        yield Task(f"Only {fit} of the {STACKED} players that you need can play. Bots will fill in.", "market", True)
    elif not world.delegated(club, Area.MATCH_DAY) and (empty := club.lineup[:STACKED].count(None)):
        yield Task(f"Bots will fill the empty places in your lineup: {empty} of {STACKED}.", "tactics", True)
    if hurt := [player for player in squad if player.injury_days]:
        yield Task(f"Injured: {_names(hurt)}.", "squad")
    if banned := [player for player in squad if player.ban_matches]:
        yield Task(f"Banned: {_names(banned)}.", "squad")
    if tired := [
        p for p in squad if p.available and (energy := energy_at_next_match(world, p)) is not None and energy < TIRED
    ]:
        yield Task(f"Will be tired for the next match: {_names(tired)}.", "training", True)
    if not world.delegated(club, Area.TRAINING) and (idle := [player for player in squad if not player.plan]):
        yield Task(f"No training plan: {_names(idle)}.", "training", True)


def _galaxy_tasks(world: World, club: Club) -> Iterator[Task]:
    if world.state.core_season < world.state.season and core.champion(world) is club:
        yield Task("As champions, you may challenge the Core.", "galaxy/core", True)
    if world.coaches[club.id].pressure >= PLANNERS.alarm:
        yield Task("Your coach is being hounded out of his job.", "galaxy/staff", True)
    if not world.delegated(club, Area.DEFENCE):
        for found in (holdings.home(world, club.id), *world.colonies[club.id]):
            if touring.tour_of(world, found):
                yield Task(f"A rival is touring {found.name}.", f"galaxy/{found.id}", True)
            elif found.discord >= PLANNERS.alarm:
                yield Task(f"Discord on {found.name} is {int(found.discord)}.", f"galaxy/{found.id}", found.in_revolt)
    venturing = any(one.club == club.id for one in world.expeditions.values()) or world.colonies[club.id]
    if world.state.week <= 6 and not (venturing or world.delegated(club, Area.EXPANSION)):
        yield Task("A fan world would pay you each season. The Galaxy lists the best.", "galaxy/map")


def _names(players: list[Player]) -> str:
    named = ", ".join(player.name for player in players[:_NAMED])
    return named if len(players) <= _NAMED else f"{named} and {len(players) - _NAMED} more"
