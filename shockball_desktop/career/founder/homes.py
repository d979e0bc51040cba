"""The worlds that a new club can make its home."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from shockball_desktop.career import naming
from shockball_desktop.career.galaxy import holdings, perks
from shockball_desktop.career.galaxy.new_galaxy import make_home
from shockball_desktop.career.people import rivalries
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.chance import stream
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.galaxy.planets import ORBITS, Planet, star_of
from shockball_desktop.text.translate import tr


class Home(NamedTuple):
    planet: Planet
    fans: int
    """The club's, on its first day."""
    neighbours: int
    """The free, peopled worlds near it, which the club could settle."""
    near: tuple[int, ...]
    """The nearest clubs."""
    rival: int | None
    """The nearest that would be in its division."""
    name: str
    """One for the club."""


def home_choices(world: World, leaving: Club) -> list[Home]:
    """One from each slice of the disc. `leaving` is the club that makes way."""
    rules, stars, rng = world.rules, world.galaxy.star_map, stream(world.state.seed, "homes")
    inner, outer = (share * stars.radius for share in rules.planets.homes)
    taken = {one.star for one in world.planets.values() if one.holder or one.taken or one.wonder} | {
        star_of(one.planet) for one in world.expeditions.values()
    }
    out, turn = np.hypot(stars.x, stars.y), np.arctan2(stars.y, stars.x) / (2 * np.pi) % 1 * rules.founding.homes
    slices = turn.astype(int)
    # Slices take the inner and the outer ring in turn, so that no two homes are close.
    in_ring = (inner <= out) & (out <= outer) & ((out > (inner + outer) / 2) == slices % 2)
    fit = np.flatnonzero((stars.population.max(axis=1) >= rules.planets.least_home) & in_ring)
    groups = (
        [int(star) for star in fit[slices[fit] == number] if star not in taken]
        for number in range(rules.founding.homes)
    )
    chosen = [rng.choice(group) for group in groups if group]
    planets = [holdings.find_planet(world, star * ORBITS + int(stars.population[star].argmax()) + 1) for star in chosen]
    planets = sorted((replace(one, name=stars.name(one.star)) for one in planets), key=lambda one: one.population)
    least, most = rules.founding.fans
    usual = world.by_division(rules.gate.fans, leaving.division)
    return [
        _home(
            world,
            leaving,
            planet,
            int(round(usual * (least + (most - least) * (place + 0.5) / len(planets)), -2)),
            nickname,
        )
        for place, (planet, nickname) in enumerate(
            zip(planets, naming.nicknames(rules, len(planets), rng), strict=True)
        )
    ]


def find_home(world: World, leaving: Club, planet: int | None) -> Home | None:
    """With None, the new club stays on the old one's world."""
    found = next((one for one in home_choices(world, leaving) if one.planet.id == planet), None) if planet else None
    if planet and found is None:
        raise Refusal(tr("World {number} cannot be a new club's home.", number=planet), tr("Choose one on the map."))
    return found


def move_to(world: World, club: Club, home: Home) -> None:
    """The world that it leaves goes free, and its nearest neighbour in the division becomes its rival."""
    old, new = holdings.home(world, club.id), home.planet
    old.holder, old.won_by, old.following, old.discord = None, None, 0.0, 0.0
    world.planets[new.id] = new
    make_home(world, club, new)
    world.backrooms[club.id].home, club.home_name, club.fans = new.id, new.name, home.fans
    world.neighbours.clear()
    world.boons.clear()
    world.realms[club.id].ambition = perks.region_of(world, new).value
    rivalries.choose_neighbour(world, club, home.rival)


def _home(world: World, leaving: Club, planet: Planet, fans: int, nickname: str) -> Home:
    stars = world.galaxy.star_map
    around = np.hypot(stars.x - planet.x, stars.y - planet.y) <= world.rules.founding.neighbourhood
    held = add_up([bool(one.holder and around[one.star]) for one in world.planets.values()])
    others = sorted(
        (one for one in world.clubs.values() if one is not leaving),
        key=lambda one: holdings.distance(world, one.id, planet),
    )
    rival = next((one.id for one in others if one.division == leaving.division), None)
    free = max(0, int(np.count_nonzero(stars.population[around])) - held - 1)
    return Home(planet, fans, free, tuple(one.id for one in others[:2]), rival, f"{planet.name} {nickname}")
