import csv
import json
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from click.testing import CliRunner

from shockball_desktop.cli.main import program
from shockball_desktop.domain.player import SKILLS
from shockball_desktop.ui.system import missing_library
from tests.builders import action, source

KEYS = {
    "clubs": "id name division strategy potential_budget available_budget",
    "players": "id name age club overall market_value blocking throwing passing "
    "endurance toughness vision leadership morale energy",
    "matches": "id season competition division home away home_goals away_goals",
    "contracts": "id player club price seasons status",
    "ledger": "club season amount reason",
    "honours": "season competition division club",
}


def run(*arguments, code=0):
    result = CliRunner().invoke(program, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result


def process(*arguments, **environment):
    command = [sys.executable, "-X", "importtime", "-m", "shockball_desktop", *map(str, arguments)]
    return subprocess.run(
        command, cwd=Path(__file__).parents[2], env=os.environ | environment, capture_output=True, encoding="utf-8"
    )


@pytest.fixture
def save(tmp_path):
    run("new", tmp_path / "a.db", "--seed", 1, "--clubs", 4, "--club-name", "[b]Ré 星")
    return tmp_path / "a.db"


def test_each_way_to_advance(save):
    for span, date in (
        ("--days 2", "1, week 1, Wednesday"),
        ("--to-week 1", "1, week 1, Wednesday"),
        ("--weeks 1", "1, week 2, Wednesday"),
        ("--to-week 5", "1, week 5, Monday"),
        ("--seasons 1", "2, week 1, Monday"),
    ):
        assert run("advance", save, *span.split()).stdout == f"It is now season {date}.\n"
    assert "is sound" in run("check", save).stdout


def test_tables_show_names_as_typed(save):
    assert "[b]Ré 星" in run("table", save, "--division", 3).stdout
    assert run("table", save).stdout.count("Division") == 3


@pytest.mark.parametrize("kind", KEYS)
def test_exports_have_their_keys_in_both_formats(veteran, kind):
    veteran.close()
    objects = json.loads(run("export", veteran.save.path, kind, "--format", "json").stdout)
    lines = list(csv.DictReader(run("export", veteran.save.path, kind).stdout.splitlines()))
    assert set(KEYS[kind].split()) <= objects[0].keys() == lines[0].keys()
    assert len(objects) == len(lines)


def test_a_clubs_ledger_adds_up_to_its_potential_budget(veteran):
    totals = Counter()
    for entry in veteran.export("ledger"):
        totals[entry["club"]] += entry["amount"]
    assert totals == {club["id"]: club["potential_budget"] for club in veteran.export("clubs")}


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("new {}", "never overwritten"),
        ("new {}x --divisions 9999", "from 1 to 30"),
        ("new {}x --difficulty dificult", '"difficult"'),
        ("new {}x --strategies {}y", "no folder"),
        ("new {}/x", "cannot be used"),
        ("advance {}x --days 1", "There is no file"),
        ("advance {} --days -1", "backwards"),
        ("advance {} --to-week 99", "no week 99"),
        ("advance {} --seasons 99999", "too far"),
        ("table {} --division 4", "from 1 to 3"),
        ("export {} player", '"players"'),
        ("lab blits balanced", '"blitz"'),
        ("lab {}x.xml balanced", "x.xml"),
        ("lab blitz blitz --matches 0", "from 1 to"),
        ("lab blitz blitz --gap nan", "impossible"),
        ("lab blitz blitz --raise vison=15", '"vision"'),
        ("{}x", "There is no file"),
    ],
)
def test_a_mistake_gets_a_short_message_and_changes_nothing(save, line, says):
    before = save.read_bytes()
    result = run(*(word.format(save) for word in line.split()), code=1)
    assert (says in result.stderr, result.stdout) == (True, "")
    assert (save.read_bytes(), list(save.parent.glob("*.db*"))) == (before, [save])


@pytest.mark.parametrize(
    ("line", "says"), [("advance a.db", "exactly one"), ("advnce a.db --days 1", "--days"), ("tabel a.db", '"table"')]
)
def test_wrong_usage(line, says):
    assert says in run(*line.split(), code=2).stderr


def test_strategy_check_and_a_folder_with_a_broken_file(tmp_path):
    good, bad = tmp_path / "strategy_test.xml", tmp_path / "strategy_bad.xml"
    good.write_text(source(action("_MI_ > 99")))
    bad.write_text(source(action("_MII_ > 9"), sid="bad"))
    assert f"{good}:4: warning: This rule can never fire" in run("strategy", "check", good).stdout
    assert (
        run("strategy", "check", good, bad, code=1).stderr
        == f'{bad}:4: error: There is no token "_MII_". Did you mean "_MI_"?\n'
    )
    assert f"Skipped {bad}:4" in run("new", tmp_path / "a.db", "--clubs", 2, "--strategies", tmp_path).stderr
    assert {
        club["strategy"] for club in json.loads(run("export", tmp_path / "a.db", "clubs", "--format", "json").stdout)
    } == {"test"}


def test_raising_every_skill_in_the_lab_is_the_same_as_a_gap():
    def scores(*options):
        return json.loads(run("lab", "balanced", "balanced", "--matches", 20, "--json", *options).stdout)["scores"]

    raises = [word for skill in SKILLS for word in ("--raise", f"{skill}=15")]
    assert scores(*raises) == scores("--gap", 15) != scores("--raise", "vision=15") != scores()
    assert "such as vision=15" in run("lab", "blitz", "blitz", "--raise", "vision", code=2).stderr


def test_the_lab_does_not_depend_on_the_number_of_cores():
    one, two = (
        json.loads(process("lab", "blitz", "balanced", "--matches", 300, "--gap", 10, "--json", "--workers", n).stdout)
        for n in (1, 2)
    )
    assert one == two
    assert one["wins"] == sum(ours > theirs for ours, theirs in one["scores"]) > 2 * one["losses"]
    assert one["wins"] + one["draws"] + one["losses"] == len(one["scores"]) == 300
    assert one["events"]["goal"] == sum(map(sum, one["scores"]))
    assert all(one["events"][key] for key in ("pass", "run", "tackle", "pass_blocked", "shot_blocked", "rotation"))


def test_sub_commands_import_no_qt_and_write_utf8(save):
    result = process("table", save, PYTHONIOENCODING="ascii")
    assert ("Ré 星" in result.stdout, "PySide6" in result.stderr) == (True, False)


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can lack a display")
def test_with_no_display_the_window_says_so():
    result = process(QT_QPA_PLATFORM="", DISPLAY="", WAYLAND_DISPLAY="")
    assert (result.returncode, "There is no display" in result.stderr, "Traceback" in result.stderr) == (1, True, False)


def test_a_missing_library_is_named_with_its_command():
    error = missing_library("libxcb-cursor.so.0: cannot open shared object file: No such file or directory")
    assert error.cause == "The window needs the system library libxcb-cursor.so.0."
    assert "sudo " in error.remedy
