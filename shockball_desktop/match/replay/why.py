"""The workings of a tick, kept for the matches that someone will want to ask about."""

from typing import NamedTuple

from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.player import SKILLS, VISION
from shockball_desktop.match.balance import MODIFIERS
from shockball_desktop.match.engine.side import SCRAMBLE, Side

MOVES = ("run", "pass", "shot")
RUN, PASS, SHOT = range(len(MOVES))


class Guess(NamedTuple):
    """What a player thought that the ballhandler would do."""

    side: int
    number: int
    move: int


class Reckoning(NamedTuple):
    """One player's numbers in a challenge."""

    side: int
    number: int
    skills: dict[str, float]
    modifiers: dict[str, float]
    """The points that each added."""
    roll: int
    roll_points: float

    @property
    def total(self) -> float:
        return add_up(self.skills.values()) + add_up(self.modifiers.values()) + self.roll_points


class Exchange(NamedTuple):
    """The calls of a called tick."""

    play: str
    defence: str
    verdict: int
    """The attack's predictability: -1 for a penalty, 1 for a reward."""
    shown: str
    thought: str
    """The computer's look beforehand, and what it said afterwards."""


class Why(NamedTuple):
    move: int | None
    """What the ballhandler did; None at a kickoff."""
    guesses: list[Guess]
    reckonings: list[Reckoning]
    """The attacker's and the challenger's, if there was one; at a kickoff, everyone's from best to worst."""
    exchange: Exchange | None = None


def reckon(
    side: Side,
    slot: int,
    skill: int,
    part: int,
    minute: int,
    roll: int,
    scale: float,
    rig: float = 1.0,
    /,
    **outcomes: float,
) -> Reckoning:
    """`Side.strength` taken apart, with the roll and the `outcomes` that were added to it, at `scale` points each."""
    athlete = side.field[slot]
    skills = {SKILLS[used]: athlete.skills[used] for used in ([skill] if part == SCRAMBLE else [skill, VISION])}
    modifiers = {"style": athlete.skills[skill] * (side.styles[slot][skill] - 1.0)}
    points = (add_up(skills.values()) + modifiers["style"]) or 1.0
    shares = {
        "energy": athlete.freshness(minute),
        "morale": athlete.morale,
        "out_of_role": 1.0 if athlete.role is side.roles[slot] else 1.0 + MODIFIERS.out_of_role,
        "formation": side.emphasis[part],
        **side.modifiers,
        "rig": rig,
    }
    for name, share in shares.items():
        if share != 1.0:
            modifiers[name] = points * (share - 1.0)
            points *= share
    modifiers |= {name: count * scale for name, count in outcomes.items()}
    return Reckoning(
        side.index,
        athlete.number,
        {name: round(10 * value) / 10 for name, value in skills.items()},
        {name: round(10 * value) / 10 for name, value in modifiers.items() if abs(value) > 0.05},
        roll,
        roll * scale,
    )
