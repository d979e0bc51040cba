"""The character of each club: dealing it out in a new world, and keeping it true as the seasons pass."""

from collections.abc import Container

from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club, Facility
from shockball_desktop.domain.club_type import ClubType
from shockball_desktop.domain.ranges import TOP_LEVEL


def deal_types(world: World, steady: Container[int]) -> dict[int, ClubType]:
    """Shapes each club to its type, but for its cash. One that is in the top division has not fallen."""
    rules, rng, types = world.rules, world.rng("club types"), {}
    for club in world.clubs.values():
        odds = {
            kind: one.odds for kind, one in rules.club_types.items() if kind is not ClubType.GIANT or club.division > 1
        }
        (drawn,) = rng.choices(list(odds), list(odds.values()))
        types[club.id] = ClubType.STEADY if club.id in steady else drawn
        kind = rules.club_types[types[club.id]]
        club.fans = int(club.fans * kind.fans)
        club.set_level(Facility.ACADEMY, min(TOP_LEVEL, club.level(Facility.ACADEMY) + kind.academy))
    return types


def type_by_state(world: World, club: Club) -> ClubType:
    """For a club of an older save, which is left as it is."""
    rules, rivals = world.rules, world.division(club.division)
    if club.cash < 0:
        return ClubType.INDEBTED
    if club.division > 1 and club is max(rivals, key=lambda one: one.fans):
        return ClubType.GIANT
    if club is max(rivals, key=lambda one: one.cash):
        return ClubType.UPSTART
    if club.level(Facility.ACADEMY) > world.by_division(rules.buildings.starting_level, club.division):
        return ClubType.ACADEMY
    return ClubType.COMMUNITY if club is min(rivals, key=lambda one: one.ticket) else ClubType.STEADY


def recast(world: World, club: Club, old_division: int) -> None:
    """When the season has turned, before its contracts are paid."""
    room = world.boardrooms[club.id]
    if club.cash < 0:
        room.type = ClubType.INDEBTED
    elif (
        room.type is ClubType.INDEBTED
        or (room.type is ClubType.GIANT and club.division == 1)
        or (room.type is ClubType.ACADEMY and club.level(Facility.ACADEMY) == 1)
    ):
        room.type = ClubType.STEADY
    elif (
        old_division == 1 < club.division
        and room.type is ClubType.STEADY
        and room.expected <= world.state.clubs_per_division // 2
    ):
        room.type = ClubType.GIANT
