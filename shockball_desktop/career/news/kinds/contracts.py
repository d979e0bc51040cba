"""Offers to players, their answers, and contracts that begin and end."""

from collections.abc import Iterable
from enum import StrEnum

from shockball_desktop.career.news.fields import (
    ClubId,
    Money,
    OwnClubId,
    PlayerId,
)
from shockball_desktop.career.news.happening import (
    ALREADY_READ,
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
    PLAYERS_AGENT,
    THE_LEAGUE,
    YOUR_AGENT,
)
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.world import World
from shockball_desktop.domain.links import Page
from shockball_desktop.domain.ranges import Count, Few
from shockball_desktop.text.formats import sentences
from shockball_desktop.text.translate import Phrase, plural, tr


class Outbid(Happening):
    player: PlayerId
    rival: ClubId
    club: OwnClubId
    price: Money
    earlier_price: Money
    days: Few
    needed: Money = 0
    """To lead again."""
    ceiling: Money = 0

    concern = Concern.OFFERS

    def filings(self, world: World) -> Iterable[Filing]:
        filing = _for_the_manager(world, self.club)
        return when(
            self.club == world.manager.club, filing._replace(read=True) if _is_founding(world, self.club) else filing
        )

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        needed = tr("To lead again, you would have to offer {needed:,}.", **values) if self.needed else ""
        if self.needed and self.ceiling:
            over = tr("That is above your ceiling of {ceiling:,}.", **values)
            poor = tr("That is within your ceiling, but your budget did not stretch to it.")
            needed = sentences(needed, over if self.needed > self.ceiling else poor)
        offer = tr(
            "{player} prefers the {price:,} a season that {rival} have offered to your {earlier_price:,}.", **values
        )
        why = tr("Money is not all that he weighs. His page gives his reasons.") * (self.price < self.earlier_price)
        wait = plural(
            "He will accept in {n} day unless someone offers more.",
            "He will accept in {n} days unless someone offers more.",
            self.days,
            **values,
        )
        return Words(PLAYERS_AGENT(), tr("Outbid for {player}", **values), sentences(offer, why, needed, wait))


class OfferedToYou(Happening):
    """A club's offer to the user's own player."""

    club: ClubId
    division: Few
    price: Money
    seasons: Few
    start: Count
    page = Page.ME
    concern = Concern.OFFERS

    def filings(self, world: World) -> Iterable[Filing]:
        return [URGENT]

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        body = plural(
            "{club}, of division {division}, offer you {price:,} a season for {n} season, from season {start}.",
            "{club}, of division {division}, offer you {price:,} a season for {n} seasons, from season {start}.",
            self.seasons,
            **values,
        )
        return Words(YOUR_AGENT(), tr("An offer from {club}", **values), body)


class OfferAccepted(Happening):
    player: PlayerId
    club: OwnClubId
    price: Money
    renewal: bool

    concern = Concern.OFFERS

    def filings(self, world: World) -> Iterable[Filing]:
        # A newcomer signs the next morning, and that letter says it all.
        return when(self.renewal and not world.delegated(world.clubs[self.club], Area.CONTRACTS), NOTE)

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        approval = tr("The league will approve it when next season starts.") if self.renewal else ""
        body = sentences(tr("{player} has accepted {price:,} a season.", **values), approval)
        return Words(PLAYERS_AGENT(), tr("{player} accepts", **values), body)


class OfferRejected(Happening):
    player: PlayerId
    club: OwnClubId
    price: Money
    chosen: ClubId | None = None
    """The club whose offer he took; None if this one lapsed."""
    chosen_price: Money = 0

    concern = Concern.OFFERS

    def filings(self, world: World) -> Iterable[Filing]:
        in_passing = world.delegated(world.clubs[self.club], Area.CONTRACTS) or _is_founding(world, self.club)
        return when(world.is_ours(self.club), NOTE if in_passing else ALREADY_READ)

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        why = (
            tr("{player} has chosen {chosen}, for {chosen_price:,} a season.", **values)
            if self.chosen
            else tr("{player} has a better offer, and yours has lapsed.", **values)
        )
        body = sentences(why, tr("Your {price:,} is back in the Available Budget.", **values))
        return Words(PLAYERS_AGENT(), tr("{player} rejects your offer", **values), body)


