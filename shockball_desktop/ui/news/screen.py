"""The news: this week's front page, all that has been printed, and the review of each season."""

from collections.abc import Callable

from shockball_desktop.domain.links import Link, ScreenLink, StoryLink, tab_of
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.news.front_page import FrontPageView
from shockball_desktop.ui.news.mailbox import Mailbox
from shockball_desktop.ui.news.review import ReviewPage
from shockball_desktop.ui.screens.base import Screen
from shockball_desktop.ui.widgets.tabs import Tabs


class NewsScreen(Screen):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.front, self.mailbox, self.review = FrontPageView(game), Mailbox(game, inbox=False), ReviewPage(game)
        self.tabs = Tabs(
            front=(tr("Front page"), self.front),
            all=(tr("All the news"), self.mailbox),
            review=(tr("Season review"), self.review),
        )
        self.tabs.currentChanged.connect(lambda _: self.refresh())
        self.arrange("", (self.tabs, 1))

    def open(self, link: Link) -> None:
        self.front.edition = None
        self.mailbox.open(link.id if isinstance(link, StoryLink) else 0)
        season = link.season if isinstance(link, ScreenLink) else 0
        self.review.season.return_to(season or self.game.today.season, self.game.today.season)
        self.tabs.turn_to("all" if isinstance(link, StoryLink) else tab_of(link) or "front")

    def keep_choices(self) -> Callable[[], None]:
        edition, listed = self.front.edition, self.mailbox.keep_choices()
        season = self.review.season.chosen

        def restore() -> None:
            self.front.edition = edition
            self.review.season.return_to(season, self.game.today.season)
            listed()

        return restore

    def refresh(self) -> None:
        {"front": self.front.refresh, "all": self.mailbox.refresh, "review": self.review.refresh}[self.tabs.name]()
