"""Home: what should I do now?"""

from typing import TypeVar

from PySide6.QtWidgets import QVBoxLayout

from shockball_desktop.app.queries import seasons
from shockball_desktop.app.queries.news import Letter, letters
from shockball_desktop.app.queries.own_player import latest_contract, own_part
from shockball_desktop.app.queries.preview import Preview, preview
from shockball_desktop.app.queries.to_do import tasks
from shockball_desktop.career.competitions import league
from shockball_desktop.career.competitions.cup import first_leg
from shockball_desktop.career.galaxy import briefing
from shockball_desktop.career.history import Standing
from shockball_desktop.career.people import board
from shockball_desktop.career.state import CUP, Fixture
from shockball_desktop.domain.tactics import Formation
from shockball_desktop.text.formats import ordinal
from shockball_desktop.text.translate import plural, tr
from shockball_desktop.ui import theme, words
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models import columns
from shockball_desktop.ui.models.table import Column, Look
from shockball_desktop.ui.screens.base import Screen
from shockball_desktop.ui.screens.competitions.season_review import season_review
from shockball_desktop.ui.widgets import kit, marks
from shockball_desktop.ui.widgets.kit import CENTRE, Card, Part, column, label, linked, note, refill, row
from shockball_desktop.ui.widgets.showcase import Showcase, symbol
from shockball_desktop.ui.widgets.table import DataTable
from shockball_desktop.ui.words import anchor

T = TypeVar("T")

_LINES, _NEWS = 5, 20


