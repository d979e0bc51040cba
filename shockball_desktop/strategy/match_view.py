"""What a strategy can see of a match. The engine's sides and squads fit these, so that tokens can read them."""

from typing import Generic, NamedTuple, Protocol, TypeVar

from shockball_desktop.domain.tactics import Role, Tactics
from shockball_desktop.rules.sections.match import MatchRules


class Rated(Protocol):
    """A side before the match."""

    @property
    def rating(self) -> float:
        """Its starters' mean."""


class Playing(Rated, Protocol):
    """A side during the match."""

    tactics: Tactics
    roles: tuple[Role, ...]
    subs_left: int

    def energy(self, minute: int) -> float:
        """The mean of those on the field."""


S_co = TypeVar("S_co", bound=Rated, covariant=True)


class MatchView(NamedTuple, Generic[S_co]):
    ours: S_co
    theirs: S_co
    divisions: int
    """Our division's number minus theirs."""
    lead: int
    """Ours, counting a first leg."""
    home_advantage: int
    cup: bool
    played: int
    """Minutes."""


class Clock(NamedTuple):
    lengths: MatchRules
    played: int
    extra_time_looms: bool

    @property
    def period(self) -> int:
        return min(2, self.played // self.lengths.half)

    @property
    def left_in_period(self) -> int:
        return self.left if self.period == 2 else self.lengths.half - self.played % self.lengths.half

    @property
    def left(self) -> int:
        extra = self.lengths.extra_time if self.extra_time_looms or self.period == 2 else 0
        return self.lengths.full_time + extra - self.played
