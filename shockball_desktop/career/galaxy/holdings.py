"""Which club holds which planet, and what each pays and costs."""

from bisect import insort
from heapq import nsmallest
from math import exp, hypot
from operator import attrgetter

from shockball_desktop.career.backroom.state import Assignment
from shockball_desktop.career.galaxy import perks
from shockball_desktop.career.galaxy.academy_staff import check_staff
from shockball_desktop.career.galaxy.state import Conquest, Loss
from shockball_desktop.career.news.kinds.realms import WorldWon
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.realms import Perk
from shockball_desktop.galaxy import planets
from shockball_desktop.galaxy.planets import Planet, Way, in_revolt, takings
from shockball_desktop.text.translate import plural, tr


def find_planet(world: World, number: int) -> Planet:
    """As play has left it, or else as the star map has it."""
    planet = world.planets.get(number) or world.galaxy.star_map.planet(number)
    if planet is None:
        raise Refusal(tr("There is no world {number}.", number=number), tr("Choose one on the map."))
    return planet


def touch(world: World, planet: Planet) -> None:
    """From now on it is saved."""
    world.planets.setdefault(planet.id, planet)


def home(world: World, club: int) -> Planet:
    return world.planets[world.backrooms[club].home]


def distance(world: World, club: int, planet: Planet) -> float:
    origin = world.planets[world.backrooms[club].home]
    return hypot(origin.x - planet.x, origin.y - planet.y)


def neighbours(world: World, planet: Planet) -> dict[int, float]:
    """The nearest few clubs, nearest first, and the sway that each has by living there."""
    if planet.id not in world.neighbours:
        rules = world.rules.discord
        near = nsmallest(rules.neighbours + 1, [(distance(world, club, planet), club) for club in world.clubs])
        world.neighbours[planet.id] = {
            club: rules.neighbour_sway * exp(-way / rules.neighbour_reach) for way, club in near
        }
    return world.neighbours[planet.id]


def income(world: World, club: Club, planet: Planet, following: float | None = None) -> float:
    """For a season, while it is not in revolt."""
    rules = world.rules
    if planet.is_home:
        return rules.planets.home_share * world.by_division(rules.income.season, club.division)
    fans = planet.following if following is None else following
    return takings(rules, planet, fans) * world.by_division(rules.planets.appeal, club.division)


def paid(world: World, club: Club, planet: Planet) -> float:
    """For a season, as things stand."""
    return 0.0 if in_revolt(world.rules, planet) else income(world, club, planet)


def total_income(world: World, club: Club) -> float:
    rules, each, revolt = world.rules, perks.boons(world, club.id).takings, world.rules.discord.revolt
    paying = [one.following * each[one.id] for one in world.colonies[club.id] if one.discord < revolt]
    at_home = paid(world, club, home(world, club.id))
    sponsors = perks.perk(world, club.id, Perk.SPONSORS) * world.by_division(rules.income.season, club.division)
    return at_home + sponsors + add_up(paying) * world.by_division(rules.planets.appeal, club.division)


def dues(world: World, club: Club) -> float:
    """What each of its colonies costs in a season for each other one. The league asks less of a lower division."""
    return world.rules.planets.upkeep_per_colony * world.by_division(world.rules.planets.appeal, club.division)


def upkeep(world: World, club: Club, planet: Planet, colonies: int | None = None) -> float:
    """With its buildings, among the club's colonies or among so many."""
    rules, way = world.rules, perks.reach(world, club.id, planet)
    if planet.holder != club.id and planets.is_relay(rules, planet):
        way = min(way, rules.realms.relayed * distance(world, club.id, planet))
    return planets.upkeep(
        rules, way, colonies or len(world.colonies[club.id]), dues(world, club)
    ) + planets.buildings_upkeep(rules, planet)


def total_upkeep(world: World, club: Club) -> float:
    known = perks.boons(world, club.id).upkeeps
    if club.division not in known:
        known[club.division] = add_up([upkeep(world, club, one) for one in world.colonies[club.id]])
    return known[club.division]


def added_upkeep(world: World, club: Club, planet: Planet) -> float:
    """What holding it adds to a season's upkeep: its own, and a share on each of the others."""
    others = len(world.colonies[club.id]) - (planet.holder == club.id)
    return upkeep(world, club, planet, others + 1) + dues(world, club) * others


def profit(world: World, club: Club, planet: Planet, following: float, seasons: float) -> float:
    """What it would add in a season, as a mean over so many, starting from this following."""
    mean = planets.mean_following(world.rules, planet.population, following, seasons * world.state.weeks)
    return income(world, club, planet, mean) - added_upkeep(world, club, planet)


def claim(world: World, club: Club, planet: Planet, way: Way) -> None:
    state, loser = world.state, planet.holder
    _let_go(world, planet)
    planet.holder, planet.won_by, planet.won_season = club.id, way, state.season
    planet.sway.pop(club.id, None)
    if way in (Way.TOUR, Way.REVOLT):
        planet.following, planet.built = planets.following_kept(world.rules, planet), planets.built_kept(planet)
    touch(world, planet)
    insort(world.colonies[club.id], planet, key=attrgetter("id"))
    world.outbox.append(Conquest(world.next_id("conquest"), state.season, state.week, planet.id, club.id, loser, way))
    perks.count_colony(world, club.id, planet, 1)
    perks.settle_lead(world, perks.region_of(world, planet))
    world.emit(WorldWon(planet.id, club.id, loser, way))


def check_own_colony(club: Club, planet: Planet) -> None:
    _check_held(club, planet)
    check_colony(planet)


def _check_held(club: Club, planet: Planet) -> None:
    if planet.holder != club.id:
        raise Refusal(tr("{planet} does not follow {club}.", planet=planet.name, club=club.name))


def check_colony(planet: Planet) -> None:
    if planet.is_home:
        raise Refusal(tr("{planet} is a home world, and never leaves its club.", planet=planet.name))


def abandon(world: World, club: Club, planet: Planet) -> None:
    check_own_colony(club, planet)
    _let_go(world, planet)
    planet.holder, planet.won_by, planet.following, planet.discord, planet.sway = None, None, 0.0, 0.0, {}
    state = world.state
    world.outbox.append(
        Loss(world.next_id("loss"), state.season, state.week, planet.id, state.last_ids.get("conquest", 0))
    )
    perks.settle_lead(world, perks.region_of(world, planet))


def station(world: World, club: Club, planet: Planet, stewards: int) -> None:
    """Set how many of the academy's staff live on one of its planets."""
    _check_held(club, planet)
    if not 0 <= stewards <= world.rules.discord.most_stewards:
        raise Refusal(
            plural("A world cannot have {n} steward.", "A world cannot have {n} stewards.", stewards),
            tr("Choose from 0 to {most_stewards}.", most_stewards=world.rules.discord.most_stewards),
        )
    check_staff(world, club, stewards - planet.stewards)
    world.backrooms[club.id].staff -= stewards - planet.stewards
    planet.stewards = stewards


def _let_go(world: World, planet: Planet) -> None:
    """Its stewards go home, and agents who were stirring it are called off."""
    if planet.holder is not None:
        world.colonies[planet.holder].remove(planet)
        perks.count_colony(world, planet.holder, planet, -1)
        world.backrooms[planet.holder].staff += planet.stewards
    planet.stewards = 0
    for backroom in world.backrooms.values():
        if backroom.task is Assignment.STIR and backroom.target == planet.id:
            backroom.task, backroom.target = Assignment.SPY, None
