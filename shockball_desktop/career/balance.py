"""The career's balance numbers. `resources/balance/career.toml` and `players.toml` explain each one."""

from dataclasses import dataclass

from shockball_desktop.domain.resources import tuning, tunings


@dataclass(frozen=True, slots=True)
class _World:
    overall: list[float]
    club_spread: float
    player_spread: float
    ages: list[int]
    age_tilt: float
    free_agents: float
    free_overall: float
    free_spread: float
    opening_cash: float
    founding_cash: int
    own_age: int
    own_overall: float
    own_edge: float
    own_growth: float


@dataclass(frozen=True, slots=True)
class _Youth:
    ages: list[int]
    overall: float
    spread: float
    per_academy_level: float
    first_refusal_days: int
    patience: int


@dataclass(frozen=True, slots=True)
class _Market:
    largest_squad: int
    premium_from: float
    premium: float
    decision_days: int
    lapse_days: int
    snub_days: int
    own_offer_days: int
    yearly_growth: float
    yearly_decline: float
    scout_width: float
    scout_width_per_level: float
    own_scout_width: float


@dataclass(frozen=True, slots=True)
class _Income:
    season: list[float]
    prizes: float
    prize_tilt: float
    cup_round: float
    cup_growth: float
    parachute: float
    staff: float


@dataclass(frozen=True, slots=True)
class _Gate:
    fans: list[float]
    ticket: list[float]
    dearest: int
    form: float
    cup: float
    fan_pull: float
    success: float
    greed: float
    seats: list[int]


@dataclass(frozen=True, slots=True)
class _Facility:
    costs: list[float]
    upkeep: float


@dataclass(frozen=True, slots=True)
class _Estate:
    starting_level: list[float]
    resale: float
    growth_per_level: float
    interest: float
    rescue: float
    rescue_confidence: int
    levy_above: float
    levy: float
    licence: int


@dataclass(frozen=True, slots=True)
class _Board:
    confidence: int
    slack: int
    per_place: int
    met: int
    cup: int
    debt: int
    steepest_fall: int
    sacked_below: int
    job_offers: int


@dataclass(frozen=True, slots=True)
class _Deals:
    last_week: int
    pay: float
    pay_surplus: float
    ask_starter: float
    ask_spare: float
    ask_surplus: float
    keen: float
    gift: int
    days_open: int
    approach: float


@dataclass(frozen=True, slots=True)
class _Ai:
    reserve: float
    wage_share: float
    wealth_share: float
    least_gain: float
    opening_bid: float
    raise_by: float
    appetite: list[float]
    taste: float
    keep: list[float]
    let_go: float
    early_share: float
    fresh: float
    rested: float
    drills: dict[str, str]


@dataclass(frozen=True, slots=True)
class _Fame:
    per_game: list[float]
    per_goal: list[float]
    title: float
    award: list[float]
    hall: float


@dataclass(frozen=True, slots=True)
class _Development:
    growth_rate: float
    full_points: float
    full_minutes: float
    training_share: float
    decline_age: int
    decline_per_year: float
    leadership_per_match: float
    most_leadership: float


@dataclass(frozen=True, slots=True)
class _Morale:
    pull: float
    level: float
    per_result: float
    for_playing: float
    for_pay: float


WORLD = tuning(_World, "career", "world")
YOUTH = tuning(_Youth, "career", "youth")
MARKET = tuning(_Market, "career", "market")
INCOME = tuning(_Income, "career", "income")
GATE = tuning(_Gate, "career", "gate")
FACILITIES = tunings(_Facility, "career", "facilities")
ESTATE = tuning(_Estate, "career", "estate")
BOARD = tuning(_Board, "career", "board")
DEALS = tuning(_Deals, "career", "deals")
AI = tuning(_Ai, "career", "ai")
FAME = tuning(_Fame, "career", "fame")
DEVELOPMENT = tuning(_Development, "players", "development")
MORALE = tuning(_Morale, "players", "morale")
