"""Tables, results and leaders of any season."""

from collections import defaultdict
from dataclasses import dataclass
from math import ceil

from shockball_desktop.app.queries.competitions.views import StandingView, TallyView, standing_view, tally_view
from shockball_desktop.app.queries.subject import Subject
from shockball_desktop.app.queries.views import FixtureView, fixture_view
from shockball_desktop.app.session import Session
from shockball_desktop.career.competitions import league
from shockball_desktop.career.competitions.state import LEAGUE, Fixture, Tally
from shockball_desktop.career.competitions.tallies import by_player
from shockball_desktop.career.history import Standing
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.text.translate import tr


@dataclass(frozen=True, slots=True)
class StrategyLine:
    """All the clubs that use one strategy, in one season's league."""

    sid: str
    clubs: int
    won: int
    drawn: int
    lost: int
    positions: int
    points: int

    @property
    def points_a_match(self) -> float:
        return self.points / max(1, self.won + self.drawn + self.lost)

    @property
    def mean_position(self) -> float:
        return self.positions / self.clubs


def fixtures_of(session: Session, season: int | None) -> list[Fixture]:
    if season is None or season == session.world.state.season:
        return sorted(session.world.fixtures.values(), key=lambda fixture: (fixture.day, fixture.id))
    return session.archive.fixtures(season)


def league_tallies(session: Session, season: int, division: int) -> list[Tally]:
    """One for each player at each club."""
    tallies = session.archive.tallies(season)
    return [tally for tally in tallies if tally.competition == LEAGUE and tally.division == division]


class LeagueQueries(Subject):
    """Without a season, each is about this one."""

    def table(self, division: int, season: int | None = None) -> tuple[StandingView, ...]:
        return tuple(standing_view(self._world, line) for line in self._standings(division, season))

    def fixtures(self, division: int, season: int | None = None) -> tuple[FixtureView, ...]:
        return tuple(fixture_view(one) for one in fixtures_of(self._session, season) if one.division == division)

    def leaders(self, division: int, season: int | None = None) -> tuple[TallyView, ...]:
        """One for each player, even if he was dealt within the division."""
        tallies = league_tallies(self._session, season or self._world.state.season, division)
        return tuple(map(tally_view, by_player(self._world, tallies)))

    def least_matches(self, division: int, season: int | None = None) -> int:
        """How many a player needs for his mean mark to be ranked: half of those played, as for the season's awards."""
        played = max((line.played for line in self._standings(division, season)), default=0)
        return max(1, ceil(played / 2))

    def by_strategy(self, season: int | None = None) -> tuple[StrategyLine, ...]:
        """A save does not keep a club's earlier strategies, so each club counts for its latest."""
        tables = defaultdict(list)
        for division in range(1, self._world.state.divisions + 1):
            for line in self._standings(division, season):
                tables[self._session.club(line.club).strategy].append(line)
        lines = [
            StrategyLine(
                sid,
                len(rows),
                *(sum(getattr(row, key) for row in rows) for key in ("won", "drawn", "lost", "position", "points")),
            )
            for sid, rows in tables.items()
        ]
        return tuple(sorted(lines, key=lambda line: -line.points_a_match))

    def _standings(self, division: int, season: int | None) -> list[Standing]:
        state = self._world.state
        if not 1 <= division <= state.divisions:
            raise Refusal(
                tr("There is no division {division}.", division=division),
                tr("Choose from 1 to {divisions}.", divisions=state.divisions),
            )
        if season is None or season == state.season:
            return league.table(self._world, division)
        return self._archive.standings(season, division)
