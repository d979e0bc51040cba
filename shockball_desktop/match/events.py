"""What happens in a match."""

from collections.abc import Callable
from enum import IntEnum
from functools import partial
from typing import NamedTuple

from shockball_desktop.domain.tactics import SLOTS, Role

HOME, AWAY = 0, 1
NOBODY = -1
BOT = 0
"""The player id of every bot."""


class Kind(IntEnum):
    """Saves hold these numbers, so they never change."""

    KICKOFF = 0
    RUN = 1
    PASS = 2
    GOAL = 3
    """`mate` gave the assist; `value` is the distance."""
    TACKLE = 4
    PASS_BLOCKED = 5
    SHOT_BLOCKED = 6
    FOUL = 7
    """`rival` fouled `actor`, who keeps the ball."""
    PENALTY_SCORED = 8
    PENALTY_SAVED = 9
    ROTATION = 10
    """`actor` comes on for `mate`, the other player of stack `value`."""
    SUBSTITUTION = 11
    """`actor` comes on for `mate`, by order."""
    REPLACEMENT = 12
    """`actor` comes on for `mate`, who is injured or sent off."""
    STYLE = 13
    BOOST = 14
    """For these two, `value` is the index in the enum."""
    SHAPE = 15
    """`value` is the slots' roles; see `roles_code`."""
    THRESHOLD = 16
    BOOKING = 17
    SENT_OFF = 18
    INJURY = 19
    """`value` is the days that he will miss."""
    SURGE = 20
    """`value` is its index in the rules' surges."""
    HALF_TIME = 21
    EXTRA_TIME = 22
    SHOOT_OUT = 23
    FULL_TIME = 24

    @property
    def key(self) -> str:
        return self.name.lower()

    @property
    def is_outcome(self) -> bool:
        """Each tick has exactly one outcome."""
        return self <= Kind.PENALTY_SAVED


TURNOVERS = frozenset({Kind.TACKLE, Kind.PASS_BLOCKED, Kind.SHOT_BLOCKED})


class Event(NamedTuple):
    """Players are given by their number in their side's roster.

    An outcome follows the ballhandler: he is the `actor` even when `rival` takes the ball from him.
    A new field needs a default, which is what it reads as in the replays that were stored without it.
    """

    tick: int
    kind: Kind
    side: int
    actor: int = NOBODY
    mate: int = NOBODY
    rival: int = NOBODY
    ball: int = 0
    """For an outcome, where the ball lies afterwards."""
    value: int = 0


quick_event: Callable[[tuple[int, ...]], Event] = partial(tuple.__new__, Event)
"""From all eight fields, in a third of the time that `Event` takes. It is for those that come every minute."""

_ROLES = list(Role)


def roles_code(roles: tuple[Role, ...]) -> int:
    """A decimal digit for each slot's role."""
    return int("".join(str(_ROLES.index(role)) for role in roles))


def coded_roles(code: int) -> tuple[Role, ...]:
    return tuple(_ROLES[int(digit)] for digit in str(code).zfill(SLOTS))
