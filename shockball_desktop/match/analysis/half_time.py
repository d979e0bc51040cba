"""The one thing that stands out from the first half."""

from collections import Counter
from collections.abc import Iterator

from shockball_desktop.match.analysis.boxscore import BoxScore
from shockball_desktop.match.analysis.plays import Tried, plays_tried
from shockball_desktop.match.calls import title
from shockball_desktop.match.events import AWAY, HOME, Kind
from shockball_desktop.match.replay.timeline import Timeline
from shockball_desktop.text.translate import Phrase, plural, tr

_Finding = tuple[float, str]
_LANES = {
    -1: Phrase("{team} are getting through on their left: {won} of {tried} runs and passes came off there."),
    0: Phrase("{team} are getting through in the centre: {won} of {tried} runs and passes came off there."),
    1: Phrase("{team} are getting through on their right: {won} of {tried} runs and passes came off there."),
}


def diagnosis(timeline: Timeline, tick: int) -> str:
    box, plays = BoxScore(timeline.record, tick), [one for one in plays_tried(timeline) if one.event.tick <= tick]
    shots = {"home": box.total(HOME).shots, "away": box.total(AWAY).shots}
    findings = [(1.0, tr("Neither side has found a weakness yet. The shots are {home}–{away}.", **shots))]
    for side in (HOME, AWAY):
        findings += _of_side(box, side, [one for one in plays if one.event.side == side])
    return max(findings)[1]


def _of_side(box: BoxScore, side: int, plays: list[Tried]) -> Iterator[_Finding]:
    """Each with how much it stands out, on a rough common scale."""
    record, ours, theirs = box.record, box.total(side), box.total(1 - side)
    names = {"team": record.sheets[side].name, "other": record.sheets[1 - side].name}
    number, star = max(enumerate(box.lines[side]), key=lambda one: one[1].goals + one[1].assists)
    if (made := star.goals + star.assists) > 1:
        yield (
            1.3 * made,
            tr(
                "{other} cannot hold {player}. He has scored or made {made} of the {goals} goals against them.",
                player=record.name(side, number),
                made=made,
                goals=ours.goals,
                **names,
            ),
        )
    if ours.shots > theirs.shots + 1 and ours.goals <= theirs.goals:
        yield (
            1.2 + 0.6 * (ours.shots - theirs.shots),
            plural(
                "{team} are making the chances and wasting them: {shots} shots have brought {n} goal.",
                "{team} are making the chances and wasting them: {shots} shots have brought {n} goals.",
                ours.goals,
                shots=ours.shots,
                **names,
            ),
        )
    elif ours.shots > theirs.shots + 1:
        yield (
            0.6 * (ours.shots - theirs.shots),
            tr("{team} are well on top. The shots are {ours}–{theirs}.", ours=ours.shots, theirs=theirs.shots, **names),
        )
    moves = [one for one in plays if not one.is_shot]
    for lane, wording in _LANES.items():
        there = [one.came_off for one in moves if one.lane == lane]
        if len(there) > 4:
            yield (
                0.4 * there.count(True) - 1.1 * there.count(False),
                wording(won=there.count(True), tried=len(there), **names),
            )
    stopped = Counter(one.event.defence for one in moves if not one.came_off and one.event.defence)
    for defence, times in stopped.most_common(1):
        if times > 2:
            yield (
                0.7 * times,
                plural(
                    "{team} keep running into {defence}. They have lost the ball to it {n} time.",
                    "{team} keep running into {defence}. They have lost the ball to it {n} times.",
                    times,
                    defence=title(defence),
                    **names,
                ),
            )
    if any(
        one.kind is Kind.SENT_OFF and one.side == side and plays and one.tick <= plays[-1].event.tick
        for one in record.events
    ):
        yield 3.5, tr("{team} have had a player sent off, and a bot is in his place.", **names)
