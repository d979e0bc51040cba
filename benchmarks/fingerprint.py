"""Prints a digest of every table of three seeded careers, to compare two versions of Python or of the game.

python -m benchmarks.fingerprint [SEASONS]
"""

import os
import sys
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from shockball_desktop import create_career
from shockball_desktop.storage.tables import TABLES

if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ["SHOCKBALL_HOME"] = home
        for seed in (1, 2, 3):
            with create_career(Path(home, f"{seed}.db"), seed=seed) as career:
                career.advance(seasons=int(sys.argv[1]) if sys.argv[1:] else 10)
                for table in TABLES.values():
                    rows = career.save.query(f"{table.select} ORDER BY {table.key}")
                    print(seed, table.name, len(rows), sha256(repr(rows).encode()).hexdigest()[:16])
