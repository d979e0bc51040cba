"""Measures the life of a career: python -m benchmarks.people [seasons] [answers] [quick] [traits]"""

import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import pairwise
from random import Random
from statistics import fmean

from benchmarks.bands import RULES, Band, fresh_career, margin, report
from shockball_desktop.career.calendar import advance_day
from shockball_desktop.career.competitions import league
from shockball_desktop.career.new_world import found_world
from shockball_desktop.career.options import Options
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.players.prospects import make_player
from shockball_desktop.domain.resources import SHIPPED_STRATEGIES
from shockball_desktop.domain.tactics import Formation, Role
from shockball_desktop.match.engine.match import Match
from shockball_desktop.match.occasion import Occasion
from shockball_desktop.match.setup import Setup, Team
from shockball_desktop.strategy.library import load_folders

SEEDS, SEASONS = (101, 102, 103), 10
ANSWER_SEEDS, ANSWER_SEASONS = range(101, 111), 3
QUICK_SEEDS = range(101, 141)
TRAIT_MATCHES = 20_000
_STRATEGIES = list(load_folders(SHIPPED_STRATEGIES).strategies.values())


def unattended(seed: int) -> list[Band]:
    """It reads only the exports."""
    with fresh_career(seed) as career:
        career.advance(seasons=SEASONS)
        news, matches, spells = map(career.export, ("news", "matches", "managers"))
        clubs = len(career.world.clubs)
    seasons, dilemmas = range(1, SEASONS + 1), [one for one in news if one["dilemma"]]
    counts, kinds = Counter(one["season"] for one in dilemmas), Counter(one["kind"] for one in dilemmas)
    gaps = []
    for season in seasons:
        league = [one["week"] for one in matches if one["season"] == season and one["competition"] == "league"]
        weeks = [
            one["week"] for one in dilemmas if one["season"] == season and min(league) <= one["week"] <= max(league)
        ]
        gaps += [later - earlier for earlier, later in pairwise([min(league), *weeks, max(league)])]
    letters = Counter(one["season"] for one in news if one["inbox"])
    changes = [len({one["club"] for one in spells if one["to_season"] == season}) / clubs for season in seasons]
    return [
        Band(f"Seed {seed}: fewest dilemmas in a season", min(counts[season] for season in seasons), 10, 18),
        Band("Most dilemmas in a season", max(counts[season] for season in seasons), 10, 18),
        Band("Longest gap between them, in weeks", max(gaps), high=4),
        Band("Kinds of dilemma seen", len(kinds), 35),
        Band("The commonest one's share", 100 * max(kinds.values()) / len(dilemmas), high=7.99, unit="%"),
        Band("Kinds of news seen", len({one["kind"] for one in news if not one["inbox"]}), 40),
        Band("Stories printed in a season", sum(not one["inbox"] for one in news) / SEASONS),
        Band("Most letters in a season", max(letters.values()), high=120),
        Band("Clubs that change manager in a season, mean", 100 * fmean(changes), 10, 30, "%"),
        Band("In the quietest season", 100 * min(changes), unit="%"),
        Band("In the busiest season", 100 * max(changes), unit="%"),
    ]


def answering(way: str, seed: int) -> float:
    """The first club's mean place in the whole league. Assistants do all else, and the board is kept content."""
    with fresh_career(seed) as career:
        for area in Area:
            career.commands.delegate(area, area is not Area.DRESSING_ROOM)
        rng, club = Random(seed), career.queries.today.club
        while career.season <= ANSWER_SEASONS:
            career.world.manager.confidence = max(60, career.world.manager.confidence)
            for dilemma in career.queries.dilemmas.waiting():
                allowed = [number for number, answer in enumerate(dilemma.answers) if not answer.cannot]
                choice = rng.choice(allowed) if way == "random" else allowed[0 if way == "first" else -1]
                career.commands.answer_dilemma(dilemma.id, choice)
            career.advance(days=1, assistants=False)
        size = career.queries.today.clubs_per_division
        return fmean((line.division - 1) * size + line.position for line in career.queries.clubs.finishes(club))


def quick_start(seed: int) -> tuple[int, bool]:
    """Its first season's place, with only the assistants that a career starts with; and whether he was sacked."""
    world = found_world(Options(seed), _STRATEGIES)
    club = world.manager.club
    while not world.state.reviewed:
        advance_day(world)
        world.outbox.clear()
    return league.position(world, club), world.manager.club != club


def with_trait(trait: str) -> float:
    """Its share of decided matches against the same squad without it. They are cup ties, and the grounds alternate."""
    won = decided = 0
    for number in range(TRAIT_MATCHES):
        if number % 50 == 0:
            rng = Random(f"squad {number}")
            roles = (*Formation.DIAMOND.roles, *Formation.DIAMOND.roles, *Role)
            squad = [make_player(RULES, place + 1, role, 50, 26, rng) for place, role in enumerate(roles)]
            plain, marked = (Team("", tuple(replace(one, traits=traits) for one in squad)) for traits in ((), (trait,)))
        side = number % 2
        teams = (plain, marked) if side else (marked, plain)
        score = Match(Setup(RULES, *teams, Occasion(cup=True)), 7001 + number).finish().score
        won, decided = won + (score[side] > score[1 - side]), decided + (score[0] != score[1])
    return won / decided


def every_band(parts: list[str]) -> Iterator[Band]:
    with ProcessPoolExecutor() as pool:
        for bands in pool.map(unattended, SEEDS) if "seasons" in parts else ():
            yield from bands
        if "answers" in parts:
            places = {way: list(pool.map(partial(answering, way), ANSWER_SEEDS)) for way in ("random", "first", "last")}
            for way in ("first", "last"):
                gains = [usual - own for usual, own in zip(places["random"], places[way], strict=True)]
                yield Band(f"Always the {way} answer: places gained (±{margin(gains)})", fmean(gains), -2, 2)
        if "quick" in parts:
            starts = list(pool.map(quick_start, QUICK_SEEDS))
            yield Band(
                "Quick Start with no decisions: titles",
                100 * fmean(place == 1 for place, _ in starts),
                high=15,
                unit="%",
            )
            yield Band("Its mean place", fmean(place for place, _ in starts))
            yield Band("Sacked in the first season", 100 * fmean(sacked for _, sacked in starts), unit="%")
        if "traits" in parts:
            traits = [key for key, trait in RULES.traits.items() if trait.group == "match"]
            # Three standard errors, for the share of matches that are decided.
            least = 300 * (0.25 / (0.8 * TRAIT_MATCHES)) ** 0.5
            for trait, share in zip(traits, pool.map(with_trait, traits), strict=True):
                band = (42, round(50 - least, 1)) if share < 0.5 else (round(50 + least, 1), 60)
                yield Band(f"A whole team with {trait}", 100 * share, *band, "%")


if __name__ == "__main__":
    report(every_band(sys.argv[1:] or ["seasons", "answers", "quick", "traits"]))
