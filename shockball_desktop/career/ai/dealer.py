"""What a computer's club thinks of a deal, and the deals that it proposes.

Its answer depends on nothing but the deal and the world, so asking again changes nothing. It never pays the user more
than a player is worth, nor asks less, so no chain of deals makes a profit.
"""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import product

from shockball_desktop.career.ai.plan import SquadPlan, outlook, price_limit, spare_cash
from shockball_desktop.career.finance import money
from shockball_desktop.career.galaxy import assets
from shockball_desktop.career.market import deals
from shockball_desktop.career.market.prices import expected_change, going_rate, market_value
from shockball_desktop.career.market.state import Deal
from shockball_desktop.career.news.kinds.assistants import PlayerBought, PlayerSold
from shockball_desktop.career.news.kinds.deals import DealOffered
from shockball_desktop.career.people import conduct
from shockball_desktop.career.people.bosses import has_grudge
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.tactics import STACKED
from shockball_desktop.text.translate import tr

_STEP = 10_000


def least_credits(world: World, deal: Deal) -> int:
    """The least that the receiver must be paid to agree; negative if it would pay. Raises if no sum would do."""
    club = world.clubs[deal.receiver]
    leaving, coming = ([world.players[player] for player in ids] for ids in (deal.takes, deal.gives))
    staying = [player for player in world.squads[club.id] if player.id not in deal.takes]
    if leaving and len(staying) + len(coming) <= STACKED and len(coming) < len(leaving):
        raise Refusal(
            tr("{club} would be left too short of players.", club=club.name),
            tr("Ask for fewer, or give one in return."),
        )
    plan = SquadPlan(world, club, staying)
    asked = add_up(_asking_price(world, club, plan, player) for player in leaving)
    if world.is_ours(deal.proposer) and has_grudge(world, club.id):
        asked += abs(asked) * world.rules.managers.grudge_price
    asked += assets.least_credits(world, deal)
    # Newcomers are measured against the squad as it stands, so that a bundle cannot fill the hole that it makes.
    plan, paid = SquadPlan(world, club, world.squads[club.id]), 0.0
    for player in sorted(coming, key=partial(outlook, world.rules), reverse=True):
        paid += _buying_price(world, plan, player)
        plan.add(player)
    return max(-int((paid - asked) // _STEP) * _STEP, -max(0, spare_cash(world, club)))


def answer(world: World, deal: Deal) -> Deal | None:
    """Carries the deal out if the receiver agrees; otherwise returns its counter-offer."""
    deals.check_deal(world, deal)
    least = least_credits(world, deal)
    if deal.credits < least:
        return replace(deal, credits=least)
    if deal.credits - least > max(world.rules.deals.gift, abs(least)):
        raise Refusal(
            tr("The league will not approve a deal that is mostly a gift."),
            _fair_terms(least),
        )
    proposer, harm = world.clubs[deal.proposer], 0.0
    if world.is_ours(proposer.id):
        harm = max(deal.credits - least, _given_away(world, deal))
        conduct.check_squad(world, proposer, len(deal.gives) - len(deal.takes))
        conduct.check_harm(world, proposer, harm)
    deals.make_deal(world, deal)
    conduct.do_harm(world, proposer, harm)
    return None


def tempting_bid(world: World, buyer: Club, player: Player) -> int:
    """More than his club would ask for him, if the buyer needs him and can pay; or else 0."""
    rules, seller = world.rules, world.clubs[player.club or 0]
    if SquadPlan(world, buyer, world.squads[buyer.id]).gain(player.role, outlook(rules, player)) < rules.ai.least_gain:
        return 0
    with suppress(Refusal):
        going, _, surplus = _worth(world, player)
        fee = int(rules.dilemmas.sale_premium * (rules.deals.ask_starter * going + max(0.0, surplus)) // _STEP * _STEP)
        deals.check_deal(world, Deal(buyer.id, seller.id, [], [player.id], fee))
        if fee <= money.available(world, buyer) - rules.ai.reserve * money.ordinary_income(world, buyer.division):
            return fee
    return 0


def shops_in(world: World, club: Club, week: int) -> bool:
    """Whether it looks for a player to buy on that week's Sunday."""
    return (week + club.id) % world.rules.ai.shoppers == 0 and world.delegated(club, Area.DEALS)


def _fair_terms(least: int) -> str:
    if least > 0:
        return tr("They would take {credits:,}.", credits=least)
    if least < 0:
        return tr("They would pay you {credits:,}.", credits=-least)
    return tr("They would agree if no money changed hands.")


def run_deals(world: World) -> None:
    rules = world.rules
    state = world.state
    for deal in list(world.deals.values()):
        if state.day - deal.day >= rules.deals.days_open:
            deals.close_deal(world, deal, "lapsed")
    if state.week >= rules.deals.last_week or state.reviewed:
        return
    rng, clubs = world.rng("deals"), list(world.clubs.values())
    for buyer in clubs:
        if shops_in(world, buyer, state.week):
            sellers = rng.sample(clubs, min(len(clubs), rules.ai.shoppers))
            _buy(world, buyer, [club for club in sellers if club is not buyer and world.delegated(club, Area.DEALS)])
    ours = world.clubs.get(world.manager.club or 0)
    if (
        ours
        and not world.delegated(ours, Area.DEALS)
        and rng.random() < (1.0 if ours.cash < 0 else rules.deals.approach)
    ):
        _approach(world, ours, rng.sample(clubs, min(len(clubs), rules.ai.shoppers)))


def _worth(world: World, player: Player) -> tuple[float, float, float]:
    """The rest of this season at the going rate and at his price, and what later seasons are worth above his price."""
    rules = world.rules
    contract, state = deals.movable_contract(world, player), world.state
    share, overall = state.days_left / state.days, player.overall
    later = range(1, contract.last_season - state.season + 1)
    surplus = add_up(
        going_rate(rules, overall + expected_change(rules, player, ahead)) - contract.price for ahead in later
    )
    return going_rate(rules, overall) * share, contract.price * share, surplus


def _asking_price(world: World, club: Club, without_him: SquadPlan, player: Player) -> float:
    rules = world.rules
    going, _, surplus = _worth(world, player)
    needed = without_him.gain(player.role, outlook(rules, player)) >= rules.ai.least_gain
    needed = needed and club.cash >= 0 and not player.wants_out
    return going * (rules.deals.ask_starter if needed else rules.deals.ask_spare) + surplus * (
        rules.deals.ask_surplus if surplus > 0 else rules.deals.pay_surplus
    )


def _buying_price(world: World, plan: SquadPlan, player: Player) -> float:
    """A player who is injured or no improvement is only a cost: all his later seasons."""
    rules = world.rules
    if player.injury_days > rules.ai.fit_within or plan.gain(player.role, outlook(rules, player)) < rules.ai.least_gain:
        contract = deals.movable_contract(world, player)
        return -contract.price * (contract.last_season - world.state.season)
    return _keen_price(world, player)


def _keen_price(world: World, player: Player) -> float:
    """What a club that needed him would pay."""
    rules = world.rules
    going, paid, surplus = _worth(world, player)
    return min(going, paid) * rules.deals.pay + surplus * (
        rules.deals.pay_surplus if surplus > 0 else rules.deals.ask_surplus
    )


def _given_away(world: World, deal: Deal) -> float:
    """How much less the proposer gets for his first-choice players than a club that needed them would pay."""
    leaving, coming = ([world.players[player] for player in ids] for ids in (deal.gives, deal.takes))
    lost = add_up([_keen_price(world, one) for one in leaving if conduct.is_first_choice(world, one)], 0.0)
    gained = add_up([going + surplus for going, _, surplus in map(partial(_worth, world), coming)], 0.0)
    gained += max(0.0, assets.least_credits(world, deal)) - deal.credits
    return max(0.0, min(lost, lost - gained) - _STEP)


def _targets(world: World, buyer: Club, sellers: list[Club]) -> list[Player]:
    """The players who would improve it most."""
    plan = SquadPlan(world, buyer, world.squads[buyer.id])
    gains = [(plan.gain(p.role, outlook(world.rules, p)), p.id) for club in sellers for p in world.squads[club.id]]
    return [world.players[player] for gain, player in sorted(gains, reverse=True) if gain >= world.rules.ai.least_gain]


def _buy(world: World, buyer: Club, sellers: list[Club]) -> None:
    budget = spare_cash(world, buyer) * world.state.days / world.state.days_left
    within_reach = [
        player for player in _targets(world, buyer, sellers) if going_rate(world.rules, player.overall) <= budget
    ]
    for player in within_reach[:10]:
        with suppress(Refusal):
            seller = world.clubs[player.club or 0]
            deal = Deal(buyer.id, seller.id, [], [player.id], 0)
            deal.credits, (going, _, surplus) = least_credits(world, deal), _worth(world, player)
            most = min(
                spare_cash(world, buyer), price_limit(world, buyer, int(world.rules.deals.keen * (going + surplus)))
            )
            if 0 < deal.credits <= most and answer(world, deal) is None:
                world.emit(PlayerBought(buyer.id, player.id, seller.id, deal.credits, player.role))
                world.emit(PlayerSold(seller.id, player.id, buyer.id, deal.credits))
                return


def _approach(world: World, ours: Club, buyers: list[Club]) -> None:
    """The first offer that would stand: what the club would pay if the user asked, for a player or else a colony."""
    rivals = [club for club in buyers if club is not ours]
    for buyer in rivals:
        for player in _targets(world, buyer, [ours])[:2]:
            least = int(world.rules.ai.least_approach * market_value(world.rules, player))
            if _offer(world, Deal(buyer.id, ours.id, [], [player.id], 0), least):
                return
    for buyer, planet in product(rivals, world.colonies[ours.id]):
        if _offer(
            world,
            Deal(buyer.id, ours.id, [], [], 0, takes_planets=[planet.id]),
            assets.worth(world.rules, planet) / 2,
        ):
            return


def _offer(world: World, deal: Deal, least: float) -> bool:
    try:
        asked = Deal(deal.receiver, deal.proposer, deal.takes, [], 0, gives_planets=deal.takes_planets)
        deal.credits = -least_credits(world, asked)
        deals.check_deal(world, deal)
    except Refusal:
        return False
    if deal.credits < max(1, least):
        return False
    world.deals[deals.number_deal(world, deal).id] = deal
    player, planet = (next(iter(ids), None) for ids in (deal.takes, deal.takes_planets))
    world.emit(DealOffered(player, planet, deal.proposer, deal.credits))
    return True
