"""The written account gets the story right, and never contradicts the result."""

import re
from dataclasses import replace

import pytest

from shockball_desktop.app.matches.broadcast import Broadcast
from shockball_desktop.match.analysis import maps
from shockball_desktop.match.analysis.account import Account, account_of
from shockball_desktop.match.analysis.boxscore import BoxScore
from shockball_desktop.match.analysis.explanation import explain
from shockball_desktop.match.analysis.half_time import diagnosis
from shockball_desktop.match.events import AWAY, HOME, Event, Kind
from shockball_desktop.match.replay.timeline import Timeline
from shockball_desktop.match.story import Story, Venue
from tests.builders import match, team

SECOND_LEG = {"cup": True, "needs_winner": True}


def played(seed, level=50.0, **occasion):
    return match(team(1, level=level), team(101), seed, **occasion).finish().record()


def first(wanted, **details):
    return next(record for seed in range(2000) if wanted(record := played(seed, **details)))


def scripted(goals, level=50.0, **occasion):
    """A match in which nothing happens but these goals: by minute, the side and the scorer."""
    record = played(0, level, **occasion)
    sheets = tuple(sheet._replace(name=name) for sheet, name in zip(record.sheets, ("Hosts", "Guests"), strict=True))
    events = [
        Event(tick, Kind.GOAL, *goals[tick], value=1) if tick in goals else Event(tick, Kind.KICKOFF, HOME, 0)
        for tick in range(1, 71)
    ]
    events.insert(35, Event(35, Kind.HALF_TIME, HOME))
    return replace(record, sheets=sheets, events=[*events, Event(70, Kind.FULL_TIME, HOME)], whys=[])


def told(record, story=None):
    account = account_of(Timeline(record), story or Story())
    return Account(*(text.replace("Player P", "P") for text in account))


def test_a_comeback_is_told_as_one():
    goals = {5: (AWAY, 0), 10: (AWAY, 0), 20: (AWAY, 1), 40: (HOME, 0), 45: (HOME, 1), 50: (HOME, 0), 66: (HOME, 2)}
    account = told(scripted(goals))
    assert account.headline == "Hosts come from 0–3 down to win"
    assert account.story == (
        "Hosts beat Guests 4–3. When P102 scored in minute 20, Hosts were 0–3 down. In minute 66, P3 put Hosts ahead "
        "for good. The winners' other goals came from P1 (twice) and P2. The other goals for Guests came from "
        "P101 (twice)."
    )


@pytest.mark.parametrize(
    ("goals", "level", "headline", "says"),
    [
        ({}, 50, "Nothing between Hosts and Guests", "Nobody scored."),
        ({9: (HOME, 0), 68: (AWAY, 1)}, 50, "P102 saves Guests late on", "P102 levelled it in minute 68."),
        ({69: (AWAY, 1)}, 50, "P102 wins it late for Guests", "In minute 69, P102 put Guests ahead for good."),
        ({9: (AWAY, 1)}, 66, "Guests shock Hosts", "though they began with only a"),
        (
            dict.fromkeys((3, 9, 20), (HOME, 0)),
            50,
            "P1's hat-trick sinks Guests",
            "That made a hat-trick for P1.",
        ),
        (
            {3: (HOME, 0), 9: (HOME, 1), 20: (HOME, 2), 50: (AWAY, 0), 60: (AWAY, 0)},
            50,
            "Hosts edge past Guests",
            "Guests pulled back from 0–3 to 2–3, but no further.",
        ),
    ],
)
def test_each_kind_of_story_has_its_headline(goals, level, headline, says):
    account = told(scripted(goals, level))
    assert account.headline == headline
    assert says in account.story


def test_a_tie_that_was_turned_round_counts_the_first_leg():
    account = told(scripted(dict.fromkeys((3, 9, 20), (HOME, 0)), first_leg=(0, 2), **SECOND_LEG))
    assert account.headline == "Hosts come from 0–2 down to win the tie"
    assert account.story.startswith("Hosts beat Guests 3–0, and go through 3–2 on aggregate. Hosts had lost the first")


def test_a_drawn_second_leg_is_told_as_the_tie_that_was_won():
    record = first(lambda one: one.score == (3, 3), first_leg=(0, 6), **SECOND_LEG)
    account, (home, away) = told(record), record.sheets
    assert account.story.startswith(f"{away.name} drew 3–3 with {home.name}, and go through 9–3 on aggregate.")
    assert not re.search("chance of|ahead for good", " ".join(account))
    assert "3–3 (3–9 on aggregate)" in Broadcast(record, Story(1)).lines[-1][-1][1]


def test_a_shoot_out_after_a_second_leg_that_was_won_is_not_called_a_draw():
    record = first(lambda one: one.penalties, first_leg=(0, 1), **SECOND_LEG)
    assert re.match(
        r".* on penalties, after the tie ended (\d+)–\1 on aggregate\..* stopped \d+ penalt", told(record).story
    )


def test_a_final_is_won_and_not_merely_survived():
    record = scripted({9: (AWAY, 1)}, **SECOND_LEG)
    assert told(record, Story(venue=Venue(final=True))).headline == "Guests win the cup"


@pytest.mark.parametrize("level", [50.0, 100.0])
def test_nothing_is_certain_at_kickoff_and_one_of_a_thing_is_singular(level):
    timelines = [Timeline(played(seed, level)) for seed in range(25)]
    said = " ".join(text for one in timelines for text in (*account_of(one, Story()), diagnosis(one, 35)))
    assert re.findall(r"chance of 100%|\b1 (?:goal|shot|time|assist|tackle|block)s", said) == []


def test_the_half_time_diagnosis_knows_only_the_first_half():
    goals = {5: (HOME, 0), 9: (HOME, 0), **dict.fromkeys((40, 45, 50, 55), (AWAY, 1))}
    assert diagnosis(Timeline(scripted(goals)), 35) == (
        "Guests cannot hold Player P1. He has scored or made 2 of the 2 goals against them."
    )


def test_the_maps_agree_with_the_box_score():
    timeline = Timeline(played(3))
    lanes = maps.lanes(timeline).values()
    for side in (HOME, AWAY):
        ours, theirs = (BoxScore(timeline.record).total(one) for one in (side, 1 - side))
        assert sum(shot.event.side == side for shot in maps.shots(timeline)) == ours.shots
        assert maps.passes(timeline, side).total() == ours.passes
        assert sum(lane.came_off[side] for lane in lanes) == ours.passes + ours.runs + theirs.fouls


def test_why_names_the_winner_and_blames_the_roll_only_for_an_upset():
    record = match(seed=2).finish().record()
    upsets = set()
    for frame, why in zip(Timeline(record).frames[1:], record.whys, strict=True):
        sentence = explain(record, frame, why)
        if frame.outcome.kind in (Kind.TACKLE, Kind.PASS_BLOCKED, Kind.SHOT_BLOCKED):
            attacker, defender = why.reckonings
            upset = attacker.total - attacker.roll_points > defender.total - defender.roll_points
            upsets.add(upset)
            assert record.name(defender.side, defender.number).split()[-1] in sentence
            assert (f"outrolled him, {defender.roll} to {attacker.roll}" in sentence) == upset
    assert upsets == {True, False}
