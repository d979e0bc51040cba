"""The week's front page: a lead story, two more with pictures, and short items."""

from functools import partial

from PySide6.QtWidgets import QLabel, QWidget

from shockball_desktop.app.queries.front_page import PICTURED, FrontPage, StoryView
from shockball_desktop.domain.links import MatchLink
from shockball_desktop.text.translate import tr
from shockball_desktop.ui import words
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.news.story_picture import StoryPicture, emblem_of
from shockball_desktop.ui.widgets.kit import (
    Part,
    button,
    column,
    disable_for,
    label,
    linked,
    note,
    panel,
    picture,
    refill,
    row,
    scrolling,
)
from shockball_desktop.ui.words import anchor


def story_text(game: Game, story: StoryView, kind: str = "") -> QLabel:
    return linked(words.with_links(story.body, game.names_in(story.links)), game.go, kind)


def short_item(game: Game, story: StoryView) -> Part:
    title = label(story.title, "strong", wrap=True)
    return row(
        column(picture(emblem_of(game, story, 32)), None),
        (column(title, story_text(game, story, "muted"), None, gap=1), 1),
        gap=10,
    )


class FrontPageView(QWidget):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self.edition: tuple[int, int] | None = None
        """None for the latest."""
        self._page: FrontPage | None = None
        self.date = label(kind="muted")
        self.earlier = button("", partial(self._turn, -1), "flat", "chevron-left", tr("The week before"))
        self.later = button("", partial(self._turn, 1), "flat", "chevron-right", tr("The week after"))
        self._main, self._briefs = column(gap=16), column(gap=12)
        masthead = row(label(tr("The Orbit"), "title"), self.date, None, self.earlier, self.later, gap=12)
        parts = row((scrolling(panel(self._main)), 5), (scrolling(panel(self._briefs)), 3), gap=20)
        self.setLayout(column(masthead, (parts, 1)))

    def refresh(self) -> None:
        page = self._game.queries.news.front_page(*self.edition or ())
        if page == self._page:
            return
        self._page = page
        self.date.setText(tr("Season {season}, week {week}", season=page.season, week=max(1, page.week)))
        disable_for(self.earlier, "" if page.earlier else tr("This is the first edition."))
        disable_for(self.later, "" if page.later else tr("This is the latest edition."))
        if not page.stories:
            refill(self._main, note(tr("The first edition comes out when there is something to print."), "lead"), None)
            refill(self._briefs)
            return
        lead, *others = page.stories[:PICTURED]
        refill(self._main, self._lead(lead), *map(self._second, others), None)
        briefs = [short_item(self._game, story) for story in page.stories[PICTURED:]]
        refill(self._briefs, *([label(tr("Also this week"), "heading")] if briefs else []), *briefs, None)

    def _turn(self, step: int) -> None:
        if self._page:
            self.edition = self._page.later if step > 0 else self._page.earlier
            self.refresh()

    def _lead(self, story: StoryView) -> Part:
        game = self._game
        return column(
            StoryPicture(game, story, 140),
            label(story.title, "title", wrap=True),
            story_text(game, story, "prose"),
            *self._replay(story),
            gap=6,
        )

    def _second(self, story: StoryView) -> Part:
        text = column(
            label(story.title, "lead", wrap=True), story_text(self._game, story), *self._replay(story), None, gap=4
        )
        return row(column(StoryPicture(self._game, story, 88, 132), None), (text, 1), gap=12)

    def _replay(self, story: StoryView) -> list[Part]:
        watchable = story.match and not self._game.queries.fixture(story.match).forfeit
        return [linked(anchor(tr("Watch the replay"), MatchLink(story.match or 0)), self._game.go)] if watchable else []
