"""The user's careers as files: listing, copying, renaming and deleting them, and using their backups."""

import os
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from shockball_desktop.app.career import Career, hold, open_career
from shockball_desktop.app.files import folders
from shockball_desktop.app.files.backups import backup_store, note_refusal
from shockball_desktop.domain.errors import Damaged, InUse, Refusal, SaveError, TooNew, Unusable
from shockball_desktop.domain.names import clean_name
from shockball_desktop.storage import copies, mend
from shockball_desktop.storage.backups.series import Backup, BackupReason, Series
from shockball_desktop.storage.backups.store import BackupStore, full, stamp
from shockball_desktop.storage.checks import whole
from shockball_desktop.storage.file import atomic, connection
from shockball_desktop.storage.save import Save
from shockball_desktop.storage.summary import Summary, birth_of, name_in, peek, summary_of
from shockball_desktop.text.translate import tr


@dataclass(frozen=True)
class DatedBackup:
    """A backup, and where the career stood in it."""

    backup: Backup
    summary: Summary | None
    """None if it cannot be read."""


@dataclass(frozen=True)
class SaveCard:
    path: Path
    given_name: str
    """What the user has called it, if anything."""
    modified: float
    summary: Summary | None
    """If the file cannot be read, that of its last backup."""
    error: SaveError | None
    """Why the file cannot be read."""
    series: Series | None

    @property
    def name(self) -> str:
        return self.given_name or (self.summary.who if self.summary else self.path.stem)

    @property
    def missing(self) -> bool:
        return not os.path.lexists(self.path)


def saved_careers() -> Iterator[SaveCard]:
    """Those in the saves folder, and those elsewhere that have backups, the latest first; then those that are missing.

    Each file is opened only when its card is asked for, so that a long list can be shown while it is being read.
    """
    known, folder = backup_store(), folders.saves_folder()
    paths = {series.save: series.save for series in known.all}
    with suppress(OSError):
        real = full(folder)
        for entry in os.scandir(folder):
            if entry.name.endswith(".db") and os.path.isfile(entry):
                paths[full(Path(entry)) if entry.is_symlink() else real / entry.name] = Path(entry)
    followed = set()
    for path in sorted(paths.values(), key=_modified, reverse=True):
        card = card_of(path, known)
        if not card.error:
            followed.add(card.series)
        backed_up = card.series and card.series.backups()
        # A file that was moved outside the game takes its backups along, and is not also missing from where it was.
        if (backed_up and card.series not in followed) if card.missing else (backed_up or path.parent == folder):
            yield card


def card_of(path: Path, known: BackupStore | None = None) -> SaveCard:
    summary, birth, error, carried = None, None, None, ""
    try:
        with closing(Save.open(path, write=False)) as save:
            birth = birth_of(save)
            summary, carried = summary_of(save), name_in(save)
    except SaveError as raised:
        error = raised
    series = (known or backup_store()).find(path, birth)
    latest = next(iter(series.backups()), None) if series else None
    if not error and series and series.note.refused[0] == stamp(path):
        error = Damaged(path, [series.note.refused[1]])
    if summary is None and latest:
        summary = _moment(latest).summary
    given = (series.note.name if series else "") or carried
    return SaveCard(path, given, _modified(path) or (latest.made if latest else 0), summary, error, series)


def timeline(card: SaveCard) -> list[DatedBackup]:
    """The latest first."""
    return [_moment(backup) for backup in card.series.backups()] if card.series else []


def last_good(path: Path) -> DatedBackup | None:
    series = card_of(path).series
    backup = series.last_good() if series else None
    return _moment(backup) if backup else None


def offer(error: BaseException) -> DatedBackup | None:
    """The backup to offer in place of the file that an error is about."""
    series = card_of(error.path).series if isinstance(error, Unusable) and error.path else None
    backup = series.stand_in() if series else None
    return _moment(backup) if backup else None


def put_back(card: SaveCard, backup: Backup) -> None:
    """As `go_back`, for a save that may be damaged or missing. A damaged file is kept beside it."""
    try:
        go_back(card.path, backup)
    except Unusable as error:
        if error.path != card.path or isinstance(error, InUse | TooNew):
            raise
        restored = atomic.unused_beside(card.path, "restored")
        copies.copy_file(backup.path, restored)
        atomic.set_aside(card.path)
        atomic.move(restored, card.path)
        if card.series:
            note = card.series.note
            note.twin, note.stamp, note.reached = backup.number, stamp(card.path), peek(card.path).date
            card.series.write_note()


