"""A newcomer's first season: few screens at first, and few clicks in a week."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from shockball_desktop.app.files.settings import Settings
from shockball_desktop.career.people.state import Area
from shockball_desktop.domain.links import Page
from shockball_desktop.ui.screens.introductions import INTRODUCTIONS
from shockball_desktop.ui.screens.registry import PAGES

FIRST_DAY = ["Home", "Inbox", "Squad", "Tactics", "Market", "League"]


@pytest.fixture
def newcomer(user):
    user.window.settings.set("every_screen", False)
    return user


def sidebar(user):
    user.settle()
    return [made.accessibleName().strip() for made in user.window.shell.sidebar.buttons.values() if made.isVisible()]


def test_the_first_day_has_six_screens_and_more_shows_the_rest(newcomer, career):
    newcomer.window.begin(career)
    assert (sidebar(newcomer), "Fan worlds" in newcomer.reads()) == (FIRST_DAY, False)
    newcomer.click("More")
    assert (len(sidebar(newcomer)), newcomer.window.shell.sidebar.more.isVisible()) == (15, False)
    assert ("Fan worlds" in newcomer.reads(), Settings.load().every_screen) == (True, True)


def test_a_screen_is_announced_when_it_arrives_until_it_has_been_seen(newcomer, career):
    career.advance(to_week=8)
    newcomer.window.begin(career)
    assert ({"Galaxy", "Cup", "Office"} <= set(sidebar(newcomer)), "Lab" in sidebar(newcomer)) == (True, False)
    assert ("New in the sidebar: Galaxy." in newcomer.reads(), newcomer.find("Galaxy").text()) == (True, " Galaxy  •")
    newcomer.click("Galaxy", "Home")
    assert ("New in the sidebar: Galaxy." in newcomer.reads(), newcomer.find("Galaxy").text()) == (False, " Galaxy")


def test_a_link_opens_a_screen_early_and_it_stays_in_the_sidebar(newcomer, career):
    newcomer.window.begin(career)
    newcomer.window.shell.go(Page.MAP)
    newcomer.click("Home")
    assert (sidebar(newcomer), Settings.load().screens_seen) == ([*FIRST_DAY, "Galaxy"], ["galaxy"])


def test_a_later_season_has_every_screen(newcomer, veteran):
    newcomer.window.begin(veteran)
    assert (len(sidebar(newcomer)), "New in the sidebar" in newcomer.reads()) == (15, False)


def test_only_screens_of_the_sidebar_are_introduced():
    assert all(PAGES[screen].title for screen in INTRODUCTIONS)


def test_a_number_key_answers_a_dilemma_and_space_then_advances_the_day(owner):
    owner.run_on()
    day, (dilemma,) = owner.world.state.day, owner.career.queries.dilemmas.waiting()
    owner.press(Qt.Key.Key_3)
    assert owner.career.queries.dilemmas.get(dilemma.id).chosen == 2
    owner.press(Qt.Key.Key_Space)
    owner.wait_for_calendar()
    assert owner.world.state.day == day + 1


def test_each_way_of_taking_part_in_a_match_is_offered_once(owner):
    owner.go_to_match()
    offered = {made.accessibleName() for made in owner.visible(QPushButton)}
    assert {"Take the result", "Watch and coach", "Call every play"} <= offered
    assert not offered & {"Play", "Skip to the end", "Call plays"}
    owner.press(Qt.Key.Key_End)
    assert owner.window.page.playback.ended


def test_a_quiet_week_takes_one_click_for_one_who_takes_every_result(owner):
    with owner.career.change() as world:
        world.manager.assistants = sorted(area.value for area in Area)
    first = owner.go_to_match()
    owner.click("Take the result", "Take every result at once", "To next match")
    owner.wait_for_calendar()
    second = owner.window.page
    assert (second is first, second.playback.ended, second.broadcast.fixture.day > 26) == (False, True, True)


def test_a_players_routine_works_on_the_skill_that_is_shown(user, signed):
    user.window.begin(signed)
    user.press(Qt.Key.Key_1)
    user.click("Repeat every week")
    user.choose("Work on", "Blocking")
    assert (signed.world.life.pastime, signed.world.life.skill) == ("work", "blocking")


def test_a_managers_own_money_is_on_his_career_page(owner):
    owner.window.shell.go(Page.ME)
    assert (owner.window.shell.page, "Signing bonuses" in owner.reads(), "Me" in sidebar(owner)) == (
        "career",
        True,
        False,
    )
