"""Pictures of planets."""

from cmath import rect
from functools import lru_cache
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPixmap, QRadialGradient

from shockball_desktop.app.queries.galaxy.views import PlanetView
from shockball_desktop.domain.realms import Development
from shockball_desktop.domain.resources import read_toml
from shockball_desktop.ui.theme import icon, ink
from shockball_desktop.ui.widgets.painting import blank, painting, pen

BUILDING_ICONS = {
    Development.ARENA: "stadium",
    Development.ACADEMY: "school",
    Development.RELAY: "satellite-uplink",
    Development.WORKSHOP: "hammer-wrench",
}


def paint_globe(number: int, biosphere: str, size: int) -> QPixmap:
    """The same for a planet at any size."""
    rng, (ground, land, air) = Random(number), read_toml("theme")["biospheres"][biosphere]
    picture, disc = blank(size, size), QPainterPath()
    disc.addEllipse(QPointF(), 44, 44)
    with painting(picture) as painter:
        painter.translate(size / 2, size / 2)
        painter.scale(size / 100, size / 100)
        painter.fillPath(disc, ink(ground))
        # This keeps the rest within the disc, far more quickly than cutting each shape to it.
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        for colour, alpha, count, squash in ((land, 0.9, 6, 0.75), (air, 0.3, 5, 0.16)):
            patches = QPainterPath()
            patches.setFillRule(Qt.FillRule.WindingFill)
            for _ in range(count):
                x, y = rng.uniform(-38, 38), rng.uniform(-38, 38)
                for _ in range(4):
                    reach = rng.uniform(4, 11) / (squash + 0.25)
                    patches.addEllipse(
                        QPointF(x + rng.uniform(-9, 9), y + rng.uniform(-9, 9) * squash), reach, reach * squash
                    )
            painter.fillPath(patches, ink(colour, alpha))
        night = QRadialGradient(QPointF(-18, -13), 70)
        for at, alpha in ((0.62, 0.0), (0.625, 0.3), (0.78, 0.3), (0.785, 0.58)):
            night.setColorAt(at, ink("#04060F", alpha))
        painter.fillPath(disc, night)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
        painter.strokePath(disc, pen(ink(air, 0.35), 1))
        halo = QRadialGradient(QPointF(), 50)
        halo.setColorAt(0.84, ink(air, 0.1 if biosphere == "barren" else 0.6))
        halo.setColorAt(1, ink(air, 0))
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOver)
        painter.fillRect(QRectF(-50, -50, 100, 100), halo)
    return picture


globe = lru_cache(maxsize=512)(paint_globe)


def built_globe(planet: PlanetView, size: int) -> QPixmap:
    """With each of its buildings in orbit, and a golden ring if it is a wonder."""
    picture, inner, badge = blank(size, size), 2 * round(0.4 * size), max(16, size // 5)
    with painting(picture) as painter:
        painter.drawPixmap((size - inner) // 2, (size - inner) // 2, globe(planet.id, planet.biosphere, inner))
        if planet.wonder:
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(pen(ink("warn"), size / 40))
            painter.drawEllipse(QPointF(size / 2, size / 2), 0.42 * size, 0.42 * size)
        for number, building in enumerate(dict.fromkeys(planet.built)):
            spot = complex(size / 2, size / 2) + rect((size - badge) / 2 - 2, 1.1 * number - 1.1)
            painter.setBrush(ink("raised"))
            painter.setPen(pen(ink("warn"), 1))
            painter.drawEllipse(QPointF(spot.real, spot.imag), badge / 2 + 1, badge / 2 + 1)
            symbol = icon(BUILDING_ICONS[building], "warn").pixmap(badge - 4)
            painter.drawPixmap(round(spot.real - badge / 2 + 2), round(spot.imag - badge / 2 + 2), symbol)
    return picture
