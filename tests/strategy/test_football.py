"""A football file's conditions agree with what becomes of its formations."""

import operator
from itertools import product

import pytest

from shockball_desktop.app.lab.sparring import Bout
from shockball_desktop.domain.tactics import Formation
from shockball_desktop.strategy import football
from shockball_desktop.strategy.reader import read_strategy
from shockball_desktop.strategy.writer import write_strategy
from tests.builders import SHIPPED, action, source

SIGNS = {"=": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
SHAPES = [100 * back + 10 * (10 - back - front) + front for back in range(2, 7) for front in range(1, 5)]


def translated(conditions, codes, **options):
    default = "<prematch>" + "".join(f"<formation>{code}</formation>" for code in codes) + "</prematch>"
    return read_strategy(source("".join(map(action, conditions)), default), warn=False, **options).require()


@pytest.mark.parametrize("code", SHAPES)
def test_a_head_count_holds_in_the_translated_formation_just_when_it_would_have_in_football(code):
    back, middle, front = map(int, str(code))
    sums = {"_NUMDEF_": back, "_NUMMID_": middle, "_NUMATT_": front, "_NUMDEF_ - _NUMATT_": back - front}
    sums["_NUMATT_ + _SUBSLEFT_"] = front + 2
    cases = list(product(sums, SIGNS, range(1, 7)))
    rules = translated([" ".join(map(str, case)) for case in cases], [code]).actions
    values = {"_FORMATION_": football.formation(code), "_SUBSLEFT_": 2}
    wanted = [SIGNS[sign](sums[counted], number) for counted, sign, number in cases]
    assert [rule.condition.holds(values) for rule in rules] == wanted


@pytest.mark.parametrize(
    ("condition", "codes", "meaning"),
    [
        ("_NUMDEF_ = 3", [442, 352, 433], "_FORMATION_ = 130"),
        ("_NUMDEF_ = 4", [442, 352, 433], "_FORMATION_ = 112 or _FORMATION_ = 121"),
        ("_NUMDEF_ = 3", [442, 352, 433, 343], "_FORMATION_ = 112 or _FORMATION_ = 130"),
        ("_NUMATT_ = 1", [442], "_FORMATION_ = 130 or _FORMATION_ = 211"),
        ("_NUMDEF_ > 2", [442], "_FORMATION_ != 0"),
        ("_NUMDEF_ > 5", [442], "_FORMATION_ = 0"),
        ("_FORMATION_ > 500", [442], "_FORMATION_ = 211"),
        ("_FORMATION_ < 400", [442, 433], "_FORMATION_ = 130"),
        ("_OPPFORMATION_ < 400", [442, 433], "_OPPFORMATION_ = 112 or _OPPFORMATION_ = 130"),
        ("_FORMATION_ != 343", [442], "_FORMATION_ != 112"),
        ("_FORMATION_ = 130", [442], "_FORMATION_ = 130"),
    ],
)
def test_what_a_condition_becomes(condition, codes, meaning):
    assert str(translated([condition], codes).actions[0].condition) == meaning


def test_the_rules_fire_in_play_and_survive_being_written_out():
    rules = translated(["_NUMDEF_ = 3", "_NUMDEF_ = 4", "_NUMMID_ + _SUBSLEFT_ = 8"], [352])
    assert Bout(rules, SHIPPED["balanced"]).match(0)[0].finish().coaches[0].fired == [2, 0]
    again = read_strategy(write_strategy(rules)).require()
    assert [rule.condition for rule in again.actions] == [rule.condition for rule in rules.actions]
    assert again.prematches[0].formations == (Formation.SCREEN,)


def test_the_first_releases_translation_is_kept_for_its_half_played_matches():
    conditions = {
        "_NUMDEF_ = 3": "_NUMDEF_ = 0",
        "_NUMMID_ - _NUMATT_ > 2": "_NUMMID_ - _NUMATT_ > 1",
        "_FORMATION_ > 500": "_FORMATION_ > 500",
        "_FORMATION_ > 442": "_FORMATION_ = 130 or _FORMATION_ = 211",
        "_FORMATION_ = 433": "_FORMATION_ = 112",
        "_MI_ >= 80": "_MI_ >= 62",
    }
    rules = translated(conditions, [352], first_rules=True).actions
    assert [str(rule.condition) for rule in rules] == list(conditions.values())
