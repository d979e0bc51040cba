"""Presses every control on every screen, in a seeded random order. Any exception or Qt warning fails a test."""

from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QLineEdit,
    QListWidget,
    QSpinBox,
    QTabBar,
    QToolButton,
    QWidget,
)

from shockball_desktop.app import debug
from shockball_desktop.career.ai import expansion
from shockball_desktop.ui.galaxy.map import GalaxyMap
from shockball_desktop.ui.match.page import MatchPage
from shockball_desktop.ui.screens.registry import PAGES
from shockball_desktop.ui.widgets.table import Table
from tests.ui.user import LEFT

KINDS = (QAbstractButton, QComboBox, QSpinBox, QLineEdit, QTabBar, Table, QListWidget, GalaxyMap)
MOST_PRESSES = 400
LEAVING = ("Back", "Skip to the end", "Take the result", "Continue")


class Presser:
    def __init__(self, user, seed):
        self.user, self.rng, self.pressed = user, Random(seed), set()

    def controls(self, within, place):
        """Those in view that have not been pressed, each known by its place, kind and name. Each tab is a control."""
        found = {}
        for widget in within.findChildren(QWidget):
            inner = isinstance(widget, QToolButton) or isinstance(widget.parent(), QSpinBox | QComboBox)
            if isinstance(widget, KINDS) and widget.isVisible() and widget.isEnabled() and not inner:
                name = "".join(char for char in widget.accessibleName() if not char.isdigit()).partition(":")[0]
                parts = (
                    [n for n in range(widget.count()) if widget.isTabVisible(n)]
                    if isinstance(widget, QTabBar)
                    else [None]
                )
                found |= {(place, type(widget).__name__, name, part): widget for part in parts}
        return {key: widget for key, widget in found.items() if key not in self.pressed}

    def press(self, key, widget):
        qtbot, rng = self.user.qtbot, self.rng
        self.pressed.add(key)
        if isinstance(widget, QTabBar):
            qtbot.mouseClick(widget, LEFT, pos=widget.tabRect(key[-1]).center())
        elif isinstance(widget, QComboBox | QSpinBox):
            qtbot.keyClick(widget, rng.choice([Qt.Key.Key_Down, Qt.Key.Key_Up]))
        elif isinstance(widget, QLineEdit):
            widget.selectAll()
            qtbot.keyClicks(widget, rng.choice(["7m", "a", "<b>&"]))
            qtbot.keyClick(widget, Qt.Key.Key_Return)
        elif isinstance(widget, QAbstractButton):
            self.user.click(widget)
        else:
            target = widget if isinstance(widget, GalaxyMap) else widget.viewport()
            qtbot.mouseClick(
                target, LEFT, pos=QPoint(rng.randrange(target.width()), rng.randrange(max(1, min(90, target.height()))))
            )
        self.answer_whatever_opened()

    def answer_whatever_opened(self):
        self.user.settle()
        if popup := QApplication.activePopupWidget():
            self.user.qtbot.keyClick(popup, Qt.Key.Key_Down)
            self.user.qtbot.keyClick(popup, Qt.Key.Key_Return)
            popup.hide()
        for box in self.user.window.findChildren(QDialog):
            while self.is_open(box) and (left := self.controls(box, box.windowTitle())):
                self.press(*self.pick(left, last=("Cancel", "Close")))
            if self.is_open(box):
                box.reject()

    def is_open(self, box):
        return box in self.user.window.findChildren(QDialog) and box.isVisible()

    def pick(self, left, last=()):
        """What would take the others out of view waits until they have been pressed."""
        turns = {
            key: (key[2].strip() in last, key[-1] is not None, widget.property("kind") == "segment")
            for key, widget in left.items()
        }
        key = self.rng.choice(sorted((key for key in left if turns[key] == min(turns.values())), key=repr))
        return key, left[key]

    def exhaust(self, place, arrive, last=()):
        """`arrive` brings the page into view, if a press has led elsewhere, and returns it."""
        for _ in range(MOST_PRESSES):
            if not (left := self.controls(arrive(), place)):
                return
            self.press(*self.pick(left, last))
        raise AssertionError(f"{place} never runs out of controls")


@pytest.fixture(autouse=True)
def no_other_programs(monkeypatch):
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda _: True)
    for name in ("getOpenFileName", "getSaveFileName"):
        monkeypatch.setattr(QFileDialog, name, lambda *_, **__: ("", ""))


def test_every_control_of_a_career_over_several_weeks(user, veteran):
    window, presser = user.window, Presser(user, 1)
    debug.execute(veteran, "money 200m")
    window.begin(veteran)
    world, shell, day = veteran.world, window.shell, veteran.world.state.day
    rival = next(club for club in world.clubs if club != world.manager.club and world.colonies[club])
    worlds = [world.colonies[rival][0].id, world.backrooms[world.manager.club].home]
    worlds += [one.planet.id for one in expansion.settlements(world, veteran.own_club(), 1)]
    links = [link for link, page in PAGES.items() if page.title]
    links += [f"galaxy/{number}" for number in worlds] + [f"club/{rival}", f"deal/{rival}"]
    links += [f"player/{world.squads[club][0].id}" for club in (None, rival, world.manager.club)]
    links += [f"market/{view}" for view in ("free", "deals")] + ["squad/contracts"]

    def screen(link):
        while window.page is not shell:
            window.go_back()
        if shell.page != link.partition("/")[0] or link != screen.last:
            shell.go(link)
        screen.last = link
        return shell.screen_in_view

    screen.last = ""
    for number, link in enumerate(presser.rng.sample(links, len(links))):
        presser.exhaust(link, lambda link=link: screen(link))
        if number % 5 == 4:
            screen("home")
            page = user.go_to_match()
            presser.exhaust(
                f"match {number}", lambda page=page: page if window.page is page else shell.top.crest, LEAVING
            )
            user.play_until(lambda: not user.world.state.waiting)
    presser.exhaust("bars", lambda: screen("home") and shell.sidebar, ("Menu",))
    names = {key[2].strip() for key in presser.pressed}
    assert {"Auto-pick", "Make offer", "Beam", "Propose", "Run", "Take the coach", "Substitute"} <= names
    assert (user.world.state.day >= day + 14, len(presser.pressed) > 300, veteran.check()) == (True, True, [])


@pytest.mark.parametrize("name", ["New Career", "Load", "Exhibition", "Settings"])
def test_every_control_before_a_career(user, name):
    presser = Presser(user, 1)
    user.click("Sample Career")

    def page():
        if type(user.window.page).__name__.removesuffix("Page") != name.replace(" ", ""):
            user.window.pages.choose("title")
            user.click(name)
        return user.window.page

    presser.exhaust(name, page, ("Back", "Start", "Open", "Play", "Delete…"))
    assert "Back" in {key[2] for key in presser.pressed}


def test_the_first_kickoff_takes_five_clicks_at_most_and_a_routine_week_three(user):
    clicks = ["Quick Start"]
    user.click("Quick Start")
    while not isinstance(user.window.page, MatchPage):
        clicks.append("To next match")
        user.run_on()
    user.click("Watch and coach")
    assert (user.window.page.playback.playing, len(clicks) + 1 <= 5) == (True, True), clicks
    user.click("Skip to the end", "Continue")
    weeks = []
    for _ in range(4):
        count, played = 0, len(user.career.export("matches"))
        while not isinstance(user.window.page, MatchPage):
            count += 1
            user.run_on()
        user.click("Take the result", "Continue")
        weeks.append((count + 2, len(user.career.export("matches")) > played))
    assert min(weeks) == (3, True)
