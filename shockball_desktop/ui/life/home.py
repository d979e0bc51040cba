"""Home, for a player: am I playing, and what shall I do with my week?"""

from collections.abc import Callable
from html import escape

from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from shockball_desktop.app.queries.life.place import Line
from shockball_desktop.app.queries.life.story import Contender
from shockball_desktop.app.queries.views import FixtureView, PlayerView
from shockball_desktop.domain.links import ClubLink, Page
from shockball_desktop.text.formats import number, ordinal, sentences, short_credits
from shockball_desktop.text.translate import Phrase, plural, tr
from shockball_desktop.ui import words
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.life.farewell import farewell_parts
from shockball_desktop.ui.life.gauges import gauge_row
from shockball_desktop.ui.life.season import season_figures
from shockball_desktop.ui.life.suitors import suitor_line
from shockball_desktop.ui.life.team import line_chip
from shockball_desktop.ui.life.week_card import WeekCard
from shockball_desktop.ui.models import columns
from shockball_desktop.ui.people import profile
from shockball_desktop.ui.screens import introductions
from shockball_desktop.ui.screens.base import Screen
from shockball_desktop.ui.screens.competitions.season_review import verdict
from shockball_desktop.ui.screens.task_line import task_line
from shockball_desktop.ui.widgets import marks
from shockball_desktop.ui.widgets.kit import Card, Part, column, label, linked, note, panel, picture, refill, row
from shockball_desktop.ui.widgets.marks import progress_line
from shockball_desktop.ui.widgets.showcase import Showcase, symbol
from shockball_desktop.ui.words import anchor


