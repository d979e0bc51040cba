"""One minute between two sides, boiled down to who has the ball and how far up the field."""

from functools import lru_cache

import numpy as np

from shockball_desktop.domain.instructions import CENTRE, LEFT
from shockball_desktop.domain.player import TOUGHNESS
from shockball_desktop.match.analysis.odds import STATES, Minute
from shockball_desktop.match.events import AWAY, HOME
from shockball_desktop.match.forecast.cast import Cast
from shockball_desktop.match.forecast.possession import PLACES, SHAPE, Array, possession
from shockball_desktop.match.sport import GOAL_LINE, OUTCOMES, SCRAMBLE

_DISTANCES = np.indices(SHAPE)[1].ravel()
_GROUPS = np.eye(len(STATES))[
    [
        [STATES.index((side, direction * (GOAL_LINE - steps))) for steps in _DISTANCES]
        for side, direction in ((HOME, 1), (AWAY, -1))
    ]
]
"""For each side and place, which of the `STATES` it is."""
_KICKOFF = STATES.index(None)
_SETTLED = 14
"""The minutes after a kickoff by which the mix of places has all but stopped changing."""


@lru_cache(maxsize=256)
def minute_between(home: Cast, away: Cast) -> Minute:
    """Each state is a mix of its places, by how often the ball is at each of them."""
    sides = possession(home, away), possession(away, home)
    restart = np.zeros((2, *SHAPE))
    restart[:, :, GOAL_LINE, CENTRE - LEFT, 0] = _scramble(home, away)
    starts = restart.reshape(2, PLACES.size)
    # A little of every place keeps the states that play never reaches sound.
    now, visits, scored = starts, starts + 1e-9, 0.0
    for _ in range(_SETTLED):
        after = np.array([now[side] @ sides[side].kept + now[1 - side] @ sides[1 - side].lost for side in (HOME, AWAY)])
        now, scored = after + scored * starts, now[HOME] @ sides[HOME].goal + now[AWAY] @ sides[AWAY].goal
        visits += now
    moves, goals = np.zeros((len(STATES), len(STATES))), np.zeros((len(STATES), 2))
    for side, (kept, lost, goal) in enumerate(sides):
        mix = _GROUPS[side].T * visits[side]
        mix /= np.maximum(mix.sum(axis=1, keepdims=True), 1e-300)
        moves += mix @ kept @ _GROUPS[side] + mix @ lost @ _GROUPS[1 - side]
        goals[:, side] = mix @ goal
        moves[_KICKOFF] += starts[side] @ _GROUPS[side]
    return Minute(moves, goals)


def _scramble(home: Cast, away: Cast) -> Array:
    """By side and slot, the chance of winning a kickoff."""
    toughness = [cast.shares @ [part.strengths[SCRAMBLE][TOUGHNESS] for part in cast.parts] for cast in (home, away)]
    heads = np.ravel(toughness) / home.side.rules.roll.points_per_outcome
    totals = heads[:, None] + np.arange(OUTCOMES) + 0.5
    beats = np.clip((totals[:, :, None] - heads) / OUTCOMES, 0.0, 1.0)
    wins = np.where(np.eye(len(heads), dtype=bool)[:, None], 1.0, beats).prod(axis=2).sum(axis=1)
    shares: Array = (wins / wins.sum()).reshape(2, -1)
    return shares
