"""Founding a club: the homes and backers to choose from, the advice for its first squad, and its firsts."""

from collections.abc import Sequence
from dataclasses import dataclass

from shockball_desktop.app.queries.subject import Subject, view_of
from shockball_desktop.career.founder import advice, backers, founding, homes
from shockball_desktop.career.founder.advice import Signing
from shockball_desktop.career.founder.state import Foundation, Milestone
from shockball_desktop.career.galaxy import holdings
from shockball_desktop.career.news.kinds.founder import backer_terms
from shockball_desktop.career.world import World
from shockball_desktop.domain.backer import Backer
from shockball_desktop.domain.tactics import STACKED, Role
from shockball_desktop.rules.sections.stars import Biosphere


@dataclass(frozen=True, slots=True)
class Neighbour:
    name: str
    primary: str
    place: complex
    """Of its home world."""


@dataclass(frozen=True, slots=True)
class HomeChoice:
    planet: int
    name: str
    biosphere: Biosphere
    place: complex
    fans: int
    free_worlds: int
    near: tuple[Neighbour, ...]
    rival: Neighbour | None
    club_name: str


@dataclass(frozen=True, slots=True)
class FoundingChoices:
    homes: tuple[HomeChoice, ...]
    clubs: tuple[Neighbour, ...]
    backers: tuple[tuple[Backer, str], ...]
    """Each with his terms."""
    cash: int
    """That a club starts with, before any backer's."""


@dataclass(frozen=True, slots=True)
class PickView:
    role: Role
    step: Signing
    player: int | None
    price: int
    ceiling: int


@dataclass(frozen=True, slots=True)
class SquadAdvice:
    picks: tuple[PickView, ...]
    """By place, as in a lineup."""
    available: int
    """With what is held by offers that have been beaten, which following the advice withdraws."""
    at_most: int
    """What more would be spent, if every open or advised offer went to its ceiling."""


@dataclass(frozen=True, slots=True)
class BackerView:
    backer: Backer
    terms: str
    last_season: int
    content: bool
    due: int
    """What the club would receive if the season ended as things stand."""


@dataclass(frozen=True, slots=True)
class FirstView:
    milestone: Milestone
    season: int
    day: int
    match: int | None
    player: int | None


class FoundingQueries(Subject):
    def choices(self) -> FoundingChoices:
        return founding_choices(self._world)

    def advice(self, without: Sequence[int] = ()) -> SquadAdvice | None:
        """Only while a new club is building its first squad. It leaves out the players that it is to do `without`."""
        world, club = self._world, self._own_club
        if club is None or not advice.is_wanted(world, club):
            return None
        picks = tuple(
            PickView(one.role, one.step, one.player.id if one.player else None, one.price, one.ceiling)
            for one in advice.advise(world, club, without)
        )
        if all(one.step in (Signing.SIGNED, Signing.EMPTY) for one in picks) and len(world.squads[club.id]) >= STACKED:
            return None
        more = sum(
            one.ceiling - one.price * (one.step is Signing.OFFERED)
            for one in picks
            if one.step in (Signing.OFFERED, Signing.ADVISED)
        )
        return SquadAdvice(picks, advice.uncommitted(world, club), more)

    def backer(self) -> BackerView | None:
        """Of the user's club, for as long as his terms run."""
        world, club = self._world, self._own_club
        if club is None or (backer := backers.backer_of(world, club)) is None:
            return None
        last = world.in_memory(Foundation)[club.id].last_season
        return BackerView(
            backer,
            backer_terms(world.rules, backer),
            last,
            backers.is_content(world, club, backer),
            backers.due(world, club, backer),
        )

    def firsts(self, club: int) -> tuple[FirstView, ...]:
        """Only a club that the user founded has any."""
        founded = self._world.in_memory(Foundation).get(club)
        return tuple(view_of(FirstView, one) for one in founded.firsts) if founded else ()


def founding_choices(world: World) -> FoundingChoices:
    leaving, clubs = founding.making_way(world), {}
    for club in (one for one in world.clubs.values() if one is not leaving):
        home = holdings.home(world, club.id)
        clubs[club.id] = Neighbour(club.name, club.primary, complex(home.x, home.y))
    choices = tuple(
        HomeChoice(
            planet.id,
            planet.name,
            planet.biosphere,
            complex(planet.x, planet.y),
            fans,
            free,
            tuple(clubs[one] for one in near),
            clubs.get(rival or 0),
            name,
        )
        for planet, fans, free, near, rival, name in homes.home_choices(world, leaving)
    )
    terms = tuple((one, backer_terms(world.rules, one)) for one in Backer)
    return FoundingChoices(choices, tuple(clubs.values()), terms, world.rules.start.founding_cash)
