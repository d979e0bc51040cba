"""The map on which a founder chooses his home world."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from shockball_desktop.app.queries.club.founding import FoundingChoices, HomeChoice
from shockball_desktop.galaxy.star_map import StarMap
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.galaxy.globes import globe
from shockball_desktop.ui.galaxy.map import nebula
from shockball_desktop.ui.theme import ink
from shockball_desktop.ui.widgets.kit import CENTRE
from shockball_desktop.ui.widgets.marks import draw_text
from shockball_desktop.ui.widgets.painting import painting, pen

_HIT, _GLOBE = 24, 26
_STARLIGHT, _GOLD, _RED = "#E8ECFF", "#FFD54F", "#FF6B6B"
"""The map is dark in either theme."""


class HomeMap(QWidget):
    def __init__(self, choose: Callable[[HomeChoice], object]) -> None:
        super().__init__()
        self._choose = choose
        self._shown: tuple[StarMap, FoundingChoices] | None = None
        self.chosen: HomeChoice | None = None
        self.setMinimumSize(320, 300)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(tr("The map"))

    def show_galaxy(self, stars: StarMap, choices: FoundingChoices) -> None:
        self._shown = stars, choices
        self.update()

    def point(self, place: complex) -> QPointF:
        offset = place * min(self.width(), self.height()) / (1.9 * self._shown[0].radius) if self._shown else 0j
        return QPointF(self.width() / 2 + offset.real, self.height() / 2 + offset.imag)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        gaps = {
            one: (self.point(one.place) - event.position()).manhattanLength()
            for one in (self._shown[1].homes if self._shown else ())
        }
        if gaps and gaps[nearest := min(gaps, key=gaps.__getitem__)] <= 2 * _HIT:
            self._choose(nearest)

    def paintEvent(self, _: QPaintEvent) -> None:
        if self._shown is None:
            return
        stars, choices = self._shown
        corner = nebula.SPAN * stars.radius * (1 + 1j)
        with painting(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.fillRect(self.rect(), QColor(*nebula.VOID))
            painter.drawImage(QRectF(self.point(-corner), self.point(corner)), nebula.glow(stars))
            for club in choices.clubs:
                painter.setPen(pen(ink(_STARLIGHT, 0.5), 1))
                painter.setBrush(ink(club.primary))
                painter.drawEllipse(self.point(club.place), 3.5, 3.5)
            if self.chosen:
                self._draw_chosen(painter, self.chosen)
            for home in choices.homes:
                painter.drawPixmap(
                    self.point(home.place) - QPointF(_GLOBE / 2, _GLOBE / 2), globe(home.planet, home.biosphere, _GLOBE)
                )
                self._name(painter, home.place, home.name, _GOLD if home is self.chosen else _STARLIGHT, 16)

    def _draw_chosen(self, painter: QPainter, home: HomeChoice) -> None:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        if home.rival:
            painter.setPen(pen(ink(_RED), 1.5))
            painter.drawLine(self.point(home.place), self.point(home.rival.place))
            painter.drawEllipse(self.point(home.rival.place), 6, 6)
        painter.setPen(pen(ink(_GOLD), 2))
        painter.drawEllipse(self.point(home.place), 17, 17)

    def _name(self, painter: QPainter, place: complex, name: str, colour: str, below: int) -> None:
        spot = self.point(place)
        draw_text(painter, QRectF(spot.x() - 60, spot.y() + below, 120, 16), name, colour, 11, 600, CENTRE)
