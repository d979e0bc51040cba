"""Keeps a bug in a painting or event handler from killing the game before it can be reported.

Python 3.11 leaves a built-in error, such as an IndexError, half made until something catches it, and PySide crashes
when such an error leaves one of Qt's virtual methods. Catching it and raising it again makes it whole.
"""

from collections.abc import Callable
from functools import wraps
from inspect import isfunction
from typing import Any

from PySide6.QtCore import QObject

_OURS = "shockball_desktop."


def guard_handlers(base: type = QObject) -> None:
    """Wrap each of the game's overrides of a Qt method. Call it again after importing more of them."""
    kinds: list[type] = base.__subclasses__()
    for kind in kinds:
        if kind.__module__.startswith(_OURS):
            theirs = next(parent for parent in kind.__mro__ if parent.__module__.startswith("PySide6"))
            for name, method in list(vars(kind).items()):
                if (
                    isfunction(method)
                    and name[0] != "_"
                    and hasattr(theirs, name)
                    and not hasattr(method, "__wrapped__")
                ):
                    setattr(kind, name, _whole(method))
        guard_handlers(kind)


def _whole(method: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(method)
    def guarded(*arguments: Any, **options: Any) -> Any:
        try:
            return method(*arguments, **options)
        except BaseException:
            raise

    return guarded
