"""What a language must do, as English does it. English needs no catalogue, and no Babel."""

import re
from collections.abc import Mapping, Sequence

_BEFORE_PRECISION = re.compile(r"^\+?(?=,?\.\d)")


class Language:
    code = "en"
    """Its locale, such as de_CH."""
    name = "English"
    """As its own speakers call it."""
    decimal_mark = "."

    def template(self, context: str, text: str) -> str | None:
        """The translation, before it is filled in. None if there is none."""
        return None

    def say(self, context: str, text: str, values: Mapping[str, object]) -> str:
        return text.format_map(values) if values else text

    def count(self, singular: str, plural: str, n: int, values: Mapping[str, object]) -> str:
        return (singular if n == 1 else plural).format_map(values)

    def number(self, value: float, spec: str) -> str:
        # With a z, what rounds to nothing is not shown as -0.0.
        return format(value, _BEFORE_PRECISION.sub(r"\g<0>z", spec) if -1 < value < 0 else spec)

    def listed(self, items: Sequence[str]) -> str:
        return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else "".join(items)

    def ordinal_form(self, place: int) -> str:
        """One of Unicode's categories: zero, one, two, few, many or other."""
        return "other" if 10 < place % 100 < 14 else {1: "one", 2: "two", 3: "few"}.get(place % 10, "other")


ENGLISH = Language()
