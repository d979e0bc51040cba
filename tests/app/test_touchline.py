import gzip
from dataclasses import replace
from pathlib import Path

import pytest

from shockball_desktop.app.matches import exhibition, half_time
from shockball_desktop.app.matches.broadcast import LiveBroadcast
from shockball_desktop.app.matches.touchline import Mode, Touchline
from shockball_desktop.app.running import Goal, Run
from shockball_desktop.career.new_world import found_world, populate
from shockball_desktop.career.options import Options
from shockball_desktop.domain.clocks import AtGameLimit, AtLimit
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.tactics import Boost
from shockball_desktop.match.calling.clock import ClockRules, Phase, PhaseRules
from shockball_desktop.match.replay.packing import unpack
from shockball_desktop.rules.mods import Mod
from tests.builders import SHIPPED

SHORT = PhaseRules(False, 0, 2)
RULES = ClockRules(setup=SHORT, turn=SHORT, response=SHORT, breaks=2, break_length=300)


def friendly(world, seed=1):
    clubs = tuple(world.clubs.values())[:2]
    return exhibition.arrange(world, clubs, seed, side=0, difficulty="normal", neutral=True, needs_winner=False)


def seated(live, **rules):
    touchline = Touchline(live, live.side)
    touchline.start(Mode.CALL, replace(RULES, **rules))
    live.reach(1)
    return touchline


def dawdle(touchline):
    touchline.stop_waiting()
    return next(filter(None, map(touchline.wait, range(5))), None)


def our_call(live):
    live.reach(live.match.tick + 1)
    exchange = live.frames[-1].exchange
    return exchange and exchange[live.frames[-1].outcome.side != live.side]


@pytest.mark.parametrize(
    ("rules", "ruling", "call"),
    [
        ({"at_limit": AtLimit.NOTHING}, None, None),
        ({"at_limit": AtLimit.WARNING}, (AtLimit.WARNING, False), None),
        ({"at_limit": AtLimit.TIME_OUT}, (AtLimit.TIME_OUT, True), "no-call"),
        ({"game_limit": 2, "at_game_limit": AtGameLimit.END_TURN}, (AtGameLimit.END_TURN, True), "no-call"),
        (
            {"game_limit": 2, "at_game_limit": AtGameLimit.AUTOMATIC_CHANGES},
            (AtGameLimit.AUTOMATIC_CHANGES, True),
            None,
        ),
    ],
)
def test_what_each_policy_does_to_a_turn(world, rules, ruling, call):
    live = friendly(world)
    assert (dawdle(seated(live, **rules)), our_call(live)) == (ruling, call)


def test_automatic_calls_are_fixed_and_cautious(world):
    made = set()
    # A side that only ever flicks may not get near goal in any one match.
    for live in (friendly(world, seed) for seed in (1, 2, 3)):
        touchline = seated(live)
        while not live.match.over:
            situation = touchline.situation
            assert dawdle(touchline) == (AtLimit.AUTOMATIC_CALL, True) or touchline.situation
            if (call := our_call(live)) and situation:
                made.add((situation.attack.index == live.side, situation.distance <= 1, call))
    assert made == {(True, False, "flick"), (True, True, "shot"), (False, False, "zone"), (False, True, "zone")}


def test_an_opponent_who_leads_lets_a_time_out_go(world):
    live = friendly(world)
    touchline = seated(live, at_limit=AtLimit.TIME_OUT)
    live.match.sides[1].goals = 1
    assert (dawdle(touchline), touchline.situation is not None) == ((AtLimit.TIME_OUT, False), True)


def test_each_phase_comes_in_its_place_and_the_best_reserve_answers_a_silence(world):
    # Under the standard rules, an injury in the second half takes dozens of matches to find.
    world.keep_mods((Mod("knocks", "[incidents]\ninjury = 0.02"),))
    world.enact_laws()
    for seed in range(100):
        live = friendly(world, seed)
        touchline = Touchline(live, 0)
        touchline.start(Mode.CALL, RULES)
        phases = {0: touchline.phase}
        while not (live.match.over or touchline.injured):
            live.reach(live.match.tick + 1)
            phases[live.match.tick] = touchline.phase
        if touchline.injured and live.match.tick > 35:
            break
    assert {tick: phase for tick, phase in phases.items() if phase is not Phase.TURN} == {
        0: Phase.SETUP,
        35: Phase.SETUP,
        live.match.tick: Phase.RESPONSE,
    }
    best = touchline.reserves[0]
    fit = next(one for one in live.match.sides[0].field if one.number != touchline.injured.number)
    with pytest.raises(Refusal, match="Replace him first"):
        touchline.give(going=fit.number, coming=best.number)
    dawdle(touchline)
    assert (touchline.injured, best.number in [one.number for one in touchline.view().playing]) == (None, True)


