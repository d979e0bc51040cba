"""Older saves, seen by a game that has one more format than this one."""

import sqlite3
from contextlib import closing

import pytest
from click.testing import CliRunner

from shockball_desktop.app.career import open_career
from shockball_desktop.app.files import saves
from shockball_desktop.cli.main import program
from shockball_desktop.domain.errors import Damaged, SaveError
from shockball_desktop.storage import schema
from shockball_desktop.storage.backups.series import BackupReason
from tests.storage.mishaps import backups_of, contents, die_after_playing, play, run_sql, spoil_history, start, suffer

OLD = schema.FORMAT


@pytest.fixture
def old(tmp_path):
    start(tmp_path / "old 星.db")
    return tmp_path / "old 星.db"


@pytest.fixture
def release(old, monkeypatch):
    """Adds a migration that makes a table, and then one that does as it is told."""

    def add(last_step=lambda db: None):
        monkeypatch.setattr(schema.migrations, "_migrations", list(schema.migrations._migrations))
        monkeypatch.setattr(schema, "FORMAT", OLD + 1)
        schema.migrations(name="m998")(lambda db: db.execute("CREATE TABLE novelties AS SELECT id FROM clubs"))
        schema.migrations(name="m999")(lambda db: (db.execute(f"PRAGMA user_version = {OLD + 1}"), last_step(db)))

    return add


def format_of(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0]


def test_a_migration_follows_a_backup_which_can_be_gone_back_to(old, release):
    release()
    play(old, weeks=1)
    after, before = backups_of(old)
    assert (before.occasion, [format_of(path) for path in (before.path, after.path, old)]) == (
        BackupReason.BEFORE_UPGRADE,
        [OLD, OLD + 1, OLD + 1],
    )
    saves.go_back(old, before)
    with open_career(old) as career:
        assert (career.week, career.check(), len(career.save.query("SELECT * FROM novelties"))) == (1, [], 4)
        assert career.save.query("PRAGMA foreign_keys") == [(1,)]


def test_with_no_backups_folder_the_backup_goes_beside_the_save(old, release, home):
    release()
    home.write_text("Not a folder")
    open_career(old).close()
    assert [format_of(path) for path in (old.with_name(f"{old.stem}.before-upgrade-1.db"), old)] == [OLD, OLD + 1]


def test_with_no_backup_there_is_no_migration(old, release, home):
    release()
    home.write_text("Not a folder")
    # A name this long leaves no room for a backup's.
    old = old.rename(old.with_name("x" * 240 + ".db"))
    before = old.read_bytes()
    with pytest.raises(SaveError, match="must be backed up first"):
        open_career(old)
    assert old.read_bytes() == before


@pytest.mark.parametrize(
    ("last_step", "says"),
    [
        (lambda db: db.execute("DROP TABLE nothing_at_all"), "could not be brought up to date"),
        (lambda db: db.conn.executescript("DELETE FROM ledger"), "could not be brought up to date"),
        (lambda db: db.execute(f"PRAGMA user_version = {OLD}"), "still in format"),
        (lambda db: db.execute("UPDATE clubs SET formation = 999"), "impossible value"),
    ],
)
def test_migrations_are_one_transaction(old, release, last_step, says):
    release(last_step)
    before = old.read_bytes()
    for _ in range(2):
        with pytest.raises(SaveError, match=says):
            open_career(old)
    assert (old.read_bytes(), len(backups_of(old)) <= 1) == (before, True)


@pytest.mark.parametrize("spoil", [spoil_history, lambda path: run_sql(path, "UPDATE clubs SET formation = 999")])
def test_a_damaged_older_save_is_not_migrated(old, release, spoil):
    release()
    spoil(old)
    before = old.read_bytes()
    with pytest.raises(Damaged):
        open_career(old)
    assert (old.read_bytes(), saves.last_good(old)) == (before, None)


@pytest.mark.parametrize("crashed", [False, True])
def test_reading_an_older_save_never_changes_it(old, release, crashed):
    suffer(die_after_playing, old, 2) if crashed else play(old, weeks=2)
    release()
    before, backups = old.read_bytes(), backups_of(old)
    for command in (["table"], ["check"], ["export", "clubs"], ["backups"]):
        assert CliRunner().invoke(program, [command[0], str(old), *command[1:]], catch_exceptions=False).exit_code == 0
    assert (len(contents(old)["novelties"]), saves.card_of(old).summary.week) == (4, 3)
    with open_career(old, read_only=True) as career, pytest.raises(SaveError, match="was opened as read-only"):
        career.advance(days=1)
    assert format_of(saves.import_career(old)) == OLD
    assert (old.read_bytes(), backups_of(old)) == (before, backups)
