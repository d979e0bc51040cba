"""A career's file. It loads the living world, and writes back whatever has changed."""

import os
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from operator import itemgetter
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from sqlite_utils import Database

from shockball_desktop.career.world import World
from shockball_desktop.domain.errors import Refusal, SaveError
from shockball_desktop.storage import connection
from shockball_desktop.storage.connection import explained
from shockball_desktop.storage.living import living_rows, read_world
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
            world = read_world(self.read)
        except (ValueError, TypeError, KeyError, IndexError, Refusal) as error:
            raise SaveError(
                f"{self.path} is damaged: it holds an impossible value ({error}).", "Use a copy of it."
            ) from error
        self._written = living_rows(world)
        return world

    def commit(self, world: World) -> None:
        """One transaction. If it fails the file is as it was, and the caller must load the world again."""
        living = living_rows(world)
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


def refuse_existing(path: Path) -> None:
    if os.path.lexists(path):
        raise SaveError(f"{path} already exists, and a save is never overwritten.", "Choose another name.")
