"""Called matches, and the coach's clock."""

from collections.abc import Mapping

from shockball_desktop.rules.section import Section


class CallingRules(Section, frozen=True):
    points_per_outcome: float
    long_shot: float
    point_blank: float
    caught_out: float
    enough: Mapping[str, int]


class PredictabilityRules(Section, frozen=True):
    dropped: int
    pass_reward_under: int
    pass_penalty_over: int
    run_reward_up_to: int
    run_penalty_over: int
    ratio_above: int
    ratio_below: int
    any_penalty_over: int


class PlayRules(Section, frozen=True):
    move: str
    steps: int
    skill: str
    against: str
    edge: float
    swing: float
    beats: str
    stops: str


class CallerRules(Section, frozen=True):
    finish: float
    advance: float
    doubt: float
    certainty: float
    bluff: tuple[float, float]
    memory: float
    prior: float
    late: int
    urgency: float


class BreakRules(Section, frozen=True):
    count: int
    length: int
