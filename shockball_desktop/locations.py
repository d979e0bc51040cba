"""Where the game's data is, and where the user's own files are."""

import os
from pathlib import Path

from platformdirs import user_data_path

_PACKAGE = Path(__file__).resolve().parent
# A wheel or a frozen build carries the data inside the package; a checkout has it alongside.
GAME_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent


def user_home() -> Path:
    return Path(os.environ.get("SHOCKBALL_HOME") or user_data_path("shockball-desktop", appauthor=False))
