"""The folder of all backups. It works out which of them belong to a file.

A path alone would not do, because names are reused; nor would the career's birth, which its duplicates share. So
backups belong to the file that has both, or else to the very file that they last knew, wherever it has been moved.
"""

import os
import re
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from secrets import token_hex
from time import time

from shockball_desktop.domain.errors import SaveError
from shockball_desktop.storage.backups.series import Note, Series

ORPHAN_DAYS = 90
"""How long backups outlive a save that was removed outside the game."""
_FOLDER = re.compile(r"[0-9a-f]{12}")
"""Anything else in the folder is not the game's, and is never erased."""


def stamp(path: Path) -> str:
    """It changes when the file does, and survives a move. A missing file has none."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return ""
    return f"{status.st_size} {status.st_mtime_ns}"


def full(path: Path) -> Path:
    return Path(os.path.realpath(path))


class BackupStore:
    """The folder as it was when this was made."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self.all: list[Series] = []
        with suppress(OSError):
            self.all = [Series.read(folder) for folder in sorted(root.iterdir()) if _FOLDER.fullmatch(folder.name)]
        self._by_path: defaultdict[Path, list[Series]] = defaultdict(list)
        self._by_stamp: defaultdict[str, list[Series]] = defaultdict(list)
        for series in self.all:
            self._by_path[series.save].append(series)
            self._by_stamp[series.note.stamp].append(series)

    def find(self, path: Path, birth: str | None) -> Series | None:
        """With no birth, for a file that cannot be read, they are those of the last career known at that path."""
        path, now = full(path), stamp(path)
        here = [series for series in self._by_path[path] if birth in (None, series.note.birth)]
        same_file = [series for series in self._by_stamp[now] if birth and series.note.birth == birth]
        stayed = [series for series in same_file if series in here]
        # A copy can keep its original's time, so it has moved only if the original is no longer in its place.
        moved = [series for series in same_file if stamp(series.save) != now and not _played_on(series)]
        return next(iter(stayed + moved + here), None)

    def claim(self, path: Path, birth: str) -> Series:
        """The backups of a file that has been read. A new series reaches the disk only when something is put in it."""
        found = self.find(path, birth)
        self.release(path, but=found)
        if found is None:
            return Series(self._root / token_hex(6), Note(str(full(path)), birth))
        if found.save != full(path) or found.note.missed:
            found.note.save, found.note.missed = str(full(path)), 0
            with suppress(SaveError):
                found.write_note()
        return found

    def release(self, path: Path, but: Series | None = None) -> None:
        """Another career has this path now. The backups of the last one become those of a missing file."""
        path = full(path)
        for series in self.all:
            if series.save == path and series is not but:
                series.note.save = str(path.with_name(f"{path.stem[:40]}-earlier-{series.folder.name[:6]}.db"))
                with suppress(SaveError):
                    series.write_note()

    def expire(self) -> None:
        """Notice the saves that are gone, and remove the backups of those that have been gone for long."""
        for series in self.all:
            missed = 0 if os.path.lexists(series.save) else series.note.missed or int(time())
            with suppress(SaveError):
                if missed and time() - missed > ORPHAN_DAYS * 86_400:
                    series.erase()
                elif missed != series.note.missed:
                    series.note.missed = missed
                    series.write_note()


def _played_on(series: Series) -> bool:
    """Whether its own file is open, or crashed, and so has changed since its stamp was noted."""
    return os.path.lexists(f"{series.save}-wal")
