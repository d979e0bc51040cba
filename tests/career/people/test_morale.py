"""Morale and its reasons, promises and bonds."""

from dataclasses import replace

import pytest

from shockball_desktop.app.queries.preview import team_sheet
from shockball_desktop.career.competitions.review import review_season
from shockball_desktop.career.dilemmas.state import Agenda
from shockball_desktop.career.market import offers
from shockball_desktop.career.market.prices import going_rate, least_price
from shockball_desktop.career.people.factors import Cause, Factor
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.reactions import react
from shockball_desktop.career.squad import bonds, morale, promises
from shockball_desktop.career.squad.character import captain_of
from shockball_desktop.career.squad.state import DressingRoom, Tie
from shockball_desktop.career.world import PROTECTED_FROM
from shockball_desktop.domain.contract import Pledge
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.wants import Want
from tests.builders import RULES, days, fund, headlines, own, player, said, until


@pytest.fixture
def club(world):
    """The user's, with nothing on anyone's mind and no dilemma to come."""
    ours = own(world)
    world.rooms[ours.id], world.agendas[ours.id] = DressingRoom(ours.id), Agenda(ours.id, 10**6)
    for one in world.squads[ours.id]:
        one.traits, one.want, one.unrest = (), Want.WINNING, 0
        offers.active_contract(world, one).price = going_rate(RULES, one.overall)
    return ours


def reserve(world):
    squad = world.squads[world.manager.club]
    return min((one for one in squad if one is not captain_of(world, own(world))), key=lambda one: one.overall)


def reasons(world, one):
    return {
        factor.cause: round(factor.size, 1) for factor in morale.factors_of(world, own(world))[one.id] if factor.size
    }


def test_each_reason_has_its_size(world, club):
    one = reserve(world)
    assert reasons(world, one) == {}
    club.form, one.benched, world.boardrooms[club.id].position = "WWWLD", 3, 4
    offers.active_contract(world, one).price //= 2
    assert reasons(world, one) == {Cause.RESULTS: 5.0, Cause.LEFT_OUT: -5.1, Cause.PAY: -6.0, Cause.TABLE: -7.0}
    for one.want, changed in ((Want.MINUTES, {Cause.LEFT_OUT: -10.2}), (Want.MONEY, {Cause.PAY: -12.0})):
        assert reasons(world, one).items() >= changed.items()
    one.want, one.home_club, one.traits = Want.HOME, club.id, ("volatile",)
    assert reasons(world, one)[Cause.HOME] == 13.5


