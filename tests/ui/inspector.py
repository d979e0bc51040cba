"""Reads all the text that the window shows, painted text included, and notes what does not fit."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QDialog,
    QHeaderView,
    QLabel,
    QLineEdit,
    QMenu,
    QScrollArea,
    QSpinBox,
    QTabBar,
    QTextEdit,
    QWidget,
)

from shockball_desktop.ui.widgets.marks import Line

WIDTH = 1280
ROLES = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole, Qt.ItemDataRole.AccessibleTextRole)
ROWS_READ = 6


class Inspector:
    def __init__(self, user, monkeypatch):
        self.user, self.place = user, ""
        self.said, self.clipped = [], []
        draw = QPainter.drawText

        def noted(painter, *arguments):
            self.said += [(self.place, one) for one in arguments if isinstance(one, str)]
            return draw(painter, *arguments)

        monkeypatch.setattr(QPainter, "drawText", noted)

    def look(self, place):
        """At the window as it is, or at the dialog or menu over it."""
        self.place = place
        # Each level of nested layouts takes a turn of the event loop to settle.
        for _ in range(3):
            self.user.settle()
        # A timer may have changed some text in the last of those turns. These run no timers.
        for _ in range(6):
            QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        top = QApplication.activePopupWidget() or QApplication.activeModalWidget() or self.user.window
        top.grab()
        page = top.page if top is self.user.window else top
        if (needed := max(top.width(), page.minimumSizeHint().width())) > WIDTH:
            self.clipped.append(f"{place}: the window needs {needed} pixels, for {widest(page)}")
        for widget in (top, *top.findChildren(QWidget)):
            if widget.isVisible() and not isinstance(widget.parent(), QTabBar):
                self.said += [(place, text) for text in texts_of(widget) if isinstance(text, str)]
                if short := shortfall(widget):
                    self.clipped.append(f"{place}: {describe(widget)} is {short} pixels short")

    def look_through(self, place, done=()):
        """At each tab in view too, and each tab within those."""
        bars = [bar for bar in self.user.visible(QTabBar) if bar not in done]
        if not bars:
            self.look(place)
        for bar in bars:
            for index in range(bar.count()):
                if bar.isTabVisible(index):
                    bar.setCurrentIndex(index)
                    self.look_through(f"{place}/{index}", (*done, *bars))
            bar.setCurrentIndex(0)

    def look_at_dialog(self, place):
        """It is then closed."""
        self.user.settle()
        box = QApplication.activePopupWidget() or QApplication.activeModalWidget()
        assert isinstance(box, QDialog | QMenu), f"{place} opened nothing"
        self.look(place)
        box.close()
        self.user.settle()


def texts_of(widget):
    yield from (widget.toolTip(), widget.accessibleName(), widget.accessibleDescription(), widget.windowTitle())
    if isinstance(widget, QLabel | QAbstractButton):
        yield widget.text()
    elif isinstance(widget, QLineEdit):
        yield widget.placeholderText()
    elif isinstance(widget, QSpinBox):
        yield from (widget.prefix(), widget.suffix(), widget.specialValueText())
    elif isinstance(widget, QTextEdit):
        yield widget.toPlainText()
    elif isinstance(widget, QMenu):
        yield from (action.text() for action in widget.actions())
    elif isinstance(widget, QTabBar):
        yield from (text for n in range(widget.count()) for text in (widget.tabText(n), widget.tabToolTip(n)))
    elif isinstance(widget, QComboBox):
        yield from (widget.itemData(n, role) for n in range(widget.count()) for role in ROLES)
    elif isinstance(widget, QHeaderView):
        yield from (
            widget.model().headerData(n, widget.orientation(), role) for n in range(widget.count()) for role in ROLES
        )
    elif isinstance(widget, QAbstractItemView) and (model := widget.model()):
        for row in range(min(ROWS_READ, model.rowCount())):
            column = 0
            while (index := model.index(row, column)).isValid():
                yield from (index.data(role) for role in ROLES)
                column += 1


def shortfall(widget):
    """How much more room its text needs. A `Line` ends in an ellipsis, and has its whole text as a tooltip."""
    if isinstance(widget, QScrollArea):
        return max(0, widget.widget().width() - widget.viewport().width())
    if isinstance(widget, QLabel) and widget.text() and not isinstance(widget, Line):
        if widget.wordWrap():
            return max(0, widget.heightForWidth(widget.width()) - widget.height())
        return max(0, widget.sizeHint().width() - widget.width())
    if isinstance(widget, QTabBar) or (isinstance(widget, QAbstractButton) and widget.text()):
        return max(0, widget.sizeHint().width() - widget.width())
    return 0


def widest(widget):
    children = [one for one in widget.children() if isinstance(one, QWidget) and one.layout()]
    inner = max(children, key=lambda one: one.minimumSizeHint().width(), default=None)
    return f"{type(widget).__name__} {widget.minimumSizeHint().width()}" + (f" > {widest(inner)}" if inner else "")


def describe(widget):
    text = widget.text() if isinstance(widget, QLabel | QAbstractButton) else ""
    return f"{type(widget).__name__} {text[:50]!r} in {type(widget.parentWidget()).__name__}"
