"""The computer's clubs buy and borrow from each other, and bid for the user's players."""

from contextlib import suppress
from functools import partial
from heapq import nlargest
from itertools import product
from math import inf
from random import Random

from shockball_desktop.career.ai.budget import price_limit
from shockball_desktop.career.ai.market import dealer, renewals
from shockball_desktop.career.ai.market.valuation import Appraiser, loan_fee, price_at, worth_of
from shockball_desktop.career.finance import money
from shockball_desktop.career.galaxy.ways import assets
from shockball_desktop.career.market import deals, loans, talks, transfer_list
from shockball_desktop.career.market.prices import going_rate
from shockball_desktop.career.market.state import Deal
from shockball_desktop.career.news.kinds.assistants import PlayerBought, PlayerSold
from shockball_desktop.career.news.kinds.deals import DeadlineDay, DealOffered
from shockball_desktop.career.news.reporting import report
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.state import SUNDAY
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import Refusal, refusal_of
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.transfers import ClubPlan, MoveReason

_TRIES = 10
"""The players that a club asks about on one visit to the market."""
_MOST_READ = 60
"""Of the transfer list, in a large league."""
_DEADLINE_BIDS = 2


def run_trading(world: World) -> None:
    """Each night, for the morning's post."""
    if not deals.is_open(world):
        return
    rng, clubs, last_day = world.rng("trading"), list(world.clubs.values()), deals.is_deadline_day(world)
    rush, made = world.state.day + 1 >= deals.deadline(world), 0
    shoppers = [
        club for club in clubs if (rush or shops_on(world, club, world.state.day)) and _wants_players(world, club)
    ]
    if shoppers:
        listed = transfer_list.listed(world)
        rng.shuffle(shoppers)
        for buyer in shoppers:
            visited = [
                one
                for club in rng.sample(clubs, min(len(clubs), world.rules.ai.shoppers))
                for one in world.squads[club.id]
            ]
            made += _shop(
                world,
                buyer,
                [*rng.sample(listed, min(len(listed), _MOST_READ)), *(one for one in visited if not one.listed)],
            )
    if (ours := world.managed) and not last_day and not world.settling_in:
        _bid_for_ours(world, ours, rng)
        if world.delegated(ours, Area.DEALS):
            _answer_bids(world, ours)
    if ours and rush and not last_day:
        _announce_deadline(world, ours, made)
    if last_day:
        _sum_up(world)


def shops_on(world: World, club: Club, day: int) -> bool:
    return (day + club.id) % world.rules.ai.shopping_days == 0


def _announce_deadline(world: World, ours: Club, made: int) -> None:
    appraiser, listed, budget = Appraiser(world, ours), transfer_list.listed(world), money.available(world, ours)
    for_sale = [one for one in listed if one.club not in (None, ours.id) and one.listed is not MoveReason.MINUTES]
    prices = {
        one.id: int(Appraiser(world, world.clubs[one.club or 0]).ask(one, ours))
        for one in nlargest(_TRIES, for_sale, key=appraiser.gain)
        if appraiser.gain(one) >= world.rules.ai.least_gain
    }
    bargain = next((one for one, price in prices.items() if 0 < price <= budget), None)
    world.emit(DeadlineDay(len(listed), budget, made, bargain))


def _sum_up(world: World) -> None:
    if bought := [
        one for one in world.players.values() if one.club and one.joined == world.state.season and one.former_club
    ]:
        star = max(bought, key=lambda one: one.overall)
        report(
            world, "deals-closed", world.followed, player=star.id, rival=star.club, n=len(bought), m=int(star.overall)
        )


def _wants_players(world: World, club: Club) -> bool:
    if not world.delegated(club, Area.DEALS):
        return False
    squad = world.squads[club.id]
    joined = add_up([one.joined == world.state.season for one in squad])
    return (
        world.desks[club.id].plan is not ClubPlan.CUT_COSTS
        and joined < world.rules.ai.most_bought
        and len(squad) < world.rules.market.largest_squad
    )


