from dataclasses import replace

import pytest

from shockball_desktop.career.galaxy import core, envoys, holdings, machines
from shockball_desktop.career.galaxy.state import Friendly
from shockball_desktop.career.galaxy.ways import settling
from shockball_desktop.career.history import Honour
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.realms import VOYAGE, Development, Foe
from shockball_desktop.match.engine.match import Match
from shockball_desktop.match.setup import Setup
from tests.builders import RULES, colony, fund, own, rows, team, until


def result(won):
    return Friendly(1, 1, 1, 1, None, None, 1, 1, won, b"")


def test_each_champion_sets_out_once_and_a_win_is_an_honour_that_frees_every_world(world):
    with pytest.raises(Refusal, match="Only the champion"):
        core.begin(world, own(world))
    until(world, lambda state: state.reviewed)
    champion = core.champion(world)
    for planet in list(world.colonies[champion.id][:1]) + list(world.colonies[champion.rival][:2]):
        holdings.abandon(world, world.clubs[planet.holder], planet)
        planet.taken = 1
    assert envoys.taken_worlds(world)
    for player in world.squads[champion.id]:
        player.skills, player.caps, player.leadership = [100.0] * 6, [100.0] * 6, 100.0
    until(world, lambda state: state.days_left == 1)
    assert [(one.club, one.foe, one.won) for one in rows(world, Friendly) if one.foe] == [
        (champion.id, foe, True) for foe in VOYAGE
    ]
    assert (rows(world, Honour)[-1].competition, rows(world, Honour)[-1].club, envoys.taken_worlds(world)) == (
        "core",
        champion.id,
        [],
    )
    with pytest.raises(Refusal, match="one challenge a season"):
        core.begin(world, champion)


@pytest.mark.parametrize(("wins", "insight"), [(0, 1), (1, 1), (2, 2)])
def test_a_failed_voyage_teaches_what_weakens_the_machines(world, wins, insight):
    club = own(world)
    cash = club.cash
    for won in [True] * wins + [False]:
        core.enter(world, club, result(won))
    assert (world.state.core_season, core.next_foe(world), club.cash - cash) == (1, Foe.OUTER_WARD, 3_000_000 * wins)
    assert machines.skill_against(world, club, Foe.CORE) == RULES.core.skill - 0.4 * insight
    assert (machines.learn(world, club.id, 99), machines.learn(world, club.id, 1)) == (10 - insight, 0)


def test_with_enough_science_an_insight_can_be_bought_once_a_season(world):
    club = own(world)
    fund(world, club.id)
    with pytest.raises(Refusal, match="takes 3 science"):
        machines.study(world, club)
    for _ in range(3):
        colony(world, club, built=(Development.WORKSHOP,))
    cash = club.cash
    machines.study(world, club)
    assert (cash - club.cash, world.realms[club.id].insight) == (15_000_000, 1)
    with pytest.raises(Refusal, match="this season"):
        machines.study(world, club)


def test_the_core_crushes_a_good_team():
    them = machines.team(RULES, Foe.CORE, RULES.core.skill)
    us = replace(team(level=62.0), gravity=them.gravity)
    scores = [Match(Setup(RULES, us, them), seed).finish().score for seed in range(60)]
    assert sum(ours > theirs for ours, theirs in scores) <= 2


@pytest.mark.parametrize(("colonies", "won", "taken"), [(2, False, 0), (3, True, 0), (3, False, 1)])
def test_the_envoys_take_the_innermost_colony_of_a_large_realm_that_they_beat(world, colonies, won, taken):
    club = own(world)
    planets = [colony(world, club) for _ in range(colonies)]
    world.state.season, world.state.day, cash = 2, 7 * 11 - 1, club.cash
    envoys.run_envoys(world)
    assert len(world.campaign.visits) == 3
    envoys.enter(world, envoys.visit_to(world, club.id), result(won))
    assert envoys.taken_worlds(world) == sorted(planets, key=lambda one: abs(complex(one.x, one.y)))[:taken]
    assert (club.cash - cash, world.realms[club.id].insight) == (1_140_000 * won, won)
    for planet in envoys.taken_worlds(world):
        with pytest.raises(Refusal, match="The Core holds"):
            settling.launch(world, club, planet, 1)
    for world.state.season, held in ((9, taken), (10, 0)):
        envoys.turn_season(world)
        assert len(envoys.taken_worlds(world)) == held
