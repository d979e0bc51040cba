"""A world and its file, kept in step."""

from collections.abc import Iterator
from contextlib import contextmanager

from shockball_desktop.app.checked import as_a
from shockball_desktop.career.competitions.state import Fixture
from shockball_desktop.career.life.standing import club_of
from shockball_desktop.career.reactions import react
from shockball_desktop.career.scouting.state import Errand
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.realms import Region
from shockball_desktop.storage.archive import Archive
from shockball_desktop.storage.save import Save
from shockball_desktop.text.translate import tr


class Session:
    def __init__(self, save: Save) -> None:
        self.save = save
        self.archive = Archive(save)
        self.world = save.load()
        self.revision = 0
        """Counts changes, so that a screen can tell whether what it shows is stale."""
        self.unsaved = False
        """Whether memory holds changes that wait for `commit`."""
        self._astray = False
        """Whether memory holds a change that failed, because the file could not be read back either."""

    @contextmanager
    def change(self, only: type | None = None) -> Iterator[World]:
        """All that happens inside is saved together, or not at all. `only` promises to change one kind of row."""
        # Otherwise a refusal could take back the days of a run.
        self.commit()
        with self.unsaved_change() as world:
            yield world
        self.commit(only)

    @contextmanager
    def unsaved_change(self) -> Iterator[World]:
        """It waits for `commit`. After any failure, memory goes back to what the file holds."""
        self.save.mind_file()
        if self._astray:
            self._reload()
        try:
            yield self.world
            react(self.world)
        except BaseException as error:
            # Rules check before they change anything, but a command that applies several can be refused half way.
            self._astray = True
            if isinstance(error, Refusal) and not self.world.happened and self.save.holds(self.world):
                self._astray = False
            else:
                self._reload()
            raise
        self.unsaved = True
        self.revision += 1

    def commit(self, only: type | None = None) -> None:
        """If the write fails, memory goes back to what the file holds."""
        if self.unsaved:
            try:
                self.save.commit(self.world, only)
            except BaseException:
                self._reload()
                raise
            self.unsaved = False

    def _reload(self) -> None:
        self._astray, self.unsaved, level = True, False, self.world.debug_level
        self.revision += 1
        self.world = self.save.load()
        self._astray, self.world.debug_level = False, level

    @contextmanager
    def command(self) -> Iterator[World]:
        """A change by the user. A match that has begun must be able to start again from the same world."""
        if self.world.state.match_begun:
            raise Refusal(tr("Your match is in progress."), tr("Finish it first."))
        with self.change() as world:
            yield world

    def own_club(self) -> Club:
        if self.world.manager.club is None:
            raise Refusal(tr("You do not manage a club."), tr("Take a job, or found a club, on the Career page."))
        return self.world.clubs[self.world.manager.club]

    def club_to_talk_at(self) -> Club:
        """The one that the user plays for or manages."""
        return club_of(self.world) if self.world.as_player else self.own_club()

    def active_player(self, player: int) -> Player:
        if player not in self.world.players:
            raise Refusal(tr("There is no player {player} in the league.", player=player), tr("He may have retired."))
        return self.world.players[player]

    def player(self, player: int) -> Player:
        """Living or retired."""
        return self.world.players.get(player) or self.archive.player(player) or self.active_player(player)

    def club(self, club: int) -> Club:
        """In the league or folded."""
        found = self.world.clubs.get(club) or self.archive.club(club)
        if found is None:
            raise Refusal(tr("There is no club {club}.", club=club))
        return found

    def scouting_target(self, errand: Errand, target: int) -> int:
        """The id, if it is of the right kind of thing."""
        if errand is Errand.REGION:
            return as_a(Region, "target", target).value
        return (self.active_player if errand is Errand.PLAYER else self.in_league)(target).id

    def in_league(self, club: int) -> Club:
        if club not in self.world.clubs:
            raise Refusal(tr("There is no club {club} in the league.", club=club))
        return self.world.clubs[club]

    def fixture(self, match: int) -> Fixture:
        found = self.world.fixtures.get(match) or self.archive.fixture(match)
        if found is None:
            raise Refusal(tr("There is no match {match}.", match=match))
        return found
