"""Tables, results and leaders of any season."""

from collections import defaultdict
from dataclasses import dataclass
from math import ceil

from shockball_desktop.app.session import Session
from shockball_desktop.career.competitions import league
from shockball_desktop.career.competitions.tallies import by_player
from shockball_desktop.career.galaxy import core
from shockball_desktop.career.history import Standing
from shockball_desktop.career.state import CUP, LEAGUE, Fixture, Tally
from shockball_desktop.career.world import World


@dataclass
class StrategyLine:
    """All the clubs that use one strategy, in one season's league."""

    sid: str
    clubs: int = 0
    won: int = 0
    drawn: int = 0
    lost: int = 0
    positions: int = 0
    points: int = 0

    @property
    def points_a_match(self) -> float:
        return self.points / max(1, self.won + self.drawn + self.lost)


def fixtures(session: Session, season: int) -> list[Fixture]:
    if season == session.world.state.season:
        return sorted(session.world.fixtures.values(), key=lambda fixture: (fixture.day, fixture.id))
    return session.archive.fixtures(season)


def standings(session: Session, season: int, division: int) -> list[Standing]:
    current = season == session.world.state.season
    return league.table(session.world, division) if current else session.archive.standings(season, division)


def leaders(session: Session, season: int, division: int) -> list[Tally]:
    """One for each player, even if he was dealt within the division."""
    return by_player(session.world, league_tallies(session, season, division))


def league_tallies(session: Session, season: int, division: int) -> list[Tally]:
    """One for each player at each club."""
    tallies = session.archive.tallies(season)
    return [tally for tally in tallies if tally.competition == LEAGUE and tally.division == division]


def least_matches(session: Session, season: int, division: int) -> int:
    """How many a player needs for his mean mark to be ranked: half of those played, as for the season's awards."""
    played = max((line.played for line in standings(session, season, division)), default=0)
    return max(1, ceil(played / 2))


def positions(world: World, club: int) -> list[tuple[int, int]]:
    """Its place in the table after each round so far."""
    division = world.clubs[club].division
    clubs = [member.id for member in world.division(division)]
    played = [fixture for fixture in world.fixtures.values() if fixture.division == division and fixture.played]
    trend = []
    for number in sorted({fixture.round for fixture in played}):
        table = league.tabulate(
            world.rules, 0, division, clubs, (fixture for fixture in played if fixture.round <= number)
        )
        trend.append((number, next(line.position for line in table if line.club == club)))
    return trend


def feats(session: Session, club: int) -> list[str]:
    """What a club has done in the season that has just been decided."""
    world = session.world
    won = {
        honour.competition
        for honour in session.archive.honours()
        if (honour.season, honour.club) == (world.state.season, club)
    }
    division = world.clubs[club].division
    after = league.next_divisions(world)[club] if world.state.reviewed else division
    done = {
        "Conquerors of the Core": core.COMPETITION in won,
        "Champions": LEAGUE in won,
        "Cup winners": CUP in won,
        "Promoted": after < division,
    }
    return [name for name, happened in done.items() if happened]


def by_strategy(session: Session, season: int) -> list[StrategyLine]:
    """A save does not keep a club's earlier strategies, so each club counts for its latest."""
    tables = defaultdict(list)
    for division in range(1, session.world.state.divisions + 1):
        for line in standings(session, season, division):
            tables[session.club(line.club).strategy].append(line)
    lines = [
        StrategyLine(
            sid,
            len(rows),
            *(sum(getattr(row, key) for row in rows) for key in ("won", "drawn", "lost", "position", "points")),
        )
        for sid, rows in tables.items()
    ]
    return sorted(lines, key=lambda line: -line.points_a_match)
