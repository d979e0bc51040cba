"""Dilemmas, the dressing room, the board, the news and holidays, through real clicks."""

import re

from PySide6.QtCore import Qt
from PySide6.QtGui import QContextMenuEvent, QImage
from PySide6.QtWidgets import QApplication, QFileDialog

from shockball_desktop.app.files.settings import Settings
from shockball_desktop.career.people import jobs
from shockball_desktop.career.people.club_state import Ultimatum
from shockball_desktop.career.squad import injuries
from shockball_desktop.career.squad.state import Promise
from shockball_desktop.domain.contract import Pledge
from shockball_desktop.domain.links import MessageLink, Page, PlayerLink
from shockball_desktop.domain.names import surname
from shockball_desktop.ui.widgets.table import DataTable
from tests.builders import ordinary_staff, own
from tests.ui.user import LEFT


def to_first_dilemma(user):
    while not user.career.queries.dilemmas.waiting():
        user.run_on()
    return user.career.queries.dilemmas.waiting()[0]


def test_a_dilemma_opens_by_itself_shows_its_costs_and_is_answered_in_the_letter(owner):
    dilemma = to_first_dilemma(owner)
    star = owner.world.players[dilemma.cast[0]]
    name, morale = surname(star.name), star.morale
    assert (owner.window.shell.page, f"{name}'s morale +16" in owner.reads()) == ("inbox", True)
    owner.click("Home")
    assert f"Answer by Friday: {dilemma.title}" in owner.reads()
    owner.click("Inbox", f"Back {name}")
    assert (f"You chose: Back {name}" in owner.reads(), star.morale > morale, owner.world.decisions) == (True, True, {})
    owner.click("Squad", "Dressing room")
    owner.cell("Dressing room", lambda one: one.player == star.id, "Mood")
    assert ("A decision: The old quarrel" in owner.reads(), "Enemy: " in owner.reads()) == (True, True)


def test_one_dilemma_can_be_left_to_the_assistant(owner):
    to_first_dilemma(owner)
    owner.click("Let my assistant decide")
    assert "Your assistant chose" in owner.reads()


def test_a_promise_is_made_tracked_and_broken(owner):
    with owner.career.change() as world:
        reserve = world.squads[world.manager.club][0]
        reserve.benched = 2
    owner.window.shell.go(PlayerLink(reserve.id))
    owner.click("Promise him…", "A place in a stack for 3 matches", "Home")
    assert f"{reserve.name} must be one of the eight who play in 3 more matches by week 7." in owner.reads()
    owner.back()
    owner.click("Break your promise…", "Break it")
    assert f"A promise to {reserve.name} was broken" in owner.reads()


def test_a_promised_place_leaves_the_list_of_things_to_do_when_no_match_is_left(career):
    career.advance(to_week=career.queries.today.weeks)
    with career.change() as world:
        reserve = world.squads[world.manager.club][0]
        world.rooms[reserve.club].promises.append(Promise(reserve.id, Pledge.PLACE, world.state.day + 30))
        reserve.owed_starts = 3
    assert not [task for task in career.queries.home.to_do() if "one of the eight" in task.text]


def test_an_injury_has_a_name_and_its_letter_can_rush_him_back(owner):
    with owner.career.change() as world:
        hurt = world.squads[world.manager.club][0]
        hurt.traits = ()
        ordinary_staff(world)
        injuries.injure(world, hurt, 13)
    owner.click("Inbox")
    assert f"{hurt.name} is injured: {hurt.injury}" in owner.reads()
    owner.click("Rush him back…", "Rush him back")
    assert (hurt.available, hurt.rushed_days) == (True, 13)


def test_a_players_menu_offers_what_his_page_does(owner):
    owner.click("Squad")
    table = owner.find("Squad", DataTable)
    row, chosen = next(
        (row, one) for row, one in enumerate(table.rows) if one.id != owner.world.manager.player and one.leadership < 45
    )
    spot = table.visualRect(table.source.index(row, 0)).center()
    QApplication.sendEvent(
        table.viewport(), QContextMenuEvent(QContextMenuEvent.Reason.Mouse, spot, table.mapToGlobal(spot))
    )
    menu = QApplication.activePopupWidget()
    actions = {action.text(): action for action in menu.actions()}
    assert actions.keys() >= {"Open his page", "Promise him…", "Make him captain", "Release", "Export as CSV…"}
    owner.qtbot.mouseClick(menu, LEFT, pos=menu.actionGeometry(actions["Make him captain"]).center())
    assert owner.career.queries.team.sheet().named_captain == chosen.id


