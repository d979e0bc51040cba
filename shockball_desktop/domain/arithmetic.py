"""Arithmetic that gives the same result on every version of Python, so that a seed gives the same career.

From 3.12 on, the built-in `sum` corrects the rounding of floats. The rules therefore use `add_up` in its place.
"""

import sys
from collections.abc import Iterable
from functools import reduce
from operator import add
from typing import TYPE_CHECKING, TypeVar

Number = TypeVar("Number", int, float)

if TYPE_CHECKING or sys.version_info >= (3, 12):

    def add_up(values: Iterable[Number], start: Number = 0, /) -> Number:
        """From left to right, rounding at each step."""
        return reduce(add, values, start)

else:
    # Here it does just that, and three times as fast.
    add_up = sum


def clamp(value: float, low: float = 0.0, high: float = 100.0) -> float:
    return low if value < low else high if value > high else value
