"""The computer's clubs bid for free agents, by need and by budget."""

from contextlib import suppress
from functools import partial
from heapq import nlargest
from operator import attrgetter
from statistics import median
from typing import NamedTuple

from shockball_desktop.career.ai.budget import price_limit, spare_cash, within_limits
from shockball_desktop.career.ai.market import renewals, youth
from shockball_desktop.career.ai.market.squad_plan import SquadPlan, outlook, signed_for
from shockball_desktop.career.finance import money
from shockball_desktop.career.market import offers
from shockball_desktop.career.market.appeal import appeal_of, price_to_beat
from shockball_desktop.career.market.prices import going_rate, least_price, market_value
from shockball_desktop.career.news.kinds.assistants import BidMade
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.scouting.fog import Sight
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up, clamp
from shockball_desktop.domain.chance import stable_hash
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.contract import HELD, Status
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.tactics import PLACES, STACKED, Role
from shockball_desktop.rules.ruleset import Ruleset


class _Lot(NamedTuple):
    player: Player
    role: Role
    rating: float
    """As his own club would know it. A bidder has only its scout's word."""
    floor: int
    going: int


_rating = attrgetter("rating")


def run_bidding(world: World) -> None:
    state = world.state
    if state.day % 7 == 0:
        renewals.run_renewals(world)
    _court_stars(world)
    if state.reviewed:
        return
    pre_season = state.week <= world.rules.league.pre_season_weeks
    wanted = {one.player for one in world.club_contracts[world.manager.club or 0] if state.day - one.offered_day <= 1}
    clubs = [club for club in world.clubs.values() if world.delegated(club, Area.CONTRACTS)]
    shopping = {club.id for club in clubs if _shops_today(world, club, pre_season)}
    if not shopping and not wanted:
        return
    free = world.squads[None] if shopping else [player for player in world.squads[None] if player.id in wanted]
    lots = [_lot(world.rules, player) for player in free if _on_sale(world, player)]
    lots.sort(key=_rating, reverse=True)
    # Every club hears of the user's offers, so that no bargain slips through between shopping days.
    contested = [lot for lot in lots if lot.player.id in wanted]
    world.rng("bidding").shuffle(clubs)
    for club in clubs:
        if club.id in shopping or contested:
            _shop(world, club, lots if club.id in shopping else contested)


def _court_stars(world: World) -> None:
    """All year round, a free agent who is good enough for the top division gets an offer from whoever can best afford
    it.
    """
    rules = world.rules
    if world.state.day % 2:
        return
    top = [one.overall for club in world.division(1) for one in world.squads[club.id]]
    level = median(top) - rules.ai.least_gain if top else 100.0
    for star in [one for one in world.squads[None] if one.overall > level]:
        if not _on_sale(world, star) or offers.pending_offers(world, star):
            continue
        rivals = [club for club in world.clubs.values() if not world.is_ours(club.id)]
        opening = int(round(rules.ai.opening_bid * going_rate(rules, star.overall), -4))
        for club in nlargest(3 * rules.ai.shoppers, rivals, key=partial(money.available, world)):
            price = max(market_value(rules, star), min(opening, money.available(world, club)))
            with suppress(Refusal):
                offers.make_offer(world, club, star, price)
                break


def _shops_today(world: World, club: Club, pre_season: bool) -> bool:
    squad = world.squads[club.id]
    if len(squad) <= STACKED:
        return True
    if pre_season:
        return (world.state.day + club.id) % 2 == 0
    # In the season, on every third Monday, or on any Monday when injuries have left it short.
    fit = add_up([player.injury_days < 7 for player in squad]) if world.state.day % 7 == 0 else None
    return fit is not None and (fit < STACKED or (world.state.week + club.id) % 3 == 0)


def _on_sale(world: World, player: Player) -> bool:
    taken = any(contract.status in HELD for contract in world.player_contracts[player.id])
    return not taken and player.id != world.manager.player and player.injury_days < world.rules.ai.long_injury


def _lot(rules: Ruleset, player: Player) -> _Lot:
    return _Lot(
        player, player.role, outlook(rules, player), market_value(rules, player), going_rate(rules, player.overall)
    )


