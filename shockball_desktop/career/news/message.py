"""A happening as it is filed in the inbox or the league's news."""

from dataclasses import dataclass

from shockball_desktop.career.news.fields import Namer, shown_values
from shockball_desktop.career.news.happening import Happening, Viewpoint, Words
from shockball_desktop.domain.ranges import Id, Season, Week, Weekday


@dataclass(slots=True)
class Message:
    id: Id
    season: Season
    week: Week
    weekday: Weekday
    inbox: bool
    """In the user's inbox; otherwise it is league news."""
    club: Id | None
    """The one that the user managed at the time."""
    happening: Happening
    urgent: bool = False
    read: bool = False

    def words(self, name_of: Namer) -> Words:
        """In today's language, with today's names."""
        return self.happening.words(
            Viewpoint(shown_values(self.happening, name_of), self.inbox, self.urgent, self.club, name_of)
        )


@dataclass(slots=True)
class Note:
    """Something that waits for the assistants' weekly letter."""

    id: Id
    happening: Happening


def as_news(happening: Happening, name_of: Namer) -> Words:
    """Its words for anyone, whether or not it was ever filed."""
    return happening.words(Viewpoint(shown_values(happening, name_of), False, False, None, name_of))
