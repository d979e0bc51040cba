"""The ground without its players, seen from the stand. It is painted once for each size of picture."""

from math import ceil
from mmap import mmap
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter, QPainterPath, QPolygonF

from shockball_desktop.match.events import HOME, direction
from shockball_desktop.match.sport import GOAL_LINE
from shockball_desktop.match.staging.poses import DEPTH, GOAL, LANE, RING, RING_HEIGHT, STEP
from shockball_desktop.match.story import Venue
from shockball_desktop.ui.art.colours import CHALK, NIGHT
from shockball_desktop.ui.art.drawings import INK, mixed
from shockball_desktop.ui.match.arena.glow import draw_glow
from shockball_desktop.ui.match.arena.kits import Kit
from shockball_desktop.ui.match.arena.lens import TILT, Lens, circle, wall
from shockball_desktop.ui.match.arena.sky import draw_sky, scenery_of
from shockball_desktop.ui.match.arena.stands import Stands, rim_of
from shockball_desktop.ui.theme import ink
from shockball_desktop.ui.widgets.kit import CENTRE
from shockball_desktop.ui.widgets.marks import draw_text
from shockball_desktop.ui.widgets.painting import painting, pen, polygon

_BOARDS, _GLASS, _NEAR_GLASS = 0.044, 0.085, 0.036
_SPARE = 3
_RING_TURN = 0.48
"""The rings are turned towards the camera, or they would be seen edge on."""


def ring_of(lens: Lens, end: int, swell: float = 1.0) -> QRectF:
    box = lens.around(complex(end * GOAL), RING_HEIGHT, RING * swell)
    narrower = box.width() * (1 - _RING_TURN) / 2
    return box.adjusted(narrower, 0, -narrower, 0)


