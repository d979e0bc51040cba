"""The stands and their crowd."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise
from math import ceil, sin
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap, QPolygonF

from shockball_desktop.domain.names import SPECIES
from shockball_desktop.match.events import AWAY, HOME
from shockball_desktop.match.staging.poses import DEPTH
from shockball_desktop.match.story import MACHINE, Venue
from shockball_desktop.ui.art.colours import CHALK, NIGHT
from shockball_desktop.ui.art.drawings import art, mixed
from shockball_desktop.ui.match.arena.glow import draw_glow
from shockball_desktop.ui.match.arena.kits import Kit
from shockball_desktop.ui.match.arena.lens import Lens, wall
from shockball_desktop.ui.theme import ink
from shockball_desktop.ui.widgets.painting import blank, painting, pen, polygon

_SEAT, _FAN, _TIER = 0.022, 0.035, 5
_ROWS = (2, 4, 5, 7, 9)
"""By the ground's size."""
_NEAREST = 0.4
"""The stands stop here, so that they hide none of the court."""
_FLAG_BEARERS = 0.012


class Fan(NamedTuple):
    x: float
    y: float
    """These two are in the court's units, from the middle of the floor."""
    side: int
    keenness: float
    """The lower it is, the sooner he is on his feet."""
    shirt: str
    skin: str
    species: str
    tall: float


def _row(number: int) -> tuple[float, float]:
    """How far behind the wall it is, and how high."""
    return 0.04 + 0.022 * number, 0.042 + 0.008 * number + 0.02 * (number >= _TIER)


def rim_of(venue: Venue) -> float:
    """How far down the picture the top of the far stand is."""
    outside, height = _row(_ROWS[venue.size - 1])
    return Lens(QPointF(), 1).point(-1j * (DEPTH + outside), height).y()


class Stands:
    def __init__(self, venue: Venue, kits: tuple[Kit, Kit], lights: str) -> None:
        self._venue, self._kits, self._lights, self._rng = venue, kits, lights, Random(venue.planet)
        self._fans: list[Fan] = []
        self._sprite = cache(_sprite)

    def build(self, painter: QPainter, lens: Lens, hidden: list[QRectF]) -> None:
        """Paints them with everyone seated. Those in the `hidden` boxes stay so, since they are behind something."""
        rows, seats = _ROWS[self._venue.size - 1], mixed("#141A33", self._kits[HOME].colour, 0.16)
        self._draw_band(painter, lens, rows, 0.014, self._lights)
        for number in reversed(range(rows)):
            if number == _TIER - 1 < rows - 1:
                self._draw_band(painter, lens, _TIER, 0.0, self._kits[HOME].colour)
            places, height = _in_view(_row(number)[0]), _row(number)[1]
            self._draw_riser(painter, lens, places, height + 0.012, mixed(seats, NIGHT, 0.3 * (number % 2)))
            for fan in self._seat(places, height, number / rows):
                if not any(
                    box.contains(lens.origin + QPointF(fan.x, fan.y - fan.tall / 2) * lens.scale) for box in hidden
                ):
                    self._fans.append(fan)
                self._draw_fan(painter, lens, fan, 0.0, False)
        self._fans.sort()

    def rouse(self, painter: QPainter, lens: Lens, width: float, roused: tuple[float, float], time: float) -> None:
        """Brings that share of each side's fans to their feet, over the picture of them seated."""
        left, right = ((edge - lens.origin.x()) / lens.scale for edge in (-20, width + 20))
        for fan in self._fans[bisect_left(self._fans, (left,)) : bisect_left(self._fans, (right,))]:
            if fan.keenness < roused[fan.side]:
                self._draw_fan(painter, lens, fan, 0.004 + 0.008 * abs(sin(time * 6 + 400 * fan.keenness)), True)

    def flash(self, painter: QPainter, lens: Lens, time: float) -> None:
        """Their cameras."""
        for fan in Random(int(time * 12)).sample(self._fans, min(14, len(self._fans))):
            centre, reach = lens.origin + QPointF(fan.x, fan.y - 0.02) * lens.scale, 0.016 * lens.scale
            draw_glow(painter, QRectF(centre.x() - reach, centre.y() - reach, 2 * reach, 2 * reach), "#FFFFFF")

    def _seat(self, places: list[complex], height: float, shadow: float) -> Iterator[Fan]:
        rng, venue, flat = self._rng, self._venue, Lens(QPointF(), 1)
        for seat, place in enumerate(sorted(_along(places, _SEAT), key=lambda place: place.imag)):
            aisle = abs(place.imag) > 0.5 and (place.real + 0.19) % 0.38 < _SEAT
            if rng.random() < venue.fullness and not aisle:
                side = AWAY if place.real > (0 if venue.final else 0.72) else HOME
                kit, species = self._kits[side], MACHINE if venue.machines and side == AWAY else rng.choice(SPECIES)
                shirt = rng.choice((kit.colour, kit.colour, kit.colour, kit.trim, "#59648C"))
                skin, dim = art("species")[species]["skin"][0 if seat % 3 else -1], 0.38 + 0.12 * round(2 * shadow)
                spot = flat.point(place + rng.uniform(-0.004, 0.004), height)
                yield Fan(
                    spot.x(),
                    spot.y(),
                    side,
                    rng.random(),
                    _dimmed(shirt, dim),
                    _dimmed(skin, dim),
                    species,
                    _FAN * flat.size(place) ** 0.5,
                )

    def _draw_fan(self, painter: QPainter, lens: Lens, fan: Fan, jump: float, standing: bool) -> None:
        tall = 2 * ceil(fan.tall * lens.scale / 2)
        flag = standing and fan.keenness < _FLAG_BEARERS
        picture = self._sprite(
            fan.shirt, fan.skin, fan.species, tall, standing, flag, painter.device().devicePixelRatioF()
        )
        x, y = lens.origin.x() + fan.x * lens.scale, lens.origin.y() + (fan.y - jump) * lens.scale
        painter.drawPixmap(round(x - 0.4 * tall), round(y - (1.8 if flag else 1) * tall), picture)

    def _draw_riser(self, painter: QPainter, lens: Lens, places: list[complex], height: float, colour: QColor) -> None:
        tops, feet = lens.polygon(places, height), lens.polygon(places[::-1], max(0.0, height - 0.07))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawPolygon(QPolygonF([*tops.toList(), *feet.toList()]), Qt.FillRule.WindingFill)

    def _draw_band(self, painter: QPainter, lens: Lens, row: int, rise: float, colour: str) -> None:
        """A wall with a strip of light along it."""
        outside, height = _row(row)
        places = _in_view(outside - 0.015)
        self._draw_riser(painter, lens, places, height + rise + 0.002, QColor("#0A0E20"))
        for width, alpha in ((0.012, 0.22), (0.004, 0.95)):
            painter.setPen(pen(ink(colour, alpha), width * lens.scale))
            painter.drawPolyline(lens.polygon(places, height + rise - 0.004))


