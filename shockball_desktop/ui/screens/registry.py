"""Every screen of a career, by its name."""

from enum import Enum, auto
from importlib import import_module
from typing import NamedTuple

from shockball_desktop.app.queries.views import Today
from shockball_desktop.domain.links import (
    ClubLink,
    DealLink,
    Link,
    MessageLink,
    Page,
    PlanetLink,
    PlayerLink,
    ScreenLink,
    StoryLink,
)
from shockball_desktop.text.translate import Phrase
from shockball_desktop.ui.guard import guard_handlers
from shockball_desktop.ui.screens.base import Screen


class Audience(Enum):
    """Whose screen it is."""

    ALL = auto()
    CLUB = auto()
    """A manager's, while he has a club."""
    MANAGER = auto()
    """Anyone can open it, but it is not in a player's sidebar."""
    PLAYER = auto()
    """A player's, until he retires."""
    ANY_PLAYER = auto()
    """A player's, even when he has retired."""


class Registration(NamedTuple):
    place: str
    """Its module within `ui`, and its class. A screen is imported when it is first shown."""
    title: Phrase | None = None
    icon: str = ""
    """With a title and an icon, it is in the sidebar."""
    audience: Audience = Audience.ALL
    shows: type | None = None
    """The kind of link that it opens, besides those that name it."""
    manual: str = ""
    """The page of the manual that F1 opens."""

    def is_open_to(self, today: Today) -> bool:
        if self.audience is Audience.PLAYER:
            return today.as_player and not today.retired
        if self.audience is Audience.ANY_PLAYER:
            return today.as_player
        return self.audience is not Audience.CLUB or today.club is not None

    def is_listed_for(self, today: Today) -> bool:
        return self.is_open_to(today) and not (self.audience is Audience.MANAGER and today.as_player)

    def load(self) -> type[Screen]:
        module, name = self.place.split(":")
        screen: type[Screen] = getattr(import_module(f"shockball_desktop.ui.{module}"), name)
        guard_handlers()
        return screen


PAGES = {
    "home": Registration("screens.home:HomeScreen", Phrase("Home"), "home-variant"),
    "inbox": Registration("screens.inbox:InboxScreen", Phrase("Inbox"), "email", shows=MessageLink),
    "news": Registration(
        "news.screen:NewsScreen", Phrase("News"), "newspaper-variant", shows=StoryLink, manual="people.md"
    ),
    "me": Registration("screens.me:MeScreen", Phrase("Me"), "account-circle", Audience.ANY_PLAYER, manual="player.md"),
    "team": Registration("life.team:TeamScreen", Phrase("My place"), "stairs-up", Audience.PLAYER, manual="player.md"),
    "contract": Registration(
        "life.contract:ContractScreen", Phrase("Contract"), "file-sign", Audience.PLAYER, manual="player.md"
    ),
    "shop": Registration("life.shop:ShopScreen", Phrase("Shop"), "shopping", Audience.PLAYER, manual="player.md"),
    "squad": Registration("screens.club.squad:SquadScreen", Phrase("Squad"), "account-group"),
    "tactics": Registration(
        "screens.club.tactics:TacticsScreen", Phrase("Tactics"), "strategy", audience=Audience.CLUB, manual="tactics.md"
    ),
    "training": Registration(
        "screens.club.training:TrainingScreen", Phrase("Training"), "dumbbell", manual="market.md"
    ),
    "market": Registration(
        "screens.market.listings:MarketScreen",
        Phrase("Market"),
        "swap-horizontal-bold",
        Audience.MANAGER,
        manual="market.md",
    ),
    "staff": Registration(
        "staff.screen:StaffScreen", Phrase("Staff"), "badge-account", audience=Audience.CLUB, manual="market.md"
    ),
    "office": Registration(
        "screens.club.office:OfficeScreen", Phrase("Office"), "briefcase", audience=Audience.CLUB, manual="career.md"
    ),
    "career": Registration(
        "people.career_screen:CareerScreen", Phrase("Career"), "account-tie", Audience.MANAGER, manual="people.md"
    ),
    "league": Registration("screens.competitions.league:LeagueScreen", Phrase("League"), "format-list-numbered"),
    "cup": Registration("screens.competitions.cup:CupScreen", Phrase("Cup"), "trophy"),
    "galaxy": Registration(
        "galaxy.screen:GalaxyScreen",
        Phrase("Galaxy"),
        "creation",
        Audience.MANAGER,
        shows=PlanetLink,
        manual="galaxy.md",
    ),
    "history": Registration("screens.competitions.history:HistoryScreen", Phrase("History"), "history"),
    "lab": Registration(
        "screens.lab:LabScreen", Phrase("Lab"), "flask", Audience.MANAGER, manual="writing-a-strategy.md"
    ),
    "ending": Registration("galaxy.core.ending:EndingScreen", manual="galaxy.md"),
    "player_home": Registration("life.home:PlayerHome", manual="player.md"),
    "player": Registration("screens.market.player_page:PlayerScreen", shows=PlayerLink),
    "club": Registration("screens.club.club_page:ClubScreen", shows=ClubLink),
    "deal": Registration("screens.market.deal:DealScreen", audience=Audience.CLUB, shows=DealLink, manual="market.md"),
}


def screen_for(link: Link) -> str:
    """The name of the screen that a link opens."""
    if isinstance(link, Page | ScreenLink):
        return link.screen
    return next(name for name, page in PAGES.items() if page.shows is type(link))
