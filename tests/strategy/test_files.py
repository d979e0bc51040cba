import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shockball_desktop.app.lab.sparring import Bout
from shockball_desktop.domain.resources import SHIPPED_STRATEGIES
from shockball_desktop.domain.tactics import Boost, Formation, Role, Style
from shockball_desktop.strategy.library import load_files, load_folders, xml_files
from shockball_desktop.strategy.model import GamePlan, Pick
from shockball_desktop.strategy.problems import Severity
from shockball_desktop.strategy.reader import read_strategy, read_strategy_file
from shockball_desktop.strategy.writer import write_strategy
from tests.builders import SHIPPED, action, source, strategy

CLEAN = """<?xml version="1.0" encoding="UTF-8"?>
<strategy>
  <sid>turtle</sid>
  <desc>Café defence</desc>
  <prematch>
    <formation>211</formation>
    <formation>121</formation>
    <lineup min_fitness="70">best</lineup>
    <prematch_style>defend</prematch_style>
  </prematch>
  <prematch cond="_AVSKILLDIFF_ > 6 and _HOMEADV_ = 1">
    <prematch_boost>on</prematch_boost>
  </prematch>
  <match_action cond="_MT_ < 12 and _GOALSTOWIN_ >= 2">
    <sub cond="_SUBSLEFT_ > 0">
      <in prop="best">center</in>
      <out prop="unfittest">wing guard</out>
    </sub>
    <style>all-out-attack</style>
  </match_action>
</strategy>
"""
FOOTBALL = source(
    action(
        "_MI_ >= 80 and _NUMDEF_ < 5",
        '<sub><out prop="weakest">forward midfielder</out><in prop="fittest">defender</in></sub>',
    )
    + action("_MR_ < 9 and _FORMATION_ = 532", "<sub><in>goalie</in><out>goalie</out></sub>"),
    "<prematch>" + "".join(f"<formation>{code}</formation>" for code in (442, 541, 343, 352, 532)) + "</prematch>",
)


def meaning(read):
    return read.sid, read.description, read.priority, read.prematches, read.actions


def test_a_file_by_value():
    turtle = read_strategy(CLEAN).require()
    assert (turtle.sid, turtle.priority) == ("turtle", 1)
    assert turtle.plan(1) == GamePlan((Formation.PHALANX, Formation.DIAMOND), Pick.BEST, 70, Style.DEFEND, Boost.ON)
    sub = turtle.actions[0].sub
    assert (sub.role_in, sub.pick_in, sub.roles_out, sub.pick_out) == (
        Role.CENTER,
        Pick.BEST,
        (Role.WING, Role.GUARD),
        Pick.UNFITTEST,
    )


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        b"\xef\xbb\xbf" + CLEAN.encode("cp1252"),
        CLEAN.encode() + b"\x1a" + bytes(999),
        CLEAN.replace("\n", "\r\n").encode(),
        ("\n\n  " + CLEAN).encode(),
        CLEAN.replace("_ < 12", "_ &lt; 12").encode(),
        CLEAN.replace("prematch", "PreMatch").replace(">best<", ">BEST<").replace("cond=", "COND = ").encode(),
        CLEAN.replace(">defend<", ">\n  defend <").encode(),
        CLEAN.replace("<sub ", "<!-- a < b --><sub ").encode(),
        CLEAN.replace('"_MT_', "“_MT_").replace('>= 2"', ">= 2”").encode(),
    ],
    ids=[
        "bom",
        "utf16",
        "1252",
        "bom and 1252",
        "padded",
        "crlf",
        "blank",
        "escaped",
        "case",
        "spaces",
        "comment",
        "curly",
    ],
)
def test_a_file_as_people_save_it_reads_like_the_clean_one(saved, tmp_path):
    path = tmp_path / "strategy_turtle.xml"
    path.write_bytes(saved)
    reading = read_strategy_file(path)
    assert (meaning(reading.require()), reading.problems) == (meaning(read_strategy(CLEAN).require()), ())


@pytest.mark.parametrize(
    ("old", "new", "line", "says"),
    [
        ("_MT_", "_MTT_", 14, '"_MT_"'),
        (">all-out-attack<", ">all-out-atack<", 19, '"all-out-attack"'),
        ("_HOMEADV_", "_MI_", 11, "only known during a match"),
        ("<prematch>", '<prematch cond="_CUP_ = 1">', 5, "no default"),
        ("<style>all-out-attack</style>", "<stile>attack</stile>", 19, '"style"'),
        (' cond="_MT_ < 12 and _GOALSTOWIN_ >= 2"', "", 14, "needs a condition"),
        (">211<", ">311<", 6, "not a formation"),
        ("</sub>", "", 20, "sub"),
        ('"70"', '"170"', 8, "0 to 100"),
    ],
)
def test_a_mistake_has_its_file_line_cause_and_remedy(old, new, line, says):
    reading = read_strategy(CLEAN.replace(old, new), "mine.xml")
    assert reading.strategy is None
    assert str(reading.problems[0]).startswith(f"mine.xml:{line}: error: ")
    assert says in str(reading.problems[0])


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ('<!DOCTYPE s [<!ENTITY a "b">]>' + source(), "DOCTYPE"),
        (source("<a>" * 60 + "</a>" * 60), "50"),
        (source(" " * 2**20), "1 MB"),
        ("", "empty"),
    ],
    ids=["dtd", "deep", "large", "empty"],
)
def test_what_is_past_a_limit_is_refused(text, says):
    assert says in str(read_strategy(text).problems[0])


