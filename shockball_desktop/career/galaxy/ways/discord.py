"""Each week on each held planet: its discord finds its level, its following grows, and it may revolt."""

from collections import defaultdict

from shockball_desktop.career.backroom.state import Assignment
from shockball_desktop.career.finance import money
from shockball_desktop.career.galaxy import holdings, perks
from shockball_desktop.career.news.kinds.planets import Defected, GrewRestless, Revolted
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up, clamp
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.realms import Perk
from shockball_desktop.galaxy.planets import Planet, Way, in_revolt
from shockball_desktop.rules.ruleset import Ruleset

_FORGOTTEN = 0.5


def sway(world: World, planet: Planet) -> dict[int, float]:
    """Each rival's, by club: from living nearby, and from its agent and its tours."""
    total = holdings.neighbours(world, planet).copy()
    for club, built in planet.sway.items():
        total[club] = total.get(club, 0.0) + built
    total.pop(planet.holder or 0, None)
    return total


def stirrers(world: World) -> defaultdict[int | None, list[int]]:
    """The clubs whose agents are stirring, by planet."""
    clubs = defaultdict(list)
    for backroom in world.backrooms.values():
        if backroom.task is Assignment.STIR:
            clubs[backroom.target].append(backroom.club)
    return clubs


def causes(world: World, club: Club, planet: Planet, stirred: bool) -> dict[str, float]:
    """They add up to the level that its discord is moving to."""
    return _club_causes(world, club) | _planet_causes(world, club, planet, stirred)


def _club_causes(world: World, club: Club) -> dict[str, float]:
    """Those that are the same on all of its planets."""
    rules, greed = world.rules.discord, max(world.backrooms[club.id].greed, money.overcharge(world, club))
    return {
        "base": rules.base,
        "results": rules.per_result * -club.momentum,
        "tickets": rules.tickets * max(-rules.deepest_discount, greed),
    }


def _planet_causes(world: World, club: Club, planet: Planet, stirred: bool) -> dict[str, float]:
    rules, is_home = world.rules.discord, planet.is_home
    guarded = stirred and world.backrooms[club.id].task is Assignment.GUARD
    return {
        "distance": rules.per_light_year * perks.reach(world, club.id, planet),
        "size": 0.0 if is_home else rules.per_colony * (len(world.colonies[club.id]) - 1),
        "calm": -perks.perk(world, club.id, Perk.CALM),
        "presence": rules.home * is_home + rules.per_steward * planet.stewards,
        "sway": rules.per_sway * add_up(sway(world, planet).values()),
        "agents": rules.stirred * stirred + rules.guarded * guarded,
    }


def level(world: World, planet: Planet, stirred: bool) -> float:
    """What a held planet's discord is moving to. It can be past either end of the scale."""
    return add_up(causes(world, world.clubs[planet.holder or 0], planet, stirred).values())


def prospects(world: World, club: Club, planet: Planet) -> tuple[int | None, float]:
    """If this club stirs it and nothing else changes: the weeks until it changes club, and the chance of getting it."""
    rules = world.rules
    heading = level(world, planet, True)
    shares, discord = sway(world, planet), planet.discord
    built = start = planet.sway.get(club.id, 0.0)
    for week in range(1, world.state.weeks + 1):
        built = _built(rules, built, True)
        discord += rules.discord.pull * (heading + rules.discord.per_sway * (built - start) - discord)
        if discord >= rules.discord.defection or week == world.state.weeks:
            break
    chance = (shares.get(club.id, 0.0) + built - start) / (add_up(shares.values()) + built - start)
    return week if discord >= rules.discord.defection else None, chance


def run_discord(world: World) -> None:
    rules = world.rules
    stirring = stirrers(world)
    shared = {club.id: add_up(_club_causes(world, club).values()) for club in world.clubs.values()}
    for planet in list(world.planets.values()):
        if planet.holder is None:
            continue
        club, agents, before = world.clubs[planet.holder], stirring.get(planet.id, ()), planet.discord
        if planet.sway or agents:
            built = {
                rival: _built(rules, planet.sway.get(rival, 0.0), rival in agents)
                for rival in sorted({*planet.sway, *agents})
            }
            planet.sway = {rival: amount for rival, amount in built.items() if amount > _FORGOTTEN}
        heading = add_up(_planet_causes(world, club, planet, bool(agents)).values(), shared[club.id])
        planet.discord = clamp(before + rules.discord.pull * (heading - before))
        if not in_revolt(rules, planet):
            planet.following += rules.planets.growth * (planet.population - planet.following)
        if planet.discord >= rules.discord.defection and not planet.is_home:
            _defect(world, club, planet)
        elif in_revolt(rules, planet) and before < rules.discord.revolt:
            defection = None if planet.is_home else world.rules.discord.defection
            world.emit(Revolted(planet.id, club.id, int(planet.discord), defection))
        elif before < rules.planners.alarm <= planet.discord and heading >= rules.discord.revolt:
            world.emit(GrewRestless(planet.id, club.id, int(planet.discord)))


def _built(rules: Ruleset, amount: float, stirring: bool) -> float:
    return min(rules.discord.most_sway, amount * (1 - rules.discord.fading) + rules.discord.agent_sway * stirring)


def _defect(world: World, loser: Club, planet: Planet) -> None:
    shares = sway(world, planet)
    (winner,) = world.rng("revolt", planet.id).choices(list(shares), list(shares.values()))
    club = world.clubs[winner]
    stirring = tuple(stirrers(world)[planet.id])
    holdings.claim(world, club, planet, Way.REVOLT)
    planet.discord, planet.sway = world.rules.discord.after, {}
    world.emit(Defected(planet.id, club.id, loser.id, stirring))
