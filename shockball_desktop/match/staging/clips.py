"""The running order: what is shown of each tick, and for how long. The times are in `resources/broadcast.toml`."""

from enum import Enum, auto
from typing import NamedTuple

from shockball_desktop.domain.resources import read_toml
from shockball_desktop.match.events import PENALTIES, SHOTS, WHISTLES, Event, Kind
from shockball_desktop.match.replay.timeline import Frame
from shockball_desktop.match.staging.act import BEAMED, MOMENT
from shockball_desktop.match.staging.choreography import Choreographer
from shockball_desktop.match.staging.shots import WOUND_UP

_NOTICED = WHISTLES | {Kind.SENT_OFF, Kind.INJURY, Kind.SURGE}


class Scene(Enum):
    PLAY = auto()
    STILL = auto()
    """The match is standing still after a tick."""
    OPENING = auto()
    CELEBRATION = auto()
    REPLAY = auto()
    NOTICE = auto()
    CEREMONY = auto()


class Clip(NamedTuple):
    scene: Scene
    tick: int
    starts: float
    ends: float
    """These two are phases of the tick's act."""
    seconds: float
    event: Event | None = None
    """What a cut-away is about."""
    side: int = 0
    """Whose ceremony it is."""
    fades: bool = False
    """Whether it fades in, since it does not follow on from what came before."""

    @property
    def cuts_away(self) -> bool:
        return self.scene not in (Scene.PLAY, Scene.STILL)


class Moment(NamedTuple):
    clip: Clip
    progress: float

    @property
    def phase(self) -> float:
        return self.clip.starts + (self.clip.ends - self.clip.starts) * self.progress

    @property
    def seen(self) -> int:
        """The last tick whose outcome has been shown."""
        clip = self.clip
        return clip.event.tick if clip.event else max(0, clip.tick - (self.phase < MOMENT))


def seconds_for(name: str) -> float:
    return float(read_toml("broadcast")["seconds"][name])


def notices(frame: Frame) -> list[Event]:
    """The events, besides a goal, that stop the play for a moment."""
    return [event for event in frame.events if event.kind in _NOTICED]


def is_shot(frame: Frame) -> bool:
    return any(event.kind in SHOTS or event.kind in PENALTIES for event in frame.events)


def still(choreographer: Choreographer, tick: int) -> Clip:
    phase = choreographer.act(tick).last_phase
    return Clip(Scene.STILL if tick else Scene.OPENING, tick, phase, phase, 0.0)


def opening() -> Clip:
    return Clip(Scene.OPENING, 0, 0.0, 1.0, seconds_for("opening"))


def ceremony(tick: int, side: int) -> Clip:
    return Clip(Scene.CEREMONY, tick, 1.0, 1.0, seconds_for("ceremony"), side=side)


def play(choreographer: Choreographer, tick: int, *, slow_motion: bool) -> list[Clip]:
    """A tick takes longer when someone has far to go."""
    frame, act = choreographer.timeline.frames[tick], choreographer.act(tick)
    fastest = max(track.top_speed for track in act.tracks.values())
    seconds = min(seconds_for("longest_play"), max(seconds_for("play"), fastest * seconds_for("half_the_court")))
    # A penalty is not hurried, and a ballhandler's change is given time to be understood.
    seconds *= 2 if act.cut and is_shot(frame) else 1
    first = [Clip(Scene.PLAY, tick, 0.0, BEAMED, seconds_for("hand_over"))] if act.hand_over else []
    start = BEAMED if first else 0.0
    if not (slow_motion and is_shot(frame)):
        return [*first, Clip(Scene.PLAY, tick, start, 1.0, seconds * (1 - start), fades=act.cut)]
    return [
        *first,
        Clip(Scene.PLAY, tick, start, WOUND_UP, seconds * (WOUND_UP - start), fades=act.cut),
        Clip(Scene.PLAY, tick, WOUND_UP, MOMENT, seconds_for("slow_shot")),
        Clip(Scene.PLAY, tick, MOMENT, 1.0, 1.2 * seconds * (1 - MOMENT)),
    ]


def celebration(goal: Event) -> Clip:
    return Clip(Scene.CELEBRATION, goal.tick, 1.0, 2.0, seconds_for("celebration"), goal)


def replay(goal: Event) -> Clip:
    return Clip(Scene.REPLAY, goal.tick, BEAMED, 0.8, seconds_for("replay"), goal)


def notice(choreographer: Choreographer, event: Event) -> Clip:
    last, frame = choreographer.act(event.tick).last_phase, choreographer.timeline.frames[event.tick]
    celebrated = frame.outcome is not None and frame.outcome.kind is Kind.GOAL
    seconds = seconds_for("half_time" if event.kind is Kind.HALF_TIME else "notice")
    return Clip(Scene.NOTICE, event.tick, last if celebrated else 1.0, last, seconds, event)


def of_tick(choreographer: Choreographer, tick: int, *, cinematic: bool) -> list[Clip]:
    """Only a `cinematic` broadcast has slow motion and replays."""
    frame, clips = choreographer.timeline.frames[tick], play(choreographer, tick, slow_motion=cinematic)
    if (goal := frame.outcome) and goal.kind is Kind.GOAL:
        clips += [celebration(goal), replay(goal)] if cinematic else [celebration(goal)]
    return clips + [notice(choreographer, event) for event in notices(frame)]
