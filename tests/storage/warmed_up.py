"""Imported by the process that others are forked from, so that none of them has to read the game's data again."""

from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.storage import mishaps

with TemporaryDirectory() as home, pytest.MonkeyPatch.context() as patch:
    patch.setenv("SHOCKBALL_HOME", home)
    mishaps.start(path := Path(home, "a.db"))
    mishaps.play(path, weeks=5)
