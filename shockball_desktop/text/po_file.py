"""Reads a translator's .po file. What is wrong in it is noted and left out."""

import io
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from gettext import c2py
from pathlib import Path
from typing import NamedTuple

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import read_po

from shockball_desktop.text.decoding import decode
from shockball_desktop.text.placeholders import WrongPlaceholder, checked
from shockball_desktop.text.translate import Phrase

LARGEST_FILE = 5_000_000


class Counted(NamedTuple):
    forms: tuple[str, ...]
    rule: Callable[[int], int]
    """Which of the forms goes with a number."""


class BadLine(NamedTuple):
    """It is worded only when it is shown, because a language is not yet in use while it is read."""

    line: int
    """0 when it is about the whole file."""
    cause: Phrase
    detail: str = ""


@dataclass
class Lines:
    """What can be used of a file."""

    texts: dict[tuple[str, str], str] = field(default_factory=dict)
    """By context and English."""
    plurals: dict[tuple[str, str], Counted] = field(default_factory=dict)
    """By the English singular and plural."""
    total: int = 0
    mistakes: list[BadLine] = field(default_factory=list)


def read_lines(path: Path) -> Lines:
    lines = Lines()
    if (catalogue := _parse(path, lines.mistakes)) is None:
        return lines
    rule = _plural_rule(catalogue, lines.mistakes)
    for message in catalogue:
        if message.id:
            lines.total += 1
            try:
                _take(message, catalogue.num_plurals, rule, lines)
            except WrongPlaceholder as wrong:
                lines.mistakes.append(BadLine(message.lineno or 0, _cause(wrong), wrong.unknown or wrong.missing))
    return lines


def _parse(path: Path, mistakes: list[BadLine]) -> Catalog | None:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
        if len(data) > LARGEST_FILE:
            mistakes.append(BadLine(0, Phrase("The file is larger than 5 MB.")))
            return None
        # Babel prints the lines that it skips, which must not end up in an export.
        with redirect_stdout(io.StringIO()) as printed:
            catalogue = read_po(io.StringIO(decode(data), newline=None), ignore_obsolete=True)
    # Babel has no one kind of error for a malformed file.
    except Exception as error:
        mistakes.append(BadLine(0, Phrase("The file cannot be read: {detail}"), str(error)))
        return None
    for warning in printed.getvalue().splitlines():
        number, _, skipped = warning.removeprefix("WARNING: Problem on line ").partition(": ")
        if number.isdecimal():
            mistakes.append(BadLine(int(number), Phrase("This line cannot be read: {detail}"), skipped[:60]))
    return catalogue


def _plural_rule(catalogue: Catalog, mistakes: list[BadLine]) -> Callable[[int], int] | None:
    try:
        rule = c2py(catalogue.plural_expr)
        if all(0 <= rule(n) < catalogue.num_plurals for n in range(200)):
            return rule
    except (ValueError, ArithmeticError, SyntaxError):
        pass
    mistakes.append(BadLine(0, Phrase("The Plural-Forms in the header do not work: {detail}"), catalogue.plural_forms))
    return None


def _take(message: Message, count: int, rule: Callable[[int], int] | None, lines: Lines) -> None:
    forms = [message.string] if isinstance(message.string, str) else list(message.string or ())
    if message.fuzzy or not any(forms):
        return
    if isinstance(message.id, str):
        lines.texts[message.context or "", message.id] = checked(forms[0], message.id)
    elif len(forms) != count or not all(forms):
        lines.mistakes.append(BadLine(message.lineno or 0, Phrase("A plural form is missing.")))
    elif rule:
        singular, plural = message.id[:2]
        lines.plurals[singular, plural] = Counted(tuple(checked(form, singular, plural) for form in forms), rule)


def _cause(wrong: WrongPlaceholder) -> Phrase:
    if wrong.unknown:
        return Phrase("The translation has {detail}, and the English does not.")
    if wrong.missing:
        return Phrase("The translation leaves out {detail}.")
    return Phrase("The translation has a curly bracket with no partner.")
