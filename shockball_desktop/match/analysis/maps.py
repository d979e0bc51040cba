"""The counts behind the report's maps: shots, passes and lanes."""

from collections import Counter
from typing import NamedTuple

from shockball_desktop.match.analysis.plays import plays_tried
from shockball_desktop.match.events import HOME, Event, Kind
from shockball_desktop.match.replay.timeline import Timeline

_CLEAR, _LEAST_PLAYS = 0.1, 3


class Shot(NamedTuple):
    event: Event
    distance: int
    lane: int
    """As the home side sees it."""
    chance: float | None


class LaneRecord(NamedTuple):
    """The runs and passes that began in a lane, by side."""

    came_off: tuple[int, int]
    tried: tuple[int, int]

    @property
    def winner(self) -> int | None:
        """The side with the clearly better share, if it tried enough there."""
        home, away = (won / tried if tried else 0.5 for won, tried in zip(self.came_off, self.tried, strict=True))
        side = int(away > home)
        return side if abs(home - away) >= _CLEAR and self.tried[side] >= _LEAST_PLAYS else None


def shots(timeline: Timeline) -> list[Shot]:
    whys = timeline.record.whys
    return [
        Shot(
            one.event,
            one.distance,
            _as_home_sees(one.lane, one.event.side),
            whys[one.event.tick - 1].success if whys else None,
        )
        for one in plays_tried(timeline)
        if one.is_shot
    ]


def passes(timeline: Timeline, side: int) -> Counter[tuple[int, int]]:
    """By the roster numbers of the passer and the receiver."""
    return Counter(
        (one.actor, one.mate) for one in timeline.record.events if one.kind is Kind.PASS and one.side == side
    )


def lanes(timeline: Timeline) -> dict[int, LaneRecord]:
    """By lane, as the home side sees it."""
    moves = [one for one in plays_tried(timeline) if not one.is_shot]
    tried = Counter((_as_home_sees(one.lane, one.event.side), one.event.side) for one in moves)
    won = Counter((_as_home_sees(one.lane, one.event.side), one.event.side) for one in moves if one.came_off)
    return {lane: LaneRecord((won[lane, 0], won[lane, 1]), (tried[lane, 0], tried[lane, 1])) for lane in (-1, 0, 1)}


def _as_home_sees(lane: int, side: int) -> int:
    return lane if side == HOME else -lane
