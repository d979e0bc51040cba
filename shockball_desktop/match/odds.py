"""The chance of each result from any moment of a match.

It solves a simpler game exactly: each side gains a step, or scores a shot, with a fixed chance that comes from the two
sides' strengths at kickoff.
"""

from math import exp, log
from typing import NamedTuple

from shockball_desktop.domain.player import BLOCKING, PASSING, THROWING, TOUGHNESS, VISION
from shockball_desktop.domain.tactics import SLOTS, STACKED
from shockball_desktop.match.balance import GOAL_LINE, MODIFIERS, ODDS, ROLL
from shockball_desktop.match.events import AWAY, HOME
from shockball_desktop.match.record import Record
from shockball_desktop.match.side import BUILD_UP, DEFENCE, FINISHING, Side
from shockball_desktop.strategy.tokens import FULL_TIME, HALF

_Spread = list[float]
"""The chance of each change in the home side's lead, from -_WIDEST up."""
_State = tuple[int, int] | None
"""The side with the ball and where it lies; None before a kickoff."""

_WIDEST = 10
_SHOT_WEIGHT = ROLL.points_per_outcome / ROLL.shot_points_per_outcome
_STATES: list[_State] = [None, *((side, ball) for side in (HOME, AWAY) for ball in range(-GOAL_LINE, GOAL_LINE + 1))]


class Chances(NamedTuple):
    home: float
    draw: float
    away: float


class Odds:
    def __init__(self, record: Record) -> None:
        self._needs_winner = record.occasion.needs_winner
        home, away = (sheet.strengths for sheet in record.sheets)
        pairs = ((home, away), (away, home))
        self._advance = [_tilted(ODDS.advance, ours[BUILD_UP] - theirs[DEFENCE]) for ours, theirs in pairs]
        self._finish = [
            _tilted(ODDS.finish, (ours[FINISHING] - theirs[DEFENCE]) * _SHOT_WEIGHT) for ours, theirs in pairs
        ]
        certain = [float(change == 0) for change in range(-_WIDEST, _WIDEST + 1)]
        self._spreads: list[dict[_State, _Spread]] = [dict.fromkeys(_STATES, certain)]
        """By minutes left in the period."""
        for _ in range(HALF):
            self._spreads.append({state: self._minute_earlier(state, self._spreads[-1]) for state in _STATES})

    def at(self, played: int, left: int, lead: int, state: _State) -> Chances:
        """`left` is the minutes left in this period, and `lead` the home side's, counting a first leg."""
        changes = dict(enumerate(self._spreads[left][state], start=lead - _WIDEST))
        later = self._spreads[HALF if played + left < FULL_TIME else 0][None]
        home = draw = 0.0
        for first, chance in changes.items():
            level = _WIDEST - first
            home += chance * sum(later[max(0, level + 1) :])
            draw += chance * later[level] if 0 <= level < len(later) else 0.0
        if self._needs_winner:
            home, draw = home + draw / 2, 0.0
        return Chances(home, draw, max(0.0, 1.0 - home - draw))

    def before_kickoff(self, lead: int = 0) -> Chances:
        return self.at(0, HALF, lead, None)

    def _minute_earlier(self, state: _State, after: dict[_State, _Spread]) -> _Spread:
        if state is None:
            return _mixed(0.5, after[HOME, 0], after[AWAY, 0])
        side, ball = state
        direction = 1 if side == HOME else -1
        lost = after[1 - side, ball]
        if ball * direction >= GOAL_LINE - 1:
            return _mixed(self._finish[side], _shifted(after[None], direction), lost)
        return _mixed(ODDS.stall, after[state], _mixed(self._advance[side], after[side, ball + direction], lost))


def _tilted(chance: float, outcomes: float) -> float:
    return 1 / (1 + exp(-log(chance / (1 - chance)) - ODDS.per_outcome * outcomes))


def _mixed(chance: float, first: _Spread, second: _Spread) -> _Spread:
    return [other + chance * (one - other) for one, other in zip(first, second, strict=True)]


def _shifted(spread: _Spread, direction: int) -> _Spread:
    if direction > 0:
        return [0.0, *spread[:-2], spread[-2] + spread[-1]]
    return [spread[0] + spread[1], *spread[2:], 0.0]


def strengths(side: Side) -> tuple[float, float, float]:
    """Its eight players' mean build-up, finishing and defence at the start, in outcomes of the roll."""
    build_up = finishing = defence = 0.0
    for athlete in side.roster[:STACKED]:
        slot = athlete.number % SLOTS
        skills, style = athlete.skills, side.styles[slot]
        share = athlete.morale if athlete.role is side.roles[slot] else athlete.morale + MODIFIERS.out_of_role
        share -= athlete.frailty * (100.0 - athlete.ceiling / 2)
        toughness, vision = skills[TOUGHNESS] * style[TOUGHNESS], skills[VISION]
        build_up += ((toughness + skills[PASSING] * style[PASSING]) / 2 + vision) * share
        finishing += (skills[THROWING] * style[THROWING] + vision) * share
        defence += ((toughness + 2 * skills[BLOCKING] * style[BLOCKING]) / 3 + vision) * share
    scale, edge = STACKED * ROLL.points_per_outcome / side.mean_rigged, side.team.offence
    return (
        build_up * side.factors[BUILD_UP] / scale + edge,
        finishing * side.factors[FINISHING] / scale + edge / _SHOT_WEIGHT,
        defence * side.factors[DEFENCE] / scale,
    )
