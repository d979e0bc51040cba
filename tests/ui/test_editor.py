"""The editor, and mods in New Career, by real clicks and keys."""

import zipfile

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QListWidget

from shockball_desktop.app.editor import trial
from shockball_desktop.app.editor.draft import Draft, Tab, pasted, with_cells
from shockball_desktop.app.editor.files import as_mod, generated_draft, open_draft, save_draft
from shockball_desktop.app.files import folders
from shockball_desktop.app.files.mods import SHIPPED_MODS
from shockball_desktop.app.vocabulary import usual_look
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.rules.loading import rules_with
from tests.builders import RULES
from tests.rules.mod_files import mod_folder, mod_zip
from tests.ui.user import LEFT

CONTROL = Qt.KeyboardModifier.ControlModifier


def grid_of(user):
    return user.window.page.tabs.currentWidget().grid


def pick(user, row, name):
    grid = grid_of(user)
    index = grid.model().index(row, [one.column for one in grid.fields].index(name))
    grid.scrollTo(index)
    user.qtbot.mouseClick(grid.viewport(), LEFT, pos=grid.visualRect(index).center())


def keys(user, text):
    for key in text:
        user.press({"\t": Qt.Key.Key_Tab, "\n": Qt.Key.Key_Return}.get(key, key))


def enter(user, row, name, text):
    pick(user, row, name)
    keys(user, text + "\n")


def paste(user, text):
    QApplication.clipboard().setText(text)
    user.press(Qt.Key.Key_V, CONTROL)


def test_from_nothing_to_a_league_that_a_friend_can_play(user, tmp_path, monkeypatch):
    user.click("Editor")
    user.type("Mod's name", "Pub league", enter=True)
    pick(user, 0, "club")
    keys(user, "Kitchen\tSam\nPriya\n")
    enter(user, 2, "club", "Garage")
    enter(user, 2, "name", "Jonas")
    enter(user, 1, "you", "yes")
    user.window.page.divisions.setValue(1)
    user.window.page.size_of_division.setValue(2)
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "gift"), ""))
    user.click("Share…", "Save and play", "Start")
    assert ([one.name for one in user.world.clubs.values()], user.world.me.name) == (["Kitchen", "Garage"], "Priya")

    user.window.pages.choose("title")
    monkeypatch.setenv("SHOCKBALL_HOME", str(tmp_path / "friend"))
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(tmp_path / "gift.zip"), ""))
    user.click("New Career", "Mods…", "Add a file…", "Storm league", "Use these")
    user.cell("Clubs", lambda club: club.name == "Garage", "Club")
    user.type("Your player's name", "jonas")
    user.click("Start")
    assert (user.world.me.name, [one.name for one in user.world.players.values()].count("Jonas")) == ("Jonas", 1)
    assert ([one.name for one in user.world.mods], user.world.rules.match.half) == (["Pub league", "Storm league"], 25)


def test_paste_mistakes_undo_and_a_draft_that_is_kept(user):
    user.click("Editor")
    pick(user, 0, "club")
    paste(user, "A\tOne\told\r\nB\tTwo\t20\r\n")
    assert 'Players: row 1, column age: "old" is not allowed here.' in user.reads()
    assert not user.find("Save").isEnabled()
    enter(user, 0, "age", "30")
    paste(user, "Name;Club;Colour\nThree;A;navy")
    user.tab("Clubs")
    enter(user, 0, "club", "Z")
    user.click("Another crest")
    pick(user, 0, "club")
    user.click("Remove rows")
    assert "Clubs: 1 · Players: 1" in user.reads()
    user.press(Qt.Key.Key_Z, CONTROL)
    user.click("Undo", "Redo", "Back", "Editor")
    draft = user.window.page.history.draft
    assert draft.clubs == (
        {"club": "Z", "colour": "navy"},
        {"club": "B", "crest": str(usual_look(RULES, "B")["crest"] + 1)},
    )
    assert [tuple(one.values()) for one in draft.players] == [("Z", "One", "30"), ("B", "Two", "20"), ("Three", "Z")]


def test_a_rule_is_changed_within_its_range_and_tried(user, monkeypatch):
    monkeypatch.setattr(trial, "MATCHES", 40)
    user.click("Editor")
    user.tab("Rules")
    user.type("match.half", "200", enter=True)
    assert "200 is not allowed here. Give a whole number from 1 to 90." in user.reads()
    user.type("Find a rule", "incidents foul")
    user.type("incidents.foul", "0,25", enter=True)
    user.type("Find a rule", "match.half")
    user.type("match.half", "5")
    user.click("Try these rules")
    rules = rules_with((as_mod(user.window.page.history.draft),))
    assert (rules.match.half, rules.incidents.foul) == (5, 0.25)
    user.qtbot.waitUntil(lambda: "Goals a match" in user.reads(), timeout=60_000)
    ours, standard = map(float, user.reads().partition("Goals a match\n")[2].split("\n")[:2])
    assert ours < 2 < 4 < standard


