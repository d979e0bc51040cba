"""The user's player talks a club's offer up. It is a renewal's haggling from the other side of the table."""

from dataclasses import replace
from functools import partial
from typing import Any

from shockball_desktop.career.life import standing, suitors
from shockball_desktop.career.market import contracts, offers, renewal_talks
from shockball_desktop.career.market.demands import least_offer
from shockball_desktop.career.market.state import RenewalTalk
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import clamp
from shockball_desktop.domain.chance import stable_hash
from shockball_desktop.domain.contract import Contract, Pledge, Status
from shockball_desktop.domain.errors import Refusal, refusal_of
from shockball_desktop.text.translate import tr

_LEAST_GIVE = 0.3
"""The share of what his agent could win that any club will concede."""


def talk_about(world: World, offer: Contract) -> RenewalTalk:
    return world.desks[offer.club].talks.get(offer.player) or RenewalTalk(1.0, world.rules.renewals.patience)


def open_offer(world: World, number: int) -> Contract:
    offer = world.contracts.get(number)
    if offer is None or offer.player != world.manager.player or offer.status is not Status.PENDING:
        raise Refusal(tr("That offer is not waiting for your answer."), tr("Open offers are listed on Home."))
    return offer


def check_terms(world: World, offer: Contract, price: int, seasons: int, pledge: Pledge | None) -> None:
    """Raises the reason why the club cannot even discuss them."""
    me, club = standing.playing(world), world.clubs[offer.club]
    if not talk_about(world, offer).patience:
        raise Refusal(tr("{club} will not bargain again this season.", club=club.name), tr("Take it or leave it."))
    if price < offer.price:
        raise Refusal(tr("They already offer {price:,}.", price=offer.price), tr("Ask for that, or for more."))
    rank = suitors.rank_at(world, club, suitors.renown(world))
    if pledge and pledge is not offer.pledge and rank.choice > rank.places + 1:
        raise Refusal(tr("{club} have too many better players to promise you a place.", club=club.name))
    if refusal_of(partial(offers.check_offer, world, club, me, price, seasons, pledge)):
        least = least_offer(world, club, me, seasons, pledge)
        if price < least:
            raise Refusal(tr("Your agent will not ask for less than {least:,} for so long a contract.", least=least))
        offers.check_length(world.rules, seasons)
        raise Refusal(
            tr("{club} cannot take on those terms.", club=club.name), tr("Ask for less, or for fewer seasons.")
        )


def chance_of(world: World, offer: Contract, price: int, pledge: Pledge | None) -> float:
    """That the club agrees, as his agent sees it. He knows that it will go at least as far as it has come."""
    most, least = _most_give(world), max(_LEAST_GIVE * _most_give(world), 1 / talk_about(world, offer).share - 1)
    asked = 1 / _share(world, offer, price, pledge) - 1
    return 1.0 if asked <= least + 1e-9 else clamp((most - asked) / max(1e-9, most - least), 0.0, 1.0)


def ask_for(world: World, offer: Contract, price: int, seasons: int, pledge: Pledge | None) -> bool:
    """Whether the club agrees, and he signs. If not, it raises its offer a little, or loses patience and withdraws."""
    check_terms(world, offer, price, seasons, pledge)
    me, club, state = standing.playing(world), world.clubs[offer.club], world.state
    talk = world.desks[club.id].talks[me.id] = talk_about(world, offer)
    keenness = _LEAST_GIVE + (1 - _LEAST_GIVE) * stable_hash(state.seed, state.season, me.id, club.id)
    share, lowest, opening = (
        _share(world, offer, price, pledge),
        1 / (1 + _most_give(world) * keenness),
        offer.price * talk.share,
    )
    if share >= min(lowest, talk.share):
        contracts.accept(world, _replace(world, offer, price=price, seasons=seasons, pledge=pledge))
        return True
    # A club, unlike a player, is never insulted.
    renewal_talks.give_ground(world, talk, me, talk.share, lowest)
    raised = max(offer.price, int(opening / talk.share) // 10_000 * 10_000)
    if not talk.patience:
        world.close_contract(offer, Status.WITHDRAWN)
    elif not refusal_of(partial(offers.check_offer, world, club, me, raised, offer.seasons, offer.pledge)):
        offer = _replace(world, offer, price=raised)
    talk.share = opening / offer.price
    return False


def _most_give(world: World) -> float:
    return world.rules.own_agents[world.life.agent].give


def _share(world: World, offer: Contract, price: int, pledge: Pledge | None) -> float:
    """The club's first offer, as a share of what these terms would cost it."""
    cost = price * (1 + world.rules.own_market.place_price * (pledge is not None and pledge is not offer.pledge))
    return talk_about(world, offer).share * (offer.price / cost)


def _replace(world: World, offer: Contract, **terms: Any) -> Contract:
    """An offer is never edited."""
    new = replace(offer, id=world.next_id("contract"), changed_day=world.state.day, **terms)
    world.close_contract(offer, Status.WITHDRAWN)
    world.add_contract(new)
    return new
