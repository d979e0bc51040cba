"""Lays a mod's values over a ruleset, and words what is wrong with them."""

import json
from collections.abc import Iterator
from difflib import get_close_matches
from operator import gt
from typing import Any

from msgspec import inspect

from shockball_desktop.domain.errors import quoted, suggest
from shockball_desktop.rules.mods import BrokenMod, Mistake
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.rules.schema import Schema, entries, schema_of
from shockball_desktop.rules.section import Conflict
from shockball_desktop.text.translate import plural, tr

_Path = tuple[str, ...]
_MOST_FOUND = 200
"""Each mistake takes a search for the likely word, so a file of nothing else is not read to its end."""


def overlay(rules: Ruleset, values: dict[str, Any], file: str) -> Ruleset:
    """A table is merged key by key, and keeps its order, since that can decide a draw. A list is replaced whole."""
    layer = _Layer(file)
    laid: Ruleset = layer.lay(schema_of(Ruleset), rules, values, ())
    if layer.mistakes:
        raise BrokenMod(*layer.mistakes)
    return laid


class _Layer:
    """Where it finds a mistake it keeps the value underneath, and goes on to find the others."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.mistakes: list[Mistake] = []

    def lay(self, schema: Schema, under: Any, over: Any, path: _Path) -> Any:
        if not schema.is_table:
            if fault := _fault(schema, over):
                self._note(path, *fault)
                return under
            return schema.read(over)
        if not isinstance(over, dict):
            remedy = tr("Put its keys under the heading [{key}].", key=".".join(path))
            self._note(path, tr("It is a table, and cannot be {value}.", value=_shown(over)), remedy)
            return under
        known, merged = len(self.mistakes), entries(under or {})
        for key, value in over.items():
            if part := self._part(schema, key, path):
                name = key if schema.section else schema.parts[0].read(key)
                merged[name] = self.lay(part, merged.get(name), value, (*path, key))
        return under if len(self.mistakes) > known else self._built(schema, merged, under, path)

    def _part(self, schema: Schema, key: str, path: _Path) -> Schema | None:
        if key in schema.keys:
            return schema.keys[key]
        if schema.keys:
            self._note((*path, key), tr("There is no such key."), _meant(key, schema, path))
        elif fault := _fault(schema.parts[0], key):
            self._note((*path, key), *fault)
        else:
            return schema.parts[1]
        return None

    def _built(self, schema: Schema, merged: dict[Any, Any], under: Any, path: _Path) -> Any:
        if isinstance(kind := schema.kind, inspect.DictType) and len(merged) > (most := kind.max_length or len(merged)):
            self._note(path, plural("It can have only {n} entry.", "It can have only {n} entries.", most))
            return under
        try:
            return schema.section(**merged) if schema.section else merged
        except Conflict as conflict:
            self._note((*path, conflict.key), str(conflict))
            return under

    def _note(self, path: _Path, cause: str, remedy: str = "") -> None:
        self.mistakes.append(Mistake(self.file, quoted(".".join(path), 80)[1:-1], cause, remedy))
        if len(self.mistakes) >= _MOST_FOUND:
            raise BrokenMod(*self.mistakes)


def _fault(schema: Schema, value: Any) -> tuple[str, str] | None:
    """The cause and the remedy, if a rule cannot hold this value."""
    if schema.holds(value):
        if schema.ordered and gt(*schema.read(value)):
            return tr("{value} is the wrong way round.", value=_shown(value)), schema.allowed
        return None
    if isinstance(value, list) and isinstance(schema.kind, inspect.TupleType | inspect.VarTupleType):
        least, most = schema.lengths
        if not least <= len(value) <= most:
            return plural("The list has {n} value.", "The list has {n} values.", len(value)), schema.allowed
        for index, item in enumerate(value):
            if fault := _fault(schema.parts[index % len(schema.parts)], item):
                return fault
    remedy = suggest(value, filter(None, schema.words)) if schema.words and isinstance(value, str) else schema.allowed
    return tr("{value} is not allowed here.", value=_shown(value)), remedy


def _meant(key: str, table: Schema, path: _Path) -> str:
    """A key that is spelled right is more likely to be under the wrong heading."""
    homes = [".".join(home) for home, keys in _sections(schema_of(Ruleset), ()) if key in keys and home != path]
    if len(homes) == 1 and homes[0]:
        return tr("It belongs under the heading [{key}].", key=homes[0])
    if len(table.keys) <= 12 or get_close_matches(key.casefold()[:60], table.keys):
        return suggest(key, table.keys)
    return tr("The command `shockball rules` lists every key.")


def _sections(schema: Schema, path: _Path) -> Iterator[tuple[_Path, Any]]:
    yield path, schema.keys
    for name, part in schema.keys.items():
        if part.section:
            yield from _sections(part, (*path, name))


def _shown(value: Any) -> str:
    """Much as it was written."""
    if isinstance(value, str):
        return quoted(value)
    try:
        return quoted(json.dumps(value, ensure_ascii=False, default=str), 60)[1:-1]
    except (ValueError, RecursionError):
        return "…"
