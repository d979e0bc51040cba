"""What the window says about a save that cannot be used, and the offer of its last good backup."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QDialog, QPushButton, QWidget

from shockball_desktop.app.career import Career, open_career
from shockball_desktop.app.files import saves
from shockball_desktop.app.files.saves import DatedBackup, SaveCard
from shockball_desktop.app.front import saved
from shockball_desktop.app.front.saved import Summary, is_further
from shockball_desktop.domain.errors import Damaged, DamagedReplays, InUse, ShockballError, TooNew, Unusable
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.widgets.dialogs import complain, dialog
from shockball_desktop.ui.widgets.kit import Part, button, column, label, note, panel, row
from shockball_desktop.ui.words import date


def career_date(summary: Summary | None) -> str:
    if summary is None:
        return tr("Cannot be read")
    return tr("Season {season} · {date}", season=summary.season, date=date(summary.week, summary.weekday))


def clock_time(seconds: float) -> str:
    return f"{datetime.fromtimestamp(seconds):%Y-%m-%d %H:%M}"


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

    def play(make: Callable[[], Path]) -> None:
        if made.isVisible():
            made.reject()
        try:
            begin(open_career(make()))
        except ShockballError as failure:
            complain(parent, ShockballError(short_cause(failure), failure.remedy))

    choices: list[tuple[str, Callable[[], object]]] = []
    if moment:
        choices.append((tr("Play from the backup"), partial(play, partial(saved.restore, card, moment))))
    if isinstance(error, DamagedReplays):
        mended = partial(saved.mend, card)
        # Whichever loses less goes first.
        place = 0 if moment is None or is_further(card.summary, moment) else 1
        choices.insert(place, (tr("Play on without it"), partial(play, mended)))
    parts: list[Part] = [note(_in_plain_words(error, card, backed_up=bool(moment)), ""), note(short_cause(error))]
    if moment:
        parts.append(_shown(moment, card.summary))
    if choices and not card.missing:
        parts.append(note(tr("You will play a new copy, and this file is left as it is.")))
    parts += [row(None, button(*other)) for other in choices[1:]]
    made = dialog(parent, _heading(error, card), *parts, confirm=next(iter(choices), None))
    if choices[1:]:
        # Or Enter would press the other choice.
        next(one for one in made.findChildren(QPushButton) if one.property("kind") == "primary").setFocus()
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


def tell_of(parent: QWidget, notices: list[str], confirm: tuple[str, Callable[[], object]] | None = None) -> None:
    """What the game has found, or put right by itself."""
    if notices:
        dialog(parent, tr("About your saved career"), *(note(notice, "") for notice in notices), confirm=confirm)


def open_or_offer(parent: QWidget, path: Path, begin: Callable[[Career], object]) -> bool:
    """Whether it has opened."""
    try:
        begin(open_career(path))
    except ShockballError as error:
        explain(parent, error, begin)
        return False
    return True


def _shown(moment: DatedBackup, own: Summary | None) -> QWidget:
    who = moment.summary.who if moment.summary else ""
    further = is_further(own, moment)
    lines = column(
        label(tr("Last good backup"), "heading"),
        label(career_date(moment.summary), "lead"),
        note(tr("{who}, backed up {time}", who=who, time=clock_time(moment.backup.made))),
        *([note(tr("The career itself had reached {date}.", date=career_date(own)))] if further else []),
        gap=4,
        margin=16,
    )
    return panel(lines, "inset")
