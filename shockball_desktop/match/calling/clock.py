"""The coach's clock. It is told how much time has passed, and never looks for itself. Times are in seconds."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from math import inf
from typing import Any

from msgspec import to_builtins

from shockball_desktop.domain.clocks import LONGEST_TIME, MOST_BREAKS, AtGameLimit, AtLimit
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.text.translate import Phrase, plural, tr

_LONGEST_GAP = 2.0
"""Between two looks at the time. After a longer one the computer must have been asleep, and nobody is charged."""


class Phase(StrEnum):
    SETUP = "setup"
    TURN = "turn"
    RESPONSE = "response"

    @property
    def label(self) -> str:
        return _PHASE_LABELS[self]()


_PHASE_LABELS = {Phase.SETUP: Phrase("Setup"), Phase.TURN: Phrase("Turn"), Phase.RESPONSE: Phrase("Response")}
_NO_TIME = {
    Phase.SETUP: Phrase("The setup phase would have no time at all."),
    Phase.TURN: Phrase("The turn phase would have no time at all."),
    Phase.RESPONSE: Phrase("The response phase would have no time at all."),
}


Ruling = AtLimit | AtGameLimit


@dataclass(frozen=True)
class PhaseRules:
    buffer: bool = True
    free: float = 0
    """Before the buffer is drawn on."""
    maximum: float | None = None


@dataclass(frozen=True)
class ClockRules:
    game_limit: float | None = None
    buffer: float = 0
    extra_limit: float = 0
    extra_buffer: float = 0
    setup: PhaseRules = PhaseRules()
    turn: PhaseRules = PhaseRules()
    response: PhaseRules = PhaseRules()
    at_limit: AtLimit = AtLimit.AUTOMATIC_CALL
    at_game_limit: AtGameLimit = AtGameLimit.NOTHING
    breaks: int = 0
    break_length: float = 0

    def __post_init__(self) -> None:
        times = [self.game_limit, self.buffer, self.extra_limit, self.extra_buffer, self.break_length]
        times += [time for phase in map(self.of, Phase) for time in (phase.free, phase.maximum)]
        if not all(time is None or 0 <= time <= LONGEST_TIME for time in times):
            raise Refusal(tr("A clock's times must be from nothing to a day."))
        if not 0 <= self.breaks <= MOST_BREAKS:
            raise Refusal(
                plural("A clock cannot have {n} break.", "A clock cannot have {n} breaks.", self.breaks),
                tr("Choose from 0 to {most_breaks}.", most_breaks=MOST_BREAKS),
            )
        for phase in Phase:
            rules = self.of(phase)
            if rules.buffer and not rules.free + self.buffer:
                raise Refusal(
                    _NO_TIME[phase](),
                    tr("Give it free time, or add a buffer."),
                )

    def of(self, phase: Phase) -> PhaseRules:
        return self.setup if phase is Phase.SETUP else self.turn if phase is Phase.TURN else self.response

    @classmethod
    def read(cls, values: dict[str, Any]) -> "ClockRules":
        """From what `asdict` gives. Whatever is missing has its default."""
        kinds: dict[str, Any] = {"at_limit": AtLimit, "at_game_limit": AtGameLimit, "breaks": int}
        kinds |= {phase.value: lambda rules: PhaseRules(**rules) for phase in Phase}
        return cls(**{name: kinds[name](value) if name in kinds else value for name, value in values.items()})


def clock_from(rules: Ruleset, values: Mapping[str, Any]) -> ClockRules:
    """It has the ruleset's breaks, unless it says otherwise."""
    return ClockRules.read({"breaks": rules.breaks.count, "break_length": rules.breaks.length, **values})


def presets(rules: Ruleset) -> dict[str, ClockRules]:
    return {name: clock_from(rules, to_builtins(preset)) for name, preset in rules.clocks.items()}


@dataclass
class CoachClock:
    rules: ClockRules
    phase: Phase = Phase.SETUP
    tick: int = 0
    """The tick that the phase belongs to."""
    phase_used: float = 0.0
    buffer_used: float = 0.0
    game_used: float = 0.0
    extra_time: bool = False
    breaks_used: int = 0
    break_left: float = 0.0
    ruled: bool = False
    """Whether this phase's limit has had its ruling."""
    _last: float | None = field(default=None, compare=False)

    @classmethod
    def read(cls, values: dict[str, Any]) -> "CoachClock":
        parsed: dict[str, Any] = {"rules": ClockRules.read(values["rules"]), "phase": Phase(values["phase"])}
        clock = cls(**values | parsed)
        clock._last = None
        return clock

    @property
    def game_left(self) -> float:
        limit = self.rules.game_limit
        return inf if limit is None else limit + self.rules.extra_limit * self.extra_time - self.game_used

    @property
    def buffer_left(self) -> float:
        return self.rules.buffer + self.rules.extra_buffer * self.extra_time - self.buffer_used

    @property
    def free_left(self) -> float:
        return max(0.0, self.rules.of(self.phase).free - self.phase_used)

    @property
    def phase_left(self) -> float:
        """It goes negative if nothing stops it. An overdrawn buffer takes nothing from a later phase's free time."""
        rules = self.rules.of(self.phase)
        left = inf if rules.maximum is None else rules.maximum - self.phase_used
        if not rules.buffer:
            return left
        buffer_at_start = self.buffer_left + max(0.0, self.phase_used - rules.free)
        return min(left, rules.free + max(0.0, buffer_at_start) - self.phase_used)

    @property
    def breaks_left(self) -> int:
        return self.rules.breaks - self.breaks_used

    def begin(self, phase: Phase, tick: int) -> None:
        """Coming back to the same phase of the same tick brings no new free time."""
        if (phase, tick) != (self.phase, self.tick):
            self.phase, self.tick, self.phase_used, self.ruled = phase, tick, 0.0, False

    def stop(self) -> None:
        """The game is no longer waiting. Playing on ends a break."""
        self._last, self.break_left = None, 0.0

    def tell(self, now: float) -> Ruling | None:
        """Given the time, again and again, while the game waits."""
        gap, self._last = 0.0 if self._last is None else now - self._last, now
        return self.run(gap if 0 <= gap <= _LONGEST_GAP else 0.0)

    def run(self, seconds: float) -> Ruling | None:
        """Time stops at a limit that brings a ruling. The game's outranks the phase's."""
        resting = min(seconds, self.break_left)
        self.break_left -= resting
        if self.break_left:
            return None
        seconds, rules = seconds - resting, self.rules
        game = inf if rules.at_game_limit is AtGameLimit.NOTHING else self.game_left
        phase = inf if rules.at_limit is AtLimit.NOTHING or self.ruled else self.phase_left
        self._spend(max(0.0, min(seconds, game, phase)))
        if game <= min(seconds, phase) + 1e-9:
            return rules.at_game_limit
        if phase <= seconds:
            self.ruled = rules.at_limit is not AtLimit.AUTOMATIC_CALL
            return rules.at_limit
        return None

    def check_break(self) -> None:
        if self.break_left:
            raise Refusal(tr("You are on a break."))
        if not self.breaks_left:
            raise Refusal(tr("You have no break left."))

    def take_break(self) -> None:
        self.check_break()
        self.breaks_used += 1
        self.break_left = self.rules.break_length

    def _spend(self, seconds: float) -> None:
        if self.rules.of(self.phase).buffer:
            self.buffer_used += max(0.0, seconds - self.free_left)
        self.phase_used += seconds
        self.game_used += seconds
