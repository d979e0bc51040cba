"""Free agents who choose, ceilings, and talks about renewals."""

import pytest

from shockball_desktop.career.ai.market import valuation
from shockball_desktop.career.finance import forecast, money
from shockball_desktop.career.history import Reason
from shockball_desktop.career.market import offers, renewal_talks
from shockball_desktop.career.market.appeal import appeal_of
from shockball_desktop.career.market.demands import least_offer
from shockball_desktop.career.market.prices import going_rate, market_value
from shockball_desktop.career.news.message import Message
from shockball_desktop.career.people.bosses import boss_of
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.squad import promises
from shockball_desktop.domain.chance import stable_hash
from shockball_desktop.domain.contract import Pledge, Status
from shockball_desktop.domain.errors import Refusal, refusal_of
from shockball_desktop.domain.staff import StaffPost
from shockball_desktop.domain.transfers import MoveReason
from shockball_desktop.domain.wants import Want
from tests.builders import RULES, days, free_agent, fund, ordinary_staff, own, rows, silence_rivals, until


@pytest.fixture
def quiet(world):
    silence_rivals(world)
    ordinary_staff(world)
    own(world).cash = 70_000_000
    return world


def rival_offer(world, player, price, club=1):
    world.clubs[club].cash = 10**8
    offer = offers.make_offer(world, world.clubs[club], player, price)
    world.clubs[club].cash = price
    return offer


def expiring(world):
    player = max(offers.unrenewed(world, own(world)), key=lambda one: one.overall)
    player.age, player.retire_age, player.content = 27, 35, 40.0
    player.caps = player.skills = [60.0] * 6
    return player


@pytest.mark.parametrize(("want", "chooses"), [(Want.HOME, "us"), (Want.MONEY, "them"), (Want.WINNING, "them")])
def test_a_player_with_several_offers_chooses_by_what_he_wants(quiet, want, chooses):
    club, player = own(quiet), free_agent(quiet)
    player.want, player.home_club = want, club.id
    quiet.manager.reputation = boss_of(quiet, 5).reputation
    theirs = rival_offer(quiet, player, 20_000_000, 5)
    ours = offers.make_offer(quiet, club, player, 19_000_000)
    days(quiet, 4)
    assert [one.status is Status.ACTIVE for one in (ours, theirs)] == [chooses == "us", chooses == "them"]


def test_the_form_gives_the_rank_of_an_offer_and_its_reasons(career):
    with career.change() as world:
        player = free_agent(world)
        player.want, player.home_club, player.old_friend = Want.HOME, own(world).id, world.me.id
        money.pay(world, own(world), 50_000_000, Reason.DEBUG)
        fund(world, 1)
        offers.make_offer(world, world.clubs[1], player, 20_000_000)
    low, high = (career.queries.market.preview_offer(player.id, price) for price in (10_000_000, 30_000_000))
    reasons = {one.text: one.size for one in low.factors}
    assert (low.rank, high.rank, reasons["Close to home"], reasons["A low division"]) == (2, 1, 15, -5)
    assert (reasons[f"His friendship with {world.me.name}"], low.value) == (8, 100_000 * (100 + sum(reasons.values())))


def test_a_ceiling_raises_an_offer_just_enough_and_no_further_than_itself(quiet):
    club, player = own(quiet), free_agent(quiet)
    first = offers.make_offer(quiet, club, player, 12_000_000, ceiling=25_000_000)
    theirs = rival_offer(quiet, player, 15_000_000)
    raised = offers.pending_offers(quiet, player)[0]
    assert (first.status, first.price, raised.club, quiet.alerts) == (Status.WITHDRAWN, 12_000_000, club.id, [])
    assert 0 < raised.value - theirs.value < 30_000
    rival_offer(quiet, player, 40_000_000, 2)
    assert (raised.status, [one.happening.kind for one in quiet.alerts]) == (Status.PENDING, ["outbid"])
    assert "That is above your ceiling of 25,000,000." in quiet.alerts[0].words(str).body
    with pytest.raises(Refusal, match="ceiling of 1 is under the price"):
        offers.make_offer(quiet, club, player, 30_000_000, ceiling=1)


