"""The assistants' one letter of the week."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from shockball_desktop.career.news.fields import shown_values
from shockball_desktop.career.news.happening import ALREADY_READ, Filing, Happening, Viewpoint, Words
from shockball_desktop.career.news.kinds.assistants import MatchReported
from shockball_desktop.career.news.kinds.tours import TourStep
from shockball_desktop.career.news.stored import from_stored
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
        return [ALREADY_READ]

    def words(self, view: Viewpoint) -> Words:
        said = [one.words(view._replace(values=shown_values(one, view.name_of))) for one in self.happenings()]
        titled = list(zip(said, self.happenings(), strict=True))
        matches = [words for words, one in titled if isinstance(one, MatchReported)]
        # A tour can have ended by Sunday, and then a step on its way would make a misleading title.
        first = next(iter(matches or [words for words, one in titled if not isinstance(one, TourStep)]), None)
        title = tr("Weekly report: {first}", first=first.title) if first else tr("Weekly report")
        return Words(tr("Your assistants"), title, "\n\n".join(f"{one.title}\n{one.body}" for one in said))

    def links(self) -> list[Link]:
        return list(dict.fromkeys(link for one in self.happenings() for link in one.links()))
