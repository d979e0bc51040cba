"""Where the players stand. The engine knows only the ball's step and lane; the rest is for show.

Places are complex numbers on a court from -1 to 1 across and about half as deep, with the home goal on the left.
"""

from shockball_desktop.domain.chance import clamp, stable_hash
from shockball_desktop.domain.tactics import Role, posts_of
from shockball_desktop.match.events import HOME
from shockball_desktop.match.replay.timeline import Frame

Who = tuple[int, int]
"""A side and a roster number."""
Pose = dict[Who, complex]

DEPTH = 0.46
STEP = 0.155
LANE = 0.29
"""From the middle of one lane to that of the next."""
GOAL = 0.965
RADIUS = 0.042
BENCH = DEPTH + 0.085

_APART = 3.8 * RADIUS
# How far ahead of the ball each role stands, for the side that has it and for the other.
_SUPPORT = {Role.CENTER: 0.24, Role.WING: 0.04, Role.GUARD: -0.3}
_COVER = {Role.CENTER: 0.14, Role.WING: 0.25, Role.GUARD: 0.46}
_LINE_UP = {Role.CENTER: 0.2, Role.WING: 0.36, Role.GUARD: 0.6}


def direction(side: int) -> int:
    return 1 if side == HOME else -1


def tunnel(side: int) -> complex:
    """Where reserves come from, and where those who are taken off go."""
    return complex(-direction(side) * 0.9, BENCH)


def benches(frame: Frame) -> Pose:
    return {
        (side, number): complex(-direction(side) * (0.68 - 0.165 * slot), BENCH)
        for side, view in enumerate(frame.cast)
        for slot, number in enumerate(view.bench)
    }


def lined_up(frame: Frame, closeness: float = 1.0) -> Pose:
    return benches(frame) | {
        who: complex(-direction(who[0]) * _LINE_UP[role], lane) * closeness for who, role, lane in _fielded(frame)
    }


def in_play(frame: Frame, holder: Who, spot: complex) -> Pose:
    """His team-mates fan out around the ballhandler, and the defenders stand between him and their goal."""
    pose, forward = benches(frame), direction(holder[0])
    for who, role, lane in _fielded(frame):
        ahead, drawn = (_SUPPORT[role], -0.2) if who[0] == holder[0] else (_COVER[role], 0.45)
        wander = complex(stable_hash(frame.tick, *who) - 0.5, stable_hash(*who, frame.tick, 1) - 0.5) * 0.1
        pose[who] = complex(spot.real + forward * ahead, lane + spot.imag * drawn) + wander
    return spread(frame, pose | {holder: spot}, {holder})


def spread(frame: Frame, pose: Pose, fixed: set[Who]) -> Pose:
    """Keeps those on the field inside it, and far enough apart for their names to be read."""
    pose, playing = dict(pose), [who for who, _, _ in _fielded(frame)]
    for _ in range(6):
        for who in (who for who in playing if who not in fixed):
            place = pose[who]
            for other in playing:
                gap = (place - pose[other]) or 0.01j
                if other != who and abs(gap) < _APART:
                    place += gap / abs(gap) * (_APART - abs(gap)) * 0.7
            depth = clamp(place.imag, -0.35, 0.33)
            length = 0.88 - max(0.0, abs(depth) - 0.22)
            pose[who] = complex(clamp(place.real, -length, length), depth)
    return pose


def _fielded(frame: Frame) -> list[tuple[Who, Role, float]]:
    """Each player on the field, his role, and the lane that he keeps to."""
    players = []
    for side, view in enumerate(frame.cast):
        for number, role, post in zip(view.field, view.roles, posts_of(view.roles), strict=True):
            players.append(((side, number), role, post.lane * LANE * direction(side)))
    return players