def take_over(path: Path, old: Path) -> Path:
    """A new career that carries on from one that cannot be played gets its backups too."""
    with suppress(SaveError):
        if earlier := card_of(old).series:
            _, keeper = hold(path)
            with closing(keeper):
                if keeper.series.note.birth == earlier.note.birth:
                    keeper.series.inherit(earlier)
                    # Its own starting point must be its latest, whichever of them it was made from.
                    keeper.back_up(BackupReason.OPENED)
    return path


def go_back(path: Path, backup: Backup) -> None:
    """Put a sound save back to one of its backups. Its present state becomes a backup first."""
    _, keeper = hold(path)
    with closing(keeper):
        if backup.folder != keeper.series.folder:
            raise Refusal(
                tr("That backup is not of the career in {path}.", path=path), tr("Restore it as a new career.")
            )
        keeper.go_back(backup)


def add_copy(source: Path, name: str, copy: Callable[[Path, Path], object] | None = None) -> Path:
    """A checked copy in the saves folder, under a name that only its letters and digits take to the path."""
    name = clean_name(name, tr("Name"))
    target = folders.unused_save_path(name)
    (copy or copy_as)(source, target)
    # The copy is whole, and is only listed under its club's name if this fails.
    with suppress(SaveError):
        _name(target, name)
    return target


def copy_as(source: Path, target: Path, name: str = "") -> None:
    """A career of its own, even if it has the name of one that is gone."""
    try:
        copies.copy_file(source, target, name)
    except Damaged as damage:
        note_refusal(damage)
        raise
    backup_store().release(target)


def export_career(source: Path, target: Path) -> None:
    """One file, which carries the name that the career was given."""
    copy_as(source, target, card_of(source).given_name)


def mend_as(source: Path, target: Path) -> int:
    """A sound copy with new indexes. Returns how many replays and pictures were damaged, and so are left out."""
    with closing(Save.open(source, write=False)) as save:
        mended, lost = mend.without_bad_replays(save)
    with closing(mended):
        copies.copy(mended, target)
    backup_store().release(target)
    return lost


def import_career(source: Path) -> Path:
    """The file is only read, and is refused unless this release can play it."""
    target = folders.unused_save_path(card_of(source).name)
    export_career(source, target)
    return target


def open_sample(sample: Path = folders.SAMPLE_CAREER) -> Career:
    """A new copy each time. It is made in today's format, so that opening it calls for no backup."""
    target = folders.unused_save_path(card_of(sample).name)
    with closing(Save.open(sample, write=False)) as shipped, closing(whole.upgraded_copy(shipped)) as upgraded:
        copies.copy(upgraded, target)
    backup_store().release(target)
    return open_career(target)


def rename(path: Path, name: str) -> Path:
    """Returns where the file now is. One outside the saves folder keeps its file name, which scripts may rely on."""
    name = clean_name(name, tr("Name"))
    series = _name(path, name)
    if os.path.islink(path) or full(path.parent) != full(folders.saves_folder()):
        return path
    if connection.crashed(path):
        raise SaveError(
            tr("{path} could not be moved: part of it is still in its log.", path=path), tr("Free some disk space.")
        )
    target = folders.unused_save_path(name)
    if target.stem.rpartition("-")[0] == path.stem.rpartition("-")[0]:
        return path
    atomic.move(path, target)
    # Even if the game dies here, the backups know the file by its stamp.
    backup_store().claim(target, series.note.birth)
    return target


def delete(path: Path) -> None:
    """The file and its backups."""
    card = card_of(path)
    if isinstance(card.error, InUse):
        raise card.error
    atomic.remove(path)
    if card.series:
        card.series.erase()


def _name(path: Path, name: str) -> Series:
    _, keeper = hold(path)
    with closing(keeper):
        keeper.series.note.name = name
        keeper.series.write_note()
    return keeper.series


def _modified(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except (OSError, ValueError):
        return 0


def _moment(backup: Backup) -> DatedBackup:
    try:
        return DatedBackup(backup, peek(backup.path))
    except SaveError:
        return DatedBackup(backup, None)
