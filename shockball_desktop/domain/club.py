"""A club."""

from dataclasses import dataclass, field
from enum import StrEnum

from shockball_desktop.domain.tactics import EMPTY_LINEUP, Lineup, Tactics

FOLDED = 0
"""The division of a club that has left the league."""


class Facility(StrEnum):
    STADIUM = "stadium"
    TRAINING = "training"
    ACADEMY = "academy"

    @property
    def label(self) -> str:
        return "Training ground" if self is Facility.TRAINING else self.value.title()


@dataclass(slots=True)
class Club:
    id: int
    name: str
    world: str
    stadium: str
    division: int
    primary: str
    secondary: str
    crest: int
    """Chooses the shape and emblem of the generated crest."""
    strategy: str
    cash: int = 0
    """The Potential Budget. It moves only through the ledger."""
    form: str = ""
    """The last five results, oldest first, as W, D and L."""
    tactics: Tactics = Tactics()  # noqa: RUF009 - frozen
    lineup: Lineup = EMPTY_LINEUP
    """`tactics` and `lineup` are what its manager set by hand; they are used when no strategy picks the team."""
    rival: int | None = None
    fans: int = 0
    ticket: int = 0
    levels: list[int] = field(default_factory=lambda: [1] * len(Facility))
    """In the order of `Facility`."""

    def level(self, facility: Facility) -> int:
        return self.levels[_PLACES[facility]]

    def set_level(self, facility: Facility, level: int) -> None:
        self.levels[_PLACES[facility]] = level


_PLACES = {facility: index for index, facility in enumerate(Facility)}
