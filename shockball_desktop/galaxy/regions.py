"""Where the twelve regions lie. Their borders wind with the spiral's arms. Places are shares of the galaxy's radius."""

from cmath import phase, rect
from math import tau

from shockball_desktop.domain.realms import Region

INNER_RING = 0.5
"""The border between the inner regions and the outer."""
_INNER, _OUTER = 4, 8
_WINDING = 1.1


def region_at(place: complex) -> Region:
    turn = (phase(place) - _WINDING * abs(place)) / tau % 1
    first, count = (1, _INNER) if abs(place) < INNER_RING else (1 + _INNER, _OUTER)
    return Region(first + int(turn * count) % count)


def place_in(region: Region, across: float = 0.5, out: float = 0.5) -> complex:
    """Each of the two runs from 0 at one border to 1 at the other."""
    first, count, near, far = (
        (1, _INNER, 0.1, INNER_RING) if region <= _INNER else (1 + _INNER, _OUTER, INNER_RING, 1.0)
    )
    radius = near + (far - near) * out
    return rect(radius, tau * (region - first + across) / count + _WINDING * radius)
