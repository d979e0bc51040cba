"""What the window says about a save that cannot be used, and the offer of its last good backup."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QDialog, QWidget

from shockball_desktop.app import saves
from shockball_desktop.app.career import Career, open_career
from shockball_desktop.app.saves import Moment, SaveCard
from shockball_desktop.domain.errors import Damaged, DamagedReplays, InUse, ShockballError, TooNew, Unusable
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
    shown = "".join(char if char.isprintable() else " " for char in name).removesuffix(f" {suffix}")
    return f"{shown[: LONGEST_NAME - len(suffix) - 1]} {suffix}"


def short_cause(error: ShockballError) -> str:
    """With the file's name in place of its path, which cannot be wrapped."""
    if isinstance(error, Unusable) and error.path:
        return error.cause.replace(str(error.path), error.path.name)
    return error.cause


def explain(parent: QWidget, error: ShockballError, begin: Callable[[Career], object]) -> QDialog:
    """As `complain`, but if the error is about a save, it offers to play on from a good backup or a mended copy."""
    if not isinstance(error, Unusable) or (path := error.path) is None:
        return complain(parent, error)
    moment, card = saves.offer(error), saves.card_of(path)

    def play(source: Path, copy: Callable[[Path, Path], object]) -> None:
        if made.isVisible():
            made.reject()
        try:
            restored = saves.add_copy(source, suffixed(card.name, tr("(restored)")), copy)
            begin(open_career(saves.take_over(restored, path)))
        except ShockballError as failure:
            complain(parent, ShockballError(short_cause(failure), failure.remedy))

    parts: list[Part] = [note(_in_plain_words(error, card, backed_up=bool(moment)), ""), note(short_cause(error))]
    confirm = None
    if moment:
        parts.append(_shown(moment, card.summary))
        confirm = (tr("Play from the backup"), partial(play, moment.backup.path, saves.copy_as))
    if isinstance(error, DamagedReplays):
        if confirm:
            parts.append(row(button(*confirm), None))
        confirm = (tr("Play on from today"), partial(play, path, saves.mend_as))
    if confirm and not card.missing:
        parts.append(note(tr("You will play a new copy, and this file is left as it is.")))
    made = dialog(parent, _heading(error, card), *parts, confirm=confirm)
    return made


def _heading(error: Unusable, card: SaveCard) -> str:
    if isinstance(error, DamagedReplays):
        return tr("A replay or a picture is damaged")
    if isinstance(error, Damaged):
        return tr("This career is damaged")
    return tr("This career's file is missing") if card.missing else tr("This career cannot be opened")


def _in_plain_words(error: Unusable, card: SaveCard, *, backed_up: bool) -> str:
    if isinstance(error, DamagedReplays):
        return tr("The rest of the career is sound. You can play on, and lose only what is damaged.")
    if isinstance(error, InUse | TooNew):
        return error.remedy
    if backed_up:
        return tr("You can go on from its last good backup.")
    if card.missing or isinstance(error, Damaged):
        return tr("The game has no good backup of it. If you have a copy elsewhere, use Import in the Load screen.")
    return tr("Choose another file.")


def tell_of(parent: QWidget, notices: list[str]) -> None:
    """What the game has put right by itself."""
    if notices:
        dialog(parent, tr("About your saved career"), *(note(notice, "") for notice in notices))


def open_or_offer(parent: QWidget, path: Path, begin: Callable[[Career], object]) -> bool:
    """Whether it has opened."""
    try:
        begin(open_career(path))
    except ShockballError as error:
        explain(parent, error, begin)
        return False
    return True


def _shown(moment: Moment, own: Summary | None) -> QWidget:
    who = moment.summary.who if moment.summary else ""
    further = own and moment.summary and own.date > moment.summary.date
    lines = column(
        label(tr("Last good backup"), "heading"),
        label(career_date(moment.summary), "lead"),
        note(tr("{who}, backed up {time}", who=who, time=clock_time(moment.backup.made))),
        *([note(tr("The career itself had reached {date}.", date=career_date(own)))] if further else []),
        gap=4,
        margin=16,
    )
    return panel(lines, "inset")
