from statistics import fmean

import pytest

from shockball_desktop.app.career import open_career
from shockball_desktop.career.council import interests, meeting
from shockball_desktop.career.finance import money
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.realms import Law
from shockball_desktop.rules.laws import as_mods, next_step, value_of
from shockball_desktop.rules.loading import rules_with
from tests.builders import RULES, colony, fund, own
from tests.rules.mod_files import modded


@pytest.fixture
def motion(world):
    """The user's, to allow fewer substitutions."""
    world.state.reviewed = True
    fund(world, own(world).id)
    meeting.propose(world, own(world), Law.SUBSTITUTIONS, False)
    return world.motions[1]


@pytest.mark.parametrize("law", Law)
def test_every_step_of_a_law_gives_playable_rules(law):
    assert value_of(RULES, law) in RULES.laws.steps(law)
    for step in RULES.laws.steps(law):
        assert value_of(rules_with(as_mods(RULES, {law: float(step)})), law) == step


def test_a_rule_that_a_mod_has_set_is_left_alone():
    rules = modded("deals.last_week = 7")
    assert [next_step(rules, Law.WINDOW, higher=up) for up in (False, True)] == [None, None]


def test_votes_follow_followers_and_clubs_vote_by_interest(world):
    club = own(world)
    before = interests.votes(world, club.id)
    for _ in range(3):
        colony(world, club, trait="storms")
    world.campaign.leaders.clear()
    world.boons.clear()
    assert interests.votes(world, club.id) == before + 9
    gains = interests.interests(world, Law.COLONY_DUES)
    assert gains.pop(club.id) < -0.5 < 0 < min(gains.values())
    assert interests.credits_at_stake(world, club, Law.COLONY_DUES, 140_000) == -20_000 * 3 * 2 * 0.6


def test_lobbying_buys_a_vote_within_limits(world, motion):
    club, others = own(world), [one for one in world.clubs.values() if one is not own(world)]
    motion.leanings |= {one.id: 0.0 for one in others} | {others[0].id: -0.35, others[1].id: -0.71, others[2].id: 0.4}
    motion.votes = dict.fromkeys(motion.votes, 50)
    for other, says in ((others[1], "will not be moved"), (others[2], "with you already"), (club, "with you already")):
        with pytest.raises(Refusal, match=says):
            meeting.lobby(world, club, motion, other)
    cash, before = club.cash, meeting.chance(world, motion.votes, motion.leanings)
    for other in (others[0], *others[3:6]):
        meeting.lobby(world, club, motion, other)
    assert cash - club.cash == 800_000 + 3 * 400_000
    assert meeting.chance(world, motion.votes, motion.leanings) > before + 0.3
    with pytest.raises(Refusal, match="only 4 clubs"):
        meeting.lobby(world, club, motion, others[6])
    with pytest.raises(Refusal, match="cannot change sides"):
        meeting.cast(club, motion, False)


def test_a_motion_passes_as_often_as_is_shown(world, motion):
    motion.leanings = {club: (0.1, -0.2, 0.9, -0.9, 0.0)[club % 5] for club in motion.leanings}
    shown, passed = meeting.chance(world, motion.votes, motion.leanings), []
    for world.state.day in range(600):
        world.motions[motion.id] = motion
        meeting.vote(world)
        passed.append(motion.passed)
    assert 0.1 < fmean(passed) == pytest.approx(shown, abs=0.05)


def test_the_side_that_is_behind_lobbies_the_largest_of_the_undecided(world, motion):
    motion.votes = dict.fromkeys(motion.votes, 10) | {1: 30, 2: 20}
    motion.leanings = dict.fromkeys(motion.leanings, 0.9) | {1: 0.1, 2: 0.0, 3: -0.8}
    fund(world, 3)
    cash = world.clubs[3].cash
    meeting.run_lobbying(world)
    assert (motion.leanings[1], motion.leanings[2], cash - world.clubs[3].cash) == (-1, 0, 310_000)


def test_a_law_rests_after_a_vote(world, motion):
    meeting.vote(world)
    for world.state.season, is_open in ((4, False), (5, True)):
        assert any(law is Law.SUBSTITUTIONS for law, _ in meeting.possible_motions(world)) == is_open


def test_those_over_the_wage_ceiling_pay_those_under_it(world):
    bills = {club.id: money.committed(world, club, 1) for club in world.division(1)}
    ceiling = fmean(bills.values()) / 200e6
    taxes = money.wage_taxes(world, 1, ceiling)
    richest = max(bills, key=bills.get)
    assert taxes[richest] == pytest.approx(-(bills[richest] - fmean(bills.values())) / 2, abs=1)
    assert (abs(sum(taxes.values())) < 4, set(money.wage_taxes(world, 1).values())) == (True, {0})


def test_a_law_that_passes_holds_from_next_season_and_after_reopening(career):
    with pytest.raises(Refusal, match="not sitting"):
        career.commands.put_motion("substitutions", False)
    career.advance(to_week=28)
    with career.change() as world:
        world.motions.clear()
    career.commands.put_motion("substitutions", False)
    with career.change() as world:
        (motion,) = world.motions.values()
        motion.leanings = dict.fromkeys(motion.leanings, 1.0)
    assert career.queries.rules.match.substitutions == 3
    career.advance(seasons=1)
    career.close()
    with open_career(career.save.path) as again:
        assert (again.queries.rules.match.substitutions, rules_with(again.queries.mods).match.substitutions) == (2, 2)
        (row,) = again.export("motions")
        assert (row["season"], row["title"], row["passed"], again.check()) == (1, "Allow fewer substitutions", True, [])
