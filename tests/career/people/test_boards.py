"""Boards, fans, rivalries, managers and jobs."""

import pytest

from shockball_desktop.app.queries.people.views import factor_views
from shockball_desktop.career import invariants
from shockball_desktop.career.ai.market import dealer
from shockball_desktop.career.backroom import coaches
from shockball_desktop.career.competitions import league
from shockball_desktop.career.finance import money
from shockball_desktop.career.founder.founding import Identity
from shockball_desktop.career.market.state import Deal
from shockball_desktop.career.new_world import found_world
from shockball_desktop.career.news.message import Message
from shockball_desktop.career.options import Options
from shockball_desktop.career.people import achievements, board, fans, jobs, managers, rivalries, targets
from shockball_desktop.career.people.achievements import Feat, all_achievements
from shockball_desktop.career.people.bosses import rival_at
from shockball_desktop.career.people.club_state import Ending, Origin, Ultimatum
from shockball_desktop.career.people.factors import Cause, Factor
from shockball_desktop.domain.club_type import ClubType
from shockball_desktop.domain.errors import Refusal
from tests.builders import RULES, SHIPPED, days, headlines, own, rows, said, until


def lose_every_match(world, club):
    for one in world.squads[club]:
        one.skills, one.caps, one.potentials = ([5.0] * 6 for _ in range(3))


def letters(world):
    return [one.title for one in said(world, [one for one in rows(world, Message) if one.inbox])]


def test_a_review_gives_its_reasons(world):
    club, room = own(world), world.boardrooms[world.manager.club]
    world.manager.objective, room.position, club.form, room.fan_mood, club.cash = 1, 4, "WLLLD", 25.0, -1
    world.squads[club.id][0].wants_out = True
    expected = {Cause.TARGET: -6, Cause.RESULTS: -4, Cause.DEBT: -3, Cause.FANS: -2, Cause.REBEL: -2}
    assert {one.cause: one.size for one in board.review_factors(world, club)} == expected
    room.type = ClubType.UPSTART
    assert {one.cause: one.size for one in board.review_factors(world, club)} == expected | {
        Cause.FANS: -1,
        Cause.TEMPER: -6,
    }


def test_defeats_bring_a_warning_then_an_ultimatum_and_then_the_sack_in_mid_season():
    world = found_world(Options(1, 2, 12, 100), list(SHIPPED.values()))
    club = world.manager.club
    lose_every_match(world, club)
    until(world, lambda _: world.boardrooms[club].run_of("L") == 7)
    assert world.manager.confidence <= RULES.board.confidence - 10
    until(world, lambda state: world.manager.club is None or state.reviewed)
    stages = ["A warning from the board", "An ultimatum from the board", "You have been sacked", "Job offers"]
    assert (list(dict.fromkeys(one for one in letters(world) if one in stages)), world.state.reviewed) == (
        stages,
        False,
    )
    assert (club not in world.manager.job_offers, list(invariants.faults(world))) == (True, [])
    days(world, RULES.managers.vacant_days + 1)
    assert rival_at(world, club).club == club


@pytest.mark.parametrize(("results", "sacked"), [("WDD", False), ("LLW", None), ("LLL", True), ("DLLW", True)])
def test_an_ultimatum_ends_as_soon_as_it_is_settled(world, results, sacked):
    club, manager = world.clubs[1], rival_at(world, 1)
    world.boardrooms[1].ultimatum, manager.confidence = Ultimatum(4, 5), 20
    fixture = next(one for one in world.fixtures.values() if one.home == 1)
    for result in results:
        fixture.home_goals, fixture.away_goals = {"W": (1, 0), "D": (0, 0), "L": (0, 1)}[result]
        board.note_league_result(world, club, fixture)
    expected = {False: (1, 35, None), None: (1, 20, Ultimatum(1, 2)), True: (None, 20, None)}[sacked]
    assert (manager.club, manager.confidence, world.boardrooms[1].ultimatum) == expected