def test_a_ceiling_never_spends_more_than_is_available(quiet):
    club, player = own(quiet), free_agent(quiet)
    club.cash = 13_000_000
    offers.make_offer(quiet, club, player, 12_000_000, ceiling=60_000_000)
    theirs = rival_offer(quiet, player, 20_000_000)
    assert (offers.pending_offers(quiet, player)[0], money.available(quiet, club)) == (theirs, 1_000_000)
    assert "within your ceiling, but your budget did not stretch" in quiet.alerts[0].words(str).body


def test_a_promise_in_an_offer_is_owed_once_he_has_signed(quiet):
    club, player = own(quiet), min(quiet.squads[None], key=lambda one: one.overall)
    plain, promised = (appeal_of(quiet, club, player, 1, pledge) for pledge in (None, Pledge.PLACE))
    offers.make_offer(quiet, club, player, market_value(RULES, player), pledge=Pledge.PLACE)
    days(quiet, 4)
    assert (promised > plain, player.owed_starts, quiet.rooms[club.id].promise_to(player.id).seasonal) == (
        True,
        3,
        True,
    )


def test_a_star_is_not_left_for_the_taking_in_mid_season(world):
    until(world, lambda state: state.week == 12)
    star = free_agent(world)
    star.skills, star.caps, star.injury_days = [76.0] * 6, [76.0] * 6, 0
    days(world, 10)
    assert offers.active_contract(world, star).price > 0.6 * going_rate(RULES, star.overall)


def test_no_price_depends_on_hidden_potential(quiet):
    club, agent, ours, theirs = (
        own(quiet),
        min(quiet.squads[None], key=lambda one: one.age),
        expiring(quiet),
        quiet.squads[9 + (own(quiet).id == 9)][0],
    )
    ours.age = theirs.age = 20

    def prices():
        asked = valuation.Appraiser(quiet, quiet.clubs[theirs.club]).ask(theirs, club)
        return least_offer(quiet, club, agent, 3), least_offer(quiet, club, ours, 3), asked

    theirs.listed = MoveReason.SURPLUS
    before = prices()
    for player in (agent, ours, theirs):
        player.potentials = [min(100.0, cap + 30) for cap in player.caps]
    assert prices() == before


def test_no_starter_is_priced_by_his_own_or_a_team_mates_hidden_potential(quiet):
    club, seller = own(quiet), quiet.clubs[9 + (own(quiet).id == 9)]

    def prices():
        return [valuation.Appraiser(quiet, seller).ask(one, club) for one in quiet.squads[seller.id]]

    before = prices()
    for player in quiet.squads[seller.id]:
        potentials, player.potentials = player.potentials, [100.0] * 6
        assert prices() == before
        player.potentials = potentials


def test_places_that_are_offered_with_contracts_cannot_be_promised_to_the_squad_as_well(quiet):
    club = own(quiet)
    reserve = next(one for one in quiet.squads[club.id] if one is not quiet.me)
    reserve.benched = 2
    for spare in [one for one in quiet.squads[club.id] if one not in (reserve, quiet.me)][:4]:
        offers.set_free(quiet, spare)
    for player in sorted(quiet.squads[None], key=lambda one: one.overall)[:4]:
        promises.check_promise(quiet, reserve, Pledge.PLACE)
        offers.make_offer(quiet, club, player, market_value(RULES, player), pledge=Pledge.PLACE)
    with pytest.raises(Refusal, match="Every place in the second line"):
        promises.check_promise(quiet, reserve, Pledge.PLACE)


