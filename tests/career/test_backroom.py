from collections import Counter
from copy import deepcopy

import pytest

from shockball_desktop.career.ai.galaxy import backroom
from shockball_desktop.career.backroom import agents, briefing, coaches, workshop
from shockball_desktop.career.backroom.state import Assignment, CoachAnswer
from shockball_desktop.career.competitions import matchday
from shockball_desktop.career.finance import money
from shockball_desktop.career.galaxy import holdings
from shockball_desktop.career.galaxy.ways import discord, touring
from shockball_desktop.career.market.state import Deal
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.players.development import develop
from shockball_desktop.career.scouting.fog import own_sight
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.rigs import Design
from shockball_desktop.domain.tactics import Formation
from shockball_desktop.match.events import Kind
from shockball_desktop.match.rigs import team_lead
from tests.builders import RULES, colony, days, own, said, strike, until


def test_the_odds_of_an_approach_by_value(world):
    club, rival = own(world), world.clubs[own(world).rival]
    world.coaches[rival.id].loyalty = 60
    assert list(coaches.odds(world, club, rival).values()) == pytest.approx([0.6, 0.18, 0.22])
    world.coaches[rival.id].on_tour = True
    assert coaches.odds(world, club, rival)[CoachAnswer.RESISTS] == pytest.approx(0.28)
    agents.assign(world, rival, Assignment.GUARD)
    assert coaches.odds(world, club, rival)[CoachAnswer.RESISTS] == pytest.approx(1 - 0.72 * 0.4)


def test_a_coach_resists_breaks_or_turns(world):
    own(world).cash, answers = 10**8, Counter()
    for seed in range(30):
        copy = deepcopy(world)
        club, rival = own(copy), copy.clubs[own(copy).rival]
        wanted, former = copy.coaches[rival.id], copy.coaches[club.id]
        copy.state.seed, wanted.loyalty, copy.backrooms[club.id].task = seed, 35, Assignment.SCOUT
        answer = coaches.approach(copy, club, rival)
        answers[answer] += 1
        assert (copy.coaches[club.id] is wanted, former.club is None) == (answer is CoachAnswer.TURNS,) * 2
        assert copy.coaches[rival.id].club == rival.id
        assert (
            workshop.knows(copy, club.id, rival.id)
            == (rival.strategy in said(copy)[-1].body)
            == (answer is CoachAnswer.BREAKS)
        )
        with pytest.raises(Refusal, match="approached a coach this season"):
            coaches.approach(copy, club, rival)
    assert set(answers) == set(CoachAnswer)


@pytest.mark.parametrize(("task", "weeks"), [(Assignment.SPY, 17), (Assignment.GUARD, None)])
def test_a_hounded_coach_resigns_unless_he_is_guarded_and_a_rookie_steps_in(world, task, weeks):
    club, old = world.clubs[1], world.coaches[1]
    agents.assign(world, own(world), Assignment.HOUND, club.id)
    agents.assign(world, club, task)
    left = [
        week for week in range(1, 30) if world.coaches[1] is old and not agents.run_hounding(world) and old.club is None
    ]
    assert (next(iter(left), None), coaches.worth(RULES, world.coaches[1]) == 0 or weeks is None) == (weeks, True)


def test_coaches_can_be_swapped_and_a_rookie_is_worth_nothing(world):
    club, rival = own(world), world.clubs[1]
    ours, theirs, club.cash = world.coaches[club.id], world.coaches[1], 10**8
    coaches.learn(RULES, theirs, Formation.DIAMOND, 400)
    price = strike(world, Deal(club.id, 1, [], [], 0, gives_coach=True, takes_coach=True))
    assert price > coaches.worth(RULES, theirs) - coaches.worth(RULES, ours)
    assert (world.coaches[club.id], world.coaches[rival.id], ours.club) == (theirs, ours, rival.id)
    assert {coaches.worth(RULES, coaches.rookie(world, club, world.rng(n))) for n in range(200)} == {0}


def test_the_best_coach_adds_a_fifth_to_growth_unless_he_is_on_tour(world):
    def growth(learned, on_tour=False):
        copy = deepcopy(world)
        coach, me = copy.coaches[own(copy).id], copy.me
        coach.roles, coach.on_tour, me.week_points, before = [learned] * 3, on_tour, 10.0, sum(me.caps)
        develop(copy)
        return sum(me.caps) - before

    assert [growth(1.0), growth(1.0, True)] == pytest.approx([1.2 * growth(0.0), growth(0.0)])


