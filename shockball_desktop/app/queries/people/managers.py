"""The user's board and fans, his record as a manager, the jobs that are going, and the other managers."""

from dataclasses import dataclass
from functools import partial

from shockball_desktop.app.queries.own_player import JobOffer, job_view
from shockball_desktop.app.queries.people.views import (
    FactorView,
    ManagerView,
    all_spells,
    factor_views,
    manager_view,
    standing_words,
)
from shockball_desktop.app.queries.subject import Subject, view_of
from shockball_desktop.career.people import board, fans, jobs, managers
from shockball_desktop.career.people.achievements import all_achievements
from shockball_desktop.career.people.bosses import owns
from shockball_desktop.career.people.club_state import Ending
from shockball_desktop.domain.club_type import ClubType
from shockball_desktop.domain.errors import refusal_of
from shockball_desktop.text.translate import from_data


@dataclass(frozen=True, slots=True)
class Pressure:
    """How the user stands with his board and his fans."""

    confidence: int
    standing: str
    is_owner: bool
    club_type: ClubType
    ultimatum: str
    """Its terms, or nothing."""
    warned: bool
    last_review: tuple[FactorView, ...]
    """What moved its confidence then, and since."""
    next_review: int | None
    """The week, if there is another this season."""
    forecast: tuple[FactorView, ...]
    """What would move it if it met today."""
    fan_mood: int
    fan_factors: tuple[FactorView, ...]
    gate: float
    """The share that their mood adds to the crowd."""
    home_edge: float
    """The share that playing at home adds to each player's strength."""


@dataclass(frozen=True, slots=True)
class SpellView:
    id: int
    manager: int | None
    """None for the user."""
    name: str
    club: int
    from_season: int
    to_season: int | None
    ending: Ending | None
    won: int
    drawn: int
    lost: int
    trophies: int
    promotions: int


@dataclass(frozen=True, slots=True)
class AchievementView:
    key: str
    name: str
    about: str
    progress: int
    needs: int
    season: int | None
    """In which it was earned."""


@dataclass(frozen=True, slots=True)
class Vacancy:
    job: JobOffer
    days: int
    """Until it is filled."""
    standard: int
    """The reputation that it looks for."""
    chance: float
    applied: bool
    cannot_apply: str


class ManagerQueries(Subject):
    def pressure(self) -> Pressure:
        world, club = self._world, self._session.own_club()
        room, rules = world.boardrooms[club.id], world.rules
        return Pressure(
            world.manager.confidence,
            standing_words(world, club.id),
            owns(world, club.id),
            room.type,
            board.ultimatum_terms(world, club),
            room.warned,
            factor_views(room.review),
            board.next_review(world, club),
            factor_views(board.review_factors(world, club)),
            round(room.fan_mood),
            factor_views(fans.factors_of(world, club)),
            rules.gate.mood * (room.fan_mood - 50),
            rules.modifiers.home * fans.backing(rules, room.fan_mood),
        )

    def confidence(self) -> tuple[tuple[float, int], ...]:
        """Before and after each change in his present job, and today. A time of 2.5 is half way through season 2."""
        self._session.own_club()
        world, state = self._world, self._world.state
        points: list[tuple[float, int]] = []
        for season, week, level in (*world.record.confidences, (state.season, state.week, world.manager.confidence)):
            when = season + min(1.0, (week - 1) / state.weeks)
            points += [(when, before) for _, before in points[-1:] if before != level] + [(when, int(level))]
        return tuple(points)

    def manager(self, manager: int = 0) -> ManagerView:
        """The user, unless one of the computer's is asked for."""
        return manager_view(self._session, manager)

    def in_work(self) -> tuple[ManagerView, ...]:
        """The greatest reputation first."""
        spells = all_spells(self._session)
        found = (manager_view(self._session, one.manager or 0, spells) for one in self._world.spells.values())
        return tuple(sorted(found, key=lambda one: -one.reputation))

    def spells(self, club: int | None = None) -> tuple[SpellView, ...]:
        """The user's, or those of all a club's managers. The latest first."""
        found = all_spells(self._session, club=club) if club else all_spells(self._session, manager=None)
        return tuple(view_of(SpellView, one) for one in reversed(found))

    def achievements(self) -> tuple[AchievementView, ...]:
        """Those that he has earned, and then the nearest."""
        record = self._world.record
        found = [
            AchievementView(
                key,
                from_data(one.name),
                from_data(one.about),
                min(one.needs, record.counts.get(one.feat, 0)),
                one.needs,
                record.achievements.get(key),
            )
            for key, one in all_achievements().items()
        ]
        return tuple(sorted(found, key=lambda one: (-(one.season or 0), -one.progress / one.needs)))

    def vacancies(self) -> tuple[Vacancy, ...]:
        """But for those that have been offered to him."""
        world = self._world
        return tuple(
            Vacancy(
                job_view(world, club),
                max(0, (room.vacant_until or 0) - world.state.day),
                round(managers.standard(world, club)),
                jobs.chance_of_job(world, club),
                club.id in world.record.applications,
                refusal_of(partial(jobs.check_application, world, club)),
            )
            for room, club in ((room, world.clubs[room.club]) for room in world.boardrooms.values())
            if room.vacant_until is not None and club.id not in world.manager.job_offers
        )
