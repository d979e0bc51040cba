"""A line that is said in passing, over a corner of the screen."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QEnterEvent
from PySide6.QtWidgets import QLabel, QWidget

_MILLISECONDS, _GLANCE_MILLISECONDS = 5000, 1000
"""How long it stays; and how long it stays even if the screen changes."""


class Toast(QLabel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.setObjectName("toast")
        self._fade = QTimer(self, interval=_MILLISECONDS, singleShot=True)
        self._fade.timeout.connect(self.hide)
        self.hide()

    def say(self, text: str, bottom: int) -> None:
        self.setText(text)
        self.setFixedWidth(min(560, self.fontMetrics().horizontalAdvance(text) + 48))
        self.adjustSize()
        # Buttons are mostly at the bottom right of a card, so it keeps to the left.
        self.move(8, bottom - self.height() - 8)
        self.show()
        self.raise_()
        self._fade.start()

    def give_way(self) -> None:
        """Unless there has been no time to read it."""
        if self._fade.remainingTime() < _MILLISECONDS - _GLANCE_MILLISECONDS:
            self.hide()

    def enterEvent(self, _: QEnterEvent) -> None:
        """The user is reaching for something behind it."""
        self.hide()
