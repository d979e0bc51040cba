"""A club."""

from dataclasses import dataclass

from shockball_desktop.domain.tactics import EMPTY_LINEUP, Lineup, Tactics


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
