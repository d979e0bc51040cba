"""Measures called matches against their bands: python -m benchmarks.callers [MATCHES]"""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from random import Random
from statistics import fmean

from benchmarks.bands import RULES, Band, report
from benchmarks.match_balance import BALANCED, decided
from shockball_desktop.app.lab.sparring import Bout
from shockball_desktop.app.matches.views import call_menu
from shockball_desktop.domain.calls import DEFENCES
from shockball_desktop.match.calling.caller import Caller
from shockball_desktop.match.engine.orders import Order
from shockball_desktop.match.engine.playbook import playbook, shift
from shockball_desktop.match.events import HOME, TURNOVERS, Kind

PLAYS = playbook(RULES)
MOVING = [key for key in PLAYS if key != "shot"]


class EvenMix:
    """Any play or defence alike. Like the rest, it shoots from one step out."""

    def __init__(self, rng):
        self.rng, self.turns = rng, Counter()

    def call(self, duel, situation):
        if situation.attack.index != HOME:
            return self.defence(duel, situation)
        return "shot" if situation.distance <= 1 else self.play(duel, situation)

    def play(self, duel, situation):
        return self.rng.choice(MOVING)

    def defence(self, duel, situation):
        return self.rng.choice(DEFENCES)


class AnyButton(EvenMix):
    """The shot is one more button."""

    def call(self, duel, situation):
        return self.rng.choice(situation.calls_for(HOME))


class Repeater(EvenMix):
    def __init__(self, rng, key):
        super().__init__(rng)
        self.key = key

    def play(self, duel, situation):
        return self.key


class Cycle(EvenMix):
    def play(self, duel, situation):
        return self._next("play", MOVING)

    def defence(self, duel, situation):
        return self._next("defence", DEFENCES)

    def _next(self, name, calls):
        self.turns[name] += 1
        return calls[self.turns[name] % len(calls)]


class RewardCycle(Cycle):
    """A pass and a run in turn, which earns both rewards; its defences are random."""

    defence = EvenMix.defence

    def play(self, duel, situation):
        return self._next("pass", MOVING[:6]) if self._next("play", (False, True)) else self._next("run", MOVING[6:])


class LeastUsed(EvenMix):
    def play(self, duel, situation):
        return min(self.rng.sample(MOVING, len(MOVING)), key=duel.counts[HOME].__getitem__)


class Reader(EvenMix):
    """Answers the look that it is shown, with the answer that it has used least. It never sees the real call."""

    def play(self, duel, situation):
        look = duel.intent(situation).shown
        answers = [key for key in self.rng.sample(MOVING, len(MOVING)) if shift(PLAYS, key, look) > 0]
        return min(answers, key=duel.counts[HOME].__getitem__)

    def defence(self, duel, situation):
        return PLAYS[duel.intent(situation).shown].stops


class Computer(EvenMix):
    def call(self, duel, situation):
        return Caller(RULES, HOME).decide(situation, self.rng).call


def called(kind, count, *arguments, **bout):
    """The results of so many matches, and their goals."""
    result, goals = Counter(), 0
    for number in range(count):
        match, _ = Bout(BALANCED, BALANCED, **bout).match(number)
        script = kind(Random(number), *arguments)
        while not match.over:
            if situation := match.situation(HOME):
                match.give(Order(HOME, call=script.call(match.duel(HOME), situation)))
            match.step()
        home, away = match.score
        result[(home > away) - (home < away)] += 1
        goals += home + away
    return result, goals / count


def shown_chances(count: int) -> list[Band]:
    """How often a call came off, less the chance on its button. A foul on the ballhandler is a lost challenge."""
    errors = defaultdict(list)
    for number in range(count):
        match, _ = Bout(BALANCED, BALANCED).match(number)
        script = (Reader, EvenMix)[number % 2](Random(number))
        while not match.over:
            if not (situation := match.situation(HOME)):
                match.step()
                continue
            menu, intent = call_menu(match, HOME, situation), match.duel(HOME).intent(situation)
            call = script.call(match.duel(HOME), situation)
            choice, honest = next(one for one in menu.choices if one.call == call), intent.call == intent.shown
            match.give(Order(HOME, call=call))
            match.step()
            outcome = next(event for event in reversed(match.events) if event.kind.is_outcome)
            came_off = menu.attacking != (outcome.kind in (*TURNOVERS, Kind.FOUL))
            kind = "honest" if honest else "a bluff", "with" if menu.attacking else "without"
            errors[kind].append(came_off - (choice.chance if honest else choice.bluff_chance))
    return [
        Band(f"Buttons' error when the look is {look}, {ball} the ball", 100 * fmean(missed), -4, 4)
        for (look, ball), missed in sorted(errors.items())
    ]


def every_band(count: int) -> Iterator[Band]:
    with ProcessPoolExecutor() as pool:
        runs = [
            ("An even random mix", pool.submit(called, EvenMix, count), 40, 55),
            ("Any button at random, the shot included", pool.submit(called, AnyButton, count), 40, 55),
            ("Reading the look", pool.submit(called, Reader, count), 55, 70),
            ("A fixed cycle", pool.submit(called, Cycle, count), 0, 60),
            ("A cycle that earns both rewards", pool.submit(called, RewardCycle, count), 0, 60),
            ("Always the least-used play", pool.submit(called, LeastUsed, count), 0, 60),
            *((f"Only {key}", pool.submit(called, Repeater, count * 2 // 5, key), 0, 30) for key in MOVING),
            *(
                (f"An even mix on {name}", pool.submit(called, EvenMix, count, offence=level.offence), 0, 100)
                for name, level in list(RULES.difficulty.items())[1:]
            ),
            ("The computer's own calls", pool.submit(called, Computer, count), 0, 100),
            ("The same, with every skill 5 higher", pool.submit(called, Computer, count, gap=5), 0, 100),
        ]
        yield from pool.submit(shown_chances, count).result()
        yield Band("Goals a called match", runs[0][1].result()[1], 4, 8)
        for name, run, low, high in runs:
            yield Band(name, decided(run.result()[0]), low, high, "%")


if __name__ == "__main__":
    report(every_band(int(sys.argv[1]) if sys.argv[1:] else 1000))
