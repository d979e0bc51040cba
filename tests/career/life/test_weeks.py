"""A player's start, his weeks, his money and his dilemmas."""

from random import Random

import pytest

from shockball_desktop import ShockballError
from shockball_desktop.app.running import Goal, Run
from shockball_desktop.career.competitions import matchday
from shockball_desktop.career.dilemmas.library import dilemmas
from shockball_desktop.career.life import standing
from shockball_desktop.career.life.beginning import Making, make_youngster
from shockball_desktop.career.life.state import Life
from shockball_desktop.career.market import offers
from shockball_desktop.career.new_world import found_world
from shockball_desktop.career.options import Options
from shockball_desktop.career.people import jobs
from shockball_desktop.career.squad import injuries
from shockball_desktop.domain.life import Gauge
from shockball_desktop.domain.player import VISION
from shockball_desktop.domain.tactics import Role
from shockball_desktop.text.formats import short_credits
from tests.builders import RULES, SHIPPED, titles


def gauges(career):
    return {one.gauge.value: one.level for one in career.queries.life.gauges()}


@pytest.mark.parametrize("role", Role)
def test_he_is_made_as_he_was_chosen_and_starts_well_below_his_caps(role):
    making = Making("Oruun", 77, 3, "iron-lungs", "fragile")
    world = found_world(
        Options(2, 2, 4, 300, player_only=True, player_name="Ix", role=role, making=making), list(SHIPPED.values())
    )
    me, rival = world.me, world.players[world.life.rival]
    assert (me.name, me.age, me.role, me.species, me.home_club, me.traits) == (
        "Ix",
        18,
        role,
        "Oruun",
        3,
        ("iron-lungs", "fragile"),
    )
    assert max(skill / cap for skill, cap in zip(me.skills, me.caps, strict=True)) < 0.83
    assert (standing.own_look(world), rival.age, rival.role, world.clubs[rival.club].division) == (77, 18, role, 2)


@pytest.mark.parametrize("making", [Making(gift="lazy"), Making(flaw="loyal"), Making("Elf"), Making(home_club=99)])
def test_what_cannot_be_chosen_is_refused(making):
    with pytest.raises(ShockballError, match="There is no"):
        found_world(Options(2, 1, 2, 300, player_only=True, making=making), list(SHIPPED.values()))


def test_a_manager_has_no_life_as_a_player(career):
    career.advance(days=8)
    assert (career.world.in_memory(Life), career.queries.today.as_player) == ({}, False)
    with pytest.raises(ShockballError, match="That is for a career as a player"):
        career.commands.spend_week("rest")


def test_extra_work_raises_a_skill_for_good_once_a_week_and_less_under_strain(signed):
    me = signed.world.me
    before = me.skills[VISION], me.caps[VISION], me.potentials[VISION]
    gain = round(1.2 * min(1, (100 - before[1]) / 50), 1)
    signed.commands.spend_week("work", "vision")
    assert [me.skills[VISION], me.caps[VISION], me.potentials[VISION]] == pytest.approx([one + gain for one in before])
    with pytest.raises(ShockballError, match="You have used this week's free time"):
        signed.commands.spend_week("rest")
    signed.advance(days=6, assistants=False)
    assert gauges(signed)["strain"] == 15
    with signed.change() as world:
        world.life.strain, me.caps[VISION] = 50.0, 75.0
    assert signed.queries.life.week().pastimes[0].effects[0].text == "Vision +0.4"


@pytest.mark.parametrize(
    ("pastime", "levels", "pay"),
    [
        ("study", (57, 34, 10, 0), 0),
        ("friend", (50, 45, 10, 0), 0),
        ("fans", (50, 35, 17, 0), 0),
        ("sponsor", (48, 35, 12, 6), 52_000),
    ],
)
def test_each_pastime_does_what_it_shows(signed, pastime, levels, pay):
    signed.commands.spend_week(pastime)
    assert (tuple(gauges(signed).values()), signed.world.manager.savings) == (levels, 150_000 + pay)


@pytest.mark.parametrize(
    ("before", "shown", "after"), [(62, "Manager +3", 65), (80, "Only matches can win more trust", 80)]
)
def test_study_wins_only_so_much_trust(signed, before, shown, after):
    with signed.change() as world:
        world.life.trust = float(before)
    study = next(one for one in signed.queries.life.week().pastimes if one.pastime == "study")
    signed.commands.spend_week("study")
    assert (study.effects[0].text, gauges(signed)["trust"]) == (shown, after)


def test_the_calendar_stops_on_sunday_for_an_unused_week_and_a_routine_rests_when_it_must(signed):
    Run(signed, Goal(20), attended=True).complete()
    assert (signed.queries.today.day, signed.queries.life.week_is_ending()) == (6, True)
    signed.commands.spend_week("work")
    signed.commands.keep_routine()
    with signed.change() as world:
        world.life.strain = 60.0
    Run(signed, Goal(14), attended=True).complete()
    assert (signed.queries.today.day, gauges(signed)["strain"], signed.queries.life.week().routine) == (14, 7, "work")


def test_strain_limits_his_energy(signed):
    with signed.change() as world:
        world.life.strain, world.me.plan = 80.0, "RRRRRRR"
    signed.advance(days=1, assistants=False)
    assert signed.world.me.energy == 72


def test_what_he_buys_is_paid_for_and_works(signed):
    with pytest.raises(ShockballError, match="That costs 450,000, and you have saved 150,000"):
        signed.commands.buy("rig")
    with signed.change() as world:
        world.manager.savings = 10**7
    for luxury in ("rig", "rig", "pod", "fan_club"):
        signed.commands.buy(luxury)
    assert world.manager.savings == 10**7 - 450_000 - 2_000_000 - 150_000 - 350_000
    hero = standing.hero_at(world, world.followed)
    assert (hero.rig, standing.recovery(world), standing.usual_level(world, Gauge.POPULARITY)) == (0.06, 11, 25)


