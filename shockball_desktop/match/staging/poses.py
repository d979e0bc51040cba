"""Where the players stand. The engine knows only the ball's step and lane; the rest is for show.

Places are complex numbers on a court from -1 to 1 across and about half as deep, with the home goal on the left.
The imaginary part grows towards the camera. Heights are in the same units.
"""

from collections.abc import Iterable

from shockball_desktop.domain.arithmetic import clamp
from shockball_desktop.domain.chance import stable_hash
from shockball_desktop.domain.tactics import Role, posts_of
from shockball_desktop.match.events import direction
from shockball_desktop.match.replay.timeline import Frame

Who = tuple[int, int]
"""A side and a roster number."""
Pose = dict[Who, complex]

DEPTH = 0.46
CORNER = 0.26
"""The radius of the wall's corners."""
STEP = 0.155
LANE = 0.27
"""From the middle of one lane to that of the next."""
GOAL, RING_HEIGHT, RING = 0.96, 0.135, 0.072
TALL = 0.114
"""An athlete."""

_APART, _CLEAR = 0.14, 0.19
# How far ahead of the ball each role supports, and how far goal-side of his man each marks.
_SUPPORT = {Role.CENTER: 0.34, Role.WING: 0.16, Role.GUARD: -0.34}
_MARKS = {Role.CENTER: 0.15, Role.WING: 0.16, Role.GUARD: 0.26}
_LINE_UP = {Role.CENTER: 0.17, Role.WING: 0.3, Role.GUARD: 0.46}


def inside(place: complex) -> complex:
    """The nearest place that is clear of the wall and the goals."""
    depth = clamp(place.imag, -0.39, 0.37)
    length = 0.88 - 0.7 * max(0.0, abs(depth) - 0.24)
    return complex(clamp(place.real, -length, length), depth)


def lined_up(frame: Frame) -> Pose:
    places = {who: complex(-direction(who[0]) * _LINE_UP[role], lane) for who, role, lane in _fielded(frame)}
    return spread(places, set())


def in_play(frame: Frame, holder: Who, spot: complex) -> Pose:
    """His team-mates fan out around the ballhandler, and each defender stands between an attacker and the goal."""
    forward, fielded = direction(holder[0]), sorted(_fielded(frame), key=lambda one: one[2])
    pose = {holder: spot}
    for who, role, lane in fielded:
        if who[0] == holder[0] and who != holder:
            pose[who] = inside(
                complex(spot.real + forward * _SUPPORT[role], lane - 0.25 * spot.imag) + _wander(frame, who)
            )
    attackers = sorted(pose.values(), key=lambda place: place.imag)
    for (who, role, _), man in zip((one for one in fielded if one[0][0] != holder[0]), attackers, strict=True):
        ahead = max(forward * (man.real - spot.real), -0.3) + _MARKS[role]
        pose[who] = complex(spot.real + forward * ahead, 0.85 * man.imag) + _wander(frame, who) / 2
    return spread(pose, {holder})


def spread(pose: Pose, fixed: set[Who], action: Iterable[complex] = ()) -> Pose:
    """Keeps them on the court, from hiding one another, and further still from the places where the `action` is."""
    pose, busy = dict(pose), [(place, _CLEAR) for place in action]
    for _ in range(5):
        for who in (who for who in pose if who not in fixed):
            place = pose[who]
            for there, room in busy + [(there, _APART) for other, there in pose.items() if other != who]:
                # The camera foreshortens depth, so that counts for less.
                gap = complex(place.real - there.real, 0.62 * (place.imag - there.imag)) or 0.01 + 0.01j
                if abs(gap) < room:
                    place += gap / abs(gap) * (room - abs(gap)) * 0.7
            pose[who] = inside(place)
    return pose


def _wander(frame: Frame, who: Who) -> complex:
    return complex(stable_hash(frame.tick, *who) - 0.5, stable_hash(*who, frame.tick, 1) - 0.5) * 0.14


def _fielded(frame: Frame) -> list[tuple[Who, Role, float]]:
    """Each player on the field, his role, and the lane that he keeps to."""
    players = []
    for side, view in enumerate(frame.cast):
        for number, role, post in zip(view.field, view.roles, posts_of(view.roles), strict=True):
            players.append(((side, number), role, post.lane * LANE * direction(side)))
    return players
