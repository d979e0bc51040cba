"""Rows that are written once and then kept on disk, not in memory."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from shockball_desktop.domain.ranges import (
    MOST_CLUBS,
    Amount,
    Count,
    Credits,
    Division,
    Few,
    Id,
    Percent,
    Season,
    Week,
    one_of,
)
from shockball_desktop.text.translate import Phrase, plural, tr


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
    DECISIONS = "decisions"
    BACKER = "backer"
    WAGE_TAX = "wage tax"
    COUNCIL = "council"

    @property
    def label(self) -> str:
        return _REASON_LABELS[self]()


_REASON_LABELS = {
    Reason.OPENING: Phrase("Opening balance"),
    Reason.BACKER: Phrase("Your backer"),
    Reason.WAGE_TAX: Phrase("Wage tax"),
    Reason.COUNCIL: Phrase("Lobbying"),
    Reason.GATE: Phrase("Gate"),
    Reason.SPONSORS: Phrase("Sponsors"),
    Reason.PRIZES: Phrase("Prizes"),
    Reason.FAN_WORLDS: Phrase("Fan worlds"),
    Reason.PARACHUTE: Phrase("Parachute"),
    Reason.CONTRACTS: Phrase("Contracts"),
    Reason.STAFF: Phrase("Staff"),
    Reason.UPKEEP: Phrase("Upkeep"),
    Reason.BUILDING: Phrase("Building"),
    Reason.RESEARCH: Phrase("Research"),
    Reason.EXPANSION: Phrase("Expansion"),
    Reason.WORLDS_UPKEEP: Phrase("Upkeep of worlds"),
    Reason.DEALS: Phrase("Deals"),
    Reason.INTEREST: Phrase("Interest"),
    Reason.LEVY: Phrase("Levy"),
    Reason.RESCUE: Phrase("Rescue"),
    Reason.OWNER: Phrase("Your savings"),
    Reason.CLOSING: Phrase("Closing balance"),
    Reason.DEBUG: Phrase("Debug"),
    Reason.DECISIONS: Phrase("Dilemmas"),
}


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


class AwardName(StrEnum):
    PLAYER = "Player of the season"
    YOUNG_PLAYER = "Young player of the season"
    SCORER = "Top scorer"
    DEFENDER = "Best defender"
    CENTER = "Center of the season"
    WING = "Wing of the season"
    GUARD = "Guard of the season"

    @property
    def label(self) -> str:
        return _AWARD_LABELS[self]()

    def figure(self, value: float) -> str:
        """What it was won with."""
        if self is AwardName.SCORER:
            return plural("{n} goal", "{n} goals", int(value))
        if self is AwardName.DEFENDER:
            return plural("{n} tackle or block", "{n} tackles and blocks", int(value))
        return tr("a mean mark of {mark:.2f}", mark=value)


_AWARD_LABELS = {
    AwardName.PLAYER: Phrase("Player of the season"),
    AwardName.YOUNG_PLAYER: Phrase("Young player of the season"),
    AwardName.SCORER: Phrase("Top scorer"),
    AwardName.DEFENDER: Phrase("Best defender"),
    AwardName.CENTER: Phrase("Center of the season"),
    AwardName.WING: Phrase("Wing of the season"),
    AwardName.GUARD: Phrase("Guard of the season"),
}


@dataclass(slots=True)
class Award:
    id: Id
    season: Season
    division: Division
    name: AwardName
    player: Id
    club: Id
    value: Amount

    @property
    def figure(self) -> str:
        return self.name.figure(self.value)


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
