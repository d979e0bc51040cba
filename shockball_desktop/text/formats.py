"""Numbers, money and lists, as the reader writes them."""

from collections.abc import Iterable

from shockball_desktop.text.translate import Phrase


def number(value: float, spec: str = ",") -> str:
    """`spec` is as for `format`. A number in a sentence needs none of this: `tr` does it."""
    return format(value, spec)


def short_credits(amount: float) -> str:
    """A sum for a glance, such as 6.5M."""
    size = abs(amount)
    sign = "−" if amount < 0 else ""
    if size >= 999_950_000:
        return f"{sign}{size / 1e9:,.2f}B"
    if size >= 999_500:
        return f"{sign}{size / 1e6:.1f}M"
    return f"{sign}{size / 1e3:.0f}k" if size >= 1000 else f"{sign}{size:.0f}"


def ordinal(place: int) -> str:
    return f"{place}{'th' if 10 < place % 100 < 14 else {1: 'st', 2: 'nd', 3: 'rd'}.get(place % 10, 'th')}"


def listed(items: Iterable[str]) -> str:
    """As in "A, B and C"."""
    *first, last = list(items) or [""]
    return f"{', '.join(first)} and {last}" if first else last


_WEEKDAYS = (
    Phrase("Monday"),
    Phrase("Tuesday"),
    Phrase("Wednesday"),
    Phrase("Thursday"),
    Phrase("Friday"),
    Phrase("Saturday"),
    Phrase("Sunday"),
)


def weekday_name(day: int) -> str:
    """Days count from 0, which is a Monday."""
    return _WEEKDAYS[day % 7]()
