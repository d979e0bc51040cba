"""A picture among stars, which takes whatever room a screen has to spare."""

from collections.abc import Callable
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPaintEvent, QPixmap, QRadialGradient
from PySide6.QtWidgets import QWidget

from shockball_desktop.ui import theme
from shockball_desktop.ui.theme import ink
from shockball_desktop.ui.widgets.marks import draw_box
from shockball_desktop.ui.widgets.painting import painting

Picture = Callable[[int], QPixmap]
"""Makes it at a size."""

_SMALLEST, _LARGEST = 32, 320


class Showcase(QWidget):
    """With too little room it draws nothing."""

    def __init__(self, picture: Picture | None = None, glow: str = "accent") -> None:
        super().__init__()
        self._picture, self._glow = picture, glow

    def show_picture(self, picture: Picture | None, glow: str) -> None:
        self._picture, self._glow = picture, glow
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        area, rng = QRectF(self.rect()), Random(4)
        size = min(_LARGEST, 8 * int(min(area.height(), area.width()) * 0.7 / 8))
        if self._picture is None or size < _SMALLEST:
            return
        with painting(self) as painter:
            draw_box(painter, area, "ground", 0.45, 8)
            halo = QRadialGradient(area.center(), 1.8 * size)
            for at, alpha in ((0, 0.45), (0.5, 0.12), (1, 0.0)):
                halo.setColorAt(at, ink(self._glow, alpha))
            painter.setBrush(halo)
            painter.drawRoundedRect(area, 8, 8)
            for _star in range(int(area.width() * area.height()) // 2500):
                painter.setBrush(ink("text", rng.uniform(0.08, 0.5)))
                radius = rng.uniform(0.4, 1.3)
                painter.drawEllipse(QPointF(rng.random() * area.width(), rng.random() * area.height()), radius, radius)
            painter.drawPixmap((area.center() - QPointF(size / 2, size / 2)).toPoint(), self._picture(size))


def symbol(name: str, colour: str = "accent") -> Picture:
    return lambda size: theme.icon(name, colour).pixmap(size)
