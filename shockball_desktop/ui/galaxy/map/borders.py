"""The regions on the map: their borders, their names, and the colours of their leaders."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QTransform

from shockball_desktop.domain.realms import Region
from shockball_desktop.galaxy.regions import place_in
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.art.colours import CHALK, GOLD, NIGHT
from shockball_desktop.ui.galaxy.map.scene import Layer, Scene
from shockball_desktop.ui.galaxy.map.view import View
from shockball_desktop.ui.galaxy.wording import region_effect
from shockball_desktop.ui.theme import ink
from shockball_desktop.ui.widgets.kit import CENTRE
from shockball_desktop.ui.widgets.marks import draw_box, draw_text
from shockball_desktop.ui.widgets.painting import pen

_STEPS = 12
_NEAREST = 8
"""Beyond this zoom no border is drawn."""


def draw_borders(painter: QPainter, view: View, scene: Scene, layer: Layer) -> None:
    """Outside their own layer, only a region in which a wonder is sought is drawn."""
    sought = scene.rumour.region if scene.rumour and not scene.rumour.planet else None
    origin, size = view.point(0j), view.star_map.radius * view.scale
    placed = QTransform(size, 0, 0, size, origin.x(), origin.y())
    for standing in scene.regions if view.zoom < _NEAREST else ():
        if layer is Layer.REGIONS or standing.region is sought:
            line = pen(ink(GOLD, 0.9), 1.4) if standing.region is sought else pen(ink(CHALK, 0.4), 1)
            line.setStyle(Qt.PenStyle.DashLine if standing.region is sought else Qt.PenStyle.SolidLine)
            led = standing.leader if layer is Layer.REGIONS else None
            painter.setPen(line)
            painter.setBrush(ink(scene.colours[led], 0.28) if led else ink(GOLD, 0.07 * (standing.region is sought)))
            painter.drawPath(placed.map(_outline(standing.region)))


def draw_region_names(painter: QPainter, view: View, scene: Scene) -> None:
    rules = scene.game.queries.rules
    for standing in scene.regions:
        spot = view.point(view.star_map.radius * place_in(standing.region, 0.5, 0.45))
        detailed = view.zoom > 1.5
        box = QRectF(
            spot.x() - (104 if detailed else 56), spot.y() - 9, 208 if detailed else 112, 36 if detailed else 18
        )
        draw_box(painter, box, NIGHT, 0.7)
        draw_text(painter, QRectF(box.x(), box.y(), box.width(), 18), standing.region.label, CHALK, 12, 700, CENTRE)
        if detailed:
            draw_text(
                painter, box.adjusted(0, 16, 0, 0), region_effect(rules, standing.region), CHALK, 11, align=CENTRE
            )
        if standing.leader:
            painter.drawPixmap(round(spot.x() - 14), round(spot.y() - 39), scene.crest(standing.leader, 28))


def rumour_label(view: View, scene: Scene) -> tuple[QPointF, str] | None:
    if scene.rumour is None or scene.rumour.planet:
        return None
    return view.point(view.star_map.radius * place_in(scene.rumour.region, 0.5, 0.5)), tr("★ A wonder, somewhere here")


@cache
def _outline(region: Region) -> QPainterPath:
    along = [step / _STEPS for step in range(_STEPS + 1)]
    edges = (
        [(at, 0.0) for at in along]
        + [(1.0, at) for at in along]
        + [(1 - at, 1.0) for at in along]
        + [(0.0, 1 - at) for at in along]
    )
    path = QPainterPath()
    path.addPolygon([QPointF(place.real, place.imag) for place in (place_in(region, *edge) for edge in edges)])
    return path
