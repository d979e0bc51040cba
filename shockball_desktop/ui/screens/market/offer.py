"""The form for offering a contract."""

from PySide6.QtWidgets import QWidget

from shockball_desktop.career.finance import money
from shockball_desktop.career.market import offers
from shockball_desktop.career.market.prices import going_rate, least_price, market_value
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.contract import Contract
from shockball_desktop.domain.credits import parse_credits
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.player import Player
from shockball_desktop.match.balance import RULES
from shockball_desktop.text.formats import short_credits
from shockball_desktop.text.translate import tr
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
    objection,
    panel,
    refill,
    row,
    titled,
)

_STEP = 100_000


class OfferForm(QWidget):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self._player = 0
        self._suggested = ""
        self.price = field(tr("Price a season"), placeholder="6.5m")
        self.price.returnPressed.connect(self._offer)
        self.price.textEdited.connect(self._preview)
        self.seasons = Segments(
            [(count, str(count)) for count in range(1, RULES.contracts.most_seasons + 1)], lambda _: self._suggest()
        )
        self.submit = button(tr("Make offer"), self._offer, "primary")
        self.withdraw = button(tr("Withdraw"), self._withdraw)
        self.cost, self.refusal = note(), note(kind="error")
        self._facts = column(gap=4)
        entry = row((titled(tr("Price a season"), self.price), 1), titled(tr("Seasons"), self.seasons))
        self._form = panel(column(entry, self.cost, self.refusal, row((self.submit, 1), self.withdraw)))
        self.setLayout(column(self._facts, self._form))

    def show_player(self, player: Player) -> None:
        world, club = self._game.world, self._game.club
        if player.id != self._player:
            self._player, self._suggested = player.id, self.price.text()
            self.seasons.choose(1)
        facts: list[Part] = [
            fact(tr("Market value"), f"{market_value(RULES, player):,}", tr(columns.MARKET_VALUE)),
            fact(tr("Going rate a season"), f"{going_rate(RULES, player.overall):,}", tr(columns.GOING_RATE)),
        ]
        for place, offer in enumerate(offers.pending_offers(world, player)[:3]):
            name = tr("Your offer") if club and offer.club == club.id else world.clubs[offer.club].name
            tip = tr(
                "Pending, for {seasons}. The best offer wins when it has stood for two days.",
                seasons=words.seasons(offer.seasons),
            )
            facts.append(fact(name + (tr(" (leads)") if place == 0 else ""), f"{offer.price:,}", tip))
        barred = objection(lambda: offers.first_season(world, club, player)) if club else ""
        refill(self._facts, *facts, *([note(barred)] if barred else []))
        self._form.setVisible(club is not None and not barred)
        self.withdraw.setVisible(self._ours() is not None)
        if club and not barred:
            self._suggest()

    def _subjects(self) -> tuple[Club, Player]:
        return self._game.career.own_club(), self._game.career.living(self._player)

    def _ours(self) -> Contract | None:
        pending = offers.pending_offers(self._game.world, self._game.career.living(self._player))
        return next((offer for offer in pending if offer.club == self._game.world.manager.club), None)

    def _suggest(self) -> None:
        """The least that would lead and is likely to stay there, unless the user has typed a price of his own."""
        world, (club, player) = self._game.world, self._subjects()
        if self.price.text() == self._suggested:
            ahead = offers.first_season(world, club, player) - world.state.season
            beaten = [(offer.price // _STEP + 1) * _STEP for offer in offers.pending_offers(world, player)]
            going = (
                0 if ahead else min(going_rate(RULES, player.overall), money.available(world, club)) // _STEP * _STEP
            )
            self._suggested = f"{max([least_price(RULES, player, ahead, self.seasons.value), going, *beaten]):,}"
            self.price.setText(self._suggested)
        self._preview()

    def _preview(self) -> None:
        world, (club, player) = self._game.world, self._subjects()
        self.refusal.clear()
        budget = tr("Available Budget: {amount}.", amount=short_credits(money.available(world, club)))
        try:
            price = parse_credits(self.price.text())
            start = offers.check_offer(world, club, player, price, self.seasons.value)
        except Refusal as refusal:
            self.cost.setText(budget)
            self.refusal.setText(str(refusal))
            return
        if start > world.state.season:
            self.cost.setText(
                tr(
                    "A renewal: held back from now, and paid when season {season} starts. {budget}",
                    season=start,
                    budget=budget,
                )
            )
        else:
            now = short_credits(price * world.state.days_left // world.state.days)
            self.cost.setText(
                tr("You would pay up to {now} for the rest of this season. {budget}", now=now, budget=budget)
            )

    def _offer(self) -> None:
        def offer() -> None:
            self._game.commands.offer(self._player, parse_credits(self.price.text()), self.seasons.value)
            self._suggested = self.price.text()

        self._game.attempt(offer, tr("Offer made. He will answer in two or three days."), self.refusal)

    def _withdraw(self) -> None:
        if offer := self._ours():
            self._game.attempt(lambda: self._game.commands.withdraw(offer.id), tr("Offer withdrawn."), self.refusal)
