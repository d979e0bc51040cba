"""A smaller seeded run of the bands that benchmarks/match_balance.py measures."""

import pytest

from benchmarks import match_balance as measure
from shockball_desktop.app.lab.sparring import Bout


def equal_squads(count):
    return measure.character(measure.played(Bout(measure.BALANCED, measure.BALANCED), count))


@pytest.mark.parametrize(
    ("bands", "count"),
    [
        (equal_squads, 1500),
        (measure.edges, 1000),
        (measure.tactics, 300),
        (measure.counters, 3000),
        (measure.strategies, 140),
        (measure.honesty, 900),
    ],
)
def test_the_bands_hold(bands, count):
    measured = list(bands(count))
    assert measured
    assert [str(band) for band in measured if not band.holds] == []
