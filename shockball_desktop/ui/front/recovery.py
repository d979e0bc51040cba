"""What the window says about a save that cannot be used, and the offer of its last good backup."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from PySide6.QtWidgets import QDialog, QWidget

from shockball_desktop.app import saves
from shockball_desktop.app.career import Career, open_career
from shockball_desktop.app.saves import Moment
from shockball_desktop.domain.errors import ShockballError, Unusable
from shockball_desktop.domain.language import tr
from shockball_desktop.domain.names import LONGEST_NAME
from shockball_desktop.storage.save import Summary
from shockball_desktop.ui.widgets.dialogs import complain, dialog
from shockball_desktop.ui.widgets.kit import column, label, note, panel
from shockball_desktop.ui.words import date


def career_date(summary: Summary | None) -> str:
    if summary is None:
        return tr("Cannot be read")
    return tr("Season {season} · {date}", season=summary.season, date=date(summary.week, summary.weekday))


def clock_time(seconds: float) -> str:
    return f"{datetime.fromtimestamp(seconds):%Y-%m-%d %H:%M}"


def suffixed(name: str, suffix: str) -> str:
    """A name for a copy, which is no longer than a typed one may be."""
    shown = "".join(char if char.isprintable() else " " for char in name)
    return f"{shown[: LONGEST_NAME - len(suffix) - 1]} {suffix}"


def short_cause(error: ShockballError) -> str:
    """With the file's name in place of its path, which cannot be wrapped."""
    if isinstance(error, Unusable) and error.path:
        return error.cause.replace(str(error.path), error.path.name)
    return error.cause


def explain(parent: QWidget, error: ShockballError, begin: Callable[[Career], object]) -> QDialog:
    """As `complain`, but if the error is about a save that has a good backup, it offers to play on from that."""
    moment = saves.offer(error)
    if moment is None or not isinstance(error, Unusable) or error.path is None:
        return complain(parent, ShockballError(short_cause(error), error.remedy))
    name = suffixed(saves.card_of(error.path).name, tr("(restored)"))

    def restore() -> None:
        try:
            begin(open_career(saves.add_copy(moment.backup.path, name)))
        except ShockballError as failure:
            complain(parent, failure)

    return dialog(
        parent,
        tr("This career cannot be used"),
        note(short_cause(error), ""),
        note(error.remedy),
        _shown(moment),
        note(tr("It is restored as a new career, and the original is left as it is.")),
        confirm=(tr("Play from the backup"), restore),
    )


def open_or_offer(parent: QWidget, path: Path, begin: Callable[[Career], object]) -> None:
    try:
        begin(open_career(path))
    except ShockballError as error:
        explain(parent, error, begin)


def _shown(moment: Moment) -> QWidget:
    who = moment.summary.who if moment.summary else ""
    lines = column(
        label(tr("Last good backup"), "heading"),
        label(career_date(moment.summary), "lead"),
        note(tr("{who}, backed up {time}", who=who, time=clock_time(moment.backup.made))),
        gap=4,
        margin=16,
    )
    return panel(lines, "inset")
