"""The Market: searching for players, with its pages of scouting and deals."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QStackedWidget

from shockball_desktop.app.queries.market.listings import Listing, Pool
from shockball_desktop.app.queries.views import PlayerView
from shockball_desktop.domain.links import Link, tab_of
from shockball_desktop.domain.tactics import Role
from shockball_desktop.rules.traits import trait_name
from shockball_desktop.text.formats import number, short_credits
from shockball_desktop.text.translate import Phrase, plural, tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models import columns
from shockball_desktop.ui.models.table import Column, Look
from shockball_desktop.ui.people.compare import compare
from shockball_desktop.ui.screens.base import Screen
from shockball_desktop.ui.screens.market.deals_page import DealsPage
from shockball_desktop.ui.screens.market.scouting_page import ScoutingPage
from shockball_desktop.ui.screens.market.side_card import PlayerCard
from shockball_desktop.ui.widgets import marks
from shockball_desktop.ui.widgets.dialogs import ask, dialog
from shockball_desktop.ui.widgets.kit import (
    Card,
    Picker,
    Segments,
    button,
    checkbox,
    disable_for,
    field,
    note,
    panel,
    row,
    titled,
)
from shockball_desktop.ui.widgets.table import DataTable
from shockball_desktop.ui.words import how_to_compare

_AGES = ((0, 200), (0, 21), (0, 25), (22, 29), (30, 200))
_COSTS = (3_000_000, 5_000_000, 8_000_000, 12_000_000, 20_000_000, 35_000_000)
_AFFORDABLE = -1
_EMPTY = {
    "free": Phrase("No free agent fits this search."),
    "listed": Phrase("Nobody on the transfer list fits this search. The list is empty while deals are closed."),
    "loan": Phrase("Nobody who can be borrowed fits this search. The list is empty while deals are closed."),
    "all": Phrase("Nobody fits this search."),
    "shortlist": Phrase("Add a player to your shortlist to keep him here, or save a search as a list."),
}


def _age_label(youngest: int, oldest: int) -> str:
    if not youngest:
        return tr("Any age") if oldest > 100 else tr("Up to {age}", age=oldest)
    return tr("{age} and over", age=youngest) if oldest > 100 else f"{youngest}–{oldest}"


class MarketScreen(Screen):
    hint = Phrase("Adds is what a player would do for your team. A stranger's skills are ranges until you scout him.")

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        views = [
            ("free", tr("Free agents")),
            ("listed", tr("For sale")),
            ("loan", tr("For loan")),
            ("all", tr("All players")),
            ("shortlist", tr("Shortlists")),
            ("scouting", tr("Scouting")),
            ("deals", tr("Deals")),
        ]
        self.view, self.window_note = Segments(views, self._turn), marks.Line("muted")
        rules, search = game.queries.rules, lambda _: self.refresh()
        self.role: Picker[Role | None] = Picker(
            tr("Role"), [(None, tr("Any role")), *((role, role.label) for role in Role)], search
        )
        self.age: Picker[tuple[int, int]] = Picker(tr("Age"), [(ages, _age_label(*ages)) for ages in _AGES], search)
        costs = [
            (None, tr("Any cost")),
            (_AFFORDABLE, tr("Affordable")),
            *((one, tr("Up to {sum}", sum=short_credits(one))) for one in _COSTS),
        ]
        self.cost: Picker[int | None] = Picker(tr("Cost"), costs, search)
        traits = sorted(((key, trait_name(rules, key)) for key in rules.traits), key=lambda pair: pair[1])
        self.trait: Picker[str | None] = Picker(tr("Trait"), [(None, tr("Any trait")), *traits], search)
        self.trait.setMinimumWidth(96)
        self.cost.setMinimumWidth(96)
        self.useful = checkbox(tr("Improves my team"), False, search)
        self.shortlist: Picker[str] = Picker(tr("Shortlist"), [("", tr("My shortlist"))], search)
        self.table: DataTable[Listing] = DataTable(tr("Players"), [], game.go, many=True)
        self.table.picked.connect(self._show_player)
        self.compare = button(
            tr("Compare"), lambda: compare(self, game, self.table.selection), icon="compare-horizontal"
        )
        self.keep = button(
            tr("Save as a list…"),
            self._save_list,
            icon="playlist-star",
            tip=tr("Keep the selected players, or else all that are shown, as a shortlist with a name."),
        )
        self.delete = button(tr("Delete this list"), self._delete_list, icon="delete")
        self.card = PlayerCard(game, tr("Select a player to see his skills and make an offer."))
        self.offer = self.card.offer
        listing = Card(
            "",
            row(self.role, self.age, self.cost, self.trait, self.useful, None),
            (self.table, 1),
            row(self.table.filter_field(), self.shortlist, self.delete, None, self.keep, self.compare),
        )
        self.deals, self.scouting = DealsPage(game), ScoutingPage(game)
        self._pages = QStackedWidget()
        for page in (panel(row((listing, 1), self.card, gap=12)), self.scouting, self.deals):
            self._pages.addWidget(page)
        self.arrange(tr("Market"), (self._pages, 1), tools=((self.window_note, 20), self.view))
        self._choose_view("free")

    def open(self, link: Link) -> None:
        self._choose_view(tab_of(link))

    def _choose_view(self, view: str) -> None:
        if view:
            self.view.choose(view)
            self._pages.setCurrentIndex({"scouting": 1, "deals": 2}.get(view, 0))
        if view in _EMPTY:
            self.table.empty = _EMPTY[view]()
            self.table.set_columns(self._columns(view))

    def keep_choices(self) -> Callable[[], None]:
        pickers: list[Picker[Any]] = [self.role, self.age, self.cost, self.trait, self.shortlist]
        view, values, useful = self.view.value, [one.value for one in pickers], self.useful.isChecked()

        def restore() -> None:
            self._choose_view(view)
            self.useful.setChecked(useful)
            for picker, value in zip(pickers, values, strict=True):
                picker.choose(value)

        return restore

    def refresh(self) -> None:
        queries, view, today = self.game.queries, self.view.value, self.game.today
        days = plural("Deals close in {n} day", "Deals close in {n} days", today.deal_days - 1)
        window = days if today.deal_days > 1 else tr("Deadline day") if today.deal_days else tr("Deals are closed")
        size = (
            tr(
                "Squad: {count} of {most}",
                count=len(queries.clubs.squad(today.club)),
                most=queries.rules.market.largest_squad,
            )
            if today.club
            else ""
        )
        self.window_note.setText(" · ".join(filter(None, (size, window))))
        if view not in _EMPTY:
            (self.deals if view == "deals" else self.scouting).refresh()
            return
        self.shortlist.offer(
            [("", tr("My shortlist")), *((name, name) for name in queries.market.shortlists())], self.shortlist.value
        )
        self.shortlist.setVisible(view == "shortlist")
        self.delete.setVisible(view == "shortlist" and bool(self.shortlist.value))
        self.keep.setVisible(view != "shortlist")
        self.useful.setVisible(today.club is not None)
        most = self.cost.value
        if most == _AFFORDABLE:
            most = queries.office.budget().available if today.club else None
        found = queries.market.search(
            Pool.ALL if view == "shortlist" else Pool(view),
            shortlist=self.shortlist.value if view == "shortlist" else None,
            role=self.role.value,
            youngest=self.age.value[0],
            oldest=self.age.value[1],
            most_cost=most,
            trait=self.trait.value,
            least_adds=int(self.useful.isChecked() and today.club is not None),
        )
        self.table.load(found)
        self.table.select_first()
        self._show_player()

    def _turn(self, view: str) -> None:
        self._choose_view(view)
        self.refresh()

    def _columns(self, view: str) -> list[Column[Listing]]:
        market = self.game.queries.market
        gain: Column[Listing] = Column(
            tr("Adds"),
            lambda one: one.win_chance if one.adds else None,
            60,
            Look.NUMBER,
            tr("What your scout thinks he would add to your chance of winning each match."),
            lambda one: number(one.win_chance, "+.1%") if one.adds else "",
            lambda _: "good",
        )
        bids: Column[Listing] = Column(
            tr("Bidding"),
            lambda one: self._bidding(one)[0],
            112,
            Look.CHIP,
            tr("The open offer that he likes best, for a season."),
            colour=lambda one: self._bidding(one)[1],
            rank=lambda one: next((offer.price for offer in market.bidding(one.id).offers), None),
        )
        tip = tr("What his club asks for him. For a free agent, it is the going rate of a season.")
        cost: Column[Listing] = columns.money(tr("Cost"), lambda one: one.cost, tip, 64)
        club: Column[Listing] = columns.club(self.game, lambda one: one.club or one.academy, nobody=tr("Free agent"))
        later: Column[Listing] = columns.money(
            tr("Later"),
            lambda one: one.wage if (one.until or 0) > self.game.today.season else None,
            tr("What his contract would cost you for each later season."),
            60,
        )
        last = {"free": [columns.going(), bids], "listed": [cost, later, club]}.get(view, [cost, club])
        return [*columns.who(self.game), columns.peak(), gain, *last]

    def _bidding(self, player: PlayerView) -> tuple[str, str]:
        bidding, ours = self.game.queries.market.bidding(player.id), self.game.today.club
        if bidding.signed or not bidding.offers:
            return tr("Accepted") if bidding.signed else "", "muted"
        best, bidders = short_credits(bidding.offers[0].price), [offer.club for offer in bidding.offers]
        if ours not in bidders:
            return best, "warn"
        return (
            (tr("Yours {best}", best=best), "good") if bidders[0] == ours else (tr("Outbid {best}", best=best), "bad")
        )

    def _show_player(self) -> None:
        disable_for(self.compare, "" if len(self.table.selection) > 1 else how_to_compare())
        disable_for(self.keep, "" if self.table.rows else tr("There is nobody to save."))
        self.card.show_player(self.table.current)

    def _save_list(self) -> None:
        game, name, refusal = self.game, field(tr("Shortlist's name")), note(kind="error")
        players = [one.id for one in (self.table.selection if len(self.table.selection) > 1 else self.table.rows)]

        def save() -> None:
            if game.attempt(
                lambda: game.commands.save_shortlist(name.text(), players), tr("Saved under Shortlists."), refusal
            ):
                box.accept()

        name.returnPressed.connect(save)
        count = plural("It will hold {n} player.", "It will hold {n} players.", len(players))
        box = dialog(
            self,
            tr("Save as a shortlist"),
            titled(name.accessibleName(), name),
            note(count),
            refusal,
            button(tr("Save"), save, "primary"),
        )

    def _delete_list(self) -> None:
        name = self.shortlist.value
        delete = partial(self.game.attempt, partial(self.game.commands.delete_shortlist, name))
        ask(self, tr("Delete {name}?", name=name), tr("Only the list goes."), tr("Delete"), delete)
