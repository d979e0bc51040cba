"""What the window says about a save that cannot be used, and the offer of its last good backup."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QDialog, QWidget

from shockball_desktop.app import saves
from shockball_desktop.app.career import Career, open_career
from shockball_desktop.app.saves import Moment
from shockball_desktop.domain.errors import Damaged, DamagedReplays, ShockballError, Unusable
from shockball_desktop.domain.language import tr
from shockball_desktop.domain.names import LONGEST_NAME
from shockball_desktop.storage.summary import Summary
from shockball_desktop.ui.widgets.dialogs import complain, dialog
from shockball_desktop.ui.widgets.kit import Part, button, column, label, note, panel, row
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
    """As `complain`, but if the error is about a save, it offers to play on from a good backup or a mended copy."""
    moment, mendable = saves.offer(error), isinstance(error, DamagedReplays)
    if not (moment or mendable) or not isinstance(error, Unusable) or (path := error.path) is None:
        alone = tr("The game has no good backup of it on this computer.") if isinstance(error, Damaged) else ""
        return complain(parent, ShockballError(short_cause(error), f"{error.remedy} {alone}".strip()))
    name = saves.card_of(path).name

    def play(copy: Callable[[], Path]) -> None:
        try:
            begin(open_career(copy()))
        except ShockballError as failure:
            complain(parent, ShockballError(short_cause(failure), failure.remedy))

    def play_mended() -> None:
        made.reject()
        play(lambda: saves.add_copy(path, suffixed(name, tr("(mended)")), saves.mend_as))

    parts: list[Part] = [note(short_cause(error), "")]
    if not isinstance(error, Damaged):
        parts.append(note(error.remedy))
    confirm = None
    if moment:
        parts.append(_shown(moment))
        restore = partial(saves.add_copy, moment.backup.path, suffixed(name, tr("(restored)")))
        confirm = (tr("Play from the backup"), partial(play, restore))
    if mendable:
        parts.append(note(tr("Only replays or pictures are damaged, so you can also play on without them.")))
        parts.append(row(button(tr("Play without them"), play_mended, icon="wrench"), None))
    parts.append(note(tr("You will play a new copy, and the original is left as it is.")))
    made = dialog(parent, tr("This career cannot be used"), *parts, confirm=confirm)
    return made


def tell_of(parent: QWidget, notices: list[str]) -> None:
    """What the game has put right by itself."""
    if notices:
        dialog(parent, tr("About your saved career"), *(note(notice, "") for notice in notices))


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
