"""Talks with other clubs, the transfer list, loans, and what the computer's clubs do among themselves."""

from collections import Counter
from dataclasses import replace
from functools import partial
from itertools import accumulate

import pytest
from msgspec.structs import replace as replace_struct

from shockball_desktop.career import invariants
from shockball_desktop.career.ai.market import club_plans, dealer, valuation
from shockball_desktop.career.finance import money
from shockball_desktop.career.founder import founding
from shockball_desktop.career.history import Entry
from shockball_desktop.career.market import deals, offers, talks, transfer_list
from shockball_desktop.career.market.prices import market_value
from shockball_desktop.career.market.state import Deal
from shockball_desktop.career.people import jobs, targets
from shockball_desktop.career.reactions import react
from shockball_desktop.domain.contract import Status
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.transfers import ClubPlan, MoveReason
from shockball_desktop.domain.wants import Want
from tests.builders import RULES, days, fund, own, rows, said, silence_rivals, until


@pytest.fixture
def rich(world):
    """It has money, and nobody else is shopping."""
    own(world).cash, world.manager.confidence = 200_000_000, 100
    silence_rivals(world)
    return world


def wanted(world, credits=0):
    """For the best player of a club in the user's division."""
    seller = next(club for club in world.division(3) if club is not own(world))
    star = max(world.squads[seller.id], key=lambda one: one.overall)
    return Deal(own(world).id, seller.id, [], [star.id], credits)


def night(world, count=1):
    """Only the talks move on."""
    for _ in range(count):
        talks.run_talks(world)
        react(world)
        world.state.day += 1


def long_contract(world, club):
    contracts = (offers.active_contract(world, one) for one in world.squads[club.id] if one is not world.me)
    return max((world.players[one.player] for one in contracts if one.seasons > 1), key=lambda one: one.overall)


def test_the_asking_price_is_agreed_next_morning_and_the_contract_goes_with_him(rich):
    club, deal = own(rich), wanted(rich)
    star, (asked, lowest) = rich.players[deal.takes[0]], talks.quote(rich, deal)
    old, deal.credits = offers.active_contract(rich, star), asked
    assert (0 < lowest < asked, {talks.quote(rich, deal) for _ in range(5)}) == (True, {(asked, lowest)})
    talks.propose(rich, deal)
    assert (star.club, club.cash, money.available(rich, club)) == (deal.receiver, 200_000_000, 200_000_000 - asked)
    night(rich)
    new = offers.active_contract(rich, star)
    assert (star.club, old.status, new.price, new.last_season) == (
        club.id,
        Status.TRANSFERRED,
        old.price,
        old.last_season,
    )
    assert (club.cash, rich.clubs[deal.receiver].cash) == (200_000_000 - asked, asked)


def test_a_price_that_they_will_not_discuss_is_refused_and_changes_nothing(rich):
    deal = wanted(rich)
    deal.credits = talks.quote(rich, deal).lowest - 1
    with pytest.raises(Refusal, match="will not discuss that price"):
        talks.propose(rich, deal)
    assert (rich.deals, money.available(rich, own(rich))) == ({}, 200_000_000)


def test_haggling_takes_days_and_a_refusal_ends_it_for_weeks(rich):
    deal = wanted(rich)
    asked, deal.credits = talks.quote(rich, deal)
    talks.propose(rich, deal)
    deal.reserve = asked - 1
    night(rich, 2)
    assert (deal.countered, rich.alerts) == (False, [])
    night(rich)
    assert (deal.countered, deal.credits, "stand by their price" in said(rich, rich.alerts)[0].title) == (
        True,
        asked,
        True,
    )
    talks.decline(rich, deal)
    assert len(set(talks.quote(rich, wanted(rich)))) == 1
    rich.state.day += RULES.deals.firm_days
    assert len(set(talks.quote(rich, wanted(rich)))) == 2


def test_a_club_gives_way_as_far_as_its_secret(rich):
    deal = wanted(rich)
    asked, lowest = talks.quote(rich, deal)
    deal.credits = asked - int((asked - lowest) * dealer.secret_give(rich, deal))
    talks.propose(rich, deal)
    night(rich, 3)
    assert (deal.status, own(rich).cash) == ("done", 200_000_000 - deal.credits)


@pytest.mark.parametrize("matched", [True, False])
def test_a_rival_who_steps_in_gets_the_player_unless_you_match_him(rich, matched):
    rich.rules = replace_struct(RULES, deals=replace_struct(RULES.deals, step_in=1.0))
    deal = wanted(rich)
    star = rich.players[deal.takes[0]]
    star.listed, star.skills, star.caps = MoveReason.DEBT, [70.0] * 6, [70.0] * 6
    rich.clubs[5].cash = 10**9
    deal.credits = asked = talks.quote(rich, deal).asked
    talks.propose(rich, deal)
    night(rich)
    assert (deal.rival, deal.credits > asked, star.club) == (5, True, deal.receiver)
    talks.accept(rich, deal) if matched else night(rich, RULES.deals.days_open)
    assert (star.club, rich.deals) == (own(rich).id if matched else 5, {})


