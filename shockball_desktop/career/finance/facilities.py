"""Tickets and buildings."""

from shockball_desktop.career.finance import money
from shockball_desktop.career.history import Reason
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club, Facility
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.ranges import TOP_LEVEL
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.text.translate import Phrase, tr


def set_ticket(rules: Ruleset, club: Club, price: int) -> None:
    if not 1 <= price <= rules.gate.dearest:
        raise Refusal(
            tr("A ticket cannot cost {price:,}.", price=price),
            tr("Choose a price from 1 to {dearest}.", dearest=rules.gate.dearest),
        )
    club.ticket = price


def building_cost(rules: Ruleset, club: Club, facility: Facility) -> int:
    """The price of the next level."""
    if club.level(facility) >= TOP_LEVEL:
        raise Refusal(tr("{facility} is at its top level.", facility=facility.label))
    return int(rules.facilities[facility].costs[club.level(facility) - 1])


def check_build(world: World, club: Club, facility: Facility) -> int:
    cost = building_cost(world.rules, club, facility)
    money.check_affordable(world, club, cost, Phrase("The next level costs {cost:,}."))
    return cost


def build(world: World, club: Club, facility: Facility) -> None:
    money.pay(world, club, -check_build(world, club, facility), Reason.BUILDING)
    club.set_level(facility, club.level(facility) + 1)


def cost_of_level(rules: Ruleset, facility: Facility, level: int) -> int:
    """What it costs to build a level above the first."""
    return int(rules.facilities[facility].costs[level - 2])


def resale_price(rules: Ruleset, club: Club, facility: Facility) -> int:
    if club.level(facility) == 1:
        raise Refusal(tr("{facility} is at its first level, which cannot be sold.", facility=facility.label))
    return int(rules.buildings.resale * cost_of_level(rules, facility, club.level(facility)))


def sell(world: World, club: Club, facility: Facility) -> None:
    money.pay(world, club, resale_price(world.rules, club, facility), Reason.BUILDING)
    club.set_level(facility, club.level(facility) - 1)
