"""Keeps the open career's backup schedule ticking, and tells the user what it finds."""

from collections.abc import Callable

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from shockball_desktop.app.career import Career
from shockball_desktop.app.files.backup_schedule import BackupSchedule
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.front.recovery import short_cause
from shockball_desktop.ui.widgets.dialogs import dialog
from shockball_desktop.ui.widgets.kit import note

_TICK_MILLISECONDS, _BUSY_MILLISECONDS = 250, 20


class BackupTimer(QTimer):
    noticed = Signal(list)
    """The career's notices."""

    def __init__(self, window: QWidget, resting: Callable[[], bool]) -> None:
        """`resting` says that nothing is moving which a step could make stutter."""
        super().__init__(window, interval=_TICK_MILLISECONDS)
        self._window, self._resting = window, resting
        self._schedule: BackupSchedule | None = None
        self._told = False
        self.timeout.connect(self._tick)

    def follow(self, career: Career) -> None:
        if schedule := BackupSchedule.of(career):
            self._schedule, self._told = schedule, False
            self.start()

    def finish(self) -> None:
        """Call it just before the career is closed."""
        schedule, self._schedule = self._schedule, None
        self.stop()
        self.setInterval(_TICK_MILLISECONDS)
        if schedule:
            schedule.finish()

    def _tick(self) -> None:
        if (schedule := self._schedule) is None:
            return
        if notices := schedule.mind_file():
            self.noticed.emit(notices)
        was_busy, failure = schedule.busy, schedule.tick(resting=self._resting())
        if schedule.busy != was_busy:
            self.setInterval(_BUSY_MILLISECONDS if schedule.busy else _TICK_MILLISECONDS)
        if failure and not self._told:
            self._told = True
            dialog(self._window, tr("The backup failed"), note(short_cause(failure), ""), note(failure.remedy))
