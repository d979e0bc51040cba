"""What every screen of a career shares: the career, the way to other screens, and the way to give orders."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QLabel

from shockball_desktop.app.career import Career
from shockball_desktop.app.commands.club import Commands
from shockball_desktop.app.commands.galaxy import GalaxyCommands
from shockball_desktop.app.files.settings import Settings
from shockball_desktop.career.people.ownership import Identity
from shockball_desktop.career.world import PROTECTED_FROM, World
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import ShockballError
from shockball_desktop.domain.head_coach import HeadCoach
from shockball_desktop.domain.player import Player
from shockball_desktop.ui.widgets import art


class Game(QObject):
    changed = Signal()
    went = Signal(str)
    """A link has been followed, such as player/12."""
    watched = Signal(object)
    """A broadcast is to be shown."""
    said = Signal(str)
    """Something for the user to read in passing."""

    def __init__(self, career: Career, settings: Settings) -> None:
        super().__init__()
        self.career = career
        self.settings = settings
        self._crests: dict[int, bytes | None] = {}

    @property
    def world(self) -> World:
        return self.career.world

    @property
    def commands(self) -> Commands:
        return self.career.commands

    @property
    def galaxy(self) -> GalaxyCommands:
        return self.career.galaxy_commands

    @property
    def club(self) -> Club | None:
        """The one that the user owns."""
        return self.world.clubs.get(self.world.manager.club or 0)

    @property
    def shows_sids(self) -> bool:
        return self.world.debug_level >= PROTECTED_FROM

    def go(self, link: str) -> None:
        self.went.emit(link)

    def attempt(self, command: Callable[[], object], done: str = "", beside: QLabel | None = None) -> bool:
        """Run a command. A refusal is shown beside its field, if it has one."""
        try:
            command()
        except ShockballError as error:
            if beside:
                beside.setText(str(error))
            else:
                self.changed.emit()
                self.said.emit(str(error))
            return False
        if beside:
            beside.clear()
        self.changed.emit()
        if done:
            self.said.emit(done)
        return True

    def club_name(self, club: int) -> str:
        found = self.career.club(club)
        return f"{found.name} [{found.strategy}]" if self.shows_sids else found.name

    def crest(self, club: int, size: int = 24) -> QPixmap:
        found = self.career.club(club)
        if club not in self._crests:
            self._crests[club] = self.career.archive.picture(club, "crest")
        return art.emblem(found.primary, found.secondary, found.crest, size, self._crests[club])

    def restyle(self, identity: Identity) -> None:
        self.commands.restyle(identity)
        self._crests.clear()

    def portrait(self, player: Player, size: int = 24) -> QPixmap:
        return art.portrait(player, self.world.clubs.get(player.club or 0), size)

    def likeness(self, coach: HeadCoach, size: int = 24) -> QPixmap:
        return art.portrait(coach, self.world.clubs.get(coach.club or 0), size)

    def glow(self, club: int | None) -> str:
        """The colour behind a picture of someone from this club."""
        return self.world.clubs[club].primary if club in self.world.clubs else "faint"

    def mark_of(self, *clubs: int | None) -> str | None:
        """The colour of the user's club, if it is among these."""
        followed = self.world.followed
        return self.world.clubs[followed].primary if followed and followed in clubs else None
