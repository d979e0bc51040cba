"""A founded club's home, backer, first squad and firsts."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from shockball_desktop import ShockballError
from shockball_desktop.app.career import open_career, start_career
from shockball_desktop.app.queries.club.founding import founding_choices
from shockball_desktop.app.running import Goal, Run
from shockball_desktop.career import invariants
from shockball_desktop.career.finance import forecast, money
from shockball_desktop.career.founder import backers, founding
from shockball_desktop.career.founder.founding import Identity
from shockball_desktop.career.history import Reason
from shockball_desktop.career.new_world import found_world, populate
from shockball_desktop.career.options import Options
from shockball_desktop.career.people import rivalries
from shockball_desktop.domain.backer import Backer
from shockball_desktop.domain.tactics import Role
from tests.builders import SHIPPED, own

STRATEGIES, SMALL = list(SHIPPED.values()), (1, 2, 6, 2000)


def founded(**choices):
    return found_world(Options(*SMALL, found=Identity("Mine", **choices)), STRATEGIES)


def test_the_home_that_was_shown_is_the_one_that_the_club_gets():
    home = founding_choices(populate(Options(*SMALL), STRATEGIES)).homes[-1]
    world = founded(home=home.planet)
    club = own(world)
    assert (club.home_name, club.fans, club.stadium, club.cash) == (
        home.name,
        home.fans,
        f"{home.name} Arena",
        70_000_000,
    )
    assert [world.clubs[other].name for other, _ in rivalries.of_club(world, club.id)] == [home.rival.name]
    assert (world.backrooms[club.id].home, home.club_name.startswith(home.name), list(invariants.faults(world))) == (
        home.planet,
        True,
        [],
    )
    with pytest.raises(ShockballError, match="cannot be a new club's home"):
        founded(home=1)


@pytest.mark.parametrize(
    ("backer", "cash", "seasons"),
    [
        ("magnate", 100, [0, -45]),
        ("bank", 88, [-5, -5, -5, -5]),
        ("supporters", 70, [2, 2, 2, 2]),
        ("foundation", 70, [3, 3, 3, 3]),
    ],
)
def test_a_backer_pays_in_and_settles_each_season_of_his_terms(backer, cash, seasons):
    world, paid = founded(backer=Backer(backer)), []
    club = own(world)
    assert club.cash == cash * 10**6
    for youth in world.squads[None][:2]:
        youth.age = 20
        world.move(youth, club.id)
    for world.state.season in range(1, 7):
        before, expected = club.cash, forecast.still_to_come(world, club)[Reason.BACKER]
        backers.settle_with_backer(world)
        assert club.cash - before == expected
        paid.append(expected // 10**6)
    assert paid == seasons + [0] * (6 - len(seasons))


def test_one_dear_match_breaks_the_supporters_terms_for_the_season():
    world = founded(backer=Backer.SUPPORTERS)
    club = own(world)
    club.ticket += 1
    backers.note_gate(world, club)
    club.ticket -= 1
    assert backers.due(world, club, Backer.SUPPORTERS) == -6_000_000


@pytest.mark.parametrize("role", Role)
def test_a_founders_formation_has_a_place_for_his_own_player(role):
    strategies = [SHIPPED[sid] for sid in ("balanced", "carousel", "weavers")]
    for seed in range(1, 4):
        world = found_world(Options(seed, 1, 4, 500, role=role, found=Identity("Mine")), strategies)
        assert role in world.strategy(world.managed.strategy).usual_formation.roles


def test_following_the_advice_fields_a_team_and_each_first_is_marked_once(tmp_path):
    with start_career(tmp_path / "a.db", Options(*SMALL, found=Identity("Mine")), STRATEGIES) as career:
        advice = career.queries.founding.advice()
        assert advice.at_most <= advice.available
        while not career.queries.today.waiting:
            if (advice := career.queries.founding.advice()) and any(one.step == "advised" for one in advice.picks):
                career.commands.follow_advice()
            Run(career, Goal(30), attended=True).complete()
        assert (len(career.queries.team.squad()) >= 8, career.queries.founding.advice()) == (True, None)
        club, letters = career.own_club(), career.queries.news.letters()
        (target,) = (one for one in letters if one.kind == "objective_set")
        assert (target.week, career.queries.office.board().provisional) == (3, False)
        assert f"Finish in the top {career.queries.office.board().objective}." in target.body
        assert not [one for one in letters if one.kind in ("outbid", "offer_rejected") and not one.read]
        career.advance(days=career.queries.today.days_left - 1, assistants=False)
        played = [one for one in career.queries.clubs.fixtures(club.id) if one.played]
        goals = [one.score[:: 1 if one.home == club.id else -1] for one in played]
        firsts = {one.milestone: one for one in career.queries.founding.firsts(club.id)}
        assert [firsts[name].match for name in ("match", "goal", "win")] == [
            played[0].id,
            next(one.id for one, (ours, _) in zip(played, goals, strict=True) if ours),
            next(one.id for one, (ours, theirs) in zip(played, goals, strict=True) if ours > theirs),
        ]
        kinds = [one.kind for one in career.queries.news.letters() if one.kind.startswith("club_first")]
        assert (len(kinds), career.queries.player(firsts["goal"].player).club, club.cash >= 0) == (
            len({one.match for one in firsts.values()}),
            club.id,
            True,
        )


def test_a_player_founds_a_club_with_his_savings_and_his_fan_club(signed):
    with pytest.raises(ShockballError, match="A licence costs"):
        signed.commands.found_club("Mine")
    with signed.change() as world:
        world.manager.savings = 5_350_000
    signed.commands.buy("fan_club")
    home = signed.queries.founding.choices().homes[0]
    signed.commands.found_club({"name": "Mine", "home": home.planet, "backer": "bank"})
    club, pay = signed.own_club(), money.due_now(world, signed.queries.me.contract().price)
    assert (club.cash, club.fans, world.me.club) == (89_000_000 - pay, int(1.05 * home.fans), club.id)
    signed.advance(weeks=4)
    assert (signed.queries.today.as_player, signed.check()) == (False, [])


@pytest.mark.parametrize("as_player", [True, False])
def test_a_career_of_the_last_release_gains_a_life_or_its_firsts(tmp_path, as_player):
    path = shutil.copy(Path(__file__).parents[2] / "saves" / "format-2.db", tmp_path)
    with closing(sqlite3.connect(path)) as db, db:
        (club,) = db.execute("SELECT club FROM manager").fetchone()
        if as_player:
            db.execute("UPDATE manager SET club = NULL")
            db.execute("UPDATE career SET live_orders = '[]', live_touchline = '{}'")
        else:
            first = "reason = 'opening balance' AND club = ?1"
            db.execute(
                f"UPDATE clubs SET cash = cash + 70000000 - (SELECT amount FROM ledger WHERE {first}) WHERE id = ?1",
                [club],
            )
            db.execute(f"UPDATE ledger SET amount = 70000000 WHERE {first}", [club])
    with open_career(path) as career:
        firsts = [one.milestone for one in career.queries.founding.firsts(club)][:3]
        assert (career.queries.story.rival() is not None, firsts) == (
            as_player,
            [] if as_player else ["match", "goal", "win"],
        )
        career.advance(weeks=2)
        assert career.check() == []


def test_founding_in_place_of_his_own_club_with_a_letter_open(signed, monkeypatch):
    monkeypatch.setattr(founding, "making_way", lambda world: world.clubs[world.followed])
    with signed.change() as world:
        world.manager.savings = 4_000_000
    signed.commands.talk_to("manager")
    signed.commands.found_club("Mine")
    assert (signed.queries.dilemmas.waiting(), signed.check()) == ((), [])
