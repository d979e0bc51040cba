"""Acts each tick out: first any changes of player, while play waits, and then its outcome."""

from dataclasses import dataclass
from math import pi, sin

from shockball_desktop.domain.chance import clamp
from shockball_desktop.match.events import NOBODY, Event, Kind
from shockball_desktop.match.replay.timeline import Frame
from shockball_desktop.match.staging import poses
from shockball_desktop.match.staging.poses import GOAL, LANE, RADIUS, STEP, Pose, Who, direction
from shockball_desktop.match.staging.routes import Route, route_of, stance_of

MOMENT = 0.6
"""A tick's phase runs to 1. This is the point at which its outcome is plain to see."""
THROWN = 0.25
_CHANGING = -0.5
"""A tick with changes starts from this phase, and one without from 0."""

_ROUTE_SCALE = 0.9 * STEP
_WIDE = 0.17

_CARRIED = {Kind.RUN, Kind.TACKLE}
_SCORED = {Kind.GOAL, Kind.PENALTY_SCORED}
_STOPPED = {Kind.PASS_BLOCKED, Kind.SHOT_BLOCKED, Kind.PENALTY_SAVED}


@dataclass(frozen=True)
class Act:
    before: Pose
    start: Pose
    """After the changes."""
    middle: Pose
    end: Pose
    ball_from: complex
    outcome: Event | None
    route: Route | None = None
    """The shape of the play."""
    rebound: Who | None = None
    """Who gathers a blocked shot for the attack."""

    @property
    def first_phase(self) -> float:
        return 0.0 if self.before == self.start else _CHANGING

    def changing(self) -> dict[Who, bool]:
        """Those who move before play does, and whether each is coming on."""
        everyone = self.before | self.start
        moved = (who for who in everyone if self.before.get(who) != self.start.get(who))
        return {who: who in self.start and self.start[who].imag < poses.DEPTH for who in moved}

    def place(self, who: Who, phase: float) -> complex:
        if phase < 0:
            there, here = (pose.get(who, poses.tunnel(who[0])) for pose in (self.before, self.start))
            share = 1 - phase / _CHANGING
            # The two of a stack curve opposite ways, so that they pass side by side.
            return _between(there, here, share) + (here - there) * 0.12j * sin(pi * share)
        if phase < MOMENT:
            running = self.outcome and self.outcome.kind in _CARRIED and who == (self.outcome.side, self.outcome.actor)
            swerve = self._swerve(phase / MOMENT) if running else 0
            return _between(self.start[who], self.middle[who], phase / MOMENT) + swerve
        return _between(self.middle[who], self.end[who], (phase - MOMENT) / (1 - MOMENT))

    def ball(self, phase: float) -> tuple[complex, float]:
        """Where it is, and how high, from 0 to 1."""
        event = self.outcome
        if event is None or phase < 0:
            return self.ball_from, 0.0
        actor, rival = (event.side, event.actor), (1 - event.side, event.rival)
        carried = self._held(actor, phase)
        if event.kind is Kind.KICKOFF:
            if phase < MOMENT:
                return _between(self.ball_from, 0j, phase / 0.4), sin(pi * phase / MOMENT)
            return _between(0j, carried, (phase - MOMENT) / 0.2), 0.0
        if phase < THROWN:
            return _between(self.ball_from, carried, phase / THROWN), 0.0
        if event.kind is Kind.TACKLE:
            return _between(carried, self._held(rival, phase), (phase - MOMENT) / 0.15), 0.0
        if event.kind in (Kind.RUN, Kind.FOUL):
            return carried, 0.0
        if event.kind in _SCORED:
            target = complex(direction(event.side) * GOAL, 0)
        elif event.kind is Kind.SHOT_MISSED:
            target = complex(direction(event.side) * GOAL, _WIDE if event.tick % 2 else -_WIDE)
        else:
            target = self._held(rival if event.kind in _STOPPED else (event.side, event.mate), phase)
        if phase > MOMENT and (gatherer := rival if event.kind is Kind.SHOT_MISSED else self.rebound):
            loose = (phase - MOMENT) / (1 - MOMENT)
            return _between(target, self._held(gatherer, phase), loose), 0.3 * sin(pi * loose)
        flight, thrown = clamp((phase - THROWN) / (MOMENT - THROWN), 0, 1), self._held(actor, THROWN)
        loft = self.route.loft if self.route else 0.7 if event.kind is Kind.PASS else 0.3
        return thrown + (target - thrown) * flight + self._swerve(flight), sin(pi * flight) * loft

    def _swerve(self, share: float) -> complex:
        return (
            self.route.swerve(share) * _ROUTE_SCALE * direction(self.outcome.side)
            if self.route and self.outcome
            else 0j
        )

    def _held(self, who: Who, phase: float) -> complex:
        return self.place(who, phase) + direction(who[0]) * RADIUS * 1.15


