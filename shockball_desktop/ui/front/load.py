"""Choosing a saved career, and looking after it."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QPushButton, QWidget

from shockball_desktop.app.career import Career
from shockball_desktop.app.files import folders, saves
from shockball_desktop.app.files.saves import DatedBackup, SaveCard
from shockball_desktop.app.files.settings import Settings
from shockball_desktop.app.front.saved import COPY, RESTORED, name_of_copy
from shockball_desktop.domain.errors import Damaged, InUse, ShockballError, refusal_of
from shockball_desktop.domain.names import clean_name
from shockball_desktop.text.translate import tr, tr_in
from shockball_desktop.ui.front.chosen import ChosenCard, crest_of
from shockball_desktop.ui.front.recovery import career_date, clock_time, explain, open_or_offer, short_cause
from shockball_desktop.ui.front.timeline import TimelineCard
from shockball_desktop.ui.models.table import Column, Look
from shockball_desktop.ui.widgets.dialogs import ask, dialog, open_folder
from shockball_desktop.ui.widgets.kit import Card, button, column, disable_for, field, label, note, row
from shockball_desktop.ui.widgets.table import PICTURE, DataTable

_ROW = 36
_AT_A_TIME = 20
_ROOM_FOR_THE_REST = 500
"""The height that all but the list's rows must have."""


