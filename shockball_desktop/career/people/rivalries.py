"""Rivalries between clubs. They start between neighbours, and grow from finals, title races and transfers."""

from dataclasses import replace
from itertools import combinations

from shockball_desktop.career.galaxy import holdings
from shockball_desktop.career.news.reporting import report
from shockball_desktop.career.people.club_state import Origin, Rivalry
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import clamp
from shockball_desktop.domain.club import Club

_STORIES = {Origin.CUP: "rivalry-cup", Origin.TITLE: "rivalry-title"}


def between(world: World, one: int, other: int) -> Rivalry | None:
    return world.rivalries.get((min(one, other), max(one, other)))


def is_derby(world: World, one: int, other: int) -> bool:
    rivalry = between(world, one, other)
    return rivalry is not None and rivalry.heat >= world.rules.rivalries.derby


def of_club(world: World, club: int) -> list[tuple[int, Rivalry]]:
    """Each other club and the rivalry with it, the hottest first."""
    found = [
        (first + second - club, one) for (first, second), one in world.rivalries.items() if club in (first, second)
    ]
    return sorted(found, key=lambda pair: -pair[1].heat)


def pair_neighbours(world: World) -> None:
    """Within each division, the nearest two clubs are rivals, then the nearest two of the rest, and so on."""
    for division in range(1, world.state.divisions + 1):
        pairs = sorted(
            combinations(world.division(division), 2),
            key=lambda pair: holdings.distance(world, pair[0].id, holdings.home(world, pair[1].id)),
        )
        for first, second in pairs:
            if first.rival is None and second.rival is None:
                first.rival, second.rival = second.id, first.id


def found_rivalries(world: World) -> None:
    for club in world.clubs.values():
        if club.rival:
            key = min(club.id, club.rival), max(club.id, club.rival)
            world.rivalries[key] = Rivalry(*key, Origin.NEIGHBOURS, world.rules.rivalries.neighbours)


def choose_neighbour(world: World, club: Club, neighbour: int | None) -> None:
    """A new club has a home of its own, and so none of the neighbours of the one whose place it takes."""
    for other, rivalry in of_club(world, club.id):
        del world.rivalries[rivalry.first, rivalry.second]
        if world.clubs[other].rival == club.id:
            world.clubs[other].rival = None
    club.rival = neighbour
    if neighbour:
        key = min(club.id, neighbour), max(club.id, neighbour)
        world.rivalries[key] = Rivalry(*key, Origin.NEIGHBOURS, world.rules.rivalries.neighbours)


def heat_up(world: World, one: int, other: int, heat: int, origin: Origin) -> None:
    key, was_derby = (min(one, other), max(one, other)), is_derby(world, one, other)
    rivalry = world.rivalries.get(key) or Rivalry(*key, origin, 0)
    if heat > rivalry.heat and rivalry.origin is not Origin.NEIGHBOURS:
        rivalry.origin = origin
    rivalry.heat = round(clamp(rivalry.heat + heat))
    world.rivalries[key] = rivalry
    if is_derby(world, one, other) and not was_derby:
        report(world, _STORIES.get(origin, "rivalry-born"), one, rival=other)


def cool_rivalries(world: World) -> None:
    """When the season turns."""
    rules = world.rules.rivalries
    for key, rivalry in list(world.rivalries.items()):
        rivalry.heat = max(rules.neighbours if rivalry.origin is Origin.NEIGHBOURS else 0, rivalry.heat - rules.fade)
        if not rivalry.heat:
            del world.rivalries[key]


def fold_club(world: World, old: int, heir: int) -> None:
    """A new club has the neighbours of the one whose place it takes, and none of its quarrels."""
    for other, rivalry in of_club(world, old):
        del world.rivalries[rivalry.first, rivalry.second]
        if rivalry.origin is Origin.NEIGHBOURS:
            world.rivalries[other, heir] = replace(rivalry, first=other, second=heir)
