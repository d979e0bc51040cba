"""The user's talks with other clubs. They take days, in which a rival can step in."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from shockball_desktop.career.ai.market import dealer
from shockball_desktop.career.ai.market.valuation import Appraiser, price_at, worth_of
from shockball_desktop.career.galaxy.ways import assets
from shockball_desktop.career.market import deals, loans, transfer_list
from shockball_desktop.career.market.demands import would_start
from shockball_desktop.career.market.state import Deal
from shockball_desktop.career.news.happening import Happening
from shockball_desktop.career.news.kinds.deals import DealAnswered, DealReply
from shockball_desktop.career.people import conduct
from shockball_desktop.career.people.factors import Cause, Factor
from shockball_desktop.career.squad.morale import feel
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up, clamp
from shockball_desktop.domain.chance import stream
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import Refusal, refusal_of
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.wants import Want
from shockball_desktop.text.translate import tr


class Quote(NamedTuple):
    asked: int
    """What the other club asks to be paid. It is negative if it would pay."""
    lowest: int
    """It will not discuss less than this."""

    def chance(self, credits: int) -> float:
        """That it agrees."""
        return 1.0 if credits >= self.asked else clamp((credits - self.lowest) / max(1, self.asked - self.lowest), 0, 1)


def quote(world: World, deal: Deal) -> Quote:
    """For a deal that the user would propose, whatever its credits. A club stands by a price that it has named."""
    deals.check_deal(world, replace(deal, credits=0))
    standing = _standing(world, deal)
    if standing and standing.proposer == deal.receiver:
        asked = -standing.credits
    elif standing and standing.countered:
        return Quote(standing.credits, standing.credits)
    else:
        asked = dealer.least_credits(world, deal)
    return Quote(asked, asked - dealer.most_give(world, deal))


def answer_day(world: World, deal: Deal, asked: int) -> int:
    """A club answers at once on deadline day, and when the user takes its own price for what he is selling."""
    selling = not (deal.takes or deal.takes_planets or deal.takes_coach)
    days = int(not selling) if deal.credits >= asked else world.rules.deals.talk_days
    return min(deals.deadline(world), world.state.day + days)


def check_proposal(world: World, deal: Deal) -> Quote:
    asked, lowest = found = quote(world, deal)
    club = world.clubs[deal.receiver]
    if deal.credits < lowest:
        raise Refusal(tr("{club} will not discuss that price.", club=club.name), _terms(asked))
    if deal.credits - asked > max(world.rules.deals.gift, abs(asked)):
        raise Refusal(tr("The league will not approve a deal that is mostly a gift."), _terms(asked))
    for other in world.deals.values():
        if other.rival and deals.is_about_the_same(other, deal) and other is not _standing(world, deal):
            raise Refusal(
                tr("{club} have stepped in, so the terms can no longer change.", club=world.clubs[other.rival].name),
                tr("Match their bid, or let him go."),
            )
        if (
            other.proposer == deal.proposer
            and other.receiver != deal.receiver
            and set(other.players) & set(deal.players)
        ):
            raise Refusal(
                tr(
                    "You are already in talks with {club} about one of these players.",
                    club=world.clubs[other.receiver].name,
                ),
                tr("Withdraw from those first."),
            )
    conduct.check_sale(world, deal)
    conduct.check_harm(world, world.clubs[deal.proposer], _harm(world, replace(deal, asked=asked)))
    return found


def propose(world: World, deal: Deal) -> None:
    """It takes the place of any open deal with that club about the same things."""
    deal.asked, lowest = check_proposal(world, deal)
    deal.reserve = deal.asked - int((deal.asked - lowest) * dealer.secret_give(world, deal))
    standing = _standing(world, deal)
    if standing and standing.proposer == deal.proposer and standing.countered:
        deal.rival = standing.rival
    for other in [one for one in world.deals.values() if deals.is_about_the_same(one, deal)]:
        deals.close_deal(world, other, "declined")
    dealer.explain(world, deal)
    deal.wage = add_up([loans.wage_due(world, world.players[one]) for one in deal.takes])
    deal.due = answer_day(world, deal, deal.asked)
    world.deals[deals.number_deal(world, deal).id] = deal
    if deal.due == world.state.day:
        _hear_back(world, deal)


def waits_for_user(world: World, deal: Deal) -> bool:
    return deal.countered or world.is_ours(deal.receiver)


def check_acceptance(world: World, deal: Deal) -> None:
    if not waits_for_user(world, deal):
        raise Refusal(tr("{club} have yet to answer.", club=world.clubs[deal.receiver].name))
    conduct.check_sale(world, deal)


def accept(world: World, deal: Deal) -> None:
    check_acceptance(world, deal)
    _complete(world, deal)


def decline(world: World, deal: Deal, status: str = "declined") -> None:
    """Also to withdraw a proposal.

    A rival who had stepped in gets the player, and an ambitious one minds a lost chance.
    """
    deals.close_deal(world, deal, status)
    if deal.rival in world.clubs:
        with suppress(Refusal):
            lost = Deal(deal.rival or 0, deal.receiver, [], deal.takes[:1], max(0, deal.credits - dealer.STEP))
            deals.check_deal(world, lost)
            dealer.explain(world, lost)
            deals.make_deal(world, lost)
    elif world.is_ours(deal.receiver) and (player := would_mind(world, deal)):
        feel(
            world,
            deal.receiver,
            Factor(Cause.MOVE_BLOCKED, -world.rules.deals.blocked, world.clubs[deal.proposer].name),
            player,
        )


def would_mind(world: World, deal: Deal) -> Player | None:
    """The player who will be hurt if this bid for him is refused."""
    if deal.loan or len(deal.takes) != 1 or deal.proposer not in world.clubs:
        return None
    player, higher = (
        world.players[deal.takes[0]],
        world.clubs[deal.proposer].division < world.clubs[deal.receiver].division,
    )
    keen = player.wants_out or (higher and player.want in (Want.WINNING, Want.MONEY))
    return player if keen and player.club == deal.receiver else None


def run_talks(world: World) -> None:
    """Each night, for the morning's post."""
    for deal in list(world.deals.values()):
        if deal.id not in world.deals:
            continue
        if waits_for_user(world, deal):
            if deal.due <= world.state.day or not deals.is_open(world):
                decline(world, deal, "lapsed")
        elif deal.due <= world.state.day + 1:
            _hear_back(world, deal)


