"""One match between two strategies, for scripts."""

from collections.abc import Iterable
from dataclasses import dataclass
from os import PathLike

from shockball_desktop.app import arguments
from shockball_desktop.app.files.mods import find_mods
from shockball_desktop.app.files.strategy_files import find_strategy
from shockball_desktop.app.lab.tournament import Trial
from shockball_desktop.match.events import NOBODY


@dataclass(frozen=True)
class MatchEvent:
    tick: int
    kind: str
    side: int
    """0 for the first-named strategy, 1 for the second."""
    player: str | None
    ball: int


@dataclass(frozen=True)
class MatchResult:
    score: tuple[int, int]
    events: list[MatchEvent]


def play_match(
    a: str = "balanced",
    b: str = "balanced",
    *,
    seed: int = 1,
    gap: float = 0.0,
    mods: Iterable[str | PathLike[str]] = (),
) -> MatchResult:
    """The first match that `shockball lab` would play with these arguments. Strategies are sids or paths."""
    first, second = (find_strategy(one if isinstance(one, str) else str(arguments.path(one))) for one in (a, b))
    seed, gap = arguments.whole_number("seed", seed), arguments.number("gap", gap)
    match, _ = Trial(first.source, second.source, 1, seed, gap, mods=find_mods(mods)).bout().match(0)
    record = match.finish().record()
    events = [
        MatchEvent(
            one.tick,
            one.kind.key,
            one.side,
            None if one.actor == NOBODY else record.name(one.side, one.actor),
            one.ball,
        )
        for one in record.events
    ]
    return MatchResult(record.score, events)
