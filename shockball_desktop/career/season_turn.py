"""The turn of the season: clubs change division, players age and retire, contracts turn over, and the draw is made."""

from shockball_desktop.career.ai.galaxy import rig_design
from shockball_desktop.career.ai.market import club_plans, youth
from shockball_desktop.career.backroom import posts
from shockball_desktop.career.backroom.coaches import age_coaches
from shockball_desktop.career.competitions import cup, league
from shockball_desktop.career.council import meeting
from shockball_desktop.career.dilemmas import answering
from shockball_desktop.career.finance import money
from shockball_desktop.career.galaxy import diplomacy, envoys
from shockball_desktop.career.history import Reason
from shockball_desktop.career.market import contracts
from shockball_desktop.career.people import club_types, conduct, jobs, managers, rivalries, targets
from shockball_desktop.career.players import academy, growth
from shockball_desktop.career.players.development import note_progress
from shockball_desktop.career.players.retirement import retire
from shockball_desktop.career.scouting import fog
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.contract import OPEN, Status
from shockball_desktop.domain.player import Player


def turn_season(world: World) -> None:
    """All of it runs overnight, so that the first morning shows the new season as it is."""
    state = world.state
    divisions = league.next_divisions(world)
    answering.let_all_lapse(world)
    world.outbox += [*world.fixtures.values(), *world.tallies.values()]
    for finished in (world.fixtures, world.days, world.schedules, world.tallies):
        finished.clear()
    for contract in list(world.contracts.values()):
        if contract.status in OPEN and contract.first_season == state.season:
            world.close_contract(contract, Status.REJECTED)
    meeting.vote(world)
    state.season, state.season_start, state.reviewed = state.season + 1, state.day, False
    for club in world.clubs.values():
        _change_division(world, club, divisions[club.id])
    world.enact_laws()
    if not jobs.needs_a_job(world):
        # Otherwise he could deal with the club that he is about to take over.
        world.manager.job_offers = []
    for player in list(world.players.values()):
        _age(world, player)
    posts.turn_season(world)
    fog.forget(world)
    world.notebook.wanted, world.notebook.finds = [], 0
    for desk in world.desks.values():
        desk.talks = {}
    age_coaches(world)
    managers.age_managers(world)
    rivalries.cool_rivalries(world)
    conduct.forget_old_conduct(world)
    diplomacy.turn_season(world)
    envoys.turn_season(world)
    rig_design.redesign(world)
    _draw(world)
    contracts.pay_for_new_season(world)
    contracts.turn_over(world)
    youth.trim_academies(world)
    academy.warn_of_leavers(world)
    _take_stock(world)


def open_season(world: World) -> None:
    """Draws a career's first season, and sets its targets."""
    _draw(world)
    _take_stock(world)


def _draw(world: World) -> None:
    league.schedule_league(world)
    cup.start_cup(world)


def _take_stock(world: World) -> None:
    targets.set_objectives(world)
    club_plans.choose_plans(world)
    growth.begin_month(world)
    for player in world.players.values():
        if not player.reserved_by or world.is_ours(player.reserved_by):
            note_progress(world, player)


def _change_division(world: World, club: Club, division: int) -> None:
    money.pay(world, club, -money.levy(world, club), Reason.LEVY)
    money.pay(world, club, money.parachute(world, club, division), Reason.PARACHUTE)
    old, club.division, club.form = club.division, division, ""
    club_types.recast(world, club, old)
    if division > old:
        world.desks[club.id].relegated = world.state.season


def _age(world: World, player: Player) -> None:
    player.age += 1
    player.bookings, player.listed = 0, None
    unwanted = (
        not (player.club or player.reserved_by or world.player_contracts[player.id])
        and player.id != world.manager.player
    )
    if player.age >= player.retire_age or (
        unwanted and world.state.season - player.joined >= world.rules.youth.patience
    ):
        retire(world, player)
