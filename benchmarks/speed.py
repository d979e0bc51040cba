"""Measures speed and size on this machine: python -m benchmarks.speed. Run it with nothing else busy."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from benchmarks.bands import Band, report
from benchmarks.match_balance import SHIPPED, played
from shockball_desktop.app import places
from shockball_desktop.app.broadcast import Broadcast
from shockball_desktop.app.career import create_career
from shockball_desktop.match.commentary import Story
from shockball_desktop.match.setup import Occasion
from shockball_desktop.match.sparring import Bout
from shockball_desktop.ui.match.arena import Arena
from shockball_desktop.ui.match.choreography import Choreographer
from shockball_desktop.ui.match.kits import kits_for
from shockball_desktop.ui.screens.registry import PAGES
from shockball_desktop.ui.window import Window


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


def commentary() -> Iterator[Band]:
    repeats, unfilled = [], 0
    for number, match in enumerate(
        played(Bout(SHIPPED["pragmatist"], SHIPPED["carousel"], occasion=Occasion(cup=True, needs_winner=True)), 1000)
    ):
        broadcast = Broadcast(match.record(), Story(number, number % 2 == 0, frozenset({number % 14})))
        lines = [text for frame in broadcast.lines for _, text in frame]
        repeats.append(100 * (1 - len(set(lines)) / len(lines)))
        unfilled += sum(bool(re.search(r"_[A-Z]+_|[][|]", line)) for line in lines)
    yield Band("Commentary lines repeated, mean of 1,000 matches", sum(repeats) / len(repeats), high=15, unit="%")
    yield Band("Commentary lines repeated, worst match", max(repeats), high=15, unit="%")
    yield Band("Lines with an unfilled token", unfilled, high=0)


def arena() -> Iterator[Band]:
    match = next(played(Bout(SHIPPED["blitz"], SHIPPED["carousel"]), 1))
    broadcast = Broadcast(match.record(), Story())
    stage = Arena(broadcast, kits_for(broadcast, None), Choreographer(broadcast.frames))
    stage.resize(1920, 1080)
    canvas = QImage(1920, 1080, QImage.Format.Format_RGB32)
    stage.render(canvas)
    times = []
    for tick in range(1, len(broadcast.frames)):
        for tenth in range(1, 11):
            stage.show_moment(tick, tenth / 10)
            times.append(1000 * seconds(stage.render, canvas))
    yield Band("An arena frame at 1920x1080, median", median(times), high=8, unit=" ms")
    yield Band("An arena frame, 99th percentile", sorted(times)[len(times) * 99 // 100], high=8, unit=" ms")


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


def responsiveness(window) -> Iterator[Band]:
    def painted(action, *arguments):
        action(*arguments)
        QApplication.processEvents()

    shell, days = window.shell, []
    while len(days) < 60:
        if window.page is shell:
            days.append(1000 * seconds(painted, shell.top.day.click))
        else:
            window.page.skip.click()
            painted(window.page.go_on.click)
    yield Band("Advance Day in the window, median", median(days), unit=" ms")
    yield Band("Advance Day in the window, worst", max(days), unit=" ms")
    for visit in ("first", "later"):
        times = [1000 * seconds(painted, shell.go, link) for link, page in PAGES.items() if page.title]
        yield Band(f"Changing screen, {visit} visit, worst", max(times), unit=" ms")


def every_band(folder: Path) -> Iterator[Band]:
    yield from engine()
    start = perf_counter()
    with create_career(folder / "seasons.db", seed=1) as career:
        yield Band("A new career", perf_counter() - start, unit=" s")
        yield Band(
            "A default season, unattended and saved, median of 5",
            median(seconds(career.advance, seasons=1) for _ in range(5)),
            unit=" s",
        )
    yield Band("Size of the save, for each of those seasons", (folder / "seasons.db").stat().st_size / 5e6, unit=" MB")
    _app = QApplication([])
    window = Window(debug_level=50)
    window.resize(1280, 720)
    window.show()
    window.begin(create_career(places.saves_folder() / "window.db", seed=1))
    QApplication.processEvents()
    yield from fast_forward(window)
    yield from responsiveness(window)
    yield from arena()
    window.close()
    yield from commentary()


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ["SHOCKBALL_HOME"] = home
        report(every_band(Path(home)))
