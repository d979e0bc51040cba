from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from benchmarks import callers
from benchmarks.match_balance import decided
from shockball_desktop.app.lab.sparring import Bout
from shockball_desktop.app.matches.views import call_menu
from shockball_desktop.domain.calls import DEFENCES, NO_CALL, cautious_play
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.tactics import Style
from shockball_desktop.match.analysis.call_review import review_calls
from shockball_desktop.match.calling.caller import calls_behind
from shockball_desktop.match.calling.habits import Habits, Theory
from shockball_desktop.match.calling.verdict import verdict
from shockball_desktop.match.engine.journal import catch_up, noted
from shockball_desktop.match.engine.match import Match
from shockball_desktop.match.engine.orders import Order
from shockball_desktop.match.engine.playbook import playbook, shift
from shockball_desktop.match.events import HOME, Event, Kind
from shockball_desktop.match.replay.packing import pack, unpack
from shockball_desktop.match.replay.timeline import Timeline
from shockball_desktop.match.replay.why import Exchange
from shockball_desktop.match.sport import PASS, RUN, SHOT
from tests.builders import CLASSIC, RULES, SHIPPED, match, of_kind, team

PLAYS = playbook(RULES)


def reach(wanted, seed=1):
    played = match(seed=seed)
    while not ((situation := played.situation(HOME)) and wanted(situation)):
        played.step()
    return played, situation


def call_through(played, seed=0):
    """Each called tick's situation, with the chances as they were shown beforehand."""
    rng = Random(seed)
    while not played.over:
        if situation := played.situation(HOME):
            shown = {play: situation.chances(play) for play in situation.plays}
            played.give(Order(HOME, call=rng.choice(situation.calls_for(HOME))))
        played.step()
        if situation:
            yield situation, shown, played.whys[-1]


def test_six_passes_four_runs_and_a_shot_meet_four_defences():
    assert Counter(play.move for play in PLAYS.values()) == {PASS: 6, RUN: 4, SHOT: 1}
    for defence in DEFENCES:
        shifts = [play.matchup(defence) for play in PLAYS.values()]
        assert min(shifts) <= -3 and max(shifts) >= 3  # noqa: PT018


def test_a_chance_by_value():
    played = match(team(vision=50.0), team(101), rules=CLASSIC)
    played.step()
    situation = played.situation(HOME)
    assert situation.challenge(situation.contest("cross", "zone"), 1).lead == pytest.approx(7.8, abs=0.2)
    # 7.8 outcomes ahead, he loses only to a roll at least 8 higher: 12 + 11 + ... + 1 pairs of the 400.
    assert situation.chances("cross") == pytest.approx(
        {"zone": 322 / 400, "rush": 322 / 400, "wall": 364 / 400, "press": 264 / 400}
    )


def test_the_chances_shown_are_the_ones_rolled_and_the_sums_add_up():
    expected, won, rolls = 0.0, 0, {-1: set(), 0: set(), 1: set()}
    for seed in range(50):
        played = match(seed=seed)
        for situation, shown, why in call_through(played, seed):
            ours, theirs = why.reckonings
            event = next(one for one in reversed(played.events) if one.kind.is_outcome)
            success = event.kind in (Kind.RUN, Kind.PASS, Kind.GOAL)
            got_past = success or event.kind is Kind.SHOT_MISSED
            assert abs(ours.total - theirs.total) < 1 or got_past == (ours.total > theirs.total)
            if success and why.move != SHOT:
                gained = situation.distance - (5 - event.ball * situation.attack.direction)
                assert gained == min(situation.distance - 1, PLAYS[why.exchange.play].steps + situation.on_break)
            expected, won = expected + shown[why.exchange.play][why.exchange.defence], won + success
            rolls[why.exchange.verdict].add(ours.roll)
    assert won == pytest.approx(expected, rel=0.025)
    assert [(min(seen), max(seen)) for seen in rolls.values()] == [(1, 18), (1, 20), (3, 20)]


def test_the_computer_never_sees_your_call():
    answers = set()
    for call in list(PLAYS)[:10]:
        played, _ = reach(lambda situation: situation.attack.index == HOME and situation.distance > 2)
        played.give(Order(HOME, call=call))
        played.step()
        answers.add(repr(played.whys[-1].exchange[1:]))
    assert len(answers) == 1


def test_it_bluffs_sometimes_and_says_so():
    said = [why.exchange for seed in range(6) for *_, why in call_through(match(seed=seed))]
    bluffs = [one for one in said if one.shown not in (one.play, one.defence)]
    assert 0.25 < len(bluffs) / len(said) < 0.5
    assert all(("I showed" in one.thought.words()) == (one in bluffs) for one in said)


