"""The Office's forecast of the season."""

from collections import Counter
from dataclasses import dataclass

from shockball_desktop.app.session import Session
from shockball_desktop.career.competitions import league
from shockball_desktop.career.finance import money
from shockball_desktop.career.history import Reason
from shockball_desktop.career.state import CUP
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.contract import OPEN


@dataclass(frozen=True)
class Forecast:
    so_far: dict[Reason, int]
    to_come: dict[Reason, int]
    """From today to the end of the season, if the table and the form stay as they are and open offers are taken."""
    closing_cash: int
    next_season: int
    """Contracts that will be paid when next season starts."""


def forecast(session: Session, club: Club) -> Forecast:
    world, state = session.world, session.world.state
    weeks = state.weeks - state.week + 1
    to_come = Counter({reason: amount * weeks for reason, amount in money.weekly_sums(world, club).items()})
    for fixture in world.fixtures.values():
        selling = fixture.home == club.id or (fixture.is_final and fixture.away == club.id)
        if selling and state.day <= fixture.day <= state.season_end:
            to_come[Reason.GATE] += money.crowd(world, club, cup=fixture.competition == CUP) * club.ticket
    if not state.reviewed:
        place = league.position(world, club.id) if club.form else (state.clubs_per_division + 1) // 2
        to_come[Reason.PRIZES] = money.league_prize(world, club.division, place)
    for contract in world.club_contracts[club.id]:
        if contract.status in OPEN and contract.covers(state.season):
            to_come[Reason.CONTRACTS] -= contract.price * state.days_left // state.days
    so_far = session.archive.totals(club.id, state.season)
    expected = {reason: amount for reason, amount in to_come.items() if amount}
    return Forecast(
        so_far, expected, club.cash + sum(expected.values()), money.committed(world, club, state.season + 1)
    )
