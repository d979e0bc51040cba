"""The widget that shows the picture, and tells of a player who is pointed at."""

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QHideEvent, QMouseEvent, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from shockball_desktop.match.staging.clips import Moment
from shockball_desktop.match.staging.poses import Who
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.match.arena.cards import player_facts
from shockball_desktop.ui.match.arena.cast import Cast
from shockball_desktop.ui.match.arena.picture import Manner, Picture
from shockball_desktop.ui.theme import ink
from shockball_desktop.ui.widgets.painting import painting

_CORNER = 12


class Arena(QWidget):
    clicked = Signal()
    """Anywhere but on a player."""

    def __init__(self, cast: Cast, moment: Moment, manner: Manner) -> None:
        super().__init__()
        self.setMinimumSize(560, 200)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAccessibleName(tr("The arena"))
        self.setMouseTracking(True)
        self.moment, self.manner = moment, manner
        self._picture = Picture(cast, self.size(), 1.0)
        self._hovered: Who | None = None
        self._pinned: Who | None = None

    @property
    def picture(self) -> Picture:
        if (self._picture.size, self._picture.ratio) != (self.size(), self.devicePixelRatioF()):
            self._picture = Picture(self._picture.cast, self.size(), self.devicePixelRatioF())
        return self._picture

    def show_moment(self, moment: Moment, manner: Manner, cast: Cast | None = None) -> None:
        """A reel passes the `cast`, since it goes from match to match."""
        self.moment, self.manner = moment, manner
        if cast and cast is not self._picture.cast:
            self._picture, self._hovered, self._pinned = (
                Picture(cast, self.size(), self.devicePixelRatioF()),
                None,
                None,
            )
        self.update()

    def hideEvent(self, _: QHideEvent) -> None:
        """The prepared ground is tens of megabytes, which a closed page would hold until the collector came."""
        self._picture = Picture(self._picture.cast, self.size(), self.devicePixelRatioF())

    def paintEvent(self, _: QPaintEvent) -> None:
        with painting(self) as painter:
            self.picture.paint(painter, self.moment, self.manner, self._hovered or self._pinned)
            self._round_the_corners(painter)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(self.picture.player_at(event.position()))

    def leaveEvent(self, _: QEvent) -> None:
        self._point_at(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A player's card stays until the next click."""
        who = self.picture.player_at(event.position())
        self._pinned = None if who == self._pinned else who
        self._point_at(who)
        if who is None:
            self.clicked.emit()

    def _point_at(self, who: Who | None) -> None:
        self._hovered, shown = who, who or self._pinned
        self.setCursor(Qt.CursorShape.PointingHandCursor if who else Qt.CursorShape.ArrowCursor)
        self.setAccessibleDescription(
            "\n".join(player_facts(self.picture.cast, shown, self.moment.seen)) if shown else ""
        )
        self.update()

    def _round_the_corners(self, painter: QPainter) -> None:
        corner = QPainterPath()
        corner.lineTo(_CORNER, 0)
        corner.arcTo(QRectF(0, 0, 2 * _CORNER, 2 * _CORNER), 90, 90)
        for across, down in ((1, 1), (-1, 1), (1, -1), (-1, -1)):
            painter.save()
            painter.translate(self.width() * (across < 0), self.height() * (down < 0))
            painter.scale(across, down)
            painter.fillPath(corner, ink("ground"))
            painter.restore()
