"""The few things that all painting starts from."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import (
    QColor,
    QGuiApplication,
    QPaintDevice,
    QPainter,
    QPen,
    QPixmap,
    QPolygonF,
)


@contextmanager
def painting(device: QPaintDevice) -> Iterator[QPainter]:
    painter = QPainter(device)
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    painter.setPen(Qt.PenStyle.NoPen)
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