@pytest.mark.parametrize(
    "rule", [action("_MI_ > 90"), action("_TIME_ = 0 and _MI_ > 40"), '<prematch cond="_CUP_ = 2"/>']
)
def test_a_rule_that_can_never_fire_is_a_warning(rule):
    reading = read_strategy(source(rule))
    assert reading.strategy
    assert [(problem.line, problem.severity) for problem in reading.problems] == [(4, Severity.WARNING)]


def test_a_football_file_is_translated_and_says_how():
    reading = read_strategy(FOOTBALL)
    football = reading.require()
    assert football.prematches[0].formations == (
        Formation.DIAMOND,
        Formation.PHALANX,
        Formation.SPEAR,
        Formation.SCREEN,
    )
    assert [str(rule.condition) for rule in football.actions] == [
        "_MI_ >= 62 and _FORMATION_ != 211",
        "_MR_ < 7 and _FORMATION_ = 211",
    ]
    assert (football.actions[0].sub.role_in, football.actions[0].sub.roles_out) == (
        Role.GUARD,
        (Role.CENTER, Role.WING),
    )
    assert [problem.severity for problem in reading.problems] == [Severity.NOTE]
    assert "343 is Spear" in reading.problems[0].cause
    assert 0 in Bout(football, SHIPPED["balanced"]).match(0)[0].finish().coaches[0].fired


def test_a_broken_or_repeated_file_is_listed_and_skipped(tmp_path):
    for name, text in (
        ("a", source(sid="one")),
        ("b", "<strategy>"),
        ("c", source(sid="one")),
        ("d", source(sid="two")),
    ):
        (tmp_path / f"{name}.xml").write_text(text)
    library = load_folders(tmp_path, tmp_path / "missing")
    assert list(library.strategies) == ["one", "two"]
    assert [problem.file[-5:] for problem in library.errors] == ["b.xml", "c.xml"]
    assert (library.errors[1].line, "already used" in library.errors[1].cause) == (2, True)


def test_the_shipped_files_are_clean_and_balanced_changes_nothing():
    library = load_files(xml_files(SHIPPED_STRATEGIES))
    assert len(library.strategies) >= 8
    assert [reading.problems for reading in library.readings] == [()] * len(library.readings)
    assert (SHIPPED["balanced"].plan(0), SHIPPED["balanced"].actions) == (GamePlan(), ())


@pytest.mark.parametrize(
    "original",
    [*SHIPPED.values(), strategy(action("_MI_ - _MT_ > 3 or (_CUP_ = 1 and _MR_ L 4)"))],
    ids=lambda one: one.sid,
)
def test_writing_keeps_the_meaning(original):
    assert meaning(read_strategy(write_strategy(original)).require()) == meaning(original)


edits = st.tuples(
    st.integers(0, 700),
    st.integers(0, 12),
    st.sampled_from(["", "<", ">", '"', "&", "\x00", "-", "9", " or ", "</sub>", "<!--", "\ud800", "wing"]),
)


@settings(max_examples=400)
@given(st.sampled_from([CLEAN, FOOTBALL]), st.lists(edits, min_size=1, max_size=3))
def test_a_mangled_file_gives_clear_errors_or_else_plays(text, changes):
    for start, length, inserted in changes:
        text = text[:start] + inserted + text[start + length :]
    reading = read_strategy(text)
    if reading.strategy:
        assert Bout(reading.strategy, reading.strategy).match(0)[0].finish().over
    else:
        assert any(problem.severity is Severity.ERROR and problem.cause for problem in reading.problems)


@given(st.binary(max_size=200))
def test_any_bytes_give_a_clear_error(tmp_path, data):
    (tmp_path / "x.xml").write_bytes(data)
    assert read_strategy_file(tmp_path / "x.xml").problems[0].cause


def test_many_warnings_hide_neither_a_later_rule_nor_a_later_error():
    idle = action("_MI_ > 5", "") * 60
    assert strategy(idle + action("_MI_ > 9")).actions[-1].style is Style.ATTACK
    reading = read_strategy(source(idle + action("_MI_ > 9", "<style>atack</style>")), "a.xml")
    assert (reading.strategy, [one.severity for one in reading.problems].count(Severity.ERROR)) == (None, 1)