def test_a_running_career_is_edited_and_notes_it(owner):
    owner.press(Qt.Key.Key_F12)
    owner.click("Editor")
    first, second = owner.world.squads[1][:2]
    enter(owner, 0, "name", "Zed")
    enter(owner, 0, "vision", "99")
    enter(owner, 1, "club", owner.world.clubs[2].name.lower())
    owner.tab("Clubs")
    enter(owner, 0, "cash", "1m")
    enter(owner, 0, "division", "2")
    owner.click("Apply the changes")
    assert "Each division must keep its number of clubs." in owner.reads()
    assert (owner.world.players[first.id].name != "Zed", owner.world.state.debug_used) == (True, False)
    enter(owner, 4, "division", "1")
    owner.tab("Rules")
    owner.type("league.points_for_win", "7", enter=True)
    owner.click("Apply the changes")
    world = owner.world
    assert (world.players[first.id].name, world.players[first.id].skills[-1], world.players[second.id].club) == (
        "Zed",
        99,
        2,
    )
    assert (world.clubs[1].cash, world.clubs[1].division, world.state.debug_used) == (10**6, 2, True)
    owner.career.advance(weeks=4)
    assert (owner.career.table(1)[0]["points"] in (1, 7), owner.career.check()) == (True, [])


def test_a_scenario_is_chosen_and_followed_on_home_and_a_broken_mod_is_listed(user):
    mod_folder(folders.mods_folder() / "bad", "[league]\npoints_for_wim = 2")
    user.click("New Career", "Mods…")
    assert (user.find("bad").isEnabled(), 'Did you mean "points_for_win"?' in user.reads()) == (False, True)
    user.click("Cancel", "Scenario")
    names = user.find("Scenarios", QListWidget)
    (item,) = names.findItems("In the red", Qt.MatchFlag.MatchExactly)
    user.qtbot.mouseClick(names.viewport(), LEFT, pos=names.visualItemRect(item).center())
    assert "The league will not rescue you from debt." in user.reads()
    user.click("Start")
    assert ("You have until the end of season 2." in user.reads(), user.career.own_club().cash < 0) == (True, True)


def test_saving_keeps_a_mods_other_files_and_replaces_only_its_own_zip():
    saved = save_draft(open_draft(SHIPPED_MODS / "storm-league"))
    assert (saved.source, save_draft(saved).source) == (str(folders.mods_folder() / "storm-league-2.zip"),) * 2
    with zipfile.ZipFile(saved.source) as archive:
        for name in ("dilemmas.toml", "rules.toml", "commentary/storm.de.xml"):
            assert archive.read(name).decode() == (SHIPPED_MODS / "storm-league" / name).read_text("utf-8")


def test_generating_the_rest_keeps_what_was_typed():
    draft = with_cells(Draft(league=(2, 2)), Tab.PLAYERS, {(0, "club"): "A", (0, "name"): "Me", (0, "you"): "yes"})
    whole = generated_draft(draft)
    assert (len(whole.clubs), len(whole.players), whole.players[0]["name"], whole.players[0]["you"]) == (
        4,
        44,
        "Me",
        "yes",
    )


@pytest.mark.parametrize(("text", "ages"), [("20\n", ["20", "20"]), ("20\n21\n22", ["20", "21", "22"])])
def test_one_value_fills_a_selection_and_a_block_runs_on(text, ages):
    assert [one["age"] for one in pasted(Draft(), Tab.PLAYERS, text, [(0, 0), (1, 0)], ["age"]).players] == ages


@pytest.mark.parametrize(
    ("name", "said"), [("", "A club that has players needs a name"), ("b", "already a club called")]
)
def test_a_club_never_loses_its_players_by_a_change_of_name(name, said):
    draft = pasted(Draft(), Tab.PLAYERS, "club,name\nA,One\nB,Two", [(0, 0)], [])
    with pytest.raises(Refusal, match=said):
        with_cells(draft, Tab.CLUBS, {(0, "club"): name})


def test_a_zip_that_someone_else_made_is_never_replaced():
    theirs = mod_zip(folders.mods_folder() / "two-points.zip", others={"readme.txt": "Hello"})
    before = theirs.read_bytes()
    assert (save_draft(open_draft(theirs)).source != str(theirs), theirs.read_bytes()) == (True, before)
