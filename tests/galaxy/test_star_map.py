import hashlib
import shutil
from math import comb
from pathlib import Path
from random import Random

import numpy as np
import pytest

from shockball_desktop.app.career import open_career
from shockball_desktop.domain.resources import read_toml
from shockball_desktop.galaxy.homes import STARS_PER_CLUB, choose_homes
from shockball_desktop.galaxy.star_map import Galaxy
from tests.builders import RULES

RECIPE = read_toml("rules/stars")["stars"]


@pytest.fixture(scope="module")
def star_map():
    return Galaxy.new(RULES.stars, 1, 100_000, 1.0).star_map


def fits(observed, odds):
    """Each count is within four standard deviations of what the odds lead one to expect."""
    shares = np.array(odds) / sum(odds)
    counts = np.bincount(observed, minlength=len(odds))
    return bool(
        np.all(np.abs(counts - len(observed) * shares) <= 4 * np.sqrt(len(observed) * shares * (1 - shares)) + 1)
    )


@pytest.mark.parametrize("density", [0.25, 1.0, 4.0])
def test_stars_thin_out_from_the_centre_as_the_density_says(density):
    star_map = Galaxy.new(RULES.stars, 2, 50_000, density).star_map
    rings = np.minimum(4, (np.hypot(star_map.x, star_map.y) / star_map.radius * 5).astype(int))
    reach = (np.arange(5000) + 0.5) / 5000
    assert fits(rings, list((reach * np.exp(-reach * density / RECIPE["scale"])).reshape(5, -1).sum(axis=1)))
    per_area = np.bincount(rings, minlength=5) / np.arange(1, 10, 2)
    assert list(per_area) == sorted(per_area, reverse=True)


def test_six_kinds_of_star_in_their_shares(star_map):
    assert star_map.kinds == ("red", "orange", "yellow", "white", "blue", "binary")
    assert fits(star_map.kind, [kind["share"] for kind in RECIPE["kinds"].values()])


@pytest.mark.parametrize("name", RECIPE["kinds"])
def test_each_kind_has_its_own_odds(star_map, name):
    odds, stars = RECIPE["kinds"][name], star_map.kind == star_map.kinds.index(name)
    chance = odds["planets"]
    assert fits(star_map.planets[stars], [comb(10, n) * chance**n * (1 - chance) ** (10 - n) for n in range(11)])
    real = np.arange(10) < star_map.planets[stars, None]
    for drawn, key in (
        (star_map.biosphere, "biospheres"),
        (star_map.resources, "resources"),
        (star_map.trait, "traits"),
    ):
        assert fits(drawn[stars][real], odds[key])


def test_people_live_only_where_there_is_a_biosphere_and_names_are_unique(star_map):
    real = np.arange(10) < star_map.planets[:, None]
    assert np.array_equal(star_map.population > 0, real & (star_map.biosphere > 0))
    assert len(set(star_map.names)) > 0.99 * star_map.stars
    assert (star_map.planet(0), star_map.planet(10**7)) == (None, None)


def test_the_seed_decides_it():
    first, again, other = (Galaxy.new(RULES.stars, seed, 100, 1.0) for seed in (1, 1, 2))
    assert (first == again, np.array_equal(first.star_map.x, other.star_map.x)) == (True, False)


def test_a_stored_galaxy_never_changes(tmp_path):
    with open_career(shutil.copy(Path(__file__).parents[2] / "saves" / "format-2.db", tmp_path)) as career:
        star_map = career.world.galaxy.star_map
    planets = [star_map.planet(number) for star in range(star_map.stars) for number in star_map.system(star)]
    facts = [
        (one.id, one.name, one.x, one.y, one.biosphere, one.resources, one.trait, one.population) for one in planets
    ]
    assert hashlib.sha256(repr((facts, star_map.kind.tolist())).encode()).hexdigest()[:16] == "f2c75b64e22bf66f"


def test_the_largest_league_finds_a_system_for_each_club():
    star_map = Galaxy.new(RULES.stars, 3, STARS_PER_CLUB * 720, 4.0).star_map
    assert len({star_map.planet(home).star for home in choose_homes(RULES, star_map, 720, Random(1))}) == 720
