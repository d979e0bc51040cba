from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shockball_desktop.career.players.prospects import make_player
from shockball_desktop.domain.credits import parse_credits
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.names import clean_name
from shockball_desktop.domain.tactics import Formation, Role
from shockball_desktop.text.formats import short_credits
from tests.builders import RULES, player


def test_ratings_are_means():
    one = player(blocking=10, throwing=20, passing=30, endurance=40, toughness=50, vision=60, leadership=70)
    assert one.overall == 40
    assert [one.rating(role) for role in (Role.WING, Role.CENTER, Role.GUARD)] == [40, 47.5, 37.5]


@pytest.mark.parametrize(
    ("overall", "value"), [(0, 0), (1, 60_000), (32, 3_840_000), (48, 6_246_557), (48.99, 6_246_557), (100, 15_071_318)]
)
def test_market_value(overall, value):
    assert RULES.contracts.market_value(overall) == value


def test_seventy_million_buys_eleven_players_of_48():
    assert 70_000_000 // RULES.contracts.market_value(48) == 11


@given(st.sampled_from(Role), st.floats(-50, 150), st.integers(17, 38), st.integers())
def test_a_new_player_is_sound_and_his_role_has_his_best_rating(role, overall, age, seed):
    made = make_player(RULES, 1, role, overall, age, Random(seed))
    assert made.role is role
    assert made.rating(role) == pytest.approx(max(map(made.rating, Role)))
    assert all(0 <= s <= c <= p <= 100 for s, c, p in zip(made.skills, made.caps, made.potentials, strict=True))


def test_formations_are_written_guards_wings_centers():
    assert {shape.value: Formation.of(shape.roles).label for shape in Formation} == {
        121: "Diamond",
        211: "Phalanx",
        112: "Spear",
        130: "Screen",
    }
    assert Formation.DIAMOND.roles == (Role.CENTER, Role.WING, Role.WING, Role.GUARD)
    assert [shape.counters for shape in Formation] == [None, Formation.SPEAR, Formation.SCREEN, Formation.PHALANX]


@pytest.mark.parametrize(
    "typed", ["6500000", "6,500,000", "6 500 000", "6.5m", " 6.5M ", "6\u202f500\u202f000", "6.500.000", "6500k"]
)
def test_money_is_read_however_it_is_typed(typed):
    assert parse_credits(typed) == 6_500_000


@pytest.mark.parametrize("typed", ["", "lots", "-5", "6.5", "1.2345k", "65,00,0", "1e9", "9" * 60])
def test_what_is_no_whole_sum_is_refused_with_a_remedy(typed):
    with pytest.raises(Refusal) as refusal:
        parse_credits(typed)
    assert refusal.value.remedy


def test_short_sums():
    assert [short_credits(sum_) for sum_ in (950, 12_400, 999_600, -6_500_000, 2e9)] == [
        "950",
        "12k",
        "1.0M",
        "−6.5M",
        "2.00B",
    ]


def test_names_keep_what_was_typed():
    assert clean_name("  <b>Å&  '星' 🚀 ", "name") == "<b>Å& '星' 🚀"
    for bad in (" ", "x" * 41, "a\x00b"):
        with pytest.raises(Refusal):
            clean_name(bad, "Name")
