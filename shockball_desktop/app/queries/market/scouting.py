"""The user's scout: where he has gone, and where he could go."""

from collections import Counter
from dataclasses import dataclass
from functools import partial

from shockball_desktop.app.queries.subject import Subject
from shockball_desktop.career.scouting import missions
from shockball_desktop.career.scouting.fog import own_sight
from shockball_desktop.career.scouting.state import Errand, Mission
from shockball_desktop.domain.errors import refusal_of
from shockball_desktop.domain.realms import Region
from shockball_desktop.domain.tactics import Role


@dataclass(frozen=True, slots=True)
class MissionView:
    errand: Errand
    target: int
    """A player, a club or a region."""
    name: str
    days: int
    """Until his report."""


@dataclass(frozen=True, slots=True)
class Trip:
    """One that he could be sent on."""

    cost: int
    days: int
    refusal: str


@dataclass(frozen=True, slots=True)
class RegionView:
    region: Region
    clubs: tuple[int, ...]
    """Those whose home worlds are in it."""
    strangers: int
    """The players who grew up there, and of whom you know next to nothing."""
    find_chance: float
    """That a trip finds an unknown for your academy."""
    breeds: Role | None
    """The role that its unknowns most often have."""


class ScoutingQueries(Subject):
    def missions(self) -> tuple[MissionView, ...]:
        today = self._world.state.day
        return tuple(
            MissionView(one.errand, one.target, self._name(one), one.due - today + 1)
            for one in self._world.notebook.missions
        )

    def trip(self, errand: Errand, target: int) -> Trip:
        world, club = self._world, self._session.own_club()
        target = self._session.scouting_target(errand, target)
        refusal = refusal_of(partial(missions.check_mission, world, club, errand, target))
        return Trip(world.rules.scouting.missions[errand].cost, missions.days_for(world, club, errand), refusal)

    def regions(self) -> tuple[RegionView, ...]:
        world, sight = self._world, own_sight(self._world)
        strangers = Counter(
            one.home_club for one in world.players.values() if not one.reserved_by and not sight.level(one)
        )
        chance, homes = (
            missions.find_chance(world, self._session.own_club()),
            {one: missions.clubs_in(world, one) for one in Region},
        )
        return tuple(
            RegionView(
                region, tuple(clubs), sum(strangers[one] for one in clubs), chance, missions.breeds(world, region)
            )
            for region, clubs in homes.items()
            if clubs
        )

    def _name(self, mission: Mission) -> str:
        if mission.errand is Errand.REGION:
            return Region(mission.target).label
        return (self._session.player if mission.errand is Errand.PLAYER else self._session.club)(mission.target).name
