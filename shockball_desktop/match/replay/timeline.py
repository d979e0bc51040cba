"""Rebuilds the picture after each tick from a record's events. Watching live and replaying both go through this."""

from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from shockball_desktop.domain.tactics import Boost, Formation, Role, Style, Tactics
from shockball_desktop.match.analysis.odds import Chances, Odds
from shockball_desktop.match.events import (
    AWAY,
    HOME,
    NOBODY,
    TURNOVERS,
    WHISTLES,
    Event,
    Kind,
    coded_instruction,
    coded_roles,
)
from shockball_desktop.match.replay.record import Record, Sheet, Terms
from shockball_desktop.match.replay.why import Exchange
from shockball_desktop.match.stacks import Runner, Stacks


@dataclass(frozen=True)
class SideView:
    field: tuple[int, ...]
    bench: tuple[int, ...]
    """Roster numbers, by slot."""
    roles: tuple[Role, ...]
    energy: tuple[float, ...]
    """By roster number."""
    tactics: Tactics
    goals: int
    penalties: int
    surging: bool


@dataclass(frozen=True)
class Frame:
    """The match after a tick. Frame 0 is before the kickoff."""

    tick: int
    minute: int
    events: tuple[Event, ...]
    sides: tuple[SideView, SideView]
    cast: tuple[SideView, SideView]
    """The sides as they were for the outcome, before an injury or a card could change them."""
    ball: int
    holder: tuple[int, int] | None
    """The side and slot of the ballhandler; None when a kickoff comes next."""
    chances: Chances
    exchange: Exchange | None

    @property
    def outcome(self) -> Event | None:
        return next((event for event in self.events if event.kind.is_outcome), None)

    @property
    def score(self) -> tuple[int, int]:
        return self.sides[HOME].goals, self.sides[AWAY].goals

    @property
    def calls(self) -> tuple[str, str]:
        """The play and the defence, if they are known. The first release kept them only in the exchange."""
        if self.exchange:
            return self.exchange.play, self.exchange.defence
        return (self.outcome.play, self.outcome.defence) if self.outcome else ("", "")

    @property
    def whistle(self) -> Kind | None:
        return next((event.kind for event in self.events if event.kind in WHISTLES), None)


class _Team:
    def __init__(self, sheet: Sheet, terms: Terms) -> None:
        self._terms = terms
        self.protected = sheet.protected
        self.tactics = sheet.tactics
        self.roles = sheet.tactics.formation.roles
        self.runners: list[Runner] = []
        self.enlist(sheet)
        self.stacks = Stacks(self.runners, self._pace())
        self.goals = self.penalties = self.surge_ends = 0

    def enlist(self, sheet: Sheet) -> None:
        """Bots can join the roster at any time."""
        known, rates = len(self.runners), self._terms.energy
        self.runners += [
            Runner(rates, n, one.energy, one.endurance) for n, one in enumerate(sheet.roster[known:], known)
        ]

    def apply(self, event: Event) -> None:
        match event.kind:
            case Kind.GOAL:
                self.goals += 1
            case Kind.PENALTY_SCORED:
                self.penalties += 1
            case Kind.ROTATION:
                self.stacks.rotate(event.value, event.tick)
            case Kind.SUBSTITUTION | Kind.REPLACEMENT:
                minute = event.tick - (event.kind is Kind.SUBSTITUTION)
                self.stacks.replace(self.runners[event.mate], self.runners[event.actor], minute)
            case Kind.STYLE:
                self.tactics = replace(self.tactics, style=list(Style)[event.value])
            case Kind.BOOST:
                self.tactics = replace(self.tactics, boost=list(Boost)[event.value])
                self.stacks.set_pace(self._pace(), event.tick - 1)
            case Kind.SHAPE:
                self.roles = coded_roles(event.value)
                self.tactics = replace(self.tactics, formation=Formation.of(self.roles) or self.tactics.formation)
            case Kind.THRESHOLD:
                self.tactics = replace(self.tactics, threshold=event.value)
            case Kind.INSTRUCTION:
                told: dict[str, Any] = dict([coded_instruction(event.value)])
                self.tactics = replace(self.tactics, **told)
            case Kind.SURGE:
                self.surge_ends = event.tick + self._terms.surge_minutes[event.value]

    def view(self, minute: int) -> SideView:
        return SideView(
            field=tuple(runner.number for runner in self.stacks.field),
            bench=tuple(runner.number for runner in self.stacks.bench),
            roles=self.roles,
            energy=tuple(runner.energy(minute) for runner in self.runners),
            tactics=self.tactics,
            goals=self.goals,
            penalties=self.penalties,
            surging=minute < self.surge_ends,
        )

    def _pace(self) -> float:
        return 0.0 if self.protected else self._terms.paces[list(Boost).index(self.tactics.boost)]


