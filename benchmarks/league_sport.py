"""Measures the sport as a career plays it: python -m benchmarks.league_sport [SEED] [SEASONS]

It plays the default world unattended. Every few weeks it also takes some real fixtures, and searches for the best plan.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from statistics import fmean, median
from tempfile import TemporaryDirectory

from benchmarks.bands import Band, report
from benchmarks.match_balance import BALANCED, character
from shockball_desktop.app.career import create_career
from shockball_desktop.career.competitions import matchday
from shockball_desktop.career.competitions.state import LEAGUE
from shockball_desktop.domain.instructions import INSTRUCTIONS
from shockball_desktop.domain.resources import SHIPPED_STRATEGIES
from shockball_desktop.domain.tactics import Boost, Formation, Role, Style, Tactics
from shockball_desktop.match.engine.coaching.planning import Mind, by_strategy, prepared
from shockball_desktop.match.engine.coaching.selection import Squad
from shockball_desktop.match.engine.match import Match
from shockball_desktop.match.forecast.outlook import chances_of
from shockball_desktop.match.replay.packing import unpack

CHOICES = {"formation": Formation, **INSTRUCTIONS, "style": Style, "boost": Boost}
REPLAYS = 150
"""Of each fixture, with its best plan and with the default."""


class Problem:
    """One side of a real fixture, against the opponent as it will really line up and adjust."""

    def __init__(self, world, fixture, side):
        self.setup, self.side = matchday.set_up(world, fixture), side
        self.squad = Squad(world.rules, world.squads[fixture.clubs[side]])
        self.team = replace(
            (self.setup.home, self.setup.away)[side], strategy=None, adjusts=(), duties=(), captain=None
        )

    def with_team(self, team):
        return replace(self.setup, **{("home", "away")[self.side]: team})

    def with_plan(self, tactics):
        return self.with_team(replace(self.team, players=self.squad.lineup(tactics.formation), tactics=tactics))

    def chance(self, setup):
        return 100 * chances_of(setup)[2 * self.side]

    def best_plan(self):
        """One choice at a time, by the odds on the screen, as a patient player would."""
        best = Tactics()
        for name, kind in [*CHOICES.items(), *INSTRUCTIONS.items()]:
            best = max((replace(best, **{name: one}) for one in kind), key=lambda one: self.chance(self.with_plan(one)))
        return best

    def advised(self):
        teams = [self.setup.home, self.setup.away]
        teams[self.side] = by_strategy(self.team, self.squad, BALANCED, 0, Mind(prepares=True))
        return self.with_team(replace(prepared(self.setup.rules, teams)[self.side], adjusts=()))

    def wins(self, setup, first_seed):
        scores = (Match(setup, first_seed + seed).finish().score for seed in range(REPLAYS))
        return 100 * fmean(score[self.side] > score[1 - self.side] for score in scores)


def plans(problems) -> Iterator[Band]:
    gains, advice, bests, errors = [], [], [], {"the default plan": [], "the best plan": []}
    for number, problem in enumerate(problems):
        bests.append(problem.best_plan())
        setups = problem.with_plan(Tactics()), problem.with_plan(bests[-1])
        default, best = map(problem.chance, setups)
        gains.append(best - default)
        advice.append(problem.chance(problem.advised()) - default)
        for missed, setup, shown in zip(errors.values(), setups, (default, best), strict=True):
            missed.append(problem.wins(setup, number * REPLAYS) - shown)
    yield Band(f"Median gain of the best plan, over {len(gains)} fixtures", median(gains), 8, 18)
    yield Band("Median gain of the assistant's plan", median(advice), 0, median(gains))
    yield Band(
        "Fixtures for which one plan is the best", 100 * max(Counter(bests).values()) / len(bests), high=30, unit="%"
    )
    for name in CHOICES:
        choice, times = Counter(getattr(best, name) for best in bests).most_common(1)[0]
        yield Band(f"Commonest {name} in the best plans: {choice.name.lower()}", 100 * times / len(bests), unit="%")
    for name, missed in errors.items():
        yield Band(f"Wins less the chance shown, with {name}", fmean(missed), -4, 4)


def roles(career) -> Iterator[Band]:
    tallies = [one for one in career.export("tallies") if one["competition"] == LEAGUE]
    totals = {role: Counter() for role in Role}
    for tally in tallies:
        totals[tally["role"]].update(
            {name: tally[name] for name in ("minutes", "goals", "assists", "tackles", "blocks")}
        )
    rate = {
        role: {name: 70 * count / total["minutes"] for name, count in total.items()} for role, total in totals.items()
    }
    for role in Role:
        yield Band(f"Goals in 70 minutes: {role}", rate[role]["goals"])
    yield Band("Centers' goals over Wings'", rate[Role.CENTER]["goals"] / rate[Role.WING]["goals"], 1.5)
    for best, name in ((Role.WING, "assists"), (Role.GUARD, "tackles"), (Role.GUARD, "blocks")):
        second = max(rate[role][name] for role in Role if role is not best)
        yield Band(f"{best.label}s' {name} over the next role's", rate[best][name] / second, 1)
    yield Band(
        "Guards' share of goals",
        100 * totals[Role.GUARD]["goals"] / sum(one["goals"] for one in totals.values()),
        high=12,
        unit="%",
    )
    role_of = {(one["season"], one["player"]): one["role"] for one in tallies}
    awards = Counter(
        role_of[one["season"], one["player"]]
        for one in career.export("awards")
        if one["name"] == "Player of the season"
    )
    for role in Role:
        yield Band(f"Player of the season awards: {role}", 100 * awards[role] / awards.total(), 12, 55, "%")


def every_band(seed: int, seasons: int) -> Iterator[Band]:
    with (
        TemporaryDirectory() as folder,
        create_career(Path(folder, "career.db"), seed=seed, strategies=SHIPPED_STRATEGIES) as career,
    ):

        def problems():
            for _ in range(seasons):
                for week in (8, 18):
                    career.advance(to_week=week)
                    career.advance(days=5)
                    fixtures = [one for one in career.world.days[career.world.state.day] if one.competition == LEAGUE]
                    yield from (Problem(career.world, one, one.id % 2) for one in fixtures[::4])
                career.advance(seasons=1)

        yield from plans(problems())
        stored = (career.archive.replay(one["id"]) for one in career.export("matches") if one["competition"] == LEAGUE)
        records = [unpack(one.record) for one in stored if one]
        yield from character(records, "in the league")
        shapes = Counter(sheet.tactics.formation for record in records for sheet in record.sheets)
        for shape in Formation:
            yield Band(f"League starts in {shape.label}", 100 * shapes[shape] / shapes.total(), high=45, unit="%")
        yield from roles(career)


if __name__ == "__main__":
    report(every_band(*map(int, sys.argv[1:] + ["101", "10"][len(sys.argv) - 1 :])))
