"""Whether a side's plan worked: what each decision was worth before any luck, and what came of it on the day."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict
from itertools import takewhile
from typing import NamedTuple

from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.instructions import INSTRUCTIONS, NO_INSTRUCTIONS, Duty, Lane, Post, order_words
from shockball_desktop.domain.names import surnames
from shockball_desktop.domain.tactics import Tactics, posts_of
from shockball_desktop.match.analysis.boxscore import BoxScore, StatLine
from shockball_desktop.match.analysis.plays import Tried, plays_tried
from shockball_desktop.match.events import Kind
from shockball_desktop.match.replay.record import CAPTAIN, CHANGE, PLAN, PLANNED, Worth
from shockball_desktop.match.replay.timeline import Timeline
from shockball_desktop.text.formats import listed
from shockball_desktop.text.translate import Phrase, plural, tr

_LEAST_PLAYS = 4
_OF_DEFENCE = ("defence", "mark")
_PLAIN = Tactics()
_DEEDS = {
    Duty.SHOOT: Phrase("Shots: {shots}. Goals: {goals}."),
    Duty.CREATE: Phrase("Passes completed: {passes}. Assists: {assists}."),
    Duty.CARRY: Phrase("Runs completed: {runs}. Balls lost: {turnovers}."),
    Duty.TACKLE: Phrase("Tackles: {tackles}. Blocks: {blocks}. Fouls: {fouls}."),
}


class Decision(NamedTuple):
    minute: int | None
    """The minutes played when it was made; None if it was part of the plan."""
    order: str
    """As in "They will …"."""
    gain: float | None
    """What it added to the chance of a win, if that was forecast."""
    by_coach: bool
    evidence: list[str]


def worth_of_plan(timeline: Timeline, side: int) -> tuple[float, float] | None:
    """The side's chance of winning without its team instructions and with them, if the match had a forecast."""
    found = (one for one in timeline.record.worth if (one.side, one.about) == (side, PLAN))
    return next(((one.without / 1000, one.chance / 1000) for one in found), None)


def review_plan(timeline: Timeline, side: int) -> list[Decision]:
    return list(_Review(timeline, side).decisions())


class _Review:
    def __init__(self, timeline: Timeline, side: int) -> None:
        self._timeline, self._side, self._record = timeline, side, timeline.record
        self._plays = list(plays_tried(timeline))
        self._worth = [one for one in timeline.record.worth if one.side == side]

    def decisions(self) -> Iterator[Decision]:
        before, gains = self._record.sheets[self._side].tactics, {one.about: _gain(one) for one in self._worth}
        for name in PLANNED:
            if getattr(before, name) is not getattr(_PLAIN, name):
                evidence = self._evidence([name], before, 0)
                yield Decision(None, self._order(name, before, 0), gains.get(name), False, evidence)
        lines = BoxScore(self._record).lines[self._side]
        yield from (self._personal(one, lines[one.player]) for one in self._worth if one.player is not None)
        changes = {one.minute: one for one in self._worth if one.about == CHANGE}
        for frame in self._timeline.frames[1:]:
            after, played = frame.cast[self._side].tactics, frame.tick - 1
            names = [name for name in ("formation", *PLANNED) if getattr(after, name) is not getattr(before, name)]
            if names:
                worth, orders = changes.get(played), listed(self._order(name, after, frame.tick) for name in names)
                gain, by_coach = (_gain(worth), worth.by_coach) if worth else (None, True)
                yield Decision(played, orders, gain, by_coach, self._evidence(names, after, played))
            before = after

    def _personal(self, worth: Worth, line: StatLine) -> Decision:
        name = self._record.name(self._side, worth.player or 0)
        if worth.about == CAPTAIN:
            return Decision(None, tr("make {player} captain", player=name), _gain(worth), False, [])
        duty = Duty(worth.choice)
        order = tr("tell {player}: “{duty}”", player=name, duty=duty.label)
        return Decision(None, order, _gain(worth), False, [_DEEDS[duty](**asdict(line))])

    def _order(self, name: str, tactics: Tactics, tick: int) -> str:
        choice = getattr(tactics, name)
        if name == "mark" and choice is not Post.NOBODY:
            theirs = self._timeline.frames[tick].cast[1 - self._side]
            slot = posts_of(theirs.roles).index(choice)
            names = [self._record.name(1 - self._side, line[slot]) for line in (theirs.field, theirs.bench)]
            return tr("mark {names}", names=listed(surnames(names)))
        if name in INSTRUCTIONS:
            return order_words(name, choice)
        if name == "formation":
            return tr("switch to {formation}", formation=choice.label)
        if name == "style":
            return tr("use the style {style}", style=choice.label)
        return tr("set boost to {boost}", boost=choice.label)

    def _evidence(self, names: list[str], tactics: Tactics, played: int) -> list[str]:
        """From the plays while each instruction held. A play that a person called owes nothing to the plan."""
        side, evidence = self._side, []
        later = [one for one in self._plays if one.event.tick > played]
        for name in names:
            if name in INSTRUCTIONS and (choice := getattr(tactics, name)) is not NO_INSTRUCTIONS[name]:
                spell = takewhile(lambda one: getattr(one.tactics[side], name) is choice, later)  # noqa: B023 - used at once
                plays = [one for one in spell if (one.event.side != side) == (name in _OF_DEFENCE)]
                plays = [one for one in plays if name == "mark" or not (one.exchange and side in one.exchange.people)]
                if len(plays) >= _LEAST_PLAYS:
                    evidence.append(_FACTS[name](choice, plays))
        return evidence


