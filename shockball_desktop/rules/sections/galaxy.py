"""Fan worlds, coaches, agents and the Core."""

from collections.abc import Mapping

from shockball_desktop.domain.tactics import Role
from shockball_desktop.rules.section import Section


class PlanetRules(Section, frozen=True):
    least_home: int
    per_fan: float
    appeal: tuple[float, float, float]
    richness: Mapping[str, float]
    trade: Mapping[str, float]
    home_share: float
    upkeep: float
    upkeep_per_light_year: float
    upkeep_per_colony: float
    growth: float
    homes: tuple[float, float]
    trip_free: float
    trip_energy: float
    trip_most: float


class OriginRules(Section, frozen=True):
    extra: float
    per_colony: float
    scouted: float
    lean: float
    traits: Mapping[str, tuple[Role, str]]


class StaffRules(Section, frozen=True):
    room: tuple[int, int]
    weekly: tuple[float, float]


class SettlingRules(Section, frozen=True):
    ship: float
    module: float
    module_staff: int
    module_fans: int
    most_modules: int
    speed: float
    discord: float


class TouringRules(Section, frozen=True):
    arenas: int
    fee: float
    per_light_year: float
    per_promoter: int
    speed: float
    matches: int
    pause: int
    waves: int
    wave_luck: tuple[float, float]
    challenges: int
    challenge_fee: float
    ultras_per_fan: float
    ultras_per_steward: float
    discord_relief: float
    volunteers: float
    teamwork: float
    per_point: float
    per_share: float
    kept: float
    discord: float
    sway: float


class DiscordRules(Section, frozen=True):
    revolt: int
    defection: int
    deepest_discount: float
    base: float
    pull: float
    per_result: float
    tickets: float
    per_light_year: float
    home: float
    per_steward: float
    most_stewards: int
    per_sway: float
    stirred: float
    guarded: float
    neighbours: int
    neighbour_sway: float
    neighbour_reach: float
    agent_sway: float
    most_sway: float
    fading: float
    after: float


class CoachRules(Section, frozen=True):
    peak_bonus: float
    least_resistance: float
    experience: tuple[int, int, int]
    matches_a_season: int
    matches_to_peak: int
    aptitude: tuple[float, float]
    rookie_skill: float
    rookie_ages: tuple[int, int]
    retire_ages: tuple[int, int]
    loyalty: tuple[float, float]
    wage: tuple[float, float]
    worth: float
    approach_fee: float
    turns: float
    breaks: float
    per_division: float
    exposed: float
    guarded: float
    hounding: float
    per_defeat: float
    relief: float


class AgentRules(Section, frozen=True):
    notice: int
    scouting: float


class ResearchRules(Section, frozen=True):
    costs: tuple[float, ...]
    days: int
    upkeep: float
    starting: tuple[int, int, int]


class CoreRules(Section, frozen=True):
    skill: float
    gravity: float
    prize: float
    fame: float


class PlannerRules(Section, frozen=True):
    filled: float
    stays_firm: float
    promoters: float
    better_coach: float
    every: int
    horizon: float
    least_gain: float
    reserve: float
    reach: float
    worth_seasons: float
    alarm: float
    research_share: float
    poaching: float
    nearest: int
    closer_looks: int
    stir_looks: int
    worth_listing: int
    research_week: int
    poaching_week: int
    calm: float
    assignments: Mapping[str, int]
