import pytest

from shockball_desktop.career.market.prices import market_value
from shockball_desktop.career.players.drills import drills_of, train, trained
from shockball_desktop.domain.player import BLOCKING, PASSING, SKILLS
from shockball_desktop.domain.training import Regimen
from tests.builders import RULES, player

COLUMNS = (*SKILLS, "morale", "energy", "leadership")
TABLE = {
    Regimen.WING: (-0.25, 0.5, 1.5, 0.25, -0.25, 0.25, 1, -5, 0.25),
    Regimen.GUARD: (1.5, 0.5, -0.25, -0.25, 0.25, 0.25, 1, -5, 0.25),
    Regimen.CENTER: (-0.25, 1.5, 0, 0.75, -0.25, 0.25, 1, -5, 0.25),
    Regimen.GENERAL: (0, 0, 0, 0, 0, 0, 1, 2, 0.25),
    Regimen.REST: (-0.25, -0.25, -0.25, -0.25, -0.25, -0.25, 5, 30, 0.25),
    Regimen.NONE: (-0.25, -0.25, -0.25, -0.25, -0.25, -0.25, -0.25, 2, -1),
}


@pytest.mark.parametrize("regimen", Regimen)
@pytest.mark.parametrize("column", COLUMNS)
def test_each_cell_of_the_table(regimen, column):
    pupil = player(energy=50.0, caps=[60.0] * 6)
    train(pupil, drills_of(RULES)[regimen])
    after = (*pupil.skills, pupil.morale, pupil.energy, pupil.leadership)
    assert after[COLUMNS.index(column)] == 50 + TABLE[regimen][COLUMNS.index(column)]


def test_a_skill_stops_at_its_cap_and_at_its_floor():
    pupil = player(caps=[60.0] * 6, leadership_cap=51.0)
    for _ in range(100):
        train(pupil, drills_of(RULES)[Regimen.WING])
    assert (pupil.skills[PASSING], pupil.skills[BLOCKING]) == (60, 42)
    assert (pupil.leadership, pupil.morale, pupil.energy) == (51, 100, 0)


def test_each_skill_counts_its_points_and_sessions():
    pupil = player()
    for regimen in "WWGCR":
        train(pupil, drills_of(RULES)[regimen])
    assert [trained(RULES, pupil, skill) for skill in range(6)] == [
        (1.5, 1),
        (3, 4),
        (3, 2),
        (1.25, 3),
        (0.25, 1),
        (1, 4),
    ]


@pytest.mark.parametrize("skill", range(6))
def test_every_skill_can_be_trained(skill):
    pupils = [player(caps=[60.0] * 6) for _ in Regimen]
    for pupil, regimen in zip(pupils, Regimen, strict=True):
        train(pupil, drills_of(RULES)[regimen])
    assert max(pupil.skills[skill] for pupil in pupils) > 50


def test_market_value_follows_training():
    pupil = player(level=49.9, caps=[60.0] * 6)
    before = market_value(RULES, pupil)
    train(pupil, drills_of(RULES)[Regimen.WING])
    assert (before, market_value(RULES, pupil)) == (int(60_000 * 49**1.2), int(60_000 * 50**1.2))
