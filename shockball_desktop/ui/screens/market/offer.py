"""The form for offering a contract."""

from PySide6.QtWidgets import QWidget

from shockball_desktop.app.queries.market.listings import OfferPreview, OfferTerms
from shockball_desktop.app.queries.views import ContractView, PlayerView
from shockball_desktop.domain.contract import Pledge
from shockball_desktop.domain.credits import parse_credits
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.text.formats import number, ordinal, sentences, short_credits
from shockball_desktop.text.translate import plural, tr
from shockball_desktop.ui import words
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models import columns
from shockball_desktop.ui.people.factors import factor_rows
from shockball_desktop.ui.widgets.kit import (
    Part,
    Picker,
    Segments,
    button,
    column,
    fact,
    field,
    note,
    panel,
    refill,
    row,
    set_kind,
    titled,
)
from shockball_desktop.ui.widgets.spending import CashNote, too_dear_words
from shockball_desktop.ui.words import as_tip

_OFFERS_SHOWN = 3


class OfferForm(QWidget):
    """For a free agent it is a bid, for a scholar a first contract, and for your own player a talk about renewing."""

    def __init__(self, game: Game, *, pinned: bool = False) -> None:
        """If it is `pinned`, the owner lays out its `entry`, so that scrolling cannot hide the price."""
        super().__init__()
        self._game = game
        self._player = 0
        self._suggested = ("", "")
        self._terms = OfferTerms(0, "")
        self.price = field(tr("Price a season"), placeholder=short_credits(6_500_000))
        self.ceiling = field(tr("Raise it for me, up to"), placeholder=tr("No raising"))
        self.ceiling.setToolTip(
            as_tip(tr("If a rival outbids you, your offer is raised just enough to lead, up to this price."))
        )
        for entry in (self.price, self.ceiling):
            entry.returnPressed.connect(self._offer)
            entry.textEdited.connect(self._preview)
        lengths = range(1, game.queries.rules.contracts.most_seasons + 1)
        self.seasons = Segments([(count, str(count)) for count in lengths], lambda _: self._suggest())
        self.promise: Picker[Pledge | None] = Picker(tr("Promise"), [(None, tr("Nothing"))], lambda _: self._suggest())
        self.submit = button(tr("Make offer"), self._offer, "primary")
        self.withdraw = button(tr("Withdraw"), self._withdraw)
        self.cost, self.refusal, self.reply, self.cash = note(), note(kind="error"), note(kind="warn"), CashNote(game)
        self._facts, self._bids, self._standing = column(gap=4), column(gap=4), column(gap=2)
        self._ceiling, self._promise = (
            panel(titled(one.accessibleName(), one)) for one in (self.ceiling, self.promise)
        )
        entry_rows = (
            row((titled(tr("Price a season"), self.price), 1), titled(tr("Seasons"), self.seasons)),
            row((self._ceiling, 1), self._promise),
        )
        costs, send = (self.cost, self.cash), (self.reply, self.refusal, row((self.submit, 1), self.withdraw))
        parts = column(self._bids, *entry_rows, *((*costs, *send) if pinned else (*send, *costs)), gap=6)
        parts.setContentsMargins(0, 8 * pinned, 0, 0)
        self.entry = panel(parts, "footer" if pinned else "")
        self._prospects = panel(self._standing)
        self.setLayout(column(self._facts, *([] if pinned else [self.entry]), self._prospects))

    def show_player(self, player: PlayerView) -> None:
        queries, club = self._game.queries, self._game.today.club
        if player.id != self._player:
            self._player, self._suggested = player.id, (self.price.text(), self.ceiling.text())
            self.seasons.choose(1)
            self.promise.choose(None)
            self.reply.clear()
        terms, rules = queries.market.terms(player.id), queries.rules.contracts
        floor = tr(
            "The least that can be offered for one season: {scale:,} × overall^{power:g}.",
            scale=rules.value_scale,
            power=rules.value_power,
        )
        facts: list[Part] = [
            fact(tr("Market value (minimum)"), number(terms.market_value), floor),
            fact(tr("Going rate a season"), number(player.going_rate), columns.GOING_RATE()),
        ]
        pending = queries.market.bidding(player.id).offers
        bids = [self._bid(offer, leads=offer is pending[0]) for offer in pending[:_OFFERS_SHOWN]]
        # Without the form, the bids go with the other facts.
        refill(self._bids, *([] if terms.refusal else bids))
        facts += bids if terms.refusal else []
        refill(
            self._facts,
            *facts,
            *([note(terms.refusal)] if terms.refusal and club and player.club in (None, club) else []),
        )
        for part in (self.entry, self._prospects):
            part.setVisible(not terms.refusal)
        self.withdraw.setVisible(self._ours() is not None)
        if not terms.refusal:
            self.promise.offer([(None, tr("Nothing")), *terms.pledges], self.promise.value)
            self._promise.setVisible(bool(terms.pledges))
            self._ceiling.setVisible(bool(terms.ceiling))
            self._suggest()

    def _bid(self, offer: ContractView, *, leads: bool) -> Part:
        queries = self._game.queries
        name = tr("Your offer") if offer.club == queries.today.club else queries.club(offer.club).name
        tip = sentences(
            plural("Pending, for {n} season.", "Pending, for {n} seasons.", offer.seasons),
            tr("To him it is worth {value:,}.", value=offer.value),
            plural(
                "The offer that he likes best wins when it has stood for {n} day.",
                "The offer that he likes best wins when it has stood for {n} days.",
                queries.rules.market.decision_days,
            ),
        )
        return fact(tr("{bidder} (leads)", bidder=name) if leads else name, number(offer.price), tip)

    def _ours(self) -> ContractView | None:
        pending = self._game.queries.market.bidding(self._player).offers
        return next((offer for offer in pending if offer.club == self._game.today.club), None)

    def _suggest(self) -> None:
        """Unless the user has typed a price of his own."""
        market = self._game.queries.market
        terms = self._terms = market.terms(self._player, self.seasons.value, self.promise.value)
        advised = market.bidding(self._player).ceiling or terms.prudent_ceiling
        ceiling = max(terms.suggested or 0, advised) if terms.ceiling and advised else 0
        fresh = number(terms.suggested or 0), number(ceiling) if ceiling else ""
        for entry, old, new in zip((self.price, self.ceiling), self._suggested, fresh, strict=True):
            if entry.text() == old:
                entry.setText(new)
        self._suggested = fresh
        self._preview()

    def _prices(self) -> tuple[int, int]:
        """A suggested ceiling gives way to a higher price that has been typed."""
        price, typed = parse_credits(self.price.text()), self.ceiling.text().strip()
        ceiling = parse_credits(typed) if typed and self._terms.ceiling else 0
        return price, 0 if ceiling < price and typed == self._suggested[1] else ceiling

    def _preview(self) -> None:
        queries, price, ceiling = self._game.queries, 0, 0
        try:
            price, ceiling = self._prices()
            preview = queries.market.preview_offer(self._player, price, self.seasons.value, self.promise.value, ceiling)
        except Refusal as refusal:
            preview = OfferPreview(str(refusal))
        today, cost, most = queries.today, "", short_credits(ceiling)
        if preview.first_season == today.season:
            cost = tr("You would pay {now} for this season.", now=short_credits(preview.due_now))
        elif start := preview.first_season:
            cost = tr("A renewal: held back from now, and paid when season {season} starts.", season=start)
        takes_all = self._terms.stretched and ceiling >= self._terms.ceiling
        rises = (
            tr("If other clubs bid, it could rise to {most} a season, which is all that you have.", most=most)
            if takes_all
            else tr("If other clubs bid, it could rise to {most} a season.", most=most)
        )
        cost = sentences(cost, rises if cost and ceiling > price else "")
        self.cost.setText(sentences(cost, words.board_cost(preview.confidence_cost)))
        set_kind(self.cost, "warn" if takes_all else "muted")
        too_dear = too_dear_words(self._terms.short_by) if price == self._terms.suggested else ""
        self.refusal.setText(too_dear or preview.refusal)
        refill(self._standing, *self._how_it_stands(preview))
        self.cash.setVisible(not preview.refusal)
        if not preview.refusal:
            self.cash.count(preview.more_now, preview.more_next_season)
        for text in (self.cost, self.reply, self.refusal):
            text.setVisible(bool(text.text()))

    def _how_it_stands(self, preview: OfferPreview) -> list[Part]:
        terms = self._terms
        if terms.patience is not None:
            asks = tr("He asks {price:,} a season.", price=terms.least or 0)
            patience = plural(
                "He may take less. If he refuses {n} more offer, he will stop bargaining and raise his price.",
                "He may take less. If he refuses {n} more offers, he will stop bargaining and raise his price.",
                terms.patience,
            )
            return [note(sentences(asks, patience if terms.patience and terms.least != terms.market_value else ""), "")]
        if not terms.ceiling:
            return [note(tr("A scholar signs his first contract at his market value, however long it is."), "")]
        if preview.refusal:
            return []
        rivals = [
            one for one in self._game.queries.market.bidding(self._player).offers if one.club != self._game.today.club
        ]
        if not rivals:
            place = tr("Nobody else has made an offer yet.")
        else:
            place = tr(
                "It would come {place} of his {count} offers.", place=ordinal(preview.rank), count=len(rivals) + 1
            )
        worth = tr("To him it is worth {value}, for these reasons, in per cent:", value=short_credits(preview.value))
        said = note(
            sentences(
                place,
                tr("A richer club could well go beyond your budget.") if terms.stretched else "",
                worth if preview.factors else "",
            ),
            "warn" if preview.rank > 1 else "",
        )
        return [said, *([factor_rows(preview.factors, "")] if preview.factors else [])]

    def _offer(self) -> None:
        self.cash.go_ahead(self._talk if self._terms.patience is not None else self._bid_for_him)

    def _bid_for_him(self) -> None:
        def offer() -> None:
            price, ceiling = self._prices()
            self._game.commands.offer(
                self._player, price, self.seasons.value, ceiling=ceiling, promise=self.promise.value
            )
            self._suggested = self.price.text(), self.ceiling.text()

        days = self._game.queries.rules.market.decision_days
        made = plural(
            "Offer made. He will answer in {least} or {n} day.",
            "Offer made. He will answer in {least} or {n} days.",
            days + 1,
            least=days,
        )
        self._game.attempt(offer, made, self.refusal)
        self.refusal.setVisible(bool(self.refusal.text()))

    def _talk(self) -> None:
        game = self._game

        def talk() -> None:
            if game.commands.negotiate(self._player, self._prices()[0], self.seasons.value, self.promise.value):
                self.reply.clear()
                game.said.emit(tr("{name} has signed.", name=game.player(self._player).name))
            elif game.queries.market.terms(self._player).patience:
                self.reply.setText(tr("“That is not enough. But I will come down a little.”"))
            else:
                self.reply.setText(tr("“I have heard enough. The price has gone up, and that is my last word.”"))
            self._suggested = self.price.text(), self.ceiling.text()

        game.attempt(talk, beside=self.refusal)
        self.refusal.setVisible(bool(self.refusal.text()))

    def _withdraw(self) -> None:
        if offer := self._ours():
            self._game.attempt(lambda: self._game.commands.withdraw(offer.id), tr("Offer withdrawn."))
