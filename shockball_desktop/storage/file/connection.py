"""Opens a save file safely, and explains the files that cannot be opened."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path, PurePath
from time import sleep
from typing import BinaryIO
from urllib.parse import quote

from sqlite_utils import Database

from shockball_desktop.domain.errors import Damaged, SaveError, TooNew, Unusable
from shockball_desktop.storage import schema
from shockball_desktop.storage.file import locks
from shockball_desktop.storage.file.errors import explained, in_use
from shockball_desktop.text.translate import Phrase, tr

HEADER_BYTES = 100
_MAGIC = b"SQLite format 3\0"
_JOURNAL_MODE = slice(18, 20)
_PLAIN, _LOGGED = b"\1\1", b"\2\2"
_APPLICATION_ID = slice(68, 72)
_LEAST_SQLITE = (3, 37)
"""The first with STRICT tables."""
_PATIENCE, _TRIES = 0.3, 10
"""How many seconds to wait for a lock, which a reader holds only for a moment."""
_PICK_ANOTHER = Phrase("Choose a career made by this game, or start one with: shockball new")


def look(path: Path, *, without_log: bool = False) -> Database:
    """For reading. Other programs' files are never touched."""
    with explained(path):
        _check_file(path)
        try:
            return _look(path, "mode=ro&immutable=1" if without_log else "mode=ro")
        except sqlite3.OperationalError as error:
            if getattr(error, "sqlite_errorcode", 0) != sqlite3.SQLITE_READONLY_ROLLBACK:
                raise
        # A crash left half a transaction in the file. Nothing can be read until SQLite has taken it back.
        return _look(path, "mode=rw")


def hold(path: Path, *, without_log: bool = False) -> tuple[Database, BinaryIO]:
    """For writing. The handle keeps the file locked until it is given to `locks.close`, or the process dies.

    With `without_log`, a log that does not belong to the file is set aside.
    """
    with explained(path), ExitStack() as undo:
        _check_file(path)
        file = path.open("r+b", buffering=0)
        undo.callback(locks.close, file)
        _wait_for_lock(file, path)
        if without_log:
            log_of(path).replace(f"{log_of(path)}.stray")
        with _opening(path, "mode=rw" if locks.SQLITE_LOCKS else "mode=rw&vfs=unix-none") as db:
            db.execute("PRAGMA locking_mode = EXCLUSIVE")
            _check_format(db, path)
            # On macOS, a plain fsync leaves what was written in the drive's cache.
            db.conn.executescript(
                """BEGIN EXCLUSIVE; COMMIT; PRAGMA foreign_keys = ON; PRAGMA fullfsync = ON;
                PRAGMA wal_autocheckpoint = 0"""
            )
        undo.pop_all()
    # Only a reader of a crashed save makes this file, and a reader cannot remove it.
    with suppress(OSError):
        Path(f"{path.resolve()}-shm").unlink()
    return db, file


def scratch(path: Path | None = None) -> Database:
    """A file that nothing relies on yet, so it needs no journal. With no path it goes when it is closed."""
    _check_sqlite()
    db = Database(sqlite3.connect(path or ""), execute_plugins=False)
    db.execute("PRAGMA journal_mode = MEMORY").fetchall()
    db.execute("PRAGMA synchronous = OFF")
    return db


def address(path: PurePath) -> str:
    """As a URI. `Path.as_uri` makes a host of the server in the path of a Windows share, and SQLite takes no host."""
    text = path.as_posix()
    return f"file://{'' if text.startswith('/') else '/'}{quote(os.fsencode(text), safe='/:')}"


def format_of(db: Database) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def log_of(path: Path) -> Path:
    """The write-ahead log, which holds the latest play until it is folded into the file."""
    return Path(f"{os.path.realpath(path)}-wal")


def companions(path: Path) -> list[Path]:
    """The files that SQLite keeps beside a save while it is open, and leaves there after a crash."""
    return [Path(f"{path}{suffix}") for suffix in ("-wal", "-shm", "-journal")]


def crashed(path: Path) -> bool:
    """Whether part of the save is still in its write-ahead log."""
    return os.path.lexists(log_of(path)) and not has_stray_log(path)


def has_stray_log(path: Path) -> bool:
    """Whether a closed save has been put in the place of one that crashed. SQLite would play that one's log into it."""
    with suppress(OSError):
        return log_of(path).stat().st_size > 0 and path.is_file() and _header(path)[_JOURNAL_MODE] == _PLAIN
    return False


def _header(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(HEADER_BYTES)


def _check_sqlite() -> None:
    if sqlite3.sqlite_version_info < _LEAST_SQLITE:
        raise SaveError(
            tr(
                "This Python has SQLite {found}, and the game needs {needed} or later.",
                found=".".join(map(str, sqlite3.sqlite_version_info)),
                needed=".".join(map(str, _LEAST_SQLITE)),
            ),
            tr("Use a newer Python, or the packaged game. Nothing is wrong with your saves."),
        )


def _check_file(path: Path) -> None:
    _check_sqlite()
    if not path.exists():
        raise Unusable(
            tr("There is no file {path}.", path=path), tr("Check the path, or start a career with: shockball new"), path
        )
    if not path.is_file():
        raise SaveError(tr("{path} is not a file.", path=path), _PICK_ANOTHER())
    # The log is locked too, in case the file itself has just been replaced.
    if locks.is_locked(log_of(path)):
        raise in_use(path)
    header = _header(path)
    if not header:
        raise Unusable(tr("{path} is not a Shockball save: it is empty.", path=path), _PICK_ANOTHER(), path)
    ours = int.from_bytes(header[_APPLICATION_ID]) == schema.APPLICATION_ID
    if not header.startswith(_MAGIC) and not ours:
        raise Unusable(tr("{path} is not a Shockball save.", path=path), _PICK_ANOTHER(), path)
    if not ours:
        raise Unusable(
            tr("{path} is not a Shockball save: it is another program's database.", path=path), _PICK_ANOTHER(), path
        )
    if not header.startswith(_MAGIC) or header[_JOURNAL_MODE] not in (_PLAIN, _LOGGED):
        raise Damaged(path, [tr("Its first bytes are not as SQLite writes them.")])


def _wait_for_lock(file: BinaryIO, path: Path) -> None:
    for _ in range(_TRIES):
        if locks.lock(file):
            return
        sleep(_PATIENCE / _TRIES)
    raise in_use(path)


@contextmanager
def _opening(path: Path, options: str) -> Iterator[Database]:
    """The connection stays open unless the block fails."""
    connection = sqlite3.connect(f"{address(path.resolve())}?{options}", timeout=_PATIENCE, uri=True)
    try:
        yield Database(connection, execute_plugins=False)
    except BaseException:
        connection.close()
        raise


def _look(path: Path, options: str) -> Database:
    with _opening(path, options) as db:
        _check_format(db, path)
    return db


def _check_format(db: Database, path: Path) -> None:
    version = format_of(db)
    if version > schema.FORMAT:
        raise TooNew(
            tr("{path} was saved by a newer release of the game.", path=path), tr("Update the game to open it."), path
        )
    if version < 1:
        raise Damaged(path, [tr("There is no format {version}.", version=version)])
