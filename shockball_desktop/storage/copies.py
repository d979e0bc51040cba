"""Verified copies of a save: a backup, a duplicate, an export and an import are all made here."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from shockball_desktop.domain.language import tr
from shockball_desktop.storage import connection
from shockball_desktop.storage.connection import damaged
from shockball_desktop.storage.drafts import drafting
from shockball_desktop.storage.save import Save
from shockball_desktop.storage.upgrade import NotUpgraded


def verify(save: Save) -> None:
    """Read every page, to find damage in parts that loading does not reach."""
    _expect_ok(save, "PRAGMA quick_check(1)")


def copying(save: Save, target: Path) -> Iterator[None]:
    """Does the work in short steps. Only the first reads the save, so play can go on between them.

    The copy is page for page. Its check is therefore the original's as well, and a fault is blamed on that.
    """
    with drafting(target) as draft, save.watched(target):
        save.copy_to(draft)
        yield
        with closing(Save(save.path, connection.scratch(draft))) as copied:
            copied.summary()
            # The check of sqlite_schema is the one that covers the free pages.
            for (table,) in [("sqlite_schema",), *copied.query("SELECT name FROM sqlite_schema WHERE type = 'table'")]:
                _expect_ok(copied, "SELECT * FROM pragma_integrity_check(?) LIMIT 1", table)
                yield
            _try_loading(copied)
        yield


def copy(save: Save, target: Path) -> None:
    for _ in copying(save, target):
        pass


def copy_file(source: Path, target: Path) -> None:
    with closing(Save.open(source, write=False)) as save:
        copy(save, target)


def _try_loading(copied: Save) -> None:
    """An older format can be loaded only by way of a private upgrade. If that fails, the copy is still a true one."""
    try:
        if copied.outdated:
            copied.upgrade()
        else:
            copied.load()
    except NotUpgraded:
        pass


def _expect_ok(save: Save, sql: str, *values: object) -> None:
    if save.query(sql, *values) != [("ok",)]:
        raise damaged(save.path, tr("it fails SQLite's check of its pages"))
