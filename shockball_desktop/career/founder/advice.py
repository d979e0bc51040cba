"""The advice that fills a new club's four stacks from the free agents, within its budget."""

from collections.abc import Collection
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from shockball_desktop.career.finance import money
from shockball_desktop.career.founder.state import Foundation
from shockball_desktop.career.market import offers
from shockball_desktop.career.market.appeal import appeal_of, price_to_beat
from shockball_desktop.career.market.prices import going_rate, market_value
from shockball_desktop.career.scouting.fog import Sight
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.contract import Contract, Status
from shockball_desktop.domain.errors import Refusal, refusal_of
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.tactics import STACKED, Role
from shockball_desktop.text.translate import tr

_ROUND = 100_000
_ROOM = 1.2
"""A player is advised only if his ceiling can be this multiple of his price, while there are any such."""


class Signing(StrEnum):
    SIGNED = "signed"
    AGREED = "agreed"
    OFFERED = "offered"
    ADVISED = "advised"
    EMPTY = "empty"


class Pick(NamedTuple):
    role: Role
    step: Signing
    player: Player | None = None
    price: int = 0
    ceiling: int = 0


def is_wanted(world: World, club: Club) -> bool:
    """In the season of its founding: until the league starts, and after that for as long as it is short."""
    founded, state = world.in_memory(Foundation).get(club.id), world.state
    early = state.week <= world.rules.league.pre_season_weeks or len(world.squads[club.id]) < STACKED
    return founded is not None and founded.season == state.season and early and not state.reviewed


def advise(world: World, club: Club, without: Collection[int] = ()) -> list[Pick]:
    """By place, as in a lineup, and `without` some players. Reserves are advised only when every stack is full."""
    roles = world.strategy(club.strategy).usual_formation.lineup_roles
    picks, held = [Pick(role, Signing.EMPTY) for role in roles], _held(world, club)
    for own_role in (True, False):
        for place, role in enumerate(roles):
            found = next((one for one in held if one.role is role or not own_role), None)
            if found and picks[place].step is Signing.EMPTY and (place < STACKED or not own_role):
                held.remove(found)
                picks[place] = found._replace(role=role if place < STACKED else found.role)
    full = all(one.step in (Signing.SIGNED, Signing.AGREED) for one in picks[:STACKED])
    empty = [place for place, one in enumerate(picks) if one.step is Signing.EMPTY and (full or place < STACKED)]
    budget, free = budget_for(world, club, picks), [one for one in _free_agents(world, club) if one.id not in without]
    for filled, place in enumerate(empty):
        allowance = budget // (len(empty) - filled)
        pick = _best(world, club, free, roles[place], allowance, _ROOM)
        if place < STACKED:
            pick = (
                pick
                or _best(world, club, free, roles[place], allowance, 1.0)
                or _best(world, club, free, None, allowance, 1.0)
            )
        if pick and pick.player:
            free.remove(pick.player)
            picks[place], budget = pick._replace(role=roles[place]), budget - pick.ceiling
    return picks


def budget_for(world: World, club: Club, picks: list[Pick]) -> int:
    """What would be left if every offer were raised to its ceiling, and those that are beaten were withdrawn."""
    raises = add_up([one.ceiling - one.price for one in picks if one.step is Signing.OFFERED])
    kept = world.rules.founding.spare * world.rules.start.founding_cash
    return int(uncommitted(world, club) - raises - kept)


def uncommitted(world: World, club: Club) -> int:
    return money.available(world, club) + add_up([one.price for one in _beaten(world, club)])


def follow(world: World, club: Club, only: int | None = None, without: Collection[int] = ()) -> None:
    """Make every offer that is advised, or the one to this player."""
    advised = [
        one
        for one in advise(world, club, without)
        if one.step is Signing.ADVISED and one.player and only in (None, one.player.id)
    ]
    if not (advised and is_wanted(world, club)):
        raise Refusal(tr("There is no offer to advise."), tr("The Market lists every free agent."))
    for offer in _beaten(world, club):
        offers.withdraw(world, offer)
    for pick in advised:
        if pick.player:
            offers.make_offer(world, club, pick.player, pick.price, ceiling=pick.ceiling)


def _beaten(world: World, club: Club) -> list[Contract]:
    pending = (one for one in world.club_contracts[club.id] if one.status is Status.PENDING)
    return [one for one in pending if offers.pending_offers(world, world.players[one.player])[0] is not one]


def _held(world: World, club: Club) -> list[Pick]:
    """Those whom it has, or leads the bidding for. The best first."""
    steps, beaten = (
        {Status.ACTIVE: Signing.SIGNED, Status.ACCEPTED: Signing.AGREED, Status.PENDING: Signing.OFFERED},
        _beaten(world, club),
    )
    contracts = [
        one
        for one in world.club_contracts[club.id]
        if one.status in steps and one.covers(world.state.season) and one not in beaten
    ]
    pairs = sorted(((one, world.players[one.player]) for one in contracts), key=lambda pair: -pair[1].overall)
    return [
        Pick(player.role, steps[one.status], player, one.price, max(one.price, one.ceiling)) for one, player in pairs
    ]


def _free_agents(world: World, club: Club) -> list[Player]:
    """Those whom it could bid for, the best first as far as its scout can tell."""
    asked = {one.player for one in world.club_contracts[club.id]}
    free = [
        one
        for one in world.squads[None]
        if one.available and one.id not in asked and not refusal_of(partial(offers.first_season, world, club, one))
    ]
    return sorted(free, key=Sight(world, club.id).outlook, reverse=True)


def _best(world: World, club: Club, free: list[Player], role: Role | None, allowance: int, room: float) -> Pick | None:
    rules = world.rules
    for player in (one for one in free if role in (None, one.role)):
        going, appeal = going_rate(rules, player.overall), appeal_of(world, club, player)
        beaten = [price_to_beat(one, appeal) for one in offers.pending_offers(world, player)]
        price = max(market_value(rules, player), going // _ROUND * _ROUND, *beaten)
        if room * price <= allowance and price <= rules.market.advised_ceiling * going:
            ceiling = min(allowance, int(rules.market.advised_ceiling * going)) // _ROUND * _ROUND
            return Pick(player.role, Signing.ADVISED, player, price, max(price, ceiling))
    return None