class LoadPage(QWidget):
    def __init__(self, begin: Callable[[Career], object], back: Callable[[], object], settings: Settings) -> None:
        """`settings` holds the career that Continue opens, which must follow a rename."""
        super().__init__()
        self._begin, self._settings = begin, settings
        self.table = self._careers()
        self.table.picked.connect(self._pick)
        self._cards: list[SaveCard] = []
        self._names: Counter[str] = Counter()
        self._unread: Iterator[SaveCard] = iter(())
        self._wanted: Path | None = None
        """The career to select once it has been read."""
        self._reader, self._count = QTimer(self, interval=0), label(kind="muted")
        self._reader.timeout.connect(self._read_more)
        self.message = note(kind="good")
        self.open = button(tr("Open"), lambda: self.open_file(str(self._chosen.path)), "advance", "play")
        self._delete_button = button(tr("Delete…"), self._delete, icon="delete-outline")
        self._tools = [
            button(tr("Duplicate…"), self._duplicate, icon="content-copy"),
            button(tr("Rename…"), self._rename, icon="pencil-outline"),
            button(tr("Export…"), self._export, icon="export", tip=tr("Copy it to one file, to keep or to send.")),
        ]
        self.timeline = TimelineCard(self._go_back, self._branch)
        sources = row(
            button(tr("Import…"), self._import, icon="import", tip=tr("Add a copy of a career from a file.")),
            button(tr("Open another file…"), self._browse, icon="folder-open", tip=tr("Play it where it is.")),
            None,
            button("", lambda: open_folder(self, folders.saves_folder()), "flat", "folder-eye", tr("Show the folder")),
        )
        self._about = ChosenCard(*self._tools, self._delete_button)
        # The list takes the height that its rows need, and the chosen career has the rest.
        left = column((Card(tr("Careers"), (self.table, 1), sources, tools=[self._count]), 0), (self._about, 1), gap=12)
        body = row((left, 1), (self.timeline, 1), gap=12)
        footer = row(button(tr("Back"), back, icon="arrow-left"), (self.message, 1), self.open, gap=16)
        self.setLayout(column(label(tr_in("a career", "Load"), "title"), (body, 1), footer, gap=12, margin=24))
        self._refresh()

    def open_file(self, path: str | Path) -> None:
        if not open_or_offer(self, Path(path), self._begin):
            self._refresh()

    def resizeEvent(self, _: QResizeEvent) -> None:
        self._fit_list()

    @property
    def _chosen(self) -> SaveCard:
        return self.table.selection[0]

    def _careers(self) -> DataTable[SaveCard]:
        listed: list[Column[SaveCard]] = [
            Column(
                tr("Career"),
                lambda card: card.name,
                text=self._listed_name,
                link=lambda card: card.path,
                picture=lambda card: crest_of(card, PICTURE),
                detail=lambda card: f"{card.name}\n{card.path}",
            ),
            Column(
                tr("Date"),
                lambda card: card.summary and card.summary.date,
                152,
                text=_state,
                colour=lambda card: "bad" if card.error else "text",
            ),
            Column(
                tr("Last saved"),
                lambda card: card.modified,
                132,
                Look.NUMBER,
                text=lambda card: clock_time(card.modified),
                colour=lambda _: "muted",
            ),
        ]
        empty = tr("Careers save themselves as you play, and will be listed here.")
        table = DataTable(tr("Saved careers"), listed, self.open_file, empty, key=lambda card: card.path)
        table.row_heights, table.click_follows = (_ROW, _ROW), False
        return table

    def _refresh(self, path: Path | None = None) -> None:
        self._wanted = path or (self.table.current.path if self.table.current else None)
        self._unread, self._cards = saves.saved_careers(), []
        self._read_more()
        self._show_chosen()

    def _read_more(self) -> None:
        """A few careers to each turn of the event loop, so that a long list shows at once and then fills in."""
        more, before = list(islice(self._unread, _AT_A_TIME)), self.table.current
        self._cards += more
        self._names = Counter(card.name for card in self._cards)
        self.table.load(self._cards)
        wanted = next((card for card in more if card.path == self._wanted), self.table.current)
        if wanted is None or wanted is not self.table.current:
            self.table.select(lambda card: card is (wanted or self.table.rows[0]))
        self._fit_list()
        if self.table.current is not before:
            self.table.scrollTo(self.table.currentIndex())
        if before and self.table.current is not before:
            self._show_chosen()
        unfinished = len(more) == _AT_A_TIME
        self._count.setText(tr("Reading: {count} so far", count=len(self._cards)) if unfinished else "")
        self._reader.start() if unfinished else self._reader.stop()

    def _listed_name(self, card: SaveCard) -> str:
        """Careers of one name are told apart by their files."""
        return f"{card.name} · {card.path.stem}" if self._names[card.name] > 1 else card.name

    def _pick(self) -> None:
        self._wanted = None
        self._show_chosen()

    def _fit_list(self) -> None:
        most = max(2, (self.height() - _ROOM_FOR_THE_REST) // _ROW)
        self.table.setFixedHeight(
            self.table.horizontalHeader().sizeHint().height() + _ROW * max(2, min(most, len(self.table.rows)))
        )

    def _show_chosen(self) -> None:
        card = self.table.current
        none = "" if card else tr("Select a career first.")
        trouble = short_cause(card.error) if card and card.error else ""
        self._about.show_career(card)
        disable_for(self.open, none)
        for tool in self._tools:
            disable_for(tool, none or trouble)
        disable_for(self._delete_button, none or (trouble if card and isinstance(card.error, InUse) else ""))
        self.timeline.show_career(card)

    def _attempt(self, action: Callable[[], Path | None], done: str) -> None:
        """`action` returns the career to select afterwards."""
        path = None
        # Copying a long career takes a second or two.
        QApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
        try:
            path = action()
        except ShockballError as error:
            done = ""
            explain(self, error, self._begin)
        finally:
            QApplication.restoreOverrideCursor()
        self.message.setText(done)
        self._refresh(path)

    def _ask_name(self, title: str, name: str, verb: str, action: Callable[[str], Path], done: str) -> None:
        box, refusal = field(tr("Name"), name), note(kind="error")
        made = dialog(
            self, title, box, refusal, confirm=(verb, lambda: self._attempt(lambda: action(box.text()), done))
        )
        confirm = next(one for one in made.findChildren(QPushButton) if one.property("kind") == "primary")
        confirm.setDefault(True)

        def check() -> None:
            refusal.setText(refusal_of(lambda: clean_name(box.text(), tr("Name"))))
            disable_for(confirm, refusal.text())

        box.textChanged.connect(check)
        check()
        box.selectAll()
        box.setFocus()

    def _duplicate(self) -> None:
        card = self._chosen
        self._ask_name(
            tr("Duplicate this career"),
            name_of_copy(card.name, COPY),
            tr("Duplicate"),
            lambda name: saves.add_copy(card.path, name),
            tr("The copy is a career of its own."),
        )

    def _rename(self) -> None:
        card = self._chosen

        def rename(name: str) -> Path:
            was = card.path.resolve()
            path = saves.rename(card.path, name)
            self._follow(was, str(path.resolve()))
            return path

        self._ask_name(tr("Rename this career"), card.name, tr("Rename"), rename, tr("It has been renamed."))

    def _delete(self) -> None:
        card = self._chosen

        def delete() -> None:
            was = card.path.resolve()
            saves.delete(card.path)
            self._follow(was, "")

        ask(
            self,
            tr("Delete {name}?", name=card.name),
            tr(
                "{file} and its backups will be deleted for good. Other careers keep theirs.",
                file=card.path.name,
            ),
            tr("Delete"),
            lambda: self._attempt(delete, tr("{name} has been deleted.", name=card.name)),
        )

    def _follow(self, was: Path, now: str) -> None:
        if self._settings.last_save == str(was):
            self._settings.set("last_save", now)

    def _export(self) -> None:
        card = self._chosen
        # The system's dialog would offer to replace a file, which the game never does.
        path, _ = QFileDialog.getSaveFileName(
            self,
            tr("Export this career"),
            str(Path.home() / card.path.name),
            tr("Careers (*.db)"),
            options=QFileDialog.Option.DontConfirmOverwrite,
        )
        if path:
            target = Path(path if Path(path).suffix else f"{path}.db")
            done = tr("Exported as {file}, in the folder {folder}.", file=target.name, folder=target.parent.name)
            self._attempt(lambda: saves.export_career(card.path, target), done)

    def _import(self) -> None:
        if path := self._choose_file(tr("Import a career"), Path.home()):
            self._attempt(lambda: saves.import_career(Path(path)), tr("Imported {file}", file=Path(path).name))

    def _browse(self) -> None:
        if path := self._choose_file(tr("Open a career"), folders.saves_folder()):
            self.open_file(path)

    def _choose_file(self, title: str, folder: Path) -> str:
        return QFileDialog.getOpenFileName(self, title, str(folder), tr("Careers (*.db);;All files (*)"))[0]

    def _go_back(self, moment: DatedBackup) -> None:
        card, when = self._chosen, career_date(moment.summary)
        ask(
            self,
            tr("Go back to {date}?", date=when),
            _what_going_back_does(card),
            tr("Go back"),
            lambda: self._attempt(lambda: saves.put_back(card, moment.backup), tr("It is now {date}.", date=when)),
        )

    def _branch(self, moment: DatedBackup) -> None:
        self._ask_name(
            tr("Restore {date} as a new career", date=career_date(moment.summary)),
            name_of_copy(self._chosen.name, RESTORED),
            tr("Restore"),
            lambda name: saves.add_copy(moment.backup.path, name),
            tr("The backup is now a career of its own."),
        )


def _what_going_back_does(card: SaveCard) -> str:
    if card.missing:
        return tr("The career's file is made again from this backup.")
    if card.error:
        return tr("The backup becomes your career. The damaged file is kept in the same folder, under another name.")
    return tr("The career as it is now is kept as a backup, so you can return to it.")


def _state(card: SaveCard) -> str:
    if isinstance(card.error, InUse):
        return tr("Open elsewhere")
    if isinstance(card.error, Damaged):
        return tr("Damaged")
    if card.error or not card.summary:
        return tr("Missing") if card.missing else tr("Cannot be opened")
    return tr("Season {season}, week {week}", season=card.summary.season, week=card.summary.week)
