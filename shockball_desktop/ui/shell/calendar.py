"""Runs the calendar inside the event loop, a day to each turn of it.

A thread would starve the window: Python's lock would go to the simulation for hundreds of milliseconds at a time.
"""

from PySide6.QtCore import QElapsedTimer, QObject, QTimer, Signal

from shockball_desktop.app.running import Goal, Run
from shockball_desktop.domain.errors import ShockballError
from shockball_desktop.ui.game import Game

_REPORT_MILLISECONDS = 120
"""Repainting the progress takes about as long as a quiet day does."""


class Calendar(QObject):
    started = Signal()
    progressed = Signal(int, int)
    stopped = Signal(object)
    """With the run that has ended, and whose days are saved."""
    failed = Signal(object)

    def __init__(self, parent: QObject, game: Game) -> None:
        super().__init__(parent)
        self._game = game
        self._run: Run | None = None
        self._reported = QElapsedTimer()
        self._timer = QTimer(self, interval=0)
        self._timer.timeout.connect(self._step)

    @property
    def running(self) -> bool:
        return self._run is not None

    def start(self, until: Goal, *, attended: bool) -> None:

        self.play(Run(self._game.career, until, attended=attended))

    def play(self, run: Run) -> None:
        if self._run is None:
            self._run = run
            self._step()
            if run.finished:
                self.cancel()
            elif self.running:
                self.started.emit()
                self._timer.start()

    def cancel(self) -> None:
        """Stops between days."""
        run, self._run = self._run, None
        self._timer.stop()
        if run:
            try:
                run.close()
            except ShockballError as error:
                self.failed.emit(error)
            self.stopped.emit(run)

    def _step(self) -> None:
        """A day, or else the end of the run: saving and redrawing get a turn of their own."""
        run, stepped = self._run, False
        try:
            if run and not run.finished:
                run.step()
                stepped = True
                if not self._reported.isValid() or self._reported.hasExpired(_REPORT_MILLISECONDS):
                    self._reported.start()
                    self.progressed.emit(run.done, run.total)
        except ShockballError as error:
            self.failed.emit(error)
        finally:
            if not stepped:
                self.cancel()
