"""Measures the galaxy against its bands: python -m benchmarks.galaxy [equipment] [worlds] [campaigner]"""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from copy import deepcopy
from dataclasses import replace
from itertools import product, repeat
from statistics import fmean, median

from benchmarks.bands import RULES, Band, fresh_career, margin, report
from benchmarks.campaigners import CAMPAIGNERS
from benchmarks.lasting_world import SEEDS
from benchmarks.managers import Assistants
from benchmarks.match_balance import BALANCED, decided, fixed, played, results
from shockball_desktop.app.lab.sparring import SQUADS, Bout
from shockball_desktop.career.ai.galaxy import openings
from shockball_desktop.career.competitions import league
from shockball_desktop.career.finance import money
from shockball_desktop.career.galaxy import academy_staff, holdings, machines
from shockball_desktop.career.galaxy.ways import friendlies, touring
from shockball_desktop.domain.instructions import INSTRUCTIONS
from shockball_desktop.domain.ranges import TOP_LEVEL
from shockball_desktop.domain.realms import SKILL_PERKS, VOYAGE, Foe, Perk
from shockball_desktop.domain.rigs import BARE, MODULES, Design
from shockball_desktop.domain.tactics import Formation
from shockball_desktop.galaxy.planets import Way
from shockball_desktop.match.engine.coaching.planning import prepared
from shockball_desktop.match.engine.coaching.selection import Squad
from shockball_desktop.match.engine.match import Match
from shockball_desktop.match.rigs import best_against, build, fits, full_designs
from shockball_desktop.match.setup import Setup

SEASONS, SETTLED, CAMPAIGN = 20, 10, 12
"""An unattended world's seasons, the first in which its realms are measured, and a scripted manager's seasons."""
CAMPAIGN_SEEDS = range(11, 19)
_EXTREMES = (("least", min), ("most", max))
FIRST, TOP = (1,) * len(MODULES), (TOP_LEVEL,) * len(MODULES)
BEST_COACH, ROOKIE = (
    (RULES.coaches.peak_bonus * share,) * len(Formation) for share in (1, RULES.coaches.rookie_skill / 2)
)


def worn(name, levels=FIRST):
    return (build(RULES, RULES.ready_designs[name], levels),) * 3


def fitted(levels, against=BARE):
    """The best of the two-module designs, for each role."""
    return tuple(build(RULES, one, levels) for one in best_against(RULES, full_designs(RULES), levels, against))


def share(count, ours, theirs, strategy=BALANCED):
    """Of decided matches between equal squads, with these changes to each team."""
    setups = [Bout(strategy, strategy).match(number)[0].setup for number in range(SQUADS)]
    changed = [replace(one, home=replace(one.home, **ours), away=replace(one.away, **theirs)) for one in setups]
    return decided(results(Match(changed[number % SQUADS], number).finish() for number in range(count)))


def beats_core(attempts, count):
    """Per cent, for each team with its insights: of winning all three matches."""
    chances = []
    for team, insight in attempts:
        won = 1.0
        for foe in VOYAGE:
            skill = machines.usual_skill(RULES, foe) - RULES.core.per_insight * insight
            setup = Setup(RULES, *prepared(RULES, [team, machines.team(RULES, foe, skill)]), friendlies.SHOWDOWN)
            sides = (Match(setup, number).finish().sides for number in range(count))
            won *= fmean((home.goals, home.penalties) > (away.goals, away.penalties) for home, away in sides)
        chances.append(100 * won)
    return chances


def legal_designs():
    """Those with no room for another attack or defence. Structure changes no challenge, so it is left out."""
    for counts in product(range(7), repeat=len(MODULES) - 1):
        if 6 <= sum(counts) <= 8 and fits(RULES, design := Design("", (*counts, 0))):
            yield design


