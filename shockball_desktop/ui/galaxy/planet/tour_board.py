"""A tour as a picture: the arenas round a world, and the waves that have gone down to it."""

from cmath import rect
from math import pi, tau

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from shockball_desktop.app.queries.galaxy.views import PlanetView, TourView
from shockball_desktop.text.translate import plural, tr
from shockball_desktop.ui.galaxy.globes import globe
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.theme import ink
from shockball_desktop.ui.widgets.marks import Drawing, draw_box, draw_text
from shockball_desktop.ui.widgets.painting import pen, polygon

_HEIGHT, _ORBIT = 124, 44


def draw_siege(painter: QPainter, centre: QPointF, radius: float, game: Game, tour: TourView) -> None:
    """Each arena has the crest of the club that holds it. A wave is an arrowhead, filled once it has gone down."""
    rules, colour, size = game.queries.rules.touring, game.club(tour.club).primary, round(radius / 2 + 4)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(pen(ink(colour, 0.7), 1))
    painter.drawEllipse(centre, radius, radius)
    for number in range(rules.arenas):
        spot = rect(radius, tau * number / rules.arenas - pi / 2)
        crest = game.crest(tour.club if number < tour.arenas else tour.holder, size)
        painter.drawPixmap(round(centre.x() + spot.real - size / 2), round(centre.y() + spot.imag - size / 2), crest)
    for number in range(rules.waves):
        painter.save()
        painter.translate(centre)
        painter.rotate(360 * (number + 0.5) / rules.waves)
        painter.scale(radius / 10, radius / 10)
        painter.setBrush(ink(colour, 1.0 if number < tour.waves else 0.0))
        painter.setPen(pen(ink(colour), 12 / radius))
        painter.drawPolygon(polygon(-1.6, -9, 1.6, -9, 0, -6))
        painter.restore()


def tour_board(game: Game, planet: PlanetView, tour: TourView) -> Drawing:
    rules = game.queries.rules.touring
    lines = [
        tr("Arenas won: {arenas} of {all}", arenas=tour.arenas, all=rules.arenas),
        plural("{n} match left to win them in", "{n} matches left to win them in", tour.matches_left)
        if tour.arenas < rules.arenas
        else plural("{n} match in hand", "{n} matches in hand", tour.matches_left),
        tr("Waves landed: {waves} of {all}", waves=tour.waves, all=rules.waves),
        plural("{n} ultra to talk round", "{n} ultras to talk round", tour.ultras),
    ]

    def draw(painter: QPainter, area: QRectF) -> None:
        centre = QPointF(_ORBIT + 20, area.center().y() + 5)
        draw_box(painter, area, "ground", 0.45, 8)
        painter.drawPixmap(round(centre.x() - 24), round(centre.y() - 24), globe(planet.id, planet.biosphere, 48))
        draw_siege(painter, centre, _ORBIT, game, tour)
        for number, line in enumerate(lines):
            box = QRectF(2 * _ORBIT + 40, 16 + 20 * number + 12 * (number // 2), area.width() - 2 * _ORBIT - 44, 20)
            draw_text(painter, box, line, "muted" if number % 2 else "text", 12, 400 if number % 2 else 600)

    return Drawing(draw, _HEIGHT, tip="\n".join(lines))