def _gain(worth: Worth) -> float:
    return (worth.chance - worth.without) / 1000


def _lane(choice: str, plays: list[Tried]) -> str:
    moves, lane = [one for one in plays if not one.is_shot], Lane(choice).number
    (won, there), (others, rest) = (
        _came_off(one for one in moves if (one.lane == lane) == wanted) for wanted in (True, False)
    )
    if not (there and rest):
        return tr("Every run and pass was in that lane.") if there else tr("The ball never reached that lane.")
    return tr(
        "{won} of {there} runs and passes came off in that lane, and {others} of {rest} in the others.",
        won=won,
        there=there,
        others=others,
        rest=rest,
    )


def _length(_: str, plays: list[Tried]) -> str:
    moves = [one for one in plays if not one.is_shot]
    (won, tried), (beat, stopped) = _came_off(moves), _matchups(moves)
    return tr(
        "{won} of {tried} runs and passes came off. Their defence was the wrong one for {beat}, "
        "and the right one for {stopped}.",
        won=won,
        tried=tried,
        beat=beat,
        stopped=stopped,
    )


def _shooting(_: str, plays: list[Tried]) -> str:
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
    return " ".join([from_far] * bool(far) + [from_near] * bool(near)) or tr("There was no shot.")


def _defence(choice: str, plays: list[Tried]) -> str:
    met = [one for one in plays if one.event.defence == choice]
    (beaten, right), (won, tried) = _matchups(met), _came_off(met)
    if not tried:
        return tr("The side never showed it.")
    words = tr(
        "It stopped {stops} of {tried} plays. It was the right defence for {right}, and the wrong one for {wrong}.",
        stops=tried - won,
        tried=tried,
        right=right,
        wrong=beaten,
    )
    if goals := _goals(one for one in met if one.event.matchup > 0):
        words += " " + plural(
            "It is open to shots, and let in {n} goal.", "It is open to shots, and let in {n} goals.", goals
        )
    return words


def _mark(choice: str, plays: list[Tried]) -> str:
    marked, free = ([one for one in plays if (one.post is choice) == wanted] for wanted in (True, False))
    (won, theirs), (others, rest) = _came_off(marked), _came_off(free)
    if not theirs:
        return tr("The marked players never had the ball.")
    return tr(
        "The marked players lost the ball on {failed} of {theirs} plays and scored {goals}. "
        "The rest of their team lost it on {others} of {rest} and scored {more}.",
        failed=theirs - won,
        theirs=theirs,
        goals=_goals(marked),
        others=rest - others,
        rest=rest,
        more=_goals(free),
    )


def _goals(plays: Iterable[Tried]) -> int:
    return add_up(one.event.kind is Kind.GOAL for one in plays)


def _came_off(plays: Iterable[Tried]) -> tuple[int, int]:
    results = [one.came_off for one in plays]
    return results.count(True), len(results)


def _matchups(plays: Iterable[Tried]) -> tuple[int, int]:
    """Those that beat the defence, and those that it stopped."""
    signs = [one.event.matchup for one in plays]
    return signs.count(1), signs.count(-1)


_FACTS: dict[str, Callable[[str, list[Tried]], str]] = {
    "lane": _lane,
    "length": _length,
    "shooting": _shooting,
    "defence": _defence,
    "mark": _mark,
}
