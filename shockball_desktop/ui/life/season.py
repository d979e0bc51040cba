"""The figures of a player's own season."""

from PySide6.QtWidgets import QVBoxLayout

from shockball_desktop.text.formats import listed, number
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.people import profile
from shockball_desktop.ui.widgets.kit import column, note


def season_figures(game: Game) -> QVBoxLayout:
    season = game.queries.story.season()
    growth = f"{number(season.first_overall, '.0f')} → {int(game.player(game.today.player).overall)}"
    figures = profile.figure_row(
        [
            (tr("Matches"), str(season.games), ""),
            (tr("Goals"), str(season.goals), ""),
            (tr("Assists"), str(season.assists), ""),
            (tr("Mean mark"), number(season.mark, ".2f") if season.games else "–", ""),
            (tr("Overall"), growth, tr("When the season began, and now.")),
        ]
    )
    won = tr("Your awards: {awards}.", awards=listed(one.name.label for one in season.awards))
    return column(figures, *([note(won, "good")] if season.awards else []))
