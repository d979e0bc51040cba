"""Measures that a career stays a contest: python -m benchmarks.lasting_world [SEASONS]"""

import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise, repeat
from statistics import fmean, median

from benchmarks.bands import Band, fresh_career, report
from benchmarks.match_balance import BALANCED, character
from shockball_desktop.career.finance import money
from shockball_desktop.domain.tactics import STACKED
from shockball_desktop.match.engine.coaching.selection import Squad
from shockball_desktop.match.engine.match import Match
from shockball_desktop.match.events import BOT
from shockball_desktop.match.occasion import Occasion
from shockball_desktop.match.replay.packing import unpack
from shockball_desktop.match.setup import Setup, Team

SEEDS = (1, 2, 3)


def mirror_matches(world, count=4000) -> Iterator[Match]:
    """Each club's squad against itself, on neutral ground."""
    teams = [
        Team(club.name, *Squad(world.rules, world.squads[club.id]).line_up(BALANCED, 0))
        for club in world.clubs.values()
    ]
    for number in range(count):
        team = teams[number % len(teams)]
        yield Match(Setup(world.rules, team, team, Occasion(neutral=True)), number).finish()


def unattended(seed: int, seasons: int) -> list[Band]:
    """Strength is measured in week 4, when the squads are made; cash and moods in weeks 1, 4, 15 and 28."""
    strengths, cash, leadership, morale, sport, faults = [], [], [], [], [], 0
    with fresh_career(seed) as career:
        for season in range(1, seasons + 1):
            for week in (1, 4, 15, 28):
                career.advance(to_week=week)
                if week == 1:
                    career.advance(days=1)
                world = career.world
                cash.append(median(club.cash / money.season_income(world, club) for club in world.clubs.values()))
                signed = [player for player in world.players.values() if player.club]
                leadership.append(fmean(player.leadership for player in signed))
                morale.append(fmean(player.morale for player in signed))
                if week == 4:
                    divisions = ([p for p in signed if world.clubs[p.club].division == n] for n in (1, 2, 3))
                    strengths.append([fmean(player.overall for player in players) for players in divisions])
                    sport += list(character(mirror_matches(world), "season 10"))[:8] if season == 10 else []
            faults += len(career.check())
            career.advance(seasons=1)
        titles = Counter(honour["club"] for honour in career.export("honours") if honour["division"] == 1)
        records = career.save.query(
            "SELECT record FROM replays JOIN matches ON id = match WHERE competition = 'league'"
        )
        bots = [
            any(one.id == BOT for one in sheet.roster[:STACKED]) for (data,) in records for sheet in unpack(data).sheets
        ]
        played = career.season - 1
    later = strengths[2:]
    return [
        Band(f"Seed {seed}: seasons played", played, seasons),
        Band("Top division's furthest drift from season 3", max(abs(top - later[0][0]) for top, _, _ in later), high=5),
        *(
            Band(f"Mean overall of division {number + 1}", fmean(season[number] for season in strengths))
            for number in range(3)
        ),
        Band(
            "Least gap between neighbouring divisions",
            min(a - b for season in strengths for a, b in pairwise(season)),
            0.01,
        ),
        Band("Highest mean leadership", max(leadership), high=85),
        Band("Highest mean morale", max(morale), high=85),
        Band("Most titles won by one club", 100 * max(titles.values()) / seasons, high=40, unit="%"),
        Band("Clubs with a title", len(titles), 8),
        Band("Median club's cash, in seasons' income: lowest", min(cash), 0.05),
        Band("Median club's cash, in seasons' income: highest", max(cash), high=3),
        Band("League lineups with a bot", 100 * fmean(bots), high=1, unit="%"),
        Band("Faults found by the check, the ledger's included", faults, high=0),
        *sport,
    ]


def every_band(seasons: int) -> Iterator[Band]:
    with ProcessPoolExecutor() as pool:
        for bands in pool.map(unattended, SEEDS, repeat(seasons)):
            yield from bands


if __name__ == "__main__":
    report(every_band(int(sys.argv[1]) if sys.argv[1:] else 50))