def rigs(count):
    five = decided(results(played(Bout(BALANCED, BALANCED, gap=5), count)))
    best = share(count, {"rigs": fitted(TOP)}, {})
    designs, ready = list(legal_designs()), [worn(name) for name in RULES.ready_designs]
    winners = [best_against(RULES, designs, FIRST, theirs) for theirs in (BARE, *ready)]
    return [
        Band("Share with every skill 5 higher", five, unit="%"),
        Band("The best rigs, fully researched, against none", best, unit="%"),
        Band("That, in skill points", 5 * (best - 50) / (five - 50), 4, 6),
        Band("The same with no research", share(count, {"rigs": fitted(FIRST)}, {}), unit="%"),
        Band(
            "Rigs fitted to counter a ready-made one",
            share(count, {"rigs": fitted(FIRST, ready[-1])}, {"rigs": ready[-1]}),
            52,
            unit="%",
        ),
        Band(
            f"Of {len(designs):,} designs, those best for a role against some rig",
            len({one for each in winners for one in each}),
            4,
        ),
        Band(
            "Those best for one role against every rig",
            sum(len(set(role)) == 1 for role in zip(*winners, strict=True)),
            high=0,
        ),
        Band(
            "Different numbers of attack modules among them",
            len({sum(one.counts[:4]) for each in winners for one in each}),
            2,
        ),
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


def dynasty(world, champions):
    """The league's best players in one happy squad, with the best coach, all research, science and teaching."""
    squad = Squad(RULES, [replace(friendlies.rested(one), morale=75.0) for one in world.players.values()])
    players, tactics = squad.line_up(BALANCED, 0)
    levels = tuple(level + RULES.realms.science_levels * RULES.realms.most[Perk.SCIENCE] for level in TOP)
    return replace(
        champions,
        players=players,
        tactics=tactics,
        strategy=BALANCED,
        rigs=fitted(levels),
        coaching=BEST_COACH,
        taught=tuple(RULES.realms.most[one] for one in SKILL_PERKS),
        bonds=(),
        captain=None,
        duties=(),
        adjusts=tuple(INSTRUCTIONS),
    )


def worthwhile_moves(world, club):
    """For a club that has the staff and the cash for any of them."""
    backroom = world.backrooms[club.id]
    staff, backroom.staff = backroom.staff, float(academy_staff.staff_room(world.rules, club))
    found = len(openings.best_openings(world, club, 8))
    backroom.staff = staff
    return found


def unattended(seed, count):
    """Each tour's chance is noted as it would be shown on the Monday after it set out."""
    champions, dynasties, shown, sizes, shares, incomes, choices = [], [], {}, [], [], [], defaultdict(list)
    with fresh_career(seed) as career:
        while career.season <= SEASONS:
            career.advance(weeks=1)
            world = career.world
            for tour in (one for one in world.tours.values() if one.id not in shown):
                club, planet = world.clubs[tour.club], world.planets[tour.planet]
                shown[tour.id] = touring.terms(
                    world, club, planet, tour.promoters, world.coaches[club.id].on_tour, exact=True
                ).chance
            if career.week == world.state.weeks - 3:
                champion = world.clubs[league.table(world, 1)[0].club]
                team = deepcopy(machines.set_up(world, champion, Foe.CORE).home)
                champions.append((team, world.realms[champion.id].insight))
                if career.season >= SETTLED:
                    dynasties.append((deepcopy(dynasty(world, team)), RULES.core.most_insight))
            if career.week == 10 and career.season >= SETTLED:
                largest = max(world.clubs.values(), key=lambda one: len(world.colonies[one.id]))
                colonies = world.colonies[largest.id]
                sizes.append(1 + len(colonies))
                shares.append(100 * sizes[-1] / sum(bool(one.holder) for one in world.planets.values()))
                incomes.append(
                    100
                    * sum(holdings.paid(world, largest, one) for one in colonies)
                    / money.season_income(world, largest)
                )
                for club in world.clubs.values():
                    choices[club.id].append(worthwhile_moves(world, club) >= 3)
        ways = Counter(one["way"] for one in career.export("conquests"))
        won = [number for (number,) in career.save.query("SELECT id FROM tours WHERE ultras = 0") if number in shown]
        motions = [one["passed"] for one in career.export("motions") if one["season"] >= SETTLED]
        faults = len(career.check())
    chances = beats_core(champions, count)
    return [
        *(Band(f"Seed {seed}: worlds won by {way}", ways[way], 1) for way in list(Way)[1:]),
        Band(
            "Seasons with three worthwhile moves, for the worst club",
            100 * min(map(fmean, choices.values())),
            80,
            unit="%",
        ),
        *(Band(f"Worlds of the largest realm: {name}", pick(sizes), 10, 25) for name, pick in _EXTREMES),
        Band("Its largest share of the held worlds", max(shares), high=25, unit="%"),
        *(Band(f"Its income from colonies: {name}", pick(incomes), 20, 40, "%") for name, pick in _EXTREMES),
        Band(f"Of {len(motions)} motions, those that passed", 100 * fmean(motions), 33.3, 66.7, "%"),
        Band(f"Of {len(shown)} tours, the mean chance shown", 100 * fmean(shown.values()), unit="%"),
        Band("Those that won", 100 * len(won) / len(shown), unit="%"),
        Band("The median champion's chance of beating the Core", median(chances), high=3, unit="%"),
        Band("The mean champion's", fmean(chances), unit="%"),
        Band("A great dynasty's", fmean(beats_core(dynasties, count)), 20, 30, "%"),
        Band("Faults found by the check", faults, high=0),
    ]


def campaign(kind, seed):
    """His mean place of 36 in the later seasons, his colonies at the end, and what they then clear in a season."""
    with fresh_career(seed) as career:
        manager, club = kind(career), career.queries.today.club
        # As an owner he cannot be sacked, so the same manager is measured throughout.
        career.world.record.founded = club
        while career.season <= CAMPAIGN:
            career.advance(days=min(manager.morning(), career.queries.today.days_left), assistants=False)
        realm, size = career.queries.planets.holdings(), career.queries.today.clubs_per_division
        places = [(one.division - 1) * size + one.position for one in career.queries.clubs.finishes(club)]
        return fmean(places[CAMPAIGN // 2 :]), len(realm.planets) - 1, (realm.income - realm.upkeep) / 1e6


def campaigners(pool) -> Iterator[Band]:
    idle, *others = (list(pool.map(campaign, repeat(kind), CAMPAIGN_SEEDS)) for kind in (Assistants, *CAMPAIGNERS))
    for kind, runs in zip((Assistants, *CAMPAIGNERS), (idle, *others), strict=True):
        places, colonies, profits = zip(*runs, strict=True)
        yield Band(f"{kind.__name__}: mean place of 36", fmean(places))
        yield Band("His colonies at the end", fmean(colonies))
        yield Band("What his worlds then clear in a season", fmean(profits), unit="M")
        if kind is not Assistants:
            ahead = [theirs[0] - ours for theirs, ours in zip(idle, places, strict=True)]
            yield Band("Places ahead of the assistants", fmean(ahead), margin(ahead))
            yield Band("Seeds on which he is ahead", sum(one > 0 for one in ahead))


def every_band(parts: list[str]) -> Iterator[Band]:
    with ProcessPoolExecutor() as pool:
        runs = [pool.submit(unattended, seed, 100) for seed in SEEDS if "worlds" in parts]
        runs += [pool.submit(measure, 4000) for measure in (rigs, coaches) if "equipment" in parts]
        for run in runs:
            yield from run.result()
        yield from campaigners(pool) if "campaigner" in parts else ()


if __name__ == "__main__":
    report(every_band(sys.argv[1:] or ["equipment", "worlds", "campaigner"]))
