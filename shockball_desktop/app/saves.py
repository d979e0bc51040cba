"""The user's careers as files: listing, copying, renaming and deleting them, and using their backups."""

import os
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from shockball_desktop.app import places
from shockball_desktop.app.backups import vault
from shockball_desktop.app.career import Career, hold, open_career
from shockball_desktop.domain.errors import InUse, Refusal, SaveError, Unusable
from shockball_desktop.domain.language import tr
from shockball_desktop.domain.names import clean_name
from shockball_desktop.storage import connection, copies, drafts
from shockball_desktop.storage.backups import Backup, Series
from shockball_desktop.storage.save import Save, Summary
from shockball_desktop.storage.vault import Vault, full


@dataclass(frozen=True)
class Moment:
    """A backup, and where the career stood in it."""

    backup: Backup
    summary: Summary | None
    """None if it cannot be read."""


@dataclass(frozen=True)
class SaveCard:
    path: Path
    name: str
    modified: float
    summary: Summary | None
    """If the file cannot be read, that of its last backup."""
    error: SaveError | None
    """Why the file cannot be read."""
    series: Series | None

    @property
    def missing(self) -> bool:
        return not os.path.lexists(self.path)


def saved_careers() -> list[SaveCard]:
    """Those in the saves folder, and those elsewhere or missing that have backups. The latest first."""
    known = vault()
    paths = {full(path): path for path in places.saves_folder().glob("*.db") if path.is_file()}
    paths = {series.save: series.save for series in known.all if series.backups()} | paths
    cards = [card_of(path, known) for path in paths.values()]
    # A file that was moved outside the game takes its backups along, and is not also missing from where it was.
    followed = [card.series for card in cards if not card.error]
    cards = [card for card in cards if not card.missing or card.series not in followed]
    return sorted(cards, key=lambda card: -card.modified)


def card_of(path: Path, known: Vault | None = None) -> SaveCard:
    summary, birth, error = None, None, None
    try:
        with closing(Save.open(path, write=False)) as save:
            birth = save.birth()
            summary = save.summary()
    except SaveError as raised:
        error = raised
    series = (known or vault()).find(path, birth)
    latest = next(iter(series.backups()), None) if series else None
    modified = float(latest.made if latest else 0)
    with suppress(OSError):
        modified = path.stat().st_mtime
    if error and latest:
        summary = _moment(latest).summary
    name = (series.note.name if series else "") or (summary.who if summary else path.stem)
    return SaveCard(path, name, modified, summary, error, series)


def timeline(card: SaveCard) -> list[Moment]:
    """The latest first."""
    return [_moment(backup) for backup in card.series.backups()] if card.series else []


def last_good(path: Path) -> Moment | None:
    series = card_of(path).series
    backup = series.last_good() if series else None
    return _moment(backup) if backup else None


def offer(error: BaseException) -> Moment | None:
    """The backup to offer in place of the file that an error is about."""
    return last_good(error.path) if isinstance(error, Unusable) and error.path else None


def go_back(path: Path, backup: Backup) -> None:
    """Put a sound save back to one of its backups. Its present state becomes a backup first."""
    _, keeper = hold(path)
    with closing(keeper):
        if backup.folder != keeper.series.folder:
            raise Refusal(
                tr("That backup is not of the career in {path}.", path=path), tr("Restore it as a new career.")
            )
        keeper.go_back(backup)


def add_copy(source: Path, name: str) -> Path:
    """A checked copy in the saves folder, under a name that only its letters and digits take to the path."""
    name = clean_name(name, "name")
    target = places.unused_save_path(name)
    copy_as(source, target)
    # The copy is whole, and is only listed under its club's name if this fails.
    with suppress(SaveError):
        _name(target, name)
    return target


def copy_as(source: Path, target: Path) -> None:
    """A career of its own, even if it has the name of one that is gone."""
    copies.copy_file(source, target)
    vault().release(target)


def import_career(source: Path) -> Path:
    """The file is only read, and is refused unless this release can play it."""
    with open_career(source, read_only=True) as career:
        target = places.unused_save_path(career.save.summary().who)
    copy_as(source, target)
    return target


def open_sample(sample: Path = places.SAMPLE_CAREER) -> Career:
    """A new copy each time."""
    return open_career(import_career(sample))


def rename(path: Path, name: str) -> Path:
    """Returns where the file now is. One outside the saves folder keeps its file name, which scripts may rely on."""
    name = clean_name(name, "name")
    series = _name(path, name)
    if path.is_symlink() or full(path.parent) != full(places.saves_folder()):
        return path
    if connection.crashed(path):
        raise SaveError(
            tr("{path} could not be moved: part of it is still in its log.", path=path), tr("Free some disk space.")
        )
    target = places.unused_save_path(name)
    if target.stem.rpartition("-")[0] == path.stem.rpartition("-")[0]:
        return path
    drafts.move(path, target)
    # Even if the game dies here, the backups know the file by its stamp.
    vault().claim(target, series.note.birth)
    return target


def delete(path: Path) -> None:
    """The file and its backups."""
    card = card_of(path)
    if isinstance(card.error, InUse):
        raise card.error
    drafts.remove(path)
    if card.series:
        card.series.erase()


def _name(path: Path, name: str) -> Series:
    _, keeper = hold(path)
    with closing(keeper):
        keeper.series.note.name = name
        keeper.series.write_note()
    return keeper.series


def _moment(backup: Backup) -> Moment:
    try:
        return Moment(backup, Save.peek(backup.path))
    except SaveError:
        return Moment(backup, None)
