"""The words that names are made from."""

from collections.abc import Mapping
from typing import Annotated

from shockball_desktop.domain.names import SPECIES
from shockball_desktop.domain.ranges import Colour
from shockball_desktop.rules.fields import (
    Ending,
    Several,
    Word,
    every,
    hint,
    rule,
)
from shockball_desktop.rules.section import Section
from shockball_desktop.rules.sections.traits import SpeciesName
from shockball_desktop.text.translate import Phrase

_Colour = Annotated[Colour, hint(Phrase("A colour is written like #1E88E5."))]


class SpeciesNames(Section, frozen=True):
    """A person's name is a given name, and then a stem joined to an ending."""

    given: Annotated[Several[Word], rule("The given names.")]
    stems: Annotated[Several[Word], rule("The beginnings of surnames.")]
    endings: Annotated[Several[Ending], rule("The endings of surnames.")]


class PlanetNames(Section, frozen=True):
    """A home world's name is a stem joined to an ending. With fewer such pairs than clubs, names repeat."""

    stems: Annotated[Several[Word], rule("The beginnings of home worlds' names.")]
    endings: Annotated[Several[Ending], rule("The endings of home worlds' names.")]


class ClubNames(Section, frozen=True):
    """A club and its stadium are named after its home world."""

    nicknames: Annotated[Several[Word], rule("The words that end a club's name.")]
    grounds: Annotated[Several[Word], rule("The words that end a stadium's name.")]
    colours: Annotated[
        Several[tuple[_Colour, _Colour]], rule("The pairs of a main colour and a second one that clubs wear.")
    ]


class NameRules(Section, frozen=True):
    """The words that names are made from."""

    species: Annotated[
        Mapping[SpeciesName, SpeciesNames],
        every(SPECIES),
        rule("The names of each species: a given name, and then a stem joined to an ending."),
    ]
    planets: PlanetNames
    clubs: ClubNames
