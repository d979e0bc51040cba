"""Intake day: each academy's new scholars, who come from its club's planets and are shaped by them."""

from random import Random

from shockball_desktop.career.backroom.state import Assignment
from shockball_desktop.career.galaxy import holdings, perks
from shockball_desktop.career.news.kinds.youth import IntakeArrived
from shockball_desktop.career.players.prospects import make_player, usual_roles
from shockball_desktop.career.scouting.fog import own_sight
from shockball_desktop.career.squad.character import give_character
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import clamp
from shockball_desktop.domain.club import Club, Facility
from shockball_desktop.domain.player import SKILLS, Player
from shockball_desktop.domain.realms import Perk
from shockball_desktop.domain.staff import StaffPost, Talent
from shockball_desktop.domain.tactics import Role
from shockball_desktop.galaxy.planets import Planet


def mean_overall(world: World, club: Club) -> float:
    rules = world.rules
    scouted = world.backrooms[club.id].task is Assignment.SCOUT
    from_planets = perks.perk(world, club.id, Perk.SCHOLARS) + rules.origins.scouted * scouted
    from_academy = rules.youth.per_academy_level * (club.level(Facility.ACADEMY) - 1)
    return rules.youth.overall * (1 + world.talent(club.id, Talent.RECRUITING)) + from_academy + from_planets


def intake_week(world: World) -> int:
    return min(world.rules.youth.intake_week, world.state.weeks)


def run_intake(world: World) -> None:
    """Each Sunday night."""
    if world.state.week != intake_week(world):
        return
    for club in world.clubs.values():
        rng = world.rng("intake", club.id)
        arrivals = take_in(world, club, rng.randint(*world.rules.youth.intake), 0, rng)
        if world.is_ours(club.id):
            sight = own_sight(world)
            best = max(arrivals, key=lambda one: one.overall + sight.headroom(one))
            low, high = sight.peak(best)
            coach, others = (
                world.posts[club.id, StaffPost.YOUTH_COACH].name,
                tuple(one.id for one in arrivals if one is not best),
            )
            world.emit(IntakeArrived(best.id, others, best.born or 0, coach, best.role, best.age, int(low), int(high)))


def take_in(world: World, club: Club, count: int, years_ago: int, rng: Random) -> list[Player]:
    """From any of its planets, by their followings. An earlier intake has had time to grow."""
    rules, held = world.rules, [holdings.home(world, club.id), *world.colonies[club.id]]
    mean = mean_overall(world, club) + years_ago * rules.prospects.growth_per_year * (1 + rules.youth.pace)
    return [
        enrol(world, club, origin, rng.gauss(mean, rules.youth.spread), rng.randint(*rules.youth.ages) + years_ago, rng)
        for origin in rng.choices(held, [one.following + 1 for one in held], k=count)
    ]


def enrol(world: World, club: Club, origin: Planet, overall: float, age: int, rng: Random) -> Player:
    rules = world.rules
    role, skill = rules.origins.traits.get(origin.trait) or (rng.choice(usual_roles(rules)), "")
    if rng.random() >= rules.origins.typical:
        role, skill = rng.choice(usual_roles(rules)), ""
    youth = make_player(rules, world.next_id("player"), Role(role), overall, age, rng)
    youth.born, youth.reserved_by, youth.joined = origin.id, club.id, world.state.season
    if skill:
        leans = [rules.origins.lean if name == skill else -rules.origins.lean / (len(SKILLS) - 1) for name in SKILLS]
        youth.skills, youth.caps, youth.potentials = (
            [clamp(value + lean) for value, lean in zip(values, leans, strict=True)]
            for values in (youth.skills, youth.caps, youth.potentials)
        )
    world.enter(youth, rng)
    give_character(world, youth, origin.holder)
    return youth
