"""Building on a colony."""

from dataclasses import replace
from typing import NamedTuple

from shockball_desktop.career.finance import money
from shockball_desktop.career.galaxy import academy_staff, holdings, perks
from shockball_desktop.career.history import Reason
from shockball_desktop.career.news.kinds.realms import BuildingOpened
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.realms import Development
from shockball_desktop.galaxy import planets
from shockball_desktop.galaxy.planets import Planet
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.text.translate import Phrase, plural, tr


class Works(NamedTuple):
    """A building's next level."""

    level: int
    cost: int
    staff: int
    weeks: int


def next_level(rules: Ruleset, planet: Planet, building: Development) -> Works:
    level, terms = planet.built.count(building) + 1, rules.developments[building]
    return Works(level, level * terms.cost, level * terms.staff, level * terms.weeks)


def possible(rules: Ruleset, planet: Planet) -> list[Development]:
    """Those that it has room for, and those that it could raise by a level."""
    sites = planet.sites
    has_room = len(sites) < planets.slots(rules, planet)
    return [one for one in Development if (has_room or one in sites) and planet.built.count(one) < rules.realms.levels]


def check_site(world: World, club: Club, planet: Planet, building: Development) -> None:
    holdings.check_own_colony(club, planet)
    rules = world.rules
    if planet.rising:
        raise Refusal(tr("The builders on {planet} are busy.", planet=planet.name), tr("Wait until they finish."))
    if planet.built.count(building) >= rules.realms.levels:
        raise Refusal(tr("It is at its highest level on {planet}.", planet=planet.name))
    if building not in possible(rules, planet):
        full = plural(
            "{planet} has room for only {n} building.",
            "{planet} has room for only {n} buildings.",
            planets.slots(rules, planet),
            planet=planet.name,
        )
        raise Refusal(full, tr("Pull one down first."))
    if planet.discord > rules.realms.most_discord:
        cause = tr("Nobody will build on a world whose discord is over {most:g}.", most=rules.realms.most_discord)
        raise Refusal(cause, tr("Send stewards to calm it."))


def check(world: World, club: Club, planet: Planet, building: Development) -> None:
    check_site(world, club, planet, building)
    works = next_level(world.rules, planet, building)
    academy_staff.check_staff(world, club, works.staff)
    money.check_affordable(world, club, works.cost, Phrase("It costs {cost:,} to build."))


def build(world: World, club: Club, planet: Planet, building: Development) -> None:
    """Starts its next level."""
    check(world, club, planet, building)
    works = next_level(world.rules, planet, building)
    money.pay(world, club, -works.cost, Reason.EXPANSION)
    world.backrooms[club.id].staff -= works.staff
    planet.rising, planet.rising_weeks = building, works.weeks


def run_builders(world: World) -> None:
    """They carry on, whoever now holds the world."""
    for planet in world.planets.values():
        if building := planet.rising:
            planet.rising_weeks = max(0, planet.rising_weeks - 1)
            if not planet.rising_weeks:
                _open(world, planet, building)


def _open(world: World, planet: Planet, building: Development) -> None:
    if club := planet.holder:
        brings = perks.capped_gain(world, club, [planets.building_perks(world.rules, planet, building)])
        world.emit(BuildingOpened(club, planet.id, building, planet.built.count(building) + 1, brings))
    planet.rising = None
    add(world, planet, building)


def add(world: World, planet: Planet, building: Development) -> None:
    planet.built = (*planet.built, building)
    world.boons.pop(planet.holder or 0, None)


def pull_down(world: World, club: Club, planet: Planet, building: Development) -> None:
    """All of its levels go, with any that is being built. Nothing is refunded."""
    holdings.check_own_colony(club, planet)
    if building not in planet.sites:
        raise Refusal(tr("{planet} has no such building.", planet=planet.name))
    planet.built = tuple(one for one in planet.built if one is not building)
    if planet.rising is building:
        planet.rising, planet.rising_weeks = None, 0
    world.boons.pop(club.id, None)


def more_income(world: World, club: Club, planet: Planet, building: Development, following: float) -> float:
    """In a season, with so many followers."""
    with_it = replace(planet, built=(*planet.built, building))
    return holdings.income(world, club, with_it, following) - holdings.income(world, club, planet, following)


def upkeep_saved(world: World, club: Club, planet: Planet) -> float:
    """In a season, on all of its colonies, if this planet were a relay."""
    rules = world.rules
    relayed = rules.realms.relayed * holdings.distance(world, club.id, planet)
    nearer = [perks.reach(world, club.id, one) - relayed - one.distance(planet) for one in world.colonies[club.id]]
    return rules.planets.upkeep_per_light_year * add_up([max(0.0, way) for way in nearer], 0.0)
