"""The classic mod gives exactly the events of release 0246878."""

import json
from functools import partial
from pathlib import Path

from shockball_desktop.app.files.mods import find_mods
from shockball_desktop.app.lab.sparring import Bout
from shockball_desktop.match.engine.orders import Order
from shockball_desktop.match.occasion import Occasion
from shockball_desktop.rules.loading import classic_mod
from tests.builders import CLASSIC, SHIPPED
from tests.match.classic_cases import digests


def test_every_pair_of_the_first_strategies_and_called_matches_play_as_they_did():
    released = json.loads(Path(__file__).with_name("classic_events.json").read_text())
    assert digests(partial(Bout, rules=CLASSIC), Order, Occasion, SHIPPED) == released


def test_it_is_a_shipped_mod_like_any_other():
    assert [(one.name, one.rules) for one in find_mods(["classic"])] == [(classic_mod().name, classic_mod().rules)]
