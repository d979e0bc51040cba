"""Explains the errors of SQLite and of the disk. Only damage is called damage."""

import errno
import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from shockball_desktop.domain.errors import Damaged, InUse, SaveError, Unusable
from shockball_desktop.text.translate import tr

_READ_ERRORS = (sqlite3.SQLITE_IOERR_READ, sqlite3.SQLITE_IOERR_SHORT_READ)


def in_use(path: Path) -> InUse:
    return InUse(tr("{path} is open in another window or command.", path=path), tr("Close that one first."), path)


@contextmanager
def explained(path: Path, target: Path | None = None) -> Iterator[None]:
    """Raises errors that name the cause and the remedy. `target` is what is being written, if not the save itself."""
    try:
        yield
    except sqlite3.Error as error:
        raise _of_sqlite(error, path, target or path) from error
    except UnicodeDecodeError as error:
        # SQLite's own message quotes the garbled part of the file.
        raise Damaged(path, [tr("Its tables cannot be read.")]) from error
    except OSError as error:
        if error.errno == errno.EROFS or (error.errno == errno.EACCES and os.access(target or path, os.R_OK)):
            raise _read_only(target or path) from error
        raise _unusable_path(target or path, error.strerror or error) from error


def _of_sqlite(error: sqlite3.Error, path: Path, target: Path) -> SaveError:
    exact = getattr(error, "sqlite_errorcode", 0)
    code = exact & 0xFF
    if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or str(error).startswith(_NOT_AS_WRITTEN):
        return Damaged(path, [tr("Part of the file cannot be read (SQLite reports: {error}).", error=_one_line(error))])
    if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        return in_use(path)
    if exact in _READ_ERRORS:
        return Unusable(
            tr("{path} could not be read: {error}.", path=path, error=error), tr("Check that its disk is there."), path
        )
    if code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
        return SaveError(
            tr("{target} could not be written: {error}.", target=target, error=error),
            tr("Free some disk space. Nothing saved is lost."),
        )
    if code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_PERM):
        return _read_only(target)
    if code == sqlite3.SQLITE_CANTOPEN:
        return _unusable_path(target, error)
    return SaveError(
        tr("SQLite would not do what the game asked of {path}: {error}.", path=path, error=error),
        tr("The file is unchanged. This is probably a bug in the game."),
    )


_NOT_AS_WRITTEN = ("no such table", "no such column", "unsupported file format", "Could not decode", "integer overflow")
"""These have no code of their own."""


def _one_line(error: Exception) -> str:
    return "".join(char if char.isprintable() else " " for char in str(error)[:200])


def _read_only(target: Path) -> SaveError:
    return SaveError(
        tr("{target} or its folder is read-only.", target=target), tr("Copy it to a folder that you can write to.")
    )


def _unusable_path(target: Path, reason: object) -> SaveError:
    return SaveError(
        tr("{target} cannot be used: {reason}.", target=target, reason=reason),
        tr("Check the path, its permissions and the free space on its disk."),
    )
