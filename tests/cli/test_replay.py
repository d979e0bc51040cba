import json
import shutil
from pathlib import Path

import pytest

from shockball_desktop import open_career, play_match
from tests.cli.test_commands import process, run

SAVES = Path(__file__).parents[2] / "saves"


def goals(lines):
    return [sum((line["kind"], line["side"]) == ("goal", side) for line in lines) for side in (0, 1)]


def test_an_old_saves_match_is_printed_without_qt_and_nothing_is_written(tmp_path):
    save = Path(shutil.copy(SAVES / "format-2.db", tmp_path))
    before = save.read_bytes()
    with open_career(save, read_only=True) as career:
        match = career.export("matches")[0]
    result = process("replay", save, match["id"], "--json")
    lines = json.loads(result.stdout)
    assert goals(lines) == [match["home_goals"], match["away_goals"]]
    assert {tuple(line) for line in lines} == {("tick", "kind", "side", "text")}
    assert ("PySide6" in result.stderr, save.read_bytes()) == (False, before)


def test_the_text_has_a_line_for_each_event(veteran_file):
    heading, *lines = run("replay", veteran_file, 1).stdout.splitlines()
    events = json.loads(run("replay", veteran_file, 1, "--json").stdout)
    assert lines == [f"{event['tick']:>3}′ {event['text']}" for event in events]
    assert (" v " in heading, events[-1]["kind"]) == (True, "full_time")


@pytest.mark.parametrize(
    ("match", "code", "says"), [(1, 1, "not been played"), (10**6, 1, "There is no match"), (10**30, 2, "range")]
)
def test_a_match_that_cannot_be_printed(career_file, match, code, says):
    assert says in run("replay", career_file, match, code=code).stderr


def test_a_forfeited_match_says_so(career):
    with career.change() as world:
        world.state.forfeits = True
        fixture = world.fixtures[1]
        for player in world.squads[fixture.home]:
            player.injury_days = 30
    career.advance(days=fixture.day + 1)
    career.close()
    assert "forfeited" in run("replay", career.save.path, 1, code=1).stderr


def test_the_lab_plays_under_a_mod(tmp_path):
    (tmp_path / "mod.toml").write_text('name = "Short"\n')
    (tmp_path / "rules.toml").write_text("[match]\nhalf = 12\n")
    played = play_match(mods=[tmp_path])
    result = json.loads(run("lab", "balanced", "balanced", "--matches", 1, "--mod", tmp_path, "--json").stdout)
    assert (played.events[-1].tick, result["scores"]) == (24, [list(played.score)])
    assert result["events"]["pass"] == sum(event.kind == "pass" for event in played.events)
