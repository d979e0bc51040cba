"""How a happening is stored. Only those kinds that `catalogue.py` has imported can be read."""

from functools import cache

from msgspec.json import Decoder, encode

from shockball_desktop.career.news.happening import KINDS, Happening


def to_stored(happening: Happening) -> tuple[str, str]:
    """Its kind, and its fields as JSON."""
    return happening.kind, encode(happening).decode()


def from_stored(kind: str, arguments: str) -> Happening:
    """Raises `LookupError` for an unknown kind, and msgspec's error for fields that do not fit it."""
    return _decoder(kind).decode(arguments)


@cache
def _decoder(kind: str) -> Decoder[Happening]:
    return Decoder(KINDS[kind])
