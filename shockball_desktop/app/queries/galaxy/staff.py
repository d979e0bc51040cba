"""The head coaches, and the user's agent."""

from dataclasses import dataclass

from shockball_desktop.app.queries.subject import Subject, view_of
from shockball_desktop.app.queries.views import BenefitView
from shockball_desktop.career.backroom import agents, coaches
from shockball_desktop.career.backroom.state import Assignment, CoachAnswer
from shockball_desktop.career.finance import benefits, money
from shockball_desktop.career.galaxy.ways import assets
from shockball_desktop.career.market import deals
from shockball_desktop.domain.errors import refusal_of
from shockball_desktop.domain.head_coach import HeadCoach
from shockball_desktop.domain.tactics import Formation


@dataclass(frozen=True, slots=True)
class CoachView:
    """As the league knows him."""

    id: int
    name: str
    species: str
    age: int
    club: int | None
    player: int | None
    loyalty: float
    best_formation: Formation
    best_bonus: float
    """The share that he adds to that formation's strengths."""
    wage: int
    compensation: int
    """What a club pays for turning him."""


@dataclass(frozen=True, slots=True)
class OwnCoach:
    coach: CoachView
    aptitude: float
    formation_bonuses: tuple[float, ...]
    role_bonuses: tuple[float, ...]
    """In the order of `Formation` and of `Role`."""
    peak_strength: float
    """The share that a formation's bonus adds to the whole side, once it is at its peak."""
    pressure: float
    on_tour: bool
    cannot_travel: str
    """Why he can neither join the touring side nor come home from it."""


@dataclass(frozen=True, slots=True)
class RivalCoach:
    """What can be done about him."""

    coach: CoachView
    resists: float
    breaks: float
    turns: float
    """The chance of each answer to an approach."""
    hounding: float
    """The pressure that it would add each week."""
    benefit: BenefitView
    """Of having him in place of yours."""
    cannot_approach: str
    cannot_deal: str


@dataclass(frozen=True, slots=True)
class Orders:
    assignment: Assignment
    target: int | None
    """The planet that he stirs, or the club whose coach he hounds."""


@dataclass(frozen=True, slots=True)
class AgentView:
    name: str
    now: Orders
    from_monday: Orders | None
    """If he has been told to change."""

    @property
    def orders(self) -> Orders:
        """For next week."""
        return self.from_monday or self.now


class StaffQueries(Subject):
    def coaches(self) -> tuple[CoachView, ...]:
        """The league's, the ablest first."""
        return tuple(map(self._view, sorted(self._world.coaches.values(), key=lambda coach: -coach.ability)))

    def coach(self) -> OwnCoach:
        world, club = self._world, self._session.own_club()
        coach = world.coaches[club.id]
        return view_of(
            OwnCoach,
            coach,
            coach=self._view(coach),
            formation_bonuses=tuple(coaches.bonus(world.rules, skill) for skill in coach.formations),
            role_bonuses=tuple(coaches.bonus(world.rules, skill) for skill in coach.roles),
            peak_strength=coaches.bonus(world.rules, 1.0) * world.rules.modifiers.drilled,
            cannot_travel=refusal_of(lambda: coaches.check_touring(world, club)),
        )

    def rival_coach(self, club: int) -> RivalCoach:
        world, ours, rival = self._world, self._session.own_club(), self._session.in_league(club)
        odds = coaches.odds(world, ours, rival)
        return RivalCoach(
            self._view(world.coaches[club]),
            odds[CoachAnswer.RESISTS],
            odds[CoachAnswer.BREAKS],
            odds[CoachAnswer.TURNS],
            agents.weekly_pressure(world, rival),
            BenefitView(*benefits.of_coach(world, ours, world.coaches[club])),
            refusal_of(lambda: coaches.check_approach(world, ours, rival)),
            refusal_of(lambda: assets.check_coach(world, rival)) or refusal_of(lambda: deals.check_window(world)),
        )

    def agent(self) -> AgentView:
        backroom = self._world.backrooms[self._session.own_club().id]
        changed = Orders(*backroom.orders) if backroom.next_task else None
        return AgentView(backroom.agent, Orders(backroom.task, backroom.target), changed)

    def _view(self, coach: HeadCoach) -> CoachView:
        rules, best = self._world.rules, max(Formation, key=coach.formation_skill)
        return view_of(
            CoachView,
            coach,
            best_formation=best,
            best_bonus=coaches.bonus(rules, coach.formation_skill(best)),
            wage=money.coach_wage(rules, coach),
            compensation=coaches.worth(rules, coach),
        )
