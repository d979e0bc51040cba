"""The sky and the skyline behind a ground. All is measured in the court's units, from the middle of the floor."""

from collections.abc import Callable
from math import sin
from random import Random
from typing import Any

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen, QPolygonF

from shockball_desktop.match.story import Venue
from shockball_desktop.ui.art.drawings import art, mixed
from shockball_desktop.ui.galaxy.globes import paint_globe
from shockball_desktop.ui.match.arena.glow import draw_glow
from shockball_desktop.ui.theme import ink
from shockball_desktop.ui.widgets.painting import pen, polygon

_MOONS = ("barren", "frozen", "desert", "ocean", "garden")


def scenery_of(venue: Venue) -> dict[str, Any]:
    skies = art("skies")
    scenery: dict[str, Any] = skies["core" if venue.dark else "final" if venue.final else venue.biosphere]
    return scenery


def draw_sky(painter: QPainter, area: QRectF, venue: Venue, horizon: float) -> None:
    """The same world always has the same sky, however much of it is in view."""
    scenery, rng = scenery_of(venue), Random(venue.planet)
    air = QLinearGradient(0, horizon - 0.55, 0, horizon)
    for at, colour in zip((0, 0.62, 1), scenery["sky"], strict=True):
        air.setColorAt(at, QColor(colour))
    painter.fillRect(QRectF(area.topLeft(), QPointF(area.right(), horizon)), air)
    for _ in range(420):
        spot, size = QPointF(rng.uniform(-2, 2), horizon - 0.06 - 0.9 * rng.random()), rng.uniform(0.0007, 0.0022)
        painter.setBrush(ink("#FFFFFF", rng.uniform(0.3, 0.95)))
        painter.drawEllipse(spot, size, size)
    if venue.dark:
        _draw_black_hole(painter, QPointF(0, horizon - 0.1))
    else:
        _draw_heavens(painter, venue, horizon, rng)
    for haze, height in ((0.45, 1.0), (0.0, 0.55)):
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(mixed(scenery["land"], scenery["sky"][2], haze))
        _SKYLINES[scenery["skyline"]](painter, horizon + 0.002, height, rng)
    painter.fillRect(QRectF(QPointF(area.left(), horizon), area.bottomRight()), mixed(scenery["land"], "#05070F", 0.45))


def _draw_heavens(painter: QPainter, venue: Venue, horizon: float, rng: Random) -> None:
    side = rng.choice((-1, 1))
    if venue.biosphere == "frozen" and not venue.final:
        for step in range(60):
            x = -1.8 + 0.06 * step
            top = horizon - 0.27 + 0.06 * sin(3.1 * x + side) + 0.02 * sin(9 * x)
            draw_glow(painter, QRectF(x, top, 0.1, 0.2), "#5CFFB0" if step % 20 < 13 else "#B07CFF", 0.3)
    for x, up, size in (
        (side * rng.uniform(0.3, 0.5), 0.095, 0.31),
        (-side * rng.uniform(0.4, 0.9), 0.14, 0.07),
        (-side * 0.2, 0.42, 0.11),
    ):
        box, ringed = QRectF(x - size / 2, horizon - up - size / 2, size, size), size > 0.3 and rng.random() < 0.6
        picture = paint_globe(rng.randrange(1000), rng.choice(_MOONS), 384 if size > 0.3 else 128)
        _draw_ring(painter, box, 0 if ringed else None)
        painter.drawPixmap(box, picture, QRectF(picture.rect()))
        _draw_ring(painter, box, 180 if ringed else None)
    if venue.final:
        for burst in range(9):
            centre = complex(-1.3 + 0.33 * burst, horizon - rng.uniform(0.1, 0.45))
            _draw_firework(painter, centre, rng.uniform(0.04, 0.09), rng.choice(("#FFD666", "#FF7AC8", "#7CE9FF")))


def _draw_ring(painter: QPainter, box: QRectF, half: int | None) -> None:
    if half is not None:
        painter.save()
        painter.translate(box.center())
        painter.rotate(-12)
        for reach, width, alpha in ((0.7, 0.012, 0.5), (0.8, 0.007, 0.35), (0.88, 0.003, 0.4)):
            across = reach * box.width()
            painter.setPen(QPen(ink("#F3E3C8", alpha), width, c=Qt.PenCapStyle.FlatCap))
            painter.drawArc(QRectF(-across, -0.2 * across, 2 * across, 0.4 * across), 16 * half, 16 * 180)
        painter.restore()


