"""The user's squad, and its lineup."""

from dataclasses import dataclass

from shockball_desktop.app.checked import as_a
from shockball_desktop.app.queries.competitions.views import TallyView, tally_view
from shockball_desktop.app.queries.preview import team_sheet
from shockball_desktop.app.queries.subject import Subject
from shockball_desktop.app.queries.views import ContractView, PlayerView, contract_view, in_role_order, player_as
from shockball_desktop.career.competitions.tallies import league_total
from shockball_desktop.career.market import offers
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.world import World
from shockball_desktop.domain.contract import OPEN, Status
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.tactics import Formation, Lineup, Tactics
from shockball_desktop.match.engine.selection import Squad
from shockball_desktop.strategy.model import Strategy


@dataclass(frozen=True, slots=True)
class SquadPlayer(PlayerView):
    bookings: int
    tally: TallyView
    """In this season's league."""
    contract: ContractView | None
    renewal: Status | None
    """Of an open offer for next season."""
    retiring: bool
    asks: int | None
    """The least that he will take for next season, if his contract is expiring."""


@dataclass(frozen=True, slots=True)
class TeamSheet:
    lineup: Lineup
    tactics: Tactics
    by_assistant: bool
    """If so, this is what he is likely to pick."""


class TeamQueries(Subject):
    def squad(self) -> tuple[SquadPlayer, ...]:
        """Of the club that the user owns, or else plays for."""
        world = self._world
        if not world.followed:
            return ()
        expiring = {player.id for player in offers.unrenewed(world, world.clubs[world.followed])}
        return tuple(_member(world, one, one.id in expiring) for one in in_role_order(world.squads[world.followed]))

    def formation(self) -> Formation:
        """The one that that club is likely to use next."""
        world = self._world
        return team_sheet(world, world.clubs[world.followed])[1].formation if world.followed else Formation.DIAMOND

    def sheet(self) -> TeamSheet:
        club = self._session.own_club()
        return TeamSheet(*team_sheet(self._world, club), self._world.delegated(club, Area.MATCH_DAY))

    def best_lineup(self, formation: Formation | str | int) -> Lineup:
        """What Auto-pick would choose."""
        squad = Squad(self._world.rules, self._world.squads[self._session.own_club().id])
        return tuple(player.id if player else None for player in squad.lineup(as_a(Formation, "formation", formation)))

    def strategy(self) -> Strategy:
        """The one that the match-day assistant follows."""
        return self._world.strategy(self._session.own_club().strategy)


def _member(world: World, player: Player, expiring: bool) -> SquadPlayer:
    contract = offers.active_contract(world, player)
    return player_as(
        SquadPlayer,
        world,
        player,
        tally=tally_view(league_total(world, player)),
        contract=contract_view(contract) if contract else None,
        renewal=next((one.status for one in world.player_contracts[player.id] if one.status in OPEN), None),
        retiring=offers.last_playing_season(world, player) == world.state.season,
        asks=offers.renewal_price(world, player) if expiring else None,
    )
