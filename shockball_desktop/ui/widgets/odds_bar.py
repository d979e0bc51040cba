"""The user's chances in a match, which move as he changes things."""

from PySide6.QtWidgets import QWidget

from shockball_desktop.text.translate import tr
from shockball_desktop.ui import words
from shockball_desktop.ui.widgets import marks
from shockball_desktop.ui.widgets.kit import column, refill

_LEAST_CHANGE = 0.05


class OddsBar(QWidget):
    def __init__(self, tip: str) -> None:
        super().__init__()
        self._tip, self._layout = tip, column()
        self.setLayout(self._layout)
        self.chances: tuple[float, ...] | None = None
        self._occasion: object = None
        self._win: float | None = None

    def show_odds(self, chances: tuple[float, float, float] | None, occasion: object) -> None:
        """Win, draw and defeat. Within one `occasion`, it also shows how far the last change moved them."""
        shown = tuple(words.adding_up(chances)) if chances else None
        win_now = chances[0] if chances else None
        if (win_now, shown, occasion) == (self._win, self.chances, self._occasion):
            return
        change = 100 * (win_now - self._win) if win_now and self._win and occasion == self._occasion else 0.0
        self._win, self.chances, self._occasion = win_now, shown, occasion
        if shown is None:
            refill(self._layout)
            return
        win, draw, lose = shown
        caption = tr("You win {chance}", chance=words.chance(win))
        if change >= _LEAST_CHANGE:
            caption = tr("You win {chance} (up {points:.1f})", chance=words.chance(win), points=change)
        elif change <= -_LEAST_CHANGE:
            caption = tr("You win {chance} (down {points:.1f})", chance=words.chance(win), points=-change)
        parts = [
            (win, "good", caption),
            (draw, "muted", tr("Draw {chance}", chance=words.chance(draw)) if draw else ""),
            (lose, "bad", tr("They win {chance}", chance=words.chance(lose))),
        ]
        refill(self._layout, marks.shares(parts, self._tip))
