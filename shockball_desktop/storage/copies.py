"""Verified copies of a save: a backup, a duplicate, an export and an import are all made here."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from shockball_desktop.storage.checks import whole
from shockball_desktop.storage.file.atomic import drafting
from shockball_desktop.storage.save import Save
from shockball_desktop.storage.summary import put_name


def copying(save: Save, target: Path, name: str = "") -> Iterator[None]:
    """Does the work in short steps. Only the first reads the save, so play can go on between them.

    The copy is page for page. Its check is therefore the original's as well, and a fault is blamed on that.
    """
    with drafting(target) as draft, save.watched(target):
        with closing(save.private_copy(draft)) as copied:
            yield
            yield from whole.checking(copied)
            if name:
                put_name(copied, name)
        yield


def copy(save: Save, target: Path, name: str = "") -> None:
    """`name` is what the copy is to be listed as, wherever it is taken."""
    for _ in copying(save, target, name):
        pass


def copy_file(source: Path, target: Path, name: str = "") -> None:
    with closing(Save.open(source, write=False)) as save:
        copy(save, target, name)
