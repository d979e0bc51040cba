"""The price that a computer's club names for a deal.

It depends on nothing but the deal and the world, so asking again changes nothing.
"""

from contextlib import suppress

from shockball_desktop.career.ai.budget import spare_cash, within_limits
from shockball_desktop.career.ai.market.valuation import Appraiser, loan_fee, worth_of
from shockball_desktop.career.finance import money
from shockball_desktop.career.galaxy.ways import assets
from shockball_desktop.career.market import deals, loans
from shockball_desktop.career.market.state import Deal
from shockball_desktop.career.people.bosses import has_grudge
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.chance import stable_hash
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.tactics import STACKED
from shockball_desktop.domain.transfers import ClubPlan, MoveReason
from shockball_desktop.text.translate import tr

STEP = 10_000


def least_credits(world: World, deal: Deal) -> int:
    """What the receiver asks to be paid; negative if it would pay. Raises if no sum would do."""
    club = world.clubs[deal.receiver]
    leaving, coming = ([world.players[player] for player in ids] for ids in (deal.takes, deal.gives))
    staying = [player for player in world.squads[club.id] if player.id not in deal.takes]
    if (
        len(staying) < len(world.squads[club.id])
        and len(staying) + len(coming) <= STACKED
        and len(coming) < len(leaving)
    ):
        raise Refusal(
            tr("{club} would be left too short of players.", club=club.name),
            tr("Ask for fewer, or give one in return."),
        )
    asked = _for_loan(world, deal) if deal.loan else _for_players(world, deal, leaving, coming)
    asked += assets.least_credits(world, deal)
    return (
        -int(-asked // STEP) * STEP
        if asked > 0
        else max(-int(-asked // STEP) * STEP, -max(0, transfer_budget(world, club)))
    )


def transfer_budget(world: World, club: Club) -> int:
    """It dips into next season's money, and all the more if it means to contend."""
    usual, contending = world.rules.ai.transfer_share
    share = contending if world.desks[club.id].plan is ClubPlan.CONTEND else usual
    return within_limits(
        world, club, spare_cash(world, club) + int(share * money.ordinary_income(world, club.division))
    )


def most_give(world: World, deal: Deal) -> int:
    """The most that the receiver could give way on its price, as anyone can work out."""
    if world.desks[deal.receiver].firm_until > world.state.day:
        return 0
    stake = add_up(
        [worth_of(world, world.players[one]).now for one in deal.players if not world.players[one].reserved_by]
    )
    share = world.rules.deals.most_give * (world.rules.deals.loan_fee if deal.loan else 1.0)
    return int(share * stake / max(1, len(deal.players)) // STEP) * STEP


def secret_give(world: World, deal: Deal) -> float:
    """The share of that which it really would. It is the same all season, whatever else is put in the deal."""
    return stable_hash(world.state.seed, world.state.season, deal.receiver, deal.proposer)


def tempting_bid(world: World, buyer: Club, player: Player) -> int:
    """More than his club would ask for him, if the buyer needs him and can pay; or else 0."""
    rules, seller = world.rules, world.clubs[player.club or 0]
    if not deals.is_open(world) or Appraiser(world, buyer).gain(player) < rules.ai.least_gain:
        return 0
    with suppress(Refusal):
        worth = worth_of(world, player)
        fair = rules.deals.ask_starter * worth.now + max(0.0, worth.later - worth.owed)
        fee = int(rules.dilemmas.sale_premium * fair // STEP * STEP)
        deals.check_deal(world, Deal(buyer.id, seller.id, [], [player.id], fee))
        if fee <= money.available(world, buyer) - rules.ai.reserve * money.ordinary_income(world, buyer.division):
            return fee
    return 0


def explain(world: World, deal: Deal) -> None:
    """Gives a deal for one player its reasons. Only the user knows his own."""
    if len(deal.players) == 1:
        player = world.players[deal.players[0]]
        buyer, seller = map(world.clubs.__getitem__, (deal.proposer, deal.receiver)[:: 1 if deal.takes else -1])
        deal.why_bought = None if _by_hand(world, buyer) else Appraiser(world, buyer).why_buy(player)
        deal.why_sold = (
            MoveReason.MINUTES
            if deal.loan
            else None
            if _by_hand(world, seller)
            else Appraiser(world, seller).why_sell(player, buyer)
        )


def _by_hand(world: World, club: Club) -> bool:
    return not world.delegated(club, Area.DEALS)


def _for_players(world: World, deal: Deal, leaving: list[Player], coming: list[Player]) -> float:
    if not leaving and not coming:
        return 0.0
    appraiser, other = Appraiser(world, world.clubs[deal.receiver]), world.clubs[deal.proposer]
    asked = add_up([appraiser.ask(player, other) for player in leaving], 0.0)
    if world.is_ours(other.id) and has_grudge(world, deal.receiver):
        asked += abs(asked) * world.rules.managers.grudge_price
    # Newcomers are measured against the squad as it stands, so that a bundle cannot fill the hole that it makes.
    for player in sorted(coming, key=appraiser.sight.outlook, reverse=True):
        asked -= appraiser.limit(player, hawked=True)
        appraiser.plan.add(player)
    return asked


def _for_loan(world: World, deal: Deal) -> float:
    club, player = world.clubs[deal.receiver], world.players[deal.players[0]]
    if deal.takes:
        if player.listed is not MoveReason.MINUTES:
            raise Refusal(
                tr("{club} do not want to lend {player}.", club=club.name, player=player.name),
                tr("The Market lists the players whom clubs will lend."),
            )
        return loan_fee(world, player)
    if not would_borrow(world, Appraiser(world, club), player):
        raise Refusal(
            tr("{club} could not promise {player} a regular place.", club=club.name, player=player.name),
            tr("Try a weaker club."),
        )
    return -loan_fee(world, player) * (1 - world.rules.deals.hawked)


def would_borrow(world: World, appraiser: Appraiser, player: Player) -> bool:
    """If it could give him the matches that it must promise."""
    enough = world.rules.ai.least_gain * (world.rules.ai.reserve_weight if player.reserved_by else 1.0)
    return appraiser.gain(player) >= enough and loans.wage_due(world, player) <= max(
        0, transfer_budget(world, appraiser.club)
    )
