"""The inbox and the league's news."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from html import escape

from PySide6.QtWidgets import QLabel

from shockball_desktop.app.queries.news import PAGE, Letter
from shockball_desktop.domain.errors import ShockballError
from shockball_desktop.domain.links import ClubLink, FriendlyLink, Link, MatchLink, MessageLink, PlanetLink, PlayerLink
from shockball_desktop.text.translate import plural, tr
from shockball_desktop.ui import words
from shockball_desktop.ui.galaxy.globes import globe
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models.table import Column, Look
from shockball_desktop.ui.screens.base import Screen
from shockball_desktop.ui.screens.registry import PAGES, screen_for
from shockball_desktop.ui.widgets.kit import Card, Segments, button, disable_for, label, linked, note, row
from shockball_desktop.ui.widgets.showcase import Showcase, symbol
from shockball_desktop.ui.widgets.table import AFRESH, DataTable
from shockball_desktop.ui.words import anchor

_MOST_BUTTONS = 2


class InboxScreen(Screen):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.source = Segments([(True, tr("Inbox")), (False, tr("League news"))], lambda _: self._turn())
        self._count = PAGE
        """How many are listed. A filter or an order takes in all of them."""
        self.all_read = button(tr("Mark all read"), lambda: game.attempt(game.commands.mark_read), icon="email-open")
        self.table: DataTable[Letter] = DataTable(
            tr("Messages"),
            [
                Column(
                    "",
                    lambda one: tr("New") if one.inbox and not one.read else "",
                    52,
                    Look.CHIP,
                    colour=lambda one: "warn" if one.urgent else "accent",
                ),
                Column(tr("Subject"), lambda one: one.title),
                Column(tr("From"), lambda one: one.sender, 150, colour=lambda _: "muted"),
                Column(
                    tr("When"),
                    lambda one: one.id,
                    76,
                    Look.NUMBER,
                    tr("Season and week"),
                    lambda one: tr("S{season} W{week}", season=one.season, week=one.week),
                    lambda _: "muted",
                ),
            ],
            game.go,
            tr("Signings, results and records will be reported here."),
        )
        self.table.picked.connect(self._read)
        self.letter = Card("")
        self._wanted = 0
        self.table.rearranged.connect(self._list)
        self.listed = label(kind="muted")
        self.older = button(tr("Show older"), self._show_older, icon="history")
        self.unread = button(tr("Next unread"), self._show_unread, icon="email")
        listing = Card("", (self.table, 1), row((self.listed, 1), self.older, self.unread))
        self.arrange(
            tr("Inbox"),
            (row((listing, 3), (self.letter, 2), gap=12), 1),
            tools=(self.table.filter_field(), self.source, self.all_read),
        )

    def open(self, link: Link) -> None:
        self._wanted, self._count = link.id if isinstance(link, MessageLink) else 0, PAGE
        news = self.game.queries.news.letters(inbox=False) if self._wanted else ()
        self.source.choose(not any(message.id == self._wanted for message in news))
        self.table.return_to(AFRESH)

    def keep_choices(self) -> Callable[[], None]:
        source, count = self.source.value, self._count

        def restore() -> None:
            self.source.choose(source)
            self._count = count

        return restore

    def refresh(self) -> None:
        self._list()
        for made in (self.all_read, self.unread):
            disable_for(made, "" if self.game.queries.news.unread() else tr("Nothing is unread."))
        if self.table.current is None and self.table.rows:
            wanted = self._wanted if any(row.id == self._wanted for row in self.table.rows) else self.table.rows[0].id
            self.table.select(lambda message: message.id == wanted)
        self._read()

    def _list(self) -> None:
        news, inbox, model = self.game.queries.news, self.source.value, self.table.source
        total = news.total(inbox=inbox)
        self.table.load(
            messages := news.letters(inbox=inbox, count=total if model.sought or model.order else self._count)
        )
        self.listed.setText(
            plural(
                "Showing {shown:,} of {n} message",
                "Showing {shown:,} of {n:,} messages",
                total,
                shown=len(self.table.rows),
            )
        )
        self.older.setVisible(len(messages) < total)

    def _turn(self) -> None:
        self._count = PAGE
        self.refresh()

    def _show_older(self) -> None:
        first = len(self.table.rows)
        self._count += PAGE
        self._list()
        self.table.verticalScrollBar().setValue(first)

    def _show_unread(self) -> None:
        """The latest one, however far back it is."""
        self._wanted, newer = self.game.queries.news.latest_unread()
        self._count = PAGE * (newer // PAGE + 1)
        self.source.choose(True)
        self.table.return_to(AFRESH)
        self.refresh()

    def _read(self) -> None:
        message = self.table.current
        if message is None:
            self.letter.show_only(note(tr("Choose a message to read it.")), None)
            return
        names, others = self._subjects(message)
        pieces = (
            re.split(f"({'|'.join(map(re.escape, sorted(names, key=len, reverse=True)))})", message.body)
            if names
            else [message.body]
        )
        body = "".join(
            anchor(piece, names[piece]) if piece in names else escape(piece).replace("\n", "<br>") for piece in pieces
        )
        when = tr("Season {season} · {date}", season=message.season, date=words.date(message.week, message.weekday))
        buttons = [button(text, partial(self.game.go, link), icon="arrow-right") for text, link in others]
        closed = self.game.queries.news.offer_has_closed(message.id)
        self.letter.show_only(
            label(message.title, "lead", wrap=True),
            note(f"{message.sender} · {when}"),
            *self._account(message),
            linked(f"<p style='line-height: 135%'>{body}</p>", self.game.go),
            *([note(tr("This offer is no longer open."), "strong")] if closed else []),
            row(*buttons, None),
            (self._illustration(message), 1),
        )
        if message.inbox and not message.read:
            self.game.attempt(lambda: self.game.commands.mark_read(message.id))

    def _account(self, message: Letter) -> list[QLabel]:
        """A letter about one of the user's matches starts with the story of it."""
        match = next((link for link in message.links if isinstance(link, MatchLink)), None)
        if match and message.inbox:
            with suppress(ShockballError):
                account = self.game.queries.match.account(match.id)
                return [note(account.headline, "strong"), note(account.story, ""), note(account.reasons, "")]
        return []

    def _illustration(self, message: Letter) -> Showcase:
        """A picture of whatever it is first about."""
        game = self.game
        for link in message.links:
            match link:
                case PlayerLink():
                    player = game.queries.player(link.id)
                    return Showcase(partial(game.portrait, player), game.glow(player.club))
                case PlanetLink():
                    planet = game.queries.planet(link.id)
                    return Showcase(partial(globe, planet.id, planet.biosphere), game.glow(planet.holder))
                case ClubLink():
                    return Showcase(partial(game.crest, link.id), game.glow(link.id))
        club = game.today.followed
        return Showcase(partial(game.crest, club), game.glow(club)) if club else Showcase(symbol("email-open"))

    def _subjects(self, message: Letter) -> tuple[dict[str, Link], list[tuple[str, Link]]]:
        """The names in it that are links, and the other places that it leads to."""
        queries = self.game.queries
        names: dict[str, Link] = {}
        others: list[tuple[str, Link]] = []
        for link in message.links:
            match link:
                case PlayerLink():
                    names[queries.player(link.id).name] = link
                case ClubLink():
                    names[queries.club(link.id).name] = link
                case PlanetLink():
                    names[queries.planet(link.id).name] = link
                case MatchLink() | FriendlyLink():
                    others.append((tr("Watch the replay"), link))
                case _ if title := PAGES[screen_for(link)].title:
                    others.append((title(), link))
        unnamed = [(name, link) for name, link in names.items() if name not in message.body]
        return names, (others + unnamed)[:_MOST_BUTTONS]
