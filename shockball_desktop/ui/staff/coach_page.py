"""Your head coach and your agent, and the league's other coaches."""

from functools import partial

from PySide6.QtWidgets import QWidget

from shockball_desktop.app.queries.galaxy.staff import CoachView, Orders, RivalCoach
from shockball_desktop.app.vocabulary import Assignment, CoachAnswer
from shockball_desktop.domain.links import DealLink
from shockball_desktop.text.formats import sentences, short_credits
from shockball_desktop.text.translate import Phrase, tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models import columns
from shockball_desktop.ui.models.table import Column, Look
from shockball_desktop.ui.staff.coach_profile import coach_profile
from shockball_desktop.ui.widgets.kit import (
    Card,
    Segments,
    button,
    column,
    disable_for,
    note,
    row,
)
from shockball_desktop.ui.widgets.spending import CashNote, ask_to_spend, benefit_words
from shockball_desktop.ui.widgets.table import DataTable
from shockball_desktop.ui.words import as_tip

_DUTIES = {
    Assignment.SPY: Phrase(
        "Home and Rigs show your next opponent's formation and rigs, and Tactics shows its coach's orders, "
        "unless their agent is on guard."
    ),
    Assignment.SCOUT: Phrase(
        "Your scout's ranges are {narrower:.0%} narrower, and new scholars' overall is {better:g} higher."
    ),
    Assignment.GUARD: Phrase("He stops spies and hounding, blunts stirring, and makes your coach harder to approach."),
    Assignment.STIR: Phrase("He stirs discord on {target}."),
    Assignment.HOUND: Phrase("He hounds the coach of {target}, who resigns at a pressure of 100."),
}
_ANSWERS = {
    CoachAnswer.RESISTS: Phrase("{name} resists. The Inbox has the details."),
    CoachAnswer.BREAKS: Phrase("{name} breaks. The Inbox has the details."),
    CoachAnswer.TURNS: Phrase("{name} turns. The Inbox has the details."),
}


