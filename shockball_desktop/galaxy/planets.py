"""A planet, and what it is worth to the club that it follows."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import lru_cache
from math import hypot, pow
from typing import Annotated

from msgspec import Meta

from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.chance import stable_hash
from shockball_desktop.domain.ranges import Few, Id, Name, Percent, SeasonOrZero
from shockball_desktop.domain.realms import Development, Gift, Perk, Perks
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.rules.sections.stars import MOST_PEOPLE, Biosphere, Resources, Trait
from shockball_desktop.text.translate import tr_in

ORBITS = 10
_GIFT_SALT = 7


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
    built: tuple[Development, ...] = ()
    """Each building, once for each of its levels."""
    rising: Development | None = None
    rising_weeks: Few = 0
    """The building whose next level is being built, and the Sundays until it opens."""
    wonder: Annotated[str, Meta(max_length=40)] = ""
    """Its key in the rules, once it has been found to be one."""
    taken: SeasonOrZero = 0
    """The season in which the Core took it, while the Core has it."""

    @property
    def star(self) -> int:
        return star_of(self.id)

    @property
    def is_home(self) -> bool:
        return self.won_by is Way.HOME

    @property
    def sites(self) -> set[Development]:
        """The buildings that take up its room, finished or not."""
        return {*self.built, *filter(None, [self.rising])}

    def distance(self, other: "Planet") -> float:
        return hypot(self.x - other.x, self.y - other.y)


def star_of(planet: int) -> int:
    return (planet - 1) // ORBITS


def in_revolt(rules: Ruleset, planet: Planet) -> bool:
    return planet.discord >= rules.discord.revolt


def following_kept(rules: Ruleset, planet: Planet) -> float:
    """By a club that wins it with a tour or a revolt."""
    return planet.following * rules.touring.kept


def built_kept(planet: Planet) -> tuple[Development, ...]:
    """By such a club. Each building loses a level."""
    return tuple([one for place, one in enumerate(planet.built) if one in planet.built[:place]])


def as_seized(rules: Ruleset, planet: Planet) -> Planet:
    """A copy, as a tour or a revolt would leave it."""
    return replace(planet, following=following_kept(rules, planet), built=built_kept(planet))


def gift_of(rules: Ruleset, planet: Planet) -> Gift | None:
    """It follows from the star map, so the worlds of an old career have theirs too."""
    return _gift(rules, planet.trait, planet.id) if planet.population else None


@lru_cache(maxsize=16384)
def _gift(rules: Ruleset, trait: Trait, number: int) -> Gift | None:
    if trait in rules.planets.trade or trait in rules.origins.traits:
        return Gift.TRADE if trait in rules.planets.trade else Gift.CRADLE
    luck = stable_hash(number, _GIFT_SALT)
    for gift, about in rules.gifts.items():
        if (luck := luck - about.odds) < 0:
            return gift
    return None


def slots(rules: Ruleset, planet: Planet) -> int:
    """The buildings that it has room for. A home world's are the club's own facilities."""
    return 0 if planet.is_home else add_up([planet.population >= least for least in rules.realms.slots])


def is_relay(rules: Ruleset, planet: Planet) -> bool:
    return Development.RELAY in planet.built or gift_of(rules, planet) is Gift.GATEWAY


def fitness(rules: Ruleset, planet: Planet, building: Development) -> float:
    """What multiplies a building's takings and perks there."""
    return _fitness(rules, gift_of(rules, planet), building)


def _fitness(rules: Ruleset, gift: Gift | None, building: Development) -> float:
    return rules.realms.suited if rules.developments[building].suits is gift else 1.0


def skill_bred(rules: Ruleset, planet: Planet) -> Perk | None:
    """The skill that an academy there teaches."""
    bred = rules.origins.traits.get(planet.trait)
    return Perk(bred[1]) if bred and planet.population else None


def lesson(rules: Ruleset, building: Development, level: int) -> float:
    """The points that this level teaches, on a world that breeds a skill."""
    terms = rules.developments[building]
    return terms.teaches and terms.teaches + rules.realms.deeper * (level - 1)


def building_perks(rules: Ruleset, planet: Planet, building: Development, level: int | None = None) -> Perks:
    """Of one level: this one, or else its next."""
    terms, suited = rules.developments[building], fitness(rules, planet, building)
    points = lesson(rules, building, level or planet.built.count(building) + 1)
    taught = {skill: points} if points and (skill := skill_bred(rules, planet)) else {}
    return taught | {perk: taught.get(perk, 0.0) + amount * suited for perk, amount in terms.perks.items()}


def gift_perks(rules: Ruleset, planet: Planet) -> Perks:
    """A gift is stronger on a harsh world, where few people live."""
    gift, strength = gift_of(rules, planet), rules.realms.harshness[planet.biosphere]
    return {perk: amount * strength for perk, amount in rules.gifts[gift].perks.items()} if gift else {}


def perks_of(rules: Ruleset, planet: Planet) -> list[Perks]:
    """As a colony: those of its gift, of each building and of its wonder."""
    built, wonder = planet.built, rules.wonders.get(planet.wonder)
    found = [building_perks(rules, planet, one, built[: place + 1].count(one)) for place, one in enumerate(built)]
    return [*found, gift_perks(rules, planet), *([wonder.perks] if wonder else [])]


def takings(rules: Ruleset, planet: Planet, following: float) -> float:
    """What so many followers pay a top club in a season."""
    return following * takings_each(rules, planet)


def takings_each(rules: Ruleset, planet: Planet) -> float:
    more = _more_takings(rules, planet.built, planet.wonder, gift_of(rules, planet) if planet.built else None)
    richness, trade = rules.planets.richness[planet.resources], rules.planets.trade.get(planet.trait, 1.0)
    return rules.planets.per_fan * richness * trade * more


@lru_cache(maxsize=1024)
def _more_takings(rules: Ruleset, built: tuple[Development, ...], wonder: str, gift: Gift | None) -> float:
    more = 1.0 + (rules.wonders[wonder].takings if wonder in rules.wonders else 0.0)
    for building in built:
        more += rules.developments[building].takings * _fitness(rules, gift, building)
    return more


def buildings_upkeep(rules: Ruleset, planet: Planet) -> float:
    return add_up([rules.developments[one].upkeep for one in planet.built], 0.0)


def upkeep(rules: Ruleset, distance: float, colonies: int, dues: float) -> float:
    """For a season, of one colony among so many."""
    return rules.planets.upkeep + rules.planets.upkeep_per_light_year * distance + dues * (colonies - 1)


def mean_following(rules: Ruleset, population: int, following: float, weeks: float) -> float:
    """Over so many coming weeks, on a content planet."""
    unconverted = (1 - pow(1 - rules.planets.growth, weeks)) / (rules.planets.growth * weeks)
    return population - (population - following) * unconverted


def trip_energy(rules: Ruleset, distance: float) -> float:
    return min(rules.planets.trip_most, max(0.0, distance - rules.planets.trip_free) * rules.planets.trip_energy)
