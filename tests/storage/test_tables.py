"""Declaring a table is all that it takes to save one, and the declarations agree with the migrations."""

import shutil
from contextlib import closing
from dataclasses import dataclass, field, make_dataclass
from pathlib import Path
from typing import Annotated

import pytest

from shockball_desktop.app.career import open_career
from shockball_desktop.career.news.fields import ClubId, PlayerId
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.rows import References
from shockball_desktop.career.state import SavedMod
from shockball_desktop.domain.errors import Damaged, SaveError
from shockball_desktop.domain.ranges import Few, Id, Name, Percent, Season
from shockball_desktop.storage import layout
from shockball_desktop.storage.backups.series import BackupReason
from shockball_desktop.storage.file import connection
from shockball_desktop.storage.mapping import Table
from shockball_desktop.storage.tables import TABLES, declare
from tests.storage.mishaps import assert_in_step, backups_of, contents, run_sql, start

KEPT = sorted((Path(__file__).parents[2] / "saves").glob("format-*.db"))


@dataclass(slots=True)
class Quarrel:
    id: Id
    club: ClubId
    season: Season
    heat: Percent = 50.0
    culprit: PlayerId | None = None
    contract: Annotated[Id, References("contracts")] | None = None
    group: Area = Area.DEALS
    insults: list[Name] = field(default_factory=list)
    over: bool = False


@dataclass(slots=True)
class Visit:
    club: ClubId
    times: Few


@pytest.fixture
def older(tmp_path):
    """A save of the present format, made before the tables were declared."""
    start(tmp_path / "older.db")
    declare(Table("quarrels", Quarrel, in_memory="NOT over", numbered="quarrel", indexes=["season, heat"]))
    declare(Table("visits", Visit, "club, times"))
    yield tmp_path / "older.db"
    del TABLES[Quarrel], TABLES[Visit]


def begin_quarrel(world, **details):
    quarrel = Quarrel(world.next_id("quarrel"), 1, world.state.season, **details)
    world.in_memory(Quarrel)[quarrel.id] = quarrel
    return quarrel


def test_a_table_is_made_from_its_dataclass(older, tmp_path):
    start(tmp_path / "new.db")
    with open_career(tmp_path / "new.db") as career:
        assert career.save.query("SELECT sql FROM sqlite_schema WHERE tbl_name = 'quarrels'") == [
            (
                "CREATE TABLE quarrels ([id] INTEGER NOT NULL, [club] INTEGER NOT NULL REFERENCES clubs, "
                "[season] INTEGER NOT NULL, [heat] REAL NOT NULL, [culprit] INTEGER REFERENCES players, "
                "[contract] INTEGER REFERENCES contracts, [over] INTEGER NOT NULL, [group] TEXT NOT NULL, "
                "[insults] TEXT NOT NULL, PRIMARY KEY ([id])) STRICT",
            ),
            ("CREATE INDEX quarrels_by_season_heat ON quarrels ([season], [heat])",),
            ("CREATE INDEX quarrels_by_club ON quarrels ([club])",),
            ("CREATE INDEX quarrels_by_culprit ON quarrels ([culprit])",),
            ("CREATE INDEX quarrels_by_contract ON quarrels ([contract])",),
        ]
        with pytest.raises(SaveError, match="FOREIGN KEY"), career.change() as world:
            begin_quarrel(world, culprit=9999)
        assert (career.world.in_memory(Quarrel), backups_of(career.save.path)) == ({}, [])


def test_its_rows_are_saved_changed_retired_and_deleted(older):
    with open_career(older) as career:
        with career.change() as world:
            kept, ended, dropped = (begin_quarrel(world, culprit=2, insults=["Boo"]) for _ in range(3))
            world.outbox += [Visit(2, 1), Visit(1, 5), Visit(1, 3), Visit(1, 3)]
        with career.change() as world:
            kept.heat, ended.over = 99.0, True
            world.outbox.append(world.in_memory(Quarrel).pop(ended.id))
            del world.in_memory(Quarrel)[dropped.id]
            world.delete(Visit, (2, 1))
    with open_career(older) as career:
        assert (career.world.in_memory(Quarrel), career.archive.rows(Quarrel)) == ({1: kept}, [kept, ended])
        assert (career.archive.rows(Visit), career.archive.rows(Visit, times=5)) == (
            [Visit(1, 3), Visit(1, 5)],
            [Visit(1, 5)],
        )
        assert career.check() == []
    assert [backup.occasion for backup in backups_of(older)] == [BackupReason.BEFORE_UPGRADE]


