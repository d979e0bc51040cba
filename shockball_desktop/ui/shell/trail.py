"""The screens that Back and Forward return to, each as it was left."""

from dataclasses import dataclass

from PySide6.QtWidgets import QScrollArea

from shockball_desktop.domain.links import Link, Page, ScreenLink
from shockball_desktop.ui.screens.base import Screen
from shockball_desktop.ui.widgets.table import DataTable
from shockball_desktop.ui.widgets.tabs import Tabs

_LONGEST = 100


class Bookmark:
    """A screen's choices, its tabs, the order, filter and selection of its tables, and all that was scrolled."""

    def __init__(self, screen: Screen, frame: QScrollArea) -> None:
        self._restore_choices = screen.keep_choices()
        self._tabs = [(tabs, tabs.currentIndex()) for tabs in screen.findChildren(Tabs)]
        self._tables = [(table, table.view()) for table in screen.findChildren(DataTable)]
        bars = (area.verticalScrollBar() for area in (frame, *screen.findChildren(QScrollArea)))
        self._bars = [(bar, bar.value()) for bar in bars]

    def restore_choices(self) -> None:
        """Before the screen is refreshed, since these decide what it is filled with."""
        self._restore_choices()
        for table, view in self._tables:
            table.return_to(view)
        for tabs, index in self._tabs:
            tabs.setCurrentIndex(index)

    def restore_positions(self) -> None:
        """Once it has been refreshed."""
        for table, _ in self._tables:
            table.finish_returning()
        for bar, value in self._bars:
            bar.setValue(value)


@dataclass
class Visit:
    link: Link
    bookmark: Bookmark | None = None


class Trail:
    def __init__(self, link: Link) -> None:
        self._visits, self._at = [Visit(link)], 0

    @property
    def here(self) -> Visit:
        return self._visits[self._at]

    def can_step(self, step: int) -> bool:
        return 0 <= self._at + step < len(self._visits)

    def step(self, step: int) -> None:
        self._at += step

    def go(self, link: Link) -> None:
        """A new visit takes the place of those that Forward led to."""
        if _place(link) != _place(self.here.link):
            self._visits = [*self._visits[: self._at + 1], Visit(link)][-_LONGEST:]
            self._at = len(self._visits) - 1
        self.here.bookmark = None

    def replace(self, link: Link) -> None:
        self._visits[self._at] = Visit(link)


def _place(link: Link) -> Link:
    return ScreenLink(link.screen, link.tab) if isinstance(link, Page) else link
