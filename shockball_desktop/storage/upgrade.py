"""Brings an older save to the present format, all at once or not at all."""

import sqlite3
from pathlib import Path

from sqlite_utils import Database

from shockball_desktop.domain.errors import SaveError
from shockball_desktop.storage import schema
from shockball_desktop.storage.file.connection import format_of
from shockball_desktop.storage.file.errors import explained
from shockball_desktop.text.translate import tr


class NotUpgraded(SaveError):
    """A migration has failed on a save that may well be sound."""


def migrate(db: Database, path: Path) -> None:
    with explained(path):
        # A migration may have to rebuild a table that others refer to.
        db.execute("PRAGMA foreign_keys = OFF")
        try:
            with db.atomic():
                _apply(db, path)
        finally:
            db.execute("PRAGMA foreign_keys = ON")


def _apply(db: Database, path: Path) -> None:
    db.conn.set_authorizer(_forbid_commits)
    try:
        schema.migrations.apply(db)
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_AUTH):
            raise _failed(path, error) from error
        raise
    finally:
        db.conn.set_authorizer(None)
    if format_of(db) != schema.FORMAT:
        raise _failed(path, tr("it is still in format {format}", format=format_of(db)))


def _forbid_commits(action: int, *_: str | None) -> int:
    """`executescript` and `with db.conn` commit without being asked, which would leave a save between formats."""
    return sqlite3.SQLITE_DENY if action == sqlite3.SQLITE_TRANSACTION else sqlite3.SQLITE_OK


def _failed(path: Path, why: object) -> NotUpgraded:
    return NotUpgraded(
        tr("{path} could not be brought up to date: {why}.", path=path, why=why),
        tr("It is unchanged, so the release that saved it can open it."),
    )
