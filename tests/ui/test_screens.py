import re
from contextlib import suppress

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QScrollArea, QToolButton

from benchmarks import screens
from shockball_desktop.app.files.settings import Settings
from shockball_desktop.ui.front.manual import Manual
from shockball_desktop.ui.launch import report_crash
from shockball_desktop.ui.models.table import Column, Look
from shockball_desktop.ui.theme import hex_of
from shockball_desktop.ui.widgets.marks import folded, shortened
from shockball_desktop.ui.widgets.table import DataTable
from tests.builders import RULES
from tests.ui.user import LEFT

CTRL = Qt.KeyboardModifier.ControlModifier


@pytest.mark.parametrize("kind", ["career", "veteran"])
def test_every_screen_fits_the_smallest_window_and_explains_its_disabled_buttons(user, kind, request):
    user.window.begin(request.getfixturevalue(kind))
    for name in screens.screens(user.window):
        assert not user.window.grab().isNull()
        assert [area for area in user.visible(QScrollArea) if area.horizontalScrollBar().isVisible()] == [], name
        for button in (one for one in user.visible(QAbstractButton) if not isinstance(one, QToolButton)):
            assert button.accessibleName(), name
            assert button.isEnabled() or button.toolTip(), (name, button.accessibleName())


def test_tables_sort_by_value_filter_keep_their_selection_and_export(owner, tmp_path, monkeypatch):
    owner.click("Market", "All players")
    table = owner.find("Players", DataTable)
    owner.cell("Players", lambda player: player is table.rows[5], "Age")
    chosen, header = table.current, table.horizontalHeader()
    spot = header.rect().center()
    spot.setX(header.sectionViewportPosition(6) + 30)
    for _ in range(2):
        owner.qtbot.mouseClick(header.viewport(), LEFT, pos=spot)
    costs = [table.source.columns[6].value(row) for row in table.rows]
    rates = [one for one in costs if one is not None]
    assert costs[: len(rates)] == rates
    assert rates == sorted(rates)
    assert rates[0] < 10**7 < rates[-1]
    owner.click("Advance Day")
    owner.type("Filter", chosen.name.upper())
    assert [player.id for player in table.rows + table.selection] == [chosen.id] * 2
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "out.csv"), ""))
    table.export()
    assert (tmp_path / "out.csv").read_text("utf-8-sig").splitlines()[1].startswith(chosen.name)


def test_shortlisting_and_comparing(owner):
    owner.click("Market", "Shortlist him")
    first, second = owner.find("Players", DataTable).rows[:2]
    owner.cell("Players", lambda player: player is second, "Age", CTRL)
    owner.click("Compare")
    assert first.name in owner.reads()
    assert second.name in owner.reads()
    owner.click("Close", "Shortlists")
    assert owner.shown("Players", "Player") == [first.name]


def test_search_and_going_back(owner):
    owner.press(Qt.Key.Key_K, CTRL)
    owner.type("Search", owner.world.clubs[3].name[2:].lower(), enter=True)
    assert owner.window.shell.page == "club"
    if popup := QApplication.activePopupWidget():
        popup.hide()
    owner.press(Qt.Key.Key_Left, Qt.KeyboardModifier.AltModifier)
    assert owner.window.shell.page == "home"


def test_reading_the_inbox_marks_it_read(owner):
    unread = owner.career.archive.unread()
    owner.click("Inbox")
    assert owner.career.archive.unread() == unread - 1
    owner.click("Mark all read")
    assert owner.find("Inbox").text().strip() == "Inbox"


def test_settings_and_hints_are_remembered(owner):
    owner.click("Dismiss this hint")
    owner.window.shell.asked_for.emit("settings")
    owner.click("Light", "Sound", "Back")
    settings = Settings.load()
    assert (hex_of("card"), settings.theme, settings.sound) == ("#FFFFFF", "light", False)
    assert "Advance Day (Space)" not in owner.reads()


def test_f1_opens_the_manual(user):
    user.press(Qt.Key.Key_F1)
    assert "Advance Day" in user.window.findChild(Manual).text.toPlainText()


def test_a_bug_shows_a_dialog_and_writes_a_log(user, home):
    report_crash(user.window, ValueError, ValueError("oops"), None)
    assert ("oops" in user.reads(), "ValueError: oops" in (home / "errors.log").read_text()) == (True, True)


def test_a_bug_while_painting_is_reported_and_does_not_crash(owner, qtbot):
    owner.click("Squad")
    table = owner.find("Squad", DataTable)
    table.set_columns([Column("Broken", lambda _: [][0], 80, Look.NUMBER)])
    with qtbot.captureExceptions() as caught, suppress(IndexError):
        table.grab()
        assert caught
    table.set_columns([Column("Mended", repr)])
    assert hasattr(type(table.itemDelegate()).paint, "__wrapped__")


def test_every_sum_of_money_names_its_period(user, veteran):
    user.window.begin(veteran)
    periods, named = re.compile("season|today|once|one payment|open offers", re.IGNORECASE), {}
    for _ in screens.screens(user.window):
        for table in (table for table in user.visible(DataTable) if table.rows):
            sums = [
                one
                for one in table.source.columns
                if re.fullmatch(r"[-+−]?([\d.]+[Mk]|\d+(,\d{3}){2})", one.shown(table.rows[0]))
            ]
            named |= {column.title: bool(periods.search(column.title + column.tip)) for column in sums}
    assert len(named) >= 6
    assert [title for title, has_period in named.items() if not has_period] == []


def test_a_narrow_cell_shortens_the_clubs_name_and_keeps_its_sid(user):
    text = shortened("Orvaris Nomads [pragmatist]", user.window.fontMetrics(), 150)
    assert (text.startswith("Orv"), text.endswith("… [pragmatist]")) == (True, True)


def test_the_hall_of_fame_lists_those_on_their_way(user, veteran):
    first, second = sorted(veteran.world.players.values(), key=lambda one: -one.fame)[:2]
    with veteran.change():
        first.fame, second.fame = RULES.fame.hall, RULES.fame.hall - 0.5
    user.window.begin(veteran)
    user.click("History")
    user.tab("Hall of fame")
    assert user.shown("Hall of fame", "Standing")[:2] == ["Enters when he retires", "Needs 1 more fame"]


def test_a_long_cell_folds_between_words(user):
    metrics = user.window.fontMetrics()
    room = metrics.horizontalAdvance("Koroth Mariners and")
    assert folded("Koroth Mariners and Zorek make a deal", metrics, room) == (
        "Koroth Mariners and",
        "Zorek make a deal",
    )
    assert folded("Koroth Mariners", metrics, room) == ("Koroth Mariners", "")
    assert folded("Koroth Mariners", metrics, 5) == ("Koroth", "Mariners")


@pytest.mark.parametrize("name", ["career", "rookie"])
def test_screens_that_are_made_ahead_change_nothing(user, request, name):
    user.window.begin(career := request.getfixturevalue(name))

    def state():
        return career.save.commits, career.queries.news.unread(), repr(user.window.settings), user.reads()

    before = state()
    with user.qtbot.waitSignal(user.window.shell.settled, timeout=60_000):
        pass
    assert state() == before
