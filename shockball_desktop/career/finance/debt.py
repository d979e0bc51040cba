"""The league's rescue of a club in debt."""

from shockball_desktop.career.finance import facilities, money
from shockball_desktop.career.history import Reason
from shockball_desktop.career.market import offers
from shockball_desktop.career.news.kinds.board import Rescued
from shockball_desktop.career.people.bosses import change_confidence
from shockball_desktop.career.people.factors import Cause, Factor
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club, Facility
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.ranges import TOP_LEVEL
from shockball_desktop.text.translate import tr


def rescue_terms(world: World, club: Club) -> tuple[list[Player], list[Facility]]:
    """What a rescue would take: the dearest players, then levels of buildings. It outweighs the debt, so never pays."""
    if club.cash >= 0:
        raise Refusal(tr("{club} are not in debt.", club=club.name), tr("The league rescues only clubs that are."))
    if not world.may_be_rescued(club):
        raise Refusal(tr("In this scenario the league will not rescue you."), tr("Sell players or buildings."))
    contracts = [offers.active_contract(world, player) for player in world.squads[club.id]]
    owed, players, levels = -world.rules.debt.rescue * club.cash, [], []
    for contract in sorted(filter(None, contracts), key=lambda contract: (-contract.price, contract.id)):
        player = world.players[contract.player]
        if owed > 0 and not offers.is_player_manager(world, player) and not player.lent_by:
            owed -= contract.price * world.state.days_left / world.state.days
            players.append(player)
    for level in range(TOP_LEVEL, 1, -1):
        for facility in Facility:
            if owed > 0 and club.level(facility) >= level:
                owed -= facilities.cost_of_level(world.rules, facility, level)
                levels.append(facility)
    return players, levels


def rescue(world: World, club: Club) -> None:
    (players, levels), owed = rescue_terms(world, club), -club.cash
    for player in players:
        offers.set_free(world, player)
    for facility in levels:
        club.set_level(facility, club.level(facility) - 1)
    money.pay(world, club, owed, Reason.RESCUE)
    change_confidence(world, club.id, Factor(Cause.DEBT, -world.rules.debt.rescue_confidence))
    world.emit(Rescued(club.id, owed, tuple(player.id for player in players), tuple(levels)))
