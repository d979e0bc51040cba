"""A contract, from offer to expiry."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from shockball_desktop.domain.ranges import Day, Id, Price, Season
from shockball_desktop.text.translate import Phrase

LONGEST_CONTRACT = 5
"""In seasons, under any ruleset."""


class Status(StrEnum):
    PENDING = "pending"
    ACCEPTED = "accepted"
    ACTIVE = "active"
    REJECTED = "rejected"
    WITHDRAWN = "withdrawn"
    RELEASED = "released"
    TRANSFERRED = "transferred"
    EXPIRED = "expired"

    @property
    def label(self) -> str:
        return _STATUS_LABELS[self]()


OPEN = frozenset({Status.PENDING, Status.ACCEPTED})
"""An offer in these states holds its price back from the Available Budget."""
HELD = frozenset({Status.ACCEPTED, Status.ACTIVE})
"""A contract in these states binds the player for its seasons."""


@dataclass(slots=True)
class Contract:
    id: Id
    player: Id
    club: Id
    price: Price
    """For one whole season."""
    seasons: Annotated[int, Meta(ge=1, le=LONGEST_CONTRACT)]
    first_season: Season
    status: Status
    offered_day: Day
    changed_day: Day

    @property
    def last_season(self) -> int:
        return self.first_season + self.seasons - 1

    def covers(self, season: int) -> bool:
        return self.first_season <= season < self.first_season + self.seasons


_STATUS_LABELS = {
    Status.PENDING: Phrase("Pending"),
    Status.ACCEPTED: Phrase("Accepted"),
    Status.ACTIVE: Phrase("Active"),
    Status.REJECTED: Phrase("Rejected"),
    Status.WITHDRAWN: Phrase("Withdrawn"),
    Status.RELEASED: Phrase("Released"),
    Status.TRANSFERRED: Phrase("Transferred"),
    Status.EXPIRED: Phrase("Expired"),
}
