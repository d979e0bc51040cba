"""The agent's report on the next opponent."""

from shockball_desktop.career.backroom import workshop
from shockball_desktop.career.competitions import matchday
from shockball_desktop.career.competitions.state import Fixture
from shockball_desktop.career.news.kinds.coaches import OpponentScouted
from shockball_desktop.career.world import World
from shockball_desktop.match.setup import Team


def is_known(world: World, fixture: Fixture) -> bool:
    """Whether the user's club has found out about its opponent."""
    club = world.manager.club
    return club is not None and club in fixture.clubs and workshop.knows(world, club, fixture.opponent(club))


def report_on(world: World, fixture: Fixture) -> Team | None:
    """The user's opponent as it would line up today, if that is known."""
    if not is_known(world, fixture):
        return None
    setup = matchday.set_up(world, fixture)
    return setup.away if world.manager.club == fixture.home else setup.home


def run_briefing(world: World) -> None:
    for fixture in world.days.get(world.state.day + world.rules.agents.notice, ()):
        if team := report_on(world, fixture):
            club = world.manager.club or 0
            center, wing, guard = (rig.name for rig in team.rigs)
            agent, formation = world.backrooms[club].agent, team.tactics.formation
            world.emit(OpponentScouted(fixture.opponent(club), agent, formation, center, wing, guard))
