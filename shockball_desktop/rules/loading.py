"""Reads the standard rules from `resources/rules/`, and lays mods over them."""

from functools import cache
from typing import Any

from msgspec import convert

from shockball_desktop.domain.resources import RESOURCES, read_toml
from shockball_desktop.rules.ruleset import Ruleset


def standard_values() -> dict[str, Any]:
    files = sorted((RESOURCES / "rules").glob("*.toml"))
    return {name: section for file in files for name, section in read_toml(f"rules/{file.stem}").items()}


@cache
def standard_rules() -> Ruleset:
    return convert(standard_values(), Ruleset)