def test_on_deadline_day_a_club_answers_at_once_and_then_the_list_is_cleared(rich):
    until(rich, lambda state: state.day == deals.deadline(rich))
    assert (rich.state.week, rich.state.day % 7, said(rich, rich.alerts)[-1].title) == (18, 6, "Deadline day")
    target = next(
        one
        for one in transfer_list.listed(rich)
        if one.listed is not MoveReason.MINUTES and len(rich.squads[one.club]) > 9
    )
    deal = Deal(own(rich).id, target.club, [], [target.id], 0)
    deal.credits = talks.quote(rich, deal).asked
    talks.propose(rich, deal)
    assert target.club == own(rich).id
    days(rich, 1)
    assert (transfer_list.listed(rich), rich.deals, deals.is_open(rich)) == ([], {}, False)


def test_a_starter_will_not_move_down_unless_he_is_listed_or_old(rich):
    star = max(rich.squads[1], key=lambda one: one.overall)
    star.age, star.listed = 25, None
    down = Deal(own(rich).id, 1, [], [star.id], 0)
    with pytest.raises(Refusal, match="will not move to a lower division"):
        talks.quote(rich, down)
    star.age = 30
    old = talks.quote(rich, down).asked
    star.listed = MoveReason.AGEING
    assert 0 < talks.quote(rich, down).asked < old


def test_a_player_is_worth_most_to_the_club_that_needs_him_and_less_if_he_is_hawked(world):
    star = max(world.squads[5], key=lambda one: one.overall)
    weak, strong = (valuation.Appraiser(world, world.clubs[club]) for club in (12, 2))
    assert weak.limit(star) > weak.limit(star, hawked=True) > 0
    assert weak.limit(star) > strong.limit(star)


def test_shopping_around_gives_offers_that_stand_and_none_for_the_injured(world):
    fund(world, *world.clubs)
    club = own(world)
    player = max((one for one in world.squads[club.id] if one is not world.me), key=lambda one: one.overall)
    found = talks.offers_for(world, club, player, loan=False)
    assert [one.credits for one in found] == sorted(one.credits for one in found) != []
    talks.propose(world, best := replace(found[0], credits=found[0].credits - 1))
    player.injury_days = 20
    night(world, 3)
    assert (best.status, player.club, talks.offers_for(world, club, player, loan=False)) == ("lapsed", club.id, [])
    assert "has been injured" in said(world, world.alerts)[0].body
    player.injury_days = 0
    talks.propose(world, best := talks.offers_for(world, club, player, loan=False)[0])
    assert player.club == best.receiver


def test_refusing_an_ambitious_players_move_up_hurts_him(rich):
    club = own(rich)
    player = long_contract(rich, club)
    player.want, player.traits, before = Want.WINNING, (), player.morale
    bid = deals.number_deal(rich, Deal(1, club.id, [], [player.id], 1))
    rich.deals[bid.id] = bid
    talks.decline(rich, bid)
    assert player.morale == before - RULES.deals.blocked


def test_a_lent_player_plays_for_the_borrower_and_comes_back_with_his_contract(rich):
    club, player = own(rich), long_contract(rich, own(rich))
    old, player.retire_age = offers.active_contract(rich, player), 99
    player.club_games = 57
    deals.make_deal(rich, Deal(club.id, 1, [player.id], [], 0, loan=True))
    assert player.club_games == 0
    assert (player.club, player.lent_by, player.owed_starts, money.available(rich, club)) == (1, club.id, 3, club.cash)
    for action in (offers.release, offers.first_season):
        with pytest.raises(Refusal, match="is on loan from"):
            action(rich, rich.clubs[1], player)
    until(rich, lambda state: state.season == 2)
    back = offers.active_contract(rich, player)
    assert (player.club, player.lent_by, back.price, back.last_season) == (club.id, None, old.price, old.last_season)
    assert (player.games >= 3, list(invariants.faults(rich)), deals.movable_contract(rich, player)) == (True, [], back)
    assert (player.club_games, player.games_for_lender) == (57, 0)
    paid = [(one.club, one.season, one.amount) for one in rows(rich, Entry) if one.player == player.id]
    assert paid == [(club.id, 2, -old.price)]


def test_a_lent_scholar_is_paid_by_the_borrower_and_returns_to_the_academy(rich):
    club = own(rich)
    scholar = max(rich.academies[club.id], key=lambda one: one.age)
    scholar.age, rich.clubs[1].cash = 18, 10_000_000
    deals.make_deal(rich, Deal(club.id, 1, [scholar.id], [], 0, loan=True))
    assert (scholar.club, rich.clubs[1].cash) == (1, 10_000_000 - market_value(RULES, scholar))
    until(rich, lambda state: state.season == 2)
    assert (scholar in rich.academies[club.id], scholar.club, list(invariants.faults(rich))) == (True, None, [])


