"""What all of a career's screens have in common."""

from collections.abc import Callable

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QWidget

from shockball_desktop.domain.links import Link
from shockball_desktop.text.translate import Phrase, tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.keys import key_name
from shockball_desktop.ui.widgets.kit import Part, button, column, label, note, panel, row

_WIDE, _TALL = 1500, 860


class Screen(QWidget):
    """It builds its widgets once, and `refresh` fills them. The shell refreshes only the screen in view."""

    hint: Phrase | None = None
    """Shown to a new player until he dismisses it."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game = game
        self.title = label(kind="title")
        self.extras: list[QWidget] = []
        """Shown only in a window with room to spare."""

    def open(self, link: Link) -> None:
        """Told the link that led here, which may name a tab, or whom the screen is to be about."""

    def keep_choices(self) -> Callable[[], object]:
        """Returns what will put its own choices, such as a division, back as they are now.

        Back calls that after `open`. Tabs, tables and scroll bars are put back without it.
        """
        return lambda: None

    def prepare(self) -> None:
        """Rehearses the first visit unseen, so that its faces, words and forecasts are ready.

        That must change nothing in the career, so a screen whose `refresh` does needs a `prepare` of its own.
        """
        self.refresh()
        self.grab()

    def refresh(self) -> None:
        raise NotImplementedError

    def resizeEvent(self, _: QResizeEvent) -> None:
        for extra in self.extras:
            extra.setVisible(self.window().height() >= _TALL and self.window().width() >= _WIDE)

    def heightForWidth(self, width: int) -> int:
        """The least that will do, so that wrapped text makes the screen scroll only when it must."""
        layout = self.layout()
        return layout.minimumHeightForWidth(width) if layout else -1

    def arrange(self, title: str, *parts: Part, tools: tuple[Part, ...] = ()) -> None:
        self.title.setText(title)
        if not title:
            self.title.setParent(self)
            self.title.hide()
        header = [row(self.title, None, *tools)] if title else []
        hints = [self._hint()] if self.shows_hint() else []
        self.setLayout(column(*header, *hints, *parts, gap=12, margin=16))

    def shows_hint(self) -> bool:
        return bool(self.hint) and type(self).__name__ not in self.game.settings.dismissed_hints

    def hint_text(self) -> str:
        return self.hint(space=key_name("Space"), f1=key_name("F1")) if self.hint else ""

    def _hint(self) -> QFrame:
        def dismiss() -> None:
            self.game.settings.dismissed_hints.append(type(self).__name__)
            self.game.settings.save()
            frame.hide()

        layout = row(
            (note(self.hint_text(), ""), 1),
            button("", dismiss, "flat", "close", tr("Dismiss this hint")),
        )
        layout.setContentsMargins(12, 2, 4, 2)
        frame = panel(layout, "hint")
        return frame
