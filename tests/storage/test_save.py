import io
import shutil
import subprocess
import sys
from pathlib import Path
from time import sleep

import pytest

from shockball_desktop.app.career import create_career, open_career
from shockball_desktop.app.matches.broadcast import LiveBroadcast, finish_day
from shockball_desktop.career.competitions import matchday
from shockball_desktop.career.market.prices import market_value
from shockball_desktop.domain.errors import SaveError
from shockball_desktop.domain.resources import SHIPPED_STRATEGIES
from shockball_desktop.domain.rigs import BARE
from shockball_desktop.storage import export
from shockball_desktop.storage.schema import FORMAT
from tests.builders import RULES, free_agent
from tests.storage.mishaps import assert_in_step, run_sql

KEPT = sorted((Path(__file__).parents[2] / "saves").glob("format-*.db"))


def exports(career):
    return {kind: career.export(kind) for kind in export.KINDS}


def test_a_world_comes_back_as_it_was_left(veteran):
    veteran.advance(weeks=1)
    assert_in_step(veteran)


@pytest.mark.long
def test_one_run_or_many_give_the_same_career(tmp_path):
    with create_career(tmp_path / "once.db", seed=5, clubs=4) as career:
        career.advance(days=232)
        expected = exports(career)
    create_career(tmp_path / "daily.db", seed=5, clubs=4).close()
    for _ in range(232):
        with open_career(tmp_path / "daily.db") as career:
            career.advance(days=1)
    with open_career(tmp_path / "daily.db") as career:
        assert exports(career) == expected
    assert [kind for kind, found in expected.items() if not found] in ([], ["job_offers"])


def test_the_tables_are_strict_and_tied_by_foreign_keys(career):
    loose = career.save.query("SELECT name FROM pragma_table_list WHERE NOT strict AND name NOT GLOB '*sqlite_*'")
    assert (loose, career.save.query("PRAGMA foreign_keys"), career.save.query("PRAGMA user_version")) == (
        [],
        [(1,)],
        [(FORMAT,)],
    )
    with pytest.raises(SaveError):
        career.save.change("UPDATE contracts SET player = 99999")


def test_history_outlives_the_players_who_made_it(veteran):
    ((retired,),) = veteran.save.query("SELECT max(id) FROM players WHERE retired AND games > 20")
    assert retired not in veteran.world.players
    assert sum(tally.games for tally in veteran.archive.seasons_of(retired)) == veteran.player(retired).games
    assert veteran.check() == []


def test_a_save_plays_the_same_after_its_strategy_files_are_edited_or_deleted(tmp_path):
    folder = shutil.copytree(SHIPPED_STRATEGIES, tmp_path / "mine")
    with create_career(tmp_path / "a.db", seed=1, clubs=4, strategies=folder) as career:
        career.advance(weeks=9)
        expected = exports(career)
    create_career(tmp_path / "b.db", seed=1, clubs=4, strategies=folder).close()
    for number, file in enumerate(sorted(folder.iterdir())):
        file.unlink() if number % 2 else file.write_text("<broken")
    with open_career(tmp_path / "b.db") as career:
        career.advance(weeks=9)
        assert exports(career) == expected


def test_after_a_failed_write_memory_goes_back_to_the_file(career):
    before, player = exports(career), free_agent(career.world)
    career.save.query("PRAGMA query_only = ON")
    for command in (
        lambda: career.commands.offer(player.id, market_value(RULES, player)),
        lambda: career.advance(weeks=2),
    ):
        with pytest.raises(SaveError, match="read-only"):
            command()
        assert (exports(career), career.week) == (before, 1)
        assert_in_step(career)
    career.save.query("PRAGMA query_only = OFF")
    career.advance(weeks=2)
    assert career.check() == []


