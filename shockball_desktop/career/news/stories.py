"""The kinds of story in `resources/news.toml`, and filling in the words of anything that is written as data."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from msgspec import Struct, convert

from shockball_desktop.domain.links import Page
from shockball_desktop.domain.resources import read_toml
from shockball_desktop.text.formats import number, ordinal, short_credits
from shockball_desktop.text.placeholders import placeholders
from shockball_desktop.text.translate import from_data, plural

_UNITS: dict[str, Callable[[int], str]] = {
    "th": ordinal,
    "sum": short_credits,
    "matches": lambda n: plural("{n} match", "{n} matches", n),
    "goals": lambda n: plural("{n} goal", "{n} goals", n),
    "points": lambda n: plural("{n} point", "{n} points", n),
    "seasons": lambda n: plural("{n} season", "{n} seasons", n),
    "weeks": lambda n: plural("{n} week", "{n} weeks", n),
    "days": lambda n: plural("{n} day", "{n} days", n),
    "places": lambda n: plural("{n} place", "{n} places", n),
}
"""A number called n can also be written with its noun, as {n_goals}, or as an ordinal, as {n_th}."""


class Story(Struct, frozen=True, forbid_unknown_fields=True):
    weight: int
    """From 0 to 100. With 0 it is never printed."""
    titles: tuple[str, ...]
    bodies: tuple[str, ...]
    timeline: bool = False
    """Whether it goes on the timelines of its players."""
    letter: bool = False
    """Whether it is also a letter, when it is about the user's club."""
    sender: str = ""
    """With one, it is always a letter, for it is told only of the user."""
    urgent: bool = False
    page: Page | None = None
    """These two are whether that letter stops the calendar, and where it leads."""
    note: bool = False
    """Whether that letter is only a paragraph of the assistants' weekly one."""


@cache
def stories() -> dict[str, Story]:
    return convert(read_toml("news"), dict[str, Story])


def base_name(placeholder: str) -> str:
    """Of the value that a placeholder shows."""
    name, _, unit = placeholder.rpartition("_")
    return name if name and unit in _UNITS else placeholder


def filled(text: str, values: Mapping[str, Any]) -> str:
    """In the reader's language. What the save has no value for is left blank."""
    given = {}
    for name, _ in placeholders(text):
        base = base_name(name)
        value = values.get(base, "")
        unit = _UNITS.get(name[len(base) + 1 :], number)
        given[name] = unit(value) if isinstance(value, int) else value
    return from_data(text, **given)
