"""Deals between clubs: what could be in one, those put to the user, and those that were made."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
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
    player_view,
)
from shockball_desktop.career.ai.galaxy import openings
from shockball_desktop.career.ai.market import dealer
from shockball_desktop.career.ai.market.squad_plan import SquadPlan
from shockball_desktop.career.ai.market.valuation import Appraiser
from shockball_desktop.career.backroom import coaches
from shockball_desktop.career.finance import benefits
from shockball_desktop.career.galaxy import holdings
from shockball_desktop.career.galaxy.ways import assets, touring
from shockball_desktop.career.market import deals, loans, offers, talks, transfer_list
from shockball_desktop.career.market.state import Deal
from shockball_desktop.career.scouting.fog import own_sight
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.club import FOLDED, Club
from shockball_desktop.domain.errors import Refusal, refusal_of
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.transfers import MoveReason
from shockball_desktop.text.translate import tr


@dataclass(frozen=True, slots=True)
class Proposal:
    deal: DealView
    refusal: str
    """Why it cannot be accepted today."""
    yours_to_answer: bool
    worth: int
    """For a bid for one of your players, what a club would ask for him as one of its starters."""
    minds: bool
    """Whether he will be hurt by a refusal."""
    win_chance: float = 0.0
    """What the players who come and go would add to your chance in a match."""
    might_rise: bool = False
    """Whether a club that has bid might pay more."""


@dataclass(frozen=True, slots=True)
class DealQuote:
    """What would come of proposing a deal."""

    asked: int | None
    """What the other club asks to be paid, which is negative if it would pay. It is None if no sum would do."""
    refusal: str
    lowest: int = 0
    """It will not discuss less than this."""
    chance: float = 0.0
    """That it agrees to your credits."""
    days: int = 0
    """Until it answers."""
    wages: int = 0
    """What you would owe next season for the players who come, less those who go."""
    pay_now: int = 0
    """The pay of a scholar whom you borrow."""
    win_chance: float = 0.0
    """What the players who come and go would add to your chance in a match."""
    unwanted: tuple[int, ...] = ()
    """Those of yours who would not improve the other club, and whose later pay it wants covered."""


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
        """Those that are open, whichever side has to answer."""
        return tuple(_proposal(self._world, deal) for deal in self._world.deals.values())

    def quote(
        self,
        club: int,
        gives: Sequence[int] = (),
        takes: Sequence[int] = (),
        credits: int | None = None,
        *,
        loan: bool = False,
        gives_worlds: Sequence[int] = (),
        takes_worlds: Sequence[int] = (),
        gives_coach: bool = False,
        takes_coach: bool = False,
    ) -> DealQuote:
        """Without `credits`, it is for the price that the club asks."""
        world, ours = self._world, self._session.own_club()
        deal = Deal(ours.id, self._session.in_league(club).id, list(gives), list(takes), 0, loan=loan)
        deal.gives_planets, deal.takes_planets = list(gives_worlds), list(takes_worlds)
        deal.gives_coach, deal.takes_coach = gives_coach, takes_coach
        try:
            found = talks.quote(world, deal)
        except Refusal as refusal:
            return DealQuote(None, str(refusal))
        deal.credits = found.asked if credits is None else credits
        going, coming = ([world.players[one] for one in ids] for ids in (gives, takes))
        return DealQuote(
            found.asked,
            refusal_of(partial(talks.check_proposal, world, deal)),
            found.lowest,
            found.chance(deal.credits),
            talks.answer_day(world, deal, found.asked) - world.state.day,
            0 if loan else _next_season(world, coming) - _next_season(world, going),
            add_up([loans.wage_due(world, one) for one in coming]),
            _win_chance(world, ours, going, coming),
            tuple(
                one.id
                for one in going
                if not loan and Appraiser(world, world.clubs[club]).gain(one) < world.rules.ai.least_gain
            ),
        )

    def shop_around(self, player: int, loan: bool = False) -> tuple[DealView, ...]:
        """What each interested club would pay for one of yours, the best first. Each can be passed to `propose`."""
        found = talks.offers_for(self._world, self._session.own_club(), self._session.active_player(player), loan=loan)
        return tuple(map(deal_view, found))

    def cannot_list(self, player: int, loan: bool = False) -> str:
        """Why one of yours cannot be sold, or else lent; nothing, if he can."""
        world, club, found = self._world, self._session.own_club(), self._session.active_player(player)
        return self.refusal() or refusal_of(partial(transfer_list.check_listing, world, club, found, loan=loan))

    def listed(self) -> tuple[PlayerView, ...]:
        """Those of yours who are on the transfer list."""
        world = self._world
        return tuple(
            player_view(world, one) for one in transfer_list.listed(world) if world.is_ours(loans.lender_of(one))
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
        found = self._session.active_player(player)
        return refusal_of(
            partial(
                loans.check_lendable if found.listed is MoveReason.MINUTES else deals.movable_contract, world, found
            )
        )

    def assets(self, club: int, loan: bool = False) -> Assets:
        """For a `loan`, they are its players and its older scholars."""
        world, found = self._world, self._session.club(club)
        if found.division == FOLDED:
            return Assets((), (), None)
        scholars = [one for one in world.academies[club] if one.age >= world.rules.youth.lending_age] if loan else []
        players = tuple(_player(world, player, loan) for player in in_role_order(world.squads[club] + scholars))
        if loan:
            return Assets(players, (), None)
        planets = tuple(
            view_of(DealPlanet, planet, refusal=refusal_of(partial(assets.check_planet, world, found, planet)))
            for planet in world.colonies[club]
        )
        coach, refusal = world.coaches[club], refusal_of(lambda: assets.check_coach(world, found))
        bonus = coaches.bonus(world.rules, max(coach.formations))
        return Assets(players, planets, view_of(DealCoach, coach, best_bonus=bonus, refusal=refusal))

    def asking_price(self, planet: int) -> int:
        """What its holder would take for a rival's world."""
        world, club = self._world, self._session.own_club()
        found = holdings.find_planet(world, planet)
        touring.check_rival_colony(club, found)
        return max(0, openings.price_of(world, club, found))


