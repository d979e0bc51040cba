"""The Core's envoys, who play a few clubs each season, and take a world from a large one that they beat."""

from math import hypot

from shockball_desktop.career.finance import money
from shockball_desktop.career.galaxy import holdings, machines
from shockball_desktop.career.galaxy.state import Friendly, Visit
from shockball_desktop.career.history import Reason
from shockball_desktop.career.news.kinds.machines import EnvoysComing, EnvoysLanded, EnvoysPlayed, WorldsFreed
from shockball_desktop.career.state import SUNDAY
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.realms import Foe
from shockball_desktop.galaxy.planets import Planet


def taken_worlds(world: World) -> list[Planet]:
    """The first taken first."""
    return sorted((one for one in world.planets.values() if one.taken), key=lambda one: one.taken)


def visit_to(world: World, club: int | None) -> Visit | None:
    return next((one for one in world.campaign.visits if one.club == club), None)


def prize(world: World, club: Club) -> int:
    return int(round(world.rules.envoys.prize * money.ordinary_income(world, club.division), -4))


def at_stake(world: World, visit: Visit) -> Planet | None:
    """If the club has parted with the world that was named, the Core wants the next nearest."""
    if visit.stake is None:
        return None
    named = world.planets[visit.stake]
    return named if named.holder == visit.club else _nearest_the_core(world, visit.club)


def run_envoys(world: World) -> None:
    """Each night."""
    rules, state = world.rules.envoys, world.state
    for visit in [one for one in world.campaign.visits if one.day <= state.day]:
        enter(world, visit, machines.play(world, world.clubs[visit.club], Foe.ENVOYS))
    if (ours := visit_to(world, world.manager.club)) and ours.day == state.day + 1:
        world.emit(EnvoysLanded(ours.club))
    if state.day % 7 == SUNDAY and state.week == rules.week and state.season >= rules.first_season:
        others = [club for club in world.clubs if club != world.manager.club]
        hosts = world.rng("envoys").sample(others, min(len(others), rules.others))
        if world.manager.club and (state.season - rules.first_season) % rules.every == 0:
            hosts.append(world.manager.club)
        for club in hosts:
            _announce(world, world.clubs[club])


def enter(world: World, visit: Visit, played: Friendly) -> None:
    club, stake = world.clubs[visit.club], at_stake(world, visit)
    world.campaign.visits.remove(visit)
    won, learned = prize(world, club) * played.won, machines.learn(world, club.id, int(played.won))
    money.pay(world, club, won, Reason.PRIZES)
    world.emit(
        EnvoysPlayed(
            club.id, played.id, played.scored, played.conceded, played.won, stake.id if stake else None, won, learned
        )
    )
    if stake and not played.won:
        holdings.abandon(world, club, stake)
        stake.taken = world.state.season


def free_worlds(world: World, count: int | None) -> None:
    """So many of those that the Core has held longest, or all."""
    if freed := taken_worlds(world)[:count]:
        for planet in freed:
            planet.taken = 0
        world.emit(WorldsFreed(tuple(one.id for one in freed)))


def turn_season(world: World) -> None:
    last = world.state.season - world.rules.envoys.seasons_held
    free_worlds(world, len([one for one in taken_worlds(world) if one.taken <= last]))
    world.campaign.stage = 0


def _nearest_the_core(world: World, club: int) -> Planet | None:
    """It passes over a world that has more than one level of building, if there is another."""
    return min(world.colonies[club], key=lambda one: (len(one.built) > 1, hypot(one.x, one.y)), default=None)


def _announce(world: World, club: Club) -> None:
    rules, state = world.rules.envoys, world.state
    days = range(state.day + rules.notice, state.season_end + 1)
    day = next((day for day in days if not any(club.id in one.clubs for one in world.days.get(day, ()))), None)
    if day and not visit_to(world, club.id):
        stake = _nearest_the_core(world, club.id) if len(world.colonies[club.id]) >= rules.least_colonies else None
        world.campaign.visits.append(Visit(club.id, day, stake.id if stake else None))
        when = state.week_of(day), day % 7
        world.emit(EnvoysComing(club.id, stake.id if stake else None, *when, prize(world, club), rules.seasons_held))
