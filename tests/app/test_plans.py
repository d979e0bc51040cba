"""Match plans, players' instructions and the opponent report, as a script uses them."""

from collections import Counter
from dataclasses import replace

import pytest

from shockball_desktop.app.career import open_career
from shockball_desktop.app.matches.broadcast import replay
from shockball_desktop.career.competitions import matchday, plans
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.instructions import Duty, Lane
from shockball_desktop.domain.tactics import Role


def our_team(career):
    world = career.world
    fixture = world.next_fixture(world.manager.club)
    setup = matchday.set_up(world, fixture)
    return setup.home if fixture.home == world.manager.club else setup.away


def test_the_sheet_marks_the_captain_whom_the_match_will_have(career):
    with career.change() as world:
        born, *others = (world.players[one] for one in career.queries.team.sheet().lineup[:8])
        for one in others:
            one.leadership, one.traits = 50.0, ()
        born.leadership, born.traits = 45.0, ("born-captain",)
        lineup = tuple(one.id for one in (born, *others))
    career.commands.pick_team((*lineup, None, None, None))
    assert career.queries.team.sheet().captain == born.id


def test_a_plan_changes_only_what_it_names_and_is_saved_with_the_players_orders(career):
    before = career.queries.team.sheet()
    career.commands.plan_match({"lane": "centre"})
    career.commands.instruct_player(before.lineup[1], "carry")
    career.commands.name_captain(before.lineup[2])
    career.close()
    with open_career(career.save.path) as again:
        team = our_team(again)
        assert team.tactics == replace(before.tactics, lane=Lane.CENTRE)
        assert (dict(team.duties)[before.lineup[1]], team.captain) == (Duty.CARRY, before.lineup[2])


def test_a_strategys_instruction_to_a_player_is_shown_and_can_be_overruled(career):
    career.commands.adopt_strategy("anvil")
    (player, duty), *_ = career.queries.team.sheet().duties
    assert dict(our_team(career).duties)[player] is duty is not Duty.FREE
    career.commands.instruct_player(player, "free")
    assert (dict(our_team(career).duties)[player], player in dict(career.queries.team.sheet().duties)) == (
        Duty.FREE,
        False,
    )


@pytest.mark.parametrize(
    ("give", "says"),
    [
        (lambda commands, stranger: commands.instruct_player(stranger, "shoot"), "not one of your players"),
        (lambda commands, stranger: commands.name_captain(stranger), "not one of your players"),
        (lambda commands, stranger: commands.plan_match({"defence": "zoen"}), "zoen"),
    ],
)
def test_a_refused_order_names_its_cause_and_changes_nothing(career, give, says):
    before = career.queries.team.sheet()
    with pytest.raises(Refusal, match=says):
        give(career.commands, career.world.squads[None][0].id)
    assert career.queries.team.sheet() == before


def test_the_report_counts_the_opponents_real_matches(veteran):
    veteran.advance(weeks=4)
    report, world = veteran.queries.team.opponent(), veteran.world
    latest = sorted(
        (one for one in world.fixtures.values() if one.played and report.club in one.clubs), key=lambda one: -one.day
    )
    latest = latest[: report.matches]
    assert report.matches == len(latest) == world.rules.planning.matches_seen
    assert report.scored == sum(one.score[one.clubs.index(report.club)] for one in latest)
    shapes = [replay(veteran, one.id).record.sheets[one.clubs.index(report.club)].tactics.formation for one in latest]
    assert f"{shapes.count(report.formation)} of their last 6 matches" in report.findings[0].fact
    assert [one.about for one in report.findings] == ["formation", "defence", "length", "lane", "mark", "coach"]


def test_computer_coaches_have_styles_of_their_own_and_the_better_prepare_more(veteran):
    world = veteran.world
    clubs = sorted(
        (one for one in world.clubs.values() if not world.is_ours(one.id)),
        key=lambda one: world.coaches[one.id].ability,
    )
    clubs = [club for club in clubs if not world.coaches[club.id].on_tour]
    minds = [[plans.mind_of(world, club, number) for number in range(400)] for club in clubs]
    assert {len({mind.likes for mind in his}) for his in minds} == {1}
    assert len({his[0].likes for his in minds}) > len(clubs) / 2
    for club, his in zip(clubs, minds, strict=True):
        assert sum(mind.prepares for mind in his) / 400 == pytest.approx(
            plans.chance_of_preparing(world, club), abs=0.09
        )
    assert plans.chance_of_preparing(world, clubs[0]) < plans.chance_of_preparing(world, clubs[-1])


def test_the_tallies_add_up_to_the_results(veteran):
    tallies, goals = veteran.export("tallies"), Counter()
    for match in veteran.export("matches"):
        goals[match["season"]] += match["home_goals"] + match["away_goals"]
    scored = Counter()
    for tally in tallies:
        scored[tally["season"]] += tally["goals"]
        assert tally["goals"] <= tally["shots"]
    # A bot's goal is in no tally.
    assert all(0.97 * goals[season] <= scored[season] <= goals[season] for season in goals)
    assert {tally["role"] for tally in tallies} == set(Role)
