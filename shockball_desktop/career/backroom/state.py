"""What a career keeps of each club's backroom."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from shockball_desktop.domain.ranges import Day, Id, Level, Name, SeasonOrZero, one_of
from shockball_desktop.domain.rigs import MODULES, Design
from shockball_desktop.text.translate import tr_in


class Assignment(StrEnum):
    """An agent's standing assignment."""

    SCOUT = "scout"
    SPY = "spy"
    STIR = "stir"
    HOUND = "hound"
    GUARD = "guard"

    @property
    def label(self) -> str:
        # Guard is also a role, and Scout a person.
        return {
            "scout": tr_in("assignment", "Scout"),
            "spy": tr_in("assignment", "Spy"),
            "stir": tr_in("assignment", "Stir"),
            "hound": tr_in("assignment", "Hound"),
            "guard": tr_in("assignment", "Guard"),
        }[self]


class CoachAnswer(StrEnum):
    """To another club's approach."""

    RESISTS = "resists"
    BREAKS = "breaks"
    TURNS = "turns"


@dataclass(slots=True)
class Backroom:
    """A club's home planet, academy staff, agent and workshop."""

    club: Id
    home: Id
    agent: Name
    rigs: list[Design]
    """In the order of `Role`."""
    staff: Annotated[float, Meta(ge=0, le=100_000)] = 0.0
    task: Assignment = Assignment.SPY
    target: Id | None = None
    """The planet that the agent stirs, or the club whose coach he hounds."""
    levels: list[Level] = field(default_factory=lambda: [1] * len(MODULES))
    project: Annotated[str, one_of(MODULES)] | None = None
    project_day: Day = 0
    """The module being researched, and the day that it is done."""
    approached: SeasonOrZero = 0
    """The last season in which it approached a coach."""
    secrets: Id | None = None
    """The club whose coach then broke. What he told holds for that season."""
    next_task: Assignment | None = None
    next_target: Id | None = None
    """What the agent has been told to do from Monday."""
    greed: Annotated[float, Meta(ge=-1, le=10_000)] = 0.0
    """How far over the fair price its tickets were at its last home match, as a share."""

    @property
    def orders(self) -> tuple[Assignment, int | None]:
        """The agent's assignment and target next week."""
        return (self.next_task, self.next_target) if self.next_task else (self.task, self.target)
