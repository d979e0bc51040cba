"""What the user's club has noted about players."""

from dataclasses import dataclass, field
from enum import StrEnum

from shockball_desktop.domain.ranges import Amount, Count, Day, Few, Id, Name


class Errand(StrEnum):
    """What a scout can be sent to look at."""

    PLAYER = "player"
    CLUB = "club"
    REGION = "region"


@dataclass(slots=True)
class Mission:
    errand: Errand
    target: Id
    """A player, a club or a `Region`."""
    due: Day


@dataclass(slots=True)
class Notebook:
    """There is one, and it is the user's."""

    watched: dict[Id, Few] = field(default_factory=dict)
    """Points of knowledge about each player who has been scouted or played against."""
    missions: list[Mission] = field(default_factory=list)
    shortlists: dict[Name, list[Id]] = field(default_factory=dict)
    """Those that he has named. His main one is `Manager.shortlist`."""
    month: dict[Id, tuple[Amount, Count]] = field(default_factory=dict)
    """For each of his players, the sum of his caps and his matches at the last report on growth."""
    finds: Few = 0
    """The unknowns that his scout has found this season."""
    next_bid: Day = 0
    """From this day a rival may bid for one of his players unasked."""
    wanted: list[Id] = field(default_factory=list)
    """Those who have had such a bid this season."""
    id: Id = 1
