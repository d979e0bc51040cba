"""Where everyone and the ball are at any instant. The engine knows only the ball's step; this acts the rest out.

Places are complex numbers on a court from -1 to 1 across and about half as deep, with the home goal on the left.
"""

from dataclasses import dataclass
from math import pi, sin

from shockball_desktop.domain.chance import clamp, quirk
from shockball_desktop.domain.tactics import Role
from shockball_desktop.match.events import AWAY, HOME, NOBODY, Event, Kind
from shockball_desktop.match.timeline import Frame

Who = tuple[int, int]
"""A side and a roster number."""
Places = dict[Who, complex]

DEPTH = 0.46
STEP = 0.155
GOAL = 0.965
RADIUS = 0.042
BENCH = DEPTH + 0.085
MOMENT = 0.6
"""The point in a tick at which its outcome is plain to see."""

_GATHERED = 0.25
_SUPPORT = {Role.CENTER: 0.2, Role.WING: 0.04, Role.GUARD: -0.27}
_COVER = {Role.CENTER: 0.13, Role.WING: 0.22, Role.GUARD: 0.42}
_LINE_UP = {Role.CENTER: 0.2, Role.WING: 0.36, Role.GUARD: 0.6}
_THROWS = {Kind.PASS, Kind.PASS_BLOCKED, Kind.GOAL, Kind.SHOT_BLOCKED, Kind.PENALTY_SCORED, Kind.PENALTY_SAVED}
_SCORED = {Kind.GOAL, Kind.PENALTY_SCORED}
_STOPPED = {Kind.PASS_BLOCKED, Kind.SHOT_BLOCKED, Kind.PENALTY_SAVED}


@dataclass(frozen=True)
class Act:
    """One tick, as three poses: its start, its moment and its end."""

    poses: tuple[Places, Places, Places]
    ball_from: complex
    outcome: Event | None

    def place(self, who: Who, phase: float) -> complex:
        start, middle, end = (pose.get(who, tunnel(who[0])) for pose in self.poses)
        return (
            _between(start, middle, phase / MOMENT)
            if phase < MOMENT
            else _between(middle, end, (phase - MOMENT) / (1 - MOMENT))
        )

    def ball(self, phase: float) -> tuple[complex, float]:
        """Where it is, and how high, from 0 to 1."""
        event = self.outcome
        if event is None:
            return 0j, 0.0
        ours, theirs = direction(event.side), -direction(event.side)
        carried = self._held((event.side, event.actor), ours, phase)
        if event.kind is Kind.KICKOFF:
            if phase < MOMENT:
                return _between(self.ball_from, 0j, phase / 0.4), sin(pi * phase / MOMENT)
            return _between(0j, carried, (phase - MOMENT) / 0.2), 0.0
        if phase < _GATHERED:
            return _between(self.ball_from, carried, phase / _GATHERED), 0.0
        if event.kind is Kind.TACKLE:
            return _between(
                carried, self._held((1 - event.side, event.rival), theirs, phase), (phase - MOMENT) / 0.15
            ), 0.0
        if event.kind not in _THROWS:
            return carried, 0.0
        if event.kind in _SCORED:
            target = complex(ours * GOAL, 0)
        else:
            target = (
                self._held((1 - event.side, event.rival), theirs, phase)
                if event.kind in _STOPPED
                else self._held((event.side, event.mate), ours, phase)
            )
        flight = clamp((phase - _GATHERED) / (MOMENT - _GATHERED), 0, 1)
        thrown = self._held((event.side, event.actor), ours, _GATHERED)
        return thrown + (target - thrown) * flight, sin(pi * flight) * (0.7 if event.kind is Kind.PASS else 0.3)

    def _held(self, who: Who, facing: int, phase: float) -> complex:
        return self.place(who, phase) + facing * RADIUS * 1.15


def direction(side: int) -> int:
    return 1 if side == HOME else -1


def tunnel(side: int) -> complex:
    return complex(-direction(side) * 0.9, BENCH)


class Choreographer:
    def __init__(self, frames: list[Frame]) -> None:
        """The list may grow as a live match is played."""
        self._frames = frames
        self._acts: list[Act] = []

    def act(self, tick: int) -> Act:
        while len(self._acts) <= tick:
            frame = self._frames[len(self._acts)]
            last = self._acts[-1] if self._acts else None
            self._acts.append(_stage(frame, last) if last else Act((_lined_up(frame),) * 3, 0j, None))
        return self._acts[tick]


