from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication

from shockball_desktop.app.matches.broadcast import replay
from shockball_desktop.domain.tactics import Style
from shockball_desktop.match.analysis.explanation import explain
from shockball_desktop.match.events import Kind
from shockball_desktop.match.staging.act import MOMENT
from shockball_desktop.ui.match.win_graph import LEGEND
from tests.ui.user import LEFT


def watch(page, until):
    """Play on at fifty frames to the second of match time, without waiting for the clock."""
    page.playback.play()
    while page.playback.playing and not until():
        page.playback.advance(0.2)


def feed(page):
    return [page.feed.item(row).text() for row in range(page.feed.count())]


def test_the_score_is_nowhere_until_it_has_been_seen(owner):
    owner.window.settings.pause_on_injury = owner.window.settings.half_time_talk = False
    page = owner.go_to_match()
    first_goal = []

    def nothing_leaks():
        playback = page.playback
        goals = [event for event in page.broadcast.record.events if event.kind is Kind.GOAL]
        seen = [goal for goal in goals if goal.tick < playback.tick or playback.moment.seen == goal.tick]
        home, away = page.scoreboard.shown.sides
        assert home.goals + away.goals == len(seen) == sum(line.startswith("GOAL!") for line in feed(page))
        assert page.live.match.tick == playback.tick
        assert playback.moment.clip.cuts_away or (playback.seen == playback.tick) == (playback.moment.phase >= MOMENT)
        first_goal.extend(goal for goal in goals if goal not in seen)
        return playback.tick == 69

    watch(page, nothing_leaks)
    assert first_goal
    assert (page.controls.summary.isEnabled(), page.chances.scrubs, owner.career.export("matches")) == (
        False,
        False,
        [],
    )
    owner.click("Back", "League")
    assert set(owner.shown("Results", "Score")) == {"v"}
    assert set(owner.shown("Table", "P")) == {"0"}
    for screen in ("Home", "Inbox", "History"):
        owner.click(screen)
        assert "–" not in owner.reads()
        assert ("Minute 69" in owner.reads()) == (screen == "Home")
    owner.click("Resume match")
    page = owner.window.page
    watch(page, lambda: False)
    stored = replay(owner.career, page.broadcast.fixture.id)
    assert stored.record.events == page.broadcast.record.events
    assert "PLAYER OF THE MATCH" in owner.reads()
    owner.tab("Players")
    assert sum(map(int, owner.shown(stored.record.sheets[0].name, "G"))) == stored.fixture.home_goals


def test_pauses_highlights_and_steps(owner):
    page = owner.go_to_match()
    owner.click("Watch and coach", "Pause", "Sound, pauses and motion")
    menu = QApplication.activePopupWidget()
    chosen = next(action for action in menu.actions() if action.text() == "Pause after a goal")
    owner.qtbot.mouseClick(menu, LEFT, pos=menu.actionGeometry(chosen).center())
    owner.window.settings.pause_on_injury = False
    owner.press(Qt.Key.Key_Period)
    while page.playback.playing:
        page.playback.advance(0.2)
    assert page.playback.seen == 1
    owner.click("Chances only")
    frames = []
    watch(page, lambda: frames.append(page.playback.tick))
    assert page.playback.frame.outcome.kind is Kind.GOAL
    assert sum(page.playback.frame.score) == 1
    assert min(map(frames.count, range(2, page.playback.tick))) <= 2 < frames.count(page.playback.tick)


def test_why_shows_guesses_numbers_modifiers_and_the_roll(owner):
    page = owner.go_to_match()
    owner.click("Take the result")
    while not any("takes over the ball" in line for line in feed(page)):
        owner.click("Continue")
        page = owner.go_to_match()
        owner.click("Take the result")
    event = next(event for event in reversed(page.broadcast.record.events) if event.kind is Kind.TACKLE)
    item = page.feed.findItems(dict(page.broadcast.lines[event.tick])[event], Qt.MatchFlag.MatchExactly)[0]
    page.feed.scrollToItem(item)
    owner.qtbot.mouseClick(page.feed.viewport(), LEFT, pos=page.feed.visualItemRect(item).center())
    why = page.broadcast.record.whys[event.tick - 1]
    assert explain(page.broadcast.record, page.broadcast.frames[event.tick], why) in owner.reads()
    assert "Initiative" not in owner.reads()
    owner.click("Show the sums")
    text = owner.reads()
    assert text.count("✓") + text.count("✗") == 7
    for one in page.broadcast.record.whys[event.tick - 1].reckonings:
        assert f"{one.total:.1f}" in text
        assert f"{one.roll} → +{one.roll_points:.0f}" in text
    assert "Initiative" in text
    plain = len([line for line in feed(page) if "takes over the ball" not in line])
    assert plain < len(feed(page))
    page.feed.set_verbose(True)
    guesses = sum(line.startswith("Wrong guesses") for line in feed(page))
    changes = sum(event.kind is Kind.ROTATION for event in page.broadcast.record.events)
    assert (len(feed(page)) - plain, guesses > 30, changes > 10) == (guesses + changes, True, True)


def test_coaching_by_hand(owner):
    page = owner.go_to_match()
    watch(page, lambda: page.playback.seen == 10)
    page.playback.pause()
    owner.tab("Coach")
    owner.choose("Style", "All-out defend")
    for _ in range(3):
        owner.click("Substitute")
    assert "no reserve left" in owner.find("Substitute").toolTip()
    owner.click("Skip to the end")
    assert page.broadcast.frames[-1].sides[page.live.side].tactics.style is Style.ALL_OUT_DEFEND
    assert [
        event.tick
        for event in page.broadcast.record.events
        if event.kind is Kind.SUBSTITUTION and event.side == page.live.side
    ] == [11] * 3


def test_any_past_match_can_be_replayed_and_scrubbed(user, veteran):
    user.window.begin(veteran)
    user.click("League")
    user.choose("Division", "Division 1")
    user.choose("Season", "Season 1")
    user.cell("Results", lambda fixture: True, "Score")
    page = user.window.page
    user.qtbot.mouseClick(page.chances, LEFT, pos=QPoint((page.chances.width() - LEGEND) // 2, 20))
    assert page.playback.seen == 35
    user.press(Qt.Key.Key_Left)
    assert page.scoreboard.shown.minute == 34
    user.press(Qt.Key.Key_End)
    assert "{}–{}".format(*page.broadcast.fixture.score) in page.scoreboard.accessibleName()
    user.press(Qt.Key.Key_Escape)
    assert user.window.shell.page == "league"


def test_every_moment_paints_with_or_without_sound(owner):
    owner.window.settings.announcer = True
    owner.window.settings.pause_on_injury = False
    owner.window.shell.console.execute("surge")
    page = owner.go_to_match()
    pictures = set()

    def paint():
        picture = page.arena.grab().toImage().scaled(64, 32)
        pictures.add(bytes(picture.bits()))
        return page.playback.tick > 15

    watch(page, paint)
    assert len(pictures) > 100
