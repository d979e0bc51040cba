"""Gives a world its galaxy: when it is made, or when a save that has none is upgraded."""

from random import Random

from shockball_desktop.career.backroom import coaches
from shockball_desktop.career.backroom.state import Assignment, Backroom
from shockball_desktop.career.galaxy import academy_staff, diplomacy, holdings, perks
from shockball_desktop.career.galaxy.state import Campaign, Realm
from shockball_desktop.career.galaxy.ways import settling, touring
from shockball_desktop.career.naming import player_name
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import clamp
from shockball_desktop.domain.chance import stream
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.ranges import TOP_LEVEL
from shockball_desktop.domain.realms import VOYAGE, Foe, Region
from shockball_desktop.domain.rigs import MODULES
from shockball_desktop.domain.tactics import Role
from shockball_desktop.galaxy.homes import STARS_PER_CLUB, choose_homes
from shockball_desktop.galaxy.planets import Planet, Way
from shockball_desktop.galaxy.star_map import Galaxy
from shockball_desktop.rules.ruleset import Ruleset


def found_galaxy(world: World, density: float = 1.0) -> None:
    rules = world.rules
    state, rng = world.state, world.rng("backrooms")
    world.galaxy = Galaxy.new(rules.stars, state.seed, max(state.stars, STARS_PER_CLUB * len(world.clubs)), density)
    # A match that is under way must go on as it began.
    world.galaxy.first_day = state.day + state.waiting
    for club, number in zip(
        world.clubs.values(), choose_homes(rules, world.galaxy.star_map, len(world.clubs), rng), strict=True
    ):
        home = holdings.find_planet(world, number)
        if home.population < rules.planets.least_home:
            home.biosphere, home.population = "garden", rules.planets.least_home
        home.name = club.home_name
        make_home(world, club, home)
        world.planets[number] = home
        _staff(world, club, number, rng)
    found_campaign(world)


def found_campaign(world: World) -> None:
    """Also for a career that already has colonies. A challenge to the Core that has begun is past the guardians."""
    world.in_memory(Campaign)[1] = Campaign(stage=VOYAGE.index(Foe.CORE) * world.state.challenging)
    for region in Region:
        perks.settle_lead(world, region, quietly=True)
    for club in world.clubs:
        _found_realm(world, club)


def _found_realm(world: World, club: int) -> None:
    wide = stream(world.state.seed, "realm", club).random() < world.rules.diplomacy.wide
    world.realms[club] = Realm(club, diplomacy.choose_ambition(world, club).value, wide)


def make_home(world: World, club: Club, home: Planet) -> None:
    home.holder, home.won_by, home.won_season, home.sway = club.id, Way.HOME, world.state.season, {}
    home.following, home.discord = float(home.population), clamp(world.rules.discord.base + world.rules.discord.home)


def fold_club(world: World, old: Club, heir: Club) -> None:
    """A folded club's home planet passes to the club that takes its place. Its colonies go free."""
    for sent in [one for one in world.expeditions.values() if one.club == old.id]:
        settling.end(world, sent)
    for tour in [one for one in world.tours.values() if old.id in (one.club, one.holder)]:
        touring.end(world, tour)
    for colony in world.colonies[old.id][:]:
        holdings.abandon(world, old, colony)
    home = holdings.home(world, old.id)
    home.holder, home.stewards = heir.id, 0
    coaches.dismiss(world, old)
    del world.coaches[old.id], world.backrooms[old.id]
    for planet in world.planets.values():
        planet.sway.pop(old.id, None)
    world.neighbours.clear()
    world.backrooms[heir.id] = _backroom(world.rules, heir, home.id, world.rng("backroom", heir.id))
    coaches.appoint(world, heir)
    diplomacy.fold_club(world, old.id)
    world.campaign.visits = [one for one in world.campaign.visits if one.club != old.id]
    _found_realm(world, heir.id)


def _backroom(rules: Ruleset, club: Club, home: int, rng: Random) -> Backroom:
    rigs = [rng.choice(list(rules.ready_designs.values()))] * len(Role)
    agent = player_name(rules, rng.choice(rules.species_pool), rng)
    return Backroom(club.id, home, agent, rigs, float(academy_staff.staff_room(rules, club)), Assignment.SPY)


def _staff(world: World, club: Club, home: int, rng: Random) -> None:
    rules = world.rules
    world.backrooms[club.id] = backroom = _backroom(rules, club, home, rng)
    worn = [index for index in range(len(MODULES) - 1) if backroom.rigs[0].counts[index]]
    for step in range(round(world.by_division(rules.research.starting, club.division))):
        index = worn[step % len(worn)]
        backroom.levels[index] = min(TOP_LEVEL, backroom.levels[index] + 1)
    world.coaches[club.id] = coach = coaches.rookie(world, club, rng)
    seasons = rng.randint(0, round(world.by_division(rules.coaches.experience, club.division)))
    usual = world.strategy(club.strategy).usual_formation
    coaches.learn(rules, coach, usual, seasons * rules.coaches.matches_a_season)
    coach.age, coach.joined = min(coach.age + seasons, coach.retire_age - 1), 0