class Timeline:
    def __init__(self, record: Record) -> None:
        self.record = record
        self._teams = [_Team(sheet, record.terms) for sheet in record.sheets]
        self._odds = Odds.by_strengths(record)
        self._ball = 0
        self._holder: tuple[int, int] | None = None
        self._period_ends = record.terms.half
        self._cast = self._views(0)
        self.frames = [self._frame(0, ())]
        self.follow(record)

    def follow(self, record: Record) -> None:
        """Add the ticks that a longer record of the same match has played since."""
        self.record = record
        for team, sheet in zip(self._teams, record.sheets, strict=True):
            team.enlist(sheet)
        for tick, group in groupby(record.events, key=lambda event: event.tick):
            events = tuple(group)
            if tick == len(self.frames) and any(event.kind.is_outcome for event in events):
                for event in events:
                    if event.kind.is_outcome:
                        self._cast = self._views(tick)
                    self._apply(event)
                self.frames.append(self._frame(tick, events))

    def _apply(self, event: Event) -> None:
        self._teams[event.side].apply(event)
        kind = event.kind
        if kind.is_outcome:
            self._ball = event.ball
            side = 1 - event.side if kind in TURNOVERS else event.side
            number = event.rival if kind in TURNOVERS else event.mate if kind is Kind.PASS else event.actor
            team = self._teams[side]
            dead = kind in (Kind.GOAL, Kind.PENALTY_SCORED, Kind.PENALTY_SAVED) or number == NOBODY
            self._holder = None if dead else (side, team.stacks.slot_of(team.runners[number]))
        elif kind is Kind.REBOUND:
            team = self._teams[event.side]
            self._holder = event.side, team.stacks.slot_of(team.runners[event.actor])
        elif kind in WHISTLES:
            self._holder = None
            terms = self.record.terms
            longer = {Kind.HALF_TIME: terms.full_time, Kind.EXTRA_TIME: terms.full_time + terms.extra_time}
            self._period_ends = longer.get(kind, self._period_ends)

    def _views(self, tick: int) -> tuple[SideView, SideView]:
        home, away = (team.view(min(tick, self._period_ends)) for team in self._teams)
        return home, away

    def _frame(self, tick: int, events: tuple[Event, ...]) -> Frame:
        minute = min(tick, self._period_ends)
        home, away = self._views(tick)
        brought = self.record.occasion.first_leg
        lead = home.goals + brought[HOME] - away.goals - brought[AWAY]
        if events and events[-1].kind is Kind.FULL_TIME:
            lead += home.penalties - away.penalties
        state = (self._holder[0], self._ball) if self._holder else None
        if tick < len(self.record.outlook):
            wins, losses = self.record.outlook[tick]
            chances = Chances(wins / 1000, (1000 - wins - losses) / 1000, losses / 1000)
        else:
            chances = self._odds.at(minute, self._period_ends - minute, lead, state)
        exchange = self.record.whys[tick - 1].exchange if tick and self.record.whys else None
        return Frame(tick, minute, events, (home, away), self._cast, self._ball, self._holder, chances, exchange)
