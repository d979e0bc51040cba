"""What the Lab plays, and what it makes of the results."""

from contextlib import closing
from dataclasses import replace

import pytest

from shockball_desktop.app.lab.experiment import Experiment, Gain, Pairing
from shockball_desktop.app.lab.real_squads import Rivals, rivals
from shockball_desktop.app.lab.tournament import Trial, play_batch
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.player import VISION
from shockball_desktop.domain.tactics import Style
from tests.builders import SHIPPED

BALANCED = SHIPPED["balanced"].source
SELF_HARM = BALANCED.replace(
    "</strategy>",
    """<prematch cond="_CUP_ = 0"><lineup>weakest</lineup></prematch>
    <match_action cond="_CUP_ = 1"><style>attack</style></match_action>
    <match_action cond="_MI_ > 5"><style>defend</style></match_action></strategy>""",
)


def test_a_raise_adds_to_one_attribute_of_one_side():
    plain, raised = (
        Trial(BALANCED, BALANCED, raises=raises).bout().match(0)[0].setup
        for raises in ((), (("vision", 5.0), ("leadership", -3.0)))
    )
    before = {player.id: player for player in plain.home.players}
    for player in (one for one in raised.home.players if one.id in before):
        gains = [new - old for new, old in zip(player.skills, before[player.id].skills, strict=True)]
        assert gains == pytest.approx([5 * (skill == VISION) for skill in range(6)])
        assert player.leadership == pytest.approx(before[player.id].leadership - 3)
    assert (raised.away.players == plain.away.players, raised.home.players == plain.home.players) == (True, False)


@pytest.mark.parametrize(
    ("raised", "says"), [(("visoin", 1), 'Did you mean "vision"'), (("vision", 101), "impossible")]
)
def test_a_wrong_raise_is_refused(raised, says):
    with pytest.raises(Refusal, match=says):
        Trial(BALANCED, BALANCED, raises=(raised,))


def test_one_rule_at_a_time_is_left_out():
    kept = [Trial(SELF_HARM, BALANCED, without=rule).bout().a for rule in (1, 2, 3)]
    assert [(len(one.prematches), [action.style for action in one.actions]) for one in kept] == [
        (1, [Style.ATTACK, Style.DEFEND]),
        (2, [Style.DEFEND]),
        (2, [Style.ATTACK]),
    ]


def test_each_rule_and_an_edit_are_weighed_on_the_same_seeds():
    trial = Trial(SELF_HARM, BALANCED, 250)
    tested = trial.bout().a
    experiment = Experiment(tested, [Pairing(tested.sid, "other", trial)], weigh=True, saved=SHIPPED["balanced"])
    with closing(experiment.tournament) as tournament:
        assert experiment.worth(1) is None
        while not tournament.finished:
            tournament.poll(1)
    harm, idle = experiment.worth(1), experiment.worth(2)
    assert (harm.points < -harm.margin < 0, idle, experiment.worth(0)) == (True, Gain(0, 0), None)
    ours, saved = (3 * one.wins + one.draws for one in tournament.outcomes[:2])
    assert experiment.gain_on_saved().points == pytest.approx(100 * (ours - saved) / 250)
    assert (tournament.total, len(experiment.outcome().scores)) == (1250, 250)


@pytest.mark.parametrize(
    ("gain", "says"),
    [
        (Gain(0, 0), "It changed no result."),
        (Gain(0.5, 0.3), "It makes no real difference."),
        (Gain(-1, 2), "Too close to call: -1.0 league points"),
        (Gain(-3, 2), "It costs 3.0 league points"),
        (Gain(3, 2), "It gains 3.0 league points"),
    ],
)
def test_a_gain_in_words(gain, says):
    assert gain.words().startswith(says)


def test_the_next_opponent_is_the_real_fixture(career):
    coming, ours = career.queries.home.next_fixture(), career.own_club()
    (rival,) = rivals(career, Rivals.NEXT)
    setup = Trial(BALANCED, rival.strategy, real=rival.match).bout().match(0)[0].setup
    assert [team.name for team in (setup.home, setup.away)] == [career.club(club).name for club in coming.clubs]
    team = (setup.home, setup.away)[coming.clubs.index(ours.id)]
    assert (team.strategy.sid, {player.club for player in team.players if player}) == ("balanced", {ours.id})


@pytest.mark.parametrize(("which", "side"), [(Rivals.HOME, 0), (Rivals.AWAY, 1)])
def test_results_are_our_own_at_home_and_away(career, which, side):
    for player in career.world.squads[career.own_club().id]:
        player.skills, player.injury_days = [99.0] * 6, 9
    found = rivals(career, which)
    assert [one.match.ours for one in found] == [side] * 3
    trial = Trial(SELF_HARM, found[0].strategy, 10, real=found[0].match)
    outcome = play_batch(replace(trial, without=1), 0)
    assert (outcome.wins, outcome.actions[1], outcome.prematches[0]) == (10, 10, 10)
