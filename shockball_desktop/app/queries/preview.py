"""The next match, as it is likely to be."""

from collections.abc import Callable
from functools import partial

from shockball_desktop.career.backroom import briefing
from shockball_desktop.career.competitions import matchday, plans
from shockball_desktop.career.competitions.state import Fixture
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.players.training import as_on
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.tactics import Lineup, Tactics
from shockball_desktop.match.analysis.odds import Chances
from shockball_desktop.match.engine.coaching.selection import Squad
from shockball_desktop.match.forecast.outlook import chances_of
from shockball_desktop.match.setup import Setup, Team


def likely_setups(world: World, fixture: Fixture) -> list[tuple[float, Setup]]:
    """The ways that it may line up, each with its chance. Only an agent can tell whether their coach will prepare."""
    forecast_of = _remembered(partial(at_kickoff, world, fixture))
    if briefing.is_known(world, fixture) or world.state.match_begun or not world.rules.instructions.heeded:
        return [(1.0, matchday.set_up(world, fixture, forecast_of))]
    chance = plans.chance_of_preparing(world, world.clubs[fixture.opponent(world.followed or 0)])
    return [
        (share, matchday.set_up(world, fixture, forecast_of, rival_prepares=prepares))
        for share, prepares in ((1 - chance, False), (chance, True))
    ]


def likely_chances(setups: list[tuple[float, Setup]]) -> Chances:
    weighed = [[share * chance for chance in chances_of(setup)] for share, setup in setups]
    return Chances(*map(sum, zip(*weighed, strict=True)))


def _remembered(work_out: Callable[[Player], Player]) -> Callable[[Player], Player]:
    done: dict[int, Player] = {}
    return lambda player: done.get(player.id) or done.setdefault(player.id, work_out(player))


def team_sheet(world: World, club: Club) -> tuple[Lineup, Tactics]:
    """What the user has picked, or else what his assistant is likely to pick."""
    if not world.delegated(club, Area.MATCH_DAY):
        ours = {player.id for player in world.squads[club.id]}
        picked = matchday.as_picked(Squad(world.rules, world.squads[club.id]), club.lineup, club.tactics)
        # A player who has left shows as his stand-in, unless that one already has a place of his own.
        stand_ins = [player.id if player and player.id not in club.lineup else None for player in picked]
        return tuple(
            one if one in ours else other for one, other in zip(club.lineup, stand_ins, strict=True)
        ), club.tactics
    if team := likely_team(world, club):
        players, tactics = team.players, team.tactics
    else:
        players, tactics = Squad(world.rules, world.squads[club.id]).line_up(world.strategy(club.strategy), 0)
    return tuple(player.id if player else None for player in players), tactics


def likely_team(world: World, club: Club) -> Team | None:
    """In its next match, if it has one."""
    if (fixture := world.next_fixture(club.id)) is None:
        return None
    setup = matchday.set_up(world, fixture, partial(at_kickoff, world, fixture))
    return setup.home if fixture.home == club.id else setup.away


def energy_at_next_match(world: World, player: Player) -> float | None:
    fixture = world.next_fixture(player.club)
    return at_kickoff(world, fixture, player).energy if fixture else None


def at_kickoff(world: World, fixture: Fixture, player: Player) -> Player:
    """A copy of him as the forecast has him by then."""
    return as_on(world, player, fixture.day)