class Choreographer:
    def __init__(self, frames: list[Frame]) -> None:
        """The list may grow as a live match is played."""
        self._frames = frames
        ready = poses.lined_up(frames[0])
        self._acts = [Act(ready, ready, ready, ready, 0j, None)]

    def act(self, tick: int) -> Act:
        while (number := len(self._acts)) <= tick:
            frame, last = self._frames[number], self._acts[-1]
            start = poses.benches(frame)
            for side, (was, now) in enumerate(zip(self._frames[number - 1].cast, frame.cast, strict=True)):
                start |= {(side, new): last.end[side, old] for old, new in zip(was.field, now.field, strict=True)}
            middle, end = _stage(frame, frame.outcome, start) if frame.outcome else (start, start)
            route = route_of(frame.calls[0])
            self._acts.append(
                Act(last.end, start, middle, end, last.ball(1.0)[0], frame.outcome, route, _rebound(frame))
            )
        return self._acts[tick]


def _stage(frame: Frame, event: Event, start: Pose) -> tuple[Pose, Pose]:
    """The poses at an outcome's moment and at its end."""
    forward, actor, rival = direction(event.side), (event.side, event.actor), (1 - event.side, event.rival)
    here, goal = start[actor], complex(forward * GOAL, 0)
    lane = event.lane * LANE
    spot = complex(event.ball * STEP, lane)
    match event.kind:
        case Kind.KICKOFF:
            end, middle = poses.in_play(frame, actor, 0j), poses.lined_up(frame, 0.55)
            principals = {actor: complex(-forward * RADIUS, 0)}
        case Kind.GOAL | Kind.PENALTY_SCORED | Kind.PENALTY_SAVED:
            spot = complex(here.real - forward * 0.04, here.imag * 0.6) if event.kind is Kind.GOAL else spot.real
            end = middle = poses.in_play(frame, actor, spot)
            principals = {actor: spot, rival: (spot + goal) / 2 + (0 if event.kind is Kind.PENALTY_SAVED else 0.1j)}
        case Kind.SHOT_MISSED:
            middle, principals = start, {actor: here}
            end = poses.in_play(frame, rival, spot)
        case Kind.PASS:
            receiver = (event.side, event.mate)
            end = poses.in_play(frame, receiver, spot)
            middle = _blend(start, end, 0.85)
            principals = {actor: here, receiver: end[receiver]}
        case Kind.RUN | Kind.FOUL:
            end = poses.in_play(frame, actor, spot)
            middle = _blend(start, end, 0.7)
            beside = forward if event.kind is Kind.FOUL else -1.1j if here.imag > 0 else 1.1j
            principals = {actor: middle[actor], rival: middle[actor] + 2 * RADIUS * beside}
        case _:
            aim = (start[event.side, event.mate] if event.kind is Kind.PASS_BLOCKED else goal) - here
            reach = max(2.8 * RADIUS, min(0.24, abs(aim) * 0.55))
            stop = here + (forward * 2.3 * RADIUS if event.kind is Kind.TACKLE else aim / (abs(aim) or 1) * reach)
            middle, principals = start, {actor: here, rival: complex(stop.real, clamp(stop.imag, -0.35, 0.33))}
            end = poses.in_play(frame, _rebound(frame) or rival, complex(spot.real + forward * 0.05, lane))
    principals = {who: place for who, place in principals.items() if who[1] != NOBODY}
    stance = stance_of(frame.calls[1])
    defenders = sorted(
        ((1 - event.side, number) for number in frame.cast[1 - event.side].field),
        key=lambda who: start[who].imag * forward,
    )
    posts = sorted(stance, key=lambda post: post.imag)
    held = {who: here + post * STEP * forward for who, post in zip(defenders, posts, strict=False)}
    staged = poses.spread(frame, middle | held | principals, set(principals))
    return staged, staged if end is middle else end


def _rebound(frame: Frame) -> Who | None:
    return next(((event.side, event.actor) for event in frame.events if event.kind is Kind.REBOUND), None)


def _blend(start: Pose, end: Pose, share: float) -> Pose:
    return {who: place + (end[who] - place) * share for who, place in start.items()}


def _between(start: complex, end: complex, share: float) -> complex:
    share = clamp(share, 0, 1)
    return start + (end - start) * share * share * (3 - 2 * share)
