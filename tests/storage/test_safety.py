"""Killed, or unable to write, the game reopens at a whole day and goes on to the same future."""

import multiprocessing
import os
import shutil
import sqlite3
import sys
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest

from shockball_desktop.app import running
from shockball_desktop.app.career import open_career
from shockball_desktop.app.files import saves
from shockball_desktop.app.running import Goal, Run
from shockball_desktop.domain.errors import Damaged, InUse, SaveError
from shockball_desktop.storage.backups.series import is_good
from tests.storage import mishaps
from tests.storage.mishaps import REFUSED, backups_of, contents, play, spoil_history, start, suffer

KILLS = int(os.environ.get("SHOCKBALL_KILLS", "4"))
"""Of each kind. Set the variable for a longer trial."""
posix = pytest.mark.skipif(sys.platform == "win32", reason="It needs POSIX limits and permissions")


@pytest.fixture(autouse=True)
def _every_week_is_saved(monkeypatch):
    """As in a large world, so that there are commits in the middle of a run to go wrong."""
    monkeypatch.setattr(running, "WORTH_SAVING", 0)


@pytest.fixture
def save(tmp_path):
    path = tmp_path / "my 星 saves" / "é a.db"
    start(path)
    play(path, weeks=2)
    return path


@pytest.fixture
def trials(tmp_path, tmp_path_factory):
    """Runs an action calmly, and then again and again in trouble, each time from the same files."""

    def run(action, *arguments, trouble):
        kept = shutil.copytree(tmp_path, tmp_path_factory.mktemp("kept"), dirs_exist_ok=True)
        calm = suffer(action, *arguments, kill_at=0)
        assert calm.exitcode == 0
        expected, rng, size = contents(arguments[0]), Random(1), arguments[0].stat().st_size
        if trouble == "killed":
            # Most of the calls only read. The last ones are those that finish a file.
            calls = range(1, calm.calls.value + 1)
            points = rng.sample(calls, min(len(calls), KILLS)) + rng.sample(calls[-25:], min(25, KILLS // 2))
            troubles = [{"kill_at": point} for point in points]
        else:
            troubles = [{"room": rng.randrange(size), "fatal": trouble == "killed in a write"} for _ in range(KILLS)]
        codes = set()
        for one in troubles:
            shutil.rmtree(tmp_path)
            shutil.copytree(kept, tmp_path)
            codes.add(suffer(action, *arguments, **one).exitcode)
            yield expected
        assert codes - {0}
        assert 1 not in codes, "An error was not explained"

    return run


every_trouble = pytest.mark.parametrize(
    "trouble", ["killed", pytest.param("killed in a write", marks=posix), pytest.param("disk full", marks=posix)]
)


@every_trouble
def test_in_a_run_and_its_backup(save, trials, trouble):
    for expected in trials(play, save, 3, trouble=trouble):
        assert all(map(is_good, backups_of(save)))
        with open_career(save) as career:
            assert (career.world.state.day in (14, 21, 28, 35), career.check()) == (True, [])
            career.advance(to_week=6)
        # Once closed, the file is the whole career without what a crash left beside it.
        assert contents(shutil.copy(save, save.with_name("alone.db"))) == expected


@every_trouble
def test_in_mid_match(save, trials, trouble):
    with open_career(save) as career:
        while not career.world.state.waiting:
            Run(career, Goal(999), attended=True).complete()
    for expected in trials(mishaps.coach, save, trouble=trouble):
        mishaps.coach(save)
        assert contents(save) == expected


@every_trouble
def test_in_a_backup(save, trials, trouble):
    with open_career(save) as career:
        career.advance(weeks=1)
    if trouble == "disk full":
        assert suffer(play, save, room=20_000).exitcode == 0
        assert ("could not be written" in saves.card_of(save).series.note.problem, len(backups_of(save))) == (True, 1)
        return
    earlier = contents(backups_of(save)[0].path)
    for expected in trials(play, save, trouble=trouble):
        assert [contents(backup.path) for backup in backups_of(save)] in ([earlier], [expected, earlier])
        play(save)
        assert contents(save) == contents(backups_of(save)[0].path) == expected


@every_trouble
@pytest.mark.parametrize("backed_up", [False, True])
def test_in_going_back(save, trials, trouble, backed_up):
    with open_career(save) as career:
        career.advance(weeks=3)
    if backed_up:
        play(save)
    present = contents(save)
    for past in trials(mishaps.go_back, save, 1, trouble=trouble):
        now = contents(save)
        assert now == present or (now, contents(backups_of(save)[0].path)) == (past, present)
        mishaps.go_back(save, 1)
        assert (contents(save), present in [contents(backup.path) for backup in backups_of(save)]) == (past, True)


@every_trouble
def test_in_starting_a_career(tmp_path, trials, trouble):
    path = tmp_path / "new.db"
    for expected in trials(start, path, trouble=trouble):
        if not path.exists():
            start(path)
        assert contents(path) == expected


def test_the_draft_of_a_killed_process_is_swept_away_in_time(tmp_path):
    suffer(start, tmp_path / "a.db", kill_at=40)
    (draft,) = tmp_path.glob(".*")
    start(tmp_path / "b.db")
    assert draft.exists()
    os.utime(draft, (0, 0))
    start(tmp_path / "c.db")
    assert not draft.exists()


def test_a_failure_at_each_statement_of_a_commit(save, tmp_path):
    play(calm := Path(shutil.copy(save, tmp_path)), weeks=1)
    before = contents(save)
    with open_career(save) as career:
        for fatal in count(1):
            writes = set()

            def fail(action, table, *_, writes=writes, fatal=fatal):
                if action in (sqlite3.SQLITE_INSERT, sqlite3.SQLITE_UPDATE) or table == "COMMIT":
                    writes.add(table)
                return (
                    sqlite3.SQLITE_DENY
                    if len(writes) == fatal and table in writes and action != sqlite3.SQLITE_READ
                    else 0
                )

            career.save._db.conn.set_authorizer(fail)
            run = Run(career, Goal(21), attended=False)
            try:
                run.complete()
                break
            except SaveError:
                assert (career.world.state.day, run.done, run.alerts) == (14, 0, [])
                assert {table: career.save.query(f"SELECT * FROM {table}") for table in before} == before
    assert (fatal > 5, contents(save)) == (True, contents(calm))


def test_play_goes_on_when_the_disk_has_room_again(save, tmp_path):
    play(calm := Path(shutil.copy(save, tmp_path)), weeks=10)
    with open_career(save) as career:
        career.save.query(f"PRAGMA max_page_count = {career.save.query('PRAGMA page_count')[0][0] + 3}")
        with pytest.raises(SaveError, match="Free some disk space"):
            career.advance(to_week=13)
        assert (career.world.state.day % 7, career.check()) == (0, [])
        career.save.query("PRAGMA max_page_count = 1000000")
        career.advance(to_week=13)
    assert contents(save) == contents(calm)


def test_half_a_change_is_never_saved_after_the_file_could_not_be_read_back(save):
    before = contents(save)
    with open_career(save) as career:
        career.save._db.conn.set_authorizer(lambda *_: sqlite3.SQLITE_DENY)
        with pytest.raises(SaveError):
            career.advance(days=3)
        career.save._db.conn.set_authorizer(None)
        Run(career, Goal(0), attended=False).close()
    assert contents(save) == before


@posix
def test_on_a_read_only_disk_a_save_can_be_read_and_is_not_changed(save):
    with TemporaryDirectory() as name:
        path = Path(shutil.copy(save, name))
        path.chmod(0o444)
        path.parent.chmod(0o555)
        codes = [suffer(*action, unprivileged=True).exitcode for action in ((contents, path), (play, path, 1))]
        assert (codes, path.read_bytes(), list(path.parent.iterdir())) == ([0, REFUSED], save.read_bytes(), [path])


def test_a_lock_holds_until_its_process_dies(save):
    ours, theirs = multiprocessing.Pipe()
    holder = mishaps.spawn(mishaps.hold_open, save, theirs)
    try:
        ours.recv()
        for action in (open_career, saves.delete, lambda path: saves.rename(path, "x")):
            with pytest.raises(InUse, match="open in another window") as error:
                action(save)
        assert saves.offer(error.value).summary.week == 3
    finally:
        holder.kill()
        holder.join()
    play(save, weeks=1)
    assert saves.card_of(save).summary.week == 4


def test_listing_an_open_save_does_not_loosen_its_lock(save):
    with open_career(save):
        assert isinstance(saves.card_of(save).error, InUse)
        assert suffer(play, save, 1).exitcode == REFUSED


def test_a_crashed_save_is_read_and_copied_with_its_log(save):
    suffer(mishaps.die_after_playing, save, 2)
    before = save.read_bytes()
    copy = saves.add_copy(save, "copy")
    assert (saves.card_of(copy).summary.week, contents(copy), save.read_bytes()) == (5, contents(save), before)
    assert list(copy.parent.iterdir()) == [copy]


def test_a_crash_log_is_not_folded_into_a_damaged_save(save):
    suffer(mishaps.die_after_playing, save, 1)
    files = [save, Path(f"{save}-wal")]
    with save.open("r+b") as file:
        file.seek(8192)
        file.write(b"\xff" * (save.stat().st_size - 8192))
    before = [file.read_bytes() for file in files]
    with pytest.raises(Damaged):
        open_career(save)
    assert [file.read_bytes() for file in files] == before


def test_deep_damage_is_found_before_play_adds_to_it(save):
    spoil_history(save)
    before = save.read_bytes()
    open_career(save, read_only=True).close()
    with pytest.raises(Damaged) as error:
        open_career(save)
    assert (save.read_bytes(), saves.offer(error.value).summary.week) == (before, 3)
