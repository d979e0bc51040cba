"""A saved career's backups as the Load screen shows them, and the ways to play on from a file that cannot be used."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from shockball_desktop.app.files import saves
from shockball_desktop.app.files.saves import DatedBackup, SaveCard
from shockball_desktop.domain.names import LONGEST_NAME
from shockball_desktop.storage.summary import Summary
from shockball_desktop.text.translate import Phrase

__all__ = [
    "COPY",
    "RESTORED",
    "BackupHistory",
    "Summary",
    "is_further",
    "mend",
    "name_of_copy",
    "restore",
    "timeline_of",
]

COPY, RESTORED = Phrase("{name} (copy)"), Phrase("{name} (restored)")


@dataclass(frozen=True, slots=True)
class BackupHistory:
    moments: tuple[DatedBackup, ...] = ()
    """The latest first."""
    current: DatedBackup | None = None
    """The one that the career was last at."""
    problem: str = ""
    """Why the last backup failed, if it did."""


def timeline_of(card: SaveCard | None) -> BackupHistory:
    if card is None or card.series is None:
        return BackupHistory()
    moments, current = tuple(saves.timeline(card)), card.series.current()
    return BackupHistory(
        moments, next((one for one in moments if one.backup == current), None), card.series.note.problem
    )


def name_of_copy(name: str, wording: Phrase) -> str:
    """It is no longer than a typed name may be, and a copy of a copy is not marked twice."""
    before, _, after = wording(name="\0").partition("\0")
    shown = "".join(char if char.isprintable() else " " for char in name).removeprefix(before).removesuffix(after)
    return wording(name=shown[: LONGEST_NAME - len(before) - len(after)])


def is_further(own: Summary | None, moment: DatedBackup) -> bool:
    """Whether the career itself had come further than its backup."""
    return own is not None and moment.summary is not None and own.date > moment.summary.date


def restore(card: SaveCard, moment: DatedBackup) -> Path:
    """As a new career. But a file that has gone comes back under its own name, if its folder is still there."""
    if card.missing and os.path.isdir(card.path.parent):
        saves.put_back(card, moment.backup)
        return card.path
    return _carry_on(card, moment.backup.path, saves.copy_as)


def mend(card: SaveCard) -> Path:
    """A new career, without the damaged replays and pictures."""
    return _carry_on(card, card.path, saves.mend_as)


def _carry_on(card: SaveCard, source: Path, copy: Callable[[Path, Path], object]) -> Path:
    return saves.take_over(saves.add_copy(source, name_of_copy(card.name, RESTORED), copy), card.path)
