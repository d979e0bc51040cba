"""What a career keeps of the market, besides its contracts."""

from dataclasses import dataclass, field
from typing import Annotated

from shockball_desktop.domain.ranges import (
    Credits,
    Day,
    Id,
    Season,
    one_of,
)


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
