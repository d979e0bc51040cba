"""A career's file. It loads the living world, and writes back whatever has changed."""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from operator import itemgetter
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

from sqlite_utils import Database

from shockball_desktop.career.world import World
from shockball_desktop.domain.errors import Refusal, SaveError
from shockball_desktop.storage import connection, tables
from shockball_desktop.storage.connection import explained
from shockball_desktop.storage.tables import TABLES, Row, Table

T = TypeVar("T")


class Save:
    def __init__(self, path: Path, db: Database) -> None:
        self.path = path
        self._db = db
        self._logging = False
        self._written: dict[type, set[Row]] = {}
        """The living rows as the file has them."""

    @classmethod
    def open(cls, path: Path, *, write: bool = True) -> "Save":
        return cls(path, connection.connect(path, write=write))

    @classmethod
    def create(cls, path: Path, world: World) -> None:
        """The file appears whole or not at all, and never replaces another."""
        refuse_existing(path)
        with explained(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            with TemporaryDirectory(dir=path.parent, prefix=".new-") as folder:
                draft = Path(folder, "career")
                with closing(cls(path, connection.create(draft))) as save:
                    save.commit(world)
                refuse_existing(path)
                # A log left behind by a deleted save of this name would be replayed into the new one.
                for suffix in ("-wal", "-shm", "-journal"):
                    Path(f"{path}{suffix}").unlink(missing_ok=True)
                draft.rename(path)

    @classmethod
    def peek(cls, path: Path) -> tuple[str, int, int]:
        """The user's club, or else his player; the season; and the week."""
        with closing(cls.open(path, write=False)) as save:
            who = "coalesce((SELECT name FROM clubs WHERE id = club), (SELECT name FROM players WHERE id = player))"
            rows = save.query(f"SELECT {who}, season, (day - season_start) / 7 + 1 FROM career, manager")
        if not rows:
            raise SaveError(f"{path} is damaged: it holds no career.", "Use a copy of it.")
        return rows[0]

    def close(self) -> None:
        """Leaves one plain file, which can be copied or read from a read-only disk."""
        with suppress(SaveError), explained(self.path):
            if self._logging:
                self._db.execute("PRAGMA journal_mode = DELETE")
        self._db.close()

    def load(self) -> World:
        try:
            world = self._read_world()
        except (ValueError, TypeError, KeyError, IndexError, Refusal) as error:
            raise SaveError(
                f"{self.path} is damaged: it holds an impossible value ({error}).", "Use a copy of it."
            ) from error
        self._written = _living_rows(world)
        return world

    def commit(self, world: World) -> None:
        """One transaction. If it fails the file is as it was, and the caller must load the world again."""
        living = _living_rows(world)
        changed: defaultdict[type, list[Row]] = defaultdict(list)
        for item in world.outbox:
            changed[type(item)].append(TABLES[type(item)].row(item))
        for shape, rows in living.items():
            # In the order of their keys, SQLite finds each row on the page that it has just used.
            changed[shape] = sorted(rows.union(changed[shape]) - self._written.get(shape, set()), key=itemgetter(0))
        with self._writing():
            for shape, table in TABLES.items():
                if changed[shape]:
                    self._db.conn.executemany(table.upsert, changed[shape])
        self._written = living
        world.outbox.clear()

    def read(self, table: Table[T], clause: str = "", *values: object) -> list[T]:
        return [table.item(row) for row in self.query(f"{table.select} {clause}", *values)]

    def query(self, sql: str, *values: object) -> list[Row]:
        with explained(self.path):
            return list(self._db.conn.execute(sql, values))

    def change(self, sql: str, *values: object) -> None:
        with self._writing():
            self._db.conn.execute(sql, values)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        """The write-ahead log starts with the first write, so that only looking at a file never changes it."""
        with explained(self.path):
            if not self._logging:
                self._db.execute("PRAGMA journal_mode = WAL").fetchall()
                self._db.execute("PRAGMA synchronous = NORMAL")
                self._logging = True
            with self._db.atomic():
                self._db.execute("PRAGMA defer_foreign_keys = ON")
                yield

    def _read_world(self) -> World:
        (state,), (manager,) = self.read(tables.STATE), self.read(tables.MANAGER)
        world = World(state, manager)
        world.playbooks = {playbook.sid: playbook for playbook in self.read(tables.PLAYBOOKS, "ORDER BY sid")}
        world.clubs = {club.id: club for club in self.read(tables.CLUBS, "WHERE division > 0 ORDER BY id")}
        for player in self.read(tables.PLAYERS, "WHERE retired IS NULL ORDER BY id"):
            world.add_player(player)
        # A released contract lives until its last season has been paid, unless its player or club has gone.
        oldest = state.season - (state.day == state.season_start and not state.waiting)
        live = "status IN ('pending', 'accepted', 'active') OR status = 'released' AND first_season + seasons > ?"
        for contract in self.read(tables.CONTRACTS, f"WHERE {live} ORDER BY id", oldest):
            if contract.status != "released" or (contract.player in world.players and contract.club in world.clubs):
                world.add_contract(contract)
        world.add_fixtures(self.read(tables.FIXTURES, "WHERE season = ? ORDER BY id", state.season))
        for tally in self.read(tables.TALLIES, "WHERE season = ?", state.season):
            world.tallies[tally.player, tally.club, tally.competition] = tally
        world.deals = {deal.id: deal for deal in self.read(tables.DEALS, "WHERE status = 'open' ORDER BY id")}
        world.bests = {best.name: best for best in self.read(tables.BESTS)}
        return world


def refuse_existing(path: Path) -> None:
    if os.path.lexists(path):
        raise SaveError(f"{path} already exists, and a save is never overwritten.", "Choose another name.")


def _living_rows(world: World) -> dict[type, set[Row]]:
    parts: list[tuple[Table[Any], Iterable[Any]]] = [
        (tables.STATE, [world.state]),
        (tables.MANAGER, [world.manager]),
        (tables.PLAYBOOKS, world.playbooks.values()),
        (tables.CLUBS, world.clubs.values()),
        (tables.PLAYERS, world.players.values()),
        (tables.CONTRACTS, world.contracts.values()),
        (tables.FIXTURES, world.fixtures.values()),
        (tables.TALLIES, world.tallies.values()),
        (tables.DEALS, world.deals.values()),
        (tables.BESTS, world.bests.values()),
    ]
    return {table.shape: set(map(table.row, items)) for table, items in parts}
