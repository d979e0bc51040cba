"""`Career.commands`: all that the user can order."""

from shockball_desktop.app.commands.galaxy import GalaxyCommands
from shockball_desktop.app.commands.life import LifeCommands
from shockball_desktop.app.commands.market import MarketCommands
from shockball_desktop.app.commands.match import MatchCommands
from shockball_desktop.app.commands.office import OfficeCommands
from shockball_desktop.app.commands.own_player import OwnPlayerCommands
from shockball_desktop.app.commands.people import PeopleCommands
from shockball_desktop.app.commands.team import TeamCommands


class Commands(
    MarketCommands,
    TeamCommands,
    MatchCommands,
    OfficeCommands,
    OwnPlayerCommands,
    LifeCommands,
    GalaxyCommands,
    PeopleCommands,
):
    """Every group's commands, under one object."""
