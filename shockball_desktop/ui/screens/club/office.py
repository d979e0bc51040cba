"""The Office: the budget, contracts, the forecast and the ledger."""

from collections.abc import Callable

from shockball_desktop.app.queries.finances import Forecast, forecast
from shockball_desktop.career.finance import money
from shockball_desktop.career.history import Entry, Reason
from shockball_desktop.career.market import offers
from shockball_desktop.career.people import board
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.contract import Contract, Status
from shockball_desktop.domain.links import Link, tab_of
from shockball_desktop.match.balance import RULES
from shockball_desktop.text.formats import short_credits
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models import columns
from shockball_desktop.ui.models.table import Column, Look
from shockball_desktop.ui.screens.base import Screen, SeasonPicker, Tabs
from shockball_desktop.ui.screens.club.assistants import AssistantsPage
from shockball_desktop.ui.screens.club.facilities import FacilitiesPage
from shockball_desktop.ui.widgets.chart import LineChart, Trend
from shockball_desktop.ui.widgets.kit import Card, button, column, disable_for, panel, refill, row, tile
from shockball_desktop.ui.widgets.table import DataTable

_STATES = {
    Status.PENDING: ("warn", "He is weighing it against other offers."),
    Status.ACCEPTED: ("accent", "He has agreed, and it awaits the league."),
    Status.ACTIVE: ("good", "He can be fielded."),
    Status.REJECTED: ("bad", "He turned it down, and its money is free again."),
    Status.RELEASED: ("muted", "He has gone, and its seasons are still owed."),
}
_SEASONS_CHARTED = 6
_Sums = tuple[Reason, int, int]


