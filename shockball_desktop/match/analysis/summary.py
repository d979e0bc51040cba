"""Three plain lines on what decided a match."""

from collections.abc import Iterator
from itertools import pairwise

from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.tactics import STACKED
from shockball_desktop.match.analysis.boxscore import BoxScore
from shockball_desktop.match.events import AWAY, BOT, HOME, Kind
from shockball_desktop.match.replay.record import Record
from shockball_desktop.match.replay.timeline import Timeline
from shockball_desktop.text.formats import listed
from shockball_desktop.text.translate import Phrase, plural, tr

_Finding = tuple[float, str]
"""How much something mattered, on a rough common scale, and the line that says it."""
_LEAST_SWING = 0.02
"""A goal that moved the chances by less than this decided nothing."""


def what_decided_it(timeline: Timeline) -> list[str]:
    box = BoxScore(timeline.record)
    findings = [
        *_turning_point(timeline),
        _tie(timeline) if _is_second_leg(timeline.record) else _on_paper(timeline),
        *_shapes(timeline.record),
        *_contests(box),
        *_incidents(timeline.record),
        _star(box),
    ]
    return [line for _, line in sorted(findings, reverse=True)[:3]]


def _is_second_leg(record: Record) -> bool:
    """After a goalless first leg it is like any other match that needs a winner."""
    return any(record.occasion.first_leg)


def _aggregate(record: Record) -> tuple[int, int]:
    (home, away), brought = record.score, record.occasion.first_leg
    return home + brought[HOME], away + brought[AWAY]


def _winner(record: Record) -> int | None:
    """Of the match; or of the tie, if this is its second leg."""
    home, away = record.penalties or _aggregate(record)
    return None if home == away else HOME if home > away else AWAY


def _turning_point(timeline: Timeline) -> Iterator[_Finding]:
    record, winner = timeline.record, _winner(timeline.record)
    if (penalties := record.penalties) and winner is not None:
        score = {"winner": record.sheets[winner].name, "won": max(penalties), "lost": min(penalties)}
        if _is_second_leg(record):
            yield 9, tr("They were level on aggregate, and {winner} won the shoot-out {won}–{lost}.", **score)
        else:
            yield 9, tr("They finished level, and {winner} won the shoot-out {won}–{lost}.", **score)
    swings = []
    for before, after in pairwise(timeline.frames):
        if (goal := after.outcome) and goal.kind is Kind.GOAL and winner in (None, goal.side):
            was, now = (frame.chances[2 * goal.side] + frame.chances.draw / 2 for frame in (before, after))
            if now - was >= _LEAST_SWING:
                swings.append((now - was, goal))
    if swings:
        _, goal = max(swings)
        home, away = timeline.frames[goal.tick].sides
        scorer = record.name(goal.side, goal.actor)
        yield (
            5,
            tr(
                "The biggest moment was {scorer}'s goal in minute {tick}, for {goals}–{away_goals}.",
                scorer=scorer,
                tick=goal.tick,
                goals=home.goals,
                away_goals=away.goals,
            ),
        )


def _tie(timeline: Timeline) -> _Finding:
    """The chances at kickoff count the first leg, so they do not say which side was the stronger."""
    record = timeline.record
    winner = _winner(record) or HOME
    brought, total = record.occasion.first_leg, _aggregate(record)
    ours, theirs = brought[winner], brought[1 - winner]
    if ours > theirs:
        wording = Phrase(
            "{name} led {ours}–{theirs} from the first leg, and went through with the aggregate at {won}–{lost}."
        )
    elif ours < theirs:
        wording = Phrase(
            "{name} trailed {ours}–{theirs} from the first leg, but went through with the aggregate at {won}–{lost}."
        )
    else:
        wording = Phrase(
            "{name} drew the first leg {ours}–{theirs}, and went through with the aggregate at {won}–{lost}."
        )
    name = record.sheets[winner].name
    return 8, wording(name=name, ours=ours, theirs=theirs, won=total[winner], lost=total[1 - winner])


