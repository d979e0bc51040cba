"""Brings an older save to the present format, all at once or not at all."""

import re
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from sqlite_utils import Database
from sqlite_utils.db import quote_identifier

from shockball_desktop.career.galaxy.new_galaxy import found_campaign, found_galaxy
from shockball_desktop.career.life.beginning import add_life
from shockball_desktop.career.market.opening import add_market
from shockball_desktop.career.people.opening import add_people
from shockball_desktop.career.world import World
from shockball_desktop.domain.errors import SaveError
from shockball_desktop.storage import layout, schema
from shockball_desktop.storage.file.connection import format_of
from shockball_desktop.storage.file.errors import explained
from shockball_desktop.storage.tables import TABLES
from shockball_desktop.storage.upgrade_history import Query, add_foundation, past_of
from shockball_desktop.text.translate import tr


class NotUpgraded(SaveError):
    """A migration has failed on a save that may well be sound."""


class Step(NamedTuple):
    """A migration that needs today's rules. They can read only today's tables, so it runs after all the SQL."""

    below: int
    """It is for saves of the formats before this one."""
    condition: str
    """In SQL: which of those need it."""
    change: Callable[[World, Query], None]
    """It can ask the save about the past."""


STEPS = (
    # Format 1 had no galaxy. A save that was brought to format 2 and then not played has none either.
    Step(
        3,
        "NOT EXISTS (SELECT * FROM galaxy) AND NOT EXISTS (SELECT * FROM worlds)",
        lambda world, _: found_galaxy(world),
    ),
    Step(3, "NOT EXISTS (SELECT * FROM campaign)", lambda world, _: found_campaign(world)),
    Step(3, "NOT EXISTS (SELECT * FROM own_record)", lambda world, query: add_people(world, past_of(world, query))),
    Step(3, "NOT EXISTS (SELECT * FROM notebook)", lambda world, _: add_market(world)),
    Step(
        3, "EXISTS (SELECT * FROM manager WHERE club IS NULL AND job_offers = '[]')", lambda world, _: add_life(world)
    ),
    Step(3, "EXISTS (SELECT * FROM own_record WHERE founded NOT NULL)", add_foundation),
)


def migrate(db: Database, path: Path, take: Callable[[Step], None]) -> None:
    """`take` loads the world, has a step change it, and writes it back."""
    with explained(path):
        # A migration may have to rebuild a table that others refer to.
        db.execute("PRAGMA foreign_keys = OFF")
        try:
            with db.atomic(), _guarded(db, path):
                was = format_of(db)
                _make_way(db, was)
                with _without_additions(db, was):
                    layout.complete(db)
                for step in STEPS:
                    if was < step.below and db.execute(f"SELECT {step.condition}").fetchone()[0]:
                        take(step)
        finally:
            db.execute("PRAGMA foreign_keys = ON")


@contextmanager
def _guarded(db: Database, path: Path) -> Iterator[None]:
    unchanged = tr("It is unchanged, so the release that saved it can open it.")
    db.conn.set_authorizer(_forbid_commits)
    try:
        yield
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_AUTH):
            cause = tr("{path} could not be brought up to date: {error}.", path=path, error=error)
            raise NotUpgraded(cause, unchanged) from error
        raise
    finally:
        db.conn.set_authorizer(None)
    if (reached := format_of(db)) != schema.FORMAT:
        cause = tr("{path} could not be brought up to date: it is still in format {format}.", path=path, format=reached)
        raise NotUpgraded(cause, unchanged)


def _make_way(db: Database, version: int) -> None:
    """A user's own table, view or column gets "my_" before its name, if the game now needs that name."""
    ours = layout.migrated(version).tables
    had = {name for (name,) in db.execute("SELECT name FROM _sqlite_migrations")}
    listed = db.execute("SELECT lower(name), type, sql FROM sqlite_schema WHERE type IN ('table', 'view')")
    found = {name: (kind, sql) for name, kind, sql in listed}
    for table in [table for table in TABLES.values() if table.name in found and table.name not in had]:
        (kind, sql), name = found[table.name], table.name
        if name in ours:
            known = re.findall(r"\w+", ours[name])
            for column in {one.name.lower() for one in db[name].columns}.intersection(table.names).difference(known):
                db.execute(f"ALTER TABLE {name} RENAME COLUMN [{column}] TO my_{column}")
        elif kind == "table":
            db.execute(f"ALTER TABLE {name} RENAME TO my_{name}")
        else:
            db.execute(f"DROP VIEW {name}")
            db.execute(re.sub(rf"(?i)\b{name}\b", f"my_{name}", sql, count=1))


@contextmanager
def _without_additions(db: Database, version: int) -> Iterator[None]:
    """SQLite drops no column that a user's own view or index names. All come back but an index of a lost column."""
    ours = layout.migrated(version)
    sql = "SELECT type, name, tbl_name, sql FROM sqlite_schema WHERE type != 'table' AND sql NOT NULL ORDER BY rowid"
    found = db.execute(sql).fetchall() if version < schema.FORMAT else []
    views = {name for kind, name, _, _ in found if kind == "view"}
    added = [
        (kind, name, made)
        for kind, name, table, made in found
        if table in views or (table in ours.tables and name not in ours.indexes)
    ]
    for kind, name, _ in reversed(added):
        db.execute(f"DROP {kind} {quote_identifier(name)}")
    yield
    for _, _, made in added:
        try:
            db.execute(made)
        except sqlite3.OperationalError as error:
            if "no such column" not in str(error):
                raise


def _forbid_commits(action: int, *_: str | None) -> int:
    """`executescript` and `with db.conn` commit without being asked, which would leave a save between formats."""
    return sqlite3.SQLITE_DENY if action == sqlite3.SQLITE_TRANSACTION else sqlite3.SQLITE_OK
