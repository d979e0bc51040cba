"""What lay behind a result, besides its goals."""

from collections.abc import Iterator

from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.tactics import STACKED
from shockball_desktop.match.analysis.boxscore import BoxScore, StatLine
from shockball_desktop.match.analysis.result import winner_of
from shockball_desktop.match.events import AWAY, BOT, HOME, Kind
from shockball_desktop.match.replay.record import Record
from shockball_desktop.match.replay.timeline import Timeline
from shockball_desktop.text.formats import listed
from shockball_desktop.text.translate import Phrase, plural, tr

_Finding = tuple[float, str]
"""How much something mattered, on a rough common scale, and the line that says it."""
_CLEAR, _WORTH_SAYING = 0.3, 1.3


def reasons(timeline: Timeline) -> list[str]:
    """The two that mattered most, if any did."""
    box = BoxScore(timeline.record)
    findings = [*_on_paper(timeline), *_shapes(timeline.record), *_contests(box), *_incidents(timeline.record)]
    lines = [line for weight, line in sorted(findings, reverse=True)[:2] if weight >= _WORTH_SAYING]
    return lines or [tr("There was little between them in the play.")]


def _on_paper(timeline: Timeline) -> Iterator[_Finding]:
    """In a second leg the chances at kickoff count the first, so they do not say which side was the stronger."""
    record, (home, _, away) = timeline.record, timeline.frames[0].chances
    favourite, chance = HOME if home >= away else AWAY, max(home, away)
    if abs(home - away) >= _CLEAR and winner_of(record) == favourite and not any(record.occasion.first_leg):
        # Nothing is certain at kickoff.
        if chance >= 0.995:
            wording = Phrase("{name} were the stronger side: they began with a chance of over 99%.")
        else:
            wording = Phrase("{name} were the stronger side: they began with a chance of {chance:.0%}.")
        yield 6 * abs(home - away), wording(name=record.sheets[favourite].name, chance=chance)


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
    if ours.goals > theirs.goals and ours.shots <= theirs.shots + 1:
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
    if (share := ours.touches / max(1, ours.touches + theirs.touches)) > 0.5:
        yield 12 * (share - 0.5), tr("{name} had the ball for {touches:.0%} of the match.", name=name, touches=share)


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


def deeds_of(line: StatLine) -> str:
    """As in "2 goals and 1 tackle"."""
    deeds = (
        (line.goals, plural("{n} goal", "{n} goals", line.goals)),
        (line.assists, plural("{n} assist", "{n} assists", line.assists)),
        (line.tackles, plural("{n} tackle", "{n} tackles", line.tackles)),
        (line.blocks, plural("{n} block", "{n} blocks", line.blocks)),
    )
    return listed(deed for count, deed in deeds if count)
