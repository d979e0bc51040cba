"""The scoreboard and the live statistics."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from shockball_desktop.app.matches.broadcast import Broadcast
from shockball_desktop.domain.tactics import Boost
from shockball_desktop.match.analysis.boxscore import BoxScore
from shockball_desktop.match.events import AWAY, HOME, Kind
from shockball_desktop.match.replay.timeline import Frame
from shockball_desktop.match.sport import GOAL_LINE
from shockball_desktop.text.formats import number
from shockball_desktop.text.translate import Phrase, tr
from shockball_desktop.ui.match.arena.kits import Kit
from shockball_desktop.ui.theme import ink
from shockball_desktop.ui.widgets.kit import CENTRE, LEFT, RIGHT
from shockball_desktop.ui.widgets.marks import draw_box, draw_text
from shockball_desktop.ui.widgets.painting import painting
from shockball_desktop.ui.words import as_tip

CREST = 48
_WHISTLES = {
    Kind.HALF_TIME: Phrase("Half-time"),
    Kind.FULL_TIME: Phrase("Full time"),
    Kind.SHOOT_OUT: Phrase("Shoot-out"),
    Kind.EXTRA_TIME: Phrase("Extra time"),
}
_BOOSTS = {Boost.ON: Phrase("boost"), Boost.ANTI: Phrase("anti-boost")}
_COUNTED = {
    "shots": Phrase("Shots"),
    "passes": Phrase("Passes"),
    "runs": Phrase("Runs"),
    "tackles": Phrase("Tackles"),
    "blocks": Phrase("Blocks"),
}
_POSSESSION = Phrase("Possession %")


class Board(QWidget):
    """Shows one frame, and nothing that comes after it."""

    def __init__(self, broadcast: Broadcast, kits: tuple[Kit, Kit], height: int, tip: str = "") -> None:
        super().__init__()
        self.setFixedHeight(height)
        self.setToolTip(as_tip(tip))
        self.setAccessibleName(tip)
        self.broadcast, self.kits = broadcast, kits
        self.shown = broadcast.frames[0]

    def show_frame(self, frame: Frame) -> None:
        self.shown = frame
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        with painting(self) as painter:
            self.draw(painter, QRectF(self.rect()))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        raise NotImplementedError


class Scoreboard(Board):
    def __init__(self, broadcast: Broadcast, kits: tuple[Kit, Kit]) -> None:
        super().__init__(broadcast, kits, 72)
        self._awarded: tuple[int, int] | None = None

    def show_forfeit(self, score: tuple[int, int]) -> None:
        self._awarded = score
        self.show_frame(self.shown)

    def show_frame(self, frame: Frame) -> None:
        super().show_frame(frame)
        home, away = self._score()
        self.setAccessibleName(
            tr(
                "{home} {home_goals}–{away_goals} {away}, {clock}",
                home=self.kits[HOME].name,
                home_goals=home,
                away_goals=away,
                away=self.kits[AWAY].name,
                clock=self._clock(),
            )
        )

    def draw(self, painter: QPainter, area: QRectF) -> None:
        frame, middle = self.shown, area.center().x()
        home, away = self._score()
        draw_box(painter, QRectF(middle - 84, 0, 168, 72), "raised", radius=12)
        draw_text(
            painter,
            QRectF(middle - 84, 2, 168, 38),
            tr("{home} – {away}", home=home, away=away),
            size=32,
            weight=700,
            align=CENTRE,
        )
        draw_text(painter, QRectF(middle - 84, 38, 168, 16), self._clock(), "accent", 12, 600, CENTRE)
        for step in range(-GOAL_LINE, GOAL_LINE + 1):
            here = step == (frame.ball if frame.holder else 0)
            painter.setBrush(
                ink(self.kits[frame.holder[0]].mark if here and frame.holder else "text" if here else "faint")
            )
            painter.drawEllipse(QPointF(middle + 12 * step, 62), 4 if here else 1.5, 4 if here else 1.5)
        for side, kit in enumerate(self.kits):
            width, tactics = middle - 116 - CREST, frame.sides[side].tactics
            left = 0 if side == HOME else middle + 116 + CREST
            painter.drawPixmap(int(middle - 102 - CREST if side == HOME else middle + 102), 12, kit.crest(CREST))
            draw_box(painter, QRectF(middle - 92 if side == HOME else middle + 88, 10, 4, 52), kit.mark)
            align = RIGHT if side == HOME else LEFT
            draw_text(painter, QRectF(left, 12, width, 28), kit.name, size=19, weight=700, align=align)
            boost = [_BOOSTS[tactics.boost]()] if tactics.boost in _BOOSTS else []
            draw_text(
                painter,
                QRectF(left, 40, width, 18),
                " · ".join([tactics.formation.label, tactics.style.label, *boost]),
                "muted",
                12,
                align=align,
            )

    def _score(self) -> tuple[int, int]:
        return self._awarded or (self.shown.sides[HOME].goals, self.shown.sides[AWAY].goals)

    def _clock(self) -> str:
        frame, (home, away) = self.shown, self.shown.sides
        if self._awarded:
            return tr("Forfeit")
        if frame.tick > frame.minute:
            return tr("Penalties {home}–{away}", home=home.penalties, away=away.penalties)
        minute = tr("{minute}′", minute=frame.minute) if frame.tick else tr("Kickoff")
        clock = _WHISTLES[frame.whistle]() if frame.whistle else minute
        first, second = self.broadcast.record.occasion.first_leg
        return (
            tr("{clock} · agg. {home}–{away}", clock=clock, home=first + home.goals, away=second + away.goals)
            if first or second
            else clock
        )


class Statistics(Board):
    def __init__(self, broadcast: Broadcast, kits: tuple[Kit, Kit]) -> None:
        super().__init__(broadcast, kits, 32, tr("The match so far. Possession is the share of minutes with the ball."))
        self.figures: dict[Phrase, tuple[int, int]] = {}

    def show_frame(self, frame: Frame) -> None:
        box = BoxScore(self.broadcast.record, frame.tick)
        home, away = box.total(HOME), box.total(AWAY)
        share = round(100 * home.touches / max(1, home.touches + away.touches))
        self.figures = {_POSSESSION: (share, 100 - share if frame.tick else 0)}
        self.figures |= {title: (getattr(home, name), getattr(away, name)) for name, title in _COUNTED.items()}
        super().show_frame(frame)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        width = (area.width() + 16) / max(1, len(self.figures))
        for index, (name, (home, away)) in enumerate(self.figures.items()):
            cell = QRectF(index * width, 0, width - 16, 22)
            draw_text(painter, cell, name(), "muted", 11, align=CENTRE)
            draw_text(painter, cell, number(home), weight=700)
            draw_text(painter, cell, number(away), weight=700, align=RIGHT)
            split = cell.width() * (home / (home + away) if home + away else 0.5)
            for kit, left, length in (
                (self.kits[HOME], 0, split - 1),
                (self.kits[AWAY], split + 1, cell.width() - split - 1),
            ):
                draw_box(painter, QRectF(cell.x() + left, 24, max(0, length), 4), kit.mark if home + away else "line")