class OfficeScreen(Screen):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.tiles = row(gap=12)
        self.contracts: DataTable[Contract] = DataTable(
            tr("Contracts"),
            self._contract_columns(),
            game.go,
            tr("Make offers in the Market, and they will be listed here."),
        )
        self.contracts.picked.connect(self._enable)
        self.withdraw = button(tr("Withdraw the offer"), self._withdraw)
        sums: list[Column[_Sums]] = [
            Column(tr("This season"), lambda line: tr(line[0].value.capitalize())),
            columns.money("So far", lambda line: line[1] or None, "Since this season began.", signed=True),
            columns.money(
                "To come",
                lambda line: line[2] or None,
                "From today to the season's end, if the table and form hold and open offers are taken.",
                signed=True,
            ),
            columns.money(
                "Whole season", lambda line: line[1] + line[2], "This season so far, and to come.", 100, signed=True
            ),
        ]
        self.sums: DataTable[_Sums] = DataTable(tr("Forecast"), sums, game.go)
        self.sums.expected_rows = 10
        self.cash = LineChart(tr("Cash"), tr("The club's cash is charted week by week."), tr("Season"), short_credits)
        self.season = SeasonPicker(tr("Season"), [], lambda _: self.refresh())
        self.ledger: DataTable[Entry] = DataTable(
            tr("Ledger"), self._ledger_columns(), game.go, tr("Every credit that moves will be listed here.")
        )
        self.facilities, self.assistants = FacilitiesPage(game), AssistantsPage(game)
        self.tabs = Tabs(
            contracts=(
                tr("Contracts"),
                panel(column(row(self.contracts.filter_field(), None, self.withdraw), self.contracts)),
            ),
            forecast=(tr("Forecast"), panel(row((self.sums, 1), (self.cash, 1), gap=16))),
            ledger=(tr("Ledger"), panel(column(row(self.ledger.filter_field(), self.season, None), self.ledger))),
            facilities=(tr("Tickets and buildings"), self.facilities),
            assistants=(tr("Assistants"), self.assistants),
        )
        self.tabs.currentChanged.connect(lambda _: self.refresh())
        self.arrange(tr("Office"), self.tiles, (Card("", (self.tabs, 1)), 1))

    def open(self, link: Link) -> None:
        self.tabs.turn_to(tab_of(link))

    def keep_choices(self) -> Callable[[], None]:
        season = self.season.value if self.season.count() else None
        return lambda: self.season.return_to(season, self.game.career.season)

    def refresh(self) -> None:
        career, state = self.game.career, self.game.world.state
        club = career.own_club()
        outlook = forecast(career, club)
        self._show_tiles(club, outlook)
        match self.tabs.name:
            case "contracts":
                contracts = career.archive.contracts_of(club.id, state.season_start)
                self.contracts.load(sorted(contracts, key=lambda contract: list(Status).index(contract.status)))
                self._enable()
            case "forecast":
                lines = [(reason, outlook.so_far.get(reason, 0), outlook.to_come.get(reason, 0)) for reason in Reason]
                self.sums.load([line for line in lines if line[1] or line[2]])
                weekly = career.archive.balances(club, state.season - _SEASONS_CHARTED + 1)
                balances = [(season + min(1, week / state.weeks), cash) for season, week, cash in weekly]
                self.cash.show_series(Trend("", balances), weeks=state.weeks)
            case "ledger":
                self.season.catch_up(state.season)
                self.ledger.load(career.archive.ledger(club.id, self.season.value))
            case "facilities":
                self.facilities.refresh()
            case "assistants":
                self.assistants.refresh()

    def _show_tiles(self, club: Club, outlook: Forecast) -> None:
        world, manager = self.game.world, self.game.world.manager
        available = money.available(world, club)
        refill(
            self.tiles,
            tile(
                tr("Potential Budget"),
                f"{club.cash:,}",
                tr("in the account today"),
                tr("All the money in the club's account."),
            ),
            tile(
                tr("Available Budget"),
                f"{available:,}",
                tr(
                    "after {held} of open offers" if club.cash > available else "with no offer open",
                    held=short_credits(club.cash - available),
                ),
                tr("The Potential Budget less all Pending and Accepted offers. No offer may exceed it."),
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
                    most=offers.promise_limit(world, club),
                ),
            ),
            tile(
                tr("The board"),
                tr("{level} of 100", level=manager.confidence),
                tr("wants the top {place}", place=board.objective(world)),
                tr(
                    "Its confidence moves when the season ends. Below {least} you lose the club.",
                    least=RULES.board.sacked_below,
                ),
            ),
        )

    def _contract_columns(self) -> list[Column[Contract]]:
        def state(contract: Contract) -> tuple[str, str]:
            return _STATES.get(contract.status, ("muted", "It is over."))

        return [
            columns.player(self.game, lambda contract: self.game.career.player(contract.player)),
            Column(
                tr("State"),
                lambda one: one.status.label,
                110,
                Look.CHIP,
                colour=lambda one: state(one)[0],
                detail=lambda one: tr(state(one)[1]),
            ),
            columns.number(
                "Price a season",
                lambda contract: contract.price,
                120,
                "Paid when each season starts, or for the part of it that is left.",
                ",",
            ),
            columns.counted("Seasons", "seasons", "Its length.", 72),
            columns.counted("From season", "first_season", "Its first season.", 96),
            columns.counted("To season", "last_season", "Its last season.", 88),
        ]

    def _ledger_columns(self) -> list[Column[Entry]]:
        return [
            columns.counted("Week", "week", "The week of the season.", 56),
            Column(tr("Reason"), lambda entry: tr(entry.reason.value.capitalize())),
            Column(
                tr("Player"),
                lambda entry: self.game.career.player(entry.player).name if entry.player else "",
                link=lambda entry: f"player/{entry.player}" if entry.player else None,
            ),
            Column(
                tr("Credits"),
                lambda entry: entry.amount,
                140,
                Look.NUMBER,
                tr("This one payment."),
                lambda entry: f"{entry.amount:+,}",
                lambda entry: "good" if entry.amount > 0 else "bad",
            ),
        ]

    def _enable(self) -> None:
        chosen = self.contracts.current
        disable_for(self.withdraw, "" if chosen and chosen.status is Status.PENDING else tr("Select a Pending offer."))

    def _withdraw(self) -> None:
        if offer := self.contracts.current:
            self.game.attempt(lambda: self.game.commands.withdraw(offer.id), tr("Offer withdrawn."))
