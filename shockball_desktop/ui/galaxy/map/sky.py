"""Paints the stars. Most are single pixels, set all at once; only the brightest in view are drawn one by one."""

from functools import cache
from math import log2

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap, QRadialGradient

from shockball_desktop.domain.arithmetic import clamp
from shockball_desktop.domain.resources import read_toml
from shockball_desktop.galaxy.star_map import StarMap
from shockball_desktop.ui.galaxy.map.nebula import SIZE, SPAN, VOID, glow
from shockball_desktop.ui.galaxy.map.view import View
from shockball_desktop.ui.theme import ink
from shockball_desktop.ui.widgets.painting import blank, painting

_GLOWING = 220
_FLAT = 12
"""So few of the backdrop's pixels are all one colour."""
_FEW, _DISTANT = 5000, 700
_BRIGHTER = {"blue": 0.5, "white": 0.25, "binary": 0.2, "yellow": 0.1}


class Sky:
    def __init__(self, star_map: StarMap) -> None:
        self._star_map = star_map
        luck = (np.arange(star_map.stars) * 0.6180339887) % 1
        shine = luck**3 + np.array([_BRIGHTER.get(kind, 0.0) for kind in star_map.kinds])[star_map.kind] * luck
        self._order = np.argsort(-shine)
        """From the brightest. The arrays below are in this order."""
        self._x, self._y = (axis[self._order].astype(np.float32) for axis in (star_map.x, star_map.y))
        self._kinds = star_map.kind[self._order]
        self._shades = self._kinds.astype(np.int64) * 16 + np.minimum(15, shine[self._order] * 14).astype(np.int64)
        self._tints = np.array([QColor(_colour_of(kind)).getRgb()[:3] for kind in star_map.kinds])  # type: ignore[index]
        rng = np.random.default_rng(1)
        self._distant = rng.random(_DISTANT)
        self._distant_shades = (rng.random(_DISTANT) ** 3 * 110 + 24).astype(np.uint32) * np.uint32(0x010101)
        """Other galaxies, too far away to move."""
        self._frame = QImage()
        self.brightest: list[tuple[int, QPointF]] = []
        """The stars that the last frame drew one by one."""
        self.in_view = 0

    def render(self, view: View, backdrop: QImage, ratio: float) -> QImage:
        width, height = round(view.width * ratio), round(view.height * ratio)
        if (self._frame.width(), self._frame.height()) != (width, height):
            self._frame = QImage(width, height, QImage.Format.Format_RGB32)
        self._frame.setDevicePixelRatio(ratio)
        self._frame.fill(QColor(*VOID))
        with painting(self._frame) as painter:
            self._draw_backdrop(painter, view, backdrop)
        x = (self._x - view.centre.real) * (view.scale * ratio) + width / 2
        y = (self._y - view.centre.imag) * (view.scale * ratio) + height / 2
        seen = np.flatnonzero((x >= 0) & (x < width - 1) & (y >= 0) & (y < height - 1))
        self.in_view, x, y = len(seen), x[seen], y[seen]
        self._dot(y.astype(np.int64) * width + x.astype(np.int64), seen, width, ratio)
        spots = list(map(QPointF, (x[:_GLOWING] / ratio).tolist(), (y[:_GLOWING] / ratio).tolist()))
        self.brightest = list(zip(self._order[seen[:_GLOWING]].tolist(), spots, strict=True))
        largest = clamp(9 + 4.2 * log2(view.zoom), 9, 34)
        with painting(self._frame) as painter:
            for rank, (kind, spot) in enumerate(zip(self._kinds[seen[:_GLOWING]].tolist(), spots, strict=True)):
                size = 2 * round(largest * (1 - 0.5 * rank / _GLOWING) / 2)
                painter.drawPixmap(
                    int(spot.x()) - size // 2, int(spot.y()) - size // 2, sprite(self._star_map.kinds[kind], size)
                )
        return self._frame

    def star_near(self, place: complex, within: float) -> int | None:
        gaps = np.hypot(self._x - place.real, self._y - place.imag)
        nearest = int(np.argmin(gaps))
        return int(self._order[nearest]) if gaps[nearest] <= within else None

    def _draw_backdrop(self, painter: QPainter, view: View, backdrop: QImage) -> None:
        """Close in, the territories would be blurred and the glow only a wash of colour, so both fade."""
        edge = SPAN * self._star_map.radius * (1 + 1j)
        whole = QRectF(view.point(-edge), view.point(edge))
        shown = whole.intersected(QRectF(0, 0, view.width, view.height))
        unit = backdrop.width() / whole.width()
        source = QRectF((shown.topLeft() - whole.topLeft()) * unit, shown.size() * unit)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        if (depth := log2(view.zoom / 2.5)) > 0:
            # Fading the few pixels in view is cheaper than fading them once they are spread over the screen.
            part = source.toAlignedRect().adjusted(-2, -2, 2, 2)
            backdrop, source = backdrop.copy(part), source.translated(-part.x(), -part.y())
            with painting(backdrop) as dimmer:
                dimmer.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                dimmer.setOpacity(clamp(depth - 1, 0, 1))
                dimmer.drawImage(QRectF(-part.x(), -part.y(), SIZE, SIZE), glow(self._star_map))
                dimmer.setOpacity(clamp(0.17 * depth, 0, 0.88))
                dimmer.fillRect(backdrop.rect(), QColor(*VOID))
        if source.width() < _FLAT:
            painter.fillRect(shown, backdrop.pixelColor(source.center().toPoint()))
        else:
            painter.drawImage(shown, backdrop, source)

    def _dot(self, cells: NDArray[np.int64], seen: NDArray[np.int64], width: int, ratio: float) -> None:
        """The more that there are to a pixel, the dimmer each is."""
        crowding = len(seen) / (self._frame.width() * self._frame.height() / ratio**2)
        levels = np.linspace(clamp(0.62 - 9 * crowding, 0.16, 0.62), 1.0, 16)
        colours = (self._tints[:, None, :] * levels[None, :, None]).astype(np.uint32).reshape(-1, 3)
        packed = (colours[:, 0] << 16 | colours[:, 1] << 8 | colours[:, 2])[self._shades[seen]]
        pixels = np.frombuffer(self._frame.bits(), np.uint32)
        for step in (0, 1, width, width + 1) if len(seen) < _FEW or ratio > 1 else (0,):
            pixels[cells + step] |= packed
        pixels[(self._distant * len(pixels)).astype(np.int64)] |= self._distant_shades


def _colour_of(kind: str) -> str:
    return str(read_toml("theme")["stars"][kind])


@cache
def sprite(kind: str, size: int) -> QPixmap:
    picture = blank(size, size)
    with painting(picture) as painter:
        pair = kind == "binary" and size > 14
        for offset in (-0.11, 0.11) if pair else (0.0,):
            light = QRadialGradient(QPointF(size * (0.5 + offset), size / 2), size * (0.38 if pair else 0.5))
            light.setColorAt(0.1, ink("#FFFFFF"))
            for at, alpha in ((0.2, 0.85), (0.42, 0.2), (1.0, 0.0)):
                light.setColorAt(at, ink(_colour_of(kind), alpha))
            painter.fillRect(0, 0, size, size, light)
    return picture
