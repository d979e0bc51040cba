"""Every play of a match, with what was so when it was tried. Reports on plans, calls and opponents count these."""

from collections.abc import Iterator
from typing import NamedTuple

from shockball_desktop.domain.instructions import Post
from shockball_desktop.domain.tactics import Tactics, posts_of
from shockball_desktop.match.events import SHOTS, TRIED, TURNOVERS, Event, direction
from shockball_desktop.match.replay.timeline import Timeline
from shockball_desktop.match.replay.why import Exchange
from shockball_desktop.match.sport import GOAL_LINE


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
            if event.kind in TRIED:
                view, forward = frame.cast[event.side], direction(event.side)
                post = posts_of(view.roles)[view.field.index(event.actor)]
                tactics = frame.cast[0].tactics, frame.cast[1].tactics
                yield Tried(event, GOAL_LINE - ball * forward, lane * forward, post, tactics, frame.exchange)
            ball, lane = event.ball, event.lane
