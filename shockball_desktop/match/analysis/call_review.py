"""A report on one person's calling."""

from bisect import bisect
from collections import Counter
from typing import NamedTuple

from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.calls import NO_CALL, title
from shockball_desktop.match.analysis.plays import Tried, plays_tried
from shockball_desktop.match.replay.timeline import Timeline
from shockball_desktop.text.translate import Phrase, tr

_LEAST_CALLS = 8
_GRADES = (
    Phrase("They read you like a book"),
    Phrase("They had the better of the guessing"),
    Phrase("Honours even"),
    Phrase("You had the better of the guessing"),
    Phrase("You read them like a book"),
)
_LETTERS, _LIMITS = "EDCBA", (-0.2, -0.07, 0.07, 0.2)
"""By the calls won less those lost, as a share of all. A reward or a penalty counts a quarter as much."""
_VARIETY = 0.25


class CallReview(NamedTuple):
    grade: str
    headline: str
    lines: list[str]


def review_calls(timeline: Timeline, side: int) -> CallReview | None:
    """None unless he called enough to judge. It grades the calls, and not how the rolls fell."""
    called = [one for one in plays_tried(timeline) if one.exchange and side in one.exchange.people]
    # A shot from the last step is forced, so it is nobody's guess.
    called = [one for one in called if not (one.is_shot and one.distance <= 1)]
    if len(called) < _LEAST_CALLS:
        return None
    lines, marks = [], 0.0
    for attacking, wording in (
        (True, Phrase("With the ball you outguessed them on {won} of {calls} calls, and were outguessed on {lost}.")),
        (False, Phrase("Without it you outguessed them on {won} of {calls} calls, and were outguessed on {lost}.")),
    ):
        gains = [_gain(one, side) for one in called if (one.event.side == side) == attacking]
        lines.append(wording(won=gains.count(1), lost=gains.count(-1), calls=len(gains)))
        marks += add_up(gains)
    if bluffs := [
        _gain(one, side) for one in called if one.exchange and one.exchange.shown not in ("", _calls(one, side)[1])
    ]:
        lines.append(
            tr("Their bluffs: {bluffs}. Those that caught you: {caught}.", bluffs=len(bluffs), caught=bluffs.count(-1))
        )
    variety = [one.exchange.verdict for one in called if one.exchange and one.event.side == side]
    lines.append(
        tr(
            "Plays rewarded for variety: {rewards}. Plays penalised for repetition: {penalties}.",
            rewards=variety.count(1),
            penalties=variety.count(-1),
        )
    )
    for attacking, wording in (
        (True, Phrase("For next time: their favourite defence was {call}, at {share:.0%} of their calls.")),
        (False, Phrase("Their favourite play was {call}, at {share:.0%}.")),
    ):
        theirs = Counter(
            _calls(one, side)[1] for one in called if (one.event.side == side) == attacking and not one.is_shot
        )
        lines += [wording(call=title(call), share=count / theirs.total()) for call, count in theirs.most_common(1)]
    rank = bisect(_LIMITS, (marks + _VARIETY * add_up(variety)) / len(called))
    return CallReview(_LETTERS[rank], _GRADES[rank](), lines)


def _calls(tried: Tried, side: int) -> tuple[str, str]:
    """His, and theirs."""
    play, defence = tried.exchange[:2] if tried.exchange else ("", "")
    return (play, defence) if tried.event.side == side else (defence, play)


def _gain(tried: Tried, side: int) -> int:
    if NO_CALL in (calls := _calls(tried, side)):
        return (calls[1] == NO_CALL) - (calls[0] == NO_CALL)
    return tried.event.matchup if tried.event.side == side else -tried.event.matchup
