"""Copies from the rules the numbers that a record keeps, so that it can be shown without them."""

from functools import lru_cache

from shockball_desktop.domain.tactics import Boost, Role
from shockball_desktop.match.replay.record import MarkScheme, OddsModel, Terms
from shockball_desktop.match.stacks import EnergyRates
from shockball_desktop.rules.ruleset import Ruleset


@lru_cache(maxsize=16)
def terms_of(rules: Ruleset) -> Terms:
    energy, odds = rules.energy, rules.odds
    marks = {
        role: MarkScheme(one.base, one.win, tuple(one.weights), tuple(one.weights.values()))
        for role, one in rules.marks.items()
    }
    shot_weight = rules.roll.points_per_outcome / rules.roll.shot_points_per_outcome
    return Terms(
        rules.match.half,
        rules.match.extra_time,
        EnergyRates(energy.drain, energy.drain_per_point, energy.regain, energy.regain_per_point, energy.headroom),
        tuple(rules.boosts[boost].drain for boost in Boost),
        tuple(surge.minutes for surge in rules.surges.values()),
        OddsModel(odds.advance, odds.finish, odds.stall, odds.per_outcome, shot_weight),
        marks[Role.WING],
        tuple(marks[role] for role in Role),
    )
