"""The chance of each result from any moment of a match, given what can happen in each minute.

The engine's forecast says that exactly. A replay that has no forecast uses a simpler game, in which each side gains a
step, or scores a shot, with a fixed chance that comes from the two sides' strengths at kickoff.
"""

from collections.abc import Callable
from math import exp, log
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from shockball_desktop.domain.arithmetic import clamp
from shockball_desktop.match.events import AWAY, HOME
from shockball_desktop.match.replay.record import OddsModel, Record, Terms
from shockball_desktop.match.sport import BUILD_UP, DEFENCE, FINISHING, GOAL_LINE

State = tuple[int, int] | None
"""The side with the ball and where it lies; None before a kickoff."""

_WIDEST = 10
"""The most that the home side's lead is taken to change by in a period."""
STATES: list[State] = [None, *((side, ball) for side in (HOME, AWAY) for ball in range(-GOAL_LINE, GOAL_LINE + 1))]
_ROWS = {state: row for row, state in enumerate(STATES)}
_CHANGES = 2 * _WIDEST + 1
_NO_CHANGE = np.tile(np.arange(_CHANGES) == _WIDEST, (len(STATES), 1)).astype(float)
_AHEAD, _BEHIND = np.eye(_CHANGES, k=1), np.eye(_CHANGES, k=-1)
_AHEAD[-1, -1] = _BEHIND[0, 0] = 1.0


class Chances(NamedTuple):
    home: float
    draw: float
    away: float

    def for_side(self, side: int) -> tuple[float, float, float]:
        """That it wins, draws and loses."""
        return (self.home, self.draw, self.away) if side == HOME else (self.away, self.draw, self.home)


class Minute(NamedTuple):
    """From each of the `STATES`: the chance of each next one without a goal, and of a goal for each side."""

    moves: NDArray[np.float64]
    goals: NDArray[np.float64]


class Odds:
    def __init__(self, terms: Terms, needs_winner: bool, minutes: Callable[[int], Minute]) -> None:
        """`minutes` is asked for each by its number, from 1."""
        self._terms, self._needs_winner, self._minutes = terms, needs_winner, minutes
        self._periods: dict[int, list[NDArray[np.float64]]] = {}

    @classmethod
    def by_strengths(cls, record: Record) -> "Odds":
        minute = _minute(record.terms.odds, *(sheet.strengths for sheet in record.sheets))
        return cls(record.terms, record.occasion.needs_winner, lambda _: minute)

    def at(self, played: int, left: int, lead: int, state: State) -> Chances:
        """`left` is the minutes left in this period, and `lead` the home side's, counting a first leg."""
        ends, terms = played + left, self._terms
        later = self._spread(terms.full_time, terms.half if ends < terms.full_time else 0)[_ROWS[None]]
        changes = np.convolve(self._spread(ends, left)[_ROWS[state]], later)
        leads = np.arange(len(changes)) - 2 * _WIDEST + lead
        home, draw, away = (float(changes[result].sum()) for result in (leads > 0, leads == 0, leads < 0))
        return Chances(home + draw / 2, 0.0, away + draw / 2) if self._needs_winner else Chances(home, draw, away)

    def _spread(self, ends: int, left: int) -> NDArray[np.float64]:
        """For each state, the chance of each change in the home side's lead before the period ends."""
        spreads = self._periods.setdefault(ends, [_NO_CHANGE])
        while len(spreads) <= left:
            (moves, goals), kickoff = self._minutes(ends + 1 - len(spreads)), spreads[-1][_ROWS[None]]
            spreads.append(moves @ spreads[-1] + goals @ np.array([kickoff @ _AHEAD, kickoff @ _BEHIND]))
        return spreads[left]


def _minute(model: OddsModel, *strengths: tuple[float, float, float]) -> Minute:
    moves, goals = np.zeros((len(STATES), len(STATES))), np.zeros((len(STATES), 2))
    for side, direction in ((HOME, 1), (AWAY, -1)):
        ours, theirs = strengths[side], strengths[1 - side]
        advance = _tilted(model, model.advance, ours[BUILD_UP] - theirs[DEFENCE])
        finish = _tilted(model, model.finish, (ours[FINISHING] - theirs[DEFENCE]) * model.shot_weight)
        moves[_ROWS[None], _ROWS[side, 0]] = 0.5
        for ball in range(-GOAL_LINE, GOAL_LINE + 1):
            here, lost = _ROWS[side, ball], _ROWS[1 - side, ball]
            if ball * direction >= GOAL_LINE - 1:
                goals[here, side], moves[here, lost] = finish, 1 - finish
            else:
                moves[here, here], moves[here, lost] = model.stall, (1 - model.stall) * (1 - advance)
                moves[here, _ROWS[side, ball + direction]] = (1 - model.stall) * advance
    return Minute(moves, goals)


def _tilted(model: OddsModel, chance: float, outcomes: float) -> float:
    return 1 / (1 + exp(-log(chance / (1 - chance)) - clamp(model.per_outcome * outcomes, -500, 500)))
