"""Prints measured values beside the bands that they must fall in."""

import sys
from collections.abc import Iterable
from contextlib import contextmanager
from dataclasses import dataclass
from math import inf
from pathlib import Path
from statistics import stdev
from tempfile import TemporaryDirectory

from shockball_desktop.app.career import create_career
from shockball_desktop.domain.resources import SHIPPED_STRATEGIES
from shockball_desktop.rules.loading import standard_rules


@dataclass(frozen=True)
class Band:
    name: str
    value: float
    low: float = -inf
    high: float = inf
    unit: str = ""

    @property
    def holds(self) -> bool:
        return self.low <= self.value <= self.high

    def __str__(self) -> str:
        if self.low == -inf:
            band = "" if self.high == inf else f"at most {self.high:g}{self.unit}"
        else:
            band = (
                f"at least {self.low:g}{self.unit}" if self.high == inf else f"{self.low:g} to {self.high:g}{self.unit}"
            )
        return f"{self.name:<58}{self.value:>10.2f}{self.unit:<4} {band:<20}{'' if self.holds else 'OUTSIDE'}".rstrip()


def report(bands: Iterable[Band]) -> None:
    """Exits with 1 if any value is outside its band."""
    failed = False
    for band in bands:
        print(band, flush=True)
        failed |= not band.holds
    sys.exit(failed)


RULES = standard_rules()


@contextmanager
def fresh_career(seed, **start):
    with (
        TemporaryDirectory() as folder,
        create_career(Path(folder, "career.db"), seed=seed, strategies=SHIPPED_STRATEGIES, **start) as career,
    ):
        yield career


def margin(differences: list[float]) -> float:
    """Two standard errors of their mean."""
    return round(2 * stdev(differences) / len(differences) ** 0.5, 2)
