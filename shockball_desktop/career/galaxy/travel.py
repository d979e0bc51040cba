"""Long away trips cost energy."""

from shockball_desktop.career.competitions.state import Fixture
from shockball_desktop.career.galaxy import holdings
from shockball_desktop.career.world import World
from shockball_desktop.galaxy.planets import trip_energy


def journey(world: World, fixture: Fixture) -> float:
    """The energy that each of the away side's players loses."""
    if fixture.is_final:
        return 0.0
    return trip_energy(world.rules, holdings.distance(world, fixture.away, holdings.home(world, fixture.home)))


def run_travel(world: World) -> None:
    for fixture in world.days.get(world.state.day, ()):
        if cost := journey(world, fixture):
            for player in world.squads[fixture.away]:
                if not world.protected(player):
                    player.energy = max(0.0, player.energy - cost)
