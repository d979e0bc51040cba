"""A large button that says what choosing it would do."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from shockball_desktop.ui import theme
from shockball_desktop.ui.widgets.kit import column, give_key, label, picture, row


class ChoiceTile(QPushButton):
    def __init__(self, title: str, icon: str, action: Callable[[], object]) -> None:
        super().__init__()
        self.setProperty("kind", "tile")
        self.setAccessibleName(title)
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda: action())
        self._about = label(kind="muted", wrap=True)
        self._about.setTextFormat(Qt.TextFormat.RichText)
        self._heading = heading = row(
            picture(theme.icon(icon, "accent").pixmap(20)), (label(title, "strong", wrap=True), 1)
        )
        self._layout = column(heading, self._about, None, gap=2, margin=10)
        self.setLayout(self._layout)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        for child in self.findChildren(QWidget):
            child.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def show_key(self, number: int) -> None:
        key = label(str(number), "muted")
        key.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._heading.addWidget(key)
        give_key(self, number)

    def describe(self, markup: str) -> None:
        self._about.setText(markup)
        self.setAccessibleDescription(QTextDocumentFragment.fromHtml(markup).toPlainText())

    def sizeHint(self) -> QSize:
        return self._layout.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._layout.minimumSize()
