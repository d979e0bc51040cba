"""One model for every table: rows of any type, and columns that say how to read them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from operator import itemgetter
from pathlib import Path
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QMenu

from shockball_desktop.domain.links import Link
from shockball_desktop.ui.collation import alphabetical, searchable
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
    """What it is exported by, and sorted by unless it has a `rank`."""
    width: int = 0
    """0 takes a share of the room that is left."""
    look: Look = Look.TEXT
    tip: str = ""
    text: Callable[[T], str] | None = None
    colour: Callable[[T], str] | None = None
    link: Callable[[T], Link | Path | None] | None = None
    """What the table hands to its `go`. The list of saves leads to files."""
    picture: Callable[[T], QPixmap | None] | None = None
    detail: Callable[[T], str] | None = None
    """A cell's own tooltip."""
    menu: Callable[[T, QMenu], object] | None = None
    """Adds what can be done with a row to its menu."""
    rank: Callable[[T], float | None] | None = None
    """The number to sort by. A row that has none comes last."""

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
        sought = searchable(self.sought.strip())
        self.rows = [row for row in self._all if not sought or any(sought in searchable(c.shown(row)) for c in worded)]
        if self.order:
            self.rows = _sorted(self.rows, self.columns[self.order[0]], downwards=self.order[1])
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


def _sorted(rows: list[T], column: Column[T], *, downwards: bool) -> list[T]:
    """Whichever way it runs, the rows with nothing to sort by come last."""
    pairs = list(zip(map(column.rank or column.value, rows), rows, strict=True))
    texts = sorted(dict.fromkeys(value for value, _ in pairs if isinstance(value, str)), key=alphabetical())
    places: dict[Any, Any] = {text: place for place, text in enumerate(texts)}
    filled = [(places[value] if places else value, row) for value, row in pairs if value not in (None, "")]
    filled.sort(key=itemgetter(0), reverse=downwards)
    return [row for _, row in filled] + [row for value, row in pairs if value in (None, "")]
