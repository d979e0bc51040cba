"""A player's career: his seasons, his growth and his awards."""

from shockball_desktop.app.queries.competitions.views import AwardView, TallyView
from shockball_desktop.app.queries.views import PlayerView
from shockball_desktop.app.vocabulary import CUP
from shockball_desktop.text.translate import Phrase, tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models import columns
from shockball_desktop.ui.models.table import Column
from shockball_desktop.ui.screens.base import Tabs
from shockball_desktop.ui.widgets.chart import LineChart, Trend
from shockball_desktop.ui.widgets.kit import Card
from shockball_desktop.ui.widgets.table import DataTable
from shockball_desktop.ui.words import SKILL_NAMES

_SKILL_COLOURS = ("guard", "center", "wing", "good", "bad", "text")


def _season(tally: TallyView) -> str:
    wording = Phrase("{season} · cup") if tally.competition == CUP else Phrase("{season} · league")
    return wording(season=tally.season)


class CareerCard(Card):
    def __init__(self, game: Game) -> None:
        self._game = game
        season: Column[TallyView] = Column(tr("Season"), lambda one: one.season, 92, text=_season)
        self.seasons: DataTable[TallyView] = DataTable(
            tr("Seasons"),
            [season, columns.club(game, lambda one: one.club), *columns.tallies()],
            game.go,
            tr("Matches will be counted here, season by season."),
        )
        self.awards: DataTable[AwardView] = DataTable(
            tr("Awards"),
            [
                columns.counted(tr("Season"), "season", "", 60),
                Column(tr("Award"), lambda one: one.name.label),
                columns.counted(tr("Div"), "division", tr("Division")),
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

    def show_player(self, player: PlayerView) -> None:
        players, weeks = self._game.queries.players, self._game.today.weeks
        self.seasons.load(players.seasons(player.id))
        self.awards.load(players.awards(player.id))
        trend = [(point.season + min(1.0, (point.week - 1) / weeks), point) for point in players.progress(player.id)]
        self.overall.show_series(Trend("", [(when, point.overall) for when, point in trend]), weeks=weeks)
        lines = [
            Trend(name(), [(when, point.skills[index]) for when, point in trend], _SKILL_COLOURS[index])
            for index, name in enumerate(SKILL_NAMES)
        ]
        self.skills.show_series(*lines, weeks=weeks)
