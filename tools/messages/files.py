"""Writes the template, and brings a language's file into line with it."""

import io
from copy import deepcopy
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from shockball_desktop.text.decoding import decode


def write(catalogue: Catalog, path: Path) -> None:
    """Line numbers are left out, so that a file changes only when the text does."""
    for message in catalogue:
        message.flags.discard("python-format")
    written = io.BytesIO()
    write_po(written, catalogue, width=120, include_lineno=False)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(written.getvalue())


def update(path: Path, template: Catalog) -> None:
    """It is made if it is not there. A line whose English has changed keeps its translation, marked as fuzzy."""
    if path.exists():
        catalogue = read_po(io.StringIO(decode(path.read_bytes()), newline=None), abort_invalid=True)
        catalogue.charset = "utf-8"
    else:
        catalogue = Catalog(
            path.stem, project=template.project, version=template.version, header_comment="", fuzzy=False
        )
    catalogue.update(deepcopy(template), update_creation_date=False)
    write(catalogue, path)
