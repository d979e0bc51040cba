"""Where a name, a letter or a button leads."""

from dataclasses import dataclass
from enum import StrEnum


class Page(StrEnum):
    """A screen, or one of its tabs. Only those that something links to need to be here."""

    HOME = "home"
    INBOX = "inbox"
    ME = "me"
    TEAM = "team"
    CONTRACT = "contract"
    SHOP = "shop"
    NEWS = "news"
    REVIEW = "news/review"
    JOBS = "career/jobs"
    ACHIEVEMENTS = "career/achievements"
    SAVINGS = "career/savings"
    BOARD = "career/board"
    DRESSING_ROOM = "squad/room"
    SQUAD = "squad"
    CONTRACTS = "squad/contracts"
    TACTICS = "tactics"
    PLAN = "tactics/plan"
    LINEUP = "tactics/lineup"
    ACADEMY = "squad/academy"
    TRAINING = "training"
    GROWTH = "training/growth"
    MARKET = "market"
    TRANSFER_LIST = "market/listed"
    DEALS = "market/deals"
    SCOUTING = "market/scouting"
    OFFICE = "office"
    FACILITIES = "office/facilities"
    LEAGUE = "league"
    BY_STRATEGY = "league/strategies"
    CUP = "cup"
    HISTORY = "history"
    MAP = "galaxy/map"
    STAFF = "staff"
    AGENT = "staff/agent"
    RIGS = "galaxy/rigs"
    REALM = "galaxy/planets"
    RIVALS = "galaxy/rivals"
    COUNCIL = "galaxy/council"
    CORE = "galaxy/core"
    ENDING = "ending"

    @classmethod
    def _missing_(cls, value: object) -> "Page | None":
        """Letters in older saves lead to where the coach and the agent used to be."""
        return cls.AGENT if value == "galaxy/staff" else None

    @property
    def screen(self) -> str:
        return self.partition("/")[0]

    @property
    def tab(self) -> str:
        return self.partition("/")[2]


@dataclass(frozen=True, slots=True)
class ScreenLink:
    """Any screen by the name that it is registered under, for one that has no `Page`."""

    screen: str
    tab: str = ""
    season: int = 0
    """For a page that can show any season. Without one, it shows the present."""


@dataclass(frozen=True, slots=True)
class PlayerLink:
    id: int


@dataclass(frozen=True, slots=True)
class ClubLink:
    id: int
    tab: str = ""


@dataclass(frozen=True, slots=True)
class PlanetLink:
    id: int


@dataclass(frozen=True, slots=True)
class MatchLink:
    id: int


@dataclass(frozen=True, slots=True)
class FriendlyLink:
    """A match for an arena, or against the Core."""

    id: int


@dataclass(frozen=True, slots=True)
class MessageLink:
    id: int


@dataclass(frozen=True, slots=True)
class StoryLink:
    """An item of the league's news."""

    id: int


@dataclass(frozen=True, slots=True)
class DealLink:
    """The form for a deal with a club, with one thing of either club's already in it."""

    club: int
    player: int | None = None
    planet: int | None = None
    coach: bool = False
    loan: bool = False
    haggle: bool = False
    """Whether it opens with a better price than the club's own."""


Link = (
    Page
    | ScreenLink
    | PlayerLink
    | ClubLink
    | PlanetLink
    | MatchLink
    | FriendlyLink
    | MessageLink
    | StoryLink
    | DealLink
)


def tab_of(link: Link) -> str:
    return link.tab if isinstance(link, Page | ScreenLink | ClubLink) else ""
