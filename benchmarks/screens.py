"""Renders every screen, dark and light, at 1280x720 and 1920x1080, in a new career and a ten-season one.

python -m benchmarks.screens FOLDER [--only veteran-dark-1280] [--manual]

It lists any text that did not fit. `--manual` also remakes the pictures in docs/images.
"""

import os
import shutil
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import click
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QCheckBox, QLabel, QPushButton, QScrollArea, QWidget

from shockball_desktop.app.career import create_career, open_career
from shockball_desktop.app.files import folders
from shockball_desktop.app.files.settings import Settings
from shockball_desktop.app.lab.real_squads import Rivals
from shockball_desktop.app.matches.touchline import Mode
from shockball_desktop.career.ai.galaxy import openings
from shockball_desktop.domain.links import ClubLink, DealLink, Page, PlayerLink, ScreenLink, tab_of
from shockball_desktop.domain.resources import MANUAL, SHIPPED_STRATEGIES
from shockball_desktop.match.events import Kind
from shockball_desktop.match.staging.clips import Clip, Moment, Scene
from shockball_desktop.storage.backups.series import BackupReason
from shockball_desktop.ui.galaxy.map.scene import Layer
from shockball_desktop.ui.lab.tester import RANKING
from shockball_desktop.ui.screens.base import Screen
from shockball_desktop.ui.screens.registry import PAGES, Audience, screen_for
from shockball_desktop.ui.widgets import marks
from shockball_desktop.ui.widgets.tabs import Tabs
from shockball_desktop.ui.window import Window

PICTURES = {
    "match": "match-goal",
    "calling": "match-call-play",
    "galaxy": "galaxy-tour",
    "home": "home",
    "tactics": "tactics",
    "lab": "lab-heat",
}
MOMENTS = {
    Kind.KICKOFF: 0.58,
    Kind.PASS: 0.45,
    Kind.TACKLE: 0.68,
    Kind.SHOT_BLOCKED: 0.66,
    Kind.SHOT_MISSED: 0.63,
    Kind.REBOUND: 0.9,
    Kind.FAST_BREAK: 0.9,
    Kind.GOAL: 0.72,
    Kind.ROTATION: -0.2,
}


def front(window):
    yield "title"
    for name in ("new", "load", "exhibition", "settings", "editor"):
        window.page.buttons[name].click()
        yield name
        if name == "new":
            for way, shown in enumerate(("found", "player", "scenario"), 1):
                window.page.way.buttons[way].click()
                yield f"new-{shown}"
        if name == "editor":
            QApplication.clipboard().setText("club,name,age,colour\nKitchen Comets,Sam Okafor,old,navy")
            window.page.players.grid.paste()
            for tab, shown in enumerate(("players", "clubs", "rules")):
                window.page.tabs.setCurrentIndex(tab)
                yield f"editor-{shown}"
        window.go_back()


def screens(window):
    shell, world = window.shell, window.game.career.world
    star = max(world.players.values(), key=lambda player: (player.fame, player.club is None, player.overall))
    links = [
        ScreenLink(link)
        for link, page in PAGES.items()
        if page.title and page.audience not in (Audience.PLAYER, Audience.ANY_PLAYER)
    ]
    for link in [*links, Page.CONTRACTS, Page.DEALS, PlayerLink(star.id), ClubLink(1), DealLink(1)]:
        shell.go(link)
        name = "-".join(filter(None, [screen_for(link), tab_of(link)]))
        yield name
        for tabs in shell.screen_in_view.findChildren(Tabs):
            for tab in tabs.names[1:]:
                tabs.turn_to(tab)
                yield f"{name}-{tab}"
            tabs.setCurrentIndex(0)


