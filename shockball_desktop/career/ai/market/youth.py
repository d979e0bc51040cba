"""The computer's clubs, and the contracts assistant, choose which scholars to keep and which to sign."""

from contextlib import suppress
from functools import partial

from shockball_desktop.career.ai.budget import price_limit, within_limits
from shockball_desktop.career.ai.market import dealer
from shockball_desktop.career.finance import money
from shockball_desktop.career.history import Reason
from shockball_desktop.career.market import offers
from shockball_desktop.career.market.prices import expected_change, going_rate, market_value
from shockball_desktop.career.news.kinds.youth import ScholarsDropped, ScholarSigned
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.players.retirement import retire
from shockball_desktop.career.scouting import missions
from shockball_desktop.career.scouting.fog import Sight
from shockball_desktop.career.scouting.state import Errand
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.player import Player


def promise_of(world: World, sight: Sight, scholar: Player) -> float:
    """The overall that it expects of him when he has grown."""
    return scholar.overall + expected_change(world.rules, scholar, world.rules.ai.patience, sight.headroom(scholar))


def ready_scholars(world: World, club: Club) -> list[Player]:
    """Those whom it weighs beside the free agents, when it has a place to fill."""
    return [
        one
        for one in world.academies[club.id]
        if one.age >= world.rules.youth.lending_age and not world.player_contracts[one.id]
    ]


def trim_academies(world: World) -> None:
    """When the season turns, each keeps its best, and signs those who are ready.

    Nobody else wants the rest, who leave the sport.
    """
    rules = world.rules
    for club in world.clubs.values():
        if world.delegated(club, Area.CONTRACTS):
            sight = Sight(world, club.id)
            scholars = [one for one in world.academies[club.id] if not world.player_contracts[one.id]]
            ranked = sorted(scholars, key=lambda one: -one.overall - sight.headroom(one))
            if dropped := ranked[rules.youth.places if world.is_ours(club.id) else rules.ai.scholars :]:
                world.emit(ScholarsDropped(club.id, tuple(one.id for one in dropped)))
            for scholar in dropped:
                retire(world, scholar)
            _sign_scholars(world, club)


def run_youth(world: World) -> None:
    """Each Sunday night. Before its oldest scholars leave, a club signs those who will be good enough for it."""
    rules, state = world.rules, world.state
    for club in world.clubs.values():
        if state.week <= 2 and world.delegated(club, Area.CONTRACTS):
            _sign_scholars(world, club)
        if state.week == 1 + club.id % rules.deals.last_week and not world.is_ours(club.id):
            _search(world, club)


def _sign_scholars(world: World, club: Club) -> None:
    rules, sight = world.rules, Sight(world, club.id)
    standard = world.by_division(rules.start.overall, club.division) - rules.ai.prospect_margin
    for scholar in sorted(ready_scholars(world, club), key=partial(promise_of, world, sight), reverse=True):
        price, seasons = (
            market_value(rules, scholar),
            min(rules.contracts.most_seasons, scholar.retire_age - scholar.age),
        )
        room = offers.headcount(world, club, world.state.season) < rules.market.largest_squad - 1
        # One who is too weak for this club is worth signing to sell, if he will be worth far more than he costs.
        bargain = going_rate(rules, promise_of(world, sight, scholar)) >= rules.ai.bargain * price
        due = scholar.age >= rules.youth.leaving_age or scholar.overall >= standard
        if (
            room
            and due
            and (bargain or promise_of(world, sight, scholar) >= standard)
            and price <= price_limit(world, club, within_limits(world, club, price))
        ):
            with suppress(Refusal):
                offers.make_offer(world, club, scholar, price, seasons)
                world.emit(ScholarSigned(club.id, scholar.id, price, seasons))


def _search(world: World, club: Club) -> None:
    """Once a season, a club that has the money sends its scout to a region."""
    cost = world.rules.scouting.missions[Errand.REGION].cost
    if cost <= dealer.transfer_budget(world, club):
        money.pay(world, club, -cost, Reason.STAFF)
        missions.search_region(world, club, list(world.clubs))
