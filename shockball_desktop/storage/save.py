"""A career's file. It loads the living world, and writes back whatever has changed."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from sqlite_utils import Database

from shockball_desktop.career.galaxy.founding import found_galaxy
from shockball_desktop.career.world import World
from shockball_desktop.domain.errors import Damaged, Refusal, SaveError
from shockball_desktop.domain.language import tr
from shockball_desktop.storage import connection, schema
from shockball_desktop.storage.connection import damaged, explained
from shockball_desktop.storage.drafts import drafting
from shockball_desktop.storage.living import living_rows, read_world
from shockball_desktop.storage.tables import TABLES, Row, Table
from shockball_desktop.storage.upgrade import migrate

T = TypeVar("T")

_IMPOSSIBLE = (ValueError, TypeError, KeyError, IndexError, Refusal)


class Summary(NamedTuple):
    """What a list shows of a career. It is read from columns that every format has."""

    who: str
    """The user's club, or else his player."""
    season: int
    week: int
    weekday: int
    division: int | None
    crest: tuple[str, str, int] | None
    """The club's two colours and its design."""


class Save:
    def __init__(self, path: Path, db: Database, *, held: bool = False) -> None:
        self.path = path
        self.held = held
        """Whether this is the file itself, locked for writing, and still open."""
        self.commits = 0
        self.suspect = False
        """Whether it has shown damage since it was opened."""
        self._db = db
        self._logging = self._sealed = False
        self._written: dict[type, dict[int, Row]] = {}
        """The living rows as the file has them."""

    @classmethod
    def open(cls, path: Path, *, write: bool = True) -> "Save":
        """The file as it is. One that is `outdated` needs `upgrade` before it can be loaded."""
        return cls(path, connection.connect(path, write=write), held=write)

    @classmethod
    def create(cls, path: Path, world: World) -> None:
        """The file appears whole or not at all, and never replaces another."""
        with drafting(path) as draft, closing(cls(path, connection.scratch(draft))) as save:
            schema.migrations.apply(save._db)
            save._db.execute("PRAGMA foreign_keys = ON")
            save.commit(world)

    @classmethod
    def peek(cls, path: Path) -> Summary:
        with closing(cls.open(path, write=False)) as save:
            return save.summary()

    def summary(self) -> Summary:
        rows = self.query(
            """SELECT coalesce(clubs.name, players.name), season, (day - season_start) / 7 + 1, day % 7,
                division, primary_colour, secondary_colour, crest
            FROM career, manager JOIN players ON players.id = player LEFT JOIN clubs ON clubs.id = manager.club"""
        )
        if not rows or None in rows[0][:4]:
            raise damaged(self.path, tr("it holds no career"))
        who, season, week, weekday, division, *crest = rows[0]
        return Summary(who, season, week, weekday, division, None if None in crest else tuple(crest))

    def birth(self) -> str:
        """The microsecond at which its tables were made, which tells it from other careers, even of the same seed."""
        return str(self.query("SELECT min(applied_at) FROM _sqlite_migrations")[0][0])

    @property
    def outdated(self) -> bool:
        with explained(self.path):
            return connection.format_of(self._db) < schema.FORMAT

    @property
    def size(self) -> int:
        """In bytes, with what is still in the log."""
        return int(self.query("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")[0][0])

    def upgrade(self) -> None:
        """A held file is changed, so back it up first. Any other is swapped for a private copy."""
        if not self.held:
            with explained(self.path):
                copy = connection.scratch()
                try:
                    self._pour(copy)
                finally:
                    self._db.close()
                    self._db = copy
        migrate(self._db, self.path, self.load)
        self.commits += 1

    def seal(self) -> None:
        """Refuse writes from now on, which a private copy would otherwise take and then lose."""
        self.query("PRAGMA query_only = ON")
        self._sealed = True

    def copy_to(self, draft: Path) -> None:
        """All that has been committed, as one plain file."""
        with closing(connection.scratch(draft)) as copy:
            self._pour(copy)
            # The header comes over with the rest, and says whether the original had a write-ahead log.
            copy.execute("PRAGMA user_version").fetchall()
            copy.execute("PRAGMA journal_mode = DELETE").fetchall()

    def replace_with(self, other: "Save") -> None:
        """Take another save's contents in one transaction, without letting go of the lock."""
        with explained(self.path):
            other._pour(self._db)
        self.commits += 1

    def settle(self) -> None:
        """Leaves one plain file, which can be moved, copied or read from a read-only disk."""
        if self.held:
            self.query("PRAGMA journal_mode = DELETE")
            self.query("PRAGMA synchronous = FULL")
            self._logging = False

    def close(self) -> None:
        """If the disk is too full to take in the log, the log stays beside the file, and nothing is lost."""
        with suppress(SaveError):
            self.settle()
        self.held = False
        self._db.close()

    def load(self) -> World:
        try:
            world = read_world(self.read)
        except _IMPOSSIBLE as error:
            raise damaged(self.path, tr("it holds an impossible value ({error})", error=error)) from error
        self._written = living_rows(world)
        if not world.galaxy.stars:
            # Format 1 had none. It follows from the seed, and is saved with the next change.
            found_galaxy(world)
        return world

    def commit(self, world: World) -> None:
        """One transaction. If it fails the file is as it was, and the caller must load the world again."""
        living = living_rows(world)
        changed: defaultdict[type, list[Row]] = defaultdict(list)
        for item in world.outbox:
            changed[type(item)].append(TABLES[type(item)].row(item))
        updated: defaultdict[type, list[Row]] = defaultdict(list)
        for shape, rows in living.items():
            table, written = TABLES[shape], self._written.get(shape, {})
            for key, row in rows.items():
                if row != (old := written.get(key)):
                    if old and table.steady(row) == table.steady(old):
                        updated[shape].append(table.busy(row))
                    else:
                        changed[shape].append(row)
        if changed or updated:
            with self._writing():
                for shape, table in TABLES.items():
                    for statement, batch in ((table.upsert, changed[shape]), (table.update, updated[shape])):
                        if batch:
                            self._db.conn.executemany(statement, batch)
        self._written = living
        world.outbox.clear()

    def read(self, table: Table[T], clause: str = "", *values: object) -> list[T]:
        rows = self.query(f"{table.select} {clause}", *values)
        try:
            return [table.item(row) for row in rows]
        except _IMPOSSIBLE as error:
            raise damaged(self.path, tr("it holds an impossible value ({error})", error=error)) from error

    def query(self, sql: str, *values: object) -> list[Row]:
        with self.watched():
            return list(self._db.conn.execute(sql, values))

    def change(self, sql: str, *values: object) -> None:
        with self._writing():
            self._db.conn.execute(sql, values)

    @contextmanager
    def watched(self, target: Path | None = None) -> Iterator[None]:
        """As `explained`, and damage is remembered."""
        try:
            with explained(self.path, target):
                yield
        except Damaged:
            self.suspect = True
            raise

    def _pour(self, target: Database) -> None:
        with self._db.atomic():
            # Python's backup would wait for ever for a lock, so it is taken first.
            self._db.execute("PRAGMA user_version").fetchall()
            self._db.conn.backup(target.conn)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        """The write-ahead log starts with the first write, so that only looking at a file never changes it."""
        if self._sealed:
            raise SaveError(
                tr("{path} was opened as read-only.", path=self.path), tr("Open it without read_only to play.")
            )
        with self.watched():
            if self.held and not self._logging:
                self._db.execute("PRAGMA journal_mode = WAL").fetchall()
                self._db.execute("PRAGMA synchronous = NORMAL")
                # A week's rows then stay in memory, and the log is folded into the file a few times a season.
                self._db.execute("PRAGMA cache_size = -16000")
                self._db.execute("PRAGMA wal_autocheckpoint = 2500").fetchall()
                self._logging = True
            with self._db.atomic():
                self._db.execute("PRAGMA defer_foreign_keys = ON")
                yield
        self.commits += 1
