"""A table: which dataclass it holds, which of its rows live in memory, and how a row is made and read."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import fields
from operator import attrgetter, itemgetter
from typing import Any, Generic, TypeVar

from shockball_desktop.storage.columns import Codec, FieldStorage, Flag, SavedColumn, codec_for

T = TypeVar("T")
Row = tuple[Any, ...]

ALL = "TRUE"
"""For `in_memory`: the whole table is in memory."""


class Table(Generic[T]):
    """A field is a column of the same name, unless `stored_as` renames it or it is given one of the `codecs`.

    key       The columns of the primary key.
    in_memory The SQL condition of the rows that `World.in_memory(shape)` holds. Without it, all is history.
    by        The fields that a living row is found by in memory, if they are not the key.
    order     The SQL order in which living rows are loaded, if it is not that of those fields.
    numbered  The kind of id that `World.next_id` gives its rows.
    link      The class of the links that lead to its rows.
    indexes   The columns of each, for a table that no migration makes. A foreign key has one without asking.
    steady    Columns that seldom change. Leaving out text, nulls and references halves an update's cost.
    """

    def __init__(
        self,
        name: str,
        shape: type[T],
        /,
        key: str = "id",
        *,
        in_memory: str = "",
        by: str = "",
        order: str = "",
        numbered: str = "",
        link: type | None = None,
        indexes: Sequence[str] = (),
        steady: str = "",
        stored_as: dict[str, str] | None = None,
        codecs: dict[str, Codec] | None = None,
    ) -> None:
        self.name, self.shape, self.key, self.keys = name, shape, key, key.split(", ")
        self.numbered, self.link, self.indexes = numbered, link, indexes
        self.kinds: dict[str, Any] = {field.name: field.type for field in fields(shape)}  # type: ignore[arg-type]
        self._map_fields(codecs or {}, stored_as or {})
        self._write_statements(steady.split())
        self.key_of: Callable[[Row], Any] = self._cells(self.keys)
        self.found_by: Callable[[T], Any] = attrgetter(*(by or key).split(", "))
        self.in_memory = in_memory and f"WHERE {in_memory} ORDER BY {order or bracketed((by or key).split(', '))}"
        """The clause that loads it."""

    def item(self, row: Row) -> T:
        values = dict(zip(self._plain, row, strict=False))
        for name in self._flags:
            values[name] = bool(values[name])
        at = len(self._plain)
        for name, mapping in self._mappings.items():
            values[name] = mapping.read(*row[at : at + len(mapping.columns)])
            at += len(mapping.columns)
        return self.shape(**values)

    def _map_fields(self, given: dict[str, Codec], stored_as: dict[str, str]) -> None:
        codecs = {field: given.get(field) or codec_for(kind) for field, kind in self.kinds.items()}
        self._plain = [field for field, codec in codecs.items() if codec is None]
        self._flags = [field for field in self._plain if self.kinds[field] is bool]
        self._mappings = {field: codec(field, self.kinds[field]) for field, codec in codecs.items() if codec}
        self.row: Callable[[T], Row] = _row_maker(self._plain, self._mappings)
        columns = [SavedColumn(field, Flag if field in self._flags else self.kinds[field]) for field in self._plain]
        columns += [column for mapping in self._mappings.values() for column in mapping.columns]
        self.columns = [one._replace(name=stored_as.get(one.name, one.name)) for one in columns]
        self.names = [column.name for column in self.columns]

    def _write_statements(self, steady: list[str]) -> None:
        name, names, keys = self.name, self.names, self.keys
        others = [column for column in names if column not in keys]
        busy = [column for column in others if column not in steady]
        where = " AND ".join(f"[{column}] = ?" for column in keys)
        self.select = f"SELECT {bracketed(names)} FROM {name}"
        # REPLACE would delete the old row first, which foreign keys do not allow.
        changes = ", ".join(f"[{column}] = excluded.[{column}]" for column in others)
        self.upsert = f"""INSERT INTO {name} ({bracketed(names)}) VALUES ({", ".join("?" * len(names))})
            ON CONFLICT ({bracketed(keys)}) DO {f"UPDATE SET {changes}" if others else "NOTHING"}"""
        self.update = f"UPDATE {name} SET {', '.join(f'[{column}] = ?' for column in busy)} WHERE {where}"
        self.delete = f"DELETE FROM {name} WHERE {where}"
        self.steady, self.busy = self._cells(keys + steady), self._cells(busy + keys)

    def _cells(self, columns: list[str]) -> Callable[[Row], Any]:
        return itemgetter(*map(self.names.index, columns))


def bracketed(columns: Iterable[str]) -> str:
    """As a list in SQL, where a field called `group` or `order` would otherwise be a keyword."""
    return ", ".join(f"[{column}]" for column in columns)


def _row_maker(plain: list[str], mappings: dict[str, FieldStorage]) -> Callable[[Any], Row]:
    """Every living row is made for every commit, so this is compiled to one expression."""
    cells = [f"item.{name}" for name in plain]
    cells += [f"*write_{name}(item.{name})" if one.write else f"*item.{name}" for name, one in mappings.items()]
    maker: Callable[[Any], Row] = eval(
        f"lambda item: ({', '.join(cells)},)", {f"write_{name}": one.write for name, one in mappings.items()}
    )
    return maker
