"""Times default seasons in this clone and in another: python -m benchmarks.against OTHER_CLONE [SEASONS]

Each version runs in a process of its own. They take turns, a season each, so that a busy machine slows both alike.
"""

import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.bands import Band, report

PLAYER = """
import sys, time
from shockball_desktop import create_career

for seed in sys.stdin:
    with create_career(f"{sys.argv[1]}{int(seed)}.db", seed=int(seed)) as career:
        start = time.perf_counter()
        career.advance(seasons=1)
        took = time.perf_counter() - start
    print(took, flush=True)
"""


def player(clone: Path, saves: Path) -> subprocess.Popen:
    command = [sys.executable, "-c", PLAYER, saves]
    return subprocess.Popen(command, cwd=clone, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def season(process: subprocess.Popen, seed: int) -> float:
    print(seed, file=process.stdin, flush=True)
    return float(process.stdout.readline())


def compared(other: Path, seasons: int, home: Path) -> Iterator[Band]:
    with player(Path(__file__).parents[1], home / "ours") as ours, player(other, home / "theirs") as theirs:
        times = {ours: [], theirs: []}
        for seed in range(seasons):
            for process in (ours, theirs) if seed % 2 else (theirs, ours):
                times[process].append(season(process, seed))
    yield Band("A season here, median", median(times[ours]), unit=" s")
    yield Band("A season in the other clone, median", median(times[theirs]), unit=" s")
    yield Band("This one's time against the other's, median", median(map(float.__truediv__, *times.values())), high=0.7)


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ["SHOCKBALL_HOME"] = home
        report(compared(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 20, Path(home)))
