"""A story for the front page, whose words are data."""

from collections.abc import Iterable

from shockball_desktop.career.news.fields import ClubId, MatchId, PlayerId
from shockball_desktop.career.news.happening import (
    LETTER,
    NEWS,
    NOTE,
    URGENT,
    Concern,
    Filing,
    Happening,
    Viewpoint,
    Words,
    when,
)
from shockball_desktop.career.news.senders import LEAGUE_NEWS
from shockball_desktop.career.news.stories import filled, stories
from shockball_desktop.career.world import World
from shockball_desktop.domain.links import Link
from shockball_desktop.domain.ranges import Credits, Few, Id
from shockball_desktop.text.translate import from_data, tr


class Headline(Happening):
    """`resources/news.toml` says what each story uses its fields for."""

    story: str
    weight: Few = 0
    """With its bearing on the user at the time."""
    wording: Few = 0
    player: PlayerId | None = None
    other: PlayerId | None = None
    club: ClubId | None = None
    rival: ClubId | None = None
    match: MatchId | None = None
    manager: Id | None = None
    """A computer manager, for his picture."""
    name: str = ""
    thing: str = ""
    """A name from the game's data, in English."""
    n: Credits = 0
    m: Credits = 0
    k: Credits = 0

    concern = Concern.SQUAD

    @property
    def topic(self) -> str:
        return self.story.replace("-", "_")

    def filings(self, world: World) -> Iterable[Filing]:
        story = stories()[self.story]
        letter = story.sender or (story.letter and world.is_ours(self.club))
        return [
            *when(self.weight >= max(1, world.rules.news.least_weight), NEWS),
            *when(letter, URGENT if story.urgent else NOTE if story.note else LETTER),
        ]

    def words(self, view: Viewpoint) -> Words:
        if (story := stories().get(self.story)) is None:
            return Words(LEAGUE_NEWS(), tr("An old story"), tr("This edition of the game does not have its words."))
        values = view.values | {"thing": from_data(self.thing)}
        lap, title = divmod(self.wording, len(story.titles))
        body = story.bodies[(title + lap) % len(story.bodies)]
        sender = (filled(story.sender, values) if story.sender else tr("Your staff")) if view.inbox else LEAGUE_NEWS()
        return Words(sender, filled(story.titles[title], values), filled(body, values))

    def links(self) -> list[Link]:
        story = stories().get(self.story)
        return [*super().links(), *([story.page] if story and story.page else [])]
