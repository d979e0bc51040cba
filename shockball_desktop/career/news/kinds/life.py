"""The letters of a career as a player that are not stories in `resources/news.toml`."""

from collections.abc import Iterable

from shockball_desktop.career.news.fields import Money
from shockball_desktop.career.news.happening import LETTER, Filing, Happening, Viewpoint, Words
from shockball_desktop.career.news.senders import YOUR_AGENT
from shockball_desktop.career.world import World
from shockball_desktop.domain.life import Deed
from shockball_desktop.domain.ranges import Count
from shockball_desktop.text.translate import Phrase, tr

_VERBS = {Deed.MATCHES: Phrase("Play {count}"), Deed.GOALS: Phrase("Score {count}"), Deed.STARS: Phrase("Win {count}")}


def goal_words(deed: Deed | None, target: int) -> str:
    if deed is None:
        return tr("Reach an overall of {level}", level=target)
    return _VERBS.get(deed, Phrase("Make {count}"))(count=deed.counted(target))


class GoalReached(Happening):
    deed: Deed | None
    target: Count
    bonus: Money

    def filings(self, world: World) -> Iterable[Filing]:
        return [LETTER]

    def words(self, view: Viewpoint) -> Words:
        body = tr(
            "That is one of this season's goals done. Your sponsors have paid a bonus of {bonus:,}, and the fans have "
            "noticed.",
            **view.values,
        )
        return Words(YOUR_AGENT(), tr("Done: {goal}", goal=goal_words(self.deed, self.target)), body)
