"""How hard the shipped scenarios are: python -m benchmarks.scenarios [SEEDS] [NAME ...]

Each is played in the default world by the assistants alone, and by a scripted manager: the wide campaigner if its
goal counts colonies, and otherwise the able one.
"""

import os
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.bands import Band, report
from benchmarks.campaigners import Wide
from benchmarks.managers import Able, Assistants
from shockball_desktop.app.career import create_career
from shockball_desktop.app.files.mods import list_mods
from shockball_desktop.domain.resources import SHIPPED_STRATEGIES


def wins(name, kind, seed):
    with TemporaryDirectory() as folder:
        os.environ["SHOCKBALL_HOME"] = folder
        with create_career(Path(folder, "a.db"), seed=seed, mods=[name], strategies=SHIPPED_STRATEGIES) as career:
            manager = kind(career)
            while career.world.scenario:
                career.advance(days=min(manager.morning(), career.queries.today.days_left), assistants=False)
            return career.queries.home.scenario().won


def every_band(seeds, names):
    with ProcessPoolExecutor() as pool:
        runs = {
            (name, kind): [pool.submit(wins, name, kind, seed) for seed in range(1, seeds + 1)]
            for name in names
            for kind in (Assistants, Wide if name == "far-frontier" else Able)
        }
        for (name, kind), results in runs.items():
            yield Band(f"{name}, {kind.__name__}: won, of {seeds}", sum(one.result() for one in results))


if __name__ == "__main__":
    report(
        every_band(
            int(sys.argv[1]) if sys.argv[1:] else 4, sys.argv[2:] or [one.key for one in list_mods() if one.scenario]
        )
    )
