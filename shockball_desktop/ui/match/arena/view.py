"""The animated arena."""

from math import pi, sin

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QRadialGradient
from PySide6.QtWidgets import QWidget

from shockball_desktop.app.matches.broadcast import Broadcast
from shockball_desktop.domain.chance import clamp
from shockball_desktop.domain.tactics import Role
from shockball_desktop.match.calls import title
from shockball_desktop.match.commentary.commentator import short_name
from shockball_desktop.match.events import HOME, NOBODY, TURNOVERS, WHISTLES, Event, Kind
from shockball_desktop.match.replay.timeline import Frame
from shockball_desktop.match.staging.choreography import MOMENT, THROWN, Act, Choreographer
from shockball_desktop.match.staging.poses import DEPTH, GOAL, RADIUS, Who, direction
from shockball_desktop.text.translate import Phrase, tr, tr_in
from shockball_desktop.ui.match.arena.court import AMBER, CHALK, GREEN, NEON, NIGHT, RED, Court
from shockball_desktop.ui.match.arena.kits import Kit
from shockball_desktop.ui.match.arena.pieces import Piece
from shockball_desktop.ui.theme import ink, readable_on
from shockball_desktop.ui.widgets.art import painting, pen
from shockball_desktop.ui.widgets.kit import CENTRE
from shockball_desktop.ui.widgets.marks import draw_box, draw_text

_CALLS = {
    Kind.TACKLE: Phrase("TACKLE"),
    Kind.PASS_BLOCKED: Phrase("INTERCEPTED"),
    Kind.SHOT_BLOCKED: Phrase("BLOCKED"),
    Kind.SHOT_MISSED: Phrase("WIDE"),
    Kind.PENALTY_SAVED: Phrase("SAVED"),
    Kind.FOUL: Phrase("FOUL"),
}
_SEQUELS = {Kind.REBOUND: Phrase("REBOUND"), Kind.FAST_BREAK: Phrase("FAST BREAK")}
_BANNERS = {
    Kind.GOAL: Phrase("GOAL"),
    Kind.PENALTY_SCORED: Phrase("SCORED"),
    Kind.SENT_OFF: Phrase("SENT OFF"),
    Kind.INJURY: Phrase("INJURY"),
    Kind.SURGE: Phrase("SHOCK SURGE"),
    Kind.HALF_TIME: Phrase("HALF-TIME"),
    Kind.EXTRA_TIME: Phrase("EXTRA TIME"),
    Kind.SHOOT_OUT: Phrase("SHOOT-OUT"),
    Kind.FULL_TIME: Phrase("FULL TIME"),
}
_BANNER_STAYS_MILLISECONDS = 2000


def banners(frame: Frame) -> list[Event]:
    """The events that deserve the middle of the screen, and a longer look."""
    return [event for event in frame.events if event.kind in _BANNERS]


def _initial(role: Role) -> str:
    if role is Role.CENTER:
        return tr_in("one letter for Center", "C")
    return tr_in("one letter for Wing", "W") if role is Role.WING else tr_in("one letter for Guard", "G")


