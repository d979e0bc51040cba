"""Where the clubs live."""

from cmath import rect
from math import pi, sqrt
from random import Random

import numpy as np

from shockball_desktop.galaxy.planets import ORBITS
from shockball_desktop.galaxy.star_map import StarMap
from shockball_desktop.rules.ruleset import Ruleset

STARS_PER_CLUB = 6
"""A galaxy has at least this many, so that each club can have a peopled system of its own."""
_GOLDEN_ANGLE = pi * (3 - sqrt(5))


def choose_homes(rules: Ruleset, star_map: StarMap, count: int, rng: Random) -> list[int]:
    """Planets spread evenly over the disc. Each odd one is followed by its nearest neighbour, who is its rival."""
    inner, outer = (share * star_map.radius for share in rules.planets.homes)
    spots = [rect(sqrt(inner**2 + (outer**2 - inner**2) * (n + 0.5) / count), n * _GOLDEN_ANGLE) for n in range(count)]
    rng.shuffle(spots)
    for first in range(0, count - 1, 2):
        nearest = min(range(first + 1, count), key=lambda other: abs(spots[other] - spots[first]))
        spots[first + 1], spots[nearest] = spots[nearest], spots[first + 1]
    # A system that is too empty, or is taken, counts as further away than any other.
    far = 10.0 * star_map.radius
    penalty = np.where(star_map.population.max(axis=1) >= 2000, 0.0, np.where(star_map.planets > 0, far, 2 * far))
    homes = []
    for spot in spots:
        star = int(np.argmin(np.hypot(star_map.x - spot.real, star_map.y - spot.imag) + penalty))
        penalty[star] = 3 * far
        homes.append(star * ORBITS + int(np.argmax(star_map.population[star])) + 1)
    return homes
