"""The coach's clock on screen."""

from collections.abc import Callable
from math import ceil, inf

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFrame

from shockball_desktop.domain.errors import refusal_of
from shockball_desktop.match.calling.clock import CoachClock
from shockball_desktop.text.translate import Phrase, tr
from shockball_desktop.ui.keys import with_keys
from shockball_desktop.ui.widgets.kit import RIGHT, button, column, disable_for, note, row
from shockball_desktop.ui.widgets.marks import Drawing, draw_bar, draw_text

_HURRY = 4
_BUFFER, _MATCH = Phrase("Buffer {time}"), Phrase("Match {time}")


class ClockBar(QFrame):
    def __init__(self, take_break: Callable[[], object]) -> None:
        super().__init__()
        self.setObjectName("card")
        self._clock: CoachClock | None = None
        self._running = False
        tip = tr("It runs only while the game waits for you: first on the phase's free time, then on the buffer.")
        self.face = Drawing(self._draw, 48, tip=tip)
        self.pause = button(
            tr("Break"), take_break, icon="coffee", tip=with_keys(tr("Stop the clocks for a while."), "B")
        )
        self.ruling = note(kind="error")
        self.setLayout(column(row((self.face, 1), self.pause, gap=12), self.ruling, gap=4, margin=12))
        self.announce("")

    def show_clock(self, clock: CoachClock | None, running: bool) -> None:
        self._clock, self._running = clock, running
        self.setVisible(clock is not None)
        if clock:
            self.pause.setText(tr("Break ({count})", count=clock.breaks_left))
            disable_for(self.pause, refusal_of(clock.check_break) if running else tr("The clocks are not running."))
            self.face.setAccessibleDescription(_figure(clock.phase_left))
            self.face.update()

    def announce(self, text: str) -> None:
        self.ruling.setText(text)
        self.ruling.setVisible(bool(text))

    def _draw(self, painter: QPainter, area: QRectF) -> None:
        clock = self._clock
        if clock is None:
            return
        left = clock.break_left or min(clock.phase_left, clock.game_left)
        drawing = clock.rules.of(clock.phase).buffer and not clock.free_left
        colour = "accent" if clock.break_left else "bad" if left < _HURRY else "warn" if drawing else "text"
        colour = colour if self._running else "faint"
        name = tr("Break") if clock.break_left else clock.phase.label
        draw_text(painter, QRectF(0, 0, 96, 14), name.upper(), "muted", 11, 700)
        draw_text(painter, QRectF(0, 13, 110, 28), _figure(left), colour, 24, 700)
        totals = [(_BUFFER, clock.buffer_left if clock.rules.buffer else inf), (_MATCH, clock.game_left)]
        for line, text in enumerate(title(time=_figure(time)) for title, time in totals if time != inf):
            draw_text(painter, QRectF(0, 2 + 19 * line, area.width(), 18), text, "muted", 12, 600, RIGHT)
        whole = clock.rules.break_length if clock.break_left else left + clock.phase_used
        draw_bar(painter, QRectF(0, 44, area.width(), 4), 100 * left / whole if 0 < whole < inf else 0, colour)


def _figure(seconds: float) -> str:
    if seconds == inf:
        return "∞"
    minutes, rest = divmod(abs(ceil(seconds - 1e-6)), 60)
    return f"{'−' if seconds <= -1 else ''}{minutes}:{rest:02}"
