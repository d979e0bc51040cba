"""All that the window shows after the title. It brings in most of the game, so the title is painted first."""

import gc
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale, QTimer
from PySide6.QtWidgets import QWidget

from shockball_desktop.app import debug
from shockball_desktop.app.career import Career, new_seed, open_career, start_in_saves_folder
from shockball_desktop.app.editor.running_career import CareerEditing
from shockball_desktop.app.files import folders
from shockball_desktop.app.files.commentary_files import commentary_script
from shockball_desktop.app.files.saves import go_back, open_sample
from shockball_desktop.app.matches.broadcast import Broadcast
from shockball_desktop.app.matches.reels import Reel
from shockball_desktop.app.running import collector_paused
from shockball_desktop.app.vocabulary import Options
from shockball_desktop.domain.errors import ShockballError
from shockball_desktop.domain.links import Link
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.backup_timer import BackupTimer
from shockball_desktop.ui.editor.page import CareerEditor, Editor, ModEditor
from shockball_desktop.ui.front.exhibition import ExhibitionPage
from shockball_desktop.ui.front.load import LoadPage
from shockball_desktop.ui.front.manual import Manual
from shockball_desktop.ui.front.new_career import NewCareerPage
from shockball_desktop.ui.front.preferences import SettingsPage
from shockball_desktop.ui.front.recovery import explain, tell_of
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.lab.workbench import Workbench
from shockball_desktop.ui.match.page import MatchPage
from shockball_desktop.ui.match.reel_page import ReelPage
from shockball_desktop.ui.screens.registry import PAGES
from shockball_desktop.ui.shell.frame import Shell
from shockball_desktop.ui.widgets.kit import button, column, panel

if TYPE_CHECKING:
    from shockball_desktop.ui.window import Window

_AFTER_PAINTING = 400
"""Milliseconds. A collection takes long enough to hold up the screen that is about to show."""


