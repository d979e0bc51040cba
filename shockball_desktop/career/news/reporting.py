"""Decides which stories are printed, and gathers the assistants' notes into their weekly letter."""

from collections.abc import Iterable
from typing import Any

from shockball_desktop.career.news.kinds.headlines import Headline
from shockball_desktop.career.news.kinds.weekly import WeekReported
from shockball_desktop.career.news.message import Note
from shockball_desktop.career.news.stored import to_stored
from shockball_desktop.career.news.stories import stories
from shockball_desktop.career.world import World


def report(world: World, story: str, club: int | None, wording: int | None = None, **fields: Any) -> None:
    """Tell a story about a club. It is printed only if it matters enough to the user."""
    told = stories()[story]
    weight = round(told.weight * bearing(world, (club, fields.get("rival"))))
    if "player" in fields and club != world.followed:
        # What an opponent's player does is not the user's story.
        weight = min(weight, round(told.weight * world.rules.news.bearing[1]))
    if weight >= world.rules.news.least_weight or told.timeline or told.letter or told.sender:
        # The wordings of a kind are used in turn.
        read = weight >= world.rules.news.least_weight or (told.letter and world.is_ours(club)) or told.sender
        if wording is None:
            wording = world.next_id(f"story {story}") % 1000 if read else 0
        world.emit(Headline(story, weight, wording, club=club, **fields))


def bearing(world: World, clubs: Iterable[int | None]) -> float:
    """How much a story about these clubs matters to the user."""
    ours, rival, division, far = world.rules.news.bearing
    followed = world.clubs.get(world.followed or 0)
    if followed is None:
        return division
    most = far
    for club in clubs:
        if club == followed.id:
            return ours
        if club in world.clubs:
            rivalry = world.rivalries.get((min(club, followed.id), max(club, followed.id)))
            if rivalry and rivalry.heat >= world.rules.rivalries.derby:
                most = max(most, rival)
            elif world.clubs[club].division == followed.division:
                most = max(most, division)
    return most


def report_week(world: World) -> None:
    if notes := world.in_memory(Note):
        world.emit(WeekReported(tuple(to_stored(note.happening) for note in notes.values())))
        notes.clear()
