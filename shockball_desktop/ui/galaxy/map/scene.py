"""What the map shows of the career. It is gathered when something changes, so that a frame asks for nothing."""

from dataclasses import replace
from enum import Enum, auto
from functools import cache

from shockball_desktop.app.queries.galaxy.star_map import Era
from shockball_desktop.app.queries.galaxy.views import PlanetView
from shockball_desktop.ui.game import Game


class Layer(Enum):
    TERRITORIES = auto()
    REGIONS = auto()
    DISCORD = auto()


def place_of(planet: PlanetView) -> complex:
    return complex(planet.x, planet.y)


class Scene:
    def __init__(self, game: Game, era: Era | None = None) -> None:
        """Of an `era`, it has only who held what."""
        queries, galaxy = game.queries, game.queries.galaxy
        self.game, self.followed, self.revolt = game, game.today.followed, queries.rules.discord.revolt
        self.held = list(galaxy.held())
        self.homes = {one.holder: place_of(one) for one in self.held if one.is_home and one.holder}
        if era:
            then = [
                replace(galaxy.planet(planet), holder=club, in_revolt=False, wonder="") for planet, club in era.holders
            ]
            self.held = [one for one in self.held if one.is_home] + [one for one in then if not one.is_home]
        self.colours = {club: game.club(club).primary for one in self.held if (club := one.holder)}
        """By club, as `homes` is."""
        self.colonies = [one for one in self.held if one.holder == self.followed and not one.is_home]
        """The user's."""
        self.tours = [] if era else [(one, place_of(galaxy.planet(one.planet))) for one in galaxy.tours()]
        self.journeys = [(one.club, place, 1.0) for one, place in self.tours]
        """Whose each is, where it goes, and the share of the way that it has come."""
        self.journeys += [
            (one.club, place_of(galaxy.planet(one.planet)), one.progress) for one in galaxy.expeditions() if not era
        ]
        self.marked = () if era else galaxy.marked()
        self.regions, self.rumour = queries.realms.regions(), None if era else queries.realms.rumour()
        self.suggested: list[PlanetView] = []
        """Those in the list beside the map."""
        self.crest, self.system = cache(game.crest), cache(galaxy.system)
