"""The fight for a place: where the user's player stands in his manager's team, and why."""

from enum import StrEnum
from functools import partial
from math import ceil
from typing import NamedTuple

from shockball_desktop.career.competitions import matchday
from shockball_desktop.career.competitions.state import Fixture
from shockball_desktop.career.life import standing
from shockball_desktop.career.players import training
from shockball_desktop.career.world import World
from shockball_desktop.domain.life import Deed
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.tactics import STACKED, Role
from shockball_desktop.match.setup import Team


class Omission(StrEnum):
    """Why he is not one of the eight."""

    INJURED = "injured"
    BANNED = "banned"
    SHAPE = "shape"
    """The formation has no stack for his role."""
    OUTRATED = "outrated"
    DISTRUSTED = "distrusted"
    TIRED = "tired"
    PROMISED = "promised"
    """Another player has been promised the place."""
    ROTATED = "rotated"


class Selection(NamedTuple):
    team: Team
    place: int | None
    """As in a lineup."""
    omission: Omission | None
    other: Player | None
    """The last of the eight in his role."""
    gap: float
    """By how much the manager rates that player above him."""


_LETTERS = {
    Omission.SHAPE: "left-out-by-shape",
    Omission.OUTRATED: "left-out-outrated",
    Omission.DISTRUSTED: "left-out-distrusted",
    Omission.TIRED: "left-out-tired",
    Omission.PROMISED: "left-out-for-a-promise",
    Omission.ROTATED: "left-out-rotated",
}


def selection_for(world: World, fixture: Fixture, *, ahead: bool = True) -> Selection:
    """`ahead` of the match, everyone is taken as he is likely to be on the day."""
    me, club = standing.playing(world), standing.club_of(world)
    on_the_day = partial(training.as_on, world, day=fixture.day) if ahead else None
    setup = matchday.set_up(world, fixture, on_the_day)
    team, me = (setup.home, setup.away)[fixture.clubs.index(club.id)], on_the_day(me) if on_the_day else me
    place = next((number for number, one in enumerate(team.players) if one and one.id == me.id), None)
    if place is not None and place < STACKED:
        return Selection(team, place, None, None, 0.0)
    holders = [
        one
        for one, role in zip(team.players, team.tactics.formation.roles * 2, strict=False)
        if one and role is me.role
    ]
    other = min(holders, key=partial(rating_as, world, me.role), default=None)
    gap = rating_as(world, me.role, other) - me.rating(me.role) - standing.favour(world) if other else 0.0
    return Selection(team, place, _omission(world, me, other, gap), other, gap)


def rating_as(world: World, role: Role, player: Player) -> float:
    return player.rating(role) * (1.0 if player.role is role else 1 + world.rules.modifiers.out_of_role)


def task_for(world: World, fixture: Fixture) -> tuple[Deed, int]:
    """What the manager wants to see from him in a match. He asks for each thing in turn."""
    me, rules = standing.playing(world), world.rules
    tasks = list(rules.parts[me.role].tasks.items())
    deed, count = tasks[(world.state.week_of(fixture.day) + fixture.day % 7 + me.id) % len(tasks)]
    return deed, count + (world.life.trust >= rules.standing.harder_from)


def name_team(world: World) -> None:
    """Before kickoff. The manager says why, when he first leaves him out."""
    me, life = standing.playing(world), world.life
    if (fixture := world.fixture_today(me.club)) is None:
        return
    chosen = selection_for(world, fixture, ahead=False)
    if chosen.omission in _LETTERS and not life.left_out:
        other = chosen.other.id if chosen.other else None
        standing.in_character(
            world, _LETTERS[chosen.omission], other=other, n=max(1, ceil(chosen.gap)), thing=me.role.name.title()
        )
    life.left_out = chosen.omission in _LETTERS


def _omission(world: World, me: Player, other: Player | None, gap: float) -> Omission:
    if not me.available:
        return Omission.INJURED if me.injury_days else Omission.BANNED
    if other is None:
        return Omission.SHAPE
    if gap >= 0:
        return Omission.DISTRUSTED if gap + standing.favour(world) < 0 else Omission.OUTRATED
    return Omission.PROMISED if other.owed_starts else Omission.TIRED if me.energy < other.energy else Omission.ROTATED
