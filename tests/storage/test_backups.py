import shutil
from itertools import pairwise
from pathlib import Path

import pytest

from shockball_desktop.app.career import open_career
from shockball_desktop.app.files import folders, saves
from shockball_desktop.domain.errors import Damaged, InUse, Refusal, SaveError
from shockball_desktop.storage.backups import series as stored
from shockball_desktop.storage.backups.series import MOST_BACKUPS, MOST_BYTES, Backup, BackupReason, surplus
from shockball_desktop.storage.backups.store import ORPHAN_DAYS
from shockball_desktop.storage.file import checksum
from tests.storage.mishaps import backups_of, contents, play, run_sql, spoil_history, start

HOUR, DAY = 3600, 86_400


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("SHOCKBALL_HOME", str(tmp_path / "мой 家 #1?"))
    return folders.home()


def weeks(path):
    return [moment.summary.week for moment in saves.timeline(saves.card_of(path))]


def thinned(times, size):
    kept = []
    for number, made in enumerate(times, 1):
        kept.insert(
            0, Backup(Path(), number, made, BackupReason.BEFORE_UPGRADE if number == 500 else BackupReason.CLOSED, size)
        )
        gone = surplus(kept)
        kept = [backup for backup in kept if backup not in gone]
    return kept


def test_a_year_of_backups_is_dense_lately_and_sparse_long_ago():
    kept = thinned([day * DAY + third * 1200 for day in range(365) for third in range(6)], 1)
    ages = [kept[0].made - backup.made for backup in kept]
    bands = [
        sum(low <= age < high for age in ages) for low, high in pairwise([0, 2 * HOUR, 7 * DAY, 60 * DAY, 400 * DAY])
    ]
    assert (len(kept), min(bands) >= 3, {1, 500} <= {backup.number for backup in kept}) == (MOST_BACKUPS, True, True)


@pytest.mark.parametrize(("size", "count"), [(65_000_000, 7), (MOST_BYTES, 3)])
def test_large_backups_are_fewer_but_the_latest_and_the_precautions_stay(size, count):
    kept = [backup.number for backup in thinned(range(0, 600 * HOUR, HOUR), size)]
    assert (len(kept), kept[:2], 500 in kept) == (count, [600, 599], True)


def test_the_files_are_thinned_but_never_the_one_being_gone_back_to(save, monkeypatch):
    monkeypatch.setattr(stored, "MOST_BACKUPS", 2)
    past = contents(backups_of(save)[-1].path)
    with open_career(save) as career:
        career.advance(weeks=1)
    saves.go_back(save, backups_of(save)[-1])
    assert (contents(save), weeks(save)) == (past, [4, 3])
    play(save, weeks=4)
    assert weeks(save) == [6, 4]


def test_only_a_change_is_backed_up(save):
    play(save)
    assert weeks(save) == [3, 2]
    with open_career(save) as career:
        career.advance(weeks=1)
    play(save)
    assert weeks(save) == [4, 3, 2]


def test_going_back_and_forth_loses_nothing_and_meets_the_same_future(save):
    with open_career(save) as career:
        career.advance(weeks=2)
    present = contents(save)
    for number in (1, 2, 1):
        saves.go_back(save, saves.card_of(save).series.numbered(number))
    assert (saves.card_of(save).summary.week, weeks(save)) == (2, [5, 3, 2])
    play(save, weeks=3)
    assert contents(save) == present == contents(saves.card_of(save).series.numbered(3).path)


def test_play_goes_on_between_the_steps_of_a_backup(save):
    with open_career(save) as career:
        career.advance(weeks=1)
        career.keeper.begin()
        while career.keeper.busy:
            assert [backup.number for backup in career.keeper.series.backups()] == [2, 1]
            career.keeper.step()
            career.advance(days=1)
        assert career.keeper.twin is None
        career.keeper.begin()
        career.keeper.step()
    assert (weeks(save), list(backups_of(save)[0].folder.glob(".*"))) == ([4, 3, 2], [])


def test_a_backup_that_fails_is_told_of_and_stops_nothing(save, home):
    shutil.rmtree(folders.backups_folder())
    folders.backups_folder().write_text("Not a folder")
    with open_career(save) as career:
        career.keeper.back_up(BackupReason.PLAYING)
        assert "could not be backed up" in str(career.keeper.failure)
        assert str(career.keeper.failure) in folders.log_file().read_text(encoding="utf-8")
        career.advance(weeks=1)
        folders.backups_folder().unlink()
        career.keeper.back_up(BackupReason.PLAYING)
        assert career.keeper.failure is None
    assert weeks(save) == [4]


def test_decay_during_play_never_becomes_a_backup_or_gets_a_checksum(save, monkeypatch):
    monkeypatch.setattr(checksum, "SMALL_SAVE", 0)
    with open_career(save) as career:
        career.save.change("UPDATE ledger SET week = 0 WHERE id = 1")
        career.keeper.back_up(BackupReason.CLOSED)
        assert isinstance(career.keeper.failure, Damaged)
    with pytest.raises(Damaged):
        open_career(save)
    assert weeks(save) == [3, 2]


def test_a_decayed_backup_is_passed_over_and_never_gone_back_to(save):
    with open_career(save) as career:
        career.advance(weeks=1)
    latest, before = backups_of(save)[0], save.read_bytes()
    spoil_history(latest.path)
    with pytest.raises(Damaged):
        saves.go_back(save, latest)
    assert (saves.last_good(save).summary.week, save.read_bytes()) == (2, before)


