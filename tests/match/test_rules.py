"""The rules of the sport, read back from real matches. Some hold under every ruleset, and some under the classic."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import pairwise
from random import Random

import pytest

from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.player import SKILLS
from shockball_desktop.domain.tactics import PLACES, Boost, Formation, Role, Style, Tactics
from shockball_desktop.match.engine.challenge import reckon
from shockball_desktop.match.engine.choosing.decisions import make_up_minds
from shockball_desktop.match.engine.orders import Order
from shockball_desktop.match.engine.side import styled
from shockball_desktop.match.engine.terms import terms_of
from shockball_desktop.match.events import AWAY, BOT, HOME, NOBODY, WHISTLES, Kind
from shockball_desktop.match.replay.timeline import Timeline
from shockball_desktop.match.setup import Team
from shockball_desktop.match.sport import BUILD_UP, PASS, RUN, SHOT
from shockball_desktop.match.stacks import Runner
from tests.builders import CLASSIC, RULES, match, of_kind, team

MOVES = {
    Kind.RUN: RUN,
    Kind.TACKLE: RUN,
    Kind.PASS: PASS,
    Kind.PASS_BLOCKED: PASS,
    Kind.GOAL: SHOT,
    Kind.SHOT_BLOCKED: SHOT,
    Kind.SHOT_MISSED: SHOT,
}


@cache
def matches_under(rules):
    return [match(seed=seed, rules=rules).finish() for seed in range(150)]


def plays_under(rules):
    """Each outcome of open play, with its workings and its match."""
    return [(event, one.whys[event.tick - 1], one) for one in matches_under(rules) for event in of_kind(one, *MOVES)]


@pytest.fixture(params=[RULES, CLASSIC], ids=["standard", "classic"])
def rules(request):
    return request.param


@pytest.fixture
def matches(rules):
    return matches_under(rules)


@pytest.fixture
def plays(rules):
    return plays_under(rules)


def minds(distance, defender_vision=50, **skills):
    sides = match(team(**skills), team(101, vision=defender_vision), rules=CLASSIC).sides
    random = Random(1).random
    return [make_up_minds(*sides, 0, distance, 0, random) for _ in range(2000)]


def test_seventy_ticks_in_two_halves(matches):
    for one in matches:
        assert [(event.tick, event.kind) for event in one.events if event.kind in WHISTLES] == [
            (35, Kind.HALF_TIME),
            (70, Kind.FULL_TIME),
        ]


def test_the_first_of_each_stack_starts():
    home = Timeline(match().record()).frames[0].sides[HOME]
    assert (home.field, home.bench) == ((0, 1, 2, 3), (4, 5, 6, 7))


def test_classic_a_pass_or_a_run_moves_the_ball_one_step_and_nothing_else_does():
    for one in matches_under(CLASSIC):
        for before, event in pairwise(event for event in one.events if event.kind.is_outcome):
            forward = 1 if event.side == HOME else -1
            expected = {
                Kind.RUN: before.ball + forward,
                Kind.PASS: before.ball + forward,
                Kind.GOAL: 5 * forward,
                Kind.KICKOFF: 0,
            }
            assert event.ball == expected.get(event.kind, before.ball)


def test_kickoffs_open_each_half_and_follow_each_goal_and_go_to_the_highest_total(matches):
    for one in matches:
        kickoffs = of_kind(one, Kind.KICKOFF)
        assert {event.tick for event in kickoffs} == {1, 36} | {goal.tick + 1 for goal in of_kind(one, Kind.GOAL)} - {
            71
        }
        for event in kickoffs:
            everyone = one.whys[event.tick - 1].reckonings
            assert [list(each.skills) for each in everyone] == [["toughness"]] * 8
            assert (everyone[0].side, everyone[0].number) == (event.side, event.actor)
            assert everyone[0].total >= max(each.total for each in everyone) - 0.5


def test_classic_the_skills_of_each_challenge():
    plays = plays_under(CLASSIC)
    used = {
        (MOVES[event.kind], *(tuple(each.skills) for each in why.reckonings))
        for event, why, _ in plays
        if why.reckonings
    }
    assert used == {
        (RUN, ("toughness", "vision"), ("toughness", "vision")),
        (PASS, ("passing", "vision"), ("blocking", "vision")),
        (SHOT, ("throwing", "vision"), ("blocking", "vision")),
    }


def test_only_a_right_guess_challenges_and_the_higher_total_wins(plays, rules):
    for event, why, _ in plays:
        right = [guess.number for guess in why.guesses if guess.side != event.side and guess.move == why.move]
        succeeded = event.kind in (Kind.RUN, Kind.PASS, Kind.GOAL, Kind.SHOT_MISSED)
        assert (why.move, len(why.guesses)) == (MOVES[event.kind], 7)
        if not why.reckonings:
            # A defender who guessed right can still be in the wrong lane.
            assert succeeded
            assert not right or (rules.lanes.used and why.move != SHOT)
            assert event.rival == NOBODY or event.kind is Kind.SHOT_MISSED
            continue
        assert why.reckonings[1].number in right
        if abs(margin := why.reckonings[0].total - why.reckonings[1].total) > 1:
            assert succeeded == (margin > 0)


def test_the_roll_has_twenty_even_outcomes(plays):
    rolls = Counter(each.roll for _, why, _ in plays for each in why.reckonings)
    assert sorted(rolls) == list(range(1, 21))
    assert max(rolls.values()) < 1.25 * min(rolls.values())


def test_classic_guards_block_most_and_anyone_tackles():
    plays = plays_under(CLASSIC)
    picked, guessed = Counter(), Counter()
    for event, why, _ in plays:
        for guess in why.guesses:
            if guess.side != event.side and guess.move == why.move and guess.number < 8:
                key = why.move == RUN, Formation.DIAMOND.roles[guess.number % 4]
                guessed[key] += 1
                picked[key] += guess.number == event.rival
    rate = {key: picked[key] / guessed[key] for key in guessed}
    assert rate[False, Role.GUARD] > rate[False, Role.WING] > rate[False, Role.CENTER]
    assert rate[True, Role.GUARD] == pytest.approx(rate[True, Role.CENTER], abs=0.04)


def test_classic_a_pass_goes_to_any_team_mate_on_the_field():
    plays = plays_under(CLASSIC)
    receivers = Counter(
        (event.mate - event.actor) % 4
        for event, _, _ in plays
        if event.kind is Kind.PASS and max(event.mate, event.actor) < 8
    )
    assert sorted(receivers) == [1, 2, 3]
    assert max(receivers.values()) < 1.2 * min(receivers.values())


def test_classic_he_shoots_from_about_one_step_and_vision_sharpens_his_range():
    def shots(distance, vision):
        return [move for move, _, _ in minds(distance, vision=vision)].count(SHOT) / 2000

    assert (shots(0, 50), shots(3, 0)) == (1, 0)
    assert shots(1, 100) > shots(1, 0) > 0.5 > shots(2, 0) > shots(2, 100)


def test_he_leans_to_his_stronger_side_and_defenders_read_it():
    for skills, favourite in (({"toughness": 90}, RUN), ({"passing": 90}, PASS)):
        assert 0.7 < [move for move, _, _ in minds(5, **skills)].count(favourite) / 2000 < 0.9
        sharp, dull = (
            sum(guesses.count(favourite) for _, _, guesses in minds(5, vision, **skills)) for vision in (100, 0)
        )
        assert 8000 > sharp > dull > 4000


def test_defenders_expect_a_shot_only_in_range_and_from_a_thrower():
    def expected(distance, **skills):
        return Counter(guess for _, _, guesses in minds(distance, **skills) for guess in guesses)

    assert expected(5, throwing=90)[SHOT] == 0
    assert expected(1, throwing=90)[SHOT] > expected(1, throwing=90)[PASS]
    assert expected(1, passing=90)[SHOT] < expected(1, passing=90)[PASS]


@pytest.mark.parametrize(
    ("style", "role", "up", "down"),
    [
        (Style.ATTACK, Role.CENTER, "throwing passing", ""),
        (Style.ATTACK, Role.WING, "throwing passing", "blocking toughness"),
        (Style.ATTACK, Role.GUARD, "", "blocking toughness"),
        (Style.DEFEND, Role.CENTER, "", "throwing passing"),
        (Style.DEFEND, Role.WING, "blocking toughness", "throwing passing"),
        (Style.DEFEND, Role.GUARD, "blocking toughness", ""),
        *((Style.BALANCED, role, "", "") for role in Role),
    ],
)
def test_the_style_table(style, role, up, down):
    shares = dict(zip(SKILLS, styled(RULES, style, role), strict=True))
    assert ([name for name in SKILLS if shares[name] > 1], [name for name in SKILLS if shares[name] < 1]) == (
        up.split(),
        down.split(),
    )


def test_the_bench_restores_faster_than_the_field_drains_and_endurance_helps_both():
    rates = terms_of(RULES).energy
    weak, strong = Runner(rates, 0, 50, 20), Runner(rates, 0, 50, 80)
    assert strong.drain < weak.drain
    assert strong.regain > weak.regain
    assert all(
        Runner(rates, 0, 50, endurance).regain > Runner(rates, 0, 50, endurance).drain for endurance in range(101)
    )


@pytest.mark.parametrize("threshold", [10, 20])
def test_a_player_changes_alone_within_his_stack_when_he_falls_below_the_threshold(threshold):
    home = team(tactics=Tactics(threshold=threshold))
    home.players[1].energy = 40.0
    played = match(home).finish()
    first, frames = of_kind(played, Kind.ROTATION, side=HOME)[0], Timeline(played.record()).frames
    before, after = frames[first.tick - 1].sides[HOME], frames[first.tick].sides[HOME]
    assert before.energy[1] >= threshold > after.energy[1]
    assert (before.field, after.field) == ((0, 1, 2, 3), (0, 5, 2, 3))


def test_bots_fill_every_empty_place():
    played = match(Team("Nobody", (None,) * PLACES)).finish()
    bots = played.sides[HOME].roster
    assert [bot.player.id for bot in bots[:8]] == [BOT] * 8
    assert all(15 <= skill <= 35 for bot in bots for skill in bot.skills)
    assert len({tuple(bot.skills) for bot in bots}) == len(bots)


def test_a_player_cannot_be_in_two_places():
    with pytest.raises(Refusal, match="no player in two"):
        replace(team(), players=team().players[:1] * PLACES)


def test_why_adds_up_to_the_strength_that_was_used():
    side = match(
        team(tactics=Tactics(Formation.SCREEN, Style.ATTACK, Boost.ON), morale=80.0, leadership=70.0),
        team(101, Tactics(Formation.PHALANX)),
        neutral=False,
    ).sides[HOME]
    sums = reckon(side, 0, SKILLS.index("passing"), BUILD_UP, 5, 0, 1)
    assert set(sums.modifiers) == {
        "style",
        "energy",
        "morale",
        "formation",
        "captain",
        "home",
        "boost",
        "counter",
        "pride",
    }
    assert sums.total == pytest.approx(side.strength(0, SKILLS.index("passing"), BUILD_UP, 5), abs=0.4)


def test_three_substitutions_and_he_who_goes_off_stays_off():
    played = match()
    played.give(Order(HOME, going=1, coming=9))
    with pytest.raises(Refusal, match="stays off"):
        played.give(Order(HOME, going=2, coming=1))
    played.give(Order(HOME, going=0, coming=8))
    played.give(Order(HOME, going=7, coming=10))
    with pytest.raises(Refusal, match="All 3"):
        played.give(Order(HOME, going=2, coming=10))
    assert [played.finish().record().sheets[HOME].roster[number].minutes for number in (0, 1, 7)] == [0, 0, 0]


@pytest.mark.parametrize(
    ("going", "coming", "formation"),
    [(1, 8, Formation.SPEAR), (2, 10, Formation.PHALANX), (0, 9, Formation.SCREEN), (3, 8, Formation.DIAMOND)],
)
def test_another_role_changes_the_formation_if_that_is_legal(going, coming, formation):
    played = match()
    played.give(Order(HOME, going, coming))
    assert played.sides[HOME].tactics.formation is Formation.of(played.sides[HOME].roles) is formation


def test_injuries_bring_on_a_reserve_and_a_sending_off_a_bot(matches):
    seen = Counter()
    for one in matches:
        for cause, effect in pairwise(one.events):
            if cause.kind in (Kind.INJURY, Kind.SENT_OFF):
                seen[cause.kind] += 1
                assert (effect.kind, effect.mate) == (Kind.REPLACEMENT, cause.actor)
                assert (one.sides[cause.side].roster[effect.actor].player.id == BOT) == (cause.kind is Kind.SENT_OFF)
    assert len(seen) == 2


def test_a_tie_goes_to_extra_time_and_then_a_shoot_out():
    ends = Counter()
    for seed in range(200):
        record = match(seed=seed, needs_winner=True, first_leg=(0, 1)).finish().record()
        whistles = [(event.tick, event.kind) for event in record.events if event.kind in WHISTLES][1:]
        ends[len(whistles)] += 1
        level = record.score[HOME] == record.score[AWAY] + 1
        assert whistles[:-1] == [(70, Kind.EXTRA_TIME), (80, Kind.SHOOT_OUT)][: len(whistles) - 1]
        assert record.penalties[HOME] != record.penalties[AWAY] if level else record.penalties is None
    assert sorted(ends) == [1, 2, 3]


def test_the_great_surge_is_one_challenge_in_100000_and_lets_anyone_beat_anyone():
    surges = list(RULES.surges.values())
    assert surges[-1].chance == 1 / 100_000
    assert all(
        milder.chance > stronger.chance and milder.strength < stronger.strength for milder, stronger in pairwise(surges)
    )
    scores = [
        match(team(level=1.0), team(101, level=98.0), seed, CLASSIC, forced_surge=HOME).finish().score
        for seed in range(40)
    ]
    assert sum(home > away for home, away in scores) > 20


def test_the_weakest_team_outscores_the_strongest_while_a_great_surge_lasts():
    for seed in range(40):
        played = match(team(level=1.0), team(101, level=98.0), seed, forced_surge=HOME).finish()
        goals = Counter(one.side for one in of_kind(played, Kind.GOAL) if one.tick <= RULES.surges["great"].minutes)
        assert goals[HOME] > goals[AWAY]


def test_protected_players_lose_nothing():
    for seed in range(40):
        played = match(replace(team(tactics=Tactics(boost=Boost.ON)), protected=True), seed=seed).finish()
        assert not of_kind(played, Kind.INJURY, Kind.BOOKING, Kind.SENT_OFF, side=HOME)
        assert {listed.spent for listed in played.record().sheets[HOME].roster} == {0}
