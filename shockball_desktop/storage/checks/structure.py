"""Checks the file as a database: that it has the game's tables, and that their pages are intact."""

import re
from collections.abc import Iterator
from contextlib import closing, suppress
from functools import cache
from typing import NamedTuple

from shockball_desktop.domain.errors import Damaged
from shockball_desktop.storage import schema
from shockball_desktop.storage.file import connection
from shockball_desktop.storage.save import Save
from shockball_desktop.text.translate import tr


class Layout(NamedTuple):
    """What the game makes, in one format."""

    migrations: list[str]
    tables: dict[str, str]
    indexes: dict[str, str]
    """These two give the SQL of each, by name."""


@cache
def layout(version: int) -> Layout:
    names = []
    with closing(connection.scratch()) as db:
        for migration in schema.migrations.pending(db):
            if connection.format_of(db) == version:
                break
            migration.fn(db)
            names.append(migration.name)
        made = db.execute("SELECT type, name, sql FROM sqlite_schema WHERE sql NOT NULL").fetchall()
    return Layout(names, *({name: sql for kind, name, sql in made if kind == wanted} for wanted in ("table", "index")))


def tables(save: Save) -> Iterator[list[str]]:
    """A user may add tables, views, columns and indexes of his own."""
    wanted = layout(save.format)
    found = save.query("SELECT type, name, tbl_name, sql FROM sqlite_schema")
    stored = {name: str(sql) for kind, name, _, sql in found if kind == "table"}
    yield [
        tr("The table {table} has been altered." if name in stored else "The table {table} is missing.", table=name)
        for name, sql in wanted.tables.items()
        if not _has_all_of(stored.get(name, ""), sql)
    ]
    yield [
        tr("The table {table} has a trigger or a unique index, which would get in the game's way.", table=table)
        for kind, _, table, sql in found
        if table in wanted.tables and (kind == "trigger" or re.match(r"(?i)CREATE\s+UNIQUE", str(sql)))
    ]
    done = save.query("SELECT name FROM _sqlite_migrations WHERE migration_set = ? ORDER BY id", schema.migrations.name)
    # Reading the dates shows whether they are text.
    save.query("SELECT applied_at FROM _sqlite_migrations")
    if [name for (name,) in done] != wanted.migrations:
        yield [tr("Its list of upgrades is not that of format {version}.", version=save.format)]


def table_pages(save: Save) -> Iterator[list[str]]:
    """Each table with its indexes, a table at a time."""
    for (table,) in save.query("SELECT name FROM sqlite_schema WHERE type = 'table'"):
        yield _reports(save, "SELECT * FROM pragma_integrity_check(?) LIMIT 5", table)


def no_lost_rows(save: Save) -> Iterator[list[str]]:
    """An index that lists more rows than its table has may well be right, and a new one would hide the loss."""
    for index, table in save.query("SELECT name, tbl_name FROM sqlite_schema WHERE type = 'index'"):
        if index in layout(save.format).indexes:
            ((first,),) = save.query("SELECT name FROM pragma_index_info(?) LIMIT 1", index)
            with suppress(Damaged):
                (listed,), (rows,) = (
                    save.query(f"SELECT count({first}) FROM {table} {way}")[0]
                    for way in (f"INDEXED BY {index}", "NOT INDEXED")
                )
                yield [tr("The table {table} has lost rows.", table=table)] if listed > rows else []


def page_list(save: Save) -> Iterator[list[str]]:
    """That each page is used once, or is free."""
    yield _reports(save, "PRAGMA quick_check(5)")


def _reports(save: Save, sql: str, *values: object) -> list[str]:
    lines = [line for (report,) in save.query(sql, *values) for line in report.splitlines()]
    return [
        tr("Part of the file cannot be read (SQLite reports: {error}).", error=line)
        for line in lines
        if line != "ok" and line[:3] != "***"
    ]


def _has_all_of(stored: str, wanted: str) -> bool:
    """Whether each definition of the wanted SQL is in the stored, in order."""
    have, want = (iter(map(str.strip, re.split("[(),]", sql.replace('"', "")))) for sql in (stored, wanted))
    return all(part in have for part in want)
