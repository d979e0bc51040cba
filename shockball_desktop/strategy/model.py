"""A strategy, once read."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from shockball_desktop.domain.instructions import Choice, Duty
from shockball_desktop.domain.tactics import LOWEST_THRESHOLD, Boost, Formation, Role, Style
from shockball_desktop.strategy.conditions import Condition, Values


class Pick(StrEnum):
    """Which players to prefer."""

    BEST = "best"
    WEAKEST = "weakest"
    FITTEST = "fittest"
    UNFITTEST = "unfittest"


class Captain(StrEnum):
    LEADER = "leader"
    BEST = "best"


AUTO = "auto"
Instructions = tuple[tuple[str, Choice | None], ...]
"""Some of the team's, by name. None is written as `AUTO`, and leaves the choice to the opponent report."""
Duties = tuple[tuple[Role, Duty], ...]


@dataclass(frozen=True)
class Prematch:
    """A rule for lining up. What it leaves as None or empty comes from the default."""

    condition: Condition | None = None
    formations: tuple[Formation, ...] = ()
    lineup: Pick | None = None
    min_fitness: int | None = None
    style: Style | None = None
    boost: Boost | None = None
    threshold: int | None = None
    line: int = field(default=0, compare=False)
    instructions: Instructions = ()
    duties: Duties = ()
    captain: Captain | None = None


@dataclass(frozen=True)
class GamePlan:
    """A prematch with all that the default supplies."""

    formations: tuple[Formation, ...] = (Formation.DIAMOND,)
    lineup: Pick = Pick.BEST
    min_fitness: int = 0
    style: Style = Style.BALANCED
    boost: Boost = Boost.OFF
    threshold: int = LOWEST_THRESHOLD
    instructions: Instructions = ()
    duties: Duties = ()
    captain: Captain = Captain.LEADER

    def amended(self, rule: Prematch) -> "GamePlan":
        given = {name: getattr(rule, name) for name in self.__dataclass_fields__}
        for name in ("instructions", "duties"):
            given[name] = tuple(dict(getattr(self, name) + given[name]).items())
        return replace(self, **{name: value for name, value in given.items() if value not in (None, ())})


@dataclass(frozen=True)
class Sub:
    role_in: Role
    pick_in: Pick
    roles_out: tuple[Role, ...]
    pick_out: Pick
    condition: Condition | None = None


@dataclass(frozen=True)
class Action:
    """A rule for during the match."""

    condition: Condition
    style: Style | None = None
    boost: Boost | None = None
    formation: Formation | None = None
    threshold: int | None = None
    sub: Sub | None = None
    line: int = field(default=0, compare=False)
    instructions: Instructions = ()


@dataclass(frozen=True, eq=False)
class Strategy:
    """Compared and hashed by identity, which makes it a cheap key for what is worked out about it."""

    sid: str
    description: str
    priority: int
    prematches: tuple[Prematch, ...]
    actions: tuple[Action, ...]
    source: str = ""

    @property
    def usual_formation(self) -> Formation:
        return (self.prematches[0].formations or (Formation.DIAMOND,))[0]

    def prematch_for(self, values: Values) -> int:
        """The index of the last prematch that holds; 0, the default, if no other does."""
        for index in range(len(self.prematches) - 1, 0, -1):
            condition = self.prematches[index].condition
            if condition is None or condition.holds(values):
                return index
        return 0

    def plan(self, index: int) -> GamePlan:
        return GamePlan().amended(self.prematches[0]).amended(self.prematches[index])
