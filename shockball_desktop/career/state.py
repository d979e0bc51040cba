"""The parts of a career that change from day to day, other than its players, clubs and contracts."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, Any

from msgspec import Meta

from shockball_desktop.career.news.happening import Happening
from shockball_desktop.domain.ranges import (
    MOST_CLUBS,
    Amount,
    Count,
    Credits,
    Day,
    Division,
    Few,
    Id,
    Name,
    Price,
    Season,
    SeasonOrZero,
    Stars,
    Week,
    one_of,
)
from shockball_desktop.domain.rigs import Design
from shockball_desktop.text.translate import Phrase, tr

MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, SATURDAY, SUNDAY = range(7)
LEAGUE, CUP = "league", "cup"
Competition = Annotated[str, one_of([LEAGUE, CUP])]


class Area(StrEnum):
    """What an assistant can take over."""

    TRAINING = "training"
    MATCH_DAY = "match day"
    CONTRACTS = "contracts"
    DEALS = "deals"
    MONEY = "money"
    SCOUTING = "scouting"
    EXPANSION = "expansion"
    DEFENCE = "defence"

    @property
    def label(self) -> str:
        return _AREA_LABELS[self]()

    @property
    def assistant(self) -> str:
        return tr("{area} assistant", area=self.label)


AreaName = Annotated[str, one_of(Area)]


@dataclass(slots=True)
class State:
    seed: int
    divisions: Division
    clubs_per_division: Annotated[int, Meta(ge=2, le=MOST_CLUBS)]
    stars: Stars
    difficulty: Annotated[str, Meta(min_length=1, max_length=40)]
    forfeits: bool
    """Whether a side with fewer than four real players forfeits."""
    day: Day = 0
    """Days since the career began, on a Monday. Today's 04:30 is still to come, unless `waiting`."""
    season: Season = 1
    season_start: Day = 0
    season_end: Day = 0
    """The season's last day, a Sunday."""
    reviewed: bool = False
    """Whether the season's competitions are over and their prizes paid."""
    waiting: bool = False
    """Whether today has run up to 18:30 and waits for the user's match."""
    live_tick: Few = 0
    live_orders: list[dict[str, bool | int | str]] = field(default_factory=list)
    """The user's orders in that match, each with its tick."""
    live_touchline: dict[str, Any] = field(default_factory=dict)
    """Whether he is calling the plays, and his clock."""
    live_protected: bool = False
    """Whether that match began in debug mode, which it must remember if the game is reopened without."""
    challenging: bool = False
    """Whether the match that waits is the user's challenge to the Core."""
    core_season: SeasonOrZero = 0
    """The last season in which the Core was challenged."""
    forced_surge: bool = False
    debug_used: bool = False
    last_ids: dict[str, Id] = field(default_factory=dict)
    id: Id = 1

    @property
    def week(self) -> int:
        return self.week_of(self.day)

    @property
    def weeks(self) -> int:
        return self.week_of(self.season_end)

    @property
    def days(self) -> int:
        return self.season_end - self.season_start + 1

    @property
    def days_left(self) -> int:
        """Today included."""
        return self.season_end - self.day + 1

    @property
    def match_begun(self) -> bool:
        return bool(self.live_tick or self.live_orders or self.live_touchline or self.challenging)

    def week_of(self, day: int) -> int:
        return (day - self.season_start) // 7 + 1


@dataclass(slots=True)
class Manager:
    """The user."""

    player: Id = 0
    club: Id | None = None
    assistants: list[AreaName] = field(default_factory=lambda: [Area.TRAINING.value, Area.MATCH_DAY.value])
    most_price: Price | None = None
    """The most that an assistant may offer one player for a season, or pay in a deal."""
    least_cash: Price = 0
    """What assistants must leave in the Available Budget."""
    savings: Price = 0
    confidence: Annotated[int, Meta(ge=0, le=100)] = 0
    objective: Annotated[int, Meta(ge=0, le=MOST_CLUBS)] = 0
    """The lowest league position that the board will be content with."""
    job_offers: list[Id] = field(default_factory=list)
    shortlist: list[Id] = field(default_factory=list)
    snubbed: dict[str, Day] = field(default_factory=dict)
    """The day until which each player, by id, will not hear an offer."""
    designs: list[Design] = field(default_factory=list)
    own_rigs: bool = False
    """Whether he chooses the rigs himself, so that no assistant changes them for a match."""
    id: Id = 1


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

    @property
    def mark(self) -> float:
        return self.marks / self.games if self.games else 0.0


@dataclass(slots=True)
class Deal:
    """`proposer` gives `gives` and `credits` to `receiver`, and takes `takes`. Negative credits go the other way."""

    proposer: Id
    receiver: Id
    gives: list[Id]
    takes: list[Id]
    credits: Credits
    id: Id = 0
    season: Season = 0
    day: Day = 0
    status: Annotated[str, one_of(["open", "done", "declined", "lapsed"])] = "open"
    """Then done, declined or lapsed."""
    gives_planets: list[Id] = field(default_factory=list)
    takes_planets: list[Id] = field(default_factory=list)
    gives_coach: bool = False
    takes_coach: bool = False

    @property
    def has_assets(self) -> bool:
        """Whether it has more than players and credits."""
        return bool(self.gives_planets or self.takes_planets or self.gives_coach or self.takes_coach)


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


@dataclass(slots=True)
class SavedMod:
    """The save's own copy of a mod. They are laid over the rules in the order of their ids."""

    id: Id
    name: Name
    rules: str


@dataclass(slots=True)
class Playbook:
    """The save's own copy of a strategy file."""

    sid: Name
    source: str


def round_name(rounds_after: int, preliminary: bool) -> str:
    if preliminary:
        return tr("Preliminary round")
    names = (tr("Final"), tr("Semi-final"), tr("Quarter-final"))
    return names[rounds_after] if rounds_after < len(names) else tr("Round of {clubs}", clubs=2 ** (rounds_after + 1))


_AREA_LABELS = {
    Area.TRAINING: Phrase("Training"),
    Area.CONTRACTS: Phrase("Contracts"),
    Area.DEALS: Phrase("Deals"),
    Area.MONEY: Phrase("Money"),
    Area.SCOUTING: Phrase("Scouting"),
    Area.EXPANSION: Phrase("Expansion"),
    Area.DEFENCE: Phrase("Defence"),
    Area.MATCH_DAY: Phrase("Match day"),
}