@pytest.mark.parametrize(
    ("calls", "theory", "likeliest"),
    [(["wall"] * 9, None, "wall"), (["press", "rush", "wall"] * 5, Theory.SEQUENCE, "press")],
)
def test_it_learns_habits(calls, theory, likeliest):
    habits = Habits(RULES.caller)
    for call in calls:
        habits.learn(list(DEFENCES), 5, call)
    expected, believed = habits.expect(list(DEFENCES), 5)
    assert (expected[likeliest] > 0.7, believed is (theory or believed)) == (True, True)


def test_the_score_and_the_clock_change_its_calls():
    def steps(lead):
        played, situation = reach(lambda one: one.attack.index != HOME and one.distance > 4)
        situation.minute, situation.left, situation.lead = 62, 8, lead
        caller = played.duel(HOME).caller
        return sum(PLAYS[caller.decide(situation, Random(seed)).call].steps for seed in range(600))

    assert steps(-1) > 1.05 * steps(1)


@pytest.mark.parametrize(
    ("wanted", "call", "says"),
    [
        (lambda one: one.attack.index == HOME and one.distance == 4, "shot", "4 steps away"),
        (lambda one: one.attack.index == HOME and one.distance == 1, "flick", "no closer"),
        (lambda one: one.attack.index == HOME, "zone", "You have the ball"),
        (lambda one: one.attack.index != HOME, "lob", "They have the ball"),
        (lambda one: True, "swep", 'Did you mean "sweep"'),
    ],
)
def test_a_call_that_cannot_be_obeyed(wanted, call, says):
    with pytest.raises(Refusal, match=says):
        reach(wanted)[0].give(Order(HOME, call=call))


def test_no_call_is_made_at_a_kickoff_and_only_one_a_minute():
    played = match()
    with pytest.raises(Refusal, match="Nobody has the ball"):
        played.give(Order(HOME, call="flick"))
    played.step()
    played.give(Order(HOME, call=NO_CALL))
    with pytest.raises(Refusal, match="this minute's call"):
        played.give(Order(HOME, call=NO_CALL))


def test_the_same_orders_give_the_same_match_however_much_was_looked_at():
    played, orders, rng = match(seed=4), [], Random(1)

    def give(**order):
        orders.append(noted(Order(HOME, **order), played.tick))
        played.give(Order(HOME, **order))

    give(consult=True)
    while not played.over:
        if situation := played.situation(HOME):
            look = played.duel(HOME).intent(situation).shown
            give(style=rng.choice(list(Style)))
            assert played.duel(HOME).intent(played.situation(HOME)).shown == look
            if played.tick % 9:
                give(call=rng.choice(situation.calls_for(HOME)))
        played.step()
    again = catch_up(match(seed=4), orders, 999)
    assert (again.events, again.whys) == (played.events, played.whys)
    frames = Timeline(unpack(pack(played.record()))).frames
    assert [frame.exchange for frame in frames[1:]] == [why.exchange for why in played.whys]


def test_an_injured_player_waits_for_a_consulted_coach_and_no_longer():
    def hurt():
        for seed in range(500):
            played = match(seed=seed)
            played.give(Order(HOME, consult=True))
            while not (played.over or played.sides[HOME].injured):
                played.step()
            if not played.over:
                return played, played.sides[HOME].injured
        raise AssertionError

    played, injured = hurt()
    roles = played.sides[HOME].roles
    played.give(Order(HOME, going=injured.number, coming=10))
    played.step()
    assert (of_kind(played, Kind.REPLACEMENT, side=HOME), played.sides[HOME].roles) == ([], roles)
    played, injured = hurt()
    played.step()
    assert [(one.tick, one.mate) for one in of_kind(played, Kind.REPLACEMENT, side=HOME)] == [
        (played.tick, injured.number)
    ]


def test_reading_pays_and_repeating_does_not():
    """A small run; benchmarks/callers.py measures the bands."""
    reader, repeater = callers.called(callers.Reader, 80), callers.called(callers.Repeater, 160, "cross")
    assert (decided(reader[0]) > 55, decided(repeater[0]) < 30) == (True, True)


def test_it_claims_no_habit_on_a_few_calls():
    habits = Habits(RULES.caller)
    for call in ["wall", "zone", "wall", "wall", "rush", "wall"]:
        assert not any(habits.shows(theory, "wall") for theory in Theory)
        habits.learn(list(DEFENCES), 5, call)
    assert [habits.shows(Theory.FAVOURITE, call) for call in ("wall", "zone")] == [True, False]