def test_an_unhappy_player_complains_demands_a_transfer_and_relents(world, club):
    one = reserve(world)
    one.retire_age, world.state.day = 99, 28
    morale.feel(world, club.id, Factor(Cause.OLD_QUARREL, -30), one, weeks=50)
    for _ in range(RULES.morale.patience):
        assert not one.wants_out
        morale.settle_morale(world)
    assert [one.title for one in said(world, world.alerts)] == [
        f"{one.name} is unhappy",
        f"{one.name} demands a transfer",
    ]
    with pytest.raises(Refusal, match="will not renew"):
        offers.first_season(world, club, one)
    world.rooms[club.id].feelings.clear()
    for _ in range(RULES.morale.patience // 2):
        assert one.wants_out
        morale.settle_morale(world)
    assert (one.wants_out, len(headlines(world, "demand-withdrawn"))) == (False, 1)


def test_a_happy_or_loyal_player_signs_for_less_and_rest_buys_nothing():
    def price(**changes):
        return least_price(RULES, replace(player(level=70.0, **changes), potentials=[70.0] * 6, caps=[70.0] * 6), 1, 1)

    assert price(morale=100.0) == price()
    shares = [
        one / price()
        for one in (price(content=60.0), price(content=100.0), price(content=0.0), price(traits=("loyal",)))
    ]
    assert shares == pytest.approx([0.96, 0.9, 1.1, 0.92], abs=0.002)


def test_the_close_season_clears_the_air_and_says_goodbye(world, club):
    one = reserve(world)
    one.benched, one.retire_age, one.club_games = 6, one.age + 1, 9
    for cause in (Cause.DECISION, Cause.PROMISE_BROKEN):
        morale.feel(world, club.id, Factor(cause, -30), one)
    review_season(world)
    react(world)
    morale.settle_morale(world)
    assert (list(reasons(world, one)), one.unrest) == ([Cause.PROMISE_BROKEN], 0)
    assert any(
        one.name in letter.body and "9 matches" in letter.body
        for letter in said(world)
        if letter.sender == "Your staff"
    )


def left_out(world):
    """A reserve, after the first match."""
    until(world, lambda _: bool(own(world).form))
    return min(
        (one for one in world.squads[world.manager.club] if one.benched and one is not world.me),
        key=lambda one: one.overall,
    )


def test_the_assistant_keeps_a_promise_of_a_place(world, club):
    one = left_out(world)
    promises.promise(world, one, Pledge.PLACE)
    with pytest.raises(Refusal, match="already has a promise"):
        promises.promise(world, one, Pledge.PLACE)
    until(world, lambda _: not world.rooms[club.id].promises)
    assert (one.games, reasons(world, one)[Cause.PROMISE_KEPT]) == (3, RULES.promises.kept)


def test_a_promise_that_runs_out_is_broken_and_is_not_believed_again(world, club):
    world.debug_level = PROTECTED_FROM
    one, reputation = left_out(world), world.manager.reputation
    club.lineup, club.tactics = team_sheet(world, club)
    world.manager.assistants = [Area.TRAINING.value]
    promises.promise(world, one, Pledge.PLACE)
    days(world, 7 * RULES.promises.start_weeks + 1)
    broken = [factor.size for factor in morale.factors_of(world, club)[one.id] if factor.cause is Cause.PROMISE_BROKEN]
    assert (sorted(broken), one.owed_starts, world.manager.reputation) == ([-22, -4], 0, reputation - 2)
    with pytest.raises(Refusal, match="no longer believes"):
        promises.promise(world, one, Pledge.PLACE)


@pytest.mark.parametrize("delegated", [True, False])
def test_a_promised_contract_is_kept_only_by_a_renewal(world, club, delegated):
    fund(world, club.id)
    one = offers.unrenewed(world, club)[0]
    world.manager.assistants += [Area.CONTRACTS.value] * delegated
    promises.promise(world, one, Pledge.CONTRACT)
    until(world, lambda _: not world.rooms[club.id].promises)
    assert (Cause.PROMISE_KEPT if delegated else Cause.PROMISE_BROKEN) in reasons(world, one)


@pytest.mark.parametrize(("fate", "cause"), [(1, Cause.PROMISE_KEPT), (0, Cause.PROMISE_BROKEN)])
def test_promotion_is_judged_when_the_season_is(world, club, fate, cause):
    promises.promise(world, one := reserve(world), Pledge.PROMOTION)
    world.state.reviewed, world.boardrooms[club.id].fate = True, fate
    promises.run_promises(world)
    assert cause in reasons(world, one)


def test_stacks_grow_into_friendships_and_a_friend_is_missed(world, club):
    eight = [one.id for one in world.squads[club.id][:8]]
    for _ in range(19):
        bonds.play_together(world, club.id, eight)
    assert {(bond.tie, bond.strength) for bond in world.rooms[club.id].bonds} == {(Tie.PARTNERS, 76)}
    bonds.play_together(world, club.id, eight)
    assert (eight[0], eight[4], pytest.approx(0.016)) in bonds.match_bonds(world, club)
    first, second = world.players[eight[0]], world.players[eight[4]]
    assert reasons(world, first)[Cause.FRIEND] == 2
    offers.release(world, club, second)
    react(world)
    assert (reasons(world, first)[Cause.FRIEND_LEFT], len(world.rooms[club.id].bonds)) == (-6, 3)


def test_a_heavy_defeat_can_start_a_feud_with_the_worst_player_which_cools(world, club):
    hothead, worst, other = world.squads[club.id][:3]
    marks = {hothead.id: 6.0, worst.id: 4.0, other.id: 5.0}
    for world.state.day in range(30):
        bonds.quarrel(world, club.id, marks, 1)
    assert world.rooms[club.id].bonds == []
    hothead.traits = ("abrasive",)
    for world.state.day in range(30):
        bonds.quarrel(world, club.id, marks, 1)
    assert bonds.match_bonds(world, club) == ((hothead.id, worst.id, -0.04),)
    for _ in range(30):
        assert reasons(world, worst)[Cause.FEUD] == -6
        bonds.tend_bonds(world)
    assert world.rooms[club.id].bonds == []


def test_a_mentor_finds_the_youngest(world, club):
    mentor, *others = world.squads[club.id]
    mentor.traits, mentor.age = ("mentor",), 30
    for age, one in enumerate(others, 18):
        one.age = age
    for _ in range(2):
        bonds.tend_bonds(world)
    assert bonds.mentoring(world, club.id) == {others[0].id: 0.35}
