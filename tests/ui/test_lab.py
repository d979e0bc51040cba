import shutil

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QSpinBox

from shockball_desktop.app.files import folders, strategy_files
from shockball_desktop.app.files.settings import Settings
from shockball_desktop.domain.resources import SHIPPED_STRATEGIES
from shockball_desktop.domain.tactics import Formation, Style
from shockball_desktop.strategy.reader import read_strategy_file
from shockball_desktop.ui.front.manual import Manual
from shockball_desktop.ui.lab.editor import completions
from shockball_desktop.ui.lab.workbench import Workbench
from tests.builders import SHIPPED, strategy


@pytest.fixture
def few_strategies(tmp_path, monkeypatch):
    """A round robin of them all is 16,500 matches."""
    (folder := tmp_path / "shipped").mkdir()
    for sid in ("balanced", "blitz", "anvil"):
        shutil.copy(SHIPPED_STRATEGIES / f"strategy_{sid}.xml", folder)
    monkeypatch.setattr(strategy_files, "SHIPPED_STRATEGIES", folder)


def open_lab(user):
    user.click("Strategy Lab" if user.window.shell is None else "Lab")
    return user.visible(Workbench)[0]


def test_writing_testing_watching_and_adopting_a_strategy(few_strategies, owner, qtbot):
    bench = open_lab(owner)
    owner.tab("File")
    owner.click("New")
    editor = bench.editor
    editor.go_to_line(10)
    qtbot.keyClicks(editor, '<match_action cond="_GOALST')
    qtbot.keyClick(editor.completer.popup(), Qt.Key.Key_Return)
    qtbot.keyClicks(editor, ' >= 2"><style>atack</style></match_action>')
    editor.completer.popup().hide()
    qtbot.waitUntil(lambda: 'Line 10: "atack" is not a style. Did you mean "attack"?' in owner.reads())
    assert [owner.find(name).isEnabled() for name in ("Save", "Run", "Use for my club")] == [False] * 3
    editor.replace_text(editor.toPlainText().replace("atack", "attack"))
    qtbot.waitUntil(lambda: "When we are behind: attack." in owner.reads())

    owner.choose("Against", "Round robin")
    owner.choose("Matches each", "250")
    owner.click("Run")
    qtbot.waitUntil(lambda: not bench.tester.running, timeout=90_000)
    assert (len(bench.heat.tallies), len(bench.rates.rates())) == (6, 4)
    assert all(low < share < high for share, low, high in bench.rates.rates().values())
    assert not bench.heat.grab().isNull()
    owner.tab("Rules")
    assert "used in 100% of 750 matches" in owner.reads()
    assert 0 < bench.tester.experiment.outcome().actions[0] < 750

    owner.find("Sample match", QSpinBox).setValue(7)
    owner.click("Watch")
    assert owner.window.page.broadcast.record.score == bench.tester.experiment.outcome().scores[6]
    owner.click("Back", "Save", "Use for my club")
    assert read_strategy_file(folders.strategies_folder() / "strategy_mine1.xml").problems == ()
    world = owner.career.save.load()
    assert (world.clubs[world.manager.club].strategy, len(world.strategy("mine1").actions)) == ("mine1", 1)


def test_the_form_writes_the_file(user):
    bench = open_lab(user)
    user.choose(bench.files.accessibleName(), "balanced")
    user.click("Copy")
    user.tab("Form")
    user.type("Short name", "formed", enter=True)
    user.choose("Formation", "Spear")
    user.click("During", "Add a test", "Make a substitution")
    user.choose("What to test", "Our energy")
    user.choose("Comparison", "is under")
    user.choose("Style", "Defend")
    user.click("Before", "Remove this rule", "Save")
    made = strategy_files.strategy_library().named("formed")
    (action,) = made.actions
    assert (made.plan(0).formations, len(made.prematches)) == ((Formation.SPEAR,), 1)
    assert (str(action.condition), action.style, bool(action.sub)) == (
        "_ENERGY_ < 50 and _MI_ >= 50",
        Style.DEFEND,
        True,
    )
    assert bench.files.currentText() == "formed"


