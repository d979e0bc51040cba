"""The editor's two pages: one makes a mod, and the other changes a running career."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFileDialog, QLineEdit, QMenu, QTabWidget, QWidget

from shockball_desktop.app.editor import files
from shockball_desktop.app.editor.draft import Draft, Tab
from shockball_desktop.app.editor.rules import changes, rules_of
from shockball_desktop.app.editor.running_career import CareerEditing
from shockball_desktop.app.files import folders
from shockball_desktop.app.files.mod_files import write_mod
from shockball_desktop.app.files.mods import list_mods
from shockball_desktop.app.vocabulary import LIMITS
from shockball_desktop.domain.errors import Refusal, refusal_of
from shockball_desktop.domain.names import LONGEST_NAME
from shockball_desktop.rules.loading import rules_with
from shockball_desktop.rules.mods import LONGEST_ABOUT
from shockball_desktop.text.formats import listed, sentences
from shockball_desktop.text.translate import plural, tr
from shockball_desktop.ui.editor.history import History
from shockball_desktop.ui.editor.rules_tab import RulesTab
from shockball_desktop.ui.editor.tables import ClubsTab, PlayersTab
from shockball_desktop.ui.widgets.kit import (
    Card,
    Part,
    button,
    column,
    disable_for,
    field,
    label,
    note,
    row,
    set_kind,
    spinner,
    titled,
)
from shockball_desktop.ui.words import as_tip


class Editor(QWidget):
    """What the two have in common."""

    def __init__(self, draft: Draft, back: Callable[[], object], career: CareerEditing | None = None) -> None:
        super().__init__()
        self.history = history = History(self, draft)
        self._under, self._back = career.under if career else (), back
        self._rules = rules_with(self._under)
        self.players = PlayersTab(history, self._rules, in_career=bool(career))
        self.clubs = ClubsTab(history, self._rules, in_career=bool(career))
        self.rules = RulesTab(history, self._under, career.hidden_rules if career else ())
        self.tabs = QTabWidget()
        for tab, title in ((self.players, Tab.PLAYERS.label), (self.clubs, Tab.CLUBS.label), (self.rules, tr("Rules"))):
            self.tabs.addTab(tab, title)
        self.undo = button(tr("Undo"), history.undo, icon="undo")
        self.redo = button(tr("Redo"), history.redo, icon="redo")
        for key, step in ((QKeySequence.StandardKey.Undo, self.undo), (QKeySequence.StandardKey.Redo, self.redo)):
            QShortcut(key, self).activated.connect(step.click)
        self.status = note()
        self._finishers: list[QWidget] = []
        history.changed.connect(self.refresh)
        history.refused.connect(partial(self.say, kind="error"))
        self.setFocusProxy(self.players)

    def arrange(self, title: str, tools: list[Part], top: list[Part], finishers: list[QWidget]) -> None:
        """The `finishers` are disabled while the draft has a mistake."""
        self._finishers = finishers
        header = row(label(title, "title"), None, *tools, self.undo, self.redo)
        footer = row(button(tr("Back"), self._back, icon="arrow-left"), (self.status, 1), *finishers, gap=12)
        self.setLayout(column(header, (Card("", *top, (self.tabs, 1)), 1), footer, gap=12, margin=24))
        self.refresh()

    def check(self, draft: Draft) -> object:
        raise NotImplementedError

    def refresh(self) -> None:
        draft = self.history.draft
        with suppress(Refusal):
            self._rules = rules_of(draft, self._under)
        self.players.refresh(self._rules)
        self.clubs.refresh(self._rules)
        self.rules.refresh()
        mistakes = refusal_of(partial(self.check, draft))
        counts = tr(
            "Clubs: {clubs:,} · Players: {players:,} · Rules changed: {rules:,}",
            clubs=sum(map(bool, draft.clubs)),
            players=sum(map(bool, draft.players)),
            rules=len(changes(draft)),
        )
        if draft.ignored:
            counts += " · " + tr("Ignored columns: {columns}", columns=listed(draft.ignored[:8]))
        self.say(mistakes or counts, "error" if mistakes else "muted")
        disable_for(self.undo, "" if self.history.earlier else tr("There is nothing to undo."))
        disable_for(self.redo, "" if self.history.later else tr("There is nothing to redo."))
        for finisher in self._finishers:
            disable_for(finisher, tr("Put the mistakes right first.") if mistakes else "")

    def say(self, text: str, kind: str = "good") -> None:
        """Its first line. The others are in its tooltip."""
        first, *others = text.split("\n")
        more = plural("There is {n} more mistake.", "There are {n} more mistakes.", len(others)) if others else ""
        self.status.setText(sentences(first[:300], more))
        self.status.setToolTip(as_tip(text))
        set_kind(self.status, kind)

    def finish_typing(self) -> None:
        """A click on a button does not take the focus, so what is being typed would be left out."""
        if isinstance(self.focusWidget(), QLineEdit):
            self.tabs.tabBar().setFocus()


class ModEditor(Editor):
    def __init__(self, play: Callable[[Path], object], back: Callable[[], object]) -> None:
        super().__init__(files.last_draft(), back)
        self._play = play
        self.name = field(tr("Mod's name"), placeholder=tr("My mod"))
        self.about = field(tr("Description"), placeholder=tr("Optional"))
        for key, box, longest in (("name", self.name, LONGEST_NAME), ("about", self.about, LONGEST_ABOUT)):
            box.setMaxLength(longest)
            box.editingFinished.connect(lambda key=key, box=box: self._set(**{key: box.text()}))
        self.divisions = spinner(tr("Divisions"), *LIMITS["divisions"], 1, lambda _: self._resize())
        self.size_of_division = spinner(tr("Clubs in each"), *LIMITS["clubs"], 2, lambda _: self._resize())
        fill = button(
            tr("Generate the rest"),
            lambda: self._do(files.generated_draft),
            icon="auto-fix",
            tip=tr("Fills the tables with a whole league, for you to change. A new career would fill them in anyway."),
        )
        boxes = ((self.name, 2), (self.about, 4), (self.divisions, 1), (self.size_of_division, 1))
        top = row(*((titled(box.accessibleName(), box), share) for box, share in boxes), column(None, fill), gap=12)
        self.open = button(tr("Open…"), self._offer_mods, icon="folder-open")
        new = button(
            tr("New"), lambda: self._do(lambda _: Draft()), icon="file-outline", tip=tr("Undo brings this one back.")
        )
        finishers: list[QWidget] = [
            button(tr("Save"), self._save, icon="content-save", tip=tr("As a mod that New Career offers.")),
            button(tr("Share…"), self._share, icon="share-variant", tip=tr("As one file, for another player.")),
            button(tr("Save and play"), self._save_and_play, "primary", "play"),
        ]
        QShortcut(QKeySequence.StandardKey.Save, self).activated.connect(self._save)
        self.history.changed.connect(lambda: files.keep_draft(self.history.draft))
        self.arrange(tr("Editor"), [new, self.open], [top], finishers)

    def check(self, draft: Draft) -> object:
        if draft.league != Draft().league and not draft.clubs:
            raise Refusal(tr("The league has a size, but no clubs yet."), tr("Add a player, or generate them all."))
        return files.as_mod(draft)

    def refresh(self) -> None:
        super().refresh()
        draft = self.history.draft
        for box, text in ((self.name, draft.name), (self.about, draft.about)):
            if box.text() != text:
                box.setText(text)
                box.setCursorPosition(0)
        for number, value in zip((self.divisions, self.size_of_division), draft.league, strict=True):
            with QSignalBlocker(number):
                number.setValue(value)

    def _set(self, **values: Any) -> None:
        self.history.change(partial(replace, **values))

    def _resize(self) -> None:
        self._set(league=(self.divisions.value(), self.size_of_division.value()))

    def _do(self, edit: Callable[[Draft], Draft]) -> bool:
        self.finish_typing()
        return self.history.change(edit)

    def _offer_mods(self) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction(tr("A spreadsheet, a mod or a career…"), self._choose_file)
        menu.addSeparator()
        for one in list_mods():
            menu.addAction(one.name.replace("&", "&&"), partial(self._open, one.path))
        menu.popup(self.open.mapToGlobal(self.open.rect().bottomLeft()))

    def _choose_file(self) -> None:
        kinds = tr("Rosters, mods and careers ({patterns})", patterns="*.csv *.tsv *.txt *.zip *.db mod.toml")
        if path := QFileDialog.getOpenFileName(self, tr("Open"), "", kinds)[0]:
            self._open(Path(path))

    def _open(self, path: Path) -> None:
        self._do(lambda _: files.open_draft(path))

    def _save(self) -> bool:
        if saved := self._do(files.save_draft):
            self.say(
                tr(
                    "Saved as {file}. You can choose it under Mods, in New Career.",
                    file=Path(self.history.draft.source).name,
                )
            )
        return saved

    def _save_and_play(self) -> None:
        if self._save():
            self._play(Path(self.history.draft.source))

    def _share(self) -> None:
        self.finish_typing()
        draft = self.history.draft
        usual = str(Path.home() / f"{folders.file_stem(draft.name) or 'mod'}.zip")
        if name := QFileDialog.getSaveFileName(self, tr("Share…"), usual, tr("Mods ({patterns})", patterns="*.zip"))[0]:
            path = Path(name if name.lower().endswith(".zip") else f"{name}.zip")
            refusal = refusal_of(lambda: write_mod(files.as_mod(draft), path))
            done = tr("Send {path} to your friend, who adds it under Mods, in New Career.", path=path)
            self.say(refusal or done, "error" if refusal else "good")


class CareerEditor(Editor):
    def __init__(self, career: CareerEditing, applied: Callable[[], object], back: Callable[[], object]) -> None:
        super().__init__(career.draft(), back, career)
        self._career, self._applied = career, applied
        about = note(tr("Nothing changes until you apply it. The save then notes that debug mode was used."))
        self.arrange(
            tr("Edit this career"), [], [about], [button(tr("Apply the changes"), self._apply, "primary", "check")]
        )

    def check(self, draft: Draft) -> None:
        self._career.check(draft)

    def _apply(self) -> None:
        self.finish_typing()
        if refusal := refusal_of(partial(self._career.apply, self.history.draft)):
            self.say(refusal, "error")
        else:
            self._applied()
