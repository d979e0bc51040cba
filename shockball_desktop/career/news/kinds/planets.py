"""Planets that are settled, revolt or change club."""

from collections.abc import Iterable

from shockball_desktop.career.news.fields import (
    ClubId,
    OwnClubId,
    PlanetId,
)
from shockball_desktop.career.news.happening import (
    LETTER,
    NEWS,
    URGENT,
    Concern,
    Filing,
    Happening,
    Viewpoint,
    Words,
    when,
)
from shockball_desktop.career.news.senders import (
    COLONIES_OFFICE,
    LEAGUE_NEWS,
    THE_ACADEMY,
    YOUR_AGENT,
)
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.world import World
from shockball_desktop.domain.ranges import Count, Few
from shockball_desktop.text.formats import sentences
from shockball_desktop.text.translate import tr


class Settled(Happening):
    planet: PlanetId
    club: OwnClubId
    following: Count
    population: Count

    def filings(self, world: World) -> Iterable[Filing]:
        return when(self.club == world.manager.club, LETTER)

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        body = tr(
            "The expedition has landed. {following:,} of the {population:,} people of {planet} now follow {club}.",
            **values,
        )
        return Words(THE_ACADEMY(), tr("{planet} is settled", **values), body)


class GrewRestless(Happening):
    """It is heading for revolt, and there is still time to stop that."""

    planet: PlanetId
    club: OwnClubId
    discord: Few

    concern = Concern.GALAXY

    def filings(self, world: World) -> Iterable[Filing]:
        return when(
            self.club == world.manager.club and not world.delegated(world.clubs[self.club], Area.DEFENCE), URGENT
        )

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        body = tr(
            "Discord on {planet} has reached {discord}, and is rising. Its page shows why, and what would help.",
            **values,
        )
        return Words(COLONIES_OFFICE(), tr("{planet} is heading for revolt", **values), body)


class Revolted(Happening):
    planet: PlanetId
    club: OwnClubId
    discord: Few
    defection: Few | None
    """The discord at which it will change club. A home planet never does."""

    concern = Concern.GALAXY

    def filings(self, world: World) -> Iterable[Filing]:
        return when(
            self.club == world.manager.club, LETTER if world.delegated(world.clubs[self.club], Area.DEFENCE) else URGENT
        )

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        body = sentences(
            tr("Discord on {planet} has reached {discord}, and it pays nothing.", **values),
            tr("At {defection} it will change club.", **values) if self.defection else "",
        )
        return Words(COLONIES_OFFICE(), tr("{planet} is in revolt", **values), body)


class Defected(Happening):
    planet: PlanetId
    club: ClubId
    loser: ClubId
    stirrers: tuple[OwnClubId, ...]

    concern = Concern.GALAXY

    def filings(self, world: World) -> Iterable[Filing]:
        ours = world.managed
        awaited = ours and ours.id in (self.club, *self.stirrers) and not world.delegated(ours, Area.EXPANSION)
        letter = URGENT if awaited or world.is_ours(self.loser) else LETTER
        return [NEWS, *when(world.manager.club in (self.club, self.loser, *self.stirrers), letter)]

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        body = tr("{planet} has risen against {loser}, and now follows {club}.", **values)
        return Words(YOUR_AGENT() if view.inbox else LEAGUE_NEWS(), tr("{planet} goes over to {club}", **values), body)
