"""Builds and checks the folder that needs no Python. docs/packaging.md describes it."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TITLE = "Shockball Desktop"

Entry = tuple[str, str, str]
"""One of PyInstaller's records: a name in the bundle, the file that it comes from, and its kind."""
