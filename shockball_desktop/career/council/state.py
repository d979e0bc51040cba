"""What a career keeps of the Council."""

from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta

from shockball_desktop.career.news.fields import ClubId
from shockball_desktop.domain.ranges import Amount, Count, Id, Season
from shockball_desktop.domain.realms import Law


@dataclass(slots=True)
class Motion:
    """Put to the Council, to change one law from next season."""

    id: Id
    season: Season
    law: Law
    old: Amount
    new: Amount
    proposer: ClubId
    votes: dict[Id, Count]
    leanings: dict[Id, Annotated[float, Meta(ge=-1, le=1)]]
    """These two are by club, as they were when it was put. A club that has given its word leans by 1 or -1."""
    lobbied: list[Id] = field(default_factory=list)
    """By the user."""
    ayes: Count = 0
    noes: Count = 0
    decided: bool = False

    @property
    def passed(self) -> bool:
        return self.ayes > self.noes
