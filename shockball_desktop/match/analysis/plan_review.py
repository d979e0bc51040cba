"""Whether a side's plan worked: what each decision was worth before any luck, and what came of it on the day."""

from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import NamedTuple

from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.instructions import INSTRUCTIONS, NO_INSTRUCTIONS, Duty, Post, order_words
from shockball_desktop.domain.names import surnames
from shockball_desktop.domain.tactics import Formation, Tactics, posts_of
from shockball_desktop.match.analysis.boxscore import BoxScore, StatLine
from shockball_desktop.match.analysis.evidence import Evidence, of_duty, of_instruction
from shockball_desktop.match.analysis.plays import Tried, plays_tried
from shockball_desktop.match.events import SHOTS
from shockball_desktop.match.replay.record import CAPTAIN, CHANGE, FORMATION, PLANNED, Record, Worth
from shockball_desktop.match.replay.timeline import Timeline
from shockball_desktop.text.formats import listed
from shockball_desktop.text.translate import tr

_PLAIN = Tactics()


class Decision(NamedTuple):
    minute: int | None
    """The minutes played when it was made; None if it was part of the plan."""
    order: str
    """As in "They will …"."""
    gain: float | None
    """What it added to the chance of a win, if that was forecast."""
    by_coach: bool
    evidence: list[Evidence]


def worth_of(timeline: Timeline, side: int, about: str) -> tuple[float, float] | None:
    """The side's chance of winning without what `Worth.about` names and with it, if that was forecast."""
    found = (one for one in timeline.record.worth if (one.side, one.about) == (side, about))
    return next(((one.without / 1000, one.chance / 1000) for one in found), None)


def expected_goals(record: Record, side: int) -> float | None:
    """What its shots were worth, by the true chance of each, if the match kept its workings."""
    whys = [
        record.whys[one.tick - 1] for one in record.events if record.whys and one.side == side and one.kind in SHOTS
    ]
    chances = [why.success for why in whys if why.success is not None]
    return add_up(chances, 0.0) if record.whys and len(chances) == len(whys) else None


def so_far(timeline: Timeline, side: int) -> list[tuple[str, Evidence]]:
    """For each team instruction that is in force, its name and what has come of it since it was given."""
    plays, found = list(plays_tried(timeline)), []
    for name, neutral in NO_INSTRUCTIONS.items():
        choice = getattr(timeline.frames[-1].sides[side].tactics, name)
        if choice is not neutral and (
            evidence := of_instruction(name, choice, side, _while(name, choice, side, plays[::-1]))
        ):
            found.append((name, evidence))
    return found


def _while(name: str, choice: object, side: int, plays: Iterable[Tried]) -> Iterator[Tried]:
    return takewhile(lambda one: getattr(one.tactics[side], name) is choice, plays)


def review_plan(timeline: Timeline, side: int) -> list[Decision]:
    return list(_Review(timeline, side).decisions())


class _Review:
    def __init__(self, timeline: Timeline, side: int) -> None:
        self._timeline, self._side, self._record = timeline, side, timeline.record
        self._plays = list(plays_tried(timeline))
        self._worth = [one for one in timeline.record.worth if one.side == side]

    def decisions(self) -> Iterator[Decision]:
        before, gains = self._record.sheets[self._side].tactics, {one.about: _gain(one) for one in self._worth}
        for worth in (one for one in self._worth if one.about == FORMATION):
            shapes = {"ours": before.formation.label, "his": Formation[worth.choice].label}
            yield Decision(None, tr("line up in {ours} instead of {his}", **shapes), _gain(worth), False, [])
        for name in PLANNED:
            if getattr(before, name) != getattr(_PLAIN, name):
                evidence = self._evidence([name], before, 0)
                yield Decision(None, self._order(name, before, 0), gains.get(name), False, evidence)
        lines = BoxScore(self._record).lines[self._side]
        yield from (self._personal(one, lines[one.player]) for one in self._worth if one.player is not None)
        changes = {one.minute: one for one in self._worth if one.about == CHANGE}
        for frame in self._timeline.frames[1:]:
            after, played = frame.cast[self._side].tactics, frame.tick - 1
            names = [name for name in ("formation", *PLANNED) if getattr(after, name) != getattr(before, name)]
            if names:
                change, orders = changes.get(played), listed(self._order(name, after, frame.tick) for name in names)
                gain, by_coach = (_gain(change), change.by_coach) if change else (None, True)
                yield Decision(played, orders, gain, by_coach, self._evidence(names, after, played))
            before = after

    def _personal(self, worth: Worth, line: StatLine) -> Decision:
        name = self._record.name(self._side, worth.player or 0)
        if worth.about == CAPTAIN:
            return Decision(None, tr("make {player} captain", player=name), _gain(worth), False, [])
        duty = Duty(worth.choice)
        order = tr("tell {player}: “{duty}”", player=name, duty=duty.label)
        return Decision(None, order, _gain(worth), False, [of_duty(duty, line)])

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
        if name == "threshold":
            return tr("change players below {energy} energy", energy=choice)
        if name == "style":
            return tr("use the style {style}", style=choice.label)
        return tr("set boost to {boost}", boost=choice.label)

    def _evidence(self, names: list[str], tactics: Tactics, played: int) -> list[Evidence]:
        later = [one for one in self._plays if one.event.tick > played]
        given = {name: getattr(tactics, name) for name in names if name in INSTRUCTIONS}
        found = (
            of_instruction(name, choice, self._side, _while(name, choice, self._side, later))
            for name, choice in given.items()
            if choice is not NO_INSTRUCTIONS[name]
        )
        return [evidence for evidence in found if evidence]


def _gain(worth: Worth) -> float:
    return (worth.chance - worth.without) / 1000
