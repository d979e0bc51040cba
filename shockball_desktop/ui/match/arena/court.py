"""The arena without its players. It is painted once for each size, and is a night scene in either theme."""

from random import Random

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QLinearGradient, QPainter, QPainterPath, QPixmap, QRadialGradient

from shockball_desktop.match.sport import GOAL_LINE
from shockball_desktop.match.staging.poses import BENCH, DEPTH, GOAL, LANE, STEP, direction
from shockball_desktop.ui.match.arena.kits import Kit
from shockball_desktop.ui.theme import ink
from shockball_desktop.ui.widgets.art import blank, painting, pen, polygon
from shockball_desktop.ui.widgets.kit import CENTRE
from shockball_desktop.ui.widgets.marks import draw_box, draw_text

NEON, CHALK, NIGHT = "#35E0FF", "#E9EEFB", "#070B18"
GREEN, AMBER, RED = "#4ADE80", "#FBBF24", "#FB7185"
_ABOVE, _BELOW = DEPTH + 0.05, BENCH + 0.1


class Court:
    """Maps the choreography's places to pixels."""

    def __init__(self, size: QSize, ratio: float, kits: tuple[Kit, Kit]) -> None:
        self.size = size
        self.scale = min(size.width() / 2.1, size.height() / (_ABOVE + _BELOW))
        self._origin = QPointF(size.width() / 2, (size.height() + (_ABOVE - _BELOW) * self.scale) / 2)
        self.picture: QPixmap = blank(size.width(), size.height(), ratio)
        # With no transparency, putting it on screen is a plain copy.
        self.picture.fill(ink("ground"))
        self.picture = QPixmap.fromImage(self.picture.toImage().convertToFormat(QImage.Format.Format_RGB32))
        with painting(self.picture) as painter:
            draw_box(painter, QRectF(0, 0, size.width(), size.height()), NIGHT, radius=12)
            self._crowd(painter, kits)
            self._floor(painter, kits)
            for side, kit in enumerate(kits):
                self._end(painter, -direction(side), kit)

    def point(self, place: complex) -> QPointF:
        return self._origin + QPointF(place.real, place.imag) * self.scale

    def area(self, centre: complex, width: float, height: float) -> QRectF:
        corner = self.point(centre - complex(width, height) / 2)
        return QRectF(corner.x(), corner.y(), width * self.scale, height * self.scale)

    def outline(self) -> QPainterPath:
        path = QPainterPath()
        path.addRoundedRect(self.area(0j, 2, 2 * DEPTH), 0.3 * self.scale, 0.3 * self.scale)
        return path

    def _crowd(self, painter: QPainter, kits: tuple[Kit, Kit]) -> None:
        rng, width, height = Random(7), self.size.width(), self.size.height()
        for _ in range(min(2600, width * height // 160)):
            spot = QPointF(rng.uniform(8, width - 8), rng.uniform(8, height - 8))
            colour = kits[spot.x() > width * rng.uniform(0.3, 0.7)].colour if rng.random() < 0.7 else CHALK
            painter.fillRect(
                QRectF(spot.x(), spot.y(), self.scale / 190, self.scale / 190), ink(colour, rng.uniform(0.06, 0.34))
            )

    def _floor(self, painter: QPainter, kits: tuple[Kit, Kit]) -> None:
        outline = self.outline()
        for width, alpha in ((0.05, 0.05), (0.026, 0.1)):
            painter.strokePath(outline, pen(ink(NEON, alpha), width * self.scale))
        light = QRadialGradient(self.point(0j), self.scale)
        light.setColorAt(0, ink("#182650"))
        light.setColorAt(1, ink("#0E1634"))
        painter.fillPath(outline, light)
        tint = QLinearGradient(self.point(-1 + 0j), self.point(1 + 0j))
        for at, side, alpha in ((0, 0, 0.3), (0.3, 0, 0.0), (0.7, 1, 0.0), (1, 1, 0.3)):
            tint.setColorAt(at, ink(kits[side].colour, alpha))
        painter.fillPath(outline, tint)
        painter.save()
        painter.setClipPath(outline)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for step in range(-GOAL_LINE, GOAL_LINE + 1):
            painter.setPen(pen(ink(NEON, 0.08 if step else 0.4), 1 if step else 2))
            painter.drawLine(self.point(complex(step * STEP, -DEPTH)), self.point(complex(step * STEP, DEPTH)))
        dashed = pen(ink(NEON, 0.14), 1)
        dashed.setStyle(Qt.PenStyle.DashLine)
        painter.setPen(dashed)
        for across in (-LANE / 2, LANE / 2):
            painter.drawLine(self.point(complex(-1, across)), self.point(complex(1, across)))
        painter.setPen(pen(ink(NEON, 0.4), 2))
        painter.drawEllipse(self.area(0j, 0.3, 0.3))
        for side, kit in enumerate(kits):
            painter.setPen(pen(ink(kit.colour, 0.5), 2))
            painter.setBrush(ink(kit.colour, 0.07))
            painter.drawEllipse(self.area(complex(-direction(side) * GOAL, 0), 0.86, 0.8))
        painter.restore()
        painter.strokePath(outline, pen(ink(NEON, 0.85), max(2.0, 0.005 * self.scale)))

    def _end(self, painter: QPainter, end: int, kit: Kit) -> None:
        """A side's goal, its bench, and an arrow the way that it attacks."""
        for grow, alpha in ((0.05, 0.12), (0.022, 0.25)):
            draw_box(painter, self.area(complex(end * GOAL, 0), 0.05 + grow, 0.24 + grow), kit.colour, alpha, 99)
        painter.setBrush(ink(NIGHT))
        painter.setPen(pen(ink(kit.colour), max(2.5, 0.009 * self.scale)))
        painter.drawRoundedRect(self.area(complex(end * GOAL, 0), 0.05, 0.24), 0.025 * self.scale, 0.025 * self.scale)
        draw_box(painter, self.area(complex(end * 0.4325, BENCH + 0.017), 0.7, 0.138), "#121A36", radius=10)
        painter.setOpacity(0.5)
        draw_text(
            painter,
            self.area(complex(end * 0.42, -DEPTH + 0.045), 0.62, 0.06),
            kit.name.upper(),
            kit.colour,
            int(0.032 * self.scale),
            700,
            CENTRE,
        )
        painter.setBrush(ink(kit.colour))
        tip, size = self.point(complex(end * 0.045, -DEPTH + 0.045)), 0.014 * self.scale
        painter.drawPolygon(
            polygon(
                tip.x(), tip.y(), tip.x() + end * 2 * size, tip.y() - size, tip.x() + end * 2 * size, tip.y() + size
            )
        )
        painter.setOpacity(1)
