"""A story's picture, made from its clubs' colours and crests, its people's faces, and its score."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen, QPixmap, QRadialGradient
from PySide6.QtWidgets import QWidget

from shockball_desktop.app.queries.front_page import StoryView
from shockball_desktop.text.formats import scoreline
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.theme import ink
from shockball_desktop.ui.widgets import marks
from shockball_desktop.ui.widgets.kit import CENTRE
from shockball_desktop.ui.widgets.painting import painting
from shockball_desktop.ui.widgets.showcase import Picture, symbol

_NIGHT, _STARLIGHT = "#0B1020", "#F2F5FF"
"""It is a night scene in either theme."""


class StoryPicture(QWidget):
    def __init__(self, game: Game, story: StoryView, height: int, width: int = 0) -> None:
        super().__init__()
        self.setFixedHeight(height)
        if width:
            self.setFixedWidth(width)
        self.setAccessibleName(story.title)
        match = game.queries.fixture(story.match) if story.match else None
        clubs = match.clubs if match else story.clubs[:2]
        self._colours = [game.glow(club) for club in clubs] or ["accent"]
        self._seed, self._score = story.id, scoreline(*match.score) if match else ""
        self._crests: list[Picture] = [partial(game.crest, club) for club in clubs]
        self._faces = faces_in(game, story)

    def paintEvent(self, _: QPaintEvent) -> None:
        area = QRectF(self.rect())
        with painting(self) as painter:
            frame = QPainterPath()
            frame.addRoundedRect(area, 8, 8)
            painter.setClipPath(frame)
            self._paint_night(painter, area)
            if self._faces:
                self._paint_people(painter, area)
            else:
                self._paint_clubs(painter, area, area.height() * (0.62 if area.width() > 2 * area.height() else 0.44))

    def _paint_night(self, painter: QPainter, area: QRectF) -> None:
        """Stars, and the rim of a world, lit from each side in a club's colour."""
        painter.fillRect(area, QColor(_NIGHT))
        painter.setPen(Qt.PenStyle.NoPen)
        for colour, corner in ((self._colours[0], area.bottomLeft()), (self._colours[-1], area.topRight())):
            light = QRadialGradient(corner, 0.8 * area.width())
            light.setColorAt(0, ink(colour, 0.7))
            light.setColorAt(1, ink(colour, 0.0))
            painter.fillRect(area, light)
        rng = Random(self._seed)
        for _star in range(int(area.width() * area.height()) // 1500):
            painter.setBrush(ink(_STARLIGHT, rng.uniform(0.1, 0.6)))
            radius = rng.uniform(0.4, 1.3)
            painter.drawEllipse(QPointF(rng.random() * area.width(), rng.random() * area.height()), radius, radius)
        painter.setBrush(ink(_NIGHT, 0.55))
        painter.setPen(QPen(ink(_STARLIGHT, 0.25), 1.5))
        painter.drawEllipse(
            QPointF(area.width() * rng.uniform(0.35, 0.65), area.height() * 0.78 + area.width()),
            1.3 * area.width(),
            area.width(),
        )

    def _paint_people(self, painter: QPainter, area: QRectF) -> None:
        """In a wide picture, the clubs and the score stand beside them."""
        wide = area.width() > 2.5 * area.height()
        room = QRectF(0, 0, area.width() * (0.5 if wide and self._crests else 1), area.height())
        size = min(area.height() * 0.84, room.width() / (len(self._faces) + 0.1))
        _in_a_row(painter, room, self._faces, size, 1.02 * size)
        if wide:
            self._paint_clubs(
                painter, area.adjusted(0.9 * room.width(), 0, 0, 0), area.height() * (0.4 if self._score else 0.55)
            )

    def _paint_clubs(self, painter: QPainter, area: QRectF, size: float) -> None:
        roomy = area.width() > 3.6 * size
        _in_a_row(painter, area, self._crests, size, size * (2.7 if self._score and roomy else 1.15))
        if self._score:
            spot = area if roomy else QRectF(area.x(), area.center().y() + 0.45 * size, area.width(), 0.6 * size)
            marks.draw_text(painter, spot, self._score, _STARLIGHT, int(size * (0.52 if roomy else 0.42)), 700, CENTRE)


def faces_in(game: Game, story: StoryView) -> list[Picture]:
    if story.manager is not None:
        manager = replace(game.queries.managers.manager(story.manager), club=next(iter(story.clubs), None))
        return [partial(game.manager_face, manager)]
    return [partial(game.player_face, game.player(one)) for one in story.players[:2]]


def emblem_of(game: Game, story: StoryView, size: int) -> QPixmap:
    """One small picture, for a short item."""
    pictures: list[Picture] = [
        *faces_in(game, story),
        *(partial(game.crest, club) for club in story.clubs),
        symbol("newspaper-variant"),
    ]
    return pictures[0](size)


def _in_a_row(painter: QPainter, area: QRectF, pictures: Sequence[Picture], size: float, step: float) -> None:
    for number, made in enumerate(pictures):
        middle = area.center() + QPointF(step * (number - (len(pictures) - 1) / 2), 0)
        painter.drawPixmap((middle - QPointF(size / 2, size / 2)).toPoint(), made(int(size)))
