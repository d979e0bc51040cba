"""Development, money, deals, the board, assistants, and life as a player."""

import pytest

from shockball_desktop.career import invariants
from shockball_desktop.career.ai.market import dealer
from shockball_desktop.career.finance import debt, facilities, money
from shockball_desktop.career.founder.founding import Identity
from shockball_desktop.career.history import Entry, Reason
from shockball_desktop.career.market import deals, offers, talks
from shockball_desktop.career.market.prices import market_value
from shockball_desktop.career.market.state import Deal
from shockball_desktop.career.new_world import found_world
from shockball_desktop.career.news.message import Message
from shockball_desktop.career.options import Options
from shockball_desktop.career.people import jobs, targets
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.players.development import grow, work_done
from shockball_desktop.domain.club import Facility
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.wants import Want
from tests.builders import (
    RULES,
    SHIPPED,
    days,
    delegate_all,
    doom,
    free_agent,
    noted,
    own,
    player,
    rows,
    said,
    silence_rivals,
    until,
)


def best(world, club):
    return max(world.squads[club], key=lambda one: one.overall)


def weakest(world, count):
    return sorted((one for one in world.squads[own(world).id] if one is not world.me), key=lambda one: one.overall)[
        :count
    ]


def deal(world, club, gives=(), takes=(), credits=0):
    return Deal(own(world).id, club, [one.id for one in gives], [one.id for one in takes], credits)


def test_caps_climb_with_work_and_minutes_and_fall_with_age():
    def cap_after(points=0, minutes=0, pace=1.0, **changes):
        one = player(caps=[50.0] * 6, **changes)
        grow(RULES, one, pace * work_done(RULES, points, minutes))
        return one.caps[0], one.skills[0]

    trained, full = cap_after(10)[0], cap_after(10, 35)[0]
    assert cap_after()[0] == 50 < trained < full < cap_after(10, 35, 1.3)[0]
    assert full == pytest.approx(50 + 50 * 0.01)
    assert cap_after(age=34) == pytest.approx((49.865, 49.865))


def test_morale_moves_both_ways(world):
    winners, losers = world.clubs[1], world.clubs[2]
    winners.form, losers.form = "WWWWW", "LLLLL"
    for one in world.players.values():
        one.traits, one.want = (), Want.WINNING
    for agenda in world.agendas.values():
        agenda.due = 99
    for manager in world.rival_managers.values():
        manager.touch = 0.0
    happy, unhappy = list(world.squads[1]), list(world.squads[2])
    days(world, 21)
    happy, unhappy = ([one for one in squad if one.joined == 0] for squad in (happy, unhappy))
    assert min(one.morale for one in happy) > 55 > 45 > max(one.morale for one in unhappy)


def test_the_gate_is_the_crowd_times_the_price_and_the_price_matters(world):
    club = own(world)
    club.levels[0] = 5
    takings = [money.crowd(world, club, ticket=price) * price for price in (20, 75, 300)]
    assert takings[1] > max(takings[0], takings[2])
    until(world, lambda state: state.week == 12)
    gates = [
        one.attendance * 75
        for one in sorted(world.fixtures.values(), key=lambda one: one.day)
        if one.home == club.id and one.played
    ]
    assert [
        entry.amount for entry in rows(world, Entry) if (entry.club, entry.reason) == (club.id, Reason.GATE)
    ] == gates


def test_building_costs_what_it_says_and_selling_returns_less(world):
    club = own(world)
    club.cash = 20_000_000
    facilities.build(world, club, Facility.STADIUM)
    assert (club.cash, money.seats(RULES, club)) == (13_000_000, 39_000)
    club.cash = 6_000_000
    with pytest.raises(Refusal, match="costs 11,000,000"):
        facilities.build(world, club, Facility.STADIUM)
    facilities.sell(world, club, Facility.STADIUM)
    assert (club.cash, club.levels) == (8_800_000, [1, 1, 1])


def test_a_rescue_clears_the_debt_and_takes_more_than_it_gives(world):
    club = own(world)
    prices = {one.id: offers.active_contract(world, one).price for one in world.squads[club.id]}
    club.cash = -10_000_000
    debt.rescue(world, club)
    assert (club.cash, world.manager.confidence) == (0, 40)
    assert sum(price for number, price in prices.items() if world.players[number].club is None) >= 15_000_000
    with pytest.raises(Refusal, match="not in debt"):
        debt.rescue(world, club)


def test_weak_players_do_not_lower_a_stars_price(world):
    star = best(world, 1)
    assert dealer.least_credits(world, deal(world, 1, weakest(world, 3), [star])) >= dealer.least_credits(
        world, deal(world, 1, takes=[star])
    )