def test_a_losing_run_is_never_met_with_silence(owner):
    with owner.career.change() as world:
        room = world.boardrooms[world.manager.club]
        room.results, room.position, own(world).form, room.ultimatum = "L" * 7, 4, "LLLLL", Ultimatum(4, 5)
    owner.click("Home")
    assert ("You have lost 7 matches in a row" in owner.reads(), "Take 5 points from your next 4" in owner.reads()) == (
        True,
        True,
    )
    owner.click("Career")
    assert ("Losing lately" in owner.reads(), "Below the board's target" in owner.reads()) == (True, True)


def test_a_vacancy_is_applied_for_and_its_offer_taken_in_the_letter(owner):
    with owner.career.change() as world:
        world.manager.reputation, world.agendas[world.manager.club].due = 90.0, 99
        jobs.sack(world, world.clubs[1])
    owner.click("Career")
    owner.tab("Jobs")
    assert "your chance is 100%" in owner.reads()
    owner.click("Apply", "Apply")
    while not owner.world.manager.job_offers:
        owner.run_on()
    assert re.search(r"division 1\n.*The board wants the top \d\. They have .*M", owner.reads())
    owner.click("Take the job", "Take the job", "Career")
    assert f"Manager of {owner.world.clubs[1].name}" in owner.reads()


def test_a_holiday_ends_with_a_summary_and_its_choices_are_remembered(owner):
    owner.click("Go on holiday…")
    owner.choose("Until", "Week 6")
    owner.click("A derby, a late cup tie, or a match that could decide the season or my job", "Go")
    owner.wait_for_calendar()
    said = owner.reads()
    assert (owner.career.week, "You were away for 35 days" in said, "DECIDED FOR YOU" in said) == (6, True, True)
    assert Settings.load().interruptions == ["board"]


def test_a_players_holiday_leaves_a_managers_choices_alone(user, signed):
    user.window.begin(signed)
    user.click("Go on holiday…")
    user.choose("Until", f"Week {signed.week + 1}")
    user.click("Go")
    user.wait_for_calendar()
    assert Settings.load().interruptions == ["board", "big matches"]


def test_space_plays_a_match_the_way_that_the_last_was_played(owner):
    owner.go_to_match()
    owner.click("Take the result", "Continue")
    page = owner.go_to_match()
    owner.press(Qt.Key.Key_Space)
    assert page.playback.ended


def test_the_review_is_saved_as_a_picture(user, veteran, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "kept.png"), ""))
    user.window.begin(veteran)
    user.window.shell.go(Page.REVIEW)
    user.choose("Season", "Season 2")
    assert veteran.queries.news.review(2).headline in user.reads()
    user.click("Save as a picture…")
    assert QImage(str(tmp_path / "kept.png")).height() > user.window.height()


def test_new_career_highlights_a_middling_club_and_says_what_it_is_like(user):
    user.click("New Career")
    club = user.find("Clubs", DataTable).current
    assert (club.division, 6 <= club.rank <= 9, "two best players are not speaking" in user.reads()) == (3, True, True)


def test_the_board_and_a_player_can_be_asked_for_a_talk(owner):
    cash = owner.career.own_club().cash
    owner.click("Career", "Ask to see the board", "Ask for a little")
    assert (owner.career.own_club().cash > cash, owner.world.manager.confidence) == (True, 52)
    owner.window.shell.go(PlayerLink(owner.world.squads[owner.world.manager.club][0].id))
    owner.click("Have a word")
    assert (owner.window.shell.page, "You called" in owner.reads()) == ("inbox", True)


def test_going_on_past_a_deadline_brings_one_reminder(owner):
    to_first_dilemma(owner)
    day = owner.world.state.day
    owner.click("Home")
    owner.window.shell.advance("week")
    assert (owner.world.state.day, owner.window.shell.page) == (day, "inbox")
    owner.run_on()
    assert owner.world.state.day > day


def test_an_old_letter_opens_the_review_of_its_own_season(owner):
    owner.career.advance(seasons=1)
    letter = next(one for one in owner.career.queries.news.letters() if one.kind == "season_summed")
    owner.window.shell.go(MessageLink(letter.id))
    owner.click("Season review")
    assert "The board asked for the top" in owner.reads()
    assert owner.window.shell.screen_in_view.review.season.value == 1


def test_a_holiday_that_is_cut_short_says_why(owner):
    owner.click("Go on holiday…")
    owner.click("A dilemma. Otherwise my assistant answers it", "Go")
    owner.wait_for_calendar()
    (dilemma,) = owner.career.queries.dilemmas.waiting()
    assert f"You were called back: {dilemma.title}" in owner.reads()
