"""Checks replays and pictures by the checksums that they carry. An empty one is no fault: it has been given up."""

import struct
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from shockball_desktop.match.replay.packing import packed_score
from shockball_desktop.storage.save import IMPOSSIBLE, Save
from shockball_desktop.text.translate import Phrase, tr

_PNG = b"\x89PNG\r\n\x1a\n"
_BATCH = 1000
_LONGEST_REPLAY = 10**7
"""Bytes, unpacked. A real one has some thousands."""


def _unpacks(record: bytes) -> bool:
    unpacker = zlib.decompressobj()
    with suppress(zlib.error):
        unpacker.decompress(record, _LONGEST_REPLAY)
    return unpacker.eof


def has_no_broken_chunk(picture: bytes) -> bool:
    """Each chunk of a PNG is its length, its name and data, and their CRC."""
    at = len(_PNG) if picture.startswith(_PNG) else len(picture)
    while at + 12 <= len(picture):
        end = at + 8 + struct.unpack_from(">I", picture, at)[0]
        if picture[end : end + 4] != zlib.crc32(picture[at + 4 : end]).to_bytes(4):
            return False
        at = end + 4
    return True


class _Blobs(NamedTuple):
    table: str
    column: str
    intact: Callable[[bytes], bool]
    fault: Phrase
    give_up: str


_BLOBS = (
    _Blobs(
        "replays",
        "record",
        _unpacks,
        Phrase("The replay of match {row} cannot be read."),
        "UPDATE replays SET record = x''",
    ),
    _Blobs(
        "friendlies",
        "record",
        _unpacks,
        Phrase("The replay of tour match {row} cannot be read."),
        "UPDATE friendlies SET record = x''",
    ),
    _Blobs(
        "pictures",
        "png",
        has_no_broken_chunk,
        Phrase("Row {row} of the table pictures cannot be shown."),
        "DELETE FROM pictures",
    ),
)


def scores(save: Save) -> Iterator[list[str]]:
    """This season's results, which are still to decide something."""
    sql = """SELECT id, record, home_goals, away_goals FROM replays JOIN matches ON id = match
        WHERE season = (SELECT season FROM career)"""
    for rows in save.batches(sql, _BATCH):
        yield [
            tr("The score of match {match} is not the one in its replay.", match=match)
            for match, record, *score in rows
            if _unpacks(record) and not _ends(record, score)
        ]


def readable(save: Save) -> Iterator[list[str]]:
    for blobs in _BLOBS:
        for rows in _spoilt(save, blobs):
            yield [blobs.fault(row=row) for row in rows]


def give_up_unreadable(save: Save) -> int:
    """Returns how many there were."""
    lost = [(blobs, row) for blobs in _BLOBS for rows in _spoilt(save, blobs) for row in rows]
    for blobs, row in lost:
        save.change(f"{blobs.give_up} WHERE rowid = ?", row)
    return len(lost)


def _spoilt(save: Save, blobs: _Blobs) -> Iterator[list[int]]:
    for rows in save.batches(f"SELECT rowid, {blobs.column} FROM {blobs.table}", _BATCH):
        yield [row for row, blob in rows if blob and not blobs.intact(blob)]


def _ends(record: bytes, score: list[int]) -> bool:
    try:
        return list(packed_score(record)) == score
    except IMPOSSIBLE:
        return False
