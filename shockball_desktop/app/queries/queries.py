"""`Career.queries`: all that the screens show, and no more."""

from shockball_desktop.app.queries.club.academy import AcademyQueries
from shockball_desktop.app.queries.club.clubs import ClubQueries
from shockball_desktop.app.queries.club.facilities import FacilityQueries
from shockball_desktop.app.queries.club.founding import FoundingQueries
from shockball_desktop.app.queries.club.lore import LoreQueries
from shockball_desktop.app.queries.club.office import OfficeQueries
from shockball_desktop.app.queries.club.posts import PostQueries
from shockball_desktop.app.queries.club.team import TeamQueries
from shockball_desktop.app.queries.club.training import TrainingQueries
from shockball_desktop.app.queries.competitions.cup import CupQueries
from shockball_desktop.app.queries.competitions.history import HistoryQueries
from shockball_desktop.app.queries.competitions.league import LeagueQueries
from shockball_desktop.app.queries.galaxy.core import CoreQueries
from shockball_desktop.app.queries.galaxy.council import CouncilQueries
from shockball_desktop.app.queries.galaxy.planets import PlanetQueries
from shockball_desktop.app.queries.galaxy.realms import RealmQueries
from shockball_desktop.app.queries.galaxy.rigs import RigQueries
from shockball_desktop.app.queries.galaxy.staff import StaffQueries
from shockball_desktop.app.queries.galaxy.star_map import MapQueries
from shockball_desktop.app.queries.galaxy.ventures import VentureQueries
from shockball_desktop.app.queries.home import HomeQueries
from shockball_desktop.app.queries.life.contracts import SuitorQueries
from shockball_desktop.app.queries.life.days import LifeQueries
from shockball_desktop.app.queries.life.place import PlaceQueries
from shockball_desktop.app.queries.life.story import StoryQueries
from shockball_desktop.app.queries.market.deals import DealQueries
from shockball_desktop.app.queries.market.listings import MarketQueries
from shockball_desktop.app.queries.market.scouting import ScoutingQueries
from shockball_desktop.app.queries.match import MatchQueries
from shockball_desktop.app.queries.news import NewsQueries
from shockball_desktop.app.queries.own_player import OwnPlayerQueries
from shockball_desktop.app.queries.people.characters import CharacterQueries
from shockball_desktop.app.queries.people.dilemmas import DilemmaQueries
from shockball_desktop.app.queries.people.managers import ManagerQueries
from shockball_desktop.app.queries.players import PlayerQueries
from shockball_desktop.app.queries.subject import Subject, view_of
from shockball_desktop.app.queries.views import (
    ClubView,
    FixtureView,
    PlanetSummary,
    PlayerView,
    Today,
    club_view,
    fixture_view,
    player_view,
    today_view,
)
from shockball_desktop.app.session import Session
from shockball_desktop.career.galaxy import holdings
from shockball_desktop.domain.links import ClubLink, Link, PlanetLink
from shockball_desktop.rules.mods import Mod
from shockball_desktop.rules.ruleset import Ruleset


class Queries(Subject):
    """The queries that every screen needs. Each of the others belongs to a `Subject`, which has a line here."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.home = HomeQueries(session)
        self.news = NewsQueries(session)
        self.me = OwnPlayerQueries(session)
        self.life = LifeQueries(session)
        self.place = PlaceQueries(session)
        self.suitors = SuitorQueries(session)
        self.story = StoryQueries(session)
        self.founding = FoundingQueries(session)
        self.players = PlayerQueries(session)
        self.clubs = ClubQueries(session)
        self.lore = LoreQueries(session)
        self.characters = CharacterQueries(session)
        self.dilemmas = DilemmaQueries(session)
        self.managers = ManagerQueries(session)
        self.team = TeamQueries(session)
        self.training = TrainingQueries(session)
        self.match = MatchQueries(session)
        self.market = MarketQueries(session)
        self.deals = DealQueries(session)
        self.scouting = ScoutingQueries(session)
        self.academy = AcademyQueries(session)
        self.posts = PostQueries(session)
        self.office = OfficeQueries(session)
        self.facilities = FacilityQueries(session)
        self.league = LeagueQueries(session)
        self.cup = CupQueries(session)
        self.history = HistoryQueries(session)
        self.galaxy = MapQueries(session)
        self.planets = PlanetQueries(session)
        self.ventures = VentureQueries(session)
        self.staff = StaffQueries(session)
        self.rigs = RigQueries(session)
        self.core = CoreQueries(session)
        self.realms = RealmQueries(session)
        self.council = CouncilQueries(session)

    @property
    def today(self) -> Today:
        return today_view(self._world)

    @property
    def rules(self) -> Ruleset:
        return self._world.rules

    @property
    def mods(self) -> tuple[Mod, ...]:
        """With the Council's laws as the last, if it has changed any."""
        return self._world.mods_and_laws

    def club(self, club: int) -> ClubView:
        """In the league or folded."""
        return club_view(self._world, self._session.club(club))

    def player(self, player: int) -> PlayerView:
        """Playing or retired."""
        return player_view(self._world, self._session.player(player))

    def fixture(self, match: int) -> FixtureView:
        return fixture_view(self._session.fixture(match))

    def planet(self, planet: int) -> PlanetSummary:
        return view_of(PlanetSummary, holdings.find_planet(self._world, planet))

    def names(self) -> tuple[tuple[str, Link], ...]:
        """Of every club and colony, for the search."""
        world = self._world
        colonies = (one for one in world.planets.values() if one.holder and not one.is_home)
        clubs = [(club.name, ClubLink(club.id)) for club in world.clubs.values()]
        return (*clubs, *((one.name, PlanetLink(one.id)) for one in colonies))

    def picture(self, club: int, kind: str) -> bytes | None:
        """A club's own "crest" or "stadium", as a PNG."""
        return self._archive.picture(club, kind)
