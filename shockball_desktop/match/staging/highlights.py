"""Chooses the best of a match, and cuts it to length."""

from functools import partial

from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.match.analysis.turning_points import balance, swing
from shockball_desktop.match.events import PENALTIES, Event, Kind
from shockball_desktop.match.replay.timeline import Frame, Timeline
from shockball_desktop.match.staging import clips
from shockball_desktop.match.staging.choreography import Choreographer
from shockball_desktop.match.staging.clips import Clip

FINE_MOVES = ("comet", "lob", "breakaway", "give-and-go")
_LAST_PENALTIES = 2
_INCIDENTS = (Kind.SENT_OFF, Kind.SURGE)


def beauty(timeline: Timeline, goal: Event) -> float:
    """It counts the range, how much the goal mattered, and the move that led to it."""
    move = timeline.frames[goal.tick - 1].outcome
    made = move is not None and move.play in FINE_MOVES
    return 0.1 * goal.value + swing(timeline, goal.tick, goal.side) + 0.2 * made + 0.1 * bool(goal.lane)


def of_goal(
    choreographer: Choreographer, goal: Event, *, lead_in: int, replayed: bool, cinematic: bool, fades: bool = False
) -> list[Clip]:
    shown = _passage(choreographer, goal.tick, lead_in, cinematic)
    shown[0] = shown[0]._replace(fades=fades)
    return [*shown, clips.replay(goal)] if replayed and cinematic else shown


def of_match(choreographer: Choreographer, *, cinematic: bool) -> list[Clip]:
    """Every goal and the end of a shoot-out; then, while there is time, build-ups, incidents and near things."""
    timeline = choreographer.timeline
    outcomes = [frame.outcome for frame in timeline.frames if frame.outcome]
    goals = sorted((one for one in outcomes if one.kind is Kind.GOAL), key=lambda one: -beauty(timeline, one))
    penalties = [one for one in outcomes if one.kind in PENALTIES][-_LAST_PENALTIES:]
    interest = partial(_interest, timeline)
    lead_ins = dict.fromkeys((one.tick for one in goals + penalties), 0)
    others = sorted((frame for frame in timeline.frames[1:] if frame.tick not in lead_ins), key=interest, reverse=True)
    wishes = [(goal.tick, 1) for goal in goals] + [(frame.tick, 1) for frame in others if interest(frame)]

    def cut() -> list[Clip]:
        reel, shown = [clips.opening()], 0
        for tick, lead_in in sorted(lead_ins.items()):
            reel += _passage(choreographer, tick, min(lead_in, tick - shown - 1), cinematic)
            reel += [clips.replay(goal) for goal in goals[:1] if goal.tick == tick and cinematic]
            shown = tick
        whistles = [event for event in timeline.frames[-1].events if event.kind is Kind.FULL_TIME]
        return reel + [clips.notice(choreographer, event) for event in whistles]

    for tick, lead_in in wishes:
        if add_up([clip.seconds for clip in cut()], 0.0) < clips.seconds_for("highlights"):
            lead_ins[tick] = lead_in
    return cut()


def of_plays(choreographer: Choreographer, events: list[Event], *, cinematic: bool) -> list[Clip]:
    """These and no others, with a replay of each goal."""
    reel: list[Clip] = []
    for event in events:
        reel += _passage(choreographer, event.tick, 0, cinematic)
        reel += [clips.replay(event)] if event.kind is Kind.GOAL and cinematic else []
    return reel


def _passage(choreographer: Choreographer, tick: int, lead_in: int, cinematic: bool) -> list[Clip]:
    """A tick, after as many as `lead_in` of those that led up to it."""
    first, frame = tick, choreographer.timeline.frames[tick]
    while tick - first < lead_in and not choreographer.act(first).cut:
        first -= 1
    shown = [clip for one in range(first, tick + 1) for clip in clips.play(choreographer, one, slow_motion=cinematic)]
    shown[0] = shown[0]._replace(fades=True)
    shown += [clips.celebration(event) for event in frame.events if event.kind is Kind.GOAL]
    return shown + [clips.notice(choreographer, event) for event in frame.events if event.kind in _INCIDENTS]


def _interest(timeline: Timeline, frame: Frame) -> float:
    """A shot matters more the better the chance was, and the closer the match."""
    if any(event.kind in _INCIDENTS for event in frame.events):
        return 9.0
    if not clips.is_shot(frame) or frame.tick > frame.minute:
        return 0.0
    whys = timeline.record.whys
    return 2 - abs(balance(frame)) / 2 + (whys[frame.tick - 1].success or 0.0 if whys else frame.tick / 200)
