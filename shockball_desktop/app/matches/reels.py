"""Clips that play one after another: a goal, a match's highlights, or a round's best goals."""

from collections.abc import Iterable
from typing import NamedTuple

from shockball_desktop.app.matches.broadcast import Broadcast, replay
from shockball_desktop.app.session import Session
from shockball_desktop.domain import calls
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.match.analysis.own_match import own_match, took_part
from shockball_desktop.match.analysis.turning_points import turning_points
from shockball_desktop.match.events import Event, Kind
from shockball_desktop.match.staging import highlights
from shockball_desktop.match.staging.clips import Clip, Moment
from shockball_desktop.text.translate import tr

_BEST_GOALS = 5


class Reel(NamedTuple):
    title: str
    parts: list[tuple[Broadcast, Clip]]
    captions: tuple[str, ...] = ()
    """If there are any, one for each part."""

    @property
    def seconds(self) -> float:
        return add_up([clip.seconds for _, clip in self.parts], 0.0)

    def at(self, seconds: float) -> tuple[Broadcast, Moment]:
        index, progress = self._find(seconds)
        return self.parts[index][0], Moment(self.parts[index][1], progress)

    def caption(self, seconds: float) -> str:
        return self.captions[self._find(seconds)[0]] if self.captions else self.title

    def _find(self, seconds: float) -> tuple[int, float]:
        for index, (_, clip) in enumerate(self.parts):
            if seconds < clip.seconds:
                return index, seconds / clip.seconds
            seconds -= clip.seconds
        return len(self.parts) - 1, 1.0


def of_match(broadcast: Broadcast, *, cinematic: bool) -> Reel:
    home, away = (sheet.name for sheet in broadcast.record.sheets)
    shown = highlights.of_match(broadcast.choreographer, cinematic=cinematic)
    return Reel(tr("{home} v {away}", home=home, away=away), [(broadcast, clip) for clip in shown])


def of_goal(broadcast: Broadcast, goal: Event, *, cinematic: bool) -> Reel:
    scorer = broadcast.record.name(goal.side, goal.actor)
    shown = highlights.of_goal(broadcast.choreographer, goal, lead_in=2, replayed=True, cinematic=cinematic)
    return Reel(tr("{player}, minute {minute}", player=scorer, minute=goal.tick), [(broadcast, clip) for clip in shown])


def own_plays(broadcast: Broadcast) -> list[Event]:
    """All that went well for the viewer's own player."""
    own = own_match(broadcast.record, broadcast.own_player)
    return [event for event in broadcast.record.events if own and took_part(event, own.side, own.number)]


def of_own_player(broadcast: Broadcast, *, cinematic: bool) -> Reel:
    shown = highlights.of_plays(broadcast.choreographer, own_plays(broadcast), cinematic=cinematic)
    return Reel(tr("Your highlights"), [(broadcast, clip) for clip in shown])


def of_round(session: Session, matches: Iterable[int], title: str, *, cinematic: bool) -> Reel:
    """The best goal of each match, counting down to the best of all, which alone has a replay."""
    best: list[tuple[float, Event, Broadcast]] = []
    for fixture in (one for one in map(session.fixture, matches) if any(one.score) and not one.forfeit):
        shown = replay(session, fixture.id)
        goals = (event for event in shown.record.events if event.kind is Kind.GOAL)
        best.append((*max((highlights.beauty(shown.timeline, goal), goal) for goal in goals), shown))
    if not best:
        raise Refusal(tr("No goal has been scored in this round."))
    parts, captions = list[tuple[Broadcast, Clip]](), list[str]()
    for rank, (_, goal, shown) in reversed(list(enumerate(sorted(best, key=lambda one: -one[0])[:_BEST_GOALS], 1))):
        clips = highlights.of_goal(
            shown.choreographer, goal, lead_in=2, replayed=rank == 1, cinematic=cinematic, fades=bool(parts)
        )
        parts += [(shown, clip) for clip in clips]
        captions += [_praise(shown, goal, rank)] * len(clips)
    return Reel(title, parts, tuple(captions))


def _praise(shown: Broadcast, goal: Event, rank: int) -> str:
    values, move = (
        {"rank": rank, "player": shown.record.name(goal.side, goal.actor)},
        shown.frames[goal.tick - 1].outcome,
    )
    if goal in turning_points(shown.timeline, len(shown.frames))[:1] and goal.tick > shown.record.terms.half:
        return tr("Number {rank}: {player} turns the match in minute {minute}", minute=goal.tick, **values)
    if move and move.play in highlights.FINE_MOVES and move.side == goal.side:
        return tr("Number {rank}: {player} finishes off a {play}", play=calls.title(move.play), **values)
    return (
        tr("Number {rank}: {player}, from long range", **values)
        if goal.value > 2
        else tr("Number {rank}: {player}", **values)
    )
