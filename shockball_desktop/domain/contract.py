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
    LENT = "lent"
    """The later seasons of a player who is away on loan. They begin when he comes back."""

    @property
    def label(self) -> str:
        return _STATUS_LABELS[self]()


class Pledge(StrEnum):
    """What a player can be promised."""

    PLACE = "place"
    CONTRACT = "contract"
    PROMOTION = "promotion"
    """In the top division, it is the title."""


OPEN = frozenset({Status.PENDING, Status.ACCEPTED})
"""An offer in these states holds its price back from the Available Budget."""
HELD = frozenset({Status.ACCEPTED, Status.ACTIVE, Status.LENT})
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
    appeal: Annotated[int, Meta(ge=-90, le=1000)] = 0
    """The per cent that the player adds to its price, for what he likes about the club."""
    ceiling: Price = 0
    """An offer that is outbid is raised for its club, up to this price."""
    pledge: Pledge | None = None
    """What he is promised when it begins."""

    @property
    def value(self) -> int:
        """What the price is worth to the player."""
        return self.price * (100 + self.appeal) // 100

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
    Status.LENT: Phrase("After his loan"),
}
