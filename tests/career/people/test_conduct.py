"""No way of harming the club that you leave, or of favouring the one that you join, pays."""

from functools import partial

import pytest

from shockball_desktop.career.ai.market import dealer
from shockball_desktop.career.competitions import league
from shockball_desktop.career.finance import money
from shockball_desktop.career.history import Reason
from shockball_desktop.career.market import contracts, deals, offers
from shockball_desktop.career.market.prices import market_value
from shockball_desktop.career.market.state import Deal
from shockball_desktop.career.news.kinds.planets import Defected
from shockball_desktop.career.people import conduct, jobs
from shockball_desktop.career.people.factors import Cause, Factor
from shockball_desktop.career.squad import morale
from shockball_desktop.domain.club import Facility
from shockball_desktop.domain.errors import refusal_of
from shockball_desktop.domain.staff import StaffPost
from tests.builders import RULES, colony, free_agent, fund, strike


@pytest.fixture
def wanted(career):
    """A manager with an offer from club 5, and no dilemma in the way."""
    with career.change() as world:
        world.manager.job_offers = [5]
        fund(world, 5, 6, world.manager.club)
    return career


def best_first(world, club):
    return sorted((one for one in world.squads[club] if one is not world.me), key=lambda one: -one.overall)


def test_the_board_stops_the_squad_being_stripped(wanted):
    world, club = wanted.world, wanted.own_club()
    refusals = {refusal_of(partial(wanted.commands.release, one.id))[:20] for one in best_first(world, club.id)}
    assert len(world.squads[club.id]) == 8
    assert refusals == {"", "The board forbids it"}
    assert "fewer than 8 players" in refusal_of(partial(wanted.commands.release, best_first(world, club.id)[-1].id))
    assert (conduct.recent_harm(world) <= RULES.conduct.veto, world.manager.confidence < 60) == (True, True)
    assert world.manager.job_offers == []


@pytest.mark.parametrize("how", ["released", "expired", "still there"])
def test_no_player_follows_you_until_the_season_after_next(wanted, how):
    world, old = wanted.world, wanted.own_club().id
    spare = best_first(world, old)[-1]
    if how == "released":
        wanted.commands.release(spare.id)
    wanted.commands.take_job(5)
    with wanted.change():
        if how == "expired":
            offers.set_free(world, spare)
    attempt = (
        partial(wanted.commands.propose, old, [], [spare.id], 10**7)
        if spare.club
        else partial(wanted.commands.offer, spare.id, 10**7)
    )
    assert "The ban ends when season 3 starts." in refusal_of(attempt)
    for world.state.season, barred in ((2, True), (3, False)):
        conduct.forget_old_conduct(world)
        assert bool(refusal_of(partial(offers.check_may_join, world, 5, spare))) is barred


def test_a_club_that_you_dealt_with_cannot_hire_you(wanted):
    world = wanted.world
    given = best_first(world, world.manager.club)[-1].id
    with wanted.change():
        strike(world, Deal(world.manager.club, 5, [given], [], 0))
    assert (world.players[given].club, world.manager.job_offers) == (5, [])
    with wanted.change():
        jobs.sack(world, world.clubs[5])
        world.manager.reputation = 90.0
    assert "have gained at your club's expense" in refusal_of(partial(wanted.commands.apply_for_job, 5))
    with wanted.change():
        jobs.offer_jobs(world, 2, None, 4)
    assert sorted(world.manager.job_offers) == [6, 7, 8]


def test_nor_can_one_that_signed_a_player_whom_you_released(wanted):
    world = wanted.world
    wanted.commands.release((spare := best_first(world, world.manager.club)[-1]).id)
    with wanted.change():
        contracts.accept(world, offers.make_offer(world, world.clubs[5], spare, 9_000_000))
        contracts.run_contracts(world)
    assert (spare.club, world.manager.job_offers) == (5, [])


def test_small_gifts_add_up_to_a_veto(wanted, monkeypatch):
    monkeypatch.setattr(dealer, "least_credits", lambda *_: 0)
    monkeypatch.setattr(deals, "deadline", lambda world: world.state.day)
    monkeypatch.setattr(deals, "check_willing", lambda *_: None)
    ours, theirs = best_first(wanted.world, wanted.world.manager.club), best_first(wanted.world, 6)
    swaps = [
        partial(wanted.commands.propose, 6, [one.id], [other.id], 5_000_000)
        for one, other in zip(ours[:3], theirs[:3], strict=True)
    ]
    assert [refusal_of(swap)[:20] for swap in swaps] == ["", "", "The board forbids it"]


@pytest.mark.parametrize("way", ["building", "contract", "world", "debt"])
def test_other_ways_of_wrecking_a_club_follow_you(wanted, way):
    world, club, reputation = wanted.world, wanted.own_club(), wanted.world.manager.reputation
    with wanted.change():
        club.set_level(Facility.ACADEMY, 2)
        planet = colony(world, club, following=20_000.0)
        money.pay(world, club, -club.cash - 1 if way == "debt" else 0, Reason.DEBUG)
    if way == "building":
        wanted.commands.sell("academy")
    elif way == "world":
        wanted.commands.abandon(planet.id)
    elif way == "contract":
        weakest = min(world.squads[None], key=lambda one: one.overall)
        assert wanted.queries.market.preview_offer(weakest.id, 25_000_000).confidence_cost > 10
        wanted.commands.offer(weakest.id, 25_000_000)
        wanted.advance(days=5, assistants=False)
    with wanted.change():
        jobs.take_charge(world, world.clubs[6])
    assert (world.manager.reputation < reputation, world.manager.confidence < RULES.board.confidence) == (True, True)


