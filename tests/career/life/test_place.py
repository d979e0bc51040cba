"""A player's place, his contracts and his moves."""

import pytest

from shockball_desktop import ShockballError
from shockball_desktop.career.life import place, suitors
from shockball_desktop.career.market import offers
from shockball_desktop.career.new_world import found_world
from shockball_desktop.career.news.kinds.competitions import CupDrawn
from shockball_desktop.career.options import Options
from shockball_desktop.career.people import jobs
from shockball_desktop.career.people.bosses import rival_at
from shockball_desktop.career.people.club_state import Manner
from shockball_desktop.career.squad import promises
from shockball_desktop.domain.contract import Pledge
from shockball_desktop.domain.tactics import Role
from tests.builders import SHIPPED, fund, rate


@pytest.fixture
def reserve(signed):
    """He has no promise, and is far from the team. It is the morning of the first match."""
    signed.advance(days=25, assistants=False)
    with signed.change() as world:
        room, world.me.owed_starts = world.rooms[world.followed], 0
        room.promises.remove(room.promise_to(world.me.id))
        fund(world, *world.clubs)
    rate(signed, 20)
    return signed


def manner(career, name):
    with career.change() as world:
        rival_at(world, world.followed).manner = Manner(name)


def test_his_first_offers_are_a_place_at_a_weak_club_or_more_pay_at_a_better_one(rookie):
    weak, *others = rookie.queries.suitors.all()
    grand = max(others, key=lambda one: one.contract.price)
    assert (weak.contract.pledge, grand.contract.pledge, grand.contract.price > 1.25 * weak.contract.price) == (
        "place",
        None,
        True,
    )
    assert (grand.division, grand.rank) < (weak.division, weak.rank)


def test_unattended_his_agent_takes_the_promised_place(rookie):
    promised = rookie.queries.suitors.all()[0].club
    rookie.advance(days=2)
    assert (rookie.world.me.club, rookie.world.me.owed_starts) == (promised, 5)


def test_a_promise_gets_him_played_and_outlasts_the_manager(signed):
    rate(signed, 20)
    with signed.change() as world:
        jobs.sack(world, world.clubs[world.followed])
    assert (signed.queries.place.get().line, signed.queries.place.get().owed_starts) == ("second", 5)


@pytest.mark.parametrize(
    ("name", "title"), [("fiery", "You are not playing"), ("gracious", "I have left you out today")]
)
def test_being_left_out_has_a_reason_which_the_manager_gives_in_character(reserve, name, title):
    manner(reserve, name)
    shown = reserve.queries.place.get()
    last = [one for one in shown.ladder if one.line in ("starter", "second")][-1]
    other = reserve.queries.player(last.player).name
    assert (shown.reason.startswith(f"The manager rates {other} "), other in shown.advice, last.lead > 10) == (
        True,
        True,
        True,
    )
    reserve.advance(days=1, assistants=False)
    assert other in next(one.body for one in reserve.queries.news.letters() if one.title == title)


def test_a_cup_tie_does_not_use_up_his_promise(signed):
    while (fixture := signed.queries.home.next_fixture()).competition != "cup":
        signed.advance(days=fixture.day + 1 - signed.queries.today.day, assistants=False)
    with signed.change() as world:
        promises.promise_for_season(world, world.me, Pledge.PLACE)
    owed = world.me.owed_starts
    signed.advance(days=fixture.day + 1 - signed.queries.today.day, assistants=False)
    assert world.me.owed_starts == owed > 0


def test_trust_decides_a_close_fight(reserve):
    world = reserve.world
    fixture = world.next_fixture(world.followed)
    rate(reserve, 20 + place.selection_for(world, fixture, ahead=False).gap + 1)
    for world.life.trust, omission in ((50.0, None), (20.0, "distrusted")):
        assert place.selection_for(world, fixture, ahead=False).omission == omission


def test_a_modest_demand_is_met_and_he_signs(rookie):
    offer = rookie.queries.suitors.all()[0].contract
    assert rookie.queries.suitors.preview_terms(offer.id, offer.price + 100_000, 2).chance == 1
    assert rookie.commands.ask_for_terms(offer.id, offer.price + 100_000, 2)
    signed = rookie.queries.me.contract()
    assert (signed.price, signed.pledge, rookie.queries.suitors.all()) == (offer.price + 100_000, "place", ())


def test_a_club_raises_its_offer_once_and_then_withdraws(rookie):
    def offer():
        return next((one.contract for one in rookie.queries.suitors.all() if one.club == first.club), None)

    first = rookie.queries.suitors.all()[0].contract
    greedy = int(1.5 * first.price)
    assert (
        rookie.queries.suitors.preview_terms(first.id, greedy, 2).chance,
        rookie.commands.ask_for_terms(first.id, greedy, 2),
    ) == (0, False)
    assert first.price < offer().price < 1.12 * first.price
    assert (rookie.commands.ask_for_terms(offer().id, greedy, 2), offer(), rookie.check()) == (False, None, [])


