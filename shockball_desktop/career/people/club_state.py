"""What a career keeps of boards, fans, rivalries and managers."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from shockball_desktop.career.news.fields import ClubId, PlayerId
from shockball_desktop.career.people.factors import Factor, Feeling, total
from shockball_desktop.career.rows import References
from shockball_desktop.domain.arithmetic import clamp
from shockball_desktop.domain.club_type import ClubType
from shockball_desktop.domain.names import Species
from shockball_desktop.domain.ranges import (
    MOST_CLUBS,
    Age,
    Amount,
    Count,
    Day,
    Few,
    Id,
    Name,
    Percent,
    Season,
    SeasonOrZero,
)
from shockball_desktop.text.translate import Phrase, tr

Place = Annotated[int, Meta(ge=0, le=MOST_CLUBS)]
Confidence = Annotated[int, Meta(ge=0, le=100)]
LONGEST_RUN = 60


@dataclass(slots=True)
class Ultimatum:
    matches: Few
    points: Count
    """The league matches that are left, and the points that are still needed from them."""


@dataclass(slots=True)
class Boardroom:
    """A club's character, its board's dealings with its manager, and its fans."""

    club: ClubId
    type: ClubType
    manager: Annotated[Id, References("rival_managers")] | None = None
    """None if the job is the user's, or is vacant."""
    vacant_until: Day | None = None
    appointed: Day = 0
    expected: Place = 0
    """Its squad's rank in its division when the season began."""
    position: Place = 0
    """In its table, once the league has begun."""
    fate: Annotated[int, Meta(ge=-1, le=2)] = 0
    """What is certain already: 2 for the title, 1 for promotion, and -1 for relegation."""
    results: Annotated[str, Meta(pattern=r"\A[WDL]*\Z", description="the letters W, D and L")] = ""
    """Its latest, oldest first, in any competition."""
    last_review: Day = 0
    review: list[Factor] = field(default_factory=list)
    """What has moved the board's confidence at that review, and since."""
    warned: bool = False
    ultimatum: Ultimatum | None = None
    on_notice: SeasonOrZero = 0
    """The last season in which the manager was under an ultimatum."""
    fan_mood: Percent = 50.0
    fan_feelings: list[Feeling] = field(default_factory=list)

    def run_of(self, results: str) -> int:
        """How many of its latest results are all among these letters."""
        return len(self.results) - len(self.results.rstrip(results))


class Origin(StrEnum):
    """Of a rivalry."""

    NEIGHBOURS = "neighbours"
    CUP = "cup"
    TITLE = "title"
    TRANSFER = "transfer"
    WORDS = "words"
    WORLDS = "worlds"

    @property
    def about(self) -> str:
        return _ORIGINS[self]()


_ORIGINS = {
    Origin.NEIGHBOURS: Phrase("They are neighbours."),
    Origin.CUP: Phrase("It began in the cup."),
    Origin.TITLE: Phrase("It began with a close race for a title."),
    Origin.TRANSFER: Phrase("It began when one took a favourite player from the other."),
    Origin.WORDS: Phrase("It began with a quarrel off the field."),
    Origin.WORLDS: Phrase("It began when one took a fan world from the other."),
}


@dataclass(slots=True)
class Rivalry:
    first: ClubId
    """The one with the lower id."""
    second: ClubId
    origin: Origin
    heat: Confidence


class Manner(StrEnum):
    """How a computer manager treats his rivals."""

    FIERY = "fiery"
    GRACIOUS = "gracious"
    SLY = "sly"

    @property
    def label(self) -> str:
        return {"fiery": tr("Fiery"), "gracious": tr("Gracious"), "sly": tr("Sly")}[self]


@dataclass(slots=True)
class RivalManager:
    id: Id
    name: Name
    species: Species
    age: Age
    retire_age: Age
    manner: Manner
    touch: Annotated[float, Meta(ge=-20, le=20)]
    """What he adds to his players' morale."""
    reputation: Percent
    player: PlayerId | None = None
    """Who he was, if he played in this career."""
    club: ClubId | None = None
    last_club: ClubId | None = None
    last_worked: SeasonOrZero = 0
    confidence: Confidence = 0
    objective: Place = 0
    memories: list[Factor] = field(default_factory=list)
    """What the user has done to him."""
    retired: bool = False

    @property
    def regard(self) -> int:
        """For the user, from -100 to 100."""
        return round(clamp(total(self.memories), -100, 100))


class Ending(StrEnum):
    """Of a spell."""

    SACKED = "sacked"
    LEFT = "left"
    RETIRED = "retired"

    @property
    def label(self) -> str:
        return {"sacked": tr("Sacked"), "left": tr("Moved on"), "retired": tr("Retired")}[self]


@dataclass(slots=True)
class Spell:
    """One manager's time at one club."""

    id: Id
    manager: Annotated[Id, References("rival_managers")] | None
    """None for the user."""
    name: Name
    club: ClubId
    from_season: Season
    to_season: Season | None = None
    ending: Ending | None = None
    won: Count = 0
    drawn: Count = 0
    lost: Count = 0
    trophies: Count = 0
    promotions: Count = 0

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost


@dataclass(slots=True)
class OwnRecord:
    """The user as a manager: what he has done, and what the league holds against him."""

    name: Name
    founded: ClubId | None = None
    """The club that he owns."""
    counts: dict[str, Count] = field(default_factory=dict)
    """By `Feat`."""
    achievements: dict[str, Season] = field(default_factory=dict)
    applications: list[Id] = field(default_factory=list)
    harm: dict[Season, Amount] = field(default_factory=dict)
    """As a share of a season's income."""
    favoured: dict[Id, Season] = field(default_factory=dict)
    """The clubs that have gained from him."""
    old_clubs: dict[Id, Season] = field(default_factory=dict)
    old_players: dict[Id, tuple[Id, Season]] = field(default_factory=dict)
    """Each one's club at the time. All three give the season in which it last applied."""
    released: dict[Id, Season] = field(default_factory=dict)
    confidences: list[tuple[Season, Few, Percent]] = field(default_factory=list)
    """The latest changes in his present job: a season, a week, and the board's confidence at the end of it."""
    id: Id = 1
