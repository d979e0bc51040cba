"""A save is either sound or refused. benchmarks/damage.py runs the long trial of the same thing."""

import shutil
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest
from msgspec import inspect

from benchmarks.damage import LIVING, MENDED, REFUSED, SOUND, Patient, flip
from shockball_desktop.app.career import open_career
from shockball_desktop.app.files import saves
from shockball_desktop.app.matches.broadcast import replay
from shockball_desktop.domain.errors import Damaged, DamagedReplays, SaveError
from shockball_desktop.domain.resources import RESOURCES
from shockball_desktop.storage.backups import series
from shockball_desktop.storage.checks import whole
from shockball_desktop.storage.file import checksum
from shockball_desktop.storage.tables import TABLES
from tests.storage.mishaps import backups_of, contents, die_after_playing, play, run_sql, suffer, wipe_page


@pytest.fixture(scope="module")
def ward(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ward")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SHOCKBALL_HOME", str(folder))
        return folder, Patient(seasons=1)


@pytest.fixture
def patient(ward, home, monkeypatch):
    monkeypatch.setenv("SHOCKBALL_HOME", str(ward[0]))
    ward[1].reset()
    return ward[1]


ILLEGAL = {
    "DELETE FROM players WHERE id = 3": "contracts, row 3 refers to a missing row of players",
    "DELETE FROM career": "The table career has 0 rows",
    "DELETE FROM galaxy": "The table galaxy is empty",
    "DELETE FROM matches WHERE id = (SELECT max(id) FROM matches WHERE competition = 'league')": "round robin",
    "DELETE FROM coaches WHERE club = 2": "exactly one head coach",
    "DROP TABLE awards": "The table awards is missing",
    "ALTER TABLE clubs RENAME COLUMN fans TO supporters": "The table clubs has been altered",
    "CREATE TRIGGER t AFTER INSERT ON ledger BEGIN DELETE FROM awards; END": "ledger has a trigger",
    "PRAGMA user_version = 1": "not that of format 1",
    "UPDATE clubs SET stadium_level = 9 WHERE id = 2": "clubs holds an impossible value where id = 2: stadium_level is "
    "9, which is outside 1 to 5",
    "UPDATE players SET plan = 'x' WHERE id = 5": 'players holds an impossible value where id = 5: plan is "x", which '
    "is not seven of the letters WGCERN",
    "UPDATE career SET last_ids = '{}'": "past the career's last_ids",
    "UPDATE career SET last_ids = '[]'": 'last_ids is "[]", which is not the JSON that belongs there',
    "UPDATE career SET day = day + 7": "is overdue",
    "UPDATE career SET difficulty = 'easy'": "not one of normal, difficult",
    """UPDATE career SET live_orders = '[{"tick": 3, "side": 7}]'""": "cannot be resumed",
    """UPDATE career SET live_touchline = '{"mode": "shout"}'""": "cannot be resumed",
    "UPDATE clubs SET cash = 999000000 WHERE id = 1": "(club 1) adds up to",
    "UPDATE clubs SET lineup = '[1, 2]'": "lineup is",
    "UPDATE clubs SET primary_colour = 'red'": "not a colour such as #1E88E5",
    "UPDATE players SET morale = 1e999 WHERE id = 5": "morale is inf",
    "UPDATE players SET name = CAST(x'ff' AS TEXT) WHERE id = 5": "UTF-8",
    "UPDATE tallies SET goals = -1 WHERE season = 1 AND player = 1": "tallies holds an impossible value where season = "
    "1, player = 1, club = ",
    "UPDATE ledger SET reason = 'bribes' WHERE id = 9": 'id = 9: reason is "bribes"',
    """UPDATE messages SET kind = 'fit_again', arguments = '{"player": 9999}' WHERE id = 1""": "row 9999 of players",
    "UPDATE messages SET kind = 'gossip' WHERE id = 1": "row 1 is no happening that the game knows",
    "UPDATE awards SET season = 40": "season 40, which has not begun",
    "UPDATE galaxy SET recipe = replace(recipe, 'radius', 'radiws')": "recipe is wrong",
    "UPDATE galaxy SET key = key + 1": "is not where the table galaxy puts it",
    "UPDATE strategies SET source = '<strategy>'": "is missing or cannot be read",
    "UPDATE replays SET record = substr(record, 2) WHERE match = 1": "The replay of match 1 cannot be read",
}
LEGAL = [
    "UPDATE clubs SET name = '<b>Ünited 星', stadium_level = 5, ticket = 1, primary_colour = '#ff0000' WHERE id = 1",
    "UPDATE players SET vision = 100, vision_cap = 100, morale = 0, plan = 'WWRGGRC', injury_days = 30 WHERE id < 20",
    "UPDATE clubs SET cash = cash + 5000; UPDATE ledger SET amount = amount + 5000 WHERE reason = 'opening balance'",
    "UPDATE career SET difficulty = 'ludicrous'; UPDATE manager SET savings = 900000000, confidence = 100",
    "UPDATE clubs SET fans = 1000000000",
    "DELETE FROM messages; DELETE FROM progress; UPDATE replays SET record = x''; VACUUM",
    "CREATE TABLE notes (text); CREATE VIEW rich AS SELECT * FROM clubs; CREATE INDEX mine ON players (age); ANALYZE",
    "ALTER TABLE tallies ADD COLUMN note TEXT; DROP INDEX ledger_by_club; PRAGMA journal_mode = WAL",
]


