"""Opens the window."""

import signal
import sys
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from types import TracebackType

from PySide6.QtWidgets import QApplication, QDialog

from shockball_desktop.app import places
from shockball_desktop.app.career import open_career
from shockball_desktop.domain.errors import ShockballError
from shockball_desktop.ui.widgets.dialogs import complain
from shockball_desktop.ui.window import Window
from shockball_desktop.ui.words import tr


def launch(save: Path | None, debug_level: int) -> int:
    career = open_career(save) if save else None
    app = QApplication(sys.argv[:1])
    app.setApplicationName("Shockball Desktop")
    # Every change is already saved, so Ctrl+C in the terminal can simply end the process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window = Window(debug_level)
    sys.excepthook = lambda *error: report_crash(window, *error)
    if career:
        window.begin(career)
    window.show()
    return app.exec()


def report_crash(window: Window, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    if not isinstance(error, ShockballError):
        log = places.home() / "errors.log"
        details = "".join(traceback.format_exception(kind, error, trace))
        print(details, file=sys.stderr)
        with suppress(OSError):
            log.parent.mkdir(parents=True, exist_ok=True)
            with log.open("a", encoding="utf-8") as file:
                file.write(f"{datetime.now():%Y-%m-%d %H:%M:%S}\n{details}\n")
        error = ShockballError(
            tr("The game has hit a bug: {error!r}", error=error),
            tr("Your career is saved. The details are in {log}", log=log),
        )
    if not any(box.isVisible() and box.isModal() for box in window.findChildren(QDialog)):
        complain(window, error)
