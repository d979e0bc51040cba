"""The match's balance numbers. `resources/balance/match.toml` explains each one."""

from dataclasses import dataclass

from shockball_desktop.domain.resources import tuning, tunings

OUTCOMES = 20
GOAL_LINE = 5


@dataclass(frozen=True, slots=True)
class _Roll:
    points_per_outcome: float
    shot_points_per_outcome: float
    initiative: list[float]
    long_shot: float
    support: float
    cover: float
    blockers: dict[str, int]


@dataclass(frozen=True, slots=True)
class _Perception:
    strongest_lean: float
    whim: float
    blur: float
    blur_per_point: float
    throw_blur: float
    range: float
    range_error: float
    range_error_per_point: float


@dataclass(frozen=True, slots=True)
class _Energy:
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


@dataclass(frozen=True, slots=True)
class _Modifiers:
    morale: float
    captain: float
    out_of_role: float
    home: float
    counter: float
    drilled: float


@dataclass(frozen=True, slots=True)
class _Incidents:
    foul: float
    booking: float
    sending_off: float
    injury: float
    injury_days: list[int]
    penalties: int


@dataclass(frozen=True, slots=True)
class _Bots:
    skills: list[float]


@dataclass(frozen=True, slots=True)
class Surge:
    chance: float
    strength: float
    minutes: int


@dataclass(frozen=True, slots=True)
class _Style:
    craft: float
    grit: float


@dataclass(frozen=True, slots=True)
class _Boost:
    strength: float
    drain: float
    injuries: float
    fouls: float


@dataclass(frozen=True, slots=True)
class _Formation:
    build_up: float
    finishing: float
    defence: float


@dataclass(frozen=True, slots=True)
class _Odds:
    advance: float
    finish: float
    stall: float
    per_outcome: float


@dataclass(frozen=True, slots=True)
class _Marks:
    base: float
    win: float
    weights: dict[str, float]


ROLL = tuning(_Roll, "match", "roll")
PERCEPTION = tuning(_Perception, "match", "perception")
ENERGY = tuning(_Energy, "match", "energy")
MODIFIERS = tuning(_Modifiers, "match", "modifiers")
INCIDENTS = tuning(_Incidents, "match", "incidents")
BOTS = tuning(_Bots, "match", "bots")
ODDS = tuning(_Odds, "match", "odds")
MARKS = tuning(_Marks, "match", "marks")
SURGES = list(tunings(Surge, "match", "surges").values())
"""From the mildest to the great one."""
STYLES = tunings(_Style, "match", "styles")
BOOSTS = tunings(_Boost, "match", "boosts")
FORMATIONS = tunings(_Formation, "match", "formations")
