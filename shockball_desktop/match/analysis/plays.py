"""Every play of a match, with what was so when it was tried. Reports on plans, calls and opponents count these."""

from collections.abc import Iterator
from typing import NamedTuple

from shockball_desktop.domain.instructions import Post
from shockball_desktop.domain.tactics import Tactics, posts_of
from shockball_desktop.match.events import HOME, SHOTS, TURNOVERS, Event, Kind
from shockball_desktop.match.replay.timeline import Timeline
from shockball_desktop.match.replay.why import Exchange
from shockball_desktop.match.sport import GOAL_LINE

_TRIED = TURNOVERS | {Kind.RUN, Kind.PASS, Kind.GOAL, Kind.FOUL}


class Tried(NamedTuple):
    event: Event
    distance: int
    lane: int
    post: Post
    """These three are the ballhandler's, as his side saw them."""
    tactics: tuple[Tactics, Tactics]
    exchange: Exchange | None

    @property
    def is_shot(self) -> bool:
        return self.event.kind in SHOTS

    @property
    def came_off(self) -> bool:
        return self.event.kind not in TURNOVERS


def plays_tried(timeline: Timeline) -> Iterator[Tried]:
    ball = lane = 0
    for frame in timeline.frames:
        if event := frame.outcome:
            if event.kind in _TRIED:
                view, forward = frame.cast[event.side], 1 if event.side == HOME else -1
                post = posts_of(view.roles)[view.field.index(event.actor)]
                tactics = frame.cast[0].tactics, frame.cast[1].tactics
                yield Tried(event, GOAL_LINE - ball * forward, lane * forward, post, tactics, frame.exchange)
            ball, lane = event.ball, event.lane
