"""What a career keeps of its competitions: fixtures, players' tallies and the record book."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from shockball_desktop.career.news.fields import ClubId
from shockball_desktop.career.news.happening import Happening
from shockball_desktop.domain.instructions import Duty
from shockball_desktop.domain.ranges import (
    MOST_CLUBS,
    Amount,
    Count,
    Day,
    Division,
    Few,
    Id,
    Price,
    Season,
    Week,
    one_of,
)
from shockball_desktop.domain.tactics import Role, Tactics
from shockball_desktop.text.translate import Phrase, tr

LEAGUE, CUP = "league", "cup"
Competition = Annotated[str, one_of([LEAGUE, CUP])]


@dataclass(slots=True)
class Fixture:
    id: Id
    season: Season
    day: Day
    week: Week
    competition: Competition
    division: Division | None
    round: Annotated[int, Meta(ge=0, le=2 * MOST_CLUBS)]
    """In the cup, the number of rounds that follow this one: the final is 0."""
    leg: Annotated[int, Meta(ge=0, le=2)]
    """1 or 2 in a two-legged tie, else 0."""
    home: Id
    away: Id
    preliminary: bool = False
    """A first cup round that only some clubs play."""
    home_goals: Few | None = None
    away_goals: Few | None = None
    home_penalties: Few | None = None
    away_penalties: Few | None = None
    winner: Id | None = None
    """The club that goes through, once a cup tie is over."""
    attendance: Count = 0
    forfeit: bool = False

    @property
    def played(self) -> bool:
        return self.home_goals is not None

    @property
    def score(self) -> tuple[int, int]:
        return self.home_goals or 0, self.away_goals or 0

    @property
    def clubs(self) -> tuple[int, int]:
        return self.home, self.away

    @property
    def is_final(self) -> bool:
        return self.competition == CUP and self.round == 0

    def opponent(self, club: int) -> int:
        return self.away if club == self.home else self.home

    def result_for(self, club: int) -> str:
        """W, D or L."""
        home, away = self.score
        lead = home - away if club == self.home else away - home
        return "W" if lead > 0 else "L" if lead < 0 else "D"


@dataclass(slots=True)
class Tally:
    """What a player did for one club in one competition and season."""

    season: Season
    player: Id
    club: Id
    competition: Competition
    division: Division
    games: Few = 0
    minutes: Count = 0
    goals: Count = 0
    assists: Count = 0
    tackles: Count = 0
    blocks: Count = 0
    marks: Amount = 0.0
    """Their sum."""
    stars: Few = 0
    """Times that he was player of the match."""
    shots: Count = 0
    role: Role = Role.WING
    """His own, when he last played."""

    @property
    def mark(self) -> float:
        return self.marks / self.games if self.games else 0.0


@dataclass(slots=True)
class TeamOrders:
    """What the user has told a club of his. They hold whoever picks the team."""

    club: ClubId
    match: Id | None = None
    plan: Tactics = Tactics()  # noqa: RUF009 - frozen
    """For that one match, in place of the assistant's."""
    last_played: Tactics = Tactics()  # noqa: RUF009 - frozen
    duties: dict[Id, Duty] = field(default_factory=dict)
    captain: Id | None = None


class RecordName(StrEnum):
    BIGGEST_WIN = "Biggest win"
    MATCH_GOALS = "Most goals in a match"
    CROWD = "Largest crowd"
    PLAYER_GOALS = "Most goals by one player in a match"
    SURGE_GOALS = "Most goals with a great surge"
    CONTRACT = "Dearest contract"
    POINTS = "Most points in a season"
    SEASON_GOALS = "Most league goals in a season"
    CAREER_GOALS = "Most goals in a career"

    @property
    def label(self) -> str:
        return _RECORD_LABELS[self]()


_RECORD_LABELS = {
    RecordName.BIGGEST_WIN: Phrase("Biggest win"),
    RecordName.MATCH_GOALS: Phrase("Most goals in a match"),
    RecordName.CROWD: Phrase("Largest crowd"),
    RecordName.PLAYER_GOALS: Phrase("Most goals by one player in a match"),
    RecordName.SURGE_GOALS: Phrase("Most goals with a great surge"),
    RecordName.CONTRACT: Phrase("Dearest contract"),
    RecordName.POINTS: Phrase("Most points in a season"),
    RecordName.SEASON_GOALS: Phrase("Most league goals in a season"),
    RecordName.CAREER_GOALS: Phrase("Most goals in a career"),
}


@dataclass(slots=True)
class Best:
    """An entry in the record book."""

    name: RecordName
    value: Price
    season: Season
    happening: Happening
    """Its body says who holds the record."""


def round_name(rounds_after: int, preliminary: bool) -> str:
    if preliminary:
        return tr("Preliminary round")
    names = (tr("Final"), tr("Semi-final"), tr("Quarter-final"))
    return names[rounds_after] if rounds_after < len(names) else tr("Round of {clubs}", clubs=2 ** (rounds_after + 1))
