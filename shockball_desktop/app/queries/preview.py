"""The next match, as it is likely to be."""

from functools import partial

from shockball_desktop.career.competitions import matchday
from shockball_desktop.career.competitions.state import Fixture
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.players.training import forecast
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.tactics import Lineup, Tactics
from shockball_desktop.match.analysis.odds import Chances, Odds
from shockball_desktop.match.engine.match import Match
from shockball_desktop.match.engine.selection import Squad
from shockball_desktop.match.setup import Setup


def chances_of(setup: Setup) -> Chances:
    home, away = setup.occasion.first_leg
    return Odds(Match(setup, 0).record()).before_kickoff(home - away)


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
    if fixture := world.next_fixture(club.id):
        setup = matchday.set_up(world, fixture, partial(at_kickoff, world, fixture))
        team = setup.home if fixture.home == club.id else setup.away
        players, tactics = team.players, team.tactics
    else:
        players, tactics = Squad(world.rules, world.squads[club.id]).line_up(world.strategy(club.strategy), 0)
    return tuple(player.id if player else None for player in players), tactics


def energy_at_next_match(world: World, player: Player) -> float | None:
    fixture = world.next_fixture(player.club)
    return at_kickoff(world, fixture, player).energy if fixture else None


def at_kickoff(world: World, fixture: Fixture, player: Player) -> Player:
    """A copy of him as the forecast has him by then."""
    days = fixture.day - world.state.day + 1 - world.state.waiting
    return next((later for day, _, later in forecast(world, player, days) if day == fixture.day), player)