def _shop(world: World, buyer: Club, players: list[Player]) -> bool:
    """Whether it got somebody."""
    rules, state = world.rules, world.state
    budget = price_limit(world, buyer, dealer.transfer_budget(world, buyer))
    if budget <= 0:
        return False
    appraiser, fee = Appraiser(world, buyer), rules.deals.loan_fee
    dearest = budget * state.days / state.days_left / fee if fee else inf
    in_talks = {one for deal in world.deals.values() for one in deal.players}
    gains = []
    for player in players:
        seller = loans.lender_of(player)
        if seller in (None, buyer.id) or world.is_ours(seller) or player.id in in_talks or player.lent_by:
            continue
        # Nobody looks much better than he is, so most can be passed over at a glance.
        hopeful = appraiser.plan.gain(player.role, player.rating(player.role) + rules.ai.least_gain)
        free_to_go = player.listed or player.joined < state.season
        if free_to_go and hopeful >= rules.ai.least_gain and going_rate(rules, player.overall) <= dearest:
            gains.append((appraiser.gain(player), player.id))
    for _, number in nlargest(_TRIES, gains):
        with suppress(Refusal):
            if _buy(world, appraiser, world.players[number], budget):
                return True
    return False


def _buy(world: World, appraiser: Appraiser, player: Player, budget: int) -> bool:
    buyer, loan = appraiser.club, player.listed is MoveReason.MINUTES
    deal = Deal(buyer.id, loans.lender_of(player) or 0, [], [player.id], 0, loan=loan)
    deals.check_deal(world, deal)
    deal.credits = dealer.least_credits(world, deal)
    if loan:
        wanted = dealer.would_borrow(world, appraiser, player)
    else:
        wanted = 0 < deal.credits <= appraiser.limit(player) and _can_carry(world, buyer, player)
    if not wanted or deal.credits > budget:
        return False
    dealer.explain(world, deal)
    deals.make_deal(world, deal)
    world.emit(PlayerBought(buyer.id, player.id, deal.receiver, deal.credits, player.role, loan))
    return True


def _can_carry(world: World, buyer: Club, player: Player) -> bool:
    contract = deals.movable_contract(world, player)
    return renewals.can_carry(world, buyer, contract.price, contract.last_season - world.state.season + 1)


def _bid_for_ours(world: World, ours: Club, rng: Random) -> None:
    rules, notebook, day = world.rules.deals, world.notebook, world.state.day
    in_talks = {one for deal in world.deals.values() for one in deal.players}
    free = [one for one in world.squads[ours.id] + world.academies[ours.id] if one.id not in in_talks]
    eve = day + 1 == deals.deadline(world)
    for player in free:
        if player.listed and (eve or rng.random() < rules.listed_bids):
            _best_bid(world, ours, [player], rng)
    for _ in range(_DEADLINE_BIDS if eve else day >= notebook.next_bid):
        unasked = [one for one in free if one.club and not one.listed and one.id not in notebook.wanted]
        if wanted := _best_bid(world, ours, unasked, rng):
            notebook.wanted.append(wanted.id)
            notebook.next_bid = day + rng.randint(*rules.days_between_bids)
    if (
        day % 7 == SUNDAY
        and rng.random() < (1.0 if ours.cash < 0 else rules.approach)
        and not world.delegated(ours, Area.DEALS)
    ):
        bid_for_planet(world, ours, rng)


