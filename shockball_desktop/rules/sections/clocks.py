"""The coach's clock."""

from collections.abc import Iterator
from typing import Annotated

from shockball_desktop.domain.clocks import LONGEST_TIME, MOST_BREAKS, AtGameLimit, AtLimit
from shockball_desktop.rules.fields import (
    among,
    rule,
    within,
)
from shockball_desktop.rules.section import Conflict, Section
from shockball_desktop.text.translate import tr

CLOCKS = ("blitz", "hard-limits", "chess-clock", "tournament", "tournament-capped")

ClockName = Annotated[str, among(CLOCKS)]
_Seconds = Annotated[int, within(0, LONGEST_TIME)]
_Limit = Annotated[int, within(1, LONGEST_TIME)]
_AtLimit = Annotated[str, among([one.value for one in AtLimit])]
_AtGameLimit = Annotated[str, among([one.value for one in AtGameLimit])]


class BreakRules(Section, frozen=True):
    """The breaks that a coach may take from his clock."""

    count: Annotated[int, rule("How many breaks he has in a match.", 0, MOST_BREAKS)]
    length: Annotated[_Seconds, rule("The seconds that a break lasts.")]


class PhaseLimits(Section, frozen=True):
    """The time for one phase of a match."""

    buffer: Annotated[bool, rule("Whether the phase draws on the buffer once its free time is over.")] = True
    free: Annotated[_Seconds, rule("The seconds that the phase has before it draws on the buffer.")] = 0
    maximum: Annotated[_Limit | None, rule("The most seconds that the phase can take, if it has a limit.")] = None


class ClockPreset(Section, frozen=True):
    """One clock that a coach can choose."""

    game_limit: Annotated[
        _Limit | None, rule("The most seconds that he can take in a whole match, if there is a limit.")
    ] = None
    buffer: Annotated[_Seconds, rule("The seconds in his buffer, which is shared by all the phases of a match.")] = 0
    extra_limit: Annotated[_Seconds, rule("The seconds that extra time adds to `game_limit`.")] = 0
    extra_buffer: Annotated[_Seconds, rule("The seconds that extra time adds to the buffer.")] = 0
    setup: Annotated[PhaseLimits, rule("His time to set up his side before a period.")] = PhaseLimits()
    turn: Annotated[PhaseLimits, rule("His time for a call or a pause.")] = PhaseLimits()
    response: Annotated[PhaseLimits, rule("His time to choose who replaces an injured player.")] = PhaseLimits()
    at_limit: Annotated[_AtLimit, rule("What happens when a phase runs out of time.")] = "automatic call"
    at_game_limit: Annotated[_AtGameLimit, rule("What happens when he reaches `game_limit`.")] = "nothing"

    def conflicts(self) -> Iterator[Conflict]:
        for name, phase in (("setup", self.setup), ("turn", self.turn), ("response", self.response)):
            if phase.buffer and not phase.free + self.buffer:
                yield Conflict(name, tr("It needs free time or a buffer, or it would have no time at all."))
