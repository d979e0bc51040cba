"""A player's career: his seasons, his growth and his awards."""

from shockball_desktop.career.history import Award
from shockball_desktop.career.state import Tally
from shockball_desktop.domain.player import SKILLS, Player
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models import columns
from shockball_desktop.ui.models.table import Column
from shockball_desktop.ui.screens.base import Tabs
from shockball_desktop.ui.widgets.chart import LineChart, Trend
from shockball_desktop.ui.widgets.kit import Card
from shockball_desktop.ui.widgets.table import DataTable

_SKILL_COLOURS = ("guard", "center", "wing", "good", "bad", "text")


class CareerCard(Card):
    def __init__(self, game: Game) -> None:
        self._game = game
        season: Column[Tally] = Column(
            tr("Season"), lambda one: one.season, 92, text=lambda one: f"{one.season} · {tr(one.competition)}"
        )
        self.seasons: DataTable[Tally] = DataTable(
            tr("Seasons"),
            [season, columns.club(game, lambda one: one.club), *columns.tallies()],
            game.go,
            tr("Matches will be counted here, season by season."),
        )
        self.awards: DataTable[Award] = DataTable(
            tr("Awards"),
            [
                columns.counted("Season", "season", "", 60),
                Column(tr("Award"), lambda one: one.name.label),
                columns.counted("Div", "division", "Division"),
                Column(tr("For"), lambda one: one.figure),
            ],
            game.go,
            tr("Awards are given after each season's cup final."),
        )
        later = tr("His growth is charted each season, and each week if he is yours.")
        self.overall, self.skills = (
            LineChart(tr("Overall"), later, tr("Season")),
            LineChart(tr("Skills"), later, tr("Season")),
        )
        self.tabs = Tabs(
            seasons=(tr("Seasons"), self.seasons),
            overall=(tr("Overall"), self.overall),
            skills=(tr("Skills"), self.skills),
            awards=(tr("Awards"), self.awards),
        )
        super().__init__("", (self.tabs, 1))

    def show_player(self, player: Player) -> None:
        archive, weeks = self._game.career.archive, self._game.world.state.weeks
        self.seasons.load(archive.seasons_of(player.id))
        self.awards.load(archive.awards(player.id))
        trend = [(point.season + min(1.0, (point.week - 1) / weeks), point) for point in archive.progress(player.id)]
        self.overall.show_series(Trend("", [(when, point.overall) for when, point in trend]), weeks=weeks)
        lines = [
            Trend(tr(name.title()), [(when, point.skills[index]) for when, point in trend], _SKILL_COLOURS[index])
            for index, name in enumerate(SKILLS)
        ]
        self.skills.show_series(*lines, weeks=weeks)
