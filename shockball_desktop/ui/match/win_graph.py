"""Who is winning, minute by minute, as a line about the middle. In a replay it is also the scrubber."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFontMetrics, QKeyEvent, QMouseEvent, QPainter, QPolygonF

from shockball_desktop.app.matches.broadcast import Broadcast
from shockball_desktop.match.analysis.turning_points import balance, turning_points
from shockball_desktop.match.events import AWAY, HOME, Event, Kind
from shockball_desktop.match.replay.timeline import Frame
from shockball_desktop.text.formats import number
from shockball_desktop.text.translate import tr
from shockball_desktop.ui import words
from shockball_desktop.ui.match.arena.kits import Kit
from shockball_desktop.ui.match.boards import Board
from shockball_desktop.ui.theme import font, ink
from shockball_desktop.ui.widgets.kit import CENTRE, RIGHT
from shockball_desktop.ui.widgets.marks import draw_box, draw_text
from shockball_desktop.ui.widgets.painting import pen

LEGEND = 176
_MOST_LABELS = 7


class WinGraph(Board):
    sought = Signal(int)

    def __init__(self, broadcast: Broadcast, kits: tuple[Kit, Kit]) -> None:
        tip = tr(
            "Above the middle the home side is likelier to win, and below it the away side. "
            "In a replay, drag to any minute."
        )
        super().__init__(broadcast, kits, 68, tip)
        self.scrubs = False
        self.title = tr("To win the tie") if broadcast.is_second_leg else tr("To win this match")
        if broadcast.story.leg == 1:
            self.title = tr("To win this leg, not the tie")
        self._known = 0
        """The furthest that has been shown, so that a replay does not give its ending away."""

    def show_frame(self, frame: Frame) -> None:
        self._known = max(self._known, frame.tick)
        super().show_frame(frame)

    def allow_scrubbing(self) -> None:
        self.scrubs = True
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def labels(self) -> list[tuple[QRectF, str]]:
        """Of the biggest turning points, as many as have room. Each is on the empty side of the line."""
        placed: list[tuple[QRectF, str]] = []
        plot = self._plot()
        for event in turning_points(self.broadcast.timeline, self._known, least=0):
            frame, text = self.broadcast.frames[event.tick], self._label(event)
            box = QRectF(0, 0, QFontMetrics(font(11, 600)).horizontalAdvance(text) + 8, 14)
            box.moveCenter(QPointF(self._point(frame).x(), plot.bottom() - 8 if balance(frame) > 0 else plot.top() + 8))
            box.moveLeft(min(max(plot.left(), box.left()), plot.right() - box.width()))
            if len(placed) < _MOST_LABELS and not any(box.intersects(other) for other, _ in placed):
                placed.append((box, text))
        return placed

    def draw(self, painter: QPainter, area: QRectF) -> None:
        plot, frames = self._plot(), self.broadcast.frames[: self._known + 1]
        line, middle = list(map(self._point, frames)), plot.center().y()
        draw_box(painter, plot, "card")
        for side, kit in enumerate(self.kits):
            painter.save()
            painter.setClipRect(QRectF(plot.x(), middle if side else 0, plot.width(), middle))
            painter.setBrush(ink(kit.mark, 0.55))
            painter.drawPolygon(QPolygonF([QPointF(plot.x(), middle), *line, QPointF(line[-1].x(), middle)]))
            painter.restore()
        painter.setPen(pen(ink("faint"), 1))
        painter.drawLine(QPointF(plot.left(), middle), QPointF(plot.right(), middle))
        painter.setPen(pen(ink("text"), 1.5))
        painter.drawPolyline(line)
        for frame in frames:
            if (goal := frame.outcome) and goal.kind is Kind.GOAL:
                painter.setBrush(ink(self.kits[goal.side].mark))
                painter.drawEllipse(self._point(frame), 3.5, 3.5)
        draw_box(painter, QRectF(self._point(self.shown).x() - 1, 0, 2, area.height()), "accent")
        for box, text in self.labels():
            draw_box(painter, box, "card", 0.85)
            draw_text(painter, box, text, "text", 11, 600, CENTRE)
        self._draw_legend(painter, QRectF(plot.right() + 12, 0, LEGEND - 14, 17))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.scrubs:
            self.sought.emit(round((event.position().x() - self._plot().x()) / self._plot().width() * self._ticks()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := {Qt.Key.Key_Left.value: -1, Qt.Key.Key_Right.value: 1}.get(event.key()):
            self.sought.emit(self.shown.tick + step)
        else:
            event.ignore()

    def _draw_legend(self, painter: QPainter, cell: QRectF) -> None:
        home, away = self.kits[HOME], self.kits[AWAY]
        draw_text(painter, cell, self.title, "muted", 11, 600)
        results = ((home.name, home.mark), (tr("Draw"), "faint"), (away.name, away.mark))
        for (name, colour), chance in zip(results, words.adding_up(self.shown.chances), strict=True):
            if colour != "faint" or not self.broadcast.record.occasion.needs_winner:
                cell = cell.translated(0, cell.height())
                draw_box(painter, QRectF(cell.x(), cell.y() + 5, 8, 8), colour, radius=2)
                draw_text(painter, cell.adjusted(14, 0, -38, 0), name, "text", 12)
                draw_text(painter, cell, self._percent(chance), size=12, weight=700, align=RIGHT)

    def _label(self, event: Event) -> str:
        if event.kind is Kind.SURGE:
            return tr("Surge")
        name, (home, away) = (
            self.broadcast.record.short_name(event.side, event.actor),
            self.broadcast.frames[event.tick].score,
        )
        if event.kind is Kind.SENT_OFF:
            return tr("{player} sent off", player=name)
        return tr("{player} {home}–{away}", player=name, home=home, away=away)

    def _percent(self, chance: float) -> str:
        """Nothing is certain until it is over."""
        if self.shown.tick > self.shown.minute and self.shown.whistle is None:
            # The odds do not follow a shoot-out.
            return "–"
        unsure = self.shown.whistle is not Kind.FULL_TIME and chance > 0
        return words.chance(chance) if unsure else number(chance, ".0%")

    def _point(self, frame: Frame) -> QPointF:
        plot = self._plot()
        down = plot.center().y() - balance(frame) * (plot.height() / 2 - 4)
        return QPointF(plot.x() + plot.width() * frame.tick / self._ticks(), down)

    def _plot(self) -> QRectF:
        return QRectF(self.rect()).adjusted(1, 2, -LEGEND, -2)

    def _ticks(self) -> int:
        last = len(self.broadcast.frames) - 1 if self.scrubs else self.shown.tick
        return max(self.broadcast.record.terms.full_time, last)
