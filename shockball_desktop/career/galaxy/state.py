"""What a career keeps of the galaxy, besides its worlds and its coaches."""

from dataclasses import dataclass, field
from enum import StrEnum

from shockball_desktop.domain.rigs import MODULES, Design
from shockball_desktop.galaxy.worlds import Way


class Task(StrEnum):
    """An agent's standing assignment."""

    SCOUT = "scout"
    SPY = "spy"
    STIR = "stir"
    HOUND = "hound"
    GUARD = "guard"


@dataclass(slots=True)
class Backroom:
    """A club's home world, academy staff, agent and workshop."""

    club: int
    home: int
    agent: str
    rigs: list[Design]
    """In the order of `Role`."""
    staff: float = 0.0
    task: Task = Task.SPY
    target: int | None = None
    """The world that the agent stirs, or the club whose coach he hounds."""
    levels: list[int] = field(default_factory=lambda: [1] * len(MODULES))
    project: str | None = None
    project_day: int = 0
    """The module being researched, and the day that it is done."""
    approached: int = 0
    """The last season in which it approached a coach."""
    secrets: int | None = None
    """The club whose coach then broke. What he told holds for that season."""
    next_task: Task | None = None
    next_target: int | None = None
    """What the agent has been told to do from Monday."""
    greed: float = 0.0
    """How far over the fair price its tickets were at its last home match, as a share."""

    @property
    def orders(self) -> tuple[Task, int | None]:
        """The agent's task and target next week."""
        return (self.next_task, self.next_target) if self.next_task else (self.task, self.target)


@dataclass(slots=True)
class Expedition:
    id: int
    club: int
    world: int
    modules: int
    left_day: int
    arrives_day: int
    over: bool = False


@dataclass(slots=True)
class Tour:
    id: int
    club: int
    world: int
    holder: int
    promoters: int
    ultras: int
    """Those still to be talked round."""
    next_day: int
    arenas: int = 0
    matches: int = 0
    waves: int = 0
    challenges: int = 0
    """These three count what has been used."""
    challenged: bool = False
    """Whether the holder has made his challenge before the next wave."""
    challenge_due: bool = False
    over: bool = False


@dataclass(slots=True)
class Conquest:
    """A world changing hands."""

    id: int
    season: int
    week: int
    world: int
    club: int
    loser: int | None
    way: Way


@dataclass(slots=True)
class Friendly:
    """A match outside the competitions: for an orbital arena, or against the Core, which has no world."""

    id: int
    season: int
    week: int
    club: int
    world: int | None
    holder: int | None
    scored: int
    conceded: int
    won: bool
    record: bytes
