"""Checks that the tables agree with each other, including the past, which is only on disk."""

from collections.abc import Iterator

from msgspec.json import decode

from shockball_desktop.career.news.catalogue import from_stored
from shockball_desktop.career.news.fields import Subject, subjects_of
from shockball_desktop.domain.links import ClubLink, FriendlyLink, Link, MatchLink, PlanetLink, PlayerLink
from shockball_desktop.storage.save import IMPOSSIBLE, Save
from shockball_desktop.storage.tables import TABLES
from shockball_desktop.text.translate import tr

_QUERIES = {
    "The table {} has {} rows, where it must have one.": """
        SELECT * FROM (SELECT 'career', count(*) AS rows FROM career UNION ALL SELECT 'manager', count(*) FROM manager)
        WHERE rows != 1""",
    "The table galaxy is empty, although the career has worlds.": """
        SELECT 1 WHERE EXISTS (SELECT * FROM worlds) AND NOT EXISTS (SELECT * FROM galaxy)""",
    "The ledger of {} (club {}) adds up to {:,}, but the club holds {:,}.": """
        SELECT name, id, total, cash FROM (SELECT name, id, cash,
            (SELECT coalesce(sum(amount), 0) FROM ledger WHERE club = clubs.id) AS total FROM clubs)
        WHERE total != cash""",
    "The deals of season {} do not cancel out: {:,} is left over.": """
        SELECT season, sum(amount) FROM ledger WHERE reason = 'deals' GROUP BY season HAVING sum(amount) != 0""",
    "Match {} was played, but has no replay.": """
        SELECT id FROM matches WHERE home_goals IS NOT NULL AND NOT forfeit
            AND id NOT IN (SELECT match FROM replays)""",
    "Match {} has only half a score.": """
        SELECT id FROM matches
        WHERE (home_goals IS NULL) != (away_goals IS NULL) OR (home_penalties IS NULL) != (away_penalties IS NULL)""",
    "Match {} has clubs, a division or a winner that its competition does not allow.": """
        SELECT id FROM matches
        WHERE home = away OR winner NOT IN (home, away) OR (competition = 'league') != (division IS NOT NULL)
            OR division > (SELECT divisions FROM career) OR (competition = 'cup' AND round > 0) != (leg > 0)""",
    "Match {} is one leg of a cup tie, and the other leg is missing.": """
        SELECT id FROM matches AS this WHERE leg > 0 AND NOT EXISTS (SELECT * FROM matches
            WHERE id = this.id + 3 - 2 * this.leg AND leg = 3 - this.leg AND home = this.away AND away = this.home
                AND season = this.season AND round = this.round)""",
    "Player {} has played {} matches, but his seasons add up to {}.": """
        SELECT id, games, total FROM (SELECT id, games,
            (SELECT coalesce(sum(games), 0) FROM tallies WHERE player = players.id) AS total FROM players)
        WHERE games != total""",
}
_NUMBERED = {
    "award": "awards", "club": "clubs", "coach": "coaches", "conquest": "conquests", "contract": "contracts",
    "deal": "deals", "entry": "ledger", "expedition": "expeditions", "friendly": "friendlies", "honour": "honours",
    "match": "matches", "message": "messages", "player": "players", "tour": "tours",
}  # fmt: skip
"""The table of each kind of id that `World.next_id` gives out."""
_LINKED = {
    PlayerLink: "players",
    ClubLink: "clubs",
    MatchLink: "matches",
    FriendlyLink: "friendlies",
    PlanetLink: "worlds",
}
_MOST = 10


def references(save: Save) -> Iterator[list[str]]:
    sql = f"SELECT rowid, parent FROM pragma_foreign_key_check(?) LIMIT {_MOST}"
    for table in TABLES.values():
        yield [
            tr(
                "In the table {table}, row {row} refers to a missing row of {parent}."
                if row is not None
                else "In the table {table}, a row refers to a missing row of {parent}.",
                table=table.name,
                row=row,
                parent=parent,
            )
            for row, parent in save.query(sql, table.name)
        ]


def totals(save: Save) -> Iterator[list[str]]:
    for wording, sql in _QUERIES.items():
        yield [tr(wording).format(*row) for row in save.query(f"{sql} LIMIT {_MOST}")]


def numbering(save: Save) -> Iterator[list[str]]:
    """A new row with an id or a season that is already taken would overwrite the old one."""
    ((season, last_ids),) = save.query("SELECT season, last_ids FROM career")
    last = decode(last_ids)
    yield [
        tr("The table {table} has the id {id}, which is past the career's last_ids.", table=table, id=highest)
        for kind, table in _NUMBERED.items()
        for (highest,) in save.query(f"SELECT max(id) FROM {table}")
        if (highest or 0) > last.get(kind, 0)
    ]
    yield [
        tr("The table {table} has a row of season {season}, which has not begun.", table=table.name, season=latest)
        for table in TABLES.values()
        if "season" in table.names
        for (latest,) in save.query(f"SELECT max(season) FROM {table.name}")
        if (latest or 0) > season
    ]


def links(save: Save) -> Iterator[list[str]]:
    """The references that are inside JSON, where no foreign key can see them."""
    ids = {kind: {one for (one,) in save.query(f"SELECT id FROM {table}")} for kind, table in _LINKED.items()}
    found: list[tuple[str, object, Link]] = []
    for table, key in (("messages", "id"), ("records", "name")):
        for row, kind, arguments in save.query(f"SELECT {key}, kind, arguments FROM {table}"):
            try:
                happening = from_stored(kind, arguments)
            except IMPOSSIBLE as error:
                yield [
                    tr(
                        "In the table {table}, row {row} is no happening that the game knows: {error}.",
                        table=table,
                        row=row,
                        error=error,
                    )
                ]
                return
            found += [(table, row, link) for link in {*subjects_of(happening), *happening.links()}]
    for subject, columns in ((PlayerLink, "gives, takes"), (PlanetLink, "gives_worlds, takes_worlds")):
        for row, *sides in save.query(f"SELECT id, {columns} FROM deals"):
            found += [("deals", row, subject(one)) for side in sides for one in decode(side)]
    yield [
        tr(
            "In the table {table}, row {row} links to row {id} of {parent}, which is missing.",
            table=table,
            row=row,
            id=link.id,
            parent=_LINKED[type(link)],
        )
        for table, row, link in found
        if isinstance(link, Subject) and link.id not in ids[type(link)]
    ][:_MOST]
