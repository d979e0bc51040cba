"""League tables, results and leaders, for any season."""

from collections.abc import Callable

from shockball_desktop.app.queries import seasons
from shockball_desktop.app.queries.seasons import StrategyLine
from shockball_desktop.career.history import Standing
from shockball_desktop.career.state import Fixture, Tally
from shockball_desktop.domain.links import Link, tab_of
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models import columns
from shockball_desktop.ui.models.table import Column, Look
from shockball_desktop.ui.screens.base import Screen, SeasonPicker, Tabs
from shockball_desktop.ui.widgets.kit import Card, Picker, button, column, disable_for, label, panel, row
from shockball_desktop.ui.widgets.table import DataTable

_SCORERS = 6


class LeagueScreen(Screen):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._round: int | None = None
        self._shown_round = self._least_matches = 1
        divisions = [
            (number, tr("Division {number}", number=number)) for number in range(1, game.world.state.divisions + 1)
        ]
        self.division = Picker(tr("Division"), divisions, lambda _: self.refresh())
        self.season = SeasonPicker(tr("Season"), [], lambda _: self.refresh())
        form: Column[Standing] = Column(
            tr("Form"),
            self._form,
            112,
            Look.FORM,
            tr("The last five results in all competitions, oldest first."),
            rank=lambda line: 3 * self._form(line).count("W") + self._form(line).count("D"),
        )
        self.table: DataTable[Standing] = DataTable(
            tr("Table"),
            [*columns.standings(game, full=True), form],
            game.go,
            key=lambda line: line.club,
            ours=lambda line: game.mark_of(line.club),
        )
        self.results: DataTable[Fixture] = DataTable(
            tr("Results"), columns.match(game, 48), game.go, ours=lambda one: game.mark_of(*one.clubs)
        )
        self.round = label(kind="strong")
        self.earlier = button("", lambda: self._turn(-1), "flat", "chevron-left", tr("Earlier round"))
        self.later = button("", lambda: self._turn(1), "flat", "chevron-right", tr("Later round"))
        ranked: list[Column[Tally]] = [
            columns.player(game, lambda one: game.career.player(one.player)),
            columns.club(game, lambda one: one.club),
            *columns.tallies(lambda: self._least_matches),
            columns.counted("Stars", "stars", "Times that he was player of the match.", 52),
        ]
        self.leaders: DataTable[Tally] = DataTable(
            tr("Leaders"),
            ranked,
            game.go,
            tr("Scorers and marks will be ranked here once the league begins."),
            key=lambda one: (one.player, one.club),
            ours=lambda one: game.mark_of(one.club),
        )
        self.leaders.sort_by(3)
        scoring: list[Column[Tally]] = [
            columns.player(game, lambda one: game.career.player(one.player), "Top scorers"),
            *ranked[1:4],
        ]
        self.scorers: DataTable[Tally] = DataTable(
            tr("Top scorers"), scoring, game.go, tr("The top scorers will be listed here.")
        )
        self.strategies: DataTable[StrategyLine] = DataTable(
            tr("By strategy"), self._strategy_columns(), game.go, key=lambda line: line.sid
        )
        rounds = column(row(self.earlier, None, self.round, None, self.later), (self.results, 1), (self.scorers, 1))
        self.results.expected_rows = self.scorers.expected_rows = _SCORERS
        self.extras = [self.scorers]
        self.scorers.hide()
        self.tabs = Tabs(
            table=(tr("Table"), panel(row((self.table, 4), (rounds, 3), gap=16))),
            leaders=(tr("Leaders"), self.leaders),
            strategies=(tr("By strategy, in all divisions"), self.strategies),
        )
        self.arrange(tr("League"), (Card("", (self.tabs, 1)), 1), tools=(self.division, self.season))

    def open(self, link: Link) -> None:
        world = self.game.world
        self._round = None
        self.tabs.turn_to(tab_of(link))
        if world.followed:
            self.division.choose(world.clubs[world.followed].division)

    def keep_choices(self) -> Callable[[], None]:
        season, division, number = self.season.value, self.division.value, self._round

        def restore() -> None:
            self.season.return_to(season, self.game.career.season)
            self.division.choose(division)
            self._round = number

        return restore

    def refresh(self) -> None:
        career = self.game.career
        self.season.catch_up(career.season)
        season, division = self.season.value, self.division.value
        self.table.load(seasons.standings(career, season, division))
        self._least_matches = seasons.least_matches(career, season, division)
        self.leaders.load(leaders := seasons.leaders(career, season, division))
        self.scorers.load(sorted((one for one in leaders if one.goals), key=lambda tally: -tally.goals)[:_SCORERS])
        wanted = self.game.world.debug_level > 0 or self.tabs.name == "strategies"
        self.tabs.setTabVisible(self.tabs.names.index("strategies"), wanted)
        self.strategies.load(seasons.by_strategy(career, season))
        fixtures = [fixture for fixture in seasons.fixtures(career, season) if fixture.division == division]
        self._shown_round = number = self._round or max(
            (fixture.round for fixture in fixtures if fixture.played), default=1
        )
        shown = [fixture for fixture in fixtures if fixture.round == number]
        self.results.load(shown)
        self.round.setText(tr("Round {round}, week {week}", round=number, week=shown[0].week))
        disable_for(self.earlier, tr("This is the first round.") if number == 1 else "")
        disable_for(self.later, tr("This is the last round.") if number == fixtures[-1].round else "")

    def _turn(self, step: int) -> None:
        self._round = self._shown_round + step
        self.refresh()

    def _form(self, line: Standing) -> str:
        return self.game.career.club(line.club).form if line.season == self.game.career.season else ""

    def _strategy_columns(self) -> list[Column[StrategyLine]]:
        return [
            Column(tr("Strategy"), lambda line: line.sid),
            columns.counted("Clubs", "clubs", "The clubs that use it now, in all divisions.", 64),
            *(
                columns.counted(name.title(), name, "In the chosen season's league.", 64)
                for name in ("won", "drawn", "lost")
            ),
            columns.number(
                "Points a match", lambda line: line.points_a_match, 112, "Three for a win and one for a draw.", ".2f"
            ),
            columns.number(
                "Mean place",
                lambda line: line.positions / line.clubs,
                96,
                "The mean of its clubs' places in their divisions.",
                ".1f",
            ),
        ]
