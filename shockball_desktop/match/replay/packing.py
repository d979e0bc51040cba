"""A record as bytes: compressed, and tagged with its format. Every format that was ever released can be read."""

import zlib
from collections.abc import Callable
from typing import NamedTuple

from shockball_desktop.match.events import AWAY, HOME, Kind
from shockball_desktop.match.replay import format_1, format_2
from shockball_desktop.match.replay.record import Record, Scoresheet

_GOAL = Kind.GOAL.value


class _Reader(NamedTuple):
    record: Callable[[bytes], Record]
    scoresheet: Callable[[bytes], Scoresheet]
    kinds_and_sides: Callable[[bytes], tuple[list[int], list[int]]]


_READERS = {
    format_1.TAG: _Reader(format_1.read, lambda text: format_1.read(text).scoresheet, format_1.kinds_and_sides),
    format_2.TAG: _Reader(format_2.read, format_2.scoresheet, format_2.kinds_and_sides),
}


def pack(record: Record) -> bytes:
    """The few records that have their workings are several times as long, and repay the slowest compression."""
    packer = zlib.compressobj(9, memLevel=4) if record.whys else zlib.compressobj(5)
    return packer.compress(format_2.write(record)) + packer.flush()


def unpack(data: bytes) -> Record:
    text = zlib.decompress(data)
    return _reader(text).record(text)


def packed_scoresheet(data: bytes) -> Scoresheet:
    """As `unpack(data).scoresheet`."""
    text = zlib.decompress(data)
    return _reader(text).scoresheet(text)


def packed_score(data: bytes) -> tuple[int, int]:
    """As `unpack(data).score`, in a tenth of the time."""
    text = zlib.decompress(data)
    scorers = [side for kind, side in zip(*_reader(text).kinds_and_sides(text), strict=True) if kind == _GOAL]
    return scorers.count(HOME), scorers.count(AWAY)


def _reader(text: bytes) -> _Reader:
    for tag, reader in _READERS.items():
        if text.startswith(tag):
            return reader
    raise ValueError("unknown replay format")
