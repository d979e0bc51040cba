import ast
import runpy
import sys
from pathlib import Path

import pytest

import shockball_desktop
from shockball_desktop.domain import arithmetic

RULES = ("career", "galaxy", "match", "strategy", "domain")


@pytest.mark.parametrize("version", [sys.version_info, (3, 13)])
def test_floats_are_added_from_left_to_right(monkeypatch, version):
    monkeypatch.setattr(sys, "version_info", version)
    add_up = runpy.run_path(arithmetic.__file__)["add_up"]
    monkeypatch.undo()
    assert [add_up([0.1] * 10), add_up([1e16, 1.0, -1e16]), add_up([0.2, 0.3], 0.1), add_up([])] == [
        0.9999999999999999,
        0.0,
        0.6000000000000001,
        0,
    ]


def test_no_rule_uses_the_built_in_sum():
    files = [file for name in RULES for file in Path(shockball_desktop.__file__).with_name(name).rglob("*.py")]
    users = {
        file.name
        for file in files
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.Name) and node.id == "sum"
    }
    assert users == {"arithmetic.py"}
