"""The lineup as a picture of the pitch: four stacks of two, and three reserves."""

from PySide6.QtCore import QMimeData, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QDrag, QDragEnterEvent, QDropEvent, QMouseEvent, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from shockball_desktop.app.queries.views import PlayerView
from shockball_desktop.domain.tactics import PLACES, SLOTS, STACKED, Formation, Role
from shockball_desktop.text.translate import tr
from shockball_desktop.ui import words
from shockball_desktop.ui.theme import grade, ink
from shockball_desktop.ui.widgets import marks
from shockball_desktop.ui.widgets.kit import CENTRE, RIGHT
from shockball_desktop.ui.widgets.painting import painting, pen
from shockball_desktop.ui.words import as_tip

_MIME = "application/x-shockball-player"
_HEIGHT, _GAP, _TITLE = 42, 4, 20
# Each slot's centre, as shares of the pitch. The team attacks upward.
_SPOTS = {
    Formation.DIAMOND: ((0.5, 0), (0.2, 0.5), (0.8, 0.5), (0.5, 1)),
    Formation.PHALANX: ((0.5, 0), (0.5, 0.5), (0.25, 1), (0.75, 1)),
    Formation.SPEAR: ((0.75, 0), (0.25, 0), (0.5, 0.5), (0.5, 1)),
    Formation.SCREEN: ((0.5, 0), (0.2, 0.5), (0.8, 0.5), (0.5, 1)),
}


def drag_player(source: QWidget, player: int, picture: QPixmap) -> None:
    data, drag = QMimeData(), QDrag(source)
    data.setData(_MIME, str(player).encode())
    drag.setMimeData(data)
    drag.setPixmap(picture)
    drag.exec(Qt.DropAction.MoveAction)


class Place(QAbstractButton):
    dropped = Signal(int)

    def __init__(self, parent: QWidget, number: int) -> None:
        super().__init__(parent)
        self.number = number
        self.player: PlayerView | None = None
        self._role: Role | None = None
        self._portrait, self._told = QPixmap(), ""
        self._pressed_at = QPointF()
        self.setCheckable(True)
        self.setAcceptDrops(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_player(self, player: PlayerView | None, role: Role | None, portrait: QPixmap, told: str) -> None:
        self.player, self._role, self._portrait, self._told = player, role, portrait, told
        if role is None:
            place = tr("Reserve")
        else:
            place = (
                tr("{role}, starts", role=role.label) if self.number < SLOTS else tr("{role}, second", role=role.label)
            )
        name = tr("{place}: {name}", place=place, name=player.name) if player else tr("{place}: empty", place=place)
        about = [tr("The number is his rating in this role, and the bar is his energy.")] if player else []
        self.setAccessibleName(name)
        self.setToolTip(as_tip("\n".join(filter(None, [name, self._told, *about]))))
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        area, player = QRectF(self.rect()).adjusted(1, 1, -1, -1), self.player
        with painting(self) as painter:
            lit = self.isChecked() or self.hasFocus()
            painter.setBrush(ink("selected" if self.isChecked() else "raised" if player else "ground"))
            painter.setPen(pen(ink("accent" if lit else "line"), 2 if lit else 1))
            painter.drawRoundedRect(area, 8, 8)
            if player is None:
                marks.draw_text(
                    painter, area, tr("Empty: a bot plays") if self._role else tr("Empty"), "muted", 12, align=CENTRE
                )
                return
            role, width = self._role or player.role, area.width() - 72
            painter.drawPixmap(6, 6, self._portrait)
            marks.draw_text(painter, QRectF(42, 4, width, 18), player.name, size=12, weight=600)
            remark = words.absence(player) or ((self._told or tr("Out of role")) if role is not player.role else "")
            colour = ("warn" if player.available else "bad") if remark else "accent"
            marks.draw_text(painter, QRectF(42, 18, width, 16), remark or self._told, colour, 11)
            bar = QRectF(42, 34, width, 3) if remark or self._told else QRectF(42, 27, width, 4)
            marks.draw_bar(painter, bar, player.energy, grade(player.energy, 50, 75))
            marks.draw_text(painter, area.adjusted(0, 0, -6, 0), str(int(player.rating(role))), role, 15, 700, RIGHT)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.position()
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if (
            self.player
            and self.isDown()
            and (event.position() - self._pressed_at).manhattanLength() > QApplication.startDragDistance()
        ):
            self.setDown(False)
            drag_player(self, self.player.id, self._portrait)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasFormat(_MIME))

    def dropEvent(self, event: QDropEvent) -> None:
        event.accept()
        self.dropped.emit(int(bytes(event.mimeData().data(_MIME).data())))


class Pitch(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setMinimumSize(520, 404)
        self.places = [Place(self, number) for number in range(PLACES)]
        self._formation = Formation.DIAMOND

    def set_formation(self, formation: Formation) -> None:
        self._formation = formation
        self._lay_out()
        self.update()

    def resizeEvent(self, _: QResizeEvent) -> None:
        self._lay_out()

    def paintEvent(self, _: QPaintEvent) -> None:
        field = self._field()
        with painting(self) as painter:
            painter.setBrush(ink("ground"))
            painter.setPen(pen(ink("accent", 0.45), 2))
            painter.drawRoundedRect(field, 56, 56)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(pen(ink("accent", 0.14), 2))
            painter.drawLine(QPointF(field.left(), field.center().y()), QPointF(field.right(), field.center().y()))
            painter.drawEllipse(field.center(), 44, 44)
            for edge, start in ((field.top(), 180), (field.bottom(), 0)):
                painter.drawArc(QRectF(field.center().x() - 140, edge - 120, 280, 240), 16 * start, 16 * 180)
            for place, role in zip(self.places, self._formation.roles, strict=False):
                title = QRectF(place.geometry()).translated(0, -_TITLE).adjusted(0, 0, 0, _TITLE - _HEIGHT)
                marks.draw_text(painter, title, role.label.upper(), role, 11, 700, CENTRE)
            marks.draw_text(
                painter, QRectF(0, field.bottom() + 2, self.width(), _TITLE), tr("RESERVES"), "muted", 11, 700, CENTRE
            )

    def _field(self) -> QRectF:
        return QRectF(1, 1, self.width() - 2, self.height() - _HEIGHT - _TITLE - 6)

    def _lay_out(self) -> None:
        field, width = self._field(), min(220, (self.width() - 2 * _GAP) // 3)
        stack = 2 * _HEIGHT + _GAP + _TITLE
        margin = max(6.0, (field.height() - 3 * stack) / 5)
        for slot, (across, down) in enumerate(_SPOTS[self._formation]):
            left = field.left() + across * field.width() - width / 2
            top = field.top() + margin + _TITLE + down * (field.height() - stack - 2 * margin - 4)
            for line in range(2):
                self.places[slot + line * SLOTS].setGeometry(
                    int(left), int(top) + line * (_HEIGHT + _GAP), width, _HEIGHT
                )
        first = (self.width() - 3 * width - 2 * _GAP) // 2
        for index, place in enumerate(self.places[STACKED:]):
            place.setGeometry(first + index * (width + _GAP), self.height() - _HEIGHT, width, _HEIGHT)
