"""Measures the galaxy against its bands: python -m benchmarks.galaxy [MATCHES]"""

import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from copy import deepcopy
from dataclasses import replace
from itertools import product
from statistics import fmean

from benchmarks.bands import RULES, Band, fresh_career, report
from benchmarks.lasting_world import SEEDS
from benchmarks.match_balance import BALANCED, decided, fixed, played, results
from shockball_desktop.app.lab.sparring import SQUADS, Bout
from shockball_desktop.career.galaxy import core, friendlies, touring
from shockball_desktop.domain.ranges import TOP_LEVEL
from shockball_desktop.domain.rigs import BARE, MODULES, Design
from shockball_desktop.domain.tactics import Formation
from shockball_desktop.galaxy.planets import Way
from shockball_desktop.match.engine.match import Match
from shockball_desktop.match.engine.selection import Squad
from shockball_desktop.match.rigs import build, fits, lead
from shockball_desktop.match.setup import Setup, Team

SEASONS = 20
FIRST, TOP = (1,) * len(MODULES), (TOP_LEVEL,) * len(MODULES)
BEST_COACH, ROOKIE = (
    (RULES.coaches.peak_bonus * share,) * len(Formation) for share in (1, RULES.coaches.rookie_skill / 2)
)


def worn(name, levels=FIRST):
    return (build(RULES, RULES.ready_designs[name], levels),) * 3


def share(count, ours, theirs, strategy=BALANCED):
    """Of decided matches between equal squads, with these changes to each team."""
    setups = [Bout(strategy, strategy).match(number)[0].setup for number in range(SQUADS)]
    changed = [replace(one, home=replace(one.home, **ours), away=replace(one.away, **theirs)) for one in setups]
    return decided(results(Match(changed[number % SQUADS], number).finish() for number in range(count)))


def beats_core(teams, count):
    """Per cent."""
    setups = [Setup(RULES, team, core.machines(RULES), friendlies.SHOWDOWN) for team in teams]
    matches = (Match(setups[number % len(setups)], number).finish() for number in range(count))
    return 100 * fmean(
        (home.goals, home.penalties) > (away.goals, away.penalties) for home, away in (one.sides for one in matches)
    )


def legal_designs():
    """Structure changes no challenge, so it is left out."""
    for counts in product(range(5), repeat=len(MODULES) - 1):
        design = Design("", (*counts, 0))
        if sum(counts) >= 7 and fits(RULES, design):
            yield design


def rigs(count):
    five = decided(results(played(Bout(BALANCED, BALANCED, gap=5), count)))
    best = share(count, {"rigs": worn("Lancer", TOP)}, {})
    designs, ready = [build(RULES, one, FIRST) for one in legal_designs()], [worn(name) for name in RULES.ready_designs]
    ceilings = [max(lead(RULES, rig, theirs) for rig in designs) for theirs in ready]
    supreme = sum(
        all(lead(RULES, rig, theirs) >= most - 1e-9 for theirs, most in zip(ready, ceilings, strict=True))
        for rig in designs
    )
    unbeaten = sum(all(lead(RULES, rig, theirs) > 1e-9 for theirs in ready) for rig in designs)
    assert max(lead(RULES, rig, BARE) for rig in designs) == lead(RULES, ready[1][0], BARE)
    return [
        Band("Share with every skill 5 higher", five, unit="%"),
        Band("The best rig, fully researched, against none", best, unit="%"),
        Band("That, in skill points", 5 * (best - 50) / (five - 50), 4, 6),
        Band("The same with no research", share(count, {"rigs": worn("Lancer")}, {}), unit="%"),
        Band(
            "A rig against one that it counters both ways",
            share(count, {"rigs": worn("Prism")}, {"rigs": worn("Brawler")}),
            52,
            unit="%",
        ),
        Band(f"Of {len(designs):,} full designs, the best against all", supreme, high=0),
        Band("Those that beat every ready-made rig", unbeaten, high=0),
    ]


def coaches(count):
    return [
        Band(
            f"The best coach against a rookie, in {shape.label}",
            share(count, {"coaching": BEST_COACH}, {"coaching": ROOKIE}, fixed(formations=(shape,))),
            58,
            66,
            "%",
        )
        for shape in Formation
    ]


def dynasty(world):
    """The league's best players in one squad, with the best coach and all research."""
    players, tactics = Squad(RULES, list(map(friendlies.rested, world.players.values()))).line_up(BALANCED, 0)
    return Team(
        "Dynasty", players, tactics, BALANCED, rigs=worn("Lancer", TOP), coaching=BEST_COACH, gravity=RULES.core.gravity
    )


def unattended(seed, count):
    """Each tour's chance is noted as it would be shown on the morning after it set out."""
    champions, dynasties, largest, shown = [], [], 0.0, {}
    with fresh_career(seed) as career:
        while career.season <= SEASONS:
            career.advance(weeks=1)
            world = career.world
            held = Counter(one.holder for one in world.planets.values() if one.holder)
            largest = max(largest, 100 * max(held.values()) / held.total())
            for tour in world.tours.values():
                club, planet = world.clubs[tour.club], world.planets[tour.planet]
                terms = touring.terms(world, club, planet, tour.promoters, world.coaches[club.id].on_tour)
                shown.setdefault(tour.id, terms.chance)
            if world.state.week == world.state.weeks - 2:
                champions.append(deepcopy(core.set_up(world, core.champion(world)).home))
                dynasties.append(deepcopy(dynasty(world)))
        ways = Counter(one["way"] for one in career.export("conquests"))
        won = [number for (number,) in career.save.query("SELECT id FROM tours WHERE ultras = 0") if number in shown]
        faults = len(career.check())
    return [
        *(Band(f"Seed {seed}: worlds won by {way}", ways[way], 1) for way in list(Way)[1:]),
        Band("Most of the held worlds that one club had", largest, high=25, unit="%"),
        Band(f"Of {len(shown)} tours, the mean chance shown", 100 * fmean(shown.values()), unit="%"),
        Band("Those that won", 100 * len(won) / len(shown), unit="%"),
        Band("Its champions against the Core", beats_core(champions, count), high=3, unit="%"),
        Band("A great dynasty against the Core", beats_core(dynasties, count), 20, 30, "%"),
        Band("Faults found by the check", faults, high=0),
    ]


def every_band(count: int) -> Iterator[Band]:
    with ProcessPoolExecutor() as pool:
        runs = [pool.submit(measure, count) for measure in (coaches, rigs)]
        for run in runs + [pool.submit(unattended, seed, count) for seed in SEEDS]:
            yield from run.result()


if __name__ == "__main__":
    report(every_band(int(sys.argv[1]) if sys.argv[1:] else 4000))
