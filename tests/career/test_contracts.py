import pytest

from shockball_desktop.career.competitions.matchday import set_lineup
from shockball_desktop.career.finance import money
from shockball_desktop.career.history import Entry, Reason
from shockball_desktop.career.market import offers
from shockball_desktop.career.market.demands import least_offer
from shockball_desktop.career.market.prices import expected_change, going_rate, least_price, market_value
from shockball_desktop.career.people import ownership
from shockball_desktop.domain.contract import Status
from shockball_desktop.domain.errors import Refusal
from tests.builders import RULES, days, free_agent, own, rows, said, silence_rivals, until


@pytest.fixture
def alone(world):
    """The user's club is rich, and the only one that can bid."""
    silence_rivals(world)
    own(world).cash = 70_000_000
    return world


def expiring(world):
    club = own(world)
    return next(player for player in offers.unrenewed(world, club) if player.retire_age - player.age > 3)


def test_a_player_with_no_skill_at_all_still_has_a_price(alone):
    player = free_agent(alone)
    player.skills, player.leadership = [0.0] * len(player.skills), 0.0
    assert (market_value(RULES, player), going_rate(RULES, 0), least_price(RULES, player, 0, 1)) == (1, 1, 1)
    with pytest.raises(Refusal, match="under his market value"):
        offers.make_offer(alone, own(alone), player, 0)


