"""Other programs cannot write to an open save, and one that replaces it loses nothing."""

import os
import shutil
import sqlite3
import subprocess
import sys
from pathlib import Path

import pytest

from shockball_desktop.app.career import open_career
from shockball_desktop.app.files import folders, saves
from shockball_desktop.domain.errors import InUse, SaveError
from shockball_desktop.storage.backups.series import BackupReason
from shockball_desktop.storage.file import held
from tests.storage.mishaps import (
    REFUSED,
    backups_of,
    contents,
    die_after_mischief,
    die_after_playing,
    play,
    run_sql,
    start,
    suffer,
)

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows does not let an open file be moved")


@pytest.fixture
def older(save, tmp_path):
    return Path(shutil.copy(backups_of(save)[-1].path, tmp_path / "older.db"))


@pytest.fixture
def calm(save, tmp_path):
    """The career four weeks on, with nothing in its way."""
    play(copy := Path(shutil.copy(save, tmp_path / "calm.db")), weeks=4)
    return contents(copy)


@pytest.mark.parametrize("weeks", [0, 1])
def test_the_lock_holds_whatever_the_game_opens_and_closes(save, tmp_path, weeks):
    write = "import sqlite3, sys; sqlite3.connect(sys.argv[1], timeout=0).executescript('DELETE FROM ledger')"
    os.link(save, tmp_path / "link.db")
    with open_career(save) as career:
        career.advance(weeks=weeks)
        for file in save.parent.iterdir():
            file.read_bytes()
        assert [suffer(play, path, 1).exitcode for path in (save, tmp_path / "link.db")] == [REFUSED] * 2
        other = subprocess.run([sys.executable, "-c", write, save], capture_output=True, text=True)
        assert ("database is locked" in other.stderr, career.check()) == (True, [])


def test_another_program_that_is_writing_keeps_the_game_out(save):
    other = sqlite3.connect(save)
    other.execute("BEGIN IMMEDIATE")
    # The game reads the file's header first, which would drop this lock if both were in one process.
    assert suffer(play, save, 1).exitcode == REFUSED
    other.close()


@pytest.mark.parametrize("replace", [os.replace, shutil.copyfile, shutil.copy2])
@pytest.mark.parametrize(("weeks_first", "log_size"), [(0, 10**7), (2, 10**7), (2, 0), (4, 10**7)])
def test_a_save_that_is_replaced_is_put_back(save, older, calm, monkeypatch, replace, weeks_first, log_size):
    monkeypatch.setattr(held, "_FULL_LOG", log_size)
    intruder = older.read_bytes()
    career = open_career(save)
    career.advance(weeks=weeks_first)
    replace(older, save)
    if weeks_first < 4:
        career.advance(weeks=4 - weeks_first)
    with pytest.warns(UserWarning, match=r"Something replaced a-1\.db .* is now a-1-replacement-1\.db"):
        career.close()
    assert {file.name for file in save.parent.iterdir()} == {"a-1.db", "a-1-replacement-1.db"}
    assert (contents(save), save.with_name("a-1-replacement-1.db").read_bytes()) == (calm, intruder)


def test_the_spare_keeps_up_with_a_log_that_is_folded_in_every_day(save, older, calm, monkeypatch):
    monkeypatch.setattr(held, "_FULL_LOG", 0)
    with open_career(save) as career:
        for day in range(21):
            career.advance(days=1)
            # A new date makes the game compare the file with its spare.
            os.utime(save, (day, day))
        career.advance(days=1)
        assert career.take_notices() == []
        shutil.copyfile(older, save)
        career.advance(days=6)
        assert "Something replaced" in career.take_notices()[0]
    assert contents(save) == calm


