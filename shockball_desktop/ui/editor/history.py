"""The editor's draft, with undo."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from shockball_desktop.app.editor.draft import Draft
from shockball_desktop.domain.errors import ShockballError


class History(QObject):
    changed = Signal()
    refused = Signal(str)

    def __init__(self, parent: QObject, draft: Draft) -> None:
        super().__init__(parent)
        self.draft = draft
        self.earlier: list[Draft] = []
        self.later: list[Draft] = []

    def change(self, edit: Callable[[Draft], Draft]) -> bool:
        """Whether it was allowed."""
        try:
            draft = edit(self.draft)
        except ShockballError as error:
            self.refused.emit(str(error))
            return False
        if draft != self.draft:
            self.later = [draft]
            self.redo()
        return True

    def undo(self) -> None:
        self._step(self.earlier, self.later)

    def redo(self) -> None:
        self._step(self.later, self.earlier)

    def _step(self, source: list[Draft], behind: list[Draft]) -> None:
        behind.append(self.draft)
        self.draft = source.pop()
        self.changed.emit()
