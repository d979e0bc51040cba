"""The ball, and the sparks, beams and confetti around the play."""

from math import pi, sin
from random import Random

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPolygonF

from shockball_desktop.match.staging.act import Act
from shockball_desktop.match.staging.poses import TALL, Who
from shockball_desktop.ui.art.colours import AMBER, CHALK, GOLD, NEON
from shockball_desktop.ui.art.drawings import INK
from shockball_desktop.ui.match.arena.glow import draw_glow
from shockball_desktop.ui.match.arena.lens import Lens
from shockball_desktop.ui.theme import ink
from shockball_desktop.ui.widgets.painting import pen, polygon

_BALL, _TRAIL_POINTS, _SPARKING = 0.0105, 12, 0.17


def draw_ball(painter: QPainter, centre: QPointF, size: float, colour: str = NEON) -> None:
    """`size` is the pixels to a unit."""
    radius = _BALL * size
    draw_glow(painter, _box(centre, 3.2 * radius), colour)
    painter.setBrush(QColor("#FFFFFF"))
    painter.setPen(pen(ink(colour), 0.3 * radius))
    painter.drawEllipse(centre, radius, radius)


def draw_trail(painter: QPainter, lens: Lens, act: Act, phase: float) -> None:
    """A ribbon along the last of its flight."""
    points, length = [], 0.36 if act.blazing else 0.24
    for step in range(_TRAIL_POINTS):
        ball = act.ball(then := phase - length * step / _TRAIL_POINTS)
        if then >= 0 and not ball.holder:
            points.append(lens.point(ball.place, ball.height))
    if len(points) < 2:
        return
    width = _BALL * lens.scale * (1.7 if act.blazing else 0.85)
    upper, lower = [], []
    for index, point in enumerate(points):
        way = QLineF(points[max(0, index - 1)], points[min(len(points) - 1, index + 1)])
        across = QPointF(way.dy(), -way.dx()) / (way.length() or 1) * width * (1 - index / (len(points) - 1))
        upper.append(point + across)
        lower.append(point - across)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(ink("#FF9A3C" if act.blazing else NEON, 0.6))
    painter.drawPolygon(QPolygonF(upper + lower[::-1]), Qt.FillRule.WindingFill)


def draw_flight(painter: QPainter, lens: Lens, act: Act, phase: float) -> None:
    """On the floor: a flying ball's shadow, joined to it if it is high, and the place where it will come down."""
    ball = act.ball(phase)
    draw_glow(painter, lens.patch(ball.place, 0.026), "#000000", 0.9)
    leg = next((leg for leg in act.legs if phase <= leg.ends), None)
    if leg and leg.loft > TALL:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(pen(ink(NEON, 0.35), 1))
        painter.drawLine(lens.point(ball.place), lens.point(ball.place, ball.height))
        painter.setPen(pen(ink(NEON, 0.8), 0.003 * lens.scale))
        painter.drawEllipse(lens.patch(leg.to.place, 0.03 + 0.16 * (leg.ends - phase)))


def draw_tracks(painter: QPainter, lens: Lens, act: Act, who: Who, phase: float, colour: str) -> None:
    """The mark that his skates have just left."""
    path = [act.place(who, max(0.0, phase - 0.07 * step)) for step in range(6)]
    if abs(path[0] - path[-1]) > 0.03:
        sides = ([place + way * 0.012j * (1 - step / 5) for step, place in enumerate(path)] for way in (1, -1))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(ink(colour, 0.42))
        painter.drawPolygon(lens.polygon(next(sides) + next(sides)[::-1]))


def draw_impacts(painter: QPainter, lens: Lens, act: Act, phase: float) -> None:
    for impact in act.impacts:
        if 0 <= (age := (phase - impact.phase) / _SPARKING) < 1:
            centre, reach = lens.point(*impact.spot), 0.045 * impact.force * lens.size(impact.spot.place)
            draw_sparks(painter, centre, reach, age, AMBER)


def draw_sparks(painter: QPainter, centre: QPointF, reach: float, age: float, colour: str) -> None:
    draw_glow(painter, _box(centre, 0.8 * reach), CHALK, 0.9 * (1 - age))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(ink(colour, 1 - age * age))
    for ray in range(10):
        way = reach * (1 - ray % 2 * 0.3) * 1j ** (0.4 * ray + 0.15)
        corners = (way * (0.15 + 0.6 * age + 0.07j), way * (0.6 + 0.6 * age), way * (0.15 + 0.6 * age - 0.07j))
        painter.drawPolygon([centre + QPointF(one.real, one.imag) for one in corners])


