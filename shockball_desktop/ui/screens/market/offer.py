"""The form for offering a contract."""

from PySide6.QtWidgets import QWidget

from shockball_desktop.app.queries.market.listings import OfferPreview
from shockball_desktop.app.queries.views import ContractView, PlayerView
from shockball_desktop.domain.credits import parse_credits
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.text.formats import number, short_credits
from shockball_desktop.text.translate import plural, tr
from shockball_desktop.ui import words
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models import columns
from shockball_desktop.ui.widgets.kit import (
    Part,
    Segments,
    button,
    column,
    fact,
    field,
    note,
    panel,
    refill,
    row,
    titled,
)

_OFFERS_SHOWN = 3


class OfferForm(QWidget):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self._player = 0
        self._suggested = ""
        self.price = field(tr("Price a season"), placeholder=short_credits(6_500_000))
        self.price.returnPressed.connect(self._offer)
        self.price.textEdited.connect(self._preview)
        lengths = range(1, game.queries.rules.contracts.most_seasons + 1)
        self.seasons = Segments([(count, str(count)) for count in lengths], lambda _: self._suggest())
        self.submit = button(tr("Make offer"), self._offer, "primary")
        self.withdraw = button(tr("Withdraw"), self._withdraw)
        self.cost, self.refusal = note(), note(kind="error")
        self._facts = column(gap=4)
        entry = row((titled(tr("Price a season"), self.price), 1), titled(tr("Seasons"), self.seasons))
        self._form = panel(column(entry, self.cost, self.refusal, row((self.submit, 1), self.withdraw)))
        self.setLayout(column(self._facts, self._form))

    def show_player(self, player: PlayerView) -> None:
        queries, club = self._game.queries, self._game.today.club
        if player.id != self._player:
            self._player, self._suggested = player.id, self.price.text()
            self.seasons.choose(1)
        terms, rules = queries.market.terms(player.id), queries.rules.contracts
        floor = tr(
            "The least that can be offered for one season: {scale:,} × overall^{power:g}.",
            scale=rules.value_scale,
            power=rules.value_power,
        )
        facts: list[Part] = [
            fact(tr("Market value"), number(terms.market_value), floor),
            fact(tr("Going rate a season"), number(player.going_rate), columns.GOING_RATE()),
        ]
        pending = queries.market.bidding(player.id).offers
        facts += [self._bid(offer, leads=offer is pending[0]) for offer in pending[:_OFFERS_SHOWN]]
        refill(self._facts, *facts, *([note(terms.refusal)] if club and terms.refusal else []))
        self._form.setVisible(not terms.refusal)
        self.withdraw.setVisible(self._ours() is not None)
        if not terms.refusal:
            self._suggest()

    def _bid(self, offer: ContractView, *, leads: bool) -> Part:
        queries = self._game.queries
        name = tr("Your offer") if offer.club == queries.today.club else queries.club(offer.club).name
        tip = words.sentences(
            plural("Pending, for {n} season.", "Pending, for {n} seasons.", offer.seasons),
            plural(
                "The best offer wins when it has stood for {n} day.",
                "The best offer wins when it has stood for {n} days.",
                queries.rules.market.decision_days,
            ),
        )
        return fact(tr("{bidder} (leads)", bidder=name) if leads else name, number(offer.price), tip)

    def _ours(self) -> ContractView | None:
        pending = self._game.queries.market.bidding(self._player).offers
        return next((offer for offer in pending if offer.club == self._game.today.club), None)

    def _suggest(self) -> None:
        """Unless the user has typed a price of his own."""
        if self.price.text() == self._suggested:
            self._suggested = number(self._game.queries.market.terms(self._player, self.seasons.value).suggested or 0)
            self.price.setText(self._suggested)
        self._preview()

    def _preview(self) -> None:
        queries, cost = self._game.queries, ""
        try:
            preview = queries.market.preview_offer(self._player, parse_credits(self.price.text()), self.seasons.value)
        except Refusal as refusal:
            preview = OfferPreview(str(refusal))
        if preview.first_season == queries.today.season:
            cost = tr("You would pay up to {now} for the rest of this season.", now=short_credits(preview.due_now))
        elif start := preview.first_season:
            cost = tr("A renewal: held back from now, and paid when season {season} starts.", season=start)
        budget = tr("Available Budget: {amount}.", amount=short_credits(queries.office.budget().available))
        self.cost.setText(words.sentences(cost, budget, words.board_cost(preview.confidence_cost)))
        self.refusal.setText(preview.refusal)

    def _offer(self) -> None:
        def offer() -> None:
            self._game.commands.offer(self._player, parse_credits(self.price.text()), self.seasons.value)
            self._suggested = self.price.text()

        days = self._game.queries.rules.market.decision_days
        made = plural(
            "Offer made. He will answer in {least} or {n} day.",
            "Offer made. He will answer in {least} or {n} days.",
            days + 1,
            least=days,
        )
        self._game.attempt(offer, made, self.refusal)

    def _withdraw(self) -> None:
        if offer := self._ours():
            self._game.attempt(lambda: self._game.commands.withdraw(offer.id), tr("Offer withdrawn."), self.refusal)
