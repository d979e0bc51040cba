"""On Windows, click would turn an argument such as * into the names of files."""

import os
import sys
from types import SimpleNamespace

import click.core
import pytest
from click.testing import CliRunner

from shockball_desktop import open_career
from shockball_desktop.cli import paths
from shockball_desktop.cli.main import main, program
from shockball_desktop.domain.resources import SHIPPED_STRATEGIES


@pytest.mark.parametrize("name", ["*", "~", "$SHOCKBALL_HOME"])
def test_a_name_stays_as_it_was_typed(name, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes.txt").touch()
    monkeypatch.setattr(click.core, "os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    monkeypatch.setattr(sys, "argv", ["shockball", "new", "a.db", "--clubs", "4", "--club-name", name])
    with pytest.raises(SystemExit) as ended:
        main()
    assert ended.value.code == 0, capsys.readouterr().err
    with open_career("a.db") as career:
        assert career.own_club().name == name


def test_on_windows_the_names_of_files_are_still_expanded(tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "sys", SimpleNamespace(platform="win32"))
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(SHIPPED_STRATEGIES))
    checked, one, many = (
        CliRunner().invoke(program, words.split())
        for words in ("strategy check ~/*_b*.xml", "lab ~/*blitz.xml bulwark --matches 1", "check ~/*.xml")
    )
    assert (checked.stdout.count(": ok:"), one.exit_code, "matches several files" in many.stderr) == (3, 0, True)
