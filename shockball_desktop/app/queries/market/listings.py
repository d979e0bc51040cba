"""The players on the market, and what it would take to sign one."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import partial

from shockball_desktop.app.queries.people.views import FactorView, factor_views
from shockball_desktop.app.queries.subject import Subject
from shockball_desktop.app.queries.views import ContractView, PlayerView, contract_view, player_as, player_view
from shockball_desktop.app.session import Session
from shockball_desktop.career.ai.market import dealer
from shockball_desktop.career.ai.market.squad_plan import SquadPlan
from shockball_desktop.career.finance import benefits, money
from shockball_desktop.career.market import deals, loans, offers, renewal_talks, transfer_list
from shockball_desktop.career.market.appeal import appeal_of, attractions, price_to_beat
from shockball_desktop.career.market.demands import cares_about, least_offer
from shockball_desktop.career.market.prices import going_rate, market_value
from shockball_desktop.career.market.state import Deal
from shockball_desktop.career.people import conduct, targets
from shockball_desktop.career.scouting import shortlists
from shockball_desktop.career.scouting.fog import own_sight
from shockball_desktop.career.squad.character import visible_traits
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.contract import HELD, Pledge
from shockball_desktop.domain.errors import Refusal, refusal_of
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.tactics import Role
from shockball_desktop.domain.transfers import MoveReason
from shockball_desktop.text.translate import tr

_ROUND_PRICE = 100_000


class Pool(StrEnum):
    """Where a search looks."""

    FREE = "free"
    LISTED = "listed"
    LOAN = "loan"
    ALL = "all"


@dataclass(frozen=True, slots=True)
class Listing(PlayerView):
    adds: int
    """The rating points that your scout thinks he would add to your team."""
    win_chance: float
    """What they would add to your chance in a match."""
    fee: int | None
    """What it would cost today to buy him, or else to borrow him.

    It is None if his club would neither sell nor lend him, or if he has no club.
    """
    wage: int
    """For a season: his contract's price, or else his going rate."""
    until: int | None
    """The last season of his contract."""
    refusal: str
    """Why his club cannot deal him to you."""
    traits: tuple[str, ...]
    """The keys of those that you know of."""

    @property
    def cost(self) -> int | None:
        """His fee, or a free agent's going rate."""
        return self.fee if self.club or self.academy else self.wage


@dataclass(frozen=True, slots=True)
class Bidding:
    offers: tuple[ContractView, ...]
    """The pending ones, the one that he likes best first."""
    signed: bool
    """Whether he has a contract, or has accepted an offer of one."""
    ceiling: int
    """Of your own offer."""


@dataclass(frozen=True, slots=True)
class OfferTerms:
    market_value: int
    refusal: str
    """Why the user can make him no offer at all."""
    least: int | None = None
    """For a renewal, it is what he asks."""
    suggested: int | None = None
    ceiling: int = 0
    """A price that would lead today, and a ceiling with which it is likely to win."""
    patience: int | None = None
    """For a renewal, the offers that he will still refuse before he stops bargaining."""
    pledges: tuple[tuple[Pledge, str], ...] = ()
    """The promises that would matter to him, each in words."""
    stretched: bool = False
    """Whether the ceiling has been cut to fit your budget."""
    short_by: int = 0
    """How much more you would need, to afford a price that leads."""

    @property
    def prudent_ceiling(self) -> int:
        """If the ceiling would take all your money, this goes only half way to it. It is 0 if that adds nothing."""
        if not self.stretched:
            return self.ceiling
        half_way = ((self.suggested or 0) + self.ceiling) // 2 // _ROUND_PRICE * _ROUND_PRICE
        return half_way if half_way > (self.suggested or 0) else 0


@dataclass(frozen=True, slots=True)
class OfferPreview:
    refusal: str
    first_season: int | None = None
    due_now: int = 0
    """The most that it would cost this season."""
    confidence_cost: int = 0
    """What the board would hold against so high a price."""
    value: int = 0
    """What he would think the price worth."""
    factors: tuple[FactorView, ...] = ()
    """Why, each as a per cent of the price."""
    rank: int = 1
    """Among the offers that he has."""
    more_now: int = 0
    more_next_season: int = 0
    """These two are what it could add, at its ceiling, to what the club has offered him already."""


