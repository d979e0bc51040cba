"""The galaxy's balance numbers. `resources/balance/galaxy.toml` explains each one."""

from dataclasses import dataclass

from shockball_desktop.domain.resources import tuning


@dataclass(frozen=True, slots=True)
class _Worlds:
    least_home: int
    per_fan: float
    appeal: list[float]
    richness: dict[str, float]
    trade: dict[str, float]
    home_share: float
    upkeep: float
    upkeep_per_light_year: float
    upkeep_per_colony: float
    growth: float
    homes: list[float]
    trip_free: float
    trip_energy: float
    trip_most: float


@dataclass(frozen=True, slots=True)
class _Youths:
    extra: float
    per_colony: float
    scouted: float
    lean: float
    traits: dict[str, list[str]]


@dataclass(frozen=True, slots=True)
class _Staff:
    room: list[int]
    weekly: list[float]


@dataclass(frozen=True, slots=True)
class _Settling:
    ship: float
    module: float
    module_staff: int
    module_fans: int
    most_modules: int
    speed: float
    discord: float


@dataclass(frozen=True, slots=True)
class _Touring:
    arenas: int
    fee: float
    per_light_year: float
    per_promoter: int
    speed: float
    matches: int
    pause: int
    waves: int
    wave_luck: list[float]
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


@dataclass(frozen=True, slots=True)
class _Discord:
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


@dataclass(frozen=True, slots=True)
class _Coaches:
    peak_bonus: float
    least_resistance: float
    experience: list[float]
    matches_a_season: int
    matches_to_peak: int
    aptitude: list[float]
    rookie_skill: float
    rookie_ages: list[int]
    retire_ages: list[int]
    loyalty: list[float]
    wage: list[float]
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


@dataclass(frozen=True, slots=True)
class _Agents:
    notice: int
    scouting: float


@dataclass(frozen=True, slots=True)
class _Research:
    costs: list[float]
    days: int
    upkeep: float
    starting: list[float]


@dataclass(frozen=True, slots=True)
class _Core:
    skill: float
    gravity: float
    prize: float
    fame: float


@dataclass(frozen=True, slots=True)
class _Planners:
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
    tasks: dict[str, int]


WORLDS = tuning(_Worlds, "galaxy", "worlds")
YOUTHS = tuning(_Youths, "galaxy", "youths")
STAFF = tuning(_Staff, "galaxy", "staff")
SETTLING = tuning(_Settling, "galaxy", "settling")
TOURING = tuning(_Touring, "galaxy", "touring")
DISCORD = tuning(_Discord, "galaxy", "discord")
COACHES = tuning(_Coaches, "galaxy", "coaches")
AGENTS = tuning(_Agents, "galaxy", "agents")
RESEARCH = tuning(_Research, "galaxy", "research")
CORE = tuning(_Core, "galaxy", "core")
PLANNERS = tuning(_Planners, "galaxy", "planners")
