"""What must always be true of a world, beyond each value being in its range."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal

from msgspec import MsgspecError, convert

from shockball_desktop.career.competitions import cup, league, live, matchday
from shockball_desktop.career.competitions.state import CUP, LEAGUE
from shockball_desktop.career.dilemmas.library import dilemmas_with
from shockball_desktop.career.galaxy import engagements
from shockball_desktop.career.galaxy.invariants import galaxy_faults
from shockball_desktop.career.life.invariants import life_faults
from shockball_desktop.career.market import offers
from shockball_desktop.career.market.invariants import market_faults
from shockball_desktop.career.mods.scenario import scenario_of
from shockball_desktop.career.mods.strategies import strategies_of
from shockball_desktop.career.people.invariants import people_faults
from shockball_desktop.career.state import MONDAY, SUNDAY
from shockball_desktop.career.world import World
from shockball_desktop.domain.contract import HELD, Status
from shockball_desktop.domain.errors import ShockballError
from shockball_desktop.match.calling.clock import CoachClock
from shockball_desktop.rules.mods import BrokenMod
from shockball_desktop.text.translate import plural, tr

_SLACK = 1e-6


def faults(world: World) -> Iterator[str]:
    """Those of the first check that finds any: each relies on the ones before it."""
    for check in (
        _mods,
        _calendar,
        _clubs,
        _contracts,
        _players,
        _manager,
        _fixtures,
        galaxy_faults,
        people_faults,
        market_faults,
        life_faults,
        _match_in_progress,
    ):
        if found := list(check(world)):
            yield from found
            return


def _mods(world: World) -> Iterator[str]:
    try:
        dilemmas_with(world.mods)
        strategies_of(world.mods)
        if scenario_of(world.mods) is None and world.scenario:
            yield tr("The career has a scenario, but none of its mods has.")
    except BrokenMod as broken:
        yield from map(str, broken.mistakes)


def _calendar(world: World) -> Iterator[str]:
    state = world.state
    if state.difficulty not in world.rules.difficulty:
        yield tr("The career's difficulty is not one of {names}.", names=", ".join(world.rules.difficulty))
    if not state.season_start <= state.day <= state.season_end:
        yield tr("Today is outside the season.")
    if (state.season_start % 7, state.season_end % 7) != (MONDAY, SUNDAY):
        yield tr("The season does not run from a Monday to a Sunday.")
    if state.season_end > league.last_day(world.rules, state):
        yield tr("The season is longer than its calendar.")
    # Debug mode can end a season early, and so change the day of its review.
    if not state.debug_used and state.reviewed != (state.day > league.final_day(world.rules, state) + 1):
        yield tr("The season's review is not on the day after its cup final.")


def _players(world: World) -> Iterator[str]:
    for player in world.players.values():
        if any(skill > cap + _SLACK for skill, cap in zip(player.skills, player.caps, strict=True)):
            yield tr("Player {id} ({name}) has a skill above its cap.", id=player.id, name=player.name)
        if player.age >= player.retire_age:
            yield tr("Player {id} ({name}) should have retired.", id=player.id, name=player.name)
        if player.reserved_by is not None and player.reserved_by not in world.clubs:
            yield tr("Player {id} ({name}) is reserved by a club that has gone.", id=player.id, name=player.name)
        contract = offers.active_contract(world, player)
        if player.club != (contract.club if contract else None):
            yield tr("Player {id} ({name}) is not at the club of his Active contract.", id=player.id, name=player.name)
    for player_id, club, _ in world.tallies:
        if player_id not in world.players or club not in world.clubs:
            yield tr(
                "This season's tallies have player {player} of club {club}, and one of them has gone.",
                player=player_id,
                club=club,
            )


def _manager(world: World) -> Iterator[str]:
    manager = world.manager
    if manager.club is not None and manager.club not in world.clubs:
        yield tr("The user's club is not in the league.")
    if not set(manager.job_offers) <= world.clubs.keys():
        yield tr("The user has a job offer from a club that is not in the league.")
    if not set(manager.shortlist) <= world.players.keys():
        yield tr("The user's shortlist has a player who is not in the league.")
    for deal in world.deals.values():
        if not {deal.proposer, deal.receiver} <= world.clubs.keys():
            yield tr("Deal {id} is open, but one of its clubs has gone.", id=deal.id)


def _contracts(world: World) -> Iterator[str]:
    state = world.state
    held: Counter[tuple[int, int]] = Counter()
    for contract in world.contracts.values():
        if contract.first_season > state.season + 1 or contract.offered_day > state.day or not contract.price:
            yield tr("Contract {id} has an impossible date or price.", id=contract.id)
        if contract.player not in world.players or contract.club not in world.clubs:
            yield tr("Contract {id} is with a player or a club that has gone.", id=contract.id)
        if contract.status in HELD:
            held.update((contract.player, contract.first_season + n) for n in range(contract.seasons))
        if contract.last_season < state.season or (
            contract.status is Status.ACTIVE and contract.first_season > state.season
        ):
            yield tr(
                "Contract {id} has the status {status} outside its seasons.", id=contract.id, status=contract.status
            )
    for (player, season), count in held.items():
        if count > 1:
            yield plural(
                "Player {player} holds {n} contract for season {season}.",
                "Player {player} holds {n} contracts for season {season}.",
                count,
                player=player,
                season=season,
            )


def _clubs(world: World) -> Iterator[str]:
    state = world.state
    most = world.rules.market.largest_squad
    sizes = Counter(club.division for club in world.clubs.values())
    if sizes != dict.fromkeys(range(1, state.divisions + 1), state.clubs_per_division):
        yield plural(
            "The divisions do not each have {n} club.",
            "The divisions do not each have {n} clubs.",
            state.clubs_per_division,
        )
    for club in world.clubs.values():
        if len(world.squads[club.id]) > most:
            yield plural(
                "{club} have more than {n} player.", "{club} have more than {n} players.", most, club=club.name
            )
        picked = list(filter(None, club.lineup))
        if len(picked) != len(set(picked)):
            yield tr("{club} have a player in two places.", club=club.name)
        try:
            world.strategy(club.strategy)
        except (KeyError, ShockballError):
            yield tr("The strategy of {club} is missing or cannot be read.", club=club.name)
        if club.rival is not None and club.rival not in world.clubs:
            yield tr("The rival of {club} is not in the league.", club=club.name)


def _fixtures(world: World) -> Iterator[str]:
    state, final_day = world.state, league.final_day(world.rules, world.state)
    for fixture in world.fixtures.values():
        divisions = {world.clubs[club].division if club in world.clubs else 0 for club in fixture.clubs}
        if 0 in divisions or (fixture.competition == LEAGUE and divisions != {fixture.division}):
            yield tr("Match {id} has a club that is not in its competition.", id=fixture.id)
        if not state.season_start <= fixture.day <= final_day or fixture.week != state.week_of(fixture.day):
            yield tr("Match {id} is outside the season, or in another week than its day.", id=fixture.id)
        if (fixture.winner is not None) != (fixture.played and fixture.competition == CUP and fixture.leg != 1):
            yield tr("Match {id} has a winner of a cup tie when it should not, or lacks one.", id=fixture.id)
        if fixture.played and fixture.day >= state.day:
            yield tr("Match {id} is played too early.", id=fixture.id)
        if not fixture.played and fixture.day < state.day:
            yield tr("Match {id} is overdue.", id=fixture.id)
    if any(
        count > 1
        for count in Counter((one.day, club) for one in world.fixtures.values() for club in one.clubs).values()
    ):
        yield tr("A club has two matches on one day.")
    pairs = Counter(fixture.clubs for fixture in world.fixtures.values() if fixture.competition == LEAGUE)
    wanted = state.divisions * state.clubs_per_division * (state.clubs_per_division - 1)
    if len(pairs) != wanted or pairs.total() != wanted:
        yield tr("The league is not a double round robin.")
    yield from _cup(world)


def _cup(world: World) -> Iterator[str]:
    """Each round must leave half as many clubs as the next one needs, or a draw would have an odd club."""
    left = set(world.clubs)
    ties = [one for one in world.fixtures.values() if one.competition == CUP and one.leg != 1]
    for rounds_after in range(cup.first_round(world.state), -1, -1):
        drawn = [one for one in ties if one.round == rounds_after]
        playing = [club for one in drawn for club in one.clubs]
        if len(set(playing) & left) != len(playing) or len(left) - len(drawn) != 2**rounds_after:
            yield tr("The cup's draw does not follow from its results.")
            return
        ties = [one for one in ties if one.round != rounds_after]
        if not all(one.winner for one in drawn):
            break
        left -= {one.opponent(one.winner or 0) for one in drawn}
    if ties:
        yield tr("The cup has a tie that is in no round.")


def _match_in_progress(world: World) -> Iterator[str]:
    state = world.state
    try:
        convert(state.live_touchline.get("mode", "coach"), Literal["coach", "call"])
        for clock in filter(None, map(state.live_touchline.get, ("clock", "second_clock"))):
            convert(clock, CoachClock)
            CoachClock.read(clock)
        if state.challenging:
            engagements.attend(world)
        elif state.match_begun and (fixture := world.fixture_today(world.followed)):
            live.resume(world, fixture, matchday.set_up(world, fixture))
    except (LookupError, TypeError, ValueError, MsgspecError, ShockballError) as error:
        yield tr(
            "The match in progress cannot be resumed from the career's live_orders and live_touchline: {error}.",
            error=error,
        )
