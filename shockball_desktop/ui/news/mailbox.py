"""A list of letters or of news, beside the one that is chosen."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from shockball_desktop.app.queries.news import PAGE, Letter
from shockball_desktop.text.translate import plural, tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models.table import Column, Look
from shockball_desktop.ui.news.letter import answers_to, letter_parts
from shockball_desktop.ui.widgets.kit import Card, button, column, note, panel, refill, row, scrolling
from shockball_desktop.ui.widgets.table import AFRESH, DataTable


class Mailbox(QWidget):
    def __init__(self, game: Game, *, inbox: bool) -> None:
        super().__init__()
        self._game, self._inbox = game, inbox
        self._count = PAGE
        """How many are listed. A filter or an order takes in all of them."""
        self._wanted = 0
        self._waiting: set[int] = set()
        self._offers = frozenset[int]()
        """The dilemmas, and the letters with offers, that are yet to be answered."""
        self._in_list: object = None
        self._in_pane: object = None
        """What each was last made from. Most days change neither."""
        self._pane_revision: int | None = None
        """The career's, for a letter that can be answered, whose buttons follow each change."""
        self.table: DataTable[Letter] = DataTable(
            tr("Messages"), self._columns(), game.go, tr("Signings, results and records will be reported here.")
        )
        self.table.row_heights = (34, 44)
        self.table.picked.connect(self._read)
        self.table.rearranged.connect(self._list)
        self.letter = column(gap=10)
        self._pane = scrolling(panel(self.letter))
        self.listed = note()
        self.older = button(tr("Show older"), self._show_older, icon="history")
        listing = Card("", (self.table, 1), row(self.table.filter_field(), (self.listed, 1), self.older))
        self.setLayout(row((listing, 4), (Card("", (self._pane, 1)), 5), gap=12))

    def open(self, message: int) -> None:
        """Turn to one message, however old; or with 0, to whatever most needs reading."""
        newer = self._game.queries.news.newer_than(message, inbox=self._inbox) if message else 0
        self._wanted, self._count = message, PAGE * (newer // PAGE + 1)
        self._in_list = self._in_pane = None
        self.table.return_to(AFRESH)

    def keep_choices(self) -> Callable[[], None]:
        return partial(setattr, self, "_count", self._count)

    def refresh(self) -> None:
        self._waiting = {one.id for one in self._game.queries.dilemmas.waiting()} if self._inbox else set()
        self._offers = self._game.queries.news.open_offers() if self._inbox else frozenset()
        self._list()
        if self.table.current is None and (rows := self.table.rows):
            first = [*(one for one in rows if one.id == self._wanted), *filter(self._is_waiting, rows), rows[0]][0]
            self.table.select(lambda message: message.id == first.id)
        self._read()

    def _is_waiting(self, message: Letter) -> bool:
        return message.dilemma in self._waiting or message.id in self._offers

    def _columns(self) -> list[Column[Letter]]:
        state: Column[Letter] = Column(
            "",
            lambda one: tr("Answer") if self._is_waiting(one) else "" if one.read else tr("New"),
            72,
            Look.CHIP,
            colour=lambda one: "warn" if one.urgent else "accent",
        )
        when: Column[Letter] = Column(
            tr("When"),
            lambda one: one.id,
            76,
            Look.NUMBER,
            tr("Season and week"),
            lambda one: tr("S{season} W{week}", season=one.season, week=one.week),
            lambda _: "muted",
        )
        return [*[state] * self._inbox, Column(tr("Subject"), lambda one: one.title), when]

    def _list(self) -> None:
        news, model = self._game.queries.news, self.table.source
        total = news.total(inbox=self._inbox)
        messages = news.letters(inbox=self._inbox, count=total if model.sought or model.order else self._count)
        if (messages, self._waiting, self._offers) != self._in_list:
            self._in_list = messages, self._waiting, self._offers
            self.table.load(messages)
        self.listed.setText(
            plural(
                "Showing {shown:,} of {n} message",
                "Showing {shown:,} of {n:,} messages",
                total,
                shown=len(self.table.rows),
            )
        )
        self.older.setVisible(len(messages) < total)

    def _show_older(self) -> None:
        first = len(self.table.rows)
        self._count += PAGE
        self._list()
        self.table.verticalScrollBar().setValue(first)

    def _read(self) -> None:
        game, message = self._game, self.table.current
        shown = message and (message.id, self._is_waiting(message), game.queries.news.offer_has_closed(message.id))
        if shown != self._in_pane or self._pane_revision not in (None, game.career.revision) or not message:
            answers = answers_to(game, self, message) if message else []
            parts = letter_parts(game, message, answers) if message else [note(tr("Choose a message to read it."))]
            refill(self.letter, *parts, None)
            is_live = answers or (message and self._is_waiting(message))
            self._in_pane, self._pane_revision = shown, game.career.revision if is_live else None
        if message and message.inbox and not message.read:
            game.attempt(lambda: game.commands.mark_read(message.id))
