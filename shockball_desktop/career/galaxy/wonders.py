"""Rare worlds. A rumour names a region, scouts find the world in it, and clubs race to settle it."""

import numpy as np

from shockball_desktop.career.galaxy import holdings, perks
from shockball_desktop.career.galaxy.state import Rumour
from shockball_desktop.career.news.kinds.realms import WonderFound, WonderRumoured, WonderWon, WorldWon
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.world import World
from shockball_desktop.domain.realms import Region
from shockball_desktop.galaxy.planets import ORBITS, Planet
from shockball_desktop.galaxy.regions import place_in

_NEAREST = 12
"""A wonder is the most peopled free world of so many stars round a spot."""


def rumour(world: World) -> Rumour | None:
    return next(iter(world.campaign.rumours), None)


def knows(world: World, club: int | None, heard: Rumour) -> bool:
    return club in heard.finders or world.state.day >= heard.known_day


def is_hidden_from(world: World, club: int | None, planet: Planet) -> bool:
    heard = rumour(world)
    return heard is not None and heard.planet == planet.id and not knows(world, club, heard)


def as_known(world: World, club: int | None, planet: Planet) -> Planet:
    """A wonder that the club has yet to find looks like any other world."""
    return world.galaxy.star_map.planet(planet.id) or planet if is_hidden_from(world, club, planet) else planet


def free_wonders(world: World, club: int | None) -> list[Planet]:
    """Those that it knows of."""
    found = (one for one in world.planets.values() if one.wonder and not (one.holder or one.taken))
    return [one for one in found if not is_hidden_from(world, club, one)]


def search(world: World, club: int, region: Region) -> None:
    """A scout who comes back from the right region has found it."""
    heard = rumour(world)
    if heard and not knows(world, club, heard) and perks.region_of(world, world.planets[heard.planet]) is region:
        heard.finders.append(club)
        world.emit(WonderFound(heard.planet, *_words(world, heard.wonder), club))


def run_rumours(world: World) -> None:
    """Each Sunday night."""
    rules, state, rng = world.rules.rumours, world.state, world.rng("rumour")
    if (heard := rumour(world)) is None:
        if state.week == rules.week and (state.season == 1 or rng.random() < rules.chance):
            _start(world)
    elif state.day >= heard.known_day:
        world.campaign.rumours = []
        world.emit(WonderFound(heard.planet, *_words(world, heard.wonder), None))
    elif state.day >= heard.known_day - 7 * (rules.weeks - rules.head_start):
        planet = world.planets[heard.planet]
        for club in sorted(world.clubs, key=lambda one: perks.reach(world, one, planet))[: rules.seekers]:
            if rng.random() < rules.find and world.delegated(world.clubs[club], Area.EXPANSION):
                search(world, club, perks.region_of(world, planet))


def note_world_won(world: World, won: WorldWon) -> None:
    planet = world.planets[won.planet]
    world.campaign.rumours = [one for one in world.campaign.rumours if one.planet != planet.id]
    if planet.wonder in world.rules.wonders:
        world.emit(WonderWon(planet.id, *_words(world, planet.wonder), won.club))


def _words(world: World, key: str) -> tuple[str, str]:
    wonder = world.rules.wonders[key]
    return wonder.name, wonder.about


def _start(world: World) -> None:
    """The first lies in the region of the user's home."""
    rules, rng, stars = world.rules, world.rng("wonder"), world.galaxy.star_map
    placed = [one for one in world.planets.values() if one.wonder]
    left = [key for key in rules.wonders if all(one.wonder != key for one in placed)]
    used = {perks.region_of(world, one) for one in placed}
    region = rng.choice([one for one in Region if one not in used] or list(Region))
    if not placed and world.followed:
        region = perks.region_of(world, holdings.home(world, world.followed))
    spot = stars.radius * place_in(region, rng.uniform(0.2, 0.8), rng.uniform(0.2, 0.7))
    sites = [
        holdings.find_planet(world, number)
        for star in np.argsort(np.hypot(stars.x - spot.real, stars.y - spot.imag), kind="stable")[:_NEAREST].tolist()
        if (number := star * ORBITS + int(stars.population[star].argmax()) + 1) not in world.planets
        and stars.population[star].max()
    ]
    if left and sites:
        planet = max(sites, key=lambda one: one.population)
        planet.wonder = key = rng.choice(left)
        holdings.touch(world, planet)
        world.campaign.rumours = [Rumour(key, planet.id, world.state.day + 7 * rules.rumours.weeks)]
        found_in = perks.region_of(world, planet)
        world.emit(
            WonderRumoured(
                *_words(world, key), found_in, tuple(rules.wonders[key].perks.items()), rules.wonders[key].takings
            )
        )
