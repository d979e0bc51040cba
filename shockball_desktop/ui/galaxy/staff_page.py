"""Your head coach and your agent, and the league's other coaches."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from shockball_desktop.career.finance import money
from shockball_desktop.career.galaxy import agents, assets, coaches, holdings
from shockball_desktop.career.galaxy.state import Answer, Assignment
from shockball_desktop.career.market import deals
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.head_coach import HeadCoach
from shockball_desktop.domain.tactics import Formation, Role
from shockball_desktop.match.balance import MODIFIERS, RULES
from shockball_desktop.text.formats import short_credits
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models import columns
from shockball_desktop.ui.models.table import Column, Look
from shockball_desktop.ui.widgets import marks
from shockball_desktop.ui.widgets.dialogs import ask
from shockball_desktop.ui.widgets.kit import (
    Card,
    Part,
    Segments,
    button,
    checkbox,
    column,
    disable_for,
    label,
    note,
    objection,
    picture,
    row,
)
from shockball_desktop.ui.widgets.showcase import Showcase
from shockball_desktop.ui.widgets.table import DataTable
from shockball_desktop.ui.words import as_tip

_TASKS = {
    Assignment.SPY: (
        "Spy",
        "Home and Rigs show your next opponent's formation and rigs, unless their agent is on guard.",
    ),
    Assignment.SCOUT: (
        "Scout",
        "Scouts' ranges are {narrower:.0%} narrower, and next season's graduate is {better:g} points better.",
    ),
    Assignment.GUARD: (
        "Guard",
        "He stops spies and hounding, blunts stirring, and makes your coach harder to approach.",
    ),
    Assignment.STIR: ("Stir", "He stirs discord on {target}."),
    Assignment.HOUND: ("Hound", "He hounds the coach of {target}, who resigns at a pressure of 100."),
}


class StaffPage(QWidget):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self.coach, self.duty = Card(tr("Head coach")), note(kind="")
        self.task = Segments([(task, tr(name)) for task, (name, _) in _TASKS.items()], self._assign)
        self.agent = Card(tr("Agent"), self.task, self.duty)
        self.table: DataTable[HeadCoach] = DataTable(
            tr("The league's coaches"), self._columns(), game.go, ours=lambda one: game.mark_of(one.club)
        )
        self.table.picked.connect(self._enable)
        self.odds = note(kind="")
        self.odds.setToolTip(
            as_tip(tr("If you approach him. He breaks by giving away his club's secrets, and turns by joining you."))
        )
        self.approach = button(tr("Approach"), self._approach, "primary", "account-arrow-left")
        self.hound = button(tr("Hound"), lambda: self._assign(Assignment.HOUND), icon="account-alert")
        self.deal = button(tr("Deal"), lambda: game.go(f"deal/{self._rival().id}/coach"), icon="handshake")
        league = Card("", (self.table, 1), row((self.odds, 1), self.hound, self.deal, self.approach))
        self.setLayout(row((column((self.coach, 1), self.agent, gap=12), 2), (league, 3), gap=12))

    def refresh(self) -> None:
        world, club = self._game.world, self._game.career.own_club()
        self.coach.show_only(*self._profile(club, world.coaches[club.id]))
        backroom = world.backrooms[club.id]
        self.agent.retitle(tr("Agent {name}", name=backroom.agent))
        task, number = backroom.orders
        self.task.choose(task)
        target = holdings.find_planet(world, number).name if number and task is Assignment.STIR else ""
        target = self._game.club_name(number) if number and task is Assignment.HOUND else target
        duty = tr(_TASKS[task][1], narrower=1 - RULES.agents.scouting, better=RULES.origins.scouted, target=target)
        self.duty.setText(tr("From Monday: {duty}", duty=duty) if backroom.next_task else duty)
        self.table.load(sorted(world.coaches.values(), key=lambda one: -one.ability))
        self._enable()

    def _profile(self, club: Club, coach: HeadCoach) -> list[Part]:
        game = self._game
        about = tr(
            "Age {age} · learns at ×{aptitude:g} · {wage} a season",
            age=coach.age,
            aptitude=coach.aptitude,
            wage=short_credits(money.coach_wage(RULES, coach)),
        )
        grid = QGridLayout()
        grid.setHorizontalSpacing(16)
        grid.setVerticalSpacing(4)
        shape = tr(
            "Added to this formation's strengths. At its peak of {peak:.0%}, the whole side is {all:.1%} stronger.",
            peak=RULES.coaches.peak_bonus,
            all=RULES.coaches.peak_bonus * MODIFIERS.drilled,
        )
        growth = tr(
            "Added to the growth of these players' caps. It peaks at {peak:.0%}.", peak=RULES.coaches.peak_bonus
        )
        for line, formation in enumerate(Formation):
            grid.addWidget(
                marks.gauge(
                    formation.label,
                    (RULES.coaches.peak_bonus * coach.formation_skill(formation)) / RULES.coaches.peak_bonus,
                    f"{(RULES.coaches.peak_bonus * coach.formation_skill(formation)):+.0%}",
                    "accent",
                    shape,
                ),
                line,
                0,
            )
        for line, role in enumerate(Role):
            grid.addWidget(
                marks.gauge(
                    role.label,
                    (RULES.coaches.peak_bonus * coach.role_skill(role)) / RULES.coaches.peak_bonus,
                    f"{(RULES.coaches.peak_bonus * coach.role_skill(role)):+.0%}",
                    role,
                    growth,
                ),
                line,
                1,
            )
        touring = checkbox(
            tr("With the touring side"),
            coach.on_tour,
            lambda on: game.attempt(lambda: game.galaxy.send_coach(on)),
            tr("The first team goes without him, and he is easier to approach and to hound."),
        )
        return [
            row(
                picture(game.likeness(coach, 64)),
                (column(None, label(coach.name, "lead"), note(about), None, gap=0), 1),
                gap=12,
            ),
            note(tr("He improves at the roles and formations that you field.")),
            grid,
            marks.gauge(
                tr("Loyalty"),
                coach.loyalty / 100,
                f"{coach.loyalty:.0f}",
                "good",
                tr("The higher, the likelier he is to resist a rival's approach."),
            ),
            marks.gauge(
                tr("Pressure"),
                coach.pressure / 100,
                f"{coach.pressure:.0f}",
                "bad",
                tr("From a rival's agent. At 100 he resigns."),
            ),
            disable_for(touring, objection(lambda: coaches.check_touring(game.world, club))),
            (Showcase(partial(game.likeness, coach), club.primary), 1),
        ]

    def _columns(self) -> list[Column[HeadCoach]]:
        game = self._game

        def best(coach: HeadCoach) -> Formation:
            return max(Formation, key=coach.formation_skill)

        return [
            Column(tr("Coach"), lambda one: one.name, picture=game.likeness),
            columns.club(game, lambda one: one.club),
            columns.counted("Age", "age", "He retires in his sixties."),
            Column(
                tr("Best at"),
                lambda one: max(one.formations),
                120,
                Look.NUMBER,
                tr("His best formation, and his bonus in it."),
                lambda one: f"{best(one).label} {(RULES.coaches.peak_bonus * one.formation_skill(best(one))):+.0%}",
            ),
            columns.bar("Loyalty", lambda one: one.loyalty, "The lower, the likelier he is to turn or to break.", 60),
        ]

    def _rival(self) -> Club:
        coach = self.table.current
        return self._game.world.clubs[coach.club] if coach and coach.club else self._game.career.own_club()

    def _enable(self) -> None:
        world, club, rival = self._game.world, self._game.career.own_club(), self._rival()
        nobody = tr("Select a rival's coach.") if rival is club else ""
        disable_for(self.approach, nobody or objection(lambda: coaches.check_approach(world, club, rival)))
        disable_for(self.hound, nobody)
        disable_for(
            self.deal,
            nobody
            or objection(lambda: assets.check_coach(world, rival))
            or objection(lambda: deals.check_window(world)),
        )
        backroom = world.backrooms[club.id]
        in_hand = (backroom.task, backroom.next_task)
        disable_for(self.task.buttons[Assignment.HOUND], "" if Assignment.HOUND in in_hand else nobody)
        disable_for(
            self.task.buttons[Assignment.STIR],
            "" if Assignment.STIR in in_hand else tr("Choose a rival's world on the map."),
        )
        hounding = tr("Hounding adds {pressure:.0f} pressure a week.", pressure=agents.weekly_pressure(world, rival))
        self.odds.setText(nobody or f"{self._chances(rival)} {hounding}")

    def _chances(self, rival: Club) -> str:
        odds = coaches.odds(self._game.world, self._game.career.own_club(), rival)
        chances = {answer.value: chance for answer, chance in odds.items()}
        return tr("Resists {resists:.0%}, breaks {breaks:.0%}, turns {turns:.0%}.", **chances)

    def _assign(self, task: Assignment) -> None:
        game, backroom = self._game, self._game.world.backrooms[self._game.career.own_club().id]
        known = backroom.next_target if task is backroom.next_task else backroom.target
        target = self._rival().id if task is Assignment.HOUND and self._rival() is not game.club else known
        game.attempt(partial(game.galaxy.assign_agent, task, target))

    def _approach(self) -> None:
        game, rival = self._game, self._rival()
        coach = game.world.coaches[rival.id]
        terms = tr(
            "It costs {fee}, and you get one approach a season. If he breaks, you learn his club's strategy, "
            "and its rigs for the season. If he turns, he replaces your coach, and you pay {worth} in compensation. "
            "He costs {wage} a season, and yours {own}.",
            wage=short_credits(money.coach_wage(RULES, coach)),
            own=short_credits(money.coach_wage(RULES, game.world.coaches[game.career.own_club().id])),
            fee=short_credits(RULES.coaches.approach_fee),
            worth=short_credits(coaches.worth(RULES, coach)),
        )

        def approach() -> None:
            answers: list[Answer] = []
            if game.attempt(lambda: answers.append(game.galaxy.approach(rival.id))):
                game.said.emit(
                    tr("{name} {answer}. The Inbox has the details.", name=coach.name, answer=tr(answers[0]))
                )

        ask(
            self,
            tr("Approach {name}?", name=coach.name),
            f"{self._chances(rival)} {terms}",
            tr("Approach"),
            approach,
        )
