"""Buildings on colonies: their levels, what they teach, and what a conquest leaves of them."""

import pytest

from shockball_desktop.career.ai.galaxy import expansion, openings
from shockball_desktop.career.backroom import workshop
from shockball_desktop.career.competitions import matchday
from shockball_desktop.career.finance import money
from shockball_desktop.career.galaxy import developing, envoys, holdings, perks
from shockball_desktop.career.galaxy.ways import touring
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.players import intake
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.realms import Development, Perk
from shockball_desktop.galaxy.planets import Way, skill_bred
from shockball_desktop.match.engine.match import Match
from tests.builders import RULES, colony, fund, own, said

ARENA, ACADEMY, RELAY, WORKSHOP = Development


def erect(world, club, planet, *buildings):
    for building in buildings:
        developing.build(world, club, planet, building)
        while planet.rising:
            developing.run_builders(world)


def test_what_each_building_does_by_value(world):
    club = own(world)
    fund(world, club.id)
    planet = colony(world, club, population=8000, trait="storms", resources="ordinary", following=5000.0)
    before = intake.mean_overall(world, club), club.cash, world.backrooms[club.id].staff, money.demand(world, club, 75)
    erect(world, club, planet, ARENA, ACADEMY, WORKSHOP)
    assert holdings.paid(world, club, planet) == pytest.approx(5000 * 530 * 0.6 * 1.35)
    after = intake.mean_overall(world, club), club.cash, world.backrooms[club.id].staff, money.demand(world, club, 75)
    assert [new - old for old, new in zip(before, after, strict=True)] == pytest.approx(
        [0.3, -7_500_000, -9, 0.01 * before[3]]
    )
    assert (workshop.levels_of(world, club.id)[0], workshop.research_cost(world, club, "beam")) == (1.2, 1_350_000)
    assert workshop.research_days(world, club) == 19


def test_each_level_takes_more_money_staff_and_time_and_teaches_only_once_it_opens(world):
    club, backroom = own(world), world.backrooms[own(world).id]
    fund(world, club.id)
    world.manager.assistants = []
    planet, backroom.staff, found = colony(world, club, trait="storms"), 18.0, []
    for _ in range(3):
        cash, staff, taught = club.cash, backroom.staff, []
        developing.build(world, club, planet, ACADEMY)
        while planet.rising:
            taught.append(perks.perk(world, club.id, Perk.THROWING))
            developing.run_builders(world)
        found.append((cash - club.cash, staff - backroom.staff, taught))
    assert found == [(2_000_000, 3, [0] * 4), (4_000_000, 6, [2] * 8), (6_000_000, 9, [5] * 12)]
    assert perks.taught(world, club.id) == (0, 9, 0, 0, 0, 0)
    assert f"Opened on {planet.name}: Academy, level 3" in [one.title for one in said(world)]


def test_what_is_taught_counts_in_a_match_and_is_named_in_its_explanation(world):
    club = own(world)
    colony(world, club, trait="heavy gravity", built=(ACADEMY,) * 2)
    colony(world, club, trait="trade hub", built=(ACADEMY,) * 2)
    fixture = world.next_fixture(club.id)
    side = fixture.clubs.index(club.id)
    setup = matchday.set_up(world, fixture)
    match = Match(setup, 1, explain=True).finish()
    for athlete in match.sides[side].roster:
        gains = [new - old for old, new in zip(athlete.player.skills, athlete.learned, strict=True)]
        assert gains == pytest.approx([0, 0, 0, 0, 5, 0])
    reckonings = [one for why in match.record().whys for one in why.reckonings]
    named = {(one.side, "toughness" in one.skills, one.modifiers.get("worlds")) for one in reckonings}
    assert named == {(side, True, 5), (side, False, None), (1 - side, True, None), (1 - side, False, None)}


def test_what_cannot_be_built(world):
    club = own(world)
    planet = colony(world, club, population=2000, following=100.0, discord=61.0)
    with pytest.raises(Refusal, match="discord is over 60"):
        developing.build(world, club, planet, RELAY)
    planet.discord = 60.0
    developing.build(world, club, planet, RELAY)
    full = colony(world, club, population=2000, following=100.0, built=(RELAY,) * 3)
    for target, building, says in (
        (planet, RELAY, "are busy"),
        (full, RELAY, "at its highest level"),
        (full, ARENA, "room for only 1 building"),
        (holdings.home(world, club.id), ARENA, "home world"),
        (colony(world, world.clubs[club.rival]), ARENA, "does not follow"),
    ):
        with pytest.raises(Refusal, match=says):
            developing.build(world, club, target, building)


def test_pulling_down_takes_every_level_and_the_one_that_is_being_built(world):
    club = own(world)
    planet = colony(world, club, population=8000, trait="storms", built=(ACADEMY, RELAY))
    developing.build(world, club, planet, ACADEMY)
    developing.pull_down(world, club, planet, ACADEMY)
    assert (planet.built, planet.rising, planet.rising_weeks) == ((RELAY,), None, 0)
    assert not any(perks.taught(world, club.id))


