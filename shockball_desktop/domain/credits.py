"""Reading and writing sums of money."""

import re
import unicodedata
from decimal import Decimal

from shockball_desktop.domain.errors import Refusal, quoted
from shockball_desktop.domain.ranges import MOST_CREDITS
from shockball_desktop.text.translate import tr

_UNITS = {"": 1, "k": 10**3, "m": 10**6, "b": 10**9}
_GROUPED = re.compile(r"\d{1,3}([,' _’])\d{3}(?:\1\d{3})*|\d{1,3}(\.)\d{3}(?:\.\d{3})+")
_SUM = re.compile(r"(?P<number>[\d.,' _’]*\d)\s*(?P<unit>[kmb]?)\s*(?:cr|credits)?")
_DECIMAL = re.compile(r"\d*\.?\d+|\d+,\d{1,2}")
_HOW = "Write it as 6500000, 6,500,000, 6 500 000 or 6.5m."


def parse_credits(text: str) -> int:
    """A whole number of credits, however it was typed."""
    typed = unicodedata.normalize("NFKC", text).strip().lower()
    found = _SUM.fullmatch(typed) if len(typed) <= 40 else None
    number = found["number"] if found else ""
    if _GROUPED.fullmatch(number):
        number = re.sub(r"\D", "", number)
    if not found or not _DECIMAL.fullmatch(number):
        raise Refusal(
            tr("{text} is not a sum of credits.", text=quoted(text)) if typed else tr("There is no sum yet."), _HOW
        )
    amount = Decimal(number.replace(",", ".")) * _UNITS[found["unit"]]
    if amount != int(amount) or not (found["unit"] or number.isdigit()):
        raise Refusal(tr("{text} is not a whole number of credits.", text=quoted(text)), _HOW)
    if amount > MOST_CREDITS:
        raise Refusal(
            tr("{text} is more money than there is.", text=quoted(text)),
            tr("The limit is {most_credits:,}.", most_credits=MOST_CREDITS),
        )
    return int(amount)
