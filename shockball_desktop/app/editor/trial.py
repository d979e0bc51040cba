"""Plays the same matches under changed rules and under the standard ones, and compares the sport's figures."""

from collections.abc import Callable
from typing import NamedTuple

from shockball_desktop.app.lab.tournament import Outcome, Tournament, Trial
from shockball_desktop.domain.resources import SHIPPED_STRATEGIES
from shockball_desktop.rules.mods import Mod
from shockball_desktop.strategy.reader import read_strategy_file
from shockball_desktop.text.formats import number
from shockball_desktop.text.translate import Phrase

MATCHES = 2000
"""Under each set of rules. Half as many again are played with one side stronger."""
GAP = 10


class Figure(NamedTuple):
    name: str
    changed: str
    standard: str


def _mean(*kinds: str) -> Callable[[Outcome, Outcome], str]:
    return lambda even, _: number(sum(even.events[kind] for kind in kinds) / len(even.scores), ".2f")


def _share(part: float, whole: float) -> str:
    return number(part / max(1, whole), ".1%")


def _shots(even: Outcome) -> int:
    return sum(even.events[kind] for kind in _SHOTS)


_SHOTS = ("goal", "shot_blocked", "shot_missed")
_FIGURES: dict[Phrase, Callable[[Outcome, Outcome], str]] = {
    Phrase("Goals a match"): _mean("goal"),
    Phrase("Draws"): lambda even, _: _share(even.draws, len(even.scores)),
    Phrase("Won by six or more"): lambda even, _: _share(
        sum(abs(a - b) >= 6 for a, b in even.scores), len(even.scores)
    ),
    Phrase("A better squad wins"): lambda _, uneven: _share(uneven.wins, len(uneven.scores)),
    Phrase("Shots"): _mean(*_SHOTS),
    Phrase("Shots that go in"): lambda even, _: _share(even.events["goal"], _shots(even)),
    Phrase("Passes"): _mean("pass"),
    Phrase("Runs"): _mean("run"),
    Phrase("Tackles"): _mean("tackle"),
    Phrase("Fouls"): _mean("foul"),
    Phrase("Injuries"): _mean("injury"),
    Phrase("Shock surges"): _mean("surge"),
}


class RulesTrial:
    """Starts at once. Poll its `tournament`, and close that to cancel."""

    def __init__(self, mods: tuple[Mod, ...]) -> None:
        source = read_strategy_file(SHIPPED_STRATEGIES / "strategy_balanced.xml", warn=False).require().source
        self.tournament = Tournament(
            [
                Trial(source, source, matches, gap=gap, mods=laid)
                for laid in (mods, ())
                for matches, gap in ((MATCHES, 0), (MATCHES // 2, GAP))
            ]
        )

    def figures(self) -> list[Figure]:
        """Once it has finished."""
        outcomes = self.tournament.outcomes
        return [Figure(name(), figure(*outcomes[:2]), figure(*outcomes[2:])) for name, figure in _FIGURES.items()]
