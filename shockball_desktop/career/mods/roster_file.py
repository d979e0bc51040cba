"""Finds the table in a roster's file, whatever a spreadsheet has put around it."""

import csv
import re
from difflib import get_close_matches
from itertools import product
from typing import NamedTuple

from shockball_desktop.career.mods.columns import COLUMNS
from shockball_desktop.domain.errors import suggest
from shockball_desktop.rules.mods import BrokenMod, Mistake
from shockball_desktop.text.spreadsheet import rows_of
from shockball_desktop.text.translate import tr

MOST_ROWS = 20_000
_MOST_ABOVE = 50
_ALIASES = {
    **dict.fromkeys(("team", "club_name", "team_name", "verein"), "club"),
    **dict.fromkeys(("player", "player_name", "full_name", "spieler"), "name"),
    "position": "role",
    "rating": "overall",
    "color": "colour",
    "main_colour": "colour",
    "home_world": "home",
    "alter": "age",
}
_DELIMITERS = ",;\t|"
_NEEDED = ("club", "name")

Cells = dict[str, str]
"""A row's text, by column."""


class Sheet(NamedTuple):
    rows: list[tuple[int, Cells]]
    """Those that are not empty, each with its number in the spreadsheet."""
    ignored: tuple[str, ...] = ()
    """The titles of columns that are not a roster's."""


def column_called(title: str) -> str | None:
    name = "_".join(re.findall(r"[^\W_]+", title.casefold()))
    return _ALIASES.get(name) or (name if name in COLUMNS else None)


def read_sheet(text: str, file: str) -> Sheet:
    try:
        rows = enumerate(rows_of(text, _delimiter(text, file)), 1)
        header, titles = next((number, row) for number, row in rows if _is_header(row))
        columns, found = _columns(titles, file, header), []
        for number, row in rows:
            if number > header + MOST_ROWS and any(row):
                raise BrokenMod(Mistake(file, "", tr("It has more than {most:,} rows.", most=MOST_ROWS)))
            if any(row[len(titles) :]):
                cause = tr("It has more cells than the header has.")
                raise BrokenMod(Mistake(file, row_place(number), cause, tr("Save it from the spreadsheet again.")))
            cells = {column: cell for column, cell in zip(columns, row, strict=False) if column and cell}
            if cells and row != titles:
                found.append((number, cells))
    except (csv.Error, StopIteration):
        cause = tr("It cannot be read as a table. A quotation mark may have no partner.")
        raise BrokenMod(Mistake(file, "", cause, tr("Save it from the spreadsheet again."))) from None
    return Sheet(found, tuple(title for title, column in zip(titles, columns, strict=True) if title and not column))


def has_header(text: str) -> bool:
    return any(_is_header(line.split(one)) for line, one in product(_first_lines(text), _DELIMITERS))


def row_place(row: int, column: str = "") -> str:
    return tr("row {row}, column {column}", row=row, column=column) if column else tr("row {row}", row=row)


def _is_header(titles: list[str]) -> bool:
    return set(_NEEDED) <= set(map(column_called, titles))


def _first_lines(text: str) -> list[str]:
    return [line[:2000] for line in text.split("\n", _MOST_ABOVE)[:_MOST_ABOVE]]


def _delimiter(text: str, file: str) -> str:
    """The header decides it, since a title or decimal commas would mislead."""
    lines = _first_lines(text)
    split = [line.split(one) for line, one in product(lines, _DELIMITERS)]
    for line, delimiter in product(lines, _DELIMITERS):
        if _is_header(line.split(delimiter)):
            return delimiter
    nearest = max(split, key=lambda titles: len(set(map(column_called, titles)) - {None}))
    missing = next(column for column in _NEEDED if column not in map(column_called, nearest))
    cause = tr("It has no column called {column}.", column=missing)
    raise BrokenMod(Mistake(file, "", cause, tr("Begin it with a row of titles, such as club, name, age.")))


def _columns(titles: list[str], file: str, row: int) -> list[str | None]:
    """A title that is nearly a column's is refused, or its column would silently do nothing."""
    columns, mistakes = list(map(column_called, titles)), []
    unused = [column for column in COLUMNS if column not in columns]
    for place, (title, column) in enumerate(zip(titles, columns, strict=True)):
        if column and column in columns[:place]:
            mistakes.append(Mistake(file, row_place(row, title), tr("Two columns mean the same."), tr("Remove it.")))
        elif not column and (near := get_close_matches(title.casefold()[:60], unused, 1, 0.8)):
            mistakes.append(Mistake(file, row_place(row, title), tr("There is no such column."), suggest(title, near)))
    if mistakes:
        raise BrokenMod(*mistakes)
    return columns
