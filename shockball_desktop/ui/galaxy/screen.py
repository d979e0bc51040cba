"""The Galaxy screen. Each tab is made when it is first shown."""

from collections.abc import Callable

from shockball_desktop.domain.links import Link, PlanetLink, tab_of
from shockball_desktop.text.translate import Phrase, tr
from shockball_desktop.ui.galaxy.core.core_page import CorePage
from shockball_desktop.ui.galaxy.council_page import CouncilPage
from shockball_desktop.ui.galaxy.map.map_page import MapPage
from shockball_desktop.ui.galaxy.planets_page import PlanetsPage
from shockball_desktop.ui.galaxy.rigs.rigs_page import RigsPage
from shockball_desktop.ui.galaxy.rivals_page import RivalsPage
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.screens.base import Screen
from shockball_desktop.ui.widgets.kit import column, panel
from shockball_desktop.ui.widgets.tabs import Tabs

_Page = MapPage | PlanetsPage | RivalsPage | CouncilPage | RigsPage | CorePage
_PAGES: dict[str, tuple[Phrase, Callable[[Game], _Page], bool]] = {
    "map": (Phrase("Map"), MapPage, False),
    "planets": (Phrase("Your worlds"), PlanetsPage, True),
    "rivals": (Phrase("Rivals"), RivalsPage, True),
    "council": (Phrase("Council"), CouncilPage, True),
    "rigs": (Phrase("Rigs"), RigsPage, True),
    "core": (Phrase("The Core"), CorePage, False),
}
"""Each one's title, its class, and whether it is only for managers."""


class GalaxyScreen(Screen):
    hint = Phrase(
        "Colonies pay you, and their academies make your whole team better. Start with the list beside the map. "
        "The Office's assistants can run all of it."
    )

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._frames = {name: column() for name in _PAGES}
        self._pages: dict[str, _Page] = {}
        self.tabs = Tabs(**{name: (title(), panel(self._frames[name])) for name, (title, *_) in _PAGES.items()})
        self.tabs.currentChanged.connect(lambda _: self.refresh())
        self.arrange("", (self.tabs, 1))

    @property
    def page(self) -> _Page:
        name = self.tabs.name
        if name not in self._pages:
            self._pages[name] = _PAGES[name][1](self.game)
            self._frames[name].addWidget(self._pages[name])
        return self._pages[name]

    def shows_hint(self) -> bool:
        return self.game.today.club is not None and super().shows_hint()

    def open(self, link: Link) -> None:
        self.tabs.turn_to("map" if isinstance(link, PlanetLink) else tab_of(link))
        if isinstance(link, PlanetLink) and isinstance(page := self.page, MapPage):
            page.visit(link.id)

    def keep_choices(self) -> Callable[[], object]:
        page = self._pages.get("map")
        return page.keep_choices() if isinstance(page, MapPage) else super().keep_choices()

    def refresh(self) -> None:
        if _PAGES[self.tabs.name][2] and not self.game.today.club:
            self.tabs.turn_to("map")
        for index, (*_, for_managers) in enumerate(_PAGES.values()):
            barred = for_managers and not self.game.today.club
            self.tabs.setTabEnabled(index, not barred)
            self.tabs.setTabToolTip(index, tr("This is for a club's manager.") if barred else "")
        self.page.refresh()
