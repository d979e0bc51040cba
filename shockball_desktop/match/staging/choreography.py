"""Acts each tick out, from where the last one left everybody."""

from shockball_desktop.match.analysis.boxscore import BoxScore
from shockball_desktop.match.analysis.result import winner_of
from shockball_desktop.match.events import NOBODY, PENALTIES, SHOTS, Event, Kind, direction
from shockball_desktop.match.replay.timeline import Frame, Timeline
from shockball_desktop.match.staging import poses, shots
from shockball_desktop.match.staging.act import Act, Spot
from shockball_desktop.match.staging.open_play import OpenPlay
from shockball_desktop.match.staging.poses import Pose, Who
from shockball_desktop.match.staging.stage import Stage

_DROPPED_FROM = Spot(0j, 0.6)


class Choreographer:
    def __init__(self, timeline: Timeline) -> None:
        """The timeline may grow as a live match is played."""
        self.timeline = timeline
        ready = Stage(timeline.frames[0], poses.lined_up(timeline.frames[0]), 0)
        ready.act.ball_from = _DROPPED_FROM
        ready.fly(1.0, *_DROPPED_FROM)
        self._acts = {0: ready.finish(None)}

    def act(self, tick: int) -> Act:
        first = tick
        while first not in self._acts and not _starts_afresh(self.timeline.frames[first]):
            first -= 1
        for number in range(first, tick + 1):
            if number not in self._acts:
                self._acts[number] = self._direct(self.timeline.frames[number])
        return self._acts[tick]

    def challenger(self, event: Event) -> int:
        """A missed shot's event names the player who collects it, so only the workings know who went for it."""
        if event.kind is not Kind.SHOT_MISSED:
            return event.rival
        whys = self.timeline.record.whys
        return whys[event.tick - 1].reckonings[-1].number if whys and whys[event.tick - 1].reckonings else NOBODY

    def ceremony(self, side: int) -> Act:
        """All eight in a row, with their best player on the day holding the prize."""
        frame, marks = self.timeline.frames[-1], BoxScore(self.timeline.record).marks(side)
        squad = sorted(frame.sides[side].field + frame.sides[side].bench, key=lambda number: -marks.get(number, 0))
        places = (0, *(way * rank * 0.085 - 0.022j * rank for rank in range(1, 5) for way in (-1, 1)))
        stage = Stage(
            frame, {(side, number): place + 0.16j for number, place in zip(squad, places, strict=False)}, side
        )
        for rank, (who, place) in enumerate(stage.start.items()):
            stage.do(
                who,
                "cheer" if rank else "raise",
                0.03 * (rank % 4),
                0.88 + 0.04 * (rank % 4),
                -place.real or 1,
                lasts=True,
            )
        stage.act.stars = [(side, squad[0])]
        stage.carry((side, squad[0]), 1.0)
        return stage.finish(None)

    def _direct(self, frame: Frame) -> Act:
        event = next(one for one in frame.events if one.kind.is_outcome)
        last = None if _starts_afresh(frame) else self._acts[frame.tick - 1]
        if last is None:
            stage = _kickoff(frame, event) if event.kind is Kind.KICKOFF else _penalty(frame, event)
        else:
            changes = _changes(self.timeline.frames[frame.tick - 1], frame)
            stage = Stage(frame, {new: last.place(old, 1.0) for new, old in changes.items()}, event.side)
            stage.act.arrivals = {new: old for new, old in changes.items() if new != old}
            stage.act.ball_from = Spot(*last.ball(1.0)[:2])
            if event.kind in SHOTS:
                shots.direct_shot(stage, event, self.challenger(event))
            else:
                OpenPlay(stage, event).direct()
        self._react(stage, event)
        return stage.finish(last)

    def _react(self, stage: Stage, outcome: Event) -> None:
        if outcome.kind is Kind.GOAL:
            shots.celebrate(stage, outcome)
        for event in stage.frame.events:
            who = event.side, event.actor
            if event.kind in (Kind.INJURY, Kind.SENT_OFF) and who in stage.start:
                stage.do(
                    who, "hurt" if event.kind is Kind.INJURY else "slump", 0.8, 1.0, direction(event.side), lasts=True
                )
            elif event.kind is Kind.FULL_TIME and outcome.kind is not Kind.GOAL:
                stage.act.last_phase, winner = 2.0, winner_of(self.timeline.record)
                for rank, who in enumerate(stage.start):
                    if winner is not None:
                        stage.do(who, "cheer" if who[0] == winner else "slump", 1 + rank % 4 / 12, 2.0, lasts=True)


def _starts_afresh(frame: Frame) -> bool:
    return any(event.kind is Kind.KICKOFF or event.kind in PENALTIES for event in frame.events)


def _changes(before: Frame, frame: Frame) -> dict[Who, Who]:
    """Each player on the field, and who was in his slot."""
    return {
        (side, new): (side, old)
        for side, (was, now) in enumerate(zip(before.cast, frame.cast, strict=True))
        for old, new in zip(was.field, now.field, strict=True)
    }


def _kickoff(frame: Frame, event: Event) -> Stage:
    """The ball is dropped, all eight race for it, and the winner outjumps the nearest of the other side."""
    stage, winner, forward = (
        Stage(frame, poses.lined_up(frame), event.side),
        (event.side, event.actor),
        direction(event.side),
    )
    beaten = stage.team(1 - event.side, 0j)[0]
    for who, place in stage.start.items():
        stage.go(who, 0.5, complex(0.62 * place.real, 0.7 * place.imag))
    for who, way, late in ((winner, forward, 0.0), (beaten, -forward, 0.07)):
        stage.go(who, 0.52, complex(-way * (0.03 + late / 2), late / 2))
        stage.do(who, "leap", 0.3 + late, 0.8 + late, way)
    stage.go(winner, 1.0, forward * 0.01 - 0.03j)
    stage.act.ball_from, stage.act.stars = _DROPPED_FROM, [winner]
    stage.fly(0.55, 0j, 0.16, 0.09)
    stage.hit(0.55, 0j, 0.16, 0.7)
    stage.carry(winner, 1.0)
    stage.settle(winner)
    return stage


def _penalty(frame: Frame, event: Event) -> Stage:
    """The other six watch in a row by the far wall."""
    forward, taker, keeper = direction(event.side), (event.side, event.actor), (1 - event.side, event.rival)
    start: Pose = {taker: complex(forward * 0.42), keeper: complex(forward * 0.84)}
    watching = [who for who in poses.lined_up(frame) if who not in start]
    start |= {who: complex(forward * (0.26 + 0.075 * n + 0.06 * (n > 2)), -0.36) for n, who in enumerate(watching)}
    stage, glad = Stage(frame, start, event.side), event.side ^ (event.kind is Kind.PENALTY_SAVED)
    for who in watching:
        stage.go(who, 1.0, start[who])
        stage.do(who, "cheer" if who[0] == glad else "slump", 0.62, 1.0, forward, lasts=True)
    shots.direct_shot(stage, event, event.rival)
    stage.do(taker, "cheer" if glad == event.side else "slump", 0.78, 1.0, forward, lasts=True)
    return stage
