"""Measures the sport against its bands: python -m benchmarks.match_balance [MATCHES]

The rules were tuned on seed 1. This measures from `SEED`.
"""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import combinations, repeat

from benchmarks.bands import RULES, Band, report
from shockball_desktop.app.lab.sparring import Bout
from shockball_desktop.domain.instructions import INSTRUCTIONS, Duty
from shockball_desktop.domain.player import SKILLS
from shockball_desktop.domain.resources import SHIPPED_STRATEGIES
from shockball_desktop.domain.tactics import Boost, Formation, Role, Style
from shockball_desktop.match.engine.journal import play_to
from shockball_desktop.match.engine.match import Match
from shockball_desktop.match.engine.orders import Order
from shockball_desktop.match.events import Kind
from shockball_desktop.match.occasion import Occasion
from shockball_desktop.match.replay.timeline import Timeline
from shockball_desktop.strategy.library import load_folders
from shockball_desktop.strategy.model import Pick, Prematch, Strategy

SHIPPED = load_folders(SHIPPED_STRATEGIES).strategies
BALANCED = SHIPPED["balanced"]
SEED = 7001


def fixed(**prematch) -> Strategy:
    return Strategy("fixed", "", 1, (Prematch(**prematch),), ())


def bout(a=BALANCED, b=BALANCED, seed=SEED, **terms) -> Bout:
    return Bout(a, b, seed, **terms)


def played(sides: Bout, count: int) -> Iterator[Match]:
    return (sides.match(number)[0].finish() for number in range(count))


def results(matches: Iterable[Match]) -> Counter:
    return Counter((home > away) - (home < away) for home, away in (match.score for match in matches))


def decided(result: Counter) -> float:
    return 100 * result[1] / (result[1] + result[-1])


def character(matches: Iterable[Match], label: str = "equal squads") -> Iterator[Band]:
    """The bands that make it a sport."""
    kinds, margins = Counter(), Counter()
    for match in matches:
        kinds.update(event.kind for event in match.events)
        margins[abs(match.score[0] - match.score[1])] += 1
    count = margins.total()
    runs, passes = kinds[Kind.RUN] + kinds[Kind.TACKLE], kinds[Kind.PASS] + kinds[Kind.PASS_BLOCKED]
    yield Band(f"Goals a match, {label}", kinds[Kind.GOAL] / count, 4, 8)
    yield Band(f"Draws, {label}", 100 * margins[0] / count, 8, 22, "%")
    routs = sum(times for margin, times in margins.items() if margin >= 6)
    yield Band(f"Margin of six or more, {label}", 100 * routs / count, high=4, unit="%")
    shots = kinds[Kind.GOAL] + kinds[Kind.SHOT_BLOCKED] + kinds[Kind.SHOT_MISSED]
    yield Band("Shots a match", shots / count, 11, 18)
    yield Band("Shots that go in", 100 * kinds[Kind.GOAL] / shots, 30, 50, "%")
    yield Band("Misses a match", kinds[Kind.SHOT_MISSED] / count, 1.5)
    yield Band("Rebounds that the attack keeps, a match", kinds[Kind.REBOUND] / count, 1)
    yield Band("Fast breaks a match", kinds[Kind.FAST_BREAK] / count)
    yield Band("Runs, of runs and passes tried", 100 * runs / (runs + passes), 25, 55, "%")
    yield Band("Runs, of those that succeed", 100 * kinds[Kind.RUN] / (kinds[Kind.RUN] + kinds[Kind.PASS]), 25, 55, "%")
    for kind in (Kind.TACKLE, Kind.PASS_BLOCKED, Kind.SHOT_BLOCKED):
        yield Band(f"A match: {kind.key}", kinds[kind] / count, 2)
    yield Band("Changes a match, for each stack", kinds[Kind.ROTATION] / count / 8, 2, 4)


def edges(count: int) -> Iterator[Band]:
    for gap, low, high in ((5, 54, 68), (10, 68, 85), (20, 88, 99)):
        wins = results(played(bout(gap=gap), count))[1]
        yield Band(f"Wins with every skill {gap} higher", 100 * wins / count, low, high, "%")
    at_home = results(played(bout(occasion=Occasion()), count))
    yield Band("Home side's share of decided matches", decided(at_home), 53, 60, "%")


def round_robin(entrants: dict[str, Strategy], count: int) -> Iterator[Band]:
    totals = {name: Counter() for name in entrants}
    for seed, (first, second) in enumerate(combinations(entrants, 2), SEED):
        result = results(played(bout(entrants[first], entrants[second], seed), count))
        totals[first].update(result)
        totals[second].update({-outcome: times for outcome, times in result.items()})
    for name, result in totals.items():
        yield Band(f"{name} against the others", decided(result), 40, 60, "%")


