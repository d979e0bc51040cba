"""Files that appear whole or not at all, and never replace another."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from time import time

from shockball_desktop.domain.errors import SaveError
from shockball_desktop.domain.language import tr
from shockball_desktop.storage.connection import companions, explained

_PREFIX = ".shockball-draft-"
_ABANDONED_AFTER = 3600
"""Seconds. A younger draft may be another process's work in hand."""


def refuse_existing(path: Path) -> None:
    if os.path.lexists(path):
        raise SaveError(
            tr("{path} already exists, and a save is never overwritten.", path=path), tr("Choose another name.")
        )


@contextmanager
def drafting(path: Path) -> Iterator[Path]:
    """Yields a file to write. If the block succeeds, the file takes its real name once it is all on the disk."""
    refuse_existing(path)
    with explained(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        _sweep(path.parent)
        with TemporaryDirectory(dir=path.parent, prefix=_PREFIX, ignore_cleanup_errors=True) as folder:
            draft = Path(folder, "draft")
            yield draft
            _flush(draft, os.O_RDWR)
            _clear_for(path)
            try:
                # Unlike a rename, this fails if another process has just taken the name.
                os.link(draft, path)
            except OSError:
                move(draft, path)
        # Windows cannot flush a folder, and has no need to.
        with suppress(OSError):
            _flush(path.parent, os.O_RDONLY)


def move(source: Path, path: Path) -> None:
    with explained(source):
        _clear_for(path)
        source.rename(path)


def remove(path: Path) -> None:
    with explained(path):
        for file in (path, *companions(path)):
            file.unlink(missing_ok=True)


def _clear_for(path: Path) -> None:
    """A log left behind by a deleted save of this name would be replayed into the new one."""
    refuse_existing(path)
    for file in companions(path):
        file.unlink(missing_ok=True)


def _flush(path: Path, mode: int) -> None:
    handle = os.open(path, mode)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)


def _sweep(folder: Path) -> None:
    for draft in folder.glob(f"{_PREFIX}*"):
        with suppress(OSError):
            if time() - draft.stat().st_mtime > _ABANDONED_AFTER:
                shutil.rmtree(draft)
