"""Choosing a language, and reading its file as a translator might really leave it."""

import os
import subprocess
import sys

import pytest
from babel.messages.catalog import Catalog
from click.testing import CliRunner
from messages.extraction import extract
from messages.files import update

from shockball_desktop.cli.main import program
from shockball_desktop.domain.credits import parse_credits
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.text import catalogues, translate
from shockball_desktop.text.formats import listed, number, ordinal, short_credits
from shockball_desktop.text.po_file import read_lines
from shockball_desktop.text.translate import Phrase, plural, tr, tr_in

POLISH = "nplurals=3; plural=n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2;"
GOALS = 'msgid "{n} goal"\nmsgid_plural "{n:,} goals"\nmsgstr[0] "gol"\nmsgstr[1] "{n} gole"\nmsgstr[2] "{n} goli"\n'


def entry(english, translation, context=""):
    return f'msgctxt "{context}"\n' * bool(context) + f'msgid "{english}"\nmsgstr "{translation}"\n'


@pytest.fixture
def speak(home, monkeypatch):
    """Puts a file in the user's folder, and asks for its language. None of the game's own files is in the way."""
    monkeypatch.setattr(catalogues, "SHIPPED", home / "shipped")

    def install(code, *entries, forms="nplurals=2; plural=n != 1;", folder="translations", encoding="utf-8"):
        header = entry("", f"Content-Type: text/plain; charset=UTF-8\\nPlural-Forms: {forms}\\n")
        (home / folder).mkdir(parents=True, exist_ok=True)
        (path := home / folder / f"{code}.po").write_text("\n".join([header, *entries]), encoding, newline="\r\n")
        monkeypatch.setenv("SHOCKBALL_LANGUAGE", code)
        translate.use(None)
        return path

    return install