def test_the_form_keeps_working_while_its_own_mistake_is_unmended(user):
    bench = open_lab(user)
    user.click("Copy")
    user.tab("Form")
    user.type("Short name", "<b>&", enter=True)
    user.click("During")
    user.choose("Formation", "Spear")
    user.type("Short name", "mended", enter=True)
    assert bench.reading.strategy.actions[-1].formation is Formation.SPEAR
    bench.editor.replace_text("<strategy>")
    user.qtbot.waitUntil(lambda: not bench.form.isEnabled())


def test_cancel_stops_a_tournament(user):
    bench = open_lab(user)
    user.choose("Matches each", "10,000")
    user.click("Run", "Cancel")
    assert (bench.tester.running, "of 100,000 matches" in user.reads()) == (False, True)


def test_a_shipped_file_is_never_overwritten_and_edits_are_not_lost(user):
    bench = open_lab(user)
    user.choose("Strategy file", "balanced")
    edited = bench.editor.toPlainText().replace(">121<", ">112<")
    bench.editor.replace_text(edited)
    user.choose("Strategy file", "blitz")
    user.choose("Strategy file", "balanced")
    assert (bench.editor.toPlainText(), list(Settings.load().drafts.values())) == (edited, [edited])
    assert "belongs to strategy_balanced.xml" in user.find("Save").toolTip()


def test_a_broken_file_is_listed(user):
    folders.write_text(folders.strategies_folder() / "strategy_oops.xml", "<strategy>\n<sid>oops</sid>")
    bench = open_lab(user)
    assert bench.views.name == "form"
    user.choose("Strategy file", "strategy_oops.xml (broken)")
    assert ("Line " in user.reads(), bench.views.name) == (True, "file")


def test_what_is_offered_for_completion():
    assert "match_action" in completions("  <mat")[1]
    assert completions("<boost>a") == ("a", ["anti", "off", "on"])
    assert completions('<in prop="') == ("", ["best", "weakest", "fittest", "unfittest"])
    assert completions("<lineup ") == ("", ['min_fitness="'])


def test_the_debug_console(owner):
    owner.press(Qt.Key.Key_F12)
    owner.type("Debug command", "deb50", enter=True)
    owner.type("Debug command", "goto20", enter=True)
    assert not owner.window.shell.sidebar.isEnabled()
    owner.wait_for_calendar()
    assert (owner.career.week, owner.world.state.day % 7, owner.world.state.waiting) == (20, 0, False)
    owner.click("League")
    club = owner.career.own_club()
    assert f"{club.name} [{club.strategy}]" in owner.shown("Table", "Club")
    owner.click("By strategy")
    assert sum(map(int, owner.shown("By strategy", "Clubs"))) == 12
    owner.click("+4 weeks")
    owner.wait_for_calendar()
    assert owner.career.week == 24


def test_cancel_leaves_a_whole_saved_day(owner):
    owner.window.shell.toggle_console()
    owner.click("+5 seasons")
    owner.qtbot.waitUntil(lambda: owner.world.state.day > 30)
    owner.click("Cancel")
    stopped = owner.world.state
    assert (stopped.season < 5, owner.career.save.load().state, owner.career.check()) == (True, stopped, [])


def test_the_lab_opens_on_the_clubs_strategy_or_on_unsaved_work(owner):
    owner.click("Lab")
    bench = owner.screen.bench
    assert bench.files.currentText() == f"{owner.career.own_club().strategy} (in use)"
    owner.choose("Strategy file", "carousel")
    owner.qtbot.keyClicks(bench.editor, " ")
    owner.click("Home")
    owner.window.pages.choose("title")
    owner.click("Strategy Lab")
    assert owner.find("Strategy file", QComboBox).currentText() == "carousel (edited)"
    owner.press(Qt.Key.Key_F1)
    assert owner.window.findChild(Manual).pages.currentText() == "Modding: Writing a strategy"


