"""The table that every list uses: it sorts by value, filters, keeps its selection, follows links and exports."""

from collections.abc import Callable, Hashable, Sequence
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QItemSelectionModel, QPoint, QRectF, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QFontMetrics, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QFileDialog,
    QLineEdit,
    QMenu,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from shockball_desktop.app.files.sheets import write_sheet
from shockball_desktop.domain.errors import ShockballError
from shockball_desktop.domain.links import Link
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.models.table import Column, Index, Look, TableModel
from shockball_desktop.ui.theme import font, icon, ink
from shockball_desktop.ui.widgets import marks
from shockball_desktop.ui.widgets.dialogs import complain
from shockball_desktop.ui.widgets.kit import CENTRE, field
from shockball_desktop.ui.widgets.painting import painting

T = TypeVar("T")

PICTURE = 24
_PAD = 6
_ROOMY_ROW = 52
_LEAST_STRETCHED = 96
_SELECT = QItemSelectionModel.SelectionFlag


class TableView(NamedTuple):
    """How the user has left a table."""

    order: tuple[int, bool] | None
    sought: str
    chosen: frozenset[Hashable]
    across: int
    down: int


AFRESH = TableView(None, "", frozenset(), 0, 0)


class DataTable(QTableView, Generic[T]):
    picked = Signal()
    """The user has changed the selection."""
    rearranged = Signal()
    """The user has changed the order or the filter."""

    def __init__(
        self,
        name: str,
        columns: Sequence[Column[T]],
        go: Callable[[Any], object],
        empty: str = "",
        *,
        key: Callable[[T], Hashable] | None = None,
        ours: Callable[[T], str | None] | None = None,
        many: bool = False,
    ) -> None:
        """`key` tells rows apart, to keep the selection; `ours` gives the colour that marks a row as the user's."""
        super().__init__()
        self.setAccessibleName(name)
        self.source = TableModel(columns)
        self.source.setParent(self)
        self.ours, self.empty = ours, empty
        self._go, self._key = go, key or (lambda row: getattr(row, "id", None) or repr(row))
        self.symbol = "orbit"
        """The icon above what an empty table says."""
        self._loading = False
        self._filter: QLineEdit | None = None
        self._returning: TableView | None = None
        self.click_follows = True
        """If not, a click only selects, and a link is followed by a double click or Enter."""
        self.row_heights = (30, 68)
        """Rows grow from the first toward the second, to fill the room."""
        self.expected_rows = 12
        """It leaves room for this many, so that a few rows are not stretched over it all."""
        self.setModel(self.source)
        self.setItemDelegate(_Cells(self))
        self.setShowGrid(False)
        self.setMouseTracking(True)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setSelectionMode(self.SelectionMode.ExtendedSelection if many else self.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.horizontalHeader().setMinimumSectionSize(20)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().sectionClicked.connect(self.sort_by)
        self.selectionModel().selectionChanged.connect(self._announce)
        self.doubleClicked.connect(lambda index: self._follow_row(index.row()))

    @property
    def rows(self) -> list[T]:
        return self.source.rows

    @property
    def selection(self) -> list[T]:
        return [self.rows[row] for row in sorted(index.row() for index in self.selectionModel().selectedRows())]

    @property
    def current(self) -> T | None:
        return next(iter(self.selection), None)

    def load(self, rows: Sequence[T] | None = None) -> None:
        view, self._returning = self._returning or self.view(), None
        self._loading = True
        self.source.load(rows)
        self._loading = False
        self.select(lambda row: self._key(row) in view.chosen if view.chosen else False)
        self._fit()
        # Until then the scroll bars have the range of the old rows.
        self.updateGeometries()
        self.horizontalScrollBar().setValue(view.across)
        self.verticalScrollBar().setValue(view.down)

    def view(self) -> TableView:
        bars, chosen = (self.horizontalScrollBar(), self.verticalScrollBar()), frozenset(map(self._key, self.selection))
        return self._returning or TableView(
            self.source.order, self.source.sought, chosen, *(bar.value() for bar in bars)
        )

    def return_to(self, view: TableView) -> None:
        """It takes effect when the rows are next loaded."""
        self._returning, self.source.order, self.source.sought = view, view.order, view.sought
        if self._filter:
            with QSignalBlocker(self._filter):
                self._filter.setText(view.sought)

    def finish_returning(self) -> None:
        """A screen need not load rows that have not changed."""
        if self._returning and self.isVisible():
            self.load()

    def set_columns(self, columns: Sequence[Column[T]]) -> None:
        self.source.columns, self.source.order = list(columns), None
        self.load()

    def select(self, wanted: Callable[[T], bool]) -> None:
        self._loading = True
        self.clearSelection()
        for number, row in enumerate(self.rows):
            if wanted(row):
                self.selectionModel().setCurrentIndex(self.source.index(number, 0), _SELECT.Select | _SELECT.Rows)
        self._loading = False

    def select_first(self) -> None:
        """Unless a row is selected already."""
        if self.rows and not self.selection:
            self.select(lambda row: row is self.rows[0])

    def sort_by(self, section: int) -> None:
        """Numbers start from the highest and words from A; again turns it over."""
        column = self.source.columns[section]
        downwards = column.rank is not None or column.look in (Look.NUMBER, Look.STRONG, Look.BAR)
        self.source.order = (section, not downwards if self.source.order == (section, downwards) else downwards)
        self.load()
        self.rearranged.emit()

    def filter_field(self) -> QLineEdit:
        def seek(text: str) -> None:
            self.source.sought, chosen = text, len(self.selection)
            self.load()
            if len(self.selection) != chosen:
                self.picked.emit()
            self.rearranged.emit()

        self._filter = box = field(tr("Filter"), placeholder=tr("Filter"))
        box.setMaximumWidth(160)
        box.textChanged.connect(seek)
        return box

    def export(self) -> None:
        path, _ = QFileDialog.getSaveFileName(self, tr("Export this table"), "table.csv", tr("CSV files (*.csv)"))
        if path:
            columns = self.source.columns
            try:
                write_sheet(
                    Path(path), [c.title for c in columns], [[c.value(row) for c in columns] for row in self.rows]
                )
            except ShockballError as error:
                complain(self, error)

    def sizeHint(self) -> QSize:
        """Small, so that a screen gives it what room there is and does not scroll to make more."""
        return QSize(256, 96)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.rows:
            with painting(self.viewport()) as painter:
                area, text = (
                    self.viewport().rect(),
                    tr("Nothing matches the filter.") if self.source.sought else self.empty,
                )
                if (size := min(160, area.height() // 3)) >= 48:
                    mark = icon("magnify" if self.source.sought else self.symbol, "line").pixmap(size)
                    painter.drawPixmap(area.center() - QPoint(size // 2, 3 * size // 4), mark)
                    area.setTop(area.top() + size)
                painter.setPen(ink("muted"))
                painter.drawText(area.adjusted(16, 0, -16, 0), CENTRE | Qt.TextFlag.TextWordWrap, text)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        over_link = self._link_at(event.position().toPoint())
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if over_link else Qt.CursorShape.ArrowCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        plain = event.button() is Qt.MouseButton.LeftButton and not event.modifiers() and len(self.selection) < 2
        if plain and (link := self._link_at(event.position().toPoint())):
            self._go(link)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.currentIndex().isValid():
            self._follow_row(self.currentIndex().row(), self.currentIndex().column())
        elif event.key() == Qt.Key.Key_Space and not event.modifiers():
            event.ignore()
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        by_mouse = event.reason() is QContextMenuEvent.Reason.Mouse
        if (index := self.indexAt(event.pos()) if by_mouse else self.currentIndex()).isValid():
            for column in self.source.columns:
                if column.menu:
                    column.menu(self.rows[index.row()], menu)
        menu.addAction(tr("Export as CSV…"), self.export)
        menu.popup(event.globalPos())

    def _announce(self) -> None:
        if not self._loading:
            self.picked.emit()

    def _follow_row(self, row: int, first: int = 0) -> None:
        columns = self.source.columns
        links = (column.link(self.rows[row]) for column in columns[first:] + columns[:first] if column.link)
        if link := next(filter(None, links), None):
            self._go(link)
        else:
            self.activated.emit(self.source.index(row, first))

    def _link_at(self, point: QPoint) -> Link | Path | None:
        """Only the words are the link, so that the rest of the cell selects the row."""
        index = self.indexAt(point)
        column = self.source.columns[index.column()] if index.isValid() else None
        if column is None or column.link is None or not self.click_follows:
            return None
        row = self.rows[index.row()]
        reach = QFontMetrics(font(14 if self.rowHeight(index.row()) >= _ROOMY_ROW else 13, 600)).horizontalAdvance(
            column.shown(row)
        ) + (PICTURE + 8 if column.picture else 0)
        within = column.look is not Look.TEXT or point.x() - self.visualRect(index).left() <= reach + _PAD
        return column.link(row) if within else None

    def _fit(self) -> None:
        least, most = self.row_heights
        self.verticalHeader().setDefaultSectionSize(
            max(least, min(most, self.viewport().height() // max(self.expected_rows, len(self.rows))))
        )
        widths = [column.width for column in self.source.columns]
        spare, stretched = self.viewport().width() - sum(widths), widths.count(0)
        share = (
            max(_LEAST_STRETCHED, spare // stretched if len(widths) < 4 else min(280, spare // stretched))
            if stretched
            else 0
        )
        extra = max(0, spare - share * stretched) // max(1, len(widths))
        for section, width in enumerate(widths):
            self.setColumnWidth(section, (width or share) + extra)


class _Cells(QStyledItemDelegate, Generic[T]):
    def __init__(self, table: DataTable[T]) -> None:
        super().__init__(table)
        self._table = table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        table = self._table
        column, row = table.source.columns[index.column()], table.rows[index.row()]
        cell, ours = option.rect, table.ours(row) if table.ours else None
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(cell, ink("selected"))
        elif ours or index.row() % 2:
            painter.fillRect(cell, ink(ours, 0.2) if ours else ink("raised", 0.35))
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.fillRect(cell.adjusted(0, cell.height() - 1, 0, 0), ink("accent"))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        area = QRectF(cell).adjusted(_PAD, 0, -_PAD, 0)
        text, colour = column.shown(row), column.colour(row) if column.colour else "text"
        if column.picture and (pixmap := column.picture(row)):
            painter.drawPixmap(int(area.x()), int(area.center().y() - PICTURE / 2), pixmap)
            area.adjust(PICTURE + 8, 0, 0, 0)
        if column.look is Look.BAR:
            marks.draw_text(painter, area.adjusted(0, 0, 0, -5), text, size=12)
            marks.draw_bar(
                painter, QRectF(area.x(), area.center().y() + 7, area.width(), 3), column.value(row) or 0, colour
            )
        elif column.look is Look.FORM:
            marks.draw_form(painter, area, column.value(row))
        elif column.look is Look.CHIP and text:
            marks.draw_chip(painter, area, text, colour)
        else:
            is_link = bool(column.link and column.link(row))
            if is_link and option.state & QStyle.StateFlag.State_MouseOver:
                colour = "accent"
            weight = 600 if is_link or column.look is Look.STRONG else 400
            size = 14 if cell.height() >= _ROOMY_ROW else 13
            if column.look is Look.TEXT:
                marks.draw_words(painter, area, text, colour, size, weight)
            else:
                marks.draw_text(painter, area, text, colour, size, weight, column.alignment)
