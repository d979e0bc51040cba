"""Reads the replays that a save holds."""

import zlib
from contextlib import suppress

from shockball_desktop.app.session import Session
from shockball_desktop.domain.errors import SaveError
from shockball_desktop.match.replay.packing import unpack
from shockball_desktop.match.replay.record import Record
from shockball_desktop.text.translate import tr


def unpacked(data: bytes) -> Record:
    try:
        return unpack(data)
    except (zlib.error, ValueError, TypeError, LookupError) as error:
        raise SaveError(
            tr("That match's replay is damaged."), tr("Its result stands, and a backup may have it whole.")
        ) from error


def record_of(session: Session, match: int) -> Record | None:
    """For a use that can do without it: None if it was not played, or if its replay is damaged."""
    with suppress(SaveError):
        if stored := session.archive.replay(match):
            return unpacked(stored.record)
    return None
