"""Checks what a script passes in, so that a wrong type is refused in words and never fails deep in the game."""

import os
from math import isfinite
from pathlib import Path
from typing import Any

from shockball_desktop.domain.errors import Refusal
from shockball_desktop.text.translate import tr


def number(name: str, value: Any) -> float:
    """Of any kind that Python can do sums with, such as NumPy's."""
    try:
        if isinstance(value, int):
            return int(value)
        if isfinite(value):
            return int(value) if value == int(value) else float(value)
    except (TypeError, ValueError, OverflowError):
        pass
    raise wrong(name, value, tr("Give a number, such as 2."))


def whole_number(name: str, value: Any) -> int:
    given = number(name, value)
    if not isinstance(given, int):
        raise wrong(name, value, tr("Give a whole number, such as 2."))
    return given


def text(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise wrong(name, value, tr("Give text, in quotes."))
    return value


def path(value: Any) -> Path:
    try:
        if b"\0" not in os.fsencode(value):
            return Path(os.fsdecode(value))
    except (TypeError, UnicodeError):
        pass
    raise wrong("path", value, tr("Give the name of a file."))


def wrong(name: str, value: object, remedy: str) -> Refusal:
    try:
        shown = repr(value)[:60]
    except ValueError:
        # Python will not write out a number of thousands of digits.
        shown = "…"
    return Refusal(tr("{name} cannot be {value}.", name=name, value=shown), remedy)
