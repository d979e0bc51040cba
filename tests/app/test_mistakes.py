"""A script's mistake, or an odd computer, gets an error that names the real cause."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath

import numpy as np
import pytest

from shockball_desktop import ShockballError, create_career, open_career, play_match
from shockball_desktop.app.files import saves
from shockball_desktop.domain.errors import Unusable
from shockball_desktop.storage.file.connection import address

NAN = float("nan")


def test_arguments_of_the_wrong_type(career, tmp_path):
    new = tmp_path / "new.db"
    for mistake, says in [
        (lambda: career.advance(weeks=NAN), "weeks cannot be nan"),
        (lambda: career.advance(days=float("inf")), "days cannot be inf"),
        (lambda: career.advance(weeks="2"), "weeks cannot be '2'"),
        (lambda: career.advance(to_week=[3]), "to_week cannot be"),
        (lambda: career.table("1"), "division cannot be '1'"),
        (lambda: career.table(1.5), "division cannot be 1.5"),
        (lambda: career.commands.shortlist(9999, True), "no player 9999"),
        (lambda: career.export(None), "kind cannot be None"),
        (lambda: open_career(None), "path cannot be None"),
        (lambda: open_career("a\0b"), "path cannot be"),
        (lambda: open_career("\ud800"), "path cannot be"),
        (lambda: open_career("x" * 300), "name too long|There is no file"),
        (lambda: create_career(new, seed="abc"), "seed cannot be"),
        (lambda: create_career(new, seed=1.5), "seed cannot be"),
        (lambda: create_career(new, clubs=2.5), "clubs cannot be"),
        (lambda: create_career(new, density="1"), "density cannot be"),
        (lambda: create_career(new, difficulty=3), "difficulty cannot be"),
        (lambda: create_career(new, club_name=7), "club_name cannot be"),
        (lambda: create_career(new, strategies="x" * 300), "There is no folder"),
        (lambda: play_match(None, "blitz"), "cannot be None"),
        (lambda: play_match("blitz", "blitz", seed="1"), "seed cannot be"),
        (lambda: play_match("blitz", "blitz", gap=NAN), "gap cannot be"),
    ]:
        with pytest.raises(ShockballError, match=says):
            mistake()
    assert (career.world.state.day, new.exists()) == (0, False)


def test_any_kind_of_number_will_do(career):
    for span in ({"days": np.int64(2)}, {"weeks": 1.0}, {"weeks": 0.5}):
        career.advance(**span)
    assert (career.world.state.day, career.table(np.int8(2))) == (13, career.table(2.0))


def test_a_closed_career_says_so(career):
    career.close()
    career.close()
    for use in (lambda: career.advance(days=1), career.check, lambda: career.export("ledger")):
        with pytest.raises(ShockballError, match="has been closed") as error:
            use()
        assert not isinstance(error.value, Unusable)


def test_a_career_in_another_thread_says_so_and_is_unharmed(career):
    with ThreadPoolExecutor(1) as pool:
        for use in (lambda: career.advance(days=1), career.check, career.close):
            assert "opened in another thread" in str(pool.submit(use).exception())
    career.advance(days=1)
    assert (career.world.state.day, career.check()) == (1, [])


def test_an_old_sqlite_is_named_as_the_cause(save, tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 36, 0))
    for use in (lambda: open_career(save), lambda: create_career(tmp_path / "new.db", clubs=2)):
        with pytest.raises(ShockballError, match=r"has SQLite 3\.36\.0, and the game needs 3\.37") as error:
            use()
        assert saves.offer(error.value) is None


def test_a_change_that_sqlite_refuses_is_not_called_damage(career):
    with pytest.raises(ShockballError, match="FOREIGN KEY") as error:
        career.save.change("UPDATE contracts SET player = 99999")
    assert "damaged" not in str(error.value)


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\nas\games\a b.db"), "file:////nas/games/a%20b.db"),
        (PureWindowsPath(r"C:\Saves\#1?.db"), "file:///C:/Saves/%231%3F.db"),
        (PurePosixPath("/home/é%.db"), "file:///home/%C3%A9%25.db"),
    ],
)
def test_no_path_gives_sqlite_a_host(path, uri):
    assert address(path) == uri
    with closing(sqlite3.connect(f"{uri}?mode=memory", uri=True)) as db:
        assert db.execute("SELECT 1").fetchall() == [(1,)]
