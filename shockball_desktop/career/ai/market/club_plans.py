"""Each computer's club chooses a plan, and lists the players that do not fit it."""

from functools import partial
from heapq import nlargest
from math import inf

from shockball_desktop.career.ai.budget import running_surplus, spare_cash
from shockball_desktop.career.ai.market.squad_plan import SquadPlan
from shockball_desktop.career.ai.market.valuation import worth_of
from shockball_desktop.career.market import deals, transfer_list
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.squad.character import decline_age
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.contract import Status
from shockball_desktop.domain.errors import refusal_of
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.tactics import PLACES, STACKED
from shockball_desktop.domain.transfers import ClubPlan, MoveReason

_EVERY = 3
"""Weeks between a club's looks at its plan."""


def choose_plans(world: World) -> None:
    """When a season starts."""
    for club in world.clubs.values():
        _review(world, club)


def run_plans(world: World) -> None:
    """Each Sunday night. The transfer list is cleared when the deals close."""
    if world.state.day < deals.deadline(world):
        for club in world.clubs.values():
            if (world.state.week + club.id) % _EVERY == 0:
                _review(world, club)
    elif deals.is_deadline_day(world):
        for player in transfer_list.listed(world):
            player.listed = None


def _review(world: World, club: Club) -> None:
    world.desks[club.id].plan = _plan_for(world, club)
    if world.delegated(club, Area.DEALS):
        _list_players(world, club)


def _plan_for(world: World, club: Club) -> ClubPlan:
    rules, state, room = world.rules, world.state, world.boardrooms[club.id]
    bill = add_up(
        [one.price for one in world.club_contracts[club.id] if one.covers(state.season) and one.status is Status.ACTIVE]
    )
    means = running_surplus(world, club, club.division) + rules.ai.wealth_share * max(0, spare_cash(world, club))
    if club.cash < 0 or bill > rules.ai.overspent * means:
        return ClubPlan.CUT_COSTS
    place = room.position if len(club.form) >= _EVERY and room.position else room.expected
    return ClubPlan.CONTEND if 0 < place <= rules.ai.contenders * state.clubs_per_division else ClubPlan.BUILD


def _list_players(world: World, club: Club) -> None:
    """It lists no more than it could lose and still have a reserve."""
    rules, squad, desk = world.rules, world.squads[club.id], world.desks[club.id]
    plan, spare = SquadPlan(world, club, squad), len(squad) - STACKED - 1
    dear = []
    if desk.plan is ClubPlan.CUT_COSTS:
        movable = [one for one in squad if not refusal_of(partial(deals.movable_contract, world, one))]
        dear = [
            one.id for one in nlargest(2, movable, key=lambda one: worth_of(world, one).owed + worth_of(world, one).now)
        ]
    for player in sorted(squad, key=lambda one: (not one.wants_out, one.id not in dear, one.overall)):
        depth, reason = plan.depth(player), None
        if player.wants_out:
            reason = MoveReason.UNHAPPY
        elif player.id in dear:
            reason = MoveReason.RELEGATION if desk.relegated == world.state.season else MoveReason.DEBT
        elif depth > 0 and player.age <= rules.league.young_age:
            reason = MoveReason.MINUTES if len(squad) >= PLACES or depth > 1 else None
        elif player.age > decline_age(rules, player) + (1 if depth > 0 else 3 if desk.plan is ClubPlan.BUILD else inf):
            reason = MoveReason.AGEING
        elif depth > 1:
            reason = MoveReason.SURPLUS
        wanted = reason and spare > 0 and not player.owed_starts
        player.listed = reason if wanted and _can_list(world, club, player, reason is MoveReason.MINUTES) else None
        spare -= player.listed is not None
    for scholar in world.academies[club.id]:
        ready = scholar.overall >= world.rules.start.overall[-1] - rules.ai.least_gain and _can_list(
            world, club, scholar, True
        )
        scholar.listed = MoveReason.MINUTES if ready else None


def _can_list(world: World, club: Club, player: Player, loan: bool) -> bool:
    return not refusal_of(partial(transfer_list.check_listing, world, club, player, loan=loan))
