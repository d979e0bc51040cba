"""The assistants' one letter of the week."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from shockball_desktop.career.news.fields import shown_values
from shockball_desktop.career.news.happening import Filing, Happening, Viewpoint, Words
from shockball_desktop.career.news.kinds.assistants import MatchReported
from shockball_desktop.career.news.message import Note
from shockball_desktop.career.news.stored import from_stored, to_stored
from shockball_desktop.career.world import World
from shockball_desktop.domain.links import Link
from shockball_desktop.text.translate import tr


class WeekReported(Happening):
    notes: Annotated[tuple[tuple[str, str], ...], Meta(min_length=1)]
    """Each is a happening as it would be stored: its kind, and its fields."""

    def __post_init__(self) -> None:
        # So that a damaged note is found when the letter is read from a save.
        self.happenings()

    def happenings(self) -> list[Happening]:
        return [from_stored(*note) for note in self.notes]

    def filings(self, world: World) -> Iterable[Filing]:
        return [Filing(True, read=True)]

    def words(self, view: Viewpoint) -> Words:
        said = [one.words(view._replace(values=shown_values(one, view.name_of))) for one in self.happenings()]
        matches = [words for words, one in zip(said, self.happenings(), strict=True) if isinstance(one, MatchReported)]
        paragraphs = [f"{one.title}\n{one.body}" for one in said]
        return Words(
            tr("Your assistants"),
            tr("Weekly report: {first}", first=(matches or said)[0].title),
            "\n\n".join(paragraphs),
        )

    def links(self) -> list[Link]:
        return list(dict.fromkeys(link for one in self.happenings() for link in one.links()))


def report_week(world: World) -> None:
    if notes := world.in_memory(Note):
        world.emit(WeekReported(tuple(to_stored(note.happening) for note in notes.values())))
        notes.clear()
