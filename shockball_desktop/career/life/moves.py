"""Transfers and loans of the user's player: those that he asks his manager for, and those that better clubs ask for."""

from contextlib import suppress
from functools import partial
from itertools import islice

from shockball_desktop.career.ai.market import valuation
from shockball_desktop.career.finance import money
from shockball_desktop.career.life import place, standing, suitors
from shockball_desktop.career.life.state import Approach
from shockball_desktop.career.market import deals, loans, offers
from shockball_desktop.career.market.state import Deal
from shockball_desktop.career.news.reporting import report
from shockball_desktop.career.people import targets
from shockball_desktop.career.people.bosses import rival_at
from shockball_desktop.career.people.club_state import Manner
from shockball_desktop.career.people.factors import Cause, Factor
from shockball_desktop.career.state import MONDAY
from shockball_desktop.career.world import World
from shockball_desktop.domain.errors import Refusal, refusal_of
from shockball_desktop.domain.life import Gauge
from shockball_desktop.text.translate import plural, tr

_ANSWERS = {
    (True, True): "loan-granted",
    (True, False): "loan-refused",
    (False, True): "transfer-granted",
    (False, False): "transfer-refused",
}
"""By whether it is a loan, and whether he agrees."""
_CHOICES = 2
_PATIENCE = 3
"""His agent's, in matches on the bench."""
_LEAST_FEE = 0.5
"""Of the fee that his club would like."""


def check_request(world: World, *, loan: bool) -> None:
    me, club, state = standing.playing(world), standing.club_of(world), world.state
    deals.check_window(world)
    if me.lent_by:
        raise Refusal(tr("You are on loan until the season ends."))
    if rival_at(world, club.id) is None:
        raise Refusal(tr("The club has no manager at present."))
    if (wait := world.life.request_due - state.day) > 0:
        raise Refusal(
            tr("You have only just asked."), plural("He will listen in {n} day.", "He will listen in {n} days.", wait)
        )
    if refusal_of(partial(loans.check_lendable if loan else deals.movable_contract, world, me, consented=True)):
        raise Refusal(
            tr("You can be lent only if your contract runs into next season.")
            if loan
            else tr("You cannot be sold in the season that you joined, or while a new contract is open.")
        )
    if not _suitors(world, loan=loan):
        raise Refusal(tr("Your agent can find no club that would play you, and can afford to."))


def request_cost(world: World, *, loan: bool) -> float:
    """In trust."""
    fiery = getattr(rival_at(world, standing.club_of(world).id), "manner", None) is Manner.FIERY
    return 0.0 if loan else world.rules.own_market.request * (1 + fiery)


def request(world: World, *, loan: bool) -> bool:
    """Whether the manager agrees. He lends only a player whom he is not using, and a sly one sells only upward."""
    check_request(world, loan=loan)
    life, club, found = world.life, standing.club_of(world), _suitors(world, loan=loan)
    fixture, boss = world.next_fixture(club.id), rival_at(world, club.id)
    needed = fixture is not None and place.selection_for(world, fixture).omission in (None, place.Omission.INJURED)
    if needed and boss and boss.manner is Manner.SLY:
        found = [one for one in found if world.clubs[one.club].division < club.division]
    agreed = bool(found) and not (loan and needed)
    life.request_due = world.state.day + 7 * world.rules.own_market.request_weeks
    standing.change(world, Gauge.TRUST, Factor(Cause.REQUEST, -request_cost(world, loan=loan)))
    standing.in_character(world, _ANSWERS[loan, agreed])
    if agreed:
        life.approaches = found
    return agreed


def seek_approach(world: World) -> None:
    """On Mondays. A club of a higher division that would play him asks to buy him, and his own does not say no."""
    me, life = standing.playing(world), world.life
    if not me.club or life.approaches or world.state.day < life.approach_due or not deals.is_open(world):
        return
    division = world.clubs[me.club].division
    if better := [one for one in _suitors(world, loan=False) if world.clubs[one.club].division < division]:
        life.approaches, life.approach_due = better, world.state.day + 7 * world.rules.own_market.approach_weeks
        best = better[0]
        report(
            world,
            "club-wants-you",
            me.club,
            player=me.id,
            rival=best.club,
            n=best.fee,
            k=world.clubs[best.club].division,
        )


def drop_stale(world: World) -> None:
    """Each morning."""
    life = world.life
    life.approaches = [one for one in life.approaches if world.state.day <= one.until and _is_possible(world, one)]


def answer(world: World, club: int, accepted: bool) -> None:
    me, life = standing.playing(world), world.life
    if (approach := next((one for one in life.approaches if one.club == club), None)) is None:
        raise Refusal(tr("That offer is no longer open."))
    if accepted:
        if world.state.waiting:
            raise Refusal(tr("Your match is today."), tr("Play it before you go."))
        deals.make_deal(world, _deal(world, approach), consented=True)
        if approach.price and (contract := offers.active_contract(world, me)):
            # This season has been paid already.
            contract.price = approach.price
    life.approaches = [] if accepted else [one for one in life.approaches if one is not approach]


def let_agent_choose(world: World) -> None:
    """When nobody is there to ask, he asks to leave if he is not being played, and goes to whoever would play him."""
    if world.life.left_out and standing.playing(world).benched >= _PATIENCE and world.state.day % 7 == MONDAY:
        for loan in (True, False):
            with suppress(Refusal):
                request(world, loan=loan)
    if world.life.approaches and not world.state.waiting:
        clubs = [world.clubs[one.club] for one in world.life.approaches]
        safe = [club for club in clubs if suitors.keeps_playing(world, club)]
        answer(world, (safe or clubs)[0].id, bool(safe) or world.life.approaches[0].loan)


def _suitors(world: World, *, loan: bool) -> list[Approach]:
    """The best clubs that would play him."""
    me = standing.playing(world)
    worth = valuation.worth_of(world, me)
    asked = 0.0 if loan else world.rules.own_market.fee * max(worth.now, worth.now + worth.later - worth.owed)
    until = min(world.state.day + world.rules.market.own_offer_days - 1, deals.deadline(world))
    contract, fair = offers.active_contract(world, me), suitors.fair_price(world)
    rise = fair if contract and not loan and contract.last_season > world.state.season and fair > contract.price else 0
    keen = [club for club in world.clubs.values() if club.id != me.club and suitors.shortfall(world, club) <= 0]
    keen.sort(key=lambda club: (club.division, -targets.strength(world, club)))
    bids = (
        Approach(club.id, max(0, min(int(round(asked, -4)), money.available(world, club))), loan, until, rise)
        for club in keen
    )
    return list(islice((one for one in bids if one.fee >= _LEAST_FEE * asked and _is_possible(world, one)), _CHOICES))


def _deal(world: World, approach: Approach) -> Deal:
    me = standing.playing(world)
    return Deal(approach.club, me.club or 0, [], [me.id], approach.fee, loan=approach.loan)


def _is_possible(world: World, approach: Approach) -> bool:
    in_league = approach.club in world.clubs and standing.playing(world).club is not None
    return in_league and not refusal_of(partial(deals.check_deal, world, _deal(world, approach), consented=True))
