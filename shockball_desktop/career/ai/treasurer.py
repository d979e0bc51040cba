"""Sets ticket prices, builds when there is money to spare, and gets out of debt."""

from shockball_desktop.career.ai.budget import within_limits
from shockball_desktop.career.finance import debt, facilities, money
from shockball_desktop.career.news.kinds.assistants import (
    FacilityCutBack,
    FacilityImproved,
    RescueRequested,
    TicketsPriced,
)
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club, Facility
from shockball_desktop.domain.ranges import TOP_LEVEL


def run_treasurers(world: World) -> None:
    """In the last week of pre-season, when the squad has been paid for."""
    rules = world.rules
    if world.state.week != rules.ai.money_week:
        return
    for club in world.clubs.values():
        if world.delegated(club, Area.MONEY):
            _price_tickets(world, club)
            if club.cash < 0 or money.upkeep(rules, club) > rules.ai.sells_above * money.ordinary_income(
                world, club.division
            ):
                _retrench(world, club)
            else:
                _build(world, club)


def _price_tickets(world: World, club: Club) -> None:
    """The fair price takes the most money, unless it would turn people away."""
    rules = world.rules
    price = money.fair_ticket(world, club.division)
    while price < rules.gate.dearest and money.demand(world, club, price + 1) > money.seats(rules, club):
        price += 1
    if price != club.ticket:
        facilities.set_ticket(rules, club, price)
        world.emit(TicketsPriced(club.id, price, money.crowd(world, club)))


def _build(world: World, club: Club) -> None:
    rules = world.rules
    full = club.fans > rules.ai.crowded * money.seats(rules, club)
    if not full and money.upkeep(rules, club) > rules.ai.builds_below * money.ordinary_income(world, club.division):
        return
    facility = Facility.STADIUM if full else min((Facility.TRAINING, Facility.ACADEMY), key=club.level)
    if club.level(facility) < TOP_LEVEL and (cost := facilities.building_cost(rules, club, facility)) <= within_limits(
        world, club, club.cash
    ):
        facilities.build(world, club, facility)
        world.emit(FacilityImproved(club.id, facility, club.level(facility), cost))


def _retrench(world: World, club: Club) -> None:
    """A small debt is left for the season's income to clear."""
    deep = -world.rules.ai.deep_debt * money.ordinary_income(world, club.division)
    facility = max((Facility.ACADEMY, Facility.TRAINING), key=club.level)
    if club.level(facility) > 1:
        facilities.sell(world, club, facility)
        world.emit(FacilityCutBack(club.id, facility))
    if club.cash < deep and world.may_be_rescued(club):
        debt.rescue(world, club)
        world.emit(RescueRequested(club.id))
