"""A computer club, or the expansion assistant, looks at the map a few times a season, and takes what pays best."""

from contextlib import suppress

from shockball_desktop.career.ai.budget import price_limit, within_limits
from shockball_desktop.career.ai.galaxy import openings
from shockball_desktop.career.ai.galaxy.openings import Opening
from shockball_desktop.career.finance import money
from shockball_desktop.career.galaxy import academy_staff, appraisal, developing, diplomacy, holdings, wonders
from shockball_desktop.career.galaxy.ways import assets, settling, touring
from shockball_desktop.career.market import deals
from shockball_desktop.career.market.state import Deal
from shockball_desktop.career.news.kinds.galaxy_assistants import (
    BuildingRaised,
    PlanetGivenUp,
    PlanetSold,
    PlanetSought,
)
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.realms import Development
from shockball_desktop.galaxy.planets import Way

_READY = 0.8
"""A club with an enemy keeps its staff for a tour, until its academy is this full."""


def budget(world: World, club: Club) -> int:
    kept = world.rules.planners.reserve * money.ordinary_income(world, club.division)
    return price_limit(world, club, within_limits(world, club, int(money.available(world, club) - kept)))


def run_expansion(world: World) -> None:
    """Those who have found a wonder look every week."""
    busy = {one.club for one in world.expeditions.values()} | {one.club for one in world.tours.values()}
    finders = heard.finders if (heard := wonders.rumour(world)) else []
    for club in world.clubs.values():
        if club.id in busy:
            continue
        if club.id in finders and heard and world.delegated(club, Area.EXPANSION):
            _race(world, club, openings.settlement(world, club, world.planets[heard.planet]))
        elif (world.state.week + club.id) % world.rules.planners.every == 0:
            _look(world, club)


def _race(world: World, club: Club, opening: Opening) -> None:
    if opening.gain > 0 and opening.cost <= budget(world, club):
        with suppress(Refusal):
            _take(world, club, opening)


def _look(world: World, club: Club) -> None:
    rules, realm = world.rules, world.realms[club.id]
    expands, spare = world.delegated(club, Area.EXPANSION), budget(world, club)
    if expands:
        _cut_losses(world, club)
    if spare <= 0 or not (expands or world.delegated(club, Area.DEALS)):
        return
    options = _contests(world, club, expands)
    ready = world.backrooms[club.id].staff >= _READY * academy_staff.staff_room(rules, club)
    if expands and (ready or not diplomacy.enemies(world, club.id)):
        boldest = rules.planners.boldest * money.ordinary_income(world, club.division)
        options += [*openings.settlements(world, club, 1), *openings.buildings(world, club, boldest)[:1]]
    worthwhile = [
        one for one in options if one.gain > rules.planners.least_gain * (one.way is Way.TOUR) and one.cost <= spare
    ]
    leaning = rules.diplomacy.leaning
    for option in sorted(
        worthwhile, key=lambda one: -one.gain * (1.0 if isinstance(one.way, Development) == realm.wide else leaning)
    ):
        with suppress(Refusal):
            _take(world, club, option)
            return


def _contests(world: World, club: Club, expands: bool) -> list[Opening]:
    """Tours of rivals' worlds, and deals for them. Only its enemies tour a club twice in a season."""
    rules, enemies = world.rules, diplomacy.enemies(world, club.id)
    found: list[Opening | None] = []
    for use, planet in openings.rivals_planets(world, club)[: rules.planners.closer_looks]:
        holder, hostile = world.clubs[planet.holder or 0], planet.holder in enemies
        wanted = use * (1 - rules.planners.tour_shyness * (not hostile))
        fair_game = expands and (hostile or world.realms[holder.id].toured < world.state.season)
        if fair_game and wanted - rules.planners.least_gain > touring.cost_of(world, club, planet, rules.touring.waves):
            found.append(openings.tour_opening(world, club, planet, wanted))
        selling = world.delegated(holder, Area.DEALS) and world.delegated(holder, Area.EXPANSION)
        if selling and not hostile and world.delegated(club, Area.DEALS):
            found.append(openings.deal_opening(world, club, planet))
    return list(filter(None, found))


def _take(world: World, club: Club, option: Opening) -> None:
    way, planet, cost = option.way, holdings.find_planet(world, option.planet.id), option.cost
    if isinstance(way, Development):
        developing.build(world, club, planet, way)
        world.emit(BuildingRaised(club.id, planet.id, way, cost))
        return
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
    worst = min(world.colonies[club.id], key=lambda one: appraisal.of_planet(world, club, one), default=None)
    if worst and (use := appraisal.of_planet(world, club, worst)) < -assets.worth(world.rules, worst):
        holdings.abandon(world, club, worst)
        world.emit(PlanetGivenUp(club.id, worst.id, int(-use / world.rules.planners.horizon)))
