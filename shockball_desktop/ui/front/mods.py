"""Choosing mods and a scenario for a new career."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QListWidget, QWidget

from shockball_desktop.app.files import folders
from shockball_desktop.app.files.mods import Installed, contents, install, list_mods, remarks
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.text.formats import sentences
from shockball_desktop.text.translate import from_data, plural, tr
from shockball_desktop.ui import theme
from shockball_desktop.ui.widgets.dialogs import dialog, open_folder
from shockball_desktop.ui.widgets.kit import (
    Part,
    button,
    checkbox,
    column,
    disable_for,
    label,
    note,
    panel,
    refill,
    row,
    scrolling,
    titled,
)
from shockball_desktop.ui.widgets.showcase import Showcase

_MISTAKES_SHOWN = 3


class ModList(QWidget):
    """Each mod is laid over those that were ticked before it."""

    def __init__(self, chosen: list[Path], added_scenario: Callable[[Path], object]) -> None:
        super().__init__()
        self.chosen, self._added_scenario = list(chosen), added_scenario
        self._found = list_mods()
        self._lines, self._order, self._refusal = column(gap=12), note(), note(kind="error")
        area = scrolling(panel(self._lines))
        area.setMinimumSize(640, 340)
        add = button(tr("Add a file…"), self._add, icon="plus", tip=tr("A mod's zip, or a roster saved as CSV."))
        folder = button(tr("Open the folder"), lambda: open_folder(self, folders.mods_folder()), icon="folder-open")
        self.setLayout(column((area, 1), self._order, self._refusal, row(add, folder, None)))
        self._list()

    def _list(self) -> None:
        refill(self._lines, *(self._line(one) for one in self._found if not one.scenario), None)
        self._show_order()

    def _line(self, one: Installed) -> Part:
        box = checkbox(one.name, one.path in self.chosen, partial(self._tick, one.path))
        if one.mod is None:
            mistakes = one.mistakes.replace(f"{one.path.parent}{os.sep}", "").split("\n")[:_MISTAKES_SHOWN]
            return column(disable_for(box, tr("It has mistakes.")), note("\n".join(mistakes), "error"), gap=2)
        held = contents(one.mod)
        said = (from_data(one.mod.about), tr("It has {parts}.", parts=held) if held else "", *remarks(one.mod))
        return column(box, note(sentences(*said)), gap=2)

    def _tick(self, path: Path, on: bool) -> None:
        self.chosen = [one for one in self.chosen if one != path] + [path] * on
        self._show_order()

    def _show_order(self) -> None:
        names = [one.name for path in self.chosen for one in self._found if one.path == path]
        self._order.setText(
            tr("Where two differ, the later one wins: {names}.", names=" → ".join(names)) if names[1:] else ""
        )

    def _add(self) -> None:
        kinds = tr("Mods ({patterns})", patterns="*.zip *.csv *.tsv *.txt")
        if name := QFileDialog.getOpenFileName(self, tr("Add a file…"), "", kinds)[0]:
            try:
                path = install(Path(name))
            except Refusal as refusal:
                self._refusal.setText("\n".join(str(refusal).split("\n")[:_MISTAKES_SHOWN]))
                return
            self._refusal.clear()
            self._found = list_mods()
            if any(one.scenario for one in self._found if one.path == path):
                self.window().close()
                self._added_scenario(path)
            else:
                self._tick(path, True)
                self._list()


def choose_mods(
    parent: QWidget, chosen: list[Path], use: Callable[[list[Path]], object], added_scenario: Callable[[Path], object]
) -> None:
    mods = ModList(chosen, added_scenario)
    dialog(parent, tr("Mods"), (mods, 1), confirm=(tr("Use these"), lambda: use(mods.chosen)))


class ScenarioForm(QWidget):
    def __init__(self, changed: Callable[[], object]) -> None:
        super().__init__()
        self._found: list[Installed] = []
        self.names = QListWidget()
        self.names.setAccessibleName(tr("Scenarios"))
        self.names.setFixedWidth(230)
        self.names.currentRowChanged.connect(lambda _: self._describe())
        self.names.currentRowChanged.connect(lambda _: changed())
        self._about = column(gap=16, margin=20)
        self.setLayout(row(self.names, (panel(self._about, "inset"), 1), gap=16))

    @property
    def chosen(self) -> Installed | None:
        return self._found[self.names.currentRow()] if 0 <= self.names.currentRow() < len(self._found) else None

    def offer(self, chosen: Path | None = None) -> None:
        """They are read when they are first shown, and again if one is asked for."""
        if self._found and chosen is None:
            return
        self.names.clear()
        self._found = sorted(
            (one for one in list_mods() if one.scenario),
            key=lambda one: one.scenario.goal.seasons if one.scenario else 0,
        )
        self.names.addItems([one.name for one in self._found])
        self.names.setCurrentRow(next((row for row, one in enumerate(self._found) if one.path == chosen), 0))

    def _describe(self) -> None:
        if not (one := self.chosen) or not (scenario := one.scenario):
            return
        limits = sentences(
            tr("You can sign only players from your own academy.") if scenario.limits.academy_only else "",
            "" if scenario.limits.rescue else tr("The league will not rescue you from debt."),
            tr("If you leave the club or are sacked, you lose."),
        )
        start = tr("You take over in week {week}.", week=scenario.start.week) if scenario.start.week > 1 else ""
        seasons = plural("You have {n} season.", "You have {n} seasons.", scenario.goal.seasons)
        refill(
            self._about,
            label(one.name, "title", wrap=True),
            note(from_data(scenario.story), "prose"),
            titled(tr("Your goal"), note(from_data(scenario.goal.text), "lead")),
            titled(tr("Deadline"), note(sentences(start, seasons), "")),
            titled(tr("Limits"), note(limits, "")),
            (Showcase(lambda size: theme.icon("flag-checkered", "warn").pixmap(size), "warn"), 1),
        )
