"""The Office's page of tickets, buildings and debt."""

from PySide6.QtWidgets import QFrame, QWidget

from shockball_desktop.career.finance import debt, facilities, money
from shockball_desktop.career.galaxy import youths
from shockball_desktop.career.news.kinds.board import rescue_losses
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club, Facility
from shockball_desktop.domain.ranges import TOP_LEVEL
from shockball_desktop.match.balance import RULES
from shockball_desktop.text.formats import short_credits
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.widgets.dialogs import ask
from shockball_desktop.ui.widgets.kit import (
    button,
    column,
    disable_for,
    label,
    note,
    objection,
    panel,
    refill,
    row,
    spinner,
    titled,
)
from shockball_desktop.ui.widgets.showcase import Showcase, symbol

_SYMBOLS = {Facility.STADIUM: "stadium", Facility.TRAINING: "weight-lifter", Facility.ACADEMY: "school"}


class FacilitiesPage(QWidget):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self.ticket = spinner(
            tr("Ticket price"),
            1,
            RULES.gate.dearest,
            1,
            lambda price: game.attempt(lambda: game.commands.set_ticket(price)),
        )
        self.ticket.setSingleStep(5)
        self.gate, self._buildings = note(kind=""), row(gap=12)
        self.rescue = button(tr("Ask the league for a rescue"), self._ask_rescue, icon="lifebuoy")
        in_debt = note(
            tr(
                "Debt costs {rate:.1%} a week and stops all offers. Income, a sale or a rescue clears it.",
                rate=RULES.debt.interest,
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
        world, club = self._game.world, self._game.career.own_club()
        self.ticket.blockSignals(True)
        self.ticket.setValue(club.ticket)
        self.ticket.blockSignals(False)
        crowd = money.crowd(world, club)
        self.gate.setText(
            tr(
                "At this price about {crowd:,} come to a league match, of {seats:,} seats, and pay {gate} a match. "
                "Your {fans:,} fans think {fair} fair; dearer tickets lose you some at each match.",
                crowd=crowd,
                seats=money.seats(RULES, club),
                gate=short_credits(crowd * club.ticket),
                fans=club.fans,
                fair=money.fair_ticket(world, club.division),
            )
        )
        refill(self._buildings, *((self._building(club, facility), 1) for facility in Facility))
        disable_for(self.rescue, objection(lambda: debt.rescue_terms(world, club)))

    def _building(self, club: Club, facility: Facility) -> QFrame:
        game, level = self._game, club.level(facility)
        top = objection(lambda: facilities.building_cost(RULES, club, facility))
        first = objection(lambda: facilities.resale_price(RULES, club, facility))
        build = button(
            tr("Top level")
            if top
            else tr("Build for {cost}", cost=short_credits(facilities.building_cost(RULES, club, facility))),
            lambda: self._confirm(facility, True),
            "primary",
        )
        sell = button(tr("Sell a level"), lambda: self._confirm(facility, False))
        lines = [note(tr("Now: {effect}", effect=_effect(game.world, club, facility, level)), "")]
        if not top:
            lines.append(note(tr("Next: {effect}", effect=_effect(game.world, club, facility, level + 1))))
        upkeep = note(
            tr("Upkeep: {cost} a season for each level.", cost=short_credits(RULES.facilities[facility].upkeep))
        )
        pips = label(
            "●" * level + "○" * (TOP_LEVEL - level),
            "good",
            tr("Level {level} of {top}", level=level, top=TOP_LEVEL),
        )
        buttons = row(
            disable_for(sell, first),
            (disable_for(build, objection(lambda: facilities.check_build(game.world, club, facility))), 1),
        )
        return panel(
            column(
                row(label(facility.label, "lead"), None, pips),
                *lines,
                upkeep,
                (Showcase(symbol(_SYMBOLS[facility], "text"), club.primary), 1),
                buttons,
                margin=16,
            ),
            "inset",
        )

    def _confirm(self, facility: Facility, building: bool) -> None:
        game, club = self._game, self._game.career.own_club()
        if building:
            terms = tr(
                "It costs {cost:,} now, and opens at once.", cost=facilities.building_cost(RULES, club, facility)
            )
        else:
            terms = tr(
                "You get back {price:,}, which is {share:.0%} of what the level cost.",
                price=facilities.resale_price(RULES, club, facility),
                share=RULES.buildings.resale,
            )
        command = game.commands.build if building else game.commands.sell
        ask(
            self,
            facility.label,
            terms,
            tr("Build") if building else tr("Sell"),
            lambda: game.attempt(lambda: command(facility)),
        )

    def _ask_rescue(self) -> None:
        game = self._game
        players, levels = debt.rescue_terms(game.world, game.career.own_club())
        lost = rescue_losses([one.name for one in players], levels)
        terms = tr(
            "The debt is cleared. {lost} The board's confidence falls by {fall}.",
            lost=lost,
            fall=RULES.debt.rescue_confidence,
        )
        ask(
            self,
            tr("Ask for a rescue?"),
            terms,
            tr("Accept the rescue"),
            lambda: game.attempt(game.commands.ask_rescue),
        )


def _effect(world: World, club: Club, facility: Facility, level: int) -> str:
    rules = world.rules
    if facility is Facility.STADIUM:
        return tr("{seats:,} seats.", seats=rules.gate.seats[level - 1])
    if facility is Facility.TRAINING:
        return tr("caps grow at {pace:.0%} of the usual pace.", pace=1 + rules.buildings.growth_per_level * (level - 1))
    overall, width = (
        youths.mean_overall(world, club, level),
        rules.market.scout_width - rules.market.scout_width_per_level * level,
    )
    return tr(
        "graduates average {overall:.0f}, scouts' ranges are at most {width:g} wide, and it houses {staff} staff.",
        overall=overall,
        width=width,
        staff=rules.staff.room[0] + rules.staff.room[1] * level,
    )
