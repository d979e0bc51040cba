"""Each rule of precedence and each token, in real matches."""

import pytest

from shockball_desktop.app.lab.sparring import Bout
from shockball_desktop.domain.instructions import Defence, Lane, Length, Post, Shooting
from shockball_desktop.domain.tactics import Boost, Formation, Role, Style, Tactics
from shockball_desktop.match.engine.coaching.selection import Squad
from shockball_desktop.match.engine.orders import Order
from shockball_desktop.match.events import AWAY, HOME, Kind
from shockball_desktop.match.occasion import Occasion
from shockball_desktop.match.replay.timeline import Timeline
from shockball_desktop.strategy.model import Pick
from shockball_desktop.strategy.tokens import TOKENS
from tests.builders import RULES, SHIPPED, action, match, of_kind, player, strategy, team

SUB = '<sub><in prop="{}">{}</in><out prop="{}">{}</out></sub>'
# Tokens' values for a home side of 55 in Phalanx, attacking, against 48 in Spear from the division above.
AT_KICKOFF = {
    "_AVSKILLDIFF_": 5, "_OPPSKILL_": 49, "_LAYERDIFF_": 1, "_GOALSTOWIN_": 3, "_HOMEADV_": 1, "_CUP_": 1,
    "_SUBSLEFT_": 3, "_NUMDEF_": 2, "_NUMMID_": 1, "_NUMATT_": 1, "_FORMATION_": 211, "_OPPFORMATION_": 112,
    "_STYLE_": 1, "_OPPSTYLE_": -2, "_ENERGY_": 90, "_OPPENERGY_": 70, "_TIME_": 0, "_MI_": 0, "_MR_": 35, "_MT_": 70,
    "_LANE_": 1, "_LENGTH_": 2, "_SHOOTING_": 1, "_DEFENCE_": 4, "_MARK_": 3,
    "_OPPLANE_": 3, "_OPPLENGTH_": 1, "_OPPSHOOTING_": 2, "_OPPDEFENCE_": 2, "_OPPMARK_": 0,
}  # fmt: skip


def coached(rules, seed=1, **occasion):
    return match(team(strategy=strategy(rules)), seed=seed, **occasion).finish()


def fires_at(condition, seed=1, **occasion):
    """The minutes played when it fired."""
    return [event.tick - 1 for event in of_kind(coached(action(condition), seed, **occasion), Kind.STYLE, side=HOME)]


def squad(centers=2, wings=4, guards=2):
    roles = [Role.CENTER] * centers + [Role.WING] * wings + [Role.GUARD] * guards
    return [player(number, role, 40.0 + number) for number, role in enumerate(roles, 1)]


@pytest.mark.parametrize("token", TOKENS)
@pytest.mark.parametrize("error", [0, 1])
def test_each_token_has_its_value_at_kickoff(token, error):
    rules = strategy(action(f"{token} = {AT_KICKOFF[token] + error}", "<boost>on</boost>"))
    ours = Tactics(
        Formation.PHALANX,
        Style.ATTACK,
        Boost.OFF,
        10,
        Lane.LEFT,
        Length.LONG,
        Shooting.PATIENT,
        Defence.RUSH,
        Post.RIGHT,
    )
    theirs = Tactics(
        Formation.SPEAR, Style.ALL_OUT_DEFEND, Boost.OFF, 10, Lane.RIGHT, Length.SHORT, Shooting.EARLY, Defence.ZONE
    )
    home = team(1, ours, rules, 55.0, division=3, energy=90.0)
    away = team(101, theirs, level=48.0, division=2, energy=70.0)
    played = match(home, away, neutral=False, cup=True, first_leg=(1, 3))
    played.step()
    assert bool(of_kind(played, Kind.BOOST)) == (error == 0)


def test_the_away_side_sees_it_the_other_way_round():
    rules = strategy(action("_HOMEADV_ = -1 and _GOALSTOWIN_ = -1 and _LAYERDIFF_ = -1 and _AVSKILLDIFF_ = -3"))
    played = match(team(division=2), team(101, strategy=rules, level=46.0), neutral=False, first_leg=(1, 3))
    played.step()
    assert of_kind(played, Kind.STYLE, side=AWAY)