def test_adopting_an_unsaved_strategy_saves_it(owner):
    open_lab(owner)
    owner.click("New", "Use for my club", "New")
    owner.window.shell.asked_for.emit("title")
    owner.click("Continue")
    files = open_lab(owner).files
    assert owner.career.own_club().strategy == "mine1"
    assert "mine1 (in use)" in [files.itemText(index) for index in range(files.count())]


def test_the_clubs_strategy_is_listed_and_can_be_saved_when_it_has_no_file(owner):
    owner.career.commands.adopt_strategy(lost := strategy())
    bench = open_lab(owner)
    assert (bench.files.currentText(), bench.editor.toPlainText()) == ("test (your club's copy)", lost.source)
    owner.click("Save")
    assert (bench.files.currentText(), strategy_files.strategy_library().strategies["test"].source) == (
        "test (in use)",
        lost.source,
    )
    assert bench.files.findText("test (your club's copy)") == -1


def test_new_and_copy_ask_before_they_replace_unsaved_work(user):
    bench = open_lab(user)
    user.click("New", "New")
    bench.editor.go_to_line(10)
    user.qtbot.keyClicks(bench.editor, "   ")
    written = bench.editor.toPlainText()
    user.choose("Strategy file", "carousel")
    for way in ("New", "Copy"):
        user.click(way)
        assert "Replace your unsaved strategy?" in user.reads()
        user.click("Cancel")
        assert Settings.load().drafts[""] == written
    user.click("New", "Replace it")
    assert (
        Settings.load().drafts[""]
        == bench.editor.toPlainText()
        == strategy_files.with_unused_sid(strategy_files.TEMPLATE)
    )


def test_an_edit_and_its_rules_are_weighed_against_the_next_opponent(owner, qtbot):
    bench = open_lab(owner)
    owner.choose("Strategy file", "balanced")
    harm = '<prematch cond="_CUP_ = 0"><lineup>weakest</lineup></prematch></strategy>'
    bench.editor.replace_text(bench.editor.toPlainText().replace("</strategy>", harm))
    qtbot.waitUntil(lambda: "pick the weakest players" in owner.reads())
    owner.choose("Against", "Your next opponent")
    owner.choose("Matches each", "250")
    owner.click("Find what each rule is worth")
    rival = owner.career.club(owner.career.world.next_fixture(ours := owner.world.manager.club).opponent(ours))
    assert f"750 matches in all. Your squad meets {rival.name}" in owner.reads()
    owner.click("Run")
    qtbot.waitUntil(lambda: not bench.tester.running, timeout=90_000)
    said = bench.tester.experiment.worth(1).words()
    assert (owner.reads().count(said), list(bench.rates.rates())) == (2, [rival.name])
    assert f"Your change, against the saved file: {said}" in owner.reads()


def test_every_strategy_is_ranked_against_the_next_opponent(owner, qtbot):
    bench = open_lab(owner)
    assert bench.files.currentText() == f"{owner.career.own_club().strategy} (in use)"
    owner.choose("Against", "Next opponent: rank all")
    owner.choose("Matches each", "250")
    owner.click("Run")
    qtbot.waitUntil(lambda: not bench.tester.running, timeout=90_000)
    shares = [share for share, _, _ in bench.rates.rates().values()]
    assert (set(bench.rates.rates()), shares) == (set(SHIPPED), sorted(shares, reverse=True))
    owner.choose("Against", "Your division, away")
    clubs = [owner.career.club(club) for club in owner.career.queries.home.next_fixture().clubs]
    rival = next(club for club in clubs if club is not owner.career.own_club())
    assert f"Last run ({rival.name}): " in owner.reads()
    owner.choose("Against", "Your next opponent")
    owner.click("Watch")
    assert [badge.primary for badge in owner.window.page.broadcast.badges] == [club.primary for club in clubs]