def test_a_bargainer_wins_what_a_cousin_cannot(rookie):
    offer = rookie.queries.suitors.all()[0].contract
    rookie.commands.hire_agent("bargainer")
    assert rookie.commands.ask_for_terms(offer.id, int(1.13 * offer.price), 2)


def test_his_club_offers_a_renewal_and_never_signs_him_without_his_word(rookie):
    short = next(one for one in rookie.queries.suitors.all() if one.contract.seasons == 1)
    rookie.commands.answer_offer(short.contract.id, True)
    rookie.advance(to_week=19, assistants=False)
    with rookie.change() as world:
        fund(world, short.club)
    rookie.advance(days=1, assistants=False)
    assert [(one.club, one.contract.first_season) for one in rookie.queries.suitors.all()] == [(short.club, 2)]
    rookie.advance(seasons=1, assistants=False)
    assert (rookie.world.me.club, bool(rookie.queries.suitors.all())) == (None, True)


def test_a_loan_is_refused_to_one_who_plays_and_must_wait_to_be_asked_again(signed):
    rate(signed, 60)
    assert (signed.commands.ask_to_leave(loan=True), signed.queries.suitors.all()) == (False, ())
    with pytest.raises(ShockballError, match="He will listen in 28 days"):
        signed.commands.ask_to_leave(loan=True)


def test_a_reserve_goes_on_loan_and_comes_back(reserve):
    world, club = reserve.world, reserve.world.followed
    rate(reserve, 54)
    with reserve.change():
        for one in [one for one in world.squads[club] if one is not world.me]:
            one.skills = one.caps = one.potentials = [min(100.0, skill + 30) for skill in one.skills]
        world.life.trust = 30.0
    assert reserve.commands.ask_to_leave(loan=True)
    borrower = reserve.queries.suitors.all()[0].club
    reserve.commands.answer_approach(borrower, True)
    assert (world.me.club, world.me.lent_by, world.life.trust, world.me.owed_starts > 0) == (borrower, club, 50, True)
    reserve.advance(days=reserve.queries.today.days_left - 1, assistants=False)
    with reserve.change():
        world.me.form = 7.5
    reserve.advance(days=1, assistants=False)
    assert (world.me.club, world.life.trust, reserve.check()) == (club, 45, [])


@pytest.mark.parametrize(
    ("name", "level", "agrees", "trust"),
    [("fiery", 52, True, 30), ("gracious", 52, True, 40), ("sly", 52, False, 40), ("sly", 80, True, 40)],
)
def test_a_transfer_request_is_answered_in_character(reserve, name, level, agrees, trust):
    with pytest.raises(ShockballError, match="season that you joined"):
        reserve.commands.ask_to_leave()
    manner(reserve, name)
    rate(reserve, level)
    with reserve.change() as world:
        world.me.joined, world.life.trust = 0, 50.0
    assert (reserve.commands.ask_to_leave(), world.life.trust, bool(reserve.queries.suitors.all())) == (
        agrees,
        trust,
        agrees,
    )


def test_a_higher_club_buys_one_who_is_good_enough_with_his_consent(reserve):
    rate(reserve, 75)
    with reserve.change() as world:
        world.me.joined, old = 0, world.clubs[world.followed]
    reserve.advance(days=3, assistants=False)
    buyer, cash, price = reserve.queries.suitors.all()[0], old.cash, reserve.queries.me.contract().price
    assert (
        buyer.division,
        world.me.club,
        any(buyer.club == getattr(link, "id", 0) for link in reserve.queries.news.letters()[0].links),
    ) == (1, old.id, True)
    reserve.commands.answer_approach(buyer.club, True)
    assert (world.me.club, old.cash, reserve.queries.me.contract().price, reserve.check()) == (
        buyer.club,
        cash + buyer.fee,
        buyer.rise,
        [],
    )
    assert buyer.rise > 2 * price


@pytest.mark.parametrize("seed", range(8))
def test_the_promised_place_is_at_a_club_that_uses_his_role(seed):
    world = found_world(Options(seed, 1, 12, 100, player_only=True, role=Role.CENTER), list(SHIPPED.values()))
    (promised,) = (one for one in offers.pending_offers(world, world.me) if one.pledge)
    assert suitors.rank_at(world, world.clubs[promised.club]).places > 0


def test_his_own_club_is_not_said_to_want_a_reserve_while_he_plays(signed):
    signed.advance(to_week=6, assistants=False)
    with signed.change() as world:
        fund(world, *world.clubs)
        offers.active_contract(world, world.me).seasons = 1
        offers.make_offer(world, world.clubs[world.followed], world.me, 20_000_000)
    assert [one.plays_him for one in signed.queries.suitors.all()] == [True]


@pytest.mark.parametrize(("seasons", "told"), [(1, False), (2, True)])
def test_he_hears_of_the_cup_draw_only_if_he_is_staying(signed, seasons, told):
    with signed.change() as world:
        offers.active_contract(world, world.me).seasons = seasons
        world.state.season += 1
        filings = list(CupDrawn(1, 1, 2, False, 5).filings(world))
        world.state.season -= 1
    assert bool(filings) is told
