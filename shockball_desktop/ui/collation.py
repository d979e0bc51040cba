"""Sorting and searching people's text as its reader expects."""

import unicodedata
from collections.abc import Callable, Iterable
from functools import cmp_to_key, lru_cache
from typing import Any, Protocol, TypeVar

from PySide6.QtCore import QCollator, QLocale, Qt

_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "’": "'"})
"""Unicode does not take these apart."""


class _Named(Protocol):
    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=_Named)


def alphabetical() -> Callable[[str], Any]:
    """A sort key in the order of the reader's language. Numbers within the text go by value, so 9 comes before 10."""
    locale = QLocale()
    # The C locale is no language, and would sort by code point.
    collator = QCollator(QLocale(QLocale.Language.English) if locale.language() is QLocale.Language.C else locale)
    collator.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
    collator.setNumericMode(True)
    return cmp_to_key(collator.compare)


def by_name(things: Iterable[N]) -> list[N]:
    key = alphabetical()
    return sorted(things, key=lambda thing: key(thing.name))


@lru_cache(maxsize=16384)
def searchable(text: str) -> str:
    """Without case or accents, so that "eclair" is found in "Éclair"."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_PLAIN_LETTERS)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
