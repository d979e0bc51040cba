"""A club."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from shockball_desktop.domain.ranges import MOST_DIVISIONS, Colour, Count, Credits, Id, Level, Name
from shockball_desktop.domain.tactics import EMPTY_LINEUP, Lineup, Tactics
from shockball_desktop.text.translate import Phrase

FOLDED = 0
"""The division of a club that has left the league."""


class Facility(StrEnum):
    STADIUM = "stadium"
    TRAINING = "training"
    ACADEMY = "academy"

    @property
    def label(self) -> str:
        return _FACILITY_LABELS[self]()


@dataclass(slots=True)
class Club:
    id: Id
    name: Name
    home_name: Name
    """Of its home planet."""
    stadium: Name
    division: Annotated[int, Meta(ge=FOLDED, le=MOST_DIVISIONS)]
    primary: Colour
    secondary: Colour
    crest: Count
    """Chooses the shape and emblem of the generated crest."""
    strategy: str
    cash: Credits = 0
    """The Potential Budget. It moves only through the ledger."""
    form: Annotated[str, Meta(pattern=r"\A[WDL]{0,5}\Z", description="up to five of the letters W, D and L")] = ""
    """The last five results, oldest first, as W, D and L."""
    tactics: Tactics = Tactics()  # noqa: RUF009 - frozen
    lineup: Lineup = EMPTY_LINEUP
    """`tactics` and `lineup` are what its manager set by hand; they are used when no strategy picks the team."""
    rival: Id | None = None
    """Its neighbour, and first rival."""
    fans: Count = 0
    ticket: Annotated[int, Meta(ge=1, le=10_000)] = 0
    levels: list[Level] = field(default_factory=lambda: [1] * len(Facility))
    """In the order of `Facility`."""

    @property
    def momentum(self) -> int:
        """The wins in its form, less the defeats."""
        return self.form.count("W") - self.form.count("L")

    def level(self, facility: Facility) -> int:
        return self.levels[_PLACES[facility]]

    def set_level(self, facility: Facility, level: int) -> None:
        self.levels[_PLACES[facility]] = level


_PLACES = {facility: index for index, facility in enumerate(Facility)}


_FACILITY_LABELS = {
    Facility.STADIUM: Phrase("Stadium"),
    Facility.ACADEMY: Phrase("Academy"),
    Facility.TRAINING: Phrase("Training ground"),
}
