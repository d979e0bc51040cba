"""A club's page."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap

from shockball_desktop.app.queries.competitions.views import StandingView
from shockball_desktop.app.queries.views import ClubView, FixtureView, PlayerView
from shockball_desktop.app.vocabulary import Errand
from shockball_desktop.domain.links import ClubLink, DealLink, Link, PlanetLink
from shockball_desktop.text.formats import number, ordinal
from shockball_desktop.text.translate import plural, tr
from shockball_desktop.ui import words
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models import columns
from shockball_desktop.ui.models.table import Column
from shockball_desktop.ui.people.action import action_button
from shockball_desktop.ui.people.market_actions import scout_action
from shockball_desktop.ui.screens.base import Screen
from shockball_desktop.ui.screens.club.lore import ClubLegends, ClubPeople
from shockball_desktop.ui.widgets import marks
from shockball_desktop.ui.widgets.chart import LineChart, Trend, place_chart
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
    panel,
    picture,
    row,
    scrolling,
)
from shockball_desktop.ui.widgets.table import DataTable
from shockball_desktop.ui.widgets.tabs import Tabs


class ClubScreen(Screen):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._id = 0
        self.banner = Card("")
        squad: list[Column[PlayerView]] = [
            *columns.who(game),
            columns.peak(),
            *columns.skills(),
            columns.going(),
            columns.absence(),
        ]
        self.squad: DataTable[PlayerView] = DataTable(
            tr("Squad"), squad, game.go, tr("Its players will be listed here.")
        )
        dated: list[Column[FixtureView]] = [
            columns.counted(tr("Season"), "season", "", 60),
            columns.counted(tr("Week"), "week", "", 52),
            Column(tr("Competition"), words.occasion, 200),
            *columns.match(game, 110),
            columns.derby(game),
        ]
        self.fixtures: DataTable[FixtureView] = DataTable(
            tr("Fixtures"), dated[1:], game.go, tr("It has no matches this season.")
        )
        self.meetings: DataTable[FixtureView] = DataTable(
            tr("Head to head"), dated[:-1], game.go, tr("Its matches against your club will be listed here.")
        )
        self.tally = note()
        finish: list[Column[StandingView]] = [
            columns.counted(tr("Season"), "season", tr("Season"), 56),
            columns.counted(tr("Div"), "division", tr("Division"), 56),
            columns.counted(tr("Place"), "position", tr("Position"), 56),
            *columns.results(56),
            columns.counted(tr("Pts"), "points", tr("Points"), 56),
        ]
        self.finishes: DataTable[StandingView] = DataTable(
            tr("Past seasons"), finish, game.go, tr("Each season's finish will be listed here.")
        )
        self.seasons = LineChart(
            tr("Place in the whole league"),
            tr("Its rise and fall is charted after two seasons."),
            tr("Season"),
            partial(number, spec=".0f"),
            best_low=True,
        )
        self.rounds = place_chart()
        self.people, self.legends = ClubPeople(game), ClubLegends(game)
        self.tabs = Tabs(
            squad=(tr("Squad"), self.squad),
            people=(tr("Manager and rivals"), scrolling(self.people)),
            fixtures=(tr("Fixtures"), self.fixtures),
            trend=(tr("League position"), self.rounds),
            past=(tr("Past seasons"), panel(row((self.finishes, 1), (self.seasons, 1), gap=16))),
            legends=(tr("Records and legends"), self.legends),
            meetings=(tr("Head to head"), panel(column(self.tally, self.meetings))),
        )
        self.tabs.currentChanged.connect(self._show_lore)
        self.arrange("", self.banner, (Card("", (self.tabs, 1)), 1))

    def open(self, link: Link) -> None:
        if isinstance(link, ClubLink):
            self._id = link.id
            self.tabs.turn_to(link.tab)

    def refresh(self) -> None:
        clubs, today, club = self.game.queries.clubs, self.game.today, self._id
        self._show_banner(self.game.queries.club(club))
        self.squad.load(clubs.squad(club))
        self._show_lore()
        self.fixtures.load(clubs.fixtures(club))
        finishes, size = clubs.finishes(club), today.clubs_per_division
        self.finishes.load(finishes[::-1])
        self.seasons.show_series(
            Trend("", [(line.season, (line.division - 1) * size + line.position) for line in finishes])
        )
        self.rounds.show_series(Trend("", clubs.positions(club)))
        self.tabs.setTabVisible(self.tabs.names.index("meetings"), today.followed not in (None, club))
        past = clubs.head_to_head(club)
        self.meetings.load(past.matches)
        record = tr(
            "You have won {won}, drawn {drawn} and lost {lost}.", won=past.won, drawn=past.drawn, lost=past.lost
        )
        self.tally.setText(record if past.matches else "")

    def _show_lore(self) -> None:
        """These search the club's whole history, so they wait until they are in view."""
        if self._id and self.tabs.name in ("people", "legends"):
            (self.people if self.tabs.name == "people" else self.legends).show_club(self._id)

    def _show_banner(self, club: ClubView) -> None:
        game, ours, profile = self.game, self.game.today.club, self.game.queries.clubs.profile(club.id)
        lines = [
            plural(
                "{stadium}, {n:,} seat · Top-division titles: {titles} · Cups: {cups}",
                "{stadium}, {n:,} seats · Top-division titles: {titles} · Cups: {cups}",
                profile.seats,
                stadium=club.stadium,
                titles=profile.titles,
                cups=profile.cups,
            )
        ]
        if profile.position is None:
            lines.append(tr("It has left the league."))
        else:
            lines.append(
                tr(
                    "{place} in division {division} · Its best eight have a mean overall of {strength:.0f}",
                    place=ordinal(profile.position),
                    division=club.division,
                    strength=profile.strength,
                )
            )
            character = game.queries.lore.character(club.id)
            lines.append(
                tr(
                    "{type} · Manager: {manager} · Head coach: {coach} · Fan worlds: {count}",
                    type=character.club_type.label if character else "",
                    manager=character.manager.name if character and character.manager else tr("Vacant"),
                    coach=profile.coach,
                    count=profile.worlds,
                )
            )
        if profile.plan:
            lines.append(tr("Plan: {plan}. {about}", plan=profile.plan.label, about=profile.plan.about))
        parts: list[Part] = [marks.form_guide(club.form)]
        ground, png = QPixmap(), game.queries.picture(club.id, "stadium")
        if png and ground.loadFromData(png):
            parts.append(picture(ground.scaledToHeight(88, Qt.TransformationMode.SmoothTransformation)))
        if home := profile.home_world:
            parts.append(button(tr("On the map"), partial(game.go, PlanetLink(home)), icon="creation"))
        if club.id == ours:
            parts.append(button(tr("Name and colours…"), self._restyle, icon="palette"))
        elif ours and not club.folded:
            deal = button(tr("Propose a deal"), partial(game.go, DealLink(club.id)), icon="handshake")
            scout = action_button(scout_action(game, self, Errand.CLUB, club.id))
            parts.append(column(None, disable_for(deal, game.queries.deals.refusal()), scout, None))
        about = column(None, label(game.club_name(club.id), "title", wrap=True), *map(note, lines), None, gap=2)
        self.banner.show_only(row(picture(game.crest(club.id, 88)), (about, 1), *parts, gap=16))

    def _restyle(self) -> None:
        game, form = self.game, IdentityForm(self.game.queries.office.identity())

        def keep() -> None:
            if game.attempt(lambda: game.restyle(form.identity()), beside=form.refusal):
                box.accept()

        box = dialog(self, tr("Name and colours"), form, button(tr("Keep these"), keep, "primary"))
