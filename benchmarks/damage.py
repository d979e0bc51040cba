"""Damages copies of a save, and sees that each is either sound or refused with a backup that restores.

python -m benchmarks.damage [COPIES] [flips] [edits] [window]

flips    500 copies, each with one bit turned over at a seeded random place, and 500 more aimed at the living world
edits    500 copies, each with a row deleted or with a value that a hand might type in one column of one table
window   100 flips of each kind, with every screen of each copy that opens shown in the window

COPIES takes the place of 500. The window's trial has a fifth as many.
"""

import os
import shutil
import sqlite3
import sys
import traceback
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from click.testing import CliRunner

from benchmarks.bands import Band, report
from shockball_desktop.app.career import open_career, start_career
from shockball_desktop.app.files import folders, saves
from shockball_desktop.app.matches.broadcast import LiveBroadcast
from shockball_desktop.app.running import Goal, Run
from shockball_desktop.career.options import Options
from shockball_desktop.cli.main import program
from shockball_desktop.domain.links import ClubLink, PlayerLink, ScreenLink
from shockball_desktop.domain.resources import SHIPPED_STRATEGIES
from shockball_desktop.domain.tactics import Boost
from shockball_desktop.match.engine.orders import Order
from shockball_desktop.storage.backups.series import BackupReason, is_good
from shockball_desktop.storage.tables import TABLES
from shockball_desktop.strategy.library import load_folders
from shockball_desktop.ui.screens.registry import Audience

SOUND, REFUSED, MENDED = "sound", "refused", "mended"
LIVING = ("sqlite_schema", "career", "manager", "clubs", "players", "galaxy", "worlds", "backrooms", "strategies")
TYPED = {
    "INTEGER": (0, -1, 1, 9, 999, 10**9, 10**17, None),
    "REAL": (0.0, -1.0, 100.0, 1e9, 1e308),
    "TEXT": ("", "x", "[]", "{}", "[9999]", '{"9999": 1}', '[{"tick": 3}]', None),
    "BLOB": (b"", b"x"),
}

Spoil = Callable[[Path], object]


