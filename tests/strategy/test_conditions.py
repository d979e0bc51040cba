import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shockball_desktop.strategy.explanations import describe_condition
from shockball_desktop.strategy.parser import ConditionError, parse_condition
from shockball_desktop.strategy.tokens import TOKENS, clock_values
from tests.builders import RULES

VALUES = dict.fromkeys(TOKENS, 0) | {"_MI_": 10, "_GOALSTOWIN_": -2}
PIECES = [
    *TOKENS,
    "and",
    "or",
    "(",
    ")",
    "<",
    "<=",
    ">=",
    "=",
    "!=",
    "G",
    "LE",
    "+",
    "-",
    "3",
    "-12",
    "1.5",
    "_",
    "é",
    "&&",
    "",
]


@pytest.mark.parametrize(
    ("text", "holds"),
    [
        *((f"_MI_ {sign} 10", True) for sign in ("=", "==", "<=", ">=", "LE", "GE", "ge")),
        *((f"_MI_ {sign} 10", False) for sign in ("!=", "<", ">", "L", "G")),
        ("_MI_ L 11 and _MI_ G 9", True),
        ("_GOALSTOWIN_ = -2", True),
        ("_GOALSTOWIN__ = -2", True),
        ("_MI_ - 3 - 2 = 5", True),
        ("_MI_ - (3 - 2) = 9", True),
        ("12 = _MI_ - _GOALSTOWIN_", True),
        ("3 < _MI_", True),
        ("1 = 1 or 1 = 2 and 1 = 2", True),
        ("(1 = 1 or 1 = 2) and 1 = 2", False),
        ("1 = 2 and 1 = 2 or 1 = 1", True),
        ("_mi_>9AND _cup_=0", True),
    ],
)
def test_by_value(text, holds):
    assert parse_condition(text, TOKENS).holds(VALUES) is holds


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("_GOALSTOWN_ > 1", "_GOALSTOWIN_"),
        ("MI > 1", "_MI_"),
        ("_MI_ > 1 && _CUP_ = 1", '"and"'),
        ("_MI_ => 1", '">="'),
        ("_MI_ > 1.5", "whole numbers"),
        ("_MI_", "Compare it"),
        ("(_MI_ > 1", "brackets"),
        ("_MI_ >", "stops short"),
        ("__import__('os')", "cannot have"),
        ("(" * 51 + "1=1" + ")" * 51, "50 deep"),
    ],
)
def test_a_mistake_is_explained(text, says):
    with pytest.raises(ConditionError, match=says):
        parse_condition(text, TOKENS)


@settings(max_examples=600)
@given(st.lists(st.sampled_from(PIECES), max_size=9).map(" ".join) | st.text(max_size=30))
def test_any_text_gives_a_condition_or_a_clear_error(text):
    try:
        condition, problem = parse_condition(text, TOKENS), None
    except ConditionError as error:
        condition, problem = None, error
    assert (problem.cause and problem.remedy) if problem else condition.holds(VALUES) in (True, False)


sums = st.lists(st.sampled_from(["_MI_", "_GOALSTOWIN_", "_CUP_", "4", "11"]), min_size=1, max_size=3)
tests = st.builds(
    "{} {} {}".format, sums.map(" + ".join), st.sampled_from(["<", "<=", "==", "!=", ">", ">="]), sums.map(" - ".join)
)
conditions = st.recursive(
    tests, lambda inner: st.builds("({}) {} {}".format, inner, st.sampled_from(["and", "or"]), inner), max_leaves=5
)


@given(conditions, st.integers(0, 20), st.integers(-5, 5))
def test_it_agrees_with_python_and_survives_being_written(text, minute, goals):
    values = VALUES | {"_MI_": minute, "_GOALSTOWIN_": goals}
    condition = parse_condition(text, TOKENS)
    expected = eval(text, {}, values)
    assert condition.holds(values) == parse_condition(str(condition), TOKENS).holds(values) == expected
    assert condition.judge({token: (value - 1, value + 2) for token, value in values.items()}) in (None, expected)
    assert describe_condition(condition)


@pytest.mark.parametrize(
    ("played", "looms", "expected"),
    [
        (0, False, (0, 0, 35, 70)),
        (34, False, (0, 34, 1, 36)),
        (35, False, (1, 35, 35, 35)),
        (69, True, (1, 69, 1, 11)),
        (72, True, (2, 72, 8, 8)),
    ],
)
def test_the_clock(played, looms, expected):
    assert (
        tuple(clock_values(RULES.match, looms)[played][token] for token in ("_TIME_", "_MI_", "_MR_", "_MT_"))
        == expected
    )


@pytest.mark.parametrize(
    ("text", "english"),
    [
        ("_GOALSTOWIN_ >= 2", "we are behind"),
        ("_GOALSTOWIN_ = 0", "we are 1 up"),
        ("_HOMEADV_ = -1 or _MT_ < 9", "the match is away or the time left is under 9"),
    ],
)
def test_plain_english(text, english):
    assert describe_condition(parse_condition(text, TOKENS)) == english
