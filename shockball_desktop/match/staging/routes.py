"""The shapes of plays and defences, from `resources/diagrams.toml`."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from shockball_desktop.domain.resources import read_toml


@dataclass(frozen=True)
class Route:
    """Places are steps forward and, as the imaginary part, across."""

    first: complex
    second: complex
    end: complex
    loft: float

    def at(self, share: float) -> complex:
        rest = 1 - share
        return 3 * rest * share * (rest * self.first + share * self.second) + share**3 * self.end


def route_of(call: str) -> Route | None:
    """None for a defence, and for a play that has no diagram."""
    shape = _diagrams()["plays"].get(call)
    if shape is None:
        return None
    first, second, end = (complex(*point) for point in shape["route"])
    return Route(first, second, end, shape["loft"])


def stance_of(call: str) -> list[complex]:
    """Where the defenders stand in a defence; nowhere, for any other call."""
    return [complex(*spot) for spot in _diagrams()["defences"].get(call, ())]


@cache
def _diagrams() -> dict[str, Any]:
    return read_toml("diagrams")