class Pages:
    def __init__(self, window: "Window", debug_level: int) -> None:
        self._window, self._settings, self._debug_level = window, window.settings, debug_level
        # All that has just been imported lives on, and looking through it would slow the opening of a career.
        gc.freeze()
        self.game: Game | None = None
        self.shell: Shell | None = None
        self._backups = BackupTimer(window, self._resting)
        self._backups.noticed.connect(self._tell)
        if untold := self._settings.untold:
            self._settings.set("untold", [])
            tell_of(window, untold)

    def choose(self, name: str) -> None:
        window, back = self._window, self._window.go_back
        choices: dict[str, Callable[[], object]] = {
            "continue": lambda: self.begin(open_career(self._settings.last_save)),
            "quick": lambda: self.begin(start_in_saves_folder(Options(new_seed()))),
            "sample": lambda: self.begin(open_sample()),
            "new": lambda: window.push(NewCareerPage(self.begin, back)),
            "load": lambda: window.push(LoadPage(self.begin, self._show_first_page, self._settings)),
            "exhibition": lambda: window.push(ExhibitionPage(self.watch, back)),
            "settings": lambda: window.push(SettingsPage(self._settings, self._restyle, back)),
            "editor": self._open_editor,
            "lab": self._open_lab,
            "manual": lambda: Manual(window, self._topic()).show(),
            "quit": window.close,
            "title": self._back_to_title,
        }
        self._attempt(choices[name])

    def _topic(self) -> str:
        """The manual's page about what is in view."""
        page = self._window.page
        if isinstance(page, MatchPage | ReelPage):
            return "touchline.md" if isinstance(page, MatchPage) and page.sideline else "watching.md"
        if isinstance(page, Editor):
            return "mods.md" if self.game else "your-league.md"
        if page.findChild(Workbench) and page is not self.shell:
            return PAGES["lab"].manual
        return PAGES[self.shell.page].manual if self.shell and page is self.shell else ""

    def begin(self, career: Career) -> None:
        self.close_career()
        self.game = Game(career, self._settings)
        self._backups.follow(career)
        self._remember(career)
        self._attempt(lambda: debug.set_level(career, self._debug_level))
        with collector_paused():
            self._show_first_page()
            gc.freeze()
        QTimer.singleShot(_AFTER_PAINTING, self._window, self._spare_the_collector)
        if career.keeper and (later := career.keeper.later):
            returning = partial(
                self._attempt, partial(self._return_to, career.path, partial(go_back, career.path, later))
            )
            tell_of(self._window, career.take_notices(), (tr("Return to my later play"), returning))

    def _spare_the_collector(self) -> None:
        """Qt's classes and the world live long. Left in, they would make each full collection a visible pause."""
        # Thawing lets the last career go.
        gc.unfreeze()
        self._collect()

    def _get_ready(self) -> None:
        """The first match would otherwise wait for the commentary to be read."""
        commentary_script()
        self._collect()

    def _collect(self) -> None:
        """Frees a closed match. With no other open, all that is left belongs to the career, and will live long too."""
        gc.collect()
        if self.shell and self._window.page is self.shell:
            gc.freeze()

    def watch(self, shown: Broadcast | Reel) -> None:
        page: MatchPage | ReelPage
        if isinstance(shown, Reel):
            page = ReelPage(shown, self._settings, self.game)
            page.left.connect(self._window.go_back)
        else:
            page = MatchPage(shown, self._settings, self.game)
            page.left.connect(partial(self._leave_match, live=page.live is not None))
            page.moved_on.connect(self._move_on)
            page.reel_wanted.connect(self.watch)
        # A match refers to itself in many ways, so only the collector can free it.
        page.destroyed.connect(lambda: QTimer.singleShot(_AFTER_PAINTING, self._collect))
        self._window.push(page)

    def leave(self) -> None:
        """Loading may have changed what the title offers."""
        self._window.go_back() if self.game else self._show_first_page()

    def explain(self, error: ShockballError) -> QWidget:
        return explain(self._window, error, self.begin)

    def halt(self, page: QWidget) -> None:
        """Stop whatever a page has running."""
        if isinstance(page, MatchPage | ReelPage):
            page.halt()
        for bench in page.findChildren(Workbench):
            bench.tester.cancel()
        if isinstance(page, Editor):
            page.finish_typing()
            page.rules.trial.cancel()

    def close_career(self) -> None:
        if self.shell:
            self.shell.calendar.cancel()
        for page in self._window.stacked:
            self.halt(page)
        self._backups.finish()
        if game := self.game:
            self._attempt(lambda: self._tell(game.career.close_quietly()))
        self.game = self.shell = None

    def _remember(self, career: Career) -> None:
        self._settings.set("last_save", str(career.path.resolve()))

    def _tell(self, notices: list[str]) -> None:
        """A career that could not be put back under its own name has a new one."""
        if notices and self.game:
            self._remember(self.game.career)
            folders.log("\n".join(notices))
        if self._window.isVisible():
            tell_of(self._window, notices)
        elif notices:
            self._settings.set("untold", notices)

    def _return_to(self, path: Path, restore: Callable[[], object]) -> None:
        self._back_to_title()
        restore()
        self.begin(open_career(path))

    def _back_to_title(self) -> None:
        self.close_career()
        self._show_first_page()

    def _open_lab(self) -> None:
        bench = Workbench(self._settings)
        bench.header.insertWidget(0, button("", self._window.go_back, "flat", "arrow-left", tr("Back")))
        bench.watch.connect(self.watch)
        bench.refresh()
        self._window.push(panel(column(bench, margin=16)))

    def _open_editor(self) -> None:
        window, back = self._window, self._window.go_back
        if self.game:
            window.push(CareerEditor(CareerEditing(self.game.career), self._show_first_page, back))
        else:
            window.push(
                ModEditor(lambda mod: self._attempt(lambda: window.push(NewCareerPage(self.begin, back, mod))), back)
            )

    def _attempt(self, action: Callable[[], object]) -> None:
        try:
            action()
        except ShockballError as error:
            self.explain(error)

    def _resting(self) -> bool:
        return self.shell is not None and self._window.page is self.shell and not self.shell.calendar.running

    def _show_first_page(self) -> None:
        if self.game:
            # A new look takes a new shell, and a new Game leaves the old shell's connections behind.
            self.game = Game(self.game.career, self._settings)
            self.game.watched.connect(self.watch)
            self.shell = Shell(self.game)
            self.shell.asked_for.connect(self.choose)
            self.shell.failed.connect(self.explain)
            self.shell.settled.connect(self._get_ready)
        self._window.start_from(self.shell)

    def _leave_match(self, link: Link | None, *, live: bool) -> None:
        self._window.go_back()
        if shell := self.shell:
            if link:
                shell.game.go(link)
            else:
                shell.come_back() if live else shell.refresh()
            shell.report_alerts()

    def _move_on(self) -> None:
        """From the end of one match toward the next, unless the day has brought something for the user to read."""
        self._window.go_back()
        if shell := self.shell:
            shell.come_back()
            if not shell.report_alerts():
                shell.top.to_match.click()

    def _restyle(self) -> None:
        self._window.apply_theme()
        self._window.setLocale(QLocale())
        self._show_first_page()
        self.choose("settings")