def test_a_relay_brings_far_worlds_near_and_saves_what_was_shown(world):
    club, home = own(world), holdings.home(world, own(world).id)
    relay = colony(world, club, x=home.x + 2000, y=home.y, trait="storms")
    beyond = colony(world, club, x=home.x + 2100, y=home.y, trait="storms")
    shown, before = developing.upkeep_saved(world, club, relay), holdings.total_upkeep(world, club)
    erect(world, club, relay, RELAY)
    assert [perks.reach(world, club.id, one) for one in (relay, beyond)] == [500, 600]
    assert before - holdings.total_upkeep(world, club) + 200_000 == pytest.approx(shown) == 3000 * 1000


def test_buildings_go_with_a_world_that_is_sold_and_perks_have_limits(world):
    club, rival = own(world), world.clubs[own(world).rival]
    planets = [colony(world, club, trait="storms", built=(WORKSHOP,)) for _ in range(6)]
    assert perks.perk(world, club.id, Perk.SCIENCE) == 5
    for planet in planets[:4]:
        holdings.claim(world, rival, planet, Way.DEAL)
    world.campaign.leaders.clear()
    world.boons.clear()
    assert [perks.perk(world, one.id, Perk.SCIENCE) for one in (club, rival)] == [2, 4]


@pytest.mark.parametrize("way", [Way.TOUR, Way.REVOLT])
def test_a_world_that_is_seized_loses_a_level_of_each_building(world, way):
    club, rival = own(world), world.clubs[own(world).rival]
    planet = colony(world, club, trait="storms", following=1000.0, built=(ACADEMY, ARENA, ACADEMY, ACADEMY))
    holdings.claim(world, rival, planet, way)
    assert (planet.built, planet.following) == ((ACADEMY, ACADEMY), 850)
    assert [perks.perk(world, one.id, Perk.THROWING) for one in (club, rival)] == [0, 5]


def test_a_careful_manager_will_not_pay_for_a_high_level_but_the_list_offers_it(world):
    club = own(world)
    planet = colony(world, club, population=2000, following=100.0, trait="ancient arenas", built=(ACADEMY,))
    assert openings.buildings(world, club, RULES.planners.boldest * 76e6) == []
    assert (ACADEMY, planet, 4_000_000) in [
        (one.way, one.planet, one.cost) for one in openings.best_openings(world, club, 8)
    ]


@pytest.mark.parametrize("skill", [Perk.BLOCKING, Perk.VISION])
def test_the_site_for_a_skill_is_free_and_breeds_it(world, skill):
    club = own(world)
    site = openings.teaching_site(world, club, skill).planet
    assert (skill_bred(RULES, site), site.holder) == (skill, None)
    holdings.claim(world, world.clubs[club.rival], site, Way.SETTLE)
    assert openings.teaching_site(world, club, skill).planet.id != site.id


def test_only_an_enemy_tours_a_club_twice_in_a_season_and_no_assistant_sells_a_world_that_you_run(world):
    club, rival = own(world), world.clubs[own(world).rival]
    fund(world, rival.id)
    home = holdings.home(world, rival.id)
    planet = colony(world, club, x=home.x + 50, y=home.y, trait="ancient arenas", built=(ACADEMY,) * 3)
    planet.won_season = 0

    def ways():
        return {one.way for one in expansion._contests(world, rival, True) if one.planet is planet}

    world.manager.assistants = [Area.DEALS, Area.EXPANSION]
    assert ways() == {Way.TOUR, Way.DEAL}
    world.manager.assistants = [Area.DEALS]
    touring.end(world, touring.launch(world, rival, planet, 3, False))
    assert ways() == set()
    world.realms[rival.id].grudges[club.id] = 90
    assert ways() == {Way.TOUR}


def test_a_perk_is_promised_only_as_far_as_its_limit(world):
    club = own(world)
    colony(world, club, trait="storms", built=(ACADEMY,) * 2)
    more = [{Perk.THROWING: 2.5, Perk.VISION: 2.0}, {Perk.THROWING: 2.0}]
    assert perks.capped_gain(world, club.id, more) == ((Perk.THROWING, 4), (Perk.VISION, 2))
    colony(world, club, trait="storms", built=(ACADEMY,) * 2)
    assert perks.capped_gain(world, club.id, more) == ((Perk.VISION, 2),)


def test_the_core_passes_over_a_world_that_is_built_up(world):
    club = own(world)
    near = colony(world, club, x=10, y=0, built=(ACADEMY, ARENA))
    assert envoys._nearest_the_core(world, club.id) is near
    further = [colony(world, club, x=x, y=0, built=(ACADEMY,)) for x in (500, 900)]
    assert envoys._nearest_the_core(world, club.id) is further[0]