@pytest.mark.parametrize(
    ("spoil", "says"),
    [
        (lambda path: path.write_text("Dear diary"), "not a Shockball save"),
        (lambda path: path.write_bytes(b""), "it is empty"),
        (lambda path: run_sql(path, "PRAGMA application_id = 0"), "another program's database"),
        (lambda path: run_sql(path, "PRAGMA user_version = 99"), "newer release"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
        (lambda path: run_sql(path, "UPDATE clubs SET formation = 999"), "damaged"),
        (lambda path: run_sql(path, "DELETE FROM career"), "damaged"),
    ],
)
def test_a_file_that_cannot_be_opened_is_explained_and_left_alone(career, spoil, says):
    career.close()
    path = career.save.path
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(SaveError, match=says) as error:
        open_career(path)
    assert (bool(error.value.remedy), path.read_bytes()) == (True, before)


def test_a_save_is_open_in_one_place_at_a_time(career):
    with pytest.raises(SaveError, match="open in another window"):
        open_career(career.save.path)


def test_odd_paths_and_huge_seeds(tmp_path):
    path = tmp_path / "my 星 saves?#%20" / "é.db"
    create_career(path, seed=-(2**80), clubs=2).close()
    with open_career(path) as career:
        assert career.world.state.seed == -(2**80)
    assert [file.name for file in path.parent.iterdir()] == ["é.db"]


@pytest.mark.parametrize(
    ("sql", "says"),
    [
        ("UPDATE clubs SET cash = cash + 1 WHERE id = 1", "The ledger of"),
        ("UPDATE players SET vision = 101 WHERE retired IS NULL", "outside 0 to 100"),
        (
            "UPDATE contracts SET player = (SELECT max(player) FROM contracts "
            "WHERE status = 'active') WHERE status = 'active'",
            "contracts for season",
        ),
        ("UPDATE matches SET home_goals = 99 WHERE home_goals IS NOT NULL", "not the one in its replay"),
        ("DELETE FROM tallies WHERE season = 1", "seasons add up"),
        ("UPDATE honours SET club = 999", "refers to a missing"),
    ],
)
def test_the_check_finds_faults(veteran, sql, says):
    veteran.close()
    run_sql(veteran.save.path, sql)
    with open_career(veteran.save.path, read_only=True) as career:
        assert says in " ".join(career.check())


def test_a_name_never_becomes_a_formula_or_sql(tmp_path):
    name = '=1+1"; DROP TABLE clubs,'
    with create_career(tmp_path / "a.db", seed=1, clubs=2, club_name=name) as career:
        text = io.StringIO()
        export.write_csv(export.export(career.save, career.world, "clubs"), text)
        assert name in [club["name"] for club in career.export("clubs")]
    assert '"\'=1+1""; DROP TABLE clubs,"' in text.getvalue()


def test_a_kept_save_of_every_format_opens_and_plays_on(tmp_path):
    assert len(KEPT) == FORMAT
    for kept in KEPT:
        with open_career(shutil.copy(kept, tmp_path)) as career:
            career.advance(seasons=1)
            assert career.check() == []


def test_a_killed_game_reopens_at_a_whole_day_and_goes_on_to_the_same_future(tmp_path):
    killed, log = tmp_path / "killed.db", tmp_path / "killed.db-wal"
    create_career(killed, seed=3, clubs=4).close()
    command = [sys.executable, "-m", "shockball_desktop", "advance", str(killed), "--seasons", "500"]
    with subprocess.Popen(command, cwd=Path(__file__).parents[2]) as game:
        while game.poll() is None and not (log.exists() and log.stat().st_size > 1_500_000):
            sleep(0.01)
        game.kill()
    with open_career(killed) as career, create_career(tmp_path / "calm.db", seed=3, clubs=4) as calm:
        day = career.world.state.day
        assert (day > 0, career.check()) == (True, [])
        career.advance(weeks=4)
        calm.advance(days=day + 28)
        assert exports(career) == exports(calm)


def test_a_match_begun_before_the_galaxy_goes_on_as_it_began(tmp_path):
    path = shutil.copy(KEPT[0], tmp_path)
    run_sql(
        path,
        """UPDATE career SET waiting = 1, live_tick = 30, day = (SELECT min(day) FROM matches, manager
            WHERE home_goals IS NULL AND club IN (home, away))""",
    )
    with open_career(path) as career:
        setup = LiveBroadcast(career).match.setup
        assert (setup.home.rigs, setup.away.rigs, any(setup.home.coaching)) == (BARE, BARE, False)
        finish_day(career)
        later = matchday.set_up(career.world, career.world.next_fixture(career.world.followed))
        assert (later.home.rigs != BARE, len(career.export("worlds"))) == (True, len(career.world.clubs))


def test_weekly_balances_are_the_ledger_added_up(veteran):
    club = veteran.own_club()
    entries = [one for one in veteran.export("ledger") if one["club"] == club.id]
    balances = veteran.archive.balances(club, 3)
    assert (balances[0][0], balances[-1][2]) == (3, club.cash)
    for season, week, cash in balances:
        assert cash == sum(one["amount"] for one in entries if (one["season"], one["week"]) <= (season, week))
