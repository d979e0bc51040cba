"""What a career keeps of each club that the user has founded."""

from dataclasses import dataclass, field
from enum import StrEnum

from shockball_desktop.career.news.fields import ClubId
from shockball_desktop.domain.backer import Backer
from shockball_desktop.domain.ranges import Day, Id, Season, SeasonOrZero


class Milestone(StrEnum):
    MATCH = "match"
    GOAL = "goal"
    WIN = "win"
    TROPHY = "trophy"


@dataclass(slots=True)
class First:
    milestone: Milestone
    season: Season
    day: Day
    match: Id | None = None
    """A title has none."""
    player: Id | None = None
    """Who scored the goal, unless it was a bot or is not known."""


@dataclass(slots=True)
class Foundation:
    club: ClubId
    season: Season
    backer: Backer | None = None
    last_season: SeasonOrZero = 0
    """Of the backer's terms."""
    overcharged: bool = False
    """Whether a ticket has cost more than the fair price at any home match of this season."""
    firsts: list[First] = field(default_factory=list)
