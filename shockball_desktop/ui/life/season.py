"""The figures of a player's own season."""

from PySide6.QtWidgets import QHBoxLayout

from shockball_desktop.text.formats import number
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.people import profile


def season_figures(game: Game) -> QHBoxLayout:
    season = game.queries.story.season()
    growth = f"{number(season.first_overall, '.0f')} → {int(game.player(game.today.player).overall)}"
    return profile.figure_row(
        [
            (tr("Matches"), str(season.games), ""),
            (tr("Goals"), str(season.goals), ""),
            (tr("Assists"), str(season.assists), ""),
            (tr("Mean mark"), number(season.mark, ".2f") if season.games else "–", ""),
            (tr("Overall"), growth, tr("When the season began, and now.")),
            (tr("Season awards"), str(season.awards), tr("The league gives them when the season ends.")),
        ]
    )
