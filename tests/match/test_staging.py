"""What is drawn is what happened."""

from functools import cache

import pytest

from shockball_desktop.match.events import Kind, direction
from shockball_desktop.match.replay.timeline import Timeline
from shockball_desktop.match.staging import camera, clips, highlights
from shockball_desktop.match.staging.act import MOMENT
from shockball_desktop.match.staging.choreography import Choreographer
from shockball_desktop.match.staging.clips import Moment, Scene
from shockball_desktop.match.staging.crowd import roused
from shockball_desktop.match.staging.poses import DEPTH, GOAL, RING, RING_HEIGHT, TALL
from shockball_desktop.match.staging.soundtrack import crowd_volume
from shockball_desktop.match.story import Venue
from tests.builders import match

PHASES = [step / 100 for step in range(101)]


@cache
def staged():
    return [Choreographer(Timeline(match(seed=seed).finish().record())) for seed in range(8)]


def acts(kind, play="", wanted=lambda event: True):
    found = [
        (event, one.act(event.tick))
        for one in staged()
        for event in one.timeline.record.events
        if event.kind is kind and play in ("", event.play) and wanted(event)
    ]
    assert found
    return found


def moves(act, who):
    return [cue.move for cue in act.cues[who] if cue.starts >= 0]


def test_a_flick_along_a_flank_hits_the_wall_and_one_in_the_centre_does_not():
    for event, act in acts(Kind.PASS, "flick"):
        assert (max(abs(act.ball(phase).place.imag) for phase in PHASES) == pytest.approx(DEPTH)) == bool(event.lane)


def test_a_give_and_go_comes_back():
    for event, act in acts(Kind.PASS, "give-and-go"):
        giver, mate = (event.side, event.actor), (event.side, event.mate)
        for phase, who in ((0.1, giver), (0.3, mate), (0.46, giver), (0.66, mate)):
            assert abs(act.ball(phase).place - act.place(who, phase)) < 0.03


def test_a_lob_goes_over_a_comet_higher_and_a_threader_along_the_floor():
    def tops(play):
        return [max(act.ball(phase).height for phase in PHASES[30:60]) for _, act in acts(Kind.PASS, play)]

    assert max(tops("threader")) < TALL / 3
    assert max(tops("cross")) < 1.2 * TALL < 1.8 * TALL < min(tops("lob")) <= max(tops("lob")) < min(tops("comet"))


@pytest.mark.parametrize(("play", "move"), [("drive", "fall"), ("convoy", "fall"), ("sweep", "dive")])
def test_a_beaten_challenger_ends_on_the_floor(play, move):
    for event, act in acts(Kind.RUN, play, lambda event: event.rival >= 0):
        assert move in moves(act, (1 - event.side, event.rival))


def test_a_convoy_has_two_blockers_in_front():
    for event, act in acts(Kind.RUN, "convoy"):
        blockers = [who for who in act.tracks if who[0] == event.side and "screen" in moves(act, who)]
        runner = act.place((event.side, event.actor), 0.5)
        assert [(act.place(who, 0.5) - runner).real * direction(event.side) > 0 for who in blockers] == [True, True]


def test_a_tackle_is_made_within_reach_and_fells_the_runner():
    for event, act in acts(Kind.TACKLE):
        runner, tackler = (event.side, event.actor), (1 - event.side, event.rival)
        assert abs(act.place(runner, 0.55) - act.place(tackler, 0.55)) < TALL
        assert "fall" in moves(act, runner)


@pytest.mark.parametrize("kind", [Kind.GOAL, Kind.SHOT_MISSED, Kind.SHOT_BLOCKED])
def test_only_a_goal_goes_through_the_ring(kind):
    for event, act in acts(kind):
        ball = act.ball(MOMENT)
        off = abs(complex(abs(ball.place - direction(event.side) * GOAL), ball.height - RING_HEIGHT))
        assert (off < RING) == (kind is Kind.GOAL)


def test_a_goal_has_slow_motion_a_celebration_and_a_closer_replay_unless_motion_is_reduced():
    stage = staged()[0]
    goals = (event for event in stage.timeline.record.events if event.kind is Kind.GOAL)
    goal = next(event for event in goals if not stage.act(event.tick).hand_over)
    before, slow, _, celebration, replay = clips.of_tick(stage, goal.tick, cinematic=True)
    assert slow.seconds > 2 * before.seconds
    assert (celebration.scene, replay.scene) == (Scene.CELEBRATION, Scene.REPLAY)
    zooms = [camera.framing(stage, Moment(clip, at)).zoom for clip, at in ((before, 0), (slow, 0.5), (replay, 0.5))]
    assert 1 == zooms[0] < zooms[1] < zooms[2]
    assert [clip.scene for clip in clips.of_tick(stage, goal.tick, cinematic=False)] == [Scene.PLAY, Scene.CELEBRATION]


def test_highlights_have_every_goal_in_order_and_last_about_forty_seconds():
    for stage in staged():
        reel = highlights.of_match(stage, cinematic=True)
        goals = [event for event in stage.timeline.record.events if event.kind is Kind.GOAL]
        assert [clip.event for clip in reel if clip.scene is Scene.CELEBRATION] == goals
        assert [clip.tick for clip in reel] == sorted(clip.tick for clip in reel)
        assert 35 < sum(clip.seconds for clip in reel) < 50


def test_a_change_of_ballhandler_is_given_a_second_of_its_own():
    changes = [(one, tick) for one in staged() for tick in range(1, 71) if one.act(tick).hand_over]
    assert changes
    for stage, tick in changes:
        first, second, *_ = clips.play(stage, tick, slow_motion=True)
        assert (first.seconds > 1, first.ends) == (True, second.starts)
        assert stage.act(tick).hand_over[1] == stage.act(tick - 1).ball(1).holder


def test_the_crowd_is_louder_for_a_shot_louder_still_for_a_goal_and_quieter_in_a_small_ground():
    stage = staged()[0]
    goal = next(one for one in stage.timeline.record.events if one.kind is Kind.GOAL and one.side == 0)

    def volume(tick, phase, size=5):
        moment = Moment(clips.Clip(Scene.PLAY, tick, 0, 1, 1), phase)
        return crowd_volume(Venue(size=size), roused(stage.timeline.frames, stage.act(tick), moment), 0.0, 9.0)

    assert volume(1, 0.1) < volume(goal.tick, 0.5) < volume(goal.tick, 0.8) > volume(goal.tick, 0.8, size=1)
