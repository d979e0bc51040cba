"""A run of the Lab: a strategy's matches, and the same matches with something changed, to see what that is worth."""

from collections.abc import Sequence
from dataclasses import replace
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from shockball_desktop.app.lab.tournament import Z_95, Outcome, Tournament, Trial
from shockball_desktop.rules.loading import rules_with
from shockball_desktop.strategy.model import Strategy
from shockball_desktop.text.translate import tr

Tallies = dict[tuple[str, str], tuple[int, int]]
"""The first one's wins and losses against the second, by their names."""

_NEGLIGIBLE = 1.5
"""League points in 100 matches."""
_SAVED = -1
"""Stands among the indexes of the rules for the saved version of the file."""


class Pairing(NamedTuple):
    first: str
    second: str
    trial: Trial


class Gain(NamedTuple):
    """League points in 100 matches. The margin is that of a 95% interval."""

    points: float
    margin: float

    @property
    def is_clear(self) -> bool:
        return abs(self.points) > self.margin and not self.is_negligible

    @property
    def is_negligible(self) -> bool:
        return abs(self.points) + self.margin < _NEGLIGIBLE

    def words(self) -> str:
        values = {"points": abs(self.points), "margin": self.margin}
        if not self.points and not self.margin:
            return tr("It changed no result.")
        if self.is_negligible:
            return tr("It makes no real difference.")
        if not self.is_clear:
            return tr(
                "Too close to call: {points:+.1f} league points in 100 matches, give or take {margin:.1f}.",
                points=self.points,
                margin=self.margin,
            )
        if self.points > 0:
            return tr("It gains {points:.1f} league points in 100 matches, give or take {margin:.1f}.", **values)
        return tr("It costs {points:.1f} league points in 100 matches, give or take {margin:.1f}.", **values)


def weighable_rules(strategy: Strategy) -> range:
    """Their indexes, among the prematches and then the actions. The default prematch cannot be left out."""
    return range(1, len(strategy.prematches) + len(strategy.actions))


def planned_trials(
    strategy: Strategy, pairings: Sequence[Pairing], weigh: bool, saved: Strategy | None
) -> list[tuple[int | None, Trial]]:
    """Each pairing, and then the strategy's own again: as it was saved, and without each rule in turn."""
    own = [pairing.trial for pairing in pairings if pairing.first == strategy.sid]
    trials: list[tuple[int | None, Trial]] = [(None, pairing.trial) for pairing in pairings]
    trials += [(_SAVED, replace(trial, a=saved.source)) for trial in own if saved]
    return trials + [
        (rule, replace(trial, without=rule)) for rule in weighable_rules(strategy) if weigh for trial in own
    ]


class Experiment:
    """It starts at once. Poll its `tournament`, and close that to cancel."""

    def __init__(
        self,
        strategy: Strategy,
        pairings: Sequence[Pairing],
        *,
        weigh: bool = False,
        saved: Strategy | None = None,
        workers: int | None = None,
    ) -> None:
        self.strategy, self._pairings = strategy, pairings
        changes, trials = zip(*planned_trials(strategy, pairings, weigh, saved), strict=True)
        self._changes, self._league = changes, rules_with(trials[0].mods).league
        self.tournament = Tournament(list(trials), workers)
        self._gains: dict[int, Gain] = {}

    def tallies(self) -> Tallies:
        outcomes = zip(self._pairings, self.tournament.outcomes, strict=False)
        return {(one.first, one.second): (outcome.wins, outcome.losses) for one, outcome in outcomes}

    def outcome(self) -> Outcome:
        """All the strategy's own matches together."""
        total = Outcome()
        for pairing, outcome in zip(self._pairings, self.tournament.outcomes, strict=False):
            if pairing.first == self.strategy.sid:
                total.add(outcome)
        return total

    def worth(self, rule: int) -> Gain | None:
        """None unless all the matches without that rule have been played."""
        if rule not in self._gains:
            played = zip(self._changes, self.tournament.trials, self.tournament.outcomes, strict=True)
            others = [(trial, outcome) for change, trial, outcome in played if change == rule]
            if others and all(len(outcome.scores) == trial.matches for trial, outcome in others):
                self._gains[rule] = self._gain([score for _, outcome in others for score in outcome.scores])
        return self._gains.get(rule)

    def gain_on_saved(self) -> Gain | None:
        return self.worth(_SAVED)

    def _gain(self, others: list[tuple[int, int]]) -> Gain:
        """Each match is set against the one with the same seed, so that the luck that they share cancels out."""
        pairs = zip(self.outcome().scores, others, strict=True)
        gains = [100 * (self._points(*ours) - self._points(*other)) for ours, other in pairs]
        return Gain(fmean(gains), Z_95 * stdev(gains) / sqrt(len(gains)) if len(gains) > 1 else abs(gains[0]))

    def _points(self, scored: int, conceded: int) -> int:
        return self._league.points_for_win * (scored > conceded) + self._league.points_for_draw * (scored == conceded)
