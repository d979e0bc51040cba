import pytest

from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.head_coach import HeadCoach
from shockball_desktop.domain.rigs import ATTACKS, BARE, DEFENCES, MODULES, Design, Rig
from shockball_desktop.domain.tactics import Formation, Role
from shockball_desktop.match.rigs import best_against, build, check_limits, edge, injury_share, lead
from tests.builders import RULES

FIRST = (1,) * len(MODULES)


def rig(level=1, **counts):
    return build(RULES, Design("", tuple(counts.get(name, 0) for name in MODULES)), (level,) * len(MODULES))


def test_each_defence_is_strong_against_one_attack_and_weak_against_another():
    assert (list(ATTACKS), list(DEFENCES)) == (
        ["beam", "photon", "missile", "kinetic"],
        ["armour", "shield", "countermeasure", "velocity"],
    )
    shifts = [
        [round(edge(RULES, rig(**{used: 4}), rig(**{held: 4})) - 0.043, 4) for held in DEFENCES] for used in ATTACKS
    ]
    for line in (*shifts, *zip(*shifts, strict=True)):
        assert sorted(line) == [-0.022, 0, 0, 0.022]


def test_research_doubles_a_module_and_structure_guards():
    assert [edge(RULES, rig(level, beam=4, armour=4), Rig()) for level in (1, 5)] == pytest.approx(
        [0.086, 0.086 * 2**0.5]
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
        theirs = (build(RULES, design, FIRST),)
        counter = best_against(RULES, list(RULES.ready_designs.values()), FIRST, theirs)
        assert (lead(RULES, build(RULES, counter, FIRST), theirs) > 0.015) == (design.name != "Journeyman")
        assert lead(RULES, theirs[0], BARE) == pytest.approx(0.086)


def test_the_cores_rigs_trump_every_kind():
    trump = Rig("", build(RULES, RULES.ready_designs["Journeyman"], FIRST).powers, trumps=True)
    assert {
        round(lead(RULES, trump, (build(RULES, design, FIRST),)), 4) for design in RULES.ready_designs.values()
    } == {0.044}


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
