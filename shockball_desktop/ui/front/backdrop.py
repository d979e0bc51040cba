"""The ball among the stars, behind the title and the settings."""

from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QRadialGradient
from PySide6.QtWidgets import QWidget

from shockball_desktop.ui.theme import ink
from shockball_desktop.ui.widgets.painting import painting, pen, polygon


class Backdrop(QWidget):
    def paintEvent(self, _: QPaintEvent) -> None:
        rng, width, height = Random(4), self.width(), self.height()
        centre, radius = QPointF(0.7 * width, 0.5 * height), 0.23 * height
        with painting(self) as painter:
            for _star in range(320):
                painter.setBrush(ink("text", rng.uniform(0.08, 0.6)))
                size = rng.uniform(0.4, 1.4)
                painter.drawEllipse(QPointF(rng.random() * width, rng.random() * height), size, size)
            halo = QRadialGradient(centre, 2.6 * radius)
            for at, alpha in ((0.3, 0.42), (0.55, 0.1), (1, 0.0)):
                halo.setColorAt(at, ink("accent", alpha))
            painter.fillRect(self.rect(), halo)
            painter.translate(centre)
            painter.scale(radius / 100, radius / 100)
            self._orbits(painter, 0)
            ball = QRadialGradient(QPointF(-35, -45), 160)
            ball.setColorAt(0, ink("#2A4C8F"))
            ball.setColorAt(1, ink("#070B18"))
            painter.setBrush(ball)
            painter.setPen(pen(ink("#35E0FF"), 2))
            painter.drawEllipse(QPointF(), 100, 100)
            painter.setBrush(ink("#E8FCFF"))
            for glow, alpha in ((16, 0.12), (8, 0.3), (3, 1.0)):
                painter.setPen(pen(ink("#35E0FF", alpha), glow))
                painter.drawPolygon(polygon(16, -70, -42, 10, -5, 10, -17, 66, 43, -16, 6, -16))
            self._orbits(painter, 180)

    def _orbits(self, painter: QPainter, start: int) -> None:
        """The half of each ring that is behind the ball, or the half in front."""
        painter.save()
        painter.rotate(-18)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for size, colour, alpha in ((165, "accent", 0.7), (195, "guard", 0.45)):
            painter.setPen(pen(ink(colour, alpha), 1.2))
            painter.drawArc(QRectF(-size, -size * 0.45, 2 * size, size * 0.9), 16 * start, 16 * 180)
        painter.restore()
