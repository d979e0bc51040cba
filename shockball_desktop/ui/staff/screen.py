"""The Staff screen."""

from collections.abc import Callable
from functools import partial

from shockball_desktop.domain.links import Link, tab_of
from shockball_desktop.text.translate import Phrase, tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.screens.base import Screen
from shockball_desktop.ui.staff.coach_page import CoachPage
from shockball_desktop.ui.staff.posts_page import PostsPage
from shockball_desktop.ui.widgets.tabs import Tabs


class StaffScreen(Screen):
    hint = Phrase("Each post has two talents, out of 100. New candidates come when a season starts.")

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.posts, self.coach = PostsPage(game), CoachPage(game)
        self.tabs = Tabs(posts=(tr("Posts"), self.posts), agent=(tr("Coaches and agent's tasks"), self.coach))
        self.tabs.currentChanged.connect(lambda _: self.refresh())
        self.arrange("", (self.tabs, 1))

    def open(self, link: Link) -> None:
        self.tabs.turn_to(tab_of(link) or "posts")

    def keep_choices(self) -> Callable[[], object]:
        return partial(self.posts.post.choose, self.posts.post.value)

    def refresh(self) -> None:
        if self.game.today.club:
            (self.posts if self.tabs.name == "posts" else self.coach).refresh()
