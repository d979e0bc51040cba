"""A job is in the division that it is said to be in, and comes with its own objective."""

import pytest

from shockball_desktop.career import invariants
from shockball_desktop.career.calendar import advance_day
from shockball_desktop.career.competitions import league
from shockball_desktop.career.competitions.review import review_season
from shockball_desktop.career.new_world import found_world
from shockball_desktop.career.options import Options
from shockball_desktop.career.people import board, jobs, targets
from shockball_desktop.career.season_turn import turn_season
from shockball_desktop.domain.club_type import ClubType
from shockball_desktop.domain.contract import Contract, Status
from tests.builders import RULES, SHIPPED, doom, own, said


def judged(clubs, division, place, *, sacked):
    """The user's club has finished in that place, and the others in the order of their ids."""
    world = found_world(Options(1, clubs=clubs), list(SHIPPED.values()))
    jobs.take_charge(world, world.division(division)[place - 1])
    for fixture in world.fixtures.values():
        fixture.home_goals, fixture.away_goals = (1, 0) if fixture.home < fixture.away else (0, 1)
    world.manager.confidence, world.manager.objective = (0, 0) if sacked else (60, place + 2)
    if sacked:
        doom(world)
    for room in world.boardrooms.values():
        room.type = ClubType.STEADY
    world.record.old_clubs.clear()
    review_season(world)
    board.judge(world)
    return world


def divisions_next_season(world):
    offered = list(world.manager.job_offers)
    said = [targets.coming_division(world, world.clubs[club]) for club in offered]
    turn_season(world)
    assert [world.clubs[club].division for club in offered] == said
    return said


def letter(world):
    return next(one.body for one in said(world) if one.title in ("A job offer", "Job offers"))


@pytest.mark.parametrize(("clubs", "lowest_safe_place"), [(4, 3), (8, 6)])
@pytest.mark.parametrize("division", [2, 3])
def test_the_reward_is_the_lowest_club_that_stays_in_the_division_above(clubs, lowest_safe_place, division):
    world = judged(clubs, division, 1, sacked=False)
    assert [league.position(world, club) for club in world.manager.job_offers] == [lowest_safe_place]
    assert f"In season 2 they play in division {division - 1}." in letter(world)
    assert divisions_next_season(world) == [division - 1]


@pytest.mark.parametrize(("division", "offered"), [(1, 2), (2, 3), (3, 3)])
def test_a_sacked_manager_has_three_offers_from_the_division_below(division, offered):
    world = judged(4, division, 4, sacked=True)
    assert f"In season 2 they play in division {offered}." in letter(world)
    assert divisions_next_season(world) == [offered] * 3
    # The offers stay open, and the new season's table must not be taken for a final one.
    assert {targets.coming_division(world, club) for club in world.division(offered)} == {offered}


@pytest.mark.parametrize("in_close_season", [True, False])
@pytest.mark.parametrize(("level", "objective"), [(99.0, 3), (1.0, 6)])
def test_a_new_job_has_its_own_objective_at_once(in_close_season, level, objective):
    world = judged(8, 3, 8, sacked=True)
    job = world.manager.job_offers[0]
    for player in world.squads[job]:
        player.skills, player.retire_age = [level] * 6, 99
    if not in_close_season:
        turn_season(world)
    jobs.take_job(world, job)
    assert (own(world).id, targets.objective(world), world.manager.objective) == (job, objective, objective)


def test_joining_a_full_squad_on_a_seasons_first_morning_is_no_fault(world):
    club = next(club for club in world.clubs.values() if club.id != world.manager.club)
    while world.state.day < world.state.season_end:
        advance_day(world)
    for player in world.squads[None][: RULES.market.largest_squad - len(world.squads[club.id])]:
        player.retire_age = 99
        world.add_contract(Contract(world.next_id("contract"), player.id, club.id, 1, 1, 1, Status.ACTIVE, 0, 0))
        for offer in [one for one in world.player_contracts[player.id] if one.status is not Status.ACTIVE]:
            world.close_contract(offer, Status.REJECTED)
        world.move(player, club.id)
    for player in world.squads[club.id]:
        player.retire_age = 99
    advance_day(world)
    jobs.take_charge(world, club)
    assert (len(world.squads[club.id]) <= 14, list(invariants.faults(world))) == (True, [])
