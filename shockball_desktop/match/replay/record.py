"""A played match, with all that showing it needs. `packing` turns it into the bytes that a save keeps."""

from dataclasses import dataclass, field
from typing import NamedTuple

from shockball_desktop.domain.instructions import INSTRUCTIONS
from shockball_desktop.domain.names import surname
from shockball_desktop.domain.tactics import Role, Tactics
from shockball_desktop.match.events import AWAY, BOT, HOME, Event, Kind
from shockball_desktop.match.occasion import Occasion
from shockball_desktop.match.replay.why import Why
from shockball_desktop.match.stacks import EnergyRates

_PENALTY_SCORED, _GOAL = Kind.PENALTY_SCORED, Kind.GOAL


class OddsModel(NamedTuple):
    """As in the rules' `odds`."""

    advance: float
    finish: float
    stall: float
    per_outcome: float
    shot_weight: float
    """How much more a point of skill counts in a shot."""


class MarkScheme(NamedTuple):
    """As in the rules' `marks`."""

    base: float
    win: float
    deeds: tuple[str, ...]
    weights: tuple[float, ...]


class Terms(NamedTuple):
    """The rules that a match was played under, as far as showing it needs them."""

    half: int
    extra_time: int
    energy: EnergyRates
    paces: tuple[float, ...]
    """What each boost multiplies the drain by, in the order of `Boost`."""
    surge_minutes: tuple[int, ...]
    odds: OddsModel
    marks: MarkScheme
    role_marks: tuple[MarkScheme, ...] = ()
    """In the order of `Role`. Replays that lack them mark everyone by `marks`, which is otherwise a Wing's."""

    @property
    def full_time(self) -> int:
        return 2 * self.half


class Listed(NamedTuple):
    """A player on a team sheet. The first eight are the stacks' first players and then their second."""

    id: int
    name: str
    energy: float
    endurance: float
    minutes: int
    spent: float
    role: Role | None = None
    """The one that he was cast in. The first release did not keep it."""


class Sheet(NamedTuple):
    name: str
    tactics: Tactics
    """At kickoff."""
    protected: bool
    strengths: tuple[float, float, float]
    roster: list[Listed]


PLANNED = (*INSTRUCTIONS, "style", "boost", "threshold")
"""The fields of the tactics whose worth is worked out one by one."""
PLAN, ASSISTANT, FORMATION, DUTY, CAPTAIN, CHANGE = "plan", "assistant", "formation", "duty", "captain", "change"


class Worth(NamedTuple):
    """In thousandths, a side's chance of winning after a decision, and what it would have been without it."""

    side: int
    about: str
    """One of `PLANNED`, or of the names beside it. `PLAN` is all the team instructions.

    `ASSISTANT` and `FORMATION` compare with what the assistant would have done, whose formation is the `choice`.
    """
    chance: int
    without: int
    choice: str = ""
    player: int | None = None
    minute: int = 0
    by_coach: bool = False


class Scoresheet(NamedTuple):
    """Who played, and the goals. It is far quicker to read from a save than the whole record."""

    rosters: tuple[list[Listed], list[Listed]]
    goals: list[Event]


@dataclass(frozen=True)
class Record:
    sheets: tuple[Sheet, Sheet]
    occasion: Occasion
    terms: Terms
    events: list[Event]
    whys: list[Why]
    """One for each tick, or none at all."""
    outlook: list[tuple[int, int]] = field(default_factory=list)
    """In thousandths, each side's chance of winning before the first tick and after each, if someone attended."""
    worth: list[Worth] = field(default_factory=list)
    """With those, once the match is over."""

    @property
    def over(self) -> bool:
        return bool(self.events) and self.events[-1].kind is Kind.FULL_TIME

    @property
    def score(self) -> tuple[int, int]:
        return self._count(_GOAL)

    @property
    def scoresheet(self) -> Scoresheet:
        home, away = self.sheets
        return Scoresheet((home.roster, away.roster), [event for event in self.events if event.kind is _GOAL])

    @property
    def penalties(self) -> tuple[int, int] | None:
        """The score of the shoot-out, if there was one."""
        return self._count(_PENALTY_SCORED) if any(event.kind is Kind.SHOOT_OUT for event in self.events) else None

    @property
    def has_lanes(self) -> bool:
        """Under the classic rules, and so in the first release, the ball never leaves the centre."""
        return any(event.lane for event in self.events)

    def name(self, side: int, number: int) -> str:
        return self.sheets[side].roster[number].name

    def short_name(self, side: int, number: int) -> str:
        """His surname, unless he shares it with someone in the match."""
        player = self.sheets[side].roster[number]
        surnames = [surname(listed.name) for sheet in self.sheets for listed in sheet.roster]
        return player.name if player.id == BOT or surnames.count(surname(player.name)) > 1 else surname(player.name)

    def _count(self, kind: Kind) -> tuple[int, int]:
        sides = [event.side for event in self.events if event.kind is kind]
        return sides.count(HOME), sides.count(AWAY)
