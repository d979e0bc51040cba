"""What holds in every match, whoever plays and whatever is ordered."""

import json
import zlib
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shockball_desktop.career.players.prospects import make_player
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.instructions import INSTRUCTIONS, Duty
from shockball_desktop.domain.tactics import PLACES, Boost, Formation, Role, Style, Tactics
from shockball_desktop.match.analysis.account import account_of
from shockball_desktop.match.analysis.boxscore import BoxScore
from shockball_desktop.match.engine.match import Match
from shockball_desktop.match.engine.orders import Order
from shockball_desktop.match.events import AWAY, HOME, Kind
from shockball_desktop.match.occasion import Occasion
from shockball_desktop.match.replay.packing import pack, unpack
from shockball_desktop.match.replay.timeline import Timeline
from shockball_desktop.match.setup import Setup, Team
from shockball_desktop.match.staging.choreography import Choreographer
from shockball_desktop.match.staging.poses import STEP
from shockball_desktop.match.story import Story
from tests.builders import RULES, SHIPPED, of_kind


@st.composite
def teams(draw, name):
    rng = Random(draw(st.integers()))
    level, missing = draw(st.floats(10, 90)), draw(st.sampled_from([0, 0.2, 1]))
    players = [make_player(RULES, place + 1, rng.choice(list(Role)), level, 25, rng) for place in range(PLACES)]
    for player in players:
        player.energy = rng.choice([0.0, 9.5, 100.0, rng.uniform(0, 100)])
    tactics = draw(
        st.builds(
            Tactics,
            st.sampled_from(Formation),
            st.sampled_from(Style),
            st.sampled_from(Boost),
            st.integers(10, 50),
            *map(st.sampled_from, INSTRUCTIONS.values()),
        )
    )
    present = tuple(None if rng.random() < missing else player for player in players)
    duties = tuple((player.id, rng.choice(list(Duty))) for player in players)
    strategy, adjusts = draw(st.sampled_from([None, *SHIPPED.values()])), tuple(rng.sample(list(INSTRUCTIONS), 2))
    return Team(name, present, tactics, strategy, duties=duties, captain=rng.randrange(PLACES), adjusts=adjusts)


def optional(values):
    return st.none() | values


occasions = st.builds(
    Occasion,
    st.booleans(),
    st.booleans(),
    st.booleans(),
    st.sampled_from([(0, 0), (1, 0)]),
    optional(st.integers(0, 1)),
)
setups = st.builds(Setup, st.just(RULES), teams("Home"), teams("Away"), occasions)
changes = st.builds(
    Order,
    st.integers(0, 1),
    formation=optional(st.sampled_from(Formation)),
    boost=optional(st.sampled_from(Boost)),
    threshold=optional(st.integers(5, 50)),
    delegate=optional(st.booleans()),
    **{name: optional(st.sampled_from(kind)) for name, kind in INSTRUCTIONS.items()},
)
orders = st.dictionaries(
    st.integers(0, 79),
    changes | st.builds(Order, st.integers(0, 1), st.integers(0, 10), st.integers(7, 11)),
    max_size=8,
)


def stepped(setup, seed, given_orders, explain=False):
    match = Match(setup, seed, explain=explain)
    while not match.over:
        if match.tick in given_orders:
            with suppress(Refusal):
                match.give(given_orders[match.tick])
        match.step()
        yield match


