"""Scenarios, and the dilemmas, commentary, strategies and species that a mod brings."""

import shutil

import pytest

from shockball_desktop.app.career import create_career, open_career
from shockball_desktop.app.files.mods import find_mods, list_mods
from shockball_desktop.app.matches.broadcast import replay
from shockball_desktop.career.people import jobs
from shockball_desktop.domain.errors import Refusal
from tests.rules.mod_files import mod_folder

GOAL = 'story = "Once."\n[goal]\ntext = "Do it."\nwhen = "_WEEK_ > 1"\nseasons = 1\n'
DILEMMA = """
[goat]
topic = "A goat"
sender = "ground"
when = "any"
weight = 100
title = "A goat at {ground}"
body = "It is eating."
why = "Grass."
answers = [{ text = "Keep it", result = "It stays.", fans = 5, default = true }, { text = "No", result = "It goes." }]
"""


def mod(tmp_path, rules="", **files):
    folder = mod_folder(tmp_path / "m", rules)
    for name, text in files.items():
        path = folder / name.replace("__", "/").replace("_", ".")
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
    return folder


def begin(tmp_path, *mods, **options):
    return create_career(
        tmp_path / "a.db", **{"seed": 1, "divisions": 2, "clubs": 3, "stars": 200} | options, mods=mods
    )


def letters(career):
    return {one.title: one.body for one in career.queries.news.letters(inbox=True)}


def test_the_shipped_mods_are_sound():
    found = list_mods()
    assert ([one.mistakes for one in found], sum(bool(one.scenario) for one in found)) == ([""] * 7, 5)


def test_the_great_escape_begins_at_the_bottom_in_mid_season(tmp_path):
    with begin(tmp_path, "great-escape") as career:
        table = career.table(1)
        assert (table[-1]["club"], table[-1]["played"] > 0, career.week) == (career.own_club().id, True, 16)
        assert (career.queries.home.scenario().progress.startswith("You are 3rd"), career.check()) == (True, [])
        assert "The great escape" in letters(career)


@pytest.mark.parametrize(
    ("more", "when", "won"),
    [("", "_WEEK_ > 1", True), ("", "_WEEK_ = 1", False), ('fails = "_WEEK_ > 1"', "_WEEK_ > 1", False)],
)
def test_it_is_judged_when_the_season_is_over_without_its_files(tmp_path, more, when, won):
    text = (
        GOAL.replace("_WEEK_ > 1", when)
        + f'won = "{{club}} did it in {{season_th}} season."\n{more}\n[start]\nweek = 99'
    )
    begin(tmp_path, folder := mod(tmp_path, scenario_toml=text)).close()
    shutil.rmtree(folder)
    with open_career(tmp_path / "a.db") as career:
        name = career.own_club().name
        assert career.queries.home.scenario().won is None
        career.advance(weeks=3)
        assert (career.queries.home.scenario().won, career.world.scenario, career.check()) == (won, None, [])
        body = letters(career)["Scenario won: Two points" if won else "Scenario lost: Two points"]
        assert body.startswith(f"{name} did it in 1st season." if won else "Your goal was: Do it.")


def test_the_situation_is_set_and_its_limits_hold_until_it_ends(tmp_path):
    start = '[start]\nclub = "mine"\ncash = -5\nconfidence = 7\nacademy = 4\nyoungest = 33\nskills = 10\n'
    limits = "[limits]\nacademy_only = true\nrescue = false"
    with begin(
        tmp_path,
        mod(
            tmp_path, scenario_toml=GOAL + start + limits, roster_csv="club,name,vision,you\nMine,Al,50,\nMine,Me,,yes"
        ),
    ) as career:
        world, club = career.world, career.own_club()
        squad = [one for one in world.squads[club.id] if one is not world.me]
        assert (club.name, club.cash, world.manager.confidence, club.levels[-1]) == ("Mine", -5, 7, 4)
        assert (min(one.age for one in squad), squad[0].skills[-1], world.me.name) == (33, 60, "Me")
        with pytest.raises(Refusal, match="the league will not rescue you"):
            career.commands.ask_rescue()
        with pytest.raises(Refusal, match="did not come through your academy"):
            career.commands.offer(world.squads[None][0].id, 10**7)
        with career.change() as world:
            jobs.sack(world, career.own_club())
        career.advance(days=1, assistants=False)
        assert "You no longer manage Mine." in letters(career)["Scenario lost: Two points"]


