"""What anyone may know of any club."""

from collections import Counter
from dataclasses import dataclass, replace

from shockball_desktop.app.queries.competitions.views import StandingView, standing_view
from shockball_desktop.app.queries.subject import Subject
from shockball_desktop.app.queries.views import (
    ClubView,
    FixtureView,
    PlayerView,
    club_view,
    fixture_view,
    in_role_order,
    player_view,
)
from shockball_desktop.career.competitions import league
from shockball_desktop.career.competitions.state import CUP
from shockball_desktop.career.finance import money
from shockball_desktop.career.people import targets
from shockball_desktop.career.people.state import Area
from shockball_desktop.domain.club import FOLDED
from shockball_desktop.domain.transfers import ClubPlan


@dataclass(frozen=True, slots=True)
class ClubProfile:
    """A club that has left the league has only its seats and its honours."""

    seats: int
    titles: int
    cups: int
    position: int | None = None
    strength: float = 0.0
    """The mean overall of its best eight."""
    coach: str = ""
    worlds: int = 0
    home_world: int | None = None
    plan: ClubPlan | None = None
    """In the market. The user's club has none, unless his assistant makes its deals."""


@dataclass(frozen=True, slots=True)
class HeadToHead:
    """Between a club and the user's, with the results as he sees them."""

    matches: tuple[FixtureView, ...]
    """The latest first."""
    won: int
    drawn: int
    lost: int


class ClubQueries(Subject):
    def in_league(self) -> tuple[ClubView, ...]:
        return tuple(club_view(self._world, club) for club in self._world.clubs.values())

    def profile(self, club: int) -> ClubProfile:
        world, found = self._world, self._session.club(club)
        honours = [honour for honour in self._archive.honours() if honour.club == club]
        titles, cups = sum(one.division == 1 for one in honours), sum(one.competition == CUP for one in honours)
        profile = ClubProfile(money.seats(world.rules, found), titles, cups)
        if found.division == FOLDED:
            return profile
        return replace(
            profile,
            position=league.position(world, club),
            strength=targets.strength(world, found),
            coach=world.coaches[club].name,
            worlds=1 + len(world.colonies[club]),
            plan=world.desks[club].plan if world.delegated(found, Area.DEALS) else None,
            home_world=world.backrooms[club].home,
        )

    def squad(self, club: int) -> tuple[PlayerView, ...]:
        players = self._world.squads.get(self._session.club(club).id, [])
        return tuple(player_view(self._world, player) for player in in_role_order(players))

    def fixtures(self, club: int) -> tuple[FixtureView, ...]:
        """This season's."""
        own = (one for one in self._world.fixtures.values() if club in (one.home, one.away))
        return tuple(map(fixture_view, sorted(own, key=lambda one: one.day)))

    def finishes(self, club: int) -> tuple[StandingView, ...]:
        """The earliest season first."""
        return tuple(standing_view(self._world, line) for line in self._archive.finishes(club))

    def positions(self, club: int) -> tuple[tuple[int, int], ...]:
        """Each round so far, and its place in the table after it."""
        world, division = self._world, self._session.club(club).division
        clubs = [member.id for member in world.division(division)]
        return league.places_by_round(world.rules, division, clubs, world.fixtures.values(), club)

    def head_to_head(self, club: int) -> HeadToHead:
        ours = self._world.followed or 0
        meetings = self._archive.meetings(club, ours)
        results = Counter(meeting.result_for(ours) for meeting in meetings)
        return HeadToHead(tuple(map(fixture_view, meetings)), results["W"], results["D"], results["L"])
