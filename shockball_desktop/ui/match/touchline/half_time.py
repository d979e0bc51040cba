"""The choices at half-time, side by side with their odds."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from shockball_desktop.app.matches.half_time import HalfTimeChoice
from shockball_desktop.text.translate import tr
from shockball_desktop.ui import words
from shockball_desktop.ui.widgets.kit import Card, button, note, refill, row
from shockball_desktop.ui.widgets.marks import shares


class HalfTimePanel(QWidget):
    def __init__(self, choose: Callable[[HalfTimeChoice], object]) -> None:
        super().__init__()
        self._choose, self._layout = choose, row()
        self.setLayout(self._layout)
        self.choices: list[HalfTimeChoice] = []
        self.buttons: list[QAbstractButton] = []

    def offer(self, choices: list[HalfTimeChoice]) -> None:
        if choices != self.choices:
            self.choices, self.buttons = choices, []
            refill(self._layout, *((self._card(key, choice), 1) for key, choice in enumerate(choices, 1)))

    def _card(self, key: int, choice: HalfTimeChoice) -> Card:
        made = button(choice.title, partial(self._choose, choice), "" if choice.order else "primary", tip=choice.title)
        made.setText(f"{key}  {made.text()}")
        made.setObjectName("choice")
        self.buttons.append(made)
        win, draw, lose = words.adding_up(choice.chances)
        parts = [
            (win, "good", tr("Win {chance}", chance=words.chance(win))),
            (draw, "muted", tr("Draw {chance}", chance=words.chance(draw)) if draw else ""),
            (lose, "bad", tr("Lose {chance}", chance=words.chance(lose))),
        ]
        card = Card("", made, shares(parts, tr("Your chances if you choose this.")), note(choice.detail), None)
        card.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        return card
