from dataclasses import replace

import pytest

from shockball_desktop.career.ai.galaxy import expansion, openings, rig_design
from shockball_desktop.career.backroom import agents
from shockball_desktop.career.backroom.state import Assignment
from shockball_desktop.career.finance import money
from shockball_desktop.career.galaxy import academy_staff, diplomacy, holdings, perks, wonders
from shockball_desktop.career.galaxy.ways import settling, touring
from shockball_desktop.career.history import Reason
from shockball_desktop.career.people import rivalries
from shockball_desktop.career.people.bosses import rival_at
from shockball_desktop.career.people.club_state import Manner
from shockball_desktop.career.reactions import react
from shockball_desktop.career.squad import injuries
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.realms import Gift, Perk, Region
from shockball_desktop.galaxy.planets import Way, gift_of, slots
from shockball_desktop.galaxy.regions import place_in, region_at
from shockball_desktop.match.rigs import fits
from tests.builders import RULES, colony, fund, ordinary_staff, own, said


def in_region(world, club, region, count):
    """So many new colonies, with no gift but their youths."""
    stars, found = world.galaxy.star_map, []
    for number in range(1, 10 * stars.stars):
        planet = holdings.find_planet(world, number) if stars.population.ravel()[number - 1] else None
        if planet and not planet.holder and perks.region_of(world, planet) is region:
            planet.trait = "trade hub"
            holdings.claim(world, club, planet, Way.SETTLE)
            react(world)
            if len(found := [*found, planet]) == count:
                return found
    raise AssertionError("The region has too few worlds")


def test_every_place_in_a_region_is_in_it():
    for region in Region:
        assert {region_at(place_in(region, a, b)) for a in (0.01, 0.5, 0.99) for b in (0.01, 0.5, 0.99)} == {region}


def test_worlds_have_every_gift_and_one_to_three_slots(world):
    stars = world.galaxy.star_map
    planets = [one for number in range(1, 5000) if (one := stars.planet(number)) and one.population]
    assert {gift_of(RULES, one) for one in planets} == {None, *Gift}
    assert [slots(RULES, replace(planets[0], population=people)) for people in (400, 2999, 3000, 7000)] == [1, 1, 2, 3]


def test_a_gift_is_stronger_on_a_harsh_world(world):
    club = own(world)
    for biosphere, scholars in (("garden", 0.2), ("ocean", 0.5), ("frozen", 1.1)):
        colony(world, club, trait="storms", biosphere=biosphere)
        world.campaign.leaders.clear()
        assert perks.perk(world, club.id, Perk.SCHOLARS) == pytest.approx(scholars)


def test_three_colonies_lead_a_region_until_a_rival_has_more(world):
    club, rival = own(world), world.clubs[own(world).rival]
    ordinary_staff(world)
    player = replace(world.squads[club.id][0], traits=())
    in_region(world, club, Region.MERCY, 2)
    assert (world.campaign.leaders, perks.needed_to_lead(world, club.id, Region.MERCY)) == ({}, 1)
    in_region(world, club, Region.MERCY, 1)
    in_region(world, rival, Region.MERCY, 3)
    injuries.injure(world, player, 20)
    assert (world.campaign.leaders, player.injury_days) == ({Region.MERCY: club.id}, 16)
    in_region(world, rival, Region.MERCY, 1)
    assert [perks.perk(world, one.id, Perk.HEALING) for one in (club, rival)] == [0, 0.2]
    assert f"{rival.name} take the lead in Mercy Drift" in [one.title for one in said(world)]


def test_a_wonder_is_hidden_until_found_and_the_first_to_land_wins_it(world):
    club, rival = own(world), world.clubs[own(world).rival]
    world.state.day = 7 * 7 - 1
    wonders.run_rumours(world)
    planet = world.planets[wonders.rumour(world).planet]
    region = perks.region_of(world, holdings.home(world, club.id))
    assert (wonders.as_known(world, club.id, planet).wonder, wonders.free_wonders(world, club.id)) == ("", [])
    wonders.search(world, club.id, Region(region % 12 + 1))
    assert wonders.free_wonders(world, club.id) == []
    wonders.search(world, club.id, region)
    assert planet in [one.planet for one in openings.settlements(world, club, 8)]
    fund(world, rival.id)
    cash, staff = club.cash, world.backrooms[club.id].staff
    ours, theirs = (settling.launch(world, one, planet, 2) for one in (club, rival))
    ours.arrives_day, theirs.arrives_day = world.state.day + 1, world.state.day
    settling.run_expeditions(world)
    react(world)
    assert (planet.holder, world.expeditions, wonders.rumour(world)) == (rival.id, {}, None)
    assert (cash - club.cash, world.backrooms[club.id].staff) == (1_200_000, staff)


