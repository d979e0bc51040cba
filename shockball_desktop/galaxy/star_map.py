"""Makes the stars and planets from a recipe.

A save holds only the recipe, so what this module makes of one must never change. Its chance is its own integer hash,
which no release of NumPy can alter.
"""

import json
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import pi, prod
from typing import Annotated, Any

import numpy as np
from msgspec import Meta
from msgspec.json import encode
from numpy.typing import NDArray

from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.chance import stream
from shockball_desktop.domain.ranges import Day, Id, Stars
from shockball_desktop.galaxy.planets import ORBITS, Planet, star_of
from shockball_desktop.rules.sections.galaxy import PlanetRules
from shockball_desktop.rules.sections.stars import Recipe

DENSITIES = (0.25, 4.0)
"""The least and the most."""

Floats = NDArray[np.float64]
Wholes = NDArray[np.int64]

_DISTANCE_WEIGHT = 3
"""How much more distance counts than takings, when the planets that are worth a closer look are picked out."""
_NUMERALS = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X")
_NAME_STRIDE = 65_537
"""A prime, so that stepping by it visits every name once."""


@dataclass(slots=True)
class Galaxy:
    """All that a save keeps of the map."""

    key: Annotated[int, Meta(ge=0, le=2**62)]
    stars: Stars
    density: Annotated[float, Meta(ge=DENSITIES[0], le=DENSITIES[1])]
    recipe: str
    first_day: Day = 0
    """From this day, rigs and coaches count in matches."""
    id: Id = 1

    @classmethod
    def new(cls, recipe: Recipe, seed: int, stars: int, density: float) -> "Galaxy":
        return cls(stream(seed, "galaxy").getrandbits(62), stars, density, encode(recipe).decode())

    @property
    def star_map(self) -> "StarMap":
        return _star_map(self.key, self.stars, self.density, self.recipe)