def _shop(world: World, club: Club, lots: list[_Lot]) -> None:
    rules = world.rules
    for offer in world.club_contracts[club.id][:]:
        bidding = offer.status is Status.PENDING and offer.player != world.manager.player
        if bidding and offers.pending_offers(world, world.players[offer.player])[0] is not offer:
            offers.withdraw(world, offer)
    players = signed_for(world, club, world.state.season)
    plan = SquadPlan(world, club, [player for player in players if player.injury_days < rules.ai.long_injury])
    sight, own = Sight(world, club.id), [_lot(rules, one) for one in youth.ready_scholars(world, club)]
    lots = sorted(lots + own, key=_rating, reverse=True) if own else lots
    room = rules.market.largest_squad - offers.headcount(world, club, world.state.season)
    for _ in range(min(room, max(1, plan.holes))):
        budget = within_limits(world, club, club.cash) if plan.short else spare_cash(world, club)
        most = int(budget - rules.ai.least_share * budget * max(0, plan.holes - 1) / max(1, plan.holes))
        if plan.short and lots:
            # However thinly the money is spread, a short squad pays what it takes to get somebody.
            most = min(budget, max(most, sorted([lot.floor for lot in lots])[len(lots) // 4]))
        chosen = _choose(world, club, plan, sight, lots, price_limit(world, club, most))
        if chosen is None or not _bid(world, club, *chosen):
            return
        plan.add(chosen[0].player)


def _choose(
    world: World, club: Club, plan: SquadPlan, sight: Sight, lots: list[_Lot], most: int
) -> tuple[_Lot, int, float] | None:
    """The player who seems to add most for a price that the club will pay; that price; and what he adds."""
    rules = world.rules
    best, best_gain = None, 0.0 if plan.holes else rules.ai.least_gain
    settled = set()
    for lot in lots:
        if lot.floor > most or lot.role in settled:
            continue
        # The lots are in order, and nobody looks much better than he is, so nobody later in this role can add more.
        if plan.gain(lot.role, lot.rating + rules.ai.least_gain) + 0.01 * plan.short <= best_gain:
            settled.add(lot.role)
            if len(settled) == len(Role):
                break
        elif (gain := plan.gain(lot.role, sight.outlook(lot.player)) + 0.01 * plan.short) > best_gain and (
            price := _price(world, club, lot, most)
        ):
            best, best_gain = (lot, price, gain), gain
    return best


def _price(world: World, club: Club, lot: _Lot, most: int) -> int | None:
    """Its bid, if it can lead. Against a rival it jumps most of the way to its limit, so that auctions are short."""
    rules = world.rules
    low, high = rules.ai.appetite
    taste = 1 + rules.ai.taste * (stable_hash(world.state.seed, world.state.season, club.id, lot.player.id) - 0.5)
    limit = lot.going * clamp((most / lot.going) ** 0.5, low, high) * taste
    rivals = offers.pending_offers(world, lot.player)
    if lot.player.reserved_by:
        return None if rivals else lot.floor
    if not rivals:
        opening = max(lot.floor, int(round(lot.going * rules.ai.opening_bid, -4)))
        return opening if opening <= most else None
    if rivals[0].club == club.id:
        return None
    if rivals[0].club == world.manager.club:
        limit *= rules.difficulty[world.state.difficulty].bidding
    matching = price_to_beat(rivals[0], appeal_of(world, club, lot.player))
    limit, least = min(limit, most), max(lot.floor, matching * (1 + rules.ai.raise_by))
    return int((least + 2 * limit) / 3 // 10_000 * 10_000) if least + 10_000 <= limit else None


def _bid(world: World, club: Club, lot: _Lot, price: int, gain: float) -> bool:
    player = lot.player
    # A poor player is a stopgap, and is never tied down.
    stopgap = PLACES * lot.going < world.rules.ai.stopgap * money.ordinary_income(world, club.division)
    for seasons in range(
        1 if stopgap and not player.reserved_by else renewals.usual_seasons(world.rules, player), 0, -1
    ):
        asked = max(price, least_price(world.rules, player, 0, seasons))
        if seasons > 1 and (
            asked > price_limit(world, club, int(price * world.rules.ai.longer_contract))
            or not renewals.can_carry(world, club, asked, seasons)
        ):
            continue
        with suppress(Refusal):
            if asked <= within_limits(world, club, asked):
                offers.make_offer(world, club, player, asked, seasons)
                world.emit(BidMade(club.id, player.id, asked, seasons, lot.role, round(gain), lot.going))
                return True
    return False
