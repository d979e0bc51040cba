"""Importing the game reads none of its data, so that careers with different rules can share a process."""

import subprocess
import sys

LISTENER = """
import importlib, os, pkgutil, sys

opened = []
sys.addaudithook(lambda event, arguments: opened.append(arguments[0]) if event == "open" else None)

import shockball_desktop
from shockball_desktop.locations import GAME_DATA
from shockball_desktop.rules.loading import standard_rules

def data_read():
    folders = tuple(str(GAME_DATA / name) + os.sep for name in ("resources", "strategies"))
    return [str(path) for path in opened if str(path).startswith(folders)]

for module in pkgutil.walk_packages(shockball_desktop.__path__, "shockball_desktop."):
    importlib.import_module(module.name)
print(data_read())
standard_rules()
print(bool(data_read()))
"""


def test_nothing_reads_game_data_at_import():
    """The second line shows that the listener does hear a read."""
    done = subprocess.run([sys.executable, "-c", LISTENER], capture_output=True, text=True)
    assert done.stdout.splitlines() == ["[]", "True"], done.stderr
