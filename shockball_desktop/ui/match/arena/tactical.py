"""The tactical camera: the whole court from above, with a disc for each player."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPixmap

from shockball_desktop.domain.tactics import Role
from shockball_desktop.match.events import HOME, direction
from shockball_desktop.match.sport import GOAL_LINE
from shockball_desktop.match.staging.act import Act
from shockball_desktop.match.staging.clips import Moment
from shockball_desktop.match.staging.poses import DEPTH, GOAL, LANE, RING, STEP
from shockball_desktop.text.translate import tr_in
from shockball_desktop.ui.art.colours import NEON, NIGHT, energy_colour
from shockball_desktop.ui.art.drawings import mixed
from shockball_desktop.ui.match.arena import effects
from shockball_desktop.ui.match.arena.cast import Cast
from shockball_desktop.ui.match.arena.glow import draw_glow
from shockball_desktop.ui.match.arena.lens import Lens, wall
from shockball_desktop.ui.match.arena.sky import scenery_of
from shockball_desktop.ui.theme import ink, readable_on
from shockball_desktop.ui.widgets.kit import CENTRE
from shockball_desktop.ui.widgets.marks import draw_box, draw_text
from shockball_desktop.ui.widgets.painting import blank, painting, pen

DISC = 0.038


class Tactical:
    def __init__(self, cast: Cast, size: QSize, ratio: float, footer: float) -> None:
        """`footer` is the height to leave clear beneath the court."""
        self._cast, self._ratio, room = cast, ratio, size.height() - footer
        self._lens = Lens(QPointF(size.width() / 2, room / 2), min(size.width() / 2.1, room / (2 * DEPTH + 0.06)), True)
        self._court = QImage(size * ratio, QImage.Format.Format_RGB32)
        self._court.setDevicePixelRatio(ratio)
        self._court.fill(QColor(NIGHT))
        with painting(self._court) as painter:
            self._draw_court(painter)

    def paint(self, painter: QPainter, act: Act, moment: Moment, *, calm: bool) -> Lens:
        lens, cast, tick, phase = self._lens, self._cast, moment.clip.tick, moment.phase
        frame, ball = cast.broadcast.frames[tick], act.ball(phase)
        painter.drawImage(0, 0, self._court)
        effects.draw_trail(painter, lens, act, phase)
        for who in act.tracks:
            place, view, colour = act.place(who, phase), frame.cast[who[0]], cast.kits[who[0]].colour
            if view.surging or ball.holder == who:
                draw_glow(painter, lens.patch(place, 2.6 * DISC), NEON if view.surging else colour, 0.8)
            box = lens.patch(place, DISC)
            disc = _disc(_initial(cast.role(who, tick)), colour, who[0] != HOME, round(2 * box.width() * self._ratio))
            painter.drawPixmap(box, disc, QRectF(disc.rect()))
            painter.setPen(pen(ink(energy_colour(view.energy[who[1]])), 0.15 * DISC * lens.scale))
            painter.drawArc(lens.patch(place, 0.9 * DISC), 90 * 16, -int(view.energy[who[1]] * 57.6))
        if tick:
            effects.draw_ball(painter, lens.point(ball.place), lens.scale * (1.1 + 2 * ball.height))
        if not calm:
            effects.draw_impacts(painter, lens, act, phase)
        return lens

    def _draw_court(self, painter: QPainter) -> None:
        lens, scenery, floor = self._lens, scenery_of(self._cast.broadcast.story.venue), QPainterPath()
        lights = scenery["lights"]
        floor.addPolygon(lens.polygon(wall()))
        floor.closeSubpath()
        painter.fillPath(floor, mixed(scenery["floor"], NIGHT, 0.45))
        painter.save()
        painter.setClipPath(floor)
        for step in range(-GOAL_LINE, GOAL_LINE + 1):
            painter.setPen(pen(ink(lights, 0.1 if step else 0.45), 1 if step else 2))
            painter.drawLine(lens.point(complex(step * STEP, -DEPTH)), lens.point(complex(step * STEP, DEPTH)))
        painter.setPen(pen(ink(lights, 0.45), 2))
        painter.drawEllipse(lens.patch(0j, 0.2))
        dashed = pen(ink(lights, 0.22), 1)
        dashed.setStyle(Qt.PenStyle.DashLine)
        painter.setPen(dashed)
        for across in (-LANE / 2, LANE / 2):
            painter.drawLine(lens.point(complex(-1, across)), lens.point(complex(1, across)))
        for side, kit in enumerate(self._cast.kits):
            goal = complex(-direction(side) * GOAL)
            painter.setPen(pen(ink(kit.colour, 0.5), 2))
            painter.setBrush(ink(kit.colour, 0.12))
            painter.drawEllipse(lens.patch(goal, 0.52))
            painter.setPen(pen(ink(kit.colour), 0.02 * lens.scale))
            painter.drawLine(lens.point(goal - RING * 1j), lens.point(goal + RING * 1j))
        painter.restore()
        painter.strokePath(floor, pen(ink(lights, 0.85), max(2.0, 0.005 * lens.scale)))


def _initial(role: Role) -> str:
    if role is Role.CENTER:
        return tr_in("one letter for Center", "C")
    return tr_in("one letter for Wing", "W") if role is Role.WING else tr_in("one letter for Guard", "G")


@lru_cache(maxsize=32)
def _disc(letter: str, colour: str, square: bool, size: int) -> QPixmap:
    """One side is round and the other square, so that colour is not the only sign."""
    picture, whole, inset = blank(size, size, 1.0), QRectF(0, 0, size, size), size * (0.2 if square else 0.15)
    with painting(picture) as painter:
        draw_box(painter, whole, NIGHT, radius=size)
        draw_box(painter, whole.adjusted(inset, inset, -inset, -inset), colour, radius=size * (0.14 if square else 1))
        draw_text(painter, whole, letter, readable_on(QColor(colour)).name(), int(0.44 * size), 700, CENTRE)
    return picture