def _best_bid(world: World, ours: Club, players: list[Player], rng: Random) -> Player | None:
    """Of the bids that a few clubs could make for any of these players, the highest is made."""
    loan = any(one.listed is MoveReason.MINUTES for one in players)
    players = [
        one for one in players if not refusal_of(partial(transfer_list.check_listing, world, ours, one, loan=loan))
    ]
    rivals = [club for club in world.clubs.values() if club is not ours]
    bids: list[Deal] = []
    leasts = [0 if one.listed else world.rules.ai.least_bid * asking_if_theirs(world, one) for one in players]
    for buyer in rng.sample(rivals, min(len(rivals), 3 * world.rules.ai.shoppers)) if players else ():
        if (
            world.desks[buyer.id].plan is not ClubPlan.CUT_COSTS
            and (budget := dealer.transfer_budget(world, buyer)) > 0
        ):
            appraiser = Appraiser(world, buyer)
            within_reach = [(one, least) for one, least in zip(players, leasts, strict=True) if least <= budget]
            bids += filter(None, (_bid(world, appraiser, one, least, budget, loan=loan) for one, least in within_reach))
    if not bids:
        return None
    deal = max(bids, key=lambda one: one.credits)
    player = world.players[deal.takes[0]]
    dealer.explain(world, deal)
    _put(world, deal, asking_if_theirs(world, player), unasked=not player.listed)
    return player


def asking_if_theirs(world: World, player: Player) -> int:
    """What a club would ask for him as one of its starters."""
    return max(0, int(price_at(world.rules, worth_of(world, player), world.rules.deals.ask_starter)))


def _bid(world: World, appraiser: Appraiser, player: Player, least: float, budget: int, *, loan: bool) -> Deal | None:
    buyer = appraiser.club
    if loan:
        fee, wanted = loan_fee(world, player), dealer.would_borrow(world, appraiser, player)
    elif appraiser.gain(player) < world.rules.ai.least_gain:
        return None
    else:
        fee = min(budget, appraiser.limit(player))
        wanted = fee >= max(dealer.STEP, least) and _can_carry(world, buyer, player)
    deal = Deal(
        buyer.id, loans.lender_of(player) or 0, [], [player.id], int(fee // dealer.STEP) * dealer.STEP, loan=loan
    )
    return deal if wanted and fee <= budget and not refusal_of(partial(deals.check_deal, world, deal)) else None


def bid_for_planet(world: World, ours: Club, rng: Random) -> None:
    rivals = [club for club in world.clubs.values() if club is not ours]
    for buyer, planet in product(
        rng.sample(rivals, min(len(rivals), 2 * world.rules.ai.shoppers)), world.colonies[ours.id]
    ):
        with suppress(Refusal):
            credits = -dealer.least_credits(world, Deal(ours.id, buyer.id, [], [], 0, gives_planets=[planet.id]))
            deal = Deal(buyer.id, ours.id, [], [], credits, takes_planets=[planet.id])
            deals.check_deal(world, deal)
            if credits >= max(1, assets.worth(world.rules, planet) / 2):
                _put(world, deal, 0, unasked=False)
                return


def _put(world: World, deal: Deal, worth: int, *, unasked: bool) -> None:
    deal.due, deal.asked = min(deals.deadline(world), world.state.day + world.rules.deals.days_open), worth
    world.deals[deals.number_deal(world, deal).id] = deal
    player, planet = (next(iter(ids), None) for ids in (deal.takes, deal.takes_planets))
    minds = talks.would_mind(world, deal) is not None
    world.emit(
        DealOffered(
            player, planet, deal.proposer, deal.credits, deal.loan, deal.why_bought, worth, unasked, minds, deal.due % 7
        )
    )


def _answer_bids(world: World, ours: Club) -> None:
    """The deals assistant sells at the price that a computer's club would ask."""
    for deal in [one for one in world.deals.values() if one.receiver == ours.id and one.takes]:
        if _is_enough(world, deal):
            talks.accept(world, deal)
            world.emit(PlayerSold(ours.id, deal.takes[0], deal.proposer, deal.credits, deal.loan))
        else:
            talks.decline(world, deal)


def _is_enough(world: World, deal: Deal) -> bool:
    try:
        talks.check_acceptance(world, deal)
        return deal.credits >= dealer.least_credits(world, deal) - dealer.STEP
    except Refusal:
        return False