def _draw_firework(painter: QPainter, centre: complex, reach: float, colour: str) -> None:
    draw_glow(painter, QRectF(centre.real - reach, centre.imag - reach, 2 * reach, 2 * reach), colour, 0.4)
    painter.setPen(pen(ink(colour, 0.9), 0.0022))
    for ray in range(22):
        near, far = (centre + share * reach * 1j ** (ray / 5.5) for share in (0.3 + ray % 2 / 4, 0.75 + ray % 2 / 4))
        painter.drawLine(QPointF(near.real, near.imag), QPointF(far.real, far.imag))


def _draw_black_hole(painter: QPainter, centre: QPointF) -> None:
    for across, down, colour in ((1.3, 0.3, "#FF3355"), (0.34, 0.34, "#FF7A3C"), (0.22, 0.22, "#FFE9B8")):
        draw_glow(painter, QRectF(centre.x() - across, centre.y() - down, 2 * across, 2 * down), colour)
    painter.setBrush(QColor("#000000"))
    painter.setPen(pen(ink("#FFF1D0"), 0.006))
    painter.drawEllipse(centre, 0.115, 0.115)
    for down, colour in ((0.035, "#FF9A3C"), (0.012, "#FFFFFF")):
        draw_glow(painter, QRectF(centre.x() - 0.8, centre.y() - down, 1.6, 2 * down), colour)


def _ridge(painter: QPainter, horizon: float, step: float, height_at: Callable[[float], float]) -> None:
    tops = [QPointF(x := step * n - 3, horizon - height_at(x)) for n in range(int(6 / step) + 1)]
    painter.drawPolygon(QPolygonF([QPointF(-3, horizon), *tops, QPointF(3, horizon)]))


def _peaks(painter: QPainter, horizon: float, height: float, rng: Random) -> None:
    _ridge(painter, horizon, 0.05, lambda x: height * (0.045 + 0.03 * sin(7 * x / height) + rng.uniform(0, 0.03)))


def _dunes(painter: QPainter, horizon: float, height: float, _: Random) -> None:
    _ridge(painter, horizon, 0.02, lambda x: height * (0.04 + 0.025 * sin(5 * x / height) + 0.01 * sin(13 * x)))


def _sea(painter: QPainter, horizon: float, height: float, _: Random) -> None:
    _ridge(painter, horizon, 0.02, lambda x: height * max(0.03, 0.1 * sin(3.3 * x / height + 1) ** 9))


def _spires(painter: QPainter, horizon: float, height: float, rng: Random) -> None:
    for n in range(110):
        x, tall = 0.055 * n - 3, height * rng.uniform(0.03, 0.14)
        painter.drawPolygon(
            polygon(x - 0.04, horizon, x + rng.uniform(-0.015, 0.015), horizon - tall, x + 0.04, horizon)
        )


def _trees(painter: QPainter, horizon: float, height: float, rng: Random) -> None:
    for n in range(75):
        x, tall = 0.08 * n - 3 + rng.uniform(0, 0.04), height * rng.uniform(0.04, 0.14)
        painter.drawRect(QRectF(x - 0.004, horizon - tall, 0.008, tall))
        painter.drawEllipse(QPointF(x, horizon - tall), 0.02 + tall / 4, 0.012)
        painter.drawEllipse(QPointF(x + 0.03, horizon), 0.05, 0.03 * height)


def _towers(painter: QPainter, horizon: float, height: float, rng: Random) -> None:
    for n in range(130):
        x, tall, wide = 0.046 * n - 3, height * rng.uniform(0.15, 1) ** 2 * 0.15 + 0.015, rng.uniform(0.022, 0.044)
        painter.drawRoundedRect(QRectF(x, horizon - tall, wide, tall + 0.02), 0.008, 0.012)
        for floor in range(int(tall / 0.013)):
            painter.fillRect(
                QRectF(x + rng.uniform(0.004, wide - 0.01), horizon - 0.013 * floor, 0.006, 0.0025), ink("#FFE9A3", 0.7)
            )


_SKYLINES = {"peaks": _peaks, "dunes": _dunes, "sea": _sea, "spires": _spires, "trees": _trees, "towers": _towers}
