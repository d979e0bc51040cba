"""A deal does not split a player's season."""

import pytest

from shockball_desktop.career.competitions import review, tallies
from shockball_desktop.career.competitions.state import CUP, LEAGUE, Tally
from shockball_desktop.career.history import Award
from shockball_desktop.career.reactions import react
from tests.builders import rows


def credit(world, player, club, competition=LEAGUE, **counts):
    key = (player.id, club.id, competition)
    world.tallies[key] = Tally(1, *key, club.division, **counts)


def test_every_count_is_added_up_and_the_parts_are_left_alone(world):
    first, second, third, _ = world.division(1)
    dealt, gone = world.squads[second.id][0], world.squads[third.id][0]
    for player in (dealt, gone):
        world.tallies[player.id, first.id, LEAGUE] = Tally(
            1, player.id, first.id, LEAGUE, 1, 3, 90, 7, 1, 2, 3, 18.0, 1
        )
        world.tallies[player.id, second.id, LEAGUE] = Tally(
            1, player.id, second.id, LEAGUE, 1, 1, 9, 6, 2, 3, 4, 8.0, 1
        )
    credit(world, dealt, second, CUP, games=1, goals=50)
    totals = {total.player: total for total in tallies.league_totals(world)}
    assert totals[dealt.id] == Tally(1, dealt.id, second.id, LEAGUE, 1, 4, 99, 13, 3, 5, 7, 26.0, 2)
    assert tallies.league_total(world, dealt) == totals[dealt.id]
    assert tallies.league_total(world, world.squads[first.id][0]).games == 0
    assert (totals[gone.id].club, world.tallies[dealt.id, second.id, LEAGUE].goals) == (first.id, 6)


def test_a_player_dealt_within_his_division_can_win_every_award(world):
    old, new, other, _ = world.division(1)
    dealt, rival = world.squads[new.id][0], world.squads[other.id][0]
    dealt.age = rival.age = 20
    for fixture in world.fixtures.values():
        fixture.home_goals = fixture.away_goals = 0
    # Three of the six matches make a regular, and he has two for each club.
    credit(world, dealt, old, games=2, goals=7, tackles=5, marks=16.0)
    credit(world, dealt, new, games=2, goals=6, blocks=5, marks=14.0)
    credit(world, rival, other, games=6, goals=11, tackles=9, marks=42.0)
    review.review_season(world)
    assert [(award.player, award.club, award.figure) for award in rows(world, Award)] == [
        (dealt.id, new.id, figure)
        for figure in (
            "a mean mark of 7.50",
            "a mean mark of 7.50",
            "13 goals",
            "10 tackles and blocks",
            "a mean mark of 7.50",
        )
    ]


@pytest.mark.parametrize(("division", "top_scorer"), [(1, "13 goals"), (2, "11 goals")])
def test_the_record_counts_goals_in_any_division_and_an_award_only_its_own(world, division, top_scorer):
    new, other = world.division(1)[:2]
    old = world.division(division)[-1]
    dealt = world.squads[new.id][0]
    credit(world, dealt, old, games=3, goals=7)
    credit(world, dealt, new, games=3, goals=6)
    credit(world, world.squads[other.id][0], other, games=6, goals=11)
    review.review_season(world)
    react(world)
    record = world.bests["Most league goals in a season"].happening
    assert (record.value, record.player, record.clubs) == (13, dealt.id, (old.id, new.id))
    assert [one.figure for one in rows(world, Award) if (one.name, one.division) == ("Top scorer", 1)] == [top_scorer]
