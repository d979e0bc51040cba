from collections import Counter
from dataclasses import replace
from itertools import count, cycle

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QSpinBox

from shockball_desktop.app.career import open_career
from shockball_desktop.app.matches.broadcast import replay
from shockball_desktop.app.matches.touchline import Mode
from shockball_desktop.domain.clocks import AtGameLimit, AtLimit
from shockball_desktop.match.calling.clock import Phase, presets
from shockball_desktop.match.events import TURNOVERS, Kind
from tests.builders import RULES
from tests.ui.user import banner_of

_HOURS = count(10**9, 3600)


def run_on(page):
    while page.playback.playing:
        page.playback.advance(1.0)


def call_by_keyboard(user, page, until):
    """Returns the calls that he typed, by tick."""
    typed, plays, defences = {}, cycle("1Q2W3E4R56"), cycle("1234")
    run_on(page)
    while not (page.playback.ended or until()):
        touchline = page.sideline.touchline
        if touchline.injured:
            key = "1"
        elif situation := touchline.situation:
            ours = situation.attack.index == touchline.side
            key = next(defences) if not ours else "S" if situation.distance <= 1 else next(plays)
            typed[page.playback.tick + 1] = page.sideline.deck.button_for(key).call
        else:
            key = " "
        user.press(Qt.Key(ord(key)))
        run_on(page)
    return typed


def test_a_key_in_mid_play_cuts_the_play_short_and_calls_nothing(owner):
    page = owner.go_to_match()
    owner.press(Qt.Key.Key_3)
    run_on(page)
    tick = page.playback.tick
    owner.press(Qt.Key.Key_1)
    page.playback.advance(0.01)
    owner.press(Qt.Key.Key_2)
    assert (page.playback.playing, page.playback.seen, page.live.match.tick) == (False, tick + 1, tick + 1)


def wait(page, seconds):
    """The page's own timer is stopped, so that only this time passes."""
    page.sideline.findChild(QTimer).blockSignals(True)
    start = next(_HOURS)
    for now in range(start, start + seconds + 1):
        if not page.playback.playing and not page.playback.ended:
            page.sideline.tell(now)


def test_a_whole_match_is_called_by_keyboard(owner):
    owner.window.settings.matrix_line = True
    page = owner.go_to_match()
    owner.press(Qt.Key.Key_3)
    typed = call_by_keyboard(owner, page, lambda: page.playback.tick > 10)
    assert not page.sideline.deck.matrix.isVisible()
    typed |= call_by_keyboard(owner, page, lambda: page.playback.tick > 50 and page.playback.frame.exchange)
    assert page.sideline.deck.matrix.text().count("/") == 7 and page.sideline.deck.matrix.isVisible()  # noqa: PT018
    assert f"“{page.playback.frame.exchange.thought.words()}”" in owner.reads()
    typed |= call_by_keyboard(owner, page, lambda: False)
    frames = replay(owner.career, page.broadcast.fixture.id).frames
    side = page.live.side
    assert {one.tick: one.exchange[one.outcome.side != side] for one in frames if one.exchange} == typed
    assert all(one.exchange or one.outcome.kind is Kind.KICKOFF for one in frames[1:])
    owner.press(Qt.Key.Key_Space)
    assert owner.window.page is owner.window.shell


