"""Learns what a caller tends to do. It holds several theories, and believes those that have been right."""

from collections import Counter, defaultdict
from enum import StrEnum
from math import exp, log

from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.rules.sections.calling import CallerRules

Guess = dict[str, float]
"""A chance for each call."""


class Theory(StrEnum):
    ANYTHING = "anything"
    FAVOURITE = "favourite"
    PLACE = "place"
    SEQUENCE = "sequence"
    NEGLECTED = "neglected"


class Habits:
    """Of one caller, either with the ball or without it."""

    def __init__(self, rules: CallerRules) -> None:
        self._rules = rules
        self.counts: Counter[str] = Counter()
        self.last = ""
        self._by_place: defaultdict[int, Counter[str]] = defaultdict(Counter)
        self._after: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._records = dict.fromkeys(Theory, 0.0)

    def expect(self, calls: list[str], distance: int) -> tuple[Guess, Theory]:
        """What will come next, and the theory that is most believed."""
        guesses = self._guesses(calls, distance)
        best = max(Theory, key=self._records.__getitem__)
        beliefs = {theory: exp(record - self._records[best]) for theory, record in self._records.items()}
        total = add_up(beliefs.values())
        mixed = {
            call: add_up([beliefs[theory] * guesses[theory][call] for theory in beliefs]) / total for call in calls
        }
        return mixed, best

    def shows(self, theory: Theory, call: str) -> bool:
        """Whether there is enough to say aloud that he has this habit."""
        if theory is Theory.ANYTHING or self.counts.total() < self._rules.telling:
            return False
        seen = {Theory.FAVOURITE: self.counts, Theory.SEQUENCE: self._after[self.last]}.get(theory)
        return seen is None or seen[call] == max(2, *seen.values(), 0)

    def learn(self, calls: list[str], distance: int, call: str) -> None:
        """A call that had no alternative says nothing of his habits."""
        if len(calls) > 1:
            for theory, guess in self._guesses(calls, distance).items():
                self._records[theory] = self._rules.memory * self._records[theory] + log(guess[call])
            self._by_place[_place(distance)][call] += 1
            self._after[self.last][call] += 1
            self.last = call
        self.counts[call] += 1

    def _guesses(self, calls: list[str], distance: int) -> dict[Theory, Guess]:
        fewest = min([self.counts[call] for call in calls])
        prior = self._rules.prior / len(calls)
        return {
            Theory.ANYTHING: _shares(calls, prior, {}),
            Theory.FAVOURITE: _shares(calls, prior, dict(self.counts), 0.5),
            Theory.PLACE: _shares(calls, prior, dict(self._by_place[_place(distance)]), 0.5),
            Theory.SEQUENCE: _shares(calls, prior, dict(self._after[self.last])),
            Theory.NEGLECTED: _shares(
                calls, prior, {call: 1 for call in calls if self.counts[call] == fewest}, self._rules.sure
            ),
        }


def _place(distance: int) -> int:
    """At the goal, near it, in midfield, or deep in his own half."""
    return (distance > 1) + (distance > 3) + (distance > 6)


def _shares(calls: list[str], prior: float, seen: dict[str, int], weight: float = 1.0) -> Guess:
    scores = [prior + weight * seen.get(call, 0) for call in calls]
    total = add_up(scores)
    return {call: score / total for call, score in zip(calls, scores, strict=True)}