class PlayerHome(Screen):
    hint = Phrase(
        "Choose what to do with each week, and then go to the next match. Point at a bar to see what it does."
    )

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.banner, self.offers, self.farewell = Card(""), Card(tr("Clubs that want you")), Card("")
        self.match, self.week = Card(tr("Next match")), WeekCard(game)
        self.goals, self.rival = Card(tr("Your goals this season")), Card(tr("Your rival"))
        self._due = column()
        left, right = column(self.match, (self.week, 1), gap=12), column(self.goals, (self.rival, 1), gap=12)
        self._days = panel(row((left, 2), (right, 1), gap=12))
        self._choosing = Showcase(symbol("file-sign"))
        self._playing = panel(column(self.banner, self._due, self.offers, (self._days, 1), (self._choosing, 1), gap=12))
        self.arrange("", (self._playing, 1), (self.farewell, 1))

    def refresh(self) -> None:
        game, ended = self.game, self.game.queries.story.farewell()
        self._playing.setVisible(ended is None)
        self.farewell.setVisible(ended is not None)
        if ended:
            self.farewell.show_only(*farewell_parts(game, self, ended))
            return
        me, suitors = game.player(game.today.player), game.queries.suitors.all()
        overall = profile.figure_row([(tr("Overall"), number(int(10 * me.overall) / 10, ".1f"), columns.OVERALL())])
        self.banner.show_only(
            row((profile.header(game, me, large=False), 3), overall, (gauge_row(game, with_effect=True), 5), gap=28)
        )
        refill(self._due, *(task_line(game, task) for task in introductions.to_do(game)))
        self.offers.setVisible(bool(suitors))
        share = tr(
            "A contract's price is what it costs the club. By the league's rule, {share:.0%} of it is yours.",
            share=game.queries.rules.contracts.signing_bonus / 100,
        )
        self.offers.show_only(*(suitor_line(game, self, one) for one in suitors), *([] if me.club else [note(share)]))
        self._days.setVisible(me.club is not None or not suitors)
        self._choosing.setVisible(self._days.isHidden())
        self._show_match(me)
        self.week.refresh()
        self._show_goals()
        self._show_rival()

    def _show_match(self, me: PlayerView) -> None:
        game, fixture = self.game, self.game.queries.home.next_fixture()
        self.match.retitle(
            tr("Next match · {occasion}", occasion=words.occasion(fixture)) if fixture else tr("Next match")
        )
        if me.club is None:
            signing = game.queries.me.contract()
            joining = Phrase("You join {club} tomorrow, when the league has approved the contract.")
            waiting = tr("You have no club. Clubs make their offers on Mondays.")
            self.match.show_only(note(joining(club=game.club(signing.club).name) if signing else waiting, "lead"))
        elif fixture is None:
            review = game.queries.home.season_review()
            over = plural(
                "The next season starts in {n} day.", "The next season starts in {n} days.", game.today.days_left
            )
            self.match.retitle(tr("Your season {season}", season=game.today.season))
            self.match.show_only(
                *verdict(review, managing=False) if review else (),
                season_figures(game),
                row((self._standing(me.club), 1), label(over, "muted")),
            )
        else:
            self.match.show_only(self._coming(fixture, me.club), self._standing(me.club))

    def _coming(self, fixture: FixtureView, club: int) -> Part:
        game, place, other = self.game, self.game.queries.place.get(), fixture.opponent(club)
        wording = Phrase("{when}, at home to {club}") if fixture.home == club else Phrase("{when}, away to {club}")
        title = wording(
            when=words.days_ahead(fixture.day - game.today.day),
            club=anchor(game.club(other).name, ClubLink(other), "text"),
        )
        picked = place.line in (Line.STARTER, Line.SECOND)
        said = tr("The manager wants {task} from you.", task=place.task) if picked else place.reason
        rival = game.queries.story.rival()
        chips = [
            line_chip(place.line or Line.OUT),
            *([marks.chip(tr("Against your rival"), "bad")] if rival and rival.meets_next else []),
        ]
        chips += (
            [marks.chip(tr("Against your own club"), "warn")] if other == game.player(game.today.player).lent_by else []
        )
        verdict = linked(sentences(escape(said), anchor(tr("My place"), Page.TEAM)), game.go)
        return row(
            picture(game.crest(other, 48)),
            (column(linked(title, game.go, "lead"), row(*chips, (verdict, 1)), gap=2), 1),
            gap=12,
        )

    def _standing(self, club: int) -> QWidget | QVBoxLayout:
        game, queries, said = self.game, self.game.queries, []
        if last := next((one for one in reversed(queries.clubs.fixtures(club)) if one.played), None):
            part = queries.me.appearance(last.id)
            result = game.result_link(last)
            played = Phrase("Last match: {result}. Your mark was {mark:.1f}.")
            missed = Phrase("Last match, without you: {result}.")
            said.append(played(result=result, mark=part.mark) if part and part.minutes else missed(result=result))
            line = next(one for one in queries.league.table(game.club(club).division) if one.club == club)
            said.append(tr("Your club is {place}.", place=anchor(ordinal(line.position), Page.LEAGUE)))
        return linked(sentences(*said), game.go, "muted") if said else column()

    def _show_goals(self) -> None:
        parts: list[Part] = []
        for goal in self.game.queries.life.goals():
            tip = tr("Reaching it pays {sum}, and pleases the fans.", sum=short_credits(goal.bonus))
            figure = tr("Done") if goal.reached else tr("{earned} of {all}", earned=goal.progress, all=goal.target)
            parts.append(progress_line(goal.text, figure, goal.progress / goal.target, tip))
        self.goals.show_only(*parts or [note(tr("You get three when you have a club."))])

    def _show_rival(self) -> None:
        game, rival = self.game, self.game.queries.story.rival()
        if rival is None:
            self.rival.show_only(note(tr("He has retired.")), None)
            return
        him, grid = game.player(rival.him.player), QGridLayout()
        figures: list[tuple[str, Callable[[Contender], str]]] = [
            (tr("Overall"), lambda one: str(int(game.player(one.player).overall))),
            (tr("Division"), lambda one: str(one.division or "–")),
            (tr("Goals"), lambda one: str(one.goals)),
            (tr("Mean mark"), lambda one: number(one.mark, ".2f") if one.games else "–"),
            (tr("Better seasons"), lambda one: str(one.seasons_won)),
        ]
        lines = [("", tr("You"), tr("Him")), *((name, shown(rival.you), shown(rival.him)) for name, shown in figures)]
        for place, (name, yours, his) in enumerate(lines):
            grid.addWidget(label(name, "muted"), place, 0)
            for side, text in enumerate((yours, his), 1):
                grid.addWidget(label(text, "strong" if place else "heading", centred=True), place, side)
        grid.setVerticalSpacing(2)
        rule = note(tr("A season goes to the higher division, or else to the higher mark."))
        self.rival.show_only(profile.header(game, him, large=False), grid, rule, None)
