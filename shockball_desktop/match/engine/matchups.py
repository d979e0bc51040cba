"""Who has the better of whom: in each lane, and when a player is marked. A coach sees this as the engine does."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from shockball_desktop.domain.arithmetic import add_up, clamp
from shockball_desktop.domain.instructions import LANES
from shockball_desktop.domain.player import SKILLS, Player
from shockball_desktop.domain.tactics import SLOTS
from shockball_desktop.match.engine.places import Roles, lanes_of
from shockball_desktop.rules.ruleset import Ruleset


class Stacked(NamedTuple):
    """A side's four stacks: their roles, and their two players' mean points with the ball and without it."""

    roles: Roles
    attack: list[float]
    defence: list[float]


def stacked(rules: Ruleset, roles: Roles, players: Sequence[Player | None]) -> Stacked:
    """The players are by place."""
    attack, defence = map(list, _allowances(rules, roles))
    for place in range(2 * SLOTS):
        player = players[place]
        with_ball, without = _points(player.skills if player else [add_up(rules.bots.skills) / 2] * len(SKILLS))
        attack[place % SLOTS] += with_ball / 2
        defence[place % SLOTS] += without / 2
    return Stacked(roles, attack, defence)


def lane_edges(rules: Ruleset, ours: Stacked, theirs: Stacked) -> list[float]:
    """The outcomes that our runs and passes gain in our left, centre and right, by the stacks that meet there.

    Each lane is compared with the other two, so this says where to play, and not which side is better.
    """
    if not rules.lanes.used:
        return [0.0] * len(LANES)
    (left, front, back, right), (their_left, first, second, their_right) = (
        _across(rules, ours.roles),
        _across(rules, theirs.roles),
    )
    attack, defence = ours.attack, theirs.defence
    leads = [
        attack[left] - defence[their_right],
        (attack[front] + attack[back] - defence[first] - defence[second]) / 2,
        attack[right] - defence[their_left],
    ]
    mean, lanes = add_up(leads) / len(leads), rules.lanes
    return [clamp((lead - mean) / lanes.points_per_outcome, -lanes.most, lanes.most) for lead in leads]


def marked_edges(rules: Ruleset, theirs: Stacked) -> list[float]:
    """By their slot, what a challenger gains against it if it is marked. It is more against their better players."""
    mean, told = add_up(theirs.attack) / SLOTS, rules.instructions
    return [clamp(told.marked + (points - mean) / told.star_points, 0.0, 2 * told.marked) for points in theirs.attack]


def _points(skills: Sequence[float]) -> tuple[float, float]:
    blocking, throwing, passing, endurance, toughness, vision = skills
    return (2 * passing + throwing + endurance) / 4, (blocking + toughness + endurance + vision) / 4


@lru_cache(maxsize=256)
def _allowances(rules: Ruleset, roles: Roles) -> tuple[tuple[float, ...], ...]:
    """Without these, the lane to avoid would always be the one with the Guard in it."""
    usual = zip(*(_points(rules.builds[role].shape) for role in roles), strict=True)
    return tuple(tuple(-rules.lanes.for_role * points for points in by_slot) for by_slot in usual)


@lru_cache(maxsize=256)
def _across(rules: Ruleset, roles: Roles) -> list[int]:
    """The slots from left to right."""
    return sorted(range(SLOTS), key=lanes_of(rules, roles).__getitem__)