def draw_shock_waves(painter: QPainter, ring: QRectF, age: float, colour: str) -> None:
    """From a goal."""
    draw_glow(painter, _box(ring.center(), ring.height()), CHALK, max(0.0, 1 - 1.6 * age))
    draw_sparks(painter, ring.center(), 1.5 * ring.height(), age, colour)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for lag in (0.0, 0.25):
        if (swell := age - lag) > 0:
            painter.setPen(pen(ink(CHALK if lag else colour, 1 - age), 0.05 * ring.height()))
            painter.drawEllipse(ring.center(), ring.width() * (0.5 + 2 * swell), ring.height() * (0.5 + 1.4 * swell))


def draw_beam(painter: QPainter, lens: Lens, place: complex, age: float, colour: str) -> None:
    foot, size, strength = lens.point(place), lens.size(place), sin(pi * age)
    light = QLinearGradient(foot, foot - QPointF(0, 2 * TALL * size))
    light.setColorAt(0, ink(CHALK, 0.85 * strength))
    light.setColorAt(0.4, ink(colour, 0.6 * strength))
    light.setColorAt(1, ink(colour, 0.0))
    painter.fillRect(QRectF(foot.x() - 0.03 * size, foot.y() - 2 * TALL * size, 0.06 * size, 2 * TALL * size), light)


def draw_streaks(painter: QPainter, lens: Lens, act: Act, phase: float, colour: str) -> None:
    """Behind a sprinter."""
    if act.sprinter and 0.25 < phase < 0.95:
        path = [act.place(act.sprinter, max(0.2, phase - 0.05 * step)) for step in range(1, 7)]
        painter.setPen(pen(ink(colour, 0.7 * sin(pi * (phase - 0.25) / 0.7)), 0.004 * lens.scale))
        for height, points in ((0.004, 6), (0.045, 4), (0.075, 5)):
            painter.drawPolyline(lens.polygon(path[:points], height))


def draw_lightning(painter: QPainter, start: QPointF, end: QPointF, width: float, seed: int) -> None:
    rng, way = Random(seed), end - start
    across = QPointF(way.y(), -way.x())
    bolt = [start, *(start + way * (n / 7) + across * rng.uniform(-0.09, 0.09) for n in range(1, 7)), end]
    for colour, thick in ((ink(NEON, 0.45), 3 * width), (ink("#FFFFFF"), width)):
        painter.setPen(pen(colour, thick))
        painter.drawPolyline(bolt)


def draw_confetti(painter: QPainter, area: QRectF, seconds: float, colours: tuple[str, ...]) -> None:
    rng, size = Random(5), area.height() / 70
    for piece in range(170):
        x, fall, spin = rng.random(), rng.uniform(0.16, 0.3), rng.uniform(4, 9)
        if (y := seconds * fall - 0.5 * rng.random()) > 0:
            spot = QPointF((x + 0.012 * sin(seconds * spin / 2)) * area.width(), y % 1 * area.height())
            painter.fillRect(
                QRectF(spot.x(), spot.y(), size, size * sin(seconds * spin)), ink(colours[piece % len(colours)])
            )


def draw_trophy(painter: QPainter, foot: QPointF, size: float) -> None:
    """A ring, like the goal's, on a cup."""
    painter.save()
    painter.translate(foot)
    painter.scale(size / 1000, size / 1000)
    draw_glow(painter, QRectF(-110, -155, 220, 220), GOLD, 0.8)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for colour, width in ((INK, 9), (GOLD, 5.5)):
        painter.setPen(pen(QColor(colour), width))
        painter.drawEllipse(QPointF(0, -56), 22, 22)
    painter.setPen(pen(QColor(INK), 1.8))
    painter.setBrush(QColor(GOLD))
    painter.drawPolygon(
        polygon(-24, -44, 24, -44, 16, -24, 5, -16, 5, -6, 18, 0, 18, 6, -18, 6, -18, 0, -5, -6, -5, -16, -16, -24)
    )
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor("#D99A2B"))
    painter.drawPolygon(polygon(-22, -43, -10, -43, -4, -17, -15, -25))
    painter.restore()
    draw_ball(painter, foot - QPointF(0, 0.059 * size), 0.7 * size)


def _box(centre: QPointF, reach: float) -> QRectF:
    return QRectF(centre.x() - reach, centre.y() - reach, 2 * reach, 2 * reach)
