"""A picture of the Core."""

from cmath import rect
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPaintEvent, QRadialGradient
from PySide6.QtWidgets import QWidget

from shockball_desktop.app.queries.galaxy.core import CORE_COLOURS
from shockball_desktop.ui.art.colours import NIGHT
from shockball_desktop.ui.theme import ink
from shockball_desktop.ui.widgets.marks import draw_box
from shockball_desktop.ui.widgets.painting import painting, pen


class CoreEye(QWidget):
    def __init__(self, colour: str = CORE_COLOURS[1]) -> None:
        super().__init__()
        self._colour = colour
        self.turn = 0.0
        """In degrees. Each ring turns by a different part of it."""

    def paintEvent(self, _: QPaintEvent) -> None:
        rng, reach = Random(9), min(self.width(), self.height()) / 2.15
        with painting(self) as painter:
            draw_box(painter, QRectF(self.rect()), NIGHT, radius=12)
            painter.translate(QRectF(self.rect()).center())
            fire = QRadialGradient(QPointF(), reach)
            for at, colour, alpha in (
                (0.2, "#FFF1D6", 1.0),
                (0.27, "#FF8A4C", 0.8),
                (0.5, self._colour, 0.28),
                (1, self._colour, 0.0),
            ):
                fire.setColorAt(at, ink(colour, alpha))
            painter.setBrush(fire)
            painter.drawEllipse(QPointF(), reach, reach)
            painter.setBrush(ink("#000000"))
            painter.drawEllipse(QPointF(), 0.21 * reach, 0.21 * reach)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            for ring in range(9):
                size, angle = reach * (0.36 + 0.075 * ring), rng.randrange(360)
                painter.setPen(
                    pen(
                        ink(CORE_COLOURS[0] if ring % 3 else self._colour, 0.85 - 0.07 * ring),
                        rng.choice((1, 1, 2, 5)),
                    )
                )
                for _arc in range(5):
                    span = rng.randrange(14, 60)
                    painter.drawArc(
                        QRectF(-size, -size, 2 * size, 2 * size),
                        round(16 * (angle + self.turn * (ring % 3 - 0.8))),
                        16 * span,
                    )
                    angle += span + rng.randrange(8, 24)
            for _star in range(160):
                spot = rect(reach * rng.uniform(0.5, 1.9), rng.uniform(0, 6.3))
                painter.setPen(pen(ink("#FFF1D6", rng.uniform(0.1, 0.6)), 1.5))
                painter.drawPoint(QPointF(spot.real, spot.imag))
