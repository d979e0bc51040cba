"""Counts what each player and each side did."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import cache
from operator import attrgetter, mul

from shockball_desktop.domain.arithmetic import add_up, clamp
from shockball_desktop.domain.tactics import Role
from shockball_desktop.match.events import AWAY, CAME_OFF, HOME, NOBODY, TRIED, Event, Kind
from shockball_desktop.match.replay.record import MarkScheme, Record

_KICKOFF, _RUN, _PASS, _GOAL, _FOUL = Kind.KICKOFF, Kind.RUN, Kind.PASS, Kind.GOAL, Kind.FOUL
_TACKLE, _SHOT_BLOCKED, _SHOT_MISSED = Kind.TACKLE, Kind.SHOT_BLOCKED, Kind.SHOT_MISSED
_BOOKING, _SENT_OFF = Kind.BOOKING, Kind.SENT_OFF
_DISMISSAL = 2


@dataclass(slots=True)
class StatLine:
    """One player's numbers, or a side's. Runs and passes are the successful ones."""

    goals: int = 0
    assists: int = 0
    shots: int = 0
    runs: int = 0
    passes: int = 0
    tackles: int = 0
    blocks: int = 0
    turnovers: int = 0
    fouls: int = 0
    bookings: int = 0
    sent_off: int = 0
    touches: int = 0
    """Minutes as the ballhandler."""
    beaten: int = 0
    """As the challenger. It is counted only in the moments that the user plays himself."""


class BoxScore:
    def __init__(self, record: Record, until: int | None = None) -> None:
        """Up to and including tick `until`, or all of it."""
        self.record = record
        self.lines = [[StatLine() for _ in sheet.roster] for sheet in record.sheets]
        for event in record.events:
            if until is not None and event.tick > until:
                break
            self._count(event)
        for event in own_moments(record) if record.whys else ():
            if (until is None or event.tick <= until) and event.kind in CAME_OFF and _defended(record, event):
                self.lines[1 - event.side][event.rival].beaten += 1

    def total(self, side: int) -> StatLine:
        return StatLine(*(add_up(getattr(line, field.name) for line in self.lines[side]) for field in fields(StatLine)))

    def marks(self, side: int) -> dict[int, float]:
        """Out of ten, by roster number, for those who played."""
        won = add_up([line.goals for line in self.lines[side]]) > add_up([line.goals for line in self.lines[1 - side]])
        terms, marks = self.record.terms, {}
        schemes: dict[Role | None, MarkScheme] = dict(zip(Role, terms.role_marks, strict=False))
        for number, (line, listed) in enumerate(zip(self.lines[side], self.record.sheets[side].roster, strict=True)):
            if listed.minutes:
                base, win, deeds, weights = schemes.get(listed.role, terms.marks)
                mark = add_up(map(mul, weights, _counter(deeds)(line)), base + win * won) - _DISMISSAL * line.sent_off
                marks[number] = round(clamp(mark, 1.0, 10.0), 1)
        return marks

    def workings(self, side: int, number: int) -> list[tuple[str, int, float]]:
        """Of a mark: each thing that counted, how often, and what that came to."""
        line, terms = self.lines[side][number], self.record.terms
        schemes: dict[Role | None, MarkScheme] = dict(zip(Role, terms.role_marks, strict=False))
        base, win, deeds, weights = schemes.get(self.record.sheets[side].roster[number].role, terms.marks)
        counts = [1, int(self.total(side).goals > self.total(1 - side).goals), *_counter(deeds)(line), line.sent_off]
        parts = zip(("base", "win", *deeds, "sent_off"), counts, (base, win, *weights, -_DISMISSAL), strict=True)
        return [(name, count, count * weight) for name, count, weight in parts if count]

    def player_of_the_match(self) -> tuple[int, int]:
        """His side and number."""
        return best_of([self.marks(HOME), self.marks(AWAY)])

    def _count(self, event: Event) -> None:
        kind, side, actor = event.kind, event.side, event.actor
        if kind > _FOUL:
            if kind is _BOOKING:
                self.lines[side][actor].bookings += 1
            elif kind is _SENT_OFF:
                self.lines[side][actor].sent_off += 1
            elif kind is _SHOT_MISSED:
                self.lines[side][actor].touches += 1
                self.lines[side][actor].shots += 1
                self.lines[side][actor].turnovers += 1
            return
        line = self.lines[side][actor]
        line.touches += 1
        if kind is _PASS:
            line.passes += 1
        elif kind is _RUN:
            line.runs += 1
        elif kind is _GOAL:
            line.goals += 1
            line.shots += 1
            if event.mate != NOBODY:
                self.lines[side][event.mate].assists += 1
        elif kind is _FOUL:
            self.lines[1 - side][event.rival].fouls += 1
        elif kind is _TACKLE:
            line.turnovers += 1
            self.lines[1 - side][event.rival].tackles += 1
        elif kind is not _KICKOFF:
            line.turnovers += 1
            line.shots += kind is _SHOT_BLOCKED
            self.lines[1 - side][event.rival].blocks += 1


def own_moments(record: Record) -> list[Event]:
    """What came of each play that the user called for his own player."""
    ticks = {tick for tick, why in enumerate(record.whys, 1) if why.exchange and why.exchange.own_moment}
    return [event for event in record.events if event.tick in ticks and event.kind in TRIED] if ticks else []


def _defended(record: Record, event: Event) -> bool:
    exchange = record.whys[event.tick - 1].exchange
    return exchange is not None and event.side not in exchange.people


@cache
def _counter(deeds: tuple[str, ...]) -> Callable[[StatLine], tuple[int, ...]]:
    return attrgetter(*deeds)


def best_of(marks: list[dict[int, float]]) -> tuple[int, int]:
    """The side and number of the highest of both sides' marks."""
    _, side, number = max((mark, side, number) for side in (HOME, AWAY) for number, mark in marks[side].items())
    return side, number
