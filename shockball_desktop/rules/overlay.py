"""Lays a mod's values over a ruleset, or reads them as any other type, and words what is wrong with them."""

import json
from collections.abc import Iterator
from difflib import get_close_matches
from operator import gt
from typing import Any, TypeVar

from msgspec import inspect

from shockball_desktop.domain.errors import quoted, suggest
from shockball_desktop.rules.mods import BrokenMod, Mistake
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.rules.schema import Schema, entries, schema_of
from shockball_desktop.rules.section import Conflict
from shockball_desktop.text.translate import plural, tr

T = TypeVar("T")
_Path = tuple[str, ...]
_MOST_FOUND = 200
"""Each mistake takes a search for the likely word, so a file of nothing else is not read to its end."""


def overlay(rules: Ruleset, values: dict[str, Any], file: str) -> Ruleset:
    """A table is merged key by key, and keeps its order, since that can decide a draw. A list is replaced whole."""
    laid: Ruleset = _Layer(schema_of(Ruleset), file).lay_all(rules, values)
    return laid


def read_as(kind: type[T], values: dict[str, Any], file: str) -> T:
    """A file that has nothing under it, and so must give every key that has no default."""
    read: T = _Layer(Schema(kind), file).lay_all(None, values)
    return read


class _Layer:
    """Where it finds a mistake it keeps the value underneath, and goes on to find the others."""

    def __init__(self, root: Schema, file: str) -> None:
        self.root, self.file = root, file
        self.mistakes: list[Mistake] = []

    def lay_all(self, under: Any, over: dict[str, Any]) -> Any:
        laid = self.lay(self.root, under, over, ())
        if self.mistakes:
            raise BrokenMod(*self.mistakes)
        return laid

    def lay(self, schema: Schema, under: Any, over: Any, path: _Path) -> Any:
        schema = schema.given
        if isinstance(schema.kind, inspect.VarTupleType) and schema.parts[0].section:
            return self._tables(schema, over, path)
        if not schema.is_table:
            if fault := fault_in(schema, over):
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

    def _tables(self, schema: Schema, over: Any, path: _Path) -> tuple[Any, ...]:
        least, most = schema.lengths
        if not isinstance(over, list) or not least <= len(over) <= most:
            cause = tr("It needs from {least} to {most} tables.", least=least, most=most)
            self._note(path, cause, tr("Put each under the heading [[{key}]].", key=".".join(path)))
            return ()
        return tuple(self.lay(schema.parts[0], None, one, (*path, str(place))) for place, one in enumerate(over, 1))

    def _part(self, schema: Schema, key: str, path: _Path) -> Schema | None:
        if key in schema.keys:
            return schema.keys[key]
        if schema.keys:
            self._note((*path, key), tr("There is no such key."), _meant(key, schema, path, self.root))
        elif fault := fault_in(schema.parts[0], key):
            self._note((*path, key), *fault)
        else:
            return schema.parts[1]
        return None

    def _built(self, schema: Schema, merged: dict[Any, Any], under: Any, path: _Path) -> Any:
        if isinstance(kind := schema.kind, inspect.DictType) and len(merged) > (most := kind.max_length or len(merged)):
            self._note(path, plural("It can have only {n} entry.", "It can have only {n} entries.", most))
            return under
        if missing := [key for key in schema.required if key not in merged]:
            for key in missing:
                self._note(path, tr("It needs the key {key}.", key=key), schema.keys[key].allowed)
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


def fault_in(schema: Schema, value: Any) -> tuple[str, str] | None:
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
            if fault := fault_in(schema.parts[index % len(schema.parts)], item):
                return fault
    remedy = suggest(value, filter(None, schema.words)) if schema.words and isinstance(value, str) else schema.allowed
    return tr("{value} is not allowed here.", value=_shown(value)), remedy


def _meant(key: str, table: Schema, path: _Path, root: Schema) -> str:
    """A key that is spelled right is more likely to be under the wrong heading."""
    homes = [".".join(home) for home, keys in _sections(root, ()) if key in keys and home != path]
    if len(homes) == 1 and homes[0]:
        return tr("It belongs under the heading [{key}].", key=homes[0])
    if len(table.keys) <= 12 or root.section is not Ruleset or get_close_matches(key.casefold()[:60], table.keys):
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
