"""Checks every stored value against the type and range of its field."""

from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import Any

from msgspec import MsgspecError, ValidationError, convert, inspect

from shockball_desktop.domain.errors import quoted
from shockball_desktop.domain.language import tr
from shockball_desktop.storage.mapping import Column, Row, Table
from shockball_desktop.storage.save import Save
from shockball_desktop.storage.tables import TABLES

_MOST_OF_A_BATCH = 10


def in_range(save: Save) -> Iterator[list[str]]:
    for table in TABLES.values():
        for rows in save.batches(table.select):
            yield [] if _all_fit(table, rows) else list(islice(_faults(table, rows), _MOST_OF_A_BATCH))


def row_name(table: Table[Any], row: Row) -> str:
    """Such as: id = 7."""
    return ", ".join(f"{key} = {_shown(row[table.names.index(key)])}" for key in table.keys)


@cache
def _rows_type(table: Table[Any]) -> Any:
    return list.__class_getitem__(tuple.__class_getitem__(tuple(column.kind for column in table.columns)))


def _all_fit(table: Table[Any], rows: list[Row]) -> bool:
    try:
        convert(rows, _rows_type(table), builtin_types=[bytes])
        for index, column in enumerate(table.columns):
            if column.decode:
                for text in {row[index] for row in rows}:
                    column.decode(text)
    except (MsgspecError, RecursionError):
        return False
    return True


def _faults(table: Table[Any], rows: list[Row]) -> Iterator[str]:
    for row in rows:
        for column, value in zip(table.columns, row, strict=True):
            if objection := _objection(column, value):
                yield tr(
                    "The table {table} holds an impossible value where {row}: {column} is {value}, {objection}.",
                    table=table.name,
                    row=row_name(table, row),
                    column=column.name,
                    value=_shown(value),
                    objection=objection,
                )


def _objection(column: Column, value: Any) -> str:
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
