import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from shockball_desktop.app.career import open_career
from shockball_desktop.app.files import backups, folders
from shockball_desktop.cli.main import program
from tests.storage.mishaps import backups_of, contents, run_sql, spoil_history


def run(*arguments, code=0):
    result = CliRunner().invoke(program, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result


@pytest.fixture
def save(tmp_path):
    path = tmp_path / "my 星 saves" / "é a.db"
    run("new", path, "--seed", 1, "--divisions", 1, "--clubs", 4)
    run("advance", path, "--weeks", 2)
    return path


def test_listing_backups_and_going_back_and_forth(save):
    present = contents(save)
    assert "season 1, week 1, Monday" in run("backups", save).stdout
    run("restore", save, 1)
    assert "week 1," in run("check", save).stdout
    assert "Before going back" in run("backups", save).stdout
    run("restore", save)
    assert contents(save) == present
    assert "no backup 9" in run("restore", save, 9, code=1).stderr
    assert "never overwritten" in run("restore", save, 1, "--to", save, code=1).stderr
    assert "no good backup" in run("restore", f"{save}x", code=1).stderr


@pytest.mark.skipif(sys.platform == "win32", reason="It reads the command as a POSIX shell would")
@pytest.mark.parametrize(
    ("spoil", "command", "says"),
    [
        (spoil_history, "advance {} --days 1", "damaged"),
        (spoil_history, "export {} ledger", "damaged"),
        (lambda path: run_sql(path, "UPDATE ledger SET reason = 'x'; DELETE FROM ledger"), "check {}", "not sound"),
        (lambda path: run_sql(path, "PRAGMA user_version = 99"), "table {}", "newer release"),
        (lambda path: run_sql(path, "PRAGMA application_id = 7"), "check {}", "another program"),
    ],
)
def test_the_message_names_the_backup_and_a_command_that_works(save, spoil, command, says):
    expected = contents(save)
    spoil(save)
    before = save.read_bytes()
    message = run(*(word.format(save) for word in command.split()), code=1).stderr
    assert (says in message, str(backups_of(save)[0].path) in message) == (True, True)
    words = shlex.split(message.rpartition("shockball ")[2])
    run(*words)
    assert (contents(words[-1]), save.read_bytes()) == (expected, before)


def test_a_locked_or_damaged_save_is_restored_beside_itself(save):
    expected = contents(save)
    with open_career(save):
        assert "open in another window" in run("restore", save).stderr
    spoil_history(save)
    before = save.read_bytes()
    assert "damaged" in run("restore", save).stderr
    assert [contents(path) for path in save.parent.glob("*-restored-*")] == [expected] * 2
    assert save.read_bytes() == before


def test_a_failing_backup_is_only_a_warning(save):
    shutil.rmtree(folders.backups_folder())
    folders.backups_folder().write_text("Not a folder")
    result = run("advance", save, "--weeks", 1)
    assert ("week 4" in result.stdout, "could not be backed up" in result.stderr) == (True, True)


def test_a_large_save_is_not_copied_for_every_short_command(save, monkeypatch):
    monkeypatch.setattr(backups, "QUICK_TO_COPY", 0)
    run("advance", save, "--seasons", 1)
    assert len(backups_of(save)) == 2
    run("advance", save, "--seasons", 4)
    assert len(backups_of(save)) == 3


def test_the_message_about_a_damaged_replay_names_a_command_that_mends_it(save):
    run("advance", save, "--weeks", 3)
    run_sql(save, "UPDATE replays SET record = x'00' WHERE match = 1")
    assert "shockball mend" in run("advance", save, "--days", 1, code=1).stderr
    assert "left out: 1" in run("mend", save).stdout
    assert "week 6" in run("check", save.with_name("é a-mended-1.db")).stdout
    run_sql(save, "DELETE FROM players WHERE id = 1")
    assert "missing row of players" in run("mend", save, code=1).stderr


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="It needs a device that is always full")
@pytest.mark.parametrize("command", ["export {} ledger", "export {} honours", "table {}", "check {}"])
def test_output_to_a_full_disk_gets_one_line(save, command):
    words = [sys.executable, "-m", "shockball_desktop", *(word.format(save) for word in command.split())]
    with Path("/dev/full").open("w") as full:
        ended = subprocess.run(words, stdout=full, stderr=subprocess.PIPE, text=True, cwd=Path(__file__).parents[2])
    assert (ended.returncode, ended.stderr) == (1, "Error: The output could not be written: No space left on device.\n")