class Arena(QWidget):
    def __init__(self, broadcast: Broadcast, kits: tuple[Kit, Kit], choreographer: Choreographer) -> None:
        super().__init__()
        self.setMinimumSize(560, 240)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAccessibleName(tr("The arena"))
        self._broadcast, self._kits = broadcast, kits
        self._choreographer = choreographer
        self._names: dict[Who, str] = {}
        self._court = Court(QSize(1, 1), 1.0, kits)
        self._tick, self._phase = 0, 1.0
        self._lowered = False
        self._lowering = QTimer(self, interval=_BANNER_STAYS_MILLISECONDS, singleShot=True)
        self._lowering.timeout.connect(self.lower_banner)

    @property
    def banner(self) -> Event | None:
        """What the middle of the screen tells of. One that is not about the outcome waits until that has been seen."""
        frame = self._broadcast.frames[self._tick]
        outcome = frame.outcome
        turns = [one for one in frame.events if one is outcome or one.kind in _BANNERS]
        if self._phase < MOMENT or not turns:
            return None
        turns.sort(key=lambda one: one is not outcome)
        turn = turns[min(len(turns) - 1, int((self._phase - MOMENT) / (1 - MOMENT) * len(turns)))]
        lasting = turn.kind in WHISTLES
        return turn if turn.kind in _BANNERS and (lasting or not self._lowered) else None

    def lower_banner(self) -> None:
        """While the match stands still, only a whistle's banner stays true."""
        self._lowered = True
        self.update()

    def show_moment(self, tick: int, phase: float) -> None:
        self._tick, self._phase, self._lowered = tick, phase, False
        self._lowering.start() if phase >= 1 else self._lowering.stop()
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        if self._court.size != self.size() or self._court.picture.devicePixelRatio() != self.devicePixelRatioF():
            self._court = Court(self.size(), self.devicePixelRatioF(), self._kits)
        frame, act, phase = self._broadcast.frames[self._tick], self._choreographer.act(self._tick), self._phase
        with painting(self) as painter:
            painter.drawPixmap(0, 0, self._court.picture)
            if act.outcome and phase >= 0:
                self._draw_play(painter, act, act.outcome)
            for who in act.before | act.start if phase < 0 else act.start:
                self._draw_player(painter, who, act.place(who, phase), frame)
            self._draw_ball(painter, act)
            self._draw_calls(painter, act, frame)

    def _draw_play(self, painter: QPainter, act: Act, event: Event) -> None:
        """Beneath the players: who has the ball and which way he is going, the ball's path, and any impact."""
        court, phase = self._court, self._phase
        side = 1 - event.side if event.kind in TURNOVERS and phase >= MOMENT and not act.rebound else event.side
        colour, (ball, _) = self._kits[side].colour, act.ball(phase)
        if event.kind is not Kind.KICKOFF or phase >= MOMENT:
            for index in range(3):
                tip = complex(clamp(ball.real, -0.72, 0.72) + direction(side) * 0.035 * (index - 0.5), DEPTH - 0.03)
                painter.setPen(pen(ink(colour, 0.4 + 0.3 * index), 0.008 * court.scale))
                painter.drawPolyline(
                    [
                        court.point(tip + complex(-direction(side) * 0.018, up)) if up else court.point(tip)
                        for up in (-0.014, 0, 0.014)
                    ]
                )
            self._glow(painter, ball, 3 * RADIUS, colour, 0.5)
        if event.kind is not Kind.KICKOFF:
            path = [
                act.ball(phase - back / 40)[0]
                for back in range(20)
                if phase - back / 40 >= (0.0 if event.kind is Kind.RUN else THROWN)
            ]
            for back in range(1, len(path)):
                painter.setPen(pen(ink(NEON, 0.6 * (1 - back / 20)), 0.016 * court.scale * (1 - back / 26)))
                if abs(path[back] - path[back - 1]) > 0.002:
                    painter.drawLine(court.point(path[back - 1]), court.point(path[back]))
        after = (phase - MOMENT) / (1 - MOMENT)
        scored = event.kind in (Kind.GOAL, Kind.PENALTY_SCORED)
        if 0 <= after < 1 and (scored or event.kind in _CALLS):
            centre = complex(direction(event.side) * GOAL, 0) if scored else act.ball(MOMENT)[0]
            painter.setBrush(Qt.BrushStyle.NoBrush)
            for ring in range(3 if scored else 1):
                painter.setPen(pen(ink(colour if scored else CHALK, 1 - after), 0.012 * court.scale))
                reach = (0.1 + (0.34 if scored else 0.22) * after) * (1 + ring * 0.7)
                painter.drawEllipse(court.area(centre, reach, reach))

    def _draw_player(self, painter: QPainter, who: Who, place: complex, frame: Frame) -> None:
        (side, number), court = who, self._court
        earlier, kit = self._broadcast.frames[max(0, self._tick - 1)], self._kits[side]
        view = next(one for one in (frame.cast[side], earlier.cast[side]) if number in one.field + one.bench)
        role = view.roles[(view.field + view.bench).index(number) % len(view.roles)]
        radius = RADIUS * (1 - 0.28 * clamp((place.imag - DEPTH + 0.05) / 0.1, 0, 1))
        if view.surging and number in view.field:
            self._glow(painter, place, radius * (2.4 + 0.3 * sin(6 * pi * self._phase)), NEON, 0.8)
        before = earlier.sides[side].energy
        energy = view.energy[number]
        energy += (before[number] - energy) * min(1.0, 1 - self._phase) if number < len(before) else 0
        piece = Piece(
            self._name(who),
            _initial(role),
            kit.colour,
            square=side != HOME,
            playing=place.imag < DEPTH,
            radius=round(radius * court.scale),
            scale=court.scale,
        )
        piece.draw(painter, court.point(place), energy)

    def _draw_ball(self, painter: QPainter, act: Act) -> None:
        place, height = act.ball(self._phase)
        size = 0.036 * (1 + 0.6 * height)
        self._glow(painter, place, 1.7 * size, NEON, 0.95)
        painter.setBrush(ink("#FFFFFF"))
        painter.setPen(pen(ink(NEON), 2))
        painter.drawEllipse(self._court.area(place, size, size))

    def _draw_calls(self, painter: QPainter, act: Act, frame: Frame) -> None:
        phase, event = self._phase, act.outcome
        for who, coming in act.changing().items() if phase < 0 else ():
            text, colour = (tr("▲ ON"), GREEN) if coming else (tr("▼ OFF"), RED)
            self._tag(painter, act.place(who, phase), text, colour, 0.024)
        if event and 0 <= phase < 1:
            size = 0.034 if frame.exchange else 0.026
            for side, call, across in zip((event.side, 1 - event.side), frame.calls, (-1, 1), strict=True):
                if call:
                    place = complex(0.24 * across * direction(event.side), 0.15 - DEPTH + RADIUS)
                    self._tag(painter, place, title(call).upper(), self._kits[side].colour, size)
        if phase < MOMENT:
            return
        sequel = next((one for one in frame.events if one.kind in _SEQUELS), None)
        if sequel and phase > (1 + MOMENT) / 2:
            self._tag(
                painter,
                act.place((sequel.side, sequel.actor), phase),
                _SEQUELS[sequel.kind](),
                self._kits[sequel.side].colour,
                0.034,
            )
        elif event and event.kind is Kind.SHOT_MISSED:
            self._tag(painter, act.place((event.side, event.actor), phase), _CALLS[event.kind](), AMBER, 0.034)
        elif event and event.kind in _CALLS and event.rival != NOBODY:
            booked = any(other.kind is Kind.BOOKING for other in frame.events)
            colour = AMBER if event.kind is Kind.FOUL else self._kits[1 - event.side].colour
            self._tag(
                painter,
                act.place((1 - event.side, event.rival), phase),
                tr("BOOKED") if booked else _CALLS[event.kind](),
                colour,
                0.034,
            )
        if banner := self.banner:
            self._draw_banner(painter, banner)

    def _draw_banner(self, painter: QPainter, event: Event) -> None:
        court, whistle = self._court, event.kind in WHISTLES
        colour = NEON if whistle else self._kits[event.side].colour
        painter.setOpacity(clamp((self._phase - MOMENT) / 0.05, 0, 1))
        area = court.area(
            complex(0.2 * (-direction(event.side) if not whistle else 0), -0.02), 0.74, 0.16 if whistle else 0.22
        )
        painter.setBrush(ink(NIGHT, 0.88))
        painter.setPen(pen(ink(colour), 2))
        painter.drawRoundedRect(area, 12, 12)
        headline = QRectF(area.x(), area.y(), area.width(), 0.16 * court.scale)
        draw_text(painter, headline, _BANNERS[event.kind](), colour, int(0.092 * court.scale), 700, CENTRE)
        if not whistle:
            name = (
                self._kits[event.side].name
                if event.actor == NOBODY
                else self._broadcast.record.name(event.side, event.actor)
            )
            draw_text(
                painter, area.adjusted(8, 0.13 * court.scale, -8, 0), name, CHALK, int(0.038 * court.scale), 600, CENTRE
            )
        painter.setOpacity(1)

    def _tag(self, painter: QPainter, place: complex, text: str, colour: str, size: float) -> None:
        area = self._court.area(place - 1j * (RADIUS + 1.2 * size), size * (0.72 * len(text) + 1), 1.55 * size)
        draw_box(painter, area, colour, radius=6)
        draw_text(
            painter, area, text, readable_on(QColor(colour)).name(), max(9, int(size * self._court.scale)), 700, CENTRE
        )

    def _glow(self, painter: QPainter, place: complex, radius: float, colour: str, alpha: float) -> None:
        centre: QPointF = self._court.point(place)
        light = QRadialGradient(centre, radius * self._court.scale)
        light.setColorAt(0, ink(colour, alpha))
        light.setColorAt(1, ink(colour, 0))
        painter.fillRect(self._court.area(place, 2 * radius, 2 * radius), light)

    def _name(self, who: Who) -> str:
        if who not in self._names:
            record, (side, number) = self._broadcast.record, who
            own = record.sheets[side].roster[number].id == self._broadcast.own_player
            self._names[who] = "★ " * own + short_name(record, side, number)
        return self._names[who]
