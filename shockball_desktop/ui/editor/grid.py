"""A table of the editor's that behaves as a spreadsheet does: type, copy, paste and delete."""

import io
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt
from PySide6.QtGui import QColor, QKeyEvent, QKeySequence, QPixmap
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QApplication,
    QCompleter,
    QLineEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from shockball_desktop.app.editor.draft import Tab, cell_mistake, pasted, with_cells, without_rows
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.text.spreadsheet import write_rows
from shockball_desktop.text.translate import tr
from shockball_desktop.ui import theme
from shockball_desktop.ui.editor.history import History
from shockball_desktop.ui.models.table import Index
from shockball_desktop.ui.words import as_tip

_TOP = QModelIndex()
_ROLE = Qt.ItemDataRole
_SPARE_ROWS = 1


class Field(NamedTuple):
    column: str
    title: str
    width: int
    tip: str
    offers: Callable[[], Sequence[str]] | None = None
    """What typing is completed to."""
    picture: Callable[[dict[str, str]], QPixmap | QColor | None] | None = None


class _Model(QAbstractTableModel):
    def __init__(self, grid: "Grid") -> None:
        super().__init__(grid)
        self._grid = grid
        self._rows: Sequence[dict[str, str]] = ()

    def show_rows(self, rows: Sequence[dict[str, str]]) -> None:
        """Without a reset, which would lose the cursor."""
        was, now = len(self._rows), len(rows)
        if now > was:
            self.beginInsertRows(_TOP, was + _SPARE_ROWS, now + _SPARE_ROWS - 1)
        elif now < was:
            self.beginRemoveRows(_TOP, now + _SPARE_ROWS, was + _SPARE_ROWS - 1)
        self._rows = rows
        if now != was:
            self.endInsertRows() if now > was else self.endRemoveRows()
        self.dataChanged.emit(self.index(0, 0), self.index(now, self.columnCount() - 1))

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self._rows) + _SPARE_ROWS

    def columnCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self._grid.fields)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | Qt.ItemFlag.ItemIsEditable

    def data(self, index: Index, role: int = _ROLE.DisplayRole) -> object:
        field = self._grid.fields[index.column()]
        cells = self._rows[index.row()] if index.row() < len(self._rows) else {}
        text = cells.get(field.column, "")
        if role in (_ROLE.DisplayRole, _ROLE.EditRole):
            return text
        if role == _ROLE.DecorationRole:
            return field.picture(cells) if field.picture and cells else None
        if role == _ROLE.BackgroundRole:
            return (
                theme.ink("bad", 0.35) if cell_mistake(self._grid.rules, self._grid.tab, cells, field.column) else None
            )
        if role == _ROLE.ToolTipRole:
            return as_tip(cell_mistake(self._grid.rules, self._grid.tab, cells, field.column) or field.tip)
        return None

    def setData(self, index: Index, value: object, role: int = _ROLE.EditRole) -> bool:
        return self._grid.put({(index.row(), self._grid.fields[index.column()].column): str(value)})

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _ROLE.DisplayRole) -> object:
        if orientation is Qt.Orientation.Vertical:
            return (str(section + 1) if section < len(self._rows) else "+") if role == _ROLE.DisplayRole else None
        if role == _ROLE.ToolTipRole:
            return as_tip(self._grid.fields[section].tip)
        return self._grid.fields[section].title if role == _ROLE.DisplayRole else None


class _Typing(QStyledItemDelegate):
    def __init__(self, grid: "Grid") -> None:
        super().__init__(grid)
        self._grid = grid

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        box, field = QLineEdit(parent), self._grid.fields[index.column()]
        box.setAccessibleName(field.title)
        if field.offers:
            completer = QCompleter(list(field.offers()), box)
            completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
            box.setCompleter(completer)
        return box


class Grid(QTableView):
    def __init__(self, history: History, tab: Tab, fields: Sequence[Field], rules: Ruleset) -> None:
        super().__init__()
        self.history, self.tab, self.fields, self.rules = history, tab, fields, rules
        self._model = _Model(self)
        self.setObjectName("sheet")
        self.setAccessibleName(tab.label)
        self.setModel(self._model)
        self.setItemDelegate(_Typing(self))
        self.setCornerButtonEnabled(False)
        self.setWordWrap(False)
        self.verticalHeader().setDefaultSectionSize(30)
        self.verticalHeader().setMinimumWidth(40)
        self.horizontalHeader().setStretchLastSection(True)
        for place, field in enumerate(fields):
            self.setColumnWidth(place, max(field.width, self.horizontalHeader().sectionSizeHint(place)))
        self.setCurrentIndex(self._model.index(0, 0))

    @property
    def chosen_rows(self) -> list[int]:
        rows = {row for row, _ in self._places()}
        return sorted(row for row in rows if row < len(self.history.draft.rows(self.tab)))

    def refresh(self, rules: Ruleset) -> None:
        self.rules = rules
        self._model.show_rows(self.history.draft.rows(self.tab))

    def put(self, cells: dict[tuple[int, str], str]) -> bool:
        return self.history.change(partial(with_cells, tab=self.tab, cells=cells))

    def paste(self) -> None:
        text, columns = QApplication.clipboard().text(), [field.column for field in self.fields]
        if not text.strip():
            self.history.refused.emit(tr("There is nothing to paste. Copy some cells in your spreadsheet first."))
            return
        self.history.change(partial(pasted, tab=self.tab, text=text, places=self._places(), columns=columns))

    def remove_rows(self) -> None:
        self.history.change(partial(without_rows, tab=self.tab, rows=self.chosen_rows))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self.paste()
        elif event.matches(QKeySequence.StandardKey.Copy):
            self._copy()
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.put({(row, self.fields[column].column): "" for row, column in self._places()})
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.state() is not self.State.EditingState:
            self.edit(self.currentIndex())
        elif event.key() == Qt.Key.Key_Escape:
            # Tab stays in the table, so this is the keyboard's way out.
            self.setTabKeyNavigation(False)
            self.focusNextChild()
            self.setTabKeyNavigation(True)
        else:
            super().keyPressEvent(event)

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        """Enter goes down a row."""
        super().closeEditor(editor, hint)
        at = self.currentIndex()
        if hint is QAbstractItemDelegate.EndEditHint.SubmitModelCache and at.row() + 1 < self._model.rowCount():
            self.setCurrentIndex(at.siblingAtRow(at.row() + 1))

    def _places(self) -> list[tuple[int, int]]:
        chosen = self.selectedIndexes() or [self.currentIndex()]
        return sorted((max(0, index.row()), max(0, index.column())) for index in chosen)

    def _copy(self) -> None:
        rows, columns = (sorted(set(numbers)) for numbers in zip(*self._places(), strict=True))
        block = [[self._model.index(row, column).data() for column in columns] for row in rows]
        write_rows(block, text := io.StringIO(), "\t")
        QApplication.clipboard().setText(text.getvalue())
