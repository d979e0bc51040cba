"""A side's strength at kickoff, in the three numbers that the win probability needs."""

from shockball_desktop.domain.player import BLOCKING, PASSING, THROWING, TOUGHNESS
from shockball_desktop.domain.tactics import SLOTS, STACKED
from shockball_desktop.match.engine.side import Side
from shockball_desktop.match.engine.terms import terms_of
from shockball_desktop.match.sport import BUILD_UP, DEFENCE, FINISHING


def strengths(side: Side) -> tuple[float, float, float]:
    """Its eight players' mean build-up, finishing and defence at the start, in outcomes of the roll."""
    rules = side.rules
    build_up = finishing = defence = 0.0
    for athlete in side.roster[:STACKED]:
        slot = athlete.number % SLOTS
        skills, style = athlete.skills, side.styles[slot]
        share = athlete.spirit if athlete.role is side.roles[slot] else athlete.spirit + rules.modifiers.out_of_role
        share -= athlete.frailty * (100.0 - athlete.ceiling / 2)
        toughness, vision = skills[TOUGHNESS] * style[TOUGHNESS], athlete.sight
        build_up += ((toughness + skills[PASSING] * style[PASSING]) / 2 + vision) * share
        finishing += (skills[THROWING] * style[THROWING] + vision) * share
        defence += ((toughness + 2 * skills[BLOCKING] * style[BLOCKING]) / 3 + vision) * share
    scale, edge = STACKED * rules.roll.points_per_outcome / side.mean_rigged, side.team.offence
    return (
        build_up * side.factors[BUILD_UP] / scale + edge,
        finishing * side.factors[FINISHING] / scale + edge / terms_of(rules).odds.shot_weight,
        defence * side.factors[DEFENCE] / scale,
    )