def test_a_scenario_cannot_be_begun_in_another_way_or_with_another(tmp_path):
    with pytest.raises(Refusal, match='The scenario "In the red" chooses your club'):
        begin(tmp_path, "in-the-red", player="wing")
    with pytest.raises(Refusal, match="A career can have only one scenario"):
        begin(tmp_path, "in-the-red", "home-grown")


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"scenario_toml": 'story = "A"'}, "scenario.toml: It needs the key goal."),
        ({"scenario_toml": GOAL + "[start]\ncahs = 1"}, 'start.cahs: There is no such key. Did you mean "cash"?'),
        (
            {"scenario_toml": GOAL + "cash = 1"},
            "goal.cash: There is no such key. It belongs under the heading [start].",
        ),
        (
            {"scenario_toml": GOAL + "[start]\nacademy = 6"},
            "start.academy: 6 is not allowed here. Give a whole number from 1 to 5.",
        ),
        ({"scenario_toml": GOAL.replace("_WEEK_", "_WEAK_")}, 'Did you mean "_WEEK_"?'),
        ({"scenario_toml": GOAL + 'won = "{club.name}"'}, "goal.won: It cannot show {club.name}"),
        ({"scenario_toml": GOAL + '[start]\nclub = "X"'}, "start.club: The roster has no club of this name."),
        (
            {"dilemmas_toml": DILEMMA.replace("fans = 5", "fnas = 5")},
            'goat.answers.1.fnas: There is no such key. Did you mean "fans"?',
        ),
        (
            {"dilemmas_toml": DILEMMA.replace("fans = 5", "money = nan")},
            "goat.answers.1.money: NaN is not allowed here.",
        ),
        ({"dilemmas_toml": DILEMMA.replace("fans = 5", "mood = 5")}, "goat: It needs the key player."),
        ({"dilemmas_toml": DILEMMA.replace("{ground}", "{ground")}, "has a curly bracket with no partner."),
        (
            {"dilemmas_toml": DILEMMA.partition("answers")[0] + "answers = 3"},
            "goat.answers: It needs from 2 to 4 tables.",
        ),
        ({"dilemmas_toml": DILEMMA.replace("fans = 5", 'ground = "{season}"')}, "It cannot show {season}"),
        ({f"commentary__{'a' * 150}_xml": "<commentary/>"}, "is too long, or cannot be shown."),
        ({"roster_txt": "club,name"}, "roster.csv"),
        ({"dilemma_toml": DILEMMA}, 'Did you mean "dilemmas.toml"?'),
        ({"friends_csv": "club,name"}, "Save it as CSV, with the name roster.csv."),
        ({"mine_xml": ""}, "Put it in a folder called strategies"),
        ({"crest__a_png": ""}, 'Did you mean "crests"?'),
        ({"crests__a_png": "GIF89a"}, "a.png: That file cannot be read as a picture."),
        ({"strategies__a_xml": "<strategy>\n<sdi/></strategy>"}, "a.xml: line 2:"),
        ({"commentary__a_xml": '<commentary><event name="gaol"/></commentary>'}, 'Did you mean "goal"?'),
    ],
)
def test_a_mistake_names_its_file_and_key(tmp_path, files, said):
    with pytest.raises(Refusal) as refusal:
        find_mods([mod(tmp_path, **files)])
    assert said in str(refusal.value)


def test_dilemmas_commentary_strategies_and_species_travel_in_the_save(tmp_path):
    rules = "".join(f"species.{one}.share = 0\n" for one in ("Terran", "Sylphid", "Kithrax", "Nerevi", "Ferrow"))
    folder = mod(
        tmp_path,
        rules + 'species.Oruun.name = "Troll"',
        dilemmas_toml=DILEMMA,
        commentary__a_xml='<commentary><event name="full_time"><line priority="99">Baa!</line></event></commentary>',
        commentary__b_de_xml='<commentary><event name="half_time"><line priority="99">Mäh!</line></event></commentary>',
        strategies__a_xml="<strategy><sid>herd</sid><prematch><formation>211</formation></prematch></strategy>",
    )
    begin(tmp_path, folder).close()
    shutil.rmtree(folder)
    with open_career(tmp_path / "a.db") as career:
        career.commands.adopt_strategy("herd")
        career.advance(weeks=8)
        assert letters(career)[f"A goat at {career.own_club().stadium}"] == "It is eating."
        shown = replay(career, career.export("matches")[0]["id"])
        assert {"Baa!", "Mäh!"} & {text for lines in shown.lines for _, text in lines} == {"Baa!"}
        assert {shown.species_name(one.species) for one in career.world.players.values()} == {"Troll"}
        assert (career.own_club().strategy, career.check()) == ("herd", [])
