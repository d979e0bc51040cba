"""Putting a deal to another club."""

from collections.abc import Callable
from typing import Any

from shockball_desktop.app.queries.market.deals import DealCoach, DealPlanet, DealPlayer
from shockball_desktop.app.queries.views import DealView
from shockball_desktop.domain.credits import parse_credits
from shockball_desktop.domain.errors import refusal_of
from shockball_desktop.domain.links import DealLink, Link
from shockball_desktop.text.formats import listed, number
from shockball_desktop.text.translate import Phrase, plural, tr, tr_in
from shockball_desktop.ui.galaxy.globes import globe
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models import columns
from shockball_desktop.ui.models.table import Column
from shockball_desktop.ui.screens.base import Screen
from shockball_desktop.ui.widgets.kit import Card, Segments, button, field, label, note, row
from shockball_desktop.ui.widgets.table import DataTable
from shockball_desktop.ui.words import people, sentences

_Asset = DealPlanet | DealCoach


def _key(asset: _Asset) -> int | None:
    return asset.id if isinstance(asset, DealPlanet) else None


def _counter_offer(credits: int) -> str:
    if credits > 0:
        return tr("No, but they would agree if you paid {sum:,}.", sum=credits)
    if credits < 0:
        return tr("No, but they would pay {sum:,}.", sum=-credits)
    return tr("No, but they would agree if no money changed hands.")