def test_a_rival_warns_swears_revenge_and_comes_for_a_world(world):
    club, rival = own(world), world.clubs[own(world).rival]
    rival_at(world, rival.id).manner = Manner.SLY
    region = perks.region_of(world, holdings.home(world, rival.id))
    theirs = in_region(world, rival, region, 3)
    in_region(world, club, region, 3)
    assert (diplomacy.grudge(world, rival.id, club.id), diplomacy.enemies(world, rival.id)) == (30, [])
    heat = rivalries.between(world, club.id, rival.id).heat
    holdings.claim(world, club, theirs[0], Way.TOUR)
    react(world)
    titles = [one.title for one in said(world)]
    assert titles.index(f"A warning from {rival.name}") < titles.index(f"{rival.name} swear revenge")
    assert (diplomacy.enemies(world, rival.id), rivalries.between(world, club.id, rival.id).heat) == (
        [club.id],
        heat + 12,
    )
    target = colony(world, rival)
    holdings.claim(world, club, target, Way.DEAL)
    money.pay(world, rival, 10**8, Reason.DEBUG)
    for player in world.squads[club.id]:
        player.skills = [30.0] * 6
    world.state.day = 7 * ((-rival.id) % 10 + 10) - 1
    # Until its academy is nearly full, it keeps its staff for that.
    world.backrooms[rival.id].staff = 0.75 * academy_staff.staff_room(RULES, rival)
    expansion.run_expansion(world)
    assert (rival.id, club.id) in [(tour.club, tour.holder) for tour in world.tours.values()]


def test_a_truce_costs_more_with_a_grudge_and_binds_both_until_it_ends(world):
    club, rival = own(world), world.clubs[own(world).rival]
    ours, theirs = colony(world, club), colony(world, rival)
    assert diplomacy.truce_price(world, club, rival) == 910_000
    diplomacy.change_grudge(world, rival.id, club.id, 80)
    agents.assign(world, rival, Assignment.STIR, ours.id)
    cash = club.cash, rival.cash
    diplomacy.buy_truce(world, club, rival)
    assert (cash[0] - club.cash, rival.cash - cash[1], diplomacy.grudge(world, rival.id, club.id)) == (
        2_740_000,
        2_740_000,
        0,
    )
    assert world.backrooms[rival.id].task is Assignment.SPY
    for world.state.season in (2, 3):
        diplomacy.turn_season(world)
        for attack in (
            lambda: touring.launch(world, club, theirs, 9, False),
            lambda: agents.assign(world, rival, Assignment.STIR, ours.id),
        ):
            with pytest.raises(Refusal, match="at peace"):
                attack()
    world.state.season = 4
    diplomacy.turn_season(world)
    touring.launch(world, club, theirs, 9, False)
    with pytest.raises(Refusal, match="while a tour is under way"):
        diplomacy.buy_truce(world, club, rival)


def test_neighbours_make_a_pact_against_the_largest_realm(world):
    club = own(world)
    planets = [colony(world, club) for _ in range(8)]
    diplomacy.turn_season(world)
    assert world.campaign.pact == []
    planets.append(colony(world, club))
    nearest = min(
        world.clubs.keys() - {club.id}, key=lambda one: holdings.distance(world, one, holdings.home(world, club.id))
    )
    full = touring.cost_of(world, world.clubs[nearest], planets[0], 10)
    diplomacy.turn_season(world)
    first, second, _ = world.campaign.pact
    assert (first, diplomacy.enemies(world, first), diplomacy.at_peace(world, first, second)) == (
        nearest,
        [club.id],
        True,
    )
    assert touring.cost_of(world, world.clubs[first], planets[0], 10) == pytest.approx(full / 2, abs=10_000)
    diplomacy.buy_truce(world, club, world.clubs[first])
    assert first not in world.campaign.pact


def test_tourists_tire_and_gain_minutes_and_the_rest_do_not(world):
    club = own(world)
    planet, squad = colony(world, world.clubs[club.rival]), world.squads[club.id]
    with pytest.raises(Refusal, match="Only the players of your squad"):
        touring.launch(world, club, planet, 9, False, [world.squads[club.rival][0].id])
    world.state.day = touring.launch(world, club, planet, 9, False, [one.id for one in squad[:4]]).next_day
    touring.run_tours(world)
    assert [(one.energy, one.week_minutes > 0) for one in squad[:5]] == [(85, True)] * 4 + [(100, False)]


def test_computer_clubs_design_different_legal_rigs(world):
    designs = [one for club in world.clubs.values() for one in rig_design.design_for(world, club)]
    assert (all(fits(RULES, one) for one in designs), len(set(designs)) >= 4) == (True, True)
    assert not set(designs) <= set(RULES.ready_designs.values())
