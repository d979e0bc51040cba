"""Looks for a planet worth winning, in each of the four ways. The map's ranked list comes from here too."""

from contextlib import suppress
from dataclasses import dataclass
from heapq import nsmallest
from math import hypot

from shockball_desktop.career.ai import dealer
from shockball_desktop.career.ai.plan import price_limit, within_limits
from shockball_desktop.career.finance import money
from shockball_desktop.career.galaxy import assets, discord, holdings, settling, touring
from shockball_desktop.career.market import deals
from shockball_desktop.career.market.state import Deal
from shockball_desktop.career.news.kinds.galaxy_assistants import PlanetGivenUp, PlanetSold, PlanetSought
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.galaxy import tours
from shockball_desktop.galaxy.planets import Planet, Way

_UNWINNABLE = (None, Way.HOME)


@dataclass(frozen=True)
class Opening:
    way: Way
    planet: Planet
    gain: float
    """Its expected profit over the horizon, less its cost."""
    cost: int = 0
    chance: float = 1.0
    size: int = 0
    """Modules, or promoters."""


def budget(world: World, club: Club) -> int:
    kept = world.rules.planners.reserve * money.ordinary_income(world, club.division)
    return price_limit(world, club, within_limits(world, club, int(money.available(world, club) - kept)))


def settlement(world: World, club: Club, planet: Planet) -> Opening:
    """With as many modules as pay, and as the academy can staff."""

    rules = world.rules

    def opening(modules: int) -> Opening:
        terms = settling.terms(world, club, planet, modules)
        gain = (
            rules.planners.horizon * holdings.profit(world, club, planet, terms.following, rules.planners.horizon)
            - terms.cost
        )
        return Opening(Way.SETTLE, planet, gain, terms.cost, size=modules)

    staffed = int(world.backrooms[club.id].staff) // rules.settling.module_staff
    return max(map(opening, range(1, max(1, min(rules.settling.most_modules, staffed)) + 1)), key=lambda one: one.gain)


def settlements(world: World, club: Club, count: int) -> list[Opening]:
    """The best few."""
    home, awaited = holdings.home(world, club.id), {one.planet for one in world.expeditions.values()}
    appeal, free = world.by_division(world.rules.planets.appeal, club.division), []
    for number, pays, way in world.galaxy.star_map.best_near(world.rules.planets, home.x, home.y):
        if number not in awaited and not (number in world.planets and world.planets[number].holder):
            free.append(
                (world.rules.planets.upkeep_per_light_year * way - world.rules.planners.filled * appeal * pays, number)
            )
    return [settlement(world, club, holdings.find_planet(world, number)) for _, number in sorted(free)[:count]]


def rivals_planets(world: World, club: Club) -> list[tuple[float, Planet]]:
    """Of the nearest within reach, those that would pay, with what each would bring over the horizon, best first."""
    home, reach = holdings.home(world, club.id), world.rules.planners.reach
    x, y = home.x, home.y
    boxed = [one for one in world.planets.values() if -reach < one.x - x < reach and -reach < one.y - y < reach]
    ways = [
        (hypot(one.x - x, one.y - y), one.id)
        for one in boxed
        if one.won_by not in _UNWINNABLE and one.holder != club.id
    ]
    near = [world.planets[number] for way, number in nsmallest(world.rules.planners.nearest, ways) if way < reach]
    uses = [(assets.use_to(world, club, one), one) for one in near]
    return sorted((pair for pair in uses if pair[0] > 0), key=lambda pair: -pair[0])


def tour_opening(world: World, club: Club, planet: Planet, use: float) -> Opening:
    rules = world.rules
    promoters = max(
        rules.touring.waves,
        min(int(world.backrooms[club.id].staff), round(rules.planners.promoters * tours.ultras(rules, planet)) + 1),
    )
    terms = touring.terms(world, club, planet, promoters, False)
    return Opening(Way.TOUR, planet, terms.chance * use - terms.cost, terms.cost, terms.chance, promoters)


