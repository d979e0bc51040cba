"""The moments that moved the odds most."""

from shockball_desktop.match.events import HOME, Event, Kind
from shockball_desktop.match.replay.timeline import Frame, Timeline

_LEAST_SWING = 0.1
_BUILD_UP = 4
"""A goal's swing is measured from this many ticks before it, since the odds rise as the ball nears the goal."""


def balance(frame: Frame) -> float:
    """From 1 when the home side is sure to win, to -1 when the away side is."""
    return frame.chances.home - frame.chances.away


def swing(timeline: Timeline, tick: int, side: int) -> float:
    """What a tick added to a side's chance, counting a draw as half a win."""
    frames = timeline.frames
    goals = (one for one in range(tick - 1, 0, -1) if frames[one].score != frames[one - 1].score)
    before = frames[max(tick - _BUILD_UP, next(goals, 0))]
    return (balance(frames[tick]) - balance(before)) / (2 if side == HOME else -2)


def turning_points(timeline: Timeline, until: int, least: float = _LEAST_SWING) -> list[Event]:
    """Goals, sendings-off and surges up to that tick, the biggest first."""
    found = [
        (abs(swing(timeline, event.tick, event.side)), event)
        for frame in timeline.frames[1 : until + 1]
        for event in frame.events
        if event.kind in (Kind.GOAL, Kind.SENT_OFF, Kind.SURGE)
    ]
    return [event for size, event in sorted(found, reverse=True) if size >= least]