class Signed(Happening):
    """A contract has begun."""

    player: PlayerId
    club: ClubId
    price: Money
    last_season: Count
    paid: Money
    newcomer: bool

    concern = Concern.OFFERS

    def filings(self, world: World) -> Iterable[Filing]:
        if self.club == world.manager.club or self.player == world.manager.player:
            return when(self.newcomer and not world.as_player, NOTE if _is_founding(world, self.club) else LETTER)
        return when(self.newcomer and self.price >= world.rules.news.notable_price, NEWS)

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        if view.inbox:
            body = tr(
                "{player} can now play for {club}, on {price_short} a season to the end of season {last_season}. "
                "The rest of this season has cost {paid:,}.",
                **values,
            )
            return Words(THE_LEAGUE(), tr("{player} has signed", **values), body)
        body = tr("{player} joins {club} on {price_short} a season, to the end of season {last_season}.", **values)
        return Words(LEAGUE_NEWS(), tr("{club} sign {player}", **values), body)


class Advice(StrEnum):
    """The contracts assistant's, on a player whose contract is ending."""

    KEEP = "keep"
    WANTS_OUT = "wants out"
    NO_PLACE = "no place"
    TOO_WEAK = "too weak"
    TOO_DEAR = "too dear"

    @property
    def label(self) -> str:
        return _ADVICE[self][0]()


_ADVICE = {
    Advice.KEEP: (Phrase("Keep him"), Phrase("{player} is worth keeping.")),
    Advice.WANTS_OUT: (Phrase("Will not stay"), Phrase("{player} will go, because he has demanded a transfer.")),
    Advice.NO_PLACE: (
        Phrase("No place for him"),
        Phrase("{player} should go, because we have better players in his role."),
    ),
    Advice.TOO_WEAK: (Phrase("Not good enough"), Phrase("{player} should go, because we can afford somebody better.")),
    Advice.TOO_DEAR: (Phrase("Over our budget"), Phrase("{player} should go, because he asks more than we can pay.")),
}


class ContractsReviewed(Happening):
    players: tuple[PlayerId, ...]
    advice: tuple[Advice, ...]
    delegated: bool
    can_sell: bool

    page = Page.CONTRACTS
    concern = Concern.SQUAD

    def filings(self, world: World) -> Iterable[Filing]:
        return [LETTER if self.delegated else URGENT]

    def words(self, view: Viewpoint) -> Words:
        lines = [_ADVICE[one][1](player=name) for name, one in zip(view.values["players"], self.advice, strict=False)]
        opening = (
            tr("These contracts end with the season. Unless you step in, I will act as follows.")
            if self.delegated
            else tr("These players leave when the season ends, unless you renew them. This is my advice.")
        )
        closing = tr("Whoever you mean to let go can still be sold, until deadline day.") if self.can_sell else ""
        body = "\n\n".join(filter(None, [opening, "\n".join(lines), closing]))
        return Words(Area.CONTRACTS.assistant, tr("Contracts running out: {count}", count=len(self.players)), body)


class ContractsExpired(Happening):
    players: tuple[PlayerId, ...]
    page = Page.MARKET
    concern = Concern.SQUAD

    def filings(self, world: World) -> Iterable[Filing]:
        return [URGENT]

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        body = plural(
            "Out of contract and now a free agent: {players}.",
            "Out of contract and now free agents: {players}.",
            len(self.players),
            **values,
        )
        return Words(THE_LEAGUE(), tr("Contracts have expired"), body)


class AccountUnlocked(Happening):
    """The user's own player can cash out."""

    account: Money
    page = Page.SAVINGS

    def filings(self, world: World) -> Iterable[Filing]:
        return [URGENT]

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        body = tr("You can cash out the {account:,} in your account, until the next season starts.", **values)
        return Words(YOUR_AGENT(), tr("The season is over"), body)


def _is_founding(world: World, club: int) -> bool:
    """A founder signs a whole squad at once, and follows that on Home."""
    return world.settling_in and world.record.founded == club


def _for_the_manager(world: World, club: int) -> Filing:
    return NOTE if world.delegated(world.clubs[club], Area.CONTRACTS) else URGENT
