"""Remakes saves/sample.db: python -m benchmarks.sample_career [FIRST_SEED]

A script runs a club and its worlds, until it reaches the kickoff of a match that is worth watching. Run this whenever
the tables change without a new format. It tries one seed after another, from `LAST_SEED` unless it is given one.
"""

import os
import shutil
import sys
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.campaigners import Tall
from benchmarks.managers import AREAS, Able
from shockball_desktop import create_career
from shockball_desktop.app.files.folders import SAMPLE_CAREER
from shockball_desktop.domain.resources import SHIPPED_STRATEGIES

SEASON, LAST_MATCHES, TOP_PLACES = 2, 4, 4
LAST_SEED = 14


class Keen(Able, Tall):
    own_areas = Able.own_areas + Tall.own_areas

    def weekly(self):
        Tall.morning(self)


def is_worth_watching(queries) -> bool:
    """A close match at home between two of the leaders, near the league's end."""
    match = queries.home.next_match()
    if not (match and match.fixture.division and match.fixture.home == queries.today.club):
        return False
    late = match.fixture.round > 2 * (queries.today.clubs_per_division - 1) - LAST_MATCHES
    close = abs(match.chances.home - match.chances.away) < 0.3
    return late and close and max(match.home.position, match.away.position) <= TOP_PLACES


def play(path: Path, seed: int) -> bool:
    with create_career(path, seed=seed, strategies=SHIPPED_STRATEGIES) as career:
        manager, queries, commands = Keen(career), career.queries, career.commands
        while career.season <= SEASON and queries.today.club:
            if career.season == SEASON and career.week > 20 and is_worth_watching(queries):
                commands.go_to_match()
                for area in AREAS:
                    commands.delegate(area, area in ("training", "match day"))
                commands.mark_read()
                return True
            career.advance(days=min(manager.morning(), 7 - queries.today.day % 7), assistants=False)
    return False


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ["SHOCKBALL_HOME"] = home
        seeds = count(int(sys.argv[1]) if sys.argv[1:] else LAST_SEED)
        seed = next(seed for seed in seeds if play(Path(home, f"{seed}.db"), seed))
        shutil.copyfile(Path(home, f"{seed}.db"), SAMPLE_CAREER)
        print(f"Seed {seed}")