def test_an_owner_has_no_veto_over_him_but_is_not_hired_away(wanted):
    world = wanted.world
    with wanted.change():
        world.record.founded = world.manager.club
    for one in best_first(world, world.manager.club):
        wanted.commands.release(one.id)
    assert (world.manager.confidence, world.manager.job_offers) == (60, [])


@pytest.mark.parametrize("days", [0, 4])
def test_an_absurd_renewal_is_withdrawn_if_you_leave_or_counted_once_accepted(wanted, days):
    world, old = wanted.world, wanted.own_club()
    player = min(offers.unrenewed(world, old), key=lambda one: one.overall)
    offer = world.contracts[wanted.commands.offer(player.id, 25_000_000)]
    wanted.advance(days=days, assistants=False)
    with wanted.change():
        jobs.take_charge(world, world.clubs[6])
    assert (offer.status.value, conduct.is_tarnished(world)) == (("accepted", True) if days else ("withdrawn", False))


def test_your_new_club_cannot_keep_its_bid_for_a_player_whom_you_released(wanted):
    world = wanted.world
    wanted.commands.release((spare := best_first(world, world.manager.club)[-1]).id)
    with wanted.change():
        offers.make_offer(world, world.clubs[5], spare, 9_000_000)
    wanted.commands.take_job(5)
    assert offers.pending_offers(world, spare) == []


def test_a_rescue_follows_you(wanted):
    world = wanted.world
    with wanted.change():
        money.pay(world, wanted.own_club(), -wanted.own_club().cash - 10**7, Reason.DEBUG)
    wanted.commands.ask_rescue()
    assert (conduct.is_tarnished(world), bool(world.record.released), world.manager.job_offers) == (True, True, [])


def test_giving_away_a_star_whom_they_do_not_value_is_harm(wanted, monkeypatch):
    monkeypatch.setattr(dealer, "least_credits", lambda *_: 0)
    wanted.commands.propose(6, [best_first(wanted.world, wanted.world.manager.club)[0].id])
    wanted.advance(days=1, assistants=False)
    assert conduct.recent_harm(wanted.world) > 0.02


def test_a_club_that_takes_a_world_from_you_cannot_hire_you(wanted):
    with wanted.change() as world:
        world.emit(Defected(colony(world, world.clubs[5]).id, 5, world.manager.club, ()))
    assert world.manager.job_offers == []


def test_releasing_a_player_breaks_your_promise_to_him(wanted):
    world = wanted.world
    (spare := best_first(world, world.manager.club)[-1]).benched = 2
    wanted.commands.promise(spare.id, "place")
    reputation = world.manager.reputation
    wanted.commands.release(spare.id)
    assert world.manager.reputation == reputation - RULES.promises.reputation


def test_a_title_is_not_yours_if_you_join_after_it_is_won(wanted):
    world = wanted.world
    wanted.advance(days=league.final_day(world.rules, world.state) - world.state.day)
    champions = league.table(world, 1)[0].club
    with wanted.change():
        jobs.take_charge(world, world.clubs[champions])
    reputation = world.manager.reputation
    wanted.advance(days=8)
    assert (world.state.reviewed, world.spells[champions].trophies) == (True, 0)
    assert world.manager.reputation < reputation + RULES.managers.trophy[0]


def test_a_new_board_asks_what_its_offer_said_and_the_squad_forgets_the_last_manager(wanted):
    world = wanted.world
    with wanted.change():
        world.me.skills = world.me.caps = world.me.potentials = [100.0] * len(world.me.skills)
        morale.feel(world, 5, Factor(Cause.DECISION, -10, "The sulk"))
    offered = wanted.queries.me.jobs()[0].objective
    wanted.commands.take_job(5)
    assert world.manager.objective == offered
    assert [one.factor.cause for one in world.rooms[5].feelings] == [Cause.NEW_MANAGER]


@pytest.mark.parametrize("then", ["match", "holiday"])
def test_changing_jobs_on_a_match_day_does_not_strand_a_script(wanted, then):
    world = wanted.world
    wanted.commands.go_to_match()
    day = world.state.day
    with wanted.change():
        jobs.take_charge(world, world.clubs[1])
        world.fixture_today(1).day += 1
        world.index_fixtures()
    wanted.commands.go_to_match() if then == "match" else wanted.commands.go_on_holiday(world.state.week + 2)
    assert world.state.day > day


def test_a_ceiling_a_scout_and_dismissed_staff_stay_behind(wanted):
    world, player = wanted.world, free_agent(wanted.world)
    physio = world.posts[world.manager.club, StaffPost.PHYSIO]
    offer = world.contracts[wanted.commands.offer(player.id, market_value(RULES, player), ceiling=45_000_000)]
    wanted.commands.send_scout("region", 1)
    wanted.commands.hire(wanted.queries.posts.candidates("physio")[0].id)
    wanted.commands.take_job(5)
    assert (offer.ceiling, world.notebook.missions, physio.id in world.staff) == (0, [], False)


def test_hiring_and_firing_staff_is_harm_until_the_board_forbids_it(wanted):
    refusals = [
        refusal_of(lambda: wanted.commands.hire(wanted.queries.posts.candidates("physio")[0].id)) for _ in range(40)
    ]
    assert (refusals[0], refusals[-1][:20], conduct.recent_harm(wanted.world) > 0.05) == (
        "",
        "The board forbids it",
        True,
    )
