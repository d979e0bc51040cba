"""When an open career is backed up. Apart from a precaution, a backup that fails never stops anything."""

from collections.abc import Generator
from contextlib import closing, suppress
from itertools import count
from os.path import lexists
from time import time

from shockball_desktop.app.files import folders
from shockball_desktop.domain.errors import Damaged, SaveError, Unusable
from shockball_desktop.storage import copies
from shockball_desktop.storage.backups.series import Backup, BackupReason, is_good
from shockball_desktop.storage.backups.store import BackupStore, stamp
from shockball_desktop.storage.checks import whole
from shockball_desktop.storage.file import checksum
from shockball_desktop.storage.save import Save
from shockball_desktop.storage.summary import birth_of, peek, summary_of
from shockball_desktop.text.translate import tr

QUICK_TO_COPY = 8_000_000
"""Bytes. Up to this size, a backup takes too little time to notice."""
_COMMAND_SECONDS, _COMMAND_SEASONS = 600, 5
"""How far a larger save gets ahead of its last backup before a command makes another."""


def backup_store() -> BackupStore:
    return BackupStore(folders.backups_folder())


def note_refusal(damage: Damaged) -> None:
    """So that the Load screen, which checks nothing, can mark the file."""
    if damage.path and (series := backup_store().find(damage.path, None)):
        series.note.refused = (stamp(damage.path), damage.faults[0])
        with suppress(SaveError):
            series.write_note()


