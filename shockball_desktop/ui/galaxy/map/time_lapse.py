"""A bar under the map, which plays its history a season at a time."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QFrame, QSlider

from shockball_desktop.app.queries.galaxy.star_map import Era
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.galaxy.map.star_field import GalaxyMap
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.widgets.kit import button, label, row

_WHOLE_MILLISECONDS, _SLOWEST, _QUICKEST = 9000, 900, 200


class TimeLapse(QFrame):
    def __init__(self, game: Game, galaxy: GalaxyMap) -> None:
        super().__init__()
        self.setObjectName("card")
        self._game, self._map = game, galaxy
        self._eras: tuple[Era, ...] = ()
        self.slider, self.caption = QSlider(Qt.Orientation.Horizontal), label(kind="strong")
        self.slider.setAccessibleName(tr("Season shown"))
        self.slider.valueChanged.connect(self._show_era)
        self.caption.setMinimumWidth(150)
        self._timer = QTimer(self)
        self._timer.timeout.connect(lambda: self.slider.setValue(self.slider.value() + 1))
        self.slider.actionTriggered.connect(self._timer.stop)
        again = button("", self.play, "flat", "replay", tr("Play it again"))
        self.setLayout(
            row(
                again,
                self.caption,
                (self.slider, 1),
                button("", self.hide, "flat", "close", tr("Back to today")),
                margin=6,
            )
        )
        self.hide()

    def play(self) -> None:
        self._eras = self._game.queries.galaxy.history()
        self.slider.setRange(0, len(self._eras) - 1)
        self.slider.setValue(0)
        self.show()
        self._map.show_whole()
        self._show_era(0)
        self._timer.start(max(_QUICKEST, min(_SLOWEST, _WHOLE_MILLISECONDS // len(self._eras))))

    def hideEvent(self, _: QHideEvent) -> None:
        self._timer.stop()
        self._map.era = None
        if self._map.isVisible():
            self._map.refresh()
        self.hide()

    def _show_era(self, number: int) -> None:
        era, last = self._eras[number], number == len(self._eras) - 1
        self.caption.setText(
            tr("Today")
            if last
            else tr("After season {season}", season=era.season)
            if era.season
            else tr("The beginning")
        )
        self._map.show_era(None if last else era)
        if last:
            self._timer.stop()
