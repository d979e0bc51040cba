"""A roster: the clubs and players that a mod asks for. Whatever it leaves out is generated."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from shockball_desktop.career.mods.columns import ANY_NAME, CLUB_COLUMNS, PLAYER_COLUMNS, read_cell
from shockball_desktop.career.mods.roster_file import Cells, read_sheet, row_place
from shockball_desktop.domain.errors import Refusal, quoted, suggest
from shockball_desktop.domain.ranges import MOST_CLUBS, MOST_DIVISIONS
from shockball_desktop.rules.loading import rules_with
from shockball_desktop.rules.mods import CRESTS, ROSTER, BrokenMod, Mistake, Mod
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.text.translate import plural, tr

USUAL_LEAGUE = (3, 12)
_MOST_FOUND = 50

Given = dict[str, Any]
"""The values of the cells that are not empty, by column."""


@dataclass
class RosterClub:
    given: Given
    players: list[Given] = field(default_factory=list)
    picture: bytes | None = None

    @property
    def name(self) -> str:
        return str(self.given["club"])

    @property
    def named(self) -> list[Given]:
        return [one for one in self.players if one["name"] != ANY_NAME]

    def own_player(self, typed: str) -> Given | None:
        """The one whose name the user has typed; or, if he has typed none, the one who is marked as him."""
        name = " ".join(typed.split()).casefold()
        return next((one for one in self.named if (one["name"].casefold() == name if name else one.get("you"))), None)


@dataclass
class Roster:
    clubs: dict[str, RosterClub] = field(default_factory=dict)
    """By name, in lower case."""
    league: tuple[int, int] | None = None
    """The divisions, and the clubs in each."""

    @property
    def own_club(self) -> RosterClub | None:
        """The one whose player is marked as the user's, or else the first."""
        marked = (club for club in self.clubs.values() if any(one.get("you") for one in club.players))
        return next(marked, None) or next(iter(self.clubs.values()), None)

    def size(self, divisions: int | None = None, clubs: int | None = None) -> tuple[int, int]:
        """Of the league. A number that is not given is the roster's own, or else the usual one, grown to fit."""
        wanted, counts = self.league or USUAL_LEAGUE, self._counts()
        deep = max([wanted[0], *counts]) if divisions is None else divisions
        if clubs is None:
            clubs = min(MOST_CLUBS, max(wanted[1], *counts.values(), -(-len(self.clubs) // max(1, deep))))
        return max(deep, -(-len(self.clubs) // max(1, clubs))) if divisions is None else deep, clubs

    def check_fit(self, divisions: int, clubs: int) -> None:
        counts = self._counts()
        if (
            max(counts, default=0) > divisions
            or max(counts.values(), default=0) > clubs
            or len(self.clubs) > divisions * clubs
        ):
            cause = tr(
                "The roster does not fit in a league of {divisions} × {clubs} clubs.", divisions=divisions, clubs=clubs
            )
            remedy = tr(
                "It has {count} clubs. Its lowest division is {lowest}, and its fullest has {fullest} clubs.",
                count=len(self.clubs),
                lowest=max(counts, default=1),
                fullest=max(counts.values(), default=0),
            )
            raise Refusal(cause, remedy if counts else tr("Allow more divisions, or more clubs in each."))

    def places(self, divisions: int, clubs: int) -> list[RosterClub | None]:
        """One for each club of the league, from the top. A club that has no division goes in the lowest with room."""
        self.check_fit(divisions, clubs)
        found: list[list[RosterClub | None]] = [[] for _ in range(divisions)]
        for club in sorted(self.clubs.values(), key=lambda club: "division" not in club.given):
            lowest = next(number for number in range(divisions, 0, -1) if len(found[number - 1]) < clubs)
            found[club.given.get("division", lowest) - 1].append(club)
        return [club for division in found for club in (*division, *[None] * (clubs - len(division)))]

    def _counts(self) -> Counter[int]:
        return Counter(club.given["division"] for club in self.clubs.values() if "division" in club.given)


@lru_cache(maxsize=8)
def roster_of(mods: tuple[Mod, ...]) -> Roster:
    """Of two clubs with one name, the later mod's is taken. Raises `BrokenMod` for the first that has mistakes."""
    whole = Roster()
    for mod in mods:
        if (text := mod.text(ROSTER)) is not None:
            file = mod.path(ROSTER)
            roster = read_roster(rules_with(mods), read_sheet(text, file).rows, file)
            whole = Roster(whole.clubs | roster.clubs, roster.league or whole.league)
            try:
                roster.check_fit(*roster.league or (MOST_DIVISIONS, MOST_CLUBS))
                whole.check_fit(MOST_DIVISIONS, MOST_CLUBS)
            except Refusal as refusal:
                raise BrokenMod(Mistake(file, "", refusal.cause, refusal.remedy)) from None
        _give_crests(mod, whole)
    return whole


def read_roster(rules: Ruleset, rows: Iterable[tuple[int, Cells]], file: str) -> Roster:
    roster, mistakes = Roster(), []
    for number, cells in rows:
        for column, refusal in _add_row(rules, roster, cells):
            mistakes.append(Mistake(file, row_place(number, column), refusal.cause, refusal.remedy))
        if len(mistakes) >= _MOST_FOUND:
            break
    if not (mistakes or roster.clubs):
        mistakes.append(Mistake(file, "", tr("It has no players."), tr("Give each player a row under the titles.")))
    if mistakes:
        raise BrokenMod(*mistakes)
    return roster


def crest_key(name: str) -> str:
    """A file's name cannot have every character that a club's can."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFC", name).casefold())) or name.encode().hex()


def _add_row(rules: Ruleset, roster: Roster, cells: Cells) -> Iterator[tuple[str, Refusal]]:
    """Yields its mistakes, each with its column."""
    given: Given = {}
    for column, text in cells.items():
        try:
            given[column] = read_cell(rules, column, text)
        except Refusal as refusal:
            yield column, refusal
    if "club" not in cells:
        yield "club", Refusal(tr("It is empty."), tr("Give the club's name in the row of each of its players."))
    if "name" not in cells or (given.get("you") and given.get("name") == ANY_NAME):
        yield "name", Refusal(tr("It is empty."), tr("Give the player's name, or ? for an invented one."))
    if "club" not in given:
        return
    if given.get("you") and any(one.get("you") for club in roster.clubs.values() for one in club.players):
        yield "you", Refusal(tr("Another player is already marked as you."), tr("Mark only one."))
    club = roster.clubs.setdefault(given["club"].casefold(), RosterClub({"club": given["club"]}))
    roster.league = roster.league or given.get("league")
    for column in (*CLUB_COLUMNS[1:], "league"):
        if column in given and given[column] != (
            roster.league if column == "league" else club.given.setdefault(column, given[column])
        ):
            cause = tr("{value} differs from what an earlier row says.", value=quoted(cells[column]))
            yield column, Refusal(cause, tr("Make them the same, or leave all but one empty."))
    club.players.append({column: given[column] for column in PLAYER_COLUMNS if column in given})
    if len(club.players) == (most := rules.market.largest_squad) + 1:
        cause = plural("{club} have more than {n} player.", "{club} have more than {n} players.", most, club=club.name)
        yield "club", Refusal(cause, tr("Move some to another club."))


def _give_crests(mod: Mod, roster: Roster) -> None:
    clubs = {crest_key(club.name): club for club in roster.clubs.values()}
    for name, picture in mod.crests:
        if crest_key(name) not in clubs:
            names = [club.name for club in clubs.values()]
            remedy = suggest(name, names) if names else tr("Name it after a club in roster.csv.")
            raise BrokenMod(
                Mistake(mod.path(f"{CRESTS}/{name}"), "", tr("The roster has no club of this name."), remedy)
            )
        clubs[crest_key(name)].picture = picture