class MarketQueries(Subject):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._kept: tuple[int, _Shopper] | None = None
        self._everyone: tuple[int, tuple[PlayerView, ...]] | None = None
        """Each is kept with the revision that it was made at."""

    def free_agents(self) -> tuple[PlayerView, ...]:
        return self._best_first(self._world.squads[None])

    def players(self) -> tuple[PlayerView, ...]:
        if self._everyone is None or self._everyone[0] != self._session.revision:
            self._everyone = self._session.revision, self._best_first(self._world.players.values())
        return self._everyone[1]

    def search(
        self,
        pool: Pool = Pool.ALL,
        *,
        shortlist: str | None = None,
        role: Role | None = None,
        youngest: int = 0,
        oldest: int = 200,
        most_cost: int | None = None,
        trait: str | None = None,
        least_adds: int = 0,
    ) -> tuple[Listing, ...]:
        """The best first, but of those for sale or loan, any whom you cannot have come last.

        With a `shortlist`, it looks only there; your main one is called "".
        """
        players = [
            one
            for one in _players_in(self._world, pool, shortlist)
            if role in (None, one.role) and youngest <= one.age <= oldest
        ]
        found = (
            one
            for one in map(self._shopper.listing, players)
            if one.adds >= least_adds
            and (trait is None or trait in one.traits)
            and (most_cost is None or (one.cost is not None and one.cost <= most_cost))
        )
        on_offer = pool in (Pool.LISTED, Pool.LOAN)
        return tuple(sorted(found, key=lambda one: (on_offer and one.cost is None, -one.overall)))

    def listing(self, player: int) -> Listing:
        return self._shopper.listing(self._session.active_player(player))

    def shortlist(self, name: str = "") -> tuple[PlayerView, ...]:
        return self._best_first(_players_in(self._world, Pool.ALL, name))

    def shortlists(self) -> tuple[str, ...]:
        """The names of those besides your main one."""
        return tuple(self._world.notebook.shortlists)

    def is_shortlisted(self, player: int, name: str = "") -> bool:
        return player in shortlists.find(self._world, name)

    def adds(self, player: int) -> int:
        """The rating points that he would add to the user's team, in the role where he is most needed."""
        return round(self._shopper.gain(self._session.player(player)))

    def bidding(self, player: int) -> Bidding:
        world, found = self._world, self._session.player(player)
        if found.retired:
            return Bidding((), False, 0)
        signed, pending = (
            any(one.status in HELD for one in world.player_contracts[player]),
            offers.pending_offers(world, found),
        )
        ceiling = next((one.ceiling for one in pending if world.is_ours(one.club)), 0)
        return Bidding(tuple(map(contract_view, pending)), signed, ceiling)

    def terms(self, player: int, seasons: int = 1, promise: Pledge | None = None) -> OfferTerms:
        world, found = self._world, self._session.active_player(player)
        rules, value = world.rules, market_value(world.rules, found)
        if refusal := refusal_of(lambda: offers.first_season(world, self._session.own_club(), found)):
            return OfferTerms(value, refusal)
        offers.check_length(rules, seasons)
        club = self._session.own_club()
        least, pledges = least_offer(world, club, found, seasons, promise), _pledges(world, club, found)
        if found.club or found.reserved_by:
            patience = renewal_talks.talk_with(world, club, found).patience if found.club else None
            return OfferTerms(value, "", least, least, 0, patience, pledges if found.club else ())
        pending, appeal = offers.pending_offers(world, found), appeal_of(world, club, found, seasons, promise)
        budget = money.available(world, club) + add_up([one.price for one in pending if one.club == club.id])
        going = going_rate(rules, found.overall)
        beaten = [one.price if one.club == club.id else price_to_beat(one, appeal) for one in pending]
        suggested = max(least, min(going, budget) // _ROUND_PRICE * _ROUND_PRICE, *beaten)
        advised = max(suggested, int(rules.market.advised_ceiling * going * 100 / (100 + min(0, appeal))))
        ceiling = max(suggested, min(budget, advised) // _ROUND_PRICE * _ROUND_PRICE)
        return OfferTerms(
            value, "", least, suggested, ceiling, None, pledges, advised > budget, max(0, suggested - budget)
        )

    def preview_offer(
        self, player: int, price: int, seasons: int = 1, promise: Pledge | None = None, ceiling: int = 0
    ) -> OfferPreview:
        """For a renewal, a price under what he asks is previewed as `negotiate` would take it."""
        world, found = self._world, self._session.active_player(player)
        try:
            club = self._session.own_club()
            if found.club == club.id:
                renewal_talks.check_haggle(world, club, found, price, seasons, promise)
            start = offers.check_offer(world, club, found, price, seasons, promise, haggling=found.club == club.id)
        except Refusal as refusal:
            return OfferPreview(str(refusal))
        cost = conduct.confidence_cost(world, club, conduct.harm_of_contract(world, found, price, seasons))
        value = price * (100 + appeal_of(world, club, found, seasons, promise)) // 100
        ahead = [one for one in offers.pending_offers(world, found) if one.club != club.id and one.value >= value]
        season, most = world.state.season, max(price, ceiling)
        old = next((one for one in offers.pending_offers(world, found) if one.club == club.id), None)
        return OfferPreview(
            "",
            start,
            money.due_now(world, price) if start == season else 0,
            cost,
            value,
            factor_views(attractions(world, club, found, seasons, promise)),
            1 + len(ahead),
            money.due_now(world, most - (old.price if old else 0)) if start == season else 0,
            most * (start + seasons - 1 > season) - (old.price if old and old.last_season > season else 0),
        )

    @property
    def _shopper(self) -> "_Shopper":
        if self._kept is None or self._kept[0] != self._session.revision:
            self._kept = self._session.revision, _Shopper(self._world, self._own_club)
        return self._kept[1]

    def _best_first(self, players: Iterable[Player]) -> tuple[PlayerView, ...]:
        views = [player_view(self._world, player) for player in players]
        return tuple(sorted(views, key=lambda player: -player.overall))


class _Shopper:
    """The market as the user's club sees it. It is good until the career changes."""

    def __init__(self, world: World, club: Club | None) -> None:
        self._world, self._club, self._sight = world, club, own_sight(world)
        self._plan = SquadPlan(world, club, world.squads[club.id]) if club else None
        self._listings: dict[int, Listing] = {}

    def gain(self, player: Player) -> float:
        ours = self._club is not None and player.club == self._club.id
        return self._plan.best_gain(self._sight, player) if self._plan and not ours else 0.0

    def listing(self, player: Player) -> Listing:
        if player.id not in self._listings:
            world, gain, (fee, refusal) = self._world, self.gain(player), self._fee(player)
            contract = offers.active_contract(world, player)
            self._listings[player.id] = player_as(
                Listing,
                world,
                player,
                adds=round(gain),
                win_chance=benefits.win_chance(world, gain),
                fee=fee,
                wage=contract.price if contract else going_rate(world.rules, player.overall),
                until=contract.last_season if contract else None,
                refusal=refusal,
                traits=tuple(visible_traits(world, self._sight, player)),
            )
        return self._listings[player.id]

    def _fee(self, player: Player) -> tuple[int | None, str]:
        world, club, seller = self._world, self._club, loans.lender_of(player)
        if club is None or seller in (None, club.id):
            return None, ""
        loan = player.listed is MoveReason.MINUTES
        try:
            deals.check_window(world)
            if not loan:
                deals.movable_contract(world, player)
                deals.check_willing(world, player, club)
            asked = dealer.least_credits(world, Deal(club.id, seller or 0, [], [player.id], 0, loan=loan))
            return asked + loans.wage_due(world, player), ""
        except Refusal as refusal:
            return None, str(refusal)


def _players_in(world: World, pool: Pool, shortlist: str | None) -> list[Player]:
    if shortlist is not None:
        return [world.players[one] for one in shortlists.find(world, shortlist)]
    if pool is Pool.FREE:
        return world.squads[None]
    if pool is Pool.ALL:
        return [one for one in world.players.values() if not one.reserved_by or one.listed]
    listed = [one for one in transfer_list.listed(world) if not world.is_ours(loans.lender_of(one))]
    return [one for one in listed if (one.listed is MoveReason.MINUTES) == (pool is Pool.LOAN)]


def _pledges(world: World, club: Club, player: Player) -> tuple[tuple[Pledge, str], ...]:
    season = offers.first_season(world, club, player)
    top = targets.coming_division(world, club) == 1
    words = {Pledge.PLACE: tr("A regular place"), Pledge.PROMOTION: tr("The title") if top else tr("Promotion")}
    return tuple(
        (pledge, text)
        for pledge, text in words.items()
        if cares_about(world, club, player, pledge)
        and not refusal_of(partial(offers.check_pledge, world, club, player, pledge, season))
    )
