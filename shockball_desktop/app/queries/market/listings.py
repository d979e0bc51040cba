"""The players on the market, and what it would take to sign one."""

from collections.abc import Iterable
from dataclasses import dataclass

from shockball_desktop.app.queries.subject import Subject
from shockball_desktop.app.queries.views import ContractView, PlayerView, contract_view, player_view
from shockball_desktop.app.session import Session
from shockball_desktop.career.ai.plan import SquadPlan
from shockball_desktop.career.finance import money
from shockball_desktop.career.market import contracts, offers
from shockball_desktop.career.market.prices import going_rate, least_price, market_value
from shockball_desktop.career.people import conduct
from shockball_desktop.domain.contract import HELD
from shockball_desktop.domain.errors import Refusal, refusal_of
from shockball_desktop.domain.player import Player

_ROUND_PRICE = 100_000


@dataclass(frozen=True, slots=True)
class Bidding:
    offers: tuple[ContractView, ...]
    """The pending ones, the best first."""
    signed: bool
    """Whether he has a contract, or has accepted an offer of one."""
    reserved_by: int | None
    """The club whose academy raised him, while it has first refusal."""


@dataclass(frozen=True, slots=True)
class OfferTerms:
    market_value: int
    refusal: str
    """Why the user can make him no offer at all."""
    least: int | None = None
    suggested: int | None = None
    """The least that would lead, and is likely to stay there."""


@dataclass(frozen=True, slots=True)
class OfferPreview:
    refusal: str
    first_season: int | None = None
    due_now: int = 0
    """The most that it would cost this season."""
    confidence_cost: int = 0
    """What the board would hold against so high a price."""


class MarketQueries(Subject):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._plan: tuple[int, SquadPlan] | None = None
        self._everyone: tuple[int, tuple[PlayerView, ...]] | None = None
        """Each is kept with the revision that it was made at."""

    def free_agents(self) -> tuple[PlayerView, ...]:
        return self._best_first(self._world.squads[None])

    def players(self) -> tuple[PlayerView, ...]:
        if self._everyone is None or self._everyone[0] != self._session.revision:
            self._everyone = self._session.revision, self._best_first(self._world.players.values())
        return self._everyone[1]

    def shortlist(self) -> tuple[PlayerView, ...]:
        return self._best_first(map(self._world.players.__getitem__, self._world.manager.shortlist))

    def is_shortlisted(self, player: int) -> bool:
        return player in self._world.manager.shortlist

    def adds(self, player: int) -> int:
        """The rating points that he would add to the user's team, in the role where he is most needed."""
        world, club, found = self._world, self._own_club, self._session.player(player)
        if club is None or found.club == club.id:
            return 0
        if self._plan is None or self._plan[0] != self._session.revision:
            self._plan = self._session.revision, SquadPlan(world, club, world.squads[club.id])
        return round(self._plan[1].best_gain(found))

    def bidding(self, player: int) -> Bidding:
        world, found = self._world, self._session.player(player)
        if found.retired:
            return Bidding((), False, None)
        signed = any(contract.status in HELD for contract in world.player_contracts[player])
        return Bidding(tuple(map(contract_view, offers.pending_offers(world, found))), signed, found.reserved_by)

    def terms(self, player: int, seasons: int = 1) -> OfferTerms:
        world, found = self._world, self._session.active_player(player)
        value = market_value(world.rules, found)
        if refusal := refusal_of(lambda: offers.first_season(world, self._session.own_club(), found)):
            return OfferTerms(value, refusal)
        offers.check_length(world.rules, seasons)
        club = self._session.own_club()
        ahead = offers.first_season(world, club, found) - world.state.season
        least = least_price(world.rules, found, ahead, seasons)
        going = 0 if ahead else min(going_rate(world.rules, found.overall), money.available(world, club))
        beaten = [offer.price + _ROUND_PRICE for offer in offers.pending_offers(world, found)]
        return OfferTerms(value, "", least, max(least, max([going, *beaten]) // _ROUND_PRICE * _ROUND_PRICE))

    def preview_offer(self, player: int, price: int, seasons: int = 1) -> OfferPreview:
        world, session = self._world, self._session
        try:
            start = offers.check_offer(world, session.own_club(), session.active_player(player), price, seasons)
        except Refusal as refusal:
            return OfferPreview(str(refusal))
        harm = conduct.harm_of_contract(world, session.active_player(player), price, seasons)
        due = contracts.due_now(world, price) if start == world.state.season else 0
        return OfferPreview("", start, due, conduct.confidence_cost(world, session.own_club(), harm))

    def _best_first(self, players: Iterable[Player]) -> tuple[PlayerView, ...]:
        views = [player_view(self._world, player) for player in players]
        return tuple(sorted(views, key=lambda player: -player.overall))
