"""Reading the opponent, making a plan, and seeing whether it worked."""

from shockball_desktop.app.vocabulary import Area
from shockball_desktop.domain.instructions import Defence, Duty
from shockball_desktop.domain.tactics import Formation


def test_a_plan_moves_the_odds_is_played_is_judged_and_lasts_one_match(owner):
    owner.click("Read the report and plan")
    team, before = owner.career.queries.team, owner.screen.odds.chances
    assert ("They are likely to line up in" in owner.reads(), owner.find("Use the assistant's plan").isEnabled()) == (
        True,
        False,
    )
    shape = next(one for one in Formation if one is not team.sheet().tactics.formation)
    owner.choose("Formation", shape.label)
    owner.choose("Usual defence", "Wall")
    assert (owner.screen.odds.chances != before, Area.MATCH_DAY in owner.world.manager.assistants) == (True, True)

    page = owner.go_to_match()
    owner.click("Read the report and plan")
    shown = team.odds().win
    page = owner.go_to_match()
    owner.click("Take the result")
    owner.tab("Did the plan work?")
    played = page.broadcast.record.sheets[page.broadcast.viewer].tactics
    assert (played.formation, played.defence) == (shape, Defence.WALL)
    for words in (f"and yours had {shown:.0%}.", f"Line up in {shape.label} instead of", "Defend with Wall."):
        assert words in owner.reads()
    owner.click("Continue")
    assert not team.sheet().own_plan


def test_one_click_goes_back_to_the_assistants_plan(owner):
    owner.click("Tactics")
    his = owner.career.queries.team.sheet()
    owner.choose("Boost", "Anti")
    assert owner.career.queries.team.sheet().own_plan
    owner.click("Use the assistant's plan")
    assert owner.career.queries.team.sheet() == his


def test_clicking_players_instructs_them_and_moves_nobody(owner):
    owner.click("Tactics")
    owner.tab("Lineup")
    lineup, places = owner.career.queries.team.sheet().lineup, owner.screen.lineup.pitch.places
    owner.click(places[0])
    owner.choose("His instruction", "Tackle hard")
    owner.click(places[5], "Captain")
    sheet = owner.career.queries.team.sheet()
    assert (sheet.lineup, sheet.by_assistant) == (lineup, True)
    assert (dict(sheet.duties)[lineup[0]], sheet.captain) == (Duty.TACKLE, lineup[5])
    owner.click("Swap", places[1])
    assert owner.career.queries.team.sheet().lineup[1::4][:2] == (lineup[5], lineup[1])


def test_their_team_lists_the_eight_that_will_play(owner):
    owner.click("Tactics")
    owner.tab("Their team")
    report = owner.career.queries.team.opponent()
    assert owner.screen.their_team.table.model().rowCount() == len(set(report.eight)) == 8
    assert {owner.career.player(one).club for one in report.eight} == {report.club}
