from collections import defaultdict
from dataclasses import replace
from statistics import fmean

import pytest

from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.head_coach import HeadCoach
from shockball_desktop.domain.rigs import ATTACKS, BARE, DEFENCES, MODULES, Design, Knack, Rig
from shockball_desktop.domain.tactics import Formation, Role
from shockball_desktop.match.engine.match import Match
from shockball_desktop.match.events import HOME
from shockball_desktop.match.rigs import (
    best_against,
    build,
    check_limits,
    clash,
    edge,
    fits,
    full_designs,
    injury_share,
    knacks,
    team_lead,
)
from shockball_desktop.match.setup import Setup
from shockball_desktop.match.sport import PASS, RUN, SHOT
from tests.builders import RULES, team

FIRST = (1,) * len(MODULES)


def rig(level=1, **counts):
    return build(RULES, Design("", tuple(counts.get(name, 0) for name in MODULES)), (level,) * len(MODULES))


def test_each_defence_is_strong_against_one_attack_and_weak_against_another():
    assert (list(ATTACKS), list(DEFENCES)) == (
        ["beam", "photon", "missile", "kinetic"],
        ["armour", "shield", "countermeasure", "velocity"],
    )
    shifts = [
        [round(edge(RULES, rig(**{used: 4}), rig(**{held: 4})) - 0.008, 4) for held in DEFENCES] for used in ATTACKS
    ]
    for line in (*shifts, *zip(*shifts, strict=True)):
        assert sorted(line) == [-0.02, 0, 0, 0.02]


def test_research_doubles_a_module_and_structure_guards():
    assert [edge(RULES, rig(level, beam=4, armour=4), Rig()) for level in (1, 5)] == pytest.approx(
        [0.016, 0.016 * 2**0.5]
    )
    assert [injury_share(RULES, one) for one in (Rig(), rig(structure=2), rig(5, structure=9))] == pytest.approx(
        [1, 0.72, 0.2]
    )


@pytest.mark.parametrize(
    ("counts", "says"),
    [
        ({"armour": 7, "structure": 1}, "15 space"),
        ({"beam": 6, "missile": 1}, "13 energy"),
        ({"beam": -1}, "0 or more"),
    ],
)
def test_the_limits(counts, says):
    with pytest.raises(Refusal, match=says):
        check_limits(RULES, Design("", tuple(counts.get(name, 0) for name in MODULES)))


def test_every_ready_made_rig_is_legal_and_every_specialist_can_be_beaten():
    for design in RULES.ready_designs.values():
        check_limits(RULES, design)
        theirs = (build(RULES, design, FIRST),) * 3
        counters = best_against(RULES, list(RULES.ready_designs.values()), FIRST, theirs)
        ahead = team_lead(RULES, tuple(build(RULES, one, FIRST) for one in counters), theirs)
        assert (ahead > 0.015) == (design.name != "Journeyman")


def test_the_cores_rigs_trump_every_kind():
    trump = Rig("", build(RULES, RULES.ready_designs["Journeyman"], FIRST).powers, trumps=True)
    leads = {round(clash(RULES, trump, (build(RULES, design, FIRST),)), 4) for design in RULES.ready_designs.values()}
    assert leads == {0.04}


def test_each_module_helps_a_part_of_the_play():
    helped = dict(zip(Knack, knacks(RULES, rig(5, beam=4, armour=1)), strict=True))
    assert helped == pytest.approx(dict.fromkeys(Knack, 0) | {"shots": 8 * 1.3 * 0.0175, "tackles": 2 * 2.7 * 0.0175})


def test_the_roles_want_different_sums_of_modules():
    center, wing, guard = best_against(RULES, full_designs(RULES), FIRST, BARE)
    assert all(fits(RULES, one) for one in full_designs(RULES))
    assert (center.counts[0], wing.counts[1], guard.counts[0]) == (4, 4, 0)
    assert len({sum(one.counts[:4]) for one in (center, wing, guard)}) > 1


def test_a_shooting_rig_helps_shots_and_nothing_else_that_a_passing_rig_does_not():
    def rigs_share(**counts):
        sides = replace(team(), rigs=(rig(**counts),) * 3), team()
        shares = defaultdict(list)
        for why in (why for seed in range(3) for why in Match(Setup(RULES, *sides), seed, explain=True).finish().whys):
            if why.move is not None and why.reckonings and (ours := why.reckonings[0]).side == HOME:
                shares[why.move].append(ours.modifiers["rig"] / sum(ours.skills.values()))
        return {move: fmean(each) for move, each in shares.items()}

    shooting, passing = rigs_share(beam=4), rigs_share(photon=4)
    assert [shooting[move] - passing[move] for move in (RUN, PASS, SHOT)] == pytest.approx([0, -0.07, 0.091], abs=0.015)


def test_a_coach_learns_what_he_fields_and_peaks_at_twenty_per_cent():
    coach = HeadCoach(1, "", "", 40, 65, 1.0, 50, [0.0] * 3, [0.0] * 4, 1, 1)
    coach.learn(Formation.SCREEN, 0.1)
    assert [RULES.coaches.peak_bonus * coach.role_skill(role) for role in Role] == pytest.approx([0, 0.04, 0.02])
    for _ in range(20):
        coach.learn(Formation.SCREEN, 0.1)
    assert (
        [RULES.coaches.peak_bonus * coach.formation_skill(one) for one in Formation],
        RULES.coaches.peak_bonus * coach.role_skill(Role.WING),
    ) == ([0, 0, 0, 0.2], 0.2)