def test_only_one_who_would_come_back_can_be_lent(rich):
    expiring = offers.unrenewed(rich, own(rich))[0]
    with pytest.raises(Refusal, match="would not come back"):
        transfer_list.put_on(rich, own(rich), expiring, loan=True)
    assert expiring.listed is None


def test_computer_clubs_trade_for_reasons_and_bid_for_yours(veteran):
    moves = veteran.export("transfers")
    sold = [one for one in moves if not one["loan"]]
    assert (len(sold) > 30, len(moves) - len(sold) > 8, len({one["why_sold"] for one in sold}) > 3) == (
        True,
        True,
        True,
    )
    voted = {
        one["season"] + 1: one["new"] for one in veteran.export("motions") if one["law"] == "window" and one["passed"]
    }
    deadlines = list(accumulate(range(1, 5), lambda last, season: voted.get(season, last), initial=18))
    assert all(1 <= one["week"] <= deadlines[one["season"]] and one["from_club"] != one["to_club"] for one in moves)
    fees = Counter(
        (one["season"], one["week"], one["club"], one["player"], one["amount"]) for one in veteran.export("ledger")
    )
    assert all(
        fees[one["season"], one["week"], one["from_club"], one["player"], one["fee"]] for one in sold if one["fee"]
    )
    assert sum(one["body"].count("and would take over his contract") for one in veteran.export("news")) >= 6


def test_a_club_in_debt_plans_to_cut_costs_and_lists_its_dearest(world):
    club = world.clubs[1]
    club.cash = -1
    club_plans.choose_plans(world)
    reasons = [one.listed for one in world.squads[1]]
    assert (world.desks[1].plan, reasons.count(MoveReason.DEBT)) == (ClubPlan.CUT_COSTS, 2)


def test_a_loan_is_off_if_he_is_hurt_before_the_answer(world):
    fund(world, *world.clubs)
    player = long_contract(world, own(world))
    player.skills = player.caps = [60.0] * 6
    deal = talks.offers_for(world, own(world), player, loan=True)[0]
    deal.credits -= 1
    talks.propose(world, deal)
    player.injury_days = 30
    night(world, 3)
    assert (deal.status, player.lent_by) == ("lapsed", None)


def test_a_rival_cannot_be_shaken_off_by_changing_the_terms(rich):
    deal = deals.number_deal(rich, wanted(rich, 9_000_000))
    deal.countered, deal.rival, rich.deals[deal.id] = True, 5, deal
    sweetened = replace(wanted(rich), gives=[long_contract(rich, own(rich)).id])
    sweetened.credits = talks.quote(rich, sweetened).asked
    with pytest.raises(Refusal, match="have stepped in"):
        talks.propose(rich, sweetened)


def test_a_manager_who_joins_a_full_club_does_not_push_out_a_borrowed_player(rich):
    scholar = rich.academies[2][0]
    scholar.age, rich.clubs[1].cash = 18, 10**9
    deals.make_deal(rich, Deal(2, 1, [scholar.id], [], 0, loan=True))
    for player in rich.squads[None][:2]:
        offers.make_offer(rich, rich.clubs[1], player, 40_000_000)
    days(rich, 4)
    jobs.take_charge(rich, rich.clubs[1])
    assert (scholar.club, len(rich.squads[1]), list(invariants.faults(rich))) == (1, 14, [])


def test_a_player_goes_home_when_the_club_that_borrowed_him_folds(rich):
    jobs.leave_club(rich)
    doomed, player = min(rich.division(3), key=partial(targets.strength, rich)), long_contract(rich, rich.clubs[1])
    player.skills, last = [20.0] * 6, offers.active_contract(rich, player).last_season
    deals.make_deal(rich, Deal(1, doomed.id, [player.id], [], 0, loan=True))
    rich.manager.savings = 10**7
    founding.found_club(rich, founding.Identity("Newcomers"))
    back = offers.active_contract(rich, player)
    assert (doomed.division, back.club, back.last_season, list(invariants.faults(rich))) == (0, 1, last, [])


@pytest.mark.parametrize(
    ("offer", "ends"), [(-10_300_000, ("open", -10_090_000)), (-10_900_000, ("declined", -10_900_000))]
)
def test_a_buyer_meets_a_near_miss_half_way_and_walks_away_from_greed(rich, offer, ends):
    rich.clubs[1].cash = 10**8
    deal = deals.number_deal(rich, Deal(own(rich).id, 1, [long_contract(rich, own(rich)).id], [], offer))
    deal.asked, deal.reserve, rich.deals[deal.id] = -10_000_000, -10_200_000, deal
    night(rich)
    assert (deal.status, deal.credits) == ends


def test_the_pay_of_a_borrowed_scholar_is_shown_and_held_back(career):
    with career.change() as world:
        scholar = world.academies[1][0]
        scholar.age, scholar.listed = 18, MoveReason.MINUTES
    cash, pay = career.own_club().cash, market_value(RULES, scholar)
    career.commands.propose(1, [], [scholar.id], loan=True)
    assert (career.queries.market.listing(scholar.id).cost, career.queries.office.budget().available) == (
        pay,
        cash - pay,
    )
