"""Each club's agent, and his standing assignment."""

from contextlib import suppress

from shockball_desktop.career.backroom import coaches
from shockball_desktop.career.backroom.state import Assignment
from shockball_desktop.career.galaxy import diplomacy, holdings
from shockball_desktop.career.news.kinds.coaches import CoachPressed
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import clamp
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.text.translate import tr


def check_assignment(world: World, club: Club, assignment: Assignment, target: int | None) -> None:
    if assignment is Assignment.STIR and (
        target is None or holdings.find_planet(world, target).holder in (None, club.id)
    ):
        raise Refusal(tr("Only a rival's world can be stirred."), tr("Choose one on the map."))
    if assignment is Assignment.STIR and target:
        diplomacy.check_hostile(world, club, holdings.find_planet(world, target))
    if assignment is Assignment.HOUND and (target not in world.clubs or target == club.id):
        raise Refusal(tr("Only a rival's coach can be hounded."), tr("Choose one from the league's coaches."))


def assign(world: World, club: Club, assignment: Assignment, target: int | None = None) -> None:
    check_assignment(world, club, assignment, target)
    backroom = world.backrooms[club.id]
    backroom.task, backroom.target = assignment, target if assignment in (Assignment.STIR, Assignment.HOUND) else None


def order(world: World, club: Club, assignment: Assignment, target: int | None = None) -> None:
    """For next week. Each job tells on its own day, so an agent who changed at once could do them all."""
    check_assignment(world, club, assignment, target)
    backroom, target = world.backrooms[club.id], target if assignment in (Assignment.STIR, Assignment.HOUND) else None
    unchanged = (assignment, target) == (backroom.task, backroom.target)
    backroom.next_task, backroom.next_target = (None, None) if unchanged else (assignment, target)


def run_orders(world: World) -> None:
    """An order whose target has changed hands or gone is dropped."""
    for backroom in world.backrooms.values():
        if backroom.next_task:
            with suppress(Refusal):
                assign(world, world.clubs[backroom.club], *backroom.orders)
            backroom.next_task = backroom.next_target = None


def weekly_pressure(world: World, club: Club) -> float:
    """On its coach, while he is hounded."""
    rules = world.rules
    if world.backrooms[club.id].task is Assignment.GUARD:
        return 0.0
    pressure = rules.coaches.hounding + rules.coaches.per_defeat * -club.momentum
    return pressure * (rules.coaches.exposed if world.coaches[club.id].on_tour else 1.0)


def goes_unguarded(world: World, club: Club) -> bool:
    """Whether a rival is hounding its coach, and its own agent has not been told to guard him."""
    hounded = any((one.task, one.target) == (Assignment.HOUND, club.id) for one in world.backrooms.values())
    return hounded and world.backrooms[club.id].orders[0] is not Assignment.GUARD


def run_hounding(world: World) -> None:
    hounded = {backroom.target for backroom in world.backrooms.values() if backroom.task is Assignment.HOUND}
    for club in world.clubs.values():
        coach = world.coaches[club.id]
        before = coach.pressure
        if before or club.id in hounded:
            coach.pressure = clamp(
                before + (weekly_pressure(world, club) if club.id in hounded else -world.rules.coaches.relief)
            )
        if coach.pressure >= 100:
            coaches.leave(world, club, hounded=True)
        elif before < world.rules.news.notable_pressure <= coach.pressure and club.id == world.manager.club:
            world.emit(CoachPressed(coach.name))
