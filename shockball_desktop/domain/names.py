"""The species, and checking the names that people type."""

import unicodedata
from collections.abc import Sequence
from typing import Annotated

from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.ranges import one_of
from shockball_desktop.text.translate import plural, tr

LONGEST_NAME = 40

SPECIES = ("Terran", "Oruun", "Sylphid", "Kithrax", "Nerevi", "Ferrow")
Species = Annotated[str, one_of(SPECIES)]


def surname(name: str) -> str:
    return name.rsplit(" ", 1)[-1]


def surnames(names: Sequence[str]) -> list[str]:
    """Namesakes keep their whole names."""
    short = [surname(name) for name in names]
    return [name if short.count(one) > 1 else one for name, one in zip(names, short, strict=True)]


def clean_name(text: str, field: str) -> str:
    """A typed name with its spacing tidied. Anything printable is kept as typed. `field` is its label in the form."""
    name = " ".join(text.split())
    if not name:
        raise Refusal(tr("{field} is empty.", field=field), tr("Type a name."))
    if len(name) > LONGEST_NAME:
        raise Refusal(
            plural("{field} has {n} character.", "{field} has {n} characters.", len(name), field=field),
            tr("Shorten it to {longest_name} or fewer.", longest_name=LONGEST_NAME),
        )
    if any(unicodedata.category(char) in {"Cc", "Cs"} for char in name):
        raise Refusal(
            tr("{field} has a character that cannot be shown.", field=field),
            tr("Type it again without that character."),
        )
    return name
