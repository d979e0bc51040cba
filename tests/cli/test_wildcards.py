"""On Windows, click would turn an argument such as * into the names of files."""

import os
import sys
from types import SimpleNamespace

import click.core
import pytest

from shockball_desktop import open_career
from shockball_desktop.cli.main import main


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
