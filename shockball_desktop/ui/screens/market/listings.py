"""The market: free agents, everyone else, the shortlist, and deals."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QStackedWidget

from shockball_desktop.app.queries.views import PlayerView
from shockball_desktop.domain.links import Link, tab_of
from shockball_desktop.domain.tactics import Role
from shockball_desktop.text.formats import short_credits
from shockball_desktop.text.translate import Phrase, plural, tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models import columns
from shockball_desktop.ui.models.table import Column, Look
from shockball_desktop.ui.screens.base import Screen
from shockball_desktop.ui.screens.market.deals_page import DealsPage
from shockball_desktop.ui.screens.market.offer import OfferForm
from shockball_desktop.ui.widgets import profile
from shockball_desktop.ui.widgets.compare import compare
from shockball_desktop.ui.widgets.kit import (
    Card,
    Picker,
    Segments,
    button,
    checkbox,
    column,
    disable_for,
    note,
    panel,
    refill,
    row,
)
from shockball_desktop.ui.widgets.showcase import Showcase
from shockball_desktop.ui.widgets.table import DataTable
from shockball_desktop.ui.words import how_to_compare, sentences


class MarketScreen(Screen):
    hint = Phrase("Market value is only the floor: good players go for the going rate, or more.")

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        views = [
            ("free", tr("Free agents")),
            ("all", tr("All players")),
            ("shortlist", tr("Shortlist")),
            ("deals", tr("Deals")),
        ]
        self.view = Segments(views, self._turn)
        self.role: Picker[Role | None] = Picker(
            tr("Role"), [(None, tr("Any role")), *((role, role.label) for role in Role)], lambda _: self.refresh()
        )
        self.table: DataTable[PlayerView] = DataTable(tr("Players"), [], game.go, many=True)
        self.table.picked.connect(self._show_player)
        self.compare = button(
            tr("Compare"), lambda: compare(self, game, self.table.selection), icon="compare-horizontal"
        )
        self.offer, self._about, self._face = OfferForm(game), column(gap=6), Showcase()
        listing = Card("", row(self.table.filter_field(), self.role, None, self.compare), (self.table, 1))
        self.deals = DealsPage(game)
        self._pages = QStackedWidget()
        self._pages.addWidget(
            panel(row((listing, 1), Card("", self._about, self.offer, (self._face, 1), width=320), gap=12))
        )
        self._pages.addWidget(self.deals)
        self.arrange(tr("Market"), (self._pages, 1), tools=(self.view,))
        self._choose_view("free")

    def hint_text(self) -> str:
        waiting = plural(
            "An offer stays open for {n} day while other clubs bid.",
            "An offer stays open for {n} days while other clubs bid.",
            self.game.queries.rules.market.decision_days,
        )
        return sentences(waiting, super().hint_text())

    def open(self, link: Link) -> None:
        self._choose_view(tab_of(link))

    def _choose_view(self, view: str) -> None:
        if view:
            self.view.choose(view)
            self._pages.setCurrentIndex(view == "deals")
            self.table.empty = (
                tr("Tick a player's box to keep him here.") if view == "shortlist" else tr("Nobody is on the market.")
            )
            self.table.set_columns(self._columns(view == "free"))

    def keep_choices(self) -> Callable[[], None]:
        view, role = self.view.value, self.role.value

        def restore() -> None:
            self._choose_view(view)
            self.role.choose(role)

        return restore

    def refresh(self) -> None:
        market, view, role = self.game.queries.market, self.view.value, self.role.value
        if view == "deals":
            self.deals.refresh()
            return
        pool = {"free": market.free_agents, "all": market.players, "shortlist": market.shortlist}[view]()
        self.table.load([player for player in pool if role in (None, player.role)])
        if not self.table.selection and self.table.rows:
            self.table.select(lambda player: player is self.table.rows[0])
        self._show_player()

    def _turn(self, view: str) -> None:
        self._choose_view(view)
        self.refresh()

    def _columns(self, free: bool) -> list[Column[PlayerView]]:
        market = self.game.queries.market

        def adds(player: PlayerView) -> int | None:
            return market.adds(player.id) or None

        gain: Column[PlayerView] = Column(
            tr("Adds"),
            adds,
            48,
            Look.NUMBER,
            tr("Rating points that he would add to your team, in the role where he is most needed."),
            lambda player: f"+{points}" if (points := adds(player)) else "",
            lambda _: "good",
        )
        bids: Column[PlayerView] = Column(
            tr("Bidding"),
            lambda one: self._bidding(one)[0],
            112,
            Look.CHIP,
            tr("The best open offer, for a season."),
            colour=lambda one: self._bidding(one)[1],
            rank=lambda one: next((offer.price for offer in market.bidding(one.id).offers), None),
        )
        return [
            *columns.who(self.game),
            columns.peak(),
            gain,
            columns.going(),
            bids if free else columns.club(self.game, lambda one: one.club, nobody=tr("Free agent")),
        ]

    def _bidding(self, player: PlayerView) -> tuple[str, str]:
        bidding, ours = self.game.queries.market.bidding(player.id), self.game.today.club
        if bidding.signed:
            return tr("Accepted"), "muted"
        if not bidding.offers:
            academy = bidding.reserved_by
            return "" if academy is None else tr("Your youth") if academy == ours else tr("Academy"), "muted"
        best, bidders = short_credits(bidding.offers[0].price), [offer.club for offer in bidding.offers]
        if ours not in bidders:
            return best, "warn"
        return (
            (tr("Yours {best}", best=best), "good") if bidders[0] == ours else (tr("Outbid {best}", best=best), "bad")
        )

    def _show_player(self) -> None:
        game, player = self.game, self.table.current
        disable_for(self.compare, "" if len(self.table.selection) > 1 else how_to_compare())
        self.offer.setVisible(player is not None)
        self._face.show_picture(
            partial(game.portrait, player) if player else None, game.glow(player.club if player else None)
        )
        if player is None:
            refill(self._about, note(tr("Select a player to see his skills and make an offer.")))
            return
        listed = checkbox(
            tr("On my shortlist"),
            game.queries.market.is_shortlisted(player.id),
            lambda on: game.attempt(lambda: game.commands.shortlist(player.id, on)),
        )
        refill(
            self._about,
            profile.header(game, player, large=False),
            column(*profile.skill_meters(game, player), gap=0),
            listed,
        )
        self.offer.show_player(player)
