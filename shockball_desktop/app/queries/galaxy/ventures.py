"""The four ways to win a planet, each with its cost and its odds, and why it cannot be done, if it cannot."""

from dataclasses import dataclass

from shockball_desktop.app.queries.galaxy.views import PlanetView, planet_view
from shockball_desktop.app.queries.subject import Subject, view_of
from shockball_desktop.career.ai import expansion
from shockball_desktop.career.backroom import agents
from shockball_desktop.career.galaxy import assets, discord, holdings, settling, touring
from shockball_desktop.career.galaxy.state import Assignment
from shockball_desktop.career.market import deals
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import refusal_of
from shockball_desktop.galaxy.planets import Planet, Way, following_kept

OPENINGS = 8
"""The most that are listed."""


@dataclass(frozen=True, slots=True)
class OpeningView:
    planet: PlanetView
    way: Way
    gain: int
    """The profit to be expected over the planners' horizon, after its cost, its upkeep and its odds."""


@dataclass(frozen=True, slots=True)
class Returns:
    """For a season."""

    at_first: float
    at_most: float
    added_upkeep: float


@dataclass(frozen=True, slots=True)
class SettleQuote:
    modules: int
    cost: int
    staff: int
    days: int
    following: int
    """On arrival, in thousands."""
    returns: Returns
    refusal: str


@dataclass(frozen=True, slots=True)
class TourQuote:
    promoters: int
    cost: int
    days: int
    """Until the first match."""
    ultras: int
    match: float
    waves: float
    chance: float
    """Of winning one match; of the waves, if they all go down; and of winning the planet."""
    returns: Returns
    refusal: str


@dataclass(frozen=True, slots=True)
class StirQuote:
    level: float
    """What its discord would move to."""
    weeks: int | None
    """Until it would change club, if it would."""
    chance: float | None
    """That it would then come to the user. A home planet has neither this nor `returns`."""
    returns: Returns | None


@dataclass(frozen=True, slots=True)
class BuyQuote:
    price: int
    """What its holder is certain to take."""
    returns: Returns
    refusal: str


class VentureQueries(Subject):
    """A number that is left out is the one that an assistant would choose. What makes no sense at all is refused."""

    def openings(self) -> tuple[OpeningView, ...]:
        """The planets most worth acting on, the best first."""
        world, club = self._world, self._own_club
        best = expansion.openings(world, club, OPENINGS) if club else []
        return tuple(OpeningView(planet_view(world, one.planet), one.way, int(one.gain)) for one in best)

    def settle(self, planet: int, modules: int | None = None) -> SettleQuote:
        world, club, target = self._world, self._session.own_club(), holdings.find_planet(self._world, planet)
        count = expansion.settlement(world, club, target).size if modules is None else modules
        settling.check_modules(world, count)
        terms = settling.terms(world, club, target, count)
        refusal = refusal_of(lambda: settling.check(world, club, target, count))
        returns = self._returns(club, target, terms.following)
        return view_of(SettleQuote, terms, modules=count, returns=returns, refusal=refusal)

    def tour(self, planet: int, promoters: int | None = None, with_coach: bool = False) -> TourQuote:
        world, club, target = self._world, self._session.own_club(), holdings.find_planet(self._world, planet)
        touring.check_rival_colony(club, target)
        count = expansion.tour_opening(world, club, target, 0.0).size if promoters is None else promoters
        touring.check_promoters(world, count)
        terms = touring.terms(world, club, target, count, with_coach)
        refusal = refusal_of(lambda: touring.check(world, club, target, count))
        returns = self._returns(club, target, following_kept(world.rules, target))
        return view_of(TourQuote, terms, promoters=count, returns=returns, refusal=refusal)

    def stir(self, planet: int) -> StirQuote:
        world, club, target = self._world, self._session.own_club(), holdings.find_planet(self._world, planet)
        agents.check_assignment(world, club, Assignment.STIR, planet)
        level = min(100.0, discord.level(world, target, True))
        if target.is_home:
            return StirQuote(level, None, None, None)
        returns = self._returns(club, target, following_kept(world.rules, target))
        return StirQuote(level, *discord.prospects(world, club, target), returns)

    def buy(self, planet: int) -> BuyQuote:
        world, club, target = self._world, self._session.own_club(), holdings.find_planet(self._world, planet)
        touring.check_rival_colony(club, target)
        refusal = refusal_of(lambda: assets.check_planet(world, world.clubs[target.holder or 0], target))
        return BuyQuote(
            expansion.price_of(world, club, target),
            self._returns(club, target, target.following),
            refusal or refusal_of(lambda: deals.check_window(world)),
        )

    def _returns(self, club: Club, planet: Planet, following: float) -> Returns:
        world = self._world
        first, full = (holdings.income(world, club, planet, fans) for fans in (following, planet.population))
        return Returns(first, full, holdings.added_upkeep(world, club, planet))
