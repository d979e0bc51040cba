"""The play-by-play, the latest line first."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from shockball_desktop.app.matches.broadcast import Broadcast
from shockball_desktop.domain.calls import title
from shockball_desktop.domain.resources import read_toml
from shockball_desktop.match.events import TURNOVERS, WHISTLES, Event, Kind
from shockball_desktop.match.sport import PASS, RUN, SHOT
from shockball_desktop.text.translate import Phrase, tr
from shockball_desktop.ui.match.arena.cast import pundit
from shockball_desktop.ui.match.arena.kits import Kit
from shockball_desktop.ui.models.table import Index
from shockball_desktop.ui.theme import font, ink
from shockball_desktop.ui.widgets.marks import draw_box, draw_text
from shockball_desktop.ui.words import as_tip

_ABOUT = Qt.ItemDataRole.UserRole
_QUIET, _PLAIN, _LOUD, _REMARK = range(4)
_LOUD_KINDS = WHISTLES | {Kind.GOAL, Kind.PENALTY_SCORED, Kind.SENT_OFF, Kind.INJURY, Kind.SURGE}
_INDENT = 44
_EXPECTED = {
    RUN: Phrase("{name} expected a run."),
    PASS: Phrase("{name} expected a pass."),
    SHOT: Phrase("{name} expected a shot."),
}


class Feed(QListWidget):
    asked = Signal(int)
    """The user wants to know why about this tick."""

    def __init__(self, broadcast: Broadcast, kits: tuple[Kit, Kit]) -> None:
        super().__init__()
        self.setAccessibleName(tr("Play-by-play"))
        self.setItemDelegate(_Lines(self))
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self._broadcast, self._kits = broadcast, kits
        self._verbose = False
        self._listed = -1
        for signal in (self.itemClicked, self.itemActivated):
            signal.connect(lambda item: self.asked.emit(item.data(_ABOUT)[0]))

    def set_verbose(self, verbose: bool) -> None:
        """The verbose log adds the wrong guesses, and the changes within a stack."""
        listed, self._verbose = self._listed, verbose
        self.show_until(-1)
        self.show_until(listed)

    def show_until(self, tick: int) -> None:
        if tick < self._listed:
            self.clear()
            self._listed = -1
        for number in range(self._listed + 1, tick + 1):
            if number == 0:
                names = {role: voice["name"] for role, voice in read_toml("broadcast")["voices"].items()}
                hint = tr(
                    "{caller} calls the play, with {pundit} beside him. Click any line to see why it happened.", **names
                )
                self._add(0, "", _QUIET, hint)
            elif self._verbose and self._broadcast.record.whys:
                self._add_guesses(number)
            for event, text in self._broadcast.lines[number]:
                if event.kind is Kind.ROTATION and not self._verbose:
                    self._add_handover(number, event)
                    continue
                if event.kind.is_outcome and (called := self._broadcast.frames[number].exchange):
                    calls = tr(
                        "{play} against {defence}. “{thought}”",
                        play=title(called.play),
                        defence=title(called.defence),
                        thought=called.thought.words(),
                    )
                    if not (called.shown and called.thought.tells_something):
                        calls = tr("{play} met {defence}.", play=title(called.play), defence=title(called.defence))
                    self._add(number, "", _QUIET, calls)
                colour = (
                    "accent"
                    if event.kind in WHISTLES
                    else self._kits[event.side ^ (event.kind in TURNOVERS or event.kind is Kind.PENALTY_SAVED)].mark
                )
                self._add(
                    number,
                    colour,
                    _LOUD if event.kind in _LOUD_KINDS else _QUIET if event.kind is Kind.ROTATION else _PLAIN,
                    text,
                )
            if remark := self._broadcast.remark(number):
                self._add(number, "", _REMARK, remark[1])
        self._listed = tick

    def _add_handover(self, tick: int, change: Event) -> None:
        """A change within a stack is told only if the ball changes hands with it."""
        outcome, record = self._broadcast.frames[tick].outcome, self._broadcast.record
        if (
            outcome
            and outcome.kind is not Kind.KICKOFF
            and (outcome.side, outcome.actor) == (change.side, change.actor)
        ):
            on, off = (record.short_name(change.side, number) for number in (change.actor, change.mate))
            self._add(tick, "", _QUIET, tr("{off} goes off to rest, and {on} takes over the ball.", off=off, on=on))

    def _add_guesses(self, tick: int) -> None:
        record = self._broadcast.record
        why = record.whys[tick - 1]
        wrong = [
            _EXPECTED[move](name=record.name(side, number)) for side, number, move in why.guesses if move != why.move
        ]
        if wrong:
            self._add(tick, "", _QUIET, tr("Wrong guesses: {sentences}", sentences=" ".join(wrong)))

    def _add(self, tick: int, colour: str, loudness: int, text: str) -> None:
        item = QListWidgetItem(text)
        item.setData(_ABOUT, (tick, self._broadcast.frames[tick].minute, colour, loudness))
        if loudness == _REMARK:
            item.setToolTip(as_tip(read_toml("broadcast")["voices"]["pundit"]["name"]))
        self.insertItem(0, item)


class _Lines(QStyledItemDelegate):
    def __init__(self, feed: Feed) -> None:
        super().__init__(feed)
        self._feed = feed

    def sizeHint(self, _: object, index: Index) -> QSize:
        width = self._feed.viewport().width()
        metrics = QFontMetrics(font(13, 700 if index.data(_ABOUT)[3] == _LOUD else 400))
        return QSize(
            width,
            metrics.boundingRect(QRect(0, 0, width - _INDENT - 4, 0), Qt.TextFlag.TextWordWrap, index.data()).height()
            + 12,
        )

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        _, minute, colour, loudness = index.data(_ABOUT)
        area = QRectF(option.rect)
        if option.state & (QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_MouseOver):
            draw_box(painter, area, "selected")
        elif loudness == _LOUD:
            draw_box(painter, area.adjusted(0, 1, 0, -1), colour, 0.18)
        if loudness == _REMARK:
            draw_box(painter, area.adjusted(_INDENT - 6, 2, 0, -2), "raised", radius=8)
            painter.drawPixmap(option.rect.x() + 5, option.rect.y() + 1, pundit(28))
        if colour:
            draw_box(
                painter,
                QRectF(area.x() + 33, area.y() + 7, 3, area.height() - 14),
                colour,
                0.4 if loudness == _QUIET else 1.0,
                1,
            )
            draw_text(painter, QRectF(area.x() + 6, area.y() + 6, 26, 16), tr("{minute}′", minute=minute), "muted", 12)
        painter.setFont(font(13, 700 if loudness == _LOUD else 400))
        painter.setPen(ink("muted" if loudness == _QUIET else "text"))
        painter.drawText(area.adjusted(_INDENT, 6, -4, 0), Qt.TextFlag.TextWordWrap, index.data())
