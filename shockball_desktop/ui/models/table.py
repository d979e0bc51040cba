"""One model for every table: rows of any type, and columns that say how to read them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QPixmap

from shockball_desktop.ui.widgets.kit import CENTRE, LEFT, RIGHT
from shockball_desktop.ui.words import as_tip

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex
_TOP = QModelIndex()


class Look(Enum):
    TEXT = auto()
    NUMBER = auto()
    STRONG = auto()
    CENTRED = auto()
    BAR = auto()
    CHIP = auto()
    FORM = auto()


@dataclass(frozen=True)
class Column(Generic[T]):
    title: str
    value: Callable[[T], Any]
    """What it is sorted and exported by."""
    width: int = 0
    """0 takes a share of the room that is left."""
    look: Look = Look.TEXT
    tip: str = ""
    text: Callable[[T], str] | None = None
    colour: Callable[[T], str] | None = None
    link: Callable[[T], str | None] | None = None
    picture: Callable[[T], QPixmap | None] | None = None
    detail: Callable[[T], str] | None = None
    """A cell's own tooltip."""

    def shown(self, row: T) -> str:
        if self.text:
            return self.text(row)
        value = self.value(row)
        return "" if value is None else str(int(value)) if isinstance(value, float) else str(value)

    @property
    def alignment(self) -> Qt.AlignmentFlag:
        return RIGHT if self.look in (Look.NUMBER, Look.STRONG) else CENTRE if self.look is Look.CENTRED else LEFT


class TableModel(QAbstractTableModel, Generic[T]):
    def __init__(self, columns: Sequence[Column[T]]) -> None:
        super().__init__()
        self.columns = list(columns)
        self.rows: list[T] = []
        self.order: tuple[int, bool] | None = None
        """The column that it is sorted by, and whether downwards."""
        self.sought = ""
        self._all: list[T] = []

    def load(self, rows: Sequence[T] | None = None) -> None:
        """Filter and sort new rows, or the same ones again."""
        self.beginResetModel()
        self._all = self._all if rows is None else list(rows)
        worded = [column for column in self.columns if column.look in (Look.TEXT, Look.CHIP)]
        sought = self.sought.strip().casefold()
        self.rows = [row for row in self._all if not sought or any(sought in c.shown(row).casefold() for c in worded)]
        if self.order:
            value = self.columns[self.order[0]].value
            self.rows.sort(key=lambda row: _sortable(value(row)), reverse=self.order[1])
        self.endResetModel()

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        column, row = self.columns[index.column()], self.rows[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return column.shown(row)
        if role == Qt.ItemDataRole.ToolTipRole:
            return as_tip(column.detail(row) if column.detail else column.tip or column.shown(row))
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | Qt.ItemFlag.ItemIsDragEnabled

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if orientation is not Qt.Orientation.Horizontal or section >= len(self.columns):
            return None
        column = self.columns[section]
        if role == Qt.ItemDataRole.DisplayRole:
            arrow = ("↓" if self.order[1] else "↑") if self.order and self.order[0] == section else ""
            return column.title + arrow
        if role == Qt.ItemDataRole.ToolTipRole:
            return as_tip(column.tip)
        return column.alignment if role == Qt.ItemDataRole.TextAlignmentRole else None


def _sortable(value: Any) -> tuple[bool, Any]:
    return value is not None, value.casefold() if isinstance(value, str) else value or 0
