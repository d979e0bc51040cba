"""The moves that are open to a club on the map, and what each would gain. The map's ranked list comes from here."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from heapq import nlargest
from itertools import islice
from math import hypot, inf
from operator import attrgetter

from shockball_desktop.career.ai.market import dealer
from shockball_desktop.career.galaxy import appraisal, developing, diplomacy, holdings, perks, wonders
from shockball_desktop.career.galaxy.ways import assets, discord, settling, touring
from shockball_desktop.career.market import deals
from shockball_desktop.career.market.state import Deal
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.realms import SKILL_PERKS, Development, Perk
from shockball_desktop.galaxy import tours
from shockball_desktop.galaxy.planets import Planet, Way, as_seized, gift_perks, skill_bred, takings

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

    # A manager who runs the map himself will want staff left over, to build with.
    spared = 1.0 if world.delegated(club, Area.EXPANSION) else rules.planners.settlers
    staffed = int(spared * world.backrooms[club.id].staff) // rules.settling.module_staff
    sizes = range(1, max(1, min(rules.settling.most_modules, staffed)) + 1)
    return max(map(opening, sizes), key=_after_staff(world, club))


def settlements(world: World, club: Club, count: int) -> list[Opening]:
    """The best few: of the rich worlds round its home and its relays, the gifted ones, and the wonders it knows of."""
    rules, stars = world.rules, world.galaxy.star_map
    appeal = rules.planners.filled * world.by_division(rules.planets.appeal, club.division)
    prizes = wonders.free_wonders(world, club.id)
    prized = {one.id for one in prizes}

    def is_free(number: int) -> bool:
        return number not in prized and _is_free(world, number)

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
    return nlargest(count, (settlement(world, club, one) for one in (*sites, *prizes)), _after_staff(world, club))


def _after_staff(world: World, club: Club) -> Callable[[Opening], float]:
    """Gives an expedition's gain, less what its staff could have done elsewhere."""
    crew = world.rules.settling.module_staff * perks.staff_worth(world, club)
    return lambda one: one.gain - crew * one.size


def _is_free(world: World, number: int) -> bool:
    known = world.planets.get(number)
    return not known or not (
        known.holder or known.taken or any(one.planet == number for one in world.expeditions.values())
    )


def teaching_site(world: World, club: Club, skill: Perk) -> Opening | None:
    """The best free world on which an academy would teach this skill. Its gain counts that academy too."""
    rules, home = world.rules, holdings.home(world, club.id)
    sites = [
        wonders.as_known(world, club.id, holdings.find_planet(world, one.id))
        for trait, (_, bred) in rules.origins.traits.items()
        if bred == skill
        for one in world.galaxy.star_map.with_trait_near(trait, home.x, home.y, rules.planners.nearest)
        if _is_free(world, one.id)
    ]
    if best := max((settlement(world, club, one) for one in sites), key=attrgetter("gain"), default=None):
        return replace(best, gain=best.gain + appraisal.of_teaching(world, club, best.planet))
    return None


def teachers(world: World, club: Club, skill: Perk) -> list[Planet]:
    """Its colonies that could teach more of this skill, and any that it is on its way to settle."""
    coming = [world.planets[one.planet] for one in world.expeditions.values() if one.club == club.id]
    return [
        one
        for one in (*world.colonies[club.id], *coming)
        if skill_bred(world.rules, one) is skill and Development.ACADEMY in developing.possible(world.rules, one)
    ]


def buildings(world: World, club: Club, most: float = inf) -> list[Opening]:
    """The best for each colony whose builders are free, the best first. It pays at `most` so much to raise a level."""
    rules, found = world.rules, []
    for planet in world.colonies[club.id]:
        if not planet.rising and planet.discord <= rules.realms.most_discord:
            options = [
                Opening(one, planet, appraisal.of_building(world, club, planet, one), works.cost)
                for one in developing.possible(rules, planet)
                if (works := developing.next_level(rules, planet, one)).level == 1 or works.cost <= most
            ]
            found += nlargest(1, options, attrgetter("gain"))
    return sorted(found, key=lambda one: -one.gain)


def rivals_planets(world: World, club: Club, times: int = 1) -> list[tuple[float, Planet]]:
    """Of the nearest within reach, those that would pay, with what each would bring if it were seized, best first.

    An enemy's are looked for further away, and count for more. It can look at several `times` as many as usual.
    """
    rules, home, enemies = world.rules, holdings.home(world, club.id), diplomacy.enemies(world, club.id)
    x, y, reach = home.x, home.y, rules.planners.reach
    ways = sorted(
        (way, one.id)
        for holder, colonies in world.colonies.items()
        if holder != club.id
        for one in colonies
        if -reach < one.x - x < reach
        and -reach < one.y - y < reach
        and (way := hypot(one.x - x, one.y - y) * (_ENEMIES_SEEM if holder in enemies or one.wonder else 1.0)) < reach
    )
    by_distance = (world.planets[number] for _, number in ways)
    open_to_it = (one for one in by_distance if not diplomacy.at_peace(world, club.id, one.holder))
    near = islice(open_to_it, times * rules.planners.nearest)
    spite = (
        rules.diplomacy.spite * world.by_division(rules.planets.appeal, club.division) * (not world.is_ours(club.id))
    )
    uses = [
        (appraisal.of_planet(world, club, as_seized(rules, one)) + spite * (one.holder in enemies), one) for one in near
    ]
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


def deal_opening(world: World, club: Club, planet: Planet) -> Opening | None:
    with suppress(Refusal):
        deals.check_window(world)
        assets.check_planet(world, world.clubs[planet.holder or 0], planet)
        price = price_of(world, club, planet)
        return Opening(Way.DEAL, planet, appraisal.of_planet(world, club, planet) - price, price)
    return None


def best_openings(world: World, club: Club, count: int) -> list[Opening]:
    """The best move on each of the planets most worth acting on. No kind of move fills more than half of the list.

    It suggests a new world to teach a skill only when the last such world has its academy.
    """
    each, contests = max(1, count // 2), []
    for use, planet in rivals_planets(world, club, _LOOKED_AT):
        ways = [way(world, club, planet, use) for way in (tour_opening, stir_opening)]
        contests.append(max(filter(None, (*ways, deal_opening(world, club, planet))), key=lambda one: one.gain))
    own = {skill: teachers(world, club, skill) for skill in SKILL_PERKS}
    idle = any(Development.ACADEMY not in one.sites for each in own.values() for one in each)
    lacking = [] if idle else [skill for skill in SKILL_PERKS if not own[skill]]
    sites = [*filter(None, (teaching_site(world, club, skill) for skill in lacking)), *settlements(world, club, each)]
    settled = {one.planet.id: one for one in sorted(sites, key=attrgetter("gain"))}.values()
    found = [nlargest(each, kind, attrgetter("gain")) for kind in (settled, buildings(world, club), contests)]
    listed = (one for kind in found for one in kind if one.gain > world.rules.planners.worth_listing)
    return nlargest(count, listed, attrgetter("gain"))
