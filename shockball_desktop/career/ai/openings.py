"""The moves that are open to a club on the map, and what each would gain. The map's ranked list comes from here."""

from contextlib import suppress
from dataclasses import dataclass
from heapq import nlargest, nsmallest
from math import hypot
from operator import attrgetter

from shockball_desktop.career.ai import dealer
from shockball_desktop.career.galaxy import (
    appraisal,
    assets,
    developing,
    diplomacy,
    discord,
    holdings,
    perks,
    settling,
    touring,
    wonders,
)
from shockball_desktop.career.market import deals
from shockball_desktop.career.market.state import Deal
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.realms import Development
from shockball_desktop.galaxy import tours
from shockball_desktop.galaxy.planets import Planet, Way, gift_perks, takings

_UNWINNABLE = (None, Way.HOME)
_LOOKED_AT = 3
"""The ranked list looks further than a computer club does, since the richest worlds are seldom the easiest to win."""
_ENEMIES_SEEM = 0.3
"""An enemy's worlds, and wonders, are taken to be this share as far away as they are."""


@dataclass(frozen=True)
class Opening:
    way: Way | Development
    """To win the planet; or what to build on it."""
    planet: Planet
    gain: float
    """Its expected profit over the horizon, less its cost."""
    cost: int = 0
    chance: float = 1.0
    size: int = 0
    """Modules, or promoters."""


def settlement(world: World, club: Club, planet: Planet) -> Opening:
    """With as many modules as pay, and as the academy can staff."""
    rules, seasons = world.rules, world.rules.planners.horizon
    extras = appraisal.besides_money(world, club, planet)

    def opening(modules: int) -> Opening:
        terms = settling.terms(world, club, planet, modules)
        gain = seasons * (holdings.profit(world, club, planet, terms.following, seasons) + extras) - terms.cost
        return Opening(Way.SETTLE, planet, gain, terms.cost, size=modules)

    staffed = int(world.backrooms[club.id].staff) // rules.settling.module_staff
    crew = rules.settling.module_staff * perks.staff_worth(world, club)
    sizes = range(1, max(1, min(rules.settling.most_modules, staffed)) + 1)
    return max(map(opening, sizes), key=lambda one: one.gain - crew * one.size)


def settlements(world: World, club: Club, count: int) -> list[Opening]:
    """The best few: of the rich worlds round its home and its relays, the gifted ones, and the wonders it knows of."""
    rules, stars = world.rules, world.galaxy.star_map
    appeal = rules.planners.filled * world.by_division(rules.planets.appeal, club.division)
    prizes = wonders.free_wonders(world, club.id)
    awaited = {one.planet for one in world.expeditions.values()} | {one.id for one in prizes}

    def is_free(number: int) -> bool:
        return number not in awaited and not ((known := world.planets.get(number)) and (known.holder or known.taken))

    rough: dict[int, float] = {}
    for x, y, relayed in perks.boons(world, club.id).bases:
        for number, pays, way in stars.best_near(rules.planets, x, y, rules.planners.sites):
            gain = appeal * pays - rules.planets.upkeep_per_light_year * (relayed + way)
            rough[number] = max(gain, rough.get(number, gain))
    home = holdings.home(world, club.id)
    gifted = {
        one.id: perks.worth(world, club, [gift]) + appeal * takings(rules, one, one.population)
        for one in stars.harsh_near(home.x, home.y, rules.planners.sites)
        if is_free(one.id) and (gift := gift_perks(rules, one))
    }
    numbers = [
        one for merit in (rough, gifted) for one in nlargest(count, filter(is_free, merit), key=merit.__getitem__)
    ]
    sites = [wonders.as_known(world, club.id, holdings.find_planet(world, one)) for one in dict.fromkeys(numbers)]
    sent = {one.planet for one in world.expeditions.values() if one.club == club.id}
    prizes = [one for one in prizes if one.id not in sent]
    crew = rules.settling.module_staff * perks.staff_worth(world, club)
    return nlargest(
        count, (settlement(world, club, one) for one in (*sites, *prizes)), key=lambda one: one.gain - crew * one.size
    )


def buildings(world: World, club: Club) -> list[Opening]:
    """The best for each colony that has room, the best first."""
    rules, found = world.rules, []
    for planet in world.colonies[club.id]:
        if developing.has_room(world, planet) and planet.discord <= rules.realms.most_discord:
            gains = {
                one: appraisal.of_building(world, club, planet, one) for one in Development if one not in planet.built
            }
            best = max(gains, key=gains.__getitem__)
            found.append(Opening(best, planet, gains[best], rules.developments[best].cost))
    return sorted(found, key=lambda one: -one.gain)


def rivals_planets(world: World, club: Club, times: int = 1) -> list[tuple[float, Planet]]:
    """Of the nearest within reach, those that would pay, with what each would bring over the horizon, best first.

    An enemy's are looked for further away, and count for more. It can look at several `times` as many as usual.
    """
    rules, home, enemies = world.rules, holdings.home(world, club.id), diplomacy.enemies(world, club.id)
    x, y, reach = home.x, home.y, rules.planners.reach
    boxed = [one for one in world.planets.values() if -reach < one.x - x < reach and -reach < one.y - y < reach]
    ways = [
        (hypot(one.x - x, one.y - y) * (_ENEMIES_SEEM if one.holder in enemies or one.wonder else 1.0), one.id)
        for one in boxed
        if one.won_by not in _UNWINNABLE
        and one.holder != club.id
        and not diplomacy.at_peace(world, club.id, one.holder)
    ]
    near = [world.planets[number] for way, number in nsmallest(times * rules.planners.nearest, ways) if way < reach]
    spite = (
        rules.diplomacy.spite * world.by_division(rules.planets.appeal, club.division) * (not world.is_ours(club.id))
    )
    uses = [(appraisal.of_planet(world, club, one) + spite * (one.holder in enemies), one) for one in near]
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


def best_openings(world: World, club: Club, count: int) -> list[Opening]:
    """The best move on each of the planets most worth acting on. No kind of move fills more than half of the list."""
    each, contests = max(1, count // 2), []
    for use, planet in rivals_planets(world, club, _LOOKED_AT):
        ways = [way(world, club, planet, use) for way in (tour_opening, stir_opening, deal_opening)]
        contests.append(max(filter(None, ways), key=lambda one: one.gain))
    found = (
        *settlements(world, club, each),
        *buildings(world, club)[:each],
        *nlargest(each, contests, attrgetter("gain")),
    )
    return sorted((one for one in found if one.gain > world.rules.planners.worth_listing), key=lambda one: -one.gain)[
        :count
    ]
