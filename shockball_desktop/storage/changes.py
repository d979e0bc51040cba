"""Works out what must be written, so that a file holds what is in memory."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from shockball_desktop.career.rows import Deletion
from shockball_desktop.career.world import World
from shockball_desktop.storage.mapping import Row, Table, Written
from shockball_desktop.storage.tables import TABLES

Snapshot = dict[type, dict[Any, Written]]
"""The living rows, by dataclass and then by primary key."""
Statement = tuple[str, list[Row]]
"""SQL, and the values to run it with each time."""


def snapshot(world: World, only: type | None = None) -> Snapshot:
    living: Snapshot = {}
    for shape, items in world.collections.items():
        if only not in (None, shape):
            continue
        table = _table_of(shape)
        if not table.in_memory:
            raise TypeError(f"The table {table.name} has no in_memory condition, so its rows would not be loaded.")
        rows = items.values()
        living[shape] = dict(zip(map(table.key_of, rows), map(table.row, rows), strict=True))
    return living


def statements(written: Snapshot, living: Snapshot, outbox: list[object]) -> list[Statement]:
    """A row that was `written` and is no longer `in_memory` is deleted, unless it has left through the outbox."""
    sent = _last_of_each(outbox)
    found: list[Statement] = []
    for shape, table in TABLES.items():
        before, now = written.get(shape, {}), living.get(shape, {})
        if shape in sent or before != now:
            gone = dict.fromkeys(sorted(before.keys() - now.keys()))
            found += _writes(table, before, gone | sent[shape] | now if gone or shape in sent else now)
    return found


def _last_of_each(outbox: list[object]) -> defaultdict[type, dict[Any, Written | None]]:
    sent: defaultdict[type, dict[Any, Written | None]] = defaultdict(dict)
    for item in outbox:
        if isinstance(item, Deletion):
            sent[_table_of(item.shape).shape][item.key] = None
        else:
            table = _table_of(type(item))
            sent[table.shape][table.key_of(item)] = table.row(item)
    return sent


def _writes(table: Table[Any], before: dict[Any, Written], wanted: Mapping[Any, Written | None]) -> Iterator[Statement]:
    deleted, whole, updated = [], [], []
    for key, row in wanted.items():
        if row is None:
            deleted.append(key if len(table.keys) > 1 else (key,))
        elif (old := before.get(key)) is None or row[0] != old[0]:
            whole.append(row[0] + row[1])
        elif row[1] != old[1]:
            updated.append(row[1])
    batches = (table.delete, deleted), (table.upsert, whole), (table.update, updated)
    return ((sql, rows) for sql, rows in batches if rows)


def _table_of(shape: type) -> Table[Any]:
    if shape not in TABLES:
        raise TypeError(f"{shape.__name__} cannot be saved until it has a table in storage/tables.py.")
    return TABLES[shape]
