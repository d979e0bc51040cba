"""Choosing a saved career, and looking after it."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QFileDialog, QPushButton, QWidget

from shockball_desktop.app import places, saves
from shockball_desktop.app.career import Career
from shockball_desktop.app.saves import Moment, SaveCard
from shockball_desktop.app.settings import Settings
from shockball_desktop.domain.errors import InUse, ShockballError
from shockball_desktop.domain.names import clean_name
from shockball_desktop.ui import theme
from shockball_desktop.ui.front.recovery import career_date, clock_time, explain, open_or_offer, short_cause, suffixed
from shockball_desktop.ui.front.timeline import TimelineCard
from shockball_desktop.ui.models.table import Column, Look
from shockball_desktop.ui.widgets.art import emblem
from shockball_desktop.ui.widgets.dialogs import ask, dialog, open_folder
from shockball_desktop.ui.widgets.kit import Card, button, column, field, label, note, objection, row, unless
from shockball_desktop.ui.widgets.table import PICTURE, Table
from shockball_desktop.ui.words import as_tip, tr

_CREST = 72


class LoadPage(QWidget):
    def __init__(
        self, begin: Callable[[Career], object], back: Callable[[], object], settings: Settings | None = None
    ) -> None:
        """`settings` holds the career that Continue opens, which must follow a rename."""
        super().__init__()
        self._begin, self._settings = begin, settings
        self.table = self._careers()
        self.table.picked.connect(self._show_chosen)
        self._crest, self._name = label(centred=True), note(kind="title")
        self._crest.setFixedSize(_CREST, _CREST)
        self._facts, self._file, self.message = note(kind="strong"), note(), note(kind="good")
        self._trouble = note(kind="error")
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
            button("", lambda: open_folder(self, places.saves_folder()), "flat", "folder-eye", tr("Show the folder")),
        )
        about = column(None, self._name, self._facts, self._trouble, self._file, None, gap=2)
        chosen = Card("", row(self._crest, (about, 1), gap=16), row(*self._tools, None, self._delete_button))
        chosen.body.setSpacing(12)
        careers = Card(tr("Careers"), (self.table, 1), sources)
        body = row((careers, 5), (column(chosen, (self.timeline, 1), gap=12), 6), gap=12)
        footer = row(button(tr("Back"), back, icon="arrow-left"), (self.message, 1), self.open, gap=16)
        self.setLayout(column(label(tr("Load"), "title"), (body, 1), footer, gap=12, margin=24))
        self._refresh()

    def open_file(self, path: str) -> None:
        open_or_offer(self, Path(path), self._begin)

    @property
    def _chosen(self) -> SaveCard:
        return self.table.selection[0]

    def _careers(self) -> Table[SaveCard]:
        listed: list[Column[SaveCard]] = [
            Column(
                tr("Career"),
                lambda card: card.name,
                link=lambda card: str(card.path),
                picture=lambda card: _crest(card, PICTURE),
                detail=lambda card: f"{card.name}\n{card.path}",
            ),
            Column(
                tr("Date"),
                lambda card: card.summary and card.summary[1:4],
                136,
                text=_state,
                colour=lambda card: "bad" if card.error else "text",
            ),
            Column(
                tr("Last played"),
                lambda card: card.modified,
                132,
                Look.NUMBER,
                text=lambda card: clock_time(card.modified),
                colour=lambda _: "muted",
            ),
        ]
        empty = tr("Careers save themselves as you play, and will be listed here.")
        table = Table(tr("Saved careers"), listed, self.open_file, empty, key=lambda card: card.path)
        table.row_heights = (40, 64)
        return table

    def _refresh(self, path: Path | None = None) -> None:
        self.table.load(saves.saved_careers())
        wanted = next((card for card in self.table.rows if card.path == path), self.table.current)
        self.table.select(lambda card: card is (wanted or self.table.rows[0]))
        self._show_chosen()

    def _show_chosen(self) -> None:
        card = self.table.current
        none = "" if card else tr("Select a career first.")
        trouble = short_cause(card.error) if card and card.error else ""
        self._crest.setPixmap(_crest(card, _CREST))
        self._name.setText(card.name if card else tr("No career is selected"))
        self._facts.setText(_facts(card) if card else tr("Start one from the title screen, or import one."))
        self._facts.setVisible(not trouble)
        self._trouble.setText(trouble)
        self._trouble.setVisible(bool(trouble))
        self._file.setText(_whereabouts(card.path) if card else "")
        self._file.setToolTip(as_tip(str(card.path) if card else ""))
        unless(self.open, none)
        for tool in self._tools:
            unless(tool, none or trouble)
        unless(self._delete_button, none or (trouble if card and isinstance(card.error, InUse) else ""))
        self.timeline.show_career(card)

    def _attempt(self, action: Callable[[], Path | None], done: str) -> None:
        """`action` returns the career to select afterwards."""
        path = None
        try:
            path = action()
        except ShockballError as error:
            done = ""
            explain(self, error, self._begin)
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
            refusal.setText(objection(lambda: clean_name(box.text(), tr("name"))))
            unless(confirm, refusal.text())

        box.textChanged.connect(check)
        check()
        box.selectAll()
        box.setFocus()

    def _duplicate(self) -> None:
        card = self._chosen
        self._ask_name(
            tr("Duplicate this career"),
            suffixed(card.name, tr("(copy)")),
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
            tr("{file} and all its backups will be deleted. This cannot be undone.", file=card.path.name),
            tr("Delete"),
            lambda: self._attempt(delete, tr("{name} has been deleted.", name=card.name)),
        )

    def _follow(self, was: Path, now: str) -> None:
        if self._settings and self._settings.last_save == str(was):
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
            self._attempt(lambda: saves.copy_as(card.path, Path(path)), tr("Exported as {file}", file=Path(path).name))

    def _import(self) -> None:
        if path := self._choose_file(tr("Import a career"), Path.home()):
            self._attempt(lambda: saves.import_career(Path(path)), tr("Imported {file}", file=Path(path).name))

    def _browse(self) -> None:
        if path := self._choose_file(tr("Open a career"), places.saves_folder()):
            self.open_file(path)

    def _choose_file(self, title: str, folder: Path) -> str:
        return QFileDialog.getOpenFileName(self, title, str(folder), tr("Careers (*.db);;All files (*)"))[0]

    def _go_back(self, moment: Moment) -> None:
        card, when = self._chosen, career_date(moment.summary)
        ask(
            self,
            tr("Go back to {date}?", date=when),
            tr("The career as it is now is kept as a backup, so you can return to it."),
            tr("Go back"),
            lambda: self._attempt(lambda: saves.go_back(card.path, moment.backup), tr("It is now {date}.", date=when)),
        )

    def _branch(self, moment: Moment) -> None:
        self._ask_name(
            tr("Restore {date} as a new career", date=career_date(moment.summary)),
            suffixed(self._chosen.name, tr("(restored)")),
            tr("Restore"),
            lambda name: saves.add_copy(moment.backup.path, name),
            tr("The backup is now a career of its own."),
        )


def _crest(card: SaveCard | None, size: int) -> QPixmap:
    if card and card.summary and card.summary.crest:
        return emblem(*card.summary.crest, size)
    name = "folder-open" if card is None else "account" if card.summary else "file-alert-outline"
    return theme.icon(name, "faint").pixmap(size)


def _state(card: SaveCard) -> str:
    if isinstance(card.error, InUse):
        return tr("Open elsewhere")
    if card.error or not card.summary:
        return tr("Missing") if card.missing else tr("Cannot be opened")
    return tr("Season {season}, week {week}", season=card.summary.season, week=card.summary.week)


def _facts(card: SaveCard) -> str:
    if card.summary is None:
        return ""
    who = [card.summary.who] if card.summary.who != card.name else []
    division = [tr("Division {division}", division=card.summary.division)] if card.summary.division else []
    return " · ".join([*who, *division, career_date(card.summary)])


def _whereabouts(path: Path) -> str:
    if path.parent == places.saves_folder():
        return path.name
    return tr("{file}, in the folder {folder}", file=path.name, folder=path.parent.name)
