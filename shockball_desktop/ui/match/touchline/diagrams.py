"""Draws the diagram of a play or a defence."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from shockball_desktop.app.matches.views import PlayView
from shockball_desktop.match.events import direction
from shockball_desktop.match.sport import RUN, SHOT
from shockball_desktop.match.staging.routes import route_of, stance_of
from shockball_desktop.ui.theme import ink
from shockball_desktop.ui.widgets.painting import pen

_POINTS = 16


def draw_call(painter: QPainter, area: QRectF, call: str, play: PlayView | None, colour: str, attack: int) -> None:
    """It points the way that the `attack` goes in the arena. A throw is dotted, a run solid, and a defender a cross."""
    route = route_of(call)
    places = [route.at(index / _POINTS) for index in range(_POINTS + 1)] if route else [0j, *stance_of(call)]
    (left, right), (top, bottom) = (
        (min(values), max(values)) for values in ([p.real for p in places], [p.imag for p in places])
    )
    unit = min(area.width() / (max(1.2, right - left) + 0.7), area.height() / (max(1.2, bottom - top) + 0.6))
    way = direction(attack)
    origin = area.center() - QPointF(left + right, top + bottom) * unit * way / 2
    mark = min(0.26, 4 / unit) if route else 0.24

    def point(place: complex) -> QPointF:
        return origin + QPointF(place.real, place.imag) * unit * way

    painter.setPen(pen(ink("faint", 0.45), 1))
    for x in (point(complex(step)).x() for step in range(int(right) + 1)):
        painter.drawLine(QPointF(x, area.top() + 1), QPointF(x, area.bottom() - 1))
    line = pen(ink(colour), 1.8)
    painter.setPen(line)
    for spot in stance_of(call):
        for arm in (0.22 + 0.22j, 0.22 - 0.22j):
            painter.drawLine(point(spot - arm), point(spot + arm))
    if route and play:
        heading = (route.end - route.at(0.9)) / abs(route.end - route.at(0.9)) * 1.8 * mark
        painter.drawPolyline([point(route.end - heading * turn) for turn in (0.8 + 0.6j, 0, 0.8 - 0.6j)])
        if play.move == SHOT:
            painter.drawLine(point(route.end + 0.25 - 0.6j), point(route.end + 0.25 + 0.6j))
        line.setStyle(Qt.PenStyle.SolidLine if play.move == RUN else Qt.PenStyle.DotLine)
        painter.setPen(line)
        painter.drawPolyline(list(map(point, places)))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(ink("text"))
    painter.drawEllipse(origin, mark * unit, mark * unit)