def test_an_agent_takes_his_share_and_cannot_be_dropped_to_save_it(signed):
    world, account = signed.world, signed.world.me.account
    signed.commands.hire_agent("fixer")
    with pytest.raises(ShockballError, match="once a season"):
        signed.commands.hire_agent("cousin")
    with signed.change():
        world.life.agent_season = 0
    signed.commands.hire_agent("cousin")
    assert world.me.account == account - int(0.12 * account)


def test_a_season_brings_dilemmas_of_his_own_pay_and_a_verdict_on_his_rival(signed):
    pay = signed.world.me.account
    signed.advance(days=signed.queries.today.days_left - 1, assistants=False)
    decided, world = signed.queries.dilemmas.decided(), signed.world
    assert len(decided) >= 10
    assert {one.cast[0] for one in decided} == {world.me.id}
    assert (world.me.account, sum(world.life.rival_seasons), signed.check()) == (0, 1, [])
    assert f"Pay day: {short_credits(int(round(pay, -3)))}" in titles(signed)


def test_there_are_enough_dilemmas_of_this_life():
    assert sum(one.own and one.weight > 0 for one in dilemmas().values()) >= 25


def test_a_talk_waits_for_his_answer_and_does_what_it_shows(signed):
    number = signed.commands.talk_to("manager")
    signed.advance(days=1, assistants=False)
    (waiting,), before = signed.queries.dilemmas.waiting(), gauges(signed)
    answer = dilemmas()[signed.world.decisions[number].happening.dilemma].answers[
        waiting.answers.index(next(one for one in waiting.answers if one.is_default))
    ]
    signed.commands.answer_dilemma(number, next(n for n, one in enumerate(waiting.answers) if one.is_default))
    assert gauges(signed) == {name: max(0, level + getattr(answer, name)) for name, level in before.items()} != before


def test_he_is_made_captain_and_can_lose_it(signed):
    with signed.change() as world:
        world.life.trust = world.life.mates = 90.0
        world.me.club_games = RULES.standing.captain_matches
    signed.advance(days=6, assistants=False)
    fixture = world.next_fixture(world.followed)
    team = getattr(matchday.set_up(world, fixture), "home" if fixture.home == world.followed else "away")
    assert (team.captain, titles(signed)[0]) == (world.me.id, "The armband is yours")
    with signed.change():
        world.life.mates = 20.0
    signed.advance(days=7, assistants=False)
    assert not signed.queries.place.requests().is_captain


def test_he_retires_with_the_name_that_he_earned_and_goes_on_as_a_manager(signed):
    with pytest.raises(ShockballError, match="from the age of 29"):
        signed.commands.announce_retirement()
    with signed.change() as world:
        world.me.age, world.me.fame = 30, 200.0
    signed.commands.announce_retirement()
    signed.advance(seasons=1, assistants=False)
    farewell, jobs = signed.queries.story.farewell(), signed.queries.me.jobs()
    assert (farewell.reputation >= 67, farewell.hall_of_fame, {job.division for job in jobs}) == (True, True, {1})
    assert farewell.stays[0].games == signed.queries.player(signed.queries.today.player).games > 0
    signed.commands.take_job(jobs[0].club)
    assert (signed.queries.today.as_player, signed.queries.story.farewell(), signed.check()) == (False, None, [])


def test_a_sacked_manager_becomes_a_player_only_if_he_chooses_to_and_keeps_his_name(career):
    with pytest.raises(ShockballError, match="Only a manager who has lost his job"):
        career.commands.return_to_playing()
    with career.change() as world:
        jobs.sack(world, career.own_club())
        offers.set_free(world, world.me)
    career.advance(days=1, assistants=False)
    reputation = world.manager.reputation
    assert not world.as_player
    career.commands.return_to_playing()
    assert (world.manager.job_offers, len(career.queries.suitors.all())) == ([], 3)
    career.advance(weeks=1)
    assert (world.me.club is not None, world.manager.reputation, career.check()) == (True, reputation, [])


def test_a_player_can_decline_his_only_job_offer_and_is_never_given_a_job(signed):
    for declines in (True, False):
        with signed.change() as world:
            world.manager.job_offers = [1]
        signed.commands.decline_job(1) if declines else signed.advance(seasons=1)
        assert (world.as_player, world.manager.job_offers) == (True, [])


def test_he_can_be_hurt_while_he_has_no_club(rookie):
    with rookie.change() as world:
        injuries.injure(world, world.me, 5)
    assert any("is injured" in one.title for one in rookie.queries.news.letters(inbox=True))


@pytest.mark.parametrize("making", [Making(), Making(gift="needle-passer"), Making(flaw="fades-early")])
def test_chance_never_gives_a_gift_and_a_flaw_that_cancel_out(world, making):
    drawn = {make_youngster(world, Role.WING, making, Random(seed)).traits for seed in range(100)}
    assert len(drawn) >= 5
    assert not drawn & {("needle-passer", "butterfingers"), ("evergreen", "fades-early")}


@pytest.mark.parametrize(("level", "worked_on"), [(50.0, "endurance"), (95.0, "throwing")])
def test_a_routine_moves_on_from_a_skill_that_has_little_left_to_gain(signed, level, worked_on):
    signed.commands.spend_week("work", "endurance")
    signed.commands.keep_routine(True)
    with signed.change() as world:
        world.me.skills[3] = world.me.caps[3] = world.me.potentials[3] = level
    signed.advance(weeks=2, assistants=False)
    assert signed.world.life.skill == worked_on
