from dataclasses import replace

import pytest

from shockball_desktop.app.front.leagues import League
from shockball_desktop.app.front.saved import COPY, name_of_copy
from shockball_desktop.app.vocabulary import Options
from shockball_desktop.domain.resources import SHIPPED_STRATEGIES
from shockball_desktop.rules.mods import Mod
from shockball_desktop.strategy.library import load_folders
from shockball_desktop.text.translate import Phrase


def test_a_previewed_league_has_the_rules_of_its_mods():
    options = Options(1, divisions=1, clubs=2, stars=100, mods=(Mod("rich", "[start]\nfounding_cash = 7"),))
    league = League.new(options, load_folders(SHIPPED_STRATEGIES))
    assert (league.rules.start.founding_cash, [club.id for club in league.clubs]) == (7, [1, 2])
    assert league.previews(replace(options, difficulty="ludicrous"))
    assert not league.previews(replace(options, mods=()))


@pytest.mark.parametrize(
    ("name", "wording", "expected"),
    [
        ("Comets", COPY, "Comets (copy)"),
        ("Comets (copy)", COPY, "Comets (copy)"),
        ("x" * 40, COPY, "x" * 33 + " (copy)"),
        ("Copy of Comets", Phrase("Copy of {name}"), "Copy of Comets"),
        ("x" * 40, Phrase("Copy of {name}"), "Copy of " + "x" * 32),
    ],
)
def test_the_name_of_a_copy_is_marked_once_and_is_never_too_long(name, wording, expected):
    assert name_of_copy(name, wording) == expected
