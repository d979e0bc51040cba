"""What is drawn over the stars: held planets, journeys, names, and the planets of the system in the middle."""

from cmath import rect
from functools import lru_cache
from math import floor, log10, pi

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPixmap

from shockball_desktop.app.queries.galaxy.core import CORE_COLOURS
from shockball_desktop.app.queries.galaxy.views import PlanetView
from shockball_desktop.domain.arithmetic import clamp
from shockball_desktop.domain.chance import stable_hash
from shockball_desktop.galaxy.planets import ORBITS, star_of
from shockball_desktop.text.translate import plural, tr
from shockball_desktop.ui.art.colours import CHALK, GOLD, NEON, NIGHT
from shockball_desktop.ui.galaxy.globes import globe
from shockball_desktop.ui.galaxy.map.borders import draw_borders, draw_region_names, rumour_label
from shockball_desktop.ui.galaxy.map.scene import Layer, Scene, place_of
from shockball_desktop.ui.galaxy.map.sky import Sky, sprite
from shockball_desktop.ui.galaxy.map.view import View
from shockball_desktop.ui.galaxy.planet.tour_board import draw_siege
from shockball_desktop.ui.galaxy.wording import wonder_name
from shockball_desktop.ui.theme import font, ink
from shockball_desktop.ui.widgets.kit import CENTRE
from shockball_desktop.ui.widgets.marks import draw_box, draw_text
from shockball_desktop.ui.widgets.painting import blank, painting, pen

_DUST = "#94A1C4"
_MOST_NAMES, _FEW_NAMES, _MOST_RESTLESS = 40, 4, 10
_CORE_RED = CORE_COLOURS[1]
_SYSTEM_PIXELS = 56
_Sign = tuple[QPixmap | None, str]
"""A line of the key. One with no picture is a ring."""


def heat(discord: float, revolt: float) -> QColor:
    """From green through amber to red at a revolt."""
    return QColor.fromHsvF(0.38 * (1 - clamp((discord - 15) / (revolt - 15), 0, 1)), 0.72, 1.0)


