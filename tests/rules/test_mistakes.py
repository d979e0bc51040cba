import pickle

import pytest

from shockball_desktop.rules.mods import BrokenMod
from tests.rules.mod_files import modded

MISTAKES = {
    "[league]\npoints_for_wim = 2": 'league.points_for_wim: There is no such key. Did you mean "points_for_win"?',
    "[leage]\npoints_for_win = 2": 'leage: There is no such key. Did you mean "league"?',
    "points_for_win = 2": "points_for_win: There is no such key. It belongs under the heading [league].",
    "ai.xyzzy = 2": "ai.xyzzy: There is no such key. The command `shockball rules` lists every key.",
    "league = 2": "league: It is a table, and cannot be 2. Put its keys under the heading [league].",
    "league.points_for_win = 101": "league.points_for_win: 101 is not allowed here. Give a whole number from 0 to 100.",
    "league.points_for_win = 2.5": "2.5 is not allowed here. Give a whole number",
    "league.points_for_win = true": "true is not allowed here.",
    'league.points_for_win = "two"': '"two" is not allowed here.',
    "league.points_for_win = 2020-01-01": "2020-01-01",
    "league.points_for_win.x = 2": '{"x": 2} is not allowed here.',
    "league.points_for_win = 0x" + "f" * 5000: "Give a whole number from 0 to 100.",
    "energy.carried = nan": "energy.carried: NaN is not allowed here. Give a number from 0 to 1.",
    "core.prize = inf": "Give a number from 0 to 10_000_000_000.",
    "start.overall = [50, 40]": "The list has 2 values. Give a list of 3 values. Each is a number from 15 to 85. They",
    "start.overall = [50, 40, 5]": "start.overall: 5 is not allowed here. Give a number from 15 to 85.",
    "start.ages = [30, 20]": "start.ages: [30, 20] is the wrong way round.",
    "names.clubs.grounds = []": "The list has 0 values. Give a list of 1 to 2000 values.",
    'names.clubs.grounds = ["a\\nb"]': "A word has from 1 to 18 characters.",
    'names.clubs.colours = [["red", "#FFFFFF"]]': '"red" is not allowed here. A colour is written like #1E88E5.',
    'names.species.Martian.given = ["Al"]': "names.species.Martian: There is no such key.",
    "regimens.yoga.morale = 1": "regimens.yoga: There is no such key. Use one of: wing, guard,",
    "marks.wing.weights.goal = 1": 'Did you mean "goals"?',
    'plays.lob.skill = "throwin"': 'plays.lob.skill: "throwin" is not allowed here. Did you mean "throwing"?',
    'origins.traits.storms = ["centre", "vision"]': 'Did you mean "center"?',
    'ai.drills.wing = "WW"': "four of the letters W, G and C",
    "clocks.blitz.turn.maximun = 5": 'clocks.blitz.turn.maximun: There is no such key. Did you mean "maximum"?',
    "clocks.blitz.turn.maximum = 0": "Give a whole number from 1 to 86_400.",
    "ready_rigs.Dart.laser = 1": "ready_rigs.Dart.laser: There is no such key.",
    'ready_rigs."".beam = 1': "A word has from 1 to 18 characters.",
    "\n".join(f"ready_rigs.R{n}.beam = 1" for n in range(22)): "ready_rigs: It can have only 30 entries.",
    "[league]\n\npoints_for_win = 2,5": 'line 3: "points_for_win = 2,5" is not valid TOML',
    "[league]\npoints_for_win = 2\npoints_for_win = 3\n": "line 3:",
    "[start]\nages = [20,\n\n": "line 2:",
    "a = " + "[" * 5000: "far too long to read",
    "a = " + "9" * 5000: "far too long to read",
    "a." * 100_000 + "a = 1": "far too long to read",
}
CONFLICTS = {
    "market.decision_days = 5": "market.lapse_days",
    "market.scout_width = 7": "market.scout_width",
    "gate.dearest = 99": "gate.dearest",
    "income.prizes = 0.97": "income.prizes",
    "ai.builds_below = 0.5": "ai.sells_above",
    "planners.every = 4": "planners.research_week",
    "planners.assignments = {spy = 0, scout = 0, stir = 0, hound = 0, guard = 0}": "planners.assignments",
    "builds.guard.shape = [0, 0, 0, 0, 0, 0]": "builds.guard.shape",
    "energy.drain = 2.2": "energy.drain",
    "energy.cold = 0.64": "energy.cold",
    "incidents.booking = 1": "incidents.booking",
    "predictability.ratio_above = 122": "predictability.ratio_below",
    'plays.lob.stops = "wall"': "plays.lob.stops",
    "plays.lob.steps = 0": "plays.lob.steps",
    'plays.shot = {move = "run", steps = 1}': "plays.shot.move",
    "clocks.chess-clock.buffer = 0": "clocks.chess-clock.setup",
    "touring.matches = 2": "touring.matches",
    "discord.revolt = 91": "discord.defection",
    "coaches.retire_ages = [42, 70]": "coaches.retire_ages",
    'modules.beam.weak = "photon"': "modules.beam",
    "rigs.space = 13": "ready_rigs.Journeyman",
    "ready_rigs.Dart.beam = 7": "ready_rigs.Dart",
    "ready_rigs.Dart.structure = 2": "ready_rigs.Dart",
    "stars.kinds.red.resources = [0, 0, 0]": "stars.kinds.red.resources",
    "stars.kinds.red.resources = [1, 1]": "stars.kinds.red.resources",
}


def refusal(*texts):
    with pytest.raises(BrokenMod) as caught:
        modded(*texts)
    return caught.value


@pytest.mark.parametrize("text", MISTAKES, ids=lambda text: text[:40])
def test_a_mistake_is_explained(text):
    (mistake,) = refusal(text).mistakes
    assert str(mistake).startswith("mod1/rules.toml: ")
    assert MISTAKES[text] in str(mistake)


@pytest.mark.parametrize("text", CONFLICTS)
def test_rules_that_do_not_fit_together_are_refused(text):
    assert [mistake.place for mistake in refusal(text).mistakes] == [CONFLICTS[text]]


def test_a_conflict_between_mods_is_the_later_one_s():
    assert refusal("discord.revolt = 88", "discord.defection = 85").mistakes[0].file == "mod2/rules.toml"


def test_every_mistake_is_found_and_the_first_twenty_are_shown():
    broken = refusal("match.half = 0\n" + "\n".join(f"league.key{n} = 1" for n in range(21)))
    assert (len(broken.mistakes), str(broken).splitlines()[20:]) == (22, ["There are 2 more mistakes."])
    assert pickle.loads(pickle.dumps(broken)).mistakes == broken.mistakes
