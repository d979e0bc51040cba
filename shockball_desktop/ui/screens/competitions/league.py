"""League tables, results and leaders, for any season."""

from collections.abc import Callable

from shockball_desktop.app.matches import reels
from shockball_desktop.app.queries.competitions.league import StrategyLine
from shockball_desktop.app.queries.competitions.views import StandingView, TallyView
from shockball_desktop.app.queries.views import FixtureView
from shockball_desktop.domain.links import Link, tab_of
from shockball_desktop.text.translate import tr
from shockball_desktop.ui import words
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models import columns
from shockball_desktop.ui.models.table import Column, Look
from shockball_desktop.ui.screens.base import Screen
from shockball_desktop.ui.widgets.kit import Card, Picker, button, column, disable_for, label, panel, row
from shockball_desktop.ui.widgets.marks import form_letters
from shockball_desktop.ui.widgets.table import DataTable
from shockball_desktop.ui.widgets.tabs import SeasonPicker, Tabs

_SCORERS = 6


class LeagueScreen(Screen):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._round: int | None = None
        self._shown_round = self._least_matches = 1
        divisions = [(number, tr("Division {number}", number=number)) for number in range(1, game.today.divisions + 1)]
        self.division = Picker(tr("Division"), divisions, lambda _: self.refresh())
        self.season = SeasonPicker(tr("Season"), [], lambda _: self.refresh())
        form: Column[StandingView] = Column(
            tr("Form"),
            self._form,
            112,
            Look.FORM,
            tr("The last five results in all competitions, oldest first."),
            text=lambda line: form_letters(self._form(line)),
            rank=self._form_points,
        )
        self.table: DataTable[StandingView] = DataTable(
            tr("Table"),
            [*columns.standings(game, full=True), form],
            game.go,
            key=lambda line: line.club,
            ours=lambda line: game.mark_of(line.club),
        )
        self.results: DataTable[FixtureView] = DataTable(
            tr("Results"), columns.match(game, 48), game.go, ours=lambda one: game.mark_of(*one.clubs)
        )
        self.round = label(kind="strong")
        self.earlier = button("", lambda: self._turn(-1), "flat", "chevron-left", tr("Earlier round"))
        self.later = button("", lambda: self._turn(1), "flat", "chevron-right", tr("Later round"))
        self.best_goals = button(
            tr("Best goals"), self._show_best_goals, icon="movie-open", tip=tr("Watch the best goals of this round.")
        )
        ranked: list[Column[TallyView]] = [
            columns.player(game, lambda one: game.player(one.player)),
            columns.club(game, lambda one: one.club),
            *columns.tallies(lambda: self._least_matches),
            columns.counted(tr("Stars"), "stars", tr("Times that he was player of the match."), 52),
        ]
        self.leaders: DataTable[TallyView] = DataTable(
            tr("Leaders"),
            ranked,
            game.go,
            tr("Scorers and marks will be ranked here once the league begins."),
            key=lambda one: (one.player, one.club),
            ours=lambda one: game.mark_of(one.club),
        )
        self.leaders.sort_by(3)
        scoring: list[Column[TallyView]] = [
            columns.player(game, lambda one: game.player(one.player), tr("Top scorers")),
            *ranked[1:4],
        ]
        self.scorers: DataTable[TallyView] = DataTable(
            tr("Top scorers"), scoring, game.go, tr("The top scorers will be listed here.")
        )
        self.strategies: DataTable[StrategyLine] = DataTable(
            tr("By strategy"), self._strategy_columns(), game.go, key=lambda line: line.sid
        )
        rounds = column(
            row(self.earlier, None, self.round, None, self.later, self.best_goals), (self.results, 1), (self.scorers, 1)
        )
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
        self._round = None
        self.tabs.turn_to(tab_of(link))
        if followed := self.game.today.followed:
            self.division.choose(self.game.queries.club(followed).division)

    def keep_choices(self) -> Callable[[], None]:
        season, division, number = self.season.value, self.division.value, self._round

        def restore() -> None:
            self.season.return_to(season, self.game.today.season)
            self.division.choose(division)
            self._round = number

        return restore

    def refresh(self) -> None:
        league = self.game.queries.league
        self.season.catch_up(self.game.today.season)
        season, division = self.season.value, self.division.value
        self.table.load(league.table(division, season))
        self._least_matches = league.least_matches(division, season)
        self.leaders.load(leaders := league.leaders(division, season))
        self.scorers.load(sorted((one for one in leaders if one.goals), key=lambda tally: -tally.goals)[:_SCORERS])
        wanted = self.game.today.debug_level > 0 or self.tabs.name == "strategies"
        self.tabs.setTabVisible(self.tabs.names.index("strategies"), wanted)
        self.strategies.load(league.by_strategy(season))
        fixtures = league.fixtures(division, season)
        self._shown_round = number = self._round or max(
            (fixture.round for fixture in fixtures if fixture.played), default=1
        )
        shown = [fixture for fixture in fixtures if fixture.round == number]
        self.results.load(shown)
        self.round.setText(tr("Round {round}, week {week}", round=number, week=shown[0].week))
        scored = any(one.home_goals or one.away_goals for one in shown if not one.forfeit)
        disable_for(self.best_goals, "" if scored else tr("No goal has been scored in this round."))
        disable_for(self.earlier, tr("This is the first round.") if number == 1 else "")
        disable_for(self.later, tr("This is the last round.") if number == fixtures[-1].round else "")

    def _show_best_goals(self) -> None:
        game, matches = self.game, [fixture.id for fixture in self.results.rows]
        title = tr("Best goals: {occasion}", occasion=words.occasion(self.results.rows[0]))
        cinematic = game.settings.cinematic
        game.attempt(lambda: game.watched.emit(reels.of_round(game.career, matches, title, cinematic=cinematic)))

    def _turn(self, step: int) -> None:
        self._round = self._shown_round + step
        self.refresh()

    def _form(self, line: StandingView) -> str:
        return self.game.club(line.club).form if line.season == self.game.today.season else ""

    def _form_points(self, line: StandingView) -> int:
        form, rules = self._form(line), self.game.queries.rules.league
        return rules.points_for_win * form.count("W") + rules.points_for_draw * form.count("D")

    def _strategy_columns(self) -> list[Column[StrategyLine]]:
        in_season = tr("In the chosen season's league.")
        return [
            Column(tr("Strategy"), lambda line: line.sid),
            columns.counted(tr("Clubs"), "clubs", tr("The clubs that use it now, in all divisions."), 64),
            columns.counted(tr("Won"), "won", in_season, 64),
            columns.counted(tr("Drawn"), "drawn", in_season, 64),
            columns.counted(tr("Lost"), "lost", in_season, 64),
            columns.number(
                tr("Points a match"), lambda line: line.points_a_match, 112, columns.points_rule(self.game), ".2f"
            ),
            columns.number(
                tr("Mean place"),
                lambda line: line.mean_position,
                96,
                tr("The mean of its clubs' places in their divisions."),
                ".1f",
            ),
        ]