def test_coaches_and_rigs_show_in_the_workings_of_a_match(world):
    fixture = world.next_fixture(own(world).id)
    match = matchday.start_match(world, fixture, matchday.set_up(world, fixture)).finish()
    sums = [one for why in match.whys if why.move is not None for one in why.reckonings]
    assert all("rig" in one.modifiers for one in sums)
    assert any("coach" in one.modifiers for one in sums)
    for why, event in zip(match.whys, (one for one in match.events if one.kind.is_outcome), strict=True):
        if (
            why.move is not None
            and why.reckonings
            and abs(gap := why.reckonings[0].total - why.reckonings[1].total) > 1
        ):
            assert (gap > 0) == (event.kind in (Kind.RUN, Kind.PASS, Kind.GOAL, Kind.SHOT_MISSED))


def test_a_report_comes_before_the_match_and_is_true(world):
    club, fixture = own(world), world.next_fixture(own(world).id)
    rival = world.clubs[fixture.opponent(club.id)]
    until(world, lambda state: state.day == fixture.day - 2)
    world.backrooms[rival.id].rigs = world.backrooms[club.id].rigs = [RULES.ready_designs["Lancer"]] * 3
    for task, countered in ((Assignment.GUARD, False), (Assignment.SPY, False), (Assignment.SCOUT, True)):
        agents.assign(world, rival, task)
        ours, theirs = workshop.worn_against(world, club, rival.id), workshop.worn_against(world, rival, club.id)
        report = briefing.report_on(world, fixture)
        assert (report and report.rigs) == (None if task is Assignment.GUARD else theirs)
        assert (ours != workshop.wardrobe(world, club.id)) == countered
    assert team_lead(RULES, ours, theirs) > 0.01
    assert [rig.name for rig in briefing.report_on(world, fixture).rigs] == ["Lancer"] * 3


def test_an_agent_who_scouts_narrows_the_range(world):
    stranger = world.squads[None][0]
    (wide_low, wide_high), *_ = own_sight(world).skill_ranges(stranger)
    agents.assign(world, own(world), Assignment.SCOUT)
    (low, high), *_ = own_sight(world).skill_ranges(stranger)
    assert high - low == pytest.approx(0.7 * (wide_high - wide_low))


def test_research_takes_three_weeks_one_project_at_a_time(world):
    club = own(world)
    cash = club.cash
    workshop.research(world, club, "beam")
    assert cash - club.cash == 1_500_000
    with pytest.raises(Refusal, match="done in 21 days"):
        workshop.research(world, club, "armour")
    for count, level in ((21, 1), (1, 2)):
        days(world, count)
        assert world.backrooms[club.id].levels[0] == level


@pytest.mark.parametrize(("name", "says"), [("lancer", "ready-made"), (" ", "is empty"), ("x" * 41, "41 characters")])
def test_a_design_needs_a_name_of_its_own(world, name, says):
    with pytest.raises(Refusal, match=says):
        workshop.keep_design(world, own(world), Design(name, RULES.ready_designs["Lancer"].counts))


def test_an_agent_starts_a_new_job_on_monday(world):
    club = own(world)
    backroom = world.backrooms[club.id]
    agents.order(world, club, Assignment.SCOUT)
    days(world, 6)
    assert backroom.task is Assignment.SPY
    days(world, 1)
    assert (backroom.task, backroom.next_task) == (Assignment.SCOUT, None)
    agents.order(world, club, Assignment.GUARD)
    agents.order(world, club, Assignment.SCOUT)
    assert backroom.next_task is None


def test_cheap_tickets_on_sunday_do_not_undo_dear_ones_on_saturday(world):
    club = own(world)
    club.ticket = 2 * money.fair_ticket(world, club.division)
    money.take_gate(world, next(one for one in world.fixtures.values() if one.home == club.id))
    club.ticket = 1
    assert discord.causes(world, club, holdings.home(world, club.id), False)["tickets"] == 40


def test_a_coach_cannot_join_a_tour_that_has_begun(world):
    club = own(world)
    tour = touring.launch(world, club, colony(world, world.clubs[club.rival], following=1000.0), 3, True)
    tour.matches = 1
    coaches.send_on_tour(world, club, False)
    with pytest.raises(Refusal, match="only before the first"):
        coaches.send_on_tour(world, club, True)


@pytest.mark.parametrize(("task", "area"), [(Assignment.GUARD, Area.DEFENCE), (Assignment.STIR, Area.EXPANSION)])
def test_no_assistant_undoes_an_order_in_an_area_that_you_run(world, task, area):
    club = own(world)
    agents.assign(world, club, task, colony(world, world.clubs[club.rival]).id)
    world.manager.assistants = [one for one in Area if one is not area]
    world.coaches[club.id].pressure = 90.0 * (task is Assignment.STIR)
    for world.state.season in range(1, 6):
        backroom._direct_agent(world, club, False)
        assert world.backrooms[club.id].task is task
