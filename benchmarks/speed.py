"""Measures speed and size on this machine, which should have nothing else busy.

python -m benchmarks.speed [engine] [career] [window] [load]
"""

import os
import re
import shutil
import sqlite3
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import replace
from itertools import pairwise
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from PySide6.QtCore import QEvent, QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox

from benchmarks.bands import Band, report
from benchmarks.match_balance import SHIPPED, played
from shockball_desktop.app.career import create_career, open_career
from shockball_desktop.app.files import folders
from shockball_desktop.app.lab.sparring import Bout
from shockball_desktop.domain.links import Page, ScreenLink
from shockball_desktop.storage.backups.series import BackupReason, Series
from shockball_desktop.ui.screens.registry import PAGES, Audience
from shockball_desktop.ui.window import Window

FIRST_PAINT = """
from shockball_desktop.cli.main import main
from shockball_desktop.ui.front.backdrop import Backdrop
paint = Backdrop.paintEvent
Backdrop.paintEvent = lambda *given: (paint(*given), print(flush=True))[0]
main()
"""


def seconds(action, *arguments, **options) -> float:
    start = perf_counter()
    action(*arguments, **options)
    return perf_counter() - start


def engine() -> Iterator[Band]:
    for first, second in (("balanced", "balanced"), ("pragmatist", "blitz")):
        took = seconds(lambda bout: sum(1 for _ in played(bout, 5000)), Bout(SHIPPED[first], SHIPPED[second]))
        yield Band(f"Matches a second, one core: {first} and {second}", 5000 / took, 700)
    command = [sys.executable, "-m", "shockball_desktop", "lab", "pragmatist", "blitz", "--matches", "10000"]
    yield Band(
        "10,000 Lab matches on every core",
        seconds(subprocess.run, command, capture_output=True, check=True),
        high=10,
        unit=" s",
    )


def fast_forward(window) -> Iterator[Band]:
    """A timer that wants every turn of the event loop sees the longest time for which the window was deaf."""
    shell, loop, beats = window.shell, QEventLoop(), [perf_counter()]
    pulse = QTimer(interval=0, timeout=lambda: beats.append(perf_counter()))
    pulse.start()
    shell.calendar.stopped.connect(lambda _: QTimer.singleShot(0, loop.quit))
    shell.console.jumps["weeks20"].click()
    loop.exec()
    beats.append(perf_counter())
    pulse.stop()
    yield Band("20 weeks fast-forwarded in the window", beats[-1] - beats[0], high=2, unit=" s")
    yield Band(
        "Longest that the window was unresponsive", 1000 * max(b - a for a, b in pairwise(beats)), high=100, unit=" ms"
    )


def painted(action, *arguments) -> float:
    start = perf_counter()
    action(*arguments)
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return 1000 * (perf_counter() - start)


def advancing(window) -> Iterator[Band]:
    """Through a whole season and its turn. A day that opens a match includes that."""
    shell, days, season = window.shell, [], window.game.career.season
    window.game.career.world.manager.confidence = 100
    while len(days) < 210 or window.game.career.season == season:
        if window.page is shell:
            days.append(painted(shell.top.day.click))
        else:
            window.page.controls.skip.click()
            painted(window.page.go_on.click)
    yield Band("Advance Day in the window, median", median(days), high=50, unit=" ms")
    yield Band("Advance Day in the window, worst", max(days), high=250, unit=" ms")


def changing_screen(window) -> Iterator[Band]:
    for visit in ("first", "later"):
        times = {
            link: painted(window.shell.go, ScreenLink(link))
            for link, page in PAGES.items()
            if page.title and page.audience not in (Audience.PLAYER, Audience.ANY_PLAYER)
        }
        worst = max(times, key=times.get)
        yield Band(f"Changing screen, {visit} visit, worst ({worst})", times[worst], high=100, unit=" ms")


def planning(window) -> Iterator[Band]:
    """Steps through every choice on the Tactics screen, each a plan whose odds are new."""
    window.shell.go(Page.PLAN)
    times = []
    for picker in window.shell.screen_in_view.plan.findChildren(QComboBox):
        for key in (Qt.Key.Key_Down, Qt.Key.Key_Up):
            while picker.currentIndex() != (picker.count() - 1 if key == Qt.Key.Key_Down else 0):
                times.append(painted(QTest.keyClick, picker, key))
                QTest.qWait(100)
    yield Band("A change on the Tactics screen, until its odds show, median", median(times), high=100, unit=" ms")
    yield Band("The same, worst", max(times), high=100, unit=" ms")


def star_map(folder: Path) -> Iterator[Band]:
    """Each frame is of a new view, as when dragging or zooming, in a window of 1920x1080."""
    for stars, making, frame in ((10_000, 2, 16), (100_000, 5, 33)):
        path = folder / f"{stars}.db"
        yield Band(
            f"`new` with {stars:,} stars",
            seconds(program, "new", path, "--stars", stars, "--seed", 1),
            high=making,
            unit=" s",
        )
        yield Band("Its save", path.stat().st_size / 1e6, high=5, unit=" MB")
        program("advance", path, "--seasons", 2)
        window = shown(1920, 1080)
        window.begin(open_career(path))
        painted(window.shell.go, ScreenLink("galaxy"))
        chart, zooms = window.shell.screen_in_view.page.map, {}
        for zoom in (1, 1.5, 2.5, 4, 8, 16, 40, 100, 1000):
            frames = []
            for step in range(25):
                chart.look(complex(900 + step / zoom, 700) * min(1, zoom - 1), zoom * chart.view.whole)
                frames.append(1000 * seconds(chart.repaint))
            zooms[zoom] = median(frames)
        yield Band("A map frame, median at the slowest zoom", max(zooms.values()), high=frame, unit=" ms")
        window.close()


