"""What the game makes in a save: the tables of `schema.py`, and then every other declared table, from its dataclass."""

from contextlib import closing
from functools import cache
from typing import Any, NamedTuple

from sqlite_utils import Database, Migrations

from shockball_desktop.career.news.fields import subject_in
from shockball_desktop.career.rows import References
from shockball_desktop.storage import schema
from shockball_desktop.storage.columns import SavedColumn, without_none
from shockball_desktop.storage.file import connection
from shockball_desktop.storage.mapping import Table, bracketed
from shockball_desktop.storage.tables import TABLES

GENERATED = "shockball tables"
"""The migration set in which a save lists the generated tables that it has had, so that a lost one is noticed."""


class Layout(NamedTuple):
    """What the migrations make, up to one format."""

    migrations: list[str]
    tables: dict[str, str]
    indexes: dict[str, str]
    """These two give the SQL of each, by name."""


@cache
def migrated(version: int) -> Layout:
    names = []
    with closing(connection.scratch()) as db:
        for migration in schema.migrations.pending(db):
            if connection.format_of(db) == version:
                break
            migration.fn(db)
            names.append(migration.name)
        made = db.execute("SELECT type, name, sql FROM sqlite_schema WHERE sql NOT NULL").fetchall()
    return Layout(names, *({name: sql for kind, name, sql in made if kind == wanted} for wanted in ("table", "index")))


def generated() -> list[Table[Any]]:
    return [table for table in TABLES.values() if table.name not in migrated(schema.FORMAT).tables]


def complete(db: Database) -> None:
    """Give a database all that it lacks, whether it is empty or of an older format."""
    schema.migrations.apply(db)
    additions = Migrations(GENERATED)
    for table in generated():
        additions(name=table.name)(lambda db, table=table: create(table, db))
    additions.apply(db)


def create(table: Table[Any], db: Database) -> None:
    db.execute(sql_of(table))
    for name, indexed in indexes_of(table).items():
        db.execute(f"CREATE INDEX {name} ON {table.name} ({bracketed(indexed)})")


@cache
def sql_of(table: Table[Any]) -> str:
    columns = ", ".join(map(_definition, table.columns))
    return f"CREATE TABLE {table.name} ({columns}, PRIMARY KEY ({bracketed(table.keys)})) STRICT"


def indexes_of(table: Table[Any]) -> dict[str, list[str]]:
    """The columns of each index of a generated table, by name."""
    indexes = [index.split(", ") for index in table.indexes]
    leading = {columns[0] for columns in (table.keys, *indexes)}
    indexes += [[column.name] for column in table.columns if _parent(column) and column.name not in leading]
    return {f"{table.name}_by_{'_'.join(columns)}": columns for columns in indexes}


def _definition(column: SavedColumn) -> str:
    parts = [f"[{column.name}] {column.sql_type}"] + ([] if column.optional else ["NOT NULL"])
    return " ".join(parts + ([f"REFERENCES {parent}"] if (parent := _parent(column)) else []))


def _parent(column: SavedColumn) -> str | None:
    if subject := subject_in(column.kind):
        return next(table.name for table in TABLES.values() if table.link is subject)
    marks = getattr(without_none(column.kind), "__metadata__", ())
    return next((mark.table for mark in marks if isinstance(mark, References)), None)