class CoachPage(QWidget):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self.coach, self.duty = Card(tr("Head coach")), note(kind="")
        self.assignment = Segments([(one, one.label) for one in _DUTIES], self._assign)
        self.agent = Card(tr("Agent"), self.assignment, self.duty)
        self.table: DataTable[CoachView] = DataTable(
            tr("The league's coaches"), self._columns(), game.go, ours=lambda one: game.mark_of(one.club)
        )
        self.table.picked.connect(self._enable)
        self.odds = note(kind="")
        self.odds.setToolTip(
            as_tip(tr("If you approach him. He breaks by giving away his club's secrets, and turns by joining you."))
        )
        self.approach = button(tr("Approach"), self._approach, "primary", "account-arrow-left")
        self.hound = button(tr("Hound"), lambda: self._assign(Assignment.HOUND), icon="account-alert")
        self.deal = button(tr("Deal"), lambda: game.go(DealLink(self._rival() or 0, coach=True)), icon="handshake")
        league = Card("", (self.table, 1), row((self.odds, 1), self.hound, self.deal, self.approach))
        self.setLayout(row((column((self.coach, 1), self.agent, gap=12), 2), (league, 3), gap=12))

    def refresh(self) -> None:
        staff = self._game.queries.staff
        self.coach.show_only(*coach_profile(self._game))
        agent = staff.agent()
        self.agent.retitle(tr("Agent {name}", name=agent.name))
        self.assignment.choose(agent.orders.assignment)
        duty = self._duty(agent.orders)
        self.duty.setText(tr("From Monday: {duty}", duty=duty) if agent.from_monday else duty)
        self.table.load(staff.coaches())
        self._enable()

    def _duty(self, orders: Orders) -> str:
        game, rules, target = self._game, self._game.queries.rules, ""
        if orders.target and orders.assignment is Assignment.STIR:
            target = game.queries.galaxy.planet(orders.target).name
        elif orders.target:
            target = game.club_name(orders.target)
        return _DUTIES[orders.assignment](
            narrower=1 - rules.agents.scouting, better=rules.origins.scouted, target=target
        )

    def _columns(self) -> list[Column[CoachView]]:
        game = self._game
        first, last = game.queries.rules.coaches.retire_ages
        retires = tr("He retires between the ages of {first} and {last}.", first=first, last=last)
        loyalty = tr("The lower, the likelier he is to turn or to break.")
        return [
            Column(tr("Coach"), lambda one: one.name, picture=game.coach_face),
            columns.club(game, lambda one: one.club),
            columns.number(tr("Age"), lambda one: one.age, 40, retires),
            Column(
                tr("Best at"),
                lambda one: one.best_bonus,
                120,
                Look.NUMBER,
                tr("His best formation, and his bonus in it."),
                lambda one: tr("{formation} {bonus:+.0%}", formation=one.best_formation.label, bonus=one.best_bonus),
            ),
            columns.bar(tr("Loyalty"), lambda one: one.loyalty, loyalty, 60),
        ]

    def _rival(self) -> int | None:
        """The club of the coach who is selected, unless it is the user's."""
        coach = self.table.current
        return coach.club if coach and coach.club != self._game.today.club else None

    def _in_hand(self) -> dict[Assignment, int | None]:
        """The target of what the agent is doing, and of what he has been told to do."""
        agent = self._game.queries.staff.agent()
        return {orders.assignment: orders.target for orders in (agent.now, agent.orders)}

    def _enable(self) -> None:
        club, in_hand = self._rival(), self._in_hand()
        rival = self._game.queries.staff.rival_coach(club) if club else None
        nobody = "" if rival else tr("Select a rival's coach.")
        disable_for(self.approach, rival.cannot_approach if rival else nobody)
        disable_for(self.hound, nobody)
        disable_for(self.deal, rival.cannot_deal if rival else nobody)
        for assignment, needs in (
            (Assignment.HOUND, nobody),
            (Assignment.STIR, tr("Choose a rival's world on the map.")),
        ):
            disable_for(self.assignment.buttons[assignment], "" if assignment in in_hand else needs)
        hounding = tr("Hounding adds {pressure:.0f} pressure a week.", pressure=rival.hounding) if rival else ""
        self.odds.setText(sentences(benefit_words(rival.benefit), _chances(rival), hounding) if rival else nobody)

    def _assign(self, assignment: Assignment) -> None:
        chosen = self._rival() if assignment is Assignment.HOUND else None
        self._game.attempt(
            partial(self._game.commands.assign_agent, assignment, chosen or self._in_hand().get(assignment))
        )

    def _approach(self) -> None:
        game, club = self._game, self._rival() or 0
        rival = game.queries.staff.rival_coach(club)
        coach = rival.coach
        terms = tr(
            "It costs {fee}, and you get one approach a season. If he breaks, you learn his club's strategy, "
            "and its rigs for the season. If he turns, he replaces your coach, and you pay {worth} in compensation. "
            "He costs {wage} a season, and yours {own}.",
            wage=short_credits(coach.wage),
            own=short_credits(game.queries.staff.coach().coach.wage),
            fee=short_credits(game.queries.rules.coaches.approach_fee),
            worth=short_credits(coach.compensation),
        )

        def approach() -> None:
            answers: list[CoachAnswer] = []
            if game.attempt(lambda: answers.append(game.commands.approach(club))):
                game.said.emit(_ANSWERS[answers[0]](name=coach.name))

        fee, own = int(game.queries.rules.coaches.approach_fee), game.queries.staff.coach().coach
        cash = CashNote(game).count(fee + coach.compensation, running=int(coach.wage - own.wage))
        said = sentences(_chances(rival), terms, benefit_words(rival.benefit))
        ask_to_spend(self, tr("Approach {name}?", name=coach.name), said, cash, tr("Approach"), approach)


def _chances(rival: RivalCoach) -> str:
    return tr(
        "Resists {resists:.0%}, breaks {breaks:.0%}, turns {turns:.0%}.",
        resists=rival.resists,
        breaks=rival.breaks,
        turns=rival.turns,
    )
