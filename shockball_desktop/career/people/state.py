"""The user, and what his assistants run for him."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from shockball_desktop.domain.ranges import (
    MOST_CLUBS,
    Day,
    Id,
    Percent,
    Price,
    one_of,
)
from shockball_desktop.domain.rigs import Design
from shockball_desktop.text.translate import Phrase, tr


class Area(StrEnum):
    """What an assistant can take over."""

    TRAINING = "training"
    MATCH_DAY = "match day"
    CONTRACTS = "contracts"
    DEALS = "deals"
    MONEY = "money"
    SCOUTING = "scouting"
    EXPANSION = "expansion"
    DEFENCE = "defence"
    DRESSING_ROOM = "dressing room"

    @property
    def label(self) -> str:
        return _AREA_LABELS[self]()

    @property
    def assistant(self) -> str:
        return tr("{area} assistant", area=self.label)


AreaName = Annotated[str, one_of(Area)]


@dataclass(slots=True)
class Manager:
    """The user."""

    player: Id = 0
    club: Id | None = None
    assistants: list[AreaName] = field(default_factory=lambda: [Area.TRAINING.value, Area.MATCH_DAY.value])
    most_price: Price | None = None
    """The most that an assistant may offer one player for a season, or pay in a deal."""
    least_cash: Price = 0
    """What assistants must leave in the Available Budget."""
    savings: Price = 0
    confidence: Annotated[int, Meta(ge=0, le=100)] = 0
    objective: Annotated[int, Meta(ge=0, le=MOST_CLUBS)] = 0
    """The lowest league position that the board will be content with."""
    job_offers: list[Id] = field(default_factory=list)
    shortlist: list[Id] = field(default_factory=list)
    snubbed: dict[str, Day] = field(default_factory=dict)
    """The day until which each player, by id, will not hear an offer."""
    designs: list[Design] = field(default_factory=list)
    own_rigs: bool = False
    """Whether he chooses the rigs himself, so that no assistant changes them for a match."""
    id: Id = 1
    reputation: Percent = 0.0


_AREA_LABELS = {
    Area.TRAINING: Phrase("Training"),
    Area.CONTRACTS: Phrase("Contracts"),
    Area.DEALS: Phrase("Deals"),
    Area.MONEY: Phrase("Money"),
    Area.SCOUTING: Phrase("Scouting"),
    Area.EXPANSION: Phrase("Expansion"),
    Area.DEFENCE: Phrase("Defence"),
    Area.MATCH_DAY: Phrase("Match day"),
    Area.DRESSING_ROOM: Phrase("Dressing room"),
}
