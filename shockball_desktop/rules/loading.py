"""Reads the standard rules from `resources/rules/`, and lays mods over them."""

from functools import cache, lru_cache

from msgspec import convert

from shockball_desktop.domain.resources import RESOURCES, read_toml
from shockball_desktop.rules.mods import MANIFEST, RULES, Mod, name_in, parse
from shockball_desktop.rules.overlay import overlay
from shockball_desktop.rules.ruleset import Ruleset


@cache
def standard_rules() -> Ruleset:
    files = sorted((RESOURCES / "rules").glob("*.toml"))
    return convert({name: one for file in files for name, one in read_toml(f"rules/{file.stem}").items()}, Ruleset)


@lru_cache(maxsize=16)
def rules_with(mods: tuple[Mod, ...]) -> Ruleset:
    """Each mod is laid over those before it. Raises `BrokenMod` for the first that has mistakes."""
    rules = standard_rules()
    for mod in mods:
        file = mod.path(RULES)
        rules = overlay(rules, parse(mod.rules, file), file)
    return rules


@cache
def classic_mod() -> Mod:
    """The rules of the first release, under which the matches that it left half-played are finished."""
    manifest, rules = ((RESOURCES / "mods" / "classic" / name).read_text("utf-8") for name in (MANIFEST, RULES))
    return Mod(name_in(manifest, MANIFEST), rules)