@pytest.mark.parametrize(
    ("condition", "minute"),
    [
        ("_MI_ = 12", 12),
        ("_TIME_ = 1", 35),
        ("_MR_ = 5", 30),
        ("_MR_ = 5 and _TIME_ = 1", 65),
        ("_MT_ < 12", 59),
        ("_ENERGY_ < 80", 5),
    ],
)
def test_the_clock_and_energy_tokens(condition, minute):
    assert fires_at(condition) == [minute]


def test_the_time_left_counts_extra_time_only_when_the_score_would_bring_it():
    assert fires_at("_MT_ = 80", needs_winner=True) == [0]
    assert fires_at("_MT_ = 70", needs_winner=True, first_leg=(1, 0)) == [0]
    level = next(seed for seed in range(99) if of_kind(match(seed=seed, needs_winner=True).finish(), Kind.EXTRA_TIME))
    assert fires_at("_TIME_ = 2 and _MR_ = 10 and _MT_ = 10", level, needs_winner=True) == [70]


def test_goals_to_win_follows_the_score():
    for seed in range(10):
        goal = of_kind(match(seed=seed).finish(), Kind.GOAL)[0]
        assert fires_at(f"_GOALSTOWIN_ = {0 if goal.side == HOME else 2}", seed) == [goal.tick]


def test_actions_go_from_last_to_first_one_a_tick_and_once_a_match():
    played = coached(
        "".join(action("_MI_ >= 5", f"<style>{style}</style>") for style in ("defend", "attack", "all-out-attack"))
    )
    assert played.coaches[HOME].fired == [2, 1, 0]
    assert [(event.tick, list(Style)[event.value]) for event in of_kind(played, Kind.STYLE)] == [
        (6, Style.ALL_OUT_ATTACK),
        (7, Style.ATTACK),
        (8, Style.DEFEND),
    ]


def test_an_action_with_a_sub_is_passed_over_when_none_are_left():
    subs = [action("_MI_ >= 0", SUB.format("best", role, "best", role)) for role in ("center", "wing", "guard")]
    spare = action("_MI_ >= 0", SUB.format("best", "wing", "best", "wing") + "<boost>on</boost>")
    played = coached(action("_SUBSLEFT_ = 0") + spare + "".join(subs))
    assert played.coaches[HOME].fired == [4, 3, 2, 0]
    assert ([event.tick for event in of_kind(played, Kind.STYLE)], of_kind(played, Kind.BOOST)) == ([4], [])


def test_a_subs_own_condition_holds_back_only_the_sub():
    played = coached(
        action("_MI_ = 3", '<sub cond="_CUP_ = 1"><in>wing</in><out>wing</out></sub><style>defend</style>')
    )
    assert (len(of_kind(played, Kind.STYLE)), of_kind(played, Kind.SUBSTITUTION)) == (1, [])


@pytest.mark.parametrize(
    ("pick", "going", "coming"), [("best", 1, 9), ("weakest", 2, 8), ("fittest", 2, 8), ("unfittest", 1, 9)]
)
def test_in_and_out_have_their_props_and_the_fullest_role_goes(pick, going, coming):
    home = team(strategy=strategy(action("_MI_ = 0", SUB.format(pick, "wing", pick, "guard wing center"))))
    for strong in (1, 9):
        home.players[strong].skills, home.players[strong].energy = player(role=Role.WING, level=70.0).skills, 60.0
    home.players[8].skills = player(role=Role.WING).skills
    (event,) = of_kind(match(home).finish(), Kind.SUBSTITUTION)
    assert (event.mate, event.actor) == (going, coming)


def test_an_action_can_change_formation_and_rotation_and_the_tokens_follow():
    played = coached(
        action("_MI_ = 9", "<formation>130</formation><rotation>35</rotation>")
        + action("_NUMMID_ = 3 and _NUMATT_ = 0 and _FORMATION_ = 130")
    )
    assert Timeline(played.record()).frames[11].sides[HOME].tactics == Tactics(
        Formation.SCREEN, Style.ATTACK, threshold=35
    )


def test_a_manager_can_take_over_from_the_strategy():
    played = match(team(strategy=strategy(action("_MI_ = 9"))))
    played.give(Order(HOME, delegate=False))
    assert of_kind(played.finish(), Kind.STYLE) == []


