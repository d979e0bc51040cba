"""Deals between clubs."""

from collections.abc import Iterable

from shockball_desktop.career.news.fields import (
    ClubId,
    Money,
    PlanetId,
    PlayerId,
)
from shockball_desktop.career.news.happening import (
    LETTER,
    NEWS,
    URGENT,
    Filing,
    Happening,
    Viewpoint,
    Words,
    sentences,
)
from shockball_desktop.career.news.senders import (
    LEAGUE_NEWS,
)
from shockball_desktop.career.world import World
from shockball_desktop.domain.links import Page
from shockball_desktop.text.formats import short_credits
from shockball_desktop.text.translate import tr


class DealOffered(Happening):
    """To the user, for one player or one planet."""

    player: PlayerId | None
    planet: PlanetId | None
    buyer: ClubId
    credits: Money
    page = Page.DEALS

    def filings(self, world: World) -> Iterable[Filing]:
        return [URGENT if self.player and not world.settling_in else LETTER]

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        if self.player:
            body = tr("{buyer} offer {credits:,} for {player}, and would take over his contract.", **values)
            return Words(values["buyer"], tr("An offer for {player}", **values), body)
        return Words(
            values["buyer"],
            tr("An offer for {planet}", **values),
            tr("{buyer} offer {credits:,} for {planet}.", **values),
        )


class DealMade(Happening):
    """What the proposer gives goes to the receiver, and what it takes comes from there."""

    gives: tuple[PlayerId, ...]
    takes: tuple[PlayerId, ...]
    gives_planets: tuple[PlanetId, ...]
    takes_planets: tuple[PlanetId, ...]
    proposer: ClubId
    receiver: ClubId
    gives_coach: str
    takes_coach: str
    """Their names, or nothing."""
    credits: Money

    newsworthy = 32

    def filings(self, world: World) -> Iterable[Filing]:
        return [NEWS]

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        ways = (("gives", values["receiver"]), ("takes", values["proposer"]))
        said = [tr("{player} joins {club}.", player=one, club=to) for way, to in ways for one in values[way]]
        for way, to in ways:
            said += [tr("{planet} now follows {club}.", planet=one, club=to) for one in values[f"{way}_planets"]]
        for way, to in ways:
            if coach := values[f"{way}_coach"]:
                said.append(tr("{coach} will coach {club}.", coach=coach, club=to))
        if self.credits:
            payer = values["proposer" if self.credits > 0 else "receiver"]
            said.append(tr("{club} pay {credits}.", club=payer, credits=short_credits(abs(self.credits))))
        return Words(LEAGUE_NEWS(), tr("{proposer} and {receiver} make a deal", **values), sentences(*said))
