"""Finds the game's data files and reads them."""

import tomllib
from functools import cache
from typing import Any

from shockball_desktop.locations import GAME_DATA

RESOURCES = GAME_DATA / "resources"
SHIPPED_STRATEGIES = GAME_DATA / "strategies"
MANUAL = GAME_DATA / "docs"


@cache
def read_toml(name: str) -> dict[str, Any]:
    """The contents of `resources/<name>.toml`."""
    return tomllib.loads((RESOURCES / f"{name}.toml").read_text(encoding="utf-8"))
