"""Rumours and farewells. Each rumour is true: it is read from what a computer's club is about to do."""

from collections.abc import Iterator

from shockball_desktop.career.ai.budget import spare_cash
from shockball_desktop.career.ai.market import renewals, trading
from shockball_desktop.career.ai.market.squad_plan import SquadPlan
from shockball_desktop.career.finance import money
from shockball_desktop.career.market import offers
from shockball_desktop.career.news.kinds.competitions import SeasonReviewed
from shockball_desktop.career.news.reporting import bearing, report
from shockball_desktop.career.people.bosses import report_on_boss
from shockball_desktop.career.people.targets import strength
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.tactics import PLACES, SLOTS, Role
from shockball_desktop.domain.transfers import ClubPlan

_FAMOUS = 0.4
"""The share of the hall of fame's standard with which a retirement is news."""
_WEEKS_BEFORE_RENEWALS = 3


def spread_rumours(world: World) -> None:
    """Each Sunday night."""
    rules, state = world.rules, world.state
    if state.reviewed:
        return
    if state.week == rules.deals.last_week - _WEEKS_BEFORE_RENEWALS:
        for club in world.clubs.values():
            _tell_of_contracts(world, club)
    for club in world.clubs.values():
        if (
            state.week + 1 < rules.deals.last_week
            and trading.shops_on(world, club, state.day + 1)
            and world.desks[club.id].plan is not ClubPlan.CUT_COSTS
            and bearing(world, [club.id]) >= 1
        ):
            _tell_of_shopping(world, club)
        if state.week == rules.league.pre_season_weeks - 1 and club.cash < 0:
            report(world, "club-in-debt", club.id, n=-club.cash)


def bid_farewells(world: World, _: SeasonReviewed) -> None:
    for club in world.clubs.values():
        for player in _retiring(world, club):
            if player.club_games:
                report(
                    world,
                    "farewell",
                    club.id,
                    player=player.id,
                    n=player.club_games,
                    m=player.age,
                    k=player.goals + player.past_goals,
                )


def _retiring(world: World, club: Club) -> Iterator[Player]:
    """All of the user's who are in their last season, and the well known of any other club."""
    rules = world.rules
    for player in world.squads[club.id]:
        famous = player.fame >= _FAMOUS * rules.fame.hall or player.club_games >= rules.fans.favourite_matches
        if (famous or world.is_ours(club.id)) and offers.last_playing_season(world, player) == world.state.season:
            yield player


def _tell_of_contracts(world: World, club: Club) -> None:
    squad = sorted(world.squads[club.id], key=lambda player: -player.overall)
    for player in _retiring(world, club):
        report(world, "farewell-season", club.id, player=player.id, n=player.games + player.past_games, m=player.age)
    if not world.is_ours(club.id):
        for player in offers.unrenewed(world, club):
            if player in squad[:SLOTS] and renewals.is_let_go(world, player):
                report(world, "rumour-leaving", club.id, player=player.id, n=int(player.overall), m=player.age)


def _tell_of_shopping(world: World, club: Club) -> None:
    budget = spare_cash(world, club)
    if not world.is_ours(club.id) and budget > money.ordinary_income(world, club.division) / PLACES / 2:
        plan, level = SquadPlan(world, club, world.squads[club.id]), strength(world, club)
        role = max(Role, key=lambda role: plan.gain(role, level + 2 * world.rules.ai.least_gain))
        report_on_boss(world, "rumour-shopping", club.id, thing=role.name.title(), n=budget)
