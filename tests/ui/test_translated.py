"""Every screen at 1280 by 720, in a longer language: no text has escaped translation, and none is cut off."""

import re
import shutil

import pytest
from PySide6.QtCore import Qt

from shockball_desktop.app import debug
from shockball_desktop.app.career import open_career
from shockball_desktop.app.editor.draft import Draft
from shockball_desktop.app.editor.rules import all_rules
from shockball_desktop.app.files.settings import Settings
from shockball_desktop.career.ai.galaxy import openings
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.links import ClubLink, DealLink, Page, PlanetLink, PlayerLink, ScreenLink
from shockball_desktop.domain.resources import read_toml
from shockball_desktop.match.commentary import script
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.screens.registry import PAGES
from shockball_desktop.ui.words import as_tip
from tests.builders import SHIPPED
from tests.text.names import CONTENT, STRATEGY_WORDS, names_in
from tests.text.pseudo import ACCENTED, assert_none, assert_translated, words_of
from tests.ui.inspector import Inspector

KEYS = words_of("Ctrl Alt Shift Space Esc Return End Left Right F K N C Q W E R S A Z X V T")
SPOKEN = re.compile(r"<(?:\"[^\"]*\"|[^>])*>|_[A-Z]+_|&\w+;|([A-Za-z]+)")


def disguise(found):
    return found[1].translate(ACCENTED) if found[1] else found[0]


@pytest.fixture
def inspector(pseudo, user, monkeypatch):
    """The commentary is a file of its own, so it is disguised here. New leagues are always the same ones."""
    monkeypatch.setattr(
        script, "read_text", lambda path: SPOKEN.sub(disguise, path.read_text("utf-8").replace("%", "\xa0%"))
    )
    monkeypatch.setattr("shockball_desktop.app.career.randbelow", lambda _: 1)
    return Inspector(user, monkeypatch)


def judge(inspector, *names):
    assert len(inspector.said) > 100
    known = (
        KEYS
        | CONTENT
        | STRATEGY_WORDS
        | words_of("Shockball Desktop", *(one["name"] for one in read_toml("broadcast")["voices"].values()))
    )
    descriptions = {as_tip(one.description) for one in SHIPPED.values()}
    try:
        assert_translated(
            [(place, text) for place, text in inspector.said if text not in descriptions], known.union(*names)
        )
    finally:
        assert_none(inspector.clipped)


def begin(inspector, file, tmp_path):
    career = open_career(shutil.copy(file, tmp_path))
    debug.execute(career, "money 200m")
    inspector.user.window.begin(career)
    return career


def try_buttons(inspector, place, *texts):
    for text in texts:
        inspector.user.click(text)
        inspector.look_at_dialog(f"{place}: {text}")


def test_the_pages_before_a_career(inspector, save):
    pages = inspector.user.window.pages
    inspector.look("title")
    for name in ("new", "load", "exhibition", "settings", "lab", "editor"):
        pages.choose(name)
        inspector.look_through(name)
        pages.choose("title")
    pages.choose("new")
    try_buttons(inspector, "new", tr("Mods…"))
    inspector.user.click(tr("Scenario"))
    inspector.look("scenario")
    pages.choose("title")
    pages.choose("load")
    inspector.user.qtbot.waitUntil(inspector.user.find(tr("Delete…")).isEnabled)
    try_buttons(inspector, "load", tr("Duplicate…"), tr("Rename…"), tr("Delete…"))
    pages.explain(Refusal(tr("Lab"), tr("Lab")))
    inspector.look_at_dialog("refusal")
    # A rule's key and range are as they are typed, and each language is listed under its own name.
    inspector.said = [
        (place, re.sub(r"\d\.\d+", "", text) if "editor" in place else text) for place, text in inspector.said
    ]
    keys = words_of(*(rule.key for rule in all_rules(Draft())), "English")
    judge(inspector, names_in(save), words_of(save), keys)


def test_every_screen_and_tab_of_an_old_career(inspector, veteran_file, tmp_path):
    career = begin(inspector, veteran_file, tmp_path)
    world, club, shell = career.world, career.own_club(), inspector.user.window.shell
    rival = next(one for one in world.clubs if one != club.id and world.colonies[one])
    planets = [world.colonies[rival][0].id, world.backrooms[club.id].home]
    planets += [one.planet.id for one in openings.settlements(world, club, 1)]
    for name, page in PAGES.items():
        if page.title:
            shell.go(ScreenLink(name))
            inspector.look_through(name)
    links = [ClubLink(rival), ClubLink(club.id), DealLink(rival)]
    for link in [*links, *(PlayerLink(world.squads[one][0].id) for one in (None, rival, club.id))]:
        shell.go(link)
        inspector.look_through(str(link))
    for number in planets:
        shell.go(PlanetLink(number))
        inspector.look(f"planet {number}")
    for link, text in (
        (ClubLink(club.id), tr("Name and colours…")),
        (
            PlayerLink(
                min((one for one in world.squads[club.id] if one is not world.me), key=lambda one: one.overall).id
            ),
            tr("Release"),
        ),
    ):
        shell.go(link)
        try_buttons(inspector, str(link), text)
    shell.toggle_console()
    inspector.look("console")
    inspector.user.click(shell.sidebar.menu)
    inspector.look_at_dialog("menu")
    judge(inspector, names_in(veteran_file), words_of(*debug.COMMANDS))


def test_every_screen_of_a_player_and_of_a_founder(inspector, rookie_file, tmp_path):
    career, user = begin(inspector, rookie_file, tmp_path), inspector.user
    shell = user.window.shell
    inspector.look("offers")
    try_buttons(inspector, "offers", tr("Negotiate…"))
    career.advance(days=26)
    agents = [one.name for one in career.queries.suitors.agents()]
    for name in ("home", "me", "team", "contract", "shop"):
        shell.go(ScreenLink(name))
        inspector.look(name)
    with career.change() as world:
        world.me.retire_age, world.manager.savings = world.me.age + 1, 10**7
    career.advance(seasons=1, assistants=False)
    shell.go(Page.HOME)
    inspector.look("farewell")
    user.window.game.attempt(lambda: career.commands.found_club("Mine"))
    inspector.look("first squad")
    user.window.pages.choose("title")
    judge(inspector, names_in(career.path), words_of(*agents))


def test_a_watched_and_a_called_match(inspector, veteran_file, tmp_path):
    user = inspector.user
    begin(inspector, veteran_file, tmp_path)
    page = user.go_to_match()
    inspector.look_through("before the match")
    user.press(Qt.Key.Key_3)
    for key in "1122 13":
        while page.playback.playing:
            page.playback.advance(1.0)
        inspector.look("called")
        user.press(Qt.Key(ord(key)))
    inspector.look_through("called")
    user.click(tr("Skip to the end"))
    inspector.look_through("after the match")
    user.click(tr("Continue"))
    page = user.go_to_match()
    user.press(Qt.Key.Key_1)
    page.playback.advance(20.0)
    inspector.look_through("watched")
    judge(inspector, names_in(veteran_file))


def test_settings_changes_the_language_at_once_and_keeps_it(owner, monkeypatch):
    monkeypatch.delenv("SHOCKBALL_LANGUAGE")
    owner.window.pages.choose("settings")
    owner.choose("Language", "Deutsch")
    assert ("modell" in owner.reads().lower(), Settings.load().language) == (True, "de")
    owner.click("Zurück", "Markt")
    owner.window.pages.choose("settings")
    owner.choose("Sprache", "English")
    owner.click("Back", "Market")
