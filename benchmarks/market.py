"""Measures the market and the academies in the default world, unattended: python -m benchmarks.market [SEASONS]"""

import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise, repeat
from statistics import fmean, median

from benchmarks.bands import Band, fresh_career, report
from shockball_desktop.app.running import Goal, Run
from shockball_desktop.career.news.kinds.deals import DealOffered
from shockball_desktop.career.news.kinds.weekly import WeekReported
from shockball_desktop.career.players import focus
from shockball_desktop.domain.player import ROLE_SKILLS, SKILLS

SEEDS = (101, 102, 103)
PROMISING = 20
"""The overall that a promising 19-year-old has still to gain. Most have 15."""
FIRST = 3
"""The first season that counts."""


def waiting_stars(world):
    """The fit free agents who are better than the top division's median player."""
    level = median(one.overall for club in world.division(1) for one in world.squads[club.id])
    return {one.id for one in world.squads[None] if one.overall > level and not one.injury_days and one is not world.me}


def living_market(seed: int, seasons: int) -> list[Band]:
    waits, longest, squads = Counter(), 0, []
    with fresh_career(seed) as career:
        while career.season <= seasons:
            world, run = career.world, Run(career, Goal(season=career.season + 1), attended=False)
            while not run.finished:
                run.step()
                waits = Counter({one: waits[one] + 1 for one in waiting_stars(world)})
                longest = max([longest, *waits.values()]) if world.state.season >= FIRST else 0
                if world.state.day == world.state.season_start + 27:
                    squads.append({club: {one.id for one in world.squads[club]} for club in world.clubs})
                    top = [one for club in world.division(1) for one in world.squads[club.id]]
            run.close()
        moves = [one for one in career.export("transfers") if one["season"] >= FIRST]
        ours = {
            (one["club"], season)
            for one in career.export("managers")
            if one["yours"]
            for season in range(one["from_season"], (one["to_season"] or seasons) + 1)
        }
        bids = [note for note in bids_for_user(career) if note[0] >= FIRST]
    between = [one for one in moves if not {(one["from_club"], one["season"]), (one["to_club"], one["season"])} & ours]
    counted = range(FIRST, seasons + 1)
    sold, lent = (
        [sum(one["season"] == season and one["loan"] == loan for one in between) for season in counted]
        for loan in (False, True)
    )
    unasked = [sum(season == one for one, _ in bids) for season in counted]
    kept = [
        100 * fmean(len(now[club] & then[club]) / len(then[club]) for club in then)
        for then, now in pairwise(squads[FIRST - 1 :])
    ]
    spans = (
        ("Players sold", sold, 25, 70, ""),
        ("Loans", lent, 8, 40, ""),
        ("Still at the club a season later", kept, 55, 80, "%"),
        ("Unasked bids", unasked, 3, 10, ""),
    )
    return [
        Band(f"Seed {seed}: seasons", len(sold)),
        *(
            Band(f"{name}: {which}", pick(values), low, high, unit)
            for name, values, low, high, unit in spans
            for which, pick in (("fewest", min), ("mean", fmean), ("most", max))
        ),
        Band("Median bid, of what the buyer would ask", 100 * median(share for _, share in bids), 75, 125, "%"),
        Band("Longest wait of a free star, in days", longest, high=10),
        Band(
            "Top division's players from an academy",
            100 * fmean(one.raised_by is not None for one in top),
            40,
            unit="%",
        ),
    ]


def bids_for_user(career):
    """The season of each unasked bid, and its share of what a club would ask for a starter."""
    for message in career.archive.all_messages():
        week = message.happening
        for one in week.happenings() if isinstance(week, WeekReported) else [week]:
            if isinstance(one, DealOffered) and one.unasked:
                yield message.season, one.credits / one.worth


def growth(seed: int, helped: bool) -> float:
    """A season of a promising 19-year-old in the bottom division.

    He either plays with a fitting focus, or does neither.
    """
    with fresh_career(seed) as career:
        with career.change() as world:
            club = career.own_club()
            youth = max((one for one in world.squads[club.id] if one is not world.me), key=lambda one: one.overall)
            youth.age, youth.retire_age, youth.traits = 19, 35, ()
            youth.potentials = [min(100.0, cap + PROMISING * 7 / 6) for cap in youth.caps]
            youth.focus = (
                focus.usual_focus(youth) if helped else SKILLS[min(set(range(6)) - set(ROLE_SKILLS[youth.role]))]
            )
            youth.ban_matches, before = 0 if helped else 1000, youth.overall
        career.advance(days=career.queries.today.days_left - 1, assistants=False)
        return career.queries.player(youth.id).overall - before


def suggested_offer_wins(seed: int) -> list[bool]:
    """In weeks 1, 2 and 8 the user takes the form's advice for the most useful free agent for whom he can afford to."""
    wins = []
    with fresh_career(seed) as career:
        market = career.queries.market
        for week in (1, 2, 8):
            career.advance(to_week=week, assistants=False)
            for player in sorted(market.search("free"), key=lambda one: -one.adds):
                terms = market.terms(player.id)
                if (
                    not terms.refusal
                    and not terms.stretched
                    and not market.preview_offer(player.id, terms.ceiling).refusal
                ):
                    career.commands.offer(player.id, terms.suggested, ceiling=terms.ceiling)
                    career.advance(days=7, assistants=False)
                    wins.append(career.queries.player(player.id).club == career.queries.today.club)
                    break
    return wins


def every_band(seasons: int) -> Iterator[Band]:
    with ProcessPoolExecutor() as pool:
        worlds = [pool.submit(living_market, seed, seasons) for seed in SEEDS]
        helped, neither = (pool.map(growth, range(1, 5), repeat(way)) for way in (True, False))
        auctions = pool.map(suggested_offer_wins, range(1, 11))
        for world in worlds:
            yield from world.result()
        yield Band("Growth of a promising 19-year-old, with matches and a fitting focus", most := fmean(helped), 4, 8)
        yield Band("With neither", fmean(neither), high=round(most / 2, 2))
        wins = [won for some in auctions for won in some]
        yield Band(f"Suggested offers that won, of {len(wins)}", 100 * fmean(wins), 50, unit="%")


if __name__ == "__main__":
    report(every_band(int(sys.argv[1]) if sys.argv[1:] else 12))
