"""Keys by the names that this computer gives them: Ctrl+K is ⌘K on a Mac."""

import sys

from PySide6.QtGui import QKeySequence

TO_NEXT_MATCH = ("Ctrl+N",) if sys.platform == "darwin" else ("Ctrl+N", "Ctrl+Space")
"""On a Mac, Ctrl+Space would be Spotlight's ⌘Space."""


def key_name(keys: str) -> str:
    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)


def modifier_name(modifier: str) -> str:
    """Qt names a modifier only together with a key."""
    return key_name(f"{modifier}+X").removesuffix("X").removesuffix("+")


def with_keys(text: str, *keys: str) -> str:
    """A tooltip, followed by the keys that do the same."""
    return f"{text} ({', '.join(map(key_name, keys))})"
