"""`Career.queries`: all that the screens show, and no more."""

from shockball_desktop.app.queries.galaxy.core import CoreQueries
from shockball_desktop.app.queries.galaxy.planets import PlanetQueries
from shockball_desktop.app.queries.galaxy.rigs import RigQueries
from shockball_desktop.app.queries.galaxy.staff import StaffQueries
from shockball_desktop.app.queries.galaxy.star_map import MapQueries
from shockball_desktop.app.queries.galaxy.ventures import VentureQueries
from shockball_desktop.app.queries.subject import Subject
from shockball_desktop.app.queries.views import (
    ClubView,
    FixtureView,
    PlayerView,
    Today,
    club_view,
    fixture_view,
    player_view,
    today_view,
)
from shockball_desktop.app.session import Session
from shockball_desktop.rules.ruleset import Ruleset


class Queries(Subject):
    """The queries that every screen needs. Each of the others belongs to a `Subject`, which has a line here."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.galaxy = MapQueries(session)
        self.planets = PlanetQueries(session)
        self.ventures = VentureQueries(session)
        self.staff = StaffQueries(session)
        self.rigs = RigQueries(session)
        self.core = CoreQueries(session)

    @property
    def today(self) -> Today:
        return today_view(self._world)

    @property
    def rules(self) -> Ruleset:
        return self._world.rules

    def club(self, club: int) -> ClubView:
        """In the league or folded."""
        return club_view(self._world, self._session.club(club))

    def player(self, player: int) -> PlayerView:
        """Playing or retired."""
        return player_view(self._world, self._session.player(player))

    def fixture(self, match: int) -> FixtureView:
        return fixture_view(self._session.fixture(match))

    def picture(self, club: int, kind: str) -> bytes | None:
        """A club's own "crest" or "stadium", as a PNG."""
        return self._archive.picture(club, kind)