class StarMap:
    """Arrays by star; those of planets are by star and orbit. None can be written to."""

    def __init__(self, key: int, stars: int, density: float, recipe: dict[str, Any]) -> None:
        self._key, self._recipe, self.stars, self._density = key, recipe, stars, density
        self.radius: int = recipe["radius"]
        self.kinds, self.biospheres = tuple(recipe["kinds"]), tuple(recipe["biospheres"])
        self.x, self.y = self.scatter(stars)
        kinds = list(recipe["kinds"].values())
        self.kind = _pick(self._chance(10, stars), [kind["share"] for kind in kinds])
        filled = self._chance(11, stars, ORBITS) < np.array([kind["planets"] for kind in kinds])[self.kind, None]
        self.planets: Wholes = filled.sum(axis=1)
        self.biosphere, self.resources, self.trait = (
            self._by_kind(salt, [kind[name] for kind in kinds])
            for salt, name in enumerate(("biospheres", "resources", "traits"), 12)
        )
        least, most = np.array(list(recipe["biospheres"].values())).T
        crowding = np.array([recipe["crowded"].get(trait, 1.0) for trait in recipe["traits"]])[self.trait]
        people = (least[self.biosphere] + (most - least)[self.biosphere] * self._chance(15, stars, ORBITS)) * crowding
        self.population: Wholes = (people // 10 * 10).astype(np.int64) * (np.arange(ORBITS) < self.planets[:, None])
        for array in (
            self.x,
            self.y,
            self.kind,
            self.planets,
            self.biosphere,
            self.resources,
            self.trait,
            self.population,
        ):
            array.flags.writeable = False
        self._takings: dict[PlanetRules, tuple[Wholes, Floats]] = {}
        self._harsh: dict[tuple[int, int, int], list[Planet]] = {}
        self._with_trait: dict[tuple[str, int, int, int], list[Planet]] = {}
        self._best: dict[tuple[PlanetRules, int, int, int], list[tuple[int, float, float]]] = {}

    def name(self, star: int) -> str:
        lists = self._recipe["syllables"]
        number, parts = (star * _NAME_STRIDE + self._key) % prod(map(len, lists)), []
        for syllables in lists:
            number, index = divmod(number, len(syllables))
            parts.append(syllables[index])
        return "".join(parts)

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(map(self.name, range(self.stars)))

    def kind_of(self, star: int) -> str:
        return str(self.kinds[self.kind[star]])

    def planet(self, number: int) -> Planet | None:
        """A new one each time, as it was before any play."""
        star, orbit = star_of(number), (number - 1) % ORBITS
        if not (0 <= star < self.stars and orbit < self.planets[star]):
            return None
        return Planet(
            number,
            f"{self.name(star)} {_NUMERALS[orbit]}",
            int(self.x[star]),
            int(self.y[star]),
            self.biospheres[self.biosphere[star, orbit]],
            self._recipe["resources"][self.resources[star, orbit]],
            self._recipe["traits"][self.trait[star, orbit]],
            int(self.population[star, orbit]),
        )

    def system(self, star: int) -> range:
        """Its planets' ids."""
        return range(star * ORBITS + 1, star * ORBITS + 1 + int(self.planets[star]))

    def best_near(self, rules: PlanetRules, x: int, y: int, count: int) -> list[tuple[int, float, float]]:
        """The planets that would pay most for their distance from here: each one's id, takings and distance."""
        if (rules, x, y, count) not in self._best:
            ids, takings = self._takings.get(rules) or self._takings.setdefault(rules, self._peopled(rules))
            ways = np.sqrt((self.x - x) ** 2 + (self.y - y) ** 2)[(ids - 1) // ORBITS]
            best = np.argpartition(
                _DISTANCE_WEIGHT * rules.upkeep_per_light_year * ways - takings, min(count, len(ids)) - 1
            )[:count]
            self._best[rules, x, y, count] = sorted(
                zip(*(each[best].tolist() for each in (ids, takings, ways)), strict=True)
            )
        return self._best[rules, x, y, count]

    def harsh_near(self, x: int, y: int, count: int) -> list[Planet]:
        """The nearest peopled planets that are not gardens. They are shared, and must not be changed."""
        if (x, y, count) not in self._harsh:
            gardens = np.array([name == "garden" for name in self.biospheres])[self.biosphere]
            self._harsh[x, y, count] = self._nearest(~gardens, x, y, count)
        return self._harsh[x, y, count]

    def with_trait_near(self, trait: str, x: int, y: int, count: int) -> list[Planet]:
        """The nearest peopled planets that have it. They too are shared."""
        if (trait, x, y, count) not in self._with_trait:
            have_it = np.array([name == trait for name in self._recipe["traits"]])[self.trait]
            self._with_trait[trait, x, y, count] = self._nearest(have_it, x, y, count)
        return self._with_trait[trait, x, y, count]

    def _nearest(self, wanted: NDArray[np.bool_], x: int, y: int, count: int) -> list[Planet]:
        places = np.flatnonzero((self.population > 0) & wanted)
        ways = (self.x[places // ORBITS] - x) ** 2 + (self.y[places // ORBITS] - y) ** 2
        if count < len(ways):
            near = ways <= np.partition(ways, count)[count]
            places, ways = places[near], ways[near]
        nearest = places[np.argsort(ways, kind="stable")[:count]] + 1
        return list(filter(None, map(self.planet, nearest.tolist())))

    def _peopled(self, rules: PlanetRules) -> tuple[Wholes, Floats]:
        """Their ids, and `planets.takings` for them all at once. The two must be changed together."""
        richness = np.array([rules.richness[name] for name in self._recipe["resources"]])[self.resources]
        trade = np.array([rules.trade.get(name, 1.0) for name in self._recipe["traits"]])[self.trait]
        places = np.flatnonzero(self.population)
        return places + 1, (self.population * rules.per_fan * richness * trade).ravel()[places]

    def scatter(self, count: int) -> tuple[Wholes, Wholes]:
        """The places of so many stars. Those past its own are for painting its glow."""
        recipe, density = self._recipe, self._density
        # The stars within a radius, of a disc that thins out exponentially, read backwards.
        reach = np.linspace(0.0, 1.0, 2049)
        steepness = density / recipe["scale"]
        within = 1 - (1 + reach * steepness) * np.exp(-reach * steepness)
        out = np.interp(self._chance(1, count) * within[-1], within, reach)
        blur = self._chance(2, count, 4).sum(axis=1) - 2
        arm = np.floor(self._chance(3, count) * recipe["arms"]) * 2 * pi / recipe["arms"]
        angle = arm + recipe["winding"] * out**0.7 + blur * recipe["arm_width"] * (1.3 + 0.5 / (out + 0.04))
        angle = np.where(self._chance(4, count) < recipe["between_arms"], 2 * pi * self._chance(5, count), angle)
        x, y = (np.rint(self.radius * out * turn(angle)).astype(np.int64) for turn in (np.cos, np.sin))
        return x, y

    def _by_kind(self, salt: int, odds: list[list[float]]) -> NDArray[np.uint8]:
        chance, picked = self._chance(salt, self.stars, ORBITS), np.zeros((self.stars, ORBITS), np.uint8)
        for kind, each in enumerate(odds):
            picked[self.kind == kind] = _pick(chance[self.kind == kind], each)
        return picked

    def _chance(self, salt: int, *shape: int) -> Floats:
        """Numbers from 0 up to 1, by SplitMix64."""
        mixed = np.arange(prod(shape), dtype=np.uint64) + np.uint64((salt << 32) + 1)
        mixed = mixed * np.uint64(0x9E3779B97F4A7C15) + np.uint64(self._key)
        for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB), (31, 1)):
            mixed = (mixed ^ mixed >> np.uint64(shift)) * np.uint64(factor)
        return ((mixed >> np.uint64(11)).astype(np.float64) / 2**53).reshape(shape)


def _pick(chance: Floats, odds: list[float]) -> NDArray[np.uint8]:
    return np.searchsorted(np.cumsum(odds)[:-1], chance * add_up(odds), side="right").astype(np.uint8)


@lru_cache(maxsize=2)
def _star_map(key: int, stars: int, density: float, recipe: str) -> StarMap:
    return StarMap(key, stars, density, json.loads(recipe))