def test_a_forfeit_stands_in_the_career_and_never_softens_a_defeat(career):
    career.advance(weeks=3)
    while not career.world.state.waiting:
        Run(career, Goal(999), attended=True).complete()
    live = LiveBroadcast(career)
    touchline = seated(live, game_limit=1, at_game_limit=AtGameLimit.FORFEIT)
    assert dawdle(touchline) == (AtGameLimit.FORFEIT, True)
    assert LiveBroadcast(career).match.over
    live.finish()
    fixture = career.fixture(live.fixture.id)
    assert (fixture.forfeit, fixture.score[live.side], fixture.score[1 - live.side], career.check()) == (True, 0, 3, [])
    live.match.sides[1 - live.side].goals = 5
    assert live.match.score[1 - live.side] == 5


def test_an_exhibition_that_the_first_release_left_unfinished_ends_as_it_would_have(home):
    folder = Path(__file__).parent / "first_release"
    home.mkdir()
    (home / "exhibition.json").write_bytes(gzip.decompress((folder / "exhibition.json.gz").read_bytes()))
    live = exhibition.unfinished()
    touchline = Touchline(live, live.side)
    assert (live.match.tick, touchline.mode, touchline.clock.breaks_left) == (25, Mode.CALL, 2)
    # That release's events did not name the plays that were called.
    unnamed = [event._replace(play="", defence="", matchup=0) for event in live.match.finish().events]
    assert unnamed == unpack((folder / "exhibition.replay").read_bytes()).events


def test_an_exhibition_keeps_its_leagues_mods():
    seated(friendly(populate(Options(1, 1, 2, 100, mods=(Mod("short", "match.half = 12"),)), list(SHIPPED.values()))))
    assert exhibition.unfinished().match.finish().tick == 24


@pytest.mark.parametrize("text", ["", "[]", '{"seed": 1}', "\x00"])
def test_a_damaged_exhibition_is_not_offered(world, home, text):
    seated(friendly(world))
    assert exhibition.unfinished().match.tick == 1
    (home / "exhibition.json").write_text(text)
    assert exhibition.unfinished() is None


def test_a_forfeit_loses_a_cup_tie_whatever_the_lead_and_still_tires(career):
    world, club = career.world, career.own_club().id
    while (fixture := world.next_fixture(club)).leg != 2 or fixture.day != world.state.day:
        career.advance(days=1)
    first = world.fixtures[fixture.id - 1]
    with career.change():
        first.home_goals, first.away_goals = (9, 0) if first.home == club else (0, 9)
    Run(career, Goal(999), attended=True).complete()
    live = LiveBroadcast(career)
    live.reach(30)
    starter = live.match.sides[live.side].roster[0].player
    fresh = starter.energy
    Touchline(live, live.side).give(forfeit=True)
    live.finish()
    assert (fixture.winner, starter.energy < fresh) == (fixture.opponent(club), True)


def test_saving_legs_changes_only_the_effort_and_says_when_it_costs_nothing():
    seen = set()
    for seed in range(8, 16):
        live = friendly(found_world(Options(seed // 3, clubs=4), list(SHIPPED.values())), seed)
        live.reach(35)
        choices = half_time.talk(live.match, live.timeline, 0)[1]
        *_, base = (one for one in choices if not {"boost", "coming"} & one.order.keys())
        for rest in (one for one in choices if one.order.get("boost") is Boost.ANTI):
            assert rest.order == {"style": live.match.sides[0].tactics.style, **base.order, "boost": Boost.ANTI}
            seen.add((rest.worth >= base.worth, "costs nothing" in rest.detail))
    assert seen == {(True, True), (False, False)}
