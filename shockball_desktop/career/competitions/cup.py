"""The cup: two-legged ties across all divisions, and a final on neutral ground."""

from collections.abc import Sequence

from shockball_desktop.career.competitions.league import final_day, spread_day
from shockball_desktop.career.competitions.state import CUP, Fixture
from shockball_desktop.career.finance import money
from shockball_desktop.career.history import Honour, Reason
from shockball_desktop.career.news.kinds.competitions import CupDrawn, CupShock, CupWon
from shockball_desktop.career.state import WEDNESDAY, State
from shockball_desktop.career.world import World
from shockball_desktop.rules.ruleset import Ruleset


def first_round(state: State) -> int:
    """The number of rounds that follow the first."""
    return (state.divisions * state.clubs_per_division - 1).bit_length() - 1


def prize(rules: Ruleset, rounds_after: int) -> int:
    """For winning a tie."""
    return int(
        round(rules.income.cup_round * rules.income.cup_growth ** (rules.income.cup_paid_rounds - 1 - rounds_after), -3)
    )


def start_cup(world: World) -> None:
    """The lowest clubs play a first round that leaves a power of two."""
    opening = first_round(world.state)
    clubs = list(world.clubs.values())
    world.rng("cup entry").shuffle(clubs)
    clubs.sort(key=lambda club: -club.division)
    _draw(world, opening, [club.id for club in clubs[: 2 * (len(clubs) - 2**opening)]])


def first_leg(world: World, fixture: Fixture) -> tuple[int, int]:
    """The goals that a second leg's home and away sides bring with them."""
    if fixture.leg != 2:
        return 0, 0
    # A tie's legs are drawn together, so their ids are consecutive.
    theirs, ours = world.fixtures[fixture.id - 1].score
    return ours, theirs


def settle_tie(world: World, fixture: Fixture, forfeiters: Sequence[int] = ()) -> None:
    """After a tie's last match: find the winner, pay him, and draw the next round if this one is complete."""
    brought = first_leg(world, fixture)
    home = (fixture.score[0] + brought[0], fixture.home_penalties or 0)
    away = (fixture.score[1] + brought[1], fixture.away_penalties or 0)
    if len(forfeiters) == 1:
        fixture.winner = fixture.clubs[1 - forfeiters[0]]
    else:
        # Only two forfeits can leave a tie level; the home club then goes through.
        fixture.winner = fixture.home if home >= away else fixture.away
    winner, loser = world.clubs[fixture.winner], world.clubs[fixture.opponent(fixture.winner)]
    money.pay(world, winner, prize(world.rules, fixture.round), Reason.PRIZES)
    if fixture.is_final:
        world.outbox.append(Honour(world.next_id("honour"), fixture.season, CUP, None, winner.id))
        world.emit(CupWon(winner.id, loser.id, fixture.id))
        return
    if winner.division > loser.division:
        world.emit(CupShock(winner.id, loser.id, fixture.id, winner.division, loser.division))
    ties = [one for one in world.fixtures.values() if one.leg == 2]
    if all(tie.winner for tie in ties):
        beaten = {tie.opponent(tie.winner or 0) for tie in ties}
        _draw(world, fixture.round - 1, [club for club in world.clubs if club not in beaten])


def _draw(world: World, rounds_after: int, clubs: list[int]) -> None:
    state = world.state
    preliminary = len(clubs) < 2 ** (rounds_after + 1)
    world.rng("cup draw").shuffle(clubs)
    # The dates leave out the first and the last playing week.
    legs, done = 2 * first_round(state), 2 * (first_round(state) - rounds_after)
    days = (
        {leg: spread_day(world.rules, state, done + leg, legs + 2, WEDNESDAY) for leg in (1, 2)}
        if rounds_after
        else {0: final_day(world.rules, state)}
    )
    for first, second in zip(clubs[::2], clubs[1::2], strict=True):
        for leg, day in days.items():
            pair = (second, first) if leg == 2 else (first, second)
            number = world.next_id("match")
            world.add_fixtures(
                [
                    Fixture(
                        number, state.season, day, state.week_of(day), CUP, None, rounds_after, leg, *pair, preliminary
                    )
                ]
            )
        if world.followed in (first, second):
            rival = world.clubs[second if first == world.followed else first]
            week = state.week_of(min(days.values()))
            world.emit(CupDrawn(rival.id, rival.division, rounds_after, preliminary, week))
