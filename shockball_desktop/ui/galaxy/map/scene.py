"""What the map shows of the career. It is gathered when something changes, so that a frame asks for nothing."""

from functools import cache

from shockball_desktop.app.queries.galaxy.views import PlanetView
from shockball_desktop.ui.game import Game


def place_of(planet: PlanetView) -> complex:
    return complex(planet.x, planet.y)


class Scene:
    def __init__(self, game: Game) -> None:
        queries, galaxy = game.queries, game.queries.galaxy
        self.held, self.followed, self.revolt = galaxy.held(), game.today.followed, queries.rules.discord.revolt
        self.homes = {one.holder: place_of(one) for one in self.held if one.is_home and one.holder}
        self.colours = {club: queries.club(club).primary for club in self.homes}
        """These two are by club."""
        self.colonies = [place_of(one) for one in self.held if one.holder == self.followed and not one.is_home]
        """The user's."""
        journeys = [(one.club, one.planet, one.progress) for one in galaxy.expeditions()]
        journeys += [(one.club, one.planet, 1.0) for one in galaxy.tours()]
        self.journeys = [(club, place_of(galaxy.planet(planet)), share) for club, planet, share in journeys]
        """Whose each is, where it goes, and the share of the way that it has come."""
        self.crest, self.system = cache(game.crest), cache(galaxy.system)
