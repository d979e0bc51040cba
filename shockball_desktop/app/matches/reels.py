"""Clips that play one after another: a goal, a match's highlights, or a round's best goals."""

from collections.abc import Iterable
from typing import NamedTuple

from shockball_desktop.app.matches.broadcast import Broadcast, replay
from shockball_desktop.app.session import Session
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.match.events import Event, Kind
from shockball_desktop.match.staging import highlights
from shockball_desktop.match.staging.clips import Clip, Moment
from shockball_desktop.text.translate import tr

_BEST_GOALS = 5


class Reel(NamedTuple):
    title: str
    parts: list[tuple[Broadcast, Clip]]

    @property
    def seconds(self) -> float:
        return add_up([clip.seconds for _, clip in self.parts], 0.0)

    def at(self, seconds: float) -> tuple[Broadcast, Moment]:
        for broadcast, clip in self.parts:
            if seconds < clip.seconds:
                return broadcast, Moment(clip, seconds / clip.seconds)
            seconds -= clip.seconds
        return broadcast, Moment(clip, 1.0)


def of_match(broadcast: Broadcast, *, cinematic: bool) -> Reel:
    home, away = (sheet.name for sheet in broadcast.record.sheets)
    shown = highlights.of_match(broadcast.choreographer, cinematic=cinematic)
    return Reel(tr("{home} v {away}", home=home, away=away), [(broadcast, clip) for clip in shown])


def of_goal(broadcast: Broadcast, goal: Event, *, cinematic: bool) -> Reel:
    scorer = broadcast.record.name(goal.side, goal.actor)
    shown = highlights.of_goal(broadcast.choreographer, goal, lead_in=2, replayed=True, cinematic=cinematic)
    return Reel(tr("{player}, minute {minute}", player=scorer, minute=goal.tick), [(broadcast, clip) for clip in shown])


def of_round(session: Session, matches: Iterable[int], title: str, *, cinematic: bool) -> Reel:
    """It counts down to the best goal, which alone has a replay."""
    fixtures = [one for one in map(session.fixture, matches) if one.played and not one.forfeit]
    broadcasts = [replay(session, fixture.id) for fixture in fixtures]
    goals = [(one, event) for one in broadcasts for event in one.record.events if event.kind is Kind.GOAL]
    if not goals:
        raise Refusal(tr("No goal has been scored in this round."))
    best = sorted(goals, key=lambda goal: highlights.beauty(goal[0].timeline, goal[1]))[-_BEST_GOALS:]
    parts = [
        (one, clip)
        for one, goal in best
        for clip in highlights.of_goal(
            one.choreographer, goal, lead_in=2, replayed=goal is best[-1][1], cinematic=cinematic
        )
    ]
    return Reel(title, parts)
