"""What a career keeps of dilemmas."""

from dataclasses import dataclass, field
from enum import StrEnum

from shockball_desktop.career.news.fields import ClubId
from shockball_desktop.career.news.happening import Happening
from shockball_desktop.domain.ranges import Day, Few, Id, Season, Week


@dataclass(slots=True)
class Sequel:
    """What an answer has set in motion."""

    dilemmas: tuple[str, ...]
    """The first of these that fits is put to the club."""
    due: Day
    player: Id | None
    other: Id | None
    rival: Id | None
    after: Id | None
    """The user's decision that led to it."""
    colony: Id | None = None


@dataclass(slots=True)
class Agenda:
    club: ClubId
    due: Day
    """Of its next dilemma."""
    seen: dict[str, Season] = field(default_factory=dict)
    sequels: list[Sequel] = field(default_factory=list)


class Decider(StrEnum):
    USER = "user"
    ASSISTANT = "assistant"
    DEADLINE = "deadline"


@dataclass(slots=True)
class Decision:
    """A dilemma that has been put to the user's club."""

    id: Id
    season: Season
    week: Week
    club: ClubId
    deadline: Day
    """The last morning on which it can be answered."""
    happening: Happening
    """Its letter."""
    answer: Few | None = None
    """Counted from 0."""
    decider: Decider | None = None
    befell: bool = False
    """Whether the answer's gamble came about."""
