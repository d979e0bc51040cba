"""What one day of each regimen does to a player."""

from dataclasses import dataclass, field
from enum import StrEnum

from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.resources import read_toml


class Regimen(StrEnum):
    """The values are the letters that a weekly plan is written in."""

    WING = "W"
    GUARD = "G"
    CENTER = "C"
    GENERAL = "E"
    REST = "R"
    NONE = "N"

    @property
    def label(self) -> str:
        return self.name.title()


@dataclass(slots=True)
class Drill:
    """One row of the training table."""

    index: int
    skills: list[float]
    morale: float
    energy: float
    leadership: float
    gains: list[tuple[int, float]] = field(init=False)
    losses: list[tuple[int, float]] = field(init=False)
    points: float = field(init=False)

    def __post_init__(self) -> None:
        self.gains = [(skill, change) for skill, change in enumerate(self.skills) if change > 0]
        self.losses = [(skill, change) for skill, change in enumerate(self.skills) if change < 0]
        self.points = add_up(change for _, change in self.gains)


_TABLE = read_toml("balance/training")
SKILL_FLOOR: float = _TABLE["skill_floor"]
DRILLS: dict[str, Drill] = {
    regimen.value: Drill(index, **_TABLE["regimens"][regimen.name.lower()]) for index, regimen in enumerate(Regimen)
}


def train(player: Player, regimen: str) -> None:
    """One day's training. It runs for every player every day, hence comparisons in place of `min` and `max`."""
    drill = DRILLS[regimen]
    skills, caps = player.skills, player.caps
    for skill, change in drill.gains:
        value, cap = skills[skill] + change, caps[skill]
        skills[skill] = value if value < cap else cap
    for skill, change in drill.losses:
        value, floor = skills[skill], caps[skill] * SKILL_FLOOR
        if value > floor:
            value += change
            skills[skill] = value if value > floor else floor

    value, cap = player.leadership + drill.leadership, player.leadership_cap
    player.leadership = cap if value > cap else value if value > 0.0 else 0.0
    value = player.morale + drill.morale
    player.morale = 100.0 if value > 100.0 else value if value > 0.0 else 0.0
    value = player.energy + drill.energy
    player.energy = 100.0 if value > 100.0 else value if value > 0.0 else 0.0

    player.sessions[drill.index] += 1
    player.week_points += drill.points


def trained(player: Player, skill: int) -> tuple[float, int]:
    """The points and the sessions that have trained a skill. Work done at the cap counts: it raises the cap."""
    work = [(player.sessions[drill.index], drill.skills[skill]) for drill in DRILLS.values() if drill.skills[skill] > 0]
    return add_up(count * change for count, change in work), add_up(count for count, _ in work)
