"""How the user's player stands: four bars."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHBoxLayout

from shockball_desktop.app.queries.life.days import GaugeView
from shockball_desktop.domain.life import Gauge
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.theme import grade
from shockball_desktop.ui.widgets.kit import RIGHT, row
from shockball_desktop.ui.widgets.marks import Drawing, draw_bar, draw_text


def gauge(view: GaugeView, *, with_effect: bool = True) -> Drawing:
    colour = grade(100 - view.level, 40, 70) if view.gauge is Gauge.STRAIN else "accent"

    def draw(painter: QPainter, area: QRectF) -> None:
        top = QRectF(0, 0, area.width(), 20)
        draw_text(painter, top.adjusted(0, 0, -28, 0), view.gauge.label, "muted", 12, 600)
        draw_text(painter, top, str(view.level), size=15, weight=700, align=RIGHT)
        draw_bar(painter, QRectF(0, 23, area.width(), 6), view.level, colour)
        draw_text(painter, QRectF(0, 32, area.width(), 16), view.effect, "muted", 11)

    made = Drawing(draw, 48 if with_effect else 30, tip="\n".join([view.about, *(one.text for one in view.changes)]))
    made.setAccessibleName(f"{view.gauge.label}: {view.level}. {view.effect}")
    made.setMinimumWidth(96)
    return made


def gauge_row(game: Game, *, with_effect: bool = False) -> QHBoxLayout:
    return row(*((gauge(one, with_effect=with_effect), 1) for one in game.queries.life.gauges()), gap=20)
