"""Every screen of a career, by the first word of its links."""

from importlib import import_module
from typing import NamedTuple

from shockball_desktop.ui.guard import guard_handlers
from shockball_desktop.ui.screens.base import Screen


class Registration(NamedTuple):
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
    "home": Registration("screens.home:HomeScreen", "Home", "home-variant"),
    "inbox": Registration("screens.inbox:InboxScreen", "Inbox", "email"),
    "me": Registration("screens.me:MeScreen", "Me", "account-circle"),
    "squad": Registration("screens.club.squad:SquadScreen", "Squad", "account-group"),
    "tactics": Registration("screens.club.tactics:TacticsScreen", "Tactics", "strategy", for_owners=True),
    "training": Registration("screens.club.training:TrainingScreen", "Training", "dumbbell"),
    "market": Registration("screens.market.listings:MarketScreen", "Market", "swap-horizontal-bold"),
    "office": Registration("screens.club.office:OfficeScreen", "Office", "briefcase", for_owners=True),
    "league": Registration("screens.competitions.league:LeagueScreen", "League", "format-list-numbered"),
    "cup": Registration("screens.competitions.cup:CupScreen", "Cup", "trophy"),
    "galaxy": Registration("galaxy.screen:GalaxyScreen", "Galaxy", "creation"),
    "history": Registration("screens.competitions.history:HistoryScreen", "History", "history"),
    "lab": Registration("screens.lab:LabScreen", "Lab", "flask"),
    "player": Registration("screens.market.player_page:PlayerScreen"),
    "club": Registration("screens.club.club_page:ClubScreen"),
    "deal": Registration("screens.market.deal:DealScreen", for_owners=True),
}
