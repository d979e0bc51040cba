"""Runs inside a copy of the bundle: founds a club with a JPEG crest, and plays a season in the game's own window.

Its arguments are a colour, and a picture of that colour in each format that the choosers offer. QtTest is not bundled,
so it sends its own mouse events.
"""

import sys
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QEvent, QPointF, Qt, QTimer
from PySide6.QtGui import QColor, QImage, QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QLineEdit, QWidget

from shockball_desktop.ui.scale import start_application
from shockball_desktop.ui.widgets.identity import IdentityForm
from shockball_desktop.ui.window import Window

W = TypeVar("W", bound=QWidget)

_LEFT, _NO_BUTTON = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
# JPEG and WebP do not keep a colour exactly.
_TOLERANCE = 8


class Player:
    def __init__(self, window: Window) -> None:
        self._window = window
        self._errors: list[BaseException] = []
        sys.excepthook = self._note_error

    def found_club(self, colour: QColor, pictures: list[str]) -> None:
        self._click("New Career", "Found a club", "Name the club")
        self._find("Seed", QLineEdit).setText("1")
        self._find("Club's name", QLineEdit).setText("Trial Comets")
        form = self._window.findChildren(IdentityForm)[0]
        for picture in sorted(pictures, key=lambda file: file.endswith(".jpg")):
            for chooser, kind in (("Crest picture…", "crest_picture"), ("Stadium picture…", "stadium_picture")):
                self._choose(chooser, picture)
                chosen = QImage.fromData(getattr(form.identity(), kind) or b"")
                if form.refusal.text() or not _is_of(chosen, colour):
                    sys.exit(f"{chooser} did not take {Path(picture).name}. {form.refusal.text()}")
        self._click("Choose a backer", "Start")
        game = self._window.game
        if not _is_of(game.crest(game.today.club or 0).toImage(), colour):
            sys.exit("The new club does not wear its crest.")

    def play_season(self) -> int:
        """Returns the number of his matches."""
        window, matches = self._window, 0
        career, shell = window.game.career, window.shell
        while career.season == 1:
            if window.page is not shell:
                self._click("Take the result", "Continue")
                matches += 1
            else:
                self._press(shell.top.day if career.world.state.waiting else shell.top.to_match)
                while shell.calendar.running:
                    self._settle()
        if faults := career.check():
            sys.exit("\n".join(faults))
        if matches < 2 * (career.world.state.clubs_per_division - 1):
            sys.exit(f"The window showed only {matches} matches in a season.")
        return matches

    def _note_error(self, kind: type[BaseException], error: BaseException, trace: object) -> None:
        """Qt would print an error in one of its handlers, and carry on."""
        sys.__excepthook__(kind, error, error.__traceback__)
        self._errors.append(error)

    def _settle(self) -> None:
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if self._errors:
            sys.exit("The window hit the error above.")

    def _find(self, name: str, kind: type[W]) -> W:
        self._settle()
        for widget in self._window.findChildren(kind):
            text = widget.text() if isinstance(widget, QAbstractButton) else ""
            if widget.isVisible() and name in (widget.accessibleName().strip(), text.strip()):
                return widget
        sys.exit(f"Nothing called {name!r} is in view.")

    def _click(self, *names: str) -> None:
        for name in names:
            self._press(self._find(name, QAbstractButton))

    def _press(self, button: QAbstractButton) -> None:
        if not button.isEnabled() or QApplication.activeModalWidget():
            sys.exit(f"{button.text()!r} is disabled, or behind a dialog.")
        middle = QPointF(button.rect().center())
        for kind, held in ((QEvent.Type.MouseButtonPress, _LEFT), (QEvent.Type.MouseButtonRelease, _NO_BUTTON)):
            event = QMouseEvent(kind, middle, button.mapToGlobal(middle), _LEFT, held, Qt.KeyboardModifier.NoModifier)
            QApplication.sendEvent(button, event)
        self._settle()

    def _choose(self, chooser: str, picture: str) -> None:
        def answer() -> None:
            dialog = QApplication.activeModalWidget()
            if isinstance(dialog, QFileDialog):
                dialog.findChildren(QLineEdit, "fileNameEdit")[0].setText(picture)
                dialog.accept()

        timer = QTimer(interval=10)
        timer.timeout.connect(answer)
        timer.start()
        self._click(chooser)
        timer.stop()


def _is_of(picture: QImage, colour: QColor) -> bool:
    if picture.isNull():
        return False
    found = picture.pixelColor(picture.rect().center())
    return all(abs(one - other) <= _TOLERANCE for one, other in zip(found.getRgb(), colour.getRgb(), strict=True))


if __name__ == "__main__":
    # A system's own file dialog cannot be driven from here.
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    application = start_application()
    shown = Window()
    shown.show()
    player = Player(shown)
    player.found_club(QColor(sys.argv[1]), sys.argv[2:])
    played = player.play_season()
    shown.close()
    formats = ", ".join(Path(file).suffix for file in sys.argv[2:])
    print(f"chose pictures as {formats}, founded a club with the JPEG crest, and played a season of {played} matches.")
