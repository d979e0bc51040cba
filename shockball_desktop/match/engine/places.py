"""Who receives the ball and who challenges for it, by role, zone and lane."""

from functools import lru_cache
from typing import NamedTuple

from shockball_desktop.domain.instructions import CENTRE, LEFT, RIGHT
from shockball_desktop.domain.tactics import SLOTS, Role, posts_of
from shockball_desktop.match.engine.choosing.options import Options
from shockball_desktop.match.sport import NEAR_GOAL, PASS, RUN, SHOT
from shockball_desktop.rules.ruleset import Ruleset

Roles = tuple[Role, ...]


class Target(NamedTuple):
    """Who has the ball if a play comes off, and in which lane."""

    slot: int
    lane: int


@lru_cache(maxsize=256)
def lanes_of(rules: Ruleset, roles: Roles) -> tuple[int, ...]:
    """The lane that each slot keeps to."""
    return tuple([post.lane if rules.lanes.used else CENTRE for post in posts_of(roles)])


@lru_cache(maxsize=32768)
def targets(
    rules: Ruleset, roles: Roles, holder: int, move: int, course: str, zone: int, lane: int, wanted: int | None
) -> Options[Target]:
    """For a play from this `lane` that ends in this `zone`, by a side that attacks the `wanted` lane."""
    if not rules.lanes.used:
        course = "straight"
    if move == PASS:
        lanes, odds = lanes_of(rules, roles), []
        for slot in ((holder + step) % SLOTS for step in range(1, SLOTS)):
            weight = rules.places[roles[slot]].receives[zone]
            if course == "straight":
                odds += [
                    (Target(slot, end), share * weight * rules.lanes.support[abs(lanes[slot] - end)])
                    for end, share in _straight_on(rules, zone, lane, wanted)
                ]
            elif course == "anywhere" or lanes[slot] != lane:
                odds.append((Target(slot, lanes[slot]), weight * appeal(rules, lanes[slot], zone, wanted)))
        return Options(odds if any(weight for _, weight in odds) else [(target, 1.0) for target, _ in odds])
    if move == SHOT:
        return Options([(Target(holder, lane), 1.0)])
    if course == "straight":
        return Options((Target(holder, end), share) for end, share in _straight_on(rules, zone, lane, wanted))
    reached = [one for one in (LEFT, CENTRE, RIGHT) if abs(one - lane) == 1 or (one == lane and course == "anywhere")]
    return Options((Target(holder, one), appeal(rules, one, zone, wanted)) for one in reached)


def _straight_on(rules: Ruleset, zone: int, lane: int, wanted: int | None) -> list[tuple[int, float]]:
    """The lanes in which a straight play can end, and their shares."""
    if wanted is None or wanted == lane or zone == NEAR_GOAL:
        return [(lane, 1.0)]
    drift = rules.instructions.drift
    return [(lane, 1.0 - drift), (lane + 1 if wanted > lane else lane - 1, drift)]


def appeal(rules: Ruleset, lane: int, zone: int, wanted: int | None) -> float:
    """How much a side wants the ball in a lane. Near goal, every side wants it in the centre."""
    if zone == NEAR_GOAL:
        return max(rules.lanes.inside, rules.instructions.lane_pull * (wanted == CENTRE)) if lane == CENTRE else 1.0
    return rules.instructions.lane_pull if lane == wanted else 1.0


@lru_cache(maxsize=32768)
def challengers(
    rules: Ruleset, roles: Roles, move: int, zone: int, lane: int, right: tuple[bool, ...] = (True,) * SLOTS
) -> Options[int]:
    """The defence's slots. The zone and the lane are the attack's. Only those who guessed `right` have any odds."""
    odds = []
    for slot, (role, own) in enumerate(zip(roles, lanes_of(rules, roles), strict=True)):
        place = rules.places[role]
        if move == SHOT:
            weight = place.blocks
        else:
            weight = (place.tackles if move == RUN else place.intercepts)[zone] * rules.lanes.reach[abs(own + lane)]
        odds.append((slot, weight * right[slot]))
    return Options(odds)


@lru_cache(maxsize=256)
def gatherers(rules: Ruleset, roles: Roles) -> Options[int]:
    """The attack's slots, for a rebound."""
    return Options((slot, rules.places[role].receives[NEAR_GOAL]) for slot, role in enumerate(roles))
