"""Numbers, money and lists, as the reader writes them."""

from collections.abc import Iterable

from shockball_desktop.text.language import ENGLISH
from shockball_desktop.text.translate import Phrase, current, tr

SHORT_SUMS = {
    10**3: Phrase("{amount:.0f}k", "thousands of credits"),
    10**6: Phrase("{amount:.1f}M", "millions of credits"),
    10**9: Phrase("{amount:,.2f}B", "billions of credits"),
}
_ORDINALS = {
    "zero": Phrase("{n}th", "ordinal, category zero"),
    "one": Phrase("{n}st", "ordinal, category one"),
    "two": Phrase("{n}nd", "ordinal, category two"),
    "few": Phrase("{n}rd", "ordinal, category few"),
    "many": Phrase("{n}th", "ordinal, category many"),
    "other": Phrase("{n}th", "ordinal, category other"),
}


def number(value: float, spec: str = ",") -> str:
    """`spec` is as for `format`. A number in a sentence needs none of this: `tr` does it."""
    return current().number(value, spec)


def short_credits(amount: float) -> str:
    """A sum for a glance, such as 6.5M."""
    size = abs(amount)
    sign = "−" if amount < 0 else ""
    if size < 1000:
        return f"{sign}{size:.0f}"
    unit = 10**9 if size >= 999_950_000 else 10**6 if size >= 999_500 else 10**3
    return sign + SHORT_SUMS[unit](amount=size / unit)


def ordinal(place: int) -> str:
    language = current()
    phrase = _ORDINALS[language.ordinal_form(place)]
    if language.template(phrase.context, phrase.text):
        return phrase(n=place)
    return _ORDINALS[ENGLISH.ordinal_form(place)].text.format(n=place)


def listed(items: Iterable[str]) -> str:
    """As in "A, B and C"."""
    return current().listed(list(items))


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


def scoreline(home: int | None, away: int | None) -> str:
    return tr("{home}–{away}", home=home, away=away)


def sentences(*parts: str) -> str:
    """Whole sentences as a paragraph. An empty one is left out."""
    return " ".join(filter(None, parts))
