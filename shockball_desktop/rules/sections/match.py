"""The match."""

from collections.abc import Mapping

from shockball_desktop.domain.tactics import Role
from shockball_desktop.rules.section import Section


class MatchRules(Section, frozen=True):
    half: int
    extra_time: int
    substitutions: int
    forfeit_goals: int

    @property
    def full_time(self) -> int:
        return 2 * self.half


class RollRules(Section, frozen=True):
    points_per_outcome: float
    shot_points_per_outcome: float
    initiative: tuple[float, float, float]
    long_shot: float
    support: float
    cover: float
    blockers: Mapping[Role, int]


class PerceptionRules(Section, frozen=True):
    strongest_lean: float
    whim: float
    blur: float
    blur_per_point: float
    throw_blur: float
    range: float
    range_error: float
    range_error_per_point: float


class EnergyRules(Section, frozen=True):
    drain: float
    drain_per_point: float
    regain: float
    regain_per_point: float
    headroom: float
    fatigue: float
    fatigue_per_point: float
    cold: float
    cold_minutes: int
    carried: float


class ModifierRules(Section, frozen=True):
    morale: float
    captain: float
    out_of_role: float
    home: float
    counter: float
    drilled: float


class IncidentRules(Section, frozen=True):
    foul: float
    booking: float
    sending_off: float
    injury: float
    injury_days: tuple[int, ...]
    penalties: int


class BotRules(Section, frozen=True):
    skills: tuple[float, float]


class SurgeRules(Section, frozen=True):
    chance: float
    strength: float
    minutes: int


class StyleRules(Section, frozen=True):
    craft: float
    grit: float


class BoostRules(Section, frozen=True):
    strength: float
    drain: float
    injuries: float
    fouls: float


class FormationRules(Section, frozen=True):
    build_up: float
    finishing: float
    defence: float


class OddsRules(Section, frozen=True):
    advance: float
    finish: float
    stall: float
    per_outcome: float


class MarkRules(Section, frozen=True):
    base: float
    win: float
    weights: Mapping[str, float]


class DifficultyRules(Section, frozen=True):
    offence: float
    bidding: float
