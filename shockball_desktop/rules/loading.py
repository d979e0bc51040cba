"""Reads the standard rules from `resources/rules/`, and lays mods over them."""

import tomllib
from functools import cache, lru_cache
from typing import Any

from msgspec import convert

from shockball_desktop.domain.resources import RESOURCES, read_toml
from shockball_desktop.rules.mods import Mod
from shockball_desktop.rules.ruleset import Ruleset


def standard_values() -> dict[str, Any]:
    files = sorted((RESOURCES / "rules").glob("*.toml"))
    return {name: section for file in files for name, section in read_toml(f"rules/{file.stem}").items()}


@cache
def standard_rules() -> Ruleset:
    return convert(standard_values(), Ruleset)


@lru_cache(maxsize=16)
def rules_with(mods: tuple[Mod, ...]) -> Ruleset:
    """Each mod is laid over those before it."""
    if not mods:
        return standard_rules()
    values = standard_values()
    for mod in mods:
        values = _overlay(values, tomllib.loads(mod.rules))
    return convert(values, Ruleset)


def _overlay(under: dict[str, Any], over: dict[str, Any]) -> dict[str, Any]:
    both = {key for key, value in over.items() if isinstance(value, dict) and isinstance(under.get(key), dict)}
    return under | {key: _overlay(under[key], value) if key in both else value for key, value in over.items()}
