"""Looks after the open career's file: it is backed up in short steps while the user rests, and on closing."""

from collections.abc import Callable
from contextlib import suppress
from time import monotonic

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from shockball_desktop.app.career import Career
from shockball_desktop.domain.errors import ShockballError
from shockball_desktop.storage.backups.series import BackupReason
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.front.recovery import short_cause
from shockball_desktop.ui.widgets.dialogs import dialog
from shockball_desktop.ui.widgets.kit import note

EVERY_SECONDS = 20 * 60
QUIET_SECONDS = 5
"""How long the career must have gone unchanged. Someone who is tapping Advance Day is never held up."""
_TICK_MILLISECONDS, _BUSY_MILLISECONDS = 250, 20


class BackupTimer(QTimer):
    noticed = Signal(list)
    """The career's notices."""

    def __init__(self, window: QWidget, resting: Callable[[], bool]) -> None:
        """`resting` says that nothing is moving which a step could make stutter."""
        super().__init__(window, interval=_TICK_MILLISECONDS)
        self._window, self._resting = window, resting
        self._career: Career | None = None
        self._revision, self._changed, self._due, self._told = 0, 0.0, 0.0, False
        self._season = self._folded = 0
        self.timeout.connect(self._tick)

    def follow(self, career: Career) -> None:
        """One that has no backup, or whose last one failed, gets one at the first rest."""
        if career.keeper:
            series = career.keeper.series
            covered = series.backups() and not series.note.problem
            self._career, self._revision, self._told = career, career.revision, False
            self._changed, self._due = monotonic(), monotonic() + (EVERY_SECONDS if covered else 0)
            self._season, self._folded = career.season, 0
            self.start()

    def finish(self) -> None:
        """Call it just before the career is closed."""
        career, self._career = self._career, None
        self.stop()
        if career and career.keeper:
            career.keeper.back_up(BackupReason.CLOSED)

    def _tick(self) -> None:
        if self._career is None or (keeper := self._career.keeper) is None:
            return
        self._mind_file(self._career)
        if self._career.revision != self._revision or not self._resting():
            self._revision, self._changed = self._career.revision, monotonic()
        elif monotonic() - self._changed >= QUIET_SECONDS:
            if self._folded != self._career.save.commits:
                # So that a copy of the file alone, such as a sync tool takes, is of today.
                self._folded = self._career.save.commits
                with suppress(ShockballError):
                    self._career.save.fold_log()
            if monotonic() >= self._due or self._career.season != self._season:
                self._due, self._season = monotonic() + EVERY_SECONDS, self._career.season
                keeper.begin()
            keeper.step()
            self.setInterval(_BUSY_MILLISECONDS if keeper.busy else _TICK_MILLISECONDS)
            if keeper.failure and not self._told:
                self._told = True
                self._tell(keeper.failure)

    def _mind_file(self, career: Career) -> None:
        """If a file that has been replaced cannot be recovered, the next command says so."""
        with suppress(ShockballError):
            career.save.mind_file()
        if notices := career.take_notices():
            self.noticed.emit(notices)

    def _tell(self, failure: ShockballError) -> None:
        dialog(self._window, tr("The backup failed"), note(short_cause(failure), ""), note(failure.remedy))
