"""The week's front page: its stories, ranked by what they mean to the user."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from shockball_desktop.app.matches.broadcast import replay
from shockball_desktop.app.session import Session
from shockball_desktop.career.news.kinds.competitions import MatchAttended
from shockball_desktop.career.news.kinds.headlines import Headline
from shockball_desktop.career.news.message import Message
from shockball_desktop.career.news.reporting import bearing
from shockball_desktop.career.state import SATURDAY
from shockball_desktop.career.world import World
from shockball_desktop.domain.errors import ShockballError
from shockball_desktop.domain.links import ClubLink, Link, MatchLink, PlayerLink
from shockball_desktop.match.analysis.account import account_of
from shockball_desktop.text import translate
from shockball_desktop.text.formats import sentences

PICTURED = 3
"""The stories at the top of the page."""
_MOST_STORIES = 14
_FRESHNESS = 0.06
"""The share that a story gains for each day that it is later than Saturday's."""
_ACCOUNTS: WeakKeyDictionary[Session, dict[object, tuple[str, str]]] = WeakKeyDictionary()


@dataclass(frozen=True, slots=True)
class StoryView:
    id: int
    season: int
    week: int
    kind: str
    title: str
    body: str
    links: tuple[Link, ...]
    ours: bool
    players: tuple[int, ...]
    clubs: tuple[int, ...]
    match: int | None
    manager: int | None
    """These four are what its picture is made of. The user is manager 0."""


@dataclass(frozen=True, slots=True)
class FrontPage:
    season: int
    week: int
    """An edition runs from this week's Saturday to the next Friday."""
    stories: tuple[StoryView, ...]
    """The lead first."""
    earlier: tuple[int, int] | None
    later: tuple[int, int] | None


def front_page(session: Session, edition: tuple[int, int] | None, most: int = _MOST_STORIES) -> FrontPage:
    archive, state = session.archive, session.world.state
    season, week = edition or archive.nearest_edition(state.season + 1, 0, -1) or (state.season, 0)
    stories = _each_match_once(
        best_stories(session, archive.edition(season, week), max(most, _MOST_STORIES), _FRESHNESS)
    )[:most]
    later = archive.nearest_edition(season, week, 1) if edition else None
    return FrontPage(season, week, stories, archive.nearest_edition(season, week, -1), later)


def best_stories(
    session: Session, messages: Iterable[Message], most: int, freshness: float = 0.0, of_a_kind: int = 2
) -> tuple[StoryView, ...]:
    """The weightiest first, with only so many of any one kind."""
    ranked = sorted(
        messages, key=lambda one: -_weight(session.world, one) * (1 + freshness * ((one.weekday - SATURDAY) % 7))
    )
    seen: Counter[str] = Counter()
    chosen = []
    for message in ranked:
        seen[message.happening.topic] += 1
        if seen[message.happening.topic] <= of_a_kind:
            chosen.append(message)
    return tuple(_story(session, one) for one in chosen[:most])


def _each_match_once(stories: tuple[StoryView, ...]) -> tuple[StoryView, ...]:
    """The account of the user's match stands for it at the top. Other stories of a match that is there go lower."""
    accounts = {story.match: story for story in stories if story.kind == MatchAttended.kind}
    top: list[StoryView] = []
    for story in stories:
        if len(top) < PICTURED and not (story.match and any(one.match == story.match for one in top)):
            top.append(accounts.get(story.match, story))
    return (*top, *(story for story in stories if story not in top))


def _weight(world: World, message: Message) -> float:
    happening = message.happening
    if isinstance(happening, Headline):
        return happening.weight
    if isinstance(happening, MatchAttended):
        return happening.newsworthy * world.rules.news.bearing[0]
    return happening.newsworthy * bearing(world, (one.id for one in happening.links() if isinstance(one, ClubLink)))


def _story(session: Session, message: Message) -> StoryView:
    happening, links = message.happening, tuple(message.happening.links())
    _, title, body = message.words(session.archive.name_of)
    players, clubs, matches = (
        tuple(one.id for one in links if isinstance(one, kind)) for kind in (PlayerLink, ClubLink, MatchLink)
    )
    if isinstance(happening, MatchAttended):
        clubs = session.fixture(happening.match).clubs
        links = (*links, *map(ClubLink, clubs))
        with suppress(ShockballError):
            title, body = _account(session, happening.match)
    manager = (happening.manager or 0) if isinstance(happening, Headline) and happening.name else None
    ours = (message.club or session.world.followed) in clubs
    return StoryView(
        message.id,
        message.season,
        message.week,
        happening.topic,
        title,
        body,
        links,
        ours,
        players,
        clubs,
        next(iter(matches), None),
        manager,
    )


def _account(session: Session, match: int) -> tuple[str, str]:
    """Reading a replay takes longer than all the rest of the page, and Home shows it every day."""
    key = match, translate.current(), tuple(session.club(club).name for club in session.fixture(match).clubs)
    kept = _ACCOUNTS.setdefault(session, {})
    if key not in kept:
        shown = replay(session, match)
        account = account_of(shown.timeline, shown.story)
        kept[key] = account.headline, sentences(account.story, account.reasons)
    return kept[key]
