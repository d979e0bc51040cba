"""Presses whatever controls are in view, in a seeded random order, and remembers which."""

from random import Random

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QDialog,
    QLineEdit,
    QListWidget,
    QSpinBox,
    QTabBar,
    QToolButton,
    QWidget,
)

from shockball_desktop.ui.galaxy.map.star_field import GalaxyMap
from shockball_desktop.ui.widgets.table import DataTable
from tests.ui.user import LEFT

KINDS = (QAbstractButton, QComboBox, QSpinBox, QLineEdit, QTabBar, DataTable, QListWidget, GalaxyMap)
MOST_PRESSES = 400
LATER = {"primary": 1, "segment": 2}


class Presser:
    def __init__(self, user, seed):
        self.user, self.rng, self.pressed = user, Random(seed), set()
        self.seen, self.ever, self.owed = set(), set(), set()
        self.again, self._seed, self._rounds = False, seed, 0
        self.clubs = set()
        """Names that tell nothing of which control has them."""

    def start_again(self):
        """Returns the places with controls that another press took away. From now on those go first."""
        self.pressed, self.again, self._rounds = set(), True, self._rounds + 1
        self.owed |= {key[1:] for key in self.seen} - self.ever
        return sorted(self.unfinished())

    def unfinished(self):
        return {key[0].partition(": ")[0] for key in self.seen if key[1:] not in self.ever}

    def controls(self, within, place):
        """Those in view that have not been pressed, each known by its place, kind and name. Each tab is a control."""
        found = {}
        for widget in within.findChildren(QWidget):
            inner = isinstance(widget, QToolButton) or isinstance(widget.parent(), QSpinBox | QComboBox)
            if isinstance(widget, KINDS) and widget.isVisible() and widget.isEnabled() and not inner:
                name = "".join(char for char in widget.accessibleName() if not char.isdigit()).partition(":")[0]
                name = "" if widget.accessibleName() in self.clubs else name
                # The links under letters are one control, whose name depends on the letter that is showing. So are
                # the choices at half-time, each of which takes the others away.
                name = widget.objectName() if widget.objectName() in ("onward", "choice") else name
                parts = (
                    [n for n in range(widget.count()) if widget.isTabVisible(n)]
                    if isinstance(widget, QTabBar)
                    else [None]
                )
                found |= {(place, type(widget).__name__, name, part): widget for part in parts}
        self.seen |= found.keys()
        return {key: widget for key, widget in found.items() if key not in self.pressed}

    def press(self, key, widget):
        qtbot, rng = self.user.qtbot, self.rng
        self.pressed.add(key)
        self.ever.add(key[1:])
        self.owed.discard(key[1:])
        if isinstance(widget, QTabBar):
            qtbot.mouseClick(widget, LEFT, pos=widget.tabRect(key[-1]).center())
        elif isinstance(widget, QComboBox | QSpinBox):
            qtbot.keyClick(widget, rng.choice([Qt.Key.Key_Down, Qt.Key.Key_Up]))
        elif isinstance(widget, QLineEdit):
            widget.selectAll()
            qtbot.keyClicks(widget, rng.choice(["7m", "a", "<b>&"]))
            qtbot.keyClick(widget, Qt.Key.Key_Return)
        elif isinstance(widget, QAbstractButton):
            self.user.click(widget)
        else:
            target = widget if isinstance(widget, GalaxyMap) else widget.viewport()
            qtbot.mouseClick(
                target, LEFT, pos=QPoint(rng.randrange(target.width()), rng.randrange(max(1, min(90, target.height()))))
            )
        self.answer_whatever_opened(key[0].partition(": ")[0])

    def answer_whatever_opened(self, place):
        self.user.settle()
        if popup := QApplication.activePopupWidget():
            self.user.qtbot.keyClick(popup, Qt.Key.Key_Down)
            self.user.qtbot.keyClick(popup, Qt.Key.Key_Return)
            popup.hide()
        for box in self.user.window.findChildren(QDialog):
            while self.is_open(box) and (left := self.controls(box, f"{place}: {box.windowTitle()}")):
                self.press(*self.pick(left, last=("Cancel", "Close")))
            if self.is_open(box):
                box.reject()

    def is_open(self, box):
        return box in self.user.window.findChildren(QDialog) and box.isVisible()

    def pick(self, left, last=()):
        """What would take the others out of view waits until they have been pressed."""
        turns = {
            key: (
                key[1:] not in self.owed,
                key[2].strip() in last,
                key[-1] is not None,
                LATER.get(widget.property("kind"), 0),
            )
            for key, widget in left.items()
        }
        key = self.rng.choice(sorted((key for key in left if turns[key] == min(turns.values())), key=repr))
        return key, left[key]

    def exhaust(self, place, arrive, last=()):
        """`arrive` brings the page into view, if a press has led elsewhere, and returns it."""
        # Every other round retraces the first, and so comes back to the controls that the first one lost.
        self.rng = Random(f"{self._seed} {place} {0 if self._rounds % 2 else self._rounds}")
        for _ in range(MOST_PRESSES):
            if not (left := self.controls(arrive(), place)) or (self.again and place not in self.unfinished()):
                return
            self.press(*self.pick(left, last))
        raise AssertionError(f"{place} never runs out of controls")
