"""The academy's staff, who settle, build, tour and keep the peace."""

from shockball_desktop.career.galaxy import perks
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club, Facility
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.realms import Perk
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.text.translate import plural, tr


def staff_room(rules: Ruleset, club: Club) -> int:
    return rules.staff.room[0] + rules.staff.room[1] * club.level(Facility.ACADEMY)


def staff_pace(world: World, club: Club) -> float:
    basic, per_level = world.rules.staff.weekly
    return basic + per_level * club.level(Facility.ACADEMY) + perks.perk(world, club.id, Perk.STAFF)


def check_staff(world: World, club: Club, needed: int) -> None:
    if needed > (ready := int(world.backrooms[club.id].staff)):
        remedy = tr(
            "The academy trains {staff_pace:.1f} a week, and houses {staff_room}.",
            staff_pace=staff_pace(world, club),
            staff_room=staff_room(world.rules, club),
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


def train_staff(world: World) -> None:
    for club in world.clubs.values():
        backroom, room = world.backrooms[club.id], staff_room(world.rules, club)
        if backroom.staff < room:
            backroom.staff = min(float(room), backroom.staff + staff_pace(world, club))