@pytest.mark.parametrize(("sql", "says"), ILLEGAL.items(), ids=range(len(ILLEGAL)))
def test_a_hand_edit_that_breaks_the_career_is_refused_by_name(patient, sql, says):
    run_sql(patient.path, sql)
    with pytest.raises(Damaged) as refusal:
        open_career(patient.path)
    assert says in " ".join(refusal.value.faults)
    assert refusal.value.faults[0] in str(refusal.value)


@pytest.mark.parametrize("sql", list(ILLEGAL)[::7], ids=range(len(ILLEGAL))[::7])
def test_its_backup_really_restores(patient, sql):
    assert patient.judge(partial(run_sql, sql=sql)) == REFUSED


@pytest.mark.parametrize("sql", LEGAL, ids=range(len(LEGAL)))
def test_a_hand_edit_that_leaves_a_legal_career_opens(patient, sql):
    assert patient.judge(partial(run_sql, sql=sql), weeks=1) == SOUND


def test_random_bit_flips(patient):
    outcomes = {patient.judge(spoil, weeks=1) for _, spoil in (*patient.flips(6), *patient.flips(10, LIVING))}
    assert {SOUND, REFUSED} <= outcomes


@pytest.mark.parametrize("byte", [0, 16, 18, 19, 21, 47, 59, 63, 71])
def test_a_flip_in_the_header_is_refused_with_the_backup(patient, byte):
    flip(8 * byte + 1, patient.path)
    with pytest.raises(SaveError) as refusal:
        open_career(patient.path)
    assert saves.offer(refusal.value)


def test_every_saved_number_has_a_range():
    def bounded(kind):
        if isinstance(kind, inspect.UnionType):
            return all(map(bounded, kind.types))
        return not isinstance(kind, inspect.IntType | inspect.FloatType) or None not in (kind.ge, kind.le)

    columns = [(table.name, column) for table in TABLES.values() for column in table.columns]
    assert [(name, column.name) for name, column in columns if not bounded(inspect.type_info(column.kind))] == []


@pytest.mark.parametrize("index", ["ledger_by_club", "messages_by_inbox"])
def test_a_damaged_index_is_rebuilt_on_opening(patient, index):
    before = contents(patient.path)
    wipe_page(patient.path, index)
    with open_career(patient.path) as career:
        assert ("has been rebuilt" in career.take_notices()[0], career.check()) == (True, [])
    assert contents(patient.path) == before
    assert patient.judge(partial(wipe_page, name=index), weeks=1) == MENDED


def test_a_damaged_index_is_rebuilt_after_a_crash_too(save):
    suffer(die_after_playing, save, 1)
    wipe_page(save, "sqlite_autoindex_strategies_1", only=slice(-3, -1))
    with open_career(save) as career:
        assert (career.week, len(career.take_notices()), career.check()) == (4, 1, [])


