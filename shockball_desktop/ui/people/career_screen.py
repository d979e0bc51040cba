"""The user as a manager: his board and fans, the jobs that are going, his record, his money and his rivals."""

from html import escape

from shockball_desktop.app.queries.people.managers import AchievementView, SpellView
from shockball_desktop.app.queries.people.views import ManagerView
from shockball_desktop.domain.links import ClubLink, Link, PlayerLink, tab_of
from shockball_desktop.text.translate import Phrase, plural, tr
from shockball_desktop.ui import theme
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models.table import Column, Look
from shockball_desktop.ui.people import profile
from shockball_desktop.ui.people.board_page import BoardPage
from shockball_desktop.ui.people.jobs import club_line, offer_line, vacancy_line
from shockball_desktop.ui.people.managers import manager_columns, record_text, spell_columns
from shockball_desktop.ui.people.savings import savings_parts
from shockball_desktop.ui.screens.base import Screen
from shockball_desktop.ui.widgets.kit import (
    Card,
    button,
    column,
    label,
    linked,
    note,
    panel,
    picture,
    refill,
    row,
    scrolling,
    titled,
)
from shockball_desktop.ui.widgets.table import DataTable
from shockball_desktop.ui.widgets.tabs import Tabs
from shockball_desktop.ui.words import anchor


class CareerScreen(Screen):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.banner, self.board, self._jobs = Card(""), BoardPage(game), column(gap=16)
        self._savings = column()
        self.spells: DataTable[SpellView] = DataTable(
            tr("Your clubs"), spell_columns(game), game.go, tr("Each club that you manage will be listed here.")
        )
        self.achievements: DataTable[AchievementView] = DataTable(
            tr("Achievements"), _achievement_columns(), game.go, key=lambda one: one.key
        )
        self.managers: DataTable[ManagerView] = DataTable(
            tr("Managers"), manager_columns(game), game.go, ours=lambda one: game.mark_of(one.club)
        )
        self.tabs = Tabs(
            board=(tr("Board and fans"), scrolling(self.board)),
            jobs=(tr("Jobs"), scrolling(panel(self._jobs))),
            record=(tr("Your clubs"), self.spells),
            savings=(tr("Your money"), panel(row(panel(self._savings, width=420), None))),
            achievements=(tr("Achievements"), self.achievements),
            managers=(tr("Managers"), self.managers),
        )
        self.tabs.currentChanged.connect(lambda _: self.refresh())
        self.arrange("", self.banner, (Card("", (self.tabs, 1)), 1))

    def open(self, link: Link) -> None:
        self.tabs.turn_to(tab_of(link))

    def refresh(self) -> None:
        managers = self.game.queries.managers
        self._show_banner()
        match self.tabs.name:
            case "board":
                self.board.refresh()
            case "jobs":
                self._show_jobs()
            case "record":
                self.spells.load(managers.spells())
            case "savings":
                self._show_savings()
            case "achievements":
                self.achievements.load(managers.achievements())
            case "managers":
                self.managers.load(managers.in_work())

    def _show_banner(self) -> None:
        game, me, achievements = (
            self.game,
            self.game.queries.managers.manager(),
            self.game.queries.managers.achievements(),
        )
        where = escape(tr("You do not manage a club."))
        if me.club:
            role = (
                Phrase("Owner of {club}") if game.queries.managers.pressure().is_owner else Phrase("Manager of {club}")
            )
            where = role(club=anchor(game.club(me.club).name, ClubLink(me.club)))
        earned = tr(
            "{earned} of {all}", earned=sum(one.season is not None for one in achievements), all=len(achievements)
        )
        figures = [
            (
                tr("Reputation"),
                str(me.reputation),
                tr(
                    "It decides which clubs would hire you. Trophies raise it, as does finishing above your squad's "
                    "rank."
                ),
            ),
            (tr("Record"), record_text(*me.record), tr("Matches won, drawn and lost.")),
            (tr("Trophies"), str(me.trophies), tr("Titles in any division, and cups.")),
            (tr("Achievements"), earned, ""),
        ]
        name = column(None, label(me.name, "title", wrap=True), linked(where, game.go, "muted"), None, gap=4)
        self.banner.show_only(row(picture(game.manager_face(me, 72)), (name, 1), profile.figure_row(figures), gap=16))

    def _show_savings(self) -> None:
        game, me = self.game, self.game.player(self.game.today.player)
        paid = tr(
            "You are also a player: {player}. A club that you manage pays you your market value.",
            player=anchor(me.name, PlayerLink(me.id)),
        )
        refill(self._savings, *([] if me.retired else [linked(paid, game.go)]), *savings_parts(game, self), None)

    def _show_jobs(self) -> None:
        game, today = self.game, self.game.today
        offers = [offer_line(game, self, job) for job in game.queries.me.jobs()]
        if not (today.club or today.as_player or game.player(today.player).retired):
            play_on = button(tr("Go on as a player"), lambda: game.attempt(game.commands.return_to_playing))
            offers.append(row((note(tr("Or turn these jobs down, and have a career as a player."), ""), 1), play_on))
        vacancies = [vacancy_line(game, self, one) for one in game.queries.managers.vacancies()]
        how = plural(
            "None now. If you finish {n} place above the board's target, a club in the division above will offer "
            "you a job.",
            "None now. If you finish {n} places above the board's target, a club in the division above will offer "
            "you a job.",
            game.queries.rules.board.slack,
        )
        none = tr("Every club has a manager.")
        shaky = [
            club_line(game, one.club, game.club(one.club).division, f"{one.name} · {one.standing}")
            for one in game.queries.managers.in_work()
            if one.id and one.club and one.in_danger
        ]
        refill(
            self._jobs,
            titled(tr("Offers to you"), column(*offers or [note(how)], gap=12)),
            titled(tr("Vacancies"), column(*vacancies or [note(none)], gap=12)),
            *([titled(tr("Jobs that may soon be free"), column(*shaky))] if shaky else []),
            None,
        )


def _achievement_columns() -> list[Column[AchievementView]]:
    def progress(one: AchievementView) -> str:
        return (
            tr("Season {season}", season=one.season)
            if one.season
            else tr("{earned} of {all}", earned=one.progress, all=one.needs)
        )

    return [
        Column(
            tr("Achievement"),
            lambda one: one.name,
            260,
            picture=lambda one: theme.icon("medal", "warn" if one.season else "line").pixmap(24),
        ),
        Column(tr("How to earn it"), lambda one: one.about, colour=lambda one: "text" if one.season else "muted"),
        Column(
            tr("Progress"),
            progress,
            110,
            Look.CHIP,
            colour=lambda one: "good" if one.season else "muted",
            rank=lambda one: one.progress / one.needs,
        ),
    ]
