"""Takes values out of a file's elements, and collects the mistakes so that all can be shown at once."""

import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import TypeVar

from shockball_desktop.domain.errors import quoted, suggest
from shockball_desktop.strategy.conditions import Condition
from shockball_desktop.strategy.markup import Element
from shockball_desktop.strategy.parser import ConditionError, parse_condition
from shockball_desktop.strategy.problems import MarkupError, Problem, Severity
from shockball_desktop.text.translate import Phrase, tr

T = TypeVar("T")

MOST_PROBLEMS = 50


class Findings:
    """The problems of one file."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.problems: list[Problem] = []

    @property
    def failed(self) -> bool:
        return any(problem.severity is Severity.ERROR for problem in self.problems)

    @property
    def full(self) -> bool:
        """Whether there are so many errors that it is not worth reading on. Warnings never stop the reading."""
        return self._count(Severity.ERROR) >= MOST_PROBLEMS

    def add(self, line: int, cause: str, remedy: str = "", severity: Severity = Severity.ERROR) -> None:
        if self._count(severity) < MOST_PROBLEMS:
            self.problems.append(Problem(self.file, line, cause, remedy, severity))

    def _count(self, severity: Severity) -> int:
        return [problem.severity for problem in self.problems].count(severity)

    @contextmanager
    def noting(self) -> Iterator[None]:
        """Note a mistake and carry on with the rest of the file."""
        try:
            yield
        except MarkupError as error:
            self.add(error.line, error.cause, error.remedy)

    def children(
        self, parent: Element, allowed: Mapping[str, Collection[str]], repeatable: Collection[str] = ()
    ) -> dict[str, list[Element]]:
        """The children by name. `allowed` gives the attributes that each may have."""
        found: dict[str, list[Element]] = {name: [] for name in allowed}
        if parent.text:
            self.add(
                parent.line,
                tr("<{parent}> has loose text: {text}.", parent=parent.name, text=quoted(parent.text)),
                tr("Put it in a tag."),
            )
        for child in parent.children:
            if self.full:
                break
            if child.name not in allowed:
                self.add(
                    child.line,
                    tr("<{parent}> cannot hold <{child}>.", parent=parent.name, child=child.name[:40]),
                    suggest(child.name, allowed),
                )
            elif found[child.name] and child.name not in repeatable:
                self.add(
                    child.line,
                    tr("<{child}> appears twice in <{parent}>.", child=child.name, parent=parent.name),
                    tr("Keep one of them."),
                )
            else:
                found[child.name].append(child)
                known = allowed[child.name]
                for attribute in child.attributes:
                    if attribute not in known:
                        remedy = suggest(attribute, known) if known else tr("Remove it.")
                        self.add(
                            child.line,
                            tr(
                                "<{child}> has no attribute {attribute}.", child=child.name, attribute=quoted(attribute)
                            ),
                            remedy,
                        )
        return found


def text_of(element: Element) -> str:
    """The text of a tag that holds a value."""
    if element.children:
        inner = element.children[0]
        raise MarkupError(
            inner.line,
            tr("<{element}> cannot hold <{inner}>.", element=element.name, inner=inner.name[:40]),
            tr("It holds only text."),
        )
    return element.text


def choice(text: str, options: Mapping[str, T], wrong: Phrase, line: int) -> T:
    """`wrong` says that the {text} is none of them."""
    word = re.sub(r"[\s_–‑-]+", "-", text.strip().lower())
    if word not in options:
        raise MarkupError(line, wrong(text=quoted(text)), suggest(word, options))
    return options[word]


def whole_number(text: str, low: int, high: int, wrong: Phrase, line: int) -> int:
    found = re.fullmatch(r"\+?([0-9]{1,9})(?:[.,]0{1,2})?", text.strip())
    if not found or not low <= int(found[1]) <= high:
        raise MarkupError(
            line,
            wrong(text=quoted(text)),
            tr("Use a whole number from {low} to {high}.", low=low, high=high),
        )
    return int(found[1])


def condition_of(element: Element, known: Collection[str]) -> Condition | None:
    """The element's `cond`, if it has one."""
    if "cond" not in element.attributes:
        return None
    try:
        return parse_condition(element.attributes["cond"], known)
    except ConditionError as error:
        raise MarkupError(element.line, error.cause, error.remedy) from None