def drop_dead_deals(world: World, _: Happening) -> None:
    """Those about a player or a world that has changed hands."""
    for deal in list(world.deals.values()):
        sides = ((deal.proposer, deal.gives, deal.gives_planets), (deal.receiver, deal.takes, deal.takes_planets))
        if not all(
            all(one in world.players and loans.lender_of(world.players[one]) == club for one in players)
            and all(world.planets[one].holder == club for one in planets)
            for club, players, planets in sides
        ):
            deals.close_deal(world, deal, "lapsed")


def offers_for(world: World, club: Club, player: Player, *, loan: bool) -> list[Deal]:
    """Shop around: the deal that each interested club would agree to, the best first."""
    deals.check_window(world)
    transfer_list.check_listing(world, club, player, loan=loan)
    found = []
    for other in world.clubs.values():
        deal = Deal(club.id, other.id, [player.id], [], 0, loan=loan)
        with suppress(Refusal):
            deal.credits = quote(world, deal).asked
            deals.check_deal(world, deal)
            if deal.credits < 0 or loan:
                dealer.explain(world, deal)
                found.append(deal)
    return sorted(found, key=lambda deal: (deal.credits, world.clubs[deal.receiver].division))


def _standing(world: World, deal: Deal) -> Deal | None:
    """The open deal for just the same things, whichever club proposed it."""
    turned = (
        deal.receiver,
        deal.proposer,
        deal.takes,
        deal.gives,
        deal.takes_planets,
        deal.gives_planets,
        deal.takes_coach,
        deal.gives_coach,
        deal.loan,
    )
    return next((one for one in world.deals.values() if _contents(one) in (_contents(deal), turned)), None)


def _contents(deal: Deal) -> tuple[object, ...]:
    return (
        deal.proposer,
        deal.receiver,
        deal.gives,
        deal.takes,
        deal.gives_planets,
        deal.takes_planets,
        deal.gives_coach,
        deal.takes_coach,
        deal.loan,
    )


def _terms(asked: int) -> str:
    if asked > 0:
        return tr("They ask {credits:,}.", credits=asked)
    if asked < 0:
        return tr("They would pay you {credits:,}.", credits=-asked)
    return tr("They would agree if no money changed hands.")


