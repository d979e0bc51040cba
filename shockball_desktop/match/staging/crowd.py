"""How the crowd takes the play. Both its picture and its sound follow this."""

from shockball_desktop.domain.arithmetic import clamp
from shockball_desktop.match.analysis.turning_points import balance
from shockball_desktop.match.events import AWAY, HOME, Kind, direction
from shockball_desktop.match.replay.timeline import Frame
from shockball_desktop.match.staging.act import MOMENT, Act
from shockball_desktop.match.staging.clips import Moment, Scene, is_shot
from shockball_desktop.match.staging.shots import SCORED

MURMUR, ROAR = 0.02, 0.4
_EXPECTANT, _HOPEFUL = 0.1, 0.2


def roused(frames: list[Frame], act: Act, moment: Moment) -> tuple[float, float]:
    """The share of each side's fans who are on their feet. It rises as their side nears the goal."""
    frame, phase, event = frames[moment.clip.tick], moment.phase, moment.clip.event
    side = act.sides[phase >= MOMENT]
    share = MURMUR + (_EXPECTANT - MURMUR) * clamp(act.ball(phase).place.real * direction(side) / 0.7, 0, 1) ** 2
    if moment.clip.scene is Scene.CEREMONY:
        share = ROAR
    elif event and event.kind is Kind.FULL_TIME and balance(frame):
        side, share = HOME if balance(frame) > 0 else AWAY, ROAR
    elif (goal := frame.outcome) and goal.kind in SCORED and phase >= MOMENT:
        share = ROAR
    elif phase < MOMENT and is_shot(frame):
        share = _HOPEFUL
    return (share, MURMUR) if side == HOME else (MURMUR, share)