def galaxy(window):
    world = window.game.career.world
    window.shell.go(Page.MAP)
    page, colonies = window.shell.screen_in_view.page, [one for held in world.colonies.values() for one in held]
    home = world.planets[world.backrooms[world.manager.club].home]
    rivals = [one for one in colonies or world.planets.values() if one.holder != world.manager.club]
    rival = min(rivals, key=home.distance)
    free = next(one.planet for one in openings.settlements(world, window.game.career.own_club(), 1))
    for name, planet, zoom in (("home", home, 2.5), ("settle", free, 12), ("tour", rival, 4), ("system", rival, 1e6)):
        page.choose(planet.id)
        page.map.look(complex(planet.x, planet.y), zoom * page.map.view.whole)
        yield f"galaxy-{name}"
    page.choose(0)
    page.map.look(0j, 0)
    page.map.layer = Layer.DISCORD
    page.refresh()
    yield "galaxy-discord"


def lab(window):
    window.shell.go(ScreenLink("lab"))
    bench = window.shell.screen_in_view.bench
    bench.files.setCurrentIndex(bench.files.findText("pragmatist", Qt.MatchFlag.MatchStartsWith))
    bench.files.activated.emit(bench.files.currentIndex())
    bench.tester.opponent.setCurrentIndex(1)
    bench.tester.matches.setCurrentIndex(0)
    bench.tester.run.click()
    while bench.tester.running:
        QTest.qWait(100)
    yield "lab-heat"
    bench.results.turn_to("rates")
    yield "lab-rates"
    bench.views.turn_to("form")
    bench.form.show_rule(5)
    bench.results.turn_to("rules")
    yield "lab-form"
    bench.views.turn_to("file")
    for name, rivals, weigh in (
        ("lab-division", Rivals.HOME, False),
        ("lab-worth", Rivals.NEXT, True),
        ("lab-ranking", RANKING, False),
    ):
        bench.tester.opponent.choose(rivals)
        bench.tester.weigh.setChecked(weigh)
        bench.tester.run.click()
        while bench.tester.running:
            QTest.qWait(100)
        yield name


def calling(page):
    sideline, wanted = page.sideline, {"match-call-play": "flick", "match-call-defence": "zone"}
    sideline.clock_choice.on.click()
    sideline.start(Mode.CALL)
    yield "match-setup"
    page.controls.play.click()
    while wanted and not page.playback.ended:
        while page.playback.playing:
            page.playback.advance(0.2)
        offered = [made for made in sideline.deck.buttons.values() if made.isVisible() and made.isEnabled()]
        for name, call in list(wanted.items()):
            if page.playback.tick > 20 and sideline.deck.buttons[call] in offered:
                yield name
                del wanted[name]
        if not offered:
            # The reserves who can replace an injured player.
            QTest.qWait(1)
            offered = [made for made in sideline.deck.findChildren(QAbstractButton) if made.isVisible()]
        (offered[page.playback.tick % len(offered)] if offered else page.controls.play).click()
    while not page.playback.ended and (page.playback.settled or page.playback.moment.phase < 0.45):
        page.playback.advance(0.02)
    page.playback.pause()
    yield "match-called"
    page.playback.seek(35)
    yield "match-half-time"