class DealScreen(Screen):
    hint = Phrase(
        "Select players, worlds or coaches on either side. Contracts go with them, and this season is "
        "already paid. If the club says no, it names its price."
    )

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._club = 0
        self._wanted: DealLink | None = None
        """The link that led here, until what it asks for has been selected."""
        self.ours, self.theirs = self._table(tr("Your players")), self._table(tr("Their players"))
        self.our_assets, self.their_assets = (
            self._assets(tr("Your worlds and coach")),
            self._assets(tr("Their worlds and coach")),
        )
        self.direction = Segments([(1, tr("You pay")), (-1, tr("They pay"))], lambda _: self._describe())
        self.credits = field(tr("Credits"), "0")
        self.credits.returnPressed.connect(self._propose)
        self.credits.textChanged.connect(lambda _: self._describe())
        self.summary, self.answer, self.refusal = label(kind="strong", wrap=True), label(), note(kind="error")
        self._counter = 0
        self.accept = button(tr("Accept their counter-offer"), lambda: self._put(lambda: self._counter))
        self.submit = button(tr("Propose"), self._propose, "primary", "handshake")
        terms = Card(
            "",
            row((self.summary, 1), self.direction, self.credits, self.submit),
            row(self.answer, self.accept, (self.refusal, 1)),
        )
        sides = row(
            Card(tr("You give"), (self.ours, 5), (self.our_assets, 2)),
            Card(tr("You get"), (self.theirs, 5), (self.their_assets, 2)),
            gap=12,
        )
        self.arrange(tr("Deal"), (sides, 1), terms)

    def open(self, link: Link) -> None:
        if isinstance(link, DealLink):
            self._club, self._wanted = link.club, link
        self.credits.setText("0")
        for table in (self.ours, self.theirs, self.our_assets, self.their_assets):
            table.load([])

    def keep_choices(self) -> Callable[[], None]:
        direction, credits = self.direction.value, self.credits.text()

        def restore() -> None:
            self._wanted = None
            self.direction.choose(direction)
            self.credits.setText(credits)

        return restore

    def refresh(self) -> None:
        deals, wanted, self._wanted = self.game.queries.deals, self._wanted, None
        self.title.setText(tr("A deal with {club}", club=self.game.club_name(self._club)))
        sides = ((self.ours, self.our_assets, self.game.today.club or 0), (self.theirs, self.their_assets, self._club))
        for players, others, club in sides:
            assets = deals.assets(club)
            players.load(assets.players)
            others.load([*assets.worlds, *filter(None, [assets.coach])])
            if wanted:
                players.select(lambda player: player.id == wanted.player)
                others.select(lambda asset: isinstance(asset, DealPlanet) and asset.id == wanted.planet)
        if wanted and wanted.coach:
            self.their_assets.select(lambda asset: isinstance(asset, DealCoach))
        elif wanted and wanted.planet and self.their_assets.selection:
            self.direction.choose(1)
            self.credits.setText(number(deals.asking_price(wanted.planet)))
        self._describe()

    def _assets(self, name: str) -> DataTable[_Asset]:
        def about(asset: _Asset) -> str:
            if isinstance(asset, DealPlanet):
                return tr(
                    "{fans} followers, discord {discord}", fans=people(asset.following), discord=int(asset.discord)
                )
            return tr(
                "Head coach, {bonus:+.0%} at best",
                bonus=asset.best_bonus,
            )

        shown: list[Column[_Asset]] = [
            Column(
                tr("World or coach"),
                lambda one: one.name,
                colour=lambda one: "faint" if one.refusal else "text",
                picture=lambda one: (
                    globe(one.id, one.biosphere, 24) if isinstance(one, DealPlanet) else self.game.likeness(one)
                ),
                detail=lambda one: one.refusal or one.name,
            ),
            Column(tr("About"), about, colour=lambda _: "muted"),
        ]
        table: DataTable[_Asset] = DataTable(name, shown, self.game.go, key=_key)
        table.expected_rows = 4
        table.setSelectionMode(table.SelectionMode.MultiSelection)
        table.picked.connect(self._describe)
        return table

    def _table(self, name: str) -> DataTable[DealPlayer]:
        who: Column[DealPlayer] = Column(
            tr("Player"),
            lambda one: one.name,
            colour=lambda one: "faint" if one.refusal else "text",
            picture=self.game.portrait,
            detail=lambda one: one.refusal or one.name,
        )
        usual: list[Column[DealPlayer]] = columns.who(self.game)
        shown = [
            who,
            *usual[1:],
            columns.money(
                tr("A season"), lambda one: one.contract.price if one.contract else 0, tr("His contract's price."), 72
            ),
            columns.number(
                tr("Until"),
                lambda one: one.contract.last_season if one.contract else 0,
                48,
                tr("His contract's last season."),
            ),
        ]
        table: DataTable[DealPlayer] = DataTable(name, shown, self.game.go, tr("This club has no players."))
        table.setSelectionMode(table.SelectionMode.MultiSelection)
        table.picked.connect(self._describe)
        return table

    def _trade(self, credits: int) -> dict[str, str]:
        def side(players: DataTable[DealPlayer], others: DataTable[_Asset], cash: int) -> str:
            names = [one.name for one in players.selection] + [one.name for one in others.selection]
            return listed(names + [plural("{n:,} credit", "{n:,} credits", cash)] * (cash > 0)) or tr_in(
                "one side of a deal", "nothing"
            )

        return {
            "gives": side(self.ours, self.our_assets, credits),
            "takes": side(self.theirs, self.their_assets, -credits),
        }

    def _typed_credits(self) -> int:
        return self.direction.value * parse_credits(self.credits.text())

    def _describe(self) -> None:
        credits = 0 if refusal_of(self._typed_credits) else self._typed_credits()
        said = tr("You give {gives}, and get {takes}.", **self._trade(credits))
        given, taken = (
            any(isinstance(one, DealCoach) for one in table.selection) for table in (self.our_assets, self.their_assets)
        )
        if given != taken:
            name = next(one.name for one in self.our_assets.rows if isinstance(one, DealCoach))
            leaves, replaced = (
                Phrase("Your coach, {name}, would leave for nothing."),
                Phrase("A rookie would replace {name}."),
            )
            said = sentences(said, (leaves if taken else replaced)(name=name))
        self.summary.setText(said)
        self.answer.clear()
        self.accept.hide()
        self.refusal.clear()

    def _propose(self) -> None:
        self._put(self._typed_credits)

    def _put(self, credits: Callable[[], int]) -> None:
        answers: list[DealView | None] = []
        gives, takes = ([player.id for player in table.selection] for table in (self.ours, self.theirs))
        more: dict[str, Any] = {}
        for way, table in (("gives", self.our_assets), ("takes", self.their_assets)):
            more[f"{way}_worlds"] = [one.id for one in table.selection if isinstance(one, DealPlanet)]
            more[f"{way}_coach"] = any(isinstance(one, DealCoach) for one in table.selection)
        propose, trade = self.game.commands.propose, self._trade(0 if refusal_of(credits) else credits())
        if not self.game.attempt(
            lambda: answers.append(propose(self._club, gives, takes, credits(), **more)), beside=self.refusal
        ):
            return
        if (counter := answers[0]) is None:
            self.credits.setText("0")
            self.summary.setText(tr("You gave {gives}, and got {takes}.", **trade))
            self.answer.setText(tr("Agreed. The deal is done."))
            return
        self._counter = counter.credits
        self.answer.setText(_counter_offer(counter.credits))
        self.accept.show()
