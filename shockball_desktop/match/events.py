"""What happens in a match."""

from collections.abc import Callable
from enum import IntEnum
from functools import cache, partial
from typing import NamedTuple

from shockball_desktop.domain.instructions import INSTRUCTIONS, Choice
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
    """`rival` has the ball, unless a rebound follows."""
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
    SHOT_MISSED = 25
    """`rival` collects the ball; `value` is the distance."""
    REBOUND = 26
    """The blocked shot comes back to the attack, and `actor` has it."""
    FAST_BREAK = 27
    """`actor` has just won the ball, and the other side is out of position for the next minute."""
    INSTRUCTION = 28
    """`value` is the new one; see `instruction_code`."""

    @property
    def key(self) -> str:
        return self.name.lower()

    @property
    def is_outcome(self) -> bool:
        """Each tick has exactly one outcome."""
        return self in _OUTCOMES


_OUTCOMES = frozenset({*(kind for kind in Kind if kind <= Kind.PENALTY_SAVED), Kind.SHOT_MISSED})
CAME_OFF = frozenset({Kind.RUN, Kind.PASS, Kind.GOAL})
STOPS = frozenset({Kind.TACKLE, Kind.PASS_BLOCKED, Kind.SHOT_BLOCKED})
TURNOVERS = STOPS | {Kind.SHOT_MISSED}
TRIED = CAME_OFF | TURNOVERS | {Kind.FOUL}
"""The outcomes of open play."""
PENALTIES = frozenset({Kind.PENALTY_SCORED, Kind.PENALTY_SAVED})
WHISTLES = frozenset({Kind.HALF_TIME, Kind.EXTRA_TIME, Kind.SHOOT_OUT, Kind.FULL_TIME})
SHOTS = frozenset({Kind.GOAL, Kind.SHOT_BLOCKED, Kind.SHOT_MISSED})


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
    lane: int = 0
    """For an outcome, the ball's lane afterwards, as the home side sees it."""
    play: str = ""
    defence: str = ""
    """These two are empty under rules that leave the players no choice of them."""
    matchup: int = 0
    """1 if the play beats that defence, and -1 if it is stopped by it."""


quick_event: Callable[[tuple[int | str, ...]], Event] = partial(tuple.__new__, Event)
"""From all its fields, in a third of the time that `Event` takes. It is for those that come every minute."""

_ROLES = list(Role)


def roles_code(roles: tuple[Role, ...]) -> int:
    """A decimal digit for each slot's role."""
    return int("".join(str(_ROLES.index(role)) for role in roles))


def coded_roles(code: int) -> tuple[Role, ...]:
    return tuple(_ROLES[int(digit)] for digit in str(code).zfill(SLOTS))


@cache
def instruction_code(name: str, choice: Choice) -> int:
    """The tens are the instruction's place in its list, and the units the choice's."""
    return 10 * list(INSTRUCTIONS).index(name) + list(INSTRUCTIONS[name]).index(choice)


def coded_instruction(code: int) -> tuple[str, Choice]:
    name = list(INSTRUCTIONS)[code // 10]
    return name, list(INSTRUCTIONS[name])[code % 10]


def direction(side: int) -> int:
    return 1 if side == HOME else -1