class Overlay:
    """One frame's worth. Afterwards `targets` has where each planet that can be clicked was drawn."""

    def __init__(self, painter: QPainter, view: View, scene: Scene, layer: Layer) -> None:
        self._painter, self._view, self._scene, self._layer = painter, view, scene, layer
        self._discord = layer is Layer.DISCORD
        self._taken: list[QRectF] = []
        self.targets: dict[int, QPointF] = {}

    def draw(self, sky: Sky, chosen: PlanetView | None) -> None:
        view, scene = self._view, self._scene
        star = self._system_in_view(sky, chosen)
        held = [one for one in scene.held if one.star != star and view.shows(place_of(one))]
        held.sort(key=lambda one: (one.holder != scene.followed, -one.discord if self._discord else not one.is_home))
        self._painter.setFont(font(11, 600))
        key = self._key()
        self._taken.append(_key_area(view, key))
        draw_borders(self._painter, view, scene, self._layer)
        if star is None:
            self._draw_links(held)
        else:
            self._draw_system(star)
        self._draw_journeys()
        for planet in reversed(held):
            self._draw_marker(planet)
        self._draw_prizes(held, star)
        self._draw_tours(star)
        if self._layer is Layer.REGIONS:
            draw_region_names(self._painter, view, scene)
            held = held if view.zoom > 3 else []
        if chosen:
            spot = self.targets.get(chosen.id) or view.point(place_of(chosen))
            self._ring(spot, 30 if chosen.star == star else 16, NEON)
            if chosen.star != star:
                self._name(spot, chosen.name, NEON, 18)
        ours = sum(one.holder == scene.followed for one in held)
        for planet in held[
            : _MOST_NAMES if view.zoom > 1.7 else min(ours, _FEW_NAMES) + _MOST_RESTLESS * self._discord
        ]:
            text = (
                tr("{planet} {discord}", planet=planet.name, discord=int(planet.discord))
                if self._discord
                else planet.name
            )
            self._name(self.targets[planet.id], text, CHALK, 13 if planet.is_home else 7)
        if sky.in_view < 400:
            named = {one.star for one in held} | {star}
            for number, spot in sky.brightest[:_MOST_NAMES]:
                if number not in named:
                    self._name(spot, view.star_map.name(number), _DUST, 8)
        if view.zoom < 6:
            self._name(view.point(0j), tr("THE CORE"), "#FFF1D6", 14)
        self._draw_scale()
        self._draw_key(key)

    def _system_in_view(self, sky: Sky, chosen: PlanetView | None) -> int | None:
        view = self._view
        if view.system_radius * view.scale < _SYSTEM_PIXELS:
            return None
        if chosen and view.shows(place_of(chosen), 0):
            return chosen.star
        return sky.star_near(view.centre, view.height / 2 / view.scale)

    def _draw_links(self, held: list[PlanetView]) -> None:
        """Only for the user's club: the territories show the others."""
        scene, view = self._scene, self._view
        if scene.followed and held and view.zoom < 12:
            home = view.point(scene.homes[scene.followed])
            self._painter.setPen(pen(ink(scene.colours[scene.followed], 0.7), 1))
            self._painter.drawLines([QLineF(home, view.point(place_of(one))) for one in scene.colonies])
            for relay in (one for one in scene.colonies if one.is_relay):
                self._ring(view.point(place_of(relay)), 8, scene.colours[scene.followed])

    def _draw_prizes(self, held: list[PlanetView], star: int | None) -> None:
        """Wonders, the Core's worlds, and those that are worth acting on."""
        view, scene = self._view, self._scene
        for planet in scene.suggested:
            if planet.star != star and view.shows(place_of(planet)):
                self.targets[planet.id] = view.point(place_of(planet))
                self._ring(self.targets[planet.id], 6 if view.zoom < 1.7 else 10, NEON)
        for planet in (*scene.marked, *(one for one in held if one.wonder)):
            if planet.star != star and view.shows(place_of(planet)):
                self.targets[planet.id] = spot = view.point(place_of(planet))
                self._painter.drawPixmap(int(spot.x()) - 11, int(spot.y()) - 11, _sign(planet.taken))
                if planet.wonder and (view.zoom > 1.7 or not planet.holder):
                    self._name(spot, wonder_name(scene.game.queries.rules, planet.wonder), GOLD, 11)
        if self._layer is not Layer.REGIONS and (sought := rumour_label(view, scene)):
            self._name(*sought, GOLD, 0)

    def _draw_tours(self, star: int | None) -> None:
        """From far off, only the user's show their arenas."""
        view, scene = self._view, self._scene
        for tour, place in scene.tours:
            if view.shows(place) and (view.zoom > 1.7 or scene.followed in (tour.club, tour.holder)):
                radius = 52 if star_of(tour.planet) == star else 28 if view.zoom > 1.7 else 16
                draw_siege(self._painter, self.targets.get(tour.planet) or view.point(place), radius, scene.game, tour)

    def _draw_journeys(self) -> None:
        scene, view, painter = self._scene, self._view, self._painter
        for club, end, share in scene.journeys if view.zoom < 30 else ():
            start, colour = scene.homes[club], scene.colours[club]
            if view.shows(start) or view.shows(end):
                line = pen(ink(colour, 0.9), 1)
                line.setStyle(Qt.PenStyle.DashLine)
                painter.setPen(line)
                painter.drawLine(view.point(start), view.point(end))
                self._ring(view.point(start + (end - start) * share), 4 if share < 1 else 10, colour)

    def _draw_marker(self, planet: PlanetView) -> None:
        scene, spot, club = self._scene, self._view.point(place_of(planet)), planet.holder or 0
        if planet.is_home and not self._discord:
            size = 28 if self._view.zoom > 1.7 or club == scene.followed else 18
            picture = scene.crest(club, size)
        else:
            colour = heat(planet.discord // 5 * 5, scene.revolt).name() if self._discord else scene.colours[club]
            small = self._view.zoom <= 1.7 and club != scene.followed and not self._discord
            size, picture = 14, _marker(colour, planet.in_revolt, 2.4 if small else 4.4)
        self._painter.drawPixmap(int(spot.x()) - size // 2, int(spot.y()) - size // 2, picture)
        self.targets[planet.id] = spot
        if self._view.zoom > 1.7:
            self._taken.append(QRectF(spot.x() - 4, spot.y() - 4, 8, 8))

    def _draw_system(self, star: int) -> None:
        view, painter = self._view, self._painter
        star_map, reach = view.star_map, view.system_radius * view.scale
        sun, size = view.point(complex(star_map.x[star], star_map.y[star])), 8 * round(clamp(reach * 0.5, 40, 170) / 8)
        planets = self._scene.system(star)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(pen(ink(NEON, 0.2), 1))
        orbits = [reach * (0.22 + 0.78 * (index + 1) / max(4, len(planets))) for index in range(len(planets))]
        for orbit in orbits:
            painter.drawEllipse(sun, orbit, 0.72 * orbit)
        painter.drawPixmap(int(sun.x()) - size // 2, int(sun.y()) - size // 2, sprite(star_map.kind_of(star), size))
        for index, (planet, orbit) in enumerate(zip(planets, orbits, strict=True)):
            offset = rect(orbit, 2 * pi * stable_hash(star) + 2.4 * index)
            self.targets[planet.id] = spot = sun + QPointF(offset.real, 0.72 * offset.imag)
            size = 4 * round(clamp(reach * (0.07 + 0.09 * min(1, planet.population / 8000)), 8, 56) / 4)
            painter.drawPixmap(
                int(spot.x()) - size // 2, int(spot.y()) - size // 2, globe(planet.id, planet.biosphere, size)
            )
            if planet.holder:
                painter.drawPixmap(
                    int(spot.x()) + size // 4, int(spot.y()) - size // 2 - 10, self._scene.crest(planet.holder, 18)
                )
            if reach > ORBITS * 14:
                self._name(spot, planet.name, CHALK if planet.population else _DUST, size / 2 + 4)

    def _ring(self, spot: QPointF, radius: float, colour: str) -> None:
        self._painter.setBrush(Qt.BrushStyle.NoBrush)
        self._painter.setPen(pen(ink(colour), 1.6))
        self._painter.drawEllipse(spot, radius, radius)

    def _name(self, spot: QPointF, text: str, colour: str, below: float) -> None:
        """It is left out if it would run into one that came first."""
        picture = _label(text, colour)
        size = picture.deviceIndependentSize()
        area = QRectF(QPointF(int(spot.x() - size.width() / 2), int(spot.y() + below)), size)
        if not any(map(area.intersects, self._taken)):
            self._taken.append(area)
            self._painter.drawPixmap(area.topLeft(), picture)

    def _key(self) -> list[_Sign]:
        """The signs that are in use."""
        scene = self._scene
        signs = [
            (scene.suggested, None, tr("On your list")),
            (any(one.wonder for one in (*scene.held, *scene.marked)), _sign(False), tr("A wonder")),
            (any(one.taken for one in scene.marked), _sign(True), tr("Held by the Core")),
        ]
        return [(picture, text) for used, picture, text in signs if used]

    def _draw_key(self, key: list[_Sign]) -> None:
        """Above the scale."""
        painter = self._painter
        for line, (picture, text) in enumerate(key):
            top = self._view.height - 62 - 22 * line
            painter.drawPixmap(12, top, picture) if picture else self._ring(QPointF(23, top + 11), 6, NEON)
            painter.drawPixmap(36, top + 3, _label(text, _DUST))

    def _draw_scale(self) -> None:
        view, painter = self._view, self._painter
        rough = 140 / view.scale
        length = max(
            step * 10 ** floor(log10(rough)) for step in (1, 2, 5) if step * 10 ** floor(log10(rough)) <= rough
        )
        painter.setPen(pen(ink(_DUST), 1))
        painter.drawLine(QPointF(16, view.height - 14.5), QPointF(16 + length * view.scale, view.height - 14.5))
        caption = plural("{n:,g} light year", "{n:,g} light years", length)
        painter.drawText(QPointF(16, view.height - 21), caption)


def _key_area(view: View, key: list[_Sign]) -> QRectF:
    """With the scale. No name is written there."""
    width = max([124, *(_label(text, _DUST).deviceIndependentSize().width() for _, text in key)])
    height = 40 + 22 * len(key)
    return QRectF(0, view.height - height, 36 + width, height)


@lru_cache(maxsize=256)
def _marker(colour: str, in_revolt: bool, radius: float) -> QPixmap:
    """A revolt is a diamond, so that colour is not the only sign."""
    picture = blank(14, 14)
    with painting(picture) as painter:
        painter.translate(7, 7)
        painter.setBrush(ink(colour))
        painter.setPen(pen(ink(CHALK if in_revolt else NIGHT), 1.5 if in_revolt else radius / 3))
        if in_revolt:
            painter.rotate(45)
            painter.drawRect(QRectF(-4, -4, 8, 8))
        else:
            painter.drawEllipse(QPointF(), radius, radius)
    return picture


@lru_cache(maxsize=2)
def _sign(taken: bool) -> QPixmap:
    """The Core's red eye, or a wonder's star."""
    picture = blank(22, 22)
    with painting(picture) as painter:
        painter.translate(11, 11)
        painter.setBrush(ink(NIGHT if taken else GOLD))
        painter.setPen(pen(ink(_CORE_RED if taken else NIGHT), 2.5 if taken else 1))
        if taken:
            painter.drawEllipse(QPointF(), 6.5, 6.5)
            painter.drawEllipse(QPointF(), 1, 1)
        else:
            tips = (rect(4.2 if step % 2 else 10, pi * (step / 5 - 0.5)) for step in range(10))
            painter.drawPolygon([QPointF(tip.real, tip.imag) for tip in tips])
    return picture


@lru_cache(maxsize=1024)
def _label(text: str, colour: str) -> QPixmap:
    width = QFontMetrics(font(11, 600)).horizontalAdvance(text) + 8
    picture = blank(width, 16)
    with painting(picture) as painter:
        draw_box(painter, QRectF(0, 0, width, 16), NIGHT, 0.55)
        draw_text(painter, QRectF(0, 0, width, 16), text, colour, 11, 600, CENTRE)
    return picture
