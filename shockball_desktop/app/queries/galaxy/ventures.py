"""The four ways to win a planet, each with its cost and its odds, and why it cannot be done, if it cannot."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from shockball_desktop.app.queries.galaxy.views import PlanetView, planet_view
from shockball_desktop.app.queries.subject import Subject, view_of
from shockball_desktop.career.ai.galaxy import openings
from shockball_desktop.career.backroom import agents
from shockball_desktop.career.backroom.state import Assignment
from shockball_desktop.career.galaxy import appraisal, developing, diplomacy, holdings, perks, wonders
from shockball_desktop.career.galaxy.ways import assets, discord, friendlies, settling, touring
from shockball_desktop.career.market import deals
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import Refusal, refusal_of
from shockball_desktop.domain.realms import Development, Perk
from shockball_desktop.domain.tactics import STACKED
from shockball_desktop.galaxy.planets import Planet, Way, as_seized, building_perks, fitness, perks_of
from shockball_desktop.text.translate import tr

OPENINGS = 8
"""The most that are listed."""


@dataclass(frozen=True, slots=True)
class OpeningView:
    planet: PlanetView
    way: Way | Development
    """To win it; or what to build on it."""
    gain: int
    """To be expected over the planners' horizon, after its cost, upkeep and odds. Perks are counted as credits."""
    cost: int


@dataclass(frozen=True, slots=True)
class Returns:
    """For a season."""

    at_first: float
    at_most: float
    added_upkeep: float
    leads: bool
    """Whether it would give the user the lead in its region."""
    angers: int | None
    """The club that would mind its being settled."""
    perks: tuple[tuple[Perk, float], ...]
    """Those that it would add as it stands, within the club's limits."""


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
    tourists: tuple[int, ...]
    """The best eight of those who would go."""


@dataclass(frozen=True, slots=True)
class TourOutlook:
    """For the rest of a tour that has set out."""

    match: float
    chance: float
    reinforced: float
    """Of winning the next match; the planet; and the planet with one more promoter in each wave."""
    staff: int
    cost: int
    refusal: str
    """These three are for those promoters."""
    tourists: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class BuildQuote:
    building: Development
    level: int
    """The one that would be built."""
    weeks: int
    cost: int
    staff: int
    upkeep: float
    pays: float
    """These two are for a season. It pays by today's following, and by the upkeep that a relay saves."""
    perks: tuple[tuple[Perk, float], ...]
    ultras: float
    suited: bool
    gain: int
    """As an opening's."""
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
        best = openings.best_openings(world, club, OPENINGS) if club else []
        return tuple(OpeningView(planet_view(world, one.planet), one.way, int(one.gain), one.cost) for one in best)

    def settle(self, planet: int, modules: int | None = None) -> SettleQuote:
        world, club, target = self._world, self._session.own_club(), self._known(planet)
        count = openings.settlement(world, club, target).size if modules is None else modules
        settling.check_modules(world, count)
        terms = settling.terms(world, club, target, count)
        refusal = refusal_of(lambda: settling.check(world, club, target, count))
        returns = self._returns(club, replace(target, following=terms.following))
        return view_of(SettleQuote, terms, modules=count, returns=returns, refusal=refusal)

    def tour(
        self, planet: int, promoters: int | None = None, with_coach: bool = False, tourists: Sequence[int] = ()
    ) -> TourQuote:
        world, club, target = self._world, self._session.own_club(), self._known(planet)
        touring.check_rival_colony(club, target)
        count = openings.tour_opening(world, club, target, 0.0).size if promoters is None else promoters
        touring.check_promoters(world, count)
        touring.check_tourists(world, club, tourists)
        terms = touring.terms(world, club, target, count, with_coach, tourists, exact=True)
        going = tuple(one.id for one in friendlies.tourists(world, club, tourists)[:STACKED])
        refusal = refusal_of(lambda: touring.check(world, club, target, count))
        returns = self._returns(club, as_seized(world.rules, target))
        return view_of(TourQuote, terms, promoters=count, returns=returns, refusal=refusal, tourists=going)

    def tour_outlook(self, tourists: Sequence[int] | None = None) -> TourOutlook:
        """Of the user's tour: as it stands, or with these tourists."""
        world, club = self._world, self._session.own_club()
        if (tour := world.tour_by(club.id)) is None:
            raise Refusal(tr("You have no side on tour."))
        touring.check_tourists(world, club, tourists or ())
        picked = tour.tourists if tourists is None else tourists
        match = touring.match_chance(world, tour, picked)
        return TourOutlook(
            match,
            touring.chance_from_here(world, tour, match),
            touring.chance_from_here(world, tour, match, reinforced=True),
            *touring.reinforcements(world, tour),
            refusal_of(lambda: touring.check_reinforce(world, tour)),
            tuple(one.id for one in friendlies.tourists(world, club, picked)[:STACKED]),
        )

    def stir(self, planet: int) -> StirQuote:
        world, club, target = self._world, self._session.own_club(), self._known(planet)
        agents.check_assignment(world, club, Assignment.STIR, planet)
        level = min(100.0, discord.level(world, target, True))
        if target.is_home:
            return StirQuote(level, None, None, None)
        returns = self._returns(club, as_seized(world.rules, target))
        return StirQuote(level, *discord.prospects(world, club, target), returns)

    def buy(self, planet: int) -> BuyQuote:
        world, club, target = self._world, self._session.own_club(), self._known(planet)
        touring.check_rival_colony(club, target)
        refusal = refusal_of(lambda: assets.check_planet(world, world.clubs[target.holder or 0], target))
        return BuyQuote(
            openings.price_of(world, club, target),
            self._returns(club, target),
            refusal or refusal_of(lambda: deals.check_window(world)),
        )

    def buildings(self, planet: int) -> tuple[BuildQuote, ...]:
        """What one of the user's colonies has room for, and the next level of what it has."""
        club, target = self._session.own_club(), self._known(planet)
        holdings.check_own_colony(club, target)
        return tuple(self._building(club, target, one) for one in developing.possible(self._world.rules, target))

    def _building(self, club: Club, planet: Planet, building: Development) -> BuildQuote:
        world, rules = self._world, self._world.rules
        pays = developing.more_income(world, club, planet, building, planet.following)
        return view_of(
            BuildQuote,
            rules.developments[building],
            building=building,
            **developing.next_level(rules, planet, building)._asdict(),
            pays=pays + (developing.upkeep_saved(world, club, planet) if building is Development.RELAY else 0.0),
            perks=perks.capped_gain(world, club.id, [building_perks(rules, planet, building)]),
            suited=fitness(rules, planet, building) > 1,
            gain=int(appraisal.of_building(world, club, planet, building)),
            refusal=refusal_of(lambda: developing.check(world, club, planet, building)),
        )

    def _known(self, planet: int) -> Planet:
        return wonders.as_known(self._world, self._world.followed, holdings.find_planet(self._world, planet))

    def _returns(self, club: Club, planet: Planet) -> Returns:
        world = self._world
        first, full = (holdings.income(world, club, planet, fans) for fans in (planet.following, planet.population))
        leads = perks.needed_to_lead(world, club.id, perks.region_of(world, planet)) == 1
        angers = None if planet.holder else diplomacy.threatened(world, club.id, planet)
        given = perks.capped_gain(world, club.id, perks_of(world.rules, planet))
        return Returns(first, full, holdings.added_upkeep(world, club, planet), leads, angers, given)
