"""A planet, and what it is worth to the club that it follows."""

from dataclasses import dataclass, field
from enum import StrEnum
from math import hypot, pow
from typing import Annotated

from msgspec import Meta

from shockball_desktop.domain.ranges import Few, Id, Name, Percent, SeasonOrZero
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.rules.sections.stars import MOST_PEOPLE, Biosphere, Resources, Trait
from shockball_desktop.text.translate import tr_in

ORBITS = 10


class Way(StrEnum):
    """How a planet is won."""

    HOME = "home"
    SETTLE = "settle"
    TOUR = "tour"
    REVOLT = "revolt"
    DEAL = "deal"

    @property
    def label(self) -> str:
        return {
            "home": tr_in("way to win a world", "Home"),
            "settle": tr_in("way to win a world", "Settle"),
            "tour": tr_in("way to win a world", "Tour"),
            "revolt": tr_in("way to win a world", "Revolt"),
            "deal": tr_in("way to win a world", "Deal"),
        }[self]


@dataclass(slots=True)
class Planet:
    """Any planet. Only those that play has touched are saved."""

    id: Id
    """Its star's number times `ORBITS`, plus its orbit from 1."""
    name: Name
    x: Annotated[int, Meta(ge=-(10**6), le=10**6)]
    y: Annotated[int, Meta(ge=-(10**6), le=10**6)]
    biosphere: Biosphere
    resources: Resources
    trait: Trait
    population: Annotated[int, Meta(ge=0, le=MOST_PEOPLE)]
    """In thousands, as `following` is."""
    holder: Id | None = None
    won_by: Way | None = None
    won_season: SeasonOrZero = 0
    following: Annotated[float, Meta(ge=0, le=MOST_PEOPLE)] = 0.0
    discord: Percent = 0.0
    stewards: Few = 0
    sway: dict[Id, Percent] = field(default_factory=dict)
    """What rivals' agents and tours have built up, by club."""

    @property
    def star(self) -> int:
        return star_of(self.id)

    @property
    def is_home(self) -> bool:
        return self.won_by is Way.HOME

    def distance(self, other: "Planet") -> float:
        return hypot(self.x - other.x, self.y - other.y)


def star_of(planet: int) -> int:
    return (planet - 1) // ORBITS


def in_revolt(rules: Ruleset, planet: Planet) -> bool:
    return planet.discord >= rules.discord.revolt


def following_kept(rules: Ruleset, planet: Planet) -> float:
    """By a club that wins it with a tour or a revolt."""
    return planet.following * rules.touring.kept


def takings(rules: Ruleset, planet: Planet, following: float) -> float:
    """What so many followers pay a top club in a season."""
    return (
        following
        * rules.planets.per_fan
        * rules.planets.richness[planet.resources]
        * rules.planets.trade.get(planet.trait, 1.0)
    )


def upkeep(rules: Ruleset, distance: float, colonies: int) -> float:
    """For a season, of one colony among so many."""
    return (
        rules.planets.upkeep
        + rules.planets.upkeep_per_light_year * distance
        + rules.planets.upkeep_per_colony * (colonies - 1)
    )


def mean_following(rules: Ruleset, population: int, following: float, weeks: float) -> float:
    """Over so many coming weeks, on a content planet."""
    unconverted = (1 - pow(1 - rules.planets.growth, weeks)) / (rules.planets.growth * weeks)
    return population - (population - following) * unconverted


def trip_energy(rules: Ruleset, distance: float) -> float:
    return min(rules.planets.trip_most, max(0.0, distance - rules.planets.trip_free) * rules.planets.trip_energy)
