"""Checks every stored value against the type and range of its field."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain, islice
from typing import Any

from msgspec import MsgspecError, ValidationError, convert, inspect

from shockball_desktop.domain.errors import quoted
from shockball_desktop.storage.mapping import Row, SavedColumn, Table
from shockball_desktop.storage.save import Save
from shockball_desktop.storage.tables import TABLES
from shockball_desktop.text.translate import tr

_MOST_OF_A_TABLE = 10


def in_range(save: Save) -> Iterator[list[str]]:
    for table in TABLES.values():
        if _all_fit(save, table):
            yield []
        else:
            rows = chain.from_iterable(save.batches(table.select))
            yield list(islice(_faults(table, rows), _MOST_OF_A_TABLE))


def _all_fit(save: Save, table: Table[Any]) -> bool:
    """A long career has too many rows to read each one. SQLite compares the numbers, and each text is read once."""
    numbers, texts = _sorted_columns(table)
    if numbers and save.query(f"SELECT 1 FROM {table.name} WHERE NOT ({numbers}) LIMIT 1"):
        return False
    return not any(
        _objection(column, value)
        for column in texts
        for (value,) in save.query(f"SELECT DISTINCT {column.name} FROM {table.name}")
    )


@cache
def _sorted_columns(table: Table[Any]) -> tuple[str, list[SavedColumn]]:
    """The condition that its numbers must meet, and its other columns. SQLite's own check has seen to the types."""
    conditions, texts = [], []
    for column in table.columns:
        kind = inspect.type_info(column.kind)
        kind, or_null = (kind.types[0], True) if isinstance(kind, inspect.UnionType) else (kind, False)
        if isinstance(kind, inspect.IntType | inspect.FloatType):
            conditions.append(f"coalesce({column.name} BETWEEN {kind.ge} AND {kind.le}, {or_null})")
        elif not isinstance(kind, inspect.BytesType):
            texts.append(column)
    return " AND ".join(conditions), texts


def _faults(table: Table[Any], rows: Iterable[Row]) -> Iterator[str]:
    for row in rows:
        for column, value in zip(table.columns, row, strict=True):
            if objection := _objection(column, value):
                yield tr(
                    "The table {table} holds an impossible value where {row}: {column} is {value}, {objection}.",
                    table=table.name,
                    row=", ".join(f"{key} = {_shown(row[table.names.index(key)])}" for key in table.keys),
                    column=column.name,
                    value=_shown(value),
                    objection=objection,
                )


def _objection(column: SavedColumn, value: Any) -> str:
    try:
        convert(value, column.kind, builtin_types=[bytes])
    except ValidationError:
        return _expected(inspect.type_info(column.kind))
    try:
        if column.decode:
            column.decode(value)
    except (MsgspecError, RecursionError) as error:
        return tr("which is not the JSON that belongs there ({error})", error=str(error)[:120])
    return ""


def _expected(kind: inspect.Type) -> str:
    match kind:
        case inspect.UnionType(types=(first, *_)):
            return _expected(first)
        case inspect.Metadata(extra_json_schema={"description": wanted}):
            return tr("which is not {wanted}", wanted=wanted)
        case inspect.IntType(ge=least, le=most) | inspect.FloatType(ge=least, le=most):
            return tr("which is outside {least:,} to {most:,}", least=least, most=most)
        case inspect.EnumType(cls=choices):
            return tr("which is not one of {choices}", choices=", ".join(str(one.value) for one in choices))
        case inspect.LiteralType(values=values):
            return tr("which is not one of {choices}", choices=", ".join(map(str, values)))
    return tr("which is of the wrong type")


def _shown(value: object) -> str:
    return "NULL" if value is None else quoted(value) if isinstance(value, str) else str(value)[:40]
