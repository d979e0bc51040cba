"""The money that a club can expect, and how low its cash will go."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, product
from typing import NamedTuple

from shockball_desktop.career.competitions import league
from shockball_desktop.career.competitions.state import CUP
from shockball_desktop.career.finance import money
from shockball_desktop.career.founder import backers
from shockball_desktop.career.history import Reason
from shockball_desktop.career.market import offers
from shockball_desktop.career.market.prices import market_value
from shockball_desktop.career.people import targets
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.contract import OPEN


class LowestCash(NamedTuple):
    this_season: int
    next_season: int
    """It is lowest when the season starts, because every contract is paid then."""


def still_to_come(world: World, club: Club) -> Counter[Reason]:
    """From today to the end of the season, if the table and the form stay as they are and open offers are taken."""
    totals: Counter[Reason] = Counter()
    for _, reason, amount in _payments(world, club):
        totals[reason] += amount
    return totals


def contracts_due(world: World, club: Club) -> int:
    """When next season starts. The user's own player is paid his market value."""
    coming, me = world.state.season + 1, world.me
    own = me and world.is_ours(club.id) and offers.last_playing_season(world, me) >= coming
    return money.committed(world, club, coming) + (market_value(world.rules, me) if me and own else 0)


def lowest_cash(world: World, club: Club, now: int = 0, next_season: int = 0, running: int = 0) -> LowestCash:
    """If it also spent so much `now`, owed so much more when `next_season` starts, and had more `running` costs a
    season.
    """
    rules, state = world.rules, world.state
    by_day: Counter[int] = Counter({state.day - 1: -now})
    for day, _, amount in _payments(world, club):
        by_day[day] += amount
    for sunday in _sundays(world):
        by_day[sunday] -= running // state.weeks
    path = list(accumulate((by_day[day] for day in sorted(by_day)), initial=club.cash))[1:]
    at_turn = replace(club, cash=path[-1])
    opening = path[-1] - money.levy(world, at_turn) + money.parachute(world, club, targets.coming_division(world, club))
    weekly = add_up(money.weekly_sums(world, club).values()) - running // state.weeks
    before_matches = min(0, weekly) * (rules.league.pre_season_weeks + 1)
    return LowestCash(min(path), opening - contracts_due(world, club) - next_season + before_matches)


def _sundays(world: World) -> range:
    return range(world.state.season_end, world.state.day - 1, -7)


def _payments(world: World, club: Club) -> Iterator[tuple[int, Reason, int]]:
    """The day, the reason and the amount of each. What it has offered is put before today's takings."""
    state = world.state
    for contract in world.club_contracts[club.id]:
        if contract.status in OPEN and contract.covers(state.season):
            yield state.day - 1, Reason.CONTRACTS, -money.due_now(world, contract.price)
    yield state.day - 1, Reason.DEALS, -money.bid(world, club)
    for (reason, amount), sunday in product(money.weekly_sums(world, club).items(), _sundays(world)):
        yield sunday, reason, amount
    for fixture in world.fixtures.values():
        selling = fixture.home == club.id or (fixture.is_final and fixture.away == club.id)
        if selling and state.day <= fixture.day <= state.season_end:
            yield fixture.day, Reason.GATE, money.crowd(world, club, cup=fixture.competition == CUP) * club.ticket
    if not state.reviewed:
        place = league.position(world, club.id) if club.form else (state.clubs_per_division + 1) // 2
        review = league.final_day(world.rules, state) + 1
        yield review, Reason.PRIZES, money.league_prize(world, club.division, place)
        if tax := money.wage_tax(world, club):
            yield review, Reason.WAGE_TAX, -tax
        if backer := backers.backer_of(world, club):
            yield review, Reason.BACKER, backers.due(world, club, backer)
