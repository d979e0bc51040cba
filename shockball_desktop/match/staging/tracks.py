"""Smooth movement through places at given times."""

from bisect import bisect_right
from itertools import pairwise

Key = tuple[float, complex]
"""A phase and a place."""


class Track:
    """It slows where it turns and stops where two keys agree, so it never swings far past one."""

    def __init__(self, keys: list[Key], arriving: complex = 0j, *, coasts: bool = False) -> None:
        """`arriving` is its velocity at the first key. One that `coasts` is still moving at the last."""
        self._phases, self._places = [phase for phase, _ in keys], [place for _, place in keys]
        slopes = [(there - here) / (later - now) for (now, here), (later, there) in pairwise(keys)]
        turns = [(a * abs(b) + b * abs(a)) / (abs(a) + abs(b) or 1) for a, b in pairwise(slopes)]
        self._velocities = [arriving, *turns, 0.6 * slopes[-1] if coasts and slopes else 0j]

    def at(self, phase: float) -> complex:
        index = bisect_right(self._phases, phase) - 1
        if not 0 <= index < len(self._phases) - 1:
            return self._places[max(0, index)]
        span = self._phases[index + 1] - self._phases[index]
        done = (phase - self._phases[index]) / span
        left, here, there = 1 - done, self._places[index], self._places[index + 1]
        bend = span * done * left * (self._velocities[index] * left - self._velocities[index + 1] * done)
        return here + (there - here) * done * done * (3 - 2 * done) + bend

    def velocity(self, phase: float) -> complex:
        early = max(self._phases[0], phase - 0.02)
        return (self.at(early + 0.02) - self.at(early)) / 0.02

    @property
    def top_speed(self) -> float:
        keys = pairwise(zip(self._phases, self._places, strict=True))
        return max((abs(there - here) / (later - now) for (now, here), (later, there) in keys), default=0.0)
