"""The keyboard works on every system, and keys go by the names that it gives them."""

import re

import pytest
from PySide6.QtCore import Qt, QTranslator
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLabel, QLineEdit, QTabBar, QToolButton

from benchmarks import screens
from shockball_desktop.ui.widgets.table import DataTable
from shockball_desktop.ui.window import Window
from tests.ui.user import User


class OtherNames(QTranslator):
    """Qt takes the native names of keys from its translators."""

    def isEmpty(self):
        return False

    def translate(self, context, text, *_):
        return f"‹{text.lower()}›" if context == "QShortcut" and text != "+" else text


@pytest.fixture
def other_names(qapp):
    qapp.installTranslator(names := OtherNames())
    yield
    qapp.removeTranslator(names)


def test_every_label_and_tooltip_uses_the_native_names(other_names, owner):
    def words():
        tips = [text for one in owner.visible() for text in (one.toolTip(), one.accessibleDescription())]
        return "\n".join([owner.reads(), *tips, *(box.placeholderText() for box in owner.visible(QLineEdit))])

    said = "\n".join([*(words() for _ in screens.screens(owner.window)), owner.go_to_match() and words()])
    assert re.findall(r"\b(?:Ctrl|Alt|Shift|Esc|Enter)\b|\((?:Space|End)\)", said) == []
    assert {"‹ctrl›+K", "with ‹ctrl› or ‹shift›", "(‹space›)", "(‹esc›)"} <= set(
        re.findall(r"‹ctrl›\+K|with ‹ctrl› or ‹shift›|\(‹\w+›\)", said)
    )


@pytest.mark.parametrize("key", [Qt.Key.Key_N, Qt.Key.Key_Space])
def test_two_keys_run_on_to_the_next_match(owner, key):
    owner.press(key, Qt.KeyboardModifier.ControlModifier)
    owner.wait_for_calendar()
    assert owner.world.state.day > 1


def test_tab_reaches_buttons_where_the_system_would_keep_it_to_text_fields(qtbot):
    QApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    qtbot.addWidget(window := Window())
    window.show()
    user, reached = User(qtbot, window), set()
    for _ in range(12):
        user.press(Qt.Key.Key_Tab)
        reached.add(window.focusWidget().accessibleName().strip())
    assert {"New Career", "Settings"} <= reached


def test_every_tab_on_home_lands_on_something_that_shows_it_and_can_be_used(owner):
    stops = []
    for _ in range(30):
        owner.press(Qt.Key.Key_Tab)
        if isinstance(stop := owner.window.focusWidget(), QLabel):
            stops.append(stop.selectedText())
    assert ("Why?" in stops, "" in stops) == (True, False)


def test_tab_reaches_every_control_of_every_screen(owner):
    controls = QAbstractButton, QComboBox, QTabBar, DataTable
    for name in screens.screens(owner.window):
        owner.settle()
        page = owner.screen
        stops = {one for one in focus_chain(page) if one.focusPolicy() & Qt.FocusPolicy.TabFocus}
        wanted = {one for kind in controls for one in page.findChildren(kind) if one.isVisible() and one.isEnabled()}
        missed = [one for one in wanted - stops if not isinstance(one, QToolButton) and not in_a_group(one, stops)]
        assert missed == [], name


def focus_chain(start):
    widget = start
    while (widget := widget.nextInFocusChain()) is not start:
        yield widget


def in_a_group(control, stops):
    """Arrow keys move between the buttons of a group, of which only one is a stop."""
    return isinstance(control, QAbstractButton) and control.group() and stops & set(control.group().buttons())
