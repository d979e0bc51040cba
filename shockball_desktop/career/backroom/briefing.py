"""The agent's report on the next opponent."""

from shockball_desktop.career.backroom import workshop
from shockball_desktop.career.competitions import matchday
from shockball_desktop.career.competitions.state import Fixture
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
