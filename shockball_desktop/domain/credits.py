"""Reading and writing sums of money."""

import re
import unicodedata
from decimal import Decimal

from shockball_desktop.domain.errors import Refusal, quoted
from shockball_desktop.domain.ranges import MOST_CREDITS
from shockball_desktop.text import formats
from shockball_desktop.text.translate import current, tr

_UNITS = {"": 1, "k": 10**3, "m": 10**6, "b": 10**9}
_GROUPED = re.compile(r"\d{1,3}([,' _’])\d{3}(?:\1\d{3})*|\d{1,3}(\.)\d{3}(?:\.\d{3})+")
_SUM = re.compile(r"(?P<before>\D*?)(?P<number>[\d.,' _’]*\d)(?P<after>\D*?)(?:cr|credits)?")
_DECIMAL = re.compile(r"\d*\.?\d+|\d+,\d{1,2}")
_SWAPPED = str.maketrans(".,", ",.")


def parse_credits(text: str) -> int:
    """A whole number of credits, however it was typed: as in English, or as the game writes it for this reader."""
    typed = _plain(text)
    found = _SUM.fullmatch(typed) if len(typed) <= 40 else None
    unit = _units().get((found["before"].strip(), found["after"].strip())) if found else None
    number = _in_english(found["number"].strip()) if found else ""
    if not unit or not _DECIMAL.fullmatch(number):
        cause = tr("{text} is not a sum of credits.", text=quoted(text)) if typed else tr("There is no sum yet.")
        raise Refusal(cause, _how())
    amount = Decimal(number.replace(",", ".")) * unit
    if amount != int(amount) or not (unit > 1 or number.isdigit()):
        raise Refusal(tr("{text} is not a whole number of credits.", text=quoted(text)), _how())
    if amount > MOST_CREDITS:
        raise Refusal(
            tr("{text} is more money than there is.", text=quoted(text)),
            tr("The limit is {most_credits:,}.", most_credits=MOST_CREDITS),
        )
    return int(amount)


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).strip().lower()


def _in_english(number: str) -> str:
    """With no marks between its thousands, if they are where they should be."""
    whole, mark, fraction = number.partition(current().decimal_mark)
    digits = re.sub(r"\D", "", whole)
    if digits and whole == _plain(formats.number(int(digits))) and (fraction.isdigit() or not mark):
        return f"{digits}.{fraction}" if mark else digits
    if current().decimal_mark == ",":
        number = number.translate(_SWAPPED)
    return re.sub(r"\D", "", number) if _GROUPED.fullmatch(number) else number


def _units() -> dict[tuple[str, str], int]:
    """By what stands before the number, and after it."""
    units = {("", letter): size for letter, size in _UNITS.items()}
    for size, phrase in formats.SHORT_SUMS.items():
        if written := _SUM.fullmatch(_plain(phrase(amount=1))):
            before, after = written["before"].strip(), written["after"].strip()
            if before or after.rstrip("."):
                units[before, after] = units[before, after.rstrip(".")] = size
    return units


def _how() -> str:
    return tr("Write it as 6500000, {grouped:,}, 6 500 000 or {millions}m.", grouped=6_500_000, millions=6.5)
