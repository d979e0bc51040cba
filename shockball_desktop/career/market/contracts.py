"""Players answer their offers, the league approves them, and contracts end and begin with the season."""

from shockball_desktop.career.finance import money
from shockball_desktop.career.market import loans, offers
from shockball_desktop.career.market.prices import market_value
from shockball_desktop.career.news.kinds.contracts import ContractsExpired, OfferAccepted, OfferRejected, Signed
from shockball_desktop.career.players.academy import graduate
from shockball_desktop.career.squad import promises
from shockball_desktop.career.world import World
from shockball_desktop.domain.contract import HELD, OPEN, Contract, Status
from shockball_desktop.domain.player import Player


def run_contracts(world: World) -> None:
    """At 04:30."""
    state = world.state
    waiting = [contract for contract in world.contracts.values() if contract.status in OPEN]
    for contract in waiting:
        if contract.status is Status.ACCEPTED and contract.first_season == state.season:
            _activate(world, contract)
    for player_id in dict.fromkeys(offer.player for offer in waiting if offer.status is Status.PENDING):
        _answer(world, world.players[player_id])


def accept(world: World, offer: Contract) -> None:
    """The player takes this offer and rejects the others."""
    player = world.players[offer.player]
    offer.status, offer.changed_day = Status.ACCEPTED, world.state.day
    for other in offers.pending_offers(world, player):
        _reject(world, other, offer)
    world.emit(OfferAccepted(player.id, offer.club, offer.price, offer.first_season != world.state.season))


def sign_manager(world: World) -> None:
    """The manager's own player gets this season at his market value, making room if he must."""
    me, state = world.me, world.state
    if me is None or world.manager.club is None:
        return
    club = world.clubs[world.manager.club]
    while offers.headcount(world, club, state.season) > world.rules.market.largest_squad:
        others = [player for player in world.squads[club.id] if player is not me and not player.lent_by]
        offers.release(world, club, min(others, key=lambda player: player.overall))
    number = world.next_id("contract")
    contract = Contract(
        number, me.id, club.id, market_value(world.rules, me), 1, state.season, Status.ACCEPTED, state.day, state.day
    )
    world.add_contract(contract)
    _activate(world, contract)


def pay_for_new_season(world: World) -> None:
    """For the contracts that go on from last season, and those of released players."""
    for contract in world.contracts.values():
        if contract.status in (Status.ACTIVE, Status.RELEASED) and contract.covers(world.state.season):
            money.pay_contract(world, contract)


def turn_over(world: World) -> None:
    """Old contracts end and renewals begin, so that a season's first morning shows the squads and the money as they
    are.
    """
    season = world.state.season
    leavers = []
    for contract in list(world.contracts.values()):
        if contract.last_season < season:
            if contract.status is Status.ACTIVE:
                leavers.append(world.players[contract.player])
            world.close_contract(contract, Status.RELEASED if contract.status is Status.RELEASED else Status.EXPIRED)
    lenders = {player.id: player.lent_by for player in leavers}
    for contract in list(world.contracts.values()):
        renewal = contract.player in lenders and (contract.player != world.manager.player or contract.status in HELD)
        if renewal and contract.status is not Status.RELEASED and contract.first_season == season:
            _activate(world, contract)
    gone = []
    for player in leavers:
        if not offers.active_contract(world, player) and not offers.is_player_manager(world, player):
            if world.is_ours(player.club) and not player.lent_by:
                gone.append(player.id)
            world.move(player, None)
        if lender := lenders[player.id]:
            loans.come_back(world, player, lender)
    if world.me and not offers.active_contract(world, world.me):
        sign_manager(world)
    if gone:
        world.emit(ContractsExpired(tuple(gone)))


def _activate(world: World, contract: Contract) -> None:
    player, club = world.players[contract.player], world.clubs[contract.club]
    newcomer = club.id not in (player.club, player.lent_by)
    if player.reserved_by:
        graduate(world, player)
    contract.status, contract.changed_day = Status.ACTIVE, world.state.day
    paid = money.pay_contract(world, contract)
    world.move(player, club.id)
    if contract.pledge:
        promises.promise_for_season(world, player, contract.pledge)
    world.emit(Signed(player.id, club.id, contract.price, contract.last_season, paid, newcomer))


def _answer(world: World, player: Player) -> None:
    rules = world.rules
    day = world.state.day
    pending = offers.pending_offers(world, player)
    if player.id == world.manager.player:
        patience = rules.market.own_offer_days
    elif day - pending[0].offered_day >= rules.market.decision_days:
        accept(world, pending[0])
        return
    else:
        patience = rules.market.lapse_days
    for offer in pending:
        if day - offer.offered_day >= patience:
            _reject(world, offer, None)


def _reject(world: World, offer: Contract, taken: Contract | None) -> None:
    world.close_contract(offer, Status.REJECTED)
    chosen, price = (taken.club, taken.price) if taken else (None, 0)
    world.emit(OfferRejected(offer.player, offer.club, offer.price, chosen, price))
