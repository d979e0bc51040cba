"""The manual, read from the pages in docs/."""

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QTextCursor, QTextFormat
from PySide6.QtWidgets import QDialog, QTextBrowser, QWidget

from shockball_desktop.domain.resources import MANUAL
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.theme import font
from shockball_desktop.ui.widgets.kit import Picker, button, column, row

_FIRST = "getting-started.md"


class Manual(QDialog):
    def __init__(self, parent: QWidget, page: str = "") -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Manual"))
        self.resize(860, 660)
        files = sorted(MANUAL.glob("*.md"), key=lambda file: (file.name != _FIRST, file.name))
        self._titles = {file.name: file.read_text(encoding="utf-8").partition("\n")[0].lstrip("# ") for file in files}
        self.pages = Picker(tr("Page"), self._titles.items(), self.turn_to)
        self.text = QTextBrowser(openLinks=False)
        self.text.setAccessibleName(tr("Manual"))
        self.text.setFont(font(14))
        self.text.anchorClicked.connect(lambda url: self.turn_to(url.fileName()))
        self.setLayout(column(row(self.pages, None, button(tr("Close"), self.close)), self.text, margin=16))
        self.turn_to(page or _FIRST)

    def turn_to(self, name: str) -> None:
        if name in self._titles:
            self.pages.choose(name)
            self.text.setSource(QUrl.fromLocalFile(MANUAL / name))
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
