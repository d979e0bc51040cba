"""A player's character and career: his timeline, his seasons, his growth and his awards."""

from PySide6.QtCore import Qt

from shockball_desktop.app.queries.competitions.views import AwardView, TallyView
from shockball_desktop.app.queries.views import PlayerView
from shockball_desktop.app.vocabulary import CUP
from shockball_desktop.domain.links import PlayerLink
from shockball_desktop.text.translate import Phrase, tr
from shockball_desktop.ui import words
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models import columns
from shockball_desktop.ui.models.table import Column
from shockball_desktop.ui.people import character
from shockball_desktop.ui.widgets.chart import LineChart, Trend
from shockball_desktop.ui.widgets.kit import Card, column, label, linked, panel, refill, row, scrolling
from shockball_desktop.ui.widgets.table import DataTable
from shockball_desktop.ui.widgets.tabs import Tabs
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
            LineChart(tr("Skills"), tr("His skills are charted if you know them exactly."), tr("Season")),
        )
        self._nature, self._mood, self._story = column(gap=12), column(gap=12), column(gap=6)
        self.tabs = Tabs(
            character=(tr("Character"), scrolling(panel(row((self._nature, 1), (self._mood, 1), gap=24)))),
            timeline=(tr("Timeline"), scrolling(panel(self._story))),
            seasons=(tr("Seasons"), self.seasons),
            overall=(tr("Overall"), self.overall),
            skills=(tr("Skills"), self.skills),
            awards=(tr("Awards"), self.awards),
        )
        super().__init__("", (self.tabs, 1))
        self._player = 0
        self.tabs.currentChanged.connect(self._show_timeline)

    def show_player(self, player: PlayerView) -> None:
        players, weeks = self._game.queries.players, self._game.today.weeks
        game, found = self._game, self._game.queries.characters.of(player.id)
        refill(self._nature, *character.nature(game, found), None)
        refill(self._mood, *character.mood(game, found), None)
        self._player = player.id
        self._show_timeline()
        self.seasons.load(players.seasons(player.id))
        self.awards.load(players.awards(player.id))
        trend = [(point.season + min(1.0, (point.week - 1) / weeks), point) for point in players.progress(player.id)]
        self.overall.show_series(Trend("", [(when, point.overall) for when, point in trend]), weeks=weeks)
        lines = [
            Trend(name(), [(when, point.skills[index]) for when, point in trend if point.skills], _SKILL_COLOURS[index])
            for index, name in enumerate(SKILL_NAMES)
        ]
        self.skills.show_series(*lines, weeks=weeks)

    def _show_timeline(self) -> None:
        """A long career has many lines, so they are made only while they are in view."""
        game, lines = self._game, []
        for entry in (
            game.queries.characters.timeline(self._player) if self._player and self.tabs.name == "timeline" else ()
        ):
            when = label(
                tr("S{season} W{week}", season=entry.season, week=entry.week) if entry.season else tr("Earlier"),
                "muted",
            )
            when.setMinimumWidth(72)
            when.setAlignment(Qt.AlignmentFlag.AlignTop)
            others = game.names_in(link for link in entry.links if link != PlayerLink(self._player))
            lines.append(row(when, (linked(words.with_links(entry.text, others), game.go), 1)))
        refill(self._story, *lines, None)
