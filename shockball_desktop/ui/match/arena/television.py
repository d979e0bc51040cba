"""The television view: the ground in perspective, its crowd, and the athletes."""

from math import pi, sin

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter

from shockball_desktop.domain.arithmetic import clamp
from shockball_desktop.match.events import Kind, direction
from shockball_desktop.match.staging import crowd
from shockball_desktop.match.staging.act import BEAMED, MOMENT, Act, Ball, Stance
from shockball_desktop.match.staging.camera import Framing
from shockball_desktop.match.staging.clips import Moment, Scene
from shockball_desktop.match.staging.poses import TALL, Who
from shockball_desktop.match.staging.shots import SCORED
from shockball_desktop.ui.art.athletes import Figure, Look, Pose, blend, pose_of, sharpness_for
from shockball_desktop.ui.art.colours import CHALK, NEON
from shockball_desktop.ui.match.arena import effects
from shockball_desktop.ui.match.arena.cast import Cast
from shockball_desktop.ui.match.arena.glow import draw_glow
from shockball_desktop.ui.match.arena.lens import Lens, circle
from shockball_desktop.ui.match.arena.stadium import Stadium, ring_of
from shockball_desktop.ui.theme import ink
from shockball_desktop.ui.widgets.painting import pen

_IN_VIEW, _LEAST_HIGH, _WHOLE, _PANS_TO = 1.28, 0.6, 2.36, 1.2
"""In the court's units: the usual view's width and least height, the wide view's width, and the furthest seen."""
_UNITS_TALL = 112
_GLAD = ("cheer", "slide", "raise")
_STRIDES = 1.6
"""In a tick."""


