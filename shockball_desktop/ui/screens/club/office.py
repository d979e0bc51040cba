"""The Office: the budget, contracts, the forecast and the ledger."""

from collections.abc import Callable

from shockball_desktop.app.queries.club.office import Forecast, ForecastLine, LedgerEntry
from shockball_desktop.app.queries.views import ContractView
from shockball_desktop.domain.contract import Status
from shockball_desktop.domain.links import Link, PlayerLink, tab_of
from shockball_desktop.text.formats import number, short_credits
from shockball_desktop.text.translate import Phrase, tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models import columns
from shockball_desktop.ui.models.table import Column, Look
from shockball_desktop.ui.screens.base import Screen
from shockball_desktop.ui.screens.club.assistants import AssistantsPage
from shockball_desktop.ui.screens.club.facilities import FacilitiesPage
from shockball_desktop.ui.widgets.chart import LineChart, Trend
from shockball_desktop.ui.widgets.kit import Card, button, column, disable_for, panel, refill, row, tile
from shockball_desktop.ui.widgets.table import DataTable
from shockball_desktop.ui.widgets.tabs import SeasonPicker, Tabs

_STATES = {
    Status.PENDING: ("warn", Phrase("He is weighing it against other offers.")),
    Status.ACCEPTED: ("accent", Phrase("He has agreed, and it awaits the league.")),
    Status.REJECTED: ("bad", Phrase("He turned it down, and its money is free again.")),
    Status.RELEASED: ("muted", Phrase("He has gone, and its seasons are still owed.")),
}


