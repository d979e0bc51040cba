"""The laws in words."""

from typing import NamedTuple

from shockball_desktop.domain.realms import Law
from shockball_desktop.text.formats import short_credits
from shockball_desktop.text.translate import Phrase, tr

_NO_CEILING = 10
"""No club comes near one of this many seasons' income."""


class _Words(NamedTuple):
    name: Phrase
    lower: Phrase
    higher: Phrase
    """These two are the titles of motions."""
    means: Phrase
    sides: Phrase


_LAWS = {
    Law.PRIZE_SPLIT: _Words(
        Phrase("Prize money"),
        Phrase("Share the prize money more evenly"),
        Phrase("Give more of the prize money to the top clubs"),
        Phrase("A champion gets {n:.0%} more than the mean prize, and the last club gets {n:.0%} less."),
        Phrase("The strong clubs of each division want steep prizes, and the weak ones want them even."),
    ),
    Law.SUBSTITUTIONS: _Words(
        Phrase("Substitutions"),
        Phrase("Allow fewer substitutions"),
        Phrase("Allow more substitutions"),
        Phrase("Substitutions allowed in a match: {n:g}."),
        Phrase("Clubs with good reserves want more of them."),
    ),
    Law.WAGE_CEILING: _Words(
        Phrase("Wage ceiling"),
        Phrase("Tighten the wage ceiling"),
        Phrase("Loosen the wage ceiling"),
        Phrase("Contracts above {n:.0%} of a division's ordinary income are taxed, and the other clubs share the tax."),
        Phrase("Thrifty clubs want a low ceiling, and big spenders want none."),
    ),
    Law.WINDOW: _Words(
        Phrase("Transfer window"),
        Phrase("Close the transfer window sooner"),
        Phrase("Keep the transfer window open longer"),
        Phrase("Deadline day is at the end of week {n:g}."),
        Phrase("Clubs with cash want longer to spend it. The others want to keep their players."),
    ),
    Law.PARACHUTE: _Words(
        Phrase("Relegation"),
        Phrase("Pay relegated clubs less"),
        Phrase("Pay relegated clubs more"),
        Phrase("A relegated club is paid {n:.0%} of the income that it loses, once."),
        Phrase("Clubs that fear the drop want more. Those who would have to play them want less."),
    ),
    Law.CUP_PRIZES: _Words(
        Phrase("Cup prizes"),
        Phrase("Cut the cup's prizes"),
        Phrase("Raise the cup's prizes"),
        Phrase("The first paid round of the cup is worth {sum}, and each later one is worth more."),
        Phrase("The strongest clubs of the league want large prizes."),
    ),
    Law.BANS: _Words(
        Phrase("Bans"),
        Phrase("Ban rough players sooner"),
        Phrase("Go easier on rough players"),
        Phrase("A player misses a match for every {n:g} bookings."),
        Phrase("Clubs with many bookings want a lenient rule."),
    ),
    Law.COLONY_DUES: _Words(
        Phrase("Colony dues"),
        Phrase("Make large realms cheaper to keep"),
        Phrase("Make large realms dearer to keep"),
        Phrase("In the top division, each colony costs {sum} a season for each other colony that its club has."),
        Phrase("Clubs with few colonies want to slow down those with many."),
    ),
    Law.TOUR_FEE: _Words(
        Phrase("Tours"),
        Phrase("Make tours cheaper"),
        Phrase("Make tours dearer"),
        Phrase("The league's fee for a tour is {sum}."),
        Phrase("Clubs with many colonies to defend want tours to be dear."),
    ),
}


def law_name(law: Law) -> str:
    return _LAWS[law].name()


def motion_title(law: Law, old: float, new: float) -> str:
    if law is Law.WAGE_CEILING and max(old, new) >= _NO_CEILING:
        return tr("Abolish the wage ceiling") if new > old else tr("Bring in a wage ceiling")
    return (_LAWS[law].higher if new > old else _LAWS[law].lower)()


def law_means(law: Law, value: float) -> str:
    if law is Law.WAGE_CEILING and value >= _NO_CEILING:
        return tr("There is no ceiling on wages.")
    if law is Law.PRIZE_SPLIT and not value:
        return tr("Every club of a division gets the same prize.")
    return _LAWS[law].means(n=value, sum=short_credits(value))


def law_sides(law: Law) -> str:
    return _LAWS[law].sides()