class Stadium:
    def __init__(self, venue: Venue, kits: tuple[Kit, Kit], area: QRectF, scale: float, ratio: float) -> None:
        """`area` is what to paint, in the court's units from the middle of the floor."""
        self.lens = lens = Lens(QPointF(round(-area.x() * scale), round(-area.y() * scale)), scale)
        self._venue, self._kits, self._scenery = venue, kits, scenery_of(venue)
        self.stands = Stands(venue, kits, self._scenery["lights"])
        width, height = (ceil(side * scale * ratio) + _SPARE for side in (area.width(), area.height()))
        # Memory that is mapped goes back to the system with the picture, and the heap's would not.
        self._pixels = mmap(-1, 4 * width * height)
        # With no transparency, putting it on screen is a plain copy.
        self.picture = QImage(memoryview(self._pixels), width, height, QImage.Format.Format_RGB32)
        self.picture.setDevicePixelRatio(ratio)
        with painting(self.picture) as painter:
            painter.save()
            painter.translate(lens.origin)
            painter.scale(scale, scale)
            draw_sky(painter, area.adjusted(-0.1, -0.1, 0.1, 0.1), venue, rim_of(venue) - 0.012)
            self._draw_masts(painter)
            painter.restore()
            self.stands.build(painter, lens, [ring_of(lens, end, 1.9) for end in (-1, 1)])
            self._draw_banners(painter)
            self._draw_floor(painter)
            self._draw_walls(painter)
            for side, kit in enumerate(kits):
                self._draw_goal(painter, -direction(side), kit)
            self._draw_front_rows(painter, area)

    def _draw_masts(self, painter: QPainter) -> None:
        """A small ground has two lamps on poles, and a great one has arches that carry many."""
        size, rim = self._venue.size, rim_of(self._venue)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for arch in range(max(0, size - 3)):
            box = QRectF(-1.15 + 0.2 * arch, rim - 0.3 - 0.1 * arch, 2.3 - 0.4 * arch, 0.7 + 0.2 * arch)
            for colour, width in ((QColor("#0A0E20"), 0.022), (ink(self._scenery["lights"], 0.8), 0.003)):
                painter.setPen(pen(colour, width))
                painter.drawArc(box, 0, 16 * 180)
        for x in ((-0.62, 0.62), (-0.85, -0.28, 0.28, 0.85), (-0.95, -0.57, -0.19, 0.19, 0.57, 0.95))[size // 2]:
            top = rim - 0.11 + 0.015 * size
            painter.setPen(pen(QColor("#0A0E20"), 0.007))
            painter.drawLine(QPointF(x, top), QPointF(x, rim + 0.08))
            painter.fillRect(QRectF(x - 0.036, top - 0.011, 0.072, 0.022), QColor("#0A0E20"))
            draw_glow(painter, QRectF(x - 0.12, top - 0.06, 0.24, 0.12), "#DDEBFF", 0.75)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor("#FFFFFF"))
            for lamp in range(4):
                painter.drawEllipse(QPointF(x - 0.024 + 0.016 * lamp, top), 0.0058, 0.0058)

    def _draw_floor(self, painter: QPainter) -> None:
        lens, colour, lights, floor = self.lens, self._scenery["floor"], self._scenery["lights"], QPainterPath()
        floor.addPolygon(lens.polygon(wall()))
        shine = QLinearGradient(lens.point(-DEPTH * 1j), lens.point(DEPTH * 1j))
        for at, tint, share in ((0, NIGHT, 0.35), (0.12, CHALK, 0.06), (0.45, CHALK, 0.12), (1, NIGHT, 0.2)):
            shine.setColorAt(at, mixed(colour, tint, share))
        painter.fillPath(floor, shine)
        painter.save()
        painter.setClipPath(floor)
        for step in range(-GOAL_LINE - 2, GOAL_LINE + 2):
            near, far = (complex(step * STEP, way * DEPTH) for way in (1, -1))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(ink(CHALK, 0.035 * (step % 2)))
            painter.drawPolygon(lens.polygon([near, far, far + STEP, near + STEP]))
            painter.setPen(pen(ink(lights, 0.12 if step else 0.75), (0.0015 if step else 0.004) * lens.scale))
            painter.drawLine(lens.point(near), lens.point(far))
        painter.setPen(pen(ink(lights, 0.3), 0.002 * lens.scale))
        for dash in range(-20, 20):
            for across in (-LANE / 2, LANE / 2):
                painter.drawLine(*(lens.point(complex(0.05 * dash + along, across)) for along in (0.012, 0.038)))
        for side, kit in enumerate(self._kits):
            for radius, alpha in ((0.52, 0.13), (0.3, 0.22)):
                painter.setPen(pen(ink(kit.colour, 0.8), 0.004 * lens.scale))
                painter.setBrush(ink(kit.colour, alpha))
                painter.drawPolygon(lens.polygon(circle(complex(-direction(side) * GOAL), radius)))
        self._draw_centre(painter)
        for x in (-0.66, -0.22, 0.22, 0.66):
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(ink("#DDEBFF", 0.035))
            for radius in (0.34, 0.24):
                painter.drawPolygon(lens.polygon(circle(complex(x, -0.08), radius)))
        painter.restore()

    def _draw_centre(self, painter: QPainter) -> None:
        lens = self.lens
        painter.setPen(pen(ink(self._scenery["lights"], 0.8), 0.004 * lens.scale))
        painter.setBrush(mixed(self._scenery["floor"], NIGHT, 0.2))
        painter.drawPolygon(lens.polygon(circle(0j, 0.2)))
        if self._venue.name:
            crest = self._kits[HOME].crest(128)
            painter.setOpacity(0.22)
            painter.drawPixmap(lens.patch(0j, 0.155), crest, QRectF(crest.rect()))
            painter.setOpacity(1)
        else:
            bolt = (0.03 - 0.15j, -0.09 + 0.02j, -0.01 + 0.02j, -0.035 + 0.15j, 0.09 - 0.035j, 0.012 - 0.035j)
            painter.setBrush(ink(self._scenery["lights"], 0.3))
            painter.drawPolygon(lens.polygon(list(bolt)))

    def _draw_banners(self, painter: QPainter) -> None:
        """Those of the fans who have come from the club's colonies. They hang behind the far wall."""
        lens, kit = self.lens, self._kits[0]
        for name, along in zip(self._venue.banners, (-0.32, 0.12, -0.66, 0.46), strict=False):
            left = complex(along, -DEPTH)
            cloth = QRectF(lens.point(left, _GLASS + 0.034), lens.point(left + 0.2, _GLASS + 0.006))
            painter.fillRect(cloth, mixed(kit.colour, NIGHT, 0.25))
            draw_text(painter, cloth, name.upper(), kit.trim, max(1, round(0.016 * lens.scale)), 700, CENTRE)

    def _draw_walls(self, painter: QPainter) -> None:
        lens, lights, places = self.lens, self._scenery["lights"], wall()
        far = [place for place in places if place.imag < 0.3]
        for low, high, fill in ((_BOARDS, _GLASS, ink(lights, 0.09)), (0.0, _BOARDS, QColor("#0C1229"))):
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(fill)
            painter.drawPolygon(QPolygonF([*lens.polygon(far, high).toList(), *lens.polygon(far[::-1], low).toList()]))
        near = [place for place in places[len(places) // 2 :] + places[: len(places) // 2] if place.imag >= 0.28]
        painter.setBrush(ink(lights, 0.13))
        painter.drawPolygon(QPolygonF([*lens.polygon(near, _NEAR_GLASS).toList(), *lens.polygon(near[::-1]).toList()]))
        painter.setPen(pen(ink(lights, 0.4), 0.002 * lens.scale))
        for post in range(-4, 5):
            painter.drawLine(
                lens.point(complex(0.18 * post, DEPTH)), lens.point(complex(0.18 * post, DEPTH), _NEAR_GLASS)
            )
        names = [
            (self._kits[0].name, self._kits[0].colour),
            (self._venue.name or "SHOCKBALL", CHALK),
            (self._kits[1].name, self._kits[1].colour),
        ]
        for index, (name, colour) in enumerate(names):
            left = complex(0.5 * index - 0.74, -DEPTH)
            board = QRectF(lens.point(left, _BOARDS - 0.008), lens.point(left + 0.48, 0.008))
            painter.fillRect(board, ink(colour, 0.16))
            draw_text(
                painter, board, name.upper(), mixed(colour, NIGHT, 0.3).name(), round(0.018 * lens.scale), 700, CENTRE
            )
        for line, height, width, alpha in (
            (far, _GLASS, 0.0015, 0.35),
            (far, _BOARDS, 0.003, 0.9),
            (near, _NEAR_GLASS, 0.003, 0.6),
            ([*places, places[0]], 0.0, 0.016, 0.16),
            ([*places, places[0]], 0.0, 0.004, 1.0),
        ):
            painter.setPen(pen(ink(lights, alpha), width * lens.scale))
            painter.drawPolyline(lens.polygon(line, height))

    def _draw_goal(self, painter: QPainter, end: int, kit: Kit) -> None:
        lens, ring, foot = self.lens, ring_of(self.lens, end), complex(end * GOAL)
        unit, ground = lens.scale, lens.point(foot)
        draw_glow(painter, lens.patch(foot, 0.16), kit.colour, 0.6)
        painter.setPen(pen(QColor(INK), 0.003 * unit))
        painter.setBrush(QColor("#59648C"))
        painter.drawEllipse(lens.patch(foot, 0.038))
        x, top, wide = ground.x(), ring.bottom(), 0.008 * unit
        painter.drawPolygon(polygon(x - 2 * wide, ground.y(), x - wide, top, x + wide, top, x + 2 * wide, ground.y()))
        draw_glow(painter, ring_of(lens, end, 2.2), kit.colour, 0.6)
        painter.setBrush(ink(NIGHT, 0.7))
        painter.setPen(pen(mixed(kit.colour, INK, 0.55), 0.014 * unit))
        painter.drawEllipse(ring.translated(end * 0.012 * unit, 0))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for colour, width in ((INK, 0.017), (kit.colour, 0.012), (CHALK, 0.003)):
            painter.setPen(pen(QColor(colour), width * unit))
            painter.drawEllipse(ring)

    def _draw_front_rows(self, painter: QPainter, area: QRectF) -> None:
        """The backs of those who sit below the camera."""
        rng, lens, first = Random(3), self.lens, DEPTH * TILT * 1.215 + 0.075
        painter.setPen(Qt.PenStyle.NoPen)
        for row in range(int((area.bottom() - first) / 0.04) + 2):
            size, rim = (0.013 + 0.002 * row) * lens.scale, mixed("#1B2242", NIGHT, min(1.0, row / 4))
            for seat in range(int(area.width() * lens.scale / (3.4 * size)) + 2):
                if rng.random() < self._venue.fullness:
                    head = QPointF(
                        (seat + rng.random() / 2) * 3.4 * size, lens.origin.y() + (first + 0.04 * row) * lens.scale
                    )
                    painter.setBrush(rim)
                    painter.drawEllipse(head, size, 1.1 * size)
                    painter.setBrush(mixed(rim, self._kits[rng.random() < 0.2].colour, 0.12))
                    painter.drawEllipse(head + QPointF(0, 2.6 * size), 1.8 * size, 1.8 * size)