def match(window):
    while window.page is window.shell:
        window.shell.top.day.click()
    page = window.page
    yield "match-before"
    page.sideline.clock_choice.edit.click()
    yield "match-clock"
    QApplication.activeModalWidget().reject()
    page.tabs.turn_to("coach")
    yield "match-coach"
    page.tabs.turn_to("feed")
    yield from calling(page)
    page.controls.skip.click()
    yield "match-report"
    for tab in page.report.tabs.names:
        page.report.tabs.turn_to(tab)
        yield f"match-report-{tab}"
    page.controls.highlights.click()
    window.page.advance(8)
    yield "match-highlights"
    window.go_back()
    for kind, phase in MOMENTS.items():
        ticks = [event.tick for event in page.broadcast.record.events if event.kind is kind and event.tick % 35]
        if ticks:
            tick = ticks[2 * len(ticks) // 3]
            page.playback.seek(tick if phase > 0.6 else tick - 1)
            page.arena.show_moment(Moment(Clip(Scene.PLAY, tick, 0, 1, 1), phase), page.arena.manner)
            yield f"match-{kind.key}"
            if kind is Kind.TACKLE:
                page.feed.asked.emit(tick)
                yield "match-why"
                page.tabs.turn_to("feed")


def own_career(window):
    """A player's screens, in a small career of his own, and then a scenario's Home."""
    window.begin(career := create_career(folders.unused_save_path("player"), seed=7, clubs=6, player="center"))
    yield "player-offers"
    career.advance(weeks=6)
    for name in ("home", "me", "team", "contract", "shop"):
        window.shell.go(ScreenLink(name))
        yield f"player-{name}"
    window.begin(create_career(folders.unused_save_path("scenario"), seed=7, mods=["in-the-red"]))
    yield "scenario"
    window.pages.choose("editor")
    yield "scenario-editor"


def clipped(window):
    """The labels and buttons that are narrower than their words, and the screen if it needs scrolling."""
    for widget in window.findChildren(QWidget):
        if not widget.isVisible():
            continue
        plain = (
            isinstance(widget, QLabel) and not widget.wordWrap() and not isinstance(widget, marks.Line)
        ) or isinstance(widget, QPushButton | QCheckBox)
        if plain and widget.text() and widget.width() < widget.sizeHint().width() - 1:
            yield widget.text()
        if (
            isinstance(widget, QScrollArea)
            and isinstance(widget.widget(), Screen)
            and (widget.verticalScrollBar().maximum() or widget.horizontalScrollBar().maximum())
        ):
            yield "(the screen scrolls)"


def render(folder, source, theme, size):
    folder.mkdir(parents=True, exist_ok=True)
    shorten, cut = marks.shortened, set()

    def noting(text, metrics, width):
        shown = shorten(text, metrics, width)
        cut.update([text] * (shown != text))
        return shown

    with TemporaryDirectory() as home, patch.object(marks, "shortened", noting):
        os.environ["SHOCKBALL_HOME"] = home
        folders.saves_folder().mkdir()
        path = shutil.copy(source, folders.saves_folder() / "career.db")
        with open_career(path) as career:
            career.keeper.back_up(BackupReason.CLOSED)
        Settings(theme=theme, sound=False, last_save=str(path)).save()
        window = Window()
        window.resize(*size)
        window.show()
        for tour in (front, screens, galaxy, lab, match, own_career):
            if tour is screens:
                window.begin(open_career(path))
            for name in tour(window):
                # Each level of nested layouts takes a turn of the event loop to settle.
                for _ in range(6):
                    QTest.qWait(10)
                cut.clear()
                (QApplication.activeModalWidget() or window).grab().save(str(folder / f"{name}.png"))
                if found := sorted(cut | set(clipped(window))):
                    print(f"{folder.name}/{name}: {' | '.join(found)}", flush=True)
        window.close()


@click.command()
@click.argument("folder", type=click.Path(path_type=Path))
@click.option("--only", default="", help="Render only the sets that have this in their name.")
@click.option("--manual", is_flag=True)
def main(folder, only, manual):
    _app = QApplication([])
    with TemporaryDirectory() as careers:
        for age, theme, size in product(("new", "veteran"), ("dark", "light"), ((1280, 720), (1920, 1080))):
            name, source = f"{age}-{theme}-{size[0]}", Path(careers, f"{age}.db")
            if only in name:
                if not source.exists():
                    with create_career(source, seed=7, strategies=SHIPPED_STRATEGIES) as career:
                        if age == "veteran":
                            career.advance(seasons=10)
                            career.advance(weeks=11)
                render(folder / name, source, theme, size)
    for picture, name in PICTURES.items() if manual else ():
        shutil.copy(folder / "veteran-dark-1280" / f"{name}.png", MANUAL / "images" / f"{picture}.png")


if __name__ == "__main__":
    main()