def test_an_offer_with_no_rival_goes_from_pending_to_accepted_to_active(alone):
    club, player = own(alone), free_agent(alone)
    offer = offers.make_offer(alone, club, player, market_value(RULES, player))
    states = []
    for _ in range(4):
        assert (club.cash, money.available(alone, club), player.club) == (70_000_000, 70_000_000 - offer.price, None)
        with pytest.raises(Refusal, match="Only an Active player"):
            set_lineup(alone, club, (player.id, *[None] * 10))
        days(alone, 1)
        states.append(offer.status)
    assert states == [Status.PENDING, Status.PENDING, Status.ACCEPTED, Status.ACTIVE]
    paid = offer.price * (210 - 3) // 210
    assert (offer.seasons, player.club, player.account) == (1, club.id, paid // 5)
    assert club.cash == money.available(alone, club) == 70_000_000 - paid


@pytest.mark.parametrize(
    ("price", "seasons", "says"),
    [
        (lambda value: value - 1, 1, "under his market value"),
        (lambda value: value + 0.5, 1, "whole number"),
        (lambda value: 70_000_001, 1, "over the Available Budget of 70,000,000"),
        (lambda value: value, 3, "expects to be worth"),
        (lambda value: 3 * value, 4, "from 1 to 3"),
        (lambda value: 3 * value, 0, "from 1 to 3"),
    ],
)
def test_a_bad_offer_names_its_rule_and_changes_nothing(alone, price, seasons, says):
    player, before = free_agent(alone), dict(alone.contracts)
    with pytest.raises(Refusal, match=says):
        offers.make_offer(alone, own(alone), player, price(market_value(RULES, player)), seasons)
    assert alone.contracts == before


def test_the_whole_available_budget_may_be_offered_but_only_once(alone):
    first, second = alone.squads[None][:2]
    offer = offers.make_offer(alone, own(alone), first, 70_000_000)
    with pytest.raises(Refusal, match="Available Budget of 0"):
        offers.make_offer(alone, own(alone), second, market_value(RULES, second))
    offers.withdraw(alone, offer)
    assert (offer.status, money.available(alone, own(alone))) == (Status.WITHDRAWN, 70_000_000)


def test_another_clubs_player_cannot_be_offered_a_contract(alone):
    with pytest.raises(Refusal, match="Propose a deal"):
        offers.make_offer(alone, own(alone), alone.squads[1][0], 60_000_000)


def test_a_new_offer_replaces_the_old_one(alone):
    player = free_agent(alone)
    first, second = (offers.make_offer(alone, own(alone), player, price) for price in (50_000_000, 60_000_000))
    assert (first.status, first.price, second.status) == (Status.WITHDRAWN, 50_000_000, Status.PENDING)
    assert money.available(alone, own(alone)) == 10_000_000


def test_a_bargain_is_outbid_and_the_rejected_bid_is_refunded(world):
    club, player = own(world), free_agent(world)
    cash, offer = club.cash, offers.make_offer(world, club, player, market_value(RULES, player))
    days(world, 1)
    assert offers.pending_offers(world, player)[0].price > offer.price
    assert [alert.title for alert in said(world, world.alerts)] == [f"Outbid for {player.name}"]
    days(world, 3)
    assert (offer.status, club.cash, money.available(world, club)) == (Status.REJECTED, cash, cash)


def test_a_renewal_waits_for_the_turn_and_later_seasons_are_paid_as_they_start(alone):
    club, player = own(alone), expiring(alone)
    old = offers.active_contract(alone, player)
    new = offers.make_offer(alone, club, player, least_offer(alone, club, player, 2), 2)
    until(alone, lambda state: state.days_left == 1)
    assert (old.status, new.status, new.first_season) == (Status.ACTIVE, Status.ACCEPTED, 2)
    with pytest.raises(Refusal, match="already accepted"):
        offers.make_offer(alone, club, player, 30_000_000)
    days(alone, 1)
    assert (old.status, new.status, player.club) == (Status.EXPIRED, Status.ACTIVE, club.id)
    until(alone, lambda state: state.season == 3 and state.week == 2)
    paid = [(entry.season, entry.week, entry.amount) for entry in rows(alone, Entry) if entry.player == player.id]
    assert paid == [(2, 1, -new.price), (3, 1, -new.price)]


def test_an_unrenewed_player_has_left_by_the_seasons_first_morning(alone):
    player = expiring(alone)
    until(alone, lambda state: state.days_left == 1)
    assert player.club == own(alone).id
    days(alone, 1)
    assert player.club is None
    assert "Contracts have expired" in [message.title for message in said(alone)]


def test_a_released_players_money_stays_owed(alone):
    club = own(alone)
    contract = next(one for one in alone.club_contracts[club.id] if one.seasons == 2)
    player = alone.players[contract.player]
    offers.release(alone, club, player)
    assert (player.club, club.cash) == (None, 70_000_000)
    until(alone, lambda state: state.season == 2 and state.week == 2)
    assert [entry.amount for entry in rows(alone, Entry) if (entry.club, entry.player) == (club.id, player.id)] == [
        -contract.price
    ]


def test_later_seasons_count_against_what_may_be_promised(alone):
    with pytest.raises(Refusal, match=r"would owe .* in season 2"):
        offers.make_offer(alone, own(alone), free_agent(alone), 69_000_000, 2)


def test_a_squad_holds_fourteen_counting_offers(alone):
    first, second, third = alone.squads[None][:3]
    for player in (first, second):
        offers.make_offer(alone, own(alone), player, market_value(RULES, player))
    with pytest.raises(Refusal, match="more than 14"):
        offers.make_offer(alone, own(alone), third, market_value(RULES, third))


def test_the_bonus_can_be_cashed_out_only_when_the_season_ends(alone):
    bonus = alone.me.account
    assert bonus == offers.active_contract(alone, alone.me).price // 5
    with pytest.raises(Refusal, match="until the season ends"):
        ownership.cash_out(alone)
    until(alone, lambda state: state.reviewed)
    ownership.cash_out(alone)
    assert (alone.me.account, alone.manager.savings) == (0, bonus)
    ownership.invest(alone, own(alone))
    assert (rows(alone, Entry)[-1].reason, rows(alone, Entry)[-1].amount, alone.manager.savings) == (
        Reason.OWNER,
        bonus,
        0,
    )


def test_the_owners_player_is_paid_his_market_value_each_season(alone):
    until(alone, lambda state: state.season == 2)
    value = market_value(RULES, alone.me)
    days(alone, 1)
    contract = offers.active_contract(alone, alone.me)
    assert (contract.price, contract.first_season, contract.club) == (value, 2, own(alone).id)


def test_stars_cost_steeply_more():
    assert going_rate(RULES, 58) / going_rate(RULES, 48) > 1.8
    assert going_rate(RULES, 70) / going_rate(RULES, 48) > 3.5


def test_a_seasons_first_morning_shows_no_money_that_is_already_owed(alone):
    until(alone, lambda state: state.season == 2)
    budget, squad = money.available(alone, own(alone)), list(alone.squads[own(alone).id])
    days(alone, 1)
    assert (money.available(alone, own(alone)), alone.squads[own(alone).id]) == (budget, squad)


def test_a_star_cannot_be_held_off_the_market(alone):
    club, (held, dropped) = own(alone), alone.squads[None][:2]
    offers.make_offer(alone, club, held, 30_000_000)
    withdrawn = offers.make_offer(alone, club, dropped, 30_000_000)
    days(alone, 1)
    with pytest.raises(Refusal, match="cannot be lower"):
        offers.make_offer(alone, club, held, 20_000_000)
    again = offers.make_offer(alone, club, held, 30_000_000)
    offers.withdraw(alone, withdrawn)
    with pytest.raises(Refusal, match="listen again in 14 days"):
        offers.make_offer(alone, club, dropped, 30_000_000)
    days(alone, 2)
    assert again.status is Status.ACCEPTED


def test_a_slip_can_be_taken_back_on_the_same_day(alone):
    club, player = own(alone), free_agent(alone)
    offers.make_offer(alone, club, player, 65_000_000)
    offers.withdraw(alone, offers.make_offer(alone, club, player, 56_000_000))
    assert offers.make_offer(alone, club, player, market_value(RULES, player)).status is Status.PENDING


def test_a_long_contract_never_costs_less_than_its_seasons_are_worth(world):
    for player in (one for one in world.players.values() if not one.reserved_by):
        rates = [going_rate(RULES, player.overall + expected_change(RULES, player, ahead)) for ahead in range(3)]
        assert 3 * least_price(RULES, player, 0, 3) >= sum(rates)
