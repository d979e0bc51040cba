"""The one window. It shows one page at a time: the title and its pages, a career, or a match over either."""

import gc
from collections.abc import Callable

from PySide6.QtCore import QByteArray, QSize, Qt
from PySide6.QtGui import QCloseEvent, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractButton, QApplication, QMainWindow, QStackedWidget, QWidget

from shockball_desktop.app import debug
from shockball_desktop.app.broadcast import Broadcast
from shockball_desktop.app.career import Career, new_seed, open_career, start_in_saves_folder
from shockball_desktop.app.saves import open_sample
from shockball_desktop.app.settings import Settings
from shockball_desktop.career.founding import Options
from shockball_desktop.domain.errors import ShockballError
from shockball_desktop.ui.backup_timer import BackupTimer
from shockball_desktop.ui.front.exhibition import ExhibitionPage
from shockball_desktop.ui.front.load import LoadPage
from shockball_desktop.ui.front.manual import Manual
from shockball_desktop.ui.front.new_career import NewCareerPage
from shockball_desktop.ui.front.preferences import SettingsPage
from shockball_desktop.ui.front.recovery import explain
from shockball_desktop.ui.front.title import TitlePage
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.guard import guard_handlers
from shockball_desktop.ui.lab.workbench import Workbench
from shockball_desktop.ui.match.page import MatchPage
from shockball_desktop.ui.shell.frame import Shell
from shockball_desktop.ui.theme import apply_theme
from shockball_desktop.ui.widgets.kit import button, column, panel
from shockball_desktop.ui.words import tr


class Window(QMainWindow):
    def __init__(self, debug_level: int = 0) -> None:
        guard_handlers()
        super().__init__()
        self.settings = Settings.load()
        self.game: Game | None = None
        self._debug_level = debug_level
        self._backups = BackupTimer(self, self._resting)
        self._apply_theme()
        self.setWindowTitle("Shockball Desktop")
        self.setMinimumSize(1200, 640)
        self.resize(QSize(1360, 800).boundedTo(self.screen().availableSize() - QSize(0, 32)))
        self.restoreGeometry(QByteArray.fromBase64(self.settings.geometry.encode()))
        self._pages = QStackedWidget()
        self.setCentralWidget(self._pages)
        QShortcut(QKeySequence("F1"), self).activated.connect(lambda: self._choose("manual"))
        self._show_first_page()

    @property
    def page(self) -> QWidget:
        return self._pages.currentWidget() or self

    @property
    def shell(self) -> Shell | None:
        first = self._pages.widget(0)
        return first if isinstance(first, Shell) else None

    def begin(self, career: Career) -> None:
        self._close_career()
        self.game = Game(career, self.settings)
        self._backups.follow(career)
        self.settings.set("last_save", str(career.save.path.resolve()))
        self._attempt(lambda: debug.set_level(career, self._debug_level))
        self._show_first_page()
        # Qt's classes and the world live long. Left in, they would make each full collection a visible pause.
        gc.unfreeze()
        gc.collect()
        gc.freeze()

    def watch(self, broadcast: Broadcast) -> None:
        page = MatchPage(broadcast, self.settings, self.game)
        page.left.connect(self._leave_match)
        self._push(page)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter presses the button that has the focus, as it does in a dialog."""
        focused = self.focusWidget()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(focused, QAbstractButton):
            focused.click()

    def closeEvent(self, _: QCloseEvent) -> None:
        self.settings.set("geometry", bytes(self.saveGeometry().toBase64().data()).decode())
        self._close_career()

    def _choose(self, name: str) -> None:
        match name:
            case "continue":
                self._attempt(lambda: self.begin(open_career(self.settings.last_save)))
            case "quick":
                self._attempt(lambda: self.begin(start_in_saves_folder(Options(new_seed()))))
            case "sample":
                self._attempt(lambda: self.begin(open_sample()))
            case "new":
                self._attempt(lambda: self._push(NewCareerPage(self.begin, self.go_back)))
            case "load":
                self._push(LoadPage(self.begin, self._show_first_page, self.settings))
            case "exhibition":
                self._attempt(lambda: self._push(ExhibitionPage(self.watch, self.go_back)))
            case "settings":
                self._push(SettingsPage(self.settings, self._restyle, self.go_back))
            case "lab":
                self._open_lab()
            case "manual":
                Manual(self).show()
            case "title":
                self._close_career()
                self._show_first_page()

    def _open_lab(self) -> None:
        bench = Workbench(self.settings)
        bench.header.insertWidget(0, button("", self.go_back, "flat", "arrow-left", tr("Back")))
        bench.watch.connect(self.watch)
        bench.refresh()
        self._push(panel(column(bench, margin=16)))

    def _attempt(self, action: Callable[[], object]) -> None:
        try:
            action()
        except ShockballError as error:
            explain(self, error, self.begin)

    def _resting(self) -> bool:
        shell = self.shell
        return shell is not None and self.page is shell and not shell.calendar.running

    def _show_first_page(self) -> None:
        while self._pages.count():
            self.go_back()
        if self.game:
            # A new look takes a new shell, and a new Game leaves the old shell's connections behind.
            self.game = Game(self.game.career, self.settings)
            self.game.watched.connect(self.watch)
            shell = Shell(self.game)
            shell.asked_for.connect(self._choose)
            shell.failed.connect(lambda error: explain(self, error, self.begin))
            self._push(shell)
        else:
            self._push(TitlePage(self.settings, self._choose))

    def _push(self, page: QWidget) -> None:
        self._pages.setCurrentIndex(self._pages.addWidget(page))
        page.setFocus()

    def go_back(self) -> None:
        page = self._pages.widget(self._pages.count() - 1)
        if page:
            self._halt(page)
            self._pages.removeWidget(page)
            page.deleteLater()
        if self._pages.count():
            self._pages.setCurrentIndex(self._pages.count() - 1)
            self.page.setFocus()

    def _halt(self, page: QWidget) -> None:
        """Stop whatever a page has running."""
        if isinstance(page, MatchPage):
            page.halt()
        for bench in page.findChildren(Workbench):
            bench.tester.cancel()

    def _leave_match(self, link: str) -> None:
        self.go_back()
        if shell := self.shell:
            shell.go(link) if link else shell.refresh()
            shell.report_alerts()

    def _close_career(self) -> None:
        if shell := self.shell:
            shell.calendar.cancel()
        for index in range(self._pages.count()):
            self._halt(self._pages.widget(index) or self)
        self._backups.finish()
        if self.game:
            self.game.career.close()
            self.game = None

    def _apply_theme(self) -> None:
        if isinstance(app := QApplication.instance(), QApplication):
            apply_theme(app, self.settings.theme)

    def _restyle(self) -> None:
        self._apply_theme()
        self._show_first_page()
        self._choose("settings")
