"""The squad: skills, this season's figures, contracts, the dressing room and the academy."""

from collections.abc import Callable, Iterable
from functools import partial

from shockball_desktop.app.queries.club.team import SquadPlayer
from shockball_desktop.app.queries.competitions.views import TallyView
from shockball_desktop.app.vocabulary import Advice
from shockball_desktop.domain.contract import Status
from shockball_desktop.domain.links import Link, PlayerLink, tab_of
from shockball_desktop.domain.names import surnames
from shockball_desktop.domain.tactics import Role
from shockball_desktop.text.formats import listed, ordinal, short_credits
from shockball_desktop.text.translate import plural, tr
from shockball_desktop.ui import words
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models import columns
from shockball_desktop.ui.models.table import Column, Look
from shockball_desktop.ui.people.compare import compare
from shockball_desktop.ui.people.dressing_room import DressingRoomPage
from shockball_desktop.ui.screens.base import Screen
from shockball_desktop.ui.screens.club.academy import AcademyPage
from shockball_desktop.ui.theme import MOOD_BANDS
from shockball_desktop.ui.widgets.kit import Card, Segments, button, disable_for, label, row
from shockball_desktop.ui.widgets.spending import CashNote, ask_to_spend
from shockball_desktop.ui.widgets.table import DataTable
from shockball_desktop.ui.words import how_to_compare


def _next_season(player: SquadPlayer) -> str:
    if player.renewal:
        return tr("Renewal pending") if player.renewal is Status.PENDING else tr("Renewal accepted")
    if player.lent_by or player.listed:
        return tr("On loan") if player.lent_by else words.listing(player)
    return tr("Retiring") if player.retiring else tr("Expiring") if player.asks else ""


def _per_role(counts: Iterable[tuple[Role, int]]) -> str:
    return listed(tr("{count} × {role}", count=count, role=role.label) for role, count in counts)