def test_nobody_is_sacked_at_the_seasons_end_without_an_ultimatum_first(world):
    world.state.reviewed, world.manager.confidence, world.manager.objective = True, 0, 0
    board.judge(world)
    assert world.boardrooms[world.manager.club].ultimatum == Ultimatum(4, 5)
    assert "Take 5 points from your next 4 league matches" in said(world, world.alerts)[0].body


def test_a_founder_owns_his_club_and_cannot_be_sacked():
    world = found_world(Options(1, 1, 4, 100, found=Identity("Mine")), list(SHIPPED.values()))
    club = world.manager.club
    until(world, lambda state: state.reviewed)
    assert (world.manager.club, world.manager.confidence < 15, world.boardrooms[club].ultimatum) == (club, True, None)


def test_the_fans_mood_moves_the_gate_and_the_home_advantage(world):
    club, room = own(world), world.boardrooms[world.manager.club]
    for one in world.squads[club.id]:
        one.traits = ()
    club.fans, club.form = 20_000, "WWWWW"
    fans.settle_fans(world)
    assert (room.fan_mood, money.crowd(world, club), fans.backing(RULES, room.fan_mood)) == (
        70,
        21_600,
        pytest.approx(1.28),
    )
    club.ticket *= 2
    fans.settle_fans(world)
    assert room.fan_mood == 30


def test_neighbours_are_rivals_and_a_final_makes_new_ones_which_fade(world):
    assert all(
        rivalries.is_derby(world, club.id, club.rival) and world.clubs[club.rival].division == club.division
        for club in world.clubs.values()
    )
    rivalries.heat_up(world, 12, 1, RULES.rivalries.final, Origin.CUP)
    assert (rivalries.is_derby(world, 1, 12), len(headlines(world, "rivalry-cup"))) == (True, 1)
    for _ in range(2):
        rivalries.cool_rivalries(world)
    assert (rivalries.is_derby(world, 1, 12), rivalries.is_derby(world, 1, world.clubs[1].rival)) == (False, True)


def test_an_application_costs_confidence_and_a_great_name_wins_the_job(world):
    jobs.sack(world, world.clubs[1])
    with pytest.raises(Refusal, match="far greater reputation"):
        jobs.apply(world, world.clubs[1])
    world.manager.reputation = 90.0
    jobs.apply(world, world.clubs[1])
    assert world.manager.confidence == 54
    days(world, RULES.managers.vacant_days + 1)
    assert (world.manager.job_offers, rival_at(world, 1)) == ([1], None)
    days(world, 7)
    assert (world.manager.job_offers, rival_at(world, 1).club) == ([], 1)


def test_a_manager_remembers_who_took_his_job_and_asks_more_for_his_players(world):
    ousted = rival_at(world, 5)
    jobs.take_charge(world, world.clubs[5])
    assert (ousted.club, ousted.regard) == (None, -45)
    deal = Deal(5, 2, [], [world.squads[2][0].id], 0)
    fair = dealer.least_credits(world, deal)
    managers.end_spell(world, world.clubs[2], Ending.LEFT)
    managers.begin_spell(world, world.clubs[2], ousted)
    assert dealer.least_credits(world, deal) == pytest.approx(1.15 * fair, abs=20_000)


def test_a_leader_who_retires_can_come_back_as_a_manager(world):
    leader = world.squads[1][0]
    leader.leadership, leader.leadership_cap, leader.retire_age = 80.0, 80.0, leader.age + 1
    until(world, lambda state: state.season == 2)
    (manager,) = [one for one in world.rival_managers.values() if one.player == leader.id]
    manager.reputation = managers.standard(world, world.clubs[2]) + RULES.managers.even_chance
    if manager.club is None:
        managers.end_spell(world, world.clubs[2], Ending.SACKED)
        managers.appoint(world, world.clubs[2])
    assert world.spells[manager.club].name == leader.name


def test_or_as_a_head_coach(world):
    leader = world.squads[1][0]
    leader.leadership = 80.0
    managers.consider_managing(world, leader)
    coaches.leave(world, world.clubs[2], hounded=False)
    assert (world.coaches[2].name, world.coaches[2].player) == (leader.name, leader.id)
    assert not any(one.player for one in world.rival_managers.values())


