"""Turns a place on the court, and a height, into a point of the picture."""

from math import cos, pi, sin
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPolygonF

from shockball_desktop.match.staging.poses import CORNER, DEPTH

TILT = 0.43
"""How much of its depth the floor keeps, seen from the stand."""
_DISTANCE = 2.6
_CORNER_POINTS = 20


class Lens(NamedTuple):
    origin: QPointF
    """The middle of the floor."""
    scale: float
    """The pixels to a unit there."""
    overhead: bool = False

    def size(self, place: complex) -> float:
        """The pixels to a unit at that place."""
        return self.scale if self.overhead else self.scale * _DISTANCE / (_DISTANCE - place.imag)

    def point(self, place: complex, height: float = 0.0) -> QPointF:
        size = self.size(place)
        down = place.imag if self.overhead else place.imag * TILT - height
        return QPointF(self.origin.x() + place.real * size, self.origin.y() + down * size)

    def polygon(self, places: list[complex], height: float = 0.0) -> QPolygonF:
        return QPolygonF([self.point(place, height) for place in places])

    def patch(self, place: complex, radius: float) -> QRectF:
        """The box of a small circle on the floor."""
        centre, across = self.point(place), radius * self.size(place)
        down = across if self.overhead else across * TILT
        return QRectF(centre.x() - across, centre.y() - down, 2 * across, 2 * down)

    def around(self, place: complex, height: float, radius: float) -> QRectF:
        """The box of a small ball in the air."""
        centre, reach = self.point(place, height), radius * self.size(place)
        return QRectF(centre.x() - reach, centre.y() - reach, 2 * reach, 2 * reach)


def wall(outside: float = 0.0) -> list[complex]:
    """Round the court at that distance: from the near left corner, by the far side, to the near right."""
    places = []
    for quarter, (across, deep) in enumerate(((-1, 1), (-1, -1), (1, -1), (1, 1)), 1):
        centre = complex(across * (1 - CORNER), deep * (DEPTH - CORNER))
        turns = ((quarter + step / _CORNER_POINTS) * pi / 2 for step in range(_CORNER_POINTS + 1))
        places += [centre + (CORNER + outside) * complex(cos(turn), sin(turn)) for turn in turns]
    return places


def circle(centre: complex, radius: float, points: int = 120) -> list[complex]:
    return [centre + radius * 1j ** (4 * step / points) for step in range(points + 1)]