def _hear_back(world: World, deal: Deal) -> None:
    def tell(reply: DealReply) -> None:
        world.emit(
            DealAnswered(
                tuple(deal.takes), tuple(deal.gives), deal.receiver, deal.rival, reply, deal.credits, deal.due % 7
            )
        )

    if obstacle := _obstacle(world, deal):
        deals.close_deal(world, deal, "lapsed")
        tell(obstacle)
    elif rival := _rival_for(world, deal):
        deal.rival, deal.credits = rival
        _counter(world, deal)
        tell(DealReply.RIVAL)
    elif deal.credits >= deal.reserve:
        _complete(world, deal)
        tell(DealReply.AGREED)
    else:
        world.desks[deal.receiver].firm_until = world.state.day + world.rules.deals.firm_days
        tell(_refuse(world, deal))


def _refuse(world: World, deal: Deal) -> DealReply:
    """An offer that was nearly enough is met half way.

    Otherwise a seller stands by its price, and a buyer walks away.
    """
    close = deal.reserve - deal.credits <= deal.asked - deal.reserve
    if not close and deal.asked < 0:
        deals.close_deal(world, deal, "declined")
        return DealReply.WALKED
    deal.credits = (
        min(deal.asked, ((deal.asked + deal.reserve) // 2 // dealer.STEP + 1) * dealer.STEP) if close else deal.asked
    )
    _counter(world, deal)
    return DealReply.COMPROMISE if deal.credits < deal.asked else DealReply.REFUSED


def _obstacle(world: World, deal: Deal) -> DealReply | None:
    """What has made it impossible since it was proposed. A club that is to get an injured player thinks again."""
    if refusal_of(partial(deals.check_money, world, deal)):
        return DealReply.NO_MONEY
    if refusal_of(partial(conduct.check_sale, world, deal)):
        return DealReply.NO_ROOM
    if any(world.players[one].injury_days > world.rules.ai.fit_within for one in deal.gives):
        with suppress(Refusal):
            if dealer.least_credits(world, deal) <= deal.credits:
                return None
        return DealReply.INJURED
    return None


def _counter(world: World, deal: Deal) -> None:
    deal.countered, deal.due = True, min(deals.deadline(world), world.state.day + world.rules.deals.days_open)


def _rival_for(world: World, deal: Deal) -> tuple[int, int] | None:
    """A club that would pay more for the one player whom the user is buying, and the price that would now beat it."""
    days, rng = max(0, deal.due - deal.day), stream(world.state.seed, world.state.season, "rival", *deal.takes)
    if deal.rival or deal.loan or deal.has_assets or deal.gives or len(deal.takes) != 1:
        return None
    if rng.random() >= 1 - (1 - world.rules.deals.step_in) ** days:
        return None
    player, beaten = world.players[deal.takes[0]], max(deal.credits, deal.asked)
    for club in rng.sample(list(world.clubs.values()), min(len(world.clubs), 10 * world.rules.ai.shoppers)):
        if club.id not in (deal.proposer, deal.receiver):
            most = min(Appraiser(world, club).limit(player), dealer.transfer_budget(world, club))
            fee = int((beaten + most) / 2 // dealer.STEP) * dealer.STEP
            if fee > beaten and not refusal_of(
                partial(deals.check_deal, world, Deal(club.id, deal.receiver, [], [player.id], fee))
            ):
                return club.id, fee + dealer.STEP
    return None


def _complete(world: World, deal: Deal) -> None:
    harm = _harm(world, deal) if world.is_ours(deal.proposer) else 0.0
    deals.make_deal(world, deal)
    conduct.do_harm(world, world.clubs[deal.proposer], harm)


def _harm(world: World, deal: Deal) -> float:
    """What the user overpays, or what he loses on his starters if he gets less than any club would pay for them."""
    rules, overpaid = world.rules, 0 if deal.countered or deal.rival else deal.credits - deal.asked
    if deal.loan:
        return max(0, overpaid)
    leaving, coming = ([world.players[player] for player in ids] for ids in (deal.gives, deal.takes))
    cheapest = rules.deals.pay - rules.deals.hawked - rules.deals.plan
    starters = [worth_of(world, one) for one in leaving if would_start(world, one.club, one)]
    least, fair = (add_up([price_at(rules, one, multiple) for one in starters], 0.0) for multiple in (cheapest, 1.0))
    gained = add_up([price_at(rules, worth_of(world, one), rules.deals.ask_starter) for one in coming], 0.0)
    gained += max(0.0, assets.least_credits(world, deal)) - deal.credits
    return max(0.0, overpaid, min(fair, fair - gained) if gained + dealer.STEP < least else 0.0)
