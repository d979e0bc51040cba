"""One tick, acted out. Its phase runs from 0 to 1, and on to 2 if there is something to celebrate."""

from dataclasses import dataclass, field
from typing import NamedTuple

from shockball_desktop.domain.arithmetic import clamp
from shockball_desktop.match.events import direction
from shockball_desktop.match.staging.poses import Who, inside
from shockball_desktop.match.staging.tracks import Track

MOMENT = 0.6
"""The phase at which the outcome is plain to see."""
BEAMED = 0.22
"""The phase by which a change of player is over."""
CHEST = 0.063
_BRISK = 0.24
"""At this distance a phase, a player is in full stride."""


class Cue(NamedTuple):
    """One of the moves in `resources/art/moves.toml`."""

    move: str
    starts: float
    ends: float
    facing: int = 0
    """1 for right and -1 for left; 0 leaves it to him."""
    lasts: bool = False
    """Whether he stays as it leaves him."""


class Spot(NamedTuple):
    place: complex
    height: float


class Leg(NamedTuple):
    """A part of the ball's journey: in someone's hand, or else in the air on its way to a spot."""

    ends: float
    to: Spot
    holder: Who | None = None
    loft: float = 0.0


class Ball(NamedTuple):
    place: complex
    height: float
    holder: Who | None


class Impact(NamedTuple):
    phase: float
    spot: Spot
    force: float


class Stance(NamedTuple):
    place: complex
    facing: int
    stride: float
    """From 0 when he is standing or backing away, to 1 at full speed."""
    defending: bool
    move: str
    progress: float
    weight: float
    """How much of his pose is the move's."""


@dataclass
class Act:
    tracks: dict[Who, Track]
    cues: dict[Who, list[Cue]]
    ball_from: Spot
    legs: list[Leg]
    sides: tuple[int, int]
    """The side with the ball before the moment, and after it."""
    impacts: list[Impact] = field(default_factory=list)
    stars: list[Who] = field(default_factory=list)
    """Those whom it is about, the most important first."""
    arrivals: dict[Who, Who] = field(default_factory=dict)
    """Those who are beamed on as it starts, and whom each replaces."""
    cut: bool = False
    """Whether it starts afresh, and not where the last one ended."""
    last_phase: float = 1.0
    sprinter: Who | None = None
    blazing: bool = False
    """Whether the ball has a comet's tail."""

    @property
    def hand_over(self) -> tuple[Who, Who] | None:
        """If the ballhandler himself is changed: who takes the ball, and from whom."""
        return next(((who, self.arrivals[who]) for who in self.stars[:1] if who in self.arrivals), None)

    def place(self, who: Who, phase: float) -> complex:
        return inside(self.tracks[who].at(phase))

    def ball(self, phase: float) -> Ball:
        began, start = 0.0, self.ball_from
        for leg in self.legs:
            if phase <= leg.ends or leg is self.legs[-1]:
                break
            began, start = leg.ends, self._in_hand(leg, leg.ends) if leg.holder else leg.to
        if leg.holder:
            return Ball(*self._in_hand(leg, phase), leg.holder)
        flown = clamp((phase - began) / (leg.ends - began), 0, 1)
        height = start.height + (leg.to.height - start.height) * flown + 4 * leg.loft * flown * (1 - flown)
        return Ball(start.place + (leg.to.place - start.place) * flown, height, None)

    def stance(self, who: Who, phase: float, ball: Ball) -> Stance:
        place, velocity = self.place(who, phase), self.tracks[who].velocity(phase)
        defending = who[0] != self.sides[phase >= MOMENT]
        cue = next((cue for cue in reversed(self.cues.get(who, ())) if _is_on(cue, phase)), None)
        if cue and cue.facing:
            facing = cue.facing
        elif abs(velocity.real) > (0.3 if defending or ball.holder == who else 0.14):
            facing = 1 if velocity.real > 0 else -1
        else:
            facing = direction(who[0]) if ball.holder == who else 1 if ball.place.real > place.real else -1
        stride = clamp(abs(velocity) / _BRISK, 0, 1) * clamp(1 + 12 * velocity.real * facing, 0, 1)
        if cue is None:
            return Stance(place, facing, stride, defending, "", 0.0, 0.0)
        progress = min(1.0, (phase - cue.starts) / (cue.ends - cue.starts))
        weight = min(1.0, 8 * progress, 1.0 if cue.lasts else 8 * (1 - progress))
        return Stance(place, facing, stride, defending, cue.move, progress, weight)

    def _in_hand(self, leg: Leg, phase: float) -> Spot:
        """A held leg's spot is measured from its holder."""
        return Spot(self.place(leg.holder, phase) + leg.to.place if leg.holder else leg.to.place, leg.to.height)


def _is_on(cue: Cue, phase: float) -> bool:
    return cue.starts <= phase and (cue.lasts or phase < cue.ends)
