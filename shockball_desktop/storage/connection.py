"""Opens a save file safely, and explains the files that cannot be opened."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlite_utils import Database

from shockball_desktop.domain.errors import SaveError
from shockball_desktop.storage.schema import APPLICATION_ID, FORMAT, migrations

_MAGIC = b"SQLite format 3\0"
_PICK_ANOTHER = "Choose a career made by this game, or start one with: shockball new"


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turns the errors of SQLite and of the disk into ones that name the cause and the remedy."""
    try:
        yield
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise SaveError(f"{path} is open in another window or command.", "Close that one first.") from error
        if code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
            raise SaveError(
                f"{path} could not be written: {error}.", "Free some disk space. Nothing saved is lost."
            ) from error
        if code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM):
            raise SaveError(
                f"{path} or its folder is read-only.", "Copy it to a folder that you can write to."
            ) from error
        raise SaveError(f"{path} is damaged: {error}.", "Use a copy of it, if you have one.") from error
    except OSError as error:
        raise SaveError(
            f"{path} cannot be used: {error.strerror or error}.", "Check the path and its permissions."
        ) from error


def connect(path: Path, *, write: bool) -> Database:
    """A writer holds the file's lock until it closes, or dies. Other programs' files are never touched."""
    with explained(path):
        _check_header(path)
        connection = sqlite3.connect(path.resolve(), timeout=0.3)
        try:
            db = Database(connection, execute_plugins=False)
            _prepare(db, path, write)
        except BaseException:
            connection.close()
            raise
    return db


def create(path: Path) -> Database:
    db = Database(sqlite3.connect(path), execute_plugins=False)
    migrations.apply(db)
    db.execute("PRAGMA foreign_keys = ON")
    return db


def _check_header(path: Path) -> None:
    if not path.exists():
        raise SaveError(f"There is no file {path}.", "Check the path, or start a career with: shockball new")
    if not path.is_file():
        raise SaveError(f"{path} is not a file.", _PICK_ANOTHER)
    with path.open("rb") as file:
        header = file.read(100)
    if not header.startswith(_MAGIC):
        raise SaveError(f"{path} is not a Shockball save{'' if header else ': it is empty'}.", _PICK_ANOTHER)
    if int.from_bytes(header[68:72]) != APPLICATION_ID:
        raise SaveError(f"{path} is not a Shockball save: it is another program's database.", _PICK_ANOTHER)


def _prepare(db: Database, path: Path, write: bool) -> None:
    if write:
        db.execute("PRAGMA locking_mode = EXCLUSIVE")
    version = db.execute("PRAGMA user_version").fetchone()[0]
    if version > FORMAT:
        raise SaveError(f"{path} was saved by a newer release of the game.", "Update the game to open it.")
    if write:
        db.conn.executescript("BEGIN EXCLUSIVE; COMMIT")
    if version < FORMAT:
        migrations.apply(db)
    db.execute("PRAGMA foreign_keys = ON")
