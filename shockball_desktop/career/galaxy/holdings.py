"""Which club holds which world, what each pays and costs, and the academy's staff."""

from bisect import insort
from math import hypot
from operator import attrgetter

from shockball_desktop.career.balance import INCOME
from shockball_desktop.career.galaxy.state import Assignment, Conquest
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.club import Club, Facility
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.galaxy import planets
from shockball_desktop.galaxy.balance import DISCORD, STAFF, WORLDS
from shockball_desktop.galaxy.planets import Planet, Way
from shockball_desktop.text.translate import plural, tr


def planet(world: World, number: int) -> Planet:
    """As play has left it, or else as the star map has it."""
    found = world.planets.get(number) or world.galaxy.star_map.planet(number)
    if found is None:
        raise Refusal(tr("There is no world {number}.", number=number), tr("Choose one on the map."))
    return found


def touch(world: World, found: Planet) -> None:
    """From now on it is saved."""
    if found.id not in world.planets:
        world.planets = dict(sorted({**world.planets, found.id: found}.items()))


def home(world: World, club: int) -> Planet:
    return world.planets[world.backrooms[club].home]


def distance(world: World, club: int, found: Planet) -> float:
    origin = world.planets[world.backrooms[club].home]
    return hypot(origin.x - found.x, origin.y - found.y)


def income(world: World, club: Club, found: Planet, following: float | None = None) -> float:
    """For a season, while it is not in revolt."""
    if found.is_home:
        return WORLDS.home_share * world.by_division(INCOME.season, club.division)
    fans = found.following if following is None else following
    return found.takings(fans) * world.by_division(WORLDS.appeal, club.division)


def total_income(world: World, club: Club) -> float:
    paying = [one.takings(one.following) for one in world.colonies[club.id] if not one.in_revolt]
    origin = home(world, club.id)
    at_home = 0.0 if origin.in_revolt else income(world, club, origin)
    return at_home + add_up(paying) * world.by_division(WORLDS.appeal, club.division)


def upkeep(world: World, club: Club, found: Planet) -> float:
    return planets.upkeep(distance(world, club.id, found), len(world.colonies[club.id]))


def total_upkeep(world: World, club: Club) -> float:
    return add_up([upkeep(world, club, one) for one in world.colonies[club.id]])


def added_upkeep(world: World, club: Club, found: Planet) -> float:
    """What holding it adds to a season's upkeep: its own, and a share on each of the others."""
    others = len(world.colonies[club.id]) - (found.holder == club.id)
    return planets.upkeep(distance(world, club.id, found), others + 1) + WORLDS.upkeep_per_colony * others


def profit(world: World, club: Club, found: Planet, following: float, seasons: float) -> float:
    """What it would add in a season, as a mean over so many, starting from this following."""
    mean = planets.mean_following(found.population, following, seasons * world.state.weeks)
    return income(world, club, found, mean) - added_upkeep(world, club, found)


def claim(world: World, club: Club, found: Planet, way: Way) -> None:
    state, loser = world.state, found.holder
    _let_go(world, found)
    found.holder, found.won_by, found.won_season = club.id, way, state.season
    found.sway.pop(club.id, None)
    touch(world, found)
    insort(world.colonies[club.id], found, key=attrgetter("id"))
    world.outbox.append(Conquest(world.next_id("conquest"), state.season, state.week, found.id, club.id, loser, way))


def check_own_colony(club: Club, found: Planet) -> None:
    _check_held(club, found)
    check_colony(found)


def _check_held(club: Club, found: Planet) -> None:
    if found.holder != club.id:
        raise Refusal(tr("{world} does not follow {club}.", world=found.name, club=club.name))


def check_colony(found: Planet) -> None:
    if found.is_home:
        raise Refusal(tr("{world} is a home world, and never leaves its club.", world=found.name))


def abandon(world: World, club: Club, found: Planet) -> None:
    check_own_colony(club, found)
    _let_go(world, found)
    found.holder, found.won_by, found.following, found.discord, found.sway = None, None, 0.0, 0.0, {}


def staff_room(club: Club) -> int:
    return STAFF.room[0] + STAFF.room[1] * club.level(Facility.ACADEMY)


def staff_pace(club: Club) -> float:
    return STAFF.weekly[0] + STAFF.weekly[1] * club.level(Facility.ACADEMY)


def check_staff(world: World, club: Club, needed: int) -> None:
    if needed > (ready := int(world.backrooms[club.id].staff)):
        remedy = tr(
            "The academy trains {staff_pace:.1f} a week, and houses {staff_room}.",
            staff_pace=staff_pace(club),
            staff_room=staff_room(club),
        )
        raise Refusal(
            plural(
                "That takes {needed} staff, and {n} is ready.",
                "That takes {needed} staff, and {n} are ready.",
                ready,
                needed=needed,
            ),
            remedy,
        )


def station(world: World, club: Club, found: Planet, stewards: int) -> None:
    """Set how many of the academy's staff live on one of its worlds."""
    _check_held(club, found)
    if not 0 <= stewards <= DISCORD.most_stewards:
        raise Refusal(
            tr("A world cannot have {stewards} stewards.", stewards=stewards),
            tr("Choose from 0 to {most_stewards}.", most_stewards=DISCORD.most_stewards),
        )
    check_staff(world, club, stewards - found.stewards)
    world.backrooms[club.id].staff -= stewards - found.stewards
    found.stewards = stewards


def train_staff(world: World) -> None:
    for club in world.clubs.values():
        backroom, room = world.backrooms[club.id], staff_room(club)
        if backroom.staff < room:
            backroom.staff = min(float(room), backroom.staff + staff_pace(club))


def _let_go(world: World, found: Planet) -> None:
    """Its stewards go home, and agents who were stirring it are called off."""
    if found.holder is not None:
        world.colonies[found.holder].remove(found)
        world.backrooms[found.holder].staff += found.stewards
    found.stewards = 0
    for backroom in world.backrooms.values():
        if backroom.task is Assignment.STIR and backroom.target == found.id:
            backroom.task, backroom.target = Assignment.SPY, None
