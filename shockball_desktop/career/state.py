"""A career's date and options, and its own copies of mods and strategies. Each subject has a `state.py` too."""

from dataclasses import dataclass, field
from typing import Annotated, Any

from msgspec import Meta

from shockball_desktop.domain.ranges import (
    MOST_CLUBS,
    Day,
    Division,
    Few,
    Id,
    Name,
    Season,
    SeasonOrZero,
    Stars,
)

MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, SATURDAY, SUNDAY = range(7)
RULES_KEY, RULES = "rules", 2
"""Noted in `State.live_touchline` when a match begins: the edition of the rules that it is played by."""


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
    """Whether a match outside the competitions waits for the user: for an arena, or against the Core's machines."""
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

    @property
    def under_first_rules(self) -> bool:
        """Whether today's matches were begun in the first release, which noted no edition.

        They are played again from their seeds, so they need the classic rules, and that release's formation fallback
        and football translation.
        """
        return bool(self.live_tick or self.live_orders or self.live_touchline) and RULES_KEY not in self.live_touchline

    def week_of(self, day: int) -> int:
        return (day - self.season_start) // 7 + 1


@dataclass(slots=True)
class SavedMod:
    """The save's own copy of a mod. They are laid over the rules in the order of their ids."""

    id: Id
    name: Name
    rules: str


@dataclass(slots=True)
class ModFile:
    """One of a saved mod's files, other than its rules."""

    mod: Id
    path: Name
    text: str


@dataclass(slots=True)
class Playbook:
    """The save's own copy of a strategy file."""

    sid: Name
    source: str
