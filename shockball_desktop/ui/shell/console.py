"""The debug console."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame, QPlainTextEdit

from shockball_desktop.app import debug
from shockball_desktop.domain.errors import ShockballError
from shockball_desktop.domain.links import Page
from shockball_desktop.text.translate import Phrase, tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.keys import with_keys
from shockball_desktop.ui.shell.calendar import Calendar
from shockball_desktop.ui.widgets.kit import button, column, field, label, row

_JUMPS = {
    "weeks1": Phrase("+1 week"),
    "weeks4": Phrase("+4 weeks"),
    "weeks20": Phrase("+20 weeks"),
    "seasons1": Phrase("+1 season"),
    "seasons5": Phrase("+5 seasons"),
}


class Console(QFrame):
    def __init__(self, game: Game, calendar: Calendar, edit: Callable[[], object]) -> None:
        super().__init__()
        self.setObjectName("console")
        self._game, self._calendar = game, calendar
        self.level = label(kind="heading")
        self.line = field(tr("Debug command"), placeholder=tr("deb50, goto20, help"))
        self.line.returnPressed.connect(self._enter)
        self.log = QPlainTextEdit(readOnly=True, maximumBlockCount=500)
        self.log.setAccessibleName(tr("Console output"))
        self.log.hide()
        tip = tr("Assistants run your club meanwhile.")
        self.jumps = {
            command: button(text(), partial(self.execute, command, echo=False), tip=tip)
            for command, text in _JUMPS.items()
        }
        table = button(
            tr("By strategy"), lambda: game.go(Page.BY_STRATEGY), tip=tr("The league, added up by strategy.")
        )
        editor = button(tr("Editor"), edit, tip=tr("Change this career's clubs, players and rules."))
        close = button("", self.hide, "flat", "close", with_keys(tr("Hide the console"), "F12"))
        self.setLayout(
            column(
                self.log, row(self.level, (self.line, 1), *self.jumps.values(), table, editor, close, gap=4), margin=8
            )
        )

    def refresh(self) -> None:
        self.level.setText(tr("DEBUG {level}", level=self._game.today.debug_level))

    def execute(self, command: str, *, echo: bool = True) -> None:
        try:
            reply = debug.execute(self._game.career, command)
        except ShockballError as error:
            reply, echo = debug.Reply(str(error)), True
        if echo:
            self.log.show()
            self.log.appendPlainText(f"> {command}\n{reply.text}")
            lines = max(3, 2 + reply.text.count("\n"))
            self.log.setFixedHeight(lines * self.log.fontMetrics().lineSpacing() + 28)
        self._game.changed.emit()
        if reply.run:
            self._calendar.start(reply.run, attended=False)

    def _enter(self) -> None:
        command = self.line.text()
        self.line.clear()
        if command.strip():
            self.execute(command)
