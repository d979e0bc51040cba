"""Checks the file itself, and the parts of a career that are only on disk."""

import zlib
from collections.abc import Iterator

from shockball_desktop.match.record import unpack
from shockball_desktop.storage.save import Save

_QUERIES = {
    "The ledger of {} adds up to {:,}, but the club holds {:,}.": """
        SELECT name, total, cash FROM (SELECT name, cash,
            (SELECT coalesce(sum(amount), 0) FROM ledger WHERE club = clubs.id) AS total FROM clubs)
        WHERE total != cash""",
    "The deals of season {} do not cancel out: {:,} is left over.": """
        SELECT season, sum(amount) FROM ledger WHERE reason = 'deals' GROUP BY season HAVING sum(amount) != 0""",
    "Match {} was played, but has no replay.": """
        SELECT id FROM matches WHERE home_goals IS NOT NULL AND NOT forfeit
            AND id NOT IN (SELECT match FROM replays)""",
    "Player {} has played {} matches, but his seasons add up to {}.": """
        SELECT id, games, total FROM (SELECT id, games,
            (SELECT coalesce(sum(games), 0) FROM tallies WHERE player = players.id) AS total FROM players)
        WHERE games != total""",
    "Table {} has a row that refers to a missing one in {}.": 'SELECT DISTINCT "table", parent FROM '
    "pragma_foreign_key_check",
    "SQLite reports: {}": "SELECT * FROM pragma_integrity_check WHERE integrity_check != 'ok'",
}


def faults(save: Save) -> Iterator[str]:
    for wording, sql in _QUERIES.items():
        for row in save.query(sql):
            yield wording.format(*row)
    this_season = "FROM replays JOIN matches ON id = match WHERE season = (SELECT season FROM career)"
    for match, record, *score in save.query(f"SELECT id, record, home_goals, away_goals {this_season}"):
        try:
            if unpack(record).score != tuple(score):
                yield f"The score of match {match} is not the one in its replay."
        except (zlib.error, ValueError, TypeError):
            yield f"The replay of match {match} cannot be read."