def _stage(frame: Frame, last: Act) -> Act:
    event, start = frame.outcome, last.poses[2]
    if event is None:
        return Act((start, start, start), 0j, None)
    forward, actor, rival = direction(event.side), (event.side, event.actor), (1 - event.side, event.rival)
    ball_from = last.ball(1.0)[0]
    if event.kind is Kind.KICKOFF:
        end = _in_play(frame, actor, 0j)
        middle = {who: place * 0.55 if abs(place.imag) < DEPTH else place for who, place in _lined_up(frame).items()}
        middle[actor] = complex(-forward * RADIUS, 0)
        return Act((start, _spread(middle, {actor}), end), ball_from, event)

    here = start[actor] if abs(start.get(actor, 1j).imag) < DEPTH else ball_from
    spot = complex(event.ball * STEP, here.imag * 0.75)
    if event.kind in _SCORED or event.kind is Kind.PENALTY_SAVED:
        spot = (
            complex(clamp(here.real, -0.78, 0.78), here.imag * 0.6)
            if event.kind is Kind.GOAL
            else complex(event.ball * STEP, 0)
        )
        middle = _in_play(frame, actor, spot)
        if event.rival != NOBODY:
            middle[rival] = (spot + forward * GOAL) / 2 + (0 if event.kind is Kind.PENALTY_SAVED else 0.09j)
        middle = _spread(middle, {actor, rival})
        return Act((start, middle, middle), ball_from, event)

    if event.kind is Kind.PASS:
        receiver = (event.side, event.mate)
        lane = start.get(receiver, spot).imag
        end = _in_play(frame, receiver, complex(spot.real, clamp(lane, -0.3, 0.3) * (1 - abs(event.ball) / 10)))
        middle = _blend(start, end, 0.85) | {actor: here + forward * 0.02}
        contact = {rival: (here + end[receiver]) / 2 + forward * 0.08}
    elif event.kind in (Kind.RUN, Kind.FOUL):
        end = _in_play(frame, actor, spot)
        middle = _blend(start, end, 0.7) | {actor: here + (spot - here) * 0.7}
        contact = {
            rival: middle[actor]
            + (forward * 2 * RADIUS if event.kind is Kind.FOUL else 2.1j * RADIUS * (-1 if here.imag > 0 else 1))
        }
    else:
        toward = (
            start.get((event.side, event.mate), spot) if event.kind is Kind.PASS_BLOCKED else complex(forward * GOAL, 0)
        )
        reach = 2 * RADIUS if event.kind is Kind.TACKLE else max(2.6 * RADIUS, min(0.24, abs(toward - here) * 0.55))
        heading = forward if event.kind is Kind.TACKLE or toward == here else (toward - here) / abs(toward - here)
        stop = here + heading * reach
        contact = {actor: here, rival: complex(stop.real, clamp(stop.imag, -0.38, 0.38))}
        end = _in_play(frame, rival, complex(event.ball * STEP + forward * 0.05, contact[rival].imag))
        middle = {
            who: start[who] if abs(start.get(who, 1j).imag) < DEPTH and abs(place.imag) < DEPTH else place
            for who, place in end.items()
        }
    middle |= {who: place for who, place in contact.items() if who[1] != NOBODY}
    return Act((start, _spread(middle, {actor, rival}), end), ball_from, event)


def _lanes(roles: tuple[Role, ...]) -> list[float]:
    lanes = []
    for slot, role in enumerate(roles):
        count, rank = roles.count(role), roles[:slot].count(role)
        width = 0.3 if role is Role.WING else 0.16
        lanes.append((2 * rank / (count - 1) - 1) * width if count > 1 else 0.26 * (role is Role.WING))
    return lanes


def _benches(frame: Frame) -> Places:
    return {
        (side, number): complex(-direction(side) * (0.68 - 0.165 * slot), BENCH)
        for side in (HOME, AWAY)
        for slot, number in enumerate(frame.sides[side].bench)
    }


def _lined_up(frame: Frame) -> Places:
    places = _benches(frame)
    for side, view in enumerate(frame.sides):
        for number, role, lane in zip(view.field, view.roles, _lanes(view.roles), strict=True):
            places[side, number] = complex(-direction(side) * _LINE_UP[role], lane * direction(side))
    return places


def _in_play(frame: Frame, holder: Who, spot: complex) -> Places:
    """His team-mates fan out around the ballhandler, and the defenders stand between him and their goal."""
    places, forward = _benches(frame), direction(holder[0])
    for side, view in enumerate(frame.sides):
        depths = _SUPPORT if side == holder[0] else _COVER
        for number, role, lane in zip(view.field, view.roles, _lanes(view.roles), strict=True):
            wander = complex(quirk(frame.tick, side, number) - 0.5, quirk(number, side, frame.tick, 1) - 0.5) * 0.1
            drawn = spot.imag * (0.45 if side != holder[0] else -0.2)
            places[side, number] = complex(spot.real + forward * depths[role], lane * direction(side) + drawn) + wander
    if holder in places:
        places[holder] = spot
    return _spread(places, {holder}, {(side, number) for side in (HOME, AWAY) for number in frame.sides[side].field})


def _spread(places: Places, fixed: set[Who], playing: set[Who] | None = None) -> Places:
    """Keeps those on the field inside it, and far enough apart for their names to be read."""
    playing = playing or {who for who, place in places.items() if abs(place.imag) < DEPTH}
    places, order = dict(places), sorted(playing)
    for _ in range(6):
        for who in order:
            if who in fixed:
                continue
            place = places[who]
            for other in order:
                gap = (place - places[other]) or 0.01j
                if other != who and abs(gap) < 3.7 * RADIUS:
                    place += gap / abs(gap) * (3.7 * RADIUS - abs(gap)) * 0.7
            depth = clamp(place.imag, -0.37, 0.35)
            length = 0.89 - max(0.0, abs(depth) - 0.22)
            places[who] = complex(clamp(place.real, -length, length), depth)
    return places


def _blend(start: Places, end: Places, share: float) -> Places:
    return {who: place + (start.get(who, tunnel(who[0])) - place) * (1 - share) for who, place in end.items()}


def _between(start: complex, end: complex, share: float) -> complex:
    share = clamp(share, 0, 1)
    return start + (end - start) * share * share * (3 - 2 * share)
