import hashlib
import shutil
from math import comb
from pathlib import Path
from random import Random

import numpy as np
import pytest

from shockball_desktop.app.career import open_career
from shockball_desktop.domain.resources import read_toml
from shockball_desktop.galaxy.chart import Galaxy
from shockball_desktop.galaxy.homes import STARS_PER_CLUB, choose_homes

RECIPE = read_toml("stars")


@pytest.fixture(scope="module")
def chart():
    return Galaxy.new(1, 100_000, 1.0).chart


def fits(observed, odds):
    """Each count is within four standard deviations of what the odds lead one to expect."""
    shares = np.array(odds) / sum(odds)
    counts = np.bincount(observed, minlength=len(odds))
    return bool(
        np.all(np.abs(counts - len(observed) * shares) <= 4 * np.sqrt(len(observed) * shares * (1 - shares)) + 1)
    )


@pytest.mark.parametrize("density", [0.25, 1.0, 4.0])
def test_stars_thin_out_from_the_centre_as_the_density_says(density):
    chart = Galaxy.new(2, 50_000, density).chart
    rings = np.minimum(4, (np.hypot(chart.x, chart.y) / chart.radius * 5).astype(int))
    reach = (np.arange(5000) + 0.5) / 5000
    assert fits(rings, list((reach * np.exp(-reach * density / RECIPE["scale"])).reshape(5, -1).sum(axis=1)))
    per_area = np.bincount(rings, minlength=5) / np.arange(1, 10, 2)
    assert list(per_area) == sorted(per_area, reverse=True)


def test_six_kinds_of_star_in_their_shares(chart):
    assert chart.kinds == ["red", "orange", "yellow", "white", "blue", "binary"]
    assert fits(chart.kind, [kind["share"] for kind in RECIPE["kinds"].values()])


@pytest.mark.parametrize("name", RECIPE["kinds"])
def test_each_kind_has_its_own_odds(chart, name):
    odds, stars = RECIPE["kinds"][name], chart.kind == chart.kinds.index(name)
    chance = odds["planets"]
    assert fits(chart.planets[stars], [comb(10, n) * chance**n * (1 - chance) ** (10 - n) for n in range(11)])
    real = np.arange(10) < chart.planets[stars, None]
    for drawn, key in ((chart.biosphere, "biospheres"), (chart.resources, "resources"), (chart.trait, "traits")):
        assert fits(drawn[stars][real], odds[key])


def test_people_live_only_where_there_is_a_biosphere_and_names_are_unique(chart):
    real = np.arange(10) < chart.planets[:, None]
    assert np.array_equal(chart.population > 0, real & (chart.biosphere > 0))
    assert len(set(chart.names)) > 0.99 * chart.stars
    assert (chart.planet(0), chart.planet(10**7)) == (None, None)


def test_the_seed_decides_it():
    first, again, other = (Galaxy.new(seed, 100, 1.0) for seed in (1, 1, 2))
    assert (first == again, np.array_equal(first.chart.x, other.chart.x)) == (True, False)


def test_a_stored_galaxy_never_changes(tmp_path):
    with open_career(shutil.copy(Path(__file__).parents[2] / "saves" / "format-2.db", tmp_path)) as career:
        chart = career.world.galaxy.chart
    planets = [chart.planet(number) for star in range(chart.stars) for number in chart.system(star)]
    facts = [
        (one.id, one.name, one.x, one.y, one.biosphere, one.resources, one.trait, one.population) for one in planets
    ]
    assert hashlib.sha256(repr((facts, chart.kind.tolist())).encode()).hexdigest()[:16] == "f2c75b64e22bf66f"


def test_the_largest_league_finds_a_system_for_each_club():
    chart = Galaxy.new(3, STARS_PER_CLUB * 720, 4.0).chart
    assert len({chart.planet(home).star for home in choose_homes(chart, 720, Random(1))}) == 720
