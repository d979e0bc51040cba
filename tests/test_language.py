import ast
import re
from functools import cache
from gettext import NullTranslations
from pathlib import Path
from string import Formatter

import pytest

import shockball_desktop
from shockball_desktop import create_career
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.text import translate


@pytest.fixture
def foreign():
    """A language that is English between guillemets."""

    class Foreign(NullTranslations):
        def gettext(self, message):
            return f"«{message}»"

        def ngettext(self, one, many, n):
            return f"«{one if n == 1 else many}»"

    yield lambda: translate.use(Foreign())
    translate.use(NullTranslations())


def test_language_changes_what_is_said_and_nothing_that_happens(tmp_path, foreign):
    def play(name):
        with create_career(tmp_path / name, seed=3, clubs=4) as career:
            career.advance(seasons=3)
            said = [one["body"] for one in career.export("news")]
            return [career.export(kind) for kind in ("ledger", "matches", "worlds")], list(career.world.bests), said

    *in_english, english = play("english.db")
    foreign()
    *happened, said = play("foreign.db")
    assert happened == in_english
    assert len(said) == len(english) > 100
    assert [body for body in said if "«" not in body and re.search(r"\b[a-z]", body)] == []


def test_a_refusal_is_translated_before_it_is_filled_in(career, foreign):
    foreign()
    with pytest.raises(Refusal, match=r"^«There is no division 9.» «Choose from 1 to 3.»$"):
        career.table(9)


@cache
def calls(function):
    """Each call of it in the game that has its text written out, and the values that it is given by name."""
    return [
        (node, {keyword.arg: keyword.value for keyword in node.keywords})
        for file in Path(shockball_desktop.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == function
        if isinstance(node.args[0], ast.Constant)
    ]


def names_in(text):
    return {name for _, name, _, _ in Formatter().parse(text.value) if name}


def test_every_text_is_given_the_values_that_it_names():
    wrong = [
        node.args[0].value for node, given in calls("tr") if None not in given and names_in(node.args[0]) != {*given}
    ]
    for node, given in calls("plural"):
        one, many = map(names_in, node.args[:2])
        wrong += [node.args[1].value] * (None not in given and not one <= many == {*given, "n"})
    assert wrong == []


def test_only_one_is_singular():
    said = [translate.plural("{n} goal for {who}", "{n:,} goals for {who}", n, who="Ix") for n in (0, 1, 1.5, 2000)]
    assert said == ["0 goals for Ix", "1 goal for Ix", "1.5 goals for Ix", "2,000 goals for Ix"]


def test_a_count_that_could_be_one_goes_through_plural():
    """The rules' own constants are left out, and so are refusals of a number that is out of range."""
    nouns = "days|weeks|seasons|minutes|matches|goals|shots|points|players|places|steps|times|sessions|modules|ultras"
    wrong = [
        node.args[0].value
        for node, given in calls("tr")
        for name in re.findall(
            rf"{{(\w+)(?::,|:,?\.0f|:,?g)?}} (?:more |light )?(?:{nouns}|years)\b", node.args[0].value
        )
        if name in given and not re.search("[A-Z]{4}", ast.unparse(given[name]))
        if not re.search("cannot|impossible", node.args[0].value)
    ]
    assert wrong == []
