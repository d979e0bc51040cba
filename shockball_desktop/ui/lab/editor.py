"""The strategy editor: highlighting, completion, line numbers, and mistakes underlined as you type."""

import re
from collections.abc import Iterable

from PySide6.QtCore import QRectF, QStringListModel, Qt
from PySide6.QtGui import QFont, QKeyEvent, QPainter, QResizeEvent, QSyntaxHighlighter, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QCompleter, QPlainTextEdit, QTextEdit

from shockball_desktop.domain.instructions import INSTRUCTIONS, Duty
from shockball_desktop.domain.tactics import Boost, Formation, Role, Style
from shockball_desktop.strategy.model import AUTO, Captain, Pick
from shockball_desktop.strategy.problems import Problem, Severity
from shockball_desktop.strategy.reader import GRAMMAR
from shockball_desktop.strategy.tokens import TOKENS
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.theme import font, ink
from shockball_desktop.ui.widgets.kit import RIGHT
from shockball_desktop.ui.widgets.marks import Drawing, draw_text

SEVERITY_COLOURS = {Severity.ERROR: "bad", Severity.WARNING: "warn", Severity.NOTE: "accent"}
_GUTTER = 36
_LONGEST_COLOURED = 2000
_PATTERNS = [
    (re.compile(r"</?[A-Za-z]\w*|(?<=[\w\"])>"), "wing"),
    (re.compile(r"\b\w+(?==\")"), "guard"),
    (re.compile(r"\"[^\"]*\""), "good"),
    (re.compile(r"(?<!\w)_[A-Za-z]+_+"), "center"),
    (re.compile(r"<!--.*?(-->|$)"), "faint"),
]
_TAGS = sorted({tag for children in GRAMMAR.values() for tag in children})
_VALUES: dict[str, Iterable[object]] = {
    "formation": Formation,
    "style": Style,
    "prematch_style": Style,
    "boost": Boost,
    "prematch_boost": Boost,
    "in": Role,
    "out": Role,
    "lineup": Pick,
    "duty": Duty,
    "captain": Captain,
    **{name: [*kind, AUTO] for name, kind in INSTRUCTIONS.items()},
}


def completions(before: str) -> tuple[str, list[str]]:
    """The word being typed at the end of this line, and what it could become."""
    if typed := re.search(r"cond=\"[^\"]*?(\w*)$", before):
        return typed[1], list(TOKENS) if typed[1] else []
    if typed := re.search(r"prop=\"(\w*)$", before):
        return typed[1], list(map(str, Pick))
    if typed := re.search(r"</?(\w*)$", before):
        return typed[1], _TAGS
    if typed := re.search(r"<(\w+)[^<>]*>(?:\w+ )*([\w-]*)$", before):
        return typed[2], list(map(str, _VALUES.get(typed[1], [])))
    if typed := re.search(r"<(\w+) +(\w*)$", before):
        return typed[2], sorted({f'{name}="' for children in GRAMMAR.values() for name in children.get(typed[1], ())})
    return "", []


class _Highlighter(QSyntaxHighlighter):
    def highlightBlock(self, text: str) -> None:
        for pattern, colour in _PATTERNS:
            for found in pattern.finditer(text[:_LONGEST_COLOURED]):
                self.setFormat(found.start(), len(found[0]), ink(colour))


class StrategyEditor(QPlainTextEdit):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Strategy file"))
        self.setTabChangesFocus(True)
        spacious = QFont(font())
        spacious.setWordSpacing(3)
        self.setFont(spacious)
        self.setViewportMargins(_GUTTER, 0, 0, 0)
        self._highlighter = _Highlighter(self.document())
        self._marked: dict[int, str] = {}
        self._gutter = Drawing(self._draw_gutter, 1, _GUTTER)
        self._gutter.setParent(self)
        self.updateRequest.connect(lambda *_: self._gutter.update())
        self._words = QStringListModel(self)
        self.completer = QCompleter(self._words, self)
        self.completer.setWidget(self)
        self.completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.completer.setFilterMode(Qt.MatchFlag.MatchContains)
        self.completer.activated.connect(self._complete)

    def replace_text(self, text: str) -> None:
        """As one edit, which can be undone."""
        cursor = QTextCursor(self.document())
        cursor.select(QTextCursor.SelectionType.Document)
        cursor.insertText(text)

    def go_to_line(self, line: int) -> None:
        self.setTextCursor(QTextCursor(self.document().findBlockByNumber(max(0, min(line, self.blockCount()) - 1))))
        self.setFocus()

    def mark(self, problems: tuple[Problem, ...]) -> None:
        self._marked = {
            problem.line: SEVERITY_COLOURS[problem.severity]
            for problem in problems
            if 0 < problem.line <= self.blockCount()
        }
        underlines = []
        for line, colour in self._marked.items():
            underline = QTextEdit.ExtraSelection()
            cursor, look = QTextCursor(self.document().findBlockByNumber(line - 1)), QTextCharFormat()
            cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
            look.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
            look.setUnderlineColor(ink(colour))
            underline.cursor, underline.format = cursor, look
            underlines.append(underline)
        self.setExtraSelections(underlines)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        popup = self.completer.popup()
        entered = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if popup is None or (popup.isVisible() and (entered or event.key() in (Qt.Key.Key_Tab, Qt.Key.Key_Escape))):
            event.ignore()
            return
        line = self._before_cursor()
        super().keyPressEvent(event)
        if entered:
            self.insertPlainText(" " * (len(line) - len(line.lstrip(" "))))
        typed, words = completions(self._before_cursor()) if event.text().isprintable() and event.text() else ("", [])
        self._words.setStringList([word for word in words if word != typed] if typed not in words else [])
        self.completer.setCompletionPrefix(typed)
        if self.completer.completionCount():
            area = self.cursorRect().translated(_GUTTER, 8)
            area.setWidth(200)
            self.completer.complete(area)
            popup.setCurrentIndex(self.completer.completionModel().index(0, 0))
        else:
            popup.hide()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._gutter.move(4, self.viewport().y())
        self._gutter.setFixedHeight(self.viewport().height())

    def _before_cursor(self) -> str:
        cursor = self.textCursor()
        cursor.clearSelection()
        cursor.movePosition(QTextCursor.MoveOperation.StartOfBlock, QTextCursor.MoveMode.KeepAnchor)
        return cursor.selectedText()[-_LONGEST_COLOURED:]

    def _complete(self, word: str) -> None:
        cursor = self.textCursor()
        cursor.movePosition(
            QTextCursor.MoveOperation.Left, QTextCursor.MoveMode.KeepAnchor, len(self.completer.completionPrefix())
        )
        cursor.insertText(word)

    def _draw_gutter(self, painter: QPainter, area: QRectF) -> None:
        block = self.firstVisibleBlock()
        while (
            block.isValid()
            and (top := self.blockBoundingGeometry(block).translated(self.contentOffset()).top()) < area.height()
        ):
            line = block.blockNumber() + 1
            cell = QRectF(0, top, _GUTTER - 8, self.fontMetrics().height())
            draw_text(
                painter,
                cell,
                str(line),
                self._marked.get(line, "faint"),
                11,
                700 if line in self._marked else 400,
                RIGHT,
            )
            block = block.next()