class SquadScreen(Screen):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._least_matches = 1
        views = [
            ("skills", tr("Skills")),
            ("season", tr("This season")),
            ("contracts", tr("Contracts")),
            ("room", tr("Dressing room")),
            ("academy", tr("Academy")),
        ]
        self.view = Segments(views, self._choose_view)
        self.table: DataTable[SquadPlayer] = DataTable(
            tr("Squad"), [], game.go, tr("Your team-mates will be here once you have a club."), many=True
        )
        self.compare = button(
            tr("Compare"), lambda: compare(self, game, self.table.selection), icon="compare-horizontal"
        )
        self.renew = button(
            tr("Renew"),
            self._renew,
            "primary",
            tip=tr("Offer each one more season at what he asks. On his page you can haggle, and offer longer terms."),
        )
        self.table.picked.connect(self._enable)
        self.summary, self.cash = label(kind="muted"), CashNote(game)
        self.room, self._lists = (
            DressingRoomPage(game),
            Card("", (self.table, 1), row((self.summary, 1), self.renew), self.cash),
        )
        self._filter = self.table.filter_field()
        self.academy = AcademyPage(game)
        self.arrange(
            tr("Squad"),
            (self._lists, 1),
            (self.room, 1),
            (self.academy, 1),
            tools=(self._filter, self.compare, self.view),
        )
        self._choose_view("skills")

    def open(self, link: Link) -> None:
        self._choose_view(tab_of(link))

    def _choose_view(self, view: str) -> None:
        if not view:
            return
        self.view.choose(view)
        for part in (self._lists, self._filter, self.compare):
            part.setVisible(view not in ("room", "academy"))
        self.room.setVisible(view == "room")
        self.academy.setVisible(view == "academy")
        if view in ("room", "academy"):
            self._refresh_page()
        else:
            rest = {"skills": self._skills, "season": self._season, "contracts": self._contracts}[view]()
            self.table.set_columns([*columns.who(self.game), *rest])
            self._enable()

    def keep_choices(self) -> Callable[[], None]:
        return partial(self._choose_view, self.view.value)

    def refresh(self) -> None:
        queries = self.game.queries
        squad, shape = queries.team.squad(), queries.team.formation()
        if followed := self.game.today.followed:
            self._least_matches = queries.league.least_matches(queries.club(followed).division)
        self.table.load(squad)
        self.view.buttons["academy"].setVisible(self.game.today.club is not None)
        self._refresh_page()
        counts = _per_role((role, sum(player.role is role for player in squad)) for role in Role)
        needs = _per_role((role, 2 * shape.roles.count(role)) for role in Role if role in shape.roles)
        self.summary.setText(
            plural(
                "{n} player: {roles}. Your {shape} takes {needs}.",
                "{n} players: {roles}. Your {shape} takes {needs}.",
                len(squad),
                roles=counts,
                shape=shape.label,
                needs=needs,
            )
        )
        self._enable()

    def _refresh_page(self) -> None:
        if self.view.value == "academy" and self.game.today.club is None:
            self._choose_view("skills")
        elif self.view.value in ("room", "academy"):
            (self.room if self.view.value == "room" else self.academy).refresh()

    def _enable(self) -> None:
        disable_for(self.compare, "" if len(self.table.selection) > 1 else how_to_compare())

        chosen = self._renewable()
        price = short_credits(sum(player.asks or 0 for player in chosen))
        renewing = self.view.value == "contracts" and self.game.today.club is not None
        for part in (self.renew, self.cash):
            part.setVisible(renewing)
        if renewing:
            self.cash.count(next_season=sum(player.asks or 0 for player in chosen))
        self.renew.setText(
            tr("Renew {count} for {price} next season", count=len(chosen), price=price) if chosen else tr("Renew")
        )
        disable_for(self.renew, "" if chosen else tr("Select one or more players whose contracts are expiring."))

    def _renewable(self) -> list[SquadPlayer]:
        return [player for player in self.table.selection if player.asks]

    def _renew(self) -> None:
        players = [player.id for player in self._renewable()]
        renew = partial(self.game.commands.renew, players)
        price = sum(player.asks or 0 for player in self._renewable())
        terms = tr(
            "You would pay what is asked, {price:,} in all, for one more season. On a player's own page you can "
            "haggle, or offer more seasons.",
            price=price,
        )
        done = partial(self.game.attempt, renew, tr("Offered. The money is held back from now."))
        title = tr("Renew {names}?", names=listed(surnames([one.name for one in self._renewable()])))
        ask_to_spend(self, title, terms, CashNote(self.game).count(next_season=price), tr("Offer"), done)

    def _skills(self) -> list[Column[SquadPlayer]]:
        return [
            columns.peak(),
            *columns.skills(),
            columns.bar(
                tr("Lead"),
                lambda one: one.leadership,
                tr("Leadership. The captain lifts the team by his. Unless you name one, he is the best leader."),
            ),
            columns.bar(
                tr("Morale"),
                lambda one: one.morale,
                tr("It changes his strength. The dressing room gives his reasons."),
                58,
                MOOD_BANDS,
            ),
            columns.energy(),
            columns.absence(),
        ]

    def _season(self) -> list[Column[SquadPlayer]]:
        def of_player(column: Column[TallyView]) -> Column[SquadPlayer]:
            tip, rank = tr("In this season's league. {what}", what=column.tip), column.rank
            return Column(
                column.title,
                lambda one: column.value(one.tally),
                column.width + 16,
                column.look,
                tip,
                lambda one: column.shown(one.tally),
                rank=(lambda one: rank(one.tally)) if rank else None,
            )

        minutes: Column[TallyView] = columns.counted(tr("Minutes"), "minutes", tr("Minutes played"), 56)
        ban = tr("Every {nth} booking brings a ban.", nth=ordinal(self.game.queries.rules.league.bookings_for_a_ban))
        return [
            *map(of_player, [*columns.tallies(lambda: self._least_matches), minutes]),
            columns.counted(tr("Booked"), "bookings", ban, 64),
        ]

    def _contracts(self) -> list[Column[SquadPlayer]]:
        return [
            columns.peak(),
            columns.money(
                tr("Price a season"),
                lambda one: one.contract.price if one.contract else None,
                tr("What his contract costs for one season."),
                104,
            ),
            columns.going(),
            columns.number(
                tr("Until season"),
                lambda one: one.contract.last_season if one.contract else 0,
                92,
                tr("The last season of his contract."),
            ),
            columns.money(
                tr("Asks to renew"), lambda one: one.asks, tr("What he asks for next season. He may take less."), 104
            ),
            Column(
                tr("Advice"),
                lambda one: one.advice.label if one.advice else "",
                128,
                tip=tr(
                    "What your contracts assistant would do. He shares next season's money among the whole squad, "
                    "so he may let a star go whom you could afford."
                ),
                colour=lambda one: "good" if one.advice is Advice.KEEP else "muted",
            ),
            Column(
                tr("Next season"),
                _next_season,
                140,
                Look.CHIP,
                tr("Open his page to renew or release him."),
                colour=lambda one: "warn" if one.asks else "accent",
                link=lambda one: PlayerLink(one.id),
            ),
        ]
