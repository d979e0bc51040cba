"""Files that appear whole or not at all, and never replace another."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from time import time

from shockball_desktop.domain.errors import SaveError
from shockball_desktop.storage.file.connection import companions
from shockball_desktop.storage.file.errors import explained
from shockball_desktop.storage.file.flush import flush_file, flush_folder
from shockball_desktop.text.translate import tr

_PREFIX = ".shockball-draft-"
_ABANDONED_AFTER = 3600
"""Seconds. A younger draft may be another process's work in hand."""


def refuse_existing(path: Path) -> None:
    if os.path.lexists(path):
        raise SaveError(
            tr("{path} already exists, and a save is never overwritten.", path=path), tr("Choose another name.")
        )


def unused_beside(path: Path, word: str) -> Path:
    """Such as career-restored-1.db. A long name is cut, to leave room for the rest."""
    names = (path.with_name(f"{path.stem[:50]}-{word}-{number}.db") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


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
            flush_file(draft)
            _clear_for(path)
            try:
                # Unlike a rename, this fails if another process has just taken the name.
                os.link(draft, path)
            except OSError:
                move(draft, path)
        flush_folder(path.parent)


def move(source: Path, path: Path) -> None:
    with explained(source):
        _clear_for(path)
        source.rename(path)
    flush_folder(path.parent)


def set_aside(path: Path) -> None:
    """With what a crash has left beside it, under a name that no list of careers shows."""
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    aside = next(name for name in names if not os.path.lexists(name))
    with explained(path):
        for file, target in zip((path, *companions(path)), (aside, *companions(aside)), strict=True):
            if os.path.lexists(file):
                file.rename(target)


def remove(path: Path) -> None:
    with explained(path):
        for file in (path, *companions(path)):
            file.unlink(missing_ok=True)


def _clear_for(path: Path) -> None:
    """A log left behind by a deleted save of this name would be replayed into the new one."""
    refuse_existing(path)
    for file in companions(path):
        file.unlink(missing_ok=True)


def _sweep(folder: Path) -> None:
    for draft in folder.glob(f"{_PREFIX}*"):
        with suppress(OSError):
            if time() - draft.stat().st_mtime > _ABANDONED_AFTER:
                shutil.rmtree(draft)
