import ast
import re
from pathlib import Path
from string import Formatter

import pytest

import shockball_desktop
from shockball_desktop import create_career
from shockball_desktop.domain import language
from shockball_desktop.domain.errors import Refusal


@pytest.fixture
def foreign():
    """A language that is English between guillemets."""
    yield lambda: language.use("«{}»".format)
    language.use(str)


def test_language_changes_what_is_said_and_nothing_that_happens(tmp_path, foreign):
    def play(name):
        with create_career(tmp_path / name, seed=3, clubs=4) as career:
            career.advance(seasons=3)
            said = [one.body for inbox in (True, False) for one in career.archive.messages(inbox=inbox)]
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


def test_every_text_is_given_the_values_that_it_names():
    wrong = []
    for file in Path(shockball_desktop.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "tr":
                text, given = node.args[0], {keyword.arg for keyword in node.keywords}
                if isinstance(text, ast.Constant) and None not in given:
                    named = {name for _, name, _, _ in Formatter().parse(text.value) if name}
                    wrong += [(file.name, text.value)] * (named != given)
    assert wrong == []
