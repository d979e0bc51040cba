"""The keyboard works on every system, and keys go by the names that it gives them."""

import re

import pytest
from PySide6.QtCore import Qt, QTranslator
from PySide6.QtWidgets import QApplication, QLineEdit

from benchmarks import screens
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
