"""The Council's chamber: a seat for each club, from those who are for a motion round to those who are against."""

from cmath import rect
from collections.abc import Sequence
from math import ceil, pi, sqrt

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from shockball_desktop.ui.game import Game
from shockball_desktop.ui.theme import ink
from shockball_desktop.ui.widgets.kit import CENTRE
from shockball_desktop.ui.widgets.marks import draw_box, draw_text
from shockball_desktop.ui.widgets.painting import painting, pen

_LEAST_HEIGHT = 90


class Chamber(QWidget):
    """With too little room it draws nothing."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game, self._caption = game, ("", "")
        self._seats: Sequence[tuple[int, str]] = ()

    def seat(self, clubs: Sequence[tuple[int, str]], figure: str, caption: str) -> None:
        """Each club with the colour of its seat, from left to right."""
        self._seats, self._caption = clubs, (figure, caption)
        self.setAccessibleName(f"{figure} {caption}")
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        if self.height() < _LEAST_HEIGHT or not self._seats:
            return
        rows = ceil(sqrt(len(self._seats) / 4))
        per_row, outer = ceil(len(self._seats) / rows), min(self.width() / 2 - 20, self.height() - 52)
        size = min(0.5 * outer / max(1, rows - 1), 0.56 * outer * pi / per_row, 44)
        floor = QPointF(self.width() / 2, (self.height() + outer) / 2)
        with painting(self) as painter:
            draw_box(painter, QRectF(self.rect()), "ground", 0.45, 8)
            for number, (club, colour) in enumerate(self._seats):
                along, ring = divmod(number, rows)
                place = rect(outer * (0.52 + 0.48 * ring / max(1, rows - 1)), pi * (1 + along / max(1, per_row - 1)))
                spot, crest = floor + QPointF(place.real, place.imag), max(4, 2 * round(0.33 * size))
                painter.setBrush(ink(colour, 0.3))
                painter.setPen(pen(ink(colour), 3 if club == self._game.today.club else 1.2))
                painter.drawEllipse(spot, size / 2 - 1, size / 2 - 1)
                painter.drawPixmap(
                    round(spot.x() - crest / 2), round(spot.y() - crest / 2), self._game.crest(club, crest)
                )
            painter.setPen(Qt.PenStyle.NoPen)
            box = QRectF(floor.x() - 0.42 * outer, floor.y() - 34, 0.84 * outer, 30)
            draw_text(painter, box, self._caption[0], "text", 24, 700, CENTRE)
            draw_text(painter, box.translated(0, 22), self._caption[1], "muted", 12, align=CENTRE)
