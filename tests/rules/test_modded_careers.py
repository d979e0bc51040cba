import re
import shlex
import shutil
from math import floor
from random import Random

import pytest
from click.testing import CliRunner

from benchmarks.random_rules import faults
from shockball_desktop.app.career import create_career, open_career
from shockball_desktop.career.history import Replay
from shockball_desktop.career.market.demands import opening_demand
from shockball_desktop.career.market.prices import usual_headroom
from shockball_desktop.career.new_world import found_world
from shockball_desktop.career.options import Options
from shockball_desktop.career.players.prospects import make_player
from shockball_desktop.cli.main import program
from shockball_desktop.domain.contract import Pledge
from shockball_desktop.domain.errors import Damaged, Refusal
from shockball_desktop.domain.resources import MANUAL
from shockball_desktop.domain.tactics import Role
from shockball_desktop.domain.wants import Want
from shockball_desktop.match.analysis.odds import Odds
from shockball_desktop.match.engine.match import LONG_SHOOT_OUT
from shockball_desktop.match.events import Kind
from shockball_desktop.match.forecast.outlook import chances_of
from shockball_desktop.match.replay.packing import unpack
from tests.builders import SHIPPED, days, match, rows, team
from tests.rules.mod_files import mod_folder, modded, mods
from tests.storage.mishaps import run_sql

SMALL = {"seed": 1, "divisions": 1, "clubs": 3, "stars": 100}


def small_world(*texts):
    return found_world(Options(**SMALL, mods=mods(*texts)), list(SHIPPED.values()))


