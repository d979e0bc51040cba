from collections import Counter
from copy import deepcopy
from dataclasses import replace

import pytest

from shockball_desktop.career import invariants
from shockball_desktop.career.ai.galaxy import openings
from shockball_desktop.career.ai.market import dealer
from shockball_desktop.career.backroom import agents
from shockball_desktop.career.backroom.state import Assignment
from shockball_desktop.career.finance import money
from shockball_desktop.career.founder import founding
from shockball_desktop.career.galaxy import appraisal, holdings, perks
from shockball_desktop.career.galaxy.state import Conquest, Friendly
from shockball_desktop.career.galaxy.travel import run_travel
from shockball_desktop.career.galaxy.ways import discord, friendlies, settling, touring
from shockball_desktop.career.history import Entry, Reason
from shockball_desktop.career.market.state import Deal
from shockball_desktop.career.people import jobs
from shockball_desktop.career.players import intake
from shockball_desktop.career.reactions import react
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.player import TOUGHNESS
from shockball_desktop.domain.realms import Region
from shockball_desktop.galaxy import tours
from shockball_desktop.galaxy.planets import Way, in_revolt, trip_energy, upkeep
from tests.builders import RULES, colony, days, fund, own, rows, said, strike


def best_free(world, club):
    return max((one.planet for one in openings.settlements(world, club, 4)), key=lambda one: one.population)


def rival_of(world):
    return world.clubs[own(world).rival]


def tour_days(world, tour, until=lambda: False):
    while not (tour.over or until()):
        world.state.day += 1
        touring.run_tours(world)


@pytest.fixture
def results(monkeypatch):
    """Arena matches are really played, and then given the next of these results."""
    wanted, play = [], friendlies.play_for_arena
    monkeypatch.setattr(friendlies, "play_for_arena", lambda *given: replace(play(*given), won=wanted.pop(0)))
    return wanted


def test_an_expedition_takes_credits_and_staff_travels_and_is_used_up(world):
    club, planet = own(world), best_free(world, own(world))
    cash, staff = club.cash, world.backrooms[club.id].staff
    sent = settling.launch(world, club, planet, 3)
    assert (cash - club.cash, staff - world.backrooms[club.id].staff) == (3_000_000, 6)
    assert sent.arrives_day == 2 + holdings.distance(world, club.id, planet) // 90
    with pytest.raises(Refusal, match="on its way"):
        settling.launch(world, rival_of(world), planet, 1)
    for world.state.day in (sent.arrives_day - 1, sent.arrives_day):
        assert planet.holder is None
        settling.run_expeditions(world)
    assert (planet.holder, planet.won_by, planet.following, world.expeditions) == (club.id, Way.SETTLE, 2700, {})
    assert settling.terms(world, club, replace(planet, population=2000), 3).following == 2000


def test_what_cannot_be_settled(world):
    club, planet = own(world), best_free(world, own(world))
    for target, modules, says in (
        (holdings.home(world, club.rival), 1, "already follows"),
        (replace(planet, population=0), 1, "Nobody lives"),
        (planet, 7, "cannot carry"),
        (planet, 0, "cannot carry"),
    ):
        with pytest.raises(Refusal, match=says):
            settling.launch(world, club, target, modules)
    world.backrooms[club.id].staff = 3.9
    with pytest.raises(Refusal, match="4 staff, and 3 are ready"):
        settling.launch(world, club, planet, 2)
    club.cash = 1_799_999
    with pytest.raises(Refusal, match="costs 1,800,000"):
        settling.launch(world, club, planet, 1)


@pytest.mark.parametrize(("level", "paid"), [(79.9, True), (80, False)])
def test_a_planet_pays_into_the_ledger_until_it_is_in_revolt(world, level, paid):
    club = own(world)
    planet = colony(world, club, resources="rich", trait="storms", following=4000.0, discord=level)
    money.settle_week(world)
    sums = {entry.reason: entry.amount for entry in rows(world, Entry) if entry.club == club.id}
    assert sums[Reason.FAN_WORLDS] == int((0.04 * 76e6 + paid * 4000 * 530 * 1.25 * 0.6) / 30)
    assert sums[Reason.WORLDS_UPKEEP] == -int((300_000 + 1000 * holdings.distance(world, club.id, planet)) / 30)
    assert upkeep(RULES, 1000, 4, holdings.dues(world, club)) == 1_300_000 + 3 * 120_000 * 0.6


@pytest.mark.parametrize(("after", "leaves"), [(89.99, False), (90.01, True)])
def test_at_ninety_a_colony_changes_club_and_a_home_never_does(world, after, leaves):
    club = own(world)
    planet, home = colony(world, club), holdings.home(world, club.id)
    club.ticket *= 2
    level = sum(discord.causes(world, club, planet, False).values())
    planet.discord, home.discord = (after - 0.14 * level) / 0.86, 100
    discord.run_discord(world)
    assert (planet.holder != club.id, planet.won_by is Way.REVOLT) == (leaves, leaves)
    assert (home.holder, in_revolt(RULES, home)) == (club.id, True)


