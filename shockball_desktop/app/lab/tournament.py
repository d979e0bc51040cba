"""Plays strategies against each other on every core. A match's result depends only on its number, not on the core."""

import os
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from dataclasses import dataclass, field, replace
from functools import lru_cache
from math import sqrt
from multiprocessing import get_context, parent_process
from signal import SIG_IGN, SIGINT, signal
from threading import Thread

from shockball_desktop.app.lab.sparring import ATTRIBUTES, Bout, Raises, RealMatch
from shockball_desktop.domain.errors import Refusal, quoted, suggest
from shockball_desktop.match.events import Kind
from shockball_desktop.rules.loading import rules_with
from shockball_desktop.rules.mods import Mod
from shockball_desktop.strategy.explanations import describe
from shockball_desktop.strategy.model import Strategy
from shockball_desktop.strategy.reader import stored_strategy
from shockball_desktop.text.translate import plural, tr

MOST_MATCHES = 1_000_000
WIDEST_GAP = 100
_BATCH = 125
Z_95 = 1.96


@dataclass(frozen=True)
class Trial:
    """Strategies and mods travel to the workers as their files' text."""

    a: str
    b: str
    matches: int = 1000
    seed: int = 1
    gap: float = 0.0
    difficulty: str = "normal"
    mods: tuple[Mod, ...] = ()
    raises: Raises = ()
    real: RealMatch | None = None
    without: int | None = None
    """One of A's rules to leave out, by its index among the prematches and then the actions."""

    def __post_init__(self) -> None:
        if not 1 <= self.matches <= MOST_MATCHES:
            raise Refusal(
                plural("The Lab cannot play {n:,} match.", "The Lab cannot play {n:,} matches.", self.matches),
                tr("Choose from 1 to {most_matches:,}.", most_matches=MOST_MATCHES),
            )
        for gap in (self.gap, *dict(self.raises).values()):
            if not -WIDEST_GAP <= gap <= WIDEST_GAP:
                raise Refusal(
                    tr("A gap of {gap:g} points is impossible.", gap=gap),
                    tr("Choose from -{widest_gap} to {widest_gap}.", widest_gap=WIDEST_GAP),
                )
        for name, _ in self.raises:
            if name not in ATTRIBUTES:
                raise Refusal(tr("There is no skill {name}.", name=quoted(name)), suggest(name, ATTRIBUTES))
        rules_with(self.mods).difficulty_named(self.difficulty)

    def bout(self) -> Bout:
        rules = rules_with(self.mods)
        offence = rules.difficulty[rules.difficulty_named(self.difficulty)].offence
        a, b = _without(stored_strategy(self.a), self.without), stored_strategy(self.b)
        return Bout(a, b, self.seed, self.gap, offence, rules=rules, raises=self.raises, real=self.real)


@lru_cache(maxsize=64)
def _without(strategy: Strategy, rule: int | None) -> Strategy:
    if rule is None:
        return strategy
    before = len(strategy.prematches)
    return replace(
        strategy,
        prematches=tuple(one for index, one in enumerate(strategy.prematches) if index != rule),
        actions=tuple(one for index, one in enumerate(strategy.actions, before) if index != rule),
    )


@dataclass
class Outcome:
    """Everything is from A's side."""

    scores: list[tuple[int, int]] = field(default_factory=list)
    events: Counter[str] = field(default_factory=Counter)
    prematches: Counter[int] = field(default_factory=Counter)
    actions: Counter[int] = field(default_factory=Counter)
    """The matches in which each of A's rules was used, by its index."""

    @property
    def wins(self) -> int:
        return sum(ours > theirs for ours, theirs in self.scores)

    @property
    def losses(self) -> int:
        return sum(ours < theirs for ours, theirs in self.scores)

    @property
    def draws(self) -> int:
        return len(self.scores) - self.wins - self.losses

    def add(self, other: "Outcome") -> None:
        self.scores += other.scores
        self.events.update(other.events)
        self.prematches.update(other.prematches)
        self.actions.update(other.actions)


