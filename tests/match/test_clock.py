from dataclasses import asdict, replace
from math import inf

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shockball_desktop.domain.clocks import AtGameLimit, AtLimit
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.match.calling.clock import ClockRules, CoachClock, Phase, PhaseRules, presets
from tests import builders

SETUP, TURN, RESPONSE = Phase
AUTOMATIC = AtLimit.AUTOMATIC_CALL
PRESETS = presets(builders.RULES)
RULES = ClockRules(buffer=20, turn=PhaseRules(True, 10, 25), breaks=2, break_length=300)


def begun(rules=RULES, phase=TURN, **changes):
    clock = CoachClock(replace(rules, **changes))
    clock.begin(phase, 1)
    return clock


@pytest.mark.parametrize(
    ("preset", "limits", "ruling", "buffer_left"),
    [
        ("hard-limits", (180, 240, 30), AUTOMATIC, (0, 0, 0)),
        ("chess-clock", (4500, 4500, 4500), AtGameLimit.FORFEIT, (0, 0, 0)),
        ("tournament", (570, 570, 480), AUTOMATIC, (0, 0, 0)),
        ("tournament-capped", (240, 240, 60), AUTOMATIC, (330, 330, 420)),
        ("blitz", (75, 12, 15), AUTOMATIC, (0, 37, 38)),
    ],
)
def test_each_preset_on_both_sides_of_each_limit(preset, limits, ruling, buffer_left):
    for phase, limit, left in zip(Phase, limits, buffer_left, strict=True):
        clock = begun(PRESETS[preset], phase)
        assert (clock.phase_left, clock.run(limit - 1), clock.run(1), clock.buffer_left) == (limit, None, ruling, left)


def test_phases_share_the_buffer_and_free_time_is_not_saved():
    clock = begun()
    clock.run(4)
    clock.begin(TURN, 2)
    clock.run(18)
    assert (clock.buffer_left, clock.game_used) == (12, 22)
    clock.begin(TURN, 2)
    assert clock.phase_left == 7
    clock.begin(SETUP, 2)
    assert clock.phase_left == 12


def test_with_no_policy_the_clocks_go_negative():
    clock = begun(at_limit=AtLimit.NOTHING, game_limit=30)
    assert (clock.run(40), clock.phase_left, clock.buffer_left, clock.game_left) == (None, -15, -10, -10)
    clock.begin(TURN, 2)
    assert clock.phase_left == 10


@pytest.mark.parametrize("policy", [AtLimit.WARNING, AtLimit.TIME_OUT])
def test_a_warning_or_a_time_out_comes_once_a_phase(policy):
    clock = begun(at_limit=policy)
    assert [clock.run(25), clock.run(3), clock.phase_left] == [policy, None, -3]
    clock.begin(TURN, 2)
    assert clock.run(12) is policy


@pytest.mark.parametrize("policy", list(AtGameLimit)[1:])
def test_the_game_limit_outranks_the_phase_and_holds_for_every_later_one(policy):
    clock = begun(game_limit=25, at_game_limit=policy)
    assert (clock.run(99), clock.game_left) == (policy, 0)
    clock.begin(TURN, 2)
    assert clock.run(0) is policy
    assert begun(game_limit=26, at_game_limit=policy).run(99) is AUTOMATIC


def test_extra_time_adds_to_both():
    clock = begun(game_limit=60, extra_limit=30, extra_buffer=5)
    clock.extra_time = True
    assert (clock.game_left, clock.buffer_left, begun().game_left) == (90, 25, inf)


def test_a_break_stops_the_clocks_until_it_runs_out():
    clock = begun()
    for _ in range(2):
        clock.take_break()
        with pytest.raises(Refusal, match="on a break"):
            clock.take_break()
        clock.run(299)
        clock.run(3)
    assert (clock.phase_used, clock.game_used, clock.breaks_left) == (4, 4, 0)
    with pytest.raises(Refusal, match="no break left"):
        clock.take_break()


def test_it_runs_only_while_it_is_being_told_the_time():
    clock = begun()
    for now in (100, 101, 102, 5000, 5001, 4000, 4001):
        clock.tell(now)
    clock.stop()
    clock.tell(4002)
    assert clock.phase_used == 4


@given(st.sampled_from(list(PRESETS.values())), st.lists(st.tuples(st.sampled_from(Phase), st.integers(0, 400))))
def test_no_preset_is_overdrawn_and_a_clock_comes_back_as_it_was_kept(rules, turns):
    clock = CoachClock(rules)
    for tick, (phase, seconds) in enumerate(turns):
        clock.begin(phase, tick)
        clock.run(seconds)
        assert min(clock.phase_left, clock.buffer_left, clock.game_left) >= 0
    assert CoachClock.read(asdict(clock)) == clock


@pytest.mark.parametrize(
    "changes", [{"buffer": -1}, {"buffer": 10**6}, {"breaks": 21}, {"buffer": 0}, {"buffer": float("nan")}]
)
def test_impossible_clocks_are_refused(changes):
    with pytest.raises(Refusal):
        replace(RULES, **changes)
