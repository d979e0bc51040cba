"""The league, the market, money, and how the computer runs a club."""

from collections.abc import Mapping
from functools import cached_property

from shockball_desktop.domain.tactics import Role
from shockball_desktop.rules.section import Section


class LeagueRules(Section, frozen=True):
    points_for_win: int
    points_for_draw: int
    pre_season_weeks: int
    least_playing_weeks: int
    close_season_weeks: int
    most_promoted: int
    clubs_per_promotion: int
    bookings_for_a_ban: int
    young_age: int


class ContractRules(Section, frozen=True):
    most_seasons: int
    signing_bonus: int
    value_scale: int
    value_power: float

    def market_value(self, overall: float) -> int:
        """The nudges keep rounding error from costing a whole number its floor."""
        return self._market_values[int(overall + 1e-9)]

    def bonus_from(self, payment: int) -> int:
        """The part of a contract's payment that goes to the player's own account."""
        return payment * self.signing_bonus // 100

    @cached_property
    def _market_values(self) -> tuple[int, ...]:
        return tuple(int(self.value_scale * overall**self.value_power + 1e-6) for overall in range(101))


class NewsRules(Section, frozen=True):
    notable_price: int
    notable_pressure: int


class StartRules(Section, frozen=True):
    overall: tuple[float, float, float]
    club_spread: float
    player_spread: float
    ages: tuple[int, int]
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
    licence: int


class YouthRules(Section, frozen=True):
    ages: tuple[int, int]
    overall: float
    spread: float
    per_academy_level: float
    first_refusal_days: int
    patience: int


class MarketRules(Section, frozen=True):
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


class IncomeRules(Section, frozen=True):
    season: tuple[float, float, float]
    prizes: float
    prize_tilt: float
    cup_round: float
    cup_growth: float
    cup_paid_rounds: int
    least_sponsorship: float
    levy_above: float
    levy: float
    parachute: float
    staff: float


class GateRules(Section, frozen=True):
    fans: tuple[int, int, int]
    ticket: tuple[int, int, int]
    dearest: int
    form: float
    cup: float
    fan_pull: float
    success: float
    greed: float
    seats: tuple[int, ...]


class FacilityRules(Section, frozen=True):
    costs: tuple[float, ...]
    upkeep: float


class BuildingRules(Section, frozen=True):
    starting_level: tuple[float, float, float]
    resale: float
    growth_per_level: float


class DebtRules(Section, frozen=True):
    interest: float
    rescue: float
    rescue_confidence: int


class BoardRules(Section, frozen=True):
    confidence: int
    slack: int
    per_place: int
    met: int
    cup: int
    debt: int
    steepest_fall: int
    sacked_below: int
    job_offers: int


class DealRules(Section, frozen=True):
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


class AiRules(Section, frozen=True):
    reserve: float
    wage_share: float
    wealth_share: float
    least_gain: float
    opening_bid: float
    raise_by: float
    appetite: tuple[float, float]
    taste: float
    keep: tuple[float, float]
    let_go: float
    early_share: float
    fresh: float
    rested: float
    young: int
    later_shares: tuple[float, float]
    long_injury: int
    least_share: float
    reserve_weight: float
    fit_within: int
    shoppers: int
    suitors: int
    suitor_premium: float
    scout_finds: int
    money_week: int
    deep_debt: float
    builds_below: float
    sells_above: float
    drills: Mapping[Role, str]


class FameRules(Section, frozen=True):
    per_game: tuple[float, float, float]
    per_goal: tuple[float, float, float]
    title: float
    award: tuple[float, float, float]
    hall: float