def _on_paper(timeline: Timeline) -> _Finding:
    home, _, away = timeline.frames[0].chances
    favourite, gap = HOME if home >= away else AWAY, abs(home - away)
    name, chance = timeline.record.sheets[favourite].name, max(home, away)
    if gap < 0.15:
        return 0.5, tr("There was little between the sides at kickoff.")
    won = _winner(timeline.record) == favourite
    # Nothing is certain at kickoff.
    if chance >= 0.995 and won:
        wording = Phrase("{name} were the stronger side: they began with a chance of over 99%.")
    elif chance >= 0.995:
        wording = Phrase("{name} began with a chance of over 99%, and did not take it.")
    elif won:
        wording = Phrase("{name} were the stronger side: they began with a chance of {chance:.0%}.")
    else:
        wording = Phrase("{name} began with a chance of {chance:.0%}, and did not take it.")
    return (6 if won else 7) * gap, wording(name=name, chance=chance)


def _shapes(record: Record) -> Iterator[_Finding]:
    score = record.score
    for side, sheet in enumerate(record.sheets):
        ours, theirs = sheet.tactics.formation, record.sheets[1 - side].tactics.formation
        if ours.counters is theirs and score[side] > score[1 - side]:
            yield (
                3,
                tr(
                    "{name} picked the right shape: {ours} counters {theirs}.",
                    name=sheet.name,
                    ours=ours.label,
                    theirs=theirs.label,
                ),
            )


def _contests(box: BoxScore) -> Iterator[_Finding]:
    totals = box.total(HOME), box.total(AWAY)
    score = box.record.score
    side = max((HOME, AWAY), key=lambda side: (score[side], totals[side].shots))
    name, ours, theirs = box.record.sheets[side].name, totals[side], totals[1 - side]
    if ours.shots > theirs.shots:
        yield (
            0.7 * (ours.shots - theirs.shots),
            plural(
                "{name} made more chances: {n} shot to {theirs_shots}.",
                "{name} made more chances: {n} shots to {theirs_shots}.",
                ours.shots,
                name=name,
                theirs_shots=theirs.shots,
            ),
        )
    elif ours.goals > theirs.goals:
        yield (
            3.5,
            tr(
                "{name} took their chances: {goals} from {shots}, against {theirs_goals} from {theirs_shots}.",
                name=name,
                goals=ours.goals,
                shots=ours.shots,
                theirs_goals=theirs.goals,
                theirs_shots=theirs.shots,
            ),
        )
    won, lost = ours.tackles + ours.blocks, theirs.tackles + theirs.blocks
    if won > lost:
        yield (
            0.6 * (won - lost),
            tr("{name} won the ball more often: {won} to {lost}.", name=name, won=won, lost=lost),
        )
    yield (
        0.1,
        tr(
            "{name} had the ball for {touches:.0%} of the match.",
            name=name,
            touches=ours.touches / max(1, ours.touches + theirs.touches),
        ),
    )


def _incidents(record: Record) -> Iterator[_Finding]:
    for side, sheet in enumerate(record.sheets):
        if bots := add_up(one.id == BOT for one in sheet.roster[:STACKED]):
            yield (
                2 + 2 * bots,
                plural(
                    "{name} were short of players: a bot filled {n} of their eight places.",
                    "{name} were short of players: bots filled {n} of their eight places.",
                    bots,
                    name=sheet.name,
                ),
            )
        energy = add_up(one.energy for one in sheet.roster[:STACKED]) / STACKED
        if energy < 65 and record.score[side] < record.score[1 - side]:
            yield (
                (80 - energy) / 6,
                tr("{name} started tired, with a mean energy of {energy:.0f}.", name=sheet.name, energy=energy),
            )
    for event in record.events:
        team = record.sheets[event.side].name
        if event.kind is Kind.SURGE:
            yield 2 + 5 * event.value, tr("A shock surge lifted {team} in minute {tick}.", team=team, tick=event.tick)
        elif event.kind is Kind.SENT_OFF:
            yield (
                4 - event.tick / 25,
                tr(
                    "{team} had {name} sent off in minute {tick}.",
                    team=team,
                    name=record.name(event.side, event.actor),
                    tick=event.tick,
                ),
            )


def _star(box: BoxScore) -> _Finding:
    side, number = box.player_of_the_match()
    line = box.lines[side][number]
    deeds = (
        (line.goals, plural("{n} goal", "{n} goals", line.goals)),
        (line.assists, plural("{n} assist", "{n} assists", line.assists)),
        (line.tackles, plural("{n} tackle", "{n} tackles", line.tackles)),
        (line.blocks, plural("{n} block", "{n} blocks", line.blocks)),
    )
    name, done = box.record.name(side, number), listed(deed for count, deed in deeds if count)
    praise = tr("{name} stood out: {done}.", name=name, done=done) if done else tr("{name} stood out.", name=name)
    return box.marks(side)[number] - 6, praise
