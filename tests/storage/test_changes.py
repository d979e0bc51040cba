"""What a commit writes, when it is made, and what a refusal leaves."""

from dataclasses import replace
from itertools import count

import pytest

from shockball_desktop.app import running
from shockball_desktop.app.career import open_career, start_career
from shockball_desktop.app.running import Goal, Run
from shockball_desktop.career.founder.founding import Identity
from shockball_desktop.career.history import Picture
from shockball_desktop.career.options import Options
from shockball_desktop.career.state import Playbook
from shockball_desktop.domain.errors import Refusal, SaveError
from shockball_desktop.rules.mods import Mod
from tests.builders import SHIPPED
from tests.storage.mishaps import assert_in_step


def rows_written(career):
    return career.save.query("SELECT total_changes()")[0][0]


def day_saved(career):
    return career.save.query("SELECT day FROM career")[0][0]


def refuse_after(career, change):
    with career.change() as world:
        change(world)
        raise Refusal("No.")


def test_only_the_rows_that_differ_are_written(career):
    before = rows_written(career)
    with career.change() as world:
        world.clubs[1] = replace(world.clubs[1])
        world.outbox.append(world.clubs[2])
    assert rows_written(career) == before
    with career.change() as world:
        world.clubs[1].fans += 1
        world.players[1].name = "Renamed"
    assert rows_written(career) == before + 2
    assert_in_step(career)


def test_an_object_that_is_given_another_key_is_another_row(career):
    with career.change() as world:
        world.playbooks["a"] = playbook = Playbook("a", "Text")
    with career.change() as world:
        playbook.sid = "b"
        world.playbooks["b"] = world.playbooks.pop("a")
    assert career.archive.rows(Playbook, source="Text") == [Playbook("b", "Text")]


def test_the_last_thing_done_to_a_row_of_history_stands(career):
    crest, stadium = Picture(1, "crest", b"1"), Picture(1, "stadium", b"2")
    with career.change() as world:
        world.delete(Picture, (1, "crest"))
        world.outbox += [crest, stadium]
        world.delete(Picture, (1, "stadium"))
    assert career.archive.rows(Picture) == [crest]


def test_a_crest_picture_that_is_taken_off_leaves_no_row(career):
    with career.change() as world:
        world.outbox.append(Picture(world.manager.club, "crest", b"1"))
    career.commands.restyle(Identity("Plain"))
    assert career.archive.rows(Picture) == []


def test_a_row_that_others_refer_to_cannot_be_dropped(career):
    with pytest.raises(SaveError, match="FOREIGN KEY"), career.change() as world:
        del world.players[1]
    assert (1 in career.world.players, career.check()) == (True, [])


def test_mods_are_saved_in_their_order(tmp_path):
    mods = tuple(Mod(name, f"[board]\nconfidence = {level}") for name, level in (("z", 61), ("a", 62)))
    start_career(tmp_path / "a.db", Options(1, 1, 2, 100, mods=mods), list(SHIPPED.values())).close()
    with open_career(tmp_path / "a.db") as career:
        assert (career.world.mods, career.world.rules.board.confidence) == (mods, 62)


def test_a_refusal_changes_nothing_and_reloads_nothing(career):
    world, before = career.world, (career.revision, rows_written(career))
    with pytest.raises(Refusal):
        career.commands.set_ticket(-1)
    assert (career.world is world, career.revision, rows_written(career)) == (True, *before)


@pytest.mark.parametrize(
    "change", [lambda world: world.players[1].skills.reverse(), lambda world: world.delete(Picture, (1, "crest"))]
)
def test_a_refusal_after_a_change_takes_the_change_back(career, change):
    before = rows_written(career)
    with pytest.raises(Refusal):
        refuse_after(career, change)
    assert rows_written(career) == before
    assert_in_step(career)


def test_a_refusal_in_the_middle_of_a_run_loses_none_of_its_days(career):
    run = Run(career, Goal(9), attended=False)
    for _ in range(3):
        run.step()
    with pytest.raises(Refusal):
        refuse_after(career, lambda world: world.next_id("deal"))
    assert (career.world.state.day, run.done) == (3, 3)


@pytest.mark.parametrize(
    ("tick", "saved"),
    [
        (0.03, [0] * 13 + [14] * 2),
        (0.06, [0] * 6 + [7] * 2),
        (0.2, [0, 0, 3, 3, 3, 6, 6, 6, 9]),
        (2, [*range(1, 9)]),
    ],
)
def test_a_run_is_saved_within_each_second_and_at_the_end_of_a_week_if_it_can_be(career, monkeypatch, tick, saved):
    """Each reading of the clock takes a tick, and a day reads it twice."""
    monkeypatch.setattr(running, "monotonic", count(0, tick).__next__)
    run = Run(career, Goal(15), attended=False)
    assert [run.step() or day_saved(career) for _ in saved] == saved