def tactics(count: int) -> Iterator[Band]:
    yield from round_robin({f"Style {style}": fixed(style=style) for style in Style}, count)
    yield from round_robin({f"Boost {boost}": fixed(boost=boost) for boost in Boost}, count)
    yield from round_robin({shape.label: fixed(formations=(shape,)) for shape in Formation}, count)


def instructions(count: int) -> Iterator[Band]:
    for name, kind in INSTRUCTIONS.items():
        yield from round_robin({f"{name.title()} {one}": fixed(instructions=((name, one),)) for one in kind}, count)
    yield from round_robin(
        {f"Everyone told {one}": fixed(duties=tuple((role, one) for role in Role)) for one in Duty}, count
    )


def counters(count: int) -> Iterator[Band]:
    for shape in Formation:
        if shape.counters:
            result = results(played(bout(fixed(formations=(shape,)), fixed(formations=(shape.counters,))), count))
            yield Band(f"{shape.label} against {shape.counters.label}", decided(result), 55, 65, "%")


def attributes(count: int) -> Iterator[Band]:
    for name in (*SKILLS, "leadership"):
        result = results(played(bout(raises=((name, 15),)), count))
        yield Band(
            f"Share of decided matches with {name} 15 higher", decided(result), 55 if name in SKILLS else 52, 67, "%"
        )


def strategies(count: int) -> Iterator[Band]:
    yield from round_robin({f"Strategy {sid}": strategy for sid, strategy in SHIPPED.items()}, count)
    weakest = results(played(bout(fixed(lineup=Pick.WEAKEST), BALANCED), count))
    yield Band("The weakest players against balanced", decided(weakest), high=40, unit="%")


def rarities(count: int) -> Iterator[Band]:
    surges = sum(any(e.kind is Kind.SURGE for e in match.events) for match in played(bout(), count))
    yield Band("Matches with a surge", 100 * surges / count, 3.5, 7, "%")
    for (name, level), band in zip(RULES.difficulty.items(), ((46, 54), (31, 39), (16, 24), (0, 7)), strict=True):
        result = results(played(bout(offence=level.offence), count))
        yield Band(f"Share of decided matches on {name}", decided(result), *band, "%")


def honesty(count: int, attended: bool = False) -> Iterator[Band]:
    """Of the moments shown at about a chance, how many end in a win, over mixed strategies and gaps.

    In an attended match the odds are forecast. One in ten of those has a great surge, and all have a change of plan.
    """
    shown, won = Counter(), Counter()
    entrants = list(SHIPPED.values())
    for number in range(count):
        first, second = entrants[number % len(entrants)], entrants[number // len(entrants) % len(entrants)]
        occasion = Occasion(forced_surge=number % 4 // 2 if attended and number % 10 == 1 else None)
        match = bout(first, second, gap=(0, 4, -4, 9, -9)[number % 5], occasion=occasion).match(
            number, explain=attended
        )[0]
        if attended:
            play_to(match, 20)
            match.give(Order(0, **{name: list(kind)[number % len(kind)] for name, kind in INSTRUCTIONS.items()}))
        home, away = match.finish().score
        for frame in Timeline(match.record()).frames[:-1]:
            for chance, win in ((frame.chances.home, home > away), (frame.chances.away, away > home)):
                shown[round(chance * 10)] += 1
                won[round(chance * 10)] += win
    for tenth in (1, 3, 5, 7, 9):
        yield Band(
            f"Wins from moments shown at {tenth}0%, " + ("attended" if attended else "in a replay"),
            100 * won[tenth] / shown[tenth],
            10 * tenth - 4,
            10 * tenth + 4,
            "%",
        )


def equal_squads(count: int) -> Iterator[Band]:
    return character(played(bout(), count))


def attended_honesty(count: int) -> Iterator[Band]:
    return honesty(count // 2, attended=True)


def _measured(measure, count: int) -> list[Band]:
    return list(measure(count))


def every_band(count: int) -> Iterator[Band]:
    measures = (
        equal_squads,
        edges,
        attributes,
        tactics,
        instructions,
        counters,
        strategies,
        rarities,
        honesty,
        attended_honesty,
    )
    with ProcessPoolExecutor() as pool:
        for bands in pool.map(_measured, measures, repeat(count)):
            yield from bands


if __name__ == "__main__":
    report(every_band(int(sys.argv[1]) if sys.argv[1:] else 4000))