def win_rate(wins: int, losses: int) -> tuple[float, float, float]:
    """The share of decided matches, and its 95% Wilson interval."""
    decided = wins + losses
    if not decided:
        return 0.5, 0.0, 1.0
    centre = (wins + Z_95**2 / 2) / (decided + Z_95**2)
    half = Z_95 * sqrt(wins * losses / decided + Z_95**2 / 4) / (decided + Z_95**2)
    return wins / decided, max(0.0, centre - half), min(1.0, centre + half)


def rule_counts(strategy: Strategy, outcome: Outcome) -> list[tuple[int, str, int]]:
    """Each rule's line, its meaning, and the number of matches in which it was used."""
    # The default is always used: it supplies whatever a later prematch leaves out.
    times = [len(outcome.scores)] + [outcome.prematches[index] for index in range(1, len(strategy.prematches))]
    times += [outcome.actions[index] for index in range(len(strategy.actions))]
    return [(line, meaning, count) for (line, meaning), count in zip(describe(strategy), times, strict=True)]


@lru_cache(maxsize=4)
def _kept_bout(trial: Trial) -> Bout:
    """It has picked its equal squads' teams already, in an earlier batch."""
    return trial.bout()


def play_batch(trial: Trial, first: int) -> Outcome:
    bout, outcome = trial.bout() if trial.real else _kept_bout(trial), Outcome()
    kinds: Counter[Kind] = Counter()
    for number in range(first, min(first + _BATCH, trial.matches)):
        match, prematches = bout.match(number)
        match.finish()
        outcome.scores.append((match.sides[bout.side].goals, match.sides[1 - bout.side].goals))
        kinds.update([event.kind for event in match.events])
        outcome.prematches[prematches[bout.side]] += 1
        if coach := match.coaches.get(bout.side):
            outcome.actions.update(coach.fired)
    outcome.events.update({kind.key: kinds[kind] for kind in Kind})
    return outcome


class Tournament:
    """Starts at once in worker processes. Poll it, and close it to cancel."""

    def __init__(self, trials: list[Trial], workers: int | None = None) -> None:
        self.trials = trials
        self.outcomes = [Outcome() for _ in trials]
        self.total = sum(trial.matches for trial in trials)
        self.played = 0
        batches = [(index, first) for index, trial in enumerate(trials) for first in range(0, trial.matches, _BATCH)]
        self._workers = min(workers or _cores(), len(batches))
        self._batches: Iterator[tuple[int, int]] = iter(batches)
        self._running: list[tuple[int, Future[Outcome]]] = []
        # Forking would copy Qt's threads and the save's lock.
        self._pool = ProcessPoolExecutor(self._workers, get_context("spawn"), _start_worker)
        self._feed()

    @property
    def finished(self) -> bool:
        return self.played == self.total

    def poll(self, timeout: float = 0.0) -> None:
        """Take in the batches that are ready, in their order."""
        wait([future for _, future in self._running[:1]], timeout, FIRST_COMPLETED)
        while self._running and self._running[0][1].done():
            index, future = self._running.pop(0)
            self.outcomes[index].add(future.result())
            self.played += len(future.result().scores)
        self._feed()

    def close(self, *, block: bool = False) -> None:
        self._pool.shutdown(wait=block, cancel_futures=True)

    def _feed(self) -> None:
        while len(self._running) < 4 * self._workers and (batch := next(self._batches, None)):
            self._running.append((batch[0], self._pool.submit(play_batch, self.trials[batch[0]], batch[1])))


def _start_worker() -> None:
    """Ctrl+C is left to the parent. If that is killed, the worker must not wait for ever."""

    def follow_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal(SIGINT, SIG_IGN)
    Thread(target=follow_parent, daemon=True).start()


def _cores() -> int:
    # Windows allows a pool at most 61 workers.
    return min(61, len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1)
