"""The window is one client of `app`."""

import ast
from pathlib import Path

from shockball_desktop import ui


def test_the_window_never_reaches_the_world_the_save_or_the_engine():
    """A painter, a picture and a form have a `save` of their own."""
    reached = [
        f"{file.name}:{node.lineno}"
        for file in Path(ui.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.Attribute)
        if node.attr in ("world", "archive", "_world", "_archive", "_session")
        or (node.attr in ("match", "situation") and ast.unparse(node.value).endswith(("live", "touchline")))
        or (node.attr == "save" and ast.unparse(node.value).endswith(("career", "session")))
    ]
    assert reached == []
