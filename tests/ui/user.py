"""Drives the window as a person would: by the names on things, with the mouse and the keyboard."""

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import QAbstractButton, QApplication, QCheckBox, QComboBox, QLabel, QLineEdit, QTabBar, QWidget

from shockball_desktop.ui.widgets.table import DataTable

LEFT = Qt.MouseButton.LeftButton


class User:
    def __init__(self, qtbot, window):
        self.qtbot, self.window = qtbot, window

    @property
    def career(self):
        return self.window.game.career

    @property
    def world(self):
        return self.career.world

    @property
    def screen(self):
        return self.window.shell.screen_in_view

    def settle(self):
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def visible(self, kind=QWidget):
        self.settle()
        top = QApplication.activeModalWidget() or self.window
        return [widget for widget in top.findChildren(kind) if widget.isVisible()]

    def find(self, name, kind=QAbstractButton):
        def names(widget):
            return widget.accessibleName().strip(), widget.text().strip() if kind is QAbstractButton else ""

        found = [widget for widget in self.visible(kind) if name in names(widget)]
        assert found, f"Nothing called {name!r} is in view"
        return found[0]

    def click(self, *targets):
        for target in targets:
            widget = self.find(target) if isinstance(target, str) else target
            assert widget.isEnabled(), widget.toolTip()
            spot = QPoint(8, widget.height() // 2) if isinstance(widget, QCheckBox) else widget.rect().center()
            self.qtbot.mouseClick(widget, LEFT, pos=spot)
            self.settle()

    def tab(self, title):
        bar, index = next(
            (bar, n) for bar in self.visible(QTabBar) for n in range(bar.count()) if bar.tabText(n) == title
        )
        self.qtbot.mouseClick(bar, LEFT, pos=bar.tabRect(index).center())
        self.settle()

    def type(self, name, text, enter=False):
        box = self.find(name, QLineEdit)
        box.setFocus()
        box.selectAll()
        self.qtbot.keyClick(box, Qt.Key.Key_Delete)
        self.qtbot.keyClicks(box, text)
        if enter:
            self.qtbot.keyClick(box, Qt.Key.Key_Return)
        self.settle()

    def choose(self, name, text):
        picker = self.find(name, QComboBox)
        self.click(picker)
        picker.view().setCurrentIndex(picker.model().index(picker.findText(text, Qt.MatchFlag.MatchStartsWith), 0))
        self.qtbot.keyClick(picker.view(), Qt.Key.Key_Return)
        self.settle()

    def press(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        self.window.activateWindow()
        self.settle()
        self.qtbot.keyClick(self.window.focusWidget() or self.window, key, modifier)
        self.settle()

    def cell(self, name, wanted, title, modifier=Qt.KeyboardModifier.NoModifier):
        """Click the start of a cell, in the first row that is wanted."""
        table = self.find(name, DataTable)
        row = next(number for number, one in enumerate(table.rows) if wanted(one))
        index = table.source.index(row, [column.title for column in table.source.columns].index(title))
        table.scrollTo(index)
        area = table.visualRect(index)
        self.qtbot.mouseClick(table.viewport(), LEFT, modifier, QPoint(area.left() + 12, area.center().y()))
        self.settle()

    def sort(self, name, title):
        """Click a column's title."""
        table = self.find(name, DataTable)
        header, section = table.horizontalHeader(), [column.title for column in table.source.columns].index(title)
        spot = QPoint(header.sectionViewportPosition(section) + header.sectionSize(section) // 2, header.height() // 2)
        self.qtbot.mouseClick(header.viewport(), LEFT, pos=spot)
        self.settle()

    def back(self):
        self.press(Qt.Key.Key_Left, Qt.KeyboardModifier.AltModifier)

    def forward(self):
        self.press(Qt.Key.Key_Right, Qt.KeyboardModifier.AltModifier)

    def shown(self, name, title):
        table = self.find(name, DataTable)
        column = next(column for column in table.source.columns if column.title == title)
        return [column.shown(row) for row in table.rows]

    def reads(self):
        """The words of every label in view."""
        rich = Qt.TextFormat.RichText
        labels = self.visible(QLabel)
        return "\n".join(
            QTextDocumentFragment.fromHtml(one.text()).toPlainText() if one.textFormat() is rich else one.text()
            for one in labels
        )

    def wait_for_calendar(self):
        self.qtbot.waitUntil(lambda: not self.window.shell.calendar.running, timeout=60_000)

    def run_on(self):
        """To the next match, or the next thing that needs him."""
        self.click(self.window.shell.top.day if self.world.state.waiting else self.window.shell.top.to_match)
        self.wait_for_calendar()

    def go_to_match(self):
        while self.window.page is self.window.shell:
            self.run_on()
        return self.window.page

    def play_until(self, reached):
        while not reached():
            self.run_on()
            if self.window.page is not self.window.shell:
                self.press(Qt.Key.Key_End)
                self.click("Continue")


def banner_of(page):
    """The event that the headline over a match is about."""
    return page.arena.picture.banner(page.arena.moment)
