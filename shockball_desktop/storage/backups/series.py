"""One career's backups: a folder of whole saves, thinned with age, and a note of whose they are."""

import json
import os
import re
import shutil
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from math import inf, log
from pathlib import Path
from time import time

from msgspec import ValidationError, convert

from shockball_desktop.domain.errors import SaveError
from shockball_desktop.storage import copies
from shockball_desktop.storage.checks import whole
from shockball_desktop.storage.file.errors import explained
from shockball_desktop.storage.save import Save
from shockball_desktop.text.translate import Phrase

MOST_BACKUPS = 20
MOST_BYTES = 500_000_000
_ALWAYS_KEPT = 2
"""How many of the latest are kept whatever their size, and how many of the latest precautions."""
_NOTE = "career.json"


class BackupReason(StrEnum):
    OPENED = "opened"
    PLAYING = "playing"
    CLOSED = "closed"
    BEFORE_GOING_BACK = "before-going-back"
    BEFORE_UPGRADE = "before-upgrade"
    BEFORE_REPLACEMENT = "before-replacement"

    @property
    def label(self) -> str:
        return _LABELS[self]()


_LABELS = {
    BackupReason.OPENED: Phrase("On opening"),
    BackupReason.PLAYING: Phrase("During play"),
    BackupReason.CLOSED: Phrase("On closing"),
    BackupReason.BEFORE_GOING_BACK: Phrase("Before going back"),
    BackupReason.BEFORE_UPGRADE: Phrase("Before upgrade"),
    BackupReason.BEFORE_REPLACEMENT: Phrase("Before replacement"),
}
_PRECAUTIONS = (BackupReason.BEFORE_GOING_BACK, BackupReason.BEFORE_UPGRADE, BackupReason.BEFORE_REPLACEMENT)
_NAME = re.compile(rf"(\d{{1,9}})-(\d{{1,10}})-({'|'.join(BackupReason)})\.db")


@dataclass(frozen=True)
class Backup:
    folder: Path
    number: int
    """Counts up from 1. It gives the order, which the clock cannot be trusted to."""
    made: int
    occasion: BackupReason
    size: int = 0

    @property
    def path(self) -> Path:
        return self.folder / f"{self.number:04}-{self.made}-{self.occasion}.db"


@dataclass
class Note:
    """Kept outside the save, so that it can be read when the save cannot."""

    save: str
    """The full path."""
    birth: str = ""
    """As `summary.birth_of`."""
    name: str = ""
    """What the user has called it."""
    stamp: str = ""
    """The file's size and time when the game last closed it."""
    twin: int = 0
    """The number of the backup that equals the file, for as long as it has that stamp."""
    problem: str = ""
    """Why the last backup failed, if it did."""
    reached: tuple[int, int, int] = (0, 0, 0)
    """The season, week and weekday at which the game last closed it."""
    refused: tuple[str, str] = ("", "")
    """The file's stamp when it was last found to be damaged, and its first fault."""
    missed: int = 0
    """When the file was first found to be gone."""


class Series:
    def __init__(self, folder: Path, note: Note) -> None:
        self.folder, self.note = folder, note

    @classmethod
    def read(cls, folder: Path) -> "Series":
        """If the note is lost or damaged, they pass for the backups of a missing save, and so can still be listed."""
        with suppress(OSError, ValueError, ValidationError, RecursionError):
            note = convert(json.loads((folder / _NOTE).read_bytes()), Note)
            if note.save and b"\0" not in os.fsencode(note.save):
                return cls(folder, note)
        return cls(folder, Note(str(folder / "unknown.db")))

    @property
    def save(self) -> Path:
        return Path(self.note.save)

    @property
    def exists(self) -> bool:
        return os.path.lexists(self.folder)

    def write_note(self) -> None:
        with explained(self.folder):
            self.folder.mkdir(parents=True, exist_ok=True)
            draft = self.folder / f".{_NOTE}.new"
            draft.write_text(json.dumps(asdict(self.note), indent=1), encoding="ascii")
            draft.replace(self.folder / _NOTE)

    def backups(self) -> list[Backup]:
        """The latest first."""
        found = []
        with suppress(OSError):
            for file in self.folder.iterdir():
                if named := _NAME.fullmatch(file.name):
                    with suppress(OSError):
                        size = file.stat().st_size
                        found.append(Backup(self.folder, int(named[1]), int(named[2]), BackupReason(named[3]), size))
        return sorted(found, key=lambda backup: -backup.number)

    def numbered(self, number: int) -> Backup | None:
        return next((backup for backup in self.backups() if backup.number == number), None)

    def last_good(self) -> Backup | None:
        """A backup can decay like any file, so each is checked again before it is offered."""
        return next(filter(is_good, self.backups()), None)

    def current(self) -> Backup | None:
        """The latest. But a user who has just gone back means what he went back to, and not what he left."""
        latest = next(iter(self.backups()), None)
        gone_back = latest and latest.occasion is BackupReason.BEFORE_GOING_BACK
        return (self.numbered(self.note.twin) if gone_back else None) or latest

    def stand_in(self) -> Backup | None:
        """The one to offer in place of a save that cannot be played."""
        current = self.current()
        return current if current and is_good(current) else self.last_good()

    def inherit(self, other: "Series") -> None:
        """Its backups become this one's too. Where the disk can link files, they take no more room."""
        self.write_note()
        for backup in other.backups():
            target = replace(backup, folder=self.folder).path
            with suppress(OSError):
                try:
                    os.link(backup.path, target)
                except OSError:
                    shutil.copyfile(backup.path, target)

    def adding(self, save: Save, occasion: BackupReason) -> Iterator[None]:
        """In steps, as `copies.copying`."""
        self.write_note()
        number = 1 + max((backup.number for backup in self.backups()), default=0)
        yield from copies.copying(save, Backup(self.folder, number, int(time()), occasion).path)

    def relabel(self, backup: Backup, occasion: BackupReason) -> None:
        with explained(backup.path):
            backup.path.rename(replace(backup, occasion=occasion).path)

    def thin(self) -> None:
        """The latest good backup always stays, however many bad ones have come after it."""
        backups = self.backups()
        for backup in surplus(backups, self.last_good()) if surplus(backups) else ():
            with suppress(OSError):
                backup.path.unlink()

    def erase(self) -> None:
        with explained(self.folder), suppress(FileNotFoundError):
            shutil.rmtree(self.folder)


def is_good(backup: Backup) -> bool:
    try:
        with closing(Save.open(backup.path, write=False)) as save:
            whole.verify(save)
    except SaveError:
        return False
    return True


def surplus(backups: list[Backup], good: Backup | None = None) -> list[Backup]:
    """Those that must go, of some given latest first. What is left is spread evenly over the logarithm of age."""
    kept = list(backups)
    precautions = [backup for backup in backups if backup.occasion in _PRECAUTIONS]
    safe = {*backups[:_ALWAYS_KEPT], *precautions[:_ALWAYS_KEPT], good}

    def gap_left_by(index: int) -> float:
        if index == len(kept) - 1:
            return inf
        older, newer = (log(60 + max(0, kept[0].made - kept[index + side].made)) for side in (1, -1))
        return older - newer

    while len(kept) > MOST_BACKUPS or sum(backup.size for backup in kept) > MOST_BYTES:
        spare = [index for index, backup in enumerate(kept) if backup not in safe]
        if not spare:
            break
        del kept[min(reversed(spare), key=gap_left_by)]
    return [backup for backup in backups if backup not in kept]