def seasons(folder: Path) -> Iterator[Band]:
    """Seasons 2 and 50, and the larger world's second, are each played from a copy five times, in turn.

    They are compared by their fastest runs, which a busy neighbour on the machine disturbs least.
    """
    careers = {"early": (3, 1), "late": (3, 49), "large": (30, 1)}
    new = {}
    for name, (divisions, played_first) in careers.items():
        with create_career(folder / f"{name}.db", seed=1, divisions=divisions) as career:
            new[name] = career.save.size
            career.advance(seasons=played_first)
    times = {name: [] for name in careers}
    for _ in range(5):
        for name in careers:
            copy = shutil.copy(folder / f"{name}.db", folder / "copy.db")
            os.sync()  # Or the game's first flush to disk would pay for writing the whole copy.
            with open_career(copy) as career:
                times[name].append(seconds(career.advance, seasons=1))
    early, late, large = map(min, times.values())
    yield Band("A default season, unattended and saved, median", median(times["early"]), unit=" s")
    yield Band("The same, fastest", early, unit=" s")
    yield Band("Season 50 against season 2", late / early, high=1.2)
    yield Band("Ten times the clubs", large / early, high=11)
    grown = (folder / "late.db").stat().st_size - new["late"]
    yield Band("Growth of the save, a season", grown / 49e6, high=2, unit=" MB")


def program(*arguments) -> None:
    subprocess.run([sys.executable, "-m", "shockball_desktop", *map(str, arguments)], capture_output=True, check=True)


def launch() -> float:
    with subprocess.Popen([sys.executable, "-c", FIRST_PAINT], stdout=subprocess.PIPE) as game:
        took = seconds(game.stdout.readline)
        game.kill()
    return took


def shown(width=1280, height=720, debug_level=0) -> Window:
    window = Window(debug_level)
    window.resize(width, height)
    window.show()
    QTest.qWait(100)
    return window


def old_career(path: Path) -> list[Band]:
    """In a process of its own, so that the memory and the first visits are a player's."""
    # It was closed as the window would close it, so no backup is due.
    _app, window = QApplication([]), shown()
    window.shell  # noqa: B018 - the game loads behind the title
    opening = painted(lambda: window.begin(open_career(path))) / 1000
    settling = QEventLoop()
    window.shell.settled.connect(settling.quit)
    settling.exec()
    bands = [
        Band("Opening a 50-season career", opening, high=1, unit=" s"),
        *changing_screen(window),
        *advancing(window),
    ]
    # Unlike the peak that getrusage gives, Linux's own does not start from the parent process's.
    peak = int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1e3
    return [*bands, Band("Memory after all that, at its peak", peak, high=350, unit=" MB")]


def checking(path: Path) -> Iterator[Band]:
    with closing(sqlite3.connect(path)) as db:
        db.execute("DROP TABLE checksum")
    start = perf_counter()
    with open_career(path) as career:
        yield Band("Opening a 50-season career that has no checksum", perf_counter() - start, unit=" s")
        yield Band("Checking and backing it up", seconds(career.keeper.back_up, BackupReason.CLOSED), unit=" s")


def many_careers(_: Path) -> Iterator[Band]:
    """Each has a backup."""
    first = folders.saves_folder() / "first.db"
    with create_career(first, seed=1, divisions=1, clubs=2, stars=100) as career:
        career.keeper.back_up(BackupReason.CLOSED)
        series = career.keeper.series
    for number in range(999):
        copy = Series(series.folder.with_name(f"{number:012}"), replace(series.note, stamp=""))
        copy.note.save = str(shutil.copy(first, first.with_name(f"{number}.db")).resolve())
        shutil.copytree(series.folder, copy.folder)
        copy.write_note()
    _app, window = QApplication.instance() or QApplication([]), shown()
    pages, start = window.pages, perf_counter()
    yield Band("Load with 1,000 careers: until it shows", painted(pages.choose, "load"), high=500, unit=" ms")
    while len(window.page.table.rows) < 1000:
        QApplication.processEvents()
    yield Band("Until it has filled in", perf_counter() - start, unit=" s")
    window.close()


def in_a_career(folder: Path) -> Iterator[Band]:
    yield from seasons(folder)
    yield Band("Launch to the title screen, median", median(launch() for _ in range(5)), high=1, unit=" s")
    yield from checking(folder / "late.db")
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        yield from pool.submit(old_career, folder / "late.db").result()


def in_the_window(folder: Path) -> Iterator[Band]:
    _app = QApplication.instance() or QApplication([])
    window = shown(debug_level=50)
    window.begin(create_career(folders.saves_folder() / "window.db", seed=1))
    QApplication.processEvents()
    yield from fast_forward(window)
    yield from planning(window)
    window.close()
    yield from star_map(folder)


PARTS = {
    "engine": lambda _: engine(),
    "career": in_a_career,
    "window": in_the_window,
    "load": many_careers,
}

if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ["SHOCKBALL_HOME"] = home
        report(band for name in sys.argv[1:] or PARTS for band in PARTS[name](Path(home)))
