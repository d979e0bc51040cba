"""What one day of each regimen does to a player."""

from dataclasses import dataclass, field
from functools import lru_cache

from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.training import Regimen
from shockball_desktop.rules.ruleset import Ruleset


@dataclass(slots=True)
class Drill:
    """One row of the training table."""

    index: int
    skills: tuple[float, ...]
    morale: float
    energy: float
    leadership: float
    skill_floor: float
    gains: list[tuple[int, float]] = field(init=False)
    losses: list[tuple[int, float]] = field(init=False)
    points: float = field(init=False)

    def __post_init__(self) -> None:
        self.gains = [(skill, change) for skill, change in enumerate(self.skills) if change > 0]
        self.losses = [(skill, change) for skill, change in enumerate(self.skills) if change < 0]
        self.points = add_up(change for _, change in self.gains)


@lru_cache(maxsize=16)
def drills_of(rules: Ruleset) -> dict[str, Drill]:
    """By the regimen's letter."""
    rows = ((regimen, rules.regimens[regimen.name.lower()]) for regimen in Regimen)
    return {
        regimen.value: Drill(index, row.skills, row.morale, row.energy, row.leadership, rules.training.skill_floor)
        for index, (regimen, row) in enumerate(rows)
    }


def train(player: Player, drill: Drill) -> None:
    """One day's training. It runs for every player every day, hence comparisons in place of `min` and `max`."""
    skills, caps = player.skills, player.caps
    for skill, change in drill.gains:
        value, cap = skills[skill] + change, caps[skill]
        skills[skill] = value if value < cap else cap
    for skill, change in drill.losses:
        value, floor = skills[skill], caps[skill] * drill.skill_floor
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


def trained(rules: Ruleset, player: Player, skill: int) -> tuple[float, int]:
    """The points and the sessions that have trained a skill. Work done at the cap counts: it raises the cap."""
    drills = drills_of(rules).values()
    work = [(player.sessions[drill.index], drill.skills[skill]) for drill in drills if drill.skills[skill] > 0]
    return add_up(count * change for count, change in work), add_up(count for count, _ in work)
