"""Checks every stored value against the type and range of its field."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain, islice
from typing import Any

from msgspec import MsgspecError, ValidationError, convert, inspect

from shockball_desktop.domain.errors import quoted
from shockball_desktop.domain.player import TrainingWeek
from shockball_desktop.domain.ranges import Colour, Name
from shockball_desktop.storage.columns import SavedColumn, without_none
from shockball_desktop.storage.mapping import Row, Table
from shockball_desktop.storage.save import Save
from shockball_desktop.storage.tables import CLUBS, TABLES, Seed
from shockball_desktop.text.translate import Phrase

_Objection = tuple[Phrase, dict[str, object]]
"""What is wrong with a value, and the details of that."""

_MOST_OF_A_TABLE = 10
_OUTSIDE = Phrase(
    "The table {table} holds an impossible value where {row}: {column} is {value}, "
    "which is outside {least:,} to {most:,}."
)
_NOT_A_CHOICE = Phrase(
    "The table {table} holds an impossible value where {row}: {column} is {value}, which is not one of {choices}."
)
_NOT_ITS_JSON = Phrase(
    "The table {table} holds an impossible value where {row}: {column} is {value}, "
    "which is not the JSON that belongs there ({error})."
)
_WRONG_FORM = Phrase(
    "The table {table} holds an impossible value where {row}: {column} is {value}, which is of the wrong type or form."
)
_NOT_ITS_FORM = {
    Name: Phrase(
        "The table {table} holds an impossible value where {row}: {column} is {value}, "
        "which is not a name of 1 to 200 characters."
    ),
    Colour: Phrase(
        "The table {table} holds an impossible value where {row}: {column} is {value}, "
        "which is not a colour such as #1E88E5."
    ),
    Seed: Phrase(
        "The table {table} holds an impossible value where {row}: {column} is {value}, which is not a whole number."
    ),
    TrainingWeek: Phrase(
        "The table {table} holds an impossible value where {row}: {column} is {value}, "
        "which is not seven of the letters WGCERN."
    ),
    CLUBS.kinds["form"]: Phrase(
        "The table {table} holds an impossible value where {row}: {column} is {value}, "
        "which is not up to five of the letters W, D and L."
    ),
}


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
    try:
        for column in texts:
            found = [value for (value,) in save.query(f"SELECT DISTINCT [{column.name}] FROM {table.name}")]
            convert(found, list.__class_getitem__(column.kind), builtin_types=[bytes])
            for value in found if column.decode else ():
                column.decode(value)  # type: ignore[misc]
    except (MsgspecError, RecursionError):
        return False
    return True


@cache
def _sorted_columns(table: Table[Any]) -> tuple[str, list[SavedColumn]]:
    """The condition that its numbers must meet, and its other columns. SQLite's own check has seen to the types."""
    conditions, texts = [], []
    for column in table.columns:
        kind = inspect.type_info(column.kind)
        kind, or_null = (kind.types[0], True) if isinstance(kind, inspect.UnionType) else (kind, False)
        if isinstance(kind, inspect.IntType | inspect.FloatType):
            conditions.append(f"coalesce([{column.name}] BETWEEN {kind.ge} AND {kind.le}, {or_null})")
        elif not isinstance(kind, inspect.BytesType):
            texts.append(column)
    return " AND ".join(conditions), texts


def _faults(table: Table[Any], rows: Iterable[Row]) -> Iterator[str]:
    for row in rows:
        for column, value in zip(table.columns, row, strict=True):
            if objection := _objection(column, value):
                where = ", ".join(f"{key} = {_shown(row[table.names.index(key)])}" for key in table.keys)
                sentence, details = objection
                yield sentence(table=table.name, row=where, column=column.name, value=_shown(value), **details)


def _objection(column: SavedColumn, value: Any) -> _Objection | None:
    try:
        convert(value, column.kind, builtin_types=[bytes])
    except ValidationError:
        return _expected(without_none(column.kind))
    try:
        if column.decode:
            column.decode(value)
    except (MsgspecError, RecursionError) as error:
        return _NOT_ITS_JSON, {"error": str(error)[:120]}
    return None


def _expected(annotation: Any) -> _Objection:
    kind = inspect.type_info(annotation)
    match kind.type if isinstance(kind, inspect.Metadata) else kind:
        case inspect.IntType(ge=least, le=most) | inspect.FloatType(ge=least, le=most):
            return _OUTSIDE, {"least": least, "most": most}
        case inspect.EnumType(cls=choices):
            return _NOT_A_CHOICE, {"choices": ", ".join(str(one.value) for one in choices)}
        case inspect.LiteralType(values=values):
            return _NOT_A_CHOICE, {"choices": ", ".join(map(str, values))}
        case inspect.StrType(pattern=str(pattern)) if one_of := re.fullmatch(r"\\A\((.*)\)\\Z", pattern):
            return _NOT_A_CHOICE, {"choices": one_of[1].replace("\\", "").replace("|", ", ")}
    return _NOT_ITS_FORM.get(annotation, _WRONG_FORM), {}


def _shown(value: object) -> str:
    return "NULL" if value is None else quoted(value) if isinstance(value, str) else str(value)[:40]
