"""Deals between clubs."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Any

from shockball_desktop.career.news.fields import (
    ClubId,
    Money,
    PlanetId,
    PlayerId,
)
from shockball_desktop.career.news.happening import (
    LETTER,
    NEWS,
    NOTE,
    URGENT,
    Concern,
    Filing,
    Happening,
    Viewpoint,
    Words,
    when,
)
from shockball_desktop.career.news.senders import (
    LEAGUE_NEWS,
    THE_LEAGUE,
)
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.world import World
from shockball_desktop.domain.links import Page
from shockball_desktop.domain.ranges import Count, Weekday
from shockball_desktop.domain.transfers import MoveReason
from shockball_desktop.text.formats import listed, sentences, short_credits, weekday_name
from shockball_desktop.text.translate import Phrase, plural, tr


class DealOffered(Happening):
    """To the user, for one player or one planet."""

    player: PlayerId | None
    planet: PlanetId | None
    buyer: ClubId
    credits: Money
    loan: bool = False
    why: MoveReason | None = None
    worth: Money = 0
    """What a club would ask for him as one of its starters."""
    unasked: bool = False
    minds: bool = False
    """Whether he will be hurt by a refusal."""
    weekday: Weekday = 0
    """The last day for an answer."""

    page = Page.DEALS
    concern = Concern.OFFERS

    def filings(self, world: World) -> Iterable[Filing]:
        if self.player and world.delegated(world.clubs[world.manager.club or 0], Area.DEALS):
            return [NOTE]
        return [URGENT if self.player else LETTER]

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        if self.player:
            if self.loan:
                offer = tr(
                    "{buyer} would like {player} on loan until the season ends, and promise him a regular place.",
                    **values,
                )
                terms = tr("They would pay {credits:,}.", **values) if self.credits else tr("They would pay his wages.")
            else:
                offer = tr("{buyer} offer {credits:,} for {player}, and would take over his contract.", **values)
                worth = tr("A club that relied on him would not sell for less than about {worth_short}.", **values)
                terms = worth if self.worth else ""
            body = sentences(
                offer,
                self.why.about(values["buyer"], values["player"]) if self.why else "",
                terms,
                tr("He wants to go, and will take a refusal badly.") if self.minds else "",
                tr("The offer stands until {day}.", day=weekday_name(self.weekday)),
            )
            return Words(values["buyer"], tr("An offer for {player}", **values), body)
        return Words(
            values["buyer"],
            tr("An offer for {planet}", **values),
            tr("{buyer} offer {credits:,} for {planet}.", **values),
        )


class DealMade(Happening, kw_only=True):
    """What the proposer gives goes to the receiver, and what it takes comes from there."""

    gives: tuple[PlayerId, ...] = ()
    takes: tuple[PlayerId, ...] = ()
    gives_planets: tuple[PlanetId, ...] = ()
    takes_planets: tuple[PlanetId, ...] = ()
    proposer: ClubId
    receiver: ClubId
    gives_coach: str = ""
    takes_coach: str = ""
    """Their names, or nothing."""
    credits: Money
    loan: bool = False
    why_bought: MoveReason | None = None
    why_sold: MoveReason | None = None

    newsworthy = 32

    def filings(self, world: World) -> Iterable[Filing]:
        return [NEWS]

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        ways = (("gives", values["receiver"]), ("takes", values["proposer"]))
        joins = Phrase("{player} joins {club} on loan.") if self.loan else Phrase("{player} joins {club}.")
        said = [joins(player=one, club=to) for way, to in ways for one in values[way]]
        for way, to in ways:
            said += [tr("{planet} now follows {club}.", planet=one, club=to) for one in values[f"{way}_planets"]]
        for way, to in ways:
            if coach := values[f"{way}_coach"]:
                said.append(tr("{coach} will coach {club}.", coach=coach, club=to))
        if self.credits and len(said) == 1 and self.gives + self.takes and (self.credits > 0) == bool(self.takes):
            said.append(tr("The fee is {credits}.", credits=short_credits(abs(self.credits))))
        elif self.credits:
            payer = values["proposer" if self.credits > 0 else "receiver"]
            said.append(tr("{club} pay {credits}.", club=payer, credits=short_credits(abs(self.credits))))
        if len(self.gives + self.takes) == 1:
            (player,), (buyer, seller) = (
                values["gives"] + values["takes"],
                (values["proposer"], values["receiver"])[:: 1 if self.takes else -1],
            )
            said += [
                why.about(club, player) for why, club in ((self.why_bought, buyer), (self.why_sold, seller)) if why
            ]
            title = Phrase("{buyer} borrow {player}") if self.loan else Phrase("{buyer} buy {player} from {seller}")
            names = {"buyer": buyer, "player": player} | ({} if self.loan else {"seller": seller})
            return Words(LEAGUE_NEWS(), title(**names), sentences(*said))
        return Words(LEAGUE_NEWS(), tr("{proposer} and {receiver} make a deal", **values), sentences(*said))


class DealReply(StrEnum):
    AGREED = "agreed"
    REFUSED = "refused"
    RIVAL = "rival"
    COMPROMISE = "compromise"
    WALKED = "walked"
    INJURED = "injured"
    NO_MONEY = "no money"
    NO_ROOM = "no room"


_OFF = {
    DealReply.WALKED: Phrase("You asked more than they would pay, and they have walked away."),
    DealReply.INJURED: Phrase("They will not take a player who has been injured since you spoke."),
    DealReply.NO_MONEY: Phrase("The club that was to pay no longer has the money."),
    DealReply.NO_ROOM: Phrase(
        "One of the two squads has changed since you spoke, and the league would no longer allow it."
    ),
}


class DealAnswered(Happening):
    """A club has answered the user's proposal."""

    coming: tuple[PlayerId, ...]
    going: tuple[PlayerId, ...]
    club: ClubId
    rival: ClubId | None
    reply: DealReply
    credits: Money
    """What the user pays, or would now have to."""
    weekday: Weekday

    page = Page.DEALS
    concern = Concern.OFFERS

    def filings(self, world: World) -> Iterable[Filing]:
        return [LETTER if self.reply is DealReply.AGREED else URGENT]

    def words(self, view: Viewpoint) -> Words:
        values, amount = view.values, abs(self.credits)
        names = listed([*values["coming"], *values["going"]])
        about = tr("The talks were about {players}.", players=names) if names else ""
        stands = tr("You have until {day} to accept.", day=weekday_name(self.weekday))
        if self.reply is DealReply.AGREED:
            return Words(values["club"], tr("{club} agree to your deal", **values), self._agreement(values))
        if self.reply is DealReply.RIVAL:
            body = tr(
                "{rival} have also bid for {coming}. He is yours for {credits:,}, and otherwise he will go to them.",
                **values,
            )
            return Words(values["club"], tr("{rival} step in", **values), sentences(body, stands))
        if self.reply in _OFF:
            return Words(
                values["club"], tr("The deal with {club} is off", **values), sentences(_OFF[self.reply](), about)
            )
        price = (
            Phrase("They will not go under {amount:,}.")
            if self.credits > 0
            else Phrase("They will not go over {amount:,}.")
        )
        title = (
            Phrase("{club} stand by their price")
            if self.reply is DealReply.REFUSED
            else Phrase("{club} will meet you half way")
        )
        return Words(values["club"], title(club=values["club"]), sentences(price(amount=amount), about, stands))

    def _agreement(self, values: dict[str, Any]) -> str:
        paid = Phrase("You have paid {amount:,}.") if self.credits > 0 else Phrase("They have paid {amount:,}.")
        return sentences(
            *(
                tr("{player} is yours. He has passed his medical, and is asking where to hang his rig.", player=one)
                for one in values["coming"]
            ),
            *(tr("{player} has cleared his locker and said his goodbyes.", player=one) for one in values["going"]),
            paid(amount=abs(self.credits)) if self.credits else tr("No fee changed hands."),
        )


class DeadlineDay(Happening):
    listed: Count
    budget: Money
    overnight: Count
    """The deals that other clubs have just made."""
    bargain: PlayerId | None

    page = Page.TRANSFER_LIST
    concern = Concern.OFFERS

    def filings(self, world: World) -> Iterable[Filing]:
        return when(not world.delegated(world.clubs[world.manager.club or 0], Area.DEALS), URGENT)

    def words(self, view: Viewpoint) -> Words:
        body = sentences(
            tr(
                "Deals close on Sunday night, and will not open again until next season. Until then every club "
                "answers you at once."
            ),
            plural("{n} deal was made overnight.", "{n} deals were made overnight.", self.overnight)
            if self.overnight
            else "",
            plural(
                "{n} player is still on the transfer list, and sellers have cut their prices.",
                "{n} players are still on the transfer list, and sellers have cut their prices.",
                self.listed,
            ),
            tr("Your scout's pick of them is {bargain}.", **view.values) if self.bargain else "",
            tr("Buyers will pay more, too. Your Available Budget is {budget_short}.", **view.values),
        )
        return Words(THE_LEAGUE(), tr("Deadline day"), body)
