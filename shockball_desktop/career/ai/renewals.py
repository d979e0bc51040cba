"""The computer's clubs renew the players whom they want and can afford."""

from contextlib import suppress
from functools import partial

from shockball_desktop.career.ai.plan import (
    SquadPlan,
    outlook,
    price_limit,
    running_surplus,
    signed_for,
    spare_cash,
    within_limits,
)
from shockball_desktop.career.competitions import league
from shockball_desktop.career.finance import money
from shockball_desktop.career.market import offers
from shockball_desktop.career.market.prices import least_price
from shockball_desktop.career.news.kinds.assistants import RenewalOffered
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.squad.state import Pledge
from shockball_desktop.career.world import World
from shockball_desktop.domain.chance import stable_hash
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.tactics import PLACES
from shockball_desktop.rules.ruleset import Ruleset


def usual_seasons(rules: Ruleset, player: Player) -> int:
    wanted = 3 if player.age <= rules.ai.young else 2 if player.age <= rules.development.decline_age else 1
    return max(1, min(wanted, rules.contracts.most_seasons, player.retire_age - player.age - 1))


def can_carry(world: World, club: Club, price: int, seasons: int) -> bool:
    income, now = running_surplus(world, club, club.division), world.state.season
    later = enumerate(world.rules.ai.later_shares[: seasons - 1], start=now + 1)
    return all(money.committed(world, club, season) + price <= share * income for season, share in later)


def is_let_go(world: World, player: Player) -> bool:
    """Each season a club parts with some players whom it could have kept. It never breaks a promise to do so."""
    state, promise = world.state, world.rooms[player.club or 0].promise_to(player.id)
    kept = player.id == world.manager.player or (promise is not None and promise.pledge is Pledge.CONTRACT)
    return not kept and stable_hash(state.seed, state.season, player.id) < world.rules.ai.let_go


def run_renewals(world: World) -> None:
    """Once when deals close, for the best players, and each week after the season's prizes are paid."""
    state = world.state
    if state.reviewed or state.week == world.rules.deals.last_week + 1:
        divisions = league.next_divisions(world)
        for club in world.clubs.values():
            if world.delegated(club, Area.CONTRACTS):
                _renew(world, club, divisions[club.id])


def _renew(world: World, club: Club, division: int) -> None:
    rules = world.rules
    state, coming = world.state, world.state.season + 1
    signed = signed_for(world, club, coming)
    plan = SquadPlan(world, club, signed)
    budget = rules.ai.wage_share * running_surplus(world, club, division) + rules.ai.wealth_share * spare_cash(
        world, club
    )
    place = budget / PLACES
    kept = {player.id for player in signed}
    for player in sorted(
        (p for p in world.squads[club.id] if p.id not in kept), key=partial(outlook, world.rules), reverse=True
    ):
        seasons = usual_seasons(rules, player)
        price = least_price(rules, player, 1, seasons)
        left = (budget if state.reviewed else rules.ai.early_share * budget) - money.committed(world, club, coming)
        if state.reviewed:
            left -= (plan.holes - 1) * rules.ai.keep[0] * place
        suits = rules.ai.keep[0] * place <= price <= rules.ai.keep[1] * place and plan.lacks(player.role) and plan.holes
        if (
            suits
            and not is_let_go(world, player)
            and price <= min(left, price_limit(world, club, within_limits(world, club, price)))
        ):
            with suppress(Refusal):
                offers.make_offer(world, club, player, price, seasons)
                plan.add(player)
                world.emit(RenewalOffered(club.id, player.id, price, seasons, player.role, int(place)))
