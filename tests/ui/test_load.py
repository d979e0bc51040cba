import json
import os
import shutil
import signal
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QLabel, QLineEdit

from shockball_desktop.app.career import open_career
from shockball_desktop.app.files import backup_schedule, folders, saves
from shockball_desktop.app.files.settings import Settings
from shockball_desktop.domain.errors import Damaged
from shockball_desktop.ui.backup_timer import BackupTimer
from shockball_desktop.ui.front.load import LoadPage
from shockball_desktop.ui.launch import launch, report_crash
from shockball_desktop.ui.widgets.kit import button
from shockball_desktop.ui.window import Window
from tests.storage.mishaps import backups_of, contents, play, run_sql, spoil_history
from tests.ui.user import LEFT, User

TOOLS = ("Duplicate…", "Rename…", "Export…", "Delete…", "Go back to this")


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("SHOCKBALL_HOME", str(tmp_path / "мой 家"))
    return folders.home()


def weeks(user):
    return [moment.summary.week for moment in user.window.page.timeline.table.rows]


def test_with_no_careers_every_disabled_button_says_why(user):
    user.click("Load")
    for name in (*TOOLS, "Open", "Restore as a new career"):
        assert (user.find(name).isEnabled(), len(user.find(name).toolTip()) > 20) == (False, True)


def test_going_back_by_the_timeline_and_returning(user, save):
    user.click("Load")
    trail = user.window.page.timeline.trail
    user.qtbot.mouseClick(trail, LEFT, pos=trail.points()[0].toPoint())
    user.click("Go back to this", "Go back")
    assert (user.shown("Saved careers", "Date"), weeks(user)) == (["Season 1, week 2"], [3, 2])
    user.cell("Backups", lambda moment: moment.summary.week == 2, "Made")
    user.click("Restore as a new career", "Restore")
    user.cell("Saved careers", lambda card: card.path == save, "Date")
    user.cell("Backups", lambda moment: moment.summary.week == 3, "Made")
    user.click("Go back to this", "Go back")
    assert sorted(user.shown("Saved careers", "Date")) == ["Season 1, week 2", "Season 1, week 3"]
    user.click("Open")
    assert (user.career.save.path, user.career.week) == (save, 3)


def test_duplicate_rename_and_delete(user, save):
    window, name = user.window, "<b>../x & y"
    window.settings.set("last_save", str(save.resolve()))
    window.push(LoadPage(window.begin, window.go_back, window.settings))
    user.click("Rename…")
    user.type("Name", " ")
    assert (user.find("Rename").isEnabled(), "Type a name" in user.reads()) == (False, True)
    user.type("Name", name, enter=True)
    renamed = folders.saves_folder() / "b-x-y-1.db"
    assert (name in user.reads(), weeks(user), window.settings.last_save) == (True, [3, 2], str(renamed.resolve()))
    user.click("Duplicate…", "Duplicate")
    assert (user.shown("Saved careers", "Career"), weeks(user)) == ([f"{name} (copy)", name], [])
    user.cell("Saved careers", lambda card: card.path == renamed, "Date")
    folder = backups_of(renamed)[0].folder
    user.click("Delete…", "Cancel")
    assert renamed.exists()
    user.click("Delete…", "Delete")
    assert (renamed.exists(), folder.exists(), window.settings.last_save) == (False, False, "")
    assert user.shown("Saved careers", "Career") == [f"{name} (copy)"]


def test_export_never_overwrites_and_import_adds_a_copy(user, save, tmp_path, monkeypatch):
    sent = tmp_path / "sent 星.db"
    for chooser in ("getSaveFileName", "getOpenFileName"):
        monkeypatch.setattr(QFileDialog, chooser, lambda *_, **__: (str(sent), ""))
    user.click("Load", "Export…", "Export…")
    assert "never overwritten" in user.reads()
    user.click("Close", "Import…")
    assert [contents(card.path) for card in user.window.page.table.rows] == [contents(sent)] * 2
    spoil_history(sent)
    user.click("Import…")
    assert ("sent 星.db is damaged" in user.reads(), len(list(saves.saved_careers()))) == (True, 2)


