"""Generated crests."""

from functools import lru_cache
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPixmap, QTransform

from shockball_desktop.ui.art.drawings import INK, mixed
from shockball_desktop.ui.theme import icon, readable_on
from shockball_desktop.ui.widgets.painting import blank, painting, pen, polygon

_EMBLEMS = [
    "lightning-bolt",
    "star-four-points",
    "meteor",
    "rocket-launch",
    "orbit",
    "fire",
    "atom",
    "anchor",
    "crown",
    "owl",
    "snake",
    "paw",
    "weather-tornado",
    "diamond-stone",
    "moon-waning-crescent",
    "white-balance-sunny",
    "sword-cross",
    "anvil",
    "waves",
    "bird",
]
_HALVES = [(50, 0, 100, 0, 100, 100, 50, 100), (0, 100, 100, 0, 100, 100), (0, 45, 50, 75, 100, 45, 100, 100, 0, 100)]


def _outline(shape: int) -> QPainterPath:
    path = QPainterPath()
    if shape == 0:
        path.addEllipse(QRectF(5, 5, 90, 90))
    elif shape == 1:
        path.addPolygon(polygon(50, 3, 91, 26, 91, 74, 50, 97, 9, 74, 9, 26))
    elif shape == 2:
        path.addPolygon(polygon(10, 6, 90, 6, 90, 68, 50, 97, 10, 68))
    else:
        path.addPolygon(polygon(90, 50, 90, 14, 50, 3, 10, 14, 10, 50))
        path.quadTo(14, 84, 50, 97)
        path.quadTo(86, 84, 90, 50)
    path.closeSubpath()
    return path


@lru_cache(maxsize=1024)
def emblem(primary: str, secondary: str, design: int, size: int, png: bytes | None = None) -> QPixmap:
    """A crest. `design` picks its outline, pattern and emblem; a club's own picture replaces all three."""
    pixmap, rng = blank(size, size), Random(design)
    with painting(pixmap) as painter:
        painter.scale(size / 100, size / 100)
        own = QPixmap()
        if png and own.loadFromData(png):
            own = own.scaled(pixmap.size(), mode=Qt.TransformationMode.SmoothTransformation)
            painter.drawPixmap(QRectF(0, 0, 100, 100), own, QRectF(own.rect()))
            return pixmap
        outline, half, mark = _outline(rng.randrange(4)), rng.choice(_HALVES), rng.choice(_EMBLEMS)
        field = _shrunk(outline, 0.82)
        pale = QColor(secondary).lightness() > 90
        _draw_rim(painter, outline, secondary if pale else mixed(primary, "#DDE3F2", 0.7).name())
        painter.fillPath(field, QColor(primary))
        painter.fillPath(_ornament(rng.randrange(4)).intersected(field), mixed(primary, "#FFFFFF", 0.2))
        painter.fillPath(_shape(*half).intersected(field), QColor(26, 18, 64, 64))
        painter.strokePath(field, pen(QColor(INK), 2.4))
        stands_out = abs(QColor(secondary).lightness() - QColor(primary).lightness()) > 60
        _draw_mark(painter, mark, secondary if stands_out else readable_on(QColor(primary)).name(), size)
    return pixmap


def _shape(*coordinates: float) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(polygon(*coordinates))
    path.closeSubpath()
    return path


def _shrunk(path: QPainterPath, share: float) -> QPainterPath:
    return QTransform(share, 0, 0, share, 50 - 50 * share, 50 - 50 * share).map(path)


def _ornament(kind: int) -> QPainterPath:
    """Rays, stripes, hoops or rings, behind the emblem."""
    path = QPainterPath()
    for step in range(10):
        if kind == 0:
            path.addPath(QTransform().translate(50, 48).rotate(36 * step).map(_shape(0, 0, -11, -70, 11, -70)))
        elif kind == 3:
            path.addEllipse(QPointF(50, 48), 7 * step, 7 * step)
        else:
            path.addRect(QRectF(5 + 20 * step, 0, 10, 100) if kind == 1 else QRectF(0, 3 + 20 * step, 100, 10))
    return path


def _draw_rim(painter: QPainter, outline: QPainterPath, colour: str) -> None:
    metal = QLinearGradient(20, 0, 80, 100)
    for at, tint, share in ((0, "#FFFFFF", 0.55), (0.48, "#FFFFFF", 0.15), (0.52, INK, 0.0), (1, INK, 0.2)):
        metal.setColorAt(at, mixed(colour, tint, share))
    painter.strokePath(outline, pen(QColor(INK), 4))
    painter.fillPath(outline, metal)


def _draw_mark(painter: QPainter, name: str, colour: str, size: int) -> None:
    """Its outline is itself, moved a little every way."""
    area, edge = QRectF(24, 22, 52, 52), INK if QColor(colour).lightness() > 90 else "#FFFFFF"
    behind, mark = (icon(name, one).pixmap(2 * size) for one in (edge, colour))
    for turn in range(8):
        shift = 2.1 * 1j ** (turn / 2)
        painter.drawPixmap(area.translated(shift.real, shift.imag), behind, QRectF(behind.rect()))
    painter.drawPixmap(area, mark, QRectF(mark.rect()))
