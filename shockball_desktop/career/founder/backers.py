"""A new club's backer: what he pays in, and the terms that he holds it to."""

from shockball_desktop.career.competitions import league
from shockball_desktop.career.competitions.state import LEAGUE
from shockball_desktop.career.finance import money
from shockball_desktop.career.founder.state import Foundation
from shockball_desktop.career.history import Reason
from shockball_desktop.career.news.kinds.founder import BackerSettled
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.backer import Backer
from shockball_desktop.domain.club import Club, Facility
from shockball_desktop.domain.ranges import TOP_LEVEL


def take_backing(world: World, club: Club, backer: Backer | None) -> None:
    season = world.state.season
    world.in_memory(Foundation)[club.id] = founded = Foundation(club.id, season, backer)
    if backer:
        rules = world.rules.backers[backer]
        founded.last_season, club.fans = season + rules.seasons - 1, int(club.fans * rules.fans)
        for facility in (Facility.ACADEMY, Facility.TRAINING):
            club.set_level(facility, min(TOP_LEVEL, club.level(facility) + rules.levels))
        money.pay(world, club, rules.cash, Reason.BACKER)


def backer_of(world: World, club: Club) -> Backer | None:
    """For as long as his terms run."""
    founded = world.in_memory(Foundation).get(club.id)
    running = founded and founded.last_season >= world.state.season + world.state.reviewed
    return founded.backer if founded and running else None


def regular_youths(world: World, club: Club) -> int:
    """Its young players who have played in half of its league matches so far."""
    played = 2 * (world.state.clubs_per_division - 1) - league.matches_left(world, club.id)
    young = [one for one in world.squads[club.id] if one.age <= world.rules.league.young_age]
    return add_up([2 * getattr(world.tallies.get((one.id, club.id, LEAGUE)), "games", 0) >= played for one in young])


def is_content(world: World, club: Club, backer: Backer) -> bool:
    """If the season ended as things stand."""
    if backer is Backer.MAGNATE:
        place = league.position(world, club.id) if club.form else 0
        line = next(one for one in league.table(world, club.division) if one.club == club.id)
        return bool(place) and (place == 1 or league.division_after(world.rules, world.state, line) < club.division)
    if backer is Backer.SUPPORTERS:
        return not world.in_memory(Foundation)[club.id].overcharged
    return backer is Backer.BANK or regular_youths(world, club) >= world.rules.founding.youths


def due(world: World, club: Club, backer: Backer) -> int:
    """What the club would then receive."""
    rules = world.rules.backers[backer]
    if is_content(world, club, backer):
        return rules.met
    patient = backer is Backer.MAGNATE and world.state.season < world.in_memory(Foundation)[club.id].last_season
    return 0 if patient else rules.missed


def note_gate(world: World, club: Club) -> None:
    if (founded := world.in_memory(Foundation).get(club.id)) and club.ticket > money.fair_ticket(world, club.division):
        founded.overcharged = True


def settle_with_backer(world: World) -> None:
    """When the season's competitions are over. The terms bind the club, whoever manages it."""
    for founded in world.in_memory(Foundation).values():
        club, backer, season = world.clubs.get(founded.club), founded.backer, world.state.season
        if club and backer and season <= founded.last_season:
            content, amount = is_content(world, club, backer), due(world, club, backer)
            money.pay(world, club, amount, Reason.BACKER)
            if content and backer is Backer.MAGNATE:
                founded.last_season = season
            world.emit(BackerSettled(club.id, backer, content, amount, founded.last_season - season))
        founded.overcharged = False
