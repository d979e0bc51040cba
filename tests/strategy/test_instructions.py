"""The tags for a team's and its players' instructions."""

import pytest

from shockball_desktop.app.lab.sparring import Bout
from shockball_desktop.domain.instructions import Defence, Duty, Lane, Length, Post, Shooting
from shockball_desktop.domain.tactics import Role, Tactics
from shockball_desktop.strategy.reader import read_strategy
from shockball_desktop.strategy.writer import write_strategy
from tests.builders import SHIPPED, action, source, strategy

ALL = (
    "<prematch><formation>121</formation><lane> Center </lane><length>long</length><shooting>early</shooting>"
    '<defence>auto</defence><mark>back</mark><duty role="wing guard">tackle</duty><captain>best</captain></prematch>'
)
LONG = strategy(default="<prematch><formation>121</formation><length>long</length></prematch>")


def test_a_prematch_gives_every_instruction_and_auto_answers_the_opponent():
    team = Bout(strategy(default=ALL), LONG).match(0)[0].setup.home
    told = {"lane": Lane.CENTRE, "length": Length.LONG, "shooting": Shooting.EARLY, "mark": Post.BACK}
    assert team.tactics == Tactics(defence=Defence.ZONE, **told)
    eight = list(zip(team.players, team.tactics.formation.roles * 2, strict=False))
    assert dict(team.duties) == {player.id: Duty.TACKLE for player, role in eight if role is not Role.CENTER}
    assert team.captain == max(eight, key=lambda placed: placed[0].rating(placed[1]))[0].id


def test_a_file_without_them_gives_none():
    team = Bout(SHIPPED["balanced"], LONG).match(0)[0].setup.home
    assert (team.tactics, team.duties, team.captain, team.adjusts) == (Tactics(), (), None, ())


def test_they_survive_being_written_out():
    first = strategy(action("_OPPLENGTH_ = 2", "<mark>auto</mark><lane>any</lane>"), ALL)
    again = read_strategy(write_strategy(first)).require()
    assert (again.plan(0), again.actions[0].instructions) == (first.plan(0), first.actions[0].instructions)


@pytest.mark.parametrize(
    ("tag", "meant"),
    [("<lane>rigth</lane>", "right"), ("<defence>zoen</defence>", "zone"), ("<duty>shot</duty>", "shoot")],
)
def test_a_mistake_names_the_likely_word(tag, meant):
    (problem,) = read_strategy(source(default=f"<prematch><formation>121</formation>\n{tag}</prematch>")).problems
    assert (problem.line, problem.remedy) == (4, f'Did you mean "{meant}"?')