def test_only_one_is_singular_in_english():
    said = [plural("{n} goal for {who}", "{n:,} goals for {who}", n, who="Ix") for n in (0, 1, 1.5, 2000)]
    assert said == ["0 goals for Ix", "1 goal for Ix", "1.5 goals for Ix", "2,000 goals for Ix"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_in_the_users_folder_adds_a_language(speak, encoding):
    speak("de", entry("Pay {price:,}", "Für {price}"), entry("Guard", "Wächter", "role"), encoding=encoding)
    assert tr("Pay {price:,}", price=6500) == Phrase("Pay {price:,}")(price=6500) == "Für 6.500"
    assert (tr_in("role", "Guard"), Phrase("Guard", "role")(), tr("Guard")) == ("Wächter", "Wächter", "Guard")
    assert translate.current().name == "Deutsch"


def test_the_users_lines_and_a_regions_lie_over_the_games(speak):
    speak("de", entry("a", "game"), entry("b", "game"), entry("c", "game"), folder="shipped")
    speak("de", entry("b", "user"), entry("c", "user"))
    speak("de_CH", entry("c", "Swiss"))
    assert [tr("a"), tr("b"), tr("c"), number(1234.5)[2:]] == ["game", "user", "Swiss", "234.5"]


@pytest.mark.parametrize(
    ("variables", "said"),
    [
        ({"LANG": "de_AT.UTF-8"}, "Ja"),
        ({"LANGUAGE": "fr:de", "LANG": "en_GB"}, "Ja"),
        ({"LANGUAGE": "en_GB:de"}, "Yes"),
        ({"LC_ALL": "C", "LANG": "de_DE"}, "Yes"),
        ({"SHOCKBALL_LANGUAGE": "DE-de", "LANG": "en_GB"}, "Ja"),
        ({"SHOCKBALL_LANGUAGE": "fr", "LANG": "de_DE"}, "Yes"),
        ({"SHOCKBALL_LANGUAGE": "../translations/de"}, "Yes"),
    ],
)
def test_the_language_is_the_one_asked_for_or_else_the_systems(speak, monkeypatch, variables, said):
    speak("de", entry("Yes", "Ja"))
    for name in ("SHOCKBALL_LANGUAGE", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert tr("Yes") == said


@pytest.mark.parametrize(
    "wrong", ["{x.__class__}", "{x[0]}", "{y}", "{}", "{0}", "{x", "x}", "{x:>999999999}", "{x:{x}}", "{x!r}", "none"]
)
def test_a_wrong_placeholder_costs_only_its_own_line(speak, wrong):
    path = speak("de", entry("Hello {x}", wrong), entry("Yes", "Ja"))
    assert (tr("Hello {x}", x="Ix"), tr("Yes")) == ("Hello Ix", "Ja")
    result = CliRunner().invoke(program, ["translation", "check", str(path)])
    assert (result.exit_code, result.stdout) == (1, f"{path}: translated: 1 of 2\n")
    assert result.stderr.startswith(f"{path}:4: error: The translation ")


def test_empty_fuzzy_and_unreadable_lines_are_left_in_english(speak, capsys):
    path = speak("de", entry("a", ""), "#, fuzzy\n" + entry("b", "B"), "nonsense\n", entry("c", "C"), GOALS[:-22])
    assert [tr("a"), tr("b"), tr("c"), plural("{n} goal", "{n:,} goals", 1)] == ["a", "b", "C", "gol"]
    assert (capsys.readouterr().out, [mistake.line for mistake in read_lines(path).mistakes]) == ("", [11])


@pytest.mark.parametrize("contents", [b"", b"\x81\x8d\xff", b'msgid "a"\nmsgstr[x] "b"', b"#" * 5_000_001], ids=len)
def test_a_file_that_is_no_catalogue_leaves_the_game_in_english(speak, contents):
    speak("xx").write_bytes(contents)
    assert tr("Pay {price:,}", price=6500) == "Pay 6,500"


def test_plurals_follow_the_languages_rule(speak):
    speak("pl", GOALS, forms=POLISH)
    said = [plural("{n} goal", "{n:,} goals", n) for n in (1, 2, 5, 12, 22, 0)]
    assert said == ["gol", "2 gole", "5 goli", "12 goli", "22 gole", "0 goli"]


@pytest.mark.parametrize("rule", ["1/(n-1)", "n", "__import__('os')", "n%10>", "1/(n-500)*0"])
def test_a_plural_rule_that_does_not_work_leaves_plurals_in_english(speak, rule):
    speak("pl", GOALS, entry("Yes", "Tak"), forms=f"nplurals=3; plural={rule};")
    assert (plural("{n} goal", "{n:,} goals", 500), tr("Yes")) == ("500 goals", "Tak")


@pytest.mark.parametrize(
    ("value", "spec", "shown"), [(-0.04, "+.1f", "+0.0"), (-0.004, ".0%", "0%"), (-0.06, "+.1f", "-0.1")]
)
def test_what_rounds_to_nothing_has_no_minus_sign(value, spec, shown):
    assert number(value, spec) == shown


def test_numbers_and_lists_are_the_readers(speak):
    speak(
        "de",
        entry("{n}th", "{n}.", "ordinal, category other"),
        entry("{amount:.1f}M", "{amount} Mio.", "millions of credits"),
    )
    assert (
        tr("{a:,} {b:+.1f} {c:.0%} {d} {e}", a=-1234567, b=2.25, c=0.5, d=2026, e="1.5")
        == "-1.234.567 +2,2 50\xa0% 2026 1.5"
    )
    assert (short_credits(-6_500_000), ordinal(1), listed("ABC"), listed([])) == ("−6,5 Mio.", "1.", "A, B und C", "")
    speak("fr")
    assert [ordinal(place) for place in (1, 2, 11, 23)] == ["1st", "2nd", "11th", "23rd"]


@pytest.mark.parametrize(
    ("code", "millions"),
    [
        ("en", "{amount}M"),
        ("de", "{amount} Mio."),
        ("de_CH", "{amount} Mio."),
        ("fr", "{amount} M"),
        ("hi", "M{amount}"),
    ],
)
def test_a_money_field_reads_what_the_game_writes(speak, code, millions):
    speak(code, entry("{amount:.1f}M", millions, "millions of credits"))
    sums = [0, 950, 12_000, 650_000, 6_500_000, 2_250_000_000, 1_234_500_000_000]
    for write in (number, short_credits, str):
        assert [parse_credits(write(one)) for one in sums] == sums
    assert {parse_credits(typed) for typed in ("6.5m", "6,5m", "6,500,000", "6.500.000", "6 500 000")} == {6_500_000}
    with pytest.raises(Refusal):
        parse_credits(number(1.5))


def test_updating_a_file_keeps_its_translations(tmp_path):
    before, after, path = Catalog(), Catalog(), tmp_path / "pl.po"
    for catalogue, texts in ((before, ["Yes", "The season is over"]), (after, ["Yes", "The season is over.", "No"])):
        for text in texts:
            catalogue.add(text)
    update(path, before)
    path.write_text(
        path.read_text().replace('s"\nmsgstr ""', 's"\nmsgstr "Tak"').replace('r"\nmsgstr ""', 'r"\nmsgstr "Koniec"')
    )
    update(path, after)
    lines = read_lines(path)
    assert (lines.texts, lines.total) == ({("", "Yes"): "Tak"}, 3)
    assert ("nplurals=3" in path.read_text(), "Koniec" in path.read_text()) == (True, True)


def test_the_shipped_translations_have_no_mistakes():
    files = catalogues.SHIPPED.glob("*.po")
    assert [(file.name, *mistake) for file in files for mistake in read_lines(file).mistakes] == []


def test_the_template_has_contexts_and_plurals():
    template = extract()
    assert template.get("{n}st", "ordinal, category one").locations[0][0] == "text/formats.py"
    assert template.get("{n} win").id == ("{n} win", "{n:,} wins")


def test_the_program_speaks_it_and_english_loads_no_babel(speak):
    speak("eo", entry("Usage:", "Uzo:", "click"), entry("Print the league tables.", "Presu la tabelojn."))
    script = "import atexit, sys; atexit.register(lambda: print('babel' in sys.modules))"
    script += "; from shockball_desktop.cli.main import main; main()"

    def said(code):
        variables = os.environ | {"SHOCKBALL_LANGUAGE": code}
        return subprocess.check_output([sys.executable, "-c", script, "table", "-h"], env=variables, text=True).split()

    esperanto, english = said("eo"), said("en")
    assert (esperanto[0], "tabelojn." in esperanto) == ("Uzo:", True)
    assert (english[0], english[-1]) == ("Usage:", "False")
