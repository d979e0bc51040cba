from collections import Counter

import pytest

from shockball_desktop.match.calling.predictability import Predictability, Verdict
from tests.builders import RULES

PASSES = ["flick", "give-and-go", "cross", "threader", "lob", "comet"]
RUNS = ["drive", "sweep", "convoy", "breakaway"]
PENALTY, NEUTRAL, REWARD = Verdict


def after(passes=(), runs=(), shots=0):
    return Predictability(
        RULES, Counter(dict(zip(PASSES, passes, strict=False)) | dict(zip(RUNS, runs, strict=False)), shot=shots)
    )


def spread(first, total, places):
    """`first`, and the rest of the total shared evenly."""
    share, odd = divmod(total - first, places - 1)
    return [first] + [share + (index < odd) for index in range(places - 1)]


@pytest.mark.parametrize(("flicks", "verdict"), [(239, REWARD), (240, NEUTRAL), (350, NEUTRAL), (351, PENALTY)])
def test_a_pass_by_its_share_of_a_thousand(flicks, verdict):
    standing = after(spread(flicks, 1000, 6), [100] * 4)
    assert (standing.verdict("flick"), standing.verdict("lob")) == (verdict, max(verdict, NEUTRAL))
    assert standing.indicators["pass"] is verdict


@pytest.mark.parametrize(("drives", "verdict"), [(350, REWARD), (351, NEUTRAL), (500, NEUTRAL), (501, PENALTY)])
def test_a_run_by_its_share_of_a_thousand(drives, verdict):
    standing = after(spread(170, 1000, 6), spread(drives, 1000, 4))
    assert (standing.verdict("drive"), standing.verdict("sweep")) == (verdict, max(verdict, NEUTRAL))
    assert standing.indicators["run"] is verdict


@pytest.mark.parametrize(("runs", "verdict"), [(820, NEUTRAL), (821, REWARD), (1209, REWARD), (1210, NEUTRAL)])
def test_the_runs_to_a_thousand_passes(runs, verdict):
    standing = after(spread(170, 1000, 6), spread(runs // 4, runs, 4))
    assert (standing.verdict("drive"), standing.indicators["ratio"]) == (verdict, verdict)


@pytest.mark.parametrize(("drives", "verdict"), [(330, NEUTRAL), (331, PENALTY)])
def test_any_play_by_its_share_of_all(drives, verdict):
    standing = after([50] * 6, spread(drives, 700, 4))
    assert (standing.verdict("drive"), standing.indicators["ratio"]) == (verdict, verdict)
    assert after([60] * 5, spread(100, 700 - drives, 4), shots=drives).verdict("shot") is verdict


def test_a_penalty_outranks_a_reward_in_the_matrix_line():
    assert after([2] * 6, [3] * 4).matrix == "0/0/0/1/1/1/3/18"
    assert after([2] * 6, [9, 1, 1, 1]).matrix == "1/0/1/0/1/1/2/18"
    assert after([3, 2, 2, 2, 1], [4, 3, 3]).matrix == "0/0/0/0/0/1/1/20"
    assert after().matrix == "0/0/0/0/0/0/0/20"


@pytest.mark.parametrize(
    ("too_few", "enough", "play", "verdict"),
    [
        ({"passes": [4]}, {"passes": [5]}, "flick", PENALTY),
        ({"passes": [1] * 4}, {"passes": [1] * 5}, "flick", REWARD),
        ({"runs": [3]}, {"runs": [4]}, "drive", PENALTY),
        ({"shots": 7}, {"shots": 8}, "shot", PENALTY),
    ],
)
def test_nothing_is_judged_on_too_few_plays(too_few, enough, play, verdict):
    assert (after(**too_few).verdict(play), after(**enough).verdict(play)) == (NEUTRAL, verdict)


def test_two_outcomes_are_dropped():
    outcomes = [one.outcomes(RULES.predictability.dropped) for one in Verdict]
    assert [(left[0], left[-1], len(left)) for left in outcomes] == [
        (1, 18, 18),
        (1, 20, 20),
        (3, 20, 18),
    ]
