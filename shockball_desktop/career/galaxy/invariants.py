"""What must always be true of a world's galaxy, beyond each value being in its range."""

from collections.abc import Iterator

from msgspec import MsgspecError
from msgspec.json import decode

from shockball_desktop.career.galaxy.state import Assignment
from shockball_desktop.career.world import World
from shockball_desktop.domain.ranges import TOP_LEVEL
from shockball_desktop.domain.rigs import MODULES
from shockball_desktop.domain.tactics import Role
from shockball_desktop.galaxy.planets import Way
from shockball_desktop.match.rigs import fits
from shockball_desktop.rules.sections.stars import Recipe


def galaxy_faults(world: World) -> Iterator[str]:
    if not list(world.clubs) == list(world.backrooms) == list(world.coaches):
        yield "Not every club has exactly one head coach and one home world."
        return
    for check in (_map, _backrooms, _worlds, _ventures):
        yield from check(world)


def _map(world: World) -> Iterator[str]:
    try:
        decode(world.galaxy.recipe, type=Recipe)
    except (MsgspecError, RecursionError) as error:
        yield f"The table galaxy holds an impossible value where id = 1: its recipe is wrong ({error})."
        return
    star_map = world.galaxy.star_map
    for planet in world.planets.values():
        charted = star_map.planet(planet.id)
        # Another processor may round a star's place the other way.
        if charted is None or charted.distance(planet) > 2:
            yield f"World {planet.id} ({planet.name}) is not where the table galaxy puts it."
            return


def _backrooms(world: World) -> Iterator[str]:
    if not all(fits(world.rules, design) for design in world.manager.designs):
        yield "The user has designed a rig that is over its limits."
    for club in world.clubs.values():
        backroom, coach = world.backrooms[club.id], world.coaches[club.id]
        home = world.planets.get(backroom.home)
        if home is None or home.holder != club.id or not home.is_home:
            yield f"{club.name} do not hold their home world."
        if len(backroom.rigs) != len(Role):
            yield f"{club.name} do not have one rig for each role."
        if not all(fits(world.rules, design) for design in backroom.rigs):
            yield f"{club.name} wear a rig that is over its limits."
        if backroom.project and backroom.levels[MODULES.index(backroom.project)] == TOP_LEVEL:
            yield f"{club.name} are researching a module that is at its top level."
        if (backroom.task is Assignment.HOUND and backroom.target not in world.clubs) or (
            backroom.task is Assignment.STIR and backroom.target not in world.planets
        ):
            yield f"The agent of {club.name} has a target that does not exist."
        if coach.on_tour and not any(tour.club == club.id for tour in world.tours.values()):
            yield f"The coach of {club.name} is on a tour that is over."


def _worlds(world: World) -> Iterator[str]:
    homes = {backroom.home for backroom in world.backrooms.values()}
    for planet in world.planets.values():
        what = f"World {planet.id} ({planet.name})"
        if not {planet.holder, *planet.sway} - {None} <= world.clubs.keys():
            yield f"{what} follows, or is swayed by, a club that has gone."
        if (planet.holder is None) != (planet.won_by is None) or (planet.won_by is Way.HOME) != (planet.id in homes):
            yield f"{what} is not held in the way that it was won."
        if not planet.population or planet.following > planet.population:
            yield f"{what} has no people, or more followers than people."


def _ventures(world: World) -> Iterator[str]:
    for sent in world.expeditions.values():
        if sent.club not in world.clubs or world.planets[sent.planet].holder is not None:
            yield f"Expedition {sent.id} is of a club that has gone, or to a world that is held."
    for tour in world.tours.values():
        if not {tour.club, tour.holder} <= world.clubs.keys() or tour.club == tour.holder:
            yield f"Tour {tour.id} is not between two clubs of the league."
        if (
            tour.waves >= world.rules.touring.waves
            or tour.arenas > world.rules.touring.arenas
            or world.planets[tour.planet].is_home
        ):
            yield f"Tour {tour.id} is past its last wave or arena, or is of a home world."
