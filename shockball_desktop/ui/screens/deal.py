"""Putting a deal to another club."""

from collections.abc import Callable

from shockball_desktop.career import deals, offers
from shockball_desktop.career.state import Deal
from shockball_desktop.domain.credits import parse_credits
from shockball_desktop.domain.player import Player
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models import columns
from shockball_desktop.ui.models.table import Column
from shockball_desktop.ui.screens.base import Screen
from shockball_desktop.ui.screens.squad import in_role_order
from shockball_desktop.ui.widgets.kit import Card, Segments, button, field, label, note, objection, row
from shockball_desktop.ui.widgets.table import Table
from shockball_desktop.ui.words import tr


class DealScreen(Screen):
    hint = (
        "Select players on either side. Contracts go with them, and this season is "
        "already paid. If the club says no, it names its price."
    )

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._club, self._first = 0, 0
        self.ours, self.theirs = self._table(tr("Your players")), self._table(tr("Their players"))
        self.direction = Segments([(1, tr("You pay")), (-1, tr("They pay"))], lambda _: self._describe())
        self.credits = field(tr("Credits"), "0")
        self.credits.returnPressed.connect(self._propose)
        self.summary, self.answer, self.refusal = label(kind="strong", wrap=True), label(), note(kind="error")
        self._counter = 0
        self.accept = button(tr("Accept their counter-offer"), lambda: self._put(lambda: self._counter))
        self.submit = button(tr("Propose"), self._propose, "primary", "handshake")
        terms = Card(
            "",
            row((self.summary, 1), self.direction, self.credits, self.submit),
            row(self.answer, self.accept, None),
            self.refusal,
        )
        sides = row(Card(tr("You give"), (self.ours, 1)), Card(tr("You get"), (self.theirs, 1)), gap=12)
        self.arrange(tr("Deal"), (sides, 1), terms)

    def open(self, argument: str) -> None:
        club, _, player = argument.partition("/")
        self._club, self._first = int(club), int(player or 0)
        self.credits.setText("0")
        for table in (self.ours, self.theirs):
            table.load([])

    def refresh(self) -> None:
        world = self.game.world
        self.title.setText(tr("A deal with {club}", club=self.game.club_name(self._club)))
        for table, club in ((self.ours, world.manager.club), (self.theirs, self._club)):
            table.load(in_role_order(world.squads[club]))
            if self._first:
                table.select(lambda player: player.id == self._first)
        self._first = 0
        self._describe()

    def _table(self, name: str) -> Table[Player]:
        def terms(player: Player) -> tuple[int, int]:
            contract = offers.active_contract(self.game.world, player)
            return (contract.price, contract.last_season) if contract else (0, 0)

        def barred(player: Player) -> str:
            return objection(lambda: deals.movable_contract(self.game.world, player))

        who: Column[Player] = Column(
            tr("Player"),
            lambda one: one.name,
            colour=lambda one: "faint" if barred(one) else "text",
            picture=self.game.portrait,
            detail=lambda one: barred(one) or one.name,
        )
        listed = [
            who,
            *columns.who(self.game)[1:],
            columns.money("A season", lambda one: terms(one)[0], "His contract's price.", 72),
            columns.number("Until", lambda one: terms(one)[1], 48, "His contract's last season."),
        ]
        table: Table[Player] = Table(name, listed, self.game.go, tr("This club has no players."))
        table.setSelectionMode(table.SelectionMode.MultiSelection)
        table.picked.connect(self._describe)
        return table

    def _describe(self) -> None:
        gives, takes = (
            ", ".join(player.name for player in table.selection) or tr("no player")
            for table in (self.ours, self.theirs)
        )
        self.summary.setText(tr("You give {gives}, and get {takes}.", gives=gives, takes=takes))
        self.answer.clear()
        self.accept.hide()
        self.refusal.clear()

    def _propose(self) -> None:
        self._put(lambda: self.direction.value * parse_credits(self.credits.text()))

    def _put(self, credits: Callable[[], int]) -> None:
        answers: list[Deal | None] = []
        gives, takes = ([player.id for player in table.selection] for table in (self.ours, self.theirs))
        propose = self.game.commands.propose
        if not self.game.attempt(
            lambda: answers.append(propose(self._club, gives, takes, credits())), beside=self.refusal
        ):
            return
        if (counter := answers[0]) is None:
            self.credits.setText("0")
            self.answer.setText(tr("Agreed. The deal is done."))
            return
        self._counter = counter.credits
        wording = (
            "No, but they would agree if you paid {sum:,}." if self._counter >= 0 else "No, but they would pay {sum:,}."
        )
        self.answer.setText(tr(wording, sum=abs(self._counter)))
        self.accept.show()
