"""The six skills, how much of each your worlds teach, and where to go for more."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from shockball_desktop.app.queries.galaxy.realms import Teaching
from shockball_desktop.domain.links import PlanetLink
from shockball_desktop.domain.player import skill_label
from shockball_desktop.domain.realms import Development
from shockball_desktop.text.formats import number
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.widgets.kit import Part, button, column, label, note, panel, row
from shockball_desktop.ui.widgets.marks import Drawing, draw_bar, draw_meter

_LINE, _BUTTON = 32, 164


def teaching_lines(game: Game) -> list[Part]:
    about = tr("An academy on the right world raises one skill of all your players, in every match.")
    return [note(about), column(*(_line(game, one) for one in game.queries.realms.teaching()), gap=0)]


def _line(game: Game, taught: Teaching) -> Part:
    name = skill_label(taught.skill)

    def draw(painter: QPainter, area: QRectF) -> None:
        bar = draw_meter(
            painter, area, name, number(taught.points, "+g"), (88, 120), "good" if taught.points else "muted"
        )
        draw_bar(painter, bar, 100 * taught.points / (taught.most or 1), "good")

    tip = tr("{skill}: +{points:g}, of at most +{most:g}.", skill=name, points=taught.points, most=taught.most)
    return row((Drawing(draw, _LINE, tip=tip), 1), panel(row(_next_step(game, taught), None), width=_BUTTON))


def _next_step(game: Game, taught: Teaching) -> Part:
    place = taught.colony or taught.site
    if place is None:
        return label(tr("At its most") if taught.points >= taught.most else tr("No world is free"), "muted")
    planet = game.queries.galaxy.planet(place)
    if taught.site:
        text = tr("Find a world")
    elif planet.holder != game.today.club:
        text = tr("On its way")
    else:
        busy = tr("Being built") if planet.rising is Development.ACADEMY else tr("Builders busy")
        text = busy if planet.rising else tr("Build there")
    made = button(text, partial(game.go, PlanetLink(place)), "flat", "arrow-right", planet.name)
    made.setAccessibleName(f"{skill_label(taught.skill)}: {text}")
    return made
