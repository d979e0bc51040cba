"""Measures that each building and each post repays its cost: python -m benchmarks.purchases [WORLDS]

In each world, every club is given by lot the best or the worst of each of the eight, free, for six seasons. Its gain is
the going rate of the fit players that it had, less what it paid for them. The stadium's is the gate of a top-division
club.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor

import numpy as np

from benchmarks.bands import RULES, Band, report
from shockball_desktop.career.backroom import posts
from shockball_desktop.career.calendar import advance_day
from shockball_desktop.career.history import Entry, Reason
from shockball_desktop.career.market.prices import going_rate
from shockball_desktop.career.new_world import found_world
from shockball_desktop.career.options import Options
from shockball_desktop.domain.club import Facility
from shockball_desktop.domain.ranges import TOP_LEVEL
from shockball_desktop.domain.resources import SHIPPED_STRATEGIES
from shockball_desktop.domain.staff import StaffPost
from shockball_desktop.domain.tactics import Formation, Role
from shockball_desktop.rules.mods import Mod
from shockball_desktop.strategy.library import load_folders

SEASONS = 6
WORST, BEST = 10.0, 90.0
"""The talents of staff."""
THINGS = (*Facility, *StaffPost)
FREE = Mod("free", "[facilities]\n" + "".join(f"{one} = {{ costs = [0, 0, 0, 0], upkeep = 0 }}\n" for one in Facility))


def equip(world, lots):
    for club, lot in zip(world.clubs.values(), lots, strict=True):
        for thing, best in zip(THINGS, lot, strict=True):
            talent = BEST if best else WORST
            if isinstance(thing, Facility):
                club.set_level(thing, TOP_LEVEL if best else 1)
            elif thing is StaffPost.HEAD_COACH:
                coach = world.coaches[club.id]
                coach.formations, coach.roles = [talent / 100] * len(Formation), [talent / 100] * len(Role)
            else:
                world.posts[club.id, thing].talents = (talent, talent)


def cost_of(thing) -> float:
    """Of having the best and not the worst, for six seasons."""
    if isinstance(thing, Facility):
        return sum(RULES.facilities[thing].costs) + SEASONS * (TOP_LEVEL - 1) * RULES.facilities[thing].upkeep
    if thing is StaffPost.HEAD_COACH:
        least, most = RULES.coaches.wage
        return RULES.coaches.worth * BEST / 100 + SEASONS * (most - least) * (BEST - WORST) / 100
    return SEASONS * (posts.fair_wage(RULES, BEST) - posts.fair_wage(RULES, WORST))


def playing_worth(world, club) -> float:
    """A season of its fit players, at the going rate of what the coach makes of them."""
    coached = 1 + RULES.modifiers.drilled * RULES.coaches.peak_bonus * (max(world.coaches[club.id].formations) - 0.5)
    return sum(going_rate(RULES, one.overall * coached) for one in world.squads[club.id] if not one.injury_days)


def trial(seed: int):
    """A row for each club: its lots, its first division and its gain.

    Then each top-division season's gate, by the stadium's lot.
    """
    strategies = list(load_folders(SHIPPED_STRATEGIES).strategies.values())
    world, rng = (
        found_world(Options(seed, stars=1000, player_only=True, mods=(FREE,)), strategies),
        np.random.default_rng(seed),
    )
    world.unattended, state = True, world.state
    lots = np.array([rng.permutation(len(world.clubs)) % 2 for _ in THINGS]).T
    divisions, gains, gates = [club.division for club in world.clubs.values()], Counter(), Counter()
    while state.season <= SEASONS:
        equip(world, lots)
        world.outbox.clear()
        for club in world.clubs.values() if state.day % 7 == 4 else ():
            gains[club.id] += playing_worth(world, club) / state.weeks
        advance_day(world)
        for entry in (row for row in world.outbox if isinstance(row, Entry) and row.season <= SEASONS):
            if entry.reason is Reason.CONTRACTS or (entry.reason is Reason.DEALS and entry.player):
                gains[entry.club] += entry.amount
            elif entry.reason is Reason.GATE and world.clubs[entry.club].division == 1:
                gates[int(lots[entry.club - 1][0]), entry.club, entry.season] += entry.amount
    rows = [
        [*lot, *(division == one for one in (1, 2, 3)), gains[club]]
        for lot, division, club in zip(lots, divisions, world.clubs, strict=True)
    ]
    return rows, [(lot, takings) for (lot, *_), takings in gates.items()]


def every_band(worlds: int) -> Iterator[Band]:
    with ProcessPoolExecutor() as pool:
        trials = list(pool.map(trial, range(1, worlds + 1)))
    table = np.array([row for rows, _ in trials for row in rows], float)
    causes, gains = table[:, :-1], table[:, -1]
    effects, (squares,), *_ = np.linalg.lstsq(causes, gains)
    margins = 2 * np.sqrt(np.diag(np.linalg.inv(causes.T @ causes)) * squares / (len(gains) - causes.shape[1]))
    small, large = (
        np.array([takings for _, gates in trials for lot, takings in gates if lot == best], float) for best in (0, 1)
    )
    effects[0] = SEASONS * (large.mean() - small.mean())
    margins[0] = 2 * SEASONS * np.sqrt(small.var() / len(small) + large.var() / len(large))
    for thing, effect, margin in zip(THINGS, effects, margins, strict=False):
        yield Band(
            f"{thing.label}: gain in six seasons, within {margin / 1e6:.1f}M",
            effect / 1e6,
            round(max(margin, cost_of(thing)) / 1e6, 1),
            unit="M",
        )


if __name__ == "__main__":
    report(every_band(int(sys.argv[1]) if sys.argv[1:] else 16))
