"""A career as a player, and founding a club, in the window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QSpinBox

from shockball_desktop.domain.links import MessageLink
from shockball_desktop.domain.player import SKILLS, VISION
from shockball_desktop.match.analysis.own_match import own_match
from shockball_desktop.ui.founding.home_map import HomeMap
from shockball_desktop.ui.match.page import MatchPage
from shockball_desktop.ui.match.reel_page import ReelPage
from tests.builders import rate
from tests.ui.user import LEFT


def start(user, way):
    user.click("New Career", way)
    user.type("Seed", "1", enter=True)
    user.find("Clubs in each", QSpinBox).setValue(4)


def sidebar(user):
    return [name for name, made in user.window.shell.sidebar.buttons.items() if made.isVisible() and made.isEnabled()]


def test_making_a_player_and_talking_his_first_offer_up(user):
    start(user, "Be a player")
    user.type("Your player's name", "<b>Ix</b>")
    user.click("Guard", "Sylphid", "Another face")
    user.choose("Your gift", "Brick wall")
    user.choose("Your flaw", "Hothead")
    user.click("Start")
    me, game = user.world.me, user.window.game
    assert (me.role, me.species, me.traits, game.today.look, "<b>Ix</b>" in user.reads()) == (
        "guard",
        "Sylphid",
        ("brick-wall", "hothead"),
        10**6 + 1,
        True,
    )
    assert sidebar(user) == [
        "home",
        "inbox",
        "news",
        "me",
        "team",
        "contract",
        "shop",
        "squad",
        "training",
        "league",
        "cup",
        "history",
    ]
    price = game.queries.suitors.all()[0].contract.price
    user.click("Negotiate…")
    user.find("Ask for more", QSpinBox).setValue(3)
    assert "your chance at 100%" in user.reads()
    user.click("Put it to them")
    assert (game.queries.me.contract().price, "You join" in user.reads()) == (
        price + price * 3 // 100 // 10_000 * 10_000,
        True,
    )


def test_a_week_its_reminder_and_the_shop(user, signed):
    user.window.begin(signed)
    user.run_on()
    assert (user.window.game.today.day, "you have not used" in user.window.shell.toast.text()) == (6, True)
    user.choose("Work on", "Vision")
    vision = user.world.me.skills[VISION]
    user.click("Extra work", "Repeat every week")
    assert (user.world.me.skills[VISION] > vision, user.world.life.routine, user.find("Rest").isEnabled()) == (
        True,
        True,
        False,
    )
    with signed.change() as world:
        world.manager.savings = 300_000
    user.press(Qt.Key.Key_7, Qt.KeyboardModifier.ControlModifier)
    user.click("Personal trainer")
    assert (world.life.owned, world.manager.savings, user.find("Recovery pod").isEnabled()) == (
        {"trainer": 1},
        0,
        False,
    )
    user.click("Contract", "A publicist", "Hire him")
    assert world.life.agent == "publicist"


def test_playing_his_moments_by_keyboard_and_reading_what_came_of_them(user, signed):
    rate(signed, 60)
    signed.commands.go_to_match()
    user.window.begin(signed)
    user.click("Go to match")
    page, moments = user.window.page, 0
    assert ("The manager wants" in user.reads(), page.coach) == (True, None)
    user.press(Qt.Key.Key_Space)
    while not page.playback.ended:
        if page.playback.playing:
            page.playback.hurry() if not page.playback.settled else page.playback.advance(0.0)
        elif page.sideline.needs_call:
            moments += 1
            user.press(Qt.Key.Key_1)
        else:
            user.press(Qt.Key.Key_Space)
    own = own_match(page.broadcast.record, user.world.me.id)
    assert (len(own.moments), f"Mark {own.mark}" in user.reads(), own.moments[0].outcome in user.reads()) == (
        moments,
        True,
        True,
    )
    user.click("Your highlights")
    assert isinstance(user.window.page, ReelPage)


def test_asking_the_manager(user, signed):
    rate(signed, 60)
    user.window.begin(signed)
    user.click("My place")
    assert (
        user.shown("The ladder", "Picked as")[0],
        "season that you joined" in user.find("Ask for a transfer…").toolTip(),
    ) == ("Starter", True)
    user.click("Ask for a loan…", "Ask him")
    assert signed.queries.news.letters()[0].body in user.reads()
    user.click("My place", "Ask for a word", "Let my agent decide")
    assert "Your agent chose" in user.reads()


def test_from_his_farewell_to_a_club_of_his_own_and_its_first_match(user, signed):
    with signed.change() as world:
        world.me.age, world.manager.savings = 30, 4_000_000
    user.window.begin(signed)
    user.click("Contract", "Retire…", "Announce it")
    signed.advance(seasons=1, assistants=False)
    user.click("Home")
    assert ("Farewell" in user.reads(), "shop" in sidebar(user)) == (True, False)
    user.click("Found a club…")
    chart, home = user.find("The map", HomeMap), signed.queries.founding.choices().homes[0]
    user.qtbot.mouseClick(chart, LEFT, pos=chart.point(home.place).toPoint())
    user.click("Name the club", "Choose a backer", "The Spiral Bank", "Found it")
    assert (signed.own_club().name, "tactics" in sidebar(user), "YOUR FIRST SQUAD: 0 OF 8" in user.reads()) == (
        home.club_name,
        True,
        True,
    )
    while not isinstance(user.window.page, MatchPage):
        for made in [one for one in user.visible(QPushButton) if one.text().startswith("Make ")]:
            user.click(made)
        user.run_on()
        if user.window.page is user.window.shell:
            user.click("Home")
    user.click("Take the result", "Continue", "Home")
    assert ("First match" in user.reads(), len(user.world.squads[user.world.followed]) >= 8) == (True, True)
    user.click("Career")
    assert "You pay it 5.0M" in user.reads()


def test_a_founder_can_ask_for_someone_else(user):
    start(user, "Found a club")
    user.click("Name the club", "Choose a backer", "Start")
    first = next(one.player for one in user.career.queries.founding.advice().picks if one.step == "advised")
    user.click("Suggest someone else", "Make these 7 offers")
    offered = [one.player for one in user.world.club_contracts[user.world.manager.club] if one.status == "pending"]
    assert (len(offered), first in offered) == (7, False)


def test_offers_that_he_has_answered_are_not_left_unread(user, rookie):
    user.window.begin(rookie)
    user.click("Accept")
    offers = [one for one in rookie.queries.news.letters() if one.kind == "offered_to_you"]
    assert {one.read for one in offers} == {True}


def test_an_open_offer_gives_its_terms_once(user, rookie):
    user.window.begin(rookie)
    letter = next(one for one in rookie.queries.news.letters() if one.kind == "offered_to_you")
    user.window.shell.go(MessageLink(letter.id))
    assert ("of which you keep" in user.reads(), "offer you" in user.reads()) == (True, False)
    user.click("Reject")
    assert ("of which you keep" in user.reads(), "offer you" in user.reads()) == (False, True)


def test_the_weeks_card_follows_a_routine_that_has_moved_on_to_another_skill(user, signed):
    user.window.begin(signed)
    user.click("Extra work", "Repeat every week")
    first = user.screen.week.skill.chosen
    assert "Done this week" in user.reads()
    with signed.change() as world:
        world.me.caps[SKILLS.index(first)] = 95.0
    signed.advance(weeks=2, assistants=False)
    user.window.shell.refresh()
    assert first != user.screen.week.skill.chosen == signed.world.life.skill
    assert "YOUR ROUTINE RUNS ON SUNDAY" in user.reads()


def test_he_can_run_on_toward_his_first_match_as_soon_as_he_has_agreed_terms(user, rookie):
    user.window.begin(rookie)
    assert not user.window.shell.top.to_match.isEnabled()
    user.click("Accept")
    user.run_on()
    assert (rookie.world.me.club is not None, rookie.queries.life.week_is_ending()) == (True, True)


def test_home_gives_his_last_match_with_his_mark_or_without_him(user, signed):
    signed.advance(to_week=7, assistants=False)
    user.window.begin(signed)
    assert "Your mark was" in user.reads()
    with signed.change() as world:
        world.me.injury_days = 60
    signed.advance(weeks=2, assistants=False)
    user.window.shell.refresh()
    assert "Last match, without you: " in user.reads()


@pytest.mark.parametrize(("seasons", "week"), [(0, 8), (0, 16), (1, 6)])
def test_every_screen_of_a_player_who_has_played(user, signed, seasons, week):
    signed.advance(seasons=seasons)
    signed.advance(to_week=min(week, signed.queries.today.weeks))
    user.window.begin(signed)
    for name in sidebar(user):
        user.click(user.window.shell.sidebar.buttons[name])
        assert user.window.shell.page == {"home": "player_home"}.get(name, name)
