"""Soft light. It is painted once for each colour, since stretching a picture is far quicker than a gradient."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPixmap, QRadialGradient

from shockball_desktop.ui.theme import ink
from shockball_desktop.ui.widgets.painting import blank, painting

_WHOLE = QRectF(0, 0, 96, 96)


def draw_glow(painter: QPainter, area: QRectF, colour: str, strength: float = 1.0) -> None:
    before = painter.opacity()
    painter.setOpacity(before * strength)
    painter.drawPixmap(area, _glow(colour), _WHOLE)
    painter.setOpacity(before)


@lru_cache(maxsize=64)
def _glow(colour: str) -> QPixmap:
    picture, light = blank(96, 96, 1.0), QRadialGradient(QPointF(48, 48), 48)
    for at, alpha in ((0, 1.0), (0.3, 0.62), (0.6, 0.22), (0.82, 0.05), (1, 0.0)):
        light.setColorAt(at, ink(colour, alpha))
    with painting(picture) as painter:
        painter.fillRect(_WHOLE, light)
    return picture