def stir_opening(world: World, club: Club, planet: Planet, use: float) -> Opening:
    weeks, share = discord.prospects(world, club, planet)
    chance = share * world.rules.planners.stays_firm * (weeks is not None)
    return Opening(Way.REVOLT, planet, chance * use, chance=chance)


def price_of(world: World, club: Club, planet: Planet) -> int:
    """The credits that its holder is certain to take for it."""
    return dealer.least_credits(world, Deal(club.id, planet.holder or 0, [], [], 0, takes_planets=[planet.id]))


def deal_opening(world: World, club: Club, planet: Planet, use: float) -> Opening | None:
    with suppress(Refusal):
        deals.check_window(world)
        assets.check_planet(world, world.clubs[planet.holder or 0], planet)
        price = price_of(world, club, planet)
        return Opening(Way.DEAL, planet, use - price, price)
    return None


def openings(world: World, club: Club, count: int) -> list[Opening]:
    """The best way to each of the planets most worth acting on."""
    best = settlements(world, club, count)
    for use, planet in rivals_planets(world, club)[:count]:
        ways = [each(world, club, planet, use) for each in (tour_opening, stir_opening, deal_opening)]
        best.append(max(filter(None, ways), key=lambda one: one.gain))
    return sorted((one for one in best if one.gain > world.rules.planners.worth_listing), key=lambda one: -one.gain)[
        :count
    ]


def run_expansion(world: World) -> None:
    busy = {one.club for one in world.expeditions.values()} | {one.club for one in world.tours.values()}
    for club in world.clubs.values():
        if (world.state.week + club.id) % world.rules.planners.every == 0 and club.id not in busy:
            _look(world, club)


def _look(world: World, club: Club) -> None:
    rules = world.rules
    expands, spare = world.delegated(club, Area.EXPANSION), budget(world, club)
    if expands:
        _cut_losses(world, club)
    options: list[Opening | None] = [*settlements(world, club, 1)] if expands and spare > 0 else []
    for use, planet in rivals_planets(world, club)[: rules.planners.closer_looks] if spare > 0 else ():
        if expands and use - rules.planners.least_gain > touring.cost_of(world, club, planet, rules.touring.waves):
            options.append(tour_opening(world, club, planet, use))
        if world.delegated(club, Area.DEALS) and world.delegated(world.clubs[planet.holder or 0], Area.DEALS):
            options.append(deal_opening(world, club, planet, use))
    for option in sorted(
        (
            one
            for one in options
            if one and one.gain > rules.planners.least_gain * (one.way is Way.TOUR) and one.cost <= spare
        ),
        key=lambda one: -one.gain,
    ):
        with suppress(Refusal):
            _take(world, club, option)
            return


def _take(world: World, club: Club, option: Opening) -> None:
    way, planet, cost = option.way, option.planet, option.cost
    seller = planet.holder if way is Way.DEAL else None
    if seller:
        deals.make_deal(world, Deal(club.id, seller, [], [], cost, takes_planets=[planet.id]))
        world.emit(PlanetSold(seller, planet.id, club.id, cost))
    elif way is Way.TOUR:
        with_coach = world.state.week > world.state.weeks - world.rules.planners.coach_tours_weeks
        touring.launch(world, club, planet, option.size, with_coach)
    else:
        settling.launch(world, club, planet, option.size)
    seasons, chance = round(world.rules.planners.horizon), min(1.0, option.chance)
    world.emit(PlanetSought(club.id, planet.id, way, seller, option.size, chance, cost, int(option.gain), seasons))


def _cut_losses(world: World, club: Club) -> None:
    worst = min(world.colonies[club.id], key=lambda one: assets.use_to(world, club, one), default=None)
    if worst and (use := assets.use_to(world, club, worst)) < -assets.worth(world.rules, worst):
        holdings.abandon(world, club, worst)
        world.emit(PlanetGivenUp(club.id, worst.id, int(-use / world.rules.planners.horizon)))
