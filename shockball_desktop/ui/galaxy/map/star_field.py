"""The map: drag to pan, wheel to zoom, click to choose."""

from collections import defaultdict
from dataclasses import replace
from math import sqrt

from PySide6.QtCore import QEasingCurve, QPointF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QColor, QImage, QKeyEvent, QMouseEvent, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QWidget

from shockball_desktop.app.queries.galaxy.star_map import Era
from shockball_desktop.app.queries.galaxy.views import PlanetView
from shockball_desktop.domain.arithmetic import clamp
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.galaxy.map import nebula
from shockball_desktop.ui.galaxy.map.overlay import Overlay, heat
from shockball_desktop.ui.galaxy.map.scene import Layer, Scene, place_of
from shockball_desktop.ui.galaxy.map.sky import Sky
from shockball_desktop.ui.galaxy.map.view import View
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.keys import key_name
from shockball_desktop.ui.theme import ink
from shockball_desktop.ui.widgets.painting import painting, pen

_HIT = 16
_NOTCH = 1.35
_ARROWS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: -1j, Qt.Key.Key_Down: 1j}


class GalaxyMap(QWidget):
    picked = Signal(int)
    """A planet's id; or 0 for empty space, or minus one more than the number of a star with no planets."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.setMinimumSize(480, 360)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.setAccessibleName(tr("The map"))
        self.setAccessibleDescription(
            tr("Arrow keys pan, + and - zoom, and {enter} chooses the star in the middle.", enter=key_name("Return"))
        )
        self._game, star_map = game, game.queries.galaxy.stars()
        self._sky, self._scene = Sky(star_map), Scene(game)
        self.view = View(star_map, 0j, 0.0, 480, 360).moved(0j, 0.0)
        self.chosen: PlanetView | None = None
        self.layer = Layer.TERRITORIES
        self.era: Era | None = None
        """The past that it shows, in place of today."""
        self.targets: dict[int, QPointF] = {}
        self._backdrop, self._backdrop_of = QImage(), object()
        self._held: tuple[QPointF, complex] | None = None
        self._dragged = False
        self._journey = (self.view, self.view)
        self._flight = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=600)
        self._flight.setEasingCurve(QEasingCurve.Type.InOutCubic)
        self._flight.valueChanged.connect(self._fly)

    def refresh(self) -> None:
        self._scene = scene = Scene(self._game, self.era)
        discord, held = self.layer is Layer.DISCORD, [] if self.layer is Layer.REGIONS else scene.held
        shown = [(one.id, one.holder, one.discord // 5 * discord, one.reach) for one in held], scene.colours, self.layer
        if shown != self._backdrop_of:
            realms, colours = defaultdict(list), {}
            usual = clamp(1900 / sqrt(len(scene.homes)), 70, 420)
            for one in held:
                key = one.id if discord else one.holder or 0
                reach = usual * (1.1 if one.is_home else 0.45 + 0.025 * one.reach)
                realms[key].append(nebula.Claim(place_of(one), reach))
                colours[key] = heat(one.discord, scene.revolt) if discord else QColor(scene.colours[key])
            self._backdrop = nebula.with_territories(
                self.view.star_map, [(colours[key], realms[key]) for key in realms]
            )
            self._backdrop_of = shown
        self.update()

    def show_era(self, era: Era | None) -> None:
        self.era = era
        self.refresh()

    def suggest(self, planets: list[PlanetView]) -> None:
        """They are ringed until the next refresh."""
        self._scene.suggested = [] if self.era else planets

    def look(self, centre: complex, scale: float) -> None:
        self._flight.stop()
        self.view = self.view.moved(centre, scale)
        self.update()

    def fly_to(self, centre: complex, scale: float) -> None:
        if not self.isVisible():
            self.look(centre, scale)
            return
        self._flight.stop()
        self._journey = (self.view, self.view.moved(centre, scale))
        self._flight.start()

    def show_whole(self) -> None:
        self.fly_to(0j, 0.0)

    def show_home(self) -> None:
        if self._scene.followed:
            self.fly_to(self._scene.homes[self._scene.followed], 3.2 * self.view.whole)

    def zoom_by(self, notches: float, about: QPointF | None = None) -> None:
        """The place under the pointer stays under it."""
        view = self.view
        fixed, scale = view.place(about) if about else view.centre, view.moved(0j, view.scale * _NOTCH**notches).scale
        self.look(fixed + (view.centre - fixed) * view.scale / scale, scale)

    def paintEvent(self, _: QPaintEvent) -> None:
        frame = self._sky.render(self.view, self._backdrop, self.devicePixelRatioF())
        with painting(self) as painter:
            painter.drawImage(0, 0, frame)
            overlay = Overlay(painter, self.view, self._scene, self.layer)
            overlay.draw(self._sky, self.chosen)
            if self.hasFocus():
                painter.setPen(pen(ink("faint"), 2))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRect(self.rect())
        self.targets = overlay.targets

    def resizeEvent(self, _: QResizeEvent) -> None:
        zoom, view = self.view.zoom, replace(self.view, width=self.width(), height=self.height())
        self.view = view.moved(view.centre, zoom * view.whole)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom_by(event.angleDelta().y() / 120, event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton:
            self._held, self._dragged = (event.position(), self.view.centre), False
        else:
            event.ignore()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._held:
            moved = event.position() - self._held[0]
            self._dragged |= moved.manhattanLength() > QApplication.startDragDistance()
            if self._dragged:
                self.look(self._held[1] - complex(moved.x(), moved.y()) / self.view.scale, self.view.scale)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._held and not self._dragged:
            self._pick(event.position(), _HIT)
        self._held = None

    def mouseDoubleClickEvent(self, _: QMouseEvent) -> None:
        if self.chosen:
            self.fly_to(place_of(self.chosen), self.view.closest)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := next((step for key, step in _ARROWS.items() if key == event.key()), None):
            self.look(self.view.centre + step * 80 / self.view.scale, self.view.scale)
        elif event.text() in ("+", "=", "-"):
            self.zoom_by(-1 if event.text() == "-" else 1)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._pick(self.view.point(self.view.centre), self.height())
        else:
            event.ignore()

    def choose_star(self, star: int) -> None:
        """Its held planet, or else its most peopled."""
        planets = self._scene.system(star)
        best = max(planets, key=lambda one: (one.holder is not None, one.population), default=None)
        self.picked.emit(best.id if best else -1 - star)

    def _pick(self, point: QPointF, within: float) -> None:
        gaps = {number: (spot - point).manhattanLength() for number, spot in self.targets.items()}
        nearest = min(gaps, key=gaps.__getitem__, default=None)
        if nearest is not None and gaps[nearest] <= 1.3 * _HIT:
            self.picked.emit(nearest)
        elif (star := self._sky.star_near(self.view.place(point), within / self.view.scale)) is not None:
            self.choose_star(star)
        else:
            self.picked.emit(0)

    def _fly(self, share: float) -> None:
        """The centre moves in step with the width of the view, so that the goal never swings out of sight."""
        start, end = self._journey
        scale = start.scale * (end.scale / start.scale) ** share
        widening = 1 / end.scale - 1 / start.scale
        along = (1 / scale - 1 / start.scale) / widening if abs(widening * start.scale) > 0.01 else share
        self.view = self.view.moved(start.centre + (end.centre - start.centre) * along, scale)
        self.update()
