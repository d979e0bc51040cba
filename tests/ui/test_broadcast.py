"""The television view, its cut-aways, half-time, and reels."""

from itertools import combinations, count
from pathlib import Path

import pytest
from PIL import Image
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication, QFileDialog

from shockball_desktop.app.matches.broadcast import Broadcast
from shockball_desktop.domain.links import MatchLink
from shockball_desktop.match.analysis.turning_points import turning_points
from shockball_desktop.match.events import AWAY, HOME, Kind
from shockball_desktop.match.replay.packing import unpack
from shockball_desktop.match.staging import clips
from shockball_desktop.match.staging.clips import Moment, Scene
from shockball_desktop.match.story import Story
from shockball_desktop.ui.match.arena.kits import Kit
from shockball_desktop.ui.match.arena.labels import place_names
from shockball_desktop.ui.match.arena.lens import Lens
from shockball_desktop.ui.match.reel_page import ReelPage
from shockball_desktop.ui.match.touchline.diagrams import draw_call
from shockball_desktop.ui.theme import ink
from shockball_desktop.ui.widgets.painting import blank, painting
from tests.builders import match
from tests.ui.user import LEFT, banner_of

OLD_REPLAYS = sorted((Path(__file__).parents[1] / "match" / "replays").glob("*.format-*"))


def watching(user, record=None):
    user.window.pages.watch(Broadcast(record or match(seed=1).finish().record(), Story(1)))
    user.settle()
    return user.window.page


def play_until(page, reached):
    page.playback.play()
    while page.playback.playing and not reached():
        page.playback.advance(0.25)


def first_goal(page):
    return next(event for event in page.broadcast.record.events if event.kind is Kind.GOAL)


def test_any_key_or_a_click_skips_a_cut_away(user):
    page = watching(user)
    page.playback.seek(first_goal(page).tick - 1)
    play_until(page, lambda: page.arena.moment.clip.scene is Scene.CELEBRATION)
    user.press(Qt.Key.Key_J)
    assert page.arena.moment.clip.scene is Scene.REPLAY
    user.qtbot.mouseClick(page.arena, LEFT)
    assert (page.playback.playing, page.playback.settled, page.playback.tick) == (True, True, first_goal(page).tick)


def test_space_in_a_cut_away_also_pauses(user):
    page = watching(user)
    page.playback.seek(first_goal(page).tick - 1)
    play_until(page, lambda: page.arena.moment.clip.scene is Scene.CELEBRATION)
    user.press(Qt.Key.Key_Space)
    assert (page.playback.playing, page.playback.settled, page.playback.tick) == (False, True, first_goal(page).tick)


def test_with_reduced_motion_the_camera_stays_still(user):
    def stands(page):
        seen = set()
        page.playback.seek(first_goal(page).tick - 2)
        user.settle()

        def look():
            sky = page.arena.grab().toImage().copy(14, 2, 160, 30)
            seen.add(bytes(sky.bits()))
            return page.playback.tick > first_goal(page).tick

        play_until(page, look)
        return len(seen)

    assert stands(watching(user)) > 5
    user.window.settings.reduced_motion = True
    assert stands(watching(user)) == 1


def test_the_tactical_camera_is_a_key_away_and_is_remembered(user):
    page = watching(user)
    page.playback.seek(5)
    before = page.arena.grab().toImage()
    user.press(Qt.Key.Key_T)
    assert page.arena.grab().toImage() != before
    assert watching(user).arena.manner.tactical


def test_names_never_overlap(user):
    page = watching(user)
    stage, cast = page.broadcast.choreographer, page.arena.picture.cast
    for tick in range(1, 71):
        for lens in (Lens(QPointF(), 300), Lens(QPointF(), 250, overhead=True)):
            boxes = place_names(cast, lens, stage.act(tick), Moment(clips.still(stage, tick), 1), 1.0, None).values()
            assert (len(boxes), any(one.intersects(other) for one, other in combinations(boxes, 2))) == (8, False)


