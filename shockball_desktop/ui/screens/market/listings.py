"""The market: free agents, everyone else, the shortlist, and deals."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QStackedWidget

from shockball_desktop.app.queries.deals import open_deals
from shockball_desktop.career.ai.plan import SquadPlan
from shockball_desktop.career.market import deals, offers
from shockball_desktop.career.state import Deal
from shockball_desktop.domain.contract import HELD
from shockball_desktop.domain.links import Link, tab_of
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.tactics import Role
from shockball_desktop.match.balance import RULES
from shockball_desktop.text.formats import short_credits
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models import columns
from shockball_desktop.ui.models.table import Column, Look
from shockball_desktop.ui.screens.base import Screen
from shockball_desktop.ui.screens.market.offer import OfferForm
from shockball_desktop.ui.widgets import profile
from shockball_desktop.ui.widgets.compare import compare
from shockball_desktop.ui.widgets.kit import (
    Card,
    Part,
    Picker,
    Segments,
    button,
    checkbox,
    column,
    disable_for,
    fill,
    linked,
    note,
    objection,
    panel,
    refill,
    row,
)
from shockball_desktop.ui.widgets.showcase import Showcase
from shockball_desktop.ui.widgets.table import DataTable
from shockball_desktop.ui.words import anchor, how_to_compare


class MarketScreen(Screen):
    hint = (
        "An offer stays open for two days while other clubs bid. Market value is only "
        "the floor: good players go for the going rate, or more."
    )

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._plan: SquadPlan | None = None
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
        self.table: DataTable[Player] = DataTable(tr("Players"), [], game.go, many=True)
        self.table.picked.connect(self._show_player)
        self.compare = button(
            tr("Compare"), lambda: compare(self, game, self.table.selection), icon="compare-horizontal"
        )
        self.offer, self._about, self._face = OfferForm(game), column(gap=6), Showcase()
        listing = Card("", row(self.table.filter_field(), self.role, None, self.compare), (self.table, 1))
        self.proposals = Card(tr("Offers for your players"))
        self.done: DataTable[Deal] = DataTable(
            tr("Recent deals"), self._deal_columns(), game.go, tr("Deals between clubs will be listed here.")
        )
        self._pages = QStackedWidget()
        self._pages.addWidget(
            panel(row((listing, 1), Card("", self._about, self.offer, (self._face, 1), width=320), gap=12))
        )
        self._pages.addWidget(panel(column(self.proposals, (Card(tr("Recent deals"), (self.done, 1)), 1), gap=12)))
        self.arrange(tr("Market"), (self._pages, 1), tools=(self.view,))
        self._choose_view("free")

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
        world, club, view = self.game.world, self.game.club, self.view.value
        if view == "deals":
            self._show_deals()
            return
        self._plan = SquadPlan(world, club, world.squads[club.id]) if club else None
        pool = {"free": world.squads[None], "all": world.players.values()}.get(
            view, map(world.players.__getitem__, world.manager.shortlist)
        )
        self.table.load(
            sorted(
                (player for player in pool if self.role.value in (None, player.role)),
                key=lambda player: -player.overall,
            )
        )
        if not self.table.selection and self.table.rows:
            self.table.select(lambda player: player is self.table.rows[0])
        self._show_player()

    def _turn(self, view: str) -> None:
        self._choose_view(view)
        self.refresh()

    def _columns(self, free: bool) -> list[Column[Player]]:
        def adds(player: Player) -> float | None:
            ours = player.club is not None and player.club == self.game.world.manager.club
            return round(self._plan.best_gain(player)) or None if self._plan and not ours else None

        gain: Column[Player] = Column(
            tr("Adds"),
            adds,
            48,
            Look.NUMBER,
            tr("Rating points that he would add to your team, in the role where he is most needed."),
            lambda player: f"+{points}" if (points := adds(player)) else "",
            lambda _: "good",
        )
        bids: Column[Player] = Column(
            tr("Bidding"),
            lambda one: self._bidding(one)[0],
            112,
            Look.CHIP,
            tr("The best open offer, for a season."),
            colour=lambda one: self._bidding(one)[1],
            rank=lambda one: next((offer.price for offer in offers.pending_offers(self.game.world, one)), None),
        )
        return [
            *columns.who(self.game),
            columns.peak(self.game),
            gain,
            columns.going(),
            bids if free else columns.club(self.game, lambda one: one.club, nobody="Free agent"),
        ]

    def _bidding(self, player: Player) -> tuple[str, str]:
        world = self.game.world
        if any(contract.status in HELD for contract in world.player_contracts[player.id]):
            return tr("Accepted"), "muted"
        bidders = [offer.club for offer in offers.pending_offers(world, player)]
        if not bidders:
            return (
                (tr("Your youth") if player.reserved_by == world.manager.club else tr("Academy"), "muted")
                if player.reserved_by
                else ("", "muted")
            )
        best = short_credits(offers.pending_offers(world, player)[0].price)
        if world.manager.club not in bidders:
            return best, "warn"
        return (
            (tr("Yours {best}", best=best), "good")
            if bidders[0] == world.manager.club
            else (tr("Outbid {best}", best=best), "bad")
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
            player.id in game.world.manager.shortlist,
            lambda on: game.attempt(lambda: game.commands.shortlist(player.id, on)),
        )
        refill(
            self._about, profile.header(game, player, large=False), column(*profile.skill_meters(player), gap=0), listed
        )
        self.offer.show_player(player)

    def _deal_columns(self) -> list[Column[Deal]]:
        game = self.game

        def side(title: str, moved: Callable[[Deal], tuple[list[int], list[int], bool]]) -> Column[Deal]:
            def things(deal: Deal) -> list[tuple[str, str | None]]:
                players, worlds, coach = moved(deal)
                found: list[tuple[str, str | None]] = [
                    (game.career.player(one).name, f"player/{one}") for one in players
                ]
                found += [(game.world.planets[one].name, f"galaxy/{one}") for one in worlds]
                return found + [(tr("the coach"), None)] * coach

            return Column(
                tr(title),
                lambda deal: ", ".join(name for name, _ in things(deal)),
                link=lambda deal: next((link for _, link in things(deal)), None),
            )

        return [
            columns.counted("Season", "season", "When it was made.", 60),
            columns.club(game, lambda deal: deal.proposer),
            side("Got", lambda deal: (deal.takes, deal.takes_planets, deal.takes_coach)),
            columns.club(game, lambda deal: deal.receiver, "From"),
            side("For", lambda deal: (deal.gives, deal.gives_planets, deal.gives_coach)),
            columns.money("And paid", lambda deal: deal.credits, "Paid once. Below zero, the other club paid."),
        ]

    def _show_deals(self) -> None:
        self.done.load(self.game.career.archive.deals())
        how = tr(
            "None now. To propose a deal yourself, open another club's page or one "
            "of its players. Deals close after week {week}.",
            week=RULES.deals.last_week,
        )
        self.proposals.show_only(*[self._proposal(deal) for deal in open_deals(self.game.world)] or [note(how)])

    def _proposal(self, deal: Deal) -> Part:
        game = self.game
        if deal.takes:
            name, page, key = game.career.player(deal.takes[0]).name, f"player/{deal.takes[0]}", str(deal.takes[0])
        else:
            found = game.world.planets[deal.takes_planets[0]]
            name, page, key = found.name, f"galaxy/{found.id}", f"world-{found.id}"
        text = tr(
            "{club} offer {credits:,} for {wanted}.",
            club=anchor(game.club_name(deal.proposer), f"club/{deal.proposer}"),
            credits=deal.credits,
            wanted=anchor(name, page),
        )
        accept = button(
            tr("Accept"),
            lambda: game.attempt(lambda: game.commands.answer_deal(deal.id, True), tr("The deal is done.")),
            "primary",
        )
        return fill(
            row((linked(text, game.go), 1)),
            button(tr("Decline"), lambda: game.attempt(lambda: game.commands.answer_deal(deal.id, False))),
            button(tr("Counter"), lambda: game.go(f"deal/{deal.proposer}/{key}")),
            disable_for(accept, objection(lambda: deals.check_deal(game.world, deal))),
        )
