"""The user's squad, and its lineup."""

from dataclasses import dataclass

from shockball_desktop.app.checked import as_a
from shockball_desktop.app.queries.club.opponent import OpponentReport, opponent_report
from shockball_desktop.app.queries.competitions.views import TallyView, tally_view
from shockball_desktop.app.queries.preview import likely_chances, likely_setups, likely_team, team_sheet
from shockball_desktop.app.queries.subject import Subject
from shockball_desktop.app.queries.views import ContractView, PlayerView, contract_view, in_role_order, player_as
from shockball_desktop.career.ai.market import renewals
from shockball_desktop.career.competitions import plans
from shockball_desktop.career.competitions.tallies import league_total
from shockball_desktop.career.market import offers
from shockball_desktop.career.mods.strategies import strategies_of
from shockball_desktop.career.news.kinds.contracts import Advice
from shockball_desktop.career.people import targets
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.world import World
from shockball_desktop.domain.contract import OPEN, Status
from shockball_desktop.domain.instructions import Duty
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.tactics import STACKED, Formation, Lineup, Tactics
from shockball_desktop.match.engine.athlete import captaincy
from shockball_desktop.match.engine.coaching.selection import Squad
from shockball_desktop.match.forecast.worth import without_plan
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
    """What he asks for next season, if his contract is expiring."""
    advice: Advice | None
    """The contracts assistant's, on whether to renew him."""


@dataclass(frozen=True, slots=True)
class TeamSheet:
    lineup: Lineup
    tactics: Tactics
    by_assistant: bool
    """If so, this is what he is likely to pick."""
    own_plan: bool
    """Whether he is picking for tactics that the user has set for the next match."""
    duties: tuple[tuple[int, Duty], ...]
    """The user's, and those that his assistant's strategy gives to the rest."""
    named_captain: int | None
    """The user's choice, if he has made one."""
    captain: int | None
    """Who it is likely to be."""


@dataclass(frozen=True, slots=True)
class PlanOdds:
    """In the next match."""

    win: float
    draw: float
    lose: float


class TeamQueries(Subject):
    def squad(self) -> tuple[SquadPlayer, ...]:
        """Of the club that the user manages, or else plays for."""
        world = self._world
        if not world.followed:
            return ()
        club = world.clubs[world.followed]
        advice = renewals.advice_on_renewals(world, club, targets.coming_division(world, club))
        return tuple(_member(world, one, advice.get(one.id)) for one in in_role_order(world.squads[world.followed]))

    def formation(self) -> Formation:
        """The one that that club is likely to use next."""
        world = self._world
        return team_sheet(world, world.clubs[world.followed])[1].formation if world.followed else Formation.DIAMOND

    def sheet(self) -> TeamSheet:
        world, club = self._world, self._session.own_club()
        orders, delegated = plans.orders_of(world, club), world.delegated(club, Area.MATCH_DAY)
        own_plan = delegated and plans.plan_for(world, club, world.next_fixture(club.id)) is not None
        squad = {player.id for player in world.squads[club.id]}
        team = likely_team(world, club) if delegated else None
        told = dict(team.duties) if team else orders.duties
        duties = tuple((one, duty) for one, duty in told.items() if one in squad and duty is not Duty.FREE)
        lineup, tactics = team_sheet(world, club)
        eight = [world.players[one] for one in lineup[:STACKED] if one]
        named = orders.captain if orders.captain in squad else None
        chosen = named or (team.captain if team else None)
        captain = max(eight, key=lambda one: (one.id == chosen, captaincy(world.rules, one)), default=None)
        return TeamSheet(lineup, tactics, delegated, own_plan, duties, named, captain.id if captain else None)

    def odds(self, instructions: bool = True) -> PlanOdds | None:
        """With your instructions, or as if you gave none. None if the season has no more matches."""
        club = self._session.own_club()
        if (fixture := self._world.next_fixture(club.id)) is None:
            return None
        side, setups = fixture.clubs.index(club.id), likely_setups(self._world, fixture)
        chances = likely_chances(
            setups if instructions else [(share, without_plan(setup, side)) for share, setup in setups]
        )
        return PlanOdds(*chances.for_side(side))

    def opponent(self) -> OpponentReport | None:
        club = self._session.own_club()
        fixture = self._world.next_fixture(club.id)
        return opponent_report(self._session, fixture, fixture.clubs.index(club.id)) if fixture else None

    def best_lineup(self, formation: Formation | str | int) -> Lineup:
        """What Auto-pick would choose."""
        squad = Squad(self._world.rules, self._world.squads[self._session.own_club().id])
        return tuple(player.id if player else None for player in squad.lineup(as_a(Formation, "formation", formation)))

    def mods_strategies(self) -> tuple[Strategy, ...]:
        """Those that the career's mods bring."""
        return tuple(strategies_of(self._world.mods))

    def strategy(self) -> Strategy:
        """The one that the match-day assistant follows."""
        return self._world.strategy(self._session.own_club().strategy)


def _member(world: World, player: Player, advice: Advice | None) -> SquadPlayer:
    contract = offers.active_contract(world, player)
    return player_as(
        SquadPlayer,
        world,
        player,
        tally=tally_view(league_total(world, player)),
        contract=contract_view(contract) if contract else None,
        renewal=next((one.status for one in world.player_contracts[player.id] if one.status in OPEN), None),
        retiring=offers.last_playing_season(world, player) == world.state.season,
        asks=offers.renewal_price(world, player) if advice else None,
        advice=advice,
    )