class Keeper:
    """Looks after the backups of a save that is open for writing."""

    def __init__(self, save: Save) -> None:
        self._save = save
        self.series = backup_store().claim(save.path, birth_of(save))
        note = self.series.note
        as_left = note.stamp == stamp(save.path)
        self._twin = (note.twin if as_left else 0, save.commits)
        """The last backup that equalled the save, and the count of commits at that time."""
        self._steps: Generator[None, None, None] | None = None
        self.failure: SaveError | None = None
        """Why the last backup since opening failed, if it did."""
        self.later: Backup | None = None
        """The backup of where the user really was, if an older copy has taken the save's place."""
        if note.refused[0]:
            note.refused = ("", "")
            self._write_note()
        if not as_left:
            self._mind_lost_play()

    @property
    def twin(self) -> Backup | None:
        """The backup that equals the save as it is now."""
        number, commits = self._twin
        return self.series.numbered(number) if commits == self._save.commits else None

    @property
    def busy(self) -> bool:
        return self._steps is not None

    def back_up(self, occasion: BackupReason) -> None:
        """Now, unless there is a backup of this very state."""
        self._abandon()
        self.begin(occasion)
        while self.busy:
            self.step()

    def back_up_after_command(self) -> None:
        """Commands come in quick runs, and copying a long career for each would take longer than playing it."""
        with suppress(SaveError, IndexError):
            latest = self.series.backups()[0]
            recent = 0 <= time() - latest.made < _COMMAND_SECONDS and self._save.size > QUICK_TO_COPY
            if recent and abs(summary_of(self._save).season - peek(latest.path).season) < _COMMAND_SEASONS:
                return
        self.back_up(BackupReason.CLOSED if self._save.commits else BackupReason.OPENED)

    def begin(self, occasion: BackupReason = BackupReason.PLAYING) -> None:
        """Start a backup, if one is needed, for `step` to carry out."""
        if self._save.held and not self.busy and not self.twin:
            self._steps = self._making(occasion)

    def step(self) -> None:
        """A fraction of a second's work. Play can go on between steps."""
        try:
            if self._steps:
                next(self._steps)
        except StopIteration:
            self._steps = None
            self.series.thin()
            backup_store().expire()
        except SaveError as error:
            self._steps = None
            self.series.note.problem = error.cause
            self.failure = _failure(tr("The career could not be backed up."), error)
            folders.log(str(self.failure))
            self._write_note()

    def take_precaution(self, occasion: BackupReason) -> None:
        """Make sure of a good backup of the present state, or raise."""
        if (twin := self.twin) and is_good(twin) and self._has_same_bytes(twin):
            self.series.relabel(twin, occasion)
            return
        try:
            for _ in self._making(occasion):
                pass
        except SaveError as error:
            raise _failure(
                tr("{path} must be backed up first, so nothing was changed.", path=self._save.path), error
            ) from error

    def back_up_before_upgrade(self) -> None:
        """Beside the save, if the backups folder cannot take it: a script may run with no folder of its own."""
        try:
            self.take_precaution(BackupReason.BEFORE_UPGRADE)
        except SaveError as error:
            path = self._save.path
            names = (path.with_name(f"{path.stem}.before-upgrade-{number}{path.suffix}") for number in count(1))
            try:
                copies.copy(self._save, next(name for name in names if not lexists(name)))
            except SaveError:
                raise error from None
        else:
            self.series.thin()

    def go_back(self, backup: Backup) -> None:
        with closing(Save.open(backup.path, write=False)) as earlier:
            whole.verify(earlier)
            if self.twin == backup and self._has_same_bytes(backup):
                return
            self.take_precaution(BackupReason.BEFORE_GOING_BACK)
            self._save.replace_with(earlier)
        self._twin = (backup.number, self._save.commits)
        self.series.thin()

    def close(self) -> None:
        """Close the save, and note how it was left."""
        self._abandon()
        if self._save.held:
            twin, note = self.twin, self.series.note
            reached = note.reached
            with suppress(SaveError):
                reached = summary_of(self._save).date
            self._save.close()
            left = (stamp(self._save.path), twin.number if twin else 0, reached)
            if left != (note.stamp, note.twin, note.reached) and self.series.exists:
                note.stamp, note.twin, note.reached = left
                self._write_note()

    def _mind_lost_play(self) -> None:
        """An older copy may have been put in the save's place while the game was closed."""
        reached, now = self.series.note.reached, summary_of(self._save)
        if now.date >= reached:
            return
        notice = tr(
            "{file} is at season {season}, week {week}, but you last left it at season {later_season}, week "
            "{later_week}. Something may have put an older copy in its place.",
            file=self._save.path.name,
            season=now.season,
            week=now.week,
            later_season=reached[0],
            later_week=reached[1],
        )
        with suppress(SaveError):
            if (backup := self.series.current()) and (kept := peek(backup.path)).date > now.date:
                # As a precaution, it is not thinned away.
                self.series.relabel(backup, BackupReason.BEFORE_REPLACEMENT)
                self.later = self.series.numbered(backup.number)
                notice += " " + tr(
                    "The game has kept a backup of season {season}, week {week}.", season=kept.season, week=kept.week
                )
        self._save.notices.append(notice)

    def _has_same_bytes(self, backup: Backup) -> bool:
        """A file's size and date are enough to skip a routine backup, but not one that something depends on."""
        with suppress(OSError):
            return not self._save.commits and checksum.of(backup.path) == checksum.of(self._save.path)
        return False

    def _making(self, occasion: BackupReason) -> Generator[None, None, None]:
        commits = self._save.commits
        yield from self.series.adding(self._save, occasion)
        self._twin = (max((backup.number for backup in self.series.backups()), default=0), commits)
        self.failure, self.series.note.problem = None, ""
        self._write_note()

    def _abandon(self) -> None:
        steps, self._steps = self._steps, None
        if steps:
            steps.close()

    def _write_note(self) -> None:
        with suppress(SaveError):
            self.series.write_note()


def _failure(consequence: str, error: SaveError) -> SaveError:
    cause = f"{consequence} {error.cause}"
    if isinstance(error, Unusable):
        error.cause = cause
        return error
    return SaveError(
        cause,
        tr(
            "Check that {backups_folder} can be written, and that its disk has room.",
            backups_folder=folders.backups_folder(),
        ),
    )
