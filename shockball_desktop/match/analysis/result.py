"""Who won, and what."""

from shockball_desktop.match.events import AWAY, HOME
from shockball_desktop.match.replay.record import Record
from shockball_desktop.match.story import Prize, Story


def is_second_leg(record: Record, story: Story) -> bool:
    return story.leg == 2 or any(record.occasion.first_leg)


def aggregate(record: Record) -> tuple[int, int]:
    (home, away), brought = record.score, record.occasion.first_leg
    return home + brought[HOME], away + brought[AWAY]


def winner_of(record: Record) -> int | None:
    """Of the match; or of the tie, if this is its second leg."""
    home, away = record.penalties or aggregate(record)
    return None if home == away else HOME if home > away else AWAY


def prizes_of(record: Record, story: Story) -> list[tuple[int, Prize]]:
    """The sides that this match has won something for."""
    winner = winner_of(record)
    if not record.over:
        return []
    if story.table:
        return [(side, prize) for side, prize in enumerate(story.table.prizes(record.score)) if prize]
    if story.venue.final and winner is not None:
        return [(winner, Prize.CUP)]
    return [(HOME, Prize.CORE)] if story.venue.core and winner == HOME else []
