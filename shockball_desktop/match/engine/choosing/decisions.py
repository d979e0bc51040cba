"""Think and act: what the ballhandler does, and what everyone else expects of him.

Each rule is a margin that must beat a random error. The engine draws the errors, and `chances_of_moves` and
`chances_of_guesses` work out what they come to.
"""

from collections.abc import Callable

from shockball_desktop.domain.arithmetic import clamp
from shockball_desktop.domain.player import BLOCKING, PASSING, THROWING, TOUGHNESS, VISION
from shockball_desktop.match.engine.athlete import Athlete
from shockball_desktop.match.engine.side import Side
from shockball_desktop.match.sport import PASS, RUN, SHOT
from shockball_desktop.rules.sections.match import PerceptionRules

ByMove = tuple[float, float, float]


def leanings(side: Side, slot: int, athlete: Athlete) -> tuple[float, float]:
    """How far he leans to a run rather than a throw, and how far he looks more like a shooter than a passer."""
    skills, style = athlete.skills, side.styles[slot]
    throwing, passing = skills[THROWING] * style[THROWING], skills[PASSING] * style[PASSING]
    lean = skills[TOUGHNESS] * style[TOUGHNESS] + skills[BLOCKING] * style[BLOCKING] - throwing - passing
    perception = side.rules.perception
    lean, limit = lean * perception.skill_lean + side.leans[slot] + athlete.duty.lean, perception.strongest_lean
    return limit if lean > limit else -limit if lean < -limit else lean, throwing - passing


def shooting_range(side: Side, slot: int, athlete: Athlete, lane: int) -> tuple[float, float]:
    """The steps from which he is willing to shoot, and the most by which he misjudges them."""
    rules = side.rules
    error = rules.perception.range_error + rules.perception.range_error_per_point * (100.0 - athlete.skills[VISION])
    willing = side.ranges[slot] + athlete.duty.range
    return willing + rules.shots.flank_range if lane else willing, error


def make_up_minds(
    attack: Side, defence: Side, holder: int, distance: int, lane: int, random: Callable[[], float]
) -> tuple[int, list[int], list[int]]:
    """The ballhandler's move, then the move that each attacker and each defender expects, by slot."""
    perception, (nearest, furthest) = attack.rules.perception, attack.rules.shots.distances
    handler = attack.field[holder]
    lean, threat = leanings(attack, holder, handler)
    in_range = shoots = distance <= furthest
    if in_range:
        willing, error = shooting_range(attack, holder, handler, lane)
        shoots = distance + (2.0 * random() - 1.0) * error <= willing or distance <= nearest
    move = SHOT if shoots else RUN if lean > (random() - 0.5) * perception.whim else PASS

    # Each of the others sees his leaning through a blur that vision narrows.
    mates, defenders = [], []
    for athlete in attack.field:
        mates.append(RUN if lean > (random() - 0.5) * athlete.blur else PASS)
    mates[holder] = move
    if in_range:
        lean = _seen_in_range(perception, lean)
    for athlete in defence.field:
        if lean > (random() - 0.5) * athlete.blur:
            defenders.append(RUN)
        elif in_range and threat > (random() - 0.5) * athlete.blur * perception.throw_blur:
            defenders.append(SHOT)
        else:
            defenders.append(PASS)
    return move, mates, defenders


def chances_of_moves(side: Side, slot: int, athlete: Athlete, distance: int, lane: int) -> ByMove:
    nearest, furthest = side.rules.shots.distances
    shot = float(distance <= nearest)
    if nearest < distance <= furthest:
        willing, error = shooting_range(side, slot, athlete, lane)
        shot = _beats(willing - distance, 2.0 * error)
    run = _beats(leanings(side, slot, athlete)[0], side.rules.perception.whim)
    return (1 - shot) * run, (1 - shot) * (1 - run), shot


def chances_of_guesses(side: Side, slot: int, athlete: Athlete, blur: float, in_range: bool) -> ByMove:
    """For a player who watches him through this blur."""
    lean, threat = leanings(side, slot, athlete)
    if in_range:
        lean = _seen_in_range(side.rules.perception, lean)
    run, shot = _beats(lean, blur), in_range * _beats(threat, blur * side.rules.perception.throw_blur)
    return run, (1 - run) * (1 - shot), (1 - run) * shot


def _seen_in_range(perception: PerceptionRules, lean: float) -> float:
    heeded, fear = perception.in_range
    return lean * heeded - fear


def _beats(margin: float, spread: float) -> float:
    """The chance that it is above an error which is spread evenly about 0."""
    return clamp(0.5 + margin / spread, 0.0, 1.0) if spread else float(margin >= 0)
