"""A division's table while its round is being played, and what the round settles."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from shockball_desktop.app.matches.stored import scoresheet_of
from shockball_desktop.app.session import Session
from shockball_desktop.career.competitions import league, matchday
from shockball_desktop.career.competitions.state import Fixture
from shockball_desktop.career.history import Standing
from shockball_desktop.career.world import World
from shockball_desktop.match.engine.match import forfeit_score
from shockball_desktop.match.events import AWAY, HOME, Event, Kind
from shockball_desktop.match.story import Prize

_THE_END = 10**6


class OtherMatch(NamedTuple):
    fixture: Fixture
    goals: list[tuple[int, int]]
    """The tick and the side of each."""

    @classmethod
    def of(cls, session: Session, fixture: Fixture) -> "OtherMatch":
        """As it was played, or as it will be when the day goes on."""
        world = session.world
        if fixture.played:
            sheet = scoresheet_of(session, fixture.id)
            return cls._seen(fixture, sheet.goals) if sheet else cls._awarded(fixture, fixture.score)
        setup = matchday.set_up(world, fixture)
        if short := matchday.forfeiters(world, setup):
            return cls._awarded(fixture, forfeit_score(world.rules, short))
        return cls._seen(fixture, matchday.start_match(world, fixture, setup).finish().events)

    @classmethod
    def _seen(cls, fixture: Fixture, events: list[Event]) -> "OtherMatch":
        return cls(fixture, [(event.tick, event.side) for event in events if event.kind is Kind.GOAL])

    @classmethod
    def _awarded(cls, fixture: Fixture, score: tuple[int, int]) -> "OtherMatch":
        return cls(fixture, [(0, side) for side in (HOME, AWAY) for _ in range(score[side])])

    def score(self, tick: int) -> tuple[int, int]:
        sides = [side for scored, side in self.goals if scored <= tick]
        return sides.count(HOME), sides.count(AWAY)


Others = Callable[[], list[OtherMatch]]
"""Gives the rest of a round. Playing or reading those matches takes time, so it is put off until they are needed."""


def table_before(world: World, season: list[Fixture], division: int, day: int) -> list[Standing]:
    fixtures = [one for one in season if one.division == division]
    clubs = {club for one in fixtures for club in one.clubs}
    return league.tabulate(world.rules, fixtures[0].season, division, clubs, (one for one in fixtures if one.day < day))


class LiveTable:
    def __init__(self, world: World, season: list[Fixture], fixture: Fixture, others: Others) -> None:
        self._world, self._fixture, self._others, self._division = world, fixture, others, fixture.division or 0
        self._fixtures = [one for one in season if one.division == fixture.division]
        self.rounds_left = max(one.round for one in self._fixtures) - fixture.round
        self._tables: dict[tuple[tuple[int, int], ...], list[Standing]] = {}

    def places(self, tick: int, score: tuple[int, int]) -> tuple[int, int]:
        places = {line.club: line.position for line in self._table(tick, score)}
        return places[self._fixture.home], places[self._fixture.away]

    def zone(self, place: int) -> int:
        line = Standing(self._fixture.season, self._division, 0, place)
        return self._division - league.division_after(self._world.rules, self._world.state, line) or int(place == 1)

    def prizes(self, score: tuple[int, int]) -> tuple[Prize | None, Prize | None]:
        day = self._fixture.day
        before, after = table_before(self._world, self._fixtures, self._division, day), self._table(_THE_END, score)
        home, away = (
            prize if (prize := self._certain(club, after, day + 1)) is not self._certain(club, before, day) else None
            for club in self._fixture.clubs
        )
        return home, away

    def _certain(self, club: int, table: list[Standing], day: int) -> Prize | None:
        """What it has won even if it loses, and all the others win, every match from that day on."""
        left = Counter(one for fixture in self._fixtures if fixture.day >= day for one in fixture.clubs)
        ours = next(line for line in table if line.club == club)
        return {league.TITLE: Prize.TITLE, league.PROMOTED: Prize.PROMOTION}.get(
            league.fate(self._world.rules, self._world.state, table, left, ours)
        )

    def _table(self, tick: int, score: tuple[int, int]) -> list[Standing]:
        scores = (score, *(other.score(tick) for other in self._others()))
        if scores not in self._tables:
            today = zip((self._fixture, *(other.fixture for other in self._others())), scores, strict=True)
            fixtures = [one for one in self._fixtures if one.day < self._fixture.day]
            fixtures += [replace(one, home_goals=home, away_goals=away) for one, (home, away) in today]
            fixtures += [one for one in self._fixtures if one.day > self._fixture.day]
            self._tables[scores] = table_before(self._world, fixtures, self._division, self._fixture.day + 1)
        return self._tables[scores]
