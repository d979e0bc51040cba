"""A page that has been closed is gone, with all that it held."""

import gc
import subprocess
import sys
import weakref
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from shockball_desktop.domain.links import ClubLink, DealLink, PlayerLink, ScreenLink
from shockball_desktop.ui.screens.registry import PAGES, Audience


def outlives(user, open_it, close_it):
    """Whether the page survives being closed, and how many more widgets with no parent there are afterwards."""

    def orphans():
        user.settle()
        gc.collect()
        user.settle()
        return len(QApplication.topLevelWidgets())

    before = orphans()
    open_it()
    page = weakref.ref(user.window.page)
    close_it()
    gained = max(0, orphans() - before)
    return page() is not None, gained


@pytest.mark.parametrize("name", ["New Career", "Load", "Exhibition", "Strategy Lab", "Settings"])
def test_a_page_of_the_title(user, name):
    assert outlives(user, lambda: user.click(name), lambda: user.press(Qt.Key.Key_Escape)) == (False, 0)


def test_a_live_match_and_its_replay(owner):
    owner.window.shell._idle.blockSignals(True)
    owner.go_to_match()
    owner.click("Back")
    assert outlives(owner, lambda: owner.click("Go to match"), lambda: owner.click("Take the result", "Continue")) == (
        False,
        0,
    )
    owner.click("League")
    assert outlives(owner, lambda: owner.cell("Results", bool, "Score"), lambda: owner.click("Back")) == (False, 0)


def test_a_career_with_every_screen_visited(user, career):
    def visit():
        user.window.begin(career)
        for link in [
            *(ScreenLink(link) for link, page in PAGES.items() if page.title and page.audience is not Audience.PLAYER),
            ClubLink(1),
            PlayerLink(1),
            DealLink(1),
        ]:
            user.window.shell.go(link)
        for tab in ("planets", "staff", "rigs", "core"):
            user.window.shell.go(ScreenLink("galaxy", tab))

    assert outlives(user, visit, lambda: user.window.shell.asked_for.emit("title")) == (False, 0)


def test_the_title_screen_does_not_wait_for_the_heavy_libraries():
    code = "import sys, shockball_desktop.ui.launch; print({'numpy', 'lark', 'sqlite_utils'} & set(sys.modules))"
    root = Path(__file__).parents[2]
    assert subprocess.check_output([sys.executable, "-c", code], cwd=root, text=True).strip() == "set()"
