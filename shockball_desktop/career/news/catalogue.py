"""Every kind of happening, and how one is stored."""

from functools import cache

from msgspec.json import Decoder, encode

from shockball_desktop.career.news.happening import KINDS, Happening
from shockball_desktop.career.news.kinds import (  # noqa: F401 - importing a class registers it
    assistants,
    board,
    coaches,
    competitions,
    contracts,
    deals,
    galaxy_assistants,
    old_letter,
    planets,
    players,
    records,
    tours,
)


def to_stored(happening: Happening) -> tuple[str, str]:
    """Its kind, and its fields as JSON."""
    return happening.kind, encode(happening).decode()


def from_stored(kind: str, arguments: str) -> Happening:
    """Raises `LookupError` for an unknown kind, and msgspec's error for fields that do not fit it."""
    return _decoder(kind).decode(arguments)


@cache
def _decoder(kind: str) -> Decoder[Happening]:
    return Decoder(KINDS[kind])
