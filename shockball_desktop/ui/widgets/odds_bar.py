"""The user's chances in a match, which move as he changes things."""

from PySide6.QtWidgets import QWidget

from shockball_desktop.text.translate import tr
from shockball_desktop.ui import words
from shockball_desktop.ui.widgets import marks
from shockball_desktop.ui.widgets.kit import column, refill


class OddsBar(QWidget):
    def __init__(self, tip: str) -> None:
        super().__init__()
        self._tip, self._layout = tip, column()
        self.setLayout(self._layout)
        self.chances: tuple[float, ...] | None = None
        self._occasion: object = None
        self._change = 0

    def show_odds(self, chances: tuple[float, float, float] | None, occasion: object) -> None:
        """Win, draw and defeat. Within one `occasion`, it also shows how far the last change moved them."""
        shown = tuple(words.adding_up(chances)) if chances else None
        if (shown, occasion) == (self.chances, self._occasion):
            return
        self._change = (
            round(100 * (shown[0] - self.chances[0])) if shown and self.chances and occasion == self._occasion else 0
        )
        self.chances, self._occasion = shown, occasion
        if shown is None:
            refill(self._layout)
            return
        win, draw, lose = shown
        caption = tr("You win {chance}", chance=words.chance(win))
        if self._change:
            caption += f"  {'▲' if self._change > 0 else '▼'}{abs(self._change)}"
        parts = [
            (win, "good", caption),
            (draw, "muted", tr("Draw {chance}", chance=words.chance(draw)) if draw else ""),
            (lose, "bad", tr("They win {chance}", chance=words.chance(lose))),
        ]
        refill(self._layout, marks.shares(parts, self._tip))
