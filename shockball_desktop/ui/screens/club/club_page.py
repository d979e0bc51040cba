"""A club's page."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap

from shockball_desktop.app.queries.seasons import positions
from shockball_desktop.career.competitions import league
from shockball_desktop.career.finance import money
from shockball_desktop.career.history import Standing
from shockball_desktop.career.market import deals
from shockball_desktop.career.people.board import strength
from shockball_desktop.career.people.ownership import Identity
from shockball_desktop.career.state import CUP, Fixture
from shockball_desktop.domain.club import FOLDED, Club
from shockball_desktop.domain.links import ClubLink, Link
from shockball_desktop.domain.player import Player
from shockball_desktop.match.balance import RULES
from shockball_desktop.text.formats import ordinal
from shockball_desktop.text.translate import tr
from shockball_desktop.ui import words
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models import columns
from shockball_desktop.ui.models.table import Column
from shockball_desktop.ui.screens.base import Screen, Tabs
from shockball_desktop.ui.screens.club.squad import in_role_order
from shockball_desktop.ui.widgets import marks
from shockball_desktop.ui.widgets.chart import LineChart, Trend
from shockball_desktop.ui.widgets.dialogs import dialog
from shockball_desktop.ui.widgets.identity import IdentityForm
from shockball_desktop.ui.widgets.kit import (
    Card,
    Part,
    button,
    column,
    disable_for,
    label,
    note,
    objection,
    panel,
    picture,
    row,
)
from shockball_desktop.ui.widgets.table import DataTable


class ClubScreen(Screen):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._id = 0
        self.banner = Card("")
        squad = [*columns.who(game), columns.peak(game), *columns.skills(), columns.going(), columns.absence()]
        self.squad: DataTable[Player] = DataTable(tr("Squad"), squad, game.go, tr("Its players will be listed here."))
        dated: list[Column[Fixture]] = [
            columns.counted("Season", "season", "", 60),
            columns.counted("Week", "week", "", 52),
            Column(tr("Competition"), words.occasion, 200),
            *columns.match(game, 110),
        ]
        self.fixtures: DataTable[Fixture] = DataTable(
            tr("Fixtures"), dated[1:], game.go, tr("It has no matches this season.")
        )
        self.meetings: DataTable[Fixture] = DataTable(
            tr("Head to head"), dated, game.go, tr("Its matches against your club will be listed here.")
        )
        self.tally = note()
        finish: list[Column[Standing]] = [
            columns.counted(title, name, name.title(), 56)
            for title, name in (
                ("Season", "season"),
                ("Div", "division"),
                ("Place", "position"),
                ("W", "won"),
                ("D", "drawn"),
                ("L", "lost"),
                ("Pts", "points"),
            )
        ]
        self.finishes: DataTable[Standing] = DataTable(
            tr("Past seasons"), finish, game.go, tr("Each season's finish will be listed here.")
        )
        self.seasons = LineChart(
            tr("Place in the whole league"),
            tr("Its rise and fall is charted after two seasons."),
            tr("Season"),
            "{:.0f}".format,
            best_low=True,
        )
        self.rounds = LineChart(
            tr("Place in the table"),
            tr("Its place in the table is charted from the second round."),
            tr("Round"),
            "{:.0f}".format,
            best_low=True,
        )
        self.tabs = Tabs(
            squad=(tr("Squad"), self.squad),
            fixtures=(tr("Fixtures"), self.fixtures),
            trend=(tr("League position"), self.rounds),
            past=(tr("Past seasons"), panel(row((self.finishes, 1), (self.seasons, 1), gap=16))),
            meetings=(tr("Head to head"), panel(column(self.tally, self.meetings))),
        )
        self.arrange("", self.banner, (Card("", (self.tabs, 1)), 1))

    def open(self, link: Link) -> None:
        if isinstance(link, ClubLink):
            self._id = link.id

    def refresh(self) -> None:
        world, archive = self.game.world, self.game.career.archive
        club = self.game.career.club(self._id)
        self._show_banner(club)
        self.squad.load(in_role_order(world.squads[club.id]))
        self.fixtures.load(
            sorted((one for one in world.fixtures.values() if club.id in one.clubs), key=lambda one: one.day)
        )
        finishes, size = archive.finishes(club.id), world.state.clubs_per_division
        self.finishes.load(finishes[::-1])
        self.seasons.show_series(
            Trend("", [(line.season, (line.division - 1) * size + line.position) for line in finishes])
        )
        self.rounds.show_series(Trend("", positions(world, club.id) if club.division != FOLDED else []))
        self.tabs.setTabVisible(self.tabs.names.index("meetings"), world.followed not in (None, club.id))
        meetings = archive.meetings(club.id, world.followed or 0)
        self.meetings.load(meetings)
        results = [meeting.result_for(world.followed or 0) for meeting in meetings]
        self.tally.setText(
            tr("You have won {W}, drawn {D} and lost {L}.", **{one: results.count(one) for one in "WDL"})
            if meetings
            else ""
        )

    def _show_banner(self, club: Club) -> None:
        game, world = self.game, self.game.world
        honours = [honour for honour in game.career.archive.honours() if honour.club == club.id]
        titles, cups = (
            sum(honour.division == 1 for honour in honours),
            sum(honour.competition == CUP for honour in honours),
        )
        lines = [
            tr(
                "{stadium}, {seats:,} seats · Titles: {titles} · Cups: {cups}",
                stadium=club.stadium,
                seats=money.seats(RULES, club),
                titles=titles,
                cups=cups,
            )
        ]
        if club.division == FOLDED:
            lines.append(tr("It has left the league."))
        else:
            place = ordinal(league.position(world, club.id))
            lines.append(
                tr(
                    "{place} in division {division} · Its best eight have a mean overall of {strength:.0f}",
                    place=place,
                    division=club.division,
                    strength=strength(world, club),
                )
            )
            wording = "Coached by {coach} · Fan worlds: {count}"
            lines.append(tr(wording, coach=world.coaches[club.id].name, count=1 + len(world.colonies[club.id])))
        parts: list[Part] = [marks.form_guide(club.form)]
        ground, png = QPixmap(), game.career.archive.picture(club.id, "stadium")
        if png and ground.loadFromData(png):
            parts.append(picture(ground.scaledToHeight(88, Qt.TransformationMode.SmoothTransformation)))
        if club.division != FOLDED:
            home = f"galaxy/{world.backrooms[club.id].home}"
            parts.append(button(tr("On the map"), lambda: game.go(home), icon="creation"))
        if club is game.club:
            parts.append(button(tr("Name and colours…"), self._restyle, icon="palette"))
        if game.club and club is not game.club and club.division != FOLDED:
            parts.append(
                disable_for(
                    button(tr("Propose a deal"), lambda: game.go(f"deal/{club.id}"), icon="handshake"),
                    objection(lambda: deals.check_window(world)),
                )
            )
        about = column(None, label(game.club_name(club.id), "title", wrap=True), *map(note, lines), None, gap=2)
        self.banner.show_only(row(picture(game.crest(club.id, 88)), (about, 1), *parts, gap=16))

    def _restyle(self) -> None:
        game, club = self.game, self.game.career.own_club()
        crest, ground = (game.career.archive.picture(club.id, kind) for kind in ("crest", "stadium"))
        form = IdentityForm(Identity(club.name, club.primary, club.secondary, club.crest, club.stadium, crest, ground))

        def keep() -> None:
            if game.attempt(lambda: game.restyle(form.identity()), beside=form.refusal):
                box.accept()

        box = dialog(self, tr("Name and colours"), form, button(tr("Keep these"), keep, "primary"))
