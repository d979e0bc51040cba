"""What a career keeps of each squad's life, and of each player's past."""

from dataclasses import dataclass, field
from enum import StrEnum

from shockball_desktop.career.news.fields import ClubId, PlayerId
from shockball_desktop.career.news.happening import Happening
from shockball_desktop.career.people.factors import Cause, Feeling
from shockball_desktop.domain.contract import Pledge
from shockball_desktop.domain.ranges import Count, Day, Id, Percent, SeasonOrZero, Week


class Tie(StrEnum):
    PARTNERS = "partners"
    FRIENDS = "friends"
    FEUD = "feud"
    MENTOR = "mentor"


@dataclass(slots=True)
class Bond:
    first: Id
    """The mentor, if one of them is."""
    second: Id
    tie: Tie
    strength: Percent

    def other(self, player: int) -> int:
        return self.second if player == self.first else self.first


@dataclass(slots=True)
class Promise:
    player: Id
    pledge: Pledge
    due: Day
    seasonal: bool = False
    """Whether it came with a contract or a loan, and so runs for the whole season."""


@dataclass(slots=True)
class DressingRoom:
    """All of it is about players who are at the club today."""

    club: ClubId
    bonds: list[Bond] = field(default_factory=list)
    feelings: list[Feeling] = field(default_factory=list)
    promises: list[Promise] = field(default_factory=list)

    def bonds_of(self, player: int) -> list[Bond]:
        return [bond for bond in self.bonds if player == bond.first or player == bond.second]

    def bond_between(self, one: int, other: int) -> Bond | None:
        return next((bond for bond in self.bonds_of(one) if bond.other(one) == other), None)

    def promise_to(self, player: int) -> Promise | None:
        return next((promise for promise in self.promises if promise.player == player), None)

    def drop(self, cause: Cause, *players: int) -> None:
        """They no longer feel it."""
        self.feelings = [one for one in self.feelings if one.factor.cause is not cause or one.player not in players]

    def forget(self, player: int) -> tuple[int, ...]:
        """He has left. Returns his friends."""
        his = self.bonds_of(player)
        self.bonds = [bond for bond in self.bonds if bond not in his]
        self.feelings = [feeling for feeling in self.feelings if feeling.player != player]
        self.promises = [promise for promise in self.promises if promise.player != player]
        return tuple(bond.other(player) for bond in his if bond.tie in (Tie.FRIENDS, Tie.MENTOR))


class LeftClub(Happening):
    player: PlayerId
    name: str
    club: ClubId
    joins: ClubId | None
    matches: Count
    friends: tuple[PlayerId, ...]
    promised: bool = False
    """Whether the manager still owed him something."""


@dataclass(slots=True)
class Moment:
    """A line of a player's timeline."""

    id: Id
    player: PlayerId
    season: SeasonOrZero
    week: Week
    happening: Happening
