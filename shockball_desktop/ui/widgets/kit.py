"""The small pieces that screens are built from. Text given to them is never read as markup."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QFocusEvent, QKeySequence, QPixmap, QShortcut
from PySide6.QtWidgets import (
    QBoxLayout,
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QSpinBox,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QVBoxLayout,
    QWidget,
)

from shockball_desktop.domain.links import Link
from shockball_desktop.ui import theme
from shockball_desktop.ui.theme import GRID
from shockball_desktop.ui.words import as_tip, link_at

T = TypeVar("T")
B = TypeVar("B", bound=QBoxLayout)
Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | None
"""A widget or a layout, alone or with its stretch. None is empty space that stretches."""

_DESCRIBED_WIDTH = 720
CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


def fill(layout: B, *parts: Part) -> B:
    for part in parts:
        item, stretch = part if isinstance(part, tuple) else (part, 0)
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item, stretch)
        else:
            layout.addWidget(item, stretch)
    return layout


def _box(layout: B, parts: Iterable[Part], gap: int, margin: int) -> B:
    layout.setSpacing(gap)
    layout.setContentsMargins(margin, margin, margin, margin)
    return fill(layout, *parts)


def row(*parts: Part, gap: int = GRID, margin: int = 0) -> QHBoxLayout:
    return _box(QHBoxLayout(), parts, gap, margin)


def column(*parts: Part, gap: int = GRID, margin: int = 0) -> QVBoxLayout:
    return _box(QVBoxLayout(), parts, gap, margin)


def refill(layout: QBoxLayout, *parts: Part) -> None:
    """Replace all that a layout holds."""
    _empty(layout)
    fill(layout, *parts)


def _empty(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            _empty(inner)
            inner.deleteLater()


def panel(layout: QLayout, name: str = "", width: int = 0) -> QFrame:
    frame = QFrame()
    frame.setObjectName(name)
    frame.setLayout(layout)
    if width:
        frame.setFixedWidth(width)
    return frame


def scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    return area


def label(text: str = "", kind: str = "", tip: str = "", *, wrap: bool = False, centred: bool = False) -> QLabel:
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text.upper() if kind == "heading" else text)
    made.setProperty("kind", kind)
    made.setToolTip(as_tip(tip))
    made.setWordWrap(wrap)
    if centred:
        made.setAlignment(CENTRE)
    return made


def note(text: str = "", kind: str = "muted") -> QLabel:
    return label(text, kind, wrap=True)


def set_kind(widget: QWidget, kind: str) -> None:
    """Change the look of a widget that may be on show already."""
    widget.setProperty("kind", kind)
    widget.style().polish(widget)


class _RichText(QLabel):
    def __init__(self) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setTextInteractionFlags(
            Qt.TextInteractionFlag.LinksAccessibleByMouse | Qt.TextInteractionFlag.LinksAccessibleByKeyboard
        )

    def setText(self, markup: str) -> None:
        """Tab stops here only if there is a link to follow."""
        super().setText(markup)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if "<a " in markup else Qt.FocusPolicy.NoFocus)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Qt would take one Tab to reach the label, showing nothing, and another to reach its first link."""
        super().focusInEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.focusNextPrevChild(event.reason() is Qt.FocusReason.TabFocusReason)


def linked(markup: str, go: Callable[[Link], object], kind: str = "", *, wrap: bool = True) -> QLabel:
    """The caller escapes the markup; see `words.anchor`."""
    return rich_text(markup, lambda address: go(link_at(address)), kind, wrap=wrap)


def rich_text(markup: str, follow: Callable[[str], object], kind: str = "", *, wrap: bool = True) -> QLabel:
    """`follow` is given the address of a `words.hyperlink` that is clicked."""
    made = _RichText()
    made.setProperty("kind", kind)
    made.setWordWrap(wrap)
    made.setText(markup)
    made.linkActivated.connect(follow)
    return made


def picture(pixmap: QPixmap) -> QLabel:
    made = label(centred=True)
    made.setPixmap(pixmap)
    return made


def button(text: str, action: Callable[[], object], kind: str = "", icon: str = "", tip: str = "") -> QPushButton:
    """A click does not take the focus, so that Space goes on advancing the day."""
    made = QPushButton(text.replace("&", "&&"))
    made.setProperty("kind", kind)
    made.setProperty("tip", tip)
    made.setAccessibleName(text or tip)
    made.setToolTip(as_tip(tip))
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    if icon:
        made.setIcon(theme.icon(icon, "on_accent" if kind in ("primary", "advance", "start") else "muted"))
        made.setIconSize(QSize(18, 18))
    made.clicked.connect(lambda: action())
    return made


def give_key(made: QPushButton, number: int) -> None:
    """A number key presses it. After any press, Space goes on advancing the day, and does not press its neighbour."""

    def hand_focus_back() -> None:
        holder = made.parentWidget()
        while holder and holder.focusPolicy() != Qt.FocusPolicy.ClickFocus:
            holder = holder.parentWidget()
        if holder:
            holder.setFocus()

    QShortcut(QKeySequence(str(number)), made).activated.connect(made.click)
    made.clicked.connect(hand_focus_back)