def test_buttons_show_counts_and_chances_and_say_why_not(owner):
    page = owner.go_to_match()
    owner.click("Call every play")
    touchline = page.sideline.touchline

    def far_out():
        situation = touchline.situation
        return (
            page.playback.tick > 20
            and situation
            and situation.attack.index == touchline.side
            and situation.distance > 2
        )

    typed = list(call_by_keyboard(owner, page, far_out).values())
    assert "Shoot from within 3" in owner.find("Shot").toolTip()
    assert "Make a call" in owner.find("Play").toolTip()
    flick = owner.find("Flick")
    assert (flick.count, flick.chance) == (
        typed.count("flick"),
        touchline.situation.chances("flick")[touchline.calls().look],
    )
    assert f"{flick.chance:.0%} of the time if their look is honest" in " ".join(flick.accessibleDescription().split())
    owner.click(flick)
    run_on(page)
    owner.tab("Why?")
    assert "Flick met" in owner.reads()
    tick = page.playback.tick
    owner.press(Qt.Key.Key_C)
    page.playback.play()
    while page.playback.seen < tick + 3:
        page.playback.advance(1.0)
    owner.click("Call plays")
    run_on(page)
    assert [frame.exchange for frame in page.broadcast.frames[tick + 1 : tick + 4]] == [None] * 3
    assert touchline.holds


def test_closing_the_game_in_mid_match_resumes_with_the_same_state_and_clocks(owner):
    page = owner.go_to_match()
    page.sideline.findChild(QTimer).blockSignals(True)
    owner.click("Coach's clock", "Call every play")
    assert page.sideline.touchline.clock.rules == presets(RULES)["blitz"]
    wait(page, 33)
    owner.click("Kick off")
    call_by_keyboard(owner, page, lambda: page.playback.tick > 24 and page.sideline.touchline.situation)
    wait(page, 6)
    owner.press(Qt.Key.Key_B)
    wait(page, 20)
    clock, events, look = replace(page.sideline.touchline.clock), page.live.match.events, page.sideline.deck.look.text()
    assert (clock.phase, clock.phase_used, clock.buffer_left, clock.break_left) == (Phase.TURN, 6, 40, 280)
    path = owner.career.save.path
    owner.window.close()
    owner.window.show()
    owner.window.begin(open_career(path))
    owner.window.shell.top.day.click()
    page = owner.window.page
    assert (page.sideline.touchline.clock, page.live.match.events, page.sideline.deck.look.text()) == (
        clock,
        events,
        look,
    )
    wait(page, 286)
    assert "cautious choice" in owner.reads()


def test_an_exhibition_with_a_clock_of_your_own_resumes_and_can_be_forfeited(user):
    user.click("Exhibition")
    assert "No exhibition" in user.find("Resume the last one").toolTip()
    user.cell("Away", lambda club: club.id == 1, "Club")
    user.click("Play")
    assert "cannot play itself" in user.reads()
    user.cell("Away", lambda club: club.id == 30, "Club")
    user.choose("Difficulty", "Ludicrous")
    user.click("Play", "Edit…")
    user.find("Buffer", QSpinBox).setValue(0)
    user.find("Turn: free time", QSpinBox).setValue(0)
    assert "no time at all" in user.find("Use this clock").toolTip()
    user.find("Buffer", QSpinBox).setValue(60)
    user.find("Game limit", QSpinBox).setValue(9)
    user.choose("At the game limit", "Forfeit")
    user.click("Use this clock", "Call every play", "Kick off")
    page = user.window.page
    assert (page.live.match.setup.away.offence, page.sideline.touchline.clock.rules.at_game_limit) == (
        RULES.difficulty["ludicrous"].offence,
        AtGameLimit.FORFEIT,
    )
    call_by_keyboard(user, page, lambda: page.playback.tick > 8)
    events = page.live.match.events
    user.click("Back", "Resume the last one")
    page = user.window.page
    assert page.live.match.events == events
    wait(page, 9)
    assert "match is forfeited" in user.reads()
    assert user.window.page.scoreboard.accessibleName().endswith(", Forfeit")
    assert not user.window.page.chances.isVisible()
    user.click("Continue")
    assert not user.find("Resume the last one").isEnabled()


def test_an_exhibition_between_a_careers_clubs_leaves_it_alone(user):
    user.click("Quick Start")
    name, path = user.world.clubs[1].name, user.career.save.path
    user.window.shell.asked_for.emit("title")
    before = path.read_bytes()
    user.click("Exhibition")
    user.window.page.league.setCurrentIndex(1)
    user.window.page.league.activated.emit(1)
    user.click("Play", "Take the result")
    assert (user.window.page.broadcast.record.sheets[0].name, "PLAYER OF THE MATCH" in user.reads()) == (name, True)
    assert path.read_bytes() == before


