"""Invents names, and checks the ones that people type."""

import unicodedata
from random import Random
from typing import Annotated

from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.ranges import one_of
from shockball_desktop.domain.resources import read_toml
from shockball_desktop.text.translate import tr

LONGEST_NAME = 40

_WORDS = read_toml("names")
SPECIES: list[str] = list(_WORDS["species"])
Species = Annotated[str, one_of(SPECIES)]


def player_name(species: str, rng: Random) -> str:
    parts = _WORDS["species"][species]
    return f"{rng.choice(parts['given'])} {rng.choice(parts['stems'])}{rng.choice(parts['endings'])}"


def world_names(count: int, rng: Random) -> list[str]:
    """Distinct names. No stem is used twice until all have been, so that a league table is easy to read."""
    stems = rng.sample(_WORDS["worlds"]["stems"], len(_WORDS["worlds"]["stems"]))
    endings = rng.sample(_WORDS["worlds"]["endings"], len(_WORDS["worlds"]["endings"]))
    names = []
    for number in range(count):
        lap, index = divmod(number, len(stems))
        names.append(stems[index] + endings[(index + lap) % len(endings)])
    return names


def nicknames(count: int, rng: Random) -> list[str]:
    words = rng.sample(_WORDS["clubs"]["nicknames"], len(_WORDS["clubs"]["nicknames"]))
    return [words[number % len(words)] for number in range(count)]


def stadium_name(world: str, rng: Random) -> str:
    return f"{world} {rng.choice(_WORDS['clubs']['grounds'])}"


def club_colours() -> list[tuple[str, str]]:
    return [(primary, secondary) for primary, secondary in _WORDS["clubs"]["colours"]]


def surname(name: str) -> str:
    return name.rsplit(" ", 1)[-1]


def clean_name(text: str, what: str) -> str:
    """A typed name with its spacing tidied. Anything printable is kept as typed."""
    name = " ".join(text.split())
    if not name:
        raise Refusal(tr("The {what} is empty.", what=what), tr("Type a name."))
    if len(name) > LONGEST_NAME:
        raise Refusal(
            tr("The {what} has {count} characters.", what=what, count=len(name)),
            tr("Shorten it to {longest_name} or fewer.", longest_name=LONGEST_NAME),
        )
    if any(unicodedata.category(char) in {"Cc", "Cs"} for char in name):
        raise Refusal(
            tr("The {what} has a character that cannot be shown.", what=what),
            tr("Type it again without that character."),
        )
    return name
