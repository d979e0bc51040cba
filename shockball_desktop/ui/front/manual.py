"""The manual, read from the pages in docs/."""

from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QTextCursor, QTextFormat
from PySide6.QtWidgets import QDialog, QTextBrowser, QWidget

from shockball_desktop.domain.resources import MANUAL
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.theme import font
from shockball_desktop.ui.widgets.kit import Picker, button, column, row

_FIRST = "getting-started.md"
_PARTS = {"": "{title}", "modding": "Modding: {title}", "contributing": "Contributing: {title}"}
"""By folder. Like the manual itself, they are not translated."""


def _place(file: Path) -> tuple[bool, str]:
    return file.name != _FIRST, _title(file)


def _title(file: Path) -> str:
    title = file.read_text(encoding="utf-8").partition("\n")[0].lstrip("# ")
    return _PARTS.get(file.parent.name, _PARTS[""]).format(title=title)


class Manual(QDialog):
    def __init__(self, parent: QWidget, page: str = "") -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Manual"))
        self.resize(860, 660)
        found = [file for folder in _PARTS for file in sorted((MANUAL / folder).glob("*.md"), key=_place)]
        self._files = {file.name: file for file in found}
        self.pages = Picker(tr("Page"), [(file.name, _title(file)) for file in found], self.turn_to)
        self.text = QTextBrowser(openLinks=False)
        self.text.setAccessibleName(tr("Manual"))
        self.text.setFont(font(14))
        self.text.anchorClicked.connect(lambda url: self.turn_to(url.fileName()))
        self.setLayout(column(row(self.pages, None, button(tr("Close"), self.close)), self.text, margin=16))
        self.turn_to(page or _FIRST)

    def turn_to(self, name: str) -> None:
        if name in self._files:
            self.pages.choose(name)
            self.text.setSource(QUrl.fromLocalFile(self._files[name]))
            self._space_out()

    def _space_out(self) -> None:
        """Qt sets Markdown with no room between paragraphs."""
        block = self.text.document().begin()
        while block.isValid():
            cursor, look = QTextCursor(block), block.blockFormat()
            if not cursor.currentTable() and not look.hasProperty(QTextFormat.Property.BlockCodeLanguage):
                look.setTopMargin(20 if look.headingLevel() > 1 else 4 if block.textList() else 10)
                look.setBottomMargin(4 if block.textList() else 10)
                cursor.setBlockFormat(look)
            block = block.next()
