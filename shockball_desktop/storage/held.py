"""A save file that is open for writing. A lock cannot stop a sync tool from replacing it, so that is provided for.

SQLite writes to the log, and the file itself changes only when it is told to fold the log in. So a spare copy of the
file, with the log, is always the whole career, whatever has become of the original.
"""

import os
import shutil
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import BinaryIO

from shockball_desktop.domain.errors import SaveError
from shockball_desktop.domain.language import tr
from shockball_desktop.storage import connection, drafts, locks
from shockball_desktop.storage.errors import explained

_CHUNK = 2**20
_LEAST_LOG = 10_000_000
"""Bytes. A log is folded in once it is past this and past half the file, which keeps down the cost of the spare."""


class HeldFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.db, self._file = connection.hold(path)
        self._place = Path(os.path.realpath(path))
        self._spare: BinaryIO | None = None
        self._log: BinaryIO | None = None
        self.note_change()

    @property
    def log_is_full(self) -> bool:
        return self._log is not None and _size(self._log) > max(_LEAST_LOG, _size(self._file) // 2)

    def note_change(self) -> None:
        """Call it after SQLite has written to the file itself. Without room for a spare, play goes on without one."""
        self._drop_spare()
        try:
            self._spare = TemporaryFile(buffering=0)  # noqa: SIM115 - it lasts until the next change
            _copy(self._file, self._spare)
        except OSError:
            self._drop_spare()
        self.note_log()

    def note_log(self) -> None:
        """Call it after SQLite has begun a log, which changes only the file's header."""
        self._stamp = _stamp(os.fstat(self._file.fileno()))
        if self._log is None:
            with suppress(OSError):
                self._log = connection.log_of(self._place).open("r+b", buffering=0)
                locks.lock(self._log)

    def let_log_go(self) -> None:
        """Windows cannot remove a file that is open."""
        log, self._log = self._log, None
        if log:
            locks.close(log)

    def is_replaced(self) -> bool:
        """Whether anything else has replaced, overwritten, moved or removed it. A new date alone is nothing."""
        try:
            status = self._place.stat()
            if _stamp(status) == self._stamp:
                return False
            if not os.path.samestat(status, os.fstat(self._file.fileno())) or self._is_overwritten():
                return True
        except OSError:
            return True
        self._stamp = _stamp(status)
        return False

    def recover(self, other_folder: Path | None) -> tuple[Path, str]:
        """Write the career out again, and close. Returns where it now is, and what to tell the user.

        It goes back under its own name if it can, and whatever had taken that name is kept beside it.
        """
        kept = self._write_out(other_folder)
        self.close()
        place, other = self._place, drafts.unused_beside(self._place, "replacement")
        try:
            if not os.path.lexists(place):
                drafts.move(kept, place)
                return place, tr(
                    "{file} was moved or deleted while you were playing. It has been put back, with all your play.",
                    file=place.name,
                )
            if not locks.is_locked(place):
                drafts.move(place, other)
                drafts.move(kept, place)
                return place, tr(
                    "Something replaced {file} while you were playing, perhaps a tool that syncs files. Your career "
                    "has been put back, with all your play. The file that had replaced it is now {other}.",
                    file=place.name,
                    other=other.name,
                )
        except SaveError:
            pass
        return kept, tr(
            "{file} was taken away while you were playing, and cannot be put back. "
            "Your career, with all your play, is now {path}",
            file=place.name,
            path=kept,
        )

    def close(self) -> None:
        if self._log and self._is_overwritten():
            # Or SQLite would fold it into the other file.
            self._log.truncate(0)
        self.let_log_go()
        self.db.close()
        self._drop_spare()
        locks.close(self._file)

    def _write_out(self, other_folder: Path | None) -> Path:
        try:
            return self._write_beside(self._place)
        except SaveError:
            if other_folder is None:
                raise
            return self._write_beside(other_folder / self._place.name)

    def _write_beside(self, path: Path) -> Path:
        if self._spare is None and self._is_overwritten():
            raise SaveError(
                tr("Something has overwritten {path} while it was open.", path=self.path),
                tr("There was no room for a spare copy in the temporary folder. Go on from its last backup."),
            )
        target = drafts.unused_beside(path, "recovered")
        with drafts.drafting(target) as draft:
            for source, part in ((self._spare or self._file, draft), (self._log, connection.log_of(draft))):
                if source:
                    with part.open("wb") as file:
                        _copy(source, file)
            with closing(connection.scratch(draft)) as db:
                db.execute("PRAGMA journal_mode = DELETE").fetchall()
        return target

    def _is_overwritten(self) -> bool:
        if self._spare is None:
            status = os.fstat(self._file.fileno())
            return (status.st_size, status.st_mtime_ns) != self._stamp[2:4]
        with explained(self.path):
            for file in (self._file, self._spare):
                file.seek(connection.HEADER_BYTES)
            while (chunk := self._file.read(_CHUNK)) == self._spare.read(_CHUNK):
                if not chunk:
                    return False
        return True

    def _drop_spare(self) -> None:
        spare, self._spare = self._spare, None
        if spare:
            spare.close()


def _stamp(status: os.stat_result) -> tuple[int, ...]:
    return status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def _size(file: BinaryIO) -> int:
    return os.fstat(file.fileno()).st_size


def _copy(source: BinaryIO, target: BinaryIO) -> None:
    source.seek(0)
    shutil.copyfileobj(source, target, _CHUNK)
    target.flush()
    if _size(target) != _size(source):
        raise OSError(tr("the disk is full"))
