"""What came of an instruction on the day, counted from the plays while it held."""

from collections.abc import Callable, Iterable
from dataclasses import asdict
from typing import NamedTuple

from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.instructions import Duty, Lane, Shooting
from shockball_desktop.match.analysis.boxscore import StatLine
from shockball_desktop.match.analysis.plays import Tried
from shockball_desktop.match.events import Kind
from shockball_desktop.text.translate import Phrase, plural, tr

_LEAST_PLAYS, _CLEAR = 4, 0.1
"""Fewer plays than the first say nothing, and nor do two shares that differ by less than the second."""
_USUAL_MOVE, _USUAL_SHOT = 0.75, 0.45
"""About the share of runs and passes, and of shots, that come off between equal sides."""
_OF_DEFENCE = ("defence", "mark")
_DEEDS = {
    Duty.SHOOT: Phrase("Shots: {shots}. Goals: {goals}."),
    Duty.CREATE: Phrase("Passes completed: {passes}. Assists: {assists}."),
    Duty.CARRY: Phrase("Runs completed: {runs}. Balls lost: {turnovers}."),
    Duty.TACKLE: Phrase("Tackles: {tackles}. Blocks: {blocks}. Fouls: {fouls}."),
}


class Evidence(NamedTuple):
    facts: str
    verdict: int = 0
    """1 if it came off, -1 if it did not, and 0 if the facts do not say."""


def of_instruction(name: str, choice: str, side: int, spell: Iterable[Tried]) -> Evidence | None:
    """None if there were too few plays. A play that the side's own manager called owes nothing to the plan."""
    plays = [one for one in spell if (one.event.side != side) == (name in _OF_DEFENCE)]
    plays = [one for one in plays if name == "mark" or not (one.exchange and side in one.exchange.people)]
    return _FACTS[name](choice, plays) if len(plays) >= _LEAST_PLAYS else None


def of_duty(duty: Duty, line: StatLine) -> Evidence:
    good, bad = {
        Duty.SHOOT: (line.goals, (line.shots - line.goals) // 2),
        Duty.CREATE: (line.assists, line.turnovers // 3),
        Duty.CARRY: (line.runs // 3, line.turnovers // 2),
        Duty.TACKLE: ((line.tackles + line.blocks) // 2, line.fouls),
    }[duty]
    return Evidence(_DEEDS[duty](**asdict(line)), _sign(good - bad, 1))


def _lane(choice: str, plays: list[Tried]) -> Evidence:
    moves, lane = [one for one in plays if not one.is_shot], Lane(choice).number
    (won, there), (others, rest) = (
        _came_off(one for one in moves if (one.lane == lane) == wanted) for wanted in (True, False)
    )
    if not (there and rest):
        return Evidence(
            tr("Every run and pass was in that lane.") if there else tr("The ball never reached that lane.")
        )
    facts = tr(
        "{won} of {there} runs and passes came off in that lane, and {others} of {rest} in the others.",
        won=won,
        there=there,
        others=others,
        rest=rest,
    )
    return Evidence(facts, _compared(won, there, others / rest))


def _length(_: str, plays: list[Tried]) -> Evidence:
    moves = [one for one in plays if not one.is_shot]
    (won, tried), (beat, stopped) = _came_off(moves), _matchups(moves)
    facts = tr(
        "{won} of {tried} runs and passes came off. {beat} met a defence that they beat, "
        "and {stopped} met the defence that stops them.",
        won=won,
        tried=tried,
        beat=beat,
        stopped=stopped,
    )
    verdict = _compared(won, tried, _USUAL_MOVE)
    return Evidence(facts, verdict if verdict * (beat - stopped) > 0 else 0)


def _shooting(choice: str, plays: list[Tried]) -> Evidence:
    (far_goals, far), (near_goals, near) = (
        _came_off(one for one in plays if one.is_shot and (one.distance > 1) == wanted) for wanted in (True, False)
    )
    from_far = plural(
        "{goals} of {n} shot from far out went in.", "{goals} of {n} shots from far out went in.", far, goals=far_goals
    )
    from_near = plural(
        "{goals} of {n} shot from close in went in.",
        "{goals} of {n} shots from close in went in.",
        near,
        goals=near_goals,
    )
    facts = " ".join([from_far] * bool(far) + [from_near] * bool(near)) or tr("There was no shot.")
    goals, shots = (far_goals, far) if choice == Shooting.EARLY else (near_goals, near)
    return Evidence(facts, 1 if goals > 2 else _sign(goals - _USUAL_SHOT * shots, 0.8))


def _defence(choice: str, plays: list[Tried]) -> Evidence:
    met = [one for one in plays if one.event.defence == choice]
    if not met:
        return Evidence(tr("The side never showed it."))
    won, tried = _came_off(met)
    if tried < _LEAST_PLAYS:
        return Evidence(tr("The side has shown it too seldom to judge."))
    facts = plural(
        "It stopped {stops} of {n} play. An ordinary defence would have stopped about {usual}.",
        "It stopped {stops} of {n} plays. An ordinary defence would have stopped about {usual}.",
        tried,
        stops=tried - won,
        usual=tried - (usual := round(add_up(_USUAL_SHOT if one.is_shot else _USUAL_MOVE for one in met))),
    )
    if goals := _goals(one for one in met if one.event.matchup > 0):
        facts += " " + plural(
            "It is open to shots, and let in {n} goal.", "It is open to shots, and let in {n} goals.", goals
        )
    return Evidence(facts, -1 if goals > 2 else _sign(usual - won, 2))


def _mark(choice: str, plays: list[Tried]) -> Evidence:
    marked, free = ([one for one in plays if (one.post is choice) == wanted] for wanted in (True, False))
    (won, theirs), (others, rest), goals = _came_off(marked), _came_off(free), _goals(marked)
    if not theirs:
        return Evidence(tr("The marked players never had the ball."))
    facts = tr(
        "The marked players lost the ball on {failed} of {theirs} plays and scored {goals}. "
        "The rest of their team lost it on {others} of {rest} and scored {more}.",
        failed=theirs - won,
        theirs=theirs,
        goals=goals,
        others=rest - others,
        rest=rest,
        more=_goals(free),
    )
    return Evidence(facts, -1 if goals > 1 else -_compared(won, theirs, others / max(1, rest)))


def _compared(won: int, tried: int, usual: float) -> int:
    return _sign(won / tried - usual, _CLEAR) if tried >= _LEAST_PLAYS else 0


def _sign(lead: float, clear: float) -> int:
    return (lead >= clear) - (lead <= -clear)


def _goals(plays: Iterable[Tried]) -> int:
    return add_up(one.event.kind is Kind.GOAL for one in plays)


def _came_off(plays: Iterable[Tried]) -> tuple[int, int]:
    results = [one.came_off for one in plays]
    return results.count(True), len(results)


def _matchups(plays: Iterable[Tried]) -> tuple[int, int]:
    """Those that beat the defence, and those that it stopped."""
    signs = [one.event.matchup for one in plays]
    return signs.count(1), signs.count(-1)


_FACTS: dict[str, Callable[[str, list[Tried]], Evidence]] = {
    "lane": _lane,
    "length": _length,
    "shooting": _shooting,
    "defence": _defence,
    "mark": _mark,
}
