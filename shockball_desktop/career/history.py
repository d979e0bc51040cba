"""Rows that are written once and then kept on disk, not in memory."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Literal, get_args

from msgspec import Meta

from shockball_desktop.domain.ranges import (
    MOST_CLUBS,
    Count,
    Credits,
    Division,
    Few,
    Id,
    Name,
    Percent,
    Season,
    Week,
    Weekday,
    one_of,
)

Screen = Literal[
    "cup", "history", "league", "market", "market/deals", "me", "office", "squad/contracts", "tactics", "training",
    "galaxy/core", "galaxy/rigs", "galaxy/staff",
]  # fmt: skip
"""Where a letter can lead, other than to a player, a club, a match or a world."""
Link = Annotated[
    str,
    Meta(
        pattern=rf"\A((player|club|match|friendly|galaxy)/[1-9][0-9]{{0,11}}|{'|'.join(get_args(Screen))})\Z",
        description="a link such as player/12 or market",
    ),
]


class Reason(StrEnum):
    """Why credits moved."""

    OPENING = "opening balance"
    GATE = "gate"
    SPONSORS = "sponsors"
    PRIZES = "prizes"
    FAN_WORLDS = "fan worlds"
    PARACHUTE = "parachute"
    CONTRACTS = "contracts"
    STAFF = "staff"
    UPKEEP = "upkeep"
    BUILDING = "building"
    RESEARCH = "research"
    EXPANSION = "expansion"
    WORLDS_UPKEEP = "upkeep of worlds"
    DEALS = "deals"
    INTEREST = "interest"
    LEVY = "levy"
    RESCUE = "rescue"
    OWNER = "owner's savings"
    CLOSING = "closing balance"
    DEBUG = "debug"


@dataclass(slots=True)
class Entry:
    """A line of the ledger."""

    id: Id
    club: Id
    season: Season
    week: Week
    amount: Credits
    reason: Reason
    player: Id | None = None


@dataclass(slots=True)
class Message:
    id: Id
    season: Season
    week: Week
    weekday: Weekday
    inbox: bool
    """In the user's inbox; otherwise it is league news."""
    sender: str
    title: str
    body: str
    links: list[Link]
    """What it is about, such as player/12, club/3, match/40 or market."""
    urgent: bool = False
    read: bool = False


@dataclass(slots=True)
class Replay:
    match: Id
    record: bytes
    derby: bool
    debuts: list[Id]


@dataclass(slots=True)
class Standing:
    """A club's line in a league table."""

    season: Season
    division: Division
    club: Id
    position: Annotated[int, Meta(ge=1, le=MOST_CLUBS)] = 0
    won: Few = 0
    drawn: Few = 0
    lost: Few = 0
    scored: Count = 0
    conceded: Count = 0
    points: Count = 0

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost


@dataclass(slots=True)
class Honour:
    id: Id
    season: Season
    competition: Annotated[str, one_of(["league", "cup", "core"])]
    division: Division | None
    club: Id


@dataclass(slots=True)
class Award:
    id: Id
    season: Season
    division: Division
    name: Name
    player: Id
    club: Id
    figure: str


@dataclass(slots=True)
class Progress:
    """A player's skills at one time: everyone's each season, and those in the user's squad each week."""

    player: Id
    season: Season
    week: Week
    overall: Percent
    skills: list[Percent]


@dataclass(slots=True)
class Picture:
    """A club's own crest or stadium picture, as a PNG."""

    club: Id
    kind: Annotated[str, one_of(["crest", "stadium"])]
    png: bytes
