"""The debug commands, the Lab's statistics, settings, the forecast and the API for scripts."""

import pytest

import shockball_desktop
from shockball_desktop.app import debug
from shockball_desktop.app.files import folders
from shockball_desktop.app.files.settings import Settings
from shockball_desktop.app.lab.tournament import win_rate
from shockball_desktop.app.running import Goal, Run
from shockball_desktop.career.people.state import Area
from shockball_desktop.domain.errors import Refusal


def test_debug_commands(career):
    assert not career.world.state.debug_used
    assert debug.execute(career, " GOTO 20 ").run == debug.execute(career, "goto20").run == Goal(19 * 7)
    for line in ("deb50", "money 250m", "skills80", "surge", "end2"):
        debug.execute(career, line)
    world = career.world
    assert (world.debug_level, career.own_club().cash, world.me.skills, world.state.forced_surge) == (
        50,
        250_000_000,
        [80] * 6,
        True,
    )
    career.advance(weeks=2)
    assert (career.season, career.save.load().state.debug_used, career.check()) == (2, True, [])


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("gotto20", '"goto"'),
        ("goto", "needs a number"),
        ("goto99", "no week 99"),
        ("skills101", "0 to 100"),
        ("money x", "not a sum"),
        ("", "no command"),
    ],
)
def test_a_bad_debug_command_is_explained(career, line, says):
    with pytest.raises(Refusal, match=says):
        debug.execute(career, line)


def test_the_wilson_interval():
    assert win_rate(60, 40) == pytest.approx((0.6, 0.502, 0.691), abs=0.001)
    assert win_rate(0, 0) == (0.5, 0, 1)


def test_the_forecast_is_close(career):
    career.advance(to_week=20)
    expected = career.queries.office.forecast().closing_cash
    Run(career, Goal(career.world.state.season_end), attended=False, assisted=False).complete()
    assert career.own_club().cash == pytest.approx(expected, rel=0.15)


@pytest.mark.parametrize("text", ["{", "[]", '{"speed": "fast", "drafts": {"a": 1}}'])
def test_damaged_settings_reset_themselves(home, text):
    folders.write_text(home / "settings.json", text)
    assert Settings.load() == Settings()


def test_a_typed_name_never_reaches_a_path(home):
    assert folders.unused_save_path("../../CON: <b>é") == home / "saves" / "con-b-é-1.db"


def test_the_api_for_scripts(tmp_path):
    with shockball_desktop.create_career(str(tmp_path / "a.db"), seed=1, divisions=1, clubs=4) as career:
        career.advance(seasons=1)
    with shockball_desktop.open_career(tmp_path / "a.db") as career:
        assert (career.season, career.week, len(career.table()), isinstance(career, shockball_desktop.Career)) == (
            2,
            1,
            4,
            True,
        )
        with pytest.raises(shockball_desktop.ShockballError):
            career.advance(days=1, weeks=1)
    result = shockball_desktop.play_match("blitz", "bulwark", seed=3)
    assert sum(result.score) == [event.kind for event in result.events].count("goal")


def test_taking_match_day_back_keeps_the_assistants_team(career):
    career.commands.delegate(Area.MATCH_DAY, False)
    assert None not in career.own_club().lineup
