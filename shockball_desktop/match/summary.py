"""Three plain lines on what decided a match."""

from collections.abc import Iterator
from itertools import pairwise

from shockball_desktop.domain.tactics import STACKED
from shockball_desktop.match.athlete import BOT
from shockball_desktop.match.boxscore import BoxScore
from shockball_desktop.match.events import AWAY, HOME, Kind
from shockball_desktop.match.record import Record
from shockball_desktop.match.timeline import Timeline

_Finding = tuple[float, str]
"""How much something mattered, on a rough common scale, and the line that says it."""


def what_decided_it(timeline: Timeline) -> list[str]:
    box = BoxScore(timeline.record)
    findings = [
        *_turning_point(timeline),
        *_on_paper(timeline),
        *_contests(box),
        *_incidents(timeline.record),
        _star(box),
    ]
    return [line for _, line in sorted(findings, reverse=True)[:3]]


def _turning_point(timeline: Timeline) -> Iterator[_Finding]:
    record = timeline.record
    if penalties := record.penalties:
        winner = record.sheets[penalties[AWAY] > penalties[HOME]].name
        yield 9, f"Nothing parted them until the shoot-out, which {winner} won {max(penalties)}–{min(penalties)}."
    swings, score = [], record.score
    for before, after in pairwise(timeline.frames):
        if (goal := after.outcome) and goal.kind is Kind.GOAL and score[goal.side] >= score[1 - goal.side]:
            was, now = (frame.chances[2 * goal.side] + frame.chances.draw / 2 for frame in (before, after))
            swings.append((now - was, goal))
    if swings:
        _, goal = max(swings)
        home, away = timeline.frames[goal.tick].sides
        scorer = record.name(goal.side, goal.actor)
        yield 5, f"The biggest moment was {scorer}'s goal in minute {goal.tick}, for {home.goals}–{away.goals}."


def _on_paper(timeline: Timeline) -> Iterator[_Finding]:
    home, _, away = timeline.frames[0].chances
    favourite = HOME if home >= away else AWAY
    name, chance = timeline.record.sheets[favourite].name, max(home, away)
    score = timeline.record.score
    if abs(home - away) < 0.15:
        yield 0.5, "There was little between the sides at kickoff."
    elif score[favourite] > score[1 - favourite]:
        yield 6 * abs(home - away), f"{name} were the stronger side: they began with a chance of {chance:.0%}."
    else:
        yield 7 * abs(home - away), f"{name} began with a chance of {chance:.0%}, and did not take it."
    for side, sheet in enumerate(timeline.record.sheets):
        ours, theirs = sheet.tactics.formation, timeline.record.sheets[1 - side].tactics.formation
        if ours.counters is theirs and score[side] > score[1 - side]:
            yield 3, f"{sheet.name} picked the right shape: {ours.label} counters {theirs.label}."


def _contests(box: BoxScore) -> Iterator[_Finding]:
    totals = box.total(HOME), box.total(AWAY)
    score = box.record.score
    side = max((HOME, AWAY), key=lambda side: (score[side], totals[side].shots))
    name, ours, theirs = box.record.sheets[side].name, totals[side], totals[1 - side]
    if ours.shots > theirs.shots:
        yield 0.7 * (ours.shots - theirs.shots), f"{name} made more chances: {ours.shots} shots to {theirs.shots}."
    elif ours.goals > theirs.goals:
        yield (
            3.5,
            f"{name} took their chances: {ours.goals} from {ours.shots}, against {theirs.goals} from {theirs.shots}.",
        )
    won, lost = ours.tackles + ours.blocks, theirs.tackles + theirs.blocks
    if won > lost:
        yield 0.6 * (won - lost), f"{name} won the ball {won} times, and lost it {lost}."
    yield 0.1, f"{name} had the ball for {ours.touches / max(1, ours.touches + theirs.touches):.0%} of the match."


def _incidents(record: Record) -> Iterator[_Finding]:
    for side, sheet in enumerate(record.sheets):
        if bots := sum(listed.id == BOT for listed in sheet.roster[:STACKED]):
            yield 2 + 2 * bots, f"{sheet.name} were short of players: bots filled {bots} of their eight places."
        energy = sum(listed.energy for listed in sheet.roster[:STACKED]) / STACKED
        if energy < 65 and record.score[side] < record.score[1 - side]:
            yield (80 - energy) / 6, f"{sheet.name} started tired, with a mean energy of {energy:.0f}."
    for event in record.events:
        team = record.sheets[event.side].name
        if event.kind is Kind.SURGE:
            yield 2 + 5 * event.value, f"A shock surge lifted {team} in minute {event.tick}."
        elif event.kind is Kind.SENT_OFF:
            yield (
                4 - event.tick / 25,
                f"{team} had {record.name(event.side, event.actor)} sent off in minute {event.tick}.",
            )


def _star(box: BoxScore) -> _Finding:
    side, number = box.player_of_the_match()
    line = box.lines[side][number]
    deeds = {"goal": line.goals, "assist": line.assists, "tackle": line.tackles, "block": line.blocks}
    done = ", ".join(f"{count} {word}{'s' * (count > 1)}" for word, count in deeds.items() if count)
    return box.marks(side)[number] - 6, f"{box.record.name(side, number)} stood out{': ' if done else ''}{done}."