def test_each_cause_of_discord_by_value(world):
    club = own(world)
    planet = colony(world, club, stewards=2, trait="storms")
    colony(world, club, trait="storms")
    club.form, club.ticket, planet.sway = "LLLDW", club.ticket * 2, {club.rival: 10.0}
    natural = sum(discord.sway(world, replace(planet, sway={})).values())
    agents.assign(world, club, Assignment.GUARD)
    way = holdings.distance(world, club.id, planet)
    expected = {
        "base": 22,
        "results": 8,
        "tickets": 40,
        "distance": 0.012 * way,
        "presence": -7,
        "agents": 38,
        "size": 0.8,
        "calm": 0,
    }
    assert discord.causes(world, club, planet, True) == pytest.approx(expected | {"sway": 0.3 * (natural + 10)})


def test_who_gets_a_planet_in_revolt_is_drawn_by_sway(world):
    club = own(world)
    planet, winners = colony(world, club), Counter()
    for world.state.day in range(400):
        holdings.claim(world, club, planet, Way.SETTLE)
        planet.discord, planet.sway = 200, {club.rival: 25.0}
        discord.run_discord(world)
        winners[planet.holder] += 1
    shares = discord.sway(world, replace(planet, holder=club.id, sway={club.rival: 24.0}))
    assert winners[club.rival] / 400 == pytest.approx(shares[club.rival] / sum(shares.values()), abs=0.07)
    assert set(winners) <= set(shares) and len(winners) > 2  # noqa: PT018


def test_stirring_takes_as_long_as_was_shown(world):
    club, planet = own(world), colony(world, rival_of(world), discord=50.0)
    rival_of(world).form = "LLLLL"
    weeks, _ = discord.prospects(world, club, planet)
    agents.assign(world, club, Assignment.STIR, planet.id)
    for _ in range(weeks):
        assert planet.won_by is Way.SETTLE
        discord.run_discord(world)
    assert (planet.won_by, world.backrooms[club.id].task) == (Way.REVOLT, Assignment.SPY)


def test_no_wave_goes_down_without_all_three_arenas(world, results):
    club, rival = own(world), rival_of(world)
    planet = colony(world, rival, following=5000.0, discord=0.0)
    tour = touring.launch(world, club, planet, 12, False)
    assert (RULES.touring.arenas, tour.ultras) == (3, 10)
    results += [True, False, True, True]
    tour_days(world, tour, lambda: tour.arenas == 2)
    with pytest.raises(Refusal, match="do not hold every arena"):
        touring.challenge(world, rival, tour)
    tour_days(world, tour, lambda: tour.waves)
    assert (tour.matches, tour.arenas, tour.ultras < 10) == (4, 3, True)
    touring.challenge(world, rival, tour)
    results += [False, False, True]
    tour_days(world, tour, lambda: not results)
    assert (tour.matches, tour.arenas, tour.waves) == (6, 3, 1)
    tour.ultras = 1
    tour_days(world, tour)
    assert (planet.holder, planet.won_by, planet.following, len(rows(world, Friendly))) == (club.id, Way.TOUR, 4250, 7)


def test_a_failed_tour_brings_its_promoters_and_its_coach_home(world, results):
    club, planet = own(world), colony(world, rival_of(world))
    staff = world.backrooms[club.id].staff
    tour = touring.launch(world, club, planet, 9, True)
    assert world.coaches[club.id].on_tour
    results += [False] * 4
    tour_days(world, tour)
    assert (results, world.backrooms[club.id].staff, world.coaches[club.id].on_tour) == ([], staff, False)
    assert planet.sway == {club.id: 15}
    with pytest.raises(Refusal, match="never leaves"):
        touring.launch(world, club, holdings.home(world, club.rival), 9, False)


def test_a_tours_chance_by_value():
    assert (
        tours.tour_chance(RULES, 1.0, 30, 5),
        tours.tour_chance(RULES, 0.0, 30, 5),
        tours.tour_chance(RULES, 1.0, 3, 99),
    ) == pytest.approx((1, 0, 0))
    # Three wins from six even matches is 42 in 64; after a lost challenge he needs four, which is 22.
    assert tours.tour_chance(RULES, 0.5, 30, 1) == pytest.approx((42 + 22) / 128)


def test_a_planet_is_dealt_but_never_at_a_profit(world):
    club, rival = own(world), rival_of(world)
    planet = colony(world, rival, following=5000.0)
    wanted = Deal(club.id, rival.id, [], [], 0, takes_planets=[planet.id])
    with pytest.raises(Refusal, match="won this season"):
        strike(world, wanted)
    planet.won_season, club.cash = 0, 10**8
    price = strike(world, wanted)
    assert (planet.holder, rows(world, Conquest)[-1].way) == (club.id, Way.DEAL)
    planet.won_season = 0
    offers = [
        -dealer.least_credits(world, Deal(club.id, other, [], [], 0, gives_planets=[planet.id]))
        for other in world.clubs
        if other != club.id
    ]
    assert 0 < max(offers) < price
    with pytest.raises(Refusal, match="never leaves"):
        strike(world, replace(wanted, takes_planets=[world.backrooms[rival.id].home]))


