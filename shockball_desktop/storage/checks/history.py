"""Checks that the tables agree with each other, including the past, which is only on disk."""

from collections.abc import Iterator
from itertools import chain

from msgspec.json import decode

from shockball_desktop.career.news.catalogue import from_stored
from shockball_desktop.career.news.fields import Subject, subjects_of
from shockball_desktop.career.news.happening import Happening
from shockball_desktop.domain.errors import Damaged
from shockball_desktop.domain.links import PlanetLink, PlayerLink
from shockball_desktop.storage.save import IMPOSSIBLE, Save
from shockball_desktop.storage.tables import TABLES
from shockball_desktop.text.translate import Phrase, plural, tr

_QUERIES = {
    Phrase("The table galaxy is empty, although the career has worlds."): """
        SELECT 1 WHERE EXISTS (SELECT * FROM worlds) AND NOT EXISTS (SELECT * FROM galaxy)""",
    Phrase("The ledger of {club} (club {id}) adds up to {total:,}, but the club holds {cash:,}."): """
        SELECT * FROM (SELECT name AS club, id, cash,
            (SELECT coalesce(sum(amount), 0) FROM ledger WHERE club = clubs.id) AS total FROM clubs)
        WHERE total != cash""",
    Phrase("The deals of season {season} do not cancel out: {total:,} is left over."): """
        SELECT season, sum(amount) AS total FROM ledger WHERE reason = 'deals' GROUP BY season HAVING total != 0""",
    Phrase("Match {id} was played, but has no replay."): """
        SELECT id FROM matches WHERE home_goals IS NOT NULL AND NOT forfeit
            AND id NOT IN (SELECT match FROM replays)""",
    Phrase("Match {id} has only half a score."): """
        SELECT id FROM matches
        WHERE (home_goals IS NULL) != (away_goals IS NULL) OR (home_penalties IS NULL) != (away_penalties IS NULL)""",
    Phrase("Match {id} has clubs, a division or a winner that its competition does not allow."): """
        SELECT id FROM matches
        WHERE home = away OR winner NOT IN (home, away) OR (competition = 'league') != (division IS NOT NULL)
            OR division > (SELECT divisions FROM career) OR (competition = 'cup' AND round > 0) != (leg > 0)""",
    Phrase("Match {id} is one leg of a cup tie, and the other leg is missing."): """
        SELECT id FROM matches AS this WHERE leg > 0 AND NOT EXISTS (SELECT * FROM matches
            WHERE id = this.id + 3 - 2 * this.leg AND leg = 3 - this.leg AND home = this.away AND away = this.home
                AND season = this.season AND round = this.round)""",
}
"""Each finds faults, and its columns fill in its sentence by name."""
_MOST = 10
_BATCH = 5000


def references(save: Save) -> Iterator[list[str]]:
    sql = f"SELECT rowid, parent FROM pragma_foreign_key_check(?) LIMIT {_MOST}"
    for table in TABLES.values():
        yield [
            tr("In the table {table}, a row refers to a missing row of {parent}.", table=table.name, parent=parent)
            if row is None
            else tr(
                "In the table {table}, row {row} refers to a missing row of {parent}.",
                table=table.name,
                row=row,
                parent=parent,
            )
            for row, parent in save.query(sql, table.name)
        ]


def totals(save: Save) -> Iterator[list[str]]:
    yield [
        plural(
            "The table {table} has {n} row, where it must have one.",
            "The table {table} has {n} rows, where it must have one.",
            rows,
            table=table,
        )
        for table in ("career", "manager")
        for (rows,) in save.query(f"SELECT count(*) FROM {table}")
        if rows != 1
    ]
    for wording, sql in _QUERIES.items():
        yield [wording(**row) for row in save.query_by_name(f"{sql} LIMIT {_MOST}")]
    sql = f"""SELECT * FROM (SELECT id, games,
        (SELECT coalesce(sum(games), 0) FROM tallies WHERE player = players.id) AS total FROM players)
        WHERE games != total LIMIT {_MOST}"""
    yield [
        plural(
            "Player {id} has played {n} match, but his seasons add up to {total}.",
            "Player {id} has played {n} matches, but his seasons add up to {total}.",
            games,
            id=player,
            total=total,
        )
        for player, games, total in save.query(sql)
    ]


def numbering(save: Save) -> Iterator[list[str]]:
    """A new row with an id or a season that is already taken would overwrite the old one."""
    ((season, last_ids),) = save.query("SELECT season, last_ids FROM career")
    last = decode(last_ids)
    yield [
        tr("The table {table} has the id {id}, which is past the career's last_ids.", table=table.name, id=highest)
        for table in TABLES.values()
        if table.numbered
        for (highest,) in save.query(f"SELECT max(id) FROM {table.name}")
        if (highest or 0) > last.get(table.numbered, 0)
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
    parents = {table.link: table.name for table in TABLES.values() if table.link}
    ids = {link: {one for (one,) in save.query(f"SELECT id FROM {table}")} for link, table in parents.items()}
    for table, found in chain(_links_of_happenings(save), _links_of_deals(save)):
        yield [
            tr(
                "In the table {table}, row {row} links to row {id} of {parent}, which is missing.",
                table=table,
                row=row,
                id=link.id,
                parent=parents[type(link)],
            )
            for row, link in found
            if link.id not in ids[type(link)]
        ][:_MOST]


def _links_of_happenings(save: Save) -> Iterator[tuple[str, list[tuple[object, Subject]]]]:
    for table in [one for one in TABLES.values() if Happening in one.kinds.values()]:
        for rows in save.batches(f"SELECT [{table.keys[0]}], kind, arguments FROM {table.name}", _BATCH):
            found: list[tuple[object, Subject]] = []
            for row, kind, arguments in rows:
                try:
                    happening = from_stored(kind, arguments)
                except IMPOSSIBLE as error:
                    fault = tr(
                        "In the table {table}, row {row} is no happening that the game knows: {error}.",
                        table=table.name,
                        row=row,
                        error=error,
                    )
                    raise Damaged(save.path, [fault]) from error
                found += [(row, link) for link in subjects_of(happening)]
                if type(happening).links is not Happening.links:
                    found += [(row, link) for link in happening.links() if isinstance(link, Subject)]
            yield table.name, found


def _links_of_deals(save: Save) -> Iterator[tuple[str, list[tuple[object, Subject]]]]:
    for subject, columns in ((PlayerLink, "gives, takes"), (PlanetLink, "gives_worlds, takes_worlds")):
        deals = save.query(f"SELECT id, {columns} FROM deals")
        yield "deals", [(row, subject(one)) for row, *sides in deals for side in sides for one in decode(side)]
