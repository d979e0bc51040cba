"""Turns a dataclass into a row and back. The annotation of each field says what its columns can hold."""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import fields
from enum import StrEnum
from operator import itemgetter
from typing import Any, Generic, Literal, NamedTuple, TypeVar, get_args

from msgspec.json import Decoder

T = TypeVar("T")
Row = tuple[Any, ...]


class SavedColumn(NamedTuple):
    name: str
    kind: Any
    """The type and range of its value, as an annotation."""
    decode: Callable[[str], Any] | None = None
    """For a column of JSON. It raises if what the text holds is of the wrong type or out of range."""


class Mapping(NamedTuple):
    """How one field is stored."""

    columns: Sequence[SavedColumn]
    write: Callable[[Any], Iterable[Any]] | None
    """None if the value is already a list of its columns."""
    read: Callable[..., Any]


Codec = Callable[[str, Any], Mapping]
"""It is given a field's name and its annotation."""


def as_one(read: Callable[[Any], Any], write: Callable[[Any], Any], kind: Any) -> Codec:
    return lambda name, _: Mapping([SavedColumn(name, kind)], lambda value: (write(value),), read)


def as_word(words: type[StrEnum]) -> Codec:
    cells = {None: (None,)} | {member: (member.value,) for member in words}
    return lambda name, kind: Mapping([SavedColumn(name, kind)], cells.__getitem__, lambda word: word and words(word))


def spread(names: Sequence[str], suffix: str = "") -> Codec:
    """A list, with a column for each of its items."""
    return lambda _, kind: Mapping(
        [SavedColumn(name.lower() + suffix, get_args(kind)[0]) for name in names], None, lambda *values: list(values)
    )


def as_json(
    write: Callable[[Any], str] = json.dumps, stored: Any = None, read: Callable[[Any], Any] = lambda value: value
) -> Codec:
    """`stored` is the type of the JSON, if that is not the field's, and `read` makes the field's value of it."""

    def mapping(name: str, kind: Any) -> Mapping:
        decode = Decoder(stored or kind).decode
        return Mapping([SavedColumn(name, str, decode)], lambda value: (write(value),), lambda text: read(decode(text)))

    return mapping


def _row_maker(plain: list[str], mappings: dict[str, Mapping]) -> Callable[[Any], Row]:
    """Every living row is made for every commit, so this is compiled to one expression."""
    cells = [f"item.{name}" for name in plain]
    cells += [f"*{name}(item.{name})" if one.write else f"*item.{name}" for name, one in mappings.items()]
    maker: Callable[[Any], Row] = eval(
        f"lambda item: ({', '.join(cells)},)", {name: one.write for name, one in mappings.items()}
    )
    return maker


class Table(Generic[T]):
    def __init__(
        self,
        name: str,
        shape: type[T],
        /,
        key: str = "id",
        steady: str = "",
        stored_as: dict[str, str] | None = None,
        **codecs: Codec,
    ) -> None:
        """`steady` names columns that seldom change. Leaving out text, nulls and references halves an update's cost."""
        self.name, self.shape, self.key = name, shape, key
        kinds = {field.name: field.type for field in fields(shape)}  # type: ignore[arg-type]
        self._plain = [field for field in kinds if field not in codecs]
        self._flags = [field for field, kind in kinds.items() if kind is bool]
        self._mappings = {field: codec(field, kinds[field]) for field, codec in codecs.items()}
        self.row: Callable[[T], Row] = _row_maker(self._plain, self._mappings)
        self.columns = [
            SavedColumn(field, Literal[0, 1] if field in self._flags else kinds[field]) for field in self._plain
        ]
        self.columns += [column for mapping in self._mappings.values() for column in mapping.columns]
        self.columns = [one._replace(name=(stored_as or {}).get(one.name, one.name)) for one in self.columns]
        self.names = names = [column.name for column in self.columns]
        self.keys = keys = key.split(", ")
        listed = ", ".join(names)
        self.select = f"SELECT {listed} FROM {name}"
        # REPLACE would delete the old row first, which foreign keys do not allow.
        changes = ", ".join(f"{column} = excluded.{column}" for column in names if column not in keys)
        marks = ", ".join("?" * len(names))
        self.upsert = f"INSERT INTO {name} ({listed}) VALUES ({marks}) ON CONFLICT ({key}) DO UPDATE SET {changes}"
        busy = [column for column in names if column not in keys + steady.split()]
        self.steady = itemgetter(*map(names.index, keys + steady.split()))
        self.busy = itemgetter(*map(names.index, busy + keys))
        self.update = f"UPDATE {name} SET {' = ?, '.join(busy)} = ? WHERE {' = ? AND '.join(keys)} = ?"

    def item(self, row: Row) -> T:
        values = dict(zip(self._plain, row, strict=False))
        for name in self._flags:
            values[name] = bool(values[name])
        at = len(self._plain)
        for name, mapping in self._mappings.items():
            values[name] = mapping.read(*row[at : at + len(mapping.columns)])
            at += len(mapping.columns)
        return self.shape(**values)
