"""Writes a ruleset as a `rules.toml`, with each rule's description and range as a comment."""

from collections.abc import Iterator
from textwrap import wrap
from typing import Any

import tomlkit
from msgspec import to_builtins
from tomlkit.items import Array

from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.rules.schema import Schema, entries, schema_of
from shockball_desktop.text.translate import tr

_WIDTH = 118


def as_toml(rules: Ruleset) -> str:
    return "\n".join(_table(schema_of(Ruleset), rules, (), set())) + "\n"


def _table(schema: Schema, table: Any, path: tuple[str, ...], told: set[str]) -> Iterator[str]:
    """`told` keeps the entries of a mapping such as `plays` from each repeating the comments of the first."""
    parts = [
        (name, schema.keys[name] if schema.section else schema.parts[1], value)
        for name, value in entries(table).items()
        if value is not None
    ]
    rules = [(name, part, value) for name, part, value in parts if not part.is_table]
    if rules and path:
        yield f"[{'.'.join(map(_key, path))}]"
    elif not path:
        yield from _comment(schema.description)
    for name, part, value in rules:
        about = f"{part.description} {part.allowed}" if schema.section else part.allowed
        yield from _once(about, told)
        written = tomlkit.item(to_builtins(value))
        if isinstance(written, Array) and len(written.as_string()) > _WIDTH:
            written.multiline(True)
        yield f"{_key(name)} = {written.as_string()}"
    for name, part, value in parts:
        if part.is_table:
            known = told if path and not (schema.section and len(path) == 1) else set()
            yield ""
            if schema.section:
                yield from _once(f"{part.description} {_further_keys(part, value)}", known)
            yield from _table(part, value, (*path, name), known)


def _further_keys(schema: Schema, table: Any) -> str:
    spare = [f'"{key}"' for key in schema.keys if key not in entries(table)]
    return tr("It can also have the keys {keys}.", keys=", ".join(spare)) if spare else ""


def _once(text: str, told: set[str]) -> list[str]:
    lines = [] if text in told else _comment(text)
    told.add(text)
    return lines


def _comment(text: str) -> list[str]:
    return [f"# {line}" for line in wrap(text, _WIDTH)]


def _key(name: str) -> str:
    return tomlkit.key(str(name)).as_string()
