import pickle
import re
import tomllib
from typing import get_args

import pytest
from messages.extraction import extract
from msgspec import ValidationError, convert, inspect, to_builtins
from msgspec.json import encode

from shockball_desktop.career.backroom.state import Assignment
from shockball_desktop.domain.calls import DEFENCES
from shockball_desktop.domain.clocks import AtGameLimit, AtLimit
from shockball_desktop.rules.loading import standard_rules
from shockball_desktop.rules.printing import as_toml
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.rules.schema import schema_of
from tests.rules.mod_files import modded


def walk(schema=schema_of(Ruleset), path="", named=True):  # noqa: B008 - it is immutable
    """Every section, table, rule and item; and whether it is declared with a name of its own."""
    yield path, schema, named
    if schema.section:
        for key, part in schema.keys.items():
            yield from walk(part, f"{path}.{key}".lstrip("."))
    elif get_args(schema.annotation) and (schema.is_table or "Tuple" in type(schema.kind).__name__):
        for part in schema.parts:
            yield from walk(part, f"{path}[]", named=False)


def test_everything_has_a_description():
    described = {path: schema.description for path, schema, named in walk() if named}
    assert len(described) > 400
    assert [path for path, text in described.items() if not re.fullmatch(r"[A-Z].{8,}\.", text)] == []


def test_every_description_is_given_to_translators():
    catalogue = extract()
    assert [path for path, schema, named in walk() if named and schema.english not in catalogue] == []


def test_everything_has_a_range():
    def bounded(schema):
        match schema.kind:
            case inspect.IntType(ge=least, le=most) | inspect.FloatType(ge=least, le=most):
                return None not in (least, most) and least < most
            case inspect.VarTupleType(min_length=least, max_length=most):
                return least and most
            case inspect.StrType(pattern=pattern):
                return pattern and schema.allowed
        return schema.is_table or isinstance(schema.kind, inspect.TupleType | inspect.BoolType | inspect.EnumType)

    assert [path for path, schema, _ in walk() if not bounded(schema)] == []


def test_the_choices_are_those_that_the_game_knows():
    words = {path: set(schema.words or (schema.keys if schema.is_table else ())) for path, schema, _ in walk()}
    assert words["planners.assignments"] == set(Assignment)
    assert words["plays[].beats"] == set(DEFENCES)
    assert (words["clocks[].at_limit"], words["clocks[].at_game_limit"]) == (set(AtLimit), set(AtGameLimit))


@pytest.mark.parametrize("table", ["regimens", "formations", "modules", "plays", "surges", "clocks", "styles"])
def test_a_table_cannot_lack_a_key(table):
    values = to_builtins(standard_rules())
    values[table].popitem()
    with pytest.raises(ValidationError, match=table):
        convert(values, Ruleset)


def test_a_ruleset_cannot_be_changed_but_can_be_sent_to_another_process():
    rules = modded("ready_rigs.Dart.beam = 2")
    for each in (rules, standard_rules(), pickle.loads(pickle.dumps(rules))):
        with pytest.raises(AttributeError):
            each.league.points_for_win = 2
        for table in (each.plays, each.ready_rigs["Lancer"], each.stars.crowded, each.ready_designs):
            with pytest.raises(TypeError):
                table["x"] = 1
    assert encode(pickle.loads(pickle.dumps(rules))) == encode(rules)


def test_a_mod_changes_only_what_it_names_and_keeps_the_standard_order():
    rules = modded("[planners.assignments]\nguard = 1\nspy = 2\n[plays.lob]\nedge = 1")
    assert list(rules.planners.assignments.items()) == [
        ("spy", 2),
        ("scout", 24),
        ("stir", 30),
        ("hound", 6),
        ("guard", 1),
    ]
    assert list(rules.plays) == list(standard_rules().plays)
    assert (rules.plays["lob"].edge, rules.plays["lob"].steps, rules.league.points_for_win) == (1.0, 2, 3)


def test_a_later_mod_wins():
    league = modded("league = {points_for_win = 2, points_for_draw = 0}", "league.points_for_win = 5").league
    assert (league.points_for_win, league.points_for_draw) == (5, 0)


def test_a_whole_number_can_be_written_in_any_clear_way():
    start = modded('start = {founding_cash = 80e6, own_age = "21"}').start
    assert [(value, type(value)) for value in (start.founding_cash, start.own_age)] == [(80_000_000, int), (21, int)]


def test_the_printed_rules_read_back_the_same():
    rules = modded(
        """
        league.points_for_win = 2
        ready_rigs."Zoë's \\"rig\\"" = { beam = 1 }
        planets.trade.storms = 0.5
        clocks.blitz.game_limit = 600
        names.species.Terran.endings = [""]
        """
    )
    printed = as_toml(rules)
    assert "# League points for a win. Give a whole number from 0 to 100.\npoints_for_win = 2\n" in printed
    assert encode(modded(printed)) == encode(convert(tomllib.loads(printed), Ruleset)) == encode(rules)
    comments = " ".join(line[2:] for line in printed.splitlines() if line.startswith("# "))
    assert [path for path, schema, named in walk() if named and schema.description not in comments] == []
