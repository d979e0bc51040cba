"""Rows that are written once and then kept on disk, not in memory."""

from dataclasses import dataclass
from enum import StrEnum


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

    id: int
    club: int
    season: int
    week: int
    amount: int
    reason: Reason
    player: int | None = None


@dataclass(slots=True)
class Message:
    id: int
    season: int
    week: int
    weekday: int
    inbox: bool
    """In the user's inbox; otherwise it is league news."""
    sender: str
    title: str
    body: str
    links: list[str]
    """What it is about, such as player/12, club/3, match/40 or market."""
    urgent: bool = False
    read: bool = False


@dataclass(slots=True)
class Replay:
    match: int
    record: bytes
    derby: bool
    debuts: list[int]


@dataclass(slots=True)
class Standing:
    """A club's line in a league table."""

    season: int
    division: int
    club: int
    position: int = 0
    won: int = 0
    drawn: int = 0
    lost: int = 0
    scored: int = 0
    conceded: int = 0

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost

    @property
    def points(self) -> int:
        return 3 * self.won + self.drawn


@dataclass(slots=True)
class Honour:
    id: int
    season: int
    competition: str
    division: int | None
    club: int


@dataclass(slots=True)
class Award:
    id: int
    season: int
    division: int
    name: str
    player: int
    club: int
    figure: str


@dataclass(slots=True)
class Progress:
    """A player's skills at one time: everyone's each season, and those in the user's squad each week."""

    player: int
    season: int
    week: int
    overall: float
    skills: list[float]


@dataclass(slots=True)
class Picture:
    """A club's own crest or stadium picture, as a PNG."""

    club: int
    kind: str
    png: bytes
