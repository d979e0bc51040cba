"""What the standard rules add: plays, lanes, places, misses, rebounds, fast breaks and instructions."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import pairwise

import pytest

from shockball_desktop.domain.instructions import CENTRE, LEFT, RIGHT, Defence, Duty, Lane, Length, Post, Shooting
from shockball_desktop.domain.player import SKILLS
from shockball_desktop.domain.tactics import Formation, Tactics
from shockball_desktop.match.analysis.plays import plays_tried
from shockball_desktop.match.engine.coaching.planning import prepared
from shockball_desktop.match.engine.orders import Order
from shockball_desktop.match.events import AWAY, HOME, Kind
from shockball_desktop.match.replay.timeline import Timeline
from tests.builders import CLASSIC, RULES, action, match, of_kind, player, strategy, team

CENTER, GUARD = 0, 3


@cache
def matches(duties=(), **told):
    home = replace(team(tactics=Tactics(**told)), duties=duties)
    return [match(home, seed=seed).finish() for seed in range(40)]


@cache
def tried(side=HOME, **told):
    return [
        one for played in matches(**told) for one in plays_tried(Timeline(played.record())) if one.event.side == side
    ]


def share(plays, holds):
    return sum(map(holds, plays)) / len(plays)


def with_stack(base, slot, level):
    players = list(base.players)
    for place in (slot, slot + 4):
        players[place] = player(players[place].id, players[place].role, level)
    return replace(base, players=tuple(players))


def test_a_play_gains_its_steps_and_one_more_on_a_fast_break_but_stops_short_of_the_goal():
    gains = set()
    for played in matches():
        breaks = {event.tick + 1 for event in of_kind(played, Kind.FAST_BREAK)} - {36}
        for before, event in pairwise(event for event in played.events if event.kind.is_outcome):
            if event.kind in (Kind.RUN, Kind.PASS):
                start, end = (one.ball * (1 if event.side == HOME else -1) for one in (before, event))
                assert end == min(4, start + RULES.plays[event.play].steps + (event.tick in breaks))
                gains.add(end - start)
    assert gains == {1, 2, 3, 4}


def test_every_play_meets_every_defence_with_its_own_skills():
    met = set()
    for played in matches():
        for event in (one for one in played.events if one.play):
            play, why = RULES.plays[event.play], played.whys[event.tick - 1]
            met.add((event.play, event.defence))
            assert event.matchup == {play.beats: 1, play.stops: -1}.get(event.defence, 0)
            if why.reckonings:
                assert [set(one.skills) for one in why.reckonings] == [{play.skill, "vision"}, {play.against, "vision"}]
    assert len(met) == 11 * 4


def test_a_cross_changes_lane_and_a_flick_keeps_it():
    passes = [one for one in tried() if one.event.kind is Kind.PASS]
    assert {one.event.lane == one.lane for one in passes if one.event.play == "cross"} == {False}
    assert {one.event.lane == one.lane for one in passes if one.event.play == "flick"} == {True}


def test_a_left_wing_meets_their_right_wing():
    met = Counter(
        one.event.rival % 4 for one in tried() if one.lane == LEFT and 0 <= one.event.rival < 8 and not one.is_shot
    )
    assert (met.most_common(1)[0][0], met[1]) == (2, 0)


def test_shots_come_from_one_to_three_steps_and_the_nearer_go_in_more():
    records = (match(seed=seed).finish().record() for seed in range(200))
    shots = [one for record in records for one in plays_tried(Timeline(record)) if one.is_shot]
    assert {one.distance for one in shots} == {1, 2, 3}
    shots = [one for one in shots if (one.post, one.lane) == (Post.FRONT, CENTRE)]
    near, far = ([one for one in shots if (one.distance == 1) == close] for close in (True, False))
    assert share(near, lambda one: one.came_off) > share(far, lambda one: one.came_off) + 0.1


def test_a_miss_loses_the_ball_and_a_rebound_keeps_it():
    after = Counter()
    for played in matches():
        rebounds = {event.tick for event in of_kind(played, Kind.REBOUND)}
        for shot, then in pairwise(event for event in played.events if event.kind.is_outcome):
            if shot.kind in (Kind.SHOT_MISSED, Kind.SHOT_BLOCKED) and then.kind is not Kind.KICKOFF:
                after[shot.kind, shot.tick in rebounds, then.side == shot.side] += 1
    assert set(after) == {
        (Kind.SHOT_MISSED, False, False),
        (Kind.SHOT_BLOCKED, False, False),
        (Kind.SHOT_BLOCKED, True, True),
    }


def test_the_center_finishes_and_the_guard_stops():
    goals = Counter(event.actor % 4 for played in matches() for event in of_kind(played, Kind.GOAL))
    blocks = Counter(event.rival % 4 for played in matches() for event in of_kind(played, Kind.SHOT_BLOCKED))
    assert (goals.most_common()[0][0], goals.most_common()[-1][0], blocks.most_common()[0][0]) == (CENTER, GUARD, GUARD)


@pytest.mark.parametrize(
    ("told", "side", "holds", "factor"),
    [
        ({"lane": Lane.LEFT}, HOME, lambda one: one.lane == LEFT, 2),
        ({"lane": Lane.RIGHT}, HOME, lambda one: one.lane == RIGHT, 1.8),
        ({"lane": Lane.CENTRE}, HOME, lambda one: one.lane == CENTRE, 1.15),
        ({"length": Length.LONG}, HOME, lambda one: RULES.plays[one.event.play].steps > 1, 1.5),
        ({"length": Length.SHORT}, HOME, lambda one: RULES.plays[one.event.play].steps == 1, 1.2),
        ({"shooting": Shooting.EARLY}, HOME, lambda one: one.is_shot and one.distance == 3, 1.5),
        ({"shooting": Shooting.PATIENT}, HOME, lambda one: one.is_shot and one.distance == 1, 1.15),
        ({"defence": Defence.WALL}, AWAY, lambda one: one.event.defence == "wall", 2),
        ({"mark": Post.FRONT}, AWAY, lambda one: one.post is Post.FRONT and not one.came_off, 1.1),
    ],
)
def test_a_team_instruction_changes_how_the_side_plays(told, side, holds, factor):
    assert share(tried(side, **told), holds) > factor * share(tried(side), holds)


@pytest.mark.parametrize(
    ("duty", "kinds"),
    [(Duty.CARRY, (Kind.RUN, Kind.TACKLE)), (Duty.CREATE, (Kind.PASS, Kind.PASS_BLOCKED))],
)
def test_a_players_instruction_changes_what_he_tries(duty, kinds):
    def centers(**told):
        return [one for one in tried(**told) if one.post is Post.FRONT]

    def does(one):
        return one.event.kind in kinds

    assert share(centers(duties=((1, duty), (5, duty))), does) > 1.25 * share(centers(), does)


def test_tackling_hard_brings_fouls():
    hard = tuple((number, Duty.TACKLE) for number in range(1, 9))
    fouls = [sum(one.event.kind is Kind.FOUL for one in tried(AWAY, **told)) for told in ({}, {"duties": hard})]
    assert fouls[1] > 2 * fouls[0]


def test_marking_one_stack_gives_the_others_room_and_counts_for_more_against_a_star():
    def marking(away):
        return match(team(tactics=Tactics(mark=Post.FRONT)), away).sides[HOME].marking

    plain, star = marking(team(101)), marking(with_stack(team(101), CENTER, 58.0))
    assert plain[1:] == [-RULES.instructions.unmarked] * 3
    assert star[CENTER] == pytest.approx(plain[CENTER] + 0.75 * 8 / RULES.instructions.star_points)


def test_the_captain_is_the_one_who_is_named_or_else_the_best_leader():
    home = team()
    home.players[5].leadership = 80.0
    captains = [match(replace(home, captain=named)).sides[HOME].captain.number for named in (None, 3, 11, 999)]
    assert captains == [5, 2, 5, 5]


def test_a_coach_who_prepares_attacks_the_weak_lane_marks_the_star_and_stops_their_plays():
    away = with_stack(with_stack(team(101, Tactics(length=Length.LONG)), 1, 35.0), CENTER, 70.0)
    plan = prepared(RULES, [replace(team(), adjusts=("lane", "defence", "mark")), away])[HOME].tactics
    assert (plan.lane, plan.mark, plan.defence) == (Lane.RIGHT, Post.FRONT, Defence.ZONE)


def test_he_answers_a_change_at_half_time():
    played = match(replace(team(strategy=strategy()), adjusts=("defence",)))
    played.give(Order(AWAY, length=Length.LONG))
    assert [event.tick for event in of_kind(played.finish(), Kind.INSTRUCTION, side=HOME)] == [36]
    assert played.sides[HOME].tactics.defence is Defence.ZONE


@pytest.mark.parametrize(
    ("keeps_plan", "shape", "lane"), [(False, Formation.SPEAR, Lane.LEFT), (True, Formation.DIAMOND, Lane.ANY)]
)
def test_a_strategy_leaves_a_managers_own_plan_alone(keeps_plan, shape, lane):
    rules = strategy(action("_MI_ = 5", "<formation>112</formation><lane>left</lane><style>attack</style>"))
    tactics = match(replace(team(strategy=rules), keeps_plan=keeps_plan)).finish().sides[HOME].tactics
    assert (tactics.formation, tactics.lane, tactics.style) == (shape, lane, "attack")


def test_the_classic_rules_heed_no_instruction():
    told = replace(team(tactics=Tactics(lane=Lane.LEFT, mark=Post.FRONT)), duties=((1, Duty.CARRY),), captain=2)
    played = match(told, rules=CLASSIC)
    played.give(Order(HOME, length=Length.LONG))
    assert played.finish().events == match(rules=CLASSIC).finish().events


def test_vision_counts_for_a_fifth_of_a_skill():
    low, high = (
        match(team(vision=vision)).sides[HOME].strength(0, SKILLS.index("passing"), 0, 0) for vision in (50, 100)
    )
    assert high - low == pytest.approx(10, abs=0.5)