def test_a_click_on_a_player_shows_his_card(user):
    page = watching(user)
    page.playback.seek(5)
    before, picture = page.arena.grab().toImage(), page.arena.picture
    spot = next(spot for x in range(0, 800, 10) if picture.player_at(spot := QPointF(x, 270)))
    user.qtbot.mouseClick(page.arena, LEFT, pos=spot.toPoint())
    assert page.broadcast.record.name(*picture.player_at(spot)) in page.arena.accessibleDescription()
    assert page.arena.grab().toImage() != before


@pytest.mark.parametrize("file", OLD_REPLAYS, ids=lambda file: file.name)
def test_a_replay_of_an_earlier_release_plays_in_the_new_view(user, file):
    page = watching(user, unpack(file.read_bytes()))
    user.window.settings.pause_on_injury, scenes = False, set()

    def paint():
        if (
            shown := (page.arena.moment.clip.scene, page.playback.frame.outcome and page.playback.frame.outcome.kind)
        ) not in scenes:
            scenes.add(shown)
            page.arena.grab()

    play_until(page, paint)
    assert page.playback.ended
    assert {Scene.PLAY, Scene.CELEBRATION, Scene.REPLAY, Scene.NOTICE} <= {scene for scene, _ in scenes}
    assert page.report.account.story in user.reads()
    assert "LANES" not in user.reads()


def test_the_win_graph_labels_turning_points_once_they_have_been_seen(user):
    played = next(one for seed in count() if (one := match(seed=seed).finish()).score == (2, 1))
    page = watching(user, played.record())
    assert page.chances.labels() == []
    user.click("Skip to the end")
    labels, biggest = page.chances.labels(), turning_points(page.broadcast.timeline, 70)[0]
    scorer, score = played.record().name(biggest.side, biggest.actor), page.broadcast.frames[biggest.tick].score
    assert labels[0][1] == "{} {}–{}".format(scorer.split()[-1], *score)
    assert not any(one.intersects(other) for (one, _), (other, _) in combinations(labels, 2))


def test_half_time_waits_for_a_decision_whose_odds_are_true(owner):
    owner.window.settings.pause_on_injury = False
    page = owner.go_to_match()
    owner.click("Watch and coach")
    while page.playback.tick < 35:
        play_until(page, lambda: False)
    stay, *_, effort = page.sideline.half_time.choices
    assert (page.playback.seen, banner_of(page).kind, stay.title) == (35, Kind.HALF_TIME, "Carry on")
    owner.press(Qt.Key(ord(str(len(page.sideline.half_time.choices)))))
    told = page.sideline.touchline.view()
    assert (told.tactics.style, told.tactics.boost, told.delegated) == (
        effort.order["style"],
        effort.order["boost"],
        False,
    )
    assert told.chances == pytest.approx(effort.chances, abs=0.002)
    assert (page.playback.playing, page.sideline.half_time.isVisible()) == (True, False)


def test_half_time_offers_a_match_to_the_reserve_who_has_waited_longest(user, career):
    career.advance(to_week=4)
    with career.change() as world:
        for player in world.squads[world.manager.club]:
            player.benched = 3
    user.window.begin(career)
    user.window.settings.pause_on_injury = False
    page = user.go_to_match()
    user.click("Watch and coach")
    while page.playback.tick < 35:
        play_until(page, lambda: False)
    swap = next(one for one in page.sideline.half_time.choices if "coming" in one.order)
    touchline = page.sideline.touchline
    ours = touchline.match.sides[touchline.side]
    going, coming = (ours.roster[swap.order[name]] for name in ("going", "coming"))
    assert (coming in ours.reserves, going in ours.field + ours.bench) == (True, True)
    user.click(swap.title)
    assert (coming in ours.field + ours.bench, going in ours.field + ours.bench) == (True, False)
    assert touchline.view().chances == pytest.approx(swap.chances, abs=0.002)


def test_a_final_ends_in_a_ceremony_and_then_the_report(user, veteran):
    user.window.begin(veteran)
    final = next(one for one in veteran.archive.fixtures(1) if one.is_final)
    user.window.shell.go(MatchLink(final.id))
    page = user.window.page
    page.playback.seek(len(page.broadcast.frames) - 2)
    play_until(page, lambda: page.playback.celebrating)
    assert (page.arena.isVisible(), final.clubs[page.arena.moment.clip.side]) == (True, final.winner)
    page.arena.grab()
    user.press(Qt.Key.Key_J)
    assert f"{veteran.club(final.winner).name} win the cup" in user.reads()


