"""A match follows the ruleset that it is handed."""

import pytest

from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.instructions import Length, Shooting
from shockball_desktop.match.engine.challenge import Challenge
from shockball_desktop.match.engine.choosing.choices import menu
from shockball_desktop.match.engine.contests import ANY_ROLL, Contest
from shockball_desktop.match.engine.orders import Order
from shockball_desktop.match.engine.playbook import playbook
from shockball_desktop.match.events import HOME, Kind
from shockball_desktop.match.sport import PASS
from shockball_desktop.rules.loading import rules_with
from shockball_desktop.rules.mods import Mod
from shockball_desktop.strategy.tokens import TOKENS, MatchToken
from tests.builders import RULES, action, match, of_kind, strategy, team
from tests.rules.mod_files import modded

WHISTLES = Kind.HALF_TIME, Kind.EXTRA_TIME, Kind.SHOOT_OUT


def rules(text):
    return rules_with((Mod("test", text),))


def test_two_rulesets_play_side_by_side():
    alone = match().finish().events
    usual, other = match(), match(rules=rules("match.half = 10\nenergy.drain = 9.0"))
    while not usual.over:
        usual.step()
        if not other.over:
            other.step()
    assert (usual.events, other.tick) == (alone, 20)


@pytest.mark.parametrize(("extra_time", "whistles"), [(8, [5, 10, 18]), (1, [5, 10, 11])])
def test_the_lengths_of_the_periods(extra_time, whistles):
    short = rules(f"match.half = 5\nmatch.extra_time = {extra_time}")
    matches = (match(seed=seed, rules=short, needs_winner=True).finish() for seed in range(100))
    played = next(one for one in matches if of_kind(one, Kind.SHOOT_OUT))
    assert [event.tick for event in of_kind(played, *WHISTLES)] == whistles


@pytest.mark.parametrize(
    ("condition", "tick"), [("_MT_ = 5", 96), ("_MI_ = 90", 91), ("_TIME_ = 1", 51), ("_MR_ = 45", 6)]
)
def test_a_strategy_reads_the_rules_clock(condition, tick):
    played = match(team(strategy=strategy(action(condition))), rules=rules("match.half = 50")).finish()
    assert [event.tick for event in of_kind(played, Kind.STYLE)] == [tick]


def test_substitutions_and_forfeits():
    played = match(rules=rules("match.substitutions = 1\nmatch.forfeit_goals = 5"))
    played.give(Order(HOME, going=1, coming=9))
    with pytest.raises(Refusal, match="The 1 substitution has been made"):
        played.give(Order(HOME, going=2, coming=10))
    played.give(Order(HOME, forfeit=True))
    assert played.score == (0, 5)


def test_a_token_is_one_declaration(monkeypatch):
    said = TOKENS["_MI_"].phrase
    token = MatchToken("_THRESHOLD_", said, said, range(10, 51), lambda match: match.theirs.tactics.threshold)
    monkeypatch.setitem(TOKENS, token.name, token)
    played = match(team(strategy=strategy(action("_THRESHOLD_ = 33"))))
    for _ in range(7):
        played.step()
    played.give(Order(1 - HOME, threshold=33))
    assert [event.tick for event in of_kind(played.finish(), Kind.STYLE)] == [8]


@pytest.mark.parametrize(
    ("edge", "rolls"), [(-30.0, ANY_ROLL), (0.0, ANY_ROLL), (4.8, range(3, 21)), (8.0, range(1, 19))]
)
def test_a_challenges_result_odds_and_explanation_agree(edge, rolls):
    home, away = match(team(level=63.0)).sides
    challenge = Challenge(
        Contest(playbook(home.rules)["cross"], 17.0, {"play": edge}, {"cover": 1.0}, rolls), home, 0, away, 3, 0, 1
    )
    pairs = [(ours, theirs) for ours in rolls for theirs in ANY_ROLL]
    assert challenge.chance() == sum(challenge.won(*pair) for pair in pairs) / len(pairs)
    for pair in pairs:
        ours, theirs = challenge.explain(*pair)
        assert ours.total - theirs.total == pytest.approx(17 * (pair[0] - pair[1] + challenge.lead), abs=0.4)


def test_a_forecast_still_works_after_many_other_rulesets_have_been_played():
    menus = menu(RULES, PASS, 0, 0, None, Length.MIXED, Shooting.MIXED)
    for goals in range(4, 24):
        playbook(modded(f"league.points_for_win = {goals}" if goals <= 10 else f"match.half = {goals + 10}"))
    assert all(play in playbook(RULES).values() for play, _ in menus)
