"""Questions about the past, which lives on disk."""

from typing import TypeVar

from shockball_desktop.career.competitions.state import Fixture, Tally
from shockball_desktop.career.galaxy.state import Conquest, Friendly
from shockball_desktop.career.history import Award, Entry, Honour, Progress, Reason, Replay, Standing
from shockball_desktop.career.market.state import Deal
from shockball_desktop.career.news.fields import Subject
from shockball_desktop.career.news.message import Message
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.contract import Contract
from shockball_desktop.domain.links import ClubLink, FriendlyLink, MatchLink, PlanetLink, PlayerLink
from shockball_desktop.domain.player import Player
from shockball_desktop.storage import tables
from shockball_desktop.storage.mapping import ALL, Row, bracketed
from shockball_desktop.storage.save import Save
from shockball_desktop.text.translate import tr

T = TypeVar("T")

_NAMES = {
    PlayerLink: "SELECT name FROM players WHERE id = ?",
    ClubLink: "SELECT name FROM clubs WHERE id = ?",
    PlanetLink: "SELECT name FROM worlds WHERE id = ?",
    FriendlyLink: "SELECT printf('%d–%d', scored, conceded) FROM friendlies WHERE id = ?",
}
_SCORELINE = """SELECT hosts.name, coalesce(home_goals, 0), coalesce(away_goals, 0), guests.name
    FROM matches JOIN clubs AS hosts ON hosts.id = home JOIN clubs AS guests ON guests.id = away WHERE matches.id = ?"""
_EDITION = "week - (weekday < 5)"
_NO_LIMIT = 2**63 - 1


