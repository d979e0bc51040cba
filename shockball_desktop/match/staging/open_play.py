"""How each run and pass is acted out, whether it comes off or not."""

from shockball_desktop.domain.arithmetic import clamp
from shockball_desktop.match.events import NOBODY, Event, Kind, direction
from shockball_desktop.match.staging.poses import DEPTH, LANE, STEP, Who
from shockball_desktop.match.staging.routes import route_of
from shockball_desktop.match.staging.stage import Stage

_LOFT = 0.155
"""How high a throw goes for each 1 of its route's loft."""
_HIGH = 0.12


class OpenPlay:
    def __init__(self, stage: Stage, event: Event) -> None:
        self._stage, self._event, self._play = stage, event, stage.frame.calls[0]
        self._forward = direction(event.side)
        self._actor: Who = event.side, event.actor
        self._rival: Who | None = (1 - event.side, event.rival) if event.rival != NOBODY else None
        self._here, self._spot = stage.start[self._actor], complex(event.ball * STEP, event.lane * LANE)
        if not (event.lane or event.defence):
            # The classic rules have no lanes, so whoever ends up with the ball keeps to his own side of the court.
            ends_with = (event.side, event.mate) if event.kind is Kind.PASS else self._actor
            self._spot += 1j * clamp(stage.start[ends_with].imag, -LANE, LANE)
        self._in = -1j if (self._here.imag or event.tick % 2 - 0.5) > 0 else 1j
        """Across the court, towards its middle."""

    def direct(self) -> None:
        stage, kind, mate = self._stage, self._event.kind, (self._event.side, self._event.mate)
        stage.act.stars = [self._actor, *([mate] if kind is Kind.PASS else []), *filter(None, [self._rival])]
        if kind is Kind.PASS:
            holder = self._pass(mate)
        elif kind is Kind.RUN or self._rival is None:
            holder = self._run()
        elif kind is Kind.PASS_BLOCKED:
            holder = self._interception(self._rival, mate)
        else:
            holder = self._tackle(self._rival, foul=kind is Kind.FOUL)
        stage.carry(holder, 1.0)
        stage.settle(holder)

    def _run(self) -> Who:
        stage, actor, forward, play = self._stage, self._actor, self._forward, self._play
        start, end = self._here - forward * 0.04, self._spot + forward * 0.03
        bend = {"drive": 0, "convoy": 0, "sweep": -0.1 * forward, "breakaway": 0.1 * self._in}.get(
            play, 0.08 * self._in
        )
        stage.go(actor, 0.2, start)
        met = stage.go(actor, 0.54, (start + end) / 2 + bend)
        stage.go(actor, 1.0, end)
        if play in ("sweep", "breakaway"):
            stage.act.sprinter = actor
        stage.do(actor, "charge" if play == "drive" else "carry", 0.18, 0.95, forward)
        if play == "convoy":
            for blocker, across in zip(self._blockers(), (-0.09j, 0.09j), strict=True):
                stage.go(blocker, 0.48, met + forward * 0.1 + across)
                stage.go(blocker, 0.9, end + forward * 0.1 + 1.5 * across)
                stage.do(blocker, "screen", 0.36, 0.95, forward)
        if self._rival and play in ("drive", "convoy"):
            self._bowl_over(self._rival, met + forward * (0.055 if play == "drive" else 0.165))
        elif self._rival:
            self._miss_him(self._rival, met, (start + end) / 2)
        return actor

    def _blockers(self) -> list[Who]:
        stage = self._stage
        nearest = stage.team(self._actor[0], self._here, but=(self._actor,))[:2]
        return sorted(nearest, key=lambda who: stage.start[who].imag)

    def _bowl_over(self, who: Who, place: complex) -> None:
        stage, forward = self._stage, self._forward
        stage.go(who, 0.5, place)
        stage.go(who, 0.8, place + forward * 0.13 + 0.13 * self._in)
        stage.go(who, 1.0, stage.where(who) + forward * 0.02)
        stage.do(who, "screen", 0.35, 0.6, -forward)
        stage.do(who, "fall", 0.52, 1.25, -forward)
        stage.hit(0.53, place - forward * 0.025)

    def _miss_him(self, who: Who, met: complex, straight: complex) -> None:
        """He dives at the runner's heels, or at where the runner would have gone."""
        stage, forward = self._stage, self._forward
        chasing = self._play == "breakaway"
        way, aim = (forward, met - forward * 0.14) if chasing else (-forward, straight + forward * 0.03)
        stage.go(who, 0.42, aim - way * 0.09)
        stage.go(who, 0.75, aim + way * 0.07)
        stage.go(who, 1.0, aim + way * 0.1)
        stage.do(who, "dive", 0.38, 1.2, way)

    def _tackle(self, rival: Who, *, foul: bool) -> Who:
        stage, actor, forward = self._stage, self._actor, self._forward
        stage.go(actor, 0.18, self._here - forward * 0.04)
        met = stage.go(actor, 0.54, self._spot + forward * 0.06)
        stage.do(actor, "carry", 0.2, 0.6, forward)
        stage.go(actor, 0.85, self._spot - forward * (0.03 if foul else 0.1) + (0 if foul else 0.12 * self._in))
        stage.go(actor, 1.0, stage.where(actor) - forward * 0.01)
        stage.do(actor, "fall", 0.54, 1.25, forward)
        stage.go(rival, 0.36, met + forward * 0.17)
        stage.go(rival, 0.55, met + forward * 0.06)
        stage.go(rival, 1.0, self._spot + forward * (0.12 if foul else 0.02))
        stage.do(rival, "charge" if foul else "tackle", 0.36, 0.8, -forward)
        stage.hit(0.55, met + forward * 0.02, force=1.4)
        if foul:
            return actor
        stage.carry(actor, 0.56)
        stage.throw_to(rival, 0.92, 0.11)
        return rival

    def _loft(self) -> float:
        route = route_of(self._play)
        return _LOFT * (route.loft if route else 0.25)

    def _pass(self, mate: Who) -> Who:
        stage, actor, forward, play = self._stage, self._actor, self._forward, self._play
        in_lane = abs(self._spot.imag - self._here.imag) < LANE / 2
        banked = play == "flick" and in_lane and abs(self._spot.imag) > LANE / 2
        start = stage.go(actor, 0.26, self._here - forward * 0.08 + in_lane * 0.07 * self._in)
        catch = self._spot + forward * 0.03 - (in_lane and not banked) * 0.05 * self._in
        self._contest(start, catch)
        if play == "give-and-go":
            self._one_two(mate, start, catch)
            return mate
        high = self._loft() > _HIGH
        stage.go(actor, 0.75, start)
        stage.do(actor, "lob" if high else "pass", 0.0, 0.42, catch.real - start.real)
        stage.carry(actor, 0.27, 0.03 if play == "threader" else 0.075)
        stage.go(mate, 0.64, catch)
        stage.go(mate, 1.0, catch + forward * 0.02)
        stage.do(mate, "catch", 0.48, 0.82, start.real - catch.real)
        if banked:
            wall = complex((start.real + catch.real) / 2, DEPTH if catch.imag > 0 else -DEPTH)
            stage.fly(0.46, wall, 0.025)
            stage.hit(0.46, wall, 0.025, 1.1)
        stage.fly(0.64, catch - forward * 0.03, 0.03 if play == "threader" else 0.08, self._loft())
        stage.act.blazing = play == "comet"
        return mate

    def _one_two(self, mate: Who, start: complex, catch: complex) -> None:
        """He gives it, gets it back on the run, and lays it off for the same team-mate."""
        stage, actor, forward = self._stage, self._actor, self._forward
        stage.go(actor, 0.12, self._here - forward * 0.04)
        stage.carry(actor, 0.12)
        stage.go(mate, 0.3, (start + catch) / 2 + 0.2 * self._in + forward * 0.06)
        stage.throw_to(mate, 0.3, 0.02)
        stage.go(actor, 0.46, start + forward * 0.06 - 0.12 * self._in)
        stage.throw_to(actor, 0.46, 0.02)
        stage.go(mate, 0.66, catch + 0.1 * self._in)
        stage.throw_to(mate, 0.66, 0.02)
        stage.go(mate, 1.0, catch)
        for who, at, way in ((actor, 0.12, forward), (mate, 0.31, -forward), (actor, 0.47, forward)):
            stage.do(who, "pass", at - 0.12, at + 0.1, way)

    def _contest(self, start: complex, catch: complex) -> None:
        """The challenger just fails to reach it. A threader also goes past the next nearest defender."""
        stage, middle, rival = self._stage, start + (catch - start) * 0.58, self._rival
        others = stage.team(1 - self._actor[0], middle, but=(rival,))
        if self._play == "threader":
            pair = sorted([*filter(None, [rival]), *others][:2], key=lambda who: stage.start[who].imag)
            for who, across in zip(pair, (-0.15j, 0.15j), strict=True):
                stage.go(who, 0.42, middle + across)
                stage.go(who, 0.62, middle + 0.8 * across)
                stage.do(who, "tackle" if who == rival else "screen", 0.4, 0.85, -self._forward)
        elif rival:
            stage.go(rival, 0.45, middle + (0 if self._loft() > _HIGH else 0.07 * self._in))
            stage.go(rival, 0.7, stage.where(rival))
            stage.do(rival, "leap" if self._loft() > 0.04 else "tackle", 0.3, 0.75, -self._forward)

    def _interception(self, rival: Who, mate: Who) -> Who:
        stage, actor, forward = self._stage, self._actor, self._forward
        start = stage.go(actor, 0.3, self._here - forward * 0.09)
        meant = stage.go(mate, 0.6, complex(start.real + forward * 0.36, stage.start[mate].imag))
        high = self._loft() > 0.04
        cut_out = stage.go(rival, 0.56, start + (meant - start) / (abs(meant - start) or 1) * 0.21)
        stage.do(actor, "lob" if self._loft() > _HIGH else "pass", 0.08, 0.52, forward)
        stage.carry(actor, 0.37, 0.075)
        stage.throw_to(rival, 0.56, 0.01, 0.16 if high else 0.07)
        stage.do(rival, "leap" if high else "tackle", 0.36, 0.78, -forward)
        stage.do(mate, "catch", 0.45, 0.85, -forward)
        stage.hit(0.56, cut_out - forward * 0.03, 0.16 if high else 0.07, 0.8)
        stage.go(rival, 1.0, self._spot + forward * 0.03)
        return rival
