"""A mod: data that is laid over the standard rules. Nothing in it is ever run."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Mod:
    name: str
    rules: str
    """The text of its `rules.toml`."""
