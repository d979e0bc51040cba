"""Building on a colony."""

from dataclasses import replace

from shockball_desktop.career.finance import money
from shockball_desktop.career.galaxy import holdings, perks
from shockball_desktop.career.history import Reason
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.realms import Development
from shockball_desktop.galaxy import planets
from shockball_desktop.galaxy.planets import Planet
from shockball_desktop.text.translate import Phrase, plural, tr


def has_room(world: World, planet: Planet) -> bool:
    return len(planet.built) < planets.slots(world.rules, planet)


def check_site(world: World, club: Club, planet: Planet, building: Development) -> None:
    holdings.check_own_colony(club, planet)
    rules = world.rules
    if building in planet.built:
        raise Refusal(tr("{planet} has one already.", planet=planet.name))
    if not has_room(world, planet):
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
    terms = world.rules.developments[building]
    holdings.check_staff(world, club, terms.staff)
    money.check_affordable(world, club, terms.cost, Phrase("It costs {cost:,} to build."))


def build(world: World, club: Club, planet: Planet, building: Development) -> None:
    check(world, club, planet, building)
    terms = world.rules.developments[building]
    money.pay(world, club, -terms.cost, Reason.EXPANSION)
    world.backrooms[club.id].staff -= terms.staff
    add(world, planet, building)


def add(world: World, planet: Planet, building: Development) -> None:
    planet.built = (*planet.built, building)
    world.boons.pop(planet.holder or 0, None)


def pull_down(world: World, club: Club, planet: Planet, building: Development) -> None:
    """Nothing is refunded."""
    holdings.check_own_colony(club, planet)
    if building not in planet.built:
        raise Refusal(tr("{planet} has no such building.", planet=planet.name))
    planet.built = tuple(one for one in planet.built if one is not building)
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