def run(*arguments):
    result = CliRunner().invoke(program, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def test_points_follow_a_mod_that_travels_in_the_save(tmp_path):
    path, folder = tmp_path / "a.db", mod_folder(tmp_path / "mod")
    run("new", path, "--seed", 1, "--divisions", 1, "--clubs", 3, "--stars", 100, "--mod", folder)
    shutil.rmtree(folder)
    with open_career(path) as career:
        career.advance(seasons=1)
        career.advance(to_week=career.queries.today.weeks)
        for lines in (career.table(1), career.export("standings")):
            assert any(line["won"] for line in lines)
            assert [line["points"] for line in lines] == [2 * line["won"] + line["drawn"] for line in lines]
        assert career.check() == []


def test_a_broken_mod_makes_no_save(tmp_path):
    with pytest.raises(Refusal, match="points_for_win"):
        create_career(tmp_path / "a.db", mods=[mod_folder(tmp_path / "mod", "league.points_for_win = -1")])
    assert list(tmp_path.glob("*.db*")) == []


@pytest.mark.parametrize("text", ["league.points_for_win = -1", "[league"])
def test_a_save_whose_mod_is_wrong_is_damaged(tmp_path, text):
    create_career(path := tmp_path / "a.db", **SMALL, mods=[mod_folder(tmp_path / "mod")]).close()
    run_sql(path, f"UPDATE mods SET rules = '{text}'")
    for read_only in (False, True):
        with pytest.raises(Damaged, match=r"Two points/rules\.toml: (league\.points_for_win|line 1)"):
            open_career(path, read_only=read_only)


def test_careers_with_different_rules_do_not_affect_each_other():
    other = """
        match.half = 12
        roll.initiative = [2, 9, 4]
        energy.drain = 9
        styles.balanced.craft = 0.3
        formations.diamond.defence = 0.2
        rigs.power = 0.05
        marks.wing.base = 4
        regimens.rest.energy = 12
        contracts.value_scale = 30_000
        planets.per_fan = 2000
        """

    def outcome(world):
        scores = [(one.home_goals, one.away_goals) for one in world.fixtures.values()]
        return scores, world.players, world.clubs, world.tallies, world.planets

    # A comment makes a ruleset that no cache has seen, so the second pair warm the caches in the other order.
    apart = [small_world(other), small_world()]
    for world in apart:
        days(world, 70)
    together = [small_world("# The standard rules"), small_world(other + "# Again")]
    for _ in range(70):
        for world in together:
            days(world, 1)
    assert list(map(outcome, apart)) == list(map(outcome, reversed(together)))
    assert outcome(apart[0])[0] != outcome(apart[1])[0]


def test_market_value_and_the_signing_bonus_follow_a_mod(tmp_path):
    folder = mod_folder(tmp_path / "mod", "contracts = {value_scale = 1000, value_power = 2, signing_bonus = 50}")
    with create_career(tmp_path / "a.db", **SMALL, mods=[folder]) as career:
        world = career.world
        values = {row["id"]: row["market_value"] for row in career.export("players") + career.export("scholars")}
        assert values == {one.id: 1000 * floor(one.overall) ** 2 for one in world.players.values()}
        career.advance(weeks=3)
        signed = [row for row in career.export("ledger") if row["reason"] == "contracts"]
        assert signed
        assert [world.players[row["player"]].account for row in signed] == [-row["amount"] // 2 for row in signed]


def test_the_length_of_a_match_follows_a_mod():
    world = small_world("match.half = 6")
    days(world, 27)
    events = unpack(rows(world, Replay)[0].record).events
    assert [one.tick for one in events if one.kind in (Kind.HALF_TIME, Kind.FULL_TIME)] == [6, 12]


@pytest.mark.parametrize("edge", [-20, 20])
def test_a_shoot_out_ends_even_if_every_attempt_is_certain(edge):
    rules = modded(
        f"roll = {{initiative = [-20, -20, {edge}], shot_points_per_outcome = 100}}",
        "match = {half = 1, extra_time = 1}",
    )
    played = match(rules=rules, needs_winner=True).finish()
    assert played.tick - played.minute > 2 * LONG_SHOOT_OUT
    assert abs(played.sides[0].penalties - played.sides[1].penalties) == 1


def test_the_odds_of_a_hopeless_match():
    rules = modded(
        """
        roll = { points_per_outcome = 1, shot_points_per_outcome = 1 }
        odds.per_outcome = 1
        modifiers = { home = 0.5, captain = 0.01, morale = 0.01 }
        formations.diamond.defence = 0.5
        """
    )
    played = match(team(level=99.0, morale=100.0), team(21, level=1.0), rules=rules)
    assert Odds.by_strengths(played.record()).at(0, rules.match.half, 0, None).home == pytest.approx(1)
    assert chances_of(played.setup).home == pytest.approx(1, abs=0.01)


def test_a_player_is_made_even_if_no_draw_gives_his_role():
    rules = modded(
        "prospects.skill_spread = 0\nbuilds.guard.shape = [-29, 30, -30, -30, -29, -30]\nspecies.Oruun.shape = [0, "
        "0, 0, 0, 0, 0]"
    )
    assert make_player(rules, 1, Role.GUARD, 15, 60, Random(1)).role is Role.CENTER


def test_a_home_world_s_discord_is_never_negative():
    assert {planet.discord for planet in small_world("discord.base = 5").planets.values()} == {0}


def test_a_galaxy_where_nobody_lives():
    empty = (f"stars.biospheres.{name} = [0, 0]" for name in ("frozen", "desert", "ocean", "jungle", "garden"))
    world = small_world("\n".join(empty))
    days(world, 77)
    assert [planet.is_home for planet in world.planets.values()] == [True] * 3


def test_a_renewal_always_has_a_price_and_growth_has_a_limit():
    world = small_world("renewals.promise = 1\nprospects = { peak_age = 60, growth_per_year = 20 }")
    club = world.clubs[1]
    (player := world.squads[club.id][0]).want = Want.WINNING
    assert (opening_demand(world, club, player, 1, Pledge.PROMOTION), usual_headroom(world.rules, 15)) == (1, 100)


def test_loans_can_be_free():
    days(world := small_world("deals.loan_fee = 0"), 21)
    assert world.state.week == 4


@pytest.mark.parametrize("seed", [0, 1, 3])
def test_a_mod_that_passes_the_check_can_be_played(seed, tmp_path):
    """`benchmarks/random_rules.py` plays many more."""
    assert faults(seed, tmp_path, seasons=1, most_clubs=3) == []


def test_the_manual_s_example(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    manifest, rules, commands, *_ = re.findall(
        r"```\w+\n(.*?)```", (MANUAL / "modding/mods.md").read_text("utf-8"), re.DOTALL
    )
    mod_folder(tmp_path / "sprint", rules, manifest)
    checked, printed, started = (run(*shlex.split(line, comments=True)[1:]) for line in commands.splitlines())
    assert (checked, started[:17]) == ("sprint: ok: Sprint league\n", "Created sprint.db")
    assert "\nhalf = 20\n" in printed
