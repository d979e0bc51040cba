"""A column of planets, and the table of those that have changed hands."""

from collections.abc import Callable
from typing import TypeVar

from shockball_desktop.app.queries.galaxy.star_map import ConquestView
from shockball_desktop.app.queries.galaxy.views import PlanetView
from shockball_desktop.domain.links import PlanetLink
from shockball_desktop.text.translate import tr, tr_in
from shockball_desktop.ui.galaxy.globes import globe
from shockball_desktop.ui.galaxy.wording import WAY_COLOURS
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models import columns
from shockball_desktop.ui.models.table import Column, Look
from shockball_desktop.ui.widgets.table import DataTable

T = TypeVar("T")


def planet_column(which: Callable[[T], PlanetView]) -> Column[T]:
    return Column(
        tr("World"),
        lambda one: which(one).name,
        link=lambda one: PlanetLink(which(one).id),
        picture=lambda one: globe(which(one).id, which(one).biosphere, 24),
    )


def conquests_table(game: Game) -> DataTable[ConquestView]:
    shown: list[Column[ConquestView]] = [
        columns.number(tr_in("season", "S"), lambda one: one.season, 30, tr("The season in which it changed hands.")),
        planet_column(lambda one: one.planet),
        Column(tr("Won by"), lambda one: one.way.label, 72, Look.CHIP, colour=lambda one: WAY_COLOURS[one.way]),
        columns.club(game, lambda one: one.club, tr("To")),
    ]
    return DataTable(
        tr("Changed hands"),
        shown,
        game.go,
        tr("Each world that is won in the league will be listed here."),
        ours=lambda one: game.mark_of(one.club, one.loser),
    )
