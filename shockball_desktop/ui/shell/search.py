"""Finds any player, club, colony or screen by its name."""

from PySide6.QtCore import QModelIndex, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QCompleter, QLineEdit

from shockball_desktop.domain.links import Link, PlayerLink, ScreenLink
from shockball_desktop.text.translate import tr
from shockball_desktop.ui import theme
from shockball_desktop.ui.collation import searchable
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.keys import key_name
from shockball_desktop.ui.models.table import Index
from shockball_desktop.ui.screens.registry import PAGES

_LINK, _SEARCHABLE = Qt.ItemDataRole.UserRole, Qt.ItemDataRole.UserRole + 1


class _Finder(QCompleter):
    """Matches what is typed against names without their case or accents."""

    def splitPath(self, path: str) -> list[str]:
        return [searchable(path)]

    def pathFromIndex(self, index: Index) -> str:
        return str(index.data())


class Search(QLineEdit):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self.setAccessibleName(tr("Search"))
        self.setPlaceholderText("  ".join([tr("Search"), key_name("Ctrl+K")]))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.addAction(theme.icon("magnify"), self.ActionPosition.LeadingPosition)
        self._names = QStandardItemModel(self)
        self._finder = _Finder(self._names, self)
        self._finder.setFilterMode(Qt.MatchFlag.MatchContains)
        self._finder.setCompletionRole(_SEARCHABLE)
        self._finder.activated[QModelIndex].connect(self._follow)  # type: ignore[index]
        self.setCompleter(self._finder)
        if popup := self._finder.popup():
            popup.setObjectName("popup")
            popup.setMinimumWidth(320)
        self.returnPressed.connect(self._follow_first)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() is not Qt.FocusReason.PopupFocusReason:
            self._index()
        super().focusInEvent(event)

    def _index(self) -> None:
        queries = self._game.queries
        found: list[tuple[str, Link]] = [(page.title(), ScreenLink(name)) for name, page in PAGES.items() if page.title]
        found += queries.names()
        found += [
            (f"{player.name} · {player.role.label} {int(player.overall)}", PlayerLink(player.id))
            for player in queries.market.players()
        ]
        self._names.clear()
        items = [QStandardItem(name) for name, _ in found]
        for item, (name, link) in zip(items, found, strict=True):
            item.setData(link, _LINK)
            item.setData(searchable(name), _SEARCHABLE)
        self._names.appendColumn(items)

    def _follow_first(self) -> None:
        popup = self._finder.popup()
        if self.text() and self._finder.completionCount() and not (popup and popup.currentIndex().isValid()):
            self._follow(self._finder.completionModel().index(0, 0))

    def _follow(self, index: QModelIndex) -> None:
        self._game.go(index.data(_LINK))
        QTimer.singleShot(0, self, self.clear)
