"""Running the calendar on, a day at a time, so that the caller can show progress or stop between days."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from math import ceil
from time import monotonic

from shockball_desktop.app import arguments
from shockball_desktop.app.session import Session
from shockball_desktop.career.calendar import advance_day
from shockball_desktop.career.life import week
from shockball_desktop.career.news.message import Message
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.state import MONDAY, State
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.text.translate import tr

MOST_SEASONS = 1000
MOST_DAYS = 210 * MOST_SEASONS
_MOST_UNSAVED = 1.0
"""Seconds of play that a crash may lose."""
WORTH_SAVING = 0.7
"""Seconds of play. A commit rewrites every player, so weeks that pass more quickly than this are saved together."""


@dataclass(frozen=True)
class Goal:
    """The morning to stop on: a day, or the first of a season."""

    day: int | None = None
    season: int | None = None

    def reached(self, state: State) -> bool:
        return state.season >= self.season if self.season else state.day >= (self.day or 0)

    def days_from(self, state: State) -> int:
        if self.season:
            return max(0, state.days_left + (self.season - state.season - 1) * state.days)
        return (self.day or 0) - state.day


def goal(
    state: State,
    days: float | None = None,
    weeks: float | None = None,
    seasons: float | None = None,
    to_week: float | None = None,
) -> Goal:
    """Part of a day or of a season is played to its end."""
    days, weeks, seasons, to_week = (
        None if value is None else arguments.number(name, value)
        for name, value in (("days", days), ("weeks", weeks), ("seasons", seasons), ("to_week", to_week))
    )
    given = [number for number in (days, weeks, seasons, to_week) if number is not None]
    if len(given) != 1:
        raise Refusal(tr("Say how far to advance, in one way."), tr("Give days, weeks, seasons or a week to go to."))
    if to_week is not None:
        if not state.week <= to_week <= state.weeks:
            cause = (
                tr("Week {to_week} has passed.", to_week=to_week)
                if 1 <= to_week < state.week
                else tr("This season has no week {to_week}.", to_week=to_week)
            )
            raise Refusal(cause, tr("Choose a week from {week} to {weeks}.", week=state.week, weeks=state.weeks))
        return Goal(max(state.day, state.season_start + ceil(7 * (to_week - 1))))
    span = (days or 0) + 7 * (weeks or 0)
    if given[0] < 0:
        raise Refusal(tr("The calendar cannot go backwards."), tr("Give 0 or more."))
    if span > MOST_DAYS or (seasons or 0) > MOST_SEASONS:
        raise Refusal(
            tr("That is too far to advance at once."),
            tr(
                "The limit is {most_seasons:,} seasons, or {most_days:,} days.",
                most_seasons=MOST_SEASONS,
                most_days=MOST_DAYS,
            ),
        )
    return Goal(season=state.season + ceil(seasons)) if seasons else Goal(state.day + ceil(span))


@contextmanager
def collector_paused() -> Iterator[None]:
    """For work that makes a great many objects and leaves few cycles, so that looking through them is wasted."""
    running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if running:
            gc.enable()


class Run:
    """Attended, it stops for the user's match and for whatever needs him. Unattended, assistants run his club."""

    def __init__(self, session: Session, until: Goal, *, attended: bool, assisted: bool = True) -> None:
        """Without `assisted`, an unattended club gets only the assistants that the user has switched on."""
        self._session, self._goal = session, until
        self.attended, self._assisted = attended, assisted
        self.total = until.days_from(session.world.state)
        self.done = 0
        self.club_at_start, self.season_at_start = session.world.manager.club, session.world.state.season
        self.alerts: list[Message] = []
        self._stand_ins: frozenset[Area] = frozenset()
        self._saved = (0, 0)
        """How many of the days, and of their alerts, are in the file."""
        self._unsaved_since = 0.0

    @property
    def finished(self) -> bool:
        state = self._session.world.state
        needed = (
            state.waiting or state.challenging or self.alerts or (self.done and week.is_ending(self._session.world))
        )
        return self._goal.reached(state) or bool(self.attended and needed)

    def step(self) -> None:
        """One day. It is saved within a second, at the end of a week if that can be done, or else by `close`."""
        session, began = self._session, monotonic()
        if not session.unsaved:
            self._unsaved_since = began
        with collector_paused(), self._keeping_count():
            with session.unsaved_change() as world:
                world.alerts.clear()
                world.unattended = not self.attended and self._assisted
                world.stand_ins = self._stand_ins
                try:
                    advance_day(world, wait_for_match=self.attended)
                finally:
                    world.unattended, world.stand_ins = False, frozenset()
                self.alerts += world.alerts
                self.done += 1
            now = monotonic()
            tomorrow_ends = now + (now - began)
            week_is_worth_saving = world.state.day % 7 == MONDAY and now - self._unsaved_since >= WORTH_SAVING
            if week_is_worth_saving or tomorrow_ends - self._unsaved_since >= _MOST_UNSAVED:
                session.commit()

    def close(self) -> None:
        with collector_paused(), self._keeping_count():
            self._session.commit()

    def complete(self) -> None:
        with collector_paused():
            while not self.finished:
                season = self._session.world.state.season
                self.step()
                if self._session.world.state.season != season and not self.finished:
                    gc.collect()
            self.close()

    @contextmanager
    def _keeping_count(self) -> Iterator[None]:
        """A failure takes back the days that were not saved, so the run must not tell of them."""
        if not self._session.unsaved:
            self._saved = (self.done, len(self.alerts))
        try:
            yield
        except BaseException:
            self.done, alerts = self._saved
            del self.alerts[alerts:]
            raise