def test_an_open_career_is_refused_with_the_cause_and_offers_its_backup(user, save):
    with open_career(save):
        user.click("Load")
        for name in TOOLS:
            assert (user.find(name).isEnabled(), "open in another" in user.find(name).toolTip()) == (False, True)
        user.click("Open", "Play from the backup")
    assert (user.career.save.path != save, user.career.week) == (True, 3)


@pytest.mark.parametrize("spoil", [spoil_history, lambda path: path.write_bytes(path.read_bytes()[:9000])])
def test_a_damaged_career_is_left_alone_and_offers_its_backup(user, save, spoil):
    spoil(save)
    before = save.read_bytes()
    user.click("Load", "Open")
    assert ("a-1.db is damaged" in user.reads(), "Season 1 · Week 3" in user.reads()) == (True, True)
    user.click("Play from the backup")
    assert (user.career.week, user.career.check(), save.read_bytes()) == (3, [], before)


def test_a_damaged_save_named_at_launch_offers_its_backup(qtbot, save, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    spoil_history(save)

    def use():
        user = User(qtbot, QApplication.activeModalWidget().parent())
        user.click("Play from the backup")
        week = user.career.week
        user.window.close()
        user.window.deleteLater()
        return week

    monkeypatch.setattr(QApplication, "exec", staticmethod(use))
    assert launch(save, 0) == 3
    for backup in backups_of(save):
        backup.path.unlink()
    with pytest.raises(Damaged):
        launch(save, 0)


def test_the_timer_backs_up_at_rest_and_on_closing(user, save, monkeypatch):
    monkeypatch.setattr(backup_schedule, "EVERY_SECONDS", 0)
    monkeypatch.setattr(backup_schedule, "QUIET_SECONDS", 0)
    resting, ticks = [], []
    timer = BackupTimer(user.window, lambda: bool(resting))
    timer.setInterval(0)
    timer.timeout.connect(lambda: ticks.append(1))
    with open_career(save) as career:
        timer.follow(career)
        career.advance(weeks=1)
        user.qtbot.waitUntil(lambda: len(ticks) > 50)
        assert (career.keeper.busy, len(backups_of(save))) == (False, 2)
        resting.append(True)
        user.qtbot.waitUntil(lambda: len(backups_of(save)) == 3)
        career.advance(weeks=1)
        timer.finish()
    user.click("Load")
    assert user.shown("Backups", "When")[:2] == ["On closing", "During play"]


def test_a_new_season_is_backed_up_without_waiting(user, save, monkeypatch):
    monkeypatch.setattr(backup_schedule, "QUIET_SECONDS", 0)
    timer = BackupTimer(user.window, lambda: True)
    timer.setInterval(0)
    with open_career(save) as career:
        timer.follow(career)
        career.advance(seasons=1)
        user.qtbot.waitUntil(lambda: len(backups_of(save)) == 3)
        timer.stop()
    assert backups_of(save)[0].occasion == "playing"


def test_a_failing_backup_is_told_of_once_and_shown_in_load(user, save, monkeypatch):
    monkeypatch.setattr(backup_schedule, "EVERY_SECONDS", 0)
    monkeypatch.setattr(backup_schedule, "QUIET_SECONDS", 0)
    timer = BackupTimer(user.window, lambda: True)
    timer.setInterval(0)
    with open_career(save) as career:
        timer.follow(career)
        career.save.change("UPDATE clubs SET formation = 999")
        user.qtbot.waitUntil(lambda: "could not be backed up" in user.reads())
        user.click("Close")
        user.qtbot.waitUntil(lambda: folders.log_file().read_text("utf-8").count("could not be backed up") > 2)
        assert user.visible(QDialog) == []
        timer.finish()
    user.click("Load")
    assert ("The last backup failed" in user.reads(), weeks(user)) == (True, [3, 2])


@pytest.mark.qt_no_exception_capture
def test_a_bug_in_a_dialog_is_shown_once_and_logged_each_time(user, save, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", lambda *error: report_crash(user.window, *error))
    user.click("Load", "Rename…")
    faulty = button("Faulty", lambda: 1 / 0)
    user.find("Name", QLineEdit).parent().layout().addWidget(faulty)
    user.click("Faulty", faulty)
    assert ("ZeroDivisionError" in user.reads(), len(user.window.findChildren(QDialog))) == (True, 2)
    assert folders.log_file().read_text("utf-8").count("Traceback") == 2
    user.click("Close", "Cancel")


@pytest.mark.parametrize(
    "text",
    [
        b"",
        b"\xff\x00{",
        b'{"theme": "plaid", "geometry": "?", "last_save": "\\u0000"}',
        json.dumps({"last_save": "x" * 300, "dismissed_hints": [[]], "drafts": {"": 1}}).encode(),
        json.dumps(dict.fromkeys(("theme", "geometry", "last_save", "clock"), "\ud800")).encode(),
    ],
    ids=range(5),
)
def test_the_window_opens_on_damaged_settings_and_mends_them(qtbot, home, text):
    home.mkdir()
    (home / "settings.json").write_bytes(text)
    window = Window()
    window.show()
    User(qtbot, window).click("Settings", "Light")
    window.close()
    window.deleteLater()
    assert Settings.load().theme == "light"


def test_closing_makes_a_backup_which_continue_offers(user, save):
    user.click("Load", "Open")
    user.career.advance(weeks=1)
    user.window.shell.asked_for.emit("title")
    spoil_history(save)
    user.click("Continue", "Play from the backup")
    assert (user.career.week, user.career.save.path != save) == (4, True)


def test_continue_follows_a_rename_and_a_deletion(user, save):
    user.click("Load", "Open")
    user.window.shell.asked_for.emit("title")
    user.click("Load", "Rename…", "Rename", "Back", "Continue")
    assert (user.career.week, save.exists()) == (3, False)
    renamed = user.career.save.path
    user.window.shell.asked_for.emit("title")
    user.click("Load", "Rename…", "Rename", "Back", "Continue")
    assert user.career.save.path == renamed
    user.window.shell.asked_for.emit("title")
    user.click("Load", "Delete…", "Delete", "Back")
    assert not user.find("Continue").isEnabled()


def test_an_exported_career_keeps_its_name(user, save, tmp_path, monkeypatch):
    saves.rename(save, "My <b> dynasty 星")
    for chooser in ("getSaveFileName", "getOpenFileName"):
        monkeypatch.setattr(QFileDialog, chooser, lambda *_, **__: (str(tmp_path / "sent.db"), ""))
    user.click("Load", "Export…", "Delete…", "Delete", "Import…")
    assert user.shown("Saved careers", "Career") == ["My <b> dynasty 星"]
    user.click("Rename…")
    user.type("Name", "Second", enter=True)
    assert user.shown("Saved careers", "Career") == ["Second"]


def test_a_long_list_shows_its_latest_at_once_and_then_fills_in(user, save):
    for number in range(45):
        os.utime(shutil.copy(save, save.with_name(f"copy-{number}.db")), (number, number))
    page = LoadPage(user.window.begin, user.window.go_back, user.window.settings)
    assert (len(page.table.rows), page.table.current.path) == (20, save)
    user.window.push(page)
    user.cell("Saved careers", lambda card: card.path.stem == "copy-43", "Date")
    user.qtbot.waitUntil(lambda: len(page.table.rows) == 46)
    assert (page.table.current.path.stem, page.table.rows[-1].path.stem) == ("copy-43", "copy-0")


def test_the_player_is_told_when_his_save_is_replaced_and_plays_on(user, save):
    user.click("Load", "Open")
    user.career.advance(weeks=1)
    shutil.copyfile(backups_of(save)[-1].path, save)
    user.qtbot.waitUntil(lambda: "Something replaced a-1.db" in user.reads())
    user.click("Close", user.window.shell.top.day)
    user.window.shell.asked_for.emit("title")
    assert saves.card_of(save).summary[2:4] == (4, 1)


def test_a_career_with_a_damaged_replay_can_be_played_without_it(user, save):
    play(save, weeks=3)
    shutil.rmtree(folders.backups_folder())
    run_sql(save, "UPDATE replays SET record = x'00' WHERE match = 1")
    user.click("Load", "Open")
    assert "The replay of match 1 cannot be read" in user.reads()
    user.click("Play on without it")
    assert (user.career.week, user.career.check(), user.career.save.path != save) == (6, [], True)


def test_a_refused_career_is_marked_and_can_go_back_in_its_place(user, save):
    run_sql(save, "DELETE FROM players WHERE id = 1")
    damaged = save.read_bytes()
    user.click("Load", "Open", "Cancel")
    assert user.shown("Saved careers", "Date") == ["Damaged"]
    user.cell("Backups", lambda moment: moment.summary.week == 2, "Made")
    user.click("Go back to this", "Go back")
    assert (user.shown("Saved careers", "Date"), weeks(user)) == (["Season 1, week 2"], [3, 2])
    user.click("Open")
    assert (user.career.save.path, user.career.week, user.career.take_notices()) == (save, 2, [])
    assert save.with_name("a-1.db.damaged-1").read_bytes() == damaged


def test_continue_brings_a_deleted_career_back_under_its_own_name(user, save):
    user.click("Load", "Open")
    user.window.shell.asked_for.emit("title")
    save.unlink()
    user.window.start_from(None)
    user.click("Continue")
    assert ("file is missing" in user.reads(), "shockball new" in user.reads()) == (True, False)
    user.click("Play from the backup")
    assert (user.career.save.path, user.career.week, len(backups_of(save))) == (save, 3, 2)


def test_a_restored_career_keeps_the_backups_when_the_damaged_one_is_deleted(user, save):
    spoil_history(save)
    user.click("Load", "Duplicate…", "Duplicate", "Cancel")
    assert user.shown("Saved careers", "Date") == ["Damaged"]
    user.click("Open", "Play from the backup")
    restored = user.career.save.path
    user.window.shell.asked_for.emit("title")
    saves.delete(save)
    assert [moment.summary.week for moment in saves.timeline(saves.card_of(restored))] == [3, 3, 2]


def test_an_older_copy_that_came_while_the_game_was_closed_is_pointed_out(user, save):
    shutil.copyfile(backups_of(save)[-1].path, save)
    user.click("Load", "Open")
    assert ("you last left it at season 1, week 3" in user.reads(), "backup of season 1, week 3" in user.reads()) == (
        True,
        True,
    )
    user.click("Return to my later play")
    assert (user.career.save.path, user.career.week, user.career.take_notices()) == (save, 3, [])


def test_a_replacement_that_is_found_on_quitting_is_told_of_next_time(user, save, qtbot):
    user.click("Load", "Open")
    shutil.copyfile(backups_of(save)[-1].path, save)
    user.window.close()
    again = User(qtbot, Window())
    again.window.show()
    assert (again.window.game, "Something replaced a-1.db" in again.reads()) == (None, True)
    again.click("Close")
    again.window.close()
    again.window.deleteLater()
    assert Settings.load().untold == []


def test_after_going_back_the_backup_offered_is_the_one_gone_back_to(user, save):
    saves.go_back(save, backups_of(save)[-1])
    spoil_history(save)
    user.click("Load")
    assert user.window.page.timeline.table.current.summary.week == 2
    user.click("Open", "Play from the backup")
    assert (user.career.week, user.career.keeper.series.stand_in().occasion) == (2, "opened")


def test_a_click_selects_and_enter_opens_one_of_two_careers_of_one_name(user, save):
    shutil.copy(save, save.with_name("twin.db"))
    user.click("Load")
    assert [name.partition(" · ")[2] for name in user.shown("Saved careers", "Career")] == ["twin", "a-1"]
    user.cell("Saved careers", lambda card: card.path == save, "Career")
    assert weeks(user) == [3, 2]
    user.press(Qt.Key.Key_Return)
    assert user.career.save.path == save


def test_the_file_alone_is_of_today_once_the_player_rests(user, save, tmp_path, monkeypatch):
    monkeypatch.setattr(backup_schedule, "QUIET_SECONDS", 0)
    user.click("Load", "Open")
    user.career.advance(weeks=1)
    user.qtbot.waitUntil(lambda: save.with_name("a-1.db-wal").stat().st_size == 0)
    assert saves.card_of(Path(shutil.copy(save, tmp_path))).summary.week == 4
    user.career.advance(weeks=1)
    assert (user.career.take_notices(), user.career.check()) == ([], [])


@pytest.mark.parametrize("last_save", ["x" * 300, "\ud800", "a\0b", "/nowhere/at/all.db"], ids=range(4))
def test_continue_explains_any_path_that_cannot_be_opened(user, last_save):
    user.window.settings.set("last_save", last_save)
    user.window.start_from(None)
    user.click("Continue")
    assert (len(user.visible(QLabel)) > 1, user.window.game) == (True, None)
    user.click("Close")