@pytest.mark.parametrize(
    ("occasion", "gap", "tactics"),
    [
        (Occasion(neutral=True), 0, Tactics(Formation.PHALANX, Style.DEFEND)),
        (Occasion(), 0, Tactics(Formation.PHALANX, Style.ATTACK)),
        (Occasion(cup=True), 0, Tactics(Formation.PHALANX, Style.DEFEND, Boost.ON)),
        (Occasion(cup=True), 12, Tactics(Formation.SPEAR, Style.DEFEND)),
        (Occasion(first_leg=(0, 2)), 0, Tactics(Formation.PHALANX, Style.DEFEND, threshold=30)),
    ],
)
def test_the_last_prematch_that_holds_is_used_and_the_default_fills_it_in(occasion, gap, tactics):
    rules = strategy(
        '<prematch cond="_HOMEADV_ = 1"><prematch_style>attack</prematch_style></prematch>'
        '<prematch cond="_CUP_ = 1"><prematch_boost>on</prematch_boost></prematch>'
        '<prematch cond="_AVSKILLDIFF_ = 9 and _OPPSKILL_ > 40"><formation>112</formation></prematch>'
        '<prematch cond="_GOALSTOWIN_ = 3"><rotation>30</rotation></prematch>',
        "<prematch><formation>211</formation><prematch_style>defend</prematch_style></prematch>",
    )
    assert Bout(rules, SHIPPED["balanced"], gap=gap, occasion=occasion).match(0)[0].setup.home.tactics == tactics


@pytest.mark.parametrize(
    ("players", "formation", "bots"),
    [(squad(), Formation.PHALANX, 0), (squad(guards=1), Formation.SPEAR, 1), (squad(1, 2, 0), Formation.PHALANX, 5)],
)
def test_formations_are_tried_in_order_and_failing_all_the_first_gets_bots(players, formation, bots):
    places, tactics = Squad(RULES, players).line_up(
        strategy(default="<prematch><formation>211</formation><formation>112</formation></prematch>"), 0
    )
    assert (tactics.formation, places[:8].count(None)) == (formation, bots)


@pytest.mark.parametrize(
    ("wings", "tired", "formation"),
    [
        (4, 0, Formation.SCREEN),
        (4, 1, Formation.SCREEN),
        (4, 2, Formation.PHALANX),
        (4, 3, Formation.PHALANX),
        # With no fit Wing at all, the tired ones count.
        (4, 4, Formation.SCREEN),
        (2, 2, Formation.PHALANX),
    ],
)
def test_a_formation_needs_enough_fit_players_where_any_has_them(wings, tired, formation):
    players = [player(n, Role.WING, energy=74.9 if n <= tired else 75.0) for n in range(1, wings + 1)]
    players += [player(10 + n, role) for n, role in enumerate([Role.CENTER, Role.GUARD] * 3)]
    rules = '<formation>130</formation><formation>211</formation><lineup min_fitness="75">fittest</lineup>'
    places, tactics = Squad(RULES, players).line_up(strategy(default=f"<prematch>{rules}</prematch>"), 0)
    assert tactics.formation is formation
    if tired < wings:
        assert [(one.role, one.energy >= 75) for one in places[:4]] == [(role, True) for role in formation.roles]


@pytest.mark.parametrize(
    ("pick", "least", "starter"),
    [
        (Pick.BEST, 0, 3),
        (Pick.WEAKEST, 0, 1),
        (Pick.FITTEST, 0, 2),
        (Pick.UNFITTEST, 0, 3),
        (Pick.BEST, 70, 2),
        (Pick.WEAKEST, 101, 1),
    ],
)
def test_who_is_picked(pick, least, starter):
    centers = [
        player(number, Role.CENTER, 55.0 + number, vision=90, energy=energy)
        for number, energy in ((1, 80.0), (2, 95.0), (3, 50.0))
    ]
    others = [player(10 + one.id, one.role, 40.0) for one in squad(0, 4, 2)]
    assert Squad(RULES, centers + others).lineup(Formation.DIAMOND, pick, least)[0].id == starter


def test_the_injured_and_the_banned_are_never_picked():
    players = squad()
    players[0].injury_days, players[3].ban_matches = 2, 1
    assert {one.id for one in Squad(RULES, players).lineup(Formation.DIAMOND) if one} == {2, 3, 5, 6, 7, 8}
