"""Putting a deal to another club."""

from collections.abc import Callable
from typing import Any

from shockball_desktop.app.queries.market.deals import DealCoach, DealPlanet, DealPlayer, DealQuote
from shockball_desktop.domain.credits import parse_credits
from shockball_desktop.domain.errors import Refusal, refusal_of
from shockball_desktop.domain.links import DealLink, Link, Page
from shockball_desktop.text.formats import listed, number, sentences, short_credits
from shockball_desktop.text.translate import Phrase, plural, tr, tr_in
from shockball_desktop.ui.galaxy.globes import globe
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models import columns
from shockball_desktop.ui.models.table import Column
from shockball_desktop.ui.people.market_actions import proposal_words
from shockball_desktop.ui.screens.base import Screen
from shockball_desktop.ui.widgets import spending
from shockball_desktop.ui.widgets.kit import Card, Segments, button, disable_for, field, label, note, row
from shockball_desktop.ui.widgets.spending import CashNote
from shockball_desktop.ui.widgets.table import DataTable
from shockball_desktop.ui.words import people

_Asset = DealPlanet | DealCoach


def _key(asset: _Asset) -> int | None:
    return asset.id if isinstance(asset, DealPlanet) else None


_FIRST_HAGGLE = 0.3


def _price(asked: int) -> str:
    if asked > 0:
        return tr("They ask {sum:,}.", sum=asked)
    if asked < 0:
        return tr("They would pay {sum:,}.", sum=-asked)
    return tr("They would agree if no money changed hands.")


def _prospects(quote: DealQuote) -> str:
    """Of a proposal that the club would discuss."""
    when = (
        plural("They would answer in {n} day.", "They would answer in {n} days.", quote.days)
        if quote.days
        else tr("They would answer at once.")
    )
    if quote.chance < 1:
        return sentences(
            tr(
                "The chance that they take your price is {chance:.0%}. If you are far off, a seller will stand by "
                "its price and a buyer will walk away.",
                chance=quote.chance,
            ),
            when,
        )
    room = (
        tr("They might even settle for no money at all.")
        if quote.asked is not None and quote.asked > 0 >= quote.lowest
        else tr("They might give way by up to {sum}.", sum=short_credits(quote.asked - quote.lowest))
        if quote.asked is not None and quote.asked > quote.lowest
        else ""
    )
    return sentences(room, when)


