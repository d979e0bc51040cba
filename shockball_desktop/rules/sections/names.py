"""The words that names are made from."""

from collections.abc import Mapping

from shockball_desktop.domain.names import Species
from shockball_desktop.domain.ranges import Colour
from shockball_desktop.rules.section import Section


class SpeciesNames(Section, frozen=True):
    given: tuple[str, ...]
    stems: tuple[str, ...]
    endings: tuple[str, ...]


class PlanetNames(Section, frozen=True):
    stems: tuple[str, ...]
    endings: tuple[str, ...]


class ClubNames(Section, frozen=True):
    nicknames: tuple[str, ...]
    grounds: tuple[str, ...]
    colours: tuple[tuple[Colour, Colour], ...]


class NameRules(Section, frozen=True):
    species: Mapping[Species, SpeciesNames]
    planets: PlanetNames
    clubs: ClubNames
