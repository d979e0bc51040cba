from dataclasses import fields, is_dataclass, replace

import pytest

from shockball_desktop.app import debug
from shockball_desktop.app.career import create_career
from shockball_desktop.app.running import Goal, Run
from shockball_desktop.career.backroom.state import Assignment
from shockball_desktop.career.galaxy import holdings
from shockball_desktop.career.galaxy.state import Rumour, Visit
from shockball_desktop.career.galaxy.ways import touring
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.galaxy.planets import Way
from tests.builders import colony, own


@pytest.fixture
def contested(career):
    """The user's colony, which his rival is touring, and that rival's colony."""
    with career.change() as world:
        rival = world.clubs[own(world).rival]
        ours, theirs = colony(world, own(world)), colony(world, rival, won_season=0)
        touring.launch(world, rival, ours, 5, False)
    return ours.id, theirs.id


def everything(queries, ours, theirs):
    galaxy, ventures, staff, rigs = queries.galaxy, queries.ventures, queries.staff, queries.rigs
    planet = galaxy.planet(theirs)
    return (
        *(galaxy.system(planet.star), galaxy.held(), galaxy.territories(), galaxy.tours(), galaxy.conquests()),
        *(queries.planets.report(ours), queries.planets.report(theirs), queries.planets.holdings()),
        *(ventures.openings(), ventures.settle(ventures.openings()[0].planet.id), galaxy.expeditions()),
        *(ventures.tour(theirs), ventures.stir(theirs), ventures.buy(theirs)),
        *(staff.coaches(), staff.coach(), staff.rival_coach(planet.holder), staff.agent()),
        *(rigs.workshop(), rigs.report(), rigs.try_out(rigs.workshop().worn[0])),
        *(queries.core.challenge(), queries.core.challengers()),
    )


def is_frozen(value):
    if is_dataclass(value):
        return value.__dataclass_params__.frozen and all(is_frozen(getattr(value, one.name)) for one in fields(value))
    return all(map(is_frozen, value)) if isinstance(value, tuple) else isinstance(value, int | float | str | None)


def test_every_result_is_frozen_and_asking_changes_nothing(career, contested):
    planets = {number: replace(planet) for number, planet in career.world.planets.items()}
    assert [result for result in everything(career.queries, *contested) if not is_frozen(result)] == []
    assert (career.world.planets, career.world.outbox) == (planets, [])
    with pytest.raises(ValueError, match="read-only"):
        career.queries.galaxy.stars().x[0] = 1


def test_what_no_screen_shows_of_a_rival_is_in_no_result(career, contested):
    world, queries = career.world, career.queries
    backroom, coach = world.backrooms[own(world).rival], world.coaches[own(world).rival]
    before = everything(queries, *contested)
    backroom.staff, backroom.task, backroom.project, backroom.agent = 99.0, Assignment.SPY, "beam", "Secret"
    backroom.next_task, coach.pressure, coach.retire_age, coach.aptitude = Assignment.GUARD, 77.0, 99, 9.0
    assert everything(queries, *contested) == before


def test_a_guarded_opponents_rigs_are_unknown(career):
    rigs = career.queries.rigs
    career.world.backrooms[rigs.next_opponent()].task = Assignment.GUARD
    assert (rigs.report(), rigs.try_out(rigs.workshop().worn[0]).against_opponent) == (None, None)


def test_the_ways_to_each_kind_of_planet(career, contested):
    report, free = career.queries.planets.report, career.queries.ventures.openings()[0].planet.id
    home = holdings.home(career.world, own(career.world).rival).id
    ways = [report(planet).ways for planet in (*contested, home, free)]
    assert ways == [(), (Way.TOUR, Way.REVOLT, Way.DEAL), (Way.REVOLT,), (Way.SETTLE,)]
    career.commands.settle(free, 1)
    career.commands.tour(contested[1], 3)
    assert (report(free).ways, report(contested[1]).ways) == ((), ())


def test_a_quote_is_what_the_command_then_does(career):
    ventures, club = career.queries.ventures, own(career.world)
    planet, cash = ventures.openings()[0].planet.id, club.cash
    quote = ventures.settle(planet)
    career.commands.settle(planet, quote.modules)
    (sent,) = career.queries.galaxy.expeditions()
    assert (quote.refusal, cash - club.cash, sent.days) == ("", quote.cost, quote.days)
    with pytest.raises(Refusal) as refusal:
        career.commands.settle(planet, 1)
    assert ventures.settle(planet, 1).refusal == str(refusal.value)


def test_a_question_that_makes_no_sense_is_refused(career, contested):
    queries, (ours, theirs) = career.queries, contested
    for ask, says in (
        (lambda: queries.galaxy.planet(0), "no world 0"),
        (lambda: queries.galaxy.system(-1), "no star -1"),
        (lambda: queries.ventures.settle(theirs, -1), "cannot carry"),
        (lambda: queries.ventures.tour(theirs, -1), "needs a promoter"),
        (lambda: queries.ventures.tour(ours), "follows no rival"),
        (lambda: queries.ventures.stir(ours), "Only a rival's"),
        (lambda: queries.ventures.buy(ours), "follows no rival"),
        (lambda: queries.staff.rival_coach(999), "no club 999"),
        (lambda: queries.rigs.try_out({"name": "", "counts": [1]}), "each of the 9 modules"),
        (lambda: career.commands.delete_design("Lancer"), "not a design of your own"),
    ):
        with pytest.raises(Refusal, match=says):
            ask()


def test_a_toured_world_that_has_been_given_up_can_be_shown_but_not_challenged_for(career):
    with career.change() as world:
        ours = colony(world, own(world))
        touring.launch(world, world.clubs[own(world).rival], ours, 9, False).arenas = 3
    career.commands.abandon(ours.id)
    assert career.queries.planets.report(ours.id).challenge is None
    with pytest.raises(Refusal, match="Only a world's holder"):
        career.commands.challenge_arena(ours.id)


def test_the_list_of_openings_does_not_give_a_hidden_wonder_away(career):
    before = career.queries.ventures.openings()
    with career.change() as world:
        holdings.touch(world, planet := holdings.find_planet(world, before[0].planet.id))
        planet.wonder, world.campaign.rumours = "night_market", [Rumour("night_market", planet.id, 99)]
    assert career.queries.ventures.openings() == before


def test_the_calendar_stops_before_the_envoys_match_while_the_team_can_be_changed(career):
    with career.change() as world:
        world.campaign.visits.append(Visit(own(world).id, 1, None))
    Run(career, Goal(5), attended=True).complete()
    assert (career.queries.today.day, career.queries.today.match_begun) == (1, False)
    assert (career.commands.go_to_match(), career.queries.today.day, career.queries.today.challenging) == (
        True,
        1,
        True,
    )


def test_the_ending_and_a_firm_vote_go_with_the_user_to_his_next_club(tmp_path):
    with create_career(tmp_path / "top.db", seed=1, divisions=1, clubs=4, stars=100) as career:
        debug.execute(career, "skills100")
        career.advance(to_week=27)
        debug.execute(career, "skills100")
        for _ in range(3):
            career.commands.challenge_core()
            career.commands.finish_match()
        ending = career.queries.core.ending()
        with career.change() as world:
            world.manager.job_offers = [other := own(world).rival]
            for motion in world.motions.values():
                motion.leanings[other] = 0.1
        career.commands.take_job(other)
        assert career.queries.core.ending() == ending is not None
        assert {one.leanings[other] for one in career.world.motions.values()} == {1.0}