@pytest.mark.parametrize("remove", [os.unlink, lambda path: shutil.rmtree(path.parent)])
def test_a_save_that_is_removed_is_put_back(save, calm, remove):
    with open_career(save) as career:
        career.advance(weeks=2)
        remove(save)
        career.advance(weeks=2)
        assert "It has been put back" in career.take_notices()[0]
        career.keeper.back_up(BackupReason.CLOSED)
    assert contents(save) == contents(backups_of(save)[0].path) == calm


def test_a_save_whose_folder_cannot_be_made_again_goes_to_the_saves_folder(tmp_path):
    start(path := tmp_path / "stick" / "mine.db")
    with open_career(path) as career:
        career.advance(weeks=1)
        shutil.rmtree(path.parent)
        path.parent.write_text("Not a folder")
        career.advance(weeks=1)
        assert str(career.save.path) in career.take_notices()[0]
    assert saves.card_of(folders.saves_folder() / "mine-recovered-1.db").summary.week == 3


def test_a_script_may_change_its_folder_while_a_career_is_open(save, older, tmp_path, monkeypatch):
    monkeypatch.chdir(save.parent)
    with open_career(save.name) as career:
        monkeypatch.chdir(tmp_path)
        career.advance(weeks=1)
        assert career.take_notices() == []
        older.replace(save)
        career.advance(weeks=1)
        assert len(career.take_notices()) == 1
    assert saves.card_of(save).summary.week == 5


@pytest.mark.parametrize("mischief", ["the file as it was opened", "no log"])
def test_what_only_a_crash_would_bring_to_light_is_noticed_at_once(save, mischief):
    assert suffer(die_after_mischief, save, mischief).exitcode == 11
    with open_career(save) as career:
        assert (career.week, career.check()) == (5, [])


@pytest.mark.parametrize("spare", [True, False])
def test_a_new_date_is_no_replacement(save, monkeypatch, spare):
    if not spare:
        monkeypatch.setattr("tempfile.tempdir", str(save.parent / "nowhere"))
    with open_career(save) as career:
        career.advance(weeks=1)
        os.utime(save, (0, 0))
        save.chmod(0o600)
        career.advance(weeks=1)
        assert career.take_notices() == []


def test_nobody_else_takes_up_the_log_of_a_save_that_has_just_been_replaced(save, older):
    with open_career(save) as career:
        career.advance(weeks=1)
        older.replace(save)
        with pytest.raises(InUse):
            open_career(save)
        career.advance(weeks=1)
        assert (career.week, len(career.take_notices())) == (5, 1)


def test_with_no_room_for_a_spare_the_loss_is_told_of_and_the_other_file_is_unharmed(save, older, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(save.parent / "nowhere"))
    career = open_career(save)
    career.advance(weeks=1)
    shutil.copyfile(older, save)
    for use in (lambda: career.advance(weeks=1), career.close):
        with pytest.raises(SaveError, match="Something has overwritten"):
            use()
    assert (save.read_bytes(), saves.card_of(save).summary.week) == (older.read_bytes(), 2)


@pytest.mark.parametrize("journal", ["DELETE", "WAL"])
def test_the_log_of_a_crash_is_not_played_into_a_file_that_has_taken_its_place(save, older, journal):
    """A copy that was taken during play says that it has a log."""
    run_sql(older, f"VACUUM; PRAGMA journal_mode = {journal}")
    suffer(die_after_playing, save, 2)
    shutil.copyfile(older, save)
    assert contents(save) == contents(older)
    with open_career(save) as career:
        assert (career.week, career.check(), "has been replaced since" in career.take_notices()[0]) == (2, [], True)


def test_restoring_never_trusts_a_file_by_its_date(save, older):
    """The last release could note that a backup equalled a file that had been replaced."""
    expected, series = contents(save), saves.card_of(save).series
    shutil.copyfile(older, save)
    series.note.stamp = f"{save.stat().st_size} {save.stat().st_mtime_ns}"
    series.write_note()
    saves.go_back(save, backups_of(save)[0])
    assert (contents(save), contents(backups_of(save)[0].path)) == (expected, contents(older))
