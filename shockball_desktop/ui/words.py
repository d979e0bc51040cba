"""Turning the game's values into words."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import astuple
from html import escape
from json import dumps, loads
from typing import TYPE_CHECKING, get_args

from shockball_desktop.domain.links import (
    Link,
    Page,
)
from shockball_desktop.domain.transfers import MoveReason
from shockball_desktop.rules.sections.match import DifficultyRules
from shockball_desktop.text.formats import number, scoreline, sentences, weekday_name
from shockball_desktop.text.translate import Phrase, plural, tr, tr_in
from shockball_desktop.ui.keys import modifier_name
from shockball_desktop.ui.theme import hex_of

if TYPE_CHECKING:
    # The title screen uses this module, and must not wait for the career to be imported.
    from shockball_desktop.app.queries.views import FixtureView, PlayerView

SKILL_NAMES = (
    Phrase("Blocking"),
    Phrase("Throwing"),
    Phrase("Passing"),
    Phrase("Endurance"),
    Phrase("Toughness"),
    Phrase("Vision"),
)
"""In the order of `SKILLS`."""
_CUP_ROUNDS = (Phrase("Cup final"), Phrase("Cup semi-final"), Phrase("Cup quarter-final"))
_LINKS = {kind.__name__: kind for kind in get_args(Link)}


def anchor(text: str, link: Link, colour: str = "accent") -> str:
    """Markup for a link whose text stays text."""
    address = dumps([type(link).__name__, *([link] if isinstance(link, Page) else astuple(link))])
    return hyperlink(text, address, colour)


def hyperlink(text: str, address: str, colour: str = "accent") -> str:
    """As `anchor`, to an address that only its own label understands."""
    return f'<a href="{escape(address)}" style="color: {hex_of(colour)}; text-decoration: none">{escape(text)}</a>'


def link_at(address: str) -> Link:
    """The link that `anchor` wrote."""
    kind, *fields = loads(address)
    link: Link = _LINKS[kind](*fields)
    return link


def as_tip(text: str) -> str:
    """Qt guesses whether a tooltip is markup, so it is always given markup."""
    return f"<qt>{escape(text).replace(chr(10), '<br>')}</qt>" if text else ""


def date(week: int, weekday: int) -> str:
    return tr("Week {week}, {day}", week=week, day=weekday_name(weekday % 7))


def days_ahead(days: int) -> str:
    return tr("Today") if days <= 0 else tr("Tomorrow") if days == 1 else plural("In {n} day", "In {n} days", days)


def days_left(days: int) -> str:
    return plural("{n} day", "{n} days", days) if days > 0 else tr("Today")


def seasons(count: int) -> str:
    return plural("{n} season", "{n} seasons", count)


def occasion(fixture: "FixtureView") -> str:
    if fixture.division is not None:
        return tr("Division {division}, round {round}", division=fixture.division, round=fixture.round)
    if fixture.preliminary:
        name = tr("Cup preliminary round")
    elif fixture.round < len(_CUP_ROUNDS):
        name = _CUP_ROUNDS[fixture.round]()
    else:
        name = tr("Cup round of {clubs}", clubs=2 ** (fixture.round + 1))
    return tr("{name}, leg {leg}", name=name, leg=fixture.leg) if fixture.leg else name


def score(fixture: "FixtureView") -> str:
    if not fixture.played:
        return tr_in("between two clubs", "v")
    text = scoreline(fixture.home_goals, fixture.away_goals)
    if fixture.home_penalties is not None:
        return tr("{score} ({home}–{away}p)", score=text, home=fixture.home_penalties, away=fixture.away_penalties)
    return tr("{score} (forfeit)", score=text) if fixture.forfeit else text


def board_cost(confidence: int) -> str:
    """A warning of what something wasteful would cost, or nothing."""
    return (
        tr("The board would call it waste, and its confidence would fall by {fall}.", fall=confidence)
        if confidence
        else ""
    )


def with_links(text: str, names: Mapping[str, Link]) -> str:
    """Markup for plain text, in which each of these names is a link."""
    pieces = re.split(f"({'|'.join(map(re.escape, sorted(names, key=len, reverse=True)))})", text) if names else [text]
    return "".join(anchor(one, names[one]) if one in names else escape(one).replace("\n", "<br>") for one in pieces)


def absence(player: "PlayerView") -> str:
    if player.on_leave:
        return tr("Away {days}d", days=player.injury_days)
    if player.injury_days:
        return tr("Injured {days}d", days=player.injury_days)
    return tr("Banned") if player.ban_matches else ""


def duration(seconds: float) -> str:
    return tr("{count:g} s", count=seconds) if seconds < 60 else tr("{count:.3g} min", count=seconds / 60)


def difficulty(level: DifficultyRules, *, bidding: bool = True) -> str:
    if not level.offence:
        return tr("Both sides play under the same rules.")
    help_ = tr("Against you, the computer's attacks gain {count:g} of the roll's 20 outcomes.", count=level.offence)
    return sentences(help_, tr("It bids up to {more:.0%} more.", more=level.bidding - 1) if bidding else "")


def people(thousands: float) -> str:
    return tr("{count:.1f}M", count=thousands / 1000)


def how_to_compare() -> str:
    return tr(
        "Select two or more players, with {ctrl} or {shift}.", ctrl=modifier_name("Ctrl"), shift=modifier_name("Shift")
    )


def adding_up(shares: Sequence[float]) -> list[float]:
    """Each is rounded to a whole per cent, and together they make 100. One that is not 0 or 1 never becomes so."""
    cents = [int(100 * share) for share in shares]
    for index in sorted(range(len(shares)), key=lambda index: cents[index] - 100 * shares[index])[: 100 - sum(cents)]:
        cents[index] += 1
    return [cent / 100 if 0 < cent < 100 else share for cent, share in zip(cents, shares, strict=True)]


def chance(share: float) -> str:
    """Of something that has not been decided, so it is never rounded to a certainty."""
    if round(share, 2) in (0, 1):
        return tr("<{share:.0%}", share=0.01) if share < 0.5 else tr(">{share:.0%}", share=0.99)
    return number(share, ".0%")


def listing(player: "PlayerView") -> str:
    """For one who is on the transfer list."""
    return tr("For loan") if player.listed is MoveReason.MINUTES else tr("For sale")