class Patient:
    """A career in its third season, left in mid-match, with one backup. Each trial starts from the same files."""

    def __init__(self, seasons: int = 2) -> None:
        self.path = folders.saves_folder() / "patient.db"
        strategies = list(load_folders(SHIPPED_STRATEGIES).strategies.values())
        with start_career(self.path, Options(4, 2, 4, 300), strategies) as career:
            career.advance(seasons=seasons)
            career.advance(weeks=9)
            while not career.world.state.waiting:
                Run(career, Goal(10**6), attended=True).complete()
            live = LiveBroadcast(career)
            live.reach(10)
            live.give(Order(live.side, boost=Boost.ON, delegate=False))
            career.keeper.back_up(BackupReason.CLOSED)
            self._ledger, self._backups = career.export("ledger"), career.keeper.series
        self.original = self.path.read_bytes()
        self._kept = {file: file.read_bytes() for file in self._backups.folder.iterdir()}

    def judge(self, spoil: Spoil, weeks: int = 2, show: Callable[[Path], object] | None = None) -> str:
        """What came of it. It raises if the game has done wrong."""
        self.reset()
        spoil(self.path)
        spoilt, checked = self.path.read_bytes(), _run("check", self.path)
        if show and checked.exit_code == 0:
            show(Path(shutil.copy(self.path, self.path.with_name("shown.db"))))
        _run("table", self.path)
        _run("export", self.path, "players")
        played = _run("advance", self.path, "--weeks", weeks)
        if played.exit_code == 0:
            assert checked.exit_code == 0 or "has been rebuilt" in played.stderr, "It was rejected, but played on"
            assert "could not be backed up" not in played.stderr, played.stderr
            assert _run("check", self.path).exit_code == 0, "It was played on into damage"
            return MENDED if checked.exit_code else SOUND
        assert checked.exit_code, f"It was called sound, but refused: {played.stderr}"
        assert self.path.read_bytes() == spoilt, "It was refused, but changed"
        assert all("last good backup" in one.stderr for one in (checked, played)), played.stderr
        (backup,) = self._backups.backups()
        assert _run("restore", self.path).exit_code == 0
        with open_career(self.path.with_name("patient-restored-1.db")) as restored:
            assert restored.export("ledger") == self._ledger
        backup.path.write_bytes(spoilt)
        assert not is_good(backup), "It counts as a good backup"
        assert saves.last_good(self.path) is None
        return REFUSED

    def flips(self, count: int, tables: Iterable[str] = ()) -> Iterator[tuple[str, Spoil]]:
        """Anywhere in the file, or only in the pages of some tables."""
        rng, pages = Random(count), range(len(self.original) // 4096)
        if tables:
            sql = f"SELECT pageno - 1 FROM dbstat WHERE name IN ({', '.join('?' * len(tables))})"
            pages = [page for (page,) in self._ask(sql, *tables)]
        for _ in range(count):
            bit = 8 * 4096 * rng.choice(pages) + rng.randrange(8 * 4096)
            yield f"bit {bit % 8} of byte {bit // 8}", partial(flip, bit)

    def edits(self) -> Iterator[tuple[str, Spoil]]:
        """Of each table's first and last rows, which are the distant past and the present."""
        for table in TABLES.values():
            kinds = dict(self._ask("SELECT name, type FROM pragma_table_info(?)", table.name))
            for end in ("ASC", "DESC")[: self._ask(f"SELECT count(*) FROM {table.name}")[0][0]]:
                order = ", ".join(f"{key} {end}" for key in table.keys)
                where = f"WHERE ({table.key}) = (SELECT {table.key} FROM {table.name} ORDER BY {order} LIMIT 1)"
                changes = [(f"DELETE FROM {table.name} {where}", ())]
                changes += [
                    (f"UPDATE {table.name} SET {name} = ? {where}", (value,))
                    for name, kind in kinds.items()
                    for value in TYPED[kind]
                ]
                for sql, values in changes:
                    self.path.write_bytes(self.original)
                    try:
                        edit(sql, values, self.path)
                    except sqlite3.IntegrityError:
                        continue
                    yield f"{sql.partition(' WHERE')[0]} {values} {end}", partial(edit, sql, values)

    def _ask(self, sql: str, *values: object) -> list[tuple]:
        with closing(sqlite3.connect(":memory:")) as db:
            db.deserialize(self.original)
            return db.execute(sql, values).fetchall()

    def reset(self) -> None:
        for folder in (self.path.parent, folders.backups_folder()):
            shutil.rmtree(folder)
        for file, data in {self.path: self.original, **self._kept}.items():
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(data)


def flip(bit: int, path: Path) -> None:
    data = bytearray(path.read_bytes())
    data[bit // 8] ^= 1 << bit % 8
    path.write_bytes(data)


def edit(sql: str, values: tuple, path: Path) -> None:
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("PRAGMA synchronous = OFF")
        db.execute(sql, values)


def _run(*words: object):
    return CliRunner().invoke(program, list(map(str, words)), catch_exceptions=False)


def show_every_screen(path: Path) -> None:
    """With each of its tabs and past seasons. An error that would reach the crash dialog is raised here."""
    from PySide6.QtCore import QEvent
    from PySide6.QtWidgets import QApplication, QTabBar

    from shockball_desktop.ui.screens.registry import PAGES
    from shockball_desktop.ui.window import Window

    app, errors = QApplication.instance() or QApplication([]), []
    sys.excepthook = lambda _, error, __: errors.append(error)
    window = Window()
    window.show()
    try:
        window.begin(career := open_career(path))
        links = [
            ScreenLink(link)
            for link, page in PAGES.items()
            if page.title and page.audience not in (Audience.PLAYER, Audience.ANY_PLAYER) and link != "lab"
        ]
        links += [ClubLink(min(career.world.clubs)), ClubLink(max(career.world.clubs))]
        links += [PlayerLink(1), PlayerLink(max(career.world.players))]
        for link in links:
            window.shell.go(link)
            for bar in window.shell.screen_in_view.findChildren(QTabBar):
                for index in range(bar.count()):
                    bar.setCurrentIndex(index)
                    app.processEvents()
                    _try_seasons(window.shell.screen_in_view)
            _try_seasons(window.shell.screen_in_view)
            app.processEvents()
        window.shell.advance("day")
        app.processEvents()
    finally:
        window.close()
        window.deleteLater()
        app.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    if errors:
        raise errors[0]


def _try_seasons(screen) -> None:
    from PySide6.QtWidgets import QComboBox

    for picker in screen.findChildren(QComboBox):
        if picker.accessibleName() == "Season":
            for index in range(picker.count()):
                picker.setCurrentIndex(index)
                picker.activated.emit(index)
                screen.repaint()


def trial(title: str, patient: Patient, cases: Iterable[tuple[str, Spoil]], **how) -> Iterator[Band]:
    outcomes = Counter()
    for name, spoil in cases:
        try:
            outcomes[patient.judge(spoil, **how)] += 1
        except Exception:
            outcomes["wrong"] += 1
            print(name, traceback.format_exc(-2), file=sys.stderr)
    for outcome in (SOUND, MENDED, REFUSED):
        yield Band(f"{title}: {outcome}", outcomes[outcome])
    yield Band(f"{title}: a traceback, or wrongly treated", outcomes["wrong"], high=0)


def flips(patient: Patient, count: int, **how) -> Iterator[Band]:
    yield from trial("Flips anywhere", patient, patient.flips(count), **how)
    yield from trial("Flips in the living world", patient, patient.flips(count, LIVING), **how)


PARTS = {
    "flips": partial(flips, weeks=23),
    "edits": lambda patient, count: trial(
        "Hand edits", patient, Random(1).sample(list(patient.edits()), count), weeks=23
    ),
    "window": lambda patient, count: flips(patient, count // 5, show=show_every_screen),
}

if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with TemporaryDirectory() as home:
        os.environ["SHOCKBALL_HOME"] = home
        patient, names = Patient(), [name for name in sys.argv[1:] if not name.isdigit()]
        copies = next((int(one) for one in sys.argv[1:] if one.isdigit()), 500)
        report(band for name in names or PARTS for band in PARTS[name](patient, copies))