def test_nobody_pays_for_an_injured_player(world):
    mine = max(weakest(world, 11), key=lambda one: one.overall)
    buyer = min(
        (club for club in world.division(3) if club is not own(world)), key=lambda club: targets.strength(world, club)
    )
    assert dealer.least_credits(world, deal(world, buyer.id, [mine])) < 0
    mine.injury_days = 20
    assert dealer.least_credits(world, deal(world, buyer.id, [mine])) >= 0


def test_a_signing_cannot_be_resold_in_the_same_season(world):
    silence_rivals(world)
    signing = free_agent(world)
    offers.make_offer(world, own(world), signing, market_value(RULES, signing))
    days(world, 4)
    with pytest.raises(Refusal, match="joined his club this season"):
        deals.check_deal(world, deal(world, 1, [signing]))


def test_deals_close_after_week_18(world):
    until(world, lambda state: state.week == 19)
    with pytest.raises(Refusal, match="closed after week 18"):
        deals.check_deal(world, deal(world, 1, weakest(world, 1)))


def test_a_failing_manager_loses_his_club_and_takes_another(world):
    lost = own(world)
    until(world, lambda state: state.week == 26)
    doom(world)
    until(world, lambda state: state.reviewed)
    assert (world.manager.club, len(world.manager.job_offers), lost.id in world.manager.job_offers) == (None, 3, False)
    with pytest.raises(Refusal, match="not offered"):
        jobs.take_job(world, lost.id)
    job = world.manager.job_offers[0]
    jobs.take_job(world, job)
    until(world, lambda state: state.season == 2 and state.week == 2)
    assert (world.manager.club, world.me.club, list(invariants.faults(world))) == (job, job, [])


def test_assistants_report_and_keep_to_their_limits():
    world = found_world(Options(1, found=Identity("Mine")), list(SHIPPED.values()))
    delegate_all(world)
    world.manager.most_price, world.manager.least_cash = 6_000_000, 20_000_000
    for _ in range(40):
        days(world, 1)
        assert money.available(world, own(world)) >= 20_000_000
        assert max(one.price for one in world.club_contracts[own(world).id] if one.player != world.me.id) <= 6_000_000
    assert len(world.squads[own(world).id]) >= 8
    own(world).cash += 30_000_000
    days(world, 3)
    areas = {getattr(note, "area", None) for note in noted(world)}
    assert areas >= {Area.TRAINING, Area.MATCH_DAY, Area.CONTRACTS, Area.SCOUTING}
    weeks = [one.week for one in rows(world, Message) if one.happening.kind == "week_reported"]
    assert weeks == sorted(set(weeks))


def test_the_owner_carries_on_when_his_player_retires(world):
    me, club = world.me, own(world)
    me.retire_age, world.manager.confidence = me.age + 1, 100
    until(world, lambda state: state.season == 2 and state.week == 5)
    assert (world.me, me.retired, world.manager.club, list(invariants.faults(world))) == (None, 1, club.id, [])
    assert world.manager.savings > 0


def test_a_rescue_takes_buildings_when_the_players_have_gone(world):
    club = own(world)
    for one in weakest(world, 11):
        offers.release(world, club, one)
    club.cash, club.levels = -13_000_000, [3, 3, 1]
    debt.rescue(world, club)
    assert (club.cash, club.levels) == (0, [1, 2, 1])


def test_cash_cannot_be_carried_to_a_new_job(world):
    own(world).cash, world.manager.confidence = 200_000_000, 100
    with pytest.raises(Refusal, match="mostly a gift"):
        talks.propose(world, deal(world, 5, weakest(world, 1), credits=150_000_000))
    until(world, lambda state: state.reviewed)
    world.manager.job_offers = [5]
    until(world, lambda state: state.season == 2)
    assert world.manager.job_offers == []


def test_fans_remember_the_prices_that_they_paid(world):
    club = own(world)
    fans, club.ticket = club.fans, 150
    until(world, lambda state: state.week == 26)
    assert club.fans < 0.9 * fans


def test_a_short_squad_stops_the_calendar_in_pre_season():
    world = found_world(Options(1, clubs=4, found=Identity("Mine")), list(SHIPPED.values()))
    days(world, 7)
    assert [alert.title for alert in said(world, world.alerts)] == ["The squad is short of players"]


@pytest.mark.parametrize("seed", [8, 9, 35])
def test_only_the_opening_dilemma_stops_a_new_career_before_its_first_match(seed):
    world = found_world(Options(seed, stars=300), list(SHIPPED.values()))
    days(world, 26)
    assert [alert.happening.topic for alert in world.alerts] == ["the_old_quarrel"]