class Archive:
    def __init__(self, save: Save) -> None:
        self._save = save
        self._read = save.read

    def rows(self, shape: type[T], **equal: object) -> list[T]:
        """Of any table, in the order of its key: all, or those whose columns have these values."""
        table = tables.TABLES[shape]
        where = " AND ".join(f"[{column}] IS ?" for column in equal) or ALL
        return self._read(table, f"WHERE {where} ORDER BY {bracketed(table.keys)}", *equal.values())

    def player(self, player: int) -> Player | None:
        return next(iter(self._read(tables.PLAYERS, "WHERE id = ?", player)), None)

    def club(self, club: int) -> Club | None:
        return next(iter(self._read(tables.CLUBS, "WHERE id = ?", club)), None)

    def fixture(self, match: int) -> Fixture | None:
        return next(iter(self._read(tables.FIXTURES, "WHERE id = ?", match)), None)

    def replay(self, match: int) -> Replay | None:
        return next(iter(self._read(tables.REPLAYS, "WHERE match = ?", match)), None)

    def picture(self, club: int, kind: str) -> bytes | None:
        return next((one.png for one in self._read(tables.PICTURES, "WHERE club = ? AND kind = ?", club, kind)), None)

    def fixtures(self, season: int) -> list[Fixture]:
        return self._read(tables.FIXTURES, "WHERE season = ? ORDER BY day, id", season)

    def meetings(self, first: int, second: int) -> list[Fixture]:
        """The latest first."""
        pair = "(home = ?1 AND away = ?2 OR home = ?2 AND away = ?1)"
        return self._read(tables.FIXTURES, f"WHERE {pair} AND home_goals IS NOT NULL ORDER BY day DESC", first, second)

    def standings(self, season: int, division: int) -> list[Standing]:
        return self._read(tables.STANDINGS, "WHERE season = ? AND division = ? ORDER BY position", season, division)

    def finishes(self, club: int) -> list[Standing]:
        return self._read(tables.STANDINGS, "WHERE club = ? ORDER BY season", club)

    def tallies(self, season: int) -> list[Tally]:
        return self._read(tables.TALLIES, "WHERE season = ?", season)

    def seasons_of(self, player: int) -> list[Tally]:
        return self._read(tables.TALLIES, "WHERE player = ? ORDER BY season DESC, competition DESC", player)

    def progress(self, player: int) -> list[Progress]:
        return self._read(tables.PROGRESS, "WHERE player = ? ORDER BY season, week", player)

    def honours(self) -> list[Honour]:
        return self._read(tables.HONOURS, "ORDER BY season DESC, division IS NULL, division")

    def awards(self, player: int | None = None) -> list[Award]:
        return self._read(tables.AWARDS, "WHERE ?1 IS NULL OR player = ?1 ORDER BY season DESC, id", player)

    def most_famous(self, least: float) -> list[Player]:
        return self._read(tables.PLAYERS, "WHERE retired IS NOT NULL AND fame >= ? ORDER BY fame DESC", least)

    def contracts_of(self, club: int, since_day: int) -> list[Contract]:
        clause = "WHERE club = ? AND (changed_day >= ? OR status IN ('pending', 'accepted', 'active')) ORDER BY id DESC"
        return self._read(tables.CONTRACTS, clause, club, since_day)

    def deals(self, limit: int = 100) -> list[Deal]:
        return self._read(tables.DEALS, "WHERE status = 'done' ORDER BY id DESC LIMIT ?", limit)

    def friendly(self, number: int) -> Friendly | None:
        return next(iter(self._read(tables.FRIENDLIES, "WHERE id = ?", number)), None)

    def arena_matches(self, planet: int, limit: int = 8) -> list[Friendly]:
        """The latest first."""
        return self._read(tables.FRIENDLIES, "WHERE world = ? ORDER BY id DESC LIMIT ?", planet, limit)

    def core_challenges(self) -> list[Friendly]:
        return self._read(tables.FRIENDLIES, "WHERE world IS NULL ORDER BY id DESC")

    def conquests(self, limit: int = 200) -> list[Conquest]:
        return self._read(tables.CONQUESTS, "ORDER BY id DESC LIMIT ?", limit)

    def ledger(self, club: int, season: int) -> list[Entry]:
        return self._read(tables.LEDGER, "WHERE club = ? AND season = ? ORDER BY id DESC", club, season)

    def totals(self, club: int, season: int) -> dict[Reason, int]:
        sql = "SELECT reason, sum(amount) FROM ledger WHERE club = ? AND season = ? GROUP BY reason"
        return {Reason(reason): amount for reason, amount in self._save.query(sql, club, season)}

    def balances(self, club: Club, first_season: int) -> list[tuple[int, int, int]]:
        """The season, the week, and the cash at that week's end, worked back from today's."""
        later = "total(sum(amount)) OVER (ORDER BY season, week ROWS BETWEEN 1 FOLLOWING AND UNBOUNDED FOLLOWING)"
        sql = f"SELECT season, week, CAST(? - {later} AS INTEGER) FROM ledger WHERE club = ? AND season >= ?"
        return self._save.query(f"{sql} GROUP BY season, week ORDER BY season, week", club.cash, club.id, first_season)

    def messages(self, *, inbox: bool, limit: int = 300, after: int = 0, before: int = _NO_LIMIT) -> list[Message]:
        """The latest first. `after` and `before` are ids."""
        clause = "WHERE +inbox = ? AND id > ? AND id < ? ORDER BY id DESC LIMIT ?"
        return self._read(tables.MESSAGES, clause, inbox, after, before, limit)

    def servants(self, club: int) -> list[Row]:
        """Each of its players ever, with his matches, his goals, and his first and last season. The greatest first."""
        return self._save.query(
            """SELECT player, sum(games), sum(goals), min(season), max(season) FROM tallies WHERE club = ?
            GROUP BY player ORDER BY sum(games + goals) DESC, player""",
            club,
        )

    def widest_margin(self, club: int, *, best: bool) -> Fixture | None:
        lead = "iif(home = ?1, 1, -1) * (home_goals - away_goals)"
        clause = f"WHERE ?1 IN (home, away) AND home_goals NOT NULL AND NOT forfeit ORDER BY {lead} * ?2, id LIMIT 1"
        return next(iter(self._read(tables.FIXTURES, clause, club, -1 if best else 1)), None)

    def edition(self, season: int, week: int) -> list[Message]:
        """The league's news from one Saturday to the next Friday."""
        # With this, the latest editions are found without reading every earlier season's news.
        earlier = "SELECT coalesce(max(id), 0) FROM messages WHERE season < ?1"
        clause = f"WHERE id > ({earlier}) AND NOT +inbox AND season = ?1 AND {_EDITION} = ?2 ORDER BY id"
        return self._read(tables.MESSAGES, clause, season, week)

    def nearest_edition(self, season: int, week: int, step: int) -> tuple[int, int] | None:
        """The season and week of the next one that has any news, or with a step of -1 the one before."""
        sign, order = (">", "ASC") if step > 0 else ("<", "DESC")
        sql = f"SELECT season, {_EDITION} FROM messages WHERE NOT inbox AND (season, {_EDITION}) {sign} (?, ?)"
        return next(iter(self._save.query(f"{sql} ORDER BY id {order} LIMIT 1", season, week)), None)

    def last_message(self) -> int:
        return int(self._save.query("SELECT coalesce(max(id), 0) FROM messages")[0][0])

    def letter_of(self, decision: int) -> int:
        """The id of a dilemma's letter, or 0."""
        sql = "SELECT id FROM messages WHERE kind = 'dilemma_put' AND json_extract(arguments, '$.decision') = ?"
        return next((number for (number,) in self._save.query(f"{sql} ORDER BY id DESC LIMIT 1", decision)), 0)

    def all_messages(self) -> list[Message]:
        return self._read(tables.MESSAGES, "ORDER BY id")

    def name_of(self, subject: Subject) -> str:
        """What a letter calls it today. A match is called by its scoreline."""
        if isinstance(subject, MatchLink):
            return self._scoreline(subject.id)
        rows = self._save.query(_NAMES[type(subject)], subject.id)
        return str(rows[0][0]) if rows else ""

    def _scoreline(self, match: int) -> str:
        for home, scored, conceded, away in self._save.query(_SCORELINE, match):
            return tr(
                "{home} {home_goals}–{away_goals} {away}", home=home, home_goals=scored, away_goals=conceded, away=away
            )
        return ""

    def message_count(self, *, inbox: bool, after: int = 0) -> int:
        return int(self._save.query("SELECT count(*) FROM messages WHERE inbox = ? AND id > ?", inbox, after)[0][0])

    def unread_ids(self, since: int) -> set[int]:
        sql = "SELECT id FROM messages WHERE inbox = 1 AND read = 0 AND id >= ?"
        return {number for (number,) in self._save.query(sql, since)}

    def latest_unread(self) -> int:
        """Its id, or 0."""
        return int(self._save.query("SELECT max(id) FROM messages WHERE inbox = 1 AND read = 0")[0][0] or 0)

    def unread(self) -> int:
        return int(self._save.query("SELECT count(*) FROM messages WHERE inbox = 1 AND read = 0")[0][0])

    def mark_read(self, message: int | None = None) -> None:
        """One message of the inbox, or all."""
        self._save.change(
            "UPDATE messages SET read = 1 WHERE inbox = 1 AND read = 0 AND (?1 IS NULL OR id = ?1)", message
        )
