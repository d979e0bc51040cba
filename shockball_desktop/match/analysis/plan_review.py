"""Whether a side's instructions worked, by what happened while each was in force."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple

from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.instructions import NO_INSTRUCTIONS, Choice, Lane, Shooting
from shockball_desktop.match.analysis.plays import Tried, plays_tried
from shockball_desktop.match.events import Kind
from shockball_desktop.match.replay.record import Record
from shockball_desktop.match.replay.timeline import Timeline
from shockball_desktop.text.translate import plural, tr

_LEAST_PLAYS = 5
"""An instruction that was in force for fewer says nothing."""
_CLEAR_SHARE, _CLEAR_COUNT, _FAIR_SHOOTING = 0.1, 2, 0.42
_OF_DEFENCE = ("defence", "mark")


class Judged(NamedTuple):
    name: str
    choice: Choice
    first_minute: int
    """0 if it held from the kickoff."""
    verdict: int
    """1 if it worked, -1 if it backfired, and 0 if it made no clear difference."""
    evidence: str


def worth_at_kickoff(record: Record, side: int) -> tuple[float, float] | None:
    """The side's chance of winning without its instructions and with them, if the match had a forecast."""
    return (record.unplanned[side] / 1000, record.outlook[0][side] / 1000) if record.outlook else None


def review_plan(timeline: Timeline, side: int) -> list[Judged]:
    spells: defaultdict[tuple[str, Choice], list[Tried]] = defaultdict(list)
    for tried in plays_tried(timeline):
        for name, neutral in NO_INSTRUCTIONS.items():
            choice = getattr(tried.tactics[side], name)
            if choice is not neutral and (tried.event.side != side) == (name in _OF_DEFENCE):
                spells[name, choice].append(tried)
    first = timeline.record.sheets[side].tactics
    judged = [
        Judged(
            name, choice, 0 if getattr(first, name) is choice else plays[0].event.tick, *_JUDGES[name](choice, plays)
        )
        for (name, choice), plays in spells.items()
        if len(plays) >= _LEAST_PLAYS
    ]
    return sorted(judged, key=lambda one: (list(NO_INSTRUCTIONS).index(one.name), one.first_minute))


def _lane(choice: Choice, plays: list[Tried]) -> tuple[int, str]:
    moves, lane = [one for one in plays if not one.is_shot], Lane(choice).number
    (won, there), (others, rest) = (
        _came_off(one for one in moves if (one.lane == lane) == wanted) for wanted in (True, False)
    )
    words = tr(
        "{won} of {there} runs and passes came off in that lane, and {others} of {rest} in the others.",
        won=won,
        there=there,
        others=others,
        rest=rest,
    )
    return _compared(won, there, others, rest), words


def _length(_: Choice, plays: list[Tried]) -> tuple[int, str]:
    beat, stopped = _matchups(one for one in plays if not one.is_shot)
    words = tr(
        "Plays that found a defence they could beat: {beat}. Plays that ran into the one that stops them: {stopped}.",
        beat=beat,
        stopped=stopped,
    )
    return _sign(beat - stopped, _CLEAR_COUNT), words


def _shooting(choice: Choice, plays: list[Tried]) -> tuple[int, str]:
    early = choice is Shooting.EARLY
    goals, shots = _came_off(one for one in plays if one.is_shot and (one.distance > 1) == early)
    if early:
        words = plural(
            "{goals} of {n} shot from two or more steps out went in.",
            "{goals} of {n} shots from two or more steps out went in.",
            shots,
            goals=goals,
        )
    else:
        words = plural(
            "{goals} of {n} shot from close in went in.",
            "{goals} of {n} shots from close in went in.",
            shots,
            goals=goals,
        )
    return _sign(goals - _FAIR_SHOOTING * shots, 0.7), words


def _defence(choice: Choice, plays: list[Tried]) -> tuple[int, str]:
    met = [one for one in plays if one.event.defence == choice]
    (beaten, right), (won, tried) = _matchups(met), _came_off(met)
    words = tr(
        "It stopped {stops} of {tried} plays. It was the right defence for {right}, and the wrong one for {wrong}.",
        stops=tried - won,
        tried=tried,
        right=right,
        wrong=beaten,
    )
    return _sign(right - beaten, _CLEAR_COUNT), words


def _mark(choice: Choice, plays: list[Tried]) -> tuple[int, str]:
    (won, theirs), (others, rest) = (
        _came_off(one for one in plays if (one.post is choice) == wanted) for wanted in (True, False)
    )
    goals = add_up(one.post is choice and one.event.kind is Kind.GOAL for one in plays)
    words = tr(
        "That stack failed with {failed} of {theirs} plays and scored {goals}. "
        "The other three failed with {others} of {rest}.",
        failed=theirs - won,
        theirs=theirs,
        goals=goals,
        others=rest - others,
        rest=rest,
    )
    return _compared(others, rest, won, theirs), words


def _came_off(plays: Iterable[Tried]) -> tuple[int, int]:
    results = [one.came_off for one in plays]
    return results.count(True), len(results)


def _matchups(plays: Iterable[Tried]) -> tuple[int, int]:
    """Those that beat the defence, and those that it stopped."""
    signs = [one.event.matchup for one in plays]
    return signs.count(1), signs.count(-1)


def _compared(won: int, tried: int, others: int, rest: int) -> int:
    return _sign(won / tried - others / rest, _CLEAR_SHARE) if tried and rest else 0


def _sign(lead: float, clear: float) -> int:
    return (lead >= clear) - (lead <= -clear)


_JUDGES: dict[str, Callable[[Choice, list[Tried]], tuple[int, str]]] = {
    "lane": _lane,
    "length": _length,
    "shooting": _shooting,
    "defence": _defence,
    "mark": _mark,
}