def test_rebuilding_an_index_never_hides_a_lost_row(patient):
    with closing(sqlite3.connect(patient.path)) as db:
        ((page, cells),) = db.execute(
            "SELECT pageno, ncell FROM dbstat WHERE name = 'messages' AND pagetype = 'leaf' LIMIT 1"
        )
    with patient.path.open("r+b") as file:
        file.seek(4096 * (page - 1) + 3)
        file.write((cells - 1).to_bytes(2))
    with pytest.raises(Damaged):
        open_career(patient.path)


def test_an_index_is_not_rebuilt_from_a_table_whose_last_write_was_lost(save):
    with closing(sqlite3.connect(save)) as db:
        ((page,),) = db.execute("SELECT rootpage FROM sqlite_schema WHERE name = 'messages'")
    place, earlier = slice(4096 * (page - 1), 4096 * page), save.read_bytes()
    run_sql(save, "INSERT INTO messages SELECT 999, 1, 1, 0, 1, 0, 0, 'core_awaits', '{}', NULL")
    data = bytearray(save.read_bytes())
    data[place] = earlier[place]
    save.write_bytes(data)
    with pytest.raises(Damaged, match="messages_by_inbox"):
        open_career(save)
    assert save.read_bytes() == data


def test_a_checksum_does_not_vouch_for_what_a_bug_has_written(save, monkeypatch):
    monkeypatch.setattr(checksum, "SMALL_SAVE", 0)
    with open_career(save) as career, career.change() as world:
        world.manager.shortlist = [9999]
    with pytest.raises(Damaged, match="shortlist"):
        open_career(save)


def test_a_career_can_go_on_without_a_damaged_replay(patient, tmp_path):
    run_sql(patient.path, "UPDATE replays SET record = substr(record, 1, 99) WHERE match IN (1, 2)")
    with pytest.raises(DamagedReplays):
        open_career(patient.path)
    assert saves.mend_as(patient.path, tmp_path / "mended.db") == 2
    with open_career(tmp_path / "mended.db") as career:
        assert (career.world.state.live_tick, replay(career, 3).record.over) == (10, True)
        with pytest.raises(SaveError, match="Its result stands"):
            replay(career, 1)


def test_a_damaged_save_that_is_only_read_lists_its_faults_and_gives_nothing_else(save):
    run_sql(save, "UPDATE players SET vision = 1e9 WHERE id = 1")
    with open_career(save, read_only=True) as career:
        assert "vision is 1000000000.0" in career.check()[0]
        for ask in (career.table, partial(career.export, "players")):
            with pytest.raises(Damaged):
                ask()


def test_the_latest_good_backup_is_never_thinned_away(save, monkeypatch):
    """An earlier release made backups of damaged saves."""
    play(save, weeks=1)
    play(save, weeks=1)
    for backup in backups_of(save)[:2]:
        run_sql(backup.path, "DELETE FROM players WHERE id = 1")
    monkeypatch.setattr(series, "MOST_BACKUPS", 2)
    saves.card_of(save).series.thin()
    assert ([backup.number for backup in backups_of(save)], saves.last_good(save).backup.number) == ([4, 3, 2], 2)


def test_a_large_save_is_spared_the_whole_check_until_one_bit_changes(save, tmp_path, monkeypatch):
    monkeypatch.setattr(checksum, "SMALL_SAVE", 0)
    play(save, weeks=1)
    copy, checked, checking = Path(shutil.copy(save, tmp_path)), [], whole.checking
    monkeypatch.setattr(whole, "checking", lambda save: checked.append(save.path) or checking(save))
    before = copy.read_bytes()
    open_career(copy).close()
    assert (series.is_good(backups_of(save)[0]), checked, copy.read_bytes()) == (True, [], before)
    with closing(sqlite3.connect(copy)) as db:
        ((page,),) = db.execute("SELECT rootpage FROM sqlite_schema WHERE name = 'checksum'")
    for byte in (103, 4096 * (page - 1) + 4, 4096 * page - 1, len(before) - 1):
        copy.write_bytes(before)
        flip(8 * byte, copy)
        checked.clear()
        try:
            open_career(copy).close()
        except Damaged:
            checked.append(copy)
        assert copy in checked


@pytest.mark.parametrize("kept", sorted((RESOURCES.parent / "saves").glob("*.db")), ids=lambda path: path.name)
def test_the_saves_that_ship_are_sound(kept):
    with open_career(kept, read_only=True) as career:
        assert career.check() == []
