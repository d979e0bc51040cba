"""The one window. It shows one page at a time: the title and its pages, a career, or a match over either."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QSize, Qt
from PySide6.QtGui import QCloseEvent, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractButton, QApplication, QMainWindow, QStackedWidget, QWidget

from shockball_desktop.app.files.settings import Settings
from shockball_desktop.ui.front.title import TitlePage
from shockball_desktop.ui.guard import guard_handlers
from shockball_desktop.ui.scale import SMALLEST
from shockball_desktop.ui.theme import apply_theme

if TYPE_CHECKING:
    from shockball_desktop.app.career import Career
    from shockball_desktop.ui.game import Game
    from shockball_desktop.ui.pages import Pages
    from shockball_desktop.ui.shell.frame import Shell


class Window(QMainWindow):
    def __init__(self, debug_level: int = 0) -> None:
        guard_handlers()
        super().__init__()
        # Unless its keyboard navigation is on, a Mac would let Tab reach no button.
        QApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
        self.settings = Settings.load()
        self._debug_level = debug_level
        self.apply_theme()
        self.setWindowTitle("Shockball Desktop")
        self.setMinimumSize(SMALLEST)
        self.resize(QSize(1360, 800).boundedTo(self.screen().availableSize() - QSize(0, 32)))
        self.restoreGeometry(QByteArray.fromBase64(self.settings.geometry.encode()))
        self._stack = QStackedWidget()
        self.setCentralWidget(self._stack)
        QShortcut(QKeySequence("F1"), self).activated.connect(lambda: self.pages.choose("manual"))
        self.start_from(None)

    @cached_property
    def pages(self) -> "Pages":
        from shockball_desktop.ui.pages import Pages

        guard_handlers()
        return Pages(self, self._debug_level)

    @property
    def page(self) -> QWidget:
        return self._stack.currentWidget() or self

    @property
    def stacked(self) -> list[QWidget]:
        return list(filter(None, map(self._stack.widget, range(self._stack.count()))))

    @property
    def game(self) -> "Game | None":
        return self.pages.game

    @property
    def shell(self) -> "Shell | None":
        return self.pages.shell

    def begin(self, career: "Career") -> None:
        self.pages.begin(career)

    def start_from(self, first: QWidget | None) -> None:
        """Drop every page, and show this one or else the title."""
        while self._stack.count():
            self.go_back()
        self.push(first or TitlePage(self.settings, lambda name: self.pages.choose(name)))

    def push(self, page: QWidget) -> None:
        self._stack.setCurrentIndex(self._stack.addWidget(page))
        page.setFocus()

    def go_back(self) -> None:
        for page in self.stacked[-1:]:
            self.pages.halt(page)
            self._stack.removeWidget(page)
            page.deleteLater()
        if self._stack.count():
            self._stack.setCurrentIndex(self._stack.count() - 1)
            self.page.setFocus()

    def apply_theme(self) -> None:
        if isinstance(app := QApplication.instance(), QApplication):
            apply_theme(app, self.settings.theme)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter presses the button that has the focus, as it does in a dialog. Esc leaves a page of the title's."""
        focused = self.focusWidget()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(focused, QAbstractButton):
            focused.click()
        elif event.key() == Qt.Key.Key_Escape and len(self.stacked) > 1:
            self.pages.leave()

    def closeEvent(self, _: QCloseEvent) -> None:
        self.settings.set("geometry", bytes(self.saveGeometry().toBase64().data()).decode())
        # Backing up a long career takes a second or two, which nobody should have to watch.
        self.hide()
        self.pages.close_career()
