"""What a world or a building would be worth to a club over the planners' horizon, with its perks counted as credits."""

from shockball_desktop.career.galaxy import developing, holdings, perks
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.realms import Development
from shockball_desktop.galaxy import planets
from shockball_desktop.galaxy.planets import Planet


def of_planet(world: World, club: Club, planet: Planet) -> float:
    """To win or to keep."""
    seasons = world.rules.planners.horizon
    profit = holdings.profit(world, club, planet, planet.following, seasons)
    return seasons * (profit + besides_money(world, club, planet))


def besides_money(world: World, club: Club, planet: Planet) -> float:
    """For a season: its perks, its use as a relay, and its part in leading its region."""
    rules, ours = world.rules, planet.holder == club.id
    if ours:
        worth = perks.worth_of_colony(world, club, planet)
    else:
        worth = perks.worth(world, club, planets.perks_of(rules, planet))
    if planets.is_relay(rules, planet):
        worth += rules.realms.relay_worth + (0.0 if ours else developing.upkeep_saved(world, club, planet))
    region = perks.region_of(world, planet)
    needed = perks.needed_to_lead(world, club.id, region)
    if needed == 1 and not ours:
        share = 1.0
    else:
        share = rules.diplomacy.foothold * (not needed or region == world.realms[club.id].ambition)
    return worth + (share and share * perks.worth(world, club, [rules.regions[region.key]]))


def of_building(world: World, club: Club, planet: Planet, building: Development) -> float:
    """Of its next level, less its upkeep and its cost."""
    rules, seasons = world.rules, world.rules.planners.horizon
    terms = rules.developments[building]
    following = planets.mean_following(rules, planet.population, planet.following, seasons * world.state.weeks)
    each = developing.more_income(world, club, planet, building, following) - terms.upkeep
    each += perks.worth(world, club, [planets.building_perks(rules, planet, building)])
    if building is Development.RELAY and not planets.is_relay(rules, planet):
        each += rules.realms.relay_worth + developing.upkeep_saved(world, club, planet)
    return seasons * each - developing.next_level(rules, planet, building).cost


def of_teaching(world: World, club: Club, planet: Planet) -> float:
    """What the levels of an academy that have yet to be built there would gain, each a season later than the last."""
    rules, skill = world.rules, planets.skill_bred(world.rules, planet)
    if skill is None or Development.ACADEMY not in developing.possible(rules, planet):
        return 0.0
    terms, built = rules.developments[Development.ACADEMY], planet.built.count(Development.ACADEMY)
    had, gain = dict(perks.boons(world, club.id).perks), 0.0
    lessons = [planets.lesson(rules, Development.ACADEMY, level + 1) for level in range(rules.realms.levels)]
    had[skill] += add_up(lessons[:built], 0.0)
    for later, points in enumerate(lessons[built:], 1):
        each = perks.worth(world, club, [{skill: points}], had) - terms.upkeep
        gain += max(0.0, max(0.0, rules.planners.horizon - later) * each - (built + later) * terms.cost)
        had[skill] += points
    return gain
