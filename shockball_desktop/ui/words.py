"""Turning the game's values into words."""

from dataclasses import astuple
from html import escape
from json import dumps, loads
from typing import get_args

from shockball_desktop.app.queries.views import FixtureView, PlayerView
from shockball_desktop.career.state import CUP, Fixture, round_name
from shockball_desktop.domain.links import (
    DealLink,
    Link,
    Page,
    ScreenLink,
)
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.rigs import Wardrobe
from shockball_desktop.rules.sections.match import DifficultyRules
from shockball_desktop.text.formats import weekday_name
from shockball_desktop.text.translate import plural, tr
from shockball_desktop.ui.keys import modifier_name
from shockball_desktop.ui.theme import hex_of

_LINKS = {kind.__name__: kind for kind in get_args(Link)}


def anchor(text: str, link: Link | str, colour: str = "accent") -> str:
    """Markup for a link whose text stays text."""
    link = typed_link(link)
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


def occasion(fixture: Fixture | FixtureView) -> str:
    if fixture.competition != CUP:
        return tr("Division {division}, round {round}", division=fixture.division, round=fixture.round)
    name = tr("Cup {round}", round=round_name(fixture.round, fixture.preliminary).lower())
    return tr("{name}, leg {leg}", name=name, leg=fixture.leg) if fixture.leg else name


def score(fixture: Fixture | FixtureView) -> str:
    if not fixture.played:
        return tr("v")
    text = f"{fixture.home_goals}–{fixture.away_goals}"
    if fixture.home_penalties is not None:
        return tr("{score} ({home}–{away}p)", score=text, home=fixture.home_penalties, away=fixture.away_penalties)
    return tr("{score} (forfeit)", score=text) if fixture.forfeit else text


def absence(player: Player | PlayerView) -> str:
    if player.injury_days:
        return tr("Injured {days}d", days=player.injury_days)
    return tr("Banned") if player.ban_matches else ""


def duration(seconds: float) -> str:
    return tr("{count:g} s", count=seconds) if seconds < 60 else tr("{count:.3g} min", count=seconds / 60)


def difficulty(level: DifficultyRules, *, bidding: bool = True) -> str:
    if not level.offence:
        return tr("Both sides play under the same rules.")
    help_ = tr("Against you, the computer's attacks gain {count:g} of the roll's 20 outcomes.", count=level.offence)
    return help_ + (tr(" It bids up to {more:.0%} more.", more=level.bidding - 1) if bidding else "")


def people(thousands: float) -> str:
    return tr("{count:.1f}M", count=thousands / 1000)


def rig_names(rigs: Wardrobe) -> str:
    return ", ".join(dict.fromkeys(rig.name for rig in rigs))


def how_to_compare() -> str:
    wording = "Select two or more players, with {ctrl} or {shift}."
    return tr(wording, ctrl=modifier_name("Ctrl"), shift=modifier_name("Shift"))


def chance(share: float) -> str:
    """Of something that has not been decided, so it is never rounded to a certainty."""
    rounded = f"{share:.0%}"
    return {"0%": "<1%", "100%": ">99%"}.get(rounded, rounded)


def old_link(link: Link | None) -> str:
    """For screens that do not yet follow typed links."""
    kinds = {"PlanetLink": "galaxy"}
    name = type(link).__name__
    return str(link) if isinstance(link, Page) else f"{kinds.get(name, name[:-4].lower())}/{getattr(link, 'id', 0)}"


def typed_link(link: Link | str) -> Link:
    """For screens that do not yet give typed links."""
    if isinstance(link, Page) or not isinstance(link, str):
        return link
    screen, _, rest = link.partition("/")
    if screen == "deal":
        club, _, first = rest.partition("/")
        planet = int(first[6:]) if first.startswith("world-") else None
        return DealLink(int(club), int(first) if first.isdigit() else None, planet, first == "coach")
    if not rest.isdigit():
        return ScreenLink(screen, rest)
    kind = {"galaxy": "Planet", "inbox": "Message"}.get(screen, screen.title())
    return link_at(dumps([f"{kind}Link", int(rest)]))
