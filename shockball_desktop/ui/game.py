"""What every screen of a career shares: the career, the way to other screens, and the way to give orders."""

from collections.abc import Callable, Iterable
from html import escape
from typing import Any, Protocol, TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QLabel

from shockball_desktop.app.career import Career
from shockball_desktop.app.commands.commands import Commands
from shockball_desktop.app.files.settings import Settings
from shockball_desktop.app.queries.people.views import ManagerView
from shockball_desktop.app.queries.queries import Queries
from shockball_desktop.app.queries.views import ClubView, FixtureView, PlayerView, Today
from shockball_desktop.app.vocabulary import Identity
from shockball_desktop.domain.errors import ShockballError
from shockball_desktop.domain.links import ClubLink, Link, MatchLink, PlanetLink, PlayerLink
from shockball_desktop.ui import words
from shockball_desktop.ui.art import crests, faces
from shockball_desktop.ui.words import anchor

T = TypeVar("T")

_UNATTACHED = "#4A5578", "#94A1C4"
_FIRST_COACH = 10**9
"""Coaches are numbered apart from players, so that the two never share a face."""
_FIRST_MANAGER, _FIRST_OF_STAFF = 2 * 10**9, 3 * 10**9


class Person(Protocol):
    """Any view of a player or a coach."""

    @property
    def id(self) -> int: ...
    @property
    def species(self) -> str: ...
    @property
    def club(self) -> int | None: ...


class Coach(Person, Protocol):
    @property
    def player(self) -> int | None:
        """Who he was as a player, and so whose face he has."""


class Game(QObject):
    changed = Signal()
    went = Signal(object)
    """A link has been followed."""
    watched = Signal(object)
    """A broadcast or a reel is to be shown."""
    said = Signal(str)
    """Something for the user to read in passing."""

    def __init__(self, career: Career, settings: Settings) -> None:
        super().__init__()
        self.career = career
        self.settings = settings
        self._crests: dict[int, bytes | None] = {}
        self._answers: dict[object, Any] = {}
        self._answered_at = career.revision

    @property
    def queries(self) -> Queries:
        return self.career.queries

    @property
    def today(self) -> Today:
        return self._kept(Today, lambda: self.queries.today)

    @property
    def commands(self) -> Commands:
        return self.career.commands

    @property
    def shows_sids(self) -> bool:
        return self.today.shows_sids

    def go(self, link: Link) -> None:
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

    def club(self, club: int) -> ClubView:
        return self._kept((ClubView, club), lambda: self.queries.club(club))

    def player(self, player: int) -> PlayerView:
        return self._kept((PlayerView, player), lambda: self.queries.player(player))

    def club_name(self, club: int) -> str:
        found = self.club(club)
        return f"{found.name} [{found.sid}]" if found.sid and self.shows_sids else found.name

    def crest(self, club: int, size: int = 24) -> QPixmap:
        found = self.club(club)
        if club not in self._crests:
            self._crests[club] = self.queries.picture(club, "crest")
        return crests.emblem(found.primary, found.secondary, found.crest, size, self._crests[club])

    def restyle(self, identity: Identity) -> None:
        self.commands.restyle(identity)
        self._crests.clear()

    def player_face(self, player: Person, size: int = 24) -> QPixmap:
        return faces.portrait(self._face(player.id), player.species, *self._colours(player.club), size)

    def coach_face(self, coach: Coach, size: int = 24) -> QPixmap:
        return faces.portrait(
            coach.player or _FIRST_COACH + coach.id, coach.species, *self._colours(coach.club), size, "coach"
        )

    def staff_face(self, member: Person, size: int = 24) -> QPixmap:
        return faces.portrait(_FIRST_OF_STAFF + member.id, member.species, *self._colours(member.club), size, "coach")

    def manager_face(self, manager: ManagerView, size: int = 24) -> QPixmap:
        """One who was a player keeps his face."""
        seed = self._face(manager.player) if manager.player else _FIRST_MANAGER + manager.id
        return faces.portrait(seed, manager.species, *self._colours(manager.club), size, "coach")

    def names_in(self, links: Iterable[Link]) -> dict[str, Link]:
        """Of the players, clubs and worlds among them."""
        found: dict[str, Link] = {}
        for link in links:
            match link:
                case PlayerLink():
                    found[self.player(link.id).name] = link
                case ClubLink():
                    found[self.club(link.id).name] = link
                case PlanetLink():
                    found[self.queries.planet(link.id).name] = link
        return found

    def result_link(self, match: FixtureView, colour: str = "accent") -> str:
        """Markup for its clubs and its score, which leads to its replay. A forfeit has none."""
        text = f"{self.club(match.home).name} {words.score(match)} {self.club(match.away).name}"
        return escape(text) if match.forfeit else anchor(text, MatchLink(match.id), colour)

    def is_derby(self, fixture: FixtureView) -> bool:
        """As the rivalries stand today."""
        return fixture.away in self._kept(
            ("derbies", fixture.home), lambda: self.queries.lore.derby_rivals(fixture.home)
        )

    def glow(self, club: int | None) -> str:
        """The colour behind a picture of someone from this club."""
        found = self.club(club) if club else None
        return found.primary if found and not found.folded else "faint"

    def mark_of(self, *clubs: int | None) -> str | None:
        """The colour of the user's club, if it is among these."""
        followed = self.today.followed
        return self.club(followed).primary if followed and followed in clubs else None

    def _kept(self, key: object, query: Callable[[], T]) -> T:
        """Tables ask the same for every cell that they paint, so an answer is kept until the career changes."""
        if self._answered_at != self.career.revision:
            self._answers, self._answered_at = {}, self.career.revision
        if key not in self._answers:
            self._answers[key] = query()
        answer: T = self._answers[key]
        return answer

    def _face(self, player: int) -> int:
        return self.today.look if player == self.today.player else player

    def _colours(self, club: int | None) -> tuple[str, str]:
        found = self.club(club) if club else None
        return (found.primary, found.secondary) if found else _UNATTACHED
