"""Reads the replays that a save holds."""

import zlib
from contextlib import suppress

from shockball_desktop.app.session import Session
from shockball_desktop.domain.errors import SaveError
from shockball_desktop.match.replay.packing import packed_scoresheet, unpack
from shockball_desktop.match.replay.record import Record, Scoresheet
from shockball_desktop.text.translate import tr

_DAMAGE = (zlib.error, ValueError, TypeError, LookupError)


def unpacked(data: bytes) -> Record:
    try:
        return unpack(data)
    except _DAMAGE as error:
        raise SaveError(
            tr("That match's replay is damaged."), tr("Its result stands, and a backup may have it whole.")
        ) from error


def scoresheet_of(session: Session, match: int) -> Scoresheet | None:
    """For a use that can do without it: None if the match was not played, or if its replay is damaged."""
    with suppress(SaveError, *_DAMAGE):
        if stored := session.archive.replay(match):
            return packed_scoresheet(stored.record)
    return None
