"""The map, and who holds what on it."""

from collections import defaultdict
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
from shockball_desktop.career.galaxy import envoys, holdings, wonders
from shockball_desktop.career.galaxy.state import Conquest, Loss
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


@dataclass(frozen=True, slots=True)
class Era:
    """The map as a season ended, or as it is today."""

    season: int
    holders: tuple[tuple[int, int], ...]
    """Each colony, and its club."""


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

    def marked(self) -> tuple[PlanetView, ...]:
        """The planets that follow no club, but stand out: known wonders, and those that the Core holds."""
        world = self._world
        return tuple(
            planet_view(world, one)
            for one in (*wonders.free_wonders(world, world.followed), *envoys.taken_worlds(world))
        )

    def history(self) -> tuple[Era, ...]:
        """From before the first season until today."""
        world, holders = self._world, dict[int, int]()
        changes: defaultdict[int, list[tuple[float, int, int]]] = defaultdict(list)
        for won in self._archive.rows(Conquest):
            changes[won.season].append((won.id, won.planet, won.club))
        for lost in self._archive.rows(Loss):
            changes[lost.season].append((lost.after + 0.5, lost.planet, 0))
        eras = []
        for season in range(world.state.season):
            holders |= {planet: club for _, planet, club in sorted(changes[season])}
            eras.append(Era(season, tuple((planet, club) for planet, club in holders.items() if club)))
        today = tuple((one.id, club) for club in world.clubs for one in world.colonies[club])
        return (*eras, Era(world.state.season, today))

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
