"""A language other than English: the lines of its catalogues, and Babel's knowledge of its numbers and lists."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from string import Formatter
from typing import Any

from babel import Locale, UnknownLocaleError
from babel.lists import format_list
from babel.numbers import format_decimal, get_decimal_symbol

from shockball_desktop.text.language import Language
from shockball_desktop.text.po_file import Counted, Lines

_NUMBER = re.compile(r"(?P<whole>\d[\d,]*)(?:\.(?P<fraction>\d+))?(?P<percent>%?)")


class Translation(Language, Formatter):
    def __init__(self, code: str, catalogues: Iterable[Lines]) -> None:
        """A later catalogue's line replaces an earlier one's."""
        self._locale = _locale(code) or Locale("en")
        self.code, self.name = code, name_of(code)
        self.decimal_mark = get_decimal_symbol(self._locale)
        self._texts: dict[tuple[str, str], str] = {}
        self._plurals: dict[tuple[str, str], Counted] = {}
        for lines in catalogues:
            self._texts |= lines.texts
            self._plurals |= lines.plurals

    def template(self, context: str, text: str) -> str | None:
        return self._texts.get((context, text))

    def say(self, context: str, text: str, values: Mapping[str, object]) -> str:
        template = self._texts.get((context, text), text)
        return self.vformat(template, (), values) if values else template

    def count(self, singular: str, plural: str, n: int, values: Mapping[str, object]) -> str:
        template = singular if n == 1 else plural
        if counted := self._plurals.get((singular, plural)):
            with suppress(ArithmeticError, IndexError):
                template = counted.forms[counted.rule(abs(int(n))) if n == int(n) else -1]
        return self.vformat(template, (), values)

    def format_field(self, value: Any, format_spec: str) -> str:
        return self.number(value, format_spec) if isinstance(value, int | float) else format(value, format_spec)

    def number(self, value: float, spec: str) -> str:
        """Python rounds it, so that every language shows the same digits."""
        return _NUMBER.sub(self._respelt, super().number(value, spec))

    def listed(self, items: Sequence[str]) -> str:
        return format_list(items, locale=self._locale)

    def ordinal_form(self, place: int) -> str:
        return self._locale.ordinal_form(place)

    def _respelt(self, number: re.Match[str]) -> str:
        text = number["whole"]
        if "," in text:
            text = format_decimal(int(text.replace(",", "")), locale=self._locale)
        if number["fraction"]:
            text += self.decimal_mark + number["fraction"]
        if number["percent"]:
            pattern = self._locale.percent_formats[None]
            return f"{pattern.prefix[0]}{text}{pattern.suffix[0]}"
        return text


def name_of(code: str) -> str:
    known = _locale(code)
    return (known and known.display_name) or code


def _locale(code: str) -> Locale | None:
    """The nearest that Babel knows."""
    while code:
        with suppress(ValueError, UnknownLocaleError):
            return Locale.parse(code)
        code = code.rpartition("_")[0]
    return None
