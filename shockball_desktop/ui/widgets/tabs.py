"""Ways to turn from one page of a screen to another."""

from PySide6.QtWidgets import QTabWidget, QWidget

from shockball_desktop.text.translate import tr
from shockball_desktop.ui.widgets.kit import Picker


class Tabs(QTabWidget):
    """Pages with names that links can use."""

    def __init__(self, **pages: tuple[str, QWidget]) -> None:
        super().__init__()
        self.setDocumentMode(True)
        self.tabBar().setDrawBase(False)
        self.tabBar().setExpanding(False)
        self.names = list(pages)
        for title, page in pages.values():
            self.addTab(page, title)

    @property
    def name(self) -> str:
        return self.names[self.currentIndex()]

    def turn_to(self, name: str) -> None:
        if name in self.names:
            self.setCurrentIndex(self.names.index(name))


class SeasonPicker(Picker[int]):
    def return_to(self, season: int | None, latest: int) -> None:
        self.catch_up(latest)
        self.choose(season)

    def catch_up(self, season: int) -> None:
        """When a new season has begun, list it and turn to it."""
        if self.count() != season:
            self.offer([(number, tr("Season {season}", season=number)) for number in range(season, 0, -1)])
