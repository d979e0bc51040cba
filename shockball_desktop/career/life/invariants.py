"""What must always be true of the user's life as a player."""

from collections.abc import Iterator

from shockball_desktop.career.life.state import Life
from shockball_desktop.career.world import World
from shockball_desktop.text.translate import tr


def life_faults(world: World) -> Iterator[str]:
    for life in world.in_memory(Life).values():
        if life.id != 1 or len(life.rival_seasons) != 2 or (life.active and world.manager.club is not None):
            yield tr("The user's life as a player is impossible, or goes on while he manages a club.")