W = TypeVar("W", bound=QWidget)


def disable_for(control: W, reason: str) -> W:
    """Disable a control for a reason, which becomes its tooltip; or enable it, if there is none."""
    control.setEnabled(not reason)
    control.setToolTip(as_tip(reason or control.property("tip") or ""))
    return control


def checkbox(text: str, checked: bool, action: Callable[[bool], object], tip: str = "") -> QCheckBox:
    made = QCheckBox(text.replace("&", "&&"))
    made.setChecked(checked)
    made.setAccessibleName(text)
    made.setProperty("tip", tip)
    made.setToolTip(as_tip(tip))
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.clicked.connect(lambda: action(made.isChecked()))
    return made


def field(name: str, text: str = "", placeholder: str = "") -> QLineEdit:
    made = QLineEdit(text)
    made.setAccessibleName(name)
    made.setPlaceholderText(placeholder)
    return made


def spinner(name: str, low: int, high: int, value: int, action: Callable[[int], object] | None = None) -> QSpinBox:
    made = QSpinBox()
    made.setAccessibleName(name)
    made.setRange(low, high)
    made.setValue(value)
    made.setKeyboardTracking(False)
    if action:
        made.valueChanged.connect(action)
    return made


def titled(title: str, part: QWidget | QLayout) -> QVBoxLayout:
    return column(label(title, "heading"), part, gap=4)


class Card(QFrame):
    def __init__(self, title: str, *parts: Part, tools: Iterable[Part] = (), width: int = 0) -> None:
        super().__init__()
        self.setObjectName("card")
        self.heading = label(title, "heading")
        self.body = column(*parts)
        header = [row(self.heading, None, *tools)] if title else []
        if not title:
            self.heading.setParent(self)
            self.heading.hide()
        self.setLayout(column(*header, (self.body, 1), margin=2 * GRID))
        if width:
            self.setFixedWidth(width)

    def show_only(self, *parts: Part) -> None:
        refill(self.body, *parts)

    def retitle(self, title: str) -> None:
        self.heading.setText(title.upper())


def tile(title: str, figure: str, caption: str = "", tip: str = "") -> Card:
    """One number that matters, with its name and its period."""
    card = Card("", label(title, "heading"), label(figure, "figure"), label(caption, "muted"))
    card.body.setSpacing(2)
    card.setToolTip(as_tip(tip))
    card.setAccessibleName(f"{title}: {figure}")
    return card


def fact(name: str, value: str, tip: str = "") -> QHBoxLayout:
    return row(label(name, "muted", tip), None, label(value, "strong", tip))


class Segments(QFrame, Generic[T]):
    """A choice of one, with every option in view."""

    def __init__(
        self, options: Iterable[tuple[T, str]], action: Callable[[T], object], chosen: T | None = None
    ) -> None:
        super().__init__()
        self.setObjectName("inset")
        self._group = QButtonGroup(self)
        self.buttons: dict[T, QPushButton] = {}
        for value, text in options:
            self.buttons[value] = made = button(text, lambda value=value: action(value), "segment")  # type: ignore[misc]
            made.setCheckable(True)
            self._group.addButton(made)
        self.setLayout(row(*self.buttons.values(), gap=0, margin=2))
        self.choose(next(iter(self.buttons)) if chosen is None else chosen)

    @property
    def value(self) -> T:
        return next(value for value, made in self.buttons.items() if made.isChecked())

    def choose(self, value: T) -> None:
        self.buttons[value].setChecked(True)


class _Described(QStyledItemDelegate):
    def initStyleOption(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> None:
        super().initStyleOption(option, index)
        parts = index.data(), index.data(Qt.ItemDataRole.AccessibleDescriptionRole)
        option.text = " · ".join(filter(None, parts))


class Picker(QComboBox, Generic[T]):
    """A drop-down of typed values. `action` hears only of the user's own choices."""

    def __init__(
        self, name: str, options: Iterable[tuple[T, str]], action: Callable[[T], object], chosen: T | None = None
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setMaxVisibleItems(16)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self._values: list[T] = []
        self.offer(options, chosen)
        self.activated.connect(lambda index: action(self._values[index]))

    @property
    def value(self) -> T:
        return self._values[self.currentIndex()]

    @property
    def chosen(self) -> T | None:
        """As `value`, for one that may have no options yet."""
        return self.value if self._values else None

    def describe(self, descriptions: Iterable[str]) -> None:
        """The open list gives each option one of these after its name."""
        self.setItemDelegate(_Described(self))
        for index, text in enumerate(descriptions):
            self.setItemData(index, text, Qt.ItemDataRole.AccessibleDescriptionRole)
        self.view().setMinimumWidth(_DESCRIBED_WIDTH)

    def offer(self, options: Iterable[tuple[T, str]], chosen: T | None = None) -> None:
        listed = list(options)
        self._values = [value for value, _ in listed]
        self.clear()
        self.addItems([text for _, text in listed])
        self.choose(chosen)

    def choose(self, value: T | None) -> None:
        self.setCurrentIndex(next((index for index, known in enumerate(self._values) if known == value), 0))
