"""Home: what should I do now?"""

from collections.abc import Sequence
from html import escape
from typing import TypeVar

from shockball_desktop.app.queries.competitions.views import StandingView
from shockball_desktop.app.queries.views import FixtureView, Today
from shockball_desktop.app.vocabulary import CUP
from shockball_desktop.domain.links import Page
from shockball_desktop.text.formats import sentences
from shockball_desktop.text.translate import Phrase, tr, tr_in
from shockball_desktop.ui import words
from shockball_desktop.ui.founding.first_squad import FirstSquadCard
from shockball_desktop.ui.founding.firsts import celebrate, fresh_firsts
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models import columns
from shockball_desktop.ui.models.table import Column, Look
from shockball_desktop.ui.news.story_picture import emblem_of
from shockball_desktop.ui.screens import introductions
from shockball_desktop.ui.screens.base import Screen
from shockball_desktop.ui.screens.next_match import NextMatchCard
from shockball_desktop.ui.screens.scenario_card import show_scenario
from shockball_desktop.ui.screens.task_line import task_line
from shockball_desktop.ui.widgets import kit
from shockball_desktop.ui.widgets.kit import Card, Part, column, linked, note, panel, picture, refill, row, scrolling
from shockball_desktop.ui.widgets.table import DataTable
from shockball_desktop.ui.words import anchor

T = TypeVar("T")

_LINES, _NEWS = 5, 6


