"""What the editor holds. It is all text, as it was typed, so a mistake can wait to be put right.

A draft is never changed: each edit makes a new one, which is all that undo needs.
"""

import csv
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from enum import StrEnum
from functools import partial
from itertools import zip_longest

from msgspec import Struct
from msgspec.structs import replace

from shockball_desktop.app.files.mod_files import LARGEST_ROSTER
from shockball_desktop.career.mods.columns import ANY_NAME, CLUB_COLUMNS, COLUMNS, PLAYER_COLUMNS, read_cell
from shockball_desktop.career.mods.roster import USUAL_LEAGUE, read_roster
from shockball_desktop.career.mods.roster_file import MOST_ROWS, Cells, Sheet, has_header, read_sheet, row_place
from shockball_desktop.domain.errors import Refusal, quoted, refusal_of
from shockball_desktop.rules.loading import standard_rules
from shockball_desktop.rules.mods import BrokenMod, Mistake
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.text.spreadsheet import rows_of
from shockball_desktop.text.translate import tr

PICTURE, ID = "picture", "id"
"""Cells that are in no column: a club's crest as a PNG in base 64, and what a row stands for in a running career."""


class Tab(StrEnum):
    CLUBS = "clubs"
    PLAYERS = "players"

    @property
    def label(self) -> str:
        return tr("Clubs") if self is Tab.CLUBS else tr("Players")


class Draft(Struct, frozen=True):
    name: str = ""
    about: str = ""
    league: tuple[int, int] = USUAL_LEAGUE
    clubs: tuple[Cells, ...] = ()
    players: tuple[Cells, ...] = ()
    rules: str = ""
    """As a `rules.toml`."""
    files: tuple[tuple[str, str], ...] = ()
    """The other files of the mod that it was opened from, which are saved as they are."""
    ignored: tuple[str, ...] = ()
    """The columns of the last table that was opened or pasted which are not a roster's."""
    source: str = ""
    saved_name: str = ""
    """The zip that it was last saved as, which saving replaces for as long as it has this name."""

    def rows(self, tab: Tab) -> tuple[Cells, ...]:
        return self.clubs if tab is Tab.CLUBS else self.players


def with_cells(draft: Draft, tab: Tab, cells: Mapping[tuple[int, str], str]) -> Draft:
    """By row and column. A club's players follow its name, and a new player with no club joins the one above."""
    old = draft.rows(tab)
    count = max([len(old), *(row + 1 for row, _ in cells)])
    if count > MOST_ROWS:
        raise Refusal(tr("It has more than {most:,} rows.", most=MOST_ROWS))
    rows = [*old, *[Cells()] * (count - len(old))]
    for (row, column), text in cells.items():
        rows[row] = {key: value for key, value in (rows[row] | {column: " ".join(text.split())}).items() if value}
    while rows and not rows[-1]:
        rows.pop()
    if tab is Tab.CLUBS:
        _check_names(draft, rows)
        renamed = {_key(was): now["club"] for was, now in zip(old, rows, strict=False) if "club" in now}
        players = (
            one | {"club": renamed[_key(one)]} if _key(one) and _key(one) in renamed else one for one in draft.players
        )
        return replace(draft, clubs=tuple(rows), players=tuple(players))
    for row in range(max(1, len(old)), len(rows)):
        if rows[row] and "club" in rows[row - 1]:
            rows[row] = {"club": rows[row - 1]["club"]} | rows[row]
    return _with_players(draft, rows)


def without_rows(draft: Draft, tab: Tab, rows: Iterable[int]) -> Draft:
    """A club takes its players with it."""
    gone = set(rows)
    kept = [one for row, one in enumerate(draft.rows(tab)) if row not in gone]
    if tab is Tab.PLAYERS:
        return _with_players(draft, kept)
    lost = set(map(_key, draft.clubs)) - set(map(_key, kept))
    return replace(draft, clubs=tuple(kept), players=tuple(one for one in draft.players if _key(one) not in lost))


def with_sheet(draft: Draft, sheet: Sheet) -> Draft:
    """Adds the rows of a roster. A lone row that only asks for an invented player stands for the club itself."""
    rows = [cells for _, cells in sheet.rows]
    counts = Counter(map(_key, rows))
    clubs, players, league = list(draft.clubs), list(draft.players), draft.league
    places = {_key(one): row for row, one in enumerate(clubs)}
    for cells in rows:
        of_club = {column: cells[column] for column in CLUB_COLUMNS if column in cells}
        if "club" in cells and places.setdefault(_key(cells), len(clubs)) == len(clubs):
            clubs.append(of_club)
        elif "club" in cells:
            clubs[places[_key(cells)]] = of_club | clubs[places[_key(cells)]]
        player = {column: cells[column] for column in PLAYER_COLUMNS if column in cells}
        if player != {"name": ANY_NAME} or "club" not in cells or counts[_key(cells)] > 1:
            players.append(player | {"club": cells["club"]} if "club" in cells else player)
        with suppress(Refusal):
            league = read_cell(standard_rules(), "league", cells.get("league", "")) or league
    return replace(draft, clubs=tuple(clubs), players=tuple(players), league=league, ignored=sheet.ignored)


