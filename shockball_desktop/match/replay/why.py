"""The workings of a tick, kept for the matches that someone will want to ask about."""

from typing import NamedTuple

from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.match.replay.thoughts import Thought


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
    thought: Thought
    """The computer's look beforehand, and what it said afterwards."""
    rolls: tuple[int, int]
    """The lowest and the highest that the ballhandler could roll."""
    people: tuple[int, ...] = ()
    """The sides that people called for. The first release did not keep it."""
    own_moment: bool = False
    """Whether the person was calling for one player, who had the ball or was the challenger."""


class Why(NamedTuple):
    move: int | None
    """What the ballhandler did; None at a kickoff."""
    guesses: list[Guess]
    reckonings: list[Reckoning]
    """The attacker's and the challenger's, if there was one; at a kickoff, everyone's from best to worst."""
    exchange: Exchange | None = None
    chance: float | None = None
    """The ballhandler's, of winning the challenge. The first release did not keep it."""
    miss: float = 0.0
    """The chance that his shot would go wide, if it got past the defence."""

    @property
    def success(self) -> float | None:
        """The ballhandler's chance, all told, once the defenders had guessed. None if that was not kept."""
        if self.move is None or (self.reckonings and self.chance is None):
            return None
        return (1.0 if self.chance is None else self.chance) * (1.0 - self.miss)
