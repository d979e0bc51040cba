"""A save file that is open for writing. A lock cannot stop a sync tool from replacing it, so that is provided for.

SQLite writes to the log, and the file itself changes only when it is told to fold the log in. So a spare copy of the
file, with the log, is always the whole career, whatever has become of the original.
"""

import errno
import os
import shutil
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial, reduce
from itertools import zip_longest
from pathlib import Path
from tempfile import TemporaryFile
from typing import BinaryIO

from shockball_desktop.domain.errors import SaveError
from shockball_desktop.storage.file import atomic, connection, locks
from shockball_desktop.storage.file.errors import explained
from shockball_desktop.text.translate import tr

_CHUNK = 2**20
_FULL_LOG = 10_000_000
"""Bytes. A longer log takes long enough to fold in for the user to notice."""
_LOG_HEADER, _PAGE_HEADER = 32, 24
"""The bytes at the start of SQLite's log, and before each page in it. The first four of those are the page's number."""


class HeldFile:
    def __init__(self, path: Path, *, without_log: bool = False) -> None:
        self.path = path
        self.db, self._file = connection.hold(path, without_log=without_log)
        self._place = Path(os.path.realpath(path))
        self._log_place = connection.log_of(path)
        self._spare: BinaryIO | None = None
        self._log: BinaryIO | None = None
        self._crc = 0
        """Of the file, if there is no spare to compare it with."""
        self.note_change()

    @property
    def log_size(self) -> int:
        return _size(self._log) if self._log else 0

    @property
    def log_is_full(self) -> bool:
        return self.log_size > _FULL_LOG

    @contextmanager
    def folding(self) -> Iterator[None]:
        """Have SQLite fold the log in inside this. The spare then needs only the pages that the log held."""
        pages = None
        try:
            with suppress(OSError):
                if self._log:
                    pages = _pages_in(self._log, self.db.execute("PRAGMA page_size").fetchone()[0])
            yield
        finally:
            self.note_change(pages)

    def note_change(self, only: list[range] | None = None) -> None:
        """Call it after SQLite has written to the file itself, or to `only` some of its bytes.

        Without room for a spare, play goes on without one.
        """
        try:
            if only and self._spare:
                _copy_parts(self._file, self._spare, only)
            else:
                self._drop_spare()
                self._spare = TemporaryFile(buffering=0)  # noqa: SIM115 - it lasts until the next change
                _copy(self._file, self._spare)
        except OSError:
            self._drop_spare()
            self._crc = _crc(self._file)
        self.note_log()

    def note_log(self) -> None:
        """Call it after SQLite has begun a log, which changes only the file's header."""
        self._stamp, self._header = _stamp(os.fstat(self._file.fileno())), _header(self._file)
        if self._log is None:
            with suppress(OSError):
                self._log = self._log_place.open("r+b", buffering=0)
                locks.lock(self._log)

    def let_log_go(self) -> None:
        """Windows cannot remove a file that is open."""
        log, self._log = self._log, None
        if log:
            locks.close(log)

    def is_replaced(self) -> bool:
        """Whether anything has replaced, overwritten, moved or removed it or its log. A new date alone is nothing."""
        if self._log and not _is_at(self._log, self._log_place):
            return True
        try:
            stamp = _stamp(self._place.stat())
            if stamp != self._stamp and not self._is_in_place():
                return True
        except OSError:
            return True
        self._stamp = stamp
        return False

    def recover(self, other_folder: Path | None) -> tuple[Path, str]:
        """Write the career out again, and close. Returns where it now is, and what to tell the user.

        It goes back under its own name if it can, and whatever had taken that name is kept beside it.
        """
        kept = self._write_out(other_folder)
        only_the_log = self._is_in_place()
        self.close()
        place, other = self._place, atomic.unused_beside(self._place, "replacement")
        try:
            if only_the_log:
                atomic.remove(place)
                atomic.move(kept, place)
                return place, tr(
                    "{log} was taken away while you were playing. It holds your latest play, so the game has written "
                    "that into {file}, and nothing is lost.",
                    log=self._log_place.name,
                    file=place.name,
                )
            if not os.path.lexists(place):
                atomic.move(kept, place)
                return place, tr(
                    "{file} was moved or deleted while you were playing. It has been put back, with all your play.",
                    file=place.name,
                )
            if not locks.is_locked(place):
                atomic.move(place, other)
                atomic.move(kept, place)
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
        target = atomic.unused_beside(path, "recovered")
        with atomic.drafting(target) as draft:
            for source, part in ((self._spare or self._file, draft), (self._log, connection.log_of(draft))):
                if source:
                    with part.open("wb") as file:
                        _copy(source, file)
            with closing(connection.scratch(draft)) as db:
                db.execute("PRAGMA journal_mode = DELETE").fetchall()
        return target

    def _is_in_place(self) -> bool:
        return _is_at(self._file, self._place) and not self._is_overwritten()

    def _is_overwritten(self) -> bool:
        with explained(self.path):
            if _header(self._file) != self._header:
                return True
            if self._spare is None:
                return _crc(self._file) != self._crc
            return any(ours != spare for ours, spare in zip_longest(_body(self._file), _body(self._spare)))

    def _drop_spare(self) -> None:
        spare, self._spare = self._spare, None
        if spare:
            spare.close()


def _stamp(status: os.stat_result) -> tuple[int, ...]:
    return status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def _is_at(file: BinaryIO, path: Path) -> bool:
    try:
        return os.path.samestat(path.stat(), os.fstat(file.fileno()))
    except OSError:
        return False


def _header(file: BinaryIO) -> bytes:
    file.seek(0)
    return file.read(connection.HEADER_BYTES)


def _body(file: BinaryIO) -> Iterator[bytes]:
    file.seek(connection.HEADER_BYTES)
    return iter(partial(file.read, _CHUNK), b"")


def _crc(file: BinaryIO) -> int:
    return reduce(lambda crc, chunk: zlib.crc32(chunk, crc), _body(file), 0)


def _size(file: BinaryIO) -> int:
    return os.fstat(file.fileno()).st_size


def _pages_in(log: BinaryIO, size: int) -> list[range]:
    """The bytes of the file that it would change, with the file's header."""
    numbers = {1}
    for start in range(_LOG_HEADER, _size(log), _PAGE_HEADER + size):
        log.seek(start)
        numbers.add(int.from_bytes(log.read(4)) or 1)
    return [range((number - 1) * size, number * size) for number in sorted(numbers)]


def _copy_parts(source: BinaryIO, target: BinaryIO, parts: list[range]) -> None:
    for part in parts:
        source.seek(part.start)
        target.seek(part.start)
        data = source.read(len(part))
        if target.write(data) != len(data):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
    target.truncate(_size(source))


def _copy(source: BinaryIO, target: BinaryIO) -> None:
    source.seek(0)
    shutil.copyfileobj(source, target, _CHUNK)
    target.flush()
    if _size(target) != _size(source):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
