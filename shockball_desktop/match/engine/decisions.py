"""Think and act: what the ballhandler does, and what everyone else expects of him."""

from collections.abc import Callable

from shockball_desktop.domain.player import BLOCKING, PASSING, THROWING, TOUGHNESS, VISION
from shockball_desktop.match.engine.side import Side
from shockball_desktop.match.sport import LONGEST_SHOT, PASS, RUN, SHOT
from shockball_desktop.rules.sections.match import PerceptionRules


def make_up_minds(
    attack: Side, defence: Side, holder: int, distance: int, random: Callable[[], float]
) -> tuple[int, list[int], list[int]]:
    """The ballhandler's move, then the move that each attacker and each defender expects, by slot."""
    perception = attack.rules.perception
    skills, style = attack.field[holder].skills, attack.styles[holder]
    throwing, passing = skills[THROWING] * style[THROWING], skills[PASSING] * style[PASSING]
    lean = skills[TOUGHNESS] * style[TOUGHNESS] + skills[BLOCKING] * style[BLOCKING] - throwing - passing
    limit = perception.strongest_lean
    lean = limit if lean > limit else -limit if lean < -limit else lean

    in_range = distance <= LONGEST_SHOT
    if in_range and _believes_in_range(perception, distance, skills[VISION], random()):
        move = SHOT
    else:
        move = RUN if lean > (random() - 0.5) * perception.whim else PASS

    # Each of the others sees his leaning through a blur that vision narrows.
    mates, defenders = [], []
    for athlete in attack.field:
        mates.append(RUN if lean > (random() - 0.5) * athlete.blur else PASS)
    mates[holder] = move
    for athlete in defence.field:
        if lean > (random() - 0.5) * athlete.blur:
            defenders.append(RUN)
        elif in_range and throwing - passing > (random() - 0.5) * athlete.blur * perception.throw_blur:
            defenders.append(SHOT)
        else:
            defenders.append(PASS)
    return move, mates, defenders


def _believes_in_range(perception: PerceptionRules, distance: int, vision: float, chance: float) -> bool:
    error = perception.range_error + perception.range_error_per_point * (100.0 - vision)
    return distance == 0 or distance + (2.0 * chance - 1.0) * error <= perception.range
