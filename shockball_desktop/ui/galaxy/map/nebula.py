"""The picture behind the stars: the glow of the spiral, and the clubs' territories. It is made once, not each frame."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from shockball_desktop.galaxy.star_map import StarMap
from shockball_desktop.ui.widgets.painting import painting

SPAN = 1.18
"""The picture reaches this many radii from the centre."""
VOID = (4, 6, 16)
_GLOW_SIZE, SIZE = 384, 1024
_HAZE = 36_000
_EDGE = 0.5

_Field = NDArray[np.float32]


class Claim(NamedTuple):
    place: complex
    reach: float
    """In light years."""


@lru_cache(maxsize=2)
def glow(star_map: StarMap) -> QImage:
    x, y = ((axis / (2 * SPAN * star_map.radius) + 0.5) * _GLOW_SIZE for axis in star_map.scatter(_HAZE))
    cells = y.astype(np.int64) * _GLOW_SIZE + x.astype(np.int64)
    counts, knots = (
        np.bincount(some, minlength=_GLOW_SIZE**2).reshape(_GLOW_SIZE, _GLOW_SIZE).astype(np.float32)
        for some in (cells, cells[::45])
    )
    fine, wide, bright = _blurred(counts, 2.2), _blurred(counts, 11), _blurred(knots, 2.6)
    across = np.linspace(-SPAN, SPAN, _GLOW_SIZE, dtype=np.float32)
    out = np.hypot(across[:, None], across[None, :])
    arms = np.clip(fine - 0.55 * wide, 0, None) * (0.35 + 2.4 * out)
    layers = (
        (wide * (0.5 + out), (0.1, 0.12, 0.36)),
        (arms, (0.13, 0.3, 0.62)),
        (np.clip(bright - 0.022, 0, None) * 22 * out, (0.75, 0.16, 0.55)),
        (np.exp(-out / 0.085), (2.7, 1.85, 0.9)),
    )
    pixels = np.full((_GLOW_SIZE, _GLOW_SIZE, 4), 255, np.uint8)
    for channel in range(3):
        light = sum(field * tint[channel] for field, tint in layers)
        pixels[..., channel] = VOID[channel] + (255 - VOID[channel]) * (1 - np.exp(-0.72 * light))
    return _image(pixels, QImage.Format.Format_RGBX8888).convertToFormat(QImage.Format.Format_RGB32)


def with_territories(star_map: StarMap, realms: list[tuple[QColor, list[Claim]]]) -> QImage:
    """Each realm's claims run together into one shape, with a bright rim where it meets another or the void."""
    strongest, second = np.zeros((2, SIZE, SIZE), np.float32)
    owner = np.zeros((SIZE, SIZE), np.int16)
    unit = SIZE / (2 * SPAN * star_map.radius)
    for number, (_, claims) in enumerate(realms):
        spots = [(claim.place * unit + SIZE / 2 * (1 + 1j), claim.reach * unit) for claim in claims]
        rows, columns = (
            slice(
                max(0, int(min(part(p) - 1.5 * r for p, r in spots))),
                min(SIZE, int(max(part(p) + 1.5 * r for p, r in spots))),
            )
            for part in (np.imag, np.real)
        )
        down, across = (np.arange(part.start, part.stop, dtype=np.float32) for part in (rows, columns))
        field = np.zeros((len(down), len(across)), np.float32)
        for spot, reach in spots:
            # A bell curve is the product of one down and one across, which is far quicker to work out.
            field += np.outer(
                *(np.exp(-1.1 * ((axis - at) / reach) ** 2) for axis, at in ((down, spot.imag), (across, spot.real)))
            )
        owner[rows, columns][field > strongest[rows, columns]] = number
        np.maximum(second[rows, columns], np.minimum(field, strongest[rows, columns]), out=second[rows, columns])
        np.maximum(strongest[rows, columns], field, out=strongest[rows, columns])
    held = np.flatnonzero(strongest > _EDGE)
    depth = strongest.ravel()[held] - np.maximum(second.ravel()[held], _EDGE)
    alpha = np.minimum(1, depth * 28) * (0.13 + 0.6 * np.exp(-depth * 13))
    tints = np.array([colour.rgb() & 0xFFFFFF for colour, _ in realms] or [0], np.uint32)
    pixels = np.zeros(SIZE * SIZE, np.uint32)
    pixels[held] = tints[owner.ravel()[held]] | (alpha * 255).astype(np.uint32) << 24
    picture = QImage(SIZE, SIZE, QImage.Format.Format_RGB32)
    with painting(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(QRectF(picture.rect()), glow(star_map))
        painter.drawImage(0, 0, _image(pixels.reshape(SIZE, SIZE), QImage.Format.Format_ARGB32))
    return picture


def _blurred(field: _Field, width: float) -> _Field:
    steps = np.arange(_GLOW_SIZE, dtype=np.float32)
    bell = np.exp(-0.5 * ((steps[:, None] - steps[None, :]) / width) ** 2) / np.float32(width * 2.5066)
    # Numbers too small to matter are very slow to multiply.
    bell[bell < 1e-6] = 0
    blurred: _Field = bell @ field @ bell
    return blurred


def _image(pixels: NDArray[np.generic], form: QImage.Format) -> QImage:
    return QImage(pixels.tobytes(), pixels.shape[1], pixels.shape[0], form).copy()
