"""Every text in the source can be extracted, and is given what it needs."""

import ast
import re

from messages.extraction import modules, uses

from shockball_desktop.text.placeholders import placeholders
from tests.text.pseudo import assert_none


def place(module, node):
    return f"{module.name}:{node.lineno}: {ast.unparse(node)[:70]}"


def breaking(rule):
    return [place(use.module, use.call) for use in uses() if not rule(use)]


def names_in(text):
    return {name for name, _ in placeholders(text)}


def wordings(use):
    return [text for name, text in use.literals.items() if name != "context"]


def test_every_text_is_written_out():
    assert len(uses()) > 1500
    assert_none(breaking(lambda use: "text" in use.literals and use.literals.keys() == use.arguments.keys()))


def test_no_text_is_a_fragment_with_a_space_to_glue_it_by():
    assert_none(breaking(lambda use: all(text and text == text.strip() for text in wordings(use))))


def test_a_placeholder_is_a_plain_name():
    def plain(use):
        found = [one for text in wordings(use) for one in placeholders(text)]
        return all(name.isidentifier() and "{" not in rest for name, rest in found)

    assert_none(breaking(plain))


def test_a_percentage_is_a_format_so_that_its_sign_goes_where_the_reader_expects():
    assert_none(breaking(lambda use: not any("}%" in text for text in wordings(use))))


def test_every_text_is_given_the_values_that_it_names():
    def matches(use):
        given = {keyword.arg for keyword in use.call.keywords}
        if use.function == "Phrase" or None in given or not wordings(use):
            return True
        named = set().union(*map(names_in, wordings(use)))
        return named - {"n"} == given if use.function == "plural" else named == given

    assert_none(breaking(matches))


def test_an_english_text_is_either_counted_or_not():
    """A catalogue has one entry for each, and it cannot be both."""
    plurals = {}
    for use in uses():
        plurals.setdefault((use.literals.get("context"), use.literals.get("text")), set()).add(
            use.literals.get("plural")
        )
    assert_none([text for (_, text), found in plurals.items() if text and len(found) > 1])


def run_at_import(node):
    """A function's defaults and decorators are run then, and its body is not."""
    yield node
    deferred = getattr(node, "body", None) if isinstance(node, ast.FunctionDef | ast.Lambda) else None
    for child in ast.iter_child_nodes(node):
        if child is not deferred and not (isinstance(deferred, list) and child in deferred):
            yield from run_at_import(child)


def test_nothing_is_translated_at_import():
    def translates(node):
        if isinstance(node, ast.Call):
            return getattr(node.func, "id", "") in {"tr", "tr_in", "plural", "short_credits", "ordinal", "listed"}
        return isinstance(node, ast.Attribute) and node.attr == "label"

    assert_none([place(one, node) for one in modules() for node in run_at_import(one.tree) if translates(node)])


def test_a_count_that_could_be_one_goes_through_plural():
    """The rules' own constants are left out, and so are refusals of a number that is out of range."""
    nouns = "days|weeks|seasons|minutes|matches|goals|shots|points|players|places|steps|times|sessions|modules|ultras"
    counted = re.compile(rf"{{(\w+)(?::,|:,?\.0f|:,?g)?}} (?:more |light )?(?:{nouns}|years)\b")

    def sound(use):
        text, given = use.literals.get("text", ""), {one.arg: one.value for one in use.call.keywords}
        if use.function != "tr" or re.search("cannot|impossible", text):
            return True
        return all(re.search("[A-Z]{4}", ast.unparse(given[name])) for name in counted.findall(text) if name in given)

    assert_none(breaking(sound))


def test_no_text_has_been_mangled_into_the_name_of_a_class():
    assert_none(breaking(lambda use: not any(re.search(r"\b[A-Z][a-z]+[A-Z][a-z]+\b", text) for text in wordings(use))))
