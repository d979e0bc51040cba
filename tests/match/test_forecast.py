"""The odds that know the rules, and the report on whether a plan worked."""

from dataclasses import replace

import pytest

from shockball_desktop.domain.instructions import Defence, Duty, Lane, Length, Post, Shooting
from shockball_desktop.domain.tactics import Boost, Formation, Style, Tactics
from shockball_desktop.match.analysis.boxscore import StatLine
from shockball_desktop.match.analysis.evidence import of_duty
from shockball_desktop.match.analysis.plan_review import expected_goals, review_plan, so_far, worth_of
from shockball_desktop.match.engine.journal import play_to
from shockball_desktop.match.engine.match import Match
from shockball_desktop.match.engine.orders import Order
from shockball_desktop.match.events import AWAY, HOME, TURNOVERS, Kind
from shockball_desktop.match.forecast.outlook import ForecastMatch, chances_of
from shockball_desktop.match.replay.packing import pack, unpack
from shockball_desktop.match.replay.record import ASSISTANT, PLAN
from shockball_desktop.match.replay.timeline import Timeline
from tests.builders import CLASSIC, RULES, action, match, strategy, team

LONG = team(101, Tactics(length=Length.LONG))
BUSY = Tactics(
    Formation.SPEAR, Style.ATTACK, Boost.ON, 30, Lane.LEFT, Length.SHORT, Shooting.EARLY, Defence.ZONE, Post.FRONT
)


def reviewed(played):
    """As a replay shows it."""
    timeline = Timeline(unpack(pack(played.finish().record())))
    return timeline, review_plan(timeline, HOME)


def test_equal_sides_have_equal_chances_and_a_tie_has_no_draw():
    home, draw, away = chances_of(match().setup)
    assert (home, home + draw + away) == (pytest.approx(away), pytest.approx(1))
    assert chances_of(match(needs_winner=True).setup) == pytest.approx((0.5, 0, 0.5))


@pytest.mark.parametrize("rules", [RULES, CLASSIC], ids=["standard", "classic"])
def test_the_forecast_is_what_happens(rules):
    setup = match(team(tactics=BUSY, level=54.0), LONG, rules=rules).setup
    scores = [Match(setup, seed).finish().score for seed in range(1000)]
    assert sum(home > away for home, away in scores) / 1000 == pytest.approx(chances_of(setup).home, abs=0.04)


def test_the_right_defence_raises_the_chance_and_the_wrong_one_lowers_it():
    zone, mixed, press = (
        chances_of(match(team(tactics=Tactics(defence=shape)), LONG).setup).home
        for shape in (Defence.ZONE, Defence.MIXED, Defence.PRESS)
    )
    assert zone - 0.02 > mixed > press + 0.01


def test_the_chances_know_of_a_surge_and_change_no_event():
    setup = match(forced_surge=AWAY).setup
    attended = ForecastMatch(setup, 1, (HOME,))
    assert attended.chances().away > 0.95
    assert attended.finish().events == Match(setup, 1).finish().events


def test_each_part_of_a_plan_is_judged_by_what_it_was_worth_and_shown_with_what_came_of_it():
    home = replace(team(tactics=Tactics(defence=Defence.ZONE, mark=Post.BACK)), duties=((1, Duty.SHOOT),), captain=2)
    played = ForecastMatch(match(home, LONG).setup, 1, (HOME,))
    timeline, (zone, mark, duty, captain) = reviewed(played)
    assert [one.order for one in (zone, mark, duty, captain)] == [
        "defend with Zone",
        "mark P104 and P108",
        "tell Player P1: “Shoot on sight”",
        "make Player P2 captain",
    ]
    with_it, without = (
        chances_of(match(replace(home, tactics=tactics), LONG).setup).home
        for tactics in (home.tactics, Tactics(mark=Post.BACK))
    )
    assert zone.gain == pytest.approx(with_it - without, abs=0.002)
    assert worth_of(timeline, HOME, PLAN)[1] == pytest.approx(with_it, abs=0.001)
    met = [event for event in played.events if event.side == AWAY and event.defence == "zone"]
    stops = sum(event.kind in TURNOVERS for event in met)
    assert zone.evidence[0].facts.startswith(f"It stopped {stops} of {len(met)} plays.")
    assert dict(so_far(timeline, HOME)) == {"defence": zone.evidence[0], "mark": mark.evidence[0]}
    assert duty.evidence[0].facts.endswith(f"Goals: {sum(one[1:4] == (Kind.GOAL, HOME, 0) for one in played.events)}.")
    assert [(one.order, one.gain) for one in review_plan(timeline, AWAY)] == [("play long", None)]


def test_a_change_is_judged_at_its_minute_and_says_whose_it_was():
    home = team(strategy=strategy(action("_MI_ = 40", "<style>attack</style>")))
    played = ForecastMatch(match(home, LONG).setup, 1, (HOME,))
    play_to(played, 5)
    for shape in (Defence.WALL, Defence.ZONE):
        played.give(Order(HOME, defence=shape))
    his, assistants = reviewed(played)[1]
    assert (his.minute, his.order, his.by_coach, his.gain > 0.02) == (5, "defend with Zone", False, True)
    assert (assistants.minute, assistants.order, assistants.by_coach) == (40, "use the style Attack", True)


def test_a_match_that_nobody_attended_has_the_facts_but_no_verdicts():
    timeline, (lane,) = reviewed(match(team(tactics=Tactics(lane=Lane.LEFT))))
    assert (worth_of(timeline, HOME, PLAN), lane.gain) == (None, None)
    assert "came off in that lane" in lane.evidence[0].facts


def test_the_plan_is_set_beside_the_assistants_and_the_formation_beside_his():
    spear = team(101, Tactics(Formation.SPEAR))
    own, his = match(team(tactics=Tactics(Formation.PHALANX)), spear).setup, match(team(), spear).setup
    timeline, (shape,) = reviewed(ForecastMatch(own, 1, (HOME,), his))
    chances = chances_of(his).home, chances_of(own).home
    assert worth_of(timeline, HOME, ASSISTANT) == pytest.approx(chances, abs=0.001)
    assert (shape.order, shape.gain) == (
        "line up in Phalanx instead of Diamond",
        pytest.approx(chances[1] - chances[0], abs=0.002),
    )


def test_shots_deserve_as_many_goals_as_they_bring():
    records = [match(seed=seed).finish().record() for seed in range(200)]
    deserved = sum(expected_goals(record, side) for record in records for side in (HOME, AWAY))
    assert deserved == pytest.approx(sum(sum(record.score) for record in records), rel=0.05)


@pytest.mark.parametrize(
    ("duty", "line", "verdict"),
    [
        (Duty.SHOOT, StatLine(goals=2, shots=2), 1),
        (Duty.SHOOT, StatLine(shots=3), -1),
        (Duty.TACKLE, StatLine(), 0),
        (Duty.TACKLE, StatLine(tackles=1, fouls=2), -1),
    ],
)
def test_whether_a_players_instruction_came_off(duty, line, verdict):
    assert of_duty(duty, line).verdict == verdict
