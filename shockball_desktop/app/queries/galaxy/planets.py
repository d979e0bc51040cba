"""All that can be learned of one planet, and the accounts of the user's own."""

from dataclasses import dataclass
from typing import NamedTuple

from shockball_desktop.app.queries.galaxy.views import (
    ExpeditionView,
    FriendlyView,
    PlanetView,
    TourView,
    expedition_view,
    friendly_view,
    planet_view,
    tour_view,
)
from shockball_desktop.app.queries.subject import Subject
from shockball_desktop.career.galaxy import academy_staff, diplomacy, holdings, perks, wonders
from shockball_desktop.career.galaxy.state import Tour
from shockball_desktop.career.galaxy.ways import discord, settling, touring
from shockball_desktop.career.players import intake
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import refusal_of
from shockball_desktop.galaxy.planets import Planet, Way


class Cause(NamedTuple):
    name: str
    points: float


@dataclass(frozen=True, slots=True)
class DiscordOutlook:
    level: float
    """What it is moving to. It can be past 100, and then so much more must be taken off."""
    causes: tuple[Cause, ...]
    alarming: bool
    """Whether it is high, or is heading there."""
    stirrers: tuple[int, ...]
    """The clubs whose agents are there, if the world is the user's."""


@dataclass(frozen=True, slots=True)
class OwnPlanet:
    """The sums are for a season."""

    planet: PlanetView
    following: float
    """In thousands."""
    stewards: int
    pays: float
    upkeep: float | None
    added_upkeep: float | None
    """What would be saved without it. A home planet has neither."""
    cannot_abandon: str


@dataclass(frozen=True, slots=True)
class ArenaChallenge:
    chance: float
    refusal: str
    hold: float
    """The chance that the tour fails, if he makes every challenge."""


@dataclass(frozen=True, slots=True)
class PlanetReport:
    planet: PlanetView
    star_kind: str
    distance: float | None
    """From the home of the club that the user follows."""
    discord: DiscordOutlook | None
    """If it is held."""
    own: OwnPlanet | None
    expedition: ExpeditionView | None
    tour: TourView | None
    arena_matches: tuple[FriendlyView, ...]
    """Of that tour, in the order that they were played."""
    challenge: ArenaChallenge | None
    """If the tour is against the user."""
    ways: tuple[Way, ...]
    """Those by which the user could try for it. `Career.queries.ventures` has their terms."""
    reach: float | None
    """The distance that counts, which a relay can shorten."""
    natives: tuple[int, ...]
    """The league's players who were born there, the best first."""


@dataclass(frozen=True, slots=True)
class Holdings:
    planets: tuple[OwnPlanet, ...]
    """The home planet first."""
    income: float
    upkeep: float
    """These two are for a season."""
    staff: int
    staff_a_week: float
    most_staff: int
    scholar_overall: float
    """The mean that the academy's new scholars can be expected to have."""


class PlanetQueries(Subject):
    def report(self, planet: int) -> PlanetReport:
        world, club, subject = self._world, self._own_club, holdings.find_planet(self._world, planet)
        subject, tour = wonders.as_known(world, world.followed, subject), touring.tour_of(world, subject)
        natives = [
            one
            for one in world.players.values()
            if one.born == planet and (one.club or one.reserved_by == world.followed)
        ]
        sent = next((one for one in world.expeditions.values() if one.planet == planet), None)
        played = self._archive.arena_matches(planet, touring.matches_played(tour)) if tour else []
        return PlanetReport(
            planet_view(world, subject),
            world.galaxy.star_map.kind_of(subject.star),
            holdings.distance(world, world.followed, subject) if world.followed else None,
            self._outlook(subject) if subject.holder else None,
            self._own(club, subject) if club and subject.holder == club.id else None,
            expedition_view(world, sent) if sent else None,
            tour_view(world, tour) if tour else None,
            tuple(map(friendly_view, reversed(played))),
            self._challenge(club, tour) if club and tour and tour.holder == club.id == subject.holder else None,
            self._ways(club, subject, tour) if club else (),
            perks.reach(world, world.followed, subject) if world.followed else None,
            tuple(one.id for one in sorted(natives, key=lambda one: -one.overall)),
        )

    def holdings(self) -> Holdings:
        """Of the user's club."""
        world, club = self._world, self._session.own_club()
        return Holdings(
            tuple(self._own(club, planet) for planet in (holdings.home(world, club.id), *world.colonies[club.id])),
            holdings.total_income(world, club),
            holdings.total_upkeep(world, club),
            int(world.backrooms[club.id].staff),
            academy_staff.staff_pace(world, club),
            academy_staff.staff_room(world.rules, club),
            intake.mean_overall(world, club),
        )

    def _outlook(self, planet: Planet) -> DiscordOutlook:
        world = self._world
        agents = discord.stirrers(world)[planet.id]
        causes = discord.causes(world, world.clubs[planet.holder or 0], planet, bool(agents))
        level, known = max(0.0, discord.level(world, planet, bool(agents))), world.is_ours(planet.holder)
        alarming = max(level, planet.discord) >= world.rules.planners.alarm
        return DiscordOutlook(level, tuple(map(Cause._make, causes.items())), alarming, tuple(agents) if known else ())

    def _own(self, club: Club, planet: Planet) -> OwnPlanet:
        world = self._world
        return OwnPlanet(
            planet_view(world, planet),
            planet.following,
            planet.stewards,
            holdings.paid(world, club, planet),
            None if planet.is_home else holdings.upkeep(world, club, planet),
            None if planet.is_home else holdings.added_upkeep(world, club, planet),
            refusal_of(lambda: holdings.check_own_colony(club, planet)),
        )

    def _challenge(self, club: Club, tour: Tour) -> ArenaChallenge:
        refusal = refusal_of(lambda: touring.check_challenge(self._world, club, tour))
        match = touring.match_chance(self._world, tour)
        return ArenaChallenge(1 - match, refusal, 1 - touring.chance_from_here(self._world, tour, match))

    def _ways(self, club: Club, planet: Planet, tour: Tour | None) -> tuple[Way, ...]:
        if planet.holder is None:
            return () if refusal_of(lambda: settling.check_free(self._world, club, planet)) else (Way.SETTLE,)
        if planet.holder == club.id or (tour and tour.club == club.id):
            return ()
        can_leave = not refusal_of(lambda: holdings.check_colony(planet))
        if diplomacy.at_peace(self._world, club.id, planet.holder):
            return (Way.DEAL,) if can_leave else ()
        return (Way.TOUR, Way.REVOLT, Way.DEAL) if can_leave else (Way.REVOLT,)