def pasted(draft: Draft, tab: Tab, text: str, places: Sequence[tuple[int, int]], columns: Sequence[str]) -> Draft:
    """Into the selected rows and columns. A table that has a roster's titles is added whole, wherever it is pasted."""
    if len(text) > LARGEST_ROSTER:
        raise Refusal(tr("It holds more than {limit:,} bytes.", limit=LARGEST_ROSTER))
    if has_header(text):
        return with_sheet(draft, read_sheet(text, tr("The pasted table")))
    try:
        block = list(rows_of(text, "\t"))
    except csv.Error:
        raise Refusal(tr("It cannot be read as a table. A quotation mark may have no partner.")) from None
    if [len(row) for row in block] == [1]:
        return with_cells(draft, tab, {(row, columns[column]): block[0][0] for row, column in places})
    top, left = min(places)
    if any(any(row[len(columns) - left :]) for row in block):
        raise Refusal(tr("That is wider than the table."), tr("Paste it further left, or copy its titles with it."))
    cells = {
        (top + down, column): cell
        for down, row in enumerate(block)
        for column, cell in zip(columns[left:], row, strict=False)
    }
    return with_cells(draft, tab, cells)


def cell_mistake(rules: Ruleset, tab: Tab, cells: Cells, column: str) -> str:
    if cells and column not in cells and (column == "club" or (column, tab) == ("name", Tab.PLAYERS)):
        return tr("It is empty.")
    return refusal_of(partial(read_cell, rules, column, cells.get(column, "")))


def check_tables(rules: Ruleset, draft: Draft) -> None:
    """Raises `BrokenMod`, with each mistake's place in the editor's own tables."""
    if mistakes := list(_in_clubs(rules, draft)):
        raise BrokenMod(*mistakes)
    if rows := [(row, in_columns(one)) for row, one in enumerate(draft.players, 1) if one]:
        read_roster(rules, rows, Tab.PLAYERS.label)


def roster_cells(draft: Draft) -> list[Cells]:
    """As a roster has them, with a row for each player."""
    squads: dict[str, list[Cells]] = {}
    for player in filter(None, draft.players):
        squads.setdefault(_key(player), []).append(player)
    league = {"league": "{}x{}".format(*draft.league)}
    return [
        in_columns(player | (club | league if place == 0 else {"club": club["club"]}))
        for club in filter(None, draft.clubs)
        for place, player in enumerate(squads.get(_key(club), [{"name": ANY_NAME}]))
    ]


def in_columns(cells: Cells) -> Cells:
    return {column: text for column, text in cells.items() if column in COLUMNS}


def _in_clubs(rules: Ruleset, draft: Draft) -> Iterator[Mistake]:
    seen = set()
    for row, club in enumerate(draft.clubs, 1):
        for column in CLUB_COLUMNS:
            if cause := cell_mistake(rules, Tab.CLUBS, club, column):
                yield Mistake(Tab.CLUBS.label, row_place(row, column), cause)
        if _key(club) and _key(club) in seen:
            taken = tr("There is already a club called {name}.", name=quoted(club["club"]))
            yield Mistake(Tab.CLUBS.label, row_place(row, "club"), taken)
        seen.add(_key(club))


def _check_names(draft: Draft, clubs: list[Cells]) -> None:
    """A player knows his club by its name, so a club that has players cannot do without one of its own."""
    used, names = set(map(_key, draft.players)) - {""}, Counter(map(_key, clubs))
    for was, now in zip_longest(draft.clubs, clubs, fillvalue=Cells()):
        if _key(was) in used and not _key(now):
            raise Refusal(tr("A club that has players needs a name."), tr("Type another, or remove its row."))
        if _key(now) not in ("", _key(was)) and names[_key(now)] > 1:
            raise Refusal(
                tr("There is already a club called {name}.", name=quoted(now["club"])), tr("Choose another name.")
            )


def _with_players(draft: Draft, players: list[Cells]) -> Draft:
    """A club is listed as soon as a player names it. If it has nothing but its name, it goes with its last player."""
    left = set(map(_key, draft.players)) - set(map(_key, players))
    clubs = [one for one in draft.clubs if _key(one) not in left or len(one) > 1]
    known = {"", *map(_key, clubs)}
    new = {_key(one): {"club": one["club"]} for one in players if _key(one) not in known}
    return replace(draft, clubs=(*clubs, *new.values()), players=tuple(players))


def _key(cells: Cells) -> str:
    return cells.get("club", "").casefold()
