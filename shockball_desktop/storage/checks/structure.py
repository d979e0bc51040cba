"""Checks the file as a database: that it has the game's tables, and that their pages are intact."""

import re
from collections.abc import Container, Iterator
from contextlib import closing, suppress
from functools import cache
from typing import Any

from shockball_desktop.domain.errors import Damaged
from shockball_desktop.storage import layout, schema
from shockball_desktop.storage.file import connection
from shockball_desktop.storage.mapping import Row, Table
from shockball_desktop.storage.save import Save
from shockball_desktop.text.translate import tr

_COLUMNS = """SELECT name, type, [notnull], pk, (SELECT [table] FROM pragma_foreign_key_list(?1) WHERE [from] = name),
    (SELECT strict FROM pragma_table_list(?1)) FROM pragma_table_info(?1)"""


def tables(save: Save) -> Iterator[list[str]]:
    """Those of its format's migrations. A user may add tables, views, columns and indexes of his own."""
    wanted, stored = layout.migrated(save.format), _stored_tables(save)
    yield [_spoilt(save, name) for name, sql in wanted.tables.items() if not _has_all_of(stored.get(name, ""), sql)]
    yield _obstacles(save, wanted.tables)
    done = save.query("SELECT name FROM _sqlite_migrations WHERE migration_set = ? ORDER BY id", schema.migrations.name)
    # Reading the dates shows whether they are text.
    save.query("SELECT applied_at FROM _sqlite_migrations")
    if [name for (name,) in done] != wanted.migrations:
        yield [tr("Its list of upgrades is not that of format {version}.", version=save.format)]


def generated_tables(save: Save) -> Iterator[list[str]]:
    """As `tables`, for those made from their dataclasses. Only a save that is up to date has them all."""
    stored = _stored_tables(save)
    changed = [table for table in layout.generated() if stored.get(table.name) != layout.sql_of(table)]
    yield [_spoilt(save, one.name) for one in changed if not _columns_of(one) <= set(save.query(_COLUMNS, one.name))]
    yield _obstacles(save, {table.name for table in layout.generated()})


def _stored_tables(save: Save) -> dict[str, str]:
    """The SQL of each, by name."""
    return {name: str(sql) for name, sql in save.query("SELECT name, sql FROM sqlite_schema WHERE type = 'table'")}


@cache
def _columns_of(table: Table[Any]) -> frozenset[Row]:
    with closing(connection.scratch()) as db:
        layout.create(table, db)
        return frozenset(db.execute(_COLUMNS, [table.name]))


def table_pages(save: Save) -> Iterator[list[str]]:
    """Each table with its indexes, a table at a time."""
    for (table,) in save.query("SELECT name FROM sqlite_schema WHERE type = 'table'"):
        yield _reports(save, "SELECT * FROM pragma_integrity_check(?) LIMIT 5", table)


def no_lost_rows(save: Save) -> Iterator[list[str]]:
    """An index that lists more rows than its table has may well be right, and a new one would hide the loss."""
    ours = set(layout.migrated(save.format).indexes).union(*map(layout.indexes_of, layout.generated()))
    for index, table in save.query("SELECT name, tbl_name FROM sqlite_schema WHERE type = 'index'"):
        if index in ours:
            ((first,),) = save.query("SELECT name FROM pragma_index_info(?) LIMIT 1", index)
            with suppress(Damaged):
                (listed,), (rows,) = (
                    save.query(f"SELECT count([{first}]) FROM {table} {way}")[0]
                    for way in (f"INDEXED BY {index}", "NOT INDEXED")
                )
                yield [tr("The table {table} has lost rows.", table=table)] if listed > rows else []


def page_list(save: Save) -> Iterator[list[str]]:
    """That each page is used once, or is free."""
    yield _reports(save, "PRAGMA quick_check(5)")


def _spoilt(save: Save, table: str) -> str:
    if save.has_table(table):
        return tr("The table {table} has been altered.", table=table)
    return tr("The table {table} is missing.", table=table)


def _obstacles(save: Save, tables: Container[str]) -> list[str]:
    return [
        tr("The table {table} has a trigger or a unique index, which would get in the game's way.", table=table)
        for kind, table, sql in save.query("SELECT type, tbl_name, sql FROM sqlite_schema")
        if table in tables and (kind == "trigger" or re.match(r"(?i)CREATE\s+UNIQUE", str(sql)))
    ]


def _reports(save: Save, sql: str, *values: object) -> list[str]:
    lines = [line for (report,) in save.query(sql, *values) for line in report.splitlines()]
    return [
        tr("Part of the file cannot be read (SQLite reports: {error}).", error=line)
        for line in lines
        if line != "ok" and line[:3] != "***"
    ]


def _has_all_of(stored: str, wanted: str) -> bool:
    """Whether each definition of the wanted SQL is in the stored, in order."""
    if stored == wanted:
        return True
    have, want = (iter(map(str.strip, re.split("[(),]", sql.replace('"', "")))) for sql in (stored, wanted))
    return all(part in have for part in want)