class DealScreen(Screen):
    hint = Phrase(
        "Select players, worlds or coaches on either side. Contracts go with them, and this season is "
        "already paid. Haggling takes longer, and gives a rival more time to step in."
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
        self.credits.textEdited.connect(lambda _: self._describe())
        self.kind = Segments([(False, tr("For good")), (True, tr("On loan"))], lambda _: self.refresh())
        self.summary, self.answer, self.refusal = label(kind="strong", wrap=True), note(kind=""), note(kind="error")
        self.cash = CashNote(game)
        self.submit = button(tr("Propose"), self._propose, "primary", "handshake")
        terms = Card(
            "",
            row((self.summary, 1), self.direction, self.credits, self.submit),
            self.answer,
            self.refusal,
            self.cash,
        )
        sides = row(
            Card(tr("You give"), (self.ours, 5), (self.our_assets, 2)),
            Card(tr("You get"), (self.theirs, 5), (self.their_assets, 2)),
            gap=12,
        )
        self.arrange(tr("Deal"), (sides, 1), terms, tools=(self.kind,))

    def open(self, link: Link) -> None:
        if isinstance(link, DealLink):
            self._club, self._wanted = link.club, link
            self.kind.choose(link.loan)
        self.credits.setText("0")
        for table in (self.ours, self.theirs, self.our_assets, self.their_assets):
            table.load([])

    def keep_choices(self) -> Callable[[], None]:
        direction, credits, loan = self.direction.value, self.credits.text(), self.kind.value

        def restore() -> None:
            self._wanted = None
            self.kind.choose(loan)
            self.direction.choose(direction)
            self.credits.setText(credits)

        return restore

    def refresh(self) -> None:
        deals, wanted, self._wanted = self.game.queries.deals, self._wanted, None
        self.title.setText(tr("A deal with {club}", club=self.game.club_name(self._club)))
        sides = ((self.ours, self.our_assets, self.game.today.club or 0), (self.theirs, self.their_assets, self._club))
        for players, others, club in sides:
            assets = deals.assets(club, self.kind.value)
            players.load(assets.players)
            others.load([*assets.worlds, *filter(None, [assets.coach])])
            others.setVisible(not self.kind.value)
            if wanted:
                players.select(lambda player: player.id == wanted.player)
                others.select(lambda asset: isinstance(asset, DealPlanet) and asset.id == wanted.planet)
        if wanted and wanted.coach:
            self.their_assets.select(lambda asset: isinstance(asset, DealCoach))
        self._suggest_price(_FIRST_HAGGLE * wanted.haggle) if wanted else self._describe()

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
                    globe(one.id, one.biosphere, 24) if isinstance(one, DealPlanet) else self.game.coach_face(one)
                ),
                detail=lambda one: one.refusal or one.name,
            ),
            Column(tr("About"), about, colour=lambda _: "muted"),
        ]
        table: DataTable[_Asset] = DataTable(name, shown, self.game.go, key=_key)
        table.expected_rows = 4
        table.setSelectionMode(table.SelectionMode.MultiSelection)
        table.picked.connect(self._take_their_price)
        return table

    def _table(self, name: str) -> DataTable[DealPlayer]:
        who: Column[DealPlayer] = Column(
            tr("Player"),
            lambda one: one.name,
            colour=lambda one: "faint" if one.refusal else "text",
            picture=self.game.player_face,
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
        table.picked.connect(self._take_their_price)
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

    def _terms(self) -> dict[str, Any]:
        """As `quote` and `propose` take them."""
        terms: dict[str, Any] = {"club": self._club, "loan": self.kind.value}
        for way, players, others in (("gives", self.ours, self.our_assets), ("takes", self.theirs, self.their_assets)):
            terms[way] = [player.id for player in players.selection]
            terms[f"{way}_worlds"] = [one.id for one in others.selection if isinstance(one, DealPlanet)]
            terms[f"{way}_coach"] = any(isinstance(one, DealCoach) for one in others.selection)
        return terms

    def _quote(self, credits: int | None = None) -> DealQuote:
        try:
            return self.game.queries.deals.quote(credits=credits, **self._terms())
        except Refusal as refusal:
            return DealQuote(None, str(refusal))

    def _take_their_price(self) -> None:
        self._suggest_price(0.0)

    def _suggest_price(self, haggle: float) -> None:
        """Their price, less this share of the most that they might give way by."""
        quote = self._quote()
        asked = quote.asked - int(round(haggle * (quote.asked - quote.lowest), -4)) if quote.asked else 0
        self.direction.choose(-1 if asked < 0 else 1)
        self.credits.setText(number(abs(asked)))
        self._describe()

    def _describe(self) -> None:
        mistake = refusal_of(self._typed_credits)
        credits = 0 if mistake else self._typed_credits()
        said, quote = tr("You give {gives}, and get {takes}.", **self._trade(credits)), self._quote(credits)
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
        refusal, promise = mistake or quote.refusal, tr("The borrower must start him in half of its league matches.")
        if quote.asked is None:
            self.answer.clear()
        else:
            names = listed(self.game.player(one).name for one in quote.unwanted)
            gain = sentences(
                tr("You would also pay him {sum:,} for the rest of the season.", sum=quote.pay_now)
                if quote.pay_now
                else "",
                tr(
                    "They have no use for {players}, so they add any pay that is still owed to their price.",
                    players=names,
                )
                if names
                else "",
                tr("Next season's contracts would cost you {sum} more.", sum=short_credits(quote.wages))
                if quote.wages > 0
                else "",
                spending.win_chance_words(quote.win_chance),
                *map(self._retirement, self._terms()["takes"]),
            )
            self.answer.setText(
                sentences(_price(quote.asked), "" if refusal else _prospects(quote), promise * self.kind.value, gain)
            )
        self.refusal.setText(refusal)
        self.refusal.setVisible(bool(refusal))
        self.cash.count(credits + quote.pay_now, quote.wages).setVisible(not refusal)
        disable_for(self.submit, refusal)

    def _retirement(self, player: int) -> str:
        last = self.game.queries.players.terms(player).retires_after
        return tr("{name} retires after season {last}.", name=self.game.player(player).name, last=last) if last else ""

    def _propose(self) -> None:
        self.cash.go_ahead(self._put)

    def _put(self) -> None:
        game, made = self.game, []
        if game.attempt(
            lambda: made.append(game.commands.propose(credits=self._typed_credits(), **self._terms())),
            beside=self.refusal,
        ):
            game.go(Page.DEALS)
            game.said.emit(proposal_words(made[0]))