class HomeScreen(Screen):
    hint = (
        "Advance Day ({space}) runs the calendar. Assistants train and pick the "
        "team until you take over. {f1} opens the manual."
    )

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        if game.club is None:
            self.hint = (
                "Advance Day ({space}) runs the calendar. Offers come to the Me page, "
                "and you plan your own week in Training. {f1} opens the manual."
            )
        self._shown: dict[str, object] = {}
        self._when, self._odds = label(), column()
        self.next_match = Card(tr("Next match"))
        self._all_tasks = kit.checkbox(tr("Show all"), False, lambda _: self._show_tasks())
        self.to_do = Card(tr("To do"), tools=[self._all_tasks])
        headlines: list[Column[Letter]] = [
            Column(tr("Latest"), lambda message: message.title, link=lambda message: f"inbox/{message.id}"),
        ]
        self.news: DataTable[Letter] = DataTable(tr("Latest"), headlines, game.go)
        self.coming: DataTable[Fixture] = DataTable(
            tr("Coming up"), self._coming_columns(), game.go, tr("No matches are due.")
        )
        self.table: DataTable[Standing] = DataTable(
            tr("League table"),
            columns.standings(game, full=False),
            game.go,
            key=lambda line: line.club,
            ours=lambda line: game.mark_of(line.club),
        )
        self.league = Card(tr("League"), (self.table, 1))
        self.table.row_heights, self.news.symbol = (30, 76), "newspaper-variant"
        self.objective = note()
        self.league.body.addWidget(self.objective)
        left = column(
            self.next_match,
            self.to_do,
            (row(*((Card("", (one, 1)), share) for one, share in ((self.coming, 1), (self.news, 1))), gap=12), 1),
            gap=12,
        )
        self.arrange("", (row((left, 5), (self.league, 3), gap=12), 1))

    def refresh(self) -> None:
        world = self.game.world
        followed = world.clubs.get(world.followed or 0)
        division = followed.division if followed else 1
        self.league.retitle(tr("Division {number}", number=division))
        self._fill(self.table, league.table(world, division))
        manager = world.manager
        aim = tr(
            "Next season you play in division {division}. As the squads stand, the board would want the top {place}. "
            "Its confidence in you is {level} of 100."
            if world.state.reviewed
            else "The board wants the top {place}. Its confidence in you is {level} of 100.",
            division=board.coming_division(world, followed) if followed else division,
            place=board.objective(world),
            level=manager.confidence,
        )
        self.objective.setText(aim if manager.club else tr("You own no club."))
        self._show_match(preview(world))
        due = (one for one in world.fixtures.values() if world.followed in one.clubs and not one.played)
        self._fill(self.coming, sorted(due, key=lambda fixture: fixture.day))
        self._show_tasks()
        self._show_news()

    def _changed(self, part: str, *shown: object) -> bool:
        """Most days change little of this screen, and making it all again would take longer than the day did."""
        shown = (*shown, self.game.shows_sids, self.game.world.followed)
        changed, self._shown[part] = self._shown.get(part) != shown, shown
        return changed

    def _fill(self, table: DataTable[T], rows: list[T]) -> None:
        if self._changed(table.accessibleName(), rows):
            table.load(rows)

    def _show_match(self, coming: Preview | None) -> None:
        world = self.game.world
        if coming is None:
            self._shown.pop("match", None)
            idle = plural(
                "No more matches this season. The next season starts in {n} day.",
                "No more matches this season. The next season starts in {n} days.",
                world.state.days_left,
            )
            if world.state.challenging:
                idle = tr("Your match against the Core is waiting.")
            feats = seasons.feats(self.game.career, world.followed) if world.followed else []
            over = feats or (world.followed and world.state.reviewed)
            self.next_match.retitle(tr("Season {season}", season=world.state.season) if over else tr("Next match"))
            self.next_match.show_only(
                *([self._celebration(feats)] if feats else []),
                note(
                    idle
                    if world.followed
                    else self._joining() or tr("Sign for a club, and its matches will show here."),
                    "lead",
                ),
                *(season_review(self.game) if world.followed and world.state.reviewed else self._last_result()),
            )
            return
        fixture, (home, draw, away) = coming.fixture, coming.chances
        when = words.days_ahead(fixture.day - world.state.day)
        if world.state.match_begun:
            when = (
                tr("Minute {minute}", minute=min(world.state.live_tick, world.rules.match.full_time))
                if world.state.live_tick
                else tr("Under way")
            )
        teams = [(team.tactics.formation, team.rigs) for team in (coming.ours, coming.theirs)]
        played = sum(one.played for one in world.fixtures.values())
        if self._changed("match", fixture.id, fixture.clubs, teams, played, briefing.is_known(world, fixture)):
            self._lay_out_match(coming)
        self._when.setText(when)
        ours = fixture.home == world.followed
        wordings = ["You win {chance}", "They win {chance}"]
        if fixture.leg == 2:
            wordings = ["You go through {chance}", "They go through {chance}"]
        first, second = wordings if ours else reversed(wordings)
        odds = marks.shares(
            [
                (home, "good" if ours else "bad", tr(first, chance=words.chance(home))),
                (draw, "muted", tr("Draw {chance}", chance=words.chance(draw)) if draw else ""),
                (away, "bad" if ours else "good", tr(second, chance=words.chance(away))),
            ],
            tr("The chance of each result at kickoff, with the lineups that are likely on the day."),
        )
        if self._changed("odds", self._odds, *(round(chance, 2) for chance in coming.chances)):
            refill(self._odds, odds)

    def _joining(self) -> str:
        contract = latest_contract(self.game.world)
        wording = "You join {club} when the league has approved the contract."
        return tr(wording, club=self.game.club_name(contract.club)) if contract else ""

    def _lay_out_match(self, coming: Preview) -> None:
        world, fixture = self.game.world, coming.fixture
        self._when, self._odds = label(kind="title", centred=True), column()
        self.next_match.retitle(tr("Next match · {occasion}", occasion=words.occasion(fixture)))
        ground = tr("Neutral ground") if fixture.is_final else world.clubs[fixture.home].stadium
        lines = [words.date(fixture.week, fixture.day), ground]
        if fixture.leg == 2 and world.fixtures[fixture.id - 1].played:
            home, away = first_leg(world, fixture)
            lines.append(tr("{home}–{away} from the first leg", home=home, away=away))
        middle = column(
            None,
            self._when,
            *(label(line, "muted", centred=True, wrap=True) for line in lines),
            None,
            gap=2,
        )
        sides = [self._side(club, coming) for club in fixture.clubs]
        self.next_match.show_only(row((sides[0], 1), (middle, 1), (sides[1], 1)), self._odds, *self._last_result())

    def _celebration(self, feats: list[str]) -> Part:
        trophy = Showcase(symbol("trophy", "warn"), "warn")
        trophy.setFixedSize(128, 104)
        return row(trophy, (label(" · ".join(map(tr, feats)), "title", wrap=True), 1), gap=16)

    def _side(self, club_id: int, coming: Preview) -> QVBoxLayout:
        world = self.game.world
        club, team = world.clubs[club_id], coming.ours if club_id == world.followed else coming.theirs
        name = linked(anchor(self.game.club_name(club_id), f"club/{club_id}", "text"), self.game.go, "lead")
        name.setAlignment(CENTRE)
        standing = (
            ordinal(league.position(world, club_id)) if club.form else tr("Division {number}", number=club.division)
        )
        if club_id == world.followed or briefing.is_known(world, coming.fixture):
            shape = f"{team.tactics.formation.label} · {words.rig_names(team.rigs)}"
            tip = (
                tr("Its place, formation and rigs.")
                if club_id == world.followed
                else tr("Its place, and your agent's report.")
            )
        else:
            usual = world.strategy(club.strategy).prematches[0].formations or (Formation.DIAMOND,)
            shape, tip = (
                tr("usually {shape}", shape=usual[0].label),
                tr("An agent who spies learns its formation and rigs."),
            )
        details = label(f"{standing} · {shape}", "muted", tip, centred=True, wrap=True)
        return column(
            kit.picture(self.game.crest(club_id, 72)),
            name,
            details,
            row(None, marks.form_guide(club.form), None),
            gap=4,
        )

    def _last_result(self) -> list[Part]:
        world = self.game.world
        played: list[Fixture] = [one for one in world.fixtures.values() if one.played and world.followed in one.clubs]
        if not played:
            return []
        last = max(played, key=lambda fixture: fixture.day)
        text = f"{world.clubs[last.home].name} {words.score(last)} {world.clubs[last.away].name}"
        result = tr("Last match: {result}", result=anchor(text, f"match/{last.id}"))
        if world.manager.club is None and (part := own_part(self.game.career, last)):
            played_for = plural(
                "You played {n} minute. Goals {goals}, assists {assists}, mark {mark:.1f}.",
                "You played {n} minutes. Goals {goals}, assists {assists}, mark {mark:.1f}.",
                part.minutes,
                **part._asdict(),
            )
            result += "<br>" + (played_for if part.minutes else tr("You did not play."))
        return [linked(result, self.game.go, "muted")]

    def _show_tasks(self) -> None:
        due = tasks(self.game.world)
        lines: list[Part] = []
        if not self._changed("tasks", self._all_tasks.isChecked(), *map(vars, due)):
            return
        self._all_tasks.setVisible(len(due) > _LINES)
        self._all_tasks.setText(tr("Show all {count}", count=len(due)))
        for task in due if self._all_tasks.isChecked() else due[:_LINES]:
            mark = (
                theme.icon("alert-circle", "warn")
                if task.pressing
                else theme.icon("chevron-right-circle-outline", "accent")
            )
            lines.append(
                row(
                    kit.picture(mark.pixmap(18)),
                    (linked(anchor(tr(task.wording, **task.values), task.link, "text"), self.game.go), 1),
                )
            )
        self.to_do.show_only(*lines or [note(tr("Nothing needs you today."))])

    def _show_news(self) -> None:
        latest = letters(self.game.career, inbox=True, count=_NEWS) + letters(
            self.game.career, inbox=False, count=_NEWS
        )
        self._fill(self.news, sorted(latest, key=lambda message: -message.id)[:_NEWS])

    def _coming_columns(self) -> list[Column[Fixture]]:
        def ground(fixture: Fixture) -> str:
            where = "Final" if fixture.is_final else "Home" if fixture.home == self.game.world.followed else "Away"
            return (
                tr("Cup {where}", where=tr(where)[0])
                if fixture.competition == CUP and not fixture.is_final
                else tr(where)
            )

        return [
            columns.counted("Wk", "week", "The week of the season.", 32),
            columns.club(self.game, lambda fixture: fixture.opponent(self.game.world.followed or 0), "Coming up"),
            Column(
                "",
                ground,
                60,
                Look.CHIP,
                colour=lambda one: "warn" if one.competition == CUP else "muted",
                detail=words.occasion,
            ),
        ]
