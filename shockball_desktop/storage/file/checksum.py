"""Spares a long career the whole check on opening, if not one bit has changed since it was known to be sound.

The checksum is kept in the file, so that it holds for a copy too. A save needs none, and any change makes it void.
"""

import zlib
from pathlib import Path

from sqlite_utils import Database

from shockball_desktop.storage.file.connection import HEADER_BYTES

SMALL_SAVE = 4_000_000
"""Bytes. Up to this size, the whole check takes too little time to notice."""

_EDITION = 1
"""Raise it when a release checks more than the last one did, so that every save is checked again."""
_COUNTERS = (slice(24, 28), slice(40, 44), slice(92, 100))
"""The parts of SQLite's header that change with any write or copy."""
_CHUNK = 2**20


def write(db: Database, file: Path) -> None:
    """For a sound file with no log."""
    if file.stat().st_size > SMALL_SAVE and not holds(db, file):
        with db.atomic():
            db.execute("CREATE TABLE IF NOT EXISTS checksum (crc32 INTEGER NOT NULL) STRICT")
        page = _own_page(db)
        with db.atomic():
            db.execute("DELETE FROM checksum")
            db.execute("INSERT INTO checksum VALUES (?)", [of(file, page)])


def holds(db: Database, file: Path) -> bool:
    page = _own_page(db)
    if not page or file.stat().st_size <= SMALL_SAVE:
        return False
    intact = db.execute("PRAGMA integrity_check(checksum)").fetchall() == [("ok",)]
    return intact and db.execute("SELECT * FROM checksum").fetchall() == [(of(file, page),)]


def of(file: Path, left_out: range = range(0)) -> int:
    with file.open("rb") as source:
        header = bytearray(source.read(HEADER_BYTES))
        for counter in reversed(_COUNTERS):
            del header[counter]
        crc = zlib.crc32(header, _EDITION)
        while source.tell() < left_out.start and (chunk := source.read(min(_CHUNK, left_out.start - source.tell()))):
            crc = zlib.crc32(chunk, crc)
        source.seek(max(source.tell(), left_out.stop))
        while chunk := source.read(_CHUNK):
            crc = zlib.crc32(chunk, crc)
    return crc


def _own_page(db: Database) -> range:
    """The bytes of the checksum's table, which cannot be part of what it covers."""
    sql = "SELECT rootpage, page_size FROM sqlite_schema, pragma_page_size WHERE name = 'checksum' AND type = 'table'"
    return next((range((page - 1) * size, page * size) for page, size in db.execute(sql).fetchall()), range(0))
