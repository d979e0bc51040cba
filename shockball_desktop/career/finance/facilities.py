"""Tickets, buildings, and the way out of debt."""

from collections import Counter

from shockball_desktop.career.finance import money
from shockball_desktop.career.history import Reason
from shockball_desktop.career.market import offers
from shockball_desktop.career.news.desk import announce
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club, Facility
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.ranges import TOP_LEVEL
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.text.formats import short_credits
from shockball_desktop.text.translate import tr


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
        raise Refusal(tr("The {facility} is at its top level.", facility=facility.label.lower()))
    return int(rules.facilities[facility].costs[club.level(facility) - 1])


def check_build(world: World, club: Club, facility: Facility) -> int:
    cost = building_cost(world.rules, club, facility)
    money.check_affordable(world, club, cost, tr("The next level"))
    return cost


def build(world: World, club: Club, facility: Facility) -> None:
    money.pay(world, club, -check_build(world, club, facility), Reason.BUILDING)
    club.set_level(facility, club.level(facility) + 1)


def resale_price(rules: Ruleset, club: Club, facility: Facility) -> int:
    if club.level(facility) == 1:
        raise Refusal(
            tr("The {facility} is at its first level, which cannot be sold.", facility=facility.label.lower())
        )
    return int(rules.buildings.resale * rules.facilities[facility].costs[club.level(facility) - 2])


def sell(world: World, club: Club, facility: Facility) -> None:
    money.pay(world, club, resale_price(world.rules, club, facility), Reason.BUILDING)
    club.set_level(facility, club.level(facility) - 1)


def rescue_terms(world: World, club: Club) -> tuple[list[Player], list[Facility]]:
    """What a rescue would take: the dearest players, then levels of buildings. It outweighs the debt, so never pays."""
    if club.cash >= 0:
        raise Refusal(tr("{club} are not in debt.", club=club.name), tr("The league rescues only clubs that are."))
    contracts = [offers.active_contract(world, player) for player in world.squads[club.id]]
    owed, players, levels = -world.rules.debt.rescue * club.cash, [], []
    for contract in sorted(filter(None, contracts), key=lambda contract: (-contract.price, contract.id)):
        player = world.players[contract.player]
        if owed > 0 and not offers.is_owner(world, player):
            owed -= contract.price * world.state.days_left / world.state.days
            players.append(player)
    for level in range(TOP_LEVEL, 1, -1):
        for facility in Facility:
            if owed > 0 and club.level(facility) >= level:
                owed -= world.rules.facilities[facility].costs[level - 2]
                levels.append(facility)
    return players, levels


def rescue_losses(players: list[Player], levels: list[Facility]) -> str:
    buildings = [
        tr("{count} of the {one}'s levels", count=count, one=one.label.lower())
        for one, count in Counter(levels).items()
    ]
    return ", ".join([player.name for player in players] + buildings) or tr("nothing, for there is nothing left")


def rescue(world: World, club: Club) -> None:
    (players, levels), debt = rescue_terms(world, club), -club.cash
    for player in players:
        offers.set_free(world, player)
    for facility in levels:
        club.set_level(facility, club.level(facility) - 1)
    money.pay(world, club, debt, Reason.RESCUE)
    if club.id == world.manager.club:
        world.manager.confidence = max(0, world.manager.confidence - world.rules.debt.rescue_confidence)
    body = tr(
        "The league has cleared {debt} of debt. The club loses {rescue_losses}.",
        debt=short_credits(debt),
        rescue_losses=rescue_losses(players, levels),
    )
    announce(world, tr("{club} are rescued", club=club.name), body, club, *players)