def _player(world: World, player: Player, loan: bool) -> DealPlayer:
    contract, refusal = offers.active_contract(world, player), refusal_of(partial(_check_player, world, player, loan))
    return player_as(DealPlayer, world, player, contract=contract_view(contract) if contract else None, refusal=refusal)


def _check_player(world: World, player: Player, loan: bool) -> None:
    ours, theirs = world.managed, not world.is_ours(loans.lender_of(player))
    (loans.check_lendable if loan else deals.movable_contract)(world, player)
    if theirs and loan and player.listed is not MoveReason.MINUTES:
        raise Refusal(tr("His club does not want to lend him."))
    if theirs and ours and not loan:
        deals.check_willing(world, player, ours)


def _proposal(world: World, deal: Deal) -> Proposal:
    incoming = world.is_ours(deal.receiver)
    worth = deal.asked if incoming and not deal.loan else 0
    minds = incoming and talks.would_mind(world, deal) is not None
    refusal = refusal_of(partial(talks.check_acceptance, world, deal))
    sides = (deal.takes, deal.gives) if incoming else (deal.gives, deal.takes)
    going, coming = ([world.players[one] for one in ids if one in world.players] for ids in sides)
    chance = _win_chance(world, world.managed, going, coming) if world.managed else 0.0
    might_rise = incoming and dealer.most_give(world, replace(deal, proposer=deal.receiver, receiver=deal.proposer)) > 0
    return Proposal(deal_view(deal), refusal, talks.waits_for_user(world, deal), worth, minds, chance, might_rise)


def _next_season(world: World, players: list[Player]) -> int:
    contracts = (offers.active_contract(world, one) for one in players)
    return add_up([one.price for one in contracts if one and one.covers(world.state.season + 1)])


def _win_chance(world: World, club: Club, going: list[Player], coming: list[Player]) -> float:
    sight, plan = own_sight(world), SquadPlan(world, club, [one for one in world.squads[club.id] if one not in going])
    points = -add_up([plan.best_gain(sight, one) for one in going if one.club], 0.0)
    for player in coming:
        points += plan.best_gain(sight, player)
        plan.add(sight.as_seen(player))
    return benefits.win_chance(world, points)
