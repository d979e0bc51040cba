"""The cup's last rounds, drawn as a tree."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from shockball_desktop.app.queries.competitions.cup import CupRound, Tie
from shockball_desktop.domain.links import ClubLink
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.theme import ink
from shockball_desktop.ui.widgets.kit import CENTRE, RIGHT
from shockball_desktop.ui.widgets.marks import draw_box, draw_text
from shockball_desktop.ui.widgets.painting import painting, pen

_LINE, _GAP, _TITLE = 22, 28, 24


class Bracket(QWidget):
    """It shows as many rounds as there is room for. Each is drawn afresh, so lines appear only once it has been."""

    chosen = Signal(object)
    """A link to the club that was clicked."""

    def __init__(self, name_of: Callable[[int], str], crest_of: Callable[[int, int], QPixmap]) -> None:
        super().__init__()
        self.setAccessibleName(tr("The road to the final"))
        self._name_of, self._crest_of = name_of, crest_of
        self._rounds: list[tuple[str, list[Tie]]] = []
        self._ours: int | None = None
        self._names: list[tuple[QRectF, int]] = []

    def show_rounds(self, rounds: Sequence[CupRound], ours: int | None) -> None:
        """From the final backwards. Each round is put in the order of the ties that its winners went on to."""
        later: list[int] = []
        self._rounds, self._ours = [], ours
        for one in rounds:
            ties = sorted(one.ties, key=lambda tie: later.index(tie.winner) if tie.winner in later else len(later))
            self._rounds.append((one.name, ties))
            later = [club for tie in ties for club in tie.clubs]
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if club := next((club for area, club in self._names if area.contains(event.position())), None):
            self.chosen.emit(ClubLink(club))

    def paintEvent(self, _: QPaintEvent) -> None:
        height = self.height() - _TITLE
        shown = [
            one
            for number, one in enumerate(self._rounds)
            if 2**number * (2 * _LINE + 4) <= height and (number + 1) * 210 <= self.width()
        ]
        width = (self.width() + _GAP) / max(1, len(shown)) - _GAP
        spots: dict[int, QPointF] = {}
        self._names = []
        with painting(self) as painter:
            for number, (name, ties) in enumerate(shown):
                left, count = (len(shown) - 1 - number) * (width + _GAP), len(ties) or 2**number
                entrants: dict[int, QPointF] = {}
                draw_text(painter, QRectF(left, 0, width, _TITLE - 4), name.upper(), "muted", 11, 700, CENTRE)
                for index in range(count):
                    box = QRectF(left, _TITLE + height * (index + 0.5) / count - _LINE, width, 2 * _LINE)
                    tie = ties[index] if ties else None
                    self._draw_tie(painter, box, tie)
                    if tie and (goal := spots.get(tie.winner or 0)):
                        start, turn = QPointF(box.right(), box.center().y()), box.right() + _GAP / 2
                        painter.setPen(pen(ink("accent" if tie.winner == self._ours else "faint"), 1.2))
                        painter.drawPolyline([start, QPointF(turn, start.y()), QPointF(turn, goal.y()), goal])
                    entrants |= dict.fromkeys(tie.clubs if tie else (), QPointF(box.left(), box.center().y()))
                spots = entrants

    def _draw_tie(self, painter: QPainter, box: QRectF, tie: Tie | None) -> None:
        draw_box(painter, box, "selected" if tie and self._ours in tie.clubs else "raised", 1.0 if tie else 0.5, 8)
        if tie is None:
            draw_text(painter, box, tr("To be drawn"), "faint", 12, align=CENTRE)
            return
        for side, club in enumerate(tie.clubs):
            line = QRectF(box.x() + 30, box.y() + side * _LINE, box.width() - 38, _LINE)
            self._names.append((line, club))
            colour, weight = ("muted", 400) if tie.winner not in (None, club) else ("text", 600)
            painter.drawPixmap(int(box.x()) + 8, int(line.y()) + 3, self._crest_of(club, 16))
            draw_text(painter, line.adjusted(0, 0, -14, 0), self._name_of(club), colour, 12, weight)
            draw_text(painter, line, str(tie.goals[side]) if tie.goals else "", colour, 12, 700, RIGHT)