def test_living_rows_are_in_the_order_that_they_will_be_loaded_in(older):
    with open_career(older) as career:
        with career.change() as world:
            world.state.last_ids["quarrel"], quarrels = 9, world.in_memory(Quarrel)
            quarrels[5] = Quarrel(5, 1, 1)
            quarrels.setdefault(3, Quarrel(3, 1, 1))
            quarrels.update({9: Quarrel(9, 1, 1), 4: Quarrel(4, 1, 1)})
        assert list(quarrels) == [3, 4, 5, 9]
        assert_in_step(career)


def test_reading_a_save_that_lacks_a_table_never_changes_it(older):
    before = older.read_bytes()
    assert (contents(older)["quarrels"], older.read_bytes()) == ([], before)


def test_a_new_table_is_checked_like_any_other(older):
    with open_career(older) as career, career.change() as world:
        begin_quarrel(world)
    sound = older.read_bytes()
    for sql, says in {
        "DROP TABLE quarrels": "The table quarrels is missing",
        "ALTER TABLE quarrels DROP COLUMN insults": "The table quarrels has been altered",
        "CREATE UNIQUE INDEX mine ON quarrels (heat)": "quarrels has a trigger or a unique index",
        "UPDATE quarrels SET heat = 101": "heat is 101.0, which is outside 0 to 100",
        "UPDATE quarrels SET [group] = 'x'": "which is not one of training, match day",
        "UPDATE quarrels SET club = 99": "row 1 refers to a missing row of clubs",
        "UPDATE quarrels SET id = 2": "quarrels has the id 2, which is past",
    }.items():
        older.write_bytes(sound)
        run_sql(older, sql)
        with pytest.raises(Damaged, match=says):
            open_career(older)


def test_rows_that_could_not_be_loaded_again_are_not_lost_in_silence(older):
    with open_career(older) as career:
        with pytest.raises(TypeError, match="visits has no in_memory condition"), career.change() as world:
            world.in_memory(Visit)[1, 1] = Visit(1, 1)
        with pytest.raises(TypeError, match="Rumour cannot be saved"), career.change() as world:
            world.outbox.append(make_dataclass("Rumour", [])())
        assert_in_step(career)


def drift(save):
    """The columns that only the file has, or only a dataclass."""
    sql = "SELECT ?1, name, type, [notnull] OR pk, pk FROM pragma_table_info(?1)"
    with closing(connection.scratch()) as declared:
        for table in TABLES.values():
            layout.create(table, declared)
        wanted = {row for table in TABLES.values() for row in declared.execute(sql, [table.name])}
    return wanted ^ {row for table in TABLES.values() for row in save.query(sql, table.name)}


@pytest.mark.parametrize("kept", KEPT, ids=lambda path: path.name)
def test_no_dataclass_has_drifted_from_what_the_migrations_give(kept, tmp_path):
    with open_career(shutil.copy(kept, tmp_path)) as career:
        assert drift(career.save) == set(), "Changing a saved dataclass takes a migration in storage/schema.py"


def test_drift_is_noticed(career, monkeypatch):
    changed = make_dataclass("Changed", [("author", Name)], bases=(SavedMod,))
    monkeypatch.setitem(TABLES, SavedMod, Table("mods", changed))
    assert drift(career.save) == {("mods", "author", "TEXT", 1, 0)}


@pytest.mark.parametrize(
    ("name", "kind", "says"),
    [
        ("clubs", Few, "Two tables are called clubs"),
        *(("new", kind, "new.goals needs a range") for kind in (int, float | None)),
    ],
)
def test_a_wrong_declaration_is_refused_at_once(name, kind, says):
    with pytest.raises(TypeError, match=says):
        declare(Table(name, make_dataclass("New", [("id", Id), ("goals", kind)])))
