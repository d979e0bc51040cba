"""Where the television camera looks."""

from typing import NamedTuple

from shockball_desktop.match.events import Kind, direction
from shockball_desktop.match.staging.act import MOMENT, Act
from shockball_desktop.match.staging.choreography import Choreographer
from shockball_desktop.match.staging.clips import Moment, Scene, is_shot
from shockball_desktop.match.staging.poses import GOAL
from shockball_desktop.match.staging.shots import WOUND_UP
from shockball_desktop.match.staging.tracks import Track

_LEAD = 0.1
"""How far ahead of the ball it looks."""
_ON_A_SHOT, _REPLAY, _CLOSE = 1.25, 1.5, 1.7


class Framing(NamedTuple):
    focus: complex
    zoom: float
    """1 is the usual view of the play, and 0 the whole ground."""


WIDE = Framing(0j, 0.0)


def framing(choreographer: Choreographer, moment: Moment) -> Framing:
    scene, tick, phase = moment.clip.scene, moment.clip.tick, moment.phase
    frame, act = choreographer.timeline.frames[tick], choreographer.act(tick)
    noticed = moment.clip.event.kind if moment.clip.event else frame.whistle if scene is Scene.STILL else None
    if scene is Scene.OPENING or noticed in (Kind.HALF_TIME, Kind.EXTRA_TIME, Kind.SHOOT_OUT):
        return WIDE
    if scene is Scene.CEREMONY:
        return Framing(0.06j, 1.2 + 0.35 * moment.progress)
    if scene is Scene.REPLAY:
        return Framing((act.ball(phase - 0.1).place + 2 * act.ball(phase).place + _duel(act)) / 4 - 0.04j, _REPLAY)
    before = _resting(act, 0.0) if act.cut else _resting(choreographer.act(tick - 1), 1.0)
    if not is_shot(frame):
        return Framing(Track([(0.0, before), (1.0, _resting(act, 1.0))]).at(phase), 1.0)
    stays = act.cut or (frame.outcome is not None and frame.outcome.kind is Kind.GOAL)
    focus = [(0.0, _duel(act) if act.cut else before), (WOUND_UP + 0.05, _duel(act)), (MOMENT + 0.05, _duel(act))]
    zoom = [(0.0, 1 + 0j), (WOUND_UP + 0.05, _ON_A_SHOT + 0j), (MOMENT + 0.05, _ON_A_SHOT + 0j)]
    if not stays:
        focus, zoom = [*focus, (1.0, _resting(act, 1.0))], [*zoom, (1.0, 1 + 0j)]
    elif not act.cut:
        focus += [(0.9, _duel(act)), (1.5, act.place(act.stars[0], 2.0) - 0.08j)]
        zoom += [(0.9, _ON_A_SHOT + 0j), (1.5, _CLOSE + 0j)]
    return Framing(Track(focus).at(phase), Track(zoom).at(phase).real)


def _resting(act: Act, phase: float) -> complex:
    return complex(act.ball(phase).place.real + direction(act.sides[1]) * _LEAD * phase)


def _duel(act: Act) -> complex:
    """Between the shooter and the goal."""
    shooter = act.stars[0]
    return (act.place(shooter, WOUND_UP) + direction(shooter[0]) * GOAL) / 2 + 0.02j
