"""The report's maps: where the shots came from, who passed to whom, and who won each lane."""

from collections import Counter

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.match.analysis import maps
from shockball_desktop.match.events import AWAY, HOME, Kind, direction
from shockball_desktop.match.sport import GOAL_LINE
from shockball_desktop.match.staging.poses import DEPTH, GOAL, LANE, RING, STEP
from shockball_desktop.text.translate import plural, tr
from shockball_desktop.ui.match.arena.captions import draw_picture
from shockball_desktop.ui.match.arena.cast import Cast
from shockball_desktop.ui.match.arena.lens import Lens, wall
from shockball_desktop.ui.theme import ink
from shockball_desktop.ui.widgets.kit import CENTRE, LEFT, RIGHT, Card, Picker, note, row
from shockball_desktop.ui.widgets.marks import Drawing, draw_box, draw_text
from shockball_desktop.ui.widgets.painting import pen, polygon

_FACE = 26


class Maps(QWidget):
    def __init__(self, cast: Cast) -> None:
        super().__init__()
        self._cast, timeline = cast, cast.broadcast.timeline
        self._shots, self._lanes = maps.shots(timeline), maps.lanes(timeline)
        self.passes = _stretchy(
            Drawing(
                self._draw_passes,
                0,
                tip=tr("An arrow goes from passer to receiver. A thicker one stands for more passes."),
            )
        )
        teams = [(side, kit.name) for side, kit in enumerate(cast.kits)]
        self.team = Picker(tr("Whose passes"), teams, lambda _: self.passes.update(), cast.broadcast.viewer)
        sized = any(shot.chance is not None for shot in self._shots)
        key = (
            tr("A filled mark is a goal, and a bigger one was a better chance.")
            if sized
            else tr("A filled mark is a goal.")
        )
        lanes = tr("Runs and passes that came off. The better side colours the lane.")
        cards = [
            (Card(tr("Shots"), (_stretchy(Drawing(self._draw_shots, 0, tip=key)), 1), note(key)), 6),
            (Card(tr("Passes"), (self.passes, 1), tools=(self.team,)), 6),
        ]
        if cast.broadcast.record.has_lanes:
            cards.append((Card(tr("Lanes"), (_stretchy(Drawing(self._draw_lanes, 0, tip=lanes)), 1), note(lanes)), 5))
        for card, _ in cards:
            card.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setLayout(row(*cards))

    def _draw_shots(self, painter: QPainter, area: QRectF) -> None:
        lens = Lens(area.center() + QPointF(0, 9), min(area.width() / 2.04, (area.height() - 20) / (2 * DEPTH)), True)
        painter.setPen(pen(ink("line"), 1.5))
        painter.setBrush(ink("raised"))
        painter.drawPolygon(lens.polygon(wall()))
        painter.drawLine(lens.point(-DEPTH * 1j), lens.point(DEPTH * 1j))
        heading = QRectF(lens.point(-1 - DEPTH * 1j) - QPointF(0, 20), lens.point(1 - DEPTH * 1j))
        for side in (HOME, AWAY):
            goal, theirs = complex(direction(side) * GOAL), [shot for shot in self._shots if shot.event.side == side]
            painter.setPen(pen(ink("muted"), 4))
            painter.drawLine(lens.point(goal - RING * 1j), lens.point(goal + RING * 1j))
            scored = add_up(shot.event.kind is Kind.GOAL for shot in theirs)
            count = plural("{goals} from {n} shot", "{goals} from {n} shots", len(theirs), goals=scored)
            draw_text(painter, heading, count, "text", 12, 600, RIGHT if side == HOME else LEFT)
        taken: Counter[complex] = Counter()
        for shot in self._shots:
            spot = complex(direction(shot.event.side) * (GOAL_LINE - shot.distance) * STEP, shot.lane * LANE)
            # Those from one place wind out around it.
            place, colour = (
                spot + 0.06 * taken[spot] ** 0.5 * 1j ** (1.53 * taken[spot]),
                self._cast.kits[shot.event.side].mark,
            )
            taken[spot] += 1
            is_goal = shot.event.kind is Kind.GOAL
            painter.setBrush(ink(colour) if is_goal else Qt.BrushStyle.NoBrush)
            painter.setPen(pen(ink("text" if is_goal else colour), 1.2 if is_goal else 2))
            painter.drawEllipse(lens.patch(place, 0.018 + 0.028 * (0.5 if shot.chance is None else shot.chance)))

    def _draw_passes(self, painter: QPainter, area: QRectF) -> None:
        cast, side = self._cast, self.team.value
        made, roster = maps.passes(cast.broadcast.timeline, side), cast.broadcast.record.sheets[side].roster
        players = [number for number, listed in enumerate(roster) if listed.minutes]
        across, down = area.width() / 2 - 32, area.height() / 2 - _FACE / 2 - 8
        turns = {number: 1j ** (4 * (index + 0.5) / len(players)) for index, number in enumerate(players)}
        spots = {
            number: area.center() + QPointF(turn.real * across, turn.imag * down - 6) for number, turn in turns.items()
        }
        for (passer, receiver), count in made.items():
            if passer in spots and receiver in spots:
                _draw_arrow(painter, QLineF(spots[passer], spots[receiver]), cast.kits[side].mark, count)
        for number, spot in spots.items():
            draw_picture(
                painter,
                QRectF(spot.x() - _FACE / 2, spot.y() - _FACE / 2, _FACE, _FACE),
                cast.portrait((side, number), _FACE),
            )
            draw_text(
                painter,
                QRectF(spot.x() - 36, spot.y() + _FACE / 2, 72, 13),
                cast.name((side, number)),
                "text",
                10,
                600,
                CENTRE,
            )

    def _draw_lanes(self, painter: QPainter, area: QRectF) -> None:
        kits, high = self._cast.kits, min(64.0, area.height() / 3)
        for index, record in enumerate(self._lanes.values()):
            band = QRectF(0, area.center().y() + (index - 1.5) * high, area.width(), high - 3)
            draw_box(painter, band, "raised")
            if record.winner is not None:
                draw_box(painter, band, kits[record.winner].mark, 0.4)
            for side, kit in enumerate(kits):
                figures = tr("{won} of {tried}", won=record.came_off[side], tried=record.tried[side])
                text, left = f"{figures} →" if side == HOME else f"← {figures}", band.right() - 24 if side else 4
                draw_picture(painter, QRectF(left, band.center().y() - 10, 20, 20), kit.crest(24))
                weight = 700 if record.winner == side else 400
                draw_text(painter, band.adjusted(27, 0, -27, 0), text, "text", 12, weight, RIGHT if side else LEFT)


def _stretchy(drawing: Drawing) -> Drawing:
    drawing.setMinimumHeight(84)
    drawing.setMaximumHeight(1000)
    return drawing


def _draw_arrow(painter: QPainter, line: QLineF, colour: str, count: int) -> None:
    """A little to one side, so that the passes back show beside it."""
    painter.save()
    painter.translate(line.p1())
    painter.rotate(-line.angle())
    tip, wide = line.length() - _FACE / 2 - 1, min(4.0, 0.7 * count)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(ink(colour, 0.5 if count == 1 else 0.95))
    painter.translate(0, 3)
    painter.drawPolygon(
        polygon(0, -wide, tip - 8, -wide, tip - 8, -wide - 3, tip, 0, tip - 8, wide + 3, tip - 8, wide, 0, wide)
    )
    painter.restore()
