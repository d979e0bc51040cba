"""Generated crests and portraits."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QGuiApplication,
    QLinearGradient,
    QPaintDevice,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QPolygonF,
)

from shockball_desktop.domain.names import SPECIES
from shockball_desktop.ui.theme import icon, readable_on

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
_NO_PEN = Qt.PenStyle.NoPen
# By species: the skin's hue, saturation and range of lightness; the head's width and height.
_LOOKS = dict(
    zip(
        SPECIES,
        [(24, 115, 70, 205, 40, 48), (95, 45, 85, 150, 54, 46), (275, 110, 160, 215, 33, 54),
         (70, 130, 75, 135, 42, 46), (188, 130, 95, 170, 42, 48), (220, 25, 105, 180, 44, 46)],
        strict=True,
    )
)  # fmt: skip


@contextmanager
def painting(device: QPaintDevice) -> Iterator[QPainter]:
    painter = QPainter(device)
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    painter.setPen(_NO_PEN)
    try:
        yield painter
    finally:
        painter.end()


def blank(width: int, height: int, ratio: float = 0.0) -> QPixmap:
    ratio = ratio or max(screen.devicePixelRatio() for screen in QGuiApplication.screens())
    pixmap = QPixmap(round(width * ratio), round(height * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


def pen(colour: QColor, width: float = 1.0) -> QPen:
    return QPen(colour, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def polygon(*coordinates: float) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in zip(coordinates[::2], coordinates[1::2], strict=True)])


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
        outline, ground = _outline(rng.randrange(4)), QColor(primary)
        painter.fillPath(outline, ground)
        pattern = QPainterPath()
        pattern.addPolygon(polygon(*rng.choice(
            [(50, 0, 100, 0, 100, 100, 50, 100), (0, 100, 100, 0, 100, 100), (0, 45, 50, 75, 100, 45, 100, 100, 0, 100)]
        )))  # fmt: skip
        painter.fillPath(pattern.intersected(outline), ground.darker(128))
        painter.strokePath(outline, pen(QColor(secondary), 6))
        stands_out = abs(QColor(secondary).lightness() - ground.lightness()) > 60
        mark = icon(rng.choice(_EMBLEMS), secondary if stands_out else readable_on(ground).name()).pixmap(2 * size)
        painter.drawPixmap(QRectF(22, 20, 56, 56), mark, QRectF(mark.rect()))
    return pixmap


@lru_cache(maxsize=2048)
def portrait(seed: int, species: str, primary: str, secondary: str, size: int) -> QPixmap:
    pixmap, rng = blank(size, size), Random(seed)
    hue, saturation, darkest, lightest, width, height = _LOOKS.get(species, _LOOKS[SPECIES[-1]])
    skin = QColor.fromHsl((hue + rng.randint(-9, 9)) % 360, saturation, rng.randint(darkest, lightest))
    width += rng.randint(-3, 3)
    head = QRectF(50 - width / 2, 68 - height, width, height)
    with painting(pixmap) as painter:
        painter.scale(size / 100, size / 100)
        frame, backdrop = QPainterPath(), QLinearGradient(0, 0, 0, 100)
        frame.addEllipse(QRectF(0, 0, 100, 100))
        backdrop.setColorAt(0, QColor("#2B3760"))
        backdrop.setColorAt(1, QColor("#161D38"))
        painter.fillPath(frame, backdrop)
        shoulders = QPainterPath()
        shoulders.addRoundedRect(QRectF(12, 73, 76, 60), 26, 22)
        painter.fillPath(shoulders.intersected(frame), QColor(primary))
        painter.setBrush(QColor(secondary))
        painter.drawPolygon(polygon(35, 73, 65, 73, 50, 90))
        painter.setBrush(skin.darker(125))
        painter.drawPolygon(polygon(42, 60, 58, 60, 58, 74, 50, 82, 42, 74))
        kind = SPECIES.index(species) if species in SPECIES else len(SPECIES) - 1
        _crown(painter, kind, head, skin, rng)
        painter.setPen(_NO_PEN)
        painter.setBrush(skin)
        painter.drawRoundedRect(head, *([9, 9] if kind == 5 else [15, 17] if kind == 1 else [width / 2, height / 2.3]))
        _face(painter, kind, head, skin, rng)
    return pixmap


def _crown(painter: QPainter, kind: int, head: QRectF, skin: QColor, rng: Random) -> None:
    """What shows behind the head: hair, horns, ears, feelers, fins or an aerial."""
    top, reach = head.top(), rng.randint(7, 14)
    if kind == 0:
        painter.setBrush(QColor(rng.choice(["#15110E", "#4A2C17", "#B5762F", "#D9D4C7", "#8C2F1B"])))
        painter.drawRoundedRect(
            QRectF(head.left() - 3, top - reach / 2, head.width() + 6, rng.choice([28, 34, 48])), 20, 20
        )
        return
    for side in (-1, 1):
        edge = 50 + side * head.width() / 2
        painter.setBrush(QColor("#E8DFC8") if kind == 1 else skin.darker(118))
        if kind == 1:
            painter.drawPolygon(polygon(edge - side * 14, top + 4, edge + side * 5, top - reach, edge, top + 14))
        elif kind == 2:
            painter.drawPolygon(
                polygon(edge - side * 2, top + 26, edge + side * (reach + 5), top + 8, edge - side * 3, top + 40)
            )
        elif kind == 4:
            fin = ((-4, 14), (reach, 10), (6, 25), (reach, 38), (-4, 36))
            painter.drawPolygon([QPointF(edge + side * out, top + down) for out, down in fin])
        else:
            tip = QPointF(50 + side * (8 + reach), top - 11) if kind == 3 else QPointF(edge + side * 3, top + 6)
            painter.setPen(pen(skin.darker(118), 3))
            painter.drawLine(QPointF(50 + side * 6, top + 4) if kind == 3 else QPointF(tip.x(), top + 30), tip)
            painter.drawEllipse(tip, 2, 2)


def _face(painter: QPainter, kind: int, head: QRectF, skin: QColor, rng: Random) -> None:
    level, apart = head.top() + head.height() * 0.47, head.width() * rng.uniform(0.19, 0.24)
    glow = QColor(rng.choice(["#35E0FF", "#FFD54F", "#FF6E8A", "#7CFFB2"]))
    if kind == 5 or rng.random() < 0.2:
        painter.setBrush(QColor("#10162B"))
        painter.drawRoundedRect(QRectF(head.left() + 1, level - 6, head.width() - 2, 12), 5, 5)
        painter.setBrush(glow)
        painter.drawRoundedRect(QRectF(head.left() + 6, level - 2, head.width() - 12, 4), 2, 2)
    else:
        across, down = {2: (4.5, 3.0), 3: (7.0, 8.0), 4: (5.0, 5.0)}.get(kind, (2.8, 3.0))
        for side in (-1, 1):
            painter.setBrush(QColor("#10162B"))
            painter.drawEllipse(QPointF(50 + side * apart, level), across, down)
            painter.setBrush(glow if kind > 1 else QColor("#FFFFFF"))
            painter.drawEllipse(QPointF(51 + side * apart, level - 1), across / 3, down / 3)
    mouth = QPainterPath(QPointF(43, head.bottom() - 11))
    mouth.quadTo(50, head.bottom() - 11 + rng.randint(-1, 6), 57, head.bottom() - 11)
    painter.strokePath(mouth, pen(skin.darker(190), 2))
