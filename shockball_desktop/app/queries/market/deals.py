"""Deals between clubs: what could be in one, those put to the user, and those that were made."""

from dataclasses import dataclass
from functools import partial

from shockball_desktop.app.queries.subject import Subject, view_of
from shockball_desktop.app.queries.views import (
    ContractView,
    DealView,
    PlanetSummary,
    PlayerView,
    contract_view,
    deal_view,
    in_role_order,
    player_as,
)
from shockball_desktop.career.ai import dealer
from shockball_desktop.career.galaxy import assets, holdings
from shockball_desktop.career.market import deals, offers
from shockball_desktop.career.market.state import Deal
from shockball_desktop.career.people import conduct
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import FOLDED
from shockball_desktop.domain.errors import Refusal, refusal_of
from shockball_desktop.domain.player import Player
from shockball_desktop.text.translate import tr


@dataclass(frozen=True, slots=True)
class Proposal:
    deal: DealView
    refusal: str
    """Why it cannot be accepted today."""


@dataclass(frozen=True, slots=True)
class DealPlayer(PlayerView):
    contract: ContractView | None
    refusal: str


@dataclass(frozen=True, slots=True)
class DealPlanet(PlanetSummary):
    following: float
    """In thousands."""
    discord: float
    refusal: str


@dataclass(frozen=True, slots=True)
class DealCoach:
    id: int
    name: str
    species: str
    club: int | None
    player: int | None
    best_bonus: float
    refusal: str


@dataclass(frozen=True, slots=True)
class Assets:
    """What a club could put in a deal. Each has a `refusal`, which says why it cannot be dealt today."""

    players: tuple[DealPlayer, ...]
    worlds: tuple[DealPlanet, ...]
    coach: DealCoach | None


class DealQueries(Subject):
    def proposals(self) -> tuple[Proposal, ...]:
        world = self._world
        return tuple(
            Proposal(deal_view(deal), refusal_of(partial(conduct.check_sale, world, deal)))
            for deal in open_deals(world)
        )

    def recent(self) -> tuple[DealView, ...]:
        """The latest first."""
        return tuple(map(deal_view, self._archive.deals()))

    def refusal(self, player: int | None = None) -> str:
        """Why no deal can be made today, or none for this player; nothing, if one can."""
        world = self._world
        closed = refusal_of(lambda: deals.check_window(world))
        if closed or player is None:
            return closed
        return refusal_of(partial(deals.movable_contract, world, self._session.active_player(player)))

    def assets(self, club: int) -> Assets:
        world, found = self._world, self._session.club(club)
        if found.division == FOLDED:
            return Assets((), (), None)
        players = tuple(_player(world, player) for player in in_role_order(world.squads[club]))
        planets = tuple(
            view_of(DealPlanet, planet, refusal=refusal_of(partial(assets.check_planet, world, found, planet)))
            for planet in world.colonies[club]
        )
        coach, refusal = world.coaches[club], refusal_of(lambda: assets.check_coach(world, found))
        bonus = world.rules.coaches.peak_bonus * max(coach.formations)
        return Assets(players, planets, view_of(DealCoach, coach, best_bonus=bonus, refusal=refusal))

    def asking_price(self, planet: int) -> int:
        """What its holder would take for a rival's world."""
        world, club = self._world, self._session.own_club()
        found = holdings.find_planet(world, planet)
        if found.holder is None or found.holder == club.id or found.is_home:
            raise Refusal(tr("{planet} is not a rival's colony.", planet=found.name))
        return max(0, dealer.least_credits(world, Deal(club.id, found.holder, [], [], 0, takes_planets=[planet])))


def _player(world: World, player: Player) -> DealPlayer:
    contract, refusal = offers.active_contract(world, player), refusal_of(lambda: deals.movable_contract(world, player))
    return player_as(DealPlayer, world, player, contract=contract_view(contract) if contract else None, refusal=refusal)


def open_deals(world: World) -> list[Deal]:
    """Those that he could still accept. The world keeps a dead one until the Sunday on which it lapses."""
    if world.state.week > world.rules.deals.last_week or world.state.reviewed:
        return []
    return [deal for deal in world.deals.values() if deal.proposer in world.clubs and _still_ours(world, deal)]


def _still_ours(world: World, deal: Deal) -> bool:
    squad = {player.id for player in world.squads[deal.receiver]}
    return squad.issuperset(deal.takes) and all(
        world.planets[one].holder == deal.receiver for one in deal.takes_planets
    )
