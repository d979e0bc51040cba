"""The beginning and the end of a scenario. Each keeps the scenario's own words."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from shockball_desktop.career.news.fields import OwnClubId
from shockball_desktop.career.news.happening import LETTER, URGENT, Concern, Filing, Happening, Viewpoint, Words
from shockball_desktop.career.news.senders import THE_BOARD, THE_LEAGUE
from shockball_desktop.career.news.stories import filled
from shockball_desktop.career.world import World
from shockball_desktop.domain.ranges import Credits, Season
from shockball_desktop.text.formats import sentences
from shockball_desktop.text.translate import Phrase, from_data, tr


def deadline_words(last_season: int) -> str:
    return tr("You have until the end of season {season}.", season=last_season)


class ScenarioBegan(Happening):
    club: OwnClubId
    name: str
    story: str
    goal: str
    last_season: Season

    def filings(self, world: World) -> Iterable[Filing]:
        return [LETTER]

    def words(self, view: Viewpoint) -> Words:
        aim = sentences(from_data(self.goal), deadline_words(self.last_season))
        return Words(THE_BOARD(), from_data(self.name), f"{from_data(self.story)}\n\n{aim}")


class ScenarioEnded(Happening):
    club: OwnClubId
    name: str
    goal: str
    won: bool
    left: bool
    """Whether it ended because the user no longer manages the club."""
    praise: Annotated[str, Meta(pattern=r"\A([^{}]|\{[a-z_]+\}|\{\{|\}\})*\Z")]
    facts: dict[str, Credits]
    concern = Concern.BOARD

    def filings(self, world: World) -> Iterable[Filing]:
        return [URGENT]

    def words(self, view: Viewpoint) -> Words:
        title = Phrase("Scenario won: {name}") if self.won else Phrase("Scenario lost: {name}")
        body = sentences(
            filled(self.praise, self.facts | view.values),
            tr("You no longer manage {club}.", **view.values) if self.left else "",
            tr("Your goal was: {goal}", goal=from_data(self.goal)),
            tr("You can carry on with this career, and the scenario no longer limits you."),
        )
        return Words(THE_LEAGUE(), title(name=from_data(self.name)), body)
