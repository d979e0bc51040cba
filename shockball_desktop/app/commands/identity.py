"""Checks a club's name and look as a script gives them. The window's form can make none of these mistakes."""

from msgspec import ValidationError, convert

from shockball_desktop.app import arguments
from shockball_desktop.app.checked import as_a
from shockball_desktop.career.founder.founding import Identity
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.ranges import Count
from shockball_desktop.storage.checks.replays import has_no_broken_chunk
from shockball_desktop.text.translate import tr


def checked_identity(given: object) -> Identity:
    """A name alone will do."""
    identity = as_a(Identity, "identity", {"name": given} if isinstance(given, str) else given)
    try:
        convert(identity.crest, Count)
    except ValidationError:
        raise arguments.wrong("crest", identity.crest, tr("Give a small whole number, such as 2.")) from None
    pictures = filter(None, (identity.crest_picture, identity.stadium_picture))
    if not all(picture.startswith(b"\x89PNG\r\n\x1a\n") and has_no_broken_chunk(picture) for picture in pictures):
        raise Refusal(tr("That picture is not a whole PNG."), tr("Give the bytes of a PNG file."))
    return identity
