"""Academies, and steering a player's growth."""

from collections import Counter
from itertools import permutations
from types import SimpleNamespace

import pytest

from shockball_desktop.app.career import create_career
from shockball_desktop.career.market import offers
from shockball_desktop.career.market.prices import market_value
from shockball_desktop.career.players import academy, focus, intake
from shockball_desktop.career.players.prospects import make_player
from shockball_desktop.career.squad import bonds
from shockball_desktop.domain.club import Facility
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.staff import StaffPost
from shockball_desktop.domain.tactics import Role
from tests.builders import RULES, days, ordinary_staff, own, player, said, until


@pytest.fixture
def full_season(tmp_path):
    """One division of the usual size."""
    with create_career(tmp_path / "full.db", seed=1, divisions=1, stars=300) as career:
        yield career


def prospect(world):
    """A 19-year-old starter with 20 points to gain, and no traits."""
    youth = max((one for one in world.squads[own(world).id] if one is not world.me), key=lambda one: one.overall)
    youth.age, youth.retire_age, youth.traits = 19, 35, ()
    youth.potentials = [min(100.0, cap + 23) for cap in youth.caps]
    return youth


def test_intake_day_brings_three_to_five_scholars_who_are_in_no_squad(world):
    until(world, lambda state: state.week == 21)
    before, free = set(world.players), len(world.squads[None])
    days(world, 7)
    new = [one for one in world.players.values() if one.id not in before and one.age < 18]
    counts = Counter(one.reserved_by for one in new)
    assert (set(counts), set(counts.values()) <= {3, 4, 5}, {one.age for one in new}) == (
        set(world.clubs),
        True,
        {16, 17},
    )
    assert (any(one.club or world.player_contracts[one.id] for one in new), len(world.squads[None]) <= free) == (
        False,
        True,
    )
    assert said(world, world.alerts)[-1].title == "Intake day"


def test_the_academy_and_its_coach_improve_the_intake(world):
    club = own(world)
    ordinary_staff(world)
    plain = intake.mean_overall(world, club)
    club.set_level(Facility.ACADEMY, 5)
    world.posts[club.id, StaffPost.YOUTH_COACH].talents = (50.0, 100.0)
    assert intake.mean_overall(world, club) - plain == pytest.approx(
        4 * RULES.youth.per_academy_level + RULES.posts.effects["recruiting"] * RULES.youth.overall
    )


def test_only_his_own_club_can_sign_a_scholar_and_it_pays_his_market_value(world):
    club = own(world)
    scholar = max(world.academies[club.id], key=lambda one: one.overall)
    with pytest.raises(Refusal, match="is a scholar at"):
        offers.make_offer(world, world.clubs[1], scholar, 10_000_000)
    offers.make_offer(world, club, scholar, market_value(RULES, scholar), 3)
    days(world, 4)
    assert (scholar.club, scholar.raised_by, scholar.reserved_by, scholar in world.academies[club.id]) == (
        club.id,
        club.id,
        None,
        False,
    )


def test_a_scholar_grows_and_then_leaves_with_warning_if_nobody_signs_him(world):
    club, world.manager.confidence = own(world), 100
    scholar = min(world.academies[club.id], key=lambda one: one.overall)
    scholar.age, before = 19, scholar.overall
    until(world, lambda state: state.season == 2)
    assert (
        scholar.overall > before + 1,
        "Sign them or lose them" in [one.title for one in said(world, world.alerts)],
    ) == (True, True)
    days(world, RULES.youth.first_refusal_days)
    assert scholar.reserved_by == club.id
    days(world, 1)
    assert (scholar.reserved_by, scholar in world.squads[None]) == (None, True)
    assert max(len(world.academies[one]) for one in world.clubs if one != club.id) <= RULES.ai.scholars + 2


def test_a_crowded_academy_teaches_each_scholar_less(world):
    club = own(world)
    roomy = academy.teaching_pace(world, club)
    intake.take_in(world, club, 14 - len(world.academies[club.id]), 0, world.rng())
    assert academy.teaching_pace(world, club) == pytest.approx(roomy / 2)


def test_the_forecast_for_a_season_comes_true_and_follows_the_load(full_season):
    career = full_season
    with career.change() as world:
        youth = prospect(world)
        world.agendas[youth.club].due = 10**6

    def plan():
        return next(one for one in career.queries.training.growth() if one.player.id == youth.id)

    normal = plan()
    career.commands.set_load(youth.id, "hard")
    hard = plan()
    assert hard.season_ahead > normal.season_ahead == normal.with_matches > normal.without_matches > 0
    assert (round(normal.injury_risk, 2), round(hard.injury_risk, 2)) == (0.06, 0.6)
    career.commands.set_load(youth.id, "normal")
    before = youth.overall
    career.advance(days=209, assistants=False)
    assert youth.overall - before == pytest.approx(normal.season_ahead, abs=1.2)
    reports = [one for one in career.queries.news.letters() if "The month in training" in one.body]
    assert (len(reports), all(youth.name in one.body for one in reports[2:5])) == (7, True)


def test_a_focus_moves_points_into_its_skill_and_leaves_the_overall():
    one = player(role=Role.CENTER, caps=[60.0] * 6)
    one.potentials = [60.0] * 6
    focus.set_focus(one, "vision")
    overall = one.overall
    for _ in range(50):
        focus.steer(SimpleNamespace(rules=RULES), one, assisted=False)
    assert (one.overall, one.caps[5], one.role) == (pytest.approx(overall), pytest.approx(69, abs=0.31), Role.CENTER)


@pytest.mark.parametrize(("old", "new"), list(permutations(Role, 2)))
def test_retraining_takes_a_season_or_two_and_as_long_as_was_said(world, old, new):
    one = make_player(RULES, world.next_id("player"), old, 50, 24, world.rng())
    world.add_player(one)
    focus.set_focus(one, new.name.lower())
    said_months, overall, months = focus.months_to_retrain(RULES, one, new), one.overall, 0
    while one.focus:
        focus.steer(world, one, assisted=True)
        months += 1
    assert (one.role, one.overall, months, 3 <= months <= 16) == (new, pytest.approx(overall), said_months, True)


def test_a_focus_must_be_a_skill_or_another_role(career):
    me = career.world.me
    for bad, says in (("speed", "not a skill or a role"), (me.role.name, "in that role already")):
        with pytest.raises(Refusal, match=says):
            career.commands.set_focus(me.id, bad)
    assert me.focus is None


def test_a_mentor_is_older_takes_one_pupil_and_speeds_his_growth(career):
    with career.change() as world:
        pupil, other, old, young = [one for one in world.squads[world.manager.club] if one is not world.me][:4]
        pupil.age, other.age, old.age, young.age, old.retire_age, old.traits = 19, 19, 30, 24, 35, ()
        world.rooms[pupil.club].bonds = []
    career.commands.set_mentor(pupil.id, old.id)
    for wrong, says in (
        ((other.id, old.id), "already has a pupil"),
        ((other.id, young.id), "too young"),
        ((young.id, old.id), "too old"),
    ):
        with pytest.raises(Refusal, match=says):
            career.commands.set_mentor(*wrong)
    assert bonds.mentoring(world, pupil.club) == {pupil.id: 0.2}
    career.commands.set_mentor(pupil.id, None)
    assert bonds.mentoring(world, pupil.club) == {}
