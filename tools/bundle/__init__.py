"""Builds and checks the folder that needs no Python. docs/contributing/packaging.md describes it."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TITLE = "Shockball Desktop"
PROBES = ("probe", "playthrough")
"""Scripts in this folder that are built beside the game, from the same archive, to test it from the inside."""

Entry = tuple[str, str, str]
"""One of PyInstaller's records: a name in the bundle, the file that it comes from, and its kind."""