def test_achievements_are_earned_once_and_only_by_the_users_club(world):
    for club in (1, world.manager.club, world.manager.club):
        achievements.count(world, club, Feat.WINS)
    assert (world.record.counts["wins"], world.record.achievements) == (2, {"first-win": 1})
    assert letters(world).count("Achievement: Off the mark") == 1
    assert len(all_achievements()) >= 30
    assert {one.feat for one in all_achievements().values()} == set(Feat)


def test_the_exports_of_managers_jobs_and_traits(veteran):
    with veteran.change() as world:
        jobs.sack(world, own(world))
    spells, players = veteran.export("managers"), veteran.export("players")
    present = sorted(one["club"] for one in spells if one["to_season"] is None)
    assert present == [club for club, room in world.boardrooms.items() if room.vacant_until is None]
    assert [(one["id"], one["name"], one["to_season"], one["ending"]) for one in spells if one["yours"]][-1] == (
        0,
        world.me.name,
        4,
        "sacked",
    )
    assert [(one["club"], one["division"]) for one in veteran.export("job_offers")] == [
        (club, world.clubs[club].division) for club in world.manager.job_offers
    ]
    assert [(one["id"], one["traits"]) for one in players if one["yours"]] == [(world.me.id, list(world.me.traits))]


def test_no_review_follows_hard_on_a_lifted_ultimatum(world):
    until(world, lambda state: state.day == 7 * 6 + 5)
    club, room = world.clubs[1], world.boardrooms[1]
    room.ultimatum, room.last_review = Ultimatum(1, 3), 0
    assert board.next_review(world, club) == 7
    fixture = next(one for one in world.fixtures.values() if one.home == 1)
    fixture.home_goals, fixture.away_goals = 1, 0
    board.note_league_result(world, club, fixture)
    assert (room.ultimatum, board.next_review(world, club) == 7) == (None, False)


@pytest.mark.parametrize(("served", "loss"), [(100, 12), (25, 3)])
def test_a_manager_answers_for_his_share_of_the_season(world, served, loss):
    club, manager = world.manager.club, world.manager
    world.state.day, world.state.reviewed, world.boardrooms[club].appointed = 100, True, 100 - served
    manager.confidence, manager.objective = 60, league.position(world, club) - 2
    board.judge(world)
    assert manager.confidence == 60 - loss


def test_the_chart_of_confidence_holds_each_level_until_it_changed(career):
    for level, weeks in ((60, 2), (85, 1)):
        with career.change() as world:
            world.manager.confidence = level
        career.advance(weeks=weeks, assistants=False)
    points = [(round(30 * (when - 1)), level) for when, level in career.queries.managers.confidence()]
    assert points == [(0, 60), (2, 60), (2, 85), (3, 85)]


def test_next_seasons_target_counts_only_those_who_have_signed_for_it(world):
    club = own(world)
    for contract in world.contracts.values():
        contract.seasons = 3 if contract.club == club.id else 1
    lose_every_match(world, club.id)
    world.state.reviewed = True
    slack = RULES.board.slack - RULES.club_types[world.boardrooms[club.id].type].demand
    assert (targets.rank(world, club), targets.objective(world)) == (4, max(1, 1 + slack))


def test_reasons_that_read_alike_are_shown_as_one():
    factors = [Factor(Cause.PROMISE_BROKEN, -4), Factor(Cause.RESULTS, 9), Factor(Cause.PROMISE_BROKEN, -22)]
    assert [one.size for one in factor_views(factors)] == [-26, 9]


def test_confidence_that_a_new_season_takes_is_listed_with_the_other_reasons(world):
    world.manager.confidence = 100
    targets.set_objectives(world)
    cut = Factor(Cause.NEW_SEASON, RULES.board.most_carried - 100)
    assert (world.manager.confidence, world.boardrooms[world.manager.club].review[-1]) == (100 + cut.size, cut)
