"""What a career keeps of the market, besides its contracts."""

from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta

from shockball_desktop.career.news.fields import ClubId
from shockball_desktop.domain.ranges import (
    Credits,
    Day,
    Few,
    Id,
    Price,
    Season,
    SeasonOrZero,
    one_of,
)
from shockball_desktop.domain.transfers import ClubPlan, MoveReason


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
    gives_planets: list[Id] = field(default_factory=list)
    takes_planets: list[Id] = field(default_factory=list)
    gives_coach: bool = False
    takes_coach: bool = False
    loan: bool = False
    """Whether its one player moves only until the season ends."""
    wage: Price = 0
    """What the proposer must also pay a scholar whom it borrows."""
    due: Day = 0
    """The day on which a computer's club answers it, or after which the user no longer can."""
    asked: Credits = 0
    """The credits that the receiver asked for when the user proposed it. In a bid to him, what a club would ask."""
    reserve: Credits = 0
    """The least that it secretly would take."""
    countered: bool = False
    """Whether the receiver has named a new price, which is now its `credits`."""
    rival: Id | None = None
    """A club that has stepped in, and gets the player unless the proposer matches it."""
    why_bought: MoveReason | None = None
    why_sold: MoveReason | None = None

    @property
    def players(self) -> list[int]:
        return self.gives + self.takes

    @property
    def has_assets(self) -> bool:
        """Whether it has more than players and credits."""
        return bool(self.gives_planets or self.takes_planets or self.gives_coach or self.takes_coach)


@dataclass(slots=True)
class RenewalTalk:
    share: Annotated[float, Meta(ge=0, le=100)]
    """What he now asks, as a share of what he asked at first."""
    patience: Few
    """How many more offers he will refuse before he stops bargaining."""


@dataclass(slots=True)
class TransferDesk:
    """A club's standing in the market."""

    club: ClubId
    plan: ClubPlan = ClubPlan.BUILD
    relegated: SeasonOrZero = 0
    """The last season that it began after going down."""
    firm_until: Day = 0
    """Until this day it will not haggle with the user."""
    talks: dict[Id, RenewalTalk] = field(default_factory=dict)
    """With its own players, this season."""
