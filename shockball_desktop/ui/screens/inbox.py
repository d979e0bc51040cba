"""The inbox: what needs the user's answer, or concerns his club."""

from collections.abc import Callable

from shockball_desktop.domain.links import Link, MessageLink
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.news.mailbox import Mailbox
from shockball_desktop.ui.screens.base import Screen
from shockball_desktop.ui.widgets.kit import button, disable_for


class InboxScreen(Screen):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.mailbox = Mailbox(game, inbox=True)
        self.all_read = button(tr("Mark all read"), lambda: game.attempt(game.commands.mark_read), icon="email-open")
        self.unread = button(tr("Next unread"), self._show_unread, icon="email")
        self.arrange(tr("Inbox"), (self.mailbox, 1), tools=(self.unread, self.all_read))

    def prepare(self) -> None:
        """Showing a letter would mark it as read, so they are only worded."""
        self.game.queries.news.letters()
        self.ensurePolished()

    def open(self, link: Link) -> None:
        self.mailbox.open(link.id if isinstance(link, MessageLink) else 0)

    def keep_choices(self) -> Callable[[], None]:
        return self.mailbox.keep_choices()

    def refresh(self) -> None:
        self.mailbox.refresh()
        for made in (self.all_read, self.unread):
            disable_for(made, "" if self.game.queries.news.unread() else tr("Nothing is unread."))

    def _show_unread(self) -> None:
        """The latest one, however far back it is."""
        self.mailbox.open(self.game.queries.news.latest_unread())
        self.refresh()
