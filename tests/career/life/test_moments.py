"""A player plays his own moments, and a match changes how he stands."""

from dataclasses import replace
from random import Random

import pytest

from shockball_desktop import ShockballError
from shockball_desktop.app.career import open_career
from shockball_desktop.domain.calls import FINISHES
from shockball_desktop.domain.life import Deed
from shockball_desktop.match.analysis.boxscore import own_moments
from shockball_desktop.match.analysis.own_match import own_match
from shockball_desktop.match.engine.match import Match
from shockball_desktop.match.engine.orders import Order
from shockball_desktop.match.events import Kind
from shockball_desktop.match.setup import Hero, Setup
from tests.builders import RULES, rate, team, titles


def played(seed, hero=3, sought=0.3, rig=0.0, call=True):
    home = replace(team(), hero=Hero(hero, 0.0, sought, rig))
    match, rng, shown = Match(Setup(RULES, home, team(101)), seed, explain=True), Random(seed), []
    match.give(Order(0, involved=call))
    while not match.over:
        if call and (situation := match.situation(0)):
            choice = rng.choice(situation.calls_for(0))
            shown.append(situation.chance_against(0, choice, {match.duel(0).intent(situation).call: 1.0}))
            match.give(Order(0, call=choice))
        match.step()
    return match.record(), shown


def test_every_moment_is_his_and_comes_off_as_often_as_it_showed():
    chances, successes = [], []
    for seed in range(40):
        record, shown = played(seed)
        own, events = own_match(record, 3), own_moments(record)
        assert len(events) == len(shown) == len(own.moments)
        assert {
            event.actor if event.side == 0 else event.rival for event in events if event.kind is not Kind.SHOT_MISSED
        } == {own.number}
        assert own.mark == pytest.approx(min(10, sum(size for *_, size in own.workings)), abs=0.051)
        chances += shown
        successes += [
            one.went_well for one, event in zip(own.moments, events, strict=True) if event.kind is not Kind.FOUL
        ]
        successes += [event.side == 1 for event in events if event.kind is Kind.FOUL]
    assert sum(successes) / len(successes) == pytest.approx(sum(chances) / len(chances), abs=0.05)


def test_with_the_ball_he_has_four_plays_and_at_the_goal_four_ways_to_shoot():
    menus = set()
    for seed in range(10):
        match = Match(Setup(RULES, replace(team(), hero=Hero(1, 0.0, 1.0, 0.0)), team(101)), seed)
        while not match.over:
            if (situation := match.situation(0)) and situation.attack.index == 0:
                menus.add((min(4, situation.distance), tuple(situation.plays)))
            match.step()
    shots = {(distance, len(plays), len(set(plays) & set(FINISHES))) for distance, plays in menus}
    assert (shots, len(menus) > 20) == ({(1, 4, 4), (2, 4, 2), (3, 4, 2), (4, 4, 0)}, True)


def test_team_mates_who_like_him_pass_to_him():
    loathed, loved = (
        sum(own_match(played(seed, sought=sought, call=False)[0], 3).line.touches for seed in range(40))
        for sought in (0.0, 0.55)
    )
    assert loved > 1.15 * loathed


def test_his_own_rig_adds_to_his_strength_alone():
    plain, rigged = (
        Match(Setup(RULES, replace(team(), hero=Hero(1, 0.0, 0.0, rig)), team(101)), 1).sides[0] for rig in (0.0, 0.08)
    )
    assert [rigged.strength(slot, 0, 0, 1) / plain.strength(slot, 0, 0, 1) for slot in (0, 1)] == pytest.approx(
        [1.08, 1]
    )


def test_he_can_call_only_his_moments_and_cannot_coach(signed):
    signed.commands.go_to_match()
    for attempt, says in (
        (lambda: signed.commands.call_play("zone"), "not your moment"),
        (lambda: signed.commands.give_order(style="attack"), "coach only"),
    ):
        with pytest.raises(ShockballError, match=says):
            attempt()


def test_a_match_resumes_at_the_same_moment_and_then_moves_his_standing(signed):
    rate(signed, 90)
    signed.commands.go_to_match()
    fixture = signed.queries.home.next_fixture()
    for _ in range(3):
        assert signed.commands.go_to_moment()
        signed.commands.call_play(
            next(one.call for one in reversed(signed.queries.match.calls().choices) if not one.refusal)
        )
    signed.commands.go_to_moment()
    menu, path = signed.queries.match.calls(), signed.path
    signed.close()
    with open_career(path) as career:
        assert career.queries.match.calls() == menu
        career.commands.finish_match()
        life, part = career.world.life, career.queries.me.appearance(fixture.id)
        by_mark = [one.factor.size for one in life.changes if (one.gauge, one.factor.cause) == ("trust", "mark")]
        assert by_mark == [round(3 * (part.mark - 6.5))]
        assert (life.deeds["matches"], life.deeds["goals"], "We saw your debut!" in titles(career)) == (
            1,
            part.goals,
            True,
        )


def test_deeds_earn_a_trait_and_reach_a_goal_that_pays(signed):
    with signed.change() as world:
        world.life.deeds[Deed.STOPS], goal = 150, world.life.goals[0]
        world.life.season_deeds[goal.deed], savings = goal.target, world.manager.savings
    signed.commands.go_to_match()
    signed.commands.finish_match()
    assert (world.me.traits[-1], world.manager.savings - savings - world.life.match_fee, goal.reached) == (
        "brick-wall",
        goal.bonus,
        True,
    )
