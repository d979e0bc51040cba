"""A career's file. It loads the living world, and writes back whatever has changed."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from threading import get_ident
from typing import Any, TypeVar

from msgspec import MsgspecError
from sqlite_utils import Database

from shockball_desktop.career.world import World
from shockball_desktop.domain.errors import Damaged, Refusal, SaveError, ShockballError
from shockball_desktop.storage import changes, layout, schema
from shockball_desktop.storage.file import checksum, connection
from shockball_desktop.storage.file.atomic import drafting
from shockball_desktop.storage.file.errors import explained
from shockball_desktop.storage.file.held import HeldFile
from shockball_desktop.storage.mapping import Row, Table
from shockball_desktop.storage.tables import TABLES
from shockball_desktop.storage.upgrade import Step, migrate
from shockball_desktop.text.translate import tr

T = TypeVar("T")

IMPOSSIBLE = (ValueError, TypeError, LookupError, ArithmeticError, MsgspecError, Refusal)
"""What the game's code raises when it is given a value that no career holds."""
_BATCH = 20_000


class Save:
    def __init__(self, path: Path, db: Database, file: Path | None = None, held: HeldFile | None = None) -> None:
        """`file` is what `db` reads: the save itself, a draft of a copy, or None for a private copy."""
        self.path = path
        self.commits = 0
        self.sound = False
        """Whether it has passed the whole check, and shown no damage since."""
        self.notices: list[str] = []
        """What has been put right without asking, and the user is yet to be told of."""
        self.without_log = False
        """Whether it was opened without the log beside it, which belongs to another file."""
        self.other_folder: Path | None = None
        """Where the career goes if its own folder is taken away."""
        self._db, self._held = db, held
        self._file = file and file.resolve()
        self._is_draft = file not in (None, path)
        self._thread = get_ident()
        self._logging = self._sealed = self._closed = False
        self._written: changes.Snapshot = {}
        """The living rows as the file has them."""

    @classmethod
    def open(cls, path: Path, *, write: bool = True, without_log: bool = False) -> "Save":
        """The file as it is, unchecked. One that is `outdated` needs `upgrade` before it can be loaded."""
        without_log = without_log or connection.has_stray_log(path)
        if write:
            held = HeldFile(path, without_log=without_log)
            save = cls(path, held.db, path, held)
        else:
            save = cls(path, connection.look(path, without_log=without_log), path)
        save.without_log = without_log
        return save

    @classmethod
    def create(cls, path: Path, world: World) -> None:
        """The file appears whole or not at all, and never replaces another."""
        with drafting(path) as draft, closing(cls(path, connection.scratch(draft))) as save:
            layout.complete(save._db)
            save._db.execute("PRAGMA foreign_keys = ON")
            save.commit(world)

    @property
    def held(self) -> bool:
        """Whether this is the file itself, locked for writing, and still open."""
        return self._held is not None

    @property
    def format(self) -> int:
        return int(self.query("PRAGMA user_version")[0][0])

    @property
    def outdated(self) -> bool:
        """Whether it is of an older format, or was made before one of this format's tables was declared."""
        if self.format < schema.FORMAT:
            return True
        had = self.query("SELECT name FROM _sqlite_migrations WHERE migration_set = ?", layout.GENERATED)
        return any((table.name,) not in had for table in layout.generated())

    @property
    def size(self) -> int:
        """In bytes, with what is still in the log."""
        return int(self.query("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")[0][0])

    def has_table(self, name: str) -> bool:
        return bool(self.query("SELECT 1 FROM sqlite_schema WHERE type = 'table' AND name = ?", name))

    def upgrade(self, vet: Callable[["Save"], None] | None = None) -> None:
        """It changes the file, so back that up first, or upgrade a `private_copy`.

        For a save that has not been checked, `vet` is called before any rule is let loose on it.
        """

        def take(step: Step) -> None:
            if vet:
                vet(self)
            world = self.read_world()
            before = changes.snapshot(world)
            try:
                step.change(world, self.query)
            except (*IMPOSSIBLE, ShockballError) as error:
                raise Damaged(self.path, [tr("The rules cannot make sense of it: {error}", error=error)]) from error
            self._run(changes.statements(before, changes.snapshot(world), world.outbox))

        with self._altering():
            migrate(self._db, self.path, take)

    def seal(self) -> None:
        """Refuse writes from now on, which a private copy would otherwise take and then lose."""
        self.query("PRAGMA query_only = ON")
        self._sealed = True

    def private_copy(self, draft: Path | None = None) -> "Save":
        """All that has been committed, page for page, under the same name. With no file, it goes when it is closed."""
        copy = Save(self.path, connection.scratch(draft), draft)
        try:
            self._pour(copy._db)
            # The header comes over with the rest, and says whether the original had a write-ahead log.
            copy._db.execute("PRAGMA user_version").fetchall()
            copy._db.execute("PRAGMA journal_mode = MEMORY").fetchall()
        except BaseException:
            copy.close()
            raise
        return copy

    def replace_with(self, other: "Save") -> None:
        """Take another save's contents in one transaction, without letting go of the lock."""
        with self._altering():
            other._pour(self._db)

    def fold_log(self) -> None:
        """Bring the file itself up to date. If there is no room for that, the log keeps what it has."""
        self.mind_file()
        if self._held and self._held.log_size:
            with suppress(SaveError), explained(self.path), self._held.folding():
                self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()

    def checksum_holds(self) -> bool:
        with suppress(Damaged), self.watched():
            return (
                self._file is not None and not connection.crashed(self._file) and checksum.holds(self._db, self._file)
            )
        return False

    def close(self) -> None:
        """Leaves one plain file, which can be moved, copied or read from a read-only disk.

        If the disk is too full to take in the log, the log stays beside the file, and nothing is lost.
        """
        if self._closed:
            return
        self._check_usable()
        try:
            self.mind_file()
            if self._held:
                self._held.let_log_go()
            with suppress(SaveError), explained(self.path):
                self._settle()
        finally:
            (self._held or self._db).close()
            self._held, self._closed = None, True

    def mind_file(self) -> None:
        """If something has replaced the file, put the career back and add a notice. Every use of it does this first."""
        self._check_usable()
        if self._held and not self._db.conn.in_transaction and self._held.is_replaced():
            file, notice = self._held.recover(self.other_folder)
            self.path, self._file = self.path if file == self._file else file, file
            self.notices.append(notice)
            self._held, self._logging, self._closed = None, False, True
            self._held = HeldFile(file)
            self._db, self._closed = self._held.db, False

    def load(self) -> World:
        """The world that `commit` will be given."""
        world = self.read_world()
        self._written = changes.snapshot(world)
        return world

    def read_world(self) -> World:
        living = [table for table in TABLES.values() if table.in_memory]
        loaded = {
            table.shape: {table.found_by(one): one for one in self.read(table, table.in_memory)} for table in living
        }
        with self._reading("career"):
            return World.holding(loaded)

    def holds(self, world: World) -> bool:
        """Whether the world is as it was last loaded or committed. It does not read the file."""
        return not world.outbox and not changes.statements(self._written, changes.snapshot(world), [])

    def commit(self, world: World, only: type | None = None) -> None:
        """One transaction. If it fails the file is as it was, and the caller must load the world again.

        A caller who has changed rows of `only` one kind saves the time that it takes to look at the rest.
        """
        living = self._written | changes.snapshot(world, only)
        if statements := changes.statements(self._written, living, world.outbox):
            with self._writing():
                self._run(statements)
        self._written = living
        world.outbox.clear()

    def read(self, table: Table[T], clause: str = "", *values: object) -> list[T]:
        rows = self.query(f"{table.select} {clause}", *values)
        with self._reading(table.name):
            return [table.item(row) for row in rows]

    def query(self, sql: str, *values: object) -> list[Row]:
        with self.watched():
            return list(self._db.conn.execute(sql, values))

    def query_by_name(self, sql: str) -> list[dict[str, Any]]:
        with self.watched():
            return list(self._db.query(sql))

    def batches(self, sql: str, size: int = _BATCH) -> Iterator[list[Row]]:
        """A long answer, in parts."""
        with self.watched(), closing(self._db.conn.execute(sql)) as cursor:
            while rows := cursor.fetchmany(size):
                yield rows

    def change(self, sql: str, *values: object) -> None:
        with self._writing():
            self._db.conn.execute(sql, values)

    @contextmanager
    def watched(self, target: Path | None = None) -> Iterator[None]:
        """As `explained`, and damage is remembered."""
        self.mind_file()
        try:
            with explained(self.path, target):
                yield
        except Damaged:
            self.sound = False
            raise

    def _run(self, statements: list[changes.Statement]) -> None:
        for sql, rows in statements:
            self._db.conn.executemany(sql, rows)

    def _settle(self) -> None:
        """A file that has been refused is left as it is."""
        if self._held and (self.sound or self._logging):
            self._db.execute("PRAGMA journal_mode = DELETE").fetchall()
            self._db.execute("PRAGMA synchronous = FULL")
        if self.sound and self._file and (self._held or self._is_draft):
            checksum.write(self._db, self._file)

    def _check_usable(self) -> None:
        if self._closed:
            raise SaveError(tr("{path} has been closed.", path=self.path), tr("Open it again to use it."))
        if get_ident() != self._thread:
            raise SaveError(
                tr("{path} was opened in another thread.", path=self.path),
                tr("Use a career only in the thread that opened it."),
            )

    @contextmanager
    def _reading(self, table: str) -> Iterator[None]:
        try:
            yield
        except IMPOSSIBLE as error:
            self.sound = False
            fault = tr("The table {table} holds an impossible value: {error}.", table=table, error=error)
            raise Damaged(self.path, [fault]) from error

    def _pour(self, target: Database) -> None:
        self.mind_file()
        with self._db.atomic():
            # Python's backup would wait for ever for a lock, so it is taken first.
            self._db.execute("PRAGMA user_version").fetchall()
            self._db.conn.backup(target.conn)

    @contextmanager
    def _altering(self) -> Iterator[None]:
        """For a change that goes into the file itself, and not only into its log."""
        with self.watched():
            try:
                yield
            finally:
                if self._held:
                    self._held.note_change()
        self.commits += 1

    @contextmanager
    def _writing(self) -> Iterator[None]:
        if self._sealed:
            raise SaveError(
                tr("{path} was opened as read-only.", path=self.path), tr("Open it without read_only to play.")
            )
        with self.watched():
            if self._held and not self._logging:
                self._begin_log(self._held)
            with self._db.atomic():
                self._db.execute("PRAGMA defer_foreign_keys = ON")
                yield
        self.commits += 1
        if self._held and self._held.log_is_full:
            self.fold_log()

    def _begin_log(self, held: HeldFile) -> None:
        """The write-ahead log starts with the first write, so that only looking at a file never changes it."""
        try:
            self._db.execute("PRAGMA journal_mode = WAL").fetchall()
            self._db.execute("PRAGMA synchronous = NORMAL")
            # A week's rows then stay in memory.
            self._db.execute("PRAGMA cache_size = -16000")
            # The log's file appears with the next read.
            connection.format_of(self._db)
        finally:
            held.note_log()
        self._logging = True
