"""Each season's youths, who come from a club's planets and are shaped by them."""

from random import Random

from shockball_desktop.career.galaxy import holdings
from shockball_desktop.career.galaxy.state import Assignment
from shockball_desktop.career.news.kinds.headlines import Headline
from shockball_desktop.career.news.kinds.players import Graduated
from shockball_desktop.career.players.prospects import intake, make_player
from shockball_desktop.career.squad.character import give_character
from shockball_desktop.career.squad.timeline import remember
from shockball_desktop.career.world import World
from shockball_desktop.domain.chance import clamp
from shockball_desktop.domain.club import Club, Facility
from shockball_desktop.domain.player import SKILLS, Player
from shockball_desktop.domain.tactics import Role
from shockball_desktop.galaxy.planets import Planet, in_revolt


def mean_overall(world: World, club: Club, academy: int) -> float:
    rules = world.rules
    scouted = world.backrooms[club.id].task is Assignment.SCOUT
    from_planets = rules.origins.per_colony * len(world.colonies[club.id]) + rules.origins.scouted * scouted
    return rules.youth.overall + rules.youth.per_academy_level * (academy - 1) + from_planets


def raise_youths(world: World, club: Club) -> None:
    """One graduate from any of its planets, by their followings, and perhaps another from a colony."""
    rules = world.rules
    rng, colonies = world.rng("youth", club.id), world.colonies[club.id]
    held = [holdings.home(world, club.id), *colonies]
    origins = rng.choices(held, [one.following + 1 for one in held])
    for origin in origins + [
        one for one in colonies if rng.random() < rules.origins.extra and not in_revolt(rules, one)
    ]:
        youth = _born_on(
            world, origin, rng.gauss(mean_overall(world, club, club.level(Facility.ACADEMY)), rules.youth.spread), rng
        )
        youth.reserved_by, youth.joined = club.id, world.state.season
        world.enter(youth, rng)
        give_character(world, youth, club.id)
        remember(world, Headline("came-through", player=youth.id, club=club.id, n=youth.age))
        days = world.rules.youth.first_refusal_days
        world.emit(Graduated(youth.id, origin.id, club.id, youth.role, youth.age, int(youth.overall), days))


def _born_on(world: World, origin: Planet, overall: float, rng: Random) -> Player:
    rules = world.rules
    role, skill = rules.origins.traits.get(origin.trait) or (rng.choice(intake(rules)), "")
    youth = make_player(rules, world.next_id("player"), Role(role), overall, rng.randint(*rules.youth.ages), rng)
    youth.born = origin.id
    if skill:
        leans = [rules.origins.lean if name == skill else -rules.origins.lean / (len(SKILLS) - 1) for name in SKILLS]
        youth.skills, youth.caps, youth.potentials = (
            [clamp(value + lean) for value, lean in zip(values, leans, strict=True)]
            for values in (youth.skills, youth.caps, youth.potentials)
        )
    return youth