def test_a_backup_cannot_be_played_in_place(save):
    with pytest.raises(SaveError, match="is a backup"):
        open_career(backups_of(save)[0].path)


@pytest.mark.parametrize(
    "spoil",
    [
        Path.unlink,
        lambda path: path.write_bytes(b""),
        lambda path: path.write_bytes(path.read_bytes()[:9000]),
        lambda path: run_sql(path, "DELETE FROM career"),
        lambda path: run_sql(path, "PRAGMA application_id = 0"),
        lambda path: run_sql(path, "PRAGMA user_version = 99"),
    ],
)
def test_backups_are_found_when_the_save_cannot_be_read(save, spoil):
    expected = contents(save)
    spoil(save)
    with pytest.raises(SaveError) as error:
        open_career(save)
    assert contents(saves.offer(error.value).backup.path) == expected
    assert [(card.path, card.summary.week, bool(card.error)) for card in saves.saved_careers()] == [(save, 3, True)]


def test_the_same_name_in_two_folders(save, tmp_path):
    elsewhere = Path(shutil.copy2(save, tmp_path))
    play(elsewhere, weeks=4)
    assert (weeks(save), weeks(elsewhere)) == ([3, 2], [7])
    assert {card.path for card in saves.saved_careers()} == {save, elsewhere}
    with pytest.raises(Refusal, match="not of the career"):
        saves.go_back(elsewhere, backups_of(save)[0])


@pytest.mark.parametrize("same_career", [False, True])
def test_a_reused_name_inherits_nothing(save, same_career):
    first = backups_of(save)[-1].path
    save.unlink()
    saves.copy_as(first, save) if same_career else start(save)
    assert weeks(save) == []
    save.write_bytes(b"")
    assert saves.last_good(save) is None
    assert [weeks(card.path) for card in saves.saved_careers() if card.missing] == [[3, 2]]


def test_backups_follow_files_that_are_swapped_outside_the_game(save, tmp_path):
    twin = saves.add_copy(save, "twin")
    play(twin, weeks=4)
    moved = save.rename(tmp_path / "moved.db")
    twin.rename(save)
    for _ in range(2):
        assert (weeks(moved), weeks(save)) == ([3, 2], [7])
        play(save)
        play(moved)
    moved.write_bytes(b"")
    assert weeks(moved) == [3, 2]


def test_the_backups_of_a_vanished_save_expire(save, tmp_path):
    start(other := tmp_path / "other.db")
    save.unlink()
    play(other, weeks=1)
    series = saves.card_of(save).series
    assert weeks(save) == [3, 2]
    series.note.missed -= ORPHAN_DAYS * DAY + 1
    series.write_note()
    play(other, weeks=1)
    assert (series.folder.exists(), weeks(other)) == (False, [3, 2])


@pytest.mark.parametrize("text", ["{", "[]", '{"save": 1}', r'{"save": "\ud800"}', r'{"save": "a\u0000"}'])
def test_backups_whose_note_is_damaged_are_still_listed(save, text):
    (backups_of(save)[0].folder / "career.json").write_text(text)
    assert sorted(len(saves.timeline(card)) for card in saves.saved_careers()) == [0, 2]


@pytest.mark.parametrize("name", ["../../<b>&x", "CON", "星 ☄ 'é\"", "%s {0}\\"])
def test_a_name_stays_text_and_the_backups_follow_it(save, name):
    expected = contents(save)
    copy, renamed = saves.add_copy(save, name), saves.rename(save, name)
    assert set(folders.saves_folder().iterdir()) == {copy, renamed} != {copy, save}
    assert [card.name for card in saves.saved_careers()] == [name, name]
    assert (contents(copy), contents(renamed), weeks(copy)) == (expected, expected, [])
    renamed.write_bytes(b"")
    assert weeks(renamed) == [3, 2]


def test_an_open_career_is_refused(save, tmp_path):
    backup = backups_of(save)[-1]
    with open_career(save):
        for action in (
            lambda: saves.add_copy(save, "x"),
            lambda: saves.rename(save, "x"),
            lambda: saves.delete(save),
            lambda: saves.copy_as(save, tmp_path / "x.db"),
            lambda: saves.import_career(save),
            lambda: saves.go_back(save, backup),
        ):
            with pytest.raises(InUse):
                action()
    assert (list(save.parent.iterdir()), weeks(save)) == ([save], [3, 2])


@pytest.mark.parametrize(
    "spoil",
    [spoil_history, lambda path: path.write_text("hello"), lambda path: run_sql(path, "DELETE FROM manager")],
)
def test_import_checks_the_file_first(save, tmp_path, spoil):
    saves.copy_as(save, sent := tmp_path / "sent.db")
    spoil(sent)
    with pytest.raises(SaveError, match=r"sent\.db is"):
        saves.import_career(sent)
    assert list(save.parent.iterdir()) == [save]


def test_the_sample_opens_as_a_new_copy_each_time(home):
    sample = folders.SAMPLE_CAREER.with_name("format-1.db")
    before, paths = sample.read_bytes(), set()
    for _ in range(2):
        with saves.open_sample(sample) as career:
            career.advance(days=1)
            paths.add(career.save.path)
    assert (len(paths), set(folders.saves_folder().iterdir()), sample.read_bytes()) == (2, paths, before)


def test_the_log_is_bounded_and_keeps_the_latest(home):
    for number in range(30):
        assert folders.log(f"{'星' * 9000} error {number}")
    log = folders.log_file().read_text(encoding="utf-8")
    assert (folders.log_file().stat().st_size < 260_000, "error 29" in log, "error 0" in log) == (True, True, False)