@pytest.mark.parametrize(("name", "kind"), [("goal.gif", "GIF"), ("goal", "WEBP")])
def test_a_goal_is_saved_as_an_animation(user, tmp_path, monkeypatch, name, kind):
    user.window.settings.reduced_motion = True
    watching(user)
    user.click("Skip to the end")
    user.tab("Goals")
    user.click("Watch or save")
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "out" / name), ""))
    user.click("Save as an animation…")
    (file,) = (tmp_path / "out").iterdir()
    with Image.open(file) as saved:
        assert (saved.format, saved.n_frames > 8 * user.window.page.reel.seconds) == (kind, True)
    assert str(file) in user.reads()


def test_a_wrong_name_or_a_cancel_writes_nothing(user, tmp_path):
    watching(user)
    user.click("Highlights")
    page, folder = user.window.page, tmp_path / "out"
    page.save(folder / "reel.mp4")
    assert "End it with .webp or .gif." in user.reads()
    user.click("Close")
    page.startTimer(0)
    page.timerEvent = lambda _: (box := QApplication.activeModalWidget()) and box.reject()
    page.save(folder / "reel.webp")
    assert not folder.exists()


def test_a_rounds_best_goals_play_as_a_reel(user, veteran):
    user.window.begin(veteran)
    user.click("League")
    user.choose("Season", "Season 1")
    round_ = {fixture.id for fixture in user.screen.results.rows}
    user.click("Best goals")
    page = user.window.page
    goals = [(shown, clip.event) for shown, clip in page.reel.parts if clip.scene is Scene.CELEBRATION]
    assert (isinstance(page, ReelPage), 0 < len(goals) <= 5) == (True, True)
    assert {shown.fixture.id for shown, _ in goals} <= round_
    while page.playing:
        page.advance(2.0)
        page.arena.grab()
    user.click("Again")
    assert (page.playing, page.seconds < 1) == (True, True)
    user.press(Qt.Key.Key_Escape)
    assert user.window.shell.page == "league"


@pytest.mark.parametrize("assisted", [True, False])
def test_the_front_page_carries_the_account_whoever_picks_the_team(owner, assisted):
    owner.career.commands.delegate("match day", assisted)
    page = owner.go_to_match()
    played = page.broadcast.fixture.id
    owner.click("Take the result")
    account = page.report.account
    assert account.story in owner.reads()
    owner.click("Continue", "News")
    assert account.story in owner.reads()
    owner.tab("All the news")
    owner.cell(
        "Messages", lambda letter: letter.kind == "match_attended" and MatchLink(played) in letter.links, "Subject"
    )
    assert account.story in owner.reads()


def test_the_diagrams_point_the_way_that_the_side_with_the_ball_attacks(owner):
    page, sides = owner.go_to_match(), set()
    owner.press(Qt.Key.Key_3)
    while len(sides) < 2:
        play_until(page, lambda: False)
        if menu := page.sideline.touchline.calls():
            sides.add(attack := page.playback.frame.holder[0])
            assert {made.attack for made in page.sideline.deck.buttons.values()} == {attack}
            page.sideline.touchline.call(next(one.call for one in menu.choices if not one.refusal))

    def lob(attack):
        picture = blank(60, 40, 1.0)
        with painting(picture) as painter:
            draw_call(painter, QRectF(picture.rect()), "lob", page.sideline.touchline.plays[4], "accent", attack)
        image = picture.toImage()
        ball = [x for x in range(60) for y in range(40) if image.pixelColor(x, y) == ink("text")]
        return sum(ball) / len(ball)

    assert lob(HOME) < 30 < lob(AWAY)


def test_a_white_kit_is_darkened_outside_the_arena_in_the_light_theme_only(user):
    kit = Kit("Whites", "#E8ECF5", "#C62F45", print)
    assert kit.mark == kit.colour
    user.window.settings.theme = "light"
    user.window.apply_theme()
    assert QColor(kit.mark).lightness() < 170
