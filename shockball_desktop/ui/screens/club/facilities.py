"""The Office's page of tickets, buildings and debt."""

from dataclasses import asdict
from functools import partial

from PySide6.QtWidgets import QFrame, QWidget

from shockball_desktop.app.queries.club.facilities import Building
from shockball_desktop.app.queries.views import BenefitView
from shockball_desktop.domain.club import Facility
from shockball_desktop.domain.ranges import TOP_LEVEL
from shockball_desktop.text.formats import sentences, short_credits
from shockball_desktop.text.translate import Phrase, tr
from shockball_desktop.ui import words
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.widgets.dialogs import ask
from shockball_desktop.ui.widgets.kit import (
    button,
    column,
    disable_for,
    label,
    note,
    panel,
    refill,
    row,
    spinner,
    titled,
)
from shockball_desktop.ui.widgets.showcase import Showcase, symbol
from shockball_desktop.ui.widgets.spending import CashNote, ask_to_spend, benefit_words

_SYMBOLS = {Facility.STADIUM: "stadium", Facility.TRAINING: "weight-lifter", Facility.ACADEMY: "school"}
_EFFECTS = {
    Facility.STADIUM: (Phrase("Now: {seats:,} seats."), Phrase("Next: {seats:,} seats.")),
    Facility.TRAINING: (
        Phrase(
            "Now: the young grow at {growth_pace:.0%} of the usual pace. Extra overall for everyone: {polish:g} a "
            "season."
        ),
        Phrase(
            "Next: the young grow at {growth_pace:.0%} of the usual pace. Extra overall for everyone: {polish:g} a "
            "season."
        ),
    ),
    Facility.ACADEMY: (
        Phrase("Now: new scholars average {scholar_overall:.0f}, and it houses {staff} staff."),
        Phrase("Next: new scholars average {scholar_overall:.0f}, and it houses {staff} staff."),
    ),
}
"""Of its level and of the next, from the fields of `BuildingEffects`."""


def _benefit(facility: Facility, benefit: BenefitView) -> str:
    if said := benefit_words(benefit):
        return said
    if facility is Facility.STADIUM:
        return tr("More seats would not pay yet. In an ordinary mood, your fans do not fill those that you have.")
    return tr("The next level would change nothing for your club as it is today.")


class FacilitiesPage(QWidget):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self.ticket = spinner(
            tr("Ticket price"),
            1,
            game.queries.rules.gate.dearest,
            1,
            lambda price: game.attempt(lambda: game.commands.set_ticket(price)),
        )
        self.ticket.setSingleStep(5)
        self.gate, self._buildings = note(kind=""), row(gap=12)
        self.rescue = button(tr("Ask the league for a rescue"), self._ask_rescue, icon="lifebuoy")
        in_debt = note(
            tr(
                "Debt costs {rate:.1%} a week and stops all offers. Income, a sale or a rescue clears it.",
                rate=game.queries.rules.debt.interest,
            )
        )
        self.setLayout(
            column(
                row(titled(tr("Ticket price"), self.ticket), (self.gate, 1), gap=16),
                (self._buildings, 1),
                row((in_debt, 1), self.rescue),
                gap=16,
            )
        )

    def refresh(self) -> None:
        facilities = self._game.queries.facilities
        tickets = facilities.tickets()
        self.ticket.blockSignals(True)
        self.ticket.setValue(tickets.price)
        self.ticket.blockSignals(False)
        self.gate.setText(
            tr(
                "At this price about {crowd:,} come to a league match, of {seats:,} seats, and pay {gate} a match. "
                "Your {fans:,} fans think {fair} fair; dearer tickets lose you some at each match.",
                crowd=tickets.crowd,
                seats=tickets.seats,
                gate=short_credits(tickets.takings),
                fans=tickets.fans,
                fair=tickets.fair_price,
            )
        )
        refill(self._buildings, *((self._building(building), 1) for building in facilities.buildings()))
        disable_for(self.rescue, facilities.rescue().refusal)

    def _building(self, building: Building) -> QFrame:
        game, facility, level = self._game, building.facility, building.level
        build = button(
            tr("Top level") if building.cost is None else tr("Build for {cost}", cost=short_credits(building.cost)),
            lambda: self._build(building),
            "primary",
        )
        sell = button(tr("Sell a level"), lambda: self._sell(building))
        now, later = _EFFECTS[facility]
        lines = [note(now(**asdict(building.effects)), "")]
        if building.next_effects:
            lines.append(note(later(**asdict(building.next_effects))))
        if building.benefit:
            lines.append(
                note(_benefit(facility, building.benefit), "good" if benefit_words(building.benefit) else "warn")
            )
        upkeep = note(tr("Upkeep: {cost} a season for each level.", cost=short_credits(building.upkeep)))
        pips = label(
            "●" * level + "○" * (TOP_LEVEL - level),
            "good",
            tr("Level {level} of {top}", level=level, top=TOP_LEVEL),
        )
        buttons = row(disable_for(sell, building.cannot_sell), (disable_for(build, building.cannot_build), 1))
        return panel(
            column(
                row(label(facility.label, "lead"), None, pips),
                *lines,
                upkeep,
                (Showcase(symbol(_SYMBOLS[facility], "text"), game.glow(game.today.club)), 1),
                buttons,
                margin=16,
            ),
            "inset",
        )

    def _build(self, building: Building) -> None:
        terms = tr("It costs {cost:,} now, and opens at once.", cost=building.cost)
        build = partial(self._game.commands.build, building.facility)
        cash = CashNote(self._game).count(building.cost or 0, running=int(building.upkeep))
        said = sentences(terms, _benefit(building.facility, building.benefit) if building.benefit else "")
        ask_to_spend(self, building.facility.label, said, cash, tr("Build"), lambda: self._game.attempt(build))

    def _sell(self, building: Building) -> None:
        terms = tr(
            "You get back {price:,}, which is {share:.0%} of what the level cost.",
            price=building.resale,
            share=self._game.queries.rules.buildings.resale,
        )
        sell = partial(self._game.commands.sell, building.facility)
        ask(
            self,
            building.facility.label,
            sentences(terms, words.board_cost(building.sale_costs)),
            tr("Sell"),
            lambda: self._game.attempt(sell),
        )

    def _ask_rescue(self) -> None:
        game = self._game
        terms = tr(
            "The debt is cleared. {lost} The board's confidence falls by {fall}.",
            lost=game.queries.facilities.rescue().losses,
            fall=game.queries.rules.debt.rescue_confidence,
        )
        ask(
            self,
            tr("Ask for a rescue?"),
            terms,
            tr("Accept the rescue"),
            lambda: game.attempt(game.commands.ask_rescue),
        )