class OfficeScreen(Screen):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.tiles = row(gap=12)
        self.contracts: DataTable[ContractView] = DataTable(
            tr("Contracts"),
            self._contract_columns(),
            game.go,
            tr("Your offers in the Market will be listed here. The Squad page has the contracts that are in force."),
        )
        self.contracts.picked.connect(self._enable)
        self.withdraw = button(tr("Withdraw the offer"), self._withdraw)
        sums: list[Column[ForecastLine]] = [
            Column(tr("This season"), lambda line: line.reason.label),
            columns.money(tr("So far"), lambda line: line.so_far or None, tr("Since this season began."), signed=True),
            columns.money(
                tr("To come"),
                lambda line: line.to_come or None,
                tr("From today to the season's end, if the table and form hold and open offers are taken."),
                signed=True,
            ),
            columns.money(
                tr("Whole season"),
                lambda line: line.so_far + line.to_come,
                tr("This season so far, and to come."),
                100,
                signed=True,
            ),
        ]
        self.sums: DataTable[ForecastLine] = DataTable(tr("Forecast"), sums, game.go)
        self.sums.expected_rows = 10
        self.cash = LineChart(tr("Cash"), tr("The club's cash is charted week by week."), tr("Season"), short_credits)
        self.season = SeasonPicker(tr("Season"), [], lambda _: self.refresh())
        self.ledger: DataTable[LedgerEntry] = DataTable(
            tr("Ledger"), self._ledger_columns(), game.go, tr("Every credit that moves will be listed here.")
        )
        self.facilities, self.assistants = FacilitiesPage(game), AssistantsPage(game)
        self.tabs = Tabs(
            forecast=(tr("Forecast"), panel(row((self.sums, 1), (self.cash, 1), gap=16))),
            ledger=(tr("Ledger"), panel(column(row(self.ledger.filter_field(), self.season, None), self.ledger))),
            facilities=(tr("Tickets and buildings"), self.facilities),
            assistants=(tr("Assistants"), self.assistants),
            contracts=(
                tr("Offers and past contracts"),
                panel(column(row(self.contracts.filter_field(), None, self.withdraw), self.contracts)),
            ),
        )
        self.tabs.currentChanged.connect(lambda _: self.refresh())
        self.arrange(tr("Office"), self.tiles, (Card("", (self.tabs, 1)), 1))

    def prepare(self) -> None:
        self.cash.prepare()
        super().prepare()

    def open(self, link: Link) -> None:
        self.tabs.turn_to(tab_of(link))

    def keep_choices(self) -> Callable[[], None]:
        season = self.season.chosen
        return lambda: self.season.return_to(season, self.game.today.season)

    def refresh(self) -> None:
        office, today = self.game.queries.office, self.game.today
        outlook = office.forecast()
        self._show_tiles(outlook)
        match self.tabs.name:
            case "contracts":
                self.contracts.load([one for one in office.contracts() if one.status is not Status.ACTIVE])
                self._enable()
            case "forecast":
                self.sums.load(outlook.lines)
                balances = [(season + min(1, week / today.weeks), cash) for season, week, cash in office.balances()]
                self.cash.show_series(Trend("", balances), weeks=today.weeks)
            case "ledger":
                self.season.catch_up(today.season)
                self.ledger.load(office.ledger(self.season.value))
            case "facilities":
                self.facilities.refresh()
            case "assistants":
                self.assistants.refresh()

    def _show_tiles(self, outlook: Forecast) -> None:
        queries = self.game.queries
        budget, board = queries.office.budget(), queries.office.board()
        held = budget.potential - budget.available
        in_account, whole = tr("in the account today"), tr("All the money in the club's account.")
        refill(
            self.tiles,
            # The two budgets differ only while an offer is open.
            *([tile(tr("Potential Budget"), number(budget.potential), in_account, whole)] if held else []),
            tile(
                tr("Available Budget"),
                number(budget.available),
                tr("after {held} of open offers", held=short_credits(held)) if held else in_account,
                tr("The Potential Budget less all Pending and Accepted offers. No offer may exceed it.")
                if held
                else whole,
            ),
            tile(
                tr("Forecast"),
                short_credits(outlook.closing_cash),
                tr("at this season's end"),
                tr("The Forecast tab shows how it adds up."),
            ),
            tile(
                tr("Promised"),
                short_credits(outlook.next_season),
                tr("for next season"),
                tr(
                    "Paid when next season starts. You may promise up to {most:,}.",
                    most=outlook.promise_limit,
                ),
            ),
            tile(
                tr("The board"),
                tr("{level} of 100", level=board.confidence),
                tr("has set no target yet")
                if board.provisional
                else tr("wants the top {place}", place=board.objective),
                tr("Its confidence in you. The Career page gives its reasons."),
            ),
        )

    def _contract_columns(self) -> list[Column[ContractView]]:
        def state(contract: ContractView) -> tuple[str, Phrase]:
            return _STATES.get(contract.status, ("muted", Phrase("It is over.")))

        return [
            columns.player(self.game, lambda contract: self.game.player(contract.player)),
            Column(
                tr("State"),
                lambda one: one.status.label,
                110,
                Look.CHIP,
                colour=lambda one: state(one)[0],
                detail=lambda one: state(one)[1](),
            ),
            columns.number(
                tr("Price a season"),
                lambda contract: contract.price,
                120,
                tr("Paid when each season starts, or for the part of it that is left."),
                ",",
            ),
            columns.counted(tr("Seasons"), "seasons", tr("Its length."), 72),
            columns.counted(tr("From season"), "first_season", tr("Its first season."), 96),
            columns.counted(tr("To season"), "last_season", tr("Its last season."), 88),
        ]

    def _ledger_columns(self) -> list[Column[LedgerEntry]]:
        return [
            columns.counted(tr("Week"), "week", tr("The week of the season."), 56),
            Column(tr("Reason"), lambda entry: entry.reason.label),
            Column(
                tr("Player"),
                lambda entry: self.game.player(entry.player).name if entry.player else "",
                link=lambda entry: PlayerLink(entry.player) if entry.player else None,
            ),
            Column(
                tr("Credits"),
                lambda entry: entry.amount,
                140,
                Look.NUMBER,
                tr("This one payment."),
                lambda entry: number(entry.amount, "+,"),
                lambda entry: "good" if entry.amount > 0 else "bad",
            ),
        ]

    def _enable(self) -> None:
        chosen = self.contracts.current
        disable_for(self.withdraw, "" if chosen and chosen.status is Status.PENDING else tr("Select a Pending offer."))

    def _withdraw(self) -> None:
        if offer := self.contracts.current:
            self.game.attempt(lambda: self.game.commands.withdraw(offer.id), tr("Offer withdrawn."))