@given(setups, st.integers(0), orders)
def test_each_tick_and_its_replay(setup, seed, given_orders):
    timeline = Timeline(Match(setup, seed).record())
    for match in stepped(setup, seed, given_orders):
        timeline.follow(match.record())
        frame = timeline.frames[-1]
        assert (frame.tick, sum(event.kind.is_outcome for event in frame.events)) == (match.tick, 1)
        assert -5 <= frame.ball <= 5
        assert sum(frame.chances) == pytest.approx(1)
        for side, view in zip(match.sides, frame.sides, strict=True):
            energies = [athlete.energy(match.minute) for athlete in side.roster]
            assert len(set(view.field)) == sum(athlete.playing for athlete in side.roster) == 4
            assert len({*view.field, *view.bench}) == 8
            assert all(0 <= energy <= 100 for energy in energies)
            assert (view.field, view.roles) == (tuple(one.number for one in side.field), side.roles)
            # What a coach says at half-time belongs to the next tick, as any order does.
            assert view.tactics == side.tactics or match.events[-1].tick > match.tick
            assert view.energy == pytest.approx(energies)
        assert frame.outcome.actor in frame.cast[frame.outcome.side].field


@given(setups, st.integers(0), orders)
def test_box_scores_add_up(setup, seed, given_orders):
    *_, match = stepped(setup, seed, given_orders)
    record = match.record()
    box = BoxScore(record)
    totals = box.total(HOME), box.total(AWAY)
    assert (totals[HOME].goals, totals[AWAY].goals) == record.score == match.score
    assert totals[HOME].touches + totals[AWAY].touches == match.minute
    for side, ours in enumerate(totals):
        assert sum(listed.minutes for listed in record.sheets[side].roster) == 4 * match.minute
        misses = len(of_kind(match, Kind.SHOT_MISSED, side=side))
        assert ours.turnovers == totals[1 - side].tackles + totals[1 - side].blocks + misses
        assert ours.assists <= ours.goals <= ours.shots
        assert all(1 <= mark <= 10 for mark in box.marks(side).values())
    story = account_of(Timeline(record), Story()).story
    assert all(record.name(goal.side, goal.actor) in story for goal in of_kind(match, Kind.GOAL))


@given(setups, st.integers(0), orders)
def test_stepped_skipped_explained_and_stored_matches_agree(setup, seed, given_orders):
    assert Match(setup, seed).finish().events == list(stepped(setup, seed, {}, explain=True))[-1].events
    first, second = (list(stepped(setup, seed, given_orders, explain))[-1].record() for explain in (False, True))
    stored = unpack(pack(second))
    assert first.events == second.events == stored.events
    assert (stored.whys, stored.occasion, stored.events[-1].kind) == (second.whys, setup.occasion, Kind.FULL_TIME)


@given(setups, st.text())
def test_a_stored_match_is_plain_compressed_json_in_any_script(setup, name):
    stored = pack(Match(replace(setup, home=replace(setup.home, name=name)), 1).finish().record())
    assert json.loads(zlib.decompress(stored))["sheets"][HOME][0] == unpack(stored).sheets[HOME].name == name


@given(setups, st.integers(0), orders)
def test_nothing_in_the_arena_jumps_but_at_a_cut(setup, seed, given_orders):
    *_, match = stepped(setup, seed, given_orders)
    timeline = Timeline(match.record())
    acts = list(map(Choreographer(timeline).act, range(len(timeline.frames))))
    for (last, act), frame in zip(pairwise(acts), timeline.frames[1:], strict=True):
        assert act.cut == (frame.outcome.kind in (Kind.KICKOFF, Kind.PENALTY_SCORED, Kind.PENALTY_SAVED))
        assert set(act.tracks) == {(side, number) for side, view in enumerate(frame.cast) for number in view.field}
        assert all(abs(act.place(who, 0.6).real) < 1 and abs(act.place(who, 0.6).imag) < 0.46 for who in act.tracks)
        if not act.cut:
            assert abs(act.ball(0).place - last.ball(1).place) < 0.06
            assert all(abs(act.place(who, 0) - last.place(act.arrivals.get(who, who), 1)) < 1e-9 for who in act.tracks)
        if frame.holder:
            side, number = act.ball(1).holder
            assert (side, frame.cast[side].field.index(number)) == frame.holder
            assert abs(act.ball(1).place.real - frame.ball * STEP) < STEP
