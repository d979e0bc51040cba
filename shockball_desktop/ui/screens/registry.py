"""Every screen of a career, by the first word of its links."""

from importlib import import_module
from typing import NamedTuple

from shockball_desktop.ui.guard import guard_handlers
from shockball_desktop.ui.screens.base import Screen


class Page(NamedTuple):
    place: str
    """Its module within `ui`, and its class. A screen is imported when it is first shown."""
    title: str = ""
    icon: str = ""
    """With a title and an icon, it is in the sidebar."""
    for_owners: bool = False

    def load(self) -> type[Screen]:
        module, name = self.place.split(":")
        screen: type[Screen] = getattr(import_module(f"shockball_desktop.ui.{module}"), name)
        guard_handlers()
        return screen


PAGES = {
    "home": Page("screens.home:HomeScreen", "Home", "home-variant"),
    "inbox": Page("screens.inbox:InboxScreen", "Inbox", "email"),
    "me": Page("screens.me:MeScreen", "Me", "account-circle"),
    "squad": Page("screens.club.squad:SquadScreen", "Squad", "account-group"),
    "tactics": Page("screens.club.tactics:TacticsScreen", "Tactics", "strategy", for_owners=True),
    "training": Page("screens.club.training:TrainingScreen", "Training", "dumbbell"),
    "market": Page("screens.market.listings:MarketScreen", "Market", "swap-horizontal-bold"),
    "office": Page("screens.club.office:OfficeScreen", "Office", "briefcase", for_owners=True),
    "league": Page("screens.competitions.league:LeagueScreen", "League", "format-list-numbered"),
    "cup": Page("screens.competitions.cup:CupScreen", "Cup", "trophy"),
    "galaxy": Page("galaxy.screen:GalaxyScreen", "Galaxy", "creation"),
    "history": Page("screens.competitions.history:HistoryScreen", "History", "history"),
    "lab": Page("screens.lab:LabScreen", "Lab", "flask"),
    "player": Page("screens.market.player_page:PlayerScreen"),
    "club": Page("screens.club.club_page:ClubScreen"),
    "deal": Page("screens.market.deal:DealScreen", for_owners=True),
}