class Television:
    def __init__(self, cast: Cast, size: QSize, ratio: float) -> None:
        self.size, self.ratio, self._cast = size, ratio, cast
        self._stadiums: dict[bool, tuple[Stadium, QRectF]] = {}
        self._figures: dict[tuple[Look, float], Figure] = {}

    def paint(self, painter: QPainter, act: Act, moment: Moment, framing: Framing, *, calm: bool) -> Lens:
        """A `calm` picture has no flashes, and a crowd that stays seated."""
        stadium, lens = self._aim(framing)
        zoom, time = lens.scale / stadium.lens.scale, moment.clip.tick + moment.phase
        corner = stadium.lens.origin - lens.origin / zoom
        source = QRectF(corner * self.ratio, self.size.toSizeF() * self.ratio / zoom)
        painter.drawImage(QRectF(QPointF(), self.size), stadium.picture, source)
        if not calm:
            frames, beat = self._cast.broadcast.frames, time + 4 * moment.progress * moment.clip.cuts_away
            roused = crowd.roused(frames, act, moment)
            stadium.stands.rouse(painter, lens, self.size.width(), roused, beat)
            if max(roused) >= crowd.ROAR:
                stadium.stands.flash(painter, lens, beat)
        if moment.clip.scene is Scene.CEREMONY:
            self._draw_ceremony(painter, lens, act, moment)
        else:
            self._draw_play(painter, lens, act, moment, calm)
        return lens

    def _aim(self, framing: Framing) -> tuple[Stadium, Lens]:
        """The camera only slides over one prepared picture, which it enlarges to close in."""
        stadium, area = self._stadium(not framing.zoom)
        zoom, focus = framing.zoom or 1.0, Lens(QPointF(), 1).point(framing.focus, 0.1)
        scale = stadium.lens.scale * zoom
        across, down = self.size.width() / scale / 2, self.size.height() / scale / 2
        y = area.center().y() + (focus.y() - area.center().y()) * min(1.0, (zoom - 1) / 0.3)
        x, y = (
            clamp(focus.x(), area.left() + across, area.right() - across),
            clamp(y, area.top() + down, area.bottom() - down),
        )
        origin = QPointF(across - x, down - y) * scale
        if zoom == 1:
            origin = (
                stadium.lens.origin - ((stadium.lens.origin - origin) * self.ratio).toPoint().toPointF() / self.ratio
            )
        return stadium, Lens(origin, scale)

    def _stadium(self, wide: bool) -> tuple[Stadium, QRectF]:
        if wide not in self._stadiums:
            width, height = self.size.width(), self.size.height()
            scale = min(width / (_WHOLE if wide else _IN_VIEW), height / _LEAST_HIGH)
            reach, high = max(_PANS_TO, width / scale / 2), height / scale
            bottom = 0.27 + 0.25 * max(0.0, high - 0.7)
            area = QRectF(-reach, bottom - high, 2 * reach, high)
            self._stadiums[wide] = (
                Stadium(self._cast.broadcast.story.venue, self._cast.kits, area, scale, self.ratio),
                area,
            )
        return self._stadiums[wide]

    def _draw_play(self, painter: QPainter, lens: Lens, act: Act, moment: Moment, calm: bool) -> None:
        cast, tick, phase = self._cast, moment.clip.tick, moment.phase
        frame, ball = cast.broadcast.frames[tick], act.ball(phase)
        stances = sorted(((who, act.stance(who, phase, ball)) for who in act.tracks), key=lambda one: one[1].place.imag)
        for who, stance in stances:
            self._draw_footing(painter, lens, who, stance.place, ball.holder == who)
        if not ball.holder:
            effects.draw_flight(painter, lens, act, phase)
        for who in act.stars:
            effects.draw_tracks(painter, lens, act, who, phase, cast.kits[who[0]].colour)
        if act.sprinter:
            effects.draw_streaks(painter, lens, act, phase, cast.kits[act.sprinter[0]].colour)
        surging = _surging(cast, moment)
        size = lens.size(ball.place) * (1.4 if surging else 1)
        for who, stance in stances:
            if who[0] in surging:
                self._draw_surge(painter, lens, stance.place, moment, calm)
            arriving = who in act.arrivals and phase < BEAMED
            pose = _pose(who, stance, ball, tick + phase)
            if arriving:
                self._draw_leaver(painter, lens, act.arrivals[who], tick, stance, phase / BEAMED)
                painter.setOpacity(min(1.0, 2.5 * phase / BEAMED))
            hand = self._draw_athlete(painter, lens, who, tick, stance, pose)
            painter.setOpacity(1)
            if ball.holder == who:
                effects.draw_ball(painter, hand, size)
            if arriving:
                effects.draw_beam(painter, lens, stance.place, phase / BEAMED, cast.kits[who[0]].colour)
        if moment.clip.scene is not Scene.NOTICE:
            effects.draw_trail(painter, lens, act, phase)
        if tick and not ball.holder:
            effects.draw_ball(painter, lens.point(ball.place, ball.height), size)
        if not calm:
            effects.draw_impacts(painter, lens, act, phase)
            if (goal := frame.outcome) and goal.kind in SCORED and 0 <= (age := (phase - MOMENT) / 0.36) < 1:
                effects.draw_shock_waves(painter, ring_of(lens, direction(goal.side)), age, cast.kits[goal.side].colour)

    def _draw_leaver(self, painter: QPainter, lens: Lens, who: Who, tick: int, stance: Stance, gone: float) -> None:
        """He peels away and fades, as his partner appears in his place."""
        painter.setOpacity(min(1.0, 2.5 * (1 - gone)))
        away = stance._replace(place=stance.place - gone * (0.11 * direction(who[0]) + 0.03j), move="")
        self._draw_athlete(painter, lens, who, tick, away, pose_of("pass", gone))
        painter.setOpacity(1)

    def _draw_ceremony(self, painter: QPainter, lens: Lens, act: Act, moment: Moment) -> None:
        phase, kit = 0.4 + 0.6 * abs(sin(2 * pi * moment.progress)), self._cast.kits[act.sides[0]]
        ball = act.ball(phase)
        draw_glow(painter, lens.patch(0.1j, 0.75), CHALK, 0.4)
        painter.setPen(pen(ink(kit.colour), 0.004 * lens.scale))
        for rise, colour in ((-0.03, "#0C1229"), (0.0, "#2A3462")):
            painter.setBrush(ink(colour))
            painter.drawPolygon(
                lens.polygon([0.1j + complex(one.real, 0.5 * one.imag) for one in circle(0j, 0.46)], rise)
            )
        for who in sorted(act.tracks, key=lambda who: act.place(who, phase).imag):
            stance = act.stance(who, phase, ball)
            self._draw_athlete(painter, lens, who, moment.clip.tick, stance, pose_of(stance.move, stance.progress))
            if who == ball.holder:
                effects.draw_trophy(painter, lens.point(stance.place, 0.97 * TALL), lens.size(stance.place))

    def _draw_footing(self, painter: QPainter, lens: Lens, who: Who, place: complex, has_ball: bool) -> None:
        colour = self._cast.kits[who[0]].colour
        draw_glow(painter, lens.patch(place, 0.046), "#000000", 0.75)
        painter.setBrush(ink(colour, 0.3) if has_ball else Qt.BrushStyle.NoBrush)
        painter.setPen(pen(ink(CHALK if has_ball else colour, 0.85), 0.003 * lens.scale if has_ball else 1))
        painter.drawEllipse(lens.patch(place, 0.045 if has_ball else 0.034))
        if has_ball:
            way = direction(who[0])
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(ink(CHALK, 0.9))
            painter.drawPolygon(lens.polygon([place + way * tip for tip in (0.052 - 0.022j, 0.075, 0.052 + 0.022j)]))

    def _draw_surge(self, painter: QPainter, lens: Lens, place: complex, moment: Moment, calm: bool) -> None:
        draw_glow(painter, lens.around(place, TALL / 2, 0.09), NEON, 0.75)
        if not calm:
            striking = moment.clip.scene is Scene.NOTICE
            flicker = int(12 * (moment.phase + 2 * moment.progress * striking)) + int(900 * place.imag)
            foot = lens.point(place + 0.035 * sin(flicker))
            top = lens.point(place + (0.25 if striking else 0.04) * sin(2.3 * flicker), 0.8 if striking else TALL)
            effects.draw_lightning(painter, top, foot, (0.004 if striking else 0.0016) * lens.scale, flicker)

    def _draw_athlete(self, painter: QPainter, lens: Lens, who: Who, tick: int, stance: Stance, pose: Pose) -> QPointF:
        feet, size = lens.point(stance.place), lens.size(stance.place) * TALL / _UNITS_TALL
        if not -80 * size < feet.x() < self.size.width() + 80 * size:
            return feet
        key = self._cast.look(who, tick), sharpness_for(lens.scale * self.ratio * TALL / _UNITS_TALL)
        if key not in self._figures:
            self._figures[key] = Figure(*key)
        return self._figures[key].draw(painter, feet, size, stance.facing, pose, glad=stance.move in _GLAD)


def _surging(cast: Cast, moment: Moment) -> list[int]:
    """A surge shows from its notice on."""
    frame, event = cast.broadcast.frames[moment.clip.tick], moment.clip.event
    struck = moment.clip.scene is Scene.STILL or (event is not None and event.kind is Kind.SURGE)
    return [side for side, view in enumerate(frame.sides if struck else frame.cast) if view.surging]


def _pose(who: Who, stance: Stance, ball: Ball, time: float) -> Pose:
    """His move, laid over his skating."""
    beat = _STRIDES * time + 0.37 * who[1] + 0.5 * who[0]
    pose = pose_of("guard" if stance.defending else "ready", beat, cycle=True)
    pose = blend(pose, pose_of("skate", beat, cycle=True), stance.stride)
    if ball.holder == who:
        pose = [*pose[:2], *pose_of("carry", 0)[2:4], *pose[4:]]
    return blend(pose, pose_of(stance.move, stance.progress), stance.weight) if stance.move else pose
