"""The inbox and the league's news, worded as they are read."""

from dataclasses import dataclass, replace
from functools import cache

from shockball_desktop.app.queries.front_page import FrontPage, front_page
from shockball_desktop.app.queries.season_story import SeasonStory, season_story
from shockball_desktop.app.queries.subject import Subject
from shockball_desktop.app.session import Session
from shockball_desktop.career.market.offers import pending_offers
from shockball_desktop.career.news.happening import Concern
from shockball_desktop.career.news.kinds.board import JobsOffered, SeasonJudged
from shockball_desktop.career.news.kinds.contracts import OfferedToYou
from shockball_desktop.career.news.kinds.deals import DealOffered
from shockball_desktop.career.news.kinds.dilemmas import DilemmaPut
from shockball_desktop.career.news.kinds.players import Complained
from shockball_desktop.career.news.kinds.pressure import BoardReviewed, UltimatumMissed
from shockball_desktop.career.news.message import Message
from shockball_desktop.career.world import World
from shockball_desktop.domain.links import ClubLink, Link, Page, PlanetLink, PlayerLink
from shockball_desktop.text import translate

PAGE, _RECENT = 300, 60
_DECISIONS = (
    DilemmaPut,
    DealOffered,
    OfferedToYou,
    BoardReviewed,
    UltimatumMissed,
    SeasonJudged,
    JobsOffered,
    Complained,
)
_OWN_DECISIONS = {"club_wants_you", "you_are_captain", "trait_earned", "your_pay_day"}
_OFFERS = {"deal_offered", "offered_to_you", "jobs_offered", "old_letter"}


@dataclass(frozen=True)
class Letter:
    """A message of the inbox, or an item of news."""

    id: int
    season: int
    week: int
    weekday: int
    kind: str
    inbox: bool
    urgent: bool
    read: bool
    sender: str
    title: str
    body: str
    links: tuple[Link, ...]
    dilemma: int | None = None
    """Its id, if it is one."""
    is_decision: bool = False
    """Whether it is a dilemma or an offer, or is about the user's players' moods, his job or the galaxy."""


def worded(session: Session, messages: list[Message]) -> list[Letter]:
    name_of = cache(session.archive.name_of)
    return [
        Letter(
            *(one.id, one.season, one.week, one.weekday, one.happening.topic, one.inbox, one.urgent, one.read),
            *one.words(name_of),
            tuple(one.happening.links()),
            one.happening.decision if isinstance(one.happening, DilemmaPut) else None,
            isinstance(one.happening, _DECISIONS)
            or one.happening.topic in _OWN_DECISIONS
            or one.happening.concern is Concern.GALAXY,
        )
        for one in messages
    ]


class NewsQueries(Subject):
    """`inbox` chooses between the user's own letters and the league's news."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._known: dict[bool, list[Letter]] = {}
        """What has been worded, so that looking again costs little however far back the user has gone."""
        self._worded_with: object = None

    def letters(self, *, inbox: bool = True, count: int = PAGE) -> tuple[Letter, ...]:
        """The latest first."""
        # Letters are worded in today's language with today's names, of which only a club's can change.
        wording = [club.name for club in self._world.clubs.values()], translate.current()
        if wording != self._worded_with:
            self._known, self._worded_with = {}, wording
        self._known[inbox] = self._brought_up_to_date(self._known.get(inbox, []), inbox, count := max(0, count))
        return tuple(self._known[inbox][:count])

    def front_page(self, season: int | None = None, week: int = 0, stories: int = 14) -> FrontPage:
        """The latest, unless an edition is named."""
        return front_page(self._session, (season, week) if season else None, max(0, stories))

    def review(self, season: int | None = None) -> SeasonStory | None:
        """The story of this season so far, or of another. None if the user had no club in it."""
        return season_story(self._session, season or self._world.state.season)

    def total(self, *, inbox: bool = True) -> int:
        return self._archive.message_count(inbox=inbox)

    def unread(self) -> int:
        return self._archive.unread()

    def latest_unread(self) -> int:
        """Its id, or 0."""
        return self._archive.latest_unread()

    def newer_than(self, message: int, *, inbox: bool = True) -> int:
        """How many have come since this one."""
        return self._archive.message_count(inbox=inbox, after=message)

    def offer_has_closed(self, letter: int) -> bool:
        """Whether it makes an offer, of a deal, a contract or a job, that can no longer be taken."""
        found = worded(self._session, self._archive.messages(inbox=True, after=letter - 1, before=letter + 1))
        return any(has_closed(self._world, one) for one in found)

    def open_offers(self) -> frozenset[int]:
        """The ids of the recent letters whose offers can still be taken, or whose bidding he can still win."""
        world, recent = self._world, self.letters(count=_RECENT)
        offers = (one for one in recent if one.kind in _OFFERS and one.kind != "old_letter")
        auctions = {one.links[0]: one.id for one in reversed(recent) if one.kind == "outbid"}
        return frozenset(
            [one.id for one in offers if not has_closed(world, one)]
            + [letter for player, letter in auctions.items() if _is_outbid(world, player)]
        )

    def _brought_up_to_date(self, known: list[Letter], inbox: bool, count: int) -> list[Letter]:
        session, archive, limit = self._session, self._archive, max(count, PAGE) if known else count
        newer = worded(session, archive.messages(inbox=inbox, limit=limit, after=known[0].id if known else 0))
        known = newer if len(newer) == limit else newer + known
        if known and len(known) < count:
            known += worded(session, archive.messages(inbox=inbox, limit=count - len(known), before=known[-1].id))
        if inbox and known:
            unread = archive.unread_ids(since=known[-1].id)
            known = [one if one.read or one.id in unread else replace(one, read=True) for one in known]
        return known


def has_closed(world: World, letter: Letter) -> bool:
    """It goes by the links, because they are all that an old letter has."""
    match letter.links if letter.kind in _OFFERS else ():
        case [Page.DEALS, wanted, ClubLink(club)] | [wanted, ClubLink(club), Page.DEALS]:
            return not any(
                deal.proposer == club and wanted in [*map(PlayerLink, deal.takes), *map(PlanetLink, deal.takes_planets)]
                for deal in world.deals.values()
            )
        case [Page.ME, ClubLink(club)] | [ClubLink(club), Page.ME] if _is_contract(letter):
            return not (world.me and any(offer.club == club for offer in pending_offers(world, world.me)))
        case [*clubs, Page.ME | Page.JOBS] if clubs and (
            letter.kind == "jobs_offered" or letter.sender == "Your agent"
        ):
            return not any(ClubLink(club) in clubs for club in world.manager.job_offers)
    return False


def _is_outbid(world: World, player: Link) -> bool:
    found = world.players.get(player.id) if isinstance(player, PlayerLink) else None
    return found is not None and any(world.is_ours(offer.club) for offer in pending_offers(world, found)[1:])


def _is_contract(letter: Letter) -> bool:
    return letter.kind == "offered_to_you" or letter.links[0] is Page.ME
