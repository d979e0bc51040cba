"""The turn of the season: clubs change division, players age and retire, youths arrive, and the draw is made."""

from shockball_desktop.career.backroom.coaches import age_coaches
from shockball_desktop.career.competitions import cup, league
from shockball_desktop.career.dilemmas import answering
from shockball_desktop.career.finance import money
from shockball_desktop.career.galaxy.youths import raise_youths
from shockball_desktop.career.history import Reason
from shockball_desktop.career.market import offers
from shockball_desktop.career.market.contracts import pay_for_new_season
from shockball_desktop.career.news.kinds.players import Retired
from shockball_desktop.career.people import club_types, conduct, managers, rivalries, targets
from shockball_desktop.career.players.development import note_progress
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.contract import OPEN, Status
from shockball_desktop.domain.player import Player


def turn_season(world: World) -> None:
    """Runs overnight. Contracts expire and begin at the new season's first 04:30."""
    state = world.state
    divisions = league.next_divisions(world)
    answering.let_all_lapse(world)
    world.outbox += [*world.fixtures.values(), *world.tallies.values()]
    for finished in (world.fixtures, world.days, world.tallies):
        finished.clear()
    for contract in list(world.contracts.values()):
        if contract.status in OPEN and contract.first_season == state.season:
            world.close_contract(contract, Status.REJECTED)
    state.season, state.season_start, state.reviewed = state.season + 1, state.day, False
    for club in world.clubs.values():
        _change_division(world, club, divisions[club.id])
    if world.manager.club:
        # Otherwise he could deal with the club that he is about to take over.
        world.manager.job_offers = []
    for player in list(world.players.values()):
        _age(world, player)
    for club in world.clubs.values():
        raise_youths(world, club)
    age_coaches(world)
    managers.age_managers(world)
    rivalries.cool_rivalries(world)
    conduct.forget_old_conduct(world)
    open_season(world)
    pay_for_new_season(world)


def open_season(world: World) -> None:
    league.schedule_league(world)
    cup.start_cup(world)
    targets.set_objectives(world)
    for player in world.players.values():
        note_progress(world, player)


def _change_division(world: World, club: Club, division: int) -> None:
    lost = money.ordinary_income(world, club.division) - money.ordinary_income(world, division)
    money.pay(world, club, -money.levy(world, club), Reason.LEVY)
    money.pay(world, club, int(world.rules.income.parachute * max(0.0, lost)), Reason.PARACHUTE)
    old, club.division, club.form = club.division, division, ""
    club_types.recast(world, club, old)


def _age(world: World, player: Player) -> None:
    player.age += 1
    player.bookings = 0
    unwanted = player.club is None and not world.player_contracts[player.id] and player.id != world.manager.player
    if player.age >= player.retire_age or (
        unwanted and world.state.season - player.joined >= world.rules.youth.patience
    ):
        _retire(world, player)


def _retire(world: World, player: Player) -> None:
    own, famous = player.id == world.manager.player, player.fame >= world.rules.fame.hall
    world.emit(
        Retired(player.id, player.age, player.games + player.past_games, player.goals + player.past_goals, own, famous)
    )
    managers.consider_managing(world, player)
    if own:
        world.manager.savings += player.account
        player.account = 0
    offers.set_free(world, player)
    for owed in world.player_contracts[player.id][:]:
        world.close_contract(owed, Status.RELEASED)
    player.retired = world.state.season - 1
    world.remove_player(player)
    world.manager.shortlist = [other for other in world.manager.shortlist if other != player.id]
