"""One player's match: his mark, what earned it, and the moments that he played himself."""

from typing import NamedTuple

from shockball_desktop.domain.calls import NO_CALL, title
from shockball_desktop.domain.names import surname
from shockball_desktop.match.analysis.boxscore import BoxScore, StatLine, own_moments
from shockball_desktop.match.events import NOBODY, STOPS, Event, Kind
from shockball_desktop.match.replay.record import Record
from shockball_desktop.text.translate import Phrase, tr

_PARTS = {
    "base": Phrase("For playing"),
    "win": Phrase("The win"),
    "goals": Phrase("Goals"),
    "assists": Phrase("Assists"),
    "runs": Phrase("Good runs"),
    "passes": Phrase("Good passes"),
    "tackles": Phrase("Tackles"),
    "blocks": Phrase("Blocks"),
    "turnovers": Phrase("Balls lost"),
    "fouls": Phrase("Fouls"),
    "bookings": Phrase("Bookings"),
    "beaten": Phrase("Times beaten"),
    "sent_off": Phrase("Sent off"),
}
_WITH_BALL = {
    Kind.GOAL: Phrase("You scored."),
    Kind.RUN: Phrase("You got past {other}."),
    Kind.PASS: Phrase("You found {mate}."),
    Kind.SHOT_MISSED: Phrase("You shot wide."),
    Kind.FOUL: Phrase("{other} fouled you."),
    None: Phrase("{other} stopped you."),
}
_WITHOUT_BALL = {
    Kind.GOAL: Phrase("{other} scored past you."),
    Kind.RUN: Phrase("{other} got past you."),
    Kind.PASS: Phrase("{other} passed round you."),
    Kind.SHOT_MISSED: Phrase("{other} shot wide."),
    Kind.FOUL: Phrase("You fouled {other}."),
    None: Phrase("You stopped {other}."),
}


class OwnMoment(NamedTuple):
    minute: int
    calls: str
    outcome: str
    went_well: bool


class OwnMatch(NamedTuple):
    side: int
    number: int
    minutes: int
    mark: float
    line: StatLine
    workings: list[tuple[str, int, float]]
    """Each thing that counted toward the mark, how often, and what that came to."""
    moments: list[OwnMoment]


def own_match(record: Record, player: int | None) -> OwnMatch | None:
    """As far as it has been played. None unless he has been on the field."""
    box = BoxScore(record)
    for side, sheet in enumerate(record.sheets):
        for number, mark in box.marks(side).items():
            if sheet.roster[number].id == player:
                workings = [(_PARTS[name](), count, size) for name, count, size in box.workings(side, number)]
                moments = [_moment(record, event, side) for event in own_moments(record)]
                return OwnMatch(
                    side, number, sheet.roster[number].minutes, mark, box.lines[side][number], workings, moments
                )
    return None


def took_part(event: Event, side: int, number: int) -> bool:
    """Whether this is something that he would want to see again."""
    if event.side == side:
        return (event.actor == number and event.kind in (Kind.GOAL, Kind.RUN, Kind.PASS)) or (
            event.mate == number and event.kind is Kind.GOAL
        )
    return event.rival == number and event.kind in STOPS


def _moment(record: Record, event: Event, side: int) -> OwnMoment:
    attacking, exchange = event.side == side, record.whys[event.tick - 1].exchange
    ours, theirs = (exchange.play, exchange.defence)[:: 1 if attacking else -1] if exchange else (NO_CALL, NO_CALL)
    wordings, other = (_WITH_BALL, event.rival) if attacking else (_WITHOUT_BALL, event.actor)
    names = {
        "other": surname(record.name(1 - side, other)),
        "mate": surname(record.name(event.side, event.mate)) if event.mate != NOBODY else "",
    }
    kept = event.kind in (Kind.GOAL, Kind.RUN, Kind.PASS, Kind.FOUL)
    calls = tr("{ours} against {theirs}", ours=title(ours), theirs=title(theirs))
    return OwnMoment(event.tick, calls, wordings.get(event.kind, wordings[None])(**names), kept == attacking)
