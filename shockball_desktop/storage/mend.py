"""The damage that can be mended: an index can be made again, and a career can do without a replay or a picture."""

from contextlib import suppress

from shockball_desktop.domain.errors import Damaged, DamagedReplays
from shockball_desktop.storage.checks import replays, structure, whole
from shockball_desktop.storage.save import Save


def with_new_indexes(save: Save) -> Save:
    """A sound private copy. It raises `Damaged` if more than the indexes is wrong."""
    copy = _reindexed(save)
    try:
        whole.verify(copy)
    except BaseException:
        copy.close()
        raise
    return copy


def without_bad_replays(save: Save) -> tuple[Save, int]:
    """As `with_new_indexes`, and how many replays and pictures it has had to leave out."""
    with suppress(DamagedReplays):
        return with_new_indexes(save), 0
    copy = _reindexed(save)
    try:
        if copy.outdated:
            copy.upgrade(whole.vet)
        lost = replays.give_up_unreadable(copy)
        whole.verify(copy)
    except BaseException:
        copy.close()
        raise
    return copy, lost


def _reindexed(save: Save) -> Save:
    """SQLite cannot drop an index whose pages are broken, so it is struck from the schema and its pages swept away."""
    _expect(structure.tables, save)
    _expect(structure.no_lost_rows, save)
    with save.watched():
        copy = save.private_copy()
    try:
        indexes = [sql for (sql,) in copy.query("SELECT sql FROM sqlite_schema WHERE type = 'index' AND sql NOT NULL")]
        copy.query("PRAGMA writable_schema = ON")
        copy.change("DELETE FROM sqlite_schema WHERE type = 'index' AND sql NOT NULL")
        copy.query("PRAGMA writable_schema = RESET")
        copy.query("REINDEX")
        # Sweeping would also hide a table's own damage, such as a lost row.
        _expect(structure.table_pages, copy)
        copy.query("VACUUM")
        for sql in indexes:
            copy.change(sql)
    except BaseException:
        copy.close()
        raise
    return copy


def _expect(stage: whole.Stage, save: Save) -> None:
    if faults := [fault for step in stage(save) for fault in step]:
        raise Damaged(save.path, faults)
