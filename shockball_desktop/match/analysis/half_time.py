"""The one thing that stands out from the first half."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from shockball_desktop.domain.calls import title
from shockball_desktop.domain.instructions import NO_INSTRUCTIONS, Defence, Shooting, order_words
from shockball_desktop.domain.names import surnames
from shockball_desktop.domain.tactics import posts_of
from shockball_desktop.match.analysis.boxscore import BoxScore
from shockball_desktop.match.analysis.plays import Tried, plays_tried
from shockball_desktop.match.events import AWAY, HOME, Kind
from shockball_desktop.match.replay.timeline import Timeline
from shockball_desktop.text.formats import listed
from shockball_desktop.text.translate import Phrase, plural, tr

_Finding = tuple[float, str]
_LANES = {
    -1: Phrase("{team} are getting through on their left: {won} of {tried} runs and passes came off there."),
    0: Phrase("{team} are getting through in the middle: {won} of {tried} runs and passes came off there."),
    1: Phrase("{team} are getting through on their right: {won} of {tried} runs and passes came off there."),
}
_BEST_LANE = {
    -1: Phrase("Your best lane against them is the left. So far {there} of your {plays} plays have been there."),
    0: Phrase("Your best lane against them is the middle. So far {there} of your {plays} plays have been there."),
    1: Phrase("Your best lane against them is the right. So far {there} of your {plays} plays have been there."),
}


def diagnosis(timeline: Timeline, tick: int) -> str:
    box, plays = BoxScore(timeline.record, tick), [one for one in plays_tried(timeline) if one.event.tick <= tick]
    shots = {"home": box.total(HOME).shots, "away": box.total(AWAY).shots}
    findings = [(1.0, tr("Neither side has found a weakness yet. The shots are {home}–{away}.", **shots))]
    for side in (HOME, AWAY):
        findings += _of_side(box, side, [one for one in plays if one.event.side == side])
    return max(findings)[1]


def case_for(timeline: Timeline, side: int, name: str, choice: Any) -> str:
    """To a coach: what in the first half speaks for changing that field of his tactics."""
    plays, theirs = list(plays_tried(timeline)), timeline.frames[-1].sides[1 - side]
    against, ours = ([one for one in plays if (one.event.side == side) == wanted] for wanted in (False, True))
    if name == "formation":
        shapes = {"theirs": theirs.tactics.formation.label, "ours": choice.label}
        if choice.counters is theirs.tactics.formation:
            return tr("They are in {theirs}, and {ours} counters it.", **shapes)
        return tr("Against their {theirs}, your players would do better in {ours}.", **shapes)
    if name == "style":
        return tr("Against this team, your players would do better with the style {style}.", style=choice.label)
    if choice is NO_INSTRUCTIONS[name]:
        return tr(
            "Your order to {order} does not suit the way that they are playing.",
            order=order_words(name, getattr(timeline.frames[-1].sides[side].tactics, name)),
        )
    if name == "lane":
        there = [one for one in ours if one.lane == choice.number]
        return _BEST_LANE[choice.number](there=len(there), plays=len(ours))
    if name == "mark":
        slot, made = posts_of(theirs.roles).index(choice), [one for one in against if one.post is choice]
        names = surnames([timeline.record.name(1 - side, line[slot]) for line in (theirs.field, theirs.bench)])
        if len(made) * len(theirs.roles) < len(against):
            return tr("{names} have been quiet so far, but they are the stack to fear.", names=listed(names))
        return tr(
            "{names} are their danger. So far they have made {made} of their side's {plays} plays.",
            names=listed(names),
            made=len(made),
            plays=len(against),
        )
    if name == "defence":
        beaten = [one.came_off for one in against]
        return tr(
            "{won} of their {plays} plays have come off. {defence} is the best answer to the way that they attack.",
            won=beaten.count(True),
            plays=len(beaten),
            defence=title(choice),
        )
    far = [one.came_off for one in ours if one.is_shot and one.distance > 1]
    if choice is Shooting.PATIENT and False in far:
        return plural(
            "You have wasted {n} shot from far out. It would pay to get closer first.",
            "You have wasted {n} shots from far out. It would pay to get closer first.",
            far.count(False),
        )
    if name == "shooting" or theirs.tactics.defence is Defence.MIXED:
        won, order = [one.came_off for one in ours].count(True), order_words(name, choice)
        return tr(
            "{won} of your {plays} plays have come off. Your players would do better to {order}.",
            won=won,
            plays=len(ours),
            order=order,
        )
    shown = [one.event.defence for one in ours].count(theirs.tactics.defence)
    return tr(
        "They are set up in {defence}, and have shown it on {shown} of your {plays} plays. You can play round it.",
        defence=title(theirs.tactics.defence),
        shown=shown,
        plays=len(ours),
    )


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
        if len(there) > 4 and len(there) < len(moves):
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