class HomeScreen(Screen):
    hint = Phrase(
        "Advance Day ({space}) runs the calendar. Assistants train and pick the "
        "team until you take over. {f1} opens the manual."
    )

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._shown: dict[str, object] = {}
        self.next_match = NextMatchCard(game)
        self.first_squad, self.firsts, self.scenario = FirstSquadCard(game), Card(""), Card("")
        self._all_tasks = kit.checkbox(tr("Show all"), False, lambda _: self._show_tasks())
        self.to_do = Card(tr("To do"), tools=[self._all_tasks])
        self._stories = column(gap=8)
        self.news = Card(
            tr("The Orbit"),
            (scrolling(panel(self._stories)), 1),
            tools=[linked(anchor(tr("Front page"), Page.NEWS), game.go, wrap=False)],
        )
        self.coming: DataTable[FixtureView] = DataTable(
            tr("Coming up"), self._coming_columns(), game.go, tr("No matches are due.")
        )
        self.table: DataTable[StandingView] = DataTable(
            tr("League table"),
            columns.standings(game, full=False),
            game.go,
            key=lambda line: line.club,
            ours=lambda line: game.mark_of(line.club),
        )
        self.league = Card(tr("League"), (self.table, 1))
        self.table.row_heights = (30, 76)
        self.objective = linked("", game.go, "muted")
        self.league.body.addWidget(self.objective)
        self._later = panel(row((Card("", (self.coming, 1)), 1), (self.news, 1), gap=12))
        left = column(self.firsts, (self.first_squad, 1), self.next_match, self.to_do, (self._later, 1), gap=12)
        self.arrange("", (row((left, 5), (column(self.scenario, (self.league, 1), gap=12), 3), gap=12), 1))

    def shows_hint(self) -> bool:
        """Anyone in a later season knows how to advance a day, and needs the room."""
        return super().shows_hint() and self.game.today.season == 1

    def refresh(self) -> None:
        queries, today = self.game.queries, self.game.today
        division = queries.club(today.followed).division if today.followed else 1
        self.league.retitle(tr("Division {number}", number=division))
        self._fill(self.table, queries.league.table(division))
        self.objective.setText(
            self._objective(today) if today.club else anchor(tr("You do not manage a club."), Page.JOBS, "muted")
        )
        fixtures = queries.clubs.fixtures(today.followed) if today.followed else ()
        self.next_match.refresh(next((one for one in reversed(fixtures) if one.played), None))
        self._fill(self.coming, [one for one in fixtures if not one.played])
        self._show_tasks()
        self._show_news()
        self._show_founding()
        self.scenario.setVisible((scenario := queries.home.scenario()) is not None)
        if scenario and self._changed("scenario", scenario):
            show_scenario(self.scenario, self.game, scenario)

    def _show_founding(self) -> None:
        """A new club has a squad to build before its matches matter, and then its firsts to celebrate."""
        advice, firsts = self.game.queries.founding.advice(self.first_squad.passed_over), fresh_firsts(self.game)
        for part, shown in (
            (self.first_squad, advice),
            (self.next_match, not advice),
            (self._later, not advice),
            (self.firsts, firsts),
            (self.to_do, not advice or self.game.queries.dilemmas.waiting()),
        ):
            part.setVisible(bool(shown))
        if advice and self._changed("advice", advice):
            self.first_squad.show_advice(advice)
        if firsts and self._changed("firsts", firsts):
            self.firsts.show_only(celebrate(self.game, firsts))

    def _show_news(self) -> None:
        game, stories = self.game, self.game.queries.news.front_page(stories=_NEWS).stories
        if self._changed("news", stories):
            lines: list[Part] = [
                row(
                    picture(emblem_of(game, one, 28)),
                    (linked(anchor(one.title, Page.NEWS, "text"), game.go, "" if place else "strong"), 1),
                )
                for place, one in enumerate(stories)
            ]
            refill(
                self._stories,
                *lines or [note(tr("The first edition comes out when there is something to print."))],
                None,
            )

    def _objective(self, today: Today) -> str:
        """Markup."""
        board = self.game.queries.office.board()
        if today.close_season:
            aim = tr(
                "Next season you play in division {division}. As the squads stand, the board would want the top "
                "{place}.",
                division=board.division,
                place=board.objective,
            )
        elif board.provisional:
            aim = tr("The board will set its target when it has seen your squad.")
        else:
            aim = tr("The board wants the top {place}.", place=board.objective)
        moods = tr(
            "Its confidence in you is {level} of 100, and the fans' mood is {mood}.",
            level=board.confidence,
            mood=self.game.queries.managers.pressure().fan_mood,
        )
        if self.game.queries.managers.pressure().is_owner and (backer := self.game.queries.founding.backer()):
            # A founder cannot be sacked, so his backer matters more than his board.
            aim = (
                tr("As things stand, you meet your backer's terms.")
                if backer.content
                else tr("As things stand, you do not meet your backer's terms.")
            )
            aim = "" if today.pre_season else aim
            moods = tr("Your backer's terms end with season {season}.", season=backer.last_season)
        return sentences(escape(aim), escape(moods), anchor(tr("Why?"), Page.BOARD))

    def _changed(self, part: str, *shown: object) -> bool:
        """Most days change little of this screen, and making it all again would take longer than the day did."""
        shown = (*shown, self.game.shows_sids, self.game.today.followed)
        changed, self._shown[part] = self._shown.get(part) != shown, shown
        return changed

    def _fill(self, table: DataTable[T], rows: Sequence[T]) -> None:
        if self._changed(table.accessibleName(), rows):
            table.load(rows)

    def _show_tasks(self) -> None:
        due = introductions.to_do(self.game)
        if not self._changed("tasks", self._all_tasks.isChecked(), due):
            return
        self._all_tasks.setVisible(len(due) > _LINES)
        self._all_tasks.setText(tr("Show all {count}", count=len(due)))
        lines = [task_line(self.game, task) for task in (due if self._all_tasks.isChecked() else due[:_LINES])]
        self.to_do.show_only(*lines or [note(tr("Nothing needs you today."))])

    def _coming_columns(self) -> list[Column[FixtureView]]:
        def ground(fixture: FixtureView) -> str:
            at_home = fixture.home == self.game.today.followed
            if fixture.is_final:
                return tr("Final")
            if self.game.is_derby(fixture) and fixture.competition != CUP:
                return tr_in("a derby at home", "Derby H") if at_home else tr_in("a derby away", "Derby A")
            if fixture.competition == CUP:
                return tr_in("a cup match at home", "Cup H") if at_home else tr_in("a cup match away", "Cup A")
            return tr_in("where a match is played", "Home") if at_home else tr_in("where a match is played", "Away")

        return [
            columns.counted(tr_in("column title", "Wk"), "week", tr("The week of the season."), 32),
            columns.club(self.game, lambda fixture: fixture.opponent(self.game.today.followed or 0), tr("Coming up")),
            Column(
                "",
                ground,
                72,
                Look.CHIP,
                colour=lambda one: "bad" if self.game.is_derby(one) else "warn" if one.competition == CUP else "muted",
                detail=words.occasion,
            ),
        ]
