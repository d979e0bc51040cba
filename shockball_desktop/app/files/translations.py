"""Starts the file of a new language, for a translator who has only the installed game."""

import io
import os
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from shockball_desktop.app.files import folders
from shockball_desktop.domain.errors import Refusal, quoted
from shockball_desktop.text.catalogues import SHIPPED
from shockball_desktop.text.translate import tr

_COMPLETE = SHIPPED / "de.po"
"""The tests keep every line of the game's English in it."""


def start_language_file(code: str) -> Path:
    try:
        locale = Locale.parse(code.strip().replace("-", "_")[:40])
    except (ValueError, UnknownLocaleError):
        raise Refusal(
            tr("{code} is not a language's code.", code=quoted(code)), tr("Give one such as fr or pt_BR.")
        ) from None
    path = folders.translations_folder() / f"{locale}.po"
    if os.path.lexists(path):
        raise Refusal(tr("There is already a file {path}.", path=path))
    catalogue = Catalog(locale, project="Shockball Desktop", header_comment="", fuzzy=False)
    with _COMPLETE.open("rb") as file:
        for line in filter(lambda line: line.id, read_po(file, ignore_obsolete=True)):
            added = catalogue.add(line.id, None, line.locations, auto_comments=line.auto_comments, context=line.context)
            added.flags.discard("python-format")
    write_po(written := io.BytesIO(), catalogue, width=120, include_lineno=False)
    folders.write_bytes(path, written.getvalue())
    return path
