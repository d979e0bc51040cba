"""A list of reasons, each with its size."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout

from shockball_desktop.app.queries.people.views import FactorView
from shockball_desktop.text.formats import number
from shockball_desktop.ui.widgets.kit import Part, column, label, note, row


def factor_rows(factors: Sequence[FactorView], empty: str) -> QVBoxLayout:
    rows: list[Part] = []
    for factor in factors:
        size = label(number(factor.size, "+d"), "good" if factor.size > 0 else "error")
        size.setFixedWidth(32)
        size.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignTop)
        rows.append(row(size, (note(factor.text, ""), 1)))
    return column(*rows or [note(empty)], gap=2)