@pytest.mark.parametrize(("beyond", "allowed"), [(0, True), (1, False)])
def test_promotion_is_promised_until_half_way_whether_or_not_a_contract_comes_with_it(world, beyond, allowed):
    club, played = own(world), world.state.clubs_per_division - 1 + beyond
    player = next(one for one in world.squads[club.id] if one is not world.me)
    player.want = Want.WINNING
    for fixture in [one for one in world.fixtures.values() if club.id in one.clubs and one.division][:played]:
        fixture.home_goals = fixture.away_goals = 0
    alone = refusal_of(lambda: promises.check_promise(world, player, Pledge.PROMOTION))
    in_offer = refusal_of(lambda: offers.check_pledge(world, club, player, Pledge.PROMOTION, 1))
    assert (not alone, not in_offer) == (allowed, allowed)


def test_a_player_takes_anything_down_to_his_secret_least(quiet):
    club, player = own(quiet), expiring(quiet)
    asks = least_offer(quiet, club, player, 2)
    lowest = 1 - RULES.renewals.most_give * stable_hash(1, 1, player.id, club.id)
    assert not renewal_talks.haggle(quiet, club, player, int(asks * lowest) - 50_000, 2)
    assert asks * lowest < least_offer(quiet, club, player, 2) < asks
    assert renewal_talks.haggle(quiet, club, player, price := int(asks * lowest) + 20_000, 2)
    assert [(one.price, one.status) for one in quiet.player_contracts[player.id]][-1] == (price, Status.ACCEPTED)


def test_when_his_patience_runs_out_he_asks_more_and_stops_bargaining(quiet):
    club, player = own(quiet), expiring(quiet)
    asks, morale = least_offer(quiet, club, player, 1), player.morale
    assert not renewal_talks.haggle(quiet, club, player, int(0.7 * asks), 1)
    assert (least_offer(quiet, club, player, 1), player.morale < morale) == (
        pytest.approx(1.1 * asks, abs=20_000),
        True,
    )
    with pytest.raises(Refusal, match="stopped bargaining"):
        renewal_talks.haggle(quiet, club, player, asks, 1)
    assert renewal_talks.haggle(quiet, club, player, least_offer(quiet, club, player, 1), 1)


def test_a_promise_that_he_cares_about_and_a_good_agent_lower_his_price(quiet):
    club, player = own(quiet), expiring(quiet)
    player.want, asks = Want.WINNING, least_offer(quiet, club, player, 1)
    assert [
        least_offer(quiet, club, player, 1, one) / asks for one in (Pledge.PROMOTION, Pledge.PLACE)
    ] == pytest.approx([0.92, 1], abs=0.002)
    quiet.posts[club.id, StaffPost.AGENT].talents = (50.0, 100.0)
    assert least_offer(quiet, club, player, 1) / asks == pytest.approx(0.95, abs=0.002)


@pytest.mark.parametrize("delegated", [False, True])
def test_whoever_will_leave_is_named_weeks_ahead(world, delegated):
    world.manager.assistants += [Area.CONTRACTS.value] * delegated
    world.manager.confidence = 100
    until(world, lambda state: state.week == 17)
    (letter,) = [one.happening for one in rows(world, Message) if one.happening.kind == "contracts_reviewed"]
    until(world, lambda state: state.season == 2)
    (gone,) = [one.happening.players for one in rows(world, Message) if one.happening.kind == "contracts_expired"]
    warned = {
        one
        for row in rows(world, Message)
        if row.happening.kind == "contracts_reviewed"
        for one in row.happening.players
    }
    assert (set(gone) <= warned, letter.can_sell, len(letter.advice)) == (True, True, len(letter.players))


def test_the_lowest_cash_foresees_a_debt_at_the_turn(quiet):
    club = own(quiet)
    until(quiet, lambda state: state.reviewed)
    club.cash = money.committed(quiet, club, 2) + 2_000_000
    quiet.agendas[club.id].due = 10**6
    foreseen = forecast.lowest_cash(quiet, club)
    assert forecast.lowest_cash(quiet, club, 1_000_000, 500_000) == (
        foreseen.this_season - 1_000_000,
        foreseen.next_season - 1_500_000,
    )
    until(quiet, lambda state: state.season == 2)
    assert foreseen.next_season == pytest.approx(club.cash, abs=100_000)