@lru_cache(maxsize=256)
def _dimmed(colour: str, share: float) -> str:
    return mixed(colour, "#10142B", share).name()


def _in_view(outside: float) -> list[complex]:
    return [place for place in wall(outside) if place.imag < _NEAREST + outside / 2]


def _along(places: list[complex], spacing: float) -> Iterator[complex]:
    gone = 0.0
    for here, there in pairwise(places):
        while gone < abs(there - here):
            yield here + (there - here) * gone / abs(there - here)
            gone += spacing
        gone -= abs(there - here)


@cache
def _features(species: str) -> list[QPolygonF]:
    return [polygon(*outline) for outline in art("species")[species]["in_crowd"]]


def _sprite(shirt: str, skin: str, species: str, tall: int, standing: bool, flag: bool, ratio: float) -> QPixmap:
    picture = blank(ceil(tall * (1.7 if flag else 0.8)), ceil(tall * (1.8 if flag else 1)), ratio)
    lit = 128 if standing else 100
    with painting(picture) as painter:
        painter.scale(tall / 10, tall / 10)
        painter.translate(4, 8 * flag)
        if flag:
            painter.setPen(pen(ink(CHALK, 0.7), 0.4))
            painter.drawLine(QPointF(3, 2), QPointF(3, -7.5))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(shirt).lighter(165))
            painter.drawPolygon(polygon(3, -7.5, 7.5, -6.4, 12.5, -7.4, 12, -1.6, 7.5, -0.8, 3, -2))
        if standing:
            painter.setPen(pen(QColor(skin).lighter(lit), 1.2))
            painter.drawPolyline(polygon(-3.1, 1.2, -2.2, 6.6, 2.2, 6.6, 3.1, 1.2))
        painter.setPen(pen(QColor("#0C0F22"), 0.45))
        painter.setBrush(QColor(shirt).lighter(lit))
        painter.drawRoundedRect(QRectF(-2.8, 6, 5.6, 7), 2, 2)
        painter.setBrush(QColor(skin).lighter(lit))
        for outline in _features(species):
            painter.drawPolygon(outline)
        painter.drawEllipse(QPointF(0, 4.4), 1.85, 2)
    return picture