def test_a_bluff_is_expected_to_trap_the_answer_to_its_look():
    match, _ = Bout(SHIPPED["balanced"], SHIPPED["balanced"]).match(0)
    while not ((situation := match.situation(HOME)) and situation.attack.index == HOME):
        match.step()
    menu = call_menu(match, HOME, situation)
    behind = calls_behind(situation, 1 - HOME, menu.look)
    assert (menu.look in behind, sum(behind.values())) == (False, pytest.approx(1))
    answers = [one for one in menu.choices if one.against_look > 0]
    assert answers
    assert all(one.chance == dict(one.by_defence)[menu.look] > one.bluff_chance for one in answers)


@pytest.mark.parametrize(
    ("outcome", "says"),
    [
        (Event(1, Kind.GOAL, HOME, ball=5, value=0), "✓ You had to shoot, and scored."),
        (Event(1, Kind.SHOT_BLOCKED, HOME, ball=5), "✗ You had to shoot, and were stopped."),
        (Event(1, Kind.SHOT_MISSED, HOME, ball=5), "✗ You had to shoot, and missed."),
        (Event(1, Kind.SHOT_MISSED, HOME, ball=1), "✗ The shot beat their defence, but went wide."),
        (Event(1, Kind.SHOT_BLOCKED, HOME, ball=4), "✗ They outguessed you."),
    ],
)
def test_a_shot_from_the_goal_line_is_no_guess(outcome, says):
    exchange = Exchange("shot", "wall", 0, "wall", None, (1, 20))
    assert verdict(playbook(RULES), exchange, outcome, HOME, his_own=True, forced=outcome.ball == 5) == says


def test_a_pass_goes_to_the_team_mate_who_is_named_and_is_harder_if_he_is_badly_placed():
    played, situation = reach(lambda one: one.attack.index == HOME and one.distance == 5)
    lob = next(one for one in call_menu(played, HOME, situation).choices if one.call == "lob")
    chances = [one.chance for one in lob.aimed]
    assert (len(chances), max(chances)) == (3, lob.chance)
    assert min(chances) < lob.chance - 0.05
    caught = Counter()
    for seed in range(30):
        played, situation = reach(lambda one: one.attack.index == HOME and one.distance > 2, seed)
        named = (situation.holder + 1 + seed % 3) % 4
        played.give(Order(HOME, call="flick", receiver=named))
        played.step()
        event = next(one for one in reversed(played.events) if one.kind.is_outcome)
        caught[event.kind is Kind.FOUL or event.mate % 4 == named] += 1
    assert caught == {True: 30}


@pytest.mark.parametrize(("call", "says"), [("drive", "Only a pass has a receiver"), ("flick", "cannot be reached")])
def test_a_receiver_who_cannot_be_named(call, says):
    played, situation = reach(lambda one: one.attack.index == HOME and one.distance > 2)
    with pytest.raises(Refusal, match=says):
        played.give(Order(HOME, call=call, receiver=situation.holder))


def test_two_people_call_against_each_other_and_the_computer_says_nothing():
    played = Match(replace(match().setup, two_callers=True), 1, explain=True)
    played.step()
    attack = played.situation(HOME).attack.index
    played.give(Order(attack, call="flick"))
    played.give(Order(1 - attack, call="press"))
    played.step()
    exchange, outcome = played.whys[-1].exchange, next(one for one in reversed(played.events) if one.kind.is_outcome)
    assert (exchange.play, exchange.defence, exchange.shown, outcome.matchup) == ("flick", "press", "", -1)


@pytest.mark.parametrize(("sign", "grade"), [(1, "A"), (-1, "E")])
def test_the_report_grades_the_calls_and_not_the_rolls(sign, grade):
    played = match()
    while not played.over:
        if situation := played.situation(HOME):
            theirs = played.duel(HOME).intent(situation).call
            calls = Random(played.tick).sample(situation.calls_for(HOME), len(situation.calls_for(HOME)))
            played.give(Order(HOME, call=max(calls, key=lambda call: sign * shift(PLAYS, call, theirs) > 0)))
        played.step()
    timeline = Timeline(played.record())
    assert (review_calls(timeline, HOME).grade, review_calls(timeline, 1 - HOME)) == (grade, None)


@pytest.mark.parametrize(
    ("possible", "distance", "play"),
    [
        (["drive", "flick", "shot"], 2, "flick"),
        (["drive", "flick", "shot"], 1, "shot"),
        (["drive", "flick"], 1, "flick"),
        (["drive", "shot"], 3, "shot"),
        (["drive", "cross"], 5, "drive"),
    ],
)
def test_the_cautious_play_is_always_one_that_is_on_offer(possible, distance, play):
    assert cautious_play(possible, distance) == play
