"""How players are made, trained and grown."""

from shockball_desktop.rules.section import Section


class ProspectRules(Section, frozen=True):
    skill_spread: float
    leadership_spread: float
    leadership_per_year: float
    peak_age: int
    growth_per_year: float
    growth_spread: float
    retire_ages: tuple[int, int]


class BuildRules(Section, frozen=True):
    shape: tuple[float, ...]
    settled: tuple[float, ...]


class DevelopmentRules(Section, frozen=True):
    growth_rate: float
    full_points: float
    full_minutes: float
    training_share: float
    decline_age: int
    decline_per_year: float
    lowest_cap: float
    leadership_per_match: float
    most_leadership: float


class MoraleRules(Section, frozen=True):
    pull: float
    level: float
    per_result: float
    for_playing: float
    for_pay: float


class TrainingRules(Section, frozen=True):
    skill_floor: float


class RegimenRules(Section, frozen=True):
    skills: tuple[float, ...]
    morale: float
    energy: float
    leadership: float
