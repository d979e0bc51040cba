"""The window in a career that has mods."""

import pytest

from benchmarks import screens
from benchmarks.random_rules import random_mods
from shockball_desktop.app.career import start_career
from shockball_desktop.career.options import Options
from shockball_desktop.domain.tactics import Tactics
from shockball_desktop.ui.widgets.tactics_form import explain
from tests.builders import RULES, SHIPPED
from tests.rules.mod_files import modded, mods


def begin(user, tmp_path, chosen):
    user.window.begin(start_career(tmp_path / "a.db", Options(1, 1, 4, 100, mods=chosen), list(SHIPPED.values())))


@pytest.mark.parametrize("seed", [0, 3])
def test_every_screen_shows_under_random_rules(user, tmp_path, seed):
    begin(user, tmp_path, random_mods(seed))
    user.career.advance(weeks=6)
    assert len(list(screens.screens(user.window))) > 25


def test_a_module_that_beats_nothing(user, tmp_path):
    begin(user, tmp_path, mods('modules.armour.weak = ""'))
    user.click("Galaxy")
    user.tab("Rigs")
    assert "weak to ," not in user.reads()
    assert (user.reads().count("Beats "), user.window.grab().isNull()) == (3, False)


def test_the_lab_plays_under_the_careers_mods(user, tmp_path):
    begin(user, tmp_path, mods("match.half = 20"))
    user.click("Lab", "Watch")
    assert user.window.page.broadcast.frames[-1].minute == 40


def test_the_help_for_tactics_follows_the_rules():
    changed = modded("formations.diamond.defence = 0.2\nstyles.balanced.grit = 0.2\nboosts.off.drain = 1.5")
    assert explain(RULES, Tactics())["formation"] == "Diamond is neutral. Nothing counters it."
    said = explain(changed, Tactics())
    assert said["formation"] == "Diamond: defence +20%. Nothing counters it."
    assert ("blocking +20%" in said["style"], "drain ×1.5" in said["boost"]) == (True, True)
