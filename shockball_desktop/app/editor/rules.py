"""The editor's form of rules, which is made from the ruleset's own types, ranges and descriptions."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import reduce
from typing import Any

import tomlkit
from msgspec import inspect, to_builtins
from msgspec.structs import replace

from shockball_desktop.app.editor.draft import Draft
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.resources import read_toml
from shockball_desktop.rules.loading import rules_with
from shockball_desktop.rules.mods import RULES, BrokenMod, Mod, parse
from shockball_desktop.rules.overlay import fault_in
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.rules.schema import Schema, entries, schema_of
from shockball_desktop.text.translate import tr

_DECIMAL_COMMA = re.compile(r"-?(0,\d+|\d+,(\d{1,2}|\d{4,}))")
"""With three digits after it, a comma might stand between thousands."""


@dataclass(frozen=True)
class Rule:
    path: tuple[str, ...]
    schema: Schema
    description: str
    context: str
    """What its top section is about."""
    standard: Any
    """Its value if the draft does not change it, as TOML would hold it."""

    @property
    def key(self) -> str:
        return ".".join(self.path)

    @property
    def choices(self) -> tuple[str, ...]:
        """As they are typed, if it has only a few."""
        return ("true", "false") if isinstance(self.schema.kind, inspect.BoolType) else self.schema.given.words

    @property
    def is_text(self) -> bool:
        return isinstance(self.schema.kind, inspect.StrType | inspect.EnumType)

    def shown(self, value: Any) -> str:
        if value is None or self.is_text:
            return str(value or "")
        return tomlkit.item(int(value) if isinstance(value, float) and value.is_integer() else value).as_string()


def rules_of(draft: Draft, under: tuple[Mod, ...] = ()) -> Ruleset:
    """Raises `BrokenMod` if its rules do not fit together."""
    return rules_with((*under, Mod(tr("Rules"), draft.rules)))


def all_rules(draft: Draft, under: tuple[Mod, ...] = (), hidden: tuple[str, ...] = ()) -> list[Rule]:
    """In the ruleset's order, with any trait, rig or wonder that the draft's own file adds."""
    standard = present = rules_with(under)
    with suppress(BrokenMod):
        present = rules_of(draft, under)
    found = _rules_in(schema_of(Ruleset), present, standard, (), "", "")
    return [rule for rule in found if rule.key not in hidden and rule.path[0] not in hidden]


def popular_keys() -> list[str]:
    """The rules that the form opens with."""
    return list(read_toml("editor")["popular"])


def changes(draft: Draft) -> dict[tuple[str, ...], Any]:
    return dict(_flattened(parse(draft.rules, RULES), ()))


def with_rule(draft: Draft, rule: Rule, text: str) -> Draft:
    """Empty text gives the standard value back. A value is refused only if it is outside the rule's own range."""
    # A file can have a value where a table belongs, or the other way round.
    values = {path: one for path, one in changes(draft).items() if path[: len(rule.path)] != rule.path[: len(path)]}
    if text.strip() or "" in rule.choices:
        value = text.strip() if rule.is_text else _typed(text.strip())
        if fault := fault_in(rule.schema.given, value):
            raise Refusal(*fault)
        if (value := _plain(rule.schema.given.read(value))) != rule.standard:
            values[rule.path] = value
    if values == changes(draft):
        return draft
    tables: dict[str, Any] = {}
    for path, value in values.items():
        reduce(lambda table, key: table.setdefault(key, {}), path[:-1], tables)[path[-1]] = value
    return replace(draft, rules=tomlkit.dumps(tables))


def _typed(text: str) -> Any:
    """A lone number may have a decimal comma. Text that is no value is left for the check to refuse."""
    pointed = text.replace(",", ".") if _DECIMAL_COMMA.fullmatch(text) else text
    with suppress(BrokenMod):
        return parse(f"value = {pointed}", RULES)["value"]
    return text


def _rules_in(
    schema: Schema, table: Any, standard: Any, path: tuple[str, ...], about: str, context: str
) -> Iterator[Rule]:
    values, usual = ({str(key): one for key, one in entries(each or {}).items()} for each in (table, standard))
    for key, part in (schema.keys or dict.fromkeys(values, schema.parts[1])).items():
        described = part.description if schema.section else about
        if part.is_table:
            yield from _rules_in(part, values.get(key), usual.get(key), (*path, key), described, context or described)
        else:
            yield Rule((*path, key), part, described, context, _plain(usual.get(key)))


def _flattened(table: dict[str, Any], path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Any]]:
    for key, value in table.items():
        yield from _flattened(value, (*path, key)) if isinstance(value, dict) else [((*path, key), value)]


def _plain(value: Any) -> Any:
    return list(map(_plain, value)) if isinstance(value, tuple) else to_builtins(value)
