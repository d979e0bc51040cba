"""Opens a save file safely, and explains the files that cannot be opened."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from weakref import WeakSet

from sqlite_utils import Database

from shockball_desktop.domain.errors import Damaged, InUse, SaveError, Unusable
from shockball_desktop.domain.language import tr
from shockball_desktop.storage import schema

_MAGIC = b"SQLite format 3\0"
_PICK_ANOTHER = "Choose a career made by this game, or start one with: shockball new"
_READ_ERRORS = (sqlite3.SQLITE_IOERR_READ, sqlite3.SQLITE_IOERR_SHORT_READ)


class _Holder(sqlite3.Connection):
    """A connection that holds a file's lock."""

    file: tuple[int, int]

    def close(self) -> None:
        _holders.discard(self)
        super().close()


# On POSIX, closing any handle to a file drops every lock that the process has on it. So a file that is open here must
# be known as such without opening it, even to read its header.
_holders: WeakSet[_Holder] = WeakSet()


def damaged(path: Path, sign: object) -> Damaged:
    return Damaged(tr("{path} is damaged: {sign}.", path=path, sign=sign), tr("Use a backup or a copy of it."), path)


def _in_use(path: Path) -> InUse:
    return InUse(tr("{path} is open in another window or command.", path=path), tr("Close that one first."), path)


@contextmanager
def explained(path: Path, target: Path | None = None) -> Iterator[None]:
    """Turns the errors of SQLite and of the disk into ones that name the cause and the remedy.

    `target` is what is being written, if that is not the save itself.
    """
    target = target or path
    try:
        yield
    except sqlite3.Error as error:
        exact = getattr(error, "sqlite_errorcode", 0)
        code = exact & 0xFF
        if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise _in_use(path) from error
        if exact in _READ_ERRORS:
            raise Unusable(
                tr("{path} could not be read: {error}.", path=path, error=error),
                tr("Check that its disk is there."),
                path,
            ) from error
        if code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
            raise SaveError(
                tr("{target} could not be written: {error}.", target=target, error=error),
                tr("Free some disk space. Nothing saved is lost."),
            ) from error
        if code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM):
            raise SaveError(
                tr("{target} or its folder is read-only.", target=target),
                tr("Copy it to a folder that you can write to."),
            ) from error
        raise damaged(path, error) from error
    except UnicodeDecodeError as error:
        # SQLite's own message quotes the garbled part of the file.
        raise damaged(path, tr("its tables cannot be read")) from error
    except OSError as error:
        raise SaveError(
            tr("{target} cannot be used: {reason}.", target=target, reason=error.strerror or error),
            tr("Check the path, its permissions and the free space on its disk."),
        ) from error


def connect(path: Path, *, write: bool) -> Database:
    """A writer holds the file's lock until it closes, or dies. Other programs' files are never touched."""
    with explained(path):
        _check_header(path)
        if write:
            return _hold(path)
        try:
            return _look(path, "ro")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_READONLY_ROLLBACK:
                raise
        # A crash left half a transaction in the file. Nothing can be read until SQLite has taken it back.
        return _look(path, "rw")


def scratch(path: Path | None = None) -> Database:
    """A file that nothing relies on yet, so it needs no journal. With no path it goes when it is closed."""
    db = Database(sqlite3.connect(path or ""), execute_plugins=False)
    db.execute("PRAGMA journal_mode = MEMORY").fetchall()
    db.execute("PRAGMA synchronous = OFF")
    return db


def format_of(db: Database) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def companions(path: Path) -> list[Path]:
    """The files that SQLite keeps beside a save while it is open, and leaves there after a crash."""
    return [Path(f"{path}{suffix}") for suffix in ("-wal", "-shm", "-journal")]


def crashed(path: Path) -> bool:
    """Whether part of the save is still in its write-ahead log."""
    with explained(path):
        return path.is_file() and Path(f"{path.resolve()}-wal").exists()


def _file(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_dev, status.st_ino


def _check_header(path: Path) -> None:
    if not path.exists():
        raise Unusable(
            tr("There is no file {path}.", path=path), tr("Check the path, or start a career with: shockball new"), path
        )
    if not path.is_file():
        raise SaveError(tr("{path} is not a file.", path=path), _PICK_ANOTHER)
    if _file(path) in [holder.file for holder in _holders]:
        raise _in_use(path)
    with path.open("rb") as file:
        header = file.read(100)
    if not header.startswith(_MAGIC):
        raise Unusable(
            tr(
                "{path} is not a Shockball save." if header else "{path} is not a Shockball save: it is empty.",
                path=path,
            ),
            _PICK_ANOTHER,
            path,
        )
    if int.from_bytes(header[68:72]) != schema.APPLICATION_ID:
        raise Unusable(
            tr("{path} is not a Shockball save: it is another program's database.", path=path), _PICK_ANOTHER, path
        )


@contextmanager
def _opening(path: Path, mode: str) -> Iterator[tuple[_Holder, Database]]:
    """The connection stays open unless the block fails."""
    connection = sqlite3.connect(f"{path.resolve().as_uri()}?mode={mode}", timeout=0.3, factory=_Holder, uri=True)
    try:
        yield connection, Database(connection, execute_plugins=False)
    except BaseException:
        connection.close()
        raise


def _look(path: Path, mode: str) -> Database:
    with _opening(path, mode) as (_, db):
        _check_format(db, path)
    return db


def _hold(path: Path) -> Database:
    with _opening(path, "rw") as (holder, db):
        db.execute("PRAGMA locking_mode = EXCLUSIVE")
        _check_format(db, path)
        holder.executescript("BEGIN EXCLUSIVE; COMMIT; PRAGMA foreign_keys = ON")
        holder.file = _file(path)
    _holders.add(holder)
    # Only a reader of a crashed save makes this file, and a reader cannot remove it.
    with suppress(OSError):
        Path(f"{path.resolve()}-shm").unlink()
    return db


def _check_format(db: Database, path: Path) -> None:
    version = format_of(db)
    if version > schema.FORMAT:
        raise Unusable(
            tr("{path} was saved by a newer release of the game.", path=path), tr("Update the game to open it."), path
        )
    if version < 1:
        raise damaged(path, tr("there is no format {version}", version=version))
