"""The chance of each result from any moment of a match.

It solves a simpler game exactly: each side gains a step, or scores a shot, with a fixed chance that comes from the two
sides' strengths at kickoff.
"""

from math import exp, log
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from shockball_desktop.domain.chance import clamp
from shockball_desktop.match.events import AWAY, HOME
from shockball_desktop.match.replay.record import OddsModel, Record
from shockball_desktop.match.sport import BUILD_UP, DEFENCE, FINISHING, GOAL_LINE

_State = tuple[int, int] | None
"""The side with the ball and where it lies; None before a kickoff."""

_WIDEST = 10
"""The most that the home side's lead is taken to change by in a period."""
_STATES: list[_State] = [None, *((side, ball) for side in (HOME, AWAY) for ball in range(-GOAL_LINE, GOAL_LINE + 1))]
_ROWS = {state: row for row, state in enumerate(_STATES)}
_CHANGES = 2 * _WIDEST + 1


class Chances(NamedTuple):
    home: float
    draw: float
    away: float


class Odds:
    def __init__(self, record: Record) -> None:
        self._needs_winner = record.occasion.needs_winner
        self._terms = terms = record.terms
        moves, goals = _minute(terms.odds, *(sheet.strengths for sheet in record.sheets))
        spread = np.zeros((len(_STATES), _CHANGES))
        spread[:, _WIDEST] = 1.0
        self._spreads = [spread]
        """By minutes left in the period: for each state, the chance of each change in the home side's lead."""
        ahead, behind = np.eye(_CHANGES, k=1), np.eye(_CHANGES, k=-1)
        ahead[-1, -1] = behind[0, 0] = 1.0
        for _ in range(max(terms.half, terms.extra_time)):
            kickoff = spread[_ROWS[None]]
            spread = moves @ spread + goals @ np.array([kickoff @ ahead, kickoff @ behind])
            self._spreads.append(spread)

    def at(self, played: int, left: int, lead: int, state: _State) -> Chances:
        """`left` is the minutes left in this period, and `lead` the home side's, counting a first leg."""
        later = self._spreads[self._terms.half if played + left < self._terms.full_time else 0][_ROWS[None]]
        changes = np.convolve(self._spreads[left][_ROWS[state]], later)
        leads = np.arange(len(changes)) - 2 * _WIDEST + lead
        home, draw, away = (float(changes[result].sum()) for result in (leads > 0, leads == 0, leads < 0))
        return Chances(home + draw / 2, 0.0, away + draw / 2) if self._needs_winner else Chances(home, draw, away)

    def before_kickoff(self, lead: int = 0) -> Chances:
        return self.at(0, self._terms.half, lead, None)


def _minute(
    model: OddsModel, *strengths: tuple[float, float, float]
) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """From each state: the chance of each next one without a goal, and of a goal for each side."""
    moves, goals = np.zeros((len(_STATES), len(_STATES))), np.zeros((len(_STATES), 2))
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
    return moves, goals


def _tilted(model: OddsModel, chance: float, outcomes: float) -> float:
    return 1 / (1 + exp(-log(chance / (1 - chance)) - clamp(model.per_outcome * outcomes, -500, 500)))
