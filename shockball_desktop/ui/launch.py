"""Opens the window, and reports the errors that nothing else has caught."""

import signal
import sys
import traceback
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QDialog

from shockball_desktop.app.files import folders
from shockball_desktop.app.files.settings import Settings
from shockball_desktop.domain.errors import DamagedReplays, ShockballError
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.language import start_language
from shockball_desktop.ui.scale import start_application
from shockball_desktop.ui.window import Window

if TYPE_CHECKING:
    from shockball_desktop.app.career import Career

_REPORT = "crash report"
_LOAD_AFTER_MILLISECONDS = 150


def launch(save: Path | None, debug_level: int) -> int:
    """A save that cannot be opened raises, unless there is a backup for the window to offer."""
    career, refusal = _open(save) if save else (None, None)
    app = start_application()
    start_language(app, Settings.load().language)
    app.setApplicationName("Shockball Desktop")
    # Every change is already saved, so Ctrl+C in the terminal can simply end the process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.excepthook = _record
    window = Window(debug_level)
    sys.excepthook = lambda *error: report_crash(window, *error)
    try:
        if career:
            window.begin(career)
    except Exception as error:
        # The event loop has not begun, so left to the hook this would end the program before its dialog was seen.
        report_crash(window, type(error), error, error.__traceback__)
    window.show()
    if refusal:
        window.pages.explain(refusal)
    # The rest of the game loads while the user reads the title.
    QTimer.singleShot(_LOAD_AFTER_MILLISECONDS, window, lambda: window.pages)
    return app.exec()


def _open(save: Path) -> "tuple[Career | None, ShockballError | None]":
    from shockball_desktop.app.career import open_career
    from shockball_desktop.app.files import saves

    try:
        return open_career(save), None
    except ShockballError as error:
        # With no console, as on Windows from the desktop, only the window can say what is wrong.
        if sys.stderr is None:
            return None, error
        if not saves.offer(error) and not isinstance(error, DamagedReplays):
            raise
        print(error, file=sys.stderr)
        return None, error


def report_crash(window: Window, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    if not isinstance(error, ShockballError):
        if _record(kind, error, trace):
            remedy = tr("Your career is saved. The details are in {log}", log=folders.log_file())
        else:
            remedy = tr("Your career is saved. The details could not be written to {log}", log=folders.log_file())
        error = ShockballError(tr("The game has hit a bug: {error}", error=repr(error)[:300]), remedy)
    # A bug in painting, or in a timer, comes again many times a second.
    if not any(box.isVisible() for box in window.findChildren(QDialog, _REPORT)):
        window.pages.explain(error).setObjectName(_REPORT)


def _record(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> bool:
    details = "".join(traceback.format_exception(kind, error, trace))
    print(details, file=sys.stderr)
    return folders.log(details)
