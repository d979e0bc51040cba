"""Shockball Desktop: an offline manager game for Galactic Shockball.

The names exported here are the API for scripts, described in docs/modding/scripting.md. Everything else is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from shockball_desktop.domain.errors import ShockballError

if TYPE_CHECKING:
    from shockball_desktop.app.career import Career, create_career, open_career
    from shockball_desktop.app.lab.single_match import play_match

__version__ = "0.1.0"
__all__ = ["Career", "ShockballError", "create_career", "open_career", "play_match"]


def __getattr__(name: str) -> object:
    """The API loads when it is first used, so that the Lab's workers and `--help` start quickly."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.app.{'lab.single_match' if name == 'play_match' else 'career'}"), name)
