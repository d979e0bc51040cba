"""Finds the game's data files and reads them."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel or a frozen build carries the data inside the package; a checkout has it alongside.
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent
RESOURCES = _ROOT / "resources"
SHIPPED_STRATEGIES = _ROOT / "strategies"
MANUAL = _ROOT / "docs"


@cache
def read_toml(name: str) -> dict[str, Any]:
    """The contents of `resources/<name>.toml`."""
    return tomllib.loads((RESOURCES / f"{name}.toml").read_text(encoding="utf-8"))