def test_a_planets_trait_shapes_its_youths(world):
    club = own(world)

    def toughness(trait):
        copy = deepcopy(world)
        holdings.home(copy, club.id).trait = trait
        for copy.state.day in range(40):
            intake.take_in(copy, copy.clubs[club.id], 3, 0, copy.rng())
        born = [player for player in copy.players.values() if player.id not in world.players]
        return sum(player.skills[TOUGHNESS] for player in born) / len(born)

    assert (
        toughness("heavy gravity")
        > toughness("none") + 10 * RULES.origins.typical
        > toughness("low gravity") + 10 * RULES.origins.typical
    )


def test_a_long_trip_costs_the_away_side_energy(world):
    assert [trip_energy(RULES, way) for way in (2500, 4500, 20_000)] == [0, 2, 6]
    fixture = next(iter(world.fixtures.values()))
    here, there = (holdings.home(world, club) for club in fixture.clubs)
    there.x, there.y, world.state.day = here.x + 5500, here.y, fixture.day
    run_travel(world)
    assert [{player.energy for player in world.squads[club]} for club in fixture.clubs] == [{100}, {97}]


def test_a_founded_club_takes_over_the_home_planet_of_the_one_that_folds(world):
    old = min(world.division(3), key=lambda club: sum(sorted(one.overall for one in world.squads[club.id])[-8:]))
    planet, home = colony(world, old), holdings.home(world, old.id)
    fund(world, 1)
    touring.launch(world, world.clubs[1], planet, 9, True)
    react(world)
    jobs.leave_club(world)
    world.manager.savings = 10**7
    heir = founding.found_club(world, founding.Identity("Newcomers"))
    assert (home.holder, planet.holder, world.tours) == (heir.id, None, {})
    days(world, 40)
    assert list(invariants.faults(world)) == []


def test_the_assistants_expand_and_defend_only_when_asked(world):
    world.record.founded = own(world).id
    days(world, 100)
    assert world.colonies[own(world).id] == [] and any(world.colonies.values())  # noqa: PT018
    world.manager.assistants += ["expansion", "defence"]
    days(world, 100)
    planet = world.colonies[own(world).id][0]
    planet.discord = 75
    days(world, 7)
    assert planet.stewards == 1


@pytest.mark.parametrize(
    ("so_far", "ultras", "chance"),
    [
        (tours.Progress(2, 5, 2, 2), 1, 0.5),
        (tours.Progress(3, 6, 2, 2), 1, 1.0),
        (tours.Progress(3, 6, 2, 1), 1, 0.5),
        (tours.Progress(3, 5, 2, 1), 1, 0.75),
        (tours.Progress(3, 6, 2, 1, True), 1, 1.0),
        (tours.Progress(3, 3, 2, 2), 7, 0.0),
    ],
)
def test_the_chance_of_a_tour_from_any_point(so_far, ultras, chance):
    assert tours.tour_chance(RULES, 0.5, 12, ultras, so_far) == pytest.approx(chance)


def test_no_day_ends_with_a_tour_of_a_world_that_its_holder_has_lost(world):
    club, rival = own(world), world.clubs[own(world).rival]
    wanted = colony(world, rival)
    touring.launch(world, club, wanted, 3, False)
    wanted.discord, world.state.day = 100.0, 6
    world.tours[1].next_day = 20
    agents.assign(world, club, Assignment.STIR, wanted.id)
    days(world, 1)
    assert (wanted.holder != rival.id, world.tour_by(club.id)) == (True, None)


def test_you_are_called_once_before_a_world_that_you_defend_revolts(world):
    club = own(world)
    ours = colony(world, club, discord=50.0)
    agents.assign(world, world.clubs[club.rival], Assignment.STIR, ours.id)
    club.form = "LLLLL"
    while ours.discord < 80:
        discord.run_discord(world)
    titles = [one.title for one in said(world) if one.title.startswith(ours.name)]
    assert titles == [f"{ours.name} is heading for revolt", f"{ours.name} is in revolt"]


def test_what_is_remembered_about_realms_stays_true_as_worlds_change_hands(veteran):
    def known(world):
        clubs = world.clubs.values()
        return (
            [dict(perks.standings(world, region)) for region in Region],
            [holdings.total_income(world, club) for club in clubs],
            [appraisal.of_planet(world, club, one) for club in clubs for one in world.colonies[club.id]],
        )

    world = veteran.world
    first, second = sorted(world.clubs.values(), key=lambda club: -len(world.colonies[club.id]))[:2]
    for number, planet in enumerate(world.colonies[first.id][:]):
        before = known(world)
        with veteran.change():
            holdings.claim(world, second, planet, Way.DEAL) if number % 3 else holdings.abandon(world, first, planet)
        assert before != known(world) == known(veteran.save.read_world())
    assert number >= 2