def test_praise_for_a_call_agrees_with_the_play_and_no_banner_hides_the_next(owner):
    page, said = owner.go_to_match(), Counter()
    owner.press(Qt.Key.Key_3)

    def note_verdict():
        frame = page.playback.frame
        if frame.exchange:
            lost = (frame.outcome.side == page.sideline.touchline.side) == (frame.outcome.kind in TURNOVERS)
            said[
                page.sideline.deck.said.text().partition(f"{page.sideline.touchline.rival_coach}:")[0].strip(), lost
            ] += 1
        if page.sideline.needs_call and not page.sideline.touchline.injured:
            assert banner_of(page) is None

    call_by_keyboard(owner, page, note_verdict)
    shots = {
        ("✓ You had to shoot, and scored.", False),
        ("✗ You had to shoot, and were stopped.", True),
        ("✗ You had to shoot, and missed.", True),
        ("✗ The shot beat their defence, but went wide.", True),
        ("✓ The shot got through, but went wide.", False),
    }
    assert set(said) - shots == {
        ("✓ Even calls, and you won the play.", False),
        ("✗ Even calls, and they won the play.", True),
        ("✓ You outguessed them.", False),
        ("✗ The right call, but they won the play.", True),
        ("✓ The wrong call, but you won the play.", False),
        ("✗ They outguessed you.", True),
    }


def test_a_call_that_the_clock_makes_is_not_the_users_guess(owner):
    page = owner.go_to_match()
    rules = next(one for one in presets(RULES).values() if one and one.at_limit is AtLimit.AUTOMATIC_CALL)
    page.sideline.touchline.start(Mode.CALL, replace(rules, game_limit=None))
    page.sideline.changed.emit()
    owner.click("Kick off")
    said = []
    while page.playback.tick < 20:
        run_on(page)
        said.append(page.sideline.deck.said.text())
        wait(page, 600)
        assert page.sideline.deck.said.text() == ""
    assert len(told := [line for line in said if line]) > 10
    assert [line for line in told if not line.startswith(f"{page.sideline.touchline.rival_coach}: “")] == []


def test_a_receiver_is_named_by_key_and_the_buttons_show_his_chances(owner):
    page = owner.go_to_match()
    owner.press(Qt.Key.Key_3)
    touchline, lob = page.sideline.touchline, page.sideline.deck.buttons["lob"]
    call_by_keyboard(owner, page, lambda: (menu := touchline.calls()) and menu.attacking and menu.distance > 3)
    shown = {}
    for key in (Qt.Key.Key_Z, Qt.Key.Key_X, Qt.Key.Key_V):
        owner.press(key)
        shown[lob.receiver] = lob.chance
    assert (len(shown), len(set(shown.values())) > 1) == (3, True)
    owner.press(Qt.Key.Key_5)
    assert owner.world.state.live_orders[-1]["receiver"] == list(shown)[-1]


def test_two_people_call_at_one_keyboard(user):
    user.click("Exhibition", "Two players", "Play", "Call every play")
    page = user.window.page
    touchline = page.sideline.touchline
    while page.playback.tick < 25:
        run_on(page)
        menu = None if touchline.injured else touchline.calls()
        key = "1" if menu is None else "8" if not menu.attacking else "S" if menu.must_shoot else "1"
        user.press(Qt.Key(ord(key if menu or touchline.injured else " ")))
    run_on(page)
    called = [frame.exchange for frame in page.broadcast.frames if frame.exchange]
    assert len(called) > 15
    assert {(one.play, one.defence, one.shown) for one in called} <= {("flick", "zone", ""), ("shot", "zone", "")}
    assert "met Zone." in page.sideline.deck.said.text()
