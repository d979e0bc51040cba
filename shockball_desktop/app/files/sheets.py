"""Saving a table from the window as a spreadsheet."""

from collections.abc import Sequence
from pathlib import Path

from shockball_desktop.domain.errors import Refusal
from shockball_desktop.storage.export import write_csv
from shockball_desktop.text.translate import tr


def write_sheet(path: Path, columns: list[str], rows: list[Sequence[object]]) -> None:
    """The byte order mark tells spreadsheets that it is UTF-8."""
    try:
        with path.open("w", encoding="utf-8-sig", newline="") as file:
            write_csv((columns, rows), file)
    except OSError as error:
        raise Refusal(
            tr("{path} could not be written: {reason}.", path=path, reason=error.strerror), tr("Choose another place.")
        ) from error
