"""What decided it never contradicts the result."""

import re

import pytest

from shockball_desktop.app.matches.broadcast import Broadcast
from shockball_desktop.match.analysis.summary import what_decided_it
from shockball_desktop.match.replay.timeline import Timeline
from shockball_desktop.match.story import Story
from tests.builders import match, team


def played(seed, level=50.0, **occasion):
    return match(team(1, level=level), team(101), seed, **occasion).finish().record()


def first(wanted, **details):
    return next(record for seed in range(2000) if wanted(record := played(seed, **details)))


SECOND_LEG = {"cup": True, "needs_winner": True}


def test_a_drawn_second_leg_is_told_as_the_tie_that_was_won():
    record = first(lambda one: one.score == (3, 3), first_leg=(0, 6), **SECOND_LEG)
    lines = what_decided_it(Timeline(record))
    assert (
        lines[0] == f"{record.sheets[1].name} led 6–0 from the first leg, and went through with the aggregate at 9–3."
    )
    assert [line for line in lines if re.search("chance of|biggest moment", line)] == []
    assert "3–3 (3–9 on aggregate)" in Broadcast(record, Story(1)).lines[-1][-1][1]


def test_a_favourite_that_wins_the_shoot_out_took_its_chance():
    record = first(lambda one: one.penalties and one.penalties[0] > one.penalties[1], level=62.0, needs_winner=True)
    assert "did not take it" not in " ".join(what_decided_it(Timeline(record)))


def test_a_shoot_out_after_a_second_leg_that_was_won_is_not_called_level():
    record = first(lambda one: one.penalties, first_leg=(0, 1), **SECOND_LEG)
    assert what_decided_it(Timeline(record))[0].startswith("They were level on aggregate")


@pytest.mark.parametrize("level", [50.0, 100.0])
def test_nothing_is_certain_at_kickoff_and_one_of_a_thing_is_singular(level):
    said = " ".join(line for seed in range(25) for line in what_decided_it(Timeline(played(seed, level))))
    assert re.findall(r"chance of 100%|\b1 (?:goal|shot|time|assist|tackle|block)s", said) == []
