"""Measures that choices matter, and that tricks do not: python -m benchmarks.careers [styles] [tricks] [moves]"""

import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat
from statistics import fmean
from typing import NamedTuple

from benchmarks import managers, movers, tricks
from benchmarks.bands import Band, fresh_career, margin, report
from shockball_desktop.career.ai.market.valuation import worth_of
from shockball_desktop.career.market.prices import going_rate
from shockball_desktop.domain.contract import Status

SEEDS = range(1, 11)
SHORT, COMPARED, LONG = 3, 5, 7
"""In seasons: for tricks, for styles, and for reaching the top division in time for season eight."""


class Result(NamedTuple):
    places: list[int]
    """In the whole league, for each season."""
    divisions: list[int]
    """That each season was played in, and then the one that is to come."""
    wealth: float
    """Cash and players, in week 5 of the season after the third."""
    tries: int
    done: int


def wealth(career) -> float:
    """Cash, and what each contract gives the club from now on at going rates, less what it has still to pay."""
    world, club = career.world, career.own_club()
    worths = [worth_of(world, one, one.headroom) for one in world.squads[club.id]]
    lent = [one for one in world.club_contracts[club.id] if one.status in (Status.LENT, Status.RELEASED)]
    later = sum(
        (going_rate(world.rules, world.players[one.player].overall) * (one.status is Status.LENT) - one.price)
        * (one.last_season - world.state.season)
        for one in lent
    )
    return club.cash + later + sum(one.now + one.later - one.owed for one in worths)


def offer_job(career, manager) -> None:
    """From the strongest other club of his division."""
    world, own = career.world, career.own_club()
    others = [one.id for one in world.clubs.values() if one.division == own.division and one is not own]
    manager.next_club = max(others, key=lambda club: sum(sorted(one.overall for one in world.squads[club])[-8:]))
    world.manager.job_offers = [manager.next_club]


def managed(kind, seed: int, seasons: int) -> Result:
    with fresh_career(seed) as career:
        manager, club, worth = kind(career), career.queries.today.club, None
        while career.season <= seasons or worth is None:
            if career.season > COMPARED and career.queries.club(club).division == 1:
                break
            # The board is kept content, so that the same manager is measured throughout.
            career.world.manager.confidence = 100
            if worth is None and career.season > SHORT and career.week >= 5:
                worth = wealth(career)
            if isinstance(manager, movers.Mover) and career.week == movers.OFFERED and not manager.next_club:
                offer_job(career, manager)
            career.advance(days=min(manager.morning(), career.queries.today.days_left), assistants=False)
            club = career.queries.today.club
        finishes, size = career.queries.clubs.finishes(club), career.queries.today.clubs_per_division
        divisions = [one.division for one in finishes] + [career.queries.club(club).division]
        return Result(
            [(one.division - 1) * size + one.position for one in finishes],
            divisions,
            worth,
            manager.tries,
            manager.done,
        )


def gains(better: list[Result], worse: list[Result], seasons: int) -> list[float]:
    """For each seed, the places by which one was ahead in a mean season."""
    return [fmean(b.places[:seasons]) - fmean(a.places[:seasons]) for a, b in zip(better, worse, strict=True)]


def style_bands(results) -> Iterator[Band]:
    able, idle = results[managers.Able], results[managers.Assistants]
    yield Band(
        "Seeds on which the able manager is promoted within three seasons",
        sum(min(one.divisions[: SHORT + 1]) < 3 for one in able),
        6,
    )
    yield Band(
        "Seeds on which he is in the top division by season eight",
        sum(1 in one.divisions for one in able),
        5,
    )
    yield Band("Seeds on which the assistants are", sum(min(one.divisions[: SHORT + 1]) < 3 for one in idle))
    yield Band("The assistants' mean place of 36", fmean(fmean(one.places) for one in idle))
    for kind in (managers.Able, *managers.STYLES):
        ahead = gains(results[kind], idle, COMPARED)
        yield Band(f"{kind.__name__}: places ahead of the assistants", fmean(ahead), margin(ahead))
    best = Counter(min(managers.STYLES, key=lambda kind: sum(results[kind][seed].places)) for seed in range(len(SEEDS)))
    for kind in managers.STYLES:
        yield Band(f"{kind.__name__}: seeds on which he is the best of the three", best[kind], high=len(SEEDS) - 1)


def trick_bands(results, kinds=tricks.EXPLOITERS, honest=managers.Able) -> Iterator[Band]:
    """Any deal sends a career another way, so a trick fails only by a gain that chance cannot explain."""
    able = results[honest]
    for kind in kinds:
        own = results[kind]
        richer, ahead = [(a.wealth - b.wealth) / 1e6 for a, b in zip(own, able, strict=True)], gains(own, able, SHORT)
        name = f"{kind.__name__} ({sum(one.done for one in own)} of {sum(one.tries for one in own):,} tries)"
        yield Band(f"{name}, richer than the able one by", fmean(richer), high=margin(richer), unit="M")
        yield Band("Places ahead of him", fmean(ahead), high=margin(ahead))


def every_band(parts: list[str]) -> Iterator[Band]:
    seasons = dict.fromkeys((managers.Able, *tricks.EXPLOITERS), SHORT) if "tricks" in parts else {}
    if "moves" in parts:
        seasons |= dict.fromkeys((movers.Mover, *movers.FAVOURERS), SHORT)
    if "styles" in parts:
        seasons |= dict.fromkeys((managers.Assistants, *managers.STYLES), COMPARED) | {managers.Able: LONG}
    with ProcessPoolExecutor() as pool:
        runs = {kind: pool.map(managed, repeat(kind), SEEDS, repeat(count)) for kind, count in seasons.items()}
        results = {kind: list(run) for kind, run in runs.items()}
    yield from style_bands(results) if "styles" in parts else ()
    yield from trick_bands(results) if "tricks" in parts else ()
    yield from trick_bands(results, movers.FAVOURERS, movers.Mover) if "moves" in parts else ()


if __name__ == "__main__":
    report(every_band(sys.argv[1:] or ["styles", "tricks", "moves"]))
