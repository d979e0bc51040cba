"""A table: which dataclass it holds, which of its rows live in memory, and how a row is made and read."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import fields
from itertools import chain, count
from operator import attrgetter
from typing import Any, Generic, TypeVar

from shockball_desktop.storage.columns import Codec, Flag, SavedColumn, codec_for

T = TypeVar("T")
Row = tuple[Any, ...]
Written = tuple[Row, Row]
"""A row as it is written: its steady columns, and then the others, which end with its key."""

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
    steady    Fields that seldom change. Leaving out text, nulls and references halves an update's cost.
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
        self.item = self._item_maker()
        self._prepare_writing(steady.split(), stored_as or {})
        self.found_by: Callable[[T], Any] = attrgetter(*(by or key).split(", "))
        self.in_memory = in_memory and f"WHERE {in_memory} ORDER BY {order or bracketed((by or key).split(', '))}"
        """The clause that loads it."""

    def _map_fields(self, given: dict[str, Codec], stored_as: dict[str, str]) -> None:
        codecs = {field: given.get(field) or codec_for(kind) for field, kind in self.kinds.items()}
        self._plain = [field for field, codec in codecs.items() if codec is None]
        self._flags = [field for field in self._plain if self.kinds[field] is bool]
        self._mappings = {field: codec(field, self.kinds[field]) for field, codec in codecs.items() if codec}
        columns = [SavedColumn(field, Flag if field in self._flags else self.kinds[field]) for field in self._plain]
        columns += [column for mapping in self._mappings.values() for column in mapping.columns]
        self.columns = [one._replace(name=stored_as.get(one.name, one.name)) for one in columns]
        self.names = [column.name for column in self.columns]

    def _item_maker(self) -> Callable[[Row], T]:
        """For a row as `select` gives it. A career loads thousands, so this is compiled to one expression."""
        places = count()
        values = [f"{name}={'bool' * (name in self._flags)}(row[{next(places)}])" for name in self._plain]
        for name, mapping in self._mappings.items():
            cells = ", ".join(f"row[{next(places)}]" for _ in mapping.columns)
            values.append(f"{name}=read_{name}({cells})")
        readers = {f"read_{name}": one.read for name, one in self._mappings.items()}
        maker: Callable[[Row], T] = eval(f"lambda row: shape({', '.join(values)})", {"shape": self.shape, **readers})
        return maker

    def _prepare_writing(self, steady: list[str], stored_as: dict[str, str]) -> None:
        """`update` takes the second part of a `Written` row, and `upsert` takes both."""
        field_of = {stored_as.get(field, field): field for field in self.kinds}
        keyed = [field_of[column] for column in self.keys]
        busy = [field for field in self.kinds if field not in steady + keyed]
        self.row = self._row_maker(steady, busy + keyed)
        self.key_of: Callable[[T], Any] = attrgetter(*keyed)

        def columns_of(fields: list[str]) -> list[str]:
            stored = ([one.name for one in self._mappings[f].columns] if f in self._mappings else [f] for f in fields)
            return [stored_as.get(column, column) for column in chain.from_iterable(stored)]

        name, keys, others = self.name, self.keys, columns_of(steady + busy)
        where = " AND ".join(f"[{column}] = ?" for column in keys)
        self.select = f"SELECT {bracketed(self.names)} FROM {name}"
        # REPLACE would delete the old row first, which foreign keys do not allow.
        changes = ", ".join(f"[{column}] = excluded.[{column}]" for column in others)
        self.upsert = f"""INSERT INTO {name} ({bracketed(others + keys)}) VALUES ({", ".join("?" * len(self.names))})
            ON CONFLICT ({bracketed(keys)}) DO {f"UPDATE SET {changes}" if others else "NOTHING"}"""
        self.update = f"UPDATE {name} SET {', '.join(f'[{column}] = ?' for column in columns_of(busy))} WHERE {where}"
        self.delete = f"DELETE FROM {name} WHERE {where}"

    def _row_maker(self, *parts: list[str]) -> Callable[[T], Written]:
        """Every living row is made for every commit, so this too is compiled."""

        def cells(name: str) -> str:
            if name not in self._mappings:
                return f"item.{name},"
            columns, write, _ = self._mappings[name]
            return "*" * (len(columns) > 1) + (f"write_{name}(item.{name})," if write else f"item.{name},")

        steady, busy = ("".join(map(cells, fields)) for fields in parts)
        writers = {f"write_{name}": one.write for name, one in self._mappings.items()}
        maker: Callable[[T], Written] = eval(f"lambda item: (({steady}), ({busy}))", writers)
        return maker


def bracketed(columns: Iterable[str]) -> str:
    """As a list in SQL, where a field called `group` or `order` would otherwise be a keyword."""
    return ", ".join(f"[{column}]" for column in columns)
