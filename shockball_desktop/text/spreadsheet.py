"""Reads and writes a table as a spreadsheet saves it, or puts it on the clipboard."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from typing import TextIO

_END = "\uffff"


def rows_of(text: str, delimiter: str) -> Iterator[list[str]]:
    """Each cell is trimmed, and loses the apostrophe that kept it from being run as a formula.

    Raises `csv.Error` if a quotation mark has no partner, which would swallow the rows after it.
    """
    lines = io.StringIO(text.rstrip("\r\n") + f"\n{_END}", newline=None)
    for row in csv.reader(lines, delimiter=delimiter, skipinitialspace=True):
        if row and row[-1].endswith(_END):
            if row != [_END]:
                raise csv.Error
            return
        yield [re.sub(r"\A'(?=[=+@-])", "", " ".join(cell.split())) for cell in row]


def write_rows(rows: Iterable[Iterable[object]], file: TextIO, delimiter: str = ",") -> None:
    csv.writer(file, delimiter=delimiter, lineterminator="\n").writerows(map(_as_text, row) for row in rows)


def _as_text(cell: object) -> object:
    """An apostrophe stops a spreadsheet from running text as a formula. A list has spaces between its words."""
    cell = " ".join(cell) if isinstance(cell, list) else cell
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(("=", "+", "-", "@", "\t", "\r")) else cell
