"""Hiring, keeping and losing staff, and what purchases say that they will do."""

import pytest

from shockball_desktop.career import invariants
from shockball_desktop.career.backroom import posts
from shockball_desktop.career.finance import money
from shockball_desktop.career.players.development import ageing_of
from shockball_desktop.career.squad import injuries
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.staff import HIRED_POSTS, StaffPost
from shockball_desktop.domain.tactics import Formation
from tests.builders import RULES, days, fund, headlines, own, said, until


@pytest.mark.parametrize("post", HIRED_POSTS)
def test_hiring_pays_off_the_holder_and_changes_the_wage_bill(career, post):
    world, club = career.world, career.own_club()
    old, (best, *_) = world.posts[club.id, post], career.queries.posts.candidates(post)
    cash, bill = club.cash, money.staff_cost(world, club, 3)
    assert best.cost == pytest.approx(old.wage * old.until / 2, abs=1000)
    career.commands.hire(best.id)
    assert (club.cash, money.staff_cost(world, club, 3) - bill) == (
        cash - best.cost,
        pytest.approx(best.wage - old.wage),
    )
    assert (world.posts[club.id, post].until, old.club, career.check()) == (3, None, [])
    with pytest.raises(Refusal, match="works for"):
        career.commands.hire(best.id)


def test_a_head_coach_from_the_pool_moves_the_odds_as_he_was_said_to(career):
    with career.change() as world:
        member = posts.candidates(world, StaffPost.HEAD_COACH)[0]
        member.talents = (100.0, 100.0)
        fund(world, world.manager.club)
    best = posts.as_coach(world, member)
    career.commands.plan_match({"formation": max(Formation, key=best.formation_skill).value})
    with career.change():
        own = world.coaches[world.manager.club]
        own.formations = [max(own.formations)] * len(Formation)
    said, before = career.queries.posts.candidates("head coach")[0].benefit.win_chance, career.queries.team.odds().win
    career.commands.hire(member.id)
    assert (said > 0.03, career.queries.staff.coach().coach.name) == (True, member.name)
    assert career.queries.team.odds().win - before == pytest.approx(said, rel=0.5)


def test_a_physio_shortens_injuries_and_slows_ageing(world):
    club = own(world)
    veteran = next(one for one in world.squads[club.id] if one is not world.me)
    veteran.traits, world.posts[club.id, StaffPost.PHYSIO].talents = (), (100.0, 100.0)
    injuries.injure(world, veteran, 20)
    assert (veteran.injury_days, ageing_of(world, veteran)) == (
        round(20 * (1 - RULES.posts.effects["healing"])),
        pytest.approx(1 - RULES.posts.effects["conditioning"]),
    )


def test_a_slight_injury_does_not_cut_a_long_one_short(world):
    player = world.squads[1][0]
    player.traits = ()
    injuries.injure(world, player, 40, "Broken arm")
    injuries.injure(world, player, 5, "Twisted ankle")
    assert (player.injury_days, player.injury) == (40, "Broken arm")


@pytest.mark.parametrize("matched", [True, False])
def test_a_rival_poaches_your_staff_unless_you_match_its_wage(world, matched):
    club = own(world)
    scout, wage = world.posts[club.id, StaffPost.SCOUT], world.posts[club.id, StaffPost.SCOUT].wage
    posts.court(world, world.clubs[1], scout)
    assert f"want {scout.name}" in said(world, world.alerts)[0].title
    if matched:
        posts.extend(world, club, scout)
    days(world, 14)
    assert (scout.club, scout.wage >= 1.29 * wage, list(invariants.faults(world))) == (
        club.id if matched else 1,
        True,
        [],
    )


def test_staff_whose_contracts_end_leave_after_a_warning_unless_they_are_renewed(world):
    club, world.manager.confidence = own(world), 100
    kept, lost = (world.posts[club.id, post] for post in (StaffPost.PHYSIO, StaffPost.AGENT))
    kept.until, lost.until, kept.age, kept.talents, lost.talents = 1, 1, 40, (5.0, 5.0), (5.0, 5.0)
    until(world, lambda state: state.week == 27)
    assert {one.name for one in headlines(world, "staff-expiring")} >= {kept.name, lost.name}
    posts.extend(world, club, kept)
    until(world, lambda state: state.season == 2)
    novice = world.posts[club.id, StaffPost.AGENT]
    assert (kept.club, kept.until, lost.club, novice.ability, world.backrooms[club.id].agent) == (
        club.id,
        4,
        None,
        25,
        novice.name,
    )


def test_each_building_says_what_its_next_level_would_do(career):
    with career.change() as world:
        club = own(world)
        club.fans = 39_000
    stadium, training, academy = (one.benefit for one in career.queries.facilities.buildings())
    full_at = max(price for price in range(75, 400) if money.demand(world, club, price) >= 28_000)
    assert stadium.credits == pytest.approx(3 * (39_000 * 75 - 28_000 * full_at), rel=0.2)
    assert (training.growth > 0.5, academy.intake) == (True, pytest.approx(RULES.youth.per_academy_level))
