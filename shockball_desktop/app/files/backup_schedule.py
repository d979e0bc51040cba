"""When the file of an open career gets attention: in short steps while the user rests, and on closing."""

from contextlib import suppress
from time import monotonic

from shockball_desktop.app.career import Career
from shockball_desktop.app.files.backups import Keeper
from shockball_desktop.domain.errors import ShockballError
from shockball_desktop.storage.backups.series import BackupReason

EVERY_SECONDS = 20 * 60
QUIET_SECONDS = 5
"""How long the career must have gone unchanged. Someone who is tapping Advance Day is never held up."""


class BackupSchedule:
    def __init__(self, career: Career, keeper: Keeper) -> None:
        """A career that has no backup, or whose last one failed, gets one at the first rest."""
        self._career, self._keeper = career, keeper
        covered = keeper.series.backups() and not keeper.series.note.problem
        self._revision, self._season, self._folded = career.revision, career.season, 0
        self._changed, self._due = monotonic(), monotonic() + (EVERY_SECONDS if covered else 0)
        self.busy = False
        """Whether the last tick left a backup half made, so that the next should come soon."""

    @classmethod
    def of(cls, career: Career) -> "BackupSchedule | None":
        """A read-only career has none."""
        return cls(career, career.keeper) if career.keeper else None

    def mind_file(self) -> list[str]:
        """Returns the career's notices. If a file that was replaced cannot be recovered, the next command says so."""
        with suppress(ShockballError):
            self._career.save.mind_file()
        return self._career.take_notices()

    def tick(self, *, resting: bool) -> ShockballError | None:
        """Take a step, if the user has rested for long enough. Returns why the last backup failed, if it did."""
        career, keeper, self.busy = self._career, self._keeper, False
        if career.revision != self._revision or not resting:
            self._revision, self._changed = career.revision, monotonic()
            return None
        if monotonic() - self._changed < QUIET_SECONDS:
            return None
        if self._folded != career.save.commits:
            # So that a copy of the file alone, such as a sync tool takes, is of today.
            self._folded = career.save.commits
            with suppress(ShockballError):
                career.save.fold_log()
        if monotonic() >= self._due or career.season != self._season:
            self._due, self._season = monotonic() + EVERY_SECONDS, career.season
            keeper.begin()
        keeper.step()
        self.busy = keeper.busy
        return keeper.failure

    def finish(self) -> None:
        """Call it just before the career is closed."""
        self._keeper.back_up(BackupReason.CLOSED)
