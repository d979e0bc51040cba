"""The editor's tabs for clubs and for players."""

from contextlib import suppress
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPixmap
from PySide6.QtWidgets import QColorDialog, QWidget

from shockball_desktop.app.editor.draft import PICTURE, Tab
from shockball_desktop.app.editor.files import picture_cell, picture_in
from shockball_desktop.app.vocabulary import read_cell, usual_look
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.player import SKILLS, skill_label
from shockball_desktop.domain.tactics import Role
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.art.crests import emblem
from shockball_desktop.ui.editor.grid import Field, Grid
from shockball_desktop.ui.editor.history import History
from shockball_desktop.ui.widgets.identity import CREST_SIZE, choose_picture, read_picture
from shockball_desktop.ui.widgets.kit import Part, button, column, disable_for, note, row


class _TableTab(QWidget):
    def __init__(
        self, history: History, tab: Tab, fields: list[Field], rules: Ruleset, hint: str, *tools: Part
    ) -> None:
        super().__init__()
        self.grid = Grid(history, tab, fields, rules)
        self._remove = button(tr("Remove rows"), self.grid.remove_rows, icon="table-row-remove")
        paste = button(tr("Paste"), self.grid.paste, icon="content-paste", tip=tr("Cells copied from a spreadsheet."))
        self.grid.selectionModel().selectionChanged.connect(lambda *_: self._enable())
        self.setLayout(column(note(hint), (self.grid, 1), row(paste, self._remove, None, *tools)))
        self.setFocusProxy(self.grid)

    def refresh(self, rules: Ruleset) -> None:
        self.grid.refresh(rules)
        self._enable()

    def _enable(self) -> None:
        disable_for(self._remove, "" if self.grid.chosen_rows else tr("Select a row first."))


class PlayersTab(_TableTab):
    def __init__(self, history: History, rules: Ruleset, *, in_career: bool) -> None:
        def clubs() -> list[str]:
            return [one["club"] for one in history.draft.clubs if "club" in one]

        def names(table: str) -> list[str]:
            return [one.name for one in getattr(self.grid.rules, table).values()]

        skills = [*((skill, skill_label(skill)) for skill in SKILLS), ("leadership", tr("Leadership"))]
        fields = [
            Field("club", tr("Club"), 170, tr("Type a new name to make a new club."), clubs),
            Field("name", tr("Name"), 160, tr("His name, or ? for an invented one.")),
            Field("age", tr("Age"), 44, tr("Players are at their best from about 24 to 30.")),
            Field("role", tr("Role"), 64, tr("Center, Wing or Guard."), lambda: [role.name.title() for role in Role]),
            Field(
                "overall", tr("Overall"), 56, tr("From 0 to 100. About 42 in the bottom division, and 58 in the top.")
            ),
            Field("you", tr("You"), 44, tr("Type yes to be this player, and to manage his club.")),
            *(Field(key, title, 56, tr("From 0 to 100.")) for key, title in skills),
            Field("species", tr("Species"), 72, tr("It decides how he looks."), partial(names, "species")),
            Field("traits", tr("Traits"), 120, tr("With commas between them."), partial(names, "traits")),
        ]
        hint = (
            tr("Change a player's club to move him. If you remove his row, he becomes a free agent.")
            if in_career
            else tr("Type or paste a club and a name for each player. The game fills in whatever you leave empty.")
        )
        shown = [one for one in fields if not (in_career and one.column in ("you", "role"))]
        super().__init__(history, Tab.PLAYERS, shown, rules, hint)


class ClubsTab(_TableTab):
    def __init__(self, history: History, rules: Ruleset, *, in_career: bool) -> None:
        colours = tr("Write it as #1E88E5, or as an English name such as navy.")
        fields = [
            Field("club", tr("Club"), 260, tr("Its players follow if you rename it."), picture=self._crest),
            Field("division", tr("Division"), 70, tr("1 is the top.")),
            Field("colour", tr("Main colour"), 120, colours, picture=partial(self._swatch, "colour")),
            Field("trim", tr("Trim"), 120, colours, picture=partial(self._swatch, "trim")),
            Field("crest", tr("Crest"), 80, tr("Any whole number. Each gives another shape and emblem.")),
            Field("home", tr("Home world"), 160, tr("The name of its planet.")),
            Field("stadium", tr("Stadium"), 200, tr("The name of its ground.")),
            Field("cash", tr("Cash"), 110, tr("Such as 20m. A debt has a minus sign.")),
        ]
        self._tools = [
            button(tr("Main colour…"), partial(self._choose_colour, "colour"), icon="palette"),
            button(tr("Trim…"), partial(self._choose_colour, "trim"), icon="palette"),
            button(tr("Another crest"), self._next_crest, icon="dice-multiple"),
            button(tr("Crest picture…"), self._choose_picture, icon="image"),
        ]
        hint = (
            tr("Two clubs can swap divisions before the season's first match.")
            if in_career
            else tr("Only a club's name is needed. The game adds more clubs if the league has room for them.")
        )
        super().__init__(history, Tab.CLUBS, fields, rules, hint, *self._tools)

    def _enable(self) -> None:
        super()._enable()
        for tool in self._tools:
            disable_for(tool, "" if self.grid.chosen_rows else tr("Select a row first."))

    def _value(self, name: str, club: dict[str, str]) -> Any:
        with suppress(Refusal):
            return read_cell(self.grid.rules, name, club.get(name, ""))
        return None

    def _swatch(self, name: str, club: dict[str, str]) -> QColor | None:
        return QColor(colour) if (colour := self._value(name, club)) else None

    def _look(self, club: dict[str, str]) -> dict[str, Any]:
        usual = usual_look(self.grid.rules, club.get("club", ""))
        return usual | {name: value for name in usual if (value := self._value(name, club)) is not None}

    def _crest(self, club: dict[str, str]) -> QPixmap:
        colour, trim, crest = self._look(club).values()
        return emblem(colour, trim, crest, 24, picture_in(club))

    def _put(self, **cells: str) -> None:
        self.grid.put({(row, name): text for row in self.grid.chosen_rows for name, text in cells.items()})

    def _first_chosen(self) -> dict[str, str]:
        return self.grid.history.draft.clubs[self.grid.chosen_rows[0]]

    def _choose_colour(self, name: str) -> None:
        picker = QColorDialog(QColor(self._look(self._first_chosen())[name]), self)
        picker.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        picker.colorSelected.connect(lambda colour: self._put(**{name: colour.name().upper()}))
        picker.open()

    def _next_crest(self) -> None:
        self._put(**{"crest": str(self._look(self._first_chosen())["crest"] + 1), PICTURE: ""})

    def _choose_picture(self) -> None:
        if path := choose_picture(self):
            try:
                self._put(**picture_cell(read_picture(path, CREST_SIZE)))
            except Refusal as refusal:
                self.grid.history.refused.emit(str(refusal))
