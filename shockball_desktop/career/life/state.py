"""What a career keeps of the user's life as a player."""

from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from shockball_desktop.career.dilemmas.state import Sequel
from shockball_desktop.career.news.fields import PlayerId
from shockball_desktop.career.people.factors import Factor
from shockball_desktop.domain.life import AgentKind, Deed, Gauge, Luxury, Pastime
from shockball_desktop.domain.player import SKILLS
from shockball_desktop.domain.ranges import Count, Day, Few, Id, Percent, Price, Season, SeasonOrZero, one_of


class Change(NamedTuple):
    gauge: Gauge
    factor: Factor
    day: Day


@dataclass(slots=True)
class SeasonGoal:
    deed: Deed | None
    """With None, the goal is an overall."""
    target: Count
    bonus: Price
    reached: bool = False


@dataclass(slots=True)
class Approach:
    """A club that would buy or borrow him, and has his own club's consent."""

    club: Id
    fee: Price
    loan: bool
    until: Day
    price: Price = 0
    """What a buyer would raise the later seasons of his contract to."""


@dataclass(slots=True)
class Life:
    trust: Percent
    mates: Percent
    popularity: Percent
    strain: Percent = 0.0
    changes: list[Change] = field(default_factory=list)
    """The latest reasons why those four have moved."""
    active: bool = True
    """Until he takes charge of a club. It outlasts his retirement, while he decides what to do next."""
    look: Count = 0
    """The seed of his face. With 0 it is his id, as for anyone else."""
    boss: Id | None = None
    """The manager whose trust it is."""
    at_home: list[Percent] = field(default_factory=list)
    """While he is on loan, how he stood with the manager and the team-mates of his own club."""
    captain: bool = False
    left_out: bool = False
    """Of his club's latest match."""
    match_fee: Price = 0
    """What his sponsors paid for the last that he played in."""
    pastime: Pastime | None = None
    spent_until: Day = 0
    """The Monday after the week in which he last used his free time."""
    routine: bool = False
    """Whether he repeats it in any week for which he chooses nothing."""
    skill: Annotated[str, one_of(SKILLS)] = "throwing"
    companion: Id | None = None
    """These two are what he last worked on, and whom he last saw."""
    agent: AgentKind = AgentKind.COUSIN
    agent_season: SeasonOrZero = 0
    """In which he last changed him."""
    owned: dict[Luxury, Few] = field(default_factory=dict)
    deeds: dict[Deed, Count] = field(default_factory=dict)
    season_deeds: dict[Deed, Count] = field(default_factory=dict)
    earned: list[str] = field(default_factory=list)
    """Traits."""
    goals: list[SeasonGoal] = field(default_factory=list)
    first_overall: Percent = 0.0
    """When the season began."""
    month: list[Percent] = field(default_factory=list)
    """His skills at the last monthly report."""
    rival: PlayerId | None = None
    rival_seasons: list[Few] = field(default_factory=lambda: [0, 0])
    """Those in which he did better, and those in which his rival did."""
    approaches: list[Approach] = field(default_factory=list)
    approach_due: Day = 0
    request_due: Day = 0
    """The first days on which a higher club can ask for him, and on which his manager will hear a request."""
    due: Day = 0
    seen: dict[str, Season] = field(default_factory=dict)
    sequels: list[Sequel] = field(default_factory=list)
    """These three are as in a club's `Agenda`."""
    id: Id = 1
