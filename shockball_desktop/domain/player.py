"""A player, his ratings and his market value."""

from dataclasses import dataclass, field

from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.tactics import Role

SKILLS = ("blocking", "throwing", "passing", "endurance", "toughness", "vision")
BLOCKING, THROWING, PASSING, ENDURANCE, TOUGHNESS, VISION = range(len(SKILLS))

ROLE_SKILLS = {
    Role.CENTER: (THROWING, VISION, ENDURANCE),
    Role.WING: (THROWING, PASSING, ENDURANCE),
    Role.GUARD: (THROWING, BLOCKING, TOUGHNESS),
}
"""A role's rating is the mean of these skills and leadership."""

_MARKET_VALUES = tuple(int(60_000 * overall**1.2 + 1e-6) for overall in range(101))


def market_value(overall: float) -> int:
    """floor(60,000 x floor(overall)^1.2). The nudges keep rounding error from costing a whole number its floor."""
    return _MARKET_VALUES[int(overall + 1e-9)]


@dataclass(slots=True)
class Player:
    """Skills, caps and potentials are lists in the order of `SKILLS`."""

    id: int
    name: str
    species: str
    age: int
    skills: list[float]
    caps: list[float]
    potentials: list[float]
    leadership: float
    leadership_cap: float
    retire_age: int
    morale: float = 60.0
    energy: float = 100.0
    club: int | None = None
    injury_days: int = 0
    ban_matches: int = 0
    bookings: int = 0
    account: int = 0
    plan: str | None = None
    """His own training week, a regimen's letter a day from Monday."""
    sessions: list[int] = field(default_factory=lambda: [0] * 6)
    """How often he has done each regimen, in the order of `Regimen`."""
    week_points: float = 0.0
    week_minutes: int = 0
    joined: int = 0
    """The season in which he joined his club, or was last left without one."""
    club_games: int = 0
    games: int = 0
    goals: int = 0
    fame: float = 0.0
    reserved_by: int | None = None
    """The club whose academy raised him, while it has first refusal."""
    retired: int | None = None
    """The last season of his career, once it is over."""
    born: int | None = None
    """The fan world that sent him to an academy."""

    @property
    def overall(self) -> float:
        return (add_up(self.skills) + self.leadership) / 7

    @property
    def headroom(self) -> float:
        """The overall that he has still to gain if his caps reach their potential."""
        return (add_up(self.potentials) - add_up(self.caps)) / 7

    @property
    def market_value(self) -> int:
        return market_value(self.overall)

    def rating(self, role: Role) -> float:
        first, second, third = ROLE_SKILLS[role]
        skills = self.skills
        return (skills[first] + skills[second] + skills[third] + self.leadership) / 4

    @property
    def role(self) -> Role:
        """The role with his best rating. Throwing and leadership count in all three, so they are left out."""
        blocking, _, passing, endurance, toughness, vision = self.skills
        if blocking + toughness > endurance + (passing if passing > vision else vision):
            return _GUARD
        return _WING if passing > vision else _CENTER

    @property
    def available(self) -> bool:
        """Neither injured nor banned."""
        return not (self.injury_days or self.ban_matches)


# Looking a member up on its enum is slow in Python 3.11, and `role` is asked for all the time.
_CENTER, _WING, _GUARD = Role
