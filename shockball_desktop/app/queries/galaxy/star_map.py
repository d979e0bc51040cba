"""The map, and who holds what on it."""

from dataclasses import dataclass

from shockball_desktop.app.queries.galaxy.views import (
    ExpeditionView,
    PlanetView,
    TourView,
    expedition_view,
    planet_view,
    tour_view,
)
from shockball_desktop.app.queries.subject import Subject, view_of
from shockball_desktop.career.galaxy import holdings
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.galaxy.planets import Way
from shockball_desktop.galaxy.star_map import StarMap
from shockball_desktop.text.translate import tr


@dataclass(frozen=True, slots=True)
class Territory:
    club: int
    home: int
    planets: int
    """How many it holds, with its home."""


@dataclass(frozen=True, slots=True)
class ConquestView:
    """A planet that changed hands."""

    id: int
    season: int
    planet: PlanetView
    """As it is now."""
    club: int
    loser: int | None
    way: Way


class MapQueries(Subject):
    def stars(self) -> StarMap:
        """The arrays of the stars, and of their planets as they were before any play."""
        return self._world.galaxy.star_map

    def planet(self, planet: int) -> PlanetView:
        return planet_view(self._world, holdings.find_planet(self._world, planet))

    def system(self, star: int) -> tuple[PlanetView, ...]:
        """From the innermost."""
        star_map = self.stars()
        if not 0 <= star < star_map.stars:
            remedy = tr("Choose from 0 to {last:,}.", last=star_map.stars - 1)
            raise Refusal(tr("There is no star {star}.", star=star), remedy)
        return tuple(map(self.planet, star_map.system(star)))

    def held(self) -> tuple[PlanetView, ...]:
        """Every planet that follows a club."""
        world = self._world
        return tuple(planet_view(world, planet) for planet in world.planets.values() if planet.holder)

    def territories(self) -> tuple[Territory, ...]:
        """The largest first."""
        world = self._world
        each = (Territory(club, world.backrooms[club].home, 1 + len(world.colonies[club])) for club in world.clubs)
        return tuple(sorted(each, key=lambda one: -one.planets))

    def expeditions(self) -> tuple[ExpeditionView, ...]:
        return tuple(expedition_view(self._world, sent) for sent in self._world.expeditions.values())

    def tours(self) -> tuple[TourView, ...]:
        return tuple(tour_view(self._world, tour) for tour in self._world.tours.values())

    def conquests(self) -> tuple[ConquestView, ...]:
        """The latest first."""
        return tuple(view_of(ConquestView, one, planet=self.planet(one.planet)) for one in self._archive.conquests())
